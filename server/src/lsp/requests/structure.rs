//! `textDocument/foldingRange` and `textDocument/selectionRange`.

use base_db::FileRange;
use ide::FoldKind;
use tower_lsp::lsp_types::*;

use crate::lsp::snapshot::Snapshot;

pub fn folding(snapshot: &Snapshot, params: &FoldingRangeParams) -> Option<Vec<FoldingRange>> {
    let file = snapshot.file(&params.text_document.uri)?;
    let convert = |(range, kind)| {
        let Range { start, end } = snapshot.range(FileRange::new(file, range));
        // The line of a closing bracket stays in view, since more may follow on it.
        let (end_line, kind) = match kind {
            FoldKind::Brackets => (end.line - 1, None),
            FoldKind::Comments => (end.line, Some(FoldingRangeKind::Comment)),
            FoldKind::Imports => (end.line, Some(FoldingRangeKind::Imports)),
        };
        (end_line > start.line).then(|| FoldingRange { start_line: start.line, end_line, kind, ..Default::default() })
    };
    Some(ide::folding_ranges(&snapshot.db, file).into_iter().filter_map(convert).collect())
}

pub fn selection(snapshot: &Snapshot, params: &SelectionRangeParams) -> Option<Vec<SelectionRange>> {
    /// Deeper nesting would be of no use, and overflow a client's JSON parser.
    const MOST_STEPS: usize = 64;
    let file = snapshot.file(&params.text_document.uri)?;
    let around = |&position: &Position| {
        let ranges =
            ide::selection_ranges(&snapshot.db, file, snapshot.offset(file, position)).into_iter().take(MOST_STEPS);
        let nest = |parent: Option<SelectionRange>, range| {
            Some(SelectionRange { range: snapshot.range(FileRange::new(file, range)), parent: parent.map(Box::new) })
        };
        ranges.rev().fold(None, nest).unwrap_or(SelectionRange { range: Range::new(position, position), parent: None })
    };
    Some(params.positions.iter().map(around).collect())
}
