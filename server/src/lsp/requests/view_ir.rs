//! `ark/viewIr`: the function at a position, at one stage of compilation.

use std::sync::atomic::AtomicBool;

use anyhow::Context;
use driver::{Emitted, Selection};
use serde::{Deserialize, Serialize};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{Range, TextDocumentPositionParams, Url};

use crate::compile::{Compilation, Failure, View};
use crate::lsp::builder;
use crate::lsp::convert::{invalid_params, request_failed};
use crate::lsp::session::Session;
use crate::lsp::snapshot::Snapshot;
use crate::options::{Choice, HOST, Profile, Stage, Target};

#[derive(Deserialize)]
pub struct ViewIrParams {
    #[serde(flatten)]
    cursor: TextDocumentPositionParams,
    stage: String,
    target: Option<String>,
    /// Show the function as this pass left it.
    pass: Option<String>,
    /// Show the copies that the build of this program makes.
    entry: Option<Url>,
}

#[derive(Serialize)]
pub struct IrView {
    text: String,
    /// Of the buffer that was compiled, if the file is open.
    version: Option<i32>,
    stages: Vec<&'static str>,
    /// The names that `pass` accepts, in the order that they ran.
    passes: Vec<&'static str>,
    lines: Vec<LinkedLine>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct LinkedLine {
    /// In `text`, counted from zero.
    line: u32,
    source_uri: Url,
    source_range: Range,
}

pub async fn handle(session: &Session, params: ViewIrParams) -> Result<IrView> {
    if params.entry.is_some() {
        // This takes as long as a build, and edits must not wait for it.
        let job = move |snapshot: &Snapshot, compilation: &Compilation| view(snapshot, compilation, &params);
        return builder::run(session, "Compiling a preview".to_owned(), None, job).await;
    }
    session
        .answer(params, |snapshot, params| {
            let snapshot = snapshot.clone();
            ide::interactively(move || view(&snapshot, &snapshot.compilation(&AtomicBool::new(false), &|_| {}), params))
        })
        .await?
}

fn view(snapshot: &Snapshot, compilation: &Compilation, params: &ViewIrParams) -> Result<IrView> {
    let stage = Stage::parse(&params.stage).map_err(invalid_params)?;
    let target = params.target.as_deref().map_or(Ok(HOST), Target::parse);
    let (file, offset) = snapshot.cursor(&params.cursor).ok_or_else(|| invalid_params("there is no such file"))?;
    let entry = params.entry.as_ref().map(|uri| snapshot.file(uri).context("there is no such entry file"));
    let entry = entry.transpose().map_err(invalid_params)?;
    let function =
        ide::function_at(&snapshot.db, file, offset).ok_or_else(|| request_failed("there is no function here"))?;
    let view = View {
        stage,
        pass: params.pass.as_deref(),
        target: target.map_err(invalid_params)?,
        profile: Profile::Release,
        selection: if entry.is_some() { Selection::Copies(function) } else { Selection::Preview(function) },
    };
    let Emitted { listing, passes, .. } =
        compilation.emit(entry.unwrap_or(file), view).map_err(|failure| match failure {
            Failure::Cancelled => Error::request_cancelled(),
            failure => request_failed(failure),
        })?;
    let link = |(line, position)| {
        let location = snapshot.location(ide::source_place(&snapshot.db, &position)?)?;
        Some(LinkedLine { line, source_uri: location.uri, source_range: location.range })
    };
    Ok(IrView {
        text: listing.text,
        version: snapshot.document(file).map(|document| document.version),
        stages: Stage::spellings(),
        passes,
        lines: listing.links.into_iter().filter_map(link).collect(),
    })
}
