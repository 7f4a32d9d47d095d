//! Finds a class by its name: in the source roots, then on the class path, then in the platform.

use std::path::PathBuf;
use std::sync::Arc;

use base_db::{Db, PathKind, SourceFile, file_at, list_directory, path_kind};

use crate::library::{self, CompiledClass};
use crate::model::intern::Interner;
use crate::{ClassId, Name, class_path, file_outline, jdk};

/// Where `java.*` comes from.
///
/// Programs are built against the embedded library. An installed JDK describes all of the platform,
/// so it has the last word on code that the library alone would reject.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Platform {
    Embedded,
    /// The library, and for what it lacks, the classes that a build can compile from the JDK.
    Extended,
    Jdk,
    /// The embedded library, for describing signatures to TypeScript. Classes that stand for TypeScript
    /// modules have no members here, since those depend on that description.
    Border,
}

/// A file, and the platform that it is analysed against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Unit {
    pub file: SourceFile,
    pub platform: Platform,
}

impl Unit {
    pub fn embedded(file: SourceFile) -> Unit {
        Unit { file, platform: Platform::Embedded }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Source(SourceFile),
    Compiled(Arc<CompiledClass>),
}

#[derive(Debug, PartialEq, Eq, Hash)]
struct Paths {
    roots: Vec<PathBuf>,
    class_path: Vec<PathBuf>,
}

/// What a file can see. Interned, so that the files of one program share their lookups.
#[derive(Clone, Copy, Debug, Eq)]
pub(crate) struct SearchPath(&'static Paths);

impl PartialEq for SearchPath {
    fn eq(&self, other: &SearchPath) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl std::hash::Hash for SearchPath {
    fn hash<H: std::hash::Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

/// The first source root is the folder that the file's package implies, as for `java Main.java`.
#[salsa::tracked(returns(copy))]
pub(crate) fn search_path(db: &dyn Db, file: SourceFile) -> SearchPath {
    static PATHS: Interner<Paths> = Interner::new();
    let package = file_outline(db, file).package;
    let folder = file.home(db).parent().unwrap_or(file.home(db));
    let segments = package.split('.').filter(|segment| !segment.is_empty());
    let own_root = match !file.is_generated(db) && folder.ends_with(segments.clone().collect::<PathBuf>()) {
        true => folder.ancestors().nth(segments.count()).unwrap_or(folder),
        false => folder,
    };
    let others = base_db::java_source_roots(db, file).iter().filter(|root| *root != own_root).cloned();
    let roots = std::iter::once(own_root.to_owned()).chain(others).collect();
    let paths = Paths { roots, class_path: base_db::class_path(db, file).to_vec() };
    SearchPath(PATHS.get(&paths).unwrap_or_else(|| PATHS.insert(Box::new(paths))))
}

impl SearchPath {
    /// The jars and folders of the class path.
    pub(crate) fn entries(self) -> &'static [PathBuf] {
        &self.0.class_path
    }

    pub(crate) fn own_root(self) -> &'static std::path::Path {
        &self.0.roots[0]
    }

    /// Whether the sources are a module's, or the platform's own, and so may declare its packages.
    pub(crate) fn holds_a_module(self, db: &dyn Db) -> bool {
        ["module-info.java", "java/lang/Object.java"]
            .iter()
            .any(|name| path_kind(db, &self.0.roots[0].join(name)).is_some())
    }

    fn folders(self, package: &str) -> impl Iterator<Item = PathBuf> {
        self.0.roots.iter().map(move |root| root.join(package.split('.').collect::<PathBuf>()))
    }

    pub(crate) fn source_files<'a>(self, db: &'a dyn Db, package: &'a str) -> impl Iterator<Item = SourceFile> + 'a {
        self.folders(package).flat_map(move |folder| {
            let sources = list_directory(db, &folder).iter().filter(|entry| entry.name.ends_with(".java"));
            sources.filter_map(move |entry| file_at(db, &folder.join(&*entry.name)))
        })
    }
}

#[salsa::tracked(returns(clone))]
pub(crate) fn locate_class(db: &dyn Db, path: SearchPath, platform: Platform, id: ClassId) -> Option<Origin> {
    let name = id.without_package();
    let file_stems = name.match_indices('$').map(|(end, _)| &name[..end]).chain([name]);
    let in_source = file_stems
        .flat_map(|stem| path.folders(id.package()).map(move |folder| folder.join(format!("{stem}.java"))))
        .filter_map(|path| file_at(db, &path))
        .chain(base_db::border().and_then(|it| it.class(db, &path.0.roots, id.name(), platform != Platform::Border)))
        .find(|&file| file_outline(db, file).classes.contains_key(&id));
    let in_platform = || match platform {
        Platform::Embedded | Platform::Border => library::installed()?.class(id),
        Platform::Extended => library::installed()?.class(id).or_else(|| jdk::supplying(id)?.class(id)),
        // The classes that stand for TypeScript's extend one of the library's own.
        Platform::Jdk if id.package() == "ark.internal" => library::installed()?.class(id),
        Platform::Jdk => jdk::installed()?.class(id),
    };
    let on_class_path = || class_path::outline(db, path, id);
    in_source.map(Origin::Source).or_else(|| in_platform().or_else(on_class_path).map(Origin::Compiled))
}

/// A class in a file that is not named after it. This reads the whole package, so it is tried last.
#[salsa::tracked(returns(copy))]
pub(crate) fn locate_auxiliary_class(db: &dyn Db, path: SearchPath, id: ClassId) -> Option<SourceFile> {
    path.source_files(db, id.package()).find(|&file| {
        let class = file_outline(db, file).classes.get(&id);
        class.is_some_and(|class| !class.shape.flags.contains(crate::Flags::IMPLICIT))
    })
}

/// Whether a package of this name, or one below it, exists.
#[salsa::tracked(returns(copy))]
pub(crate) fn package_exists(db: &dyn Db, path: SearchPath, platform: Platform, package: Name) -> bool {
    is_platform_package(platform, package)
        || path.folders(&package).any(|folder| path_kind(db, &folder) == Some(PathKind::Directory))
        || class_path::has_package(db, path, &package)
        || base_db::border().is_some_and(|border| border.has_package(db, &path.0.roots, &package))
}

pub(crate) fn is_platform_package(platform: Platform, package: Name) -> bool {
    match platform {
        Platform::Embedded | Platform::Border => {
            library::installed().is_some_and(|it| it.names(&format!("{package}.")).next().is_some())
        }
        Platform::Extended => [Platform::Embedded, Platform::Jdk].iter().any(|&it| is_platform_package(it, package)),
        Platform::Jdk => jdk::installed().is_some_and(|jdk| jdk.has_package(&package)),
    }
}
