//! `textDocument/documentSymbol` and `workspace/symbol`.

#![allow(deprecated, reason = "the protocol's types still have a `deprecated` field")]

use base_db::{FileRange, SourceFile};
use ide::Declaration;
use tower_lsp::lsp_types::*;

use crate::lsp::convert::symbol_kind;
use crate::lsp::snapshot::Snapshot;

pub fn document(snapshot: &Snapshot, params: &DocumentSymbolParams) -> Option<DocumentSymbolResponse> {
    let file = snapshot.file(&params.text_document.uri)?;
    Some(nested(snapshot, file, ide::document_symbols(&snapshot.db, file)).into())
}

fn nested(snapshot: &Snapshot, file: SourceFile, declarations: &[Declaration]) -> Vec<DocumentSymbol> {
    let convert = |declaration: &Declaration| DocumentSymbol {
        name: declaration.name.clone(),
        detail: Some(declaration.detail.clone()),
        kind: symbol_kind(declaration.kind),
        tags: None,
        deprecated: None,
        range: snapshot.range(FileRange::new(file, declaration.range)),
        selection_range: snapshot.range(FileRange::new(file, declaration.name_range)),
        children: Some(nested(snapshot, file, &declaration.children)),
    };
    declarations.iter().map(convert).collect()
}

pub fn workspace(snapshot: &Snapshot, params: &WorkspaceSymbolParams) -> Option<Vec<SymbolInformation>> {
    let convert = |found: ide::Located| {
        Some(SymbolInformation {
            location: snapshot.location(found.name_place())?,
            container_name: found.container.map(|name| name.file.text(&snapshot.db)[name.range].to_owned()),
            kind: symbol_kind(found.declaration.kind),
            name: found.declaration.name,
            tags: None,
            deprecated: None,
        })
    };
    Some(ide::workspace_symbols(&snapshot.db, &params.query).into_iter().filter_map(convert).collect())
}
