//! `textDocument/inlayHint`: inferred types, parameter names, and the optimiser's remarks.

use std::sync::{Arc, Mutex};

use base_db::{FileRange, Project, SourceFile, TextSize};
use driver::{Remark, Selection};
use ide::{InlayKind, Lens};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::{InlayHint, InlayHintKind, InlayHintParams, InlayHintTooltip, Url};

use crate::compile::{Compilation, View};
use crate::lsp::session::Session;
use crate::lsp::snapshot::Snapshot;
use crate::lsp::{builder, lock};
use crate::options::{HOST, Profile, Stage};

/// The remarks on one file at one revision. Editors ask again whenever they scroll.
#[derive(Default)]
pub struct LatestRemarks(Mutex<Option<(Url, u64, Hints)>>);

type Hints = Arc<[InlayHint]>;

pub async fn handle(session: &Session, params: InlayHintParams) -> Result<Option<Vec<InlayHint>>> {
    let (uri, range, revision) = (params.text_document.uri.clone(), params.range, *session.revision.borrow());
    let mut hints = session.answer(params, from_checker).await?.unwrap_or_default();
    if session.settings().inlay_hints.remarks {
        let known = lock(&session.remarks.0).clone().filter(|(file, at, _)| (file, *at) == (&uri, revision));
        let remarks = match known {
            Some((.., remarks)) => remarks,
            None => {
                let file = uri.clone();
                builder::run(session, "Optimising".to_owned(), None, move |snapshot, compilation| {
                    Ok(from_optimiser(snapshot, compilation, &file))
                })
                .await?
            }
        };
        hints.extend(remarks.iter().filter(|hint| (range.start..=range.end).contains(&hint.position)).cloned());
        *lock(&session.remarks.0) = Some((uri, revision, remarks));
    }
    Ok(Some(hints))
}

fn hint(snapshot: &Snapshot, file: SourceFile, offset: TextSize, label: String) -> InlayHint {
    let position = snapshot.range(FileRange::new(file, base_db::TextRange::empty(offset))).start;
    InlayHint {
        position,
        label: label.into(),
        kind: None,
        text_edits: None,
        tooltip: None,
        padding_left: None,
        padding_right: None,
        data: None,
    }
}

fn from_checker(snapshot: &Snapshot, params: &InlayHintParams) -> Option<Vec<InlayHint>> {
    let (place, wanted) = (snapshot.place(&params.text_document.uri, params.range)?, &snapshot.settings.inlay_hints);
    let convert = |ide::InlayHint { offset, kind, text }| match kind {
        InlayKind::Type => wanted.types.then(|| InlayHint {
            kind: Some(InlayHintKind::TYPE),
            ..hint(snapshot, place.file, offset, format!(": {text}"))
        }),
        InlayKind::Parameter => wanted.parameters.then(|| InlayHint {
            kind: Some(InlayHintKind::PARAMETER),
            padding_right: Some(true),
            ..hint(snapshot, place.file, offset, format!("{text}:"))
        }),
    };
    Some(ide::inlay_hints(&snapshot.db, place.file, place.range).into_iter().filter_map(convert).collect())
}

fn from_optimiser(snapshot: &Snapshot, compilation: &Compilation, uri: &Url) -> Hints {
    let Some(file) = snapshot.file(uri) else { return Arc::default() };
    let convert = |remark: Remark| {
        let place = ide::source_place(&snapshot.db, &remark.position).filter(|place| place.file == file)?;
        let tooltip = InlayHintTooltip::String(format!("{}: {}", remark.pass, remark.reason));
        Some(InlayHint {
            tooltip: Some(tooltip),
            padding_left: Some(true),
            ..hint(snapshot, file, place.range.end(), remark.label.to_owned())
        })
    };
    remarks(snapshot, compilation, file).into_iter().filter_map(convert).collect()
}

/// Those of the project's real build, or if that does not reach the file, of each of its functions alone.
fn remarks(snapshot: &Snapshot, compilation: &Compilation, file: SourceFile) -> Vec<Remark> {
    let db = &snapshot.db;
    let compile = |entry: SourceFile, selection: Selection| {
        let view = View { stage: Stage::Mir, pass: None, target: HOST, profile: Profile::Release, selection };
        let all = compilation.emit(entry, view).map(|emitted| emitted.remarks).unwrap_or_default();
        all.into_iter().filter(|remark| file.path(db) == std::path::Path::new(remark.position.file.as_str()))
    };
    let entry = ide::project_entry(db, &Project::containing(db, file)).ok();
    let of_build: Vec<Remark> = entry.into_iter().flat_map(|entry| compile(entry, Selection::Program)).collect();
    if !of_build.is_empty() {
        return of_build;
    }
    let functions = ide::code_lenses(db, file).into_iter().filter(|&(_, lens)| lens == Lens::ShowIr);
    let names = functions.filter_map(|(range, _)| ide::function_at(db, file, range.start()));
    let is_own =
        |name: ir::Symbol, remark: &Remark| ide::function_at(db, file, remark.position.start.into()) == Some(name);
    names.flat_map(|name| compile(file, Selection::Preview(name)).filter(move |remark| is_own(name, remark))).collect()
}
