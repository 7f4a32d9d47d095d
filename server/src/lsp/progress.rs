//! `$/progress` for work on other threads.

use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};
use tower_lsp::Client;
use tower_lsp::lsp_types::notification::Progress as ProgressNotification;
use tower_lsp::lsp_types::request::WorkDoneProgressCreate;
use tower_lsp::lsp_types::*;

use super::session::Session;

/// The client shows progress until this is dropped.
pub struct Progress(UnboundedSender<String>);

impl Progress {
    /// Reports under `token`. The client either `offered` it, or is asked to accept it.
    pub fn begin(session: &Session, token: ProgressToken, offered: bool, title: String) -> Progress {
        let (sender, messages) = mpsc::unbounded_channel();
        if offered || session.features().shows_progress {
            // Its own task, since tower-lsp panics if a request to the client is dropped before the answer.
            tokio::spawn(relay(session.client.clone(), token, offered, title, messages));
        }
        Progress(sender)
    }

    pub fn report(&self, message: &str) {
        _ = self.0.send(message.to_owned());
    }
}

async fn relay(
    client: Client,
    token: ProgressToken,
    offered: bool,
    title: String,
    mut messages: UnboundedReceiver<String>,
) {
    let create = WorkDoneProgressCreateParams { token: token.clone() };
    if !offered && client.send_request::<WorkDoneProgressCreate>(create).await.is_err() {
        return;
    }
    let send = |value| {
        let params = ProgressParams { token: token.clone(), value: ProgressParamsValue::WorkDone(value) };
        client.send_notification::<ProgressNotification>(params)
    };
    send(WorkDoneProgress::Begin(WorkDoneProgressBegin { title, cancellable: Some(true), ..Default::default() })).await;
    while let Some(message) = messages.recv().await {
        send(WorkDoneProgress::Report(WorkDoneProgressReport { message: Some(message), ..Default::default() })).await;
    }
    send(WorkDoneProgress::End(WorkDoneProgressEnd::default())).await;
}
