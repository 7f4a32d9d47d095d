//! The templates that programs are made of, read from a `.grammar` file.
//!
//! `== name` starts a rule with one template a line. Those above a `--` line end the recursion, and the first
//! is the simplest. `=== name` starts a rule whose whole text is one template. In a template, `$name` is a choice
//! from that rule, `$body` is a few statements, `$id` is a number that is new for each use of the template,
//! and `$seed` is the program's. Lines that start with `#` are comments.

use std::collections::BTreeMap;

pub struct Grammar {
    pub rules: BTreeMap<&'static str, Rule>,
}

pub struct Rule {
    pub templates: Vec<&'static str>,
    /// How many of the first templates end the recursion.
    pub simple: usize,
}

impl Grammar {
    pub fn parse(text: &'static str) -> Grammar {
        let rule = |section: &'static str| {
            let (header, text) = section.split_once('\n').expect("a rule has a template");
            if let Some(name) = header.strip_prefix("= ") {
                return (name, Rule { templates: vec![text], simple: 1 });
            }
            let mut templates: Vec<_> =
                text.lines().filter(|line| !line.is_empty() && !line.starts_with('#')).collect();
            let simple = templates.iter().position(|&line| line == "--").unwrap_or(templates.len());
            templates.retain(|&line| line != "--");
            (header.trim(), Rule { templates, simple })
        };
        Grammar { rules: text.split("\n==").skip(1).map(rule).collect() }
    }
}

/// Splits a template into its leading text, and each `$name` with the text that follows it.
pub fn split(template: &'static str) -> (&'static str, impl Iterator<Item = (&'static str, &'static str)>) {
    let mut parts = template.split('$');
    let first = parts.next().unwrap_or_default();
    let name_length = |part: &str| part.find(|letter: char| !letter.is_ascii_lowercase()).unwrap_or(part.len());
    (first, parts.map(move |part| part.split_at(name_length(part))))
}
