//! Connects features to `ts_sema` and `ts_lower`.

use std::path::Path;

use base_db::{Db, Diagnostic, FileRange, Language, SourceFile, TextRange, TextSize};

use super::{FrontEnd, sources_under};
use crate::{Hover, IrSource};

pub(super) struct TypeScript;

impl FrontEnd for TypeScript {
    fn check_file(&self, _db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
        let start = FileRange::new(file, TextRange::default());
        vec![Diagnostic::error("not-supported", "checking TypeScript is not supported yet").at(start)]
    }

    fn referenced_files(&self, _db: &dyn Db, _file: SourceFile) -> Vec<SourceFile> {
        Vec::new()
    }

    fn project_files(&self, db: &dyn Db, folder: &Path) -> Vec<SourceFile> {
        sources_under(db, folder, Language::TypeScript)
    }

    fn declares_main(&self, _db: &dyn Db, _file: SourceFile) -> bool {
        false
    }

    fn hover(&self, _db: &dyn Db, _file: SourceFile, _offset: TextSize) -> Option<Hover> {
        None
    }

    fn definition(&self, _db: &dyn Db, _file: SourceFile, _offset: TextSize) -> Vec<FileRange> {
        Vec::new()
    }

    fn ir_source<'db>(&self, _db: &'db dyn Db, _entry: SourceFile) -> Result<IrSource<'db>, Vec<Diagnostic>> {
        Err(vec![Diagnostic::error("not-supported", "compiling TypeScript is not supported yet")])
    }

    fn function_at(&self, _db: &dyn Db, _file: SourceFile, _offset: TextSize) -> Option<ir::Symbol> {
        None
    }
}
