//! Gives `ts_lower` the database's files, and the class library.

use std::path::Path;
use std::sync::LazyLock;

use base_db::{Db, SourceFile, TextSize, file_at};
use ts_lower::{Library, ModuleSource, Program, Resolution};
use ts_sema::{Purpose, Resolved};

/// An archive to use in place of the embedded one, so that work on the library needs no rebuild.
static REPLACEMENT: LazyLock<Option<Vec<u8>>> =
    LazyLock::new(|| std::fs::read(std::env::var_os("ARK_TS_LIBRARY")?).ok());

fn module(db: &dyn Db, file: SourceFile) -> ModuleSource<'_> {
    let path = file.path(db).to_string_lossy().as_ref().into();
    ModuleSource {
        path,
        tree: ts_sema::parse(db, file).compact(),
        is_commonjs: ts_sema::is_commonjs(db, file),
        has_legacy_decorators: ts_sema::has_legacy_decorators(db, file),
    }
}

pub(crate) fn program<'db>(db: &'db dyn Db, roots: &[SourceFile]) -> Program<'db> {
    let resolve = |from: &str, specifier: &str, is_required: bool| {
        if let Some(prefix) = border::export_prefix(specifier) {
            return Some(Resolution::Foreign(prefix));
        }
        let purpose = if is_required { Purpose::Require } else { Purpose::Import };
        Some(match ts_sema::resolve_module(db, file_at(db, Path::new(from))?, specifier, purpose)? {
            Resolved::File(file) if file.path(db).extension().is_some_and(|it| it == "node") => Resolution::AddOn,
            Resolved::File(file) => Resolution::File(module(db, file)),
            Resolved::Builtin(name) => Resolution::Builtin(name),
        })
    };
    Program::new(
        roots.iter().map(|&root| module(db, root)).collect(),
        &resolve,
        Library::new(REPLACEMENT.as_deref().unwrap_or(stdlib::TYPESCRIPT_LIBRARY)),
    )
    .with_member_test(Box::new(move |path, offset| {
        file_at(db, Path::new(path))
            .is_some_and(|file| ts_sema::with_checker(db, file, |checker| checker.is_host_member(file, offset.into())))
    }))
}

pub(super) fn function_at(db: &dyn Db, file: SourceFile, offset: TextSize) -> ir::Symbol {
    let module = module(db, file);
    ts_lower::function_at(&module.path, module.tree, offset.into())
}
