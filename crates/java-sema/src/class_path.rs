//! The files in the jars and folders of a class path.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use base_db::{Db, PathKind, list_directory, path_kind, read_bytes};
use classfile::{ClassFile, Jar};
use itertools::Itertools;

use crate::library::CompiledClass;
use crate::locate::SearchPath;
use crate::{ClassId, Env, Name, jdk};

#[salsa::tracked(returns(as_ref))]
fn jar_index(db: &dyn Db, class_path: SearchPath, position: usize) -> Option<Jar> {
    Jar::index(&read_bytes(db, &class_path.entries()[position]).ok()?, jdk::LANGUAGE_VERSION)
}

fn file_name(id: ClassId) -> String {
    id.name().replace('.', "/") + ".class"
}

/// The contents of each file called `name`, in the order of the class path.
fn files_named<'a>(db: &'a dyn Db, path: SearchPath, name: &'a str) -> impl Iterator<Item = Vec<u8>> + 'a {
    path.entries().iter().enumerate().filter_map(move |(position, entry)| match path_kind(db, entry)? {
        PathKind::File => jar_index(db, path, position)?.read(&read_bytes(db, entry).ok()?, name),
        PathKind::Directory => Some(read_bytes(db, &entry.join(name)).ok()?.to_vec()),
    })
}

pub(crate) fn outline(db: &dyn Db, path: SearchPath, id: ClassId) -> Option<Arc<CompiledClass>> {
    jdk::signatures::read(id, &files_named(db, path, &file_name(id)).next()?, &|outer| outline(db, path, outer))
}

/// The file, with its code, of a class that the embedded library does not have.
#[salsa::tracked(returns(as_ref), no_eq)]
pub(crate) fn class_file(db: &dyn Db, path: SearchPath, id: ClassId) -> Option<ClassFile> {
    crate::library::installed().is_none_or(|library| library.class(id).is_none()).then_some(())?;
    let name = file_name(id);
    let in_jdk = jdk::supplying(id).and_then(|jdk| jdk.class_bytes(id));
    ClassFile::parse_with_code(&in_jdk.or_else(|| files_named(db, path, &name).next())?)
}

pub(crate) fn has_package(db: &dyn Db, path: SearchPath, package: &str) -> bool {
    let folder = package.replace('.', "/") + "/";
    path.entries().iter().enumerate().any(|(position, entry)| match path_kind(db, entry) {
        Some(PathKind::File) => jar_index(db, path, position).is_some_and(|jar| jar.has_prefix(&folder)),
        _ => path_kind(db, &entry.join(&folder)).is_some(),
    })
}

/// The relative paths of all files below `folder`.
pub fn files_below(db: &dyn Db, folder: &Path) -> Vec<String> {
    let below = |entry: &base_db::DirectoryEntry| match entry.kind {
        PathKind::File => vec![entry.name.to_string()],
        PathKind::Directory if entry.is_symlink => Vec::new(),
        PathKind::Directory => {
            files_below(db, &folder.join(&entry.name)).iter().map(|it| format!("{}/{it}", entry.name)).collect()
        }
    };
    list_directory(db, folder).iter().flat_map(below).collect()
}

fn names_in(db: &dyn Db, path: SearchPath, position: usize) -> Vec<String> {
    match path_kind(db, &path.entries()[position]) {
        Some(PathKind::Directory) => files_below(db, &path.entries()[position]),
        _ => jar_index(db, path, position).into_iter().flat_map(Jar::names).map(str::to_owned).collect(),
    }
}

fn not_a_jar(path: &Path) -> String {
    format!("{} is not a jar, or is truncated", path.display())
}

/// A sentence on each jar that cannot be opened.
pub(crate) fn unreadable_jars(db: &dyn Db, path: SearchPath) -> impl Iterator<Item = String> {
    let entries = path.entries().iter().enumerate();
    entries
        .filter(move |&(position, entry)| {
            path_kind(db, entry) == Some(PathKind::File) && jar_index(db, path, position).is_none()
        })
        .map(|(_, entry)| not_a_jar(entry))
}

/// The other jars that a runnable jar's manifest lists, or why it is not runnable.
pub fn runnable_jar(db: &dyn Db, path: &Path) -> Result<Vec<PathBuf>, String> {
    let bytes = read_bytes(db, path).unwrap_or_default();
    let jar = Jar::index(&bytes, jdk::LANGUAGE_VERSION).ok_or_else(|| not_a_jar(path))?;
    jar.attribute(&bytes, "Main-Class").ok_or_else(|| format!("{} names no `Main-Class`", path.display()))?;
    let listed = jar.attribute(&bytes, "Class-Path").unwrap_or_default();
    Ok(listed.split_whitespace().map(|entry| path.parent().unwrap_or(path).join(entry.replace("%20", " "))).collect())
}

impl Env<'_> {
    /// The names of all files on the class path.
    pub fn class_path_names(&self) -> Vec<String> {
        (0..self.path.entries().len()).flat_map(|position| names_in(self.db, self.path, position)).unique().collect()
    }

    pub fn class_path_files(&self, name: &str) -> Vec<Vec<u8>> {
        files_named(self.db, self.path, name).collect()
    }

    /// The text of a file in the `NAME-sources.jar` beside one of the class path's `NAME.jar`s.
    pub(crate) fn attached_source(&self, name: &str) -> Option<String> {
        let class = name.replace(".java", ".class");
        let holds = |&position: &usize| jar_index(self.db, self.path, position).is_some_and(|jar| jar.contains(&class));
        let jar = &self.path.entries()[(0..self.path.entries().len()).find(holds)?];
        let sources = jar.with_file_name(format!("{}-sources.jar", jar.file_stem()?.display()));
        let bytes = read_bytes(self.db, &sources).ok()?;
        Some(String::from_utf8_lossy(&Jar::index(&bytes, jdk::LANGUAGE_VERSION)?.read(&bytes, name)?).into_owned())
    }

    /// What is wrong, if the class path has a file for `class` that cannot be read.
    pub fn damage(&self, class: ClassId) -> Option<String> {
        let name = file_name(class);
        let holds = |&(position, entry): &(usize, &PathBuf)| match path_kind(self.db, entry) {
            Some(PathKind::Directory) => path_kind(self.db, &entry.join(&name)).is_some(),
            _ => jar_index(self.db, self.path, position).is_some_and(|jar| jar.contains(&name)),
        };
        let (_, entry) = self.path.entries().iter().enumerate().find(holds)?;
        class_file(self.db, self.path, class).is_none().then(|| format!("`{name}` in {} is damaged", entry.display()))
    }

    /// The class that the manifest of the class path's first jar names.
    pub fn manifest_main_class(&self) -> Option<ClassId> {
        let bytes = read_bytes(self.db, self.path.entries().first()?).ok()?;
        Some(ClassId::new(&jar_index(self.db, self.path, 0)?.attribute(&bytes, "Main-Class")?.replace('/', ".")))
    }
}

/// The simple names of the class path's top-level classes in `package`.
pub(crate) fn top_level_classes(db: &dyn Db, path: SearchPath, package: &str) -> Vec<Name> {
    let folder = if package.is_empty() { String::new() } else { package.replace('.', "/") + "/" };
    let class = |file: &str| file.strip_suffix(".class").filter(|name| !name.contains(['/', '$', '-'])).map(Name::new);
    let in_entry = |(position, entry): (usize, &PathBuf)| match path_kind(db, entry) {
        Some(PathKind::File) => jar_index(db, path, position)
            .iter()
            .flat_map(|jar| jar.names_after(&folder))
            .filter_map(class)
            .collect_vec(),
        _ => list_directory(db, &entry.join(&folder)).iter().filter_map(|it| class(&it.name)).collect(),
    };
    path.entries().iter().enumerate().flat_map(in_entry).collect()
}
