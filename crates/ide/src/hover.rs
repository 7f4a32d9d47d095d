//! What the name under the pointer is.

use base_db::{Db, SourceFile, TextRange, TextSize};

use crate::front_end;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hover {
    /// The name or expression described.
    pub range: TextRange,
    /// Its declaration or type, as code in the file's language.
    pub signature: String,
    /// Its doc comment, as Markdown.
    pub documentation: Option<String>,
}

pub fn hover(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<Hover> {
    front_end::of(db, file)?.hover(db, file, offset)
}
