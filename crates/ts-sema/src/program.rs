//! A program: the files that are checked together, and an index of their globals.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread::{Scope, ScopedJoinHandle};

use base_db::{ANALYSIS_STACK_BYTES, Db, SourceFile, file_at, list_directory};
use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use smol_str::SmolStr;

use crate::config::{Config, config_file_of, config_of, is_config, read_config, root_files};
use crate::header::{Header, file_header};

use crate::resolve::{Resolved, resolve_types};
use crate::{library, loose};

const FILES_PER_THREAD: usize = 8;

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
    let mut loader =
        Loader { db, config, files: IndexSet::default(), headers: Vec::new(), libs: Vec::new(), wants_node: false };
    for name in &config.types {
        loader.add_types(folder, name);
    }
    let config_file = if is_config { Some(root) } else { config_file_of(db, root) };
    loader.files.extend(config_file.into_iter().flat_map(|config| root_files(db, config)));
    loader.files.extend((!is_config).then_some(root));
    loader.follow_references();
    let libs = config.lib.iter().map(String::as_str).chain(loader.libs.iter().copied());
    let has_unknown_host =
        config.lib.iter().any(|name| matches!(name.as_str(), "dom" | "webworker" | "host")) && config.folder.is_some();
    let mut files: IndexSet<_, _> = library::language_files(db, libs).collect();
    let has_web = loader.has_file("@types/web/index.d.ts");
    files.extend(library::host_files(
        db,
        loader.wants_node || has_unknown_host && !has_web && !loader.has_file("@types/node/index.d.ts"),
        has_web,
    ));
    let library = files.iter().map(|&file| (file, &**file_header(db, file)));
    let headers = library.chain(loader.files.iter().copied().zip(loader.headers)).collect();
    files.extend(loader.files);
    let (globals, augmentations) = Default::default();
    let mut program = Program { config: config.clone(), files, globals, augmentations, has_unknown_host };
    program.index(headers);
    program
}

/// The root of the program that `file` is in.
pub(crate) fn own_root_of(db: &dyn Db, file: SourceFile) -> SourceFile {
    config_file_of(db, file)
        .filter(|&config| config == file || program_from(db, config).files.contains(&file))
        .unwrap_or(file)
}

/// The root of a program that has the globals which `file` sees, and that many files may share.
#[salsa::tracked(returns(copy))]
pub(crate) fn program_root_of(db: &dyn Db, file: SourceFile) -> SourceFile {
    loose::stand_in(db, file).unwrap_or_else(|| own_root_of(db, file))
}

impl Program {
    fn index(&mut self, headers: Vec<(SourceFile, &Header)>) {
        // What modules add with `declare global` comes last, and so has its overloads tried first.
        let declaring = headers.into_iter().filter(|(_, header)| !header.globals.is_empty());
        for (file, header) in declaring.sorted_by_key(|(_, header)| header.is_module) {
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

#[salsa::interned]
struct Group<'db> {
    #[returns(deref)]
    files: Vec<SourceFile>,
}

/// After every edit, salsa confirms each query that the program has read. With the headers in groups, it skips the
/// groups with no edited file in one step each.
#[salsa::tracked(returns(deref))]
fn group_headers<'db>(db: &'db dyn Db, group: Group<'db>) -> Vec<Arc<Header>> {
    group.files(db).iter().map(|&file| Arc::clone(file_header(db, file))).collect()
}

pub(crate) fn headers_of<'db>(db: &'db dyn Db, files: &[SourceFile]) -> impl Iterator<Item = &'db Arc<Header>> {
    const GROUP_SIZE: usize = 64;
    read_headers_ahead(db, files);
    files.chunks(GROUP_SIZE).flat_map(move |group| group_headers(db, Group::new(db, group.to_vec())))
}

struct Loader<'db> {
    db: &'db dyn Db,
    config: &'db Config,
    files: IndexSet<SourceFile, FxBuildHasher>,
    /// Those of the files that have been followed.
    headers: Vec<&'db Header>,
    libs: Vec<&'db str>,
    /// Node's declarations were asked for, and the project has none of its own.
    wants_node: bool,
}

impl Loader<'_> {
    /// Asks only for the paths of files that may add globals, since each path that is read is one more to confirm.
    fn has_file(&self, ending: &str) -> bool {
        let mut declaring = self.files.iter().zip(&self.headers).filter(|(_, header)| header.may_add_globals());
        declaring.any(|(file, _)| file.path(self.db).ends_with(ending))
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
        let db = self.db;
        while self.headers.len() < self.files.len() {
            let wave: Vec<SourceFile> = self.files[self.headers.len()..].iter().copied().collect();
            for (file, header) in wave.iter().zip(headers_of(db, &wave)) {
                let folder = || file.path(db).parent().unwrap_or(Path::new("/"));
                self.headers.push(header);
                self.files.extend(&header.imported_files);
                for (kind, name) in &header.references {
                    match kind.as_str() {
                        "path" => self.files.extend(file_at(db, &folder().join(name.as_str()))),
                        "types" => self.add_types(folder(), name),
                        "lib" => self.libs.push(name),
                        _ => {}
                    }
                }
            }
        }
    }
}

/// Computes headers on all cores. They are read through snapshots, so the calling query does not depend on each.
fn read_headers_ahead(db: &dyn Db, files: &[SourceFile]) {
    if files.len() >= 2 * FILES_PER_THREAD {
        let snapshot = db.snapshot();
        let read = move || in_parallel(&snapshot, files, |db, files| files.for_each(|file| _ = file_header(db, file)));
        std::thread::scope(|scope| spawn(scope, read).map(join));
    }
}

fn spawn<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> Option<ScopedJoinHandle<'scope, T>> {
    std::thread::Builder::new().stack_size(ANALYSIS_STACK_BYTES).spawn_scoped(scope, work).ok()
}

fn join<T>(thread: ScopedJoinHandle<'_, T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

/// Runs `work` on every core, each taking from `files` until none is left. A few files stay on this thread.
pub(crate) fn in_parallel<File: Copy + Sync, T: Send>(
    db: &dyn Db,
    files: &[File],
    work: impl Fn(&dyn Db, &mut dyn Iterator<Item = File>) -> T + Sync,
) -> Vec<T> {
    let next = AtomicUsize::new(0);
    let run =
        |db: &dyn Db| work(db, &mut std::iter::from_fn(|| files.get(next.fetch_add(1, Ordering::Relaxed)).copied()));
    let threads = match files.len() / FILES_PER_THREAD {
        0 | 1 => 1,
        wanted => std::thread::available_parallelism().map_or(1, usize::from).min(wanted),
    };
    std::thread::scope(|scope| {
        let help = |_| {
            let (snapshot, run) = (db.snapshot(), &run);
            spawn(scope, move || run(&snapshot))
        };
        let helpers: Vec<_> = (1..threads).filter_map(help).collect();
        std::iter::once(run(db)).chain(helpers.into_iter().map(join)).collect()
    })
}
