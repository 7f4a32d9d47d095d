//! Classes from class files.

use std::path::PathBuf;
use std::sync::Arc;

use base_db::Db;

use crate::ClassId;
use crate::library::CompiledClass;

pub(crate) struct Jdk;

pub(crate) fn installed() -> Option<&'static Jdk> {
    None
}

impl Jdk {
    pub(crate) fn class(&self, _id: ClassId) -> Option<Arc<CompiledClass>> {
        None
    }

    pub(crate) fn has_package(&self, _package: &str) -> bool {
        false
    }

    pub(crate) fn exported_packages(&self, _module: &str) -> Option<Vec<crate::Name>> {
        None
    }
}

pub(crate) fn on_class_path(_db: &dyn Db, _path: &[PathBuf], _id: ClassId) -> Option<Arc<CompiledClass>> {
    None
}

pub(crate) fn class_path_has_package(_db: &dyn Db, _path: &[PathBuf], _package: &str) -> bool {
    false
}
