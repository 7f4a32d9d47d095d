//! Where class files come from: the installed JDK, and the jars and folders of a class path.

mod signatures;

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};
use std::{env, fs};

use base_db::{Db, PathKind, path_kind, read_bytes};
use classfile::{ClassFile, Image, Jar};
use dashmap::DashMap;

use crate::library::CompiledClass;
use crate::locate::SearchPath;
use crate::{ClassId, Name};

const LANGUAGE_VERSION: u32 = 25;

pub(crate) struct Jdk {
    image: Image,
    classes: DashMap<ClassId, Option<Arc<CompiledClass>>>,
}

fn version(home: &Path) -> Option<u32> {
    let release = fs::read_to_string(home.join("release")).ok()?;
    release.split_once("JAVA_VERSION=\"")?.1.split(|it: char| !it.is_ascii_digit()).next()?.parse().ok()
}

/// The first JDK that is as new as the language: `JAVA_HOME`'s, the one on `PATH`, or the system's.
/// If `ARK_JDK` is set, it is the only place looked at.
///
/// An older one would reject what the library accepts, so it is no use as the last word.
pub(crate) fn installed() -> Option<&'static Jdk> {
    static JDK: LazyLock<Option<Jdk>> = LazyLock::new(|| {
        let on_path: Vec<_> = env::split_paths(&env::var_os("PATH").unwrap_or_default()).collect();
        let on_path = on_path
            .iter()
            .filter_map(|folder| Some(folder.join("java").canonicalize().ok()?.ancestors().nth(2)?.to_owned()));
        let mut system: Vec<_> =
            fs::read_dir("/usr/lib/jvm").into_iter().flatten().flatten().map(|it| it.path()).collect();
        system.sort();
        let homes = env::var_os("JAVA_HOME").map(PathBuf::from).into_iter().chain(on_path).chain(system);
        let homes: Vec<_> = env::var_os("ARK_JDK").map_or_else(|| homes.collect(), |home| vec![home.into()]);
        let image = homes
            .into_iter()
            .filter(|home| version(home) >= Some(LANGUAGE_VERSION))
            .find_map(|it| Image::open(&it.join("lib/modules")))?;
        Some(Jdk { image, classes: DashMap::new() })
    });
    JDK.as_ref()
}

impl Jdk {
    pub(crate) fn class(&self, id: ClassId) -> Option<Arc<CompiledClass>> {
        if let Some(known) = self.classes.get(&id) {
            return known.clone();
        }
        let bytes = self.image.class(id.package(), id.without_package()).filter(|_| !id.package().is_empty());
        let class = bytes.and_then(|bytes| signatures::read(id, &bytes, &|outer| self.class(outer)));
        self.classes.entry(id).or_insert(class).clone()
    }

    pub(crate) fn has_package(&self, package: &str) -> bool {
        self.image.has_package(package)
    }

    pub(crate) fn exported_packages(&self, module: &str) -> Option<Vec<Name>> {
        let module = ClassFile::parse(&self.image.module_info(module)?)?.own.module?;
        let passed_on = module.passes_on.iter().filter_map(|other| self.exported_packages(other)).flatten();
        Some(module.exports.iter().map(|package| Name::new(package)).chain(passed_on).collect())
    }
}

#[salsa::tracked(returns(ref))]
fn jar_index(db: &dyn Db, class_path: SearchPath, position: usize) -> Jar {
    read_bytes(db, &class_path.entries()[position]).ok().and_then(|bytes| Jar::index(&bytes)).unwrap_or_default()
}

fn class_bytes(db: &dyn Db, path: SearchPath, id: ClassId) -> Option<Vec<u8>> {
    path.entries().iter().enumerate().find_map(|(position, entry)| {
        let name = id.name().replace('.', "/") + ".class";
        match path_kind(db, entry)? {
            PathKind::File => jar_index(db, path, position).read(&read_bytes(db, entry).ok()?, &name),
            PathKind::Directory => Some(read_bytes(db, &entry.join(name)).ok()?.to_vec()),
        }
    })
}

pub(crate) fn on_class_path(db: &dyn Db, path: SearchPath, id: ClassId) -> Option<Arc<CompiledClass>> {
    signatures::read(id, &class_bytes(db, path, id)?, &|outer| on_class_path(db, path, outer))
}

#[salsa::tracked(returns(as_ref), no_eq)]
pub(crate) fn class_file(db: &dyn Db, path: SearchPath, id: ClassId) -> Option<ClassFile> {
    let is_in_library = crate::library::installed().is_some_and(|library| library.class(id).is_some());
    ClassFile::parse_with_code(&class_bytes(db, path, id).filter(|_| !is_in_library)?)
}

pub(crate) fn class_path_has_package(db: &dyn Db, path: SearchPath, package: &str) -> bool {
    let folder = package.replace('.', "/") + "/";
    path.entries().iter().enumerate().any(|(position, entry)| match path_kind(db, entry) {
        Some(PathKind::File) => jar_index(db, path, position).has_prefix(&folder),
        _ => path_kind(db, &entry.join(&folder)).is_some(),
    })
}
