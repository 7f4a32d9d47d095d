//! `workspace/diagnostic`: the files that are not open. Those that are get their own, quicker requests.

use std::collections::HashMap;
use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::Duration;

use base_db::Workspace;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;

use super::diagnostic;
use crate::lsp::session::{Interruption, Session};
use crate::lsp::snapshot::Snapshot;

/// How long typing must have paused before the rest of the workspace is checked.
pub const QUIET_TIME: Duration = Duration::from_millis(400);

/// The errors and warnings of each closed file that has any.
pub fn of_closed_files(snapshot: &Snapshot) -> HashMap<Url, Vec<Diagnostic>> {
    let db = &snapshot.db;
    let files = Workspace::get(db).roots(db).iter().flat_map(|root| ide::project_files(db, root));
    let mut reports = HashMap::new();
    // One thread, so that the others stay free for what the user is doing.
    for file in files.filter(|&file| snapshot.document(file).is_none()) {
        let items: Vec<_> =
            ide::file_problems(db, file).iter().map(|found| diagnostic::convert(snapshot, Some(file), found)).collect();
        if !items.is_empty() {
            reports.extend(snapshot.uri(file).map(|uri| (uri, items)));
        }
    }
    reports
}

/// Answers once something differs from what the client has, as the protocol allows.
pub async fn handle(session: &Session, params: WorkspaceDiagnosticParams) -> Result<WorkspaceDiagnosticReportResult> {
    let previous: HashMap<Url, String> =
        params.previous_result_ids.into_iter().map(|previous| (previous.uri, previous.value)).collect();
    let mut revisions = session.revision.subscribe();
    loop {
        while tokio::time::timeout(QUIET_TIME, revisions.changed()).await.is_ok() {}
        let mut reports = match session.analyze(of_closed_files).await {
            Err(Interruption::Outdated) => continue,
            reports => reports?,
        };
        previous.keys().filter(|uri| !session.is_open(uri)).for_each(|uri| _ = reports.entry(uri.clone()).or_default());
        let items: Vec<_> =
            reports.into_iter().filter_map(|(uri, items)| changed_report(uri, items, &previous)).collect();
        if !items.is_empty() || previous.is_empty() {
            return Ok(WorkspaceDiagnosticReport { items }.into());
        }
        _ = revisions.changed().await;
    }
}

fn changed_report(
    uri: Url,
    items: Vec<Diagnostic>,
    previous: &HashMap<Url, String>,
) -> Option<WorkspaceDocumentDiagnosticReport> {
    let mut hasher = DefaultHasher::new();
    serde_json::to_string(&items).ok()?.hash(&mut hasher);
    let result_id = Some(hasher.finish().to_string()).filter(|id| previous.get(&uri) != Some(id))?;
    let full_document_diagnostic_report = FullDocumentDiagnosticReport { result_id: Some(result_id), items };
    Some(WorkspaceFullDocumentDiagnosticReport { uri, version: None, full_document_diagnostic_report }.into())
}
