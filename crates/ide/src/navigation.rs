//! Going from a name to related places.

use base_db::{Db, FileRange, SourceFile, TextSize};
use itertools::Itertools;

use crate::{front_end, semantics};

/// Where the name at `offset` is declared.
pub fn definition(db: &dyn Db, file: SourceFile, offset: TextSize) -> Vec<FileRange> {
    origins(db, front_end::of(db, file).map(|front_end| front_end.definition(db, file, offset)).unwrap_or_default())
}

/// Where the type of what is at `offset` is declared.
pub fn type_definition(db: &dyn Db, file: SourceFile, offset: TextSize) -> Vec<FileRange> {
    origins(db, semantics::of(db, file).map(|language| language.type_definition(db, file, offset)).unwrap_or_default())
}

/// The declarations that names stand for, which for those in generated files are in the other language.
pub(crate) fn origins(db: &dyn Db, names: impl IntoIterator<Item = FileRange>) -> Vec<FileRange> {
    names.into_iter().map(|name| border::origin(db, name)).unique().collect()
}
