//! Connects features to `java_sema` and `java_lower`.

use std::path::Path;

use base_db::{Db, Diagnostic, FileRange, Language, SourceFile, TextRange, TextSize};
use java_sema::{Platform, editor};

use super::{FrontEnd, sources_under};
use crate::Hover;

pub(crate) struct Java;

impl FrontEnd for Java {
    fn check_file(&self, db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
        java_sema::check_file(db, file)
    }

    fn referenced_files(&self, db: &dyn Db, file: SourceFile) -> Vec<SourceFile> {
        java_sema::check_unit(db, file, Platform::Embedded).uses.clone()
    }

    fn project_files(&self, db: &dyn Db, folder: &Path) -> Vec<SourceFile> {
        sources_under(db, folder, Language::Java)
    }

    fn declares_main(&self, db: &dyn Db, file: SourceFile) -> bool {
        java_lower::main_class(db, file).is_some()
    }

    fn hover(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<Hover> {
        let Some(name) = editor::occurrence_at(db, file, offset) else {
            let (_, range, ty) = editor::expression_at(db, file, TextRange::empty(offset))?;
            return (!ty.is_error()).then(|| Hover { range, signature: ty.to_string(), documentation: None });
        };
        let documentation =
            name.region.declaration(db, &name.symbol).and_then(|place| editor::documentation(db, place));
        Some(Hover { range: name.range, signature: name.region.signature(db, &name.symbol), documentation })
    }

    fn definition(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Vec<FileRange> {
        editor::occurrence_at(db, file, offset)
            .and_then(|name| name.region.declaration(db, &name.symbol))
            .into_iter()
            .collect()
    }

    fn function_at(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<ir::Symbol> {
        java_lower::function_at(db, file, offset)
    }
}
