//! `textDocument/definition`.

use tower_lsp::lsp_types::{GotoDefinitionParams, GotoDefinitionResponse};

use crate::lsp::snapshot::Snapshot;

pub fn handle(snapshot: &Snapshot, params: &GotoDefinitionParams) -> Option<GotoDefinitionResponse> {
    let (file, offset) = snapshot.cursor(&params.text_document_position_params)?;
    let places = ide::definition(&snapshot.db, file, offset);
    Some(GotoDefinitionResponse::Array(places.into_iter().filter_map(|place| snapshot.location(place)).collect()))
}
