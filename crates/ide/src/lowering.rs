//! The way from source files to the IR, and from the IR's positions back.

use std::path::Path;

use base_db::{Db, Diagnostic, FileRange, LIBRARY_ROOT, SourceFile, TextRange, TextSize, file_at};

use crate::front_end;

pub type IrSource<'db> = Box<dyn ir::Source + 'db>;

/// The program that starts in `entry`.
pub fn ir_source(db: &dyn Db, entry: SourceFile) -> Result<IrSource<'_>, Vec<Diagnostic>> {
    let foreign =
        || Diagnostic::error("unknown-language", format!("{} is not a source file", entry.path(db).display()));
    front_end::of(db, entry)
        .ok_or_else(|| vec![entry.read_diagnostic(db).unwrap_or_else(foreign)])?
        .ir_source(db, entry)
}

/// The IR name of the innermost function around `offset`.
pub fn function_at(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<ir::Symbol> {
    front_end::of(db, file)?.function_at(db, file, offset)
}

/// The source that an instruction came from, if its text is at hand.
pub fn source_place(db: &dyn Db, position: &ir::Position) -> Option<FileRange> {
    let path = Path::new(position.file.as_str());
    let file = match path.strip_prefix(LIBRARY_ROOT) {
        Ok(name) => db.files().loaded_library_file(name)?,
        Err(_) => path.is_absolute().then(|| file_at(db, path))??,
    };
    file.text(db).get(position.start as usize..position.end as usize)?;
    Some(FileRange::new(file, TextRange::new(position.start.into(), position.end.into())))
}
