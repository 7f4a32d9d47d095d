//! Builds the project when a file is saved. A newer build replaces one that is still running.

use std::sync::{Arc, Mutex};

use base_db::Project;
use tokio::task::AbortHandle;
use tower_lsp::lsp_types::{MessageType, Url};

use super::requests::execute_command::build;
use super::session::Session;
use super::{builder, lock};
use crate::options::Choices;

#[derive(Default)]
pub struct Latest(Mutex<Option<AbortHandle>>);

pub fn saved(session: &Arc<Session>, uri: Url) {
    let settings = session.settings();
    if !settings.build_on_save {
        return;
    }
    let choices = Choices {
        targets: settings.targets().unwrap_or_default(),
        profile: settings.profile().unwrap_or_default(),
        ..Choices::default()
    };
    let owner = Arc::clone(session);
    let task = tokio::spawn(async move {
        let outcome = builder::run(&owner, "Building".to_owned(), None, move |snapshot, compilation| {
            let root = snapshot
                .file(&uri)
                .and_then(|file| Url::from_file_path(Project::containing(&snapshot.db, file).root).ok());
            Ok(build(snapshot, compilation, &root.unwrap_or(uri), choices).map_err(|failure| failure.to_string()))
        });
        // The errors are in the editor already, so a failure is no reason to interrupt.
        let message = match outcome.await.unwrap_or_else(|error| Err(error.message.into_owned())) {
            Ok(outputs) => format!("built {}", outputs.join(", ")),
            Err(reason) => format!("the build on save failed: {reason}"),
        };
        owner.client.log_message(MessageType::INFO, message).await;
    });
    if let Some(older) = lock(&session.save_build.0).replace(task.abort_handle()) {
        older.abort();
    }
}
