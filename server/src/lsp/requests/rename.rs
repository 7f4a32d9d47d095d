//! `textDocument/prepareRename`, `textDocument/rename` and `workspace/willRenameFiles`.

use base_db::FileRange;
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;

use crate::lsp::convert::{disk_path, invalid_params, request_failed};
use crate::lsp::snapshot::Snapshot;

pub fn prepare(snapshot: &Snapshot, params: &TextDocumentPositionParams) -> Result<Option<PrepareRenameResponse>> {
    let (file, offset) = snapshot.cursor(params).ok_or_else(|| invalid_params("there is no such file"))?;
    let name = ide::prepare_rename(&snapshot.db, file, offset).map_err(request_failed)?;
    Ok(Some(PrepareRenameResponse::Range(snapshot.range(FileRange::new(file, name.range)))))
}

pub fn handle(snapshot: &Snapshot, params: &RenameParams) -> Result<Option<WorkspaceEdit>> {
    let (file, offset) =
        snapshot.cursor(&params.text_document_position).ok_or_else(|| invalid_params("there is no such file"))?;
    let ide::Rename { edits, moved_file } =
        ide::rename(&snapshot.db, file, offset, &params.new_name).map_err(request_failed)?;
    let edit = snapshot.workspace_edit(edits);
    let moved = moved_file.filter(|_| snapshot.features.renames_files);
    let Some((old_uri, new_uri)) =
        moved.and_then(|(file, path)| snapshot.uri(file).zip(Url::from_file_path(path).ok()))
    else {
        return Ok(Some(edit));
    };
    let edits = edit.changes.into_iter().flatten().map(|(uri, edits)| {
        let text_document = OptionalVersionedTextDocumentIdentifier { uri, version: None };
        DocumentChangeOperation::Edit(TextDocumentEdit {
            text_document,
            edits: edits.into_iter().map(OneOf::Left).collect(),
        })
    });
    let moving = DocumentChangeOperation::Op(ResourceOp::Rename(RenameFile {
        old_uri,
        new_uri,
        options: None,
        annotation_id: None,
    }));
    Ok(Some(WorkspaceEdit {
        document_changes: Some(DocumentChanges::Operations(edits.chain([moving]).collect())),
        ..Default::default()
    }))
}

pub fn before_moves(snapshot: &Snapshot, params: &RenameFilesParams) -> Option<WorkspaceEdit> {
    let path = |uri: &str| disk_path(&uri.parse().ok()?);
    let moves: Vec<_> =
        params.files.iter().filter_map(|moved| path(&moved.old_uri).zip(path(&moved.new_uri))).collect();
    Some(ide::edits_for_moves(&snapshot.db, &moves))
        .filter(|edits| !edits.is_empty())
        .map(|edits| snapshot.workspace_edit(edits))
}
