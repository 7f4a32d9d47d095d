//! The database that all front ends share.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use salsa::{Database as _, Durability, Setter};

use crate::files::Affected;
use crate::system::System;
use crate::{Files, Workspace, normalize};

/// The stack that a thread needs to analyse code nested up to the parsers' limits.
pub const ANALYSIS_STACK_BYTES: usize = 256 << 20;

/// What queries take. The front ends need no trait of their own.
#[salsa::db]
pub trait Db: salsa::Database {
    fn files(&self) -> &Files;

    /// Another handle on the same revision, to run queries on another thread.
    fn snapshot(&self) -> Database;
}

/// A clone is a snapshot. Every change cancels the other snapshots and waits until they are dropped.
#[salsa::db]
#[derive(Clone)]
pub struct Database {
    storage: salsa::Storage<Self>,
    files: Arc<Files>,
}

#[salsa::db]
impl salsa::Database for Database {}

#[salsa::db]
impl Db for Database {
    fn files(&self) -> &Files {
        &self.files
    }

    fn snapshot(&self) -> Database {
        self.clone()
    }
}

impl Database {
    /// A database that reads the disk wherever no buffer is open.
    pub fn on_disk() -> Database {
        Database::new(salsa::Storage::default(), Files::new(System::new(true), false))
    }

    /// The same, tuned for searching the whole project between edits and not for building it.
    pub fn for_editor() -> Database {
        Database::new(salsa::Storage::default(), Files::new(System::new(true), true))
    }

    /// A database whose only files are its buffers.
    pub fn in_memory() -> Database {
        Database::new(salsa::Storage::default(), Files::new(System::new(false), false))
    }

    pub(crate) fn new(storage: salsa::Storage<Database>, files: Files) -> Database {
        let db = Database { storage, files: Arc::new(files) };
        _ = Workspace::builder(Vec::new(), None).durability(Durability::MEDIUM).new(&db);
        db
    }

    /// The record of consulted paths. Unlike a snapshot, holding it does not keep changes waiting.
    pub fn shared_files(&self) -> Arc<Files> {
        Arc::clone(&self.files)
    }

    pub fn set_roots(&mut self, roots: Vec<PathBuf>) {
        Workspace::get(self).set_roots(self).to(roots);
    }

    /// Replaces the class path of every project.
    pub fn set_class_path(&mut self, class_path: Vec<PathBuf>) {
        Workspace::get(self).set_class_path_override(self).to(Some(class_path));
    }

    /// Makes `text` the contents of the absolute `path`, whatever the disk holds.
    pub fn set_buffer(&mut self, path: &Path, text: &str) {
        let (files, path) = (self.exclusive_files(), normalize(path));
        if files.system.set_buffer(&path, Some(text)) {
            files.refresh_text(self, &path);
        } else {
            files.refresh(self, Affected::Above(&path));
        }
    }

    /// Lets the disk's version of `path` count again.
    pub fn close_buffer(&mut self, path: &Path) {
        let (files, path) = (self.exclusive_files(), normalize(path));
        files.system.set_buffer(&path, None);
        files.refresh(self, Affected::Above(&path));
    }

    /// Makes `buffers` the only open ones, and catches up with all that has changed on disk.
    pub fn synchronize<'a>(&mut self, buffers: impl IntoIterator<Item = (&'a Path, &'a str)>) {
        let files = self.exclusive_files();
        let open: Vec<PathBuf> = files.system.buffers().keys().cloned().collect();
        for path in open {
            files.system.set_buffer(&path, None);
        }
        for (path, text) in buffers {
            files.system.set_buffer(&normalize(path), Some(text));
        }
        files.refresh(self, Affected::Where(&|_| true));
    }

    /// Takes note that `paths` (files or folders) changed on disk, and tells whether any query could notice.
    pub fn refresh(&mut self, paths: &[PathBuf]) -> bool {
        let changed: HashSet<&Path> = paths.iter().map(PathBuf::as_path).collect();
        let above: HashSet<&Path> = paths.iter().flat_map(|path| path.ancestors()).collect();
        let affected = |known: &Path| above.contains(known) || known.ancestors().any(|path| changed.contains(path));
        self.exclusive_files().refresh(self, Affected::Where(&affected))
    }

    /// Ends other snapshots first, so that none makes an input from the old state behind our back.
    fn exclusive_files(&mut self) -> Arc<Files> {
        self.trigger_cancellation();
        self.shared_files()
    }
}
