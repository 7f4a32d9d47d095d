//! A layer in front of tower-lsp that mends what it gets wrong about real clients.

use std::process::ExitCode;
use std::task::{Context, Poll};
use std::time::Duration;

use serde_json::Value;
use tokio::sync::oneshot;
use tower_lsp::jsonrpc::Request;
use tower_service::Service;

/// How long answers that are already on their way may take after `exit`.
const FLUSH_TIME: Duration = Duration::from_millis(50);

pub struct Lifecycle<S> {
    inner: S,
    is_shut_down: bool,
    exit: Option<oneshot::Sender<ExitCode>>,
}

/// Resolves when the client says `exit`. tower-lsp alone would run on while its input stays open.
pub struct Exited(oneshot::Receiver<ExitCode>);

impl<S> Lifecycle<S> {
    pub fn new(inner: S) -> (Lifecycle<S>, Exited) {
        let (sender, receiver) = oneshot::channel();
        (Lifecycle { inner, is_shut_down: false, exit: Some(sender) }, Exited(receiver))
    }
}

impl Exited {
    /// Runs `server` until `exit` or the end of its input, and gives the process's exit code.
    pub async fn or_end_of(mut self, server: impl Future<Output = ()>) -> ExitCode {
        tokio::pin!(server);
        tokio::select! {
            () = &mut server => self.0.try_recv().unwrap_or(ExitCode::SUCCESS),
            Ok(code) = &mut self.0 => {
                _ = tokio::time::timeout(FLUSH_TIME, server).await;
                code
            }
        }
    }
}

impl<S: Service<Request>> Service<Request> for Lifecycle<S> {
    type Response = S::Response;
    type Error = S::Error;
    type Future = S::Future;

    fn poll_ready(&mut self, context: &mut Context<'_>) -> Poll<Result<(), S::Error>> {
        self.inner.poll_ready(context)
    }

    fn call(&mut self, request: Request) -> S::Future {
        let (method, id, mut params) = request.into_parts();
        match &*method {
            "initialize" => params.iter_mut().for_each(respell_diagnostics_capability),
            "shutdown" => {
                // Some clients send `null` or `{}` here, which tower-lsp refuses.
                params = None;
                self.is_shut_down = true;
            }
            "exit" => {
                params = None;
                let code = if self.is_shut_down { ExitCode::SUCCESS } else { ExitCode::FAILURE };
                _ = self.exit.take().map(|exit| exit.send(code));
            }
            _ => {}
        }
        let request = id.into_iter().fold(Request::build(method), |request, id| request.id(id));
        self.inner.call(params.into_iter().fold(request, |request, params| request.params(params)).finish())
    }
}

/// The protocol says `workspace.diagnostics`, but lsp-types reads `workspace.diagnostic`.
fn respell_diagnostics_capability(params: &mut Value) {
    if let Some(Value::Object(workspace)) = params.pointer_mut("/capabilities/workspace")
        && let Some(capability) = workspace.remove("diagnostics")
    {
        workspace.insert("diagnostic".to_owned(), capability);
    }
}
