//! Keeps the editor's diagnostics current: by pushing them, or by telling a client that pulls to ask again.

use std::collections::HashMap;
use std::sync::Arc;
use std::time::Duration;

use tower_lsp::lsp_types::{Diagnostic, MessageType, Url};

use super::requests::diagnostic::diagnostics_of;
use super::requests::workspace_diagnostic::{QUIET_TIME, of_closed_files};
use super::session::{Interruption, Session};

/// A client that pulls does so for the edited file by itself. Other files can wait for a pause in typing.
const REFRESH_DELAY: Duration = Duration::from_millis(200);

pub async fn run(session: Arc<Session>) {
    let features = session.features();
    let mut published = HashMap::new();
    let (mut published_closed, mut revisions) = (HashMap::new(), session.revision.subscribe());
    revisions.mark_changed();
    while revisions.changed().await.is_ok() {
        if !features.pulls_diagnostics {
            while push(&session, &mut published).await.is_err() {}
            match tokio::time::timeout(QUIET_TIME, revisions.changed()).await {
                Ok(_) => revisions.mark_changed(),
                Err(_) => push_closed(&session, &mut published_closed).await,
            }
        } else if features.refreshes_diagnostics {
            while tokio::time::timeout(REFRESH_DELAY, revisions.changed()).await.is_ok() {}
            _ = session.client.workspace_diagnostic_refresh().await;
        }
    }
}

/// Publishes for each open document, the one last edited first. Fails as soon as it is outdated.
async fn push(session: &Session, published: &mut HashMap<Url, (i32, Vec<Diagnostic>)>) -> Result<(), Interruption> {
    let (documents, history) = session.peek(|current, history| (Arc::clone(&current.documents), history.clone()));
    let mut open: Vec<_> = documents.iter().collect();
    open.sort_by_key(|&(path, _)| Some(path) != history.last_edited.as_deref());

    let closed: Vec<_> = published.extract_if(|uri, _| !open.iter().any(|(_, open)| open.uri == *uri)).collect();
    for (uri, _) in closed {
        session.client.publish_diagnostics(uri, Vec::new(), None).await;
    }
    let ensure_current =
        || session.peek(|_, now| if now.edits == history.edits { Ok(()) } else { Err(Interruption::Outdated) });
    for (_, document) in open {
        let uri = document.uri.clone();
        let result = session.analyze(move |snapshot| diagnostics_of(snapshot, &uri)).await;
        ensure_current()?;
        match result {
            Ok(items) => {
                let report = (document.version, items);
                if published.get(&document.uri) != Some(&report) {
                    published.insert(document.uri.clone(), report.clone());
                    session.client.publish_diagnostics(document.uri.clone(), report.1, Some(report.0)).await;
                }
            }
            Err(Interruption::Panicked(message)) => session.client.log_message(MessageType::ERROR, message).await,
            Err(outdated) => return Err(outdated),
        }
    }
    Ok(())
}

/// Publishes for the rest of the workspace. A change that interrupts it brings it round again.
async fn push_closed(session: &Session, published: &mut HashMap<Url, Vec<Diagnostic>>) {
    let Ok(reports) = session.analyze(of_closed_files).await else { return };
    let cleared = published.keys().filter(|uri| !reports.contains_key(uri)).map(|uri| (uri, &[][..]));
    let changed =
        reports.iter().filter(|&(uri, items)| published.get(uri) != Some(items)).map(|(uri, items)| (uri, &items[..]));
    for (uri, items) in cleared.chain(changed).filter(|(uri, _)| !session.is_open(uri)).collect::<Vec<_>>() {
        session.client.publish_diagnostics(uri.clone(), items.to_vec(), None).await;
    }
    *published = reports;
}
