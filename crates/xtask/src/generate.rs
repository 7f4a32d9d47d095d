//! Seeded generators of small, valid programs that print what they compute.
//!
//! Each program draws on its own random part of the grammar. Some are then all integer loops, which the
//! optimiser transforms deeply, and others are full of the surprises that it must guard against.

mod grammar;
mod tree;

use std::collections::BTreeMap;
use std::sync::LazyLock;

use fastrand::Rng;

use self::grammar::Grammar;
pub use self::tree::Tree;

const DEEPEST_STATEMENT: u32 = 3;
const DEEPEST_EXPRESSION: u32 = 3;

static JAVA: LazyLock<Grammar> = LazyLock::new(|| Grammar::parse(include_str!("generate/java.grammar")));
static TYPESCRIPT: LazyLock<Grammar> = LazyLock::new(|| Grammar::parse(include_str!("generate/typescript.grammar")));

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum Language {
    Java,
    Ts,
}

/// One class or module, which shares nothing with the others. Each line that it prints starts with its seed.
#[derive(Clone)]
pub struct Program {
    pub seed: u64,
    pub tree: Tree,
}

impl Language {
    fn grammar(self) -> &'static Grammar {
        if self == Language::Java { &JAVA } else { &TYPESCRIPT }
    }

    pub fn program(self, seed: u64) -> Program {
        let mut random = Rng::with_seed(seed);
        let share = random.f32() * 0.6 + 0.1;
        let mut weigh = |index| if index > 0 && random.f32() > share { 0 } else { 1 << random.u32(..3) };
        let rules = self.grammar().rules.iter();
        let weights = rules.map(|(&name, rule)| (name, (0..rule.templates.len()).map(&mut weigh).collect())).collect();
        Program {
            seed,
            tree: Generator { grammar: self.grammar(), weights, random, seed, ids: 0 }.choose("program", 0, 0),
        }
    }

    /// The files of one executable that runs `programs` in turn. The first is the entry.
    pub fn files(self, programs: &[Program]) -> Vec<(String, String)> {
        let each = |line: fn(&Program) -> String| programs.iter().map(line).collect::<String>();
        match self {
            Language::Java => {
                let calls = each(|program| format!("P{}.run();\n", program.seed));
                let classes = each(|program| program.tree.to_string());
                let imports = "import java.util.*;\nimport java.util.function.*;\nimport java.util.stream.*;";
                let main = format!("public class Main {{ public static void main(String[] args) {{\n{calls}}} }}");
                vec![("Main.java".into(), format!("{imports}\n{main}\n{classes}"))]
            }
            Language::Ts => {
                let main = ("main.ts".into(), each(|program| format!("import \"./p{}.ts\";\n", program.seed)));
                let package = ("package.json".into(), r#"{ "type": "module" }"#.into());
                let modules =
                    programs.iter().map(|program| (format!("p{}.ts", program.seed), program.tree.to_string()));
                [main, package].into_iter().chain(modules).collect()
            }
        }
    }
}

struct Generator {
    grammar: &'static Grammar,
    /// How likely each template of each rule is in this program.
    weights: BTreeMap<&'static str, Vec<u32>>,
    random: Rng,
    seed: u64,
    ids: u64,
}

impl Generator {
    fn choose(&mut self, name: &'static str, nesting: u32, depth: u32) -> Tree {
        let rule = self.grammar.rules.get(name).unwrap_or_else(|| panic!("no rule `{name}`"));
        let must_end = depth > DEEPEST_EXPRESSION || name == "statement" && nesting >= DEEPEST_STATEMENT;
        let count = if must_end || self.random.u32(..4) < depth { rule.simple } else { rule.templates.len() };
        let weights = &self.weights[name][..count];
        let mut ticket = self.random.u32(..weights.iter().sum::<u32>());
        let index = weights.iter().position(|&weight| ticket.checked_sub(weight).map(|left| ticket = left).is_none());
        let template = rule.templates[index.expect("the ticket is below the sum")];
        Tree::Choice { rule: name, parts: self.expand(template, nesting, depth) }
    }

    fn expand(&mut self, template: &'static str, nesting: u32, depth: u32) -> Vec<Tree> {
        self.ids += 1;
        let id = self.ids;
        let (first, rest) = grammar::split(template);
        let mut parts = vec![Tree::Text(first)];
        for (name, text) in rest {
            let part = match name {
                "id" => Tree::Number(id),
                "seed" => Tree::Number(self.seed),
                "body" => {
                    let count = self.random.u32(1..=4 - nesting.min(2));
                    Tree::Body((0..count).map(|_| self.choose("statement", nesting + 1, 0)).collect())
                }
                _ => self.choose(name, nesting, depth + 1),
            };
            parts.extend([part, Tree::Text(text)]);
        }
        parts
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_seed_decides_the_program() {
        for language in [Language::Java, Language::Ts] {
            let text = |seed| language.program(seed).tree.to_string();
            assert!((0..50).all(|seed| text(seed) == text(seed) && text(seed) != text(seed + 1)));
        }
    }

    #[test]
    fn reduction_keeps_only_what_matters() {
        let has_fault = |tree: &Tree| tree.to_string().contains("switch (");
        let mut tree = (0..).map(|seed| Language::Java.program(seed).tree).find(has_fault).unwrap();
        let before = tree.to_string().len();
        tree.reduce(Language::Java, &mut |tree| has_fault(tree));
        assert!(tree.to_string().len() < before);
        assert_eq!(tree.to_string().matches("switch (").count(), 1);
    }
}
