//! Tracked access to files. Each answer about a path is a salsa input, made when first asked for.
//!
//! Existence, listings and text are separate inputs, so typing in a file does not invalidate the
//! module resolution that found it. Only text has low durability.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use dashmap::DashMap;
use rustc_hash::FxBuildHasher;
use salsa::{Durability, Setter};

use crate::system::System;
use crate::{Db, DirectoryEntry, LIBRARY_ROOT, Language, PathKind, ReadError, SourceFile, Text, normalize};

#[salsa::input]
struct Presence {
    #[returns(copy)]
    kind: Option<PathKind>,
}

#[salsa::input]
struct Listing {
    #[returns(deref)]
    entries: Vec<DirectoryEntry>,
}

#[salsa::input]
struct BinaryFile {
    bytes: Result<Arc<Vec<u8>>, ReadError>,
}

/// Which of the known paths may have changed.
#[derive(Clone, Copy)]
pub(crate) enum Affected<'a> {
    /// A path and the folders above it.
    Above(&'a Path),
    Where(&'a dyn Fn(&Path) -> bool),
}

/// The inputs of one kind, by normal path. A `Path` would be hashed and compared a component at a time.
struct Table<T>(DashMap<OsString, T, FxBuildHasher>);

impl<T: Copy> Table<T> {
    fn new() -> Table<T> {
        Table(DashMap::default())
    }

    fn get(&self, path: &Path) -> Option<T> {
        self.0.get(path.as_os_str()).map(|input| *input)
    }

    fn get_or_create(&self, path: &Path, create: impl FnOnce() -> T) -> T {
        self.get(path).unwrap_or_else(|| *self.0.entry(path.into()).or_insert_with(create))
    }

    fn select(&self, affected: Affected<'_>) -> Vec<(PathBuf, T)> {
        match affected {
            Affected::Above(path) => path.ancestors().filter_map(|it| Some((it.into(), self.get(it)?))).collect(),
            Affected::Where(is_wanted) => {
                let wanted = self.0.iter().filter(|entry| is_wanted(entry.key().as_ref()));
                wanted.map(|entry| (entry.key().into(), *entry.value())).collect()
            }
        }
    }

    fn parents(&self) -> impl Iterator<Item = PathBuf> {
        self.0.iter().filter_map(|entry| Path::new(entry.key()).parent().map(Path::to_owned))
    }
}

/// Every path that a database has asked about. All of its snapshots share one.
pub struct Files {
    pub(crate) system: System,
    serves_editor: bool,
    presences: Table<Presence>,
    listings: Table<Listing>,
    sources: Table<SourceFile>,
    binaries: Table<BinaryFile>,
    library: Table<SourceFile>,
}

/// The text file at the absolute `path`, if there is one. A file that cannot be read has a `read_error`.
pub fn file_at(db: &dyn Db, path: &Path) -> Option<SourceFile> {
    let path = normalize(path);
    let files = db.files();
    (path_kind(db, &path)? == PathKind::File).then(|| {
        files.sources.get_or_create(&path, || {
            let (text, error) = split(files.system.text(&path));

            // After an edit, salsa confirms what depends only on durable files in one step. The price is that a file's
            // users are checked again when it first changes. That is worth it where one answer reads every file: in
            // a TypeScript program's list of globals, and in the editor's searches.
            let is_searched = files.serves_editor || Language::of(&path) != Some(Language::Java);
            let is_at_rest = is_searched && !files.system.buffers().contains_key(&*path);
            SourceFile::builder(path.to_path_buf(), text, error)
                .path_durability(Durability::HIGH)
                .stored_durability(if crate::is_dependency(&path) || is_at_rest {
                    Durability::MEDIUM
                } else {
                    Durability::LOW
                })
                .read_error_durability(Durability::MEDIUM)
                .new(db)
        })
    })
}

/// The embedded file `name`, such as `java/lang/String.java`. Only the first call for a name uses `text`.
pub fn library_file(db: &dyn Db, name: &str, text: impl Into<Text>) -> SourceFile {
    db.files().library.get_or_create(Path::new(name), || {
        SourceFile::builder(Path::new(LIBRARY_ROOT).join(name), text.into(), None).durability(Durability::HIGH).new(db)
    })
}

/// What is at the absolute `path`, following symbolic links.
pub fn path_kind(db: &dyn Db, path: &Path) -> Option<PathKind> {
    let (files, path) = (db.files(), normalize(path));
    let create = || Presence::builder(files.system.kind(&path)).durability(Durability::MEDIUM).new(db);
    files.presences.get_or_create(&path, create).kind(db)
}

/// The entries of the absolute `directory`, sorted by name; none if it is not a directory.
pub fn list_directory<'db>(db: &'db dyn Db, directory: &Path) -> &'db [DirectoryEntry] {
    let (files, directory) = (db.files(), normalize(directory));
    let create = || Listing::builder(files.system.list(&directory)).durability(Durability::MEDIUM).new(db);
    files.listings.get_or_create(&directory, create).entries(db)
}

/// The contents of a binary file, such as a jar.
pub fn read_bytes(db: &dyn Db, path: &Path) -> Result<Arc<Vec<u8>>, ReadError> {
    let (files, path) = (db.files(), normalize(path));
    let create = || BinaryFile::builder(files.system.bytes(&path)).durability(Durability::MEDIUM).new(db);
    files.binaries.get_or_create(&path, create).bytes(db).clone()
}

impl Files {
    pub(crate) fn new(system: System, serves_editor: bool) -> Files {
        Files {
            system,
            serves_editor,
            presences: Table::new(),
            listings: Table::new(),
            sources: Table::new(),
            binaries: Table::new(),
            library: Table::new(),
        }
    }

    /// The embedded file `name`, if some query has loaded it.
    pub fn loaded_library_file(&self, name: &Path) -> Option<SourceFile> {
        self.library.get(name)
    }

    /// How many paths analysis has asked about. It only grows.
    pub fn consulted_count(&self) -> usize {
        self.presences.0.len() + self.listings.0.len() + self.binaries.0.len()
    }

    /// Whether analysis has asked about `path`, or has listed the folder that it is in.
    pub fn has_consulted(&self, path: &Path) -> bool {
        self.presences.get(path).is_some()
            || self.binaries.get(path).is_some()
            || path.ancestors().take(2).any(|folder| self.listings.get(folder).is_some())
    }

    /// The folders whose contents analysis has looked at, which are those worth watching.
    pub fn consulted_directories(&self) -> Vec<PathBuf> {
        let listed = self.listings.0.iter().map(|entry| entry.key().into());
        let mut directories: Vec<PathBuf> =
            listed.chain(self.presences.parents()).chain(self.binaries.parents()).collect();
        directories.sort_unstable_by(|left, right| left.as_os_str().cmp(right.as_os_str()));
        directories.dedup();
        directories
    }

    /// Reads again whatever is known about the paths that `affected` picks, and tells whether any of it differed.
    pub(crate) fn refresh(&self, db: &mut dyn Db, affected: Affected<'_>) -> bool {
        let mut changed = false;
        for (path, presence) in self.presences.select(affected) {
            let kind = self.system.kind(&path);
            if presence.kind(db) != kind {
                presence.set_kind(db).to(kind);
                changed = true;
            }
        }
        for (path, listing) in self.listings.select(affected) {
            let entries = self.system.list(&path);
            if listing.entries(db) != entries {
                listing.set_entries(db).to(entries);
                changed = true;
            }
        }
        for (path, binary) in self.binaries.select(affected) {
            let bytes = self.system.bytes(&path);
            if *binary.bytes(db) != bytes {
                _ = binary.set_bytes(db).to(bytes);
                changed = true;
            }
        }
        for (path, _) in self.sources.select(affected) {
            changed |= self.refresh_text(db, &path);
        }
        changed
    }

    pub(crate) fn refresh_text(&self, db: &mut dyn Db, path: &Path) -> bool {
        let Some(file) = self.sources.get(path) else { return false };
        let (text, error) = split(self.system.text(path));
        let (text_changed, error_changed) = (file.text(db) != &*text, file.read_error(db) != error.as_ref());
        if text_changed {
            file.set_stored(db).with_durability(Durability::LOW).to(text);
        }
        if error_changed {
            file.set_read_error(db).to(error);
        }
        text_changed || error_changed
    }
}

fn split(contents: Result<Text, ReadError>) -> (Text, Option<ReadError>) {
    match contents {
        Ok(text) => (text, None),
        Err(error) => (Text::Embedded(""), Some(error)),
    }
}
