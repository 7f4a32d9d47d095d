//! Completion and signature help.

use base_db::{Db, Edit, FileRange, SourceFile, TextRange, TextSize};
use rustc_hash::FxHashSet;

use crate::symbols::matches_loosely;
use crate::{SymbolKind, semantics};

const MOST_IMPORTS: usize = 100;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completion {
    pub label: String,
    /// None for a keyword.
    pub kind: Option<SymbolKind>,
    /// Its type or its signature.
    pub detail: String,
    /// The name in its declaration, from which its documentation is read when it is selected.
    pub declaration: Option<FileRange>,
    /// The import that it needs.
    pub import: Option<Edit>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Completions {
    /// Nearer scopes come first.
    pub items: Vec<Completion>,
    /// Typing on may bring more, since what is not imported is offered by its first letters.
    pub is_incomplete: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Signature {
    pub label: String,
    /// Where each parameter is in the label.
    pub parameters: Vec<TextRange>,
    pub documentation: Option<String>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SignatureHelp {
    pub signatures: Vec<Signature>,
    pub active_signature: usize,
    pub active_parameter: usize,
}

impl Completion {
    pub(crate) fn new(label: impl Into<String>, kind: Option<SymbolKind>) -> Completion {
        Completion { label: label.into(), kind, detail: String::new(), declaration: None, import: None }
    }

    /// One for each of the words in `keywords`.
    pub(crate) fn keywords(keywords: &str) -> impl Iterator<Item = Completion> {
        keywords.split_whitespace().map(|keyword| Completion::new(keyword, None))
    }
}

impl Signature {
    /// `name(first, second)result`.
    pub(crate) fn new(name: &str, parameters: &[String], result: &str, documentation: Option<String>) -> Signature {
        let (mut label, mut ranges) = (format!("{name}("), Vec::new());
        for parameter in parameters {
            label += if ranges.is_empty() { "" } else { ", " };
            ranges.push(TextRange::at(TextSize::of(&label), TextSize::of(parameter)));
            label += parameter;
        }
        Signature { label: format!("{label}){result}"), parameters: ranges, documentation }
    }
}

/// Where the word that is being typed at `offset` starts.
pub(crate) fn word_start(text: &str, offset: TextSize) -> TextSize {
    let is_part = |letter: char| letter.is_alphanumeric() || matches!(letter, '_' | '$' | '#');
    TextSize::of(text[TextRange::up_to(offset)].trim_end_matches(is_part))
}

pub fn completions(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<Completions> {
    let language = semantics::of(db, file)?;
    let (mut items, may_import) = language.completions(db, file, offset);
    let typed = &file.text(db)[TextRange::new(word_start(file.text(db), offset), offset)];
    if let Some(first) = typed.chars().next().filter(|_| may_import) {
        let in_scope: FxHashSet<&str> = items.iter().map(|item| item.label.as_str()).collect();
        let is_wanted = |name: &str| {
            name.starts_with(|start: char| start.eq_ignore_ascii_case(&first))
                && matches_loosely(name, typed)
                && !in_scope.contains(name)
        };
        let mut importables = language.importables(db, file, &is_wanted);
        importables.sort_by_key(|importable| (!importable.name.starts_with(typed), importable.name.len()));
        items.extend(importables.into_iter().take(MOST_IMPORTS).map(|importable| Completion {
            import: Some(language.import_edit(db, file, &importable)),
            label: importable.name,
            kind: Some(importable.kind),
            detail: importable.origin,
            declaration: None,
        }));
    }
    Some(Completions { items, is_incomplete: may_import })
}

pub fn signature_help(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<SignatureHelp> {
    semantics::of(db, file)?.signature_help(db, file, offset)
}
