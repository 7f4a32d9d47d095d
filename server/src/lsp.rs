//! The language server. This file routes messages; each request has its own file in `requests`.
//!
//! tower-lsp starts handlers in the order that messages arrive, but runs them concurrently. So a
//! handler applies its edit, or takes its snapshot, before its first `await`.

mod builder;
mod capabilities;
mod convert;
mod documents;
mod lifecycle;
mod progress;
mod publisher;
mod requests;
mod session;
mod snapshot;
mod watcher;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;

use serde_json::Value;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;
use tower_lsp::{LanguageServer, LspService, Server};

use self::lifecycle::Lifecycle;
use self::requests::view_ir::{IrView, ViewIrParams};
use self::session::Session;
use crate::threads;

/// Waiting handlers hold a slot, and an edit must never queue behind them.
const CONCURRENT_MESSAGES: usize = 1 << 16;

/// Serves standard input and output until the client says `exit` or goes away.
pub fn serve(cache: PathBuf) -> anyhow::Result<ExitCode> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    // More threads than cores, so that a slow request or two never hold up a quick one.
    let analysis_threads = threads::pool("analysis").num_threads(cores + 2).build()?;
    let (service, socket) =
        LspService::build(|client| Backend(Arc::new(Session::new(client, analysis_threads, cache))))
            .custom_method("ark/viewIr", Backend::view_ir)
            .custom_method("window/workDoneProgress/cancel", Backend::cancel_progress)
            .finish();
    let (service, exited) = Lifecycle::new(service);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_time().build()?;
    let server = Server::new(tokio::io::stdin(), tokio::io::stdout(), socket).concurrency_level(CONCURRENT_MESSAGES);
    let code = runtime.block_on(exited.or_end_of(server.serve(service)));
    // Waiting would block on the thread that reads standard input.
    runtime.shutdown_background();
    Ok(code)
}

struct Backend(Arc<Session>);

impl Backend {
    async fn cancel_progress(&self, params: WorkDoneProgressCancelParams) {
        self.0.builder.cancel(&params.token);
    }

    async fn view_ir(&self, params: ViewIrParams) -> Result<IrView> {
        requests::view_ir::handle(&self.0, params).await
    }
}

#[tower_lsp::async_trait]
impl LanguageServer for Backend {
    async fn initialize(&self, params: InitializeParams) -> Result<InitializeResult> {
        Ok(requests::initialize::handle(&self.0, params))
    }

    async fn initialized(&self, _: InitializedParams) {
        watcher::start(&self.0);
        tokio::spawn(publisher::run(Arc::clone(&self.0)));
    }

    async fn shutdown(&self) -> Result<()> {
        self.0.builder.cancel_all();
        Ok(())
    }

    async fn did_open(&self, params: DidOpenTextDocumentParams) {
        self.0.open(params.text_document);
    }

    async fn did_change(&self, params: DidChangeTextDocumentParams) {
        self.0.change(&params.text_document, params.content_changes);
    }

    async fn did_close(&self, params: DidCloseTextDocumentParams) {
        self.0.close(&params.text_document.uri);
    }

    async fn did_change_watched_files(&self, params: DidChangeWatchedFilesParams) {
        let paths: Vec<PathBuf> = params.changes.iter().filter_map(|event| convert::disk_path(&event.uri)).collect();
        self.0.refresh(&paths);
    }

    async fn did_change_workspace_folders(&self, params: DidChangeWorkspaceFoldersParams) {
        self.0.change_roots(&convert::folder_paths(&params.event.added), &convert::folder_paths(&params.event.removed));
    }

    async fn diagnostic(&self, params: DocumentDiagnosticParams) -> Result<DocumentDiagnosticReportResult> {
        requests::diagnostic::handle(&self.0, params).await
    }

    async fn hover(&self, params: HoverParams) -> Result<Option<Hover>> {
        self.0.answer(params, requests::hover::handle).await
    }

    async fn goto_definition(&self, params: GotoDefinitionParams) -> Result<Option<GotoDefinitionResponse>> {
        self.0.answer(params, requests::definition::handle).await
    }

    async fn execute_command(&self, params: ExecuteCommandParams) -> Result<Option<Value>> {
        requests::execute_command::handle(&self.0, params).await.map(Some)
    }
}

/// Locks `mutex` even if a panic poisoned it, since a panic should cost only one request.
fn lock<T>(mutex: &std::sync::Mutex<T>) -> std::sync::MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(std::sync::PoisonError::into_inner)
}

/// Runs a function when dropped. tower-lsp cancels a request by dropping its future.
struct OnDrop<F: FnMut()>(F);

impl<F: FnMut()> Drop for OnDrop<F> {
    fn drop(&mut self) {
        (self.0)();
    }
}
