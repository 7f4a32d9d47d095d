//! What checking, hovering and building ask of a language. `semantics` adds what the other editor features ask.

mod java;
mod typescript;

use std::path::Path;
use std::sync::atomic::AtomicBool;

use base_db::{Db, Diagnostic, FileRange, Language, SourceFile, TextSize};

pub(crate) use self::java::Java;
pub(crate) use self::typescript::TypeScript;
pub(crate) use self::typescript::lowering::program as script_program;
use crate::Hover;

pub(crate) type CheckedFiles = Vec<(SourceFile, Vec<Diagnostic>)>;

/// What features ask of a language. Every file passed in is readable and in that language.
pub(crate) trait FrontEnd: Sync {
    /// Syntax and type errors, warnings and hints, in any order.
    fn check_file(&self, db: &dyn Db, file: SourceFile) -> Vec<Diagnostic>;

    /// The files that `file` refers to directly, and that a check of it therefore brings in.
    fn referenced_files(&self, db: &dyn Db, file: SourceFile) -> Vec<SourceFile>;

    /// The diagnostics of `roots` and all that they reach, if one pass over them beats a query for each file.
    fn check_together(&self, _db: &dyn Db, _roots: &[SourceFile], _cancelled: &AtomicBool) -> Option<CheckedFiles> {
        None
    }

    /// The files of this language that a check of `folder` starts from.
    fn project_files(&self, db: &dyn Db, folder: &Path) -> Vec<SourceFile>;

    /// Whether `file` is recognisably the start of a program.
    fn declares_main(&self, db: &dyn Db, file: SourceFile) -> bool;

    fn hover(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<Hover>;

    /// The names of the declarations that the name at `offset` refers to.
    fn definition(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Vec<FileRange>;

    /// The IR name of the innermost function around `offset`.
    fn function_at(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<ir::Symbol>;
}

pub(crate) const ALL: [&dyn FrontEnd; 2] = [&Java, &TypeScript];

/// The front end for `file`, unless it is unreadable or in another language.
pub(crate) fn of(db: &dyn Db, file: SourceFile) -> Option<&'static dyn FrontEnd> {
    Some(crate::semantics::of(db, file)?)
}

/// Must come before any question about either language; it is cheap to repeat.
pub(crate) fn install_libraries() {
    java_sema::library::install(stdlib::java::OUTLINES, stdlib::java::source);
    border::install();
}

/// Every source of one language below `folder`.
fn sources_under(db: &dyn Db, folder: &Path, language: Language) -> Vec<SourceFile> {
    let mut files = base_db::source_files_under(db, folder);
    files.retain(|file| file.language(db) == Some(language));
    files
}
