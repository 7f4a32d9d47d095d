//! Machine code by the hash of the `lir` that it came from, in memory and on disk.
//!
//! On disk each program has one pack, which holds the code of its last build, so a build reads one
//! file and not thousands. A pack is replaced atomically and carries a checksum; one that is damaged,
//! missing or unwritable only costs time. The least recently used packs go once the folder is full.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicUsize};
use std::sync::{Arc, LazyLock};

use anyhow::Result;
use codegen::MachineCode;
use dashmap::DashMap;
use opt::Program;
use xxhash_rust::xxh3::xxh3_128;

use crate::Options;

const MOST_BYTES_IN_MEMORY: usize = 64 << 20;
const MOST_BYTES_ON_DISK: u64 = 512 << 20;
const PACK_EXTENSION: &str = "pack";

type Pack = Vec<(u128, Arc<MachineCode>)>;

static MEMORY: LazyLock<DashMap<u128, Arc<MachineCode>>> = LazyLock::new(DashMap::new);
static BYTES_IN_MEMORY: AtomicUsize = AtomicUsize::new(0);

/// One build's view of the cache.
#[derive(Default)]
pub(crate) struct CodeCache {
    path: Option<PathBuf>,
    stored: DashMap<u128, Arc<MachineCode>>,
    used: DashMap<u128, Arc<MachineCode>>,
    pack_is_stale: AtomicBool,
}

impl CodeCache {
    /// Leaves the disk alone, for a build that compiles too little to pay for reading and writing a pack.
    pub fn in_memory() -> CodeCache {
        CodeCache::default()
    }

    pub fn open(options: &Options, program: &Program) -> CodeCache {
        // The pack's name is only a guess at which code is worth loading. It has no folder in it, so that
        // a restored cache still serves a checkout in another place.
        let own_files = program
            .functions
            .values()
            .filter(|function| !function.hints.library)
            .flat_map(|function| function.positions.values());
        let first = own_files.map(|position| position.file.as_str()).find(|file| !file.is_empty()).unwrap_or_default();
        let ending: Vec<_> = Path::new(first).iter().rev().take(2).collect();
        let name = xxh3_128(format!("{ending:?} {} {:?}", options.target, options.profile).as_bytes());
        let path = options.cache_folder.as_ref().map(|folder| folder.join(format!("{name:032x}.{PACK_EXTENSION}")));
        let stored = path.as_deref().and_then(read_pack).unwrap_or_default().into_iter().collect();
        CodeCache { path, stored, ..CodeCache::default() }
    }

    pub fn get_or_compile(&self, key: u128, compile: impl FnOnce() -> Result<MachineCode>) -> Result<Arc<MachineCode>> {
        let stored = self.stored.get(&key).map(|code| Arc::clone(&code));
        self.pack_is_stale.fetch_or(stored.is_none(), Relaxed);
        let code = match stored.or_else(|| MEMORY.get(&key).map(|code| Arc::clone(&code))) {
            Some(code) => code,
            None => remember(key, compile()?),
        };
        self.used.insert(key, Arc::clone(&code));
        Ok(code)
    }

    pub fn save(self) {
        let Some(path) = &self.path else { return };
        // The build has succeeded whether or not its code can be kept.
        let _ = if self.pack_is_stale.into_inner() {
            write_pack(path, &self.used.into_iter().collect())
        } else {
            fs::File::open(path).and_then(|file| file.set_modified(std::time::SystemTime::now())).map_err(Into::into)
        };
    }
}

fn remember(key: u128, code: MachineCode) -> Arc<MachineCode> {
    if BYTES_IN_MEMORY.fetch_add(code.size(), Relaxed) > MOST_BYTES_IN_MEMORY {
        BYTES_IN_MEMORY.store(0, Relaxed);
        MEMORY.clear();
    }
    Arc::clone(&MEMORY.entry(key).or_insert(Arc::new(code)))
}

fn read_pack(path: &Path) -> Option<Pack> {
    let bytes = fs::read(path).ok()?;
    let (checksum, contents) = bytes.split_first_chunk()?;
    (u128::from_le_bytes(*checksum) == xxh3_128(contents)).then(|| postcard::from_bytes(contents).ok())?
}

fn write_pack(path: &Path, pack: &Pack) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder)?;
    let contents = postcard::to_stdvec(pack)?;
    let mut file = tempfile::NamedTempFile::new_in(folder)?;
    file.write_all(&xxh3_128(&contents).to_le_bytes())?;
    file.write_all(&contents)?;
    file.persist(path)?;
    evict(folder)
}

fn evict(folder: &Path) -> Result<()> {
    let paths = fs::read_dir(folder)?.filter_map(|entry| Some(entry.ok()?.path()));
    let packs = paths.filter(|path| path.extension().is_some_and(|extension| extension == PACK_EXTENSION));
    let mut packs: Vec<_> = packs
        .filter_map(|path| fs::metadata(&path).ok().map(|about| (about.modified().ok(), about.len(), path)))
        .collect();
    packs.sort();
    let mut total = 0;
    for (_, size, path) in packs.into_iter().rev() {
        total += size;
        if total > MOST_BYTES_ON_DISK {
            fs::remove_file(path)?;
        }
    }
    Ok(())
}
