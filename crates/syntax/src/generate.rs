//! Generates a language's kinds and typed nodes from its ungrammar. Build scripts call this.
//!
//! `kinds.rs` holds `SyntaxKind`, the `T![..]` macro, the rowan `Language` and the `SyntaxNode`,
//! `SyntaxToken` and `SyntaxElement` aliases; include it at the crate's root, above the modules that use `T!`.
//! `nodes.rs` holds the
//! typed nodes; include it in a module.
//!
//! - A rule that only chooses between nodes is an enum, and may name other enums. Any other rule
//!   `FooBar` is a struct for the kind `FOO_BAR`.
//! - `Foo`, `Foo?` give `foo() -> Option<Foo>`; a repeated `Foo` gives `foos()`; `label:Foo` names
//!   the method. Several single children of one type are told apart by their order alone, so wrap
//!   an optional one in a node of its own unless it is the last.
//! - `'x'` gives `x_token()`, and `label:('x' | 'y')` gives `label()`. A name in [`Spec::tokens`]
//!   is written in lower case with a `#`, as in `'#ident'`.

use std::fmt::Write;
use std::path::Path;

use ungrammar::{Grammar, Node, Rule};

/// A language's tokens. `EOF`, `ERROR`, `WHITESPACE` and `COMMENT` always exist.
pub struct Spec<'a> {
    /// The text of the ungrammar.
    pub grammar: &'a str,
    /// Text and kind name, as in `(";", "SEMICOLON")`.
    pub punctuation: &'a [(&'a str, &'a str)],
    /// `if` becomes `IF_KW`, and is found by `SyntaxKind::from_keyword`.
    pub keywords: &'a [&'a str],
    /// The same, but found by `SyntaxKind::from_contextual_keyword`.
    pub contextual_keywords: &'a [&'a str],
    /// Kind name and description of every other token, as in `("IDENT", "a name")`.
    pub tokens: &'a [(&'a str, &'a str)],
}

macro_rules! emit {
    ($out:expr, $($format:tt)*) => {{ let _ = writeln!($out, $($format)*); }};
}

/// Writes `kinds.rs` and `nodes.rs` into `folder`.
pub fn write(spec: &Spec<'_>, folder: &Path) -> Result<(), Box<dyn std::error::Error>> {
    let grammar: Grammar = spec.grammar.parse()?;
    std::fs::write(folder.join("kinds.rs"), kinds(spec, &grammar))?;
    std::fs::write(folder.join("nodes.rs"), nodes(spec, &grammar))?;
    Ok(())
}

fn keyword_kind(keyword: &str) -> String {
    format!("{}_KW", keyword.to_uppercase().replace('-', "_"))
}

fn snake_case(name: &str) -> String {
    let mut out = String::new();
    for letter in name.chars() {
        if letter.is_uppercase() && !out.is_empty() {
            out.push('_');
        }
        out.push(letter.to_ascii_lowercase());
    }
    out
}

fn node_kind(grammar: &Grammar, node: Node) -> String {
    snake_case(&grammar[node].name).to_uppercase()
}

/// The alternatives of `node`, if it is an enum.
fn variants(grammar: &Grammar, node: Node) -> Option<Vec<Node>> {
    let Rule::Alt(rules) = &grammar[node].rule else { return None };
    rules.iter().map(|rule| if let Rule::Node(node) = rule { Some(*node) } else { None }).collect()
}

fn leaf_kinds(grammar: &Grammar, node: Node) -> String {
    match variants(grammar, node) {
        Some(nodes) => nodes.into_iter().map(|node| leaf_kinds(grammar, node)).collect::<Vec<_>>().join(" | "),
        None => format!("SyntaxKind::{}", node_kind(grammar, node)),
    }
}

fn kinds(spec: &Spec<'_>, grammar: &Grammar) -> String {
    let keywords = spec.keywords.iter().chain(spec.contextual_keywords).map(|&text| (text, keyword_kind(text)));
    let fixed: Vec<_> = spec.punctuation.iter().map(|&(text, name)| (text, name.to_owned())).chain(keywords).collect();
    let common = [("EOF", "the end of the file"), ("ERROR", "an error"), ("WHITESPACE", ""), ("COMMENT", "")];
    let mut described: Vec<_> =
        common.iter().chain(spec.tokens).map(|&(name, text)| (name.to_owned(), text.to_owned())).collect();
    described.extend(fixed.iter().map(|(text, name)| (name.clone(), format!("`{text}`"))));
    assert!(described.len() <= 256, "a TokenSet holds 256 kinds");
    let structs = grammar.iter().filter(|&node| variants(grammar, node).is_none());
    described.extend(structs.map(|node| (node_kind(grammar, node), grammar[node].name.clone())));

    let names = described.iter().map(|(name, _)| name.as_str()).collect::<Vec<_>>().join(", ");
    let descriptions: Vec<_> = described.iter().map(|(_, text)| text).collect();
    let count = described.len();
    let mut out = format!(
        "#[allow(non_camel_case_types, clippy::upper_case_acronyms)]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[repr(u16)]
        pub enum SyntaxKind {{ {names} }}
        static KINDS: [SyntaxKind; {count}] = {{ use SyntaxKind::*; [{names}] }};
        static DESCRIPTIONS: [&str; {count}] = {descriptions:?};
        impl ::syntax::Kind for SyntaxKind {{
            const EOF: Self = SyntaxKind::EOF;
            const ERROR: Self = SyntaxKind::ERROR;
            const WHITESPACE: Self = SyntaxKind::WHITESPACE;
            #[inline] fn to_raw(self) -> u16 {{ self as u16 }}
            #[inline] fn is_trivia(self) -> bool {{ matches!(self, SyntaxKind::WHITESPACE | SyntaxKind::COMMENT) }}
            fn describe(self) -> &'static str {{ DESCRIPTIONS[self as usize] }}
        }}
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Language {{}}
        impl ::syntax::rowan::Language for Language {{
            type Kind = SyntaxKind;
            #[inline] fn kind_from_raw(raw: ::syntax::rowan::SyntaxKind) -> SyntaxKind {{ KINDS[raw.0 as usize] }}
            #[inline] fn kind_to_raw(kind: SyntaxKind) -> ::syntax::rowan::SyntaxKind {{
                ::syntax::rowan::SyntaxKind(kind as u16)
            }}
        }}
        pub type SyntaxNode = ::syntax::rowan::SyntaxNode<Language>;
        pub type SyntaxToken = ::syntax::rowan::SyntaxToken<Language>;
        pub type SyntaxElement = ::syntax::rowan::SyntaxElement<Language>;
        impl SyntaxKind {{\n"
    );
    for (class, words) in [("keyword", spec.keywords), ("contextual_keyword", spec.contextual_keywords)] {
        emit!(out, "pub fn from_{class}(text: &str) -> Option<SyntaxKind> {{ match text {{");
        for word in words {
            emit!(out, "{word:?} => Some(SyntaxKind::{}),", keyword_kind(word));
        }
        let [first, last] = [words[0], words[words.len() - 1]].map(keyword_kind);
        emit!(out, "_ => None }} }}");
        emit!(out, "#[inline] pub fn is_{class}(self) -> bool {{ (Self::{first}..=Self::{last}).contains(&self) }}");
    }
    emit!(out, "}}\n/// The kind of a keyword or punctuation token. Brackets are quoted: `T!['(']`.");
    emit!(out, "#[macro_export] macro_rules! T {{");
    for (text, name) in &fixed {
        let is_quoted = text.len() == 1 && "(){}[]`$\\\"".contains(text);
        let pattern = if is_quoted { format!("{:?}", text.as_bytes()[0] as char) } else { (*text).to_owned() };
        emit!(out, "[{pattern}] => {{ $crate::SyntaxKind::{name} }};");
    }
    emit!(out, "}}");
    out
}

enum Field {
    One(Node),
    Many(Node),
    Tokens(Vec<String>),
}

struct Fields<'a> {
    spec: &'a Spec<'a>,
    grammar: &'a Grammar,
    found: Vec<(String, Field)>,
}

impl Fields<'_> {
    fn token_kinds(&self, rule: &Rule) -> Option<Vec<String>> {
        match rule {
            Rule::Token(token) => {
                let text = self.grammar[*token].name.as_str();
                let kind = match self.spec.punctuation.iter().find(|(punctuation, _)| *punctuation == text) {
                    Some((_, name)) => (*name).to_owned(),
                    None => text.strip_prefix('#').map_or_else(|| keyword_kind(text), str::to_uppercase),
                };
                Some(vec![kind])
            }
            Rule::Alt(rules) => {
                Some(rules.iter().map(|rule| self.token_kinds(rule)).collect::<Option<Vec<_>>>()?.concat())
            }
            Rule::Opt(rule) => self.token_kinds(rule),
            _ => None,
        }
    }

    fn add(&mut self, name: String, field: Field) {
        if self.found.iter().all(|(other, _)| *other != name) {
            self.found.push((name, field));
        }
    }

    fn collect(&mut self, rule: &Rule, label: Option<&str>, is_repeated: bool) {
        if let (Some(label), Some(kinds)) = (label, self.token_kinds(rule)) {
            return self.add(label.to_owned(), Field::Tokens(kinds));
        }
        match rule {
            Rule::Labeled { label, rule } => self.collect(rule, Some(label), is_repeated),
            Rule::Node(node) => {
                let mut name = snake_case(&self.grammar[*node].name);
                if is_repeated {
                    // In `Foo (',' Foo)*` the first `Foo` is part of the list.
                    self.found.retain(|(other, _)| *other != name);
                    name.push_str(if name.ends_with('s') { "es" } else { "s" });
                }
                let name = label.map_or(if name == "type" { "ty".to_owned() } else { name }, str::to_owned);
                self.add(name, if is_repeated { Field::Many(*node) } else { Field::One(*node) });
            }
            Rule::Token(_) => {
                let kinds = self.token_kinds(rule).unwrap_or_default();
                self.add(format!("{}_token", kinds[0].trim_end_matches("_KW").to_lowercase()), Field::Tokens(kinds));
            }
            Rule::Seq(rules) | Rule::Alt(rules) => {
                // A label on a list names the whole list.
                let is_list = label.is_some() && rules.iter().any(|rule| matches!(rule, Rule::Rep(_)));
                for rule in rules {
                    let label = label.filter(|_| self.token_kinds(rule).is_none());
                    self.collect(rule, label, is_repeated || is_list);
                }
            }
            Rule::Opt(rule) => self.collect(rule, label, is_repeated),
            Rule::Rep(rule) => self.collect(rule, label, true),
        }
    }
}

fn nodes(spec: &Spec<'_>, grammar: &Grammar) -> String {
    let mut out = String::from("use crate::{Language, SyntaxKind, SyntaxNode, SyntaxToken};\n");
    emit!(out, "pub use ::syntax::ast::{{AstChildren, AstNode}};");
    for node in grammar.iter() {
        let name = &grammar[node].name;
        emit!(out, "#[derive(Clone, Debug, PartialEq, Eq, Hash)]");
        let (cast, syntax) = match variants(grammar, node) {
            Some(variants) => enum_node(&mut out, grammar, name, &variants),
            None => {
                emit!(out, "pub struct {name}(SyntaxNode);");
                accessors(&mut out, spec, grammar, node);
                ("Self::can_cast(node.kind()).then_some(Self(node))".to_owned(), "&self.0".to_owned())
            }
        };
        emit!(out, "impl AstNode for {name} {{ type Language = Language;");
        emit!(
            out,
            "#[inline] fn can_cast(kind: SyntaxKind) -> bool {{ matches!(kind, {}) }}",
            leaf_kinds(grammar, node)
        );
        emit!(out, "#[inline] fn cast(node: SyntaxNode) -> Option<Self> {{ {cast} }}");
        emit!(out, "#[inline] fn syntax(&self) -> &SyntaxNode {{ {syntax} }} }}");
    }
    out
}

/// Declares an enum, and returns the bodies of its `cast` and `syntax`.
fn enum_node(out: &mut String, grammar: &Grammar, name: &str, variants: &[Node]) -> (String, String) {
    let (mut cases, mut casts, mut syntaxes) = (String::new(), String::new(), String::new());
    let mut conversions = String::new();
    for &node in variants {
        let variant = &grammar[node].name;
        emit!(cases, "{variant}({variant}),");
        emit!(casts, "{} => {variant}::cast(node).map(Self::{variant}),", leaf_kinds(grammar, node));
        emit!(syntaxes, "Self::{variant}(node) => node.syntax(),");
        emit!(conversions, "impl From<{variant}> for {name} {{");
        emit!(conversions, "fn from(node: {variant}) -> Self {{ Self::{variant}(node) }} }}");
    }
    emit!(out, "pub enum {name} {{ {cases} }}\n{conversions}");
    (format!("match node.kind() {{ {casts} _ => None }}"), format!("match self {{ {syntaxes} }}"))
}

fn accessors(out: &mut String, spec: &Spec<'_>, grammar: &Grammar, node: Node) {
    let mut fields = Fields { spec, grammar, found: Vec::new() };
    fields.collect(&grammar[node].rule, None, false);
    emit!(out, "impl {} {{", grammar[node].name);
    for (position, (name, field)) in fields.found.iter().enumerate() {
        let (result, body) = match field {
            Field::One(child) => {
                let earlier = &fields.found[..position];
                let index = earlier.iter().filter(|(_, other)| matches!(other, Field::One(it) if it == child)).count();
                (format!("Option<{}>", grammar[*child].name), format!("child(&self.0, {index})"))
            }
            Field::Many(child) => (format!("AstChildren<{}>", grammar[*child].name), "children(&self.0)".to_owned()),
            Field::Tokens(kinds) => {
                let kinds = kinds.join(", SyntaxKind::");
                ("Option<SyntaxToken>".to_owned(), format!("token(&self.0, &[SyntaxKind::{kinds}])"))
            }
        };
        emit!(out, "pub fn r#{name}(&self) -> {result} {{ ::syntax::ast::{body} }}");
    }
    emit!(out, "}}");
}
