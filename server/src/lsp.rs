//! The language server. This file routes messages; each request has its own file in `requests`.
//!
//! tower-lsp starts handlers in the order that messages arrive, but runs them concurrently. So a
//! handler applies its edit, or takes its snapshot, before its first `await`.

mod build_on_save;
mod builder;
mod capabilities;
mod convert;
mod documents;
mod lifecycle;
mod progress;
mod publisher;
mod requests;
mod session;
mod settings;
mod snapshot;
mod transport;

use std::path::PathBuf;
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use serde_json::Value;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;
use tower_lsp::{LanguageServer, LspService, Server};

use self::lifecycle::Lifecycle;
use self::requests::view_ir::{IrView, ViewIrParams};
use self::requests::{
    code_action, code_lens, completion, hierarchy, navigation, rename, semantic_tokens, signature_help, structure,
    symbols,
};
use self::session::Session;
use self::transport::{Input, Output};

/// Waiting handlers hold a slot, and an edit must never queue behind them.
const CONCURRENT_MESSAGES: usize = 1 << 16;
const ANALYSIS_THREAD_LIFE: Duration = Duration::from_secs(3600);

/// Serves standard input and output until the client says `exit` or goes away.
pub fn serve(cache: PathBuf) -> anyhow::Result<ExitCode> {
    let cores = std::thread::available_parallelism().map_or(1, usize::from);
    let (service, socket) = LspService::build(|client| Backend(Arc::new(Session::new(client, cache))))
        .custom_method("ark/viewIr", Backend::view_ir)
        .custom_method("window/workDoneProgress/cancel", Backend::cancel_progress)
        .finish();
    let (service, exited) = Lifecycle::new(service);
    // Requests run on the blocking threads, which start on demand and sleep without spinning. There may be more of
    // them than cores, so that a slow request or two never hold up a quick one.
    let runtime = tokio::runtime::Builder::new_current_thread()
        .enable_time()
        .max_blocking_threads(cores + 2)
        .thread_name("analysis")
        .thread_stack_size(base_db::ANALYSIS_STACK_BYTES)
        .thread_keep_alive(ANALYSIS_THREAD_LIFE)
        .build()?;
    let server = Server::new(Input::start()?, Output::open()?, socket).concurrency_level(CONCURRENT_MESSAGES);
    let code = runtime.block_on(exited.or_end_of(server.serve(service)));
    // Waiting would block on work that nobody wants any more.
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
        let session = Arc::clone(&self.0);
        if let Err(error) = self.0.watcher.start(self.0.files(), move |paths| session.refresh(&paths)) {
            eprintln!("changes on disk will go unnoticed: {error}");
        }
        tokio::spawn(capabilities::register_type_hierarchy(Arc::clone(&self.0)));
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
        self.0.answer(params, navigation::definition).await
    }

    async fn goto_type_definition(&self, params: GotoDefinitionParams) -> Result<Option<GotoDefinitionResponse>> {
        self.0.answer(params, navigation::type_definition).await
    }

    async fn goto_implementation(&self, params: GotoDefinitionParams) -> Result<Option<GotoDefinitionResponse>> {
        self.0.answer(params, navigation::implementation).await
    }

    async fn references(&self, params: ReferenceParams) -> Result<Option<Vec<Location>>> {
        self.0.answer(params, navigation::references).await
    }

    async fn document_highlight(&self, params: DocumentHighlightParams) -> Result<Option<Vec<DocumentHighlight>>> {
        self.0.answer(params, navigation::highlights).await
    }

    async fn completion(&self, params: CompletionParams) -> Result<Option<CompletionResponse>> {
        self.0.answer(params, completion::handle).await
    }

    async fn signature_help(&self, params: SignatureHelpParams) -> Result<Option<SignatureHelp>> {
        self.0.answer(params, signature_help::handle).await
    }

    async fn will_rename_files(&self, params: RenameFilesParams) -> Result<Option<WorkspaceEdit>> {
        self.0.answer(params, rename::before_moves).await
    }

    async fn document_symbol(&self, params: DocumentSymbolParams) -> Result<Option<DocumentSymbolResponse>> {
        self.0.answer(params, symbols::document).await
    }

    async fn symbol(&self, params: WorkspaceSymbolParams) -> Result<Option<Vec<SymbolInformation>>> {
        self.0.answer(params, symbols::workspace).await
    }

    async fn prepare_call_hierarchy(
        &self,
        params: CallHierarchyPrepareParams,
    ) -> Result<Option<Vec<CallHierarchyItem>>> {
        self.0.answer(params, hierarchy::prepare_calls).await
    }

    async fn incoming_calls(
        &self,
        params: CallHierarchyIncomingCallsParams,
    ) -> Result<Option<Vec<CallHierarchyIncomingCall>>> {
        self.0.answer(params, hierarchy::incoming).await
    }

    async fn outgoing_calls(
        &self,
        params: CallHierarchyOutgoingCallsParams,
    ) -> Result<Option<Vec<CallHierarchyOutgoingCall>>> {
        self.0.answer(params, hierarchy::outgoing).await
    }

    async fn prepare_type_hierarchy(
        &self,
        params: TypeHierarchyPrepareParams,
    ) -> Result<Option<Vec<TypeHierarchyItem>>> {
        self.0.answer(params, hierarchy::prepare_types).await
    }

    async fn supertypes(&self, params: TypeHierarchySupertypesParams) -> Result<Option<Vec<TypeHierarchyItem>>> {
        self.0.answer(params, hierarchy::supertypes).await
    }

    async fn subtypes(&self, params: TypeHierarchySubtypesParams) -> Result<Option<Vec<TypeHierarchyItem>>> {
        self.0.answer(params, hierarchy::subtypes).await
    }

    async fn folding_range(&self, params: FoldingRangeParams) -> Result<Option<Vec<FoldingRange>>> {
        self.0.answer(params, structure::folding).await
    }

    async fn selection_range(&self, params: SelectionRangeParams) -> Result<Option<Vec<SelectionRange>>> {
        self.0.answer(params, structure::selection).await
    }

    async fn semantic_tokens_full(&self, params: SemanticTokensParams) -> Result<Option<SemanticTokensResult>> {
        self.0.answer(params, semantic_tokens::full).await
    }

    async fn semantic_tokens_range(
        &self,
        params: SemanticTokensRangeParams,
    ) -> Result<Option<SemanticTokensRangeResult>> {
        self.0.answer(params, semantic_tokens::range).await
    }

    async fn code_action(&self, params: CodeActionParams) -> Result<Option<CodeActionResponse>> {
        self.0.answer(params, code_action::handle).await
    }

    async fn code_lens(&self, params: CodeLensParams) -> Result<Option<Vec<CodeLens>>> {
        self.0.answer(params, code_lens::handle).await
    }

    async fn completion_resolve(&self, params: CompletionItem) -> Result<CompletionItem> {
        self.0.answer(params, completion::resolve).await
    }

    async fn prepare_rename(&self, params: TextDocumentPositionParams) -> Result<Option<PrepareRenameResponse>> {
        self.0.answer(params, rename::prepare).await?
    }

    async fn rename(&self, params: RenameParams) -> Result<Option<WorkspaceEdit>> {
        self.0.answer(params, rename::handle).await?
    }

    async fn inlay_hint(&self, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
        requests::inlay_hint::handle(&self.0, params).await
    }

    async fn workspace_diagnostic(&self, params: WorkspaceDiagnosticParams) -> Result<WorkspaceDiagnosticReportResult> {
        requests::workspace_diagnostic::handle(&self.0, params).await
    }

    async fn did_save(&self, params: DidSaveTextDocumentParams) {
        build_on_save::saved(&self.0, params.text_document.uri);
    }

    async fn did_change_configuration(&self, params: DidChangeConfigurationParams) {
        self.0.configure(&params.settings);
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
