//! Connects features to `ts_sema` and `ts_lower`.

pub(super) mod lowering;

use std::path::Path;
use std::sync::atomic::AtomicBool;

use base_db::{Db, Diagnostic, FileRange, Language, SourceFile, TextSize};

use super::{CheckedFiles, FrontEnd, sources_under};
use crate::Hover;

pub(crate) struct TypeScript;

impl FrontEnd for TypeScript {
    fn check_file(&self, db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
        ts_sema::check_file(db, file).to_vec()
    }

    fn referenced_files(&self, db: &dyn Db, file: SourceFile) -> Vec<SourceFile> {
        ts_sema::imported_files(db, file).to_vec()
    }

    fn check_together(&self, db: &dyn Db, roots: &[SourceFile], cancelled: &AtomicBool) -> Option<CheckedFiles> {
        let own = roots
            .iter()
            .copied()
            .filter(|file| file.language(db) == Some(Language::TypeScript) || file.path(db).ends_with("tsconfig.json"));
        Some(ts_sema::check_files(db, &own.collect::<Vec<_>>(), cancelled))
    }

    fn project_files(&self, db: &dyn Db, folder: &Path) -> Vec<SourceFile> {
        match ts_sema::config_in(db, folder) {
            Some(config) => ts_sema::program_files(db, config),
            None => sources_under(db, folder, Language::TypeScript),
        }
    }

    fn declares_main(&self, _db: &dyn Db, _file: SourceFile) -> bool {
        false
    }

    fn hover(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<Hover> {
        ts_sema::with_checker(db, file, |checker| {
            let name = checker.name_at(file, offset)?;
            let entity = checker.entity_at(name)?;
            Some(Hover {
                range: name.range(),
                signature: checker.describe(name, entity),
                documentation: entity.documentation(),
            })
        })
    }

    fn definition(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Vec<FileRange> {
        ts_sema::with_checker(db, file, |checker| {
            let entity = checker.name_at(file, offset).and_then(|name| checker.entity_at(name));
            entity
                .into_iter()
                .flat_map(|entity| checker.definitions(entity))
                .map(|definition| definition.name)
                .collect()
        })
    }

    fn function_at(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<ir::Symbol> {
        Some(lowering::function_at(db, file, offset))
    }
}
