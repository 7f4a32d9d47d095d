//! Projects: which folder a file belongs to, its optional `ark.toml`, and where its program starts.

use std::fmt;
use std::path::{Path, PathBuf};

use serde::Deserialize;

use crate::{
    Db, Diagnostic, FileRange, Language, PathKind, SourceFile, TextRange, file_at, list_directory, normalize, path_kind,
};

pub const MANIFEST_NAME: &str = "ark.toml";
/// What a build tool last said about a project, in the form of a manifest.
pub const IMPORTED_NAME: &str = ".ark/imported.toml";

/// Files that mark the folder they are in as a project's root.
const ROOT_MARKERS: [&str; 6] =
    [MANIFEST_NAME, "tsconfig.json", "package.json", "pom.xml", "build.gradle", "build.gradle.kts"];
pub const MAVEN_SOURCES: &str = "src/main/java";
pub const MAVEN_TESTS: &str = "src/test/java";
const ENTRY_NAMES: [&str; 6] = ["main.ts", "Main.java", "index.ts", "main.mts", "main.js", "index.js"];

/// What the editor or the command line says about all projects.
#[salsa::input(singleton)]
pub struct Workspace {
    /// The folders that are open in the editor, or the one named on the command line.
    #[returns(deref)]
    pub roots: Vec<PathBuf>,
    pub class_path_override: Option<Vec<PathBuf>>,
}

/// The contents of `ark.toml`. Its paths are relative to the project's root.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Manifest {
    pub entry: Option<PathBuf>,
    pub targets: Vec<String>,
    pub profile: Option<String>,
    pub output: Option<PathBuf>,
    pub classpath: Vec<PathBuf>,
    /// Java source folders.
    pub sources: Vec<PathBuf>,
    /// C sources, objects and libraries, or `-lNAME`.
    pub link: Vec<PathBuf>,
}

#[salsa::tracked(returns(ref))]
fn parse_manifest(db: &dyn Db, file: SourceFile) -> Result<Manifest, Box<Diagnostic>> {
    if let Some(unreadable) = file.read_diagnostic(db) {
        return Err(Box::new(unreadable));
    }
    toml::from_str(file.text(db)).map_err(|error| {
        let span = error.span().unwrap_or_default();
        let range = TextRange::new((span.start as u32).into(), (span.end as u32).into());
        Box::new(Diagnostic::error("invalid-manifest", error.message()).at(FileRange::new(file, range)))
    })
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Project {
    pub root: PathBuf,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ProjectError {
    InvalidManifest(Box<Diagnostic>),
    MissingEntry(PathBuf),
    NoEntry(PathBuf),
    SeveralEntries(Vec<PathBuf>),
}

impl Project {
    /// The nearest folder above `file` that is marked as a root or is open in the editor; else the file's own folder.
    pub fn containing(db: &dyn Db, file: SourceFile) -> Project {
        let folder = file.home(db).parent().unwrap_or(Path::new("/"));
        Project::marked_above(db, folder).unwrap_or_else(|| Project { root: folder.to_owned() })
    }

    /// The nearest of `folder` and those above it that is marked as a root or is open in the editor.
    pub fn marked_above(db: &dyn Db, folder: &Path) -> Option<Project> {
        let is_root = |candidate: &&Path| {
            Workspace::get(db).roots(db).iter().any(|root| root == candidate)
                || folder.starts_with(candidate.join(MAVEN_SOURCES))
                || folder.starts_with(candidate.join(MAVEN_TESTS))
                || ROOT_MARKERS.iter().any(|marker| path_kind(db, &candidate.join(marker)).is_some())
        };
        folder.ancestors().find(is_root).map(|root| Project { root: root.to_owned() })
    }

    /// The project's `ark.toml`, or the defaults if it has none.
    pub fn manifest(&self, db: &dyn Db) -> Result<Manifest, Box<Diagnostic>> {
        match file_at(db, &self.root.join(MANIFEST_NAME)) {
            Some(file) => parse_manifest(db, file).clone(),
            None => Ok(Manifest::default()),
        }
    }

    /// The absolute paths that `pick` takes from `ark.toml`, and from the nearest import here or in a parent build.
    fn listed(&self, db: &dyn Db, pick: fn(Manifest) -> Vec<PathBuf>) -> Vec<PathBuf> {
        let imported = self.root.ancestors().find_map(|folder| file_at(db, &folder.join(IMPORTED_NAME)));
        let manifests =
            self.manifest(db).into_iter().chain(imported.and_then(|it| parse_manifest(db, it).clone().ok()));
        manifests.flat_map(pick).map(|entry| normalize(&self.root.join(entry)).into_owned()).collect()
    }

    /// The file that `ark.toml` names; else one with a usual name in the root or `src`; else the one for which
    /// `declares_main` holds.
    pub fn entry(&self, db: &dyn Db, declares_main: impl Fn(SourceFile) -> bool) -> Result<SourceFile, ProjectError> {
        if let Some(entry) = self.manifest(db).map_err(ProjectError::InvalidManifest)?.entry {
            let path = self.root.join(entry);
            return file_at(db, &path).ok_or(ProjectError::MissingEntry(path));
        }
        let usual = |folder| ENTRY_NAMES.iter().find_map(|name| file_at(db, &self.root.join(folder).join(name)));
        if let Some(entry) = ["", "src", MAVEN_SOURCES].into_iter().find_map(usual) {
            return Ok(entry);
        }
        let mut candidates = source_files_under(db, &self.root);
        candidates.retain(|&file| !file.path(db).starts_with(self.root.join(MAVEN_TESTS)) && declares_main(file));
        match candidates[..] {
            [] => Err(ProjectError::NoEntry(self.root.clone())),
            [entry] => Ok(entry),
            _ => Err(ProjectError::SeveralEntries(candidates.iter().map(|file| file.path(db).to_owned()).collect())),
        }
    }
}

/// The listed and Maven-style source folders that `file` can see, besides the one that its `package` line implies.
#[salsa::tracked(returns(deref))]
pub fn java_source_roots(db: &dyn Db, file: SourceFile) -> Vec<PathBuf> {
    let project = Project::containing(db, file);
    let (listed, root) = (project.listed(db, |it| it.sources), project.root);
    let tests = Some(root.join(MAVEN_TESTS)).filter(|tests| file.path(db).starts_with(tests));
    tests
        .into_iter()
        .chain([root.join(MAVEN_SOURCES)])
        .chain(listed)
        .filter(|folder| path_kind(db, folder).is_some())
        .collect()
}

/// The jars and class folders that `file` can see, as absolute paths.
#[salsa::tracked(returns(deref))]
pub fn class_path(db: &dyn Db, file: SourceFile) -> Vec<PathBuf> {
    Workspace::get(db)
        .class_path_override(db)
        .clone()
        .unwrap_or_else(|| Project::containing(db, file).listed(db, |it| it.classpath))
}

/// The sources below `folder`, in path order, outside `node_modules`, hidden folders and linked folders.
pub fn source_files_under(db: &dyn Db, folder: &Path) -> Vec<SourceFile> {
    let mut files = Vec::new();
    for entry in list_directory(db, folder) {
        let path = folder.join(&entry.name);
        match entry.kind {
            _ if entry.name.starts_with('.') => {}
            PathKind::Directory if entry.is_symlink || entry.name == "node_modules" => {}
            PathKind::Directory => files.extend(source_files_under(db, &path)),
            PathKind::File => files.extend(Language::of(&path).and_then(|_| file_at(db, &path))),
        }
    }
    files
}

impl fmt::Display for ProjectError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        const HELP: &str = "name the entry file, or set `entry` in ark.toml";
        match self {
            ProjectError::InvalidManifest(diagnostic) => write!(f, "ark.toml is invalid: {}", diagnostic.message),
            ProjectError::MissingEntry(path) => write!(f, "the entry in ark.toml does not exist: {}", path.display()),
            ProjectError::NoEntry(root) => write!(f, "found no main.ts or Main.java in {}; {HELP}", root.display()),
            ProjectError::SeveralEntries(paths) => {
                write!(f, "{} files could start the program; {HELP}", paths.len())?;
                paths.iter().take(5).try_for_each(|path| write!(f, "\n  {}", path.display()))
            }
        }
    }
}

impl std::error::Error for ProjectError {}
