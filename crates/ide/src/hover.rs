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
    let hover = front_end::of(db, file)?.hover(db, file, offset)?;
    let foreign_documentation = || {
        let origin =
            *crate::definition(db, file, offset).iter().find(|it| it.file.language(db) != file.language(db))?;
        front_end::of(db, origin.file)?.hover(db, origin.file, origin.range.start())?.documentation
    };
    let may_be_foreign = hover.documentation.is_none() && border::Parts::may_cross(db, file);
    Some(Hover { documentation: if may_be_foreign { foreign_documentation() } else { hover.documentation }, ..hover })
}
