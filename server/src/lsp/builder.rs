//! Whole-program work in the background.
//!
//! It has a database of its own, so an edit neither cancels it nor waits for it. That database is
//! kept, and is brought up to date before each job, so a rebuild redoes only what has changed.

use std::sync::atomic::{AtomicBool, AtomicU32, Ordering};
use std::sync::{Arc, Mutex};

use base_db::{Database, Workspace};
use dashmap::DashMap;
use tokio::sync::oneshot;
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::ProgressToken;

use super::progress::Progress;
use super::session::{Interruption, Session};
use super::snapshot::Snapshot;
use super::{OnDrop, convert, lock};
use crate::compile::Compilation;
use crate::threads;

pub struct Builder {
    /// Jobs take turns; each uses every core.
    db: Arc<Mutex<Database>>,
    /// The flag that cancels each job, by its progress token.
    running: DashMap<ProgressToken, Arc<AtomicBool>>,
    started: AtomicU32,
}

impl Builder {
    pub fn new() -> Builder {
        Builder { db: Arc::new(Mutex::new(Database::on_disk())), running: DashMap::new(), started: AtomicU32::new(0) }
    }

    pub fn cancel(&self, token: &ProgressToken) {
        if let Some(cancelled) = self.running.get(token) {
            cancelled.store(true, Ordering::Relaxed);
        }
    }

    pub fn cancel_all(&self) {
        self.running.iter().for_each(|cancelled| cancelled.store(true, Ordering::Relaxed));
    }
}

/// Runs `job` on the buffers as they are when the future is first polled. Dropping the future cancels it.
pub async fn run<T: Send + 'static>(
    session: &Session,
    title: String,
    offered_token: Option<ProgressToken>,
    job: impl FnOnce(&Snapshot, &Compilation) -> Result<T> + Send + 'static,
) -> Result<T> {
    let builder = &session.builder;
    let (documents, features, cache, roots) = session.peek(|current, _| {
        let roots = Workspace::get(&current.db).roots(&current.db).to_vec();
        (Arc::clone(&current.documents), current.features, Arc::clone(&current.cache), roots)
    });
    let settings = session.settings();
    let fresh_token = || ProgressToken::String(format!("ark/{}", builder.started.fetch_add(1, Ordering::Relaxed)));
    let token = offered_token.clone().unwrap_or_else(fresh_token);
    let progress = Progress::begin(session, token.clone(), offered_token.is_some(), title);
    let cancelled = Arc::new(AtomicBool::new(false));
    builder.running.insert(token.clone(), Arc::clone(&cancelled));
    let _cancel_if_abandoned = OnDrop(|| {
        builder.cancel(&token);
        builder.running.remove(&token);
    });

    let db = Arc::clone(&builder.db);
    let work = move || {
        let mut db = lock(&db);
        if Workspace::get(&*db).roots(&*db) != roots {
            db.set_roots(roots);
        }
        db.synchronize(documents.iter().map(|(path, document)| (path, &*document.text)));
        let snapshot = Snapshot { db: db.clone(), documents, features, cache, settings };
        job(&snapshot, &snapshot.compilation(&cancelled, &|phase| progress.report(phase)))
    };
    let (sender, receiver) = oneshot::channel();
    threads::single("build")
        .spawn(move || _ = sender.send(Interruption::catch(work)))
        .map_err(convert::request_failed)?;
    receiver.await.map_err(|_| Error::internal_error())??
}
