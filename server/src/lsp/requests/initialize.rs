//! `initialize`.

use tower_lsp::lsp_types::{InitializeParams, InitializeResult, ServerInfo};

use crate::lsp::capabilities::ClientFeatures;
use crate::lsp::convert;
use crate::lsp::session::Session;

pub fn handle(session: &Session, params: InitializeParams) -> InitializeResult {
    let features = ClientFeatures::new(&params.capabilities);
    // The settings come first, since no request may go to the client yet.
    params.initialization_options.iter().for_each(|options| session.configure(options));
    session.set_features(features);
    let roots = match params.workspace_folders {
        Some(folders) if !folders.is_empty() => convert::folder_paths(&folders),
        _ => params.root_uri.iter().filter_map(convert::disk_path).collect(),
    };
    session.change_roots(&roots, &[]);
    let server = ServerInfo { name: "ark-lsp".to_owned(), version: Some(env!("CARGO_PKG_VERSION").to_owned()) };
    InitializeResult { capabilities: features.server_capabilities(), server_info: Some(server) }
}
