//! Which Java package a `java:` specifier names, which module a class under `ts` names, and where the
//! generated files for them are.

use std::path::{Path, PathBuf};

use base_db::{
    Db, MAVEN_SOURCES, MAVEN_TESTS, PathKind, Project, SourceFile, file_at, generated_file, list_directory, path_kind,
};
use itertools::Itertools;
use java_sema::{ClassId, Env, Name, Platform, Unit};

use crate::members::is_visible;

const SCRIPT_PACKAGE: &str = "ts";
const OUTLINE_ENDING: &str = ".outline.java";

/// An empty Java file in the source root `root`, from which its classes can be looked up.
pub(crate) fn anchor(db: &dyn Db, root: &Path) -> SourceFile {
    generated_file(db, &root.join("package-info.java"))
}

/// The classes under `root`, as far as they can be known without checking any TypeScript.
pub(crate) fn signatures<'db>(db: &'db dyn Db, root: &Path) -> Env<'db> {
    Env::new(db, Unit { file: anchor(db, root), platform: Platform::Border })
}

/// A package, as in `java:shop`, or one top-level class, as in `java:shop/Item`.
#[derive(Clone, PartialEq, Eq)]
pub(crate) struct JavaModule {
    pub root: PathBuf,
    pub package: String,
    pub class: Option<ClassId>,
}

impl JavaModule {
    fn named(root: PathBuf, name: &str) -> JavaModule {
        let (package, class) = name.split_once('/').map_or((name, None), |(package, class)| (package, Some(class)));
        let class = class.map(|class| ClassId(Name::new(package).join(Name::new(class))));
        JavaModule { root, package: package.to_owned(), class }
    }

    pub fn of_class(root: &Path, class: ClassId) -> JavaModule {
        JavaModule { root: root.to_owned(), package: class.package().to_owned(), class: Some(class) }
    }

    /// The module that a generated file declares.
    pub fn of(db: &dyn Db, file: SourceFile) -> Option<JavaModule> {
        let (root, name) = file.home(db).to_str()?.strip_suffix(".d.ts")?.rsplit_once("/java:")?;
        file.is_generated(db).then(|| JavaModule::named(Path::new("/").join(root), name))
    }

    /// `name` is a specifier without its `java:`.
    pub fn resolve(db: &dyn Db, from: SourceFile, name: &str) -> Option<JavaModule> {
        if let Some(importer) = JavaModule::of(db, from) {
            return Some(JavaModule::named(importer.root, name));
        }
        let package = name.split('/').next().unwrap_or(name);
        let module =
            JavaModule::named(source_root(db, from, package).unwrap_or(Project::containing(db, from).root), name);
        let exists = module.classes(&signatures(db, &module.root)).next().is_some();
        exists.then_some(module)
    }

    pub fn specifier(&self) -> String {
        let class = self.class.map(|class| format!("/{}", class.without_package())).unwrap_or_default();
        format!("java:{}{class}", self.package)
    }

    pub fn file(&self, db: &dyn Db) -> SourceFile {
        generated_file(db, &self.root.join(self.specifier() + ".d.ts"))
    }

    /// What it exports.
    pub fn classes(&self, env: &Env<'_>) -> impl Iterator<Item = ClassId> {
        let package = Name::new(&self.package);
        let listed = || env.top_level_classes(package).into_iter().map(|name| ClassId(package.join(name))).collect();
        self.class.map_or_else(listed, |class| vec![class]).into_iter().unique().filter(|&class| is_visible(env, class))
    }
}

/// The nearest folder, from that of `from` up to the project's root, under which `package` has sources.
pub(crate) fn source_root(db: &dyn Db, from: SourceFile, package: &str) -> Option<PathBuf> {
    let folder = from.path(db).parent()?;
    let project = Project::marked_above(db, folder).map(|project| project.root).unwrap_or_default();
    let above = folder.ancestors().take_while(|above| above.starts_with(&project));
    let mut roots =
        above.flat_map(|above| ["", MAVEN_SOURCES, "src"].map(|below| above.join(below).components().collect()));
    roots.find(|root: &PathBuf| {
        let folder = root.join(package.split('.').collect::<PathBuf>());
        is_folder(db, &folder) && list_directory(db, &folder).iter().any(|entry| entry.name.ends_with(".java"))
    })
}

fn is_folder(db: &dyn Db, path: &Path) -> bool {
    path_kind(db, path) == Some(PathKind::Directory)
}

/// The folders that the package `ts` stands for, as seen from the Java source root `root`.
fn script_roots(root: &Path) -> Vec<PathBuf> {
    let is_maven = root.ends_with(MAVEN_SOURCES) || root.ends_with(MAVEN_TESTS);
    let project = root.ancestors().nth(3).filter(|_| is_maven);
    let others =
        project.into_iter().flat_map(|project| [project.join("src/main/ts"), project.join("src"), project.into()]);
    [root.to_owned()].into_iter().chain(others).collect()
}

/// The path, without an extension, of a name under `ts`. A `_` stands for a `-` if only that exists.
fn script_path(db: &dyn Db, base: &Path, name: &str) -> Option<PathBuf> {
    let mut segments = name.split('.');
    (segments.next() == Some(SCRIPT_PACKAGE)).then_some(())?;
    Some(segments.fold(base.to_owned(), |folder, segment| {
        let (plain, dashed) = (folder.join(segment), folder.join(segment.replace('_', "-")));
        let exists = |path: &Path| is_folder(db, path) || script_at(db, path).is_some();
        if plain != dashed && !exists(&plain) && exists(&dashed) { dashed } else { plain }
    }))
}

fn script_at(db: &dyn Db, stem: &Path) -> Option<SourceFile> {
    ["ts", "mts"].into_iter().find_map(|extension| file_at(db, &stem.with_extension(extension)))
}

/// The module that the top-level class `name` stands for.
fn script_named(db: &dyn Db, root: &Path, name: &str) -> Option<SourceFile> {
    script_roots(root).iter().find_map(|base| script_at(db, &script_path(db, base, name)?))
}

pub(crate) fn is_script_package(db: &dyn Db, root: &Path, package: &str) -> bool {
    package.starts_with(SCRIPT_PACKAGE)
        && script_roots(root).iter().any(|base| script_path(db, base, package).is_some_and(|path| is_folder(db, &path)))
}

/// The class that stands for the module `script`, if Java can spell it.
pub(crate) fn class_of_script(db: &dyn Db, root: &Path, script: SourceFile) -> Option<ClassId> {
    let stem = script.path(db).with_extension("");
    script_roots(root).iter().find_map(|base| {
        let segments = stem.strip_prefix(base).ok()?.iter().map(|segment| segment.to_string_lossy().replace('-', "_"));
        let name = [SCRIPT_PACKAGE.to_owned()].into_iter().chain(segments).join(".");
        let is_spelled =
            name.split('.').all(crate::stubs::is_java_name) && script_named(db, root, &name) == Some(script);
        is_spelled.then(|| ClassId::new(&name))
    })
}

pub(crate) fn stub_for_class(db: &dyn Db, root: &Path, binary_name: &str, members: bool) -> Option<SourceFile> {
    binary_name.strip_prefix(SCRIPT_PACKAGE)?.strip_prefix('.')?;
    let name = binary_name.split('$').next()?;
    script_named(db, root, name)?;
    let ending = if members { ".java" } else { OUTLINE_ENDING };
    Some(generated_file(db, &root.join(format!("ts:{name}{ending}"))))
}

/// What a generated Java file stands for.
pub(crate) struct Stub {
    pub root: PathBuf,
    pub class: ClassId,
    pub script: SourceFile,
    pub has_members: bool,
}

impl Stub {
    pub fn of(db: &dyn Db, file: SourceFile) -> Option<Stub> {
        let home = Some(file.home(db)).filter(|_| file.is_generated(db))?;
        let (root, name) = (home.parent()?, home.file_name()?.to_str()?.strip_prefix("ts:")?);
        let outline = name.strip_suffix(OUTLINE_ENDING);
        let name = outline.or(name.strip_suffix(".java"))?;
        let script = script_named(db, root, name)?;
        Some(Stub { root: root.to_owned(), class: ClassId::new(name), script, has_members: outline.is_none() })
    }
}

/// The declaration file beside `from` that declares the module `specifier`, so that it needs no `/// <reference>`.
pub(crate) fn c_declarations(db: &dyn Db, from: SourceFile, specifier: &str) -> Option<SourceFile> {
    let folder = from.path(db).parent()?;
    let names = list_directory(db, folder).iter().filter(|entry| entry.name.ends_with(".d.ts"));
    let mut files = names.filter_map(|entry| file_at(db, &folder.join(&entry.name)));
    files.find(|&file| {
        file != from && ['"', '\''].iter().any(|it| file.text(db).contains(&format!("{it}{specifier}{it}")))
    })
}
