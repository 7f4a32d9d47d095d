//! Finds the file that a module specifier names, as Node does for code and as tsc does for types.
//!
//! It looks only through the database, so new files and unsaved buffers count. Relative specifiers are
//! resolved as a bundler would: the extension may be left out, or be that of the compiled file.

use std::cmp::Ordering;
use std::path::{Path, PathBuf};

use base_db::{Db, PathKind, SourceFile, file_at, list_directory, path_kind};

use crate::config::{CONFIG_NAME, Config, config_of};
use crate::json::{Json, read_json};

/// What the module is wanted for, which picks the extensions and the `exports` conditions.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Purpose {
    Types,
    Import,
    Require,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Resolved {
    /// Source, declarations or JSON.
    File(SourceFile),
    /// One of Node's modules, named without `node:`.
    Builtin(String),
}

const NODE_MODULES: &str = "assert assert/strict async_hooks buffer child_process cluster console constants crypto \
    dgram diagnostics_channel dns dns/promises domain events fs fs/promises http http2 https inspector module net os \
    path path/posix path/win32 perf_hooks process punycode querystring readline readline/promises repl stream \
    stream/consumers stream/promises stream/web string_decoder timers timers/promises tls tty url util util/types v8 \
    vm wasi worker_threads zlib";

/// The name without `node:`, if `specifier` is one of Node's modules.
pub(crate) fn builtin_name(specifier: &str) -> Option<&str> {
    let is_bare = || !specifier.starts_with('.') && NODE_MODULES.split(' ').any(|name| name == specifier);
    specifier.strip_prefix("node:").or_else(|| is_bare().then_some(specifier))
}

/// Whether `specifier` names something written in Java or C.
pub fn is_foreign(specifier: &str) -> bool {
    specifier.starts_with("java:") || specifier.starts_with("c:")
}

pub fn resolve_module(db: &dyn Db, from: SourceFile, specifier: &str, purpose: Purpose) -> Option<Resolved> {
    if let Some(name) = builtin_name(specifier) {
        return Some(Resolved::Builtin(name.to_owned()));
    }
    if is_foreign(specifier) {
        return base_db::border()?.module(db, from, specifier).map(Resolved::File);
    }
    let config = config_of(db, from);
    let is_required =
        || has_extension(from.path(db), "cts") || config.resolves_as_node && is_commonjs(db, from) != Some(false);
    let requires = purpose == Purpose::Require || purpose == Purpose::Types && is_required();
    let resolver = Resolver { db, config: Some(config), types: purpose == Purpose::Types, requires };
    resolver.resolve(from.path(db).parent()?, specifier).map(Resolved::File)
}

/// The declarations that `types` in a `tsconfig.json`, or a `/// <reference types>`, names.
pub(crate) fn resolve_types(db: &dyn Db, folder: &Path, name: &str, roots: &[PathBuf]) -> Option<SourceFile> {
    let resolver = Resolver { db, config: None, types: true, requires: false };
    let in_roots = roots.iter().find_map(|root| resolver.file_or_folder(&root.join(name)));
    in_roots.or_else(|| resolver.resolve(folder, name))
}

/// The file that `extends` names.
pub(crate) fn resolve_config(db: &dyn Db, folder: &Path, name: &str) -> Option<SourceFile> {
    let resolver = Resolver { db, config: None, types: false, requires: true };
    let names = [name.to_owned(), format!("{name}/{CONFIG_NAME}")];
    names.iter().filter_map(|name| resolver.resolve(folder, name)).find(|file| has_extension(file.path(db), "json"))
}

/// Whether Node takes the file for CommonJS, by its extension or its package's `type`. `None` if neither says.
pub fn is_commonjs(db: &dyn Db, file: SourceFile) -> Option<bool> {
    match file.path(db).extension()?.to_str()? {
        "cjs" | "cts" => Some(true),
        "mjs" | "mts" => Some(false),
        _ => Some(enclosing_package(db, file.path(db).parent()?)?.1.get("type")?.as_str()? == "commonjs"),
    }
}

/// Whether a range such as `>=4.2 <6 || *` holds the version of TypeScript that we follow.
fn admits_our_version(range: &str) -> bool {
    const VERSION: [u32; 3] = [7, 0, 0];
    let holds = |comparison: &str| {
        let (operator, bound) =
            comparison.split_at(comparison.find(|c: char| c.is_ascii_digit()).unwrap_or(comparison.len()));
        let bound: Vec<u32> = bound.split('.').map_while(|part| part.parse().ok()).take(VERSION.len()).collect();
        match VERSION[..bound.len()].cmp(&bound) {
            Ordering::Less => operator.starts_with('<'),
            Ordering::Equal => !matches!(operator, "<" | ">"),
            Ordering::Greater => operator.starts_with('>'),
        }
    };
    let range = range.replace("= ", "=").replace("> ", ">").replace("< ", "<");
    range.split("||").any(|choice| choice.split_whitespace().all(holds))
}

fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension().is_some_and(|found| found == extension)
}

fn manifest<'db>(db: &'db dyn Db, folder: &Path) -> Option<&'db Json> {
    read_json(db, file_at(db, &folder.join("package.json"))?).as_ref().ok()
}

fn enclosing_package<'db, 'p>(db: &'db dyn Db, folder: &'p Path) -> Option<(&'p Path, &'db Json)> {
    folder.ancestors().find_map(|folder| Some((folder, manifest(db, folder)?)))
}

/// The entry whose key fits `name` best, and the text that its `*` stands for.
pub(crate) fn best_match<'k, 'n, T>(
    entries: impl Iterator<Item = (&'k str, T)>,
    name: &'n str,
) -> Option<(T, &'n str)> {
    let fits = entries.filter_map(|(key, value)| match key.split_once('*') {
        Some((prefix, suffix)) => {
            Some(((prefix.len(), key.len()), value, name.strip_prefix(prefix)?.strip_suffix(suffix)?))
        }
        None => (key == name).then_some(((usize::MAX, 0), value, "")),
    });
    fits.max_by_key(|fit| fit.0).map(|(_, value, star)| (value, star))
}

struct Resolver<'db> {
    db: &'db dyn Db,
    config: Option<&'db Config>,
    types: bool,
    requires: bool,
}

impl Resolver<'_> {
    fn resolve(&self, folder: &Path, specifier: &str) -> Option<SourceFile> {
        if matches!(specifier, "." | "..") || ["./", "../", "/"].iter().any(|start| specifier.starts_with(start)) {
            let path = folder.join(specifier);
            let names_folder = specifier.ends_with(['/', '.']);
            return if names_folder { self.folder(&path) } else { self.file_or_folder(&path) };
        }
        self.mapped(specifier)
            .or_else(|| self.in_own_package(folder, specifier))
            .or_else(|| self.package(folder, specifier))
    }

    /// Through `paths`.
    fn mapped(&self, specifier: &str) -> Option<SourceFile> {
        let (targets, star) = best_match(self.config?.paths.iter().map(|(key, value)| (&**key, value)), specifier)?;
        targets.iter().find_map(|target| self.file_or_folder(target.to_string_lossy().replace('*', star).as_ref()))
    }

    /// Through the enclosing package's `imports`, or its own name.
    fn in_own_package(&self, folder: &Path, specifier: &str) -> Option<SourceFile> {
        let (root, manifest) = enclosing_package(self.db, folder)?;
        if specifier.starts_with('#') {
            let (target, star) = best_match(manifest.get("imports")?.fields(), specifier)?;
            return self.target(root, target, star);
        }
        let subpath = specifier.strip_prefix(manifest.get("name")?.as_str()?)?;
        self.exported(root, manifest.get("exports")?, subpath)
    }

    fn package(&self, folder: &Path, specifier: &str) -> Option<SourceFile> {
        let slashes = usize::from(specifier.starts_with('@'));
        let end = specifier.match_indices('/').nth(slashes).map_or(specifier.len(), |(at, _)| at);
        let (name, subpath) = specifier.split_at(end);
        let declared = self.types.then(|| format!("@types/{}", name.trim_start_matches('@').replace('/', "__")));
        let stores = folder.ancestors().map(|folder| folder.join("node_modules"));
        stores.filter(|store| path_kind(self.db, store) == Some(PathKind::Directory)).find_map(|store| {
            let mut names = [Some(name), declared.as_deref()].into_iter().flatten();
            names.find_map(|name| self.in_package(&self.real_folder(store.join(name)), subpath))
        })
    }

    /// Follows a link into a store, since that is where the package's own dependencies are.
    fn real_folder(&self, path: PathBuf) -> PathBuf {
        let siblings = path.parent().map_or(&[][..], |parent| list_directory(self.db, parent));
        let is_link = siblings.iter().any(|entry| entry.is_symlink && path.ends_with(&entry.name));
        if is_link { path.canonicalize().unwrap_or(path) } else { path }
    }

    fn in_package(&self, root: &Path, subpath: &str) -> Option<SourceFile> {
        match manifest(self.db, root).and_then(|manifest| manifest.get("exports")) {
            Some(exports) if *exports != Json::Null => self.exported(root, exports, subpath),
            _ if subpath.is_empty() => self.folder(root).or_else(|| self.file(root)),
            _ => self.versioned(root, &subpath[1..]).or_else(|| self.file_or_folder(&root.join(&subpath[1..]))),
        }
    }

    /// Through a package's `typesVersions`.
    fn versioned(&self, root: &Path, subpath: &str) -> Option<SourceFile> {
        let versions = manifest(self.db, root).filter(|_| self.types)?.get("typesVersions")?;
        let (_, paths) = versions.fields().find(|(range, _)| admits_our_version(range))?;
        let (targets, star) = best_match(paths.fields(), subpath.trim_start_matches("./"))?;
        let mut targets = targets.strings().map(|target| root.join(target.replace('*', star)));
        targets.find_map(|target| self.file(&target).or_else(|| self.file(&target.join("index"))))
    }

    fn exported(&self, root: &Path, exports: &Json, subpath: &str) -> Option<SourceFile> {
        if !exports.fields().any(|(key, _)| key.starts_with('.')) {
            return subpath.is_empty().then(|| self.target(root, exports, ""))?;
        }
        let subpath = format!(".{subpath}");
        let (target, star) = best_match(exports.fields(), &subpath)?;
        self.target(root, target, star)
    }

    fn target(&self, root: &Path, target: &Json, star: &str) -> Option<SourceFile> {
        match target {
            Json::String(path) if path.starts_with("./") => self.file(&root.join(path.replace('*', star))),
            Json::String(package) => self.package(root, &package.replace('*', star)),
            Json::Array(targets) => targets.iter().find_map(|target| self.target(root, target, star)),
            _ => target.fields().filter(|(key, _)| self.holds(key)).find_map(|(_, it)| self.target(root, it, star)),
        }
    }

    fn holds(&self, condition: &str) -> bool {
        match condition {
            "default" | "node" => true,
            "types" => self.types,
            "module-sync" => !self.types,
            "import" => !self.requires,
            "require" => self.requires,
            _ if condition.starts_with("types@") => self.types && admits_our_version(&condition["types@".len()..]),
            _ => self.config.is_some_and(|config| config.conditions.iter().any(|custom| custom == condition)),
        }
    }

    fn file_or_folder(&self, path: &Path) -> Option<SourceFile> {
        self.file(path).or_else(|| self.folder(path))
    }

    fn folder(&self, path: &Path) -> Option<SourceFile> {
        let fields: &[&str] = if self.types { &["types", "typings", "main"] } else { &["main"] };
        let manifest = manifest(self.db, path);
        let mains = fields.iter().filter_map(|field| manifest?.get(field)?.as_str());
        let versioned = self.versioned(path, mains.clone().next().unwrap_or("index"));
        let index = |folder: &Path| self.file(&folder.join("index"));
        let main = || mains.map(|main| path.join(main)).find_map(|main| self.file(&main).or_else(|| index(&main)));
        versioned.or_else(main).or_else(|| index(path))
    }

    fn file(&self, path: &Path) -> Option<SourceFile> {
        let source = self.config.and_then(|config| config.source_of(self.db, path));
        source.and_then(|source| self.file_as_named(&source)).or_else(|| self.file_as_named(path))
    }

    fn file_as_named(&self, path: &Path) -> Option<SourceFile> {
        let text = path.to_str()?;
        let with = |stem: &str, endings: &[&str]| {
            let wanted = endings.iter().filter(|ending| self.types || !ending.starts_with(".d."));
            wanted.into_iter().find_map(|ending| file_at(self.db, format!("{stem}{ending}").as_ref()))
        };
        let (stem, extension) = text.rsplit_once('.').unwrap_or((text, ""));
        let sources: &[&str] = match extension {
            "js" | "jsx" | "ts" | "tsx" => &[".ts", ".tsx", ".d.ts"],
            "mjs" | "mts" => &[".mts", ".d.mts"],
            "cjs" | "cts" => &[".cts", ".d.cts"],
            _ => &[],
        };
        let as_written = !self.types || matches!(extension, "ts" | "tsx" | "mts" | "cts" | "json");
        let added: &[&str] =
            if self.types { &[".ts", ".tsx", ".d.ts"] } else { &[".js", ".ts", ".tsx", ".jsx", ".json", ".node"] };
        let exact = as_written.then(|| file_at(self.db, path)).flatten();
        exact.or_else(|| with(stem, sources)).or_else(|| with(text, added))
    }
}
