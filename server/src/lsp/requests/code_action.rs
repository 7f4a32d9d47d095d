//! `textDocument/codeAction`.

use tower_lsp::lsp_types::{CodeAction, CodeActionKind, CodeActionParams, CodeActionResponse};

use super::diagnostic;
use crate::lsp::snapshot::Snapshot;

pub const KINDS: [CodeActionKind; 2] = [CodeActionKind::QUICKFIX, CodeActionKind::SOURCE_ORGANIZE_IMPORTS];

pub fn handle(snapshot: &Snapshot, params: &CodeActionParams) -> Option<CodeActionResponse> {
    let place = snapshot.place(&params.text_document.uri, params.range)?;
    let is_asked_for = |kind: &CodeActionKind| {
        params.context.only.as_ref().map(|only| only.iter().any(|asked| kind.as_str().starts_with(asked.as_str())))
    };
    let action = |kind: CodeActionKind, title: &str, edits| {
        let mut title = title.to_owned();
        title.get_mut(..1).into_iter().for_each(str::make_ascii_uppercase);
        CodeAction { title, kind: Some(kind), edit: Some(snapshot.workspace_edit(edits)), ..Default::default() }
    };
    let mut actions = Vec::new();
    if is_asked_for(&CodeActionKind::QUICKFIX) != Some(false) {
        for found in ide::quick_fixes(&snapshot.db, place.file, place.range) {
            let (shown, is_preferred) =
                (diagnostic::convert(snapshot, Some(place.file), &found), Some(found.fixes.len() == 1));
            let fixes = found.fixes.into_iter().map(|fix| action(CodeActionKind::QUICKFIX, &fix.title, fix.edits));
            actions.extend(
                fixes.map(|fix| CodeAction { diagnostics: Some(vec![shown.clone()]), is_preferred, ..fix }.into()),
            );
        }
    }
    if is_asked_for(&CodeActionKind::SOURCE_ORGANIZE_IMPORTS) != Some(false) {
        let edits = Some(ide::organize_imports(&snapshot.db, place.file)).filter(|edits| !edits.is_empty());
        actions.extend(
            edits.map(|edits| action(CodeActionKind::SOURCE_ORGANIZE_IMPORTS, "organise imports", edits).into()),
        );
    }
    Some(actions)
}
