//! `tsconfig.json`: a project's options and its root files.

use std::path::{Path, PathBuf};

use base_db::{
    Db, Diagnostic, FileRange, Language, PathKind, SourceFile, TextRange, file_at, is_dependency, list_directory,
    normalize, path_kind,
};
use rustc_hash::FxHashMap;

use crate::json::{Json, read_json};

pub(crate) const CONFIG_NAME: &str = "tsconfig.json";
const MAX_EXTENDS_DEPTH: usize = 32;

macro_rules! options {
    (strict: $($strict:ident $strict_key:literal),*; plain: $($plain:ident $plain_key:literal),*) => {
        /// The switches of `compilerOptions` that change what is reported.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub(crate) struct Options {
            $(pub(crate) $strict: bool,)*
            $(pub(crate) $plain: bool,)*
        }

        impl Options {
            fn read(switch: impl Fn(&str) -> Option<bool>) -> Self {
                let strict = switch("strict").unwrap_or(true);
                Self { $($strict: switch($strict_key).unwrap_or(strict),)* $($plain: switch($plain_key) == Some(true),)* }
            }
        }
    };
}

options! {
    strict:
        strict_null_checks "strictNullChecks", strict_function_types "strictFunctionTypes",
        strict_property_initialization "strictPropertyInitialization", no_implicit_any "noImplicitAny",
        no_implicit_this "noImplicitThis", unknown_in_catch "useUnknownInCatchVariables",
        strict_iterator_return "strictBuiltinIteratorReturn", strict_bind_call_apply "strictBindCallApply";
    plain:
        exact_optional "exactOptionalPropertyTypes", unchecked_index "noUncheckedIndexedAccess",
        no_implicit_returns "noImplicitReturns", no_implicit_override "noImplicitOverride",
        no_fallthrough "noFallthroughCasesInSwitch", no_unused_locals "noUnusedLocals",
        no_unused_parameters "noUnusedParameters", no_property_from_index "noPropertyAccessFromIndexSignature",
        skip_lib_check "skipLibCheck", allow_js "allowJs", verbatim_modules "verbatimModuleSyntax",
        erasable_only "erasableSyntaxOnly", legacy_decorators "experimentalDecorators",
        imports_typescript "allowImportingTsExtensions", rewrites_extensions "rewriteRelativeImportExtensions"
}

impl Options {
    pub(crate) fn forbids_unused(self) -> bool {
        self.no_unused_locals || self.no_unused_parameters
    }
}

/// A `tsconfig.json` with all that it extends. Paths are absolute.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Config {
    pub(crate) options: Options,
    pub(crate) folder: Option<PathBuf>,
    pub(crate) lib: Vec<String>,
    pub(crate) types: Vec<String>,
    pub(crate) type_roots: Vec<PathBuf>,
    pub(crate) paths: Vec<(String, Vec<PathBuf>)>,
    pub(crate) conditions: Vec<String>,
    /// Modules are resolved by Node's rules, and not by a bundler's.
    pub(crate) resolves_as_node: bool,
    /// The name through which JSX makes elements, unless it imports `jsx_runtime` for that.
    pub(crate) jsx_factory: String,
    pub(crate) jsx_runtime: Option<String>,
    /// The configurations of the projects that this one builds on.
    references: Vec<PathBuf>,
    /// Where tsc would write its output, and the folder that it mirrors there.
    output: Option<(PathBuf, PathBuf)>,
    files: Vec<PathBuf>,
    include: Vec<PathBuf>,
    exclude: Vec<PathBuf>,
    pub(crate) problems: Vec<Diagnostic>,
}

/// Each setting's winning value, with the folder of the file that gave it.
#[derive(Default)]
struct Settings<'db> {
    values: FxHashMap<&'db str, (&'db Json, &'db Path)>,
    problems: Vec<Diagnostic>,
}

impl<'db> Settings<'db> {
    fn load(&mut self, db: &'db dyn Db, file: SourceFile, chain: &mut Vec<SourceFile>) {
        let problem = |line: usize, message: String| {
            let offset: usize = file.text(db).split_inclusive('\n').take(line.saturating_sub(1)).map(str::len).sum();
            Diagnostic::error("invalid-config", message)
                .at(FileRange::new(file, TextRange::empty((offset as u32).into())))
        };
        let json = match read_json(db, file) {
            Ok(json) => json,
            Err(error) => return self.problems.push(problem(error.line, error.message.clone())),
        };
        let folder = file.path(db).parent().unwrap_or(Path::new("/"));
        chain.push(file);
        for base in json.get("extends").into_iter().flat_map(Json::strings) {
            match crate::resolve::resolve_config(db, folder, base) {
                Some(file) if !chain.contains(&file) && chain.len() < MAX_EXTENDS_DEPTH => self.load(db, file, chain),
                Some(_) => self.problems.push(problem(1, format!("`{base}` extends itself")).tsc(18000)),
                None => self.problems.push(problem(1, format!("cannot find `{base}` to extend")).tsc(5083)),
            }
        }
        chain.pop();
        let options = json.get("compilerOptions").into_iter().flat_map(Json::fields);
        self.values.extend(json.fields().chain(options).map(|(key, value)| (key, (value, folder))));
    }

    fn strings(&self, key: &str) -> Option<Vec<String>> {
        self.values.get(key).map(|(value, _)| value.strings().map(str::to_owned).collect())
    }

    fn paths(&self, key: &str, root: &Path) -> Option<Vec<PathBuf>> {
        self.values.get(key).map(|(value, folder)| absolute_paths(value, folder, root))
    }
}

fn absolute_paths(value: &Json, folder: &Path, root: &Path) -> Vec<PathBuf> {
    let absolute = |path: &str| match path.strip_prefix("${configDir}") {
        Some(rest) => root.join(rest.trim_start_matches('/')),
        None => folder.join(path.replace('\\', "/")),
    };
    value.strings().map(|path| normalize(&absolute(path)).into_owned()).collect()
}

/// The configuration of files that have no `tsconfig.json`.
#[salsa::tracked]
pub(crate) fn default_config(_db: &dyn Db) -> Config {
    Config { types: vec!["node".into()], ..Config::new(Settings::default(), None) }
}

#[salsa::tracked]
pub(crate) fn read_config(db: &dyn Db, file: SourceFile) -> Config {
    let mut settings = Settings::default();
    settings.load(db, file, &mut Vec::new());
    Config::new(settings, file.path(db).parent())
}

/// The nearest `tsconfig.json` above a file of the user's own, or the project that it refers to for that file.
#[salsa::tracked(returns(copy))]
pub(crate) fn config_file_of(db: &dyn Db, file: SourceFile) -> Option<SourceFile> {
    let path = file.path(db);
    if is_dependency(path) || file.is_library(db) {
        return None;
    }
    let nearest = path.ancestors().skip(1).find_map(|folder| file_at(db, &folder.join(CONFIG_NAME)))?;
    let owner = with_references(db, nearest).iter().copied().find(|&config| read_config(db, config).includes(path));
    Some(owner.unwrap_or(nearest))
}

/// A configuration, and then those of all the projects that it refers to.
#[salsa::tracked(returns(deref))]
pub(crate) fn with_references(db: &dyn Db, config: SourceFile) -> Vec<SourceFile> {
    let (mut all, mut next) = (vec![config], 0);
    while let Some(&config) = all.get(next) {
        for referenced in read_config(db, config).references.iter().filter_map(|path| file_at(db, path)) {
            all.extend((!all.contains(&referenced)).then_some(referenced));
        }
        next += 1;
    }
    all
}

pub(crate) fn is_config(path: &Path) -> bool {
    path.extension().is_some_and(|extension| extension == "json")
}

pub(crate) fn config_of(db: &dyn Db, file: SourceFile) -> &Config {
    config_file_of(db, file).map_or_else(|| default_config(db), |config| read_config(db, config))
}

pub fn has_legacy_decorators(db: &dyn Db, file: SourceFile) -> bool {
    config_of(db, file).options.legacy_decorators
}

impl Config {
    fn new(settings: Settings<'_>, folder: Option<&Path>) -> Self {
        let root = folder.unwrap_or(Path::new("/"));
        let switch = |key: &str| settings.values.get(key).map(|(value, _)| **value == Json::Bool(true));
        let target = settings.strings("target").unwrap_or_else(|| vec!["esnext".into()]);
        let lib = settings.strings("lib").unwrap_or_else(|| [target, vec!["host".into()]].concat());
        let base_url = settings.paths("baseUrl", root).and_then(|mut paths| paths.pop());
        let paths = settings.values.get("paths").into_iter().flat_map(|(paths, folder)| {
            let folder = base_url.as_deref().unwrap_or(folder);
            paths.fields().map(move |(pattern, targets)| (pattern.to_owned(), absolute_paths(targets, folder, root)))
        });
        let files = settings.paths("files", root);
        let everything = Vec::from_iter(folder.filter(|_| files.is_none()).map(Path::to_owned));
        let word = |key: &str| settings.strings(key).and_then(|mut words| words.pop());
        let path = |key: &str| settings.paths(key, root).and_then(|mut paths| paths.pop());
        let jsx_source =
            word("jsxImportSource").or_else(|| word("jsx")?.starts_with("react-jsx").then(|| "react".into()));
        let references = match settings.values.get("references") {
            Some((Json::Array(references), folder)) if *folder == root => &references[..],
            _ => &[],
        };
        let references =
            references.iter().filter_map(|it| it.get("path")).flat_map(|it| absolute_paths(it, root, root));
        Self {
            resolves_as_node: word("moduleResolution")
                .or_else(|| word("module"))
                .is_some_and(|it| it.to_lowercase().starts_with("node") && it.len() > 4 && it != "node10"),
            jsx_factory: word("jsxFactory")
                .as_deref()
                .and_then(|name| name.split('.').next())
                .unwrap_or("React")
                .into(),
            jsx_runtime: jsx_source.map(|source| format!("{source}/jsx-runtime")),
            references: references.map(|path| if is_config(&path) { path } else { path.join(CONFIG_NAME) }).collect(),
            output: path("declarationDir")
                .or_else(|| path("outDir"))
                .map(|output| (output, path("rootDir").unwrap_or(root.into()))),
            options: Options::read(switch),
            folder: folder.map(Path::to_owned),
            lib: lib.iter().map(|name| name.to_lowercase()).collect(),
            types: settings.strings("types").unwrap_or_default(),
            type_roots: settings.paths("typeRoots", root).unwrap_or_default(),
            paths: paths.collect(),
            conditions: settings.strings("customConditions").unwrap_or_default(),
            files: files.unwrap_or_default(),
            include: settings.paths("include", root).unwrap_or(everything),
            exclude: settings.paths("exclude", root).or_else(|| settings.paths("outDir", root)).unwrap_or_default(),
            problems: settings.problems,
        }
    }

    fn includes(&self, path: &Path) -> bool {
        let any_covers = |patterns: &[PathBuf]| patterns.iter().any(|pattern| covers(pattern, path));
        self.files.iter().any(|file| file == path) || any_covers(&self.include) && !any_covers(&self.exclude)
    }

    /// Where the source of a referenced project's output is, so that the project need not be built first.
    pub(crate) fn source_of(&self, db: &dyn Db, output: &Path) -> Option<PathBuf> {
        let projects =
            self.references.iter().filter_map(|path| file_at(db, path)).flat_map(|it| with_references(db, it));
        projects.filter_map(|&config| read_config(db, config).output.as_ref()).find_map(|(folder, sources)| {
            let name = normalize(output).strip_prefix(folder).ok()?.to_str()?.replace(".d.", ".");
            Some(sources.join(name))
        })
    }

    fn collect(&self, db: &dyn Db, path: &Path, kind: PathKind, pattern: &Path, found: &mut Vec<PathBuf>) {
        if self.exclude.iter().any(|excluded| covers(excluded, path)) {
            return;
        }
        if kind == PathKind::File {
            let is_typed = || ts_syntax::Dialect::from_file_name(&path.to_string_lossy()).types;
            let is_source = Language::of(path) == Some(Language::TypeScript) && (self.options.allow_js || is_typed());
            return found.extend((is_source && covers(pattern, path)).then(|| path.to_owned()));
        }
        for entry in list_directory(db, path) {
            let is_linked_folder = entry.kind == PathKind::Directory && entry.is_symlink;
            if !entry.name.starts_with('.') && entry.name != "node_modules" && !is_linked_folder {
                self.collect(db, &path.join(&entry.name), entry.kind, pattern, found);
            }
        }
    }
}

/// The files that `files`, `include` and `exclude` name in a `tsconfig.json`.
#[salsa::tracked(returns(deref))]
pub(crate) fn root_files(db: &dyn Db, config: SourceFile) -> Vec<SourceFile> {
    let config = read_config(db, config);
    let mut paths = config.files.clone();
    for pattern in &config.include {
        let fixed: PathBuf = pattern.iter().take_while(|name| !name.to_string_lossy().contains(['*', '?'])).collect();
        if let Some(kind) = path_kind(db, &fixed) {
            config.collect(db, &fixed, kind, pattern, &mut paths);
        }
    }
    paths.iter().filter_map(|path| file_at(db, path)).collect()
}

/// Whether `pattern` matches `path` or a folder above it.
fn covers(pattern: &Path, path: &Path) -> bool {
    let (mut patterns, mut names) = (pattern.iter(), path.iter());
    let Some(first) = patterns.next() else { return true };
    let rest = patterns.as_path();
    match names.next() {
        None => false,
        Some(_) if first == "**" => covers(rest, path) || covers(pattern, names.as_path()),
        Some(name) => {
            // `src/*` takes the files in `src`, and not those in its folders.
            let stops_here = first == "*" && rest.as_os_str().is_empty() && !names.as_path().as_os_str().is_empty();
            !stops_here
                && matches_name(first.as_encoded_bytes(), name.as_encoded_bytes())
                && covers(rest, names.as_path())
        }
    }
}

fn matches_name(pattern: &[u8], name: &[u8]) -> bool {
    match (pattern, name) {
        ([], _) => name.is_empty(),
        ([b'*', rest @ ..], _) => (0..=name.len()).any(|skipped| matches_name(rest, &name[skipped..])),
        ([wanted, rest @ ..], [first, name @ ..]) => (wanted == first || *wanted == b'?') && matches_name(rest, name),
        _ => false,
    }
}
