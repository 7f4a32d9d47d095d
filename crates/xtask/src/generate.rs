//! Seeded generators of small, valid programs that print what they compute.
//!
//! Both languages share the statements. A program is many independent functions, each of which prints
//! one line, so the first line that differs names the function to look at.

mod java;
mod typescript;

use fastrand::Rng;

const FUNCTIONS: usize = 12;
const DEEPEST_STATEMENT: u32 = 3;
const DEEPEST_EXPRESSION: u32 = 3;

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    Java,
    Ts,
}

/// What one language's programs are made of.
///
/// In a template, `$name` is a random choice from the grammar rule of that name, `$body` is a few
/// statements, and `$id` is a number that is new for each statement.
struct Grammar {
    file: &'static str,
    /// The whole program, around `$functions` and `$calls`.
    program: &'static str,
    function: &'static str,
    call: &'static str,
    /// Each rule's first templates, up to the count, do not recurse.
    rules: &'static [(&'static str, usize, &'static [&'static str])],
}

/// The program's file name and text.
pub fn program(language: Language, seed: u64) -> (&'static str, String) {
    let grammar = if language == Language::Java { &java::GRAMMAR } else { &typescript::GRAMMAR };
    let mut generator = Generator { grammar, random: Rng::with_seed(seed), ids: 0 };
    let mut each =
        |template: &str| (0..FUNCTIONS).map(|number| generator.expand(template, number, 0, 0)).collect::<String>();
    let (functions, calls) = (each(grammar.function), each(grammar.call));
    (grammar.file, grammar.program.replace("$functions", &functions).replace("$calls", &calls))
}

struct Generator {
    grammar: &'static Grammar,
    random: Rng,
    ids: usize,
}

impl Generator {
    fn expand(&mut self, template: &str, id: usize, nesting: u32, depth: u32) -> String {
        let mut parts = template.split('$');
        let mut text = parts.next().unwrap_or_default().to_owned();
        for part in parts {
            let (name, rest) =
                part.split_at(part.find(|letter: char| !letter.is_ascii_lowercase()).unwrap_or(part.len()));
            match name {
                "id" => text += &id.to_string(),
                "body" => (0..self.random.u32(1..=5 - nesting)).for_each(|_| text += &self.statement(nesting + 1)),
                _ => {
                    let template = self.choose(name, depth >= DEEPEST_EXPRESSION);
                    text += &self.expand(template, id, nesting, depth + 1);
                }
            }
            text += rest;
        }
        text
    }

    fn statement(&mut self, nesting: u32) -> String {
        self.ids += 1;
        let template = self.choose("statement", nesting >= DEEPEST_STATEMENT);
        self.expand(template, FUNCTIONS + self.ids, nesting, 0) + "\n"
    }

    fn choose(&mut self, rule: &str, must_end: bool) -> &'static str {
        let &(_, simple, templates) =
            self.grammar.rules.iter().find(|(name, ..)| *name == rule).unwrap_or_else(|| panic!("no rule `{rule}`"));
        let count = if must_end || self.random.u32(..3) == 0 { simple } else { templates.len() };
        templates[self.random.usize(..count)]
    }
}
