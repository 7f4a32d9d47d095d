//! What is drawn in and above the text: semantic tokens, inlay hints and code lenses.

use base_db::{Db, SourceFile, TextRange, TextSize};

use crate::symbols::find_declarations;
use crate::{Occurrence, semantics};

/// Every resolved name, in order. `within` narrows that to a part of the file.
pub fn semantic_tokens(db: &dyn Db, file: SourceFile, within: Option<TextRange>) -> Vec<Occurrence> {
    let within = within.unwrap_or_else(|| semantics::whole(db, file));
    let mut names =
        semantics::of(db, file).map(|language| language.occurrences(db, file, within, None)).unwrap_or_default();
    names.dedup_by_key(|name| name.range);
    names
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum InlayKind {
    /// After a name whose type is inferred.
    Type,
    /// Before a literal argument.
    Parameter,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InlayHint {
    pub offset: TextSize,
    pub kind: InlayKind,
    /// The type or the parameter's name, with no punctuation.
    pub text: String,
}

pub fn inlay_hints(db: &dyn Db, file: SourceFile, within: TextRange) -> Vec<InlayHint> {
    semantics::of(db, file).map(|language| language.inlay_hints(db, file, within)).unwrap_or_default()
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lens {
    Run,
    Build,
    ShowIr,
}

pub fn code_lenses(db: &dyn Db, file: SourceFile) -> Vec<(TextRange, Lens)> {
    let entry =
        semantics::of(db, file).filter(|_| !file.is_library(db)).and_then(|language| language.entry_point(db, file));
    let functions = find_declarations(db, file, |declaration| declaration.has_body);
    let program = entry.into_iter().flat_map(|range| [(range, Lens::Run), (range, Lens::Build)]);
    program.chain(functions.iter().map(|function| (function.declaration.name_range, Lens::ShowIr))).collect()
}
