//! The server's state, the changes made to it, and the way that requests run on snapshots of it.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::PathBuf;
use std::sync::{Arc, Mutex};

use base_db::{Database, Files, Workspace};
use salsa::{Cancelled, Database as _};
use tokio::sync::watch;
use tower_lsp::Client;
use tower_lsp::jsonrpc::{self, Error};
use tower_lsp::lsp_types::{
    ClientCapabilities, MessageType, TextDocumentContentChangeEvent, TextDocumentItem, Url,
    VersionedTextDocumentIdentifier,
};

use super::builder::Builder;
use super::capabilities::ClientFeatures;
use super::documents::Documents;
use super::requests::inlay_hint::LatestRemarks;
use super::settings::Settings;
use super::snapshot::Snapshot;
use super::{OnDrop, build_on_save, lock};
use crate::threads;
use crate::watcher;

pub struct Session {
    pub client: Client,
    pub builder: Builder,
    pub watcher: watcher::Handle,
    /// Counts the changes that could alter an answer.
    pub revision: watch::Sender<u64>,
    pub save_build: build_on_save::Latest,
    pub remarks: LatestRemarks,
    state: Mutex<State>,
}

struct State {
    /// The one handle that is written to. Writing cancels its clones and waits for them to unwind.
    current: Snapshot,
    history: History,
}

#[derive(Clone, Debug, Default)]
pub struct History {
    /// Counts changes to open buffers.
    pub edits: u64,
    pub last_edited: Option<PathBuf>,
}

/// Why analysis gave no answer.
pub enum Interruption {
    /// The database was written to.
    Outdated,
    Panicked(String),
}

impl Interruption {
    /// Runs `work`, turning salsa's cancellation and any panic into a value.
    pub fn catch<T>(work: impl FnOnce() -> T) -> Result<T, Interruption> {
        catch_unwind(AssertUnwindSafe(work)).map_err(|payload| match payload.downcast_ref() {
            Some(Cancelled::Local | Cancelled::PendingWrite) => Interruption::Outdated,
            _ => Interruption::Panicked(threads::describe_panic(&*payload)),
        })
    }
}

impl From<Interruption> for Error {
    fn from(interruption: Interruption) -> Error {
        match interruption {
            Interruption::Outdated => Error::content_modified(),
            Interruption::Panicked(message) => Error { message: message.into(), ..Error::internal_error() },
        }
    }
}

impl Session {
    pub fn new(client: Client, cache: PathBuf) -> Session {
        let current = Snapshot {
            db: Database::for_editor(),
            documents: Arc::default(),
            features: ClientFeatures::new(&ClientCapabilities::default()),
            cache: cache.into(),
            settings: Arc::default(),
        };
        Session {
            client,
            builder: Builder::new(),
            watcher: watcher::Handle::default(),
            revision: watch::Sender::new(0),
            save_build: build_on_save::Latest::default(),
            remarks: LatestRemarks::default(),
            state: Mutex::new(State { current, history: History::default() }),
        }
    }

    /// Looks at the current state without running queries, which would keep edits waiting.
    pub fn peek<T>(&self, look: impl FnOnce(&Snapshot, &History) -> T) -> T {
        let state = lock(&self.state);
        look(&state.current, &state.history)
    }

    pub fn features(&self) -> ClientFeatures {
        self.peek(|current, _| current.features)
    }

    pub fn files(&self) -> Arc<Files> {
        self.peek(|current, _| current.db.shared_files())
    }

    pub fn set_features(&self, features: ClientFeatures) {
        lock(&self.state).current.features = features;
    }

    pub fn is_open(&self, uri: &Url) -> bool {
        self.peek(|current, _| {
            current.documents.path_of(uri).is_some_and(|path| current.documents.get(&path).is_some())
        })
    }

    pub fn settings(&self) -> Arc<Settings> {
        self.peek(|current, _| Arc::clone(&current.settings))
    }

    /// Takes the settings in a message, or says what is wrong with them and keeps the old ones.
    pub fn configure(&self, message: &serde_json::Value) {
        let Some(read) = Settings::read(message) else { return };
        let (client, refreshes) = (self.client.clone(), self.features().refreshes_inlay_hints);
        let outcome = read.map(|settings| lock(&self.state).current.settings = Arc::new(settings));
        tokio::spawn(async move {
            match outcome {
                Ok(()) if refreshes => _ = client.inlay_hint_refresh().await,
                Ok(()) => {}
                Err(error) => {
                    client.show_message(MessageType::ERROR, format!("the `ark` settings are ignored: {error}")).await
                }
            }
        });
    }

    fn note_change(&self) {
        self.revision.send_modify(|revision| *revision += 1);
    }

    pub fn change_roots(&self, added: &[PathBuf], removed: &[PathBuf]) {
        let db = &mut lock(&self.state).current.db;
        let kept = Workspace::get(db).roots(db).iter().filter(|root| !removed.contains(root));
        let roots = kept.chain(added).cloned().collect();
        db.set_roots(roots);
        self.note_change();
    }

    pub fn open(&self, item: TextDocumentItem) {
        self.edit(|documents| Some(documents.open(item)));
    }

    pub fn change(&self, document: &VersionedTextDocumentIdentifier, changes: Vec<TextDocumentContentChangeEvent>) {
        let encoding = self.features().encoding;
        self.edit(|documents| documents.change(&document.uri, document.version, changes, encoding));
    }

    pub fn close(&self, uri: &Url) {
        self.edit(|documents| documents.close(uri));
    }

    /// Tells the database about the document whose path `change` returns.
    fn edit(&self, change: impl FnOnce(&mut Documents) -> Option<PathBuf>) {
        let State { current, history } = &mut *lock(&self.state);
        let Some(path) = change(Arc::make_mut(&mut current.documents)) else { return };
        match current.documents.get(&path) {
            Some(document) => current.db.set_buffer(&path, &document.text),
            None => current.db.close_buffer(&path),
        }
        *history = History { edits: history.edits + 1, last_edited: Some(path) };
        self.note_change();
    }

    /// Takes note that `paths` changed on disk.
    pub fn refresh(&self, paths: &[PathBuf]) {
        if lock(&self.state).current.db.refresh(paths) {
            self.note_change();
        }
    }

    /// Runs `work` on an analysis thread, with a snapshot that is taken when the future is first polled.
    pub async fn analyze<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Snapshot) -> T + Send + 'static,
    ) -> Result<T, Interruption> {
        let snapshot = self.peek(|current, _| current.clone());
        let token = snapshot.db.cancellation_token();
        let _cancel_if_abandoned = OnDrop(move || token.cancel());
        let analysis = tokio::task::spawn_blocking(move || {
            let check_is_current = || Interruption::catch(|| snapshot.db.unwind_if_revision_cancelled());
            // When a write stops a query, salsa tells the threads that wait for it that it has panicked.
            check_is_current()
                .and_then(|()| Interruption::catch(|| work(&snapshot)))
                .or_else(|interruption| check_is_current().and(Err(interruption)))
        });
        let result = analysis.await.unwrap_or(Err(Interruption::Outdated));
        self.watcher.follow_analysis();
        result
    }

    /// Answers a request whose positions refer to the buffers as they are now.
    ///
    /// If a change on disk interrupts it, it starts again. After an edit, the client must ask again.
    pub async fn answer<P, T>(&self, params: P, handler: fn(&Snapshot, &P) -> T) -> jsonrpc::Result<T>
    where
        P: Send + Sync + 'static,
        T: Send + 'static,
    {
        let edits = || self.peek(|_, history| history.edits);
        let (params, edits_before) = (Arc::new(params), edits());
        loop {
            let params = Arc::clone(&params);
            match self.analyze(move |snapshot| handler(snapshot, &params)).await {
                Err(Interruption::Outdated) if edits() == edits_before => {}
                result => return Ok(result?),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_panic_becomes_an_internal_error() {
        let error = Error::from(Interruption::catch(|| panic!("broken invariant")).unwrap_err());
        assert_eq!(error.code, jsonrpc::ErrorCode::InternalError);
        assert!(error.message.contains("broken invariant"));
    }
}
