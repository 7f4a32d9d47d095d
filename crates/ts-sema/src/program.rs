//! A program: the files that are checked together, and an index of their globals.

use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering};

use base_db::{ANALYSIS_STACK_BYTES, Db, SourceFile, file_at, list_directory};
use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::config::{Config, config_file_of, config_of, is_config, read_config};
use crate::library;
use crate::outline::file_header;
use crate::resolve::{Resolved, resolve_types};

#[derive(Debug, PartialEq)]
pub(crate) struct Program {
    pub(crate) config: Config,
    pub(crate) files: IndexSet<SourceFile, FxBuildHasher>,
    /// The files that declare each global name.
    pub(crate) globals: FxHashMap<SmolStr, SmallVec<[SourceFile; 2]>>,
    /// For a module, each `declare module` that adds to it: its file, and its name in quotes.
    pub(crate) augmentations: FxHashMap<SourceFile, Vec<(SourceFile, SmolStr)>>,
    /// Whether the program is written for a host whose globals we have no declarations of, such as a browser.
    pub(crate) has_unknown_host: bool,
}

/// The program of a `tsconfig.json`, or of an entry file and all that its configuration includes.
///
/// It reads only headers, so it runs again only when an import or a global is added or removed.
#[salsa::tracked]
pub(crate) fn program_from(db: &dyn Db, root: SourceFile) -> Program {
    let is_config = is_config(root.path(db));
    let config = if is_config { read_config(db, root) } else { config_of(db, root) };
    let folder = config.folder.as_deref().or(root.path(db).parent()).unwrap_or(Path::new("/"));
    let mut loader = Loader { db, config, files: IndexSet::default(), libs: Vec::new(), wants_node: false };
    for name in &config.types {
        loader.add_types(folder, name);
    }
    loader.files.extend(config.root_files(db).into_iter().chain((!is_config).then_some(root)));
    loader.follow_references();
    let libs = config.lib.iter().map(String::as_str).chain(loader.libs.iter().copied());
    let has_unknown_host =
        config.lib.iter().any(|name| matches!(name.as_str(), "dom" | "webworker" | "host")) && config.folder.is_some();
    let mut files: IndexSet<_, _> = library::language_files(db, libs).collect();
    let has_web = loader.files.iter().any(|file| file.path(db).ends_with("@types/web/index.d.ts"));
    files.extend(library::host_files(
        db,
        loader.wants_node || has_unknown_host && !has_web && !loader.has_node(),
        has_web,
    ));
    files.extend(loader.files);
    let (globals, augmentations) = Default::default();
    let mut program = Program { config: config.clone(), files, globals, augmentations, has_unknown_host };
    program.index(db);
    program
}

/// The program in which the editor shows `file`.
#[salsa::tracked(returns(copy))]
pub(crate) fn program_root_of(db: &dyn Db, file: SourceFile) -> SourceFile {
    config_file_of(db, file)
        .filter(|&config| config == file || program_from(db, config).files.contains(&file))
        .unwrap_or(file)
}

impl Program {
    fn index(&mut self, db: &dyn Db) {
        // What modules add with `declare global` comes last, and so has its overloads tried first.
        for file in self.files.iter().copied().sorted_by_key(|&file| file_header(db, file).is_module) {
            let header = file_header(db, file);
            for name in &header.globals {
                let specifier = name.strip_prefix('"').and_then(|name| name.strip_suffix('"'));
                match specifier.and_then(|specifier| header.imports.get(specifier)) {
                    Some(Resolved::File(target)) if !self.globals.contains_key(name) => {
                        self.augmentations.entry(*target).or_default().push((file, name.clone()));
                    }
                    _ => self.globals.entry(name.clone()).or_default().push(file),
                }
            }
        }
    }
}

struct Loader<'db> {
    db: &'db dyn Db,
    config: &'db Config,
    files: IndexSet<SourceFile, FxBuildHasher>,
    libs: Vec<&'db str>,
    /// Node's declarations were asked for, and the project has none of its own.
    wants_node: bool,
}

impl Loader<'_> {
    fn has_node(&self) -> bool {
        self.files.iter().any(|file| file.path(self.db).ends_with("@types/node/index.d.ts"))
    }

    fn add_types(&mut self, folder: &Path, name: &str) {
        if name == "*" {
            let stores = folder.ancestors().map(|folder| list_directory(self.db, &folder.join("node_modules/@types")));
            return stores.flatten().collect::<Vec<_>>().iter().for_each(|entry| self.add_types(folder, &entry.name));
        }
        let found = resolve_types(self.db, folder, name, &self.config.type_roots);
        self.wants_node |= found.is_none() && name == "node";
        self.files.extend(found);
    }

    fn follow_references(&mut self) {
        let (db, mut next) = (self.db, 0);
        while next < self.files.len() {
            let wave: Vec<SourceFile> = self.files[next..].iter().copied().collect();
            next = self.files.len();
            in_parallel(db, &wave, |db, files| files.for_each(|file| _ = file_header(db, file)));
            for file in wave {
                let (header, folder) = (file_header(db, file), file.path(db).parent().unwrap_or(Path::new("/")));
                self.files.extend(&header.imported_files);
                for (kind, name) in &header.references {
                    match kind.as_str() {
                        "path" => self.files.extend(file_at(db, &folder.join(name.as_str()))),
                        "types" => self.add_types(folder, name),
                        "lib" => self.libs.push(name),
                        _ => {}
                    }
                }
            }
        }
    }
}

/// Runs `work` on every core, each taking from `files` until none is left. A few files stay on this thread.
pub(crate) fn in_parallel<T: Send>(
    db: &dyn Db,
    files: &[SourceFile],
    work: impl Fn(&dyn Db, &mut dyn Iterator<Item = SourceFile>) -> T + Sync,
) -> Vec<T> {
    const FILES_PER_THREAD: usize = 8;
    let next = AtomicUsize::new(0);
    let run =
        |db: &dyn Db| work(db, &mut std::iter::from_fn(|| files.get(next.fetch_add(1, Ordering::Relaxed)).copied()));
    let threads = match files.len() / FILES_PER_THREAD {
        0 | 1 => 1,
        wanted => std::thread::available_parallelism().map_or(1, usize::from).min(wanted),
    };
    std::thread::scope(|scope| {
        let spawn = |_| {
            let (snapshot, run) = (db.snapshot(), &run);
            std::thread::Builder::new()
                .stack_size(ANALYSIS_STACK_BYTES)
                .spawn_scoped(scope, move || run(&snapshot))
                .ok()
        };
        let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
        let mut results = vec![run(db)];
        results
            .extend(helpers.into_iter().map(|it| it.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))));
        results
    })
}
