//! `textDocument/definition`, `typeDefinition`, `implementation`, `references` and `documentHighlight`.

use base_db::{Db, FileRange, SourceFile, TextSize};
use ide::Role;
use tower_lsp::lsp_types::*;

use crate::lsp::snapshot::Snapshot;

fn locations(
    snapshot: &Snapshot,
    params: &TextDocumentPositionParams,
    find: impl FnOnce(&dyn Db, SourceFile, TextSize) -> Vec<FileRange>,
) -> Option<Vec<Location>> {
    let (file, offset) = snapshot.cursor(params)?;
    Some(find(&snapshot.db, file, offset).into_iter().filter_map(|place| snapshot.location(place)).collect())
}

pub fn definition(snapshot: &Snapshot, params: &GotoDefinitionParams) -> Option<GotoDefinitionResponse> {
    locations(snapshot, &params.text_document_position_params, ide::definition).map(Into::into)
}

pub fn type_definition(snapshot: &Snapshot, params: &GotoDefinitionParams) -> Option<GotoDefinitionResponse> {
    locations(snapshot, &params.text_document_position_params, ide::type_definition).map(Into::into)
}

pub fn implementation(snapshot: &Snapshot, params: &GotoDefinitionParams) -> Option<GotoDefinitionResponse> {
    locations(snapshot, &params.text_document_position_params, ide::implementations).map(Into::into)
}

pub fn references(snapshot: &Snapshot, params: &ReferenceParams) -> Option<Vec<Location>> {
    let with_declarations = params.context.include_declaration;
    locations(snapshot, &params.text_document_position, |db, file, offset| {
        ide::references(db, file, offset, with_declarations)
    })
}

pub fn highlights(snapshot: &Snapshot, params: &DocumentHighlightParams) -> Option<Vec<DocumentHighlight>> {
    let (file, offset) = snapshot.cursor(&params.text_document_position_params)?;
    let highlight = |(range, role)| DocumentHighlight {
        range: snapshot.range(FileRange::new(file, range)),
        kind: Some(if matches!(role, Role::Write | Role::Declaration) {
            DocumentHighlightKind::WRITE
        } else {
            DocumentHighlightKind::READ
        }),
    };
    Some(ide::highlights(&snapshot.db, file, offset).into_iter().map(highlight).collect())
}
