//! `workspace/executeCommand`, whose one command is `ark.build`.

use std::path::PathBuf;

use anyhow::Context;
use base_db::{Diagnostic, PathKind, Project, path_kind};
use serde::Deserialize;
use serde_json::{Value, json};
use tower_lsp::jsonrpc::{Error, Result};
use tower_lsp::lsp_types::{ExecuteCommandParams, Url};

use super::diagnostic;
use crate::compile::{Compilation, Failure};
use crate::lsp::builder;
use crate::lsp::convert::{disk_path, invalid_params};
use crate::lsp::session::Session;
use crate::lsp::snapshot::Snapshot;
use crate::options::{Choice, Choices, Plan, Profile, Target};

pub const BUILD_COMMAND: &str = "ark.build";

#[derive(Deserialize)]
struct BuildArguments {
    /// An entry file or a project folder.
    entry: Url,
    target: Option<String>,
    profile: Option<String>,
    /// Relative to the project's root.
    output: Option<PathBuf>,
}

pub async fn handle(session: &Session, params: ExecuteCommandParams) -> Result<Value> {
    if params.command != BUILD_COMMAND {
        return Err(invalid_params(format!("unknown command `{}`", params.command)));
    }
    let arguments = params.arguments.into_iter().next().unwrap_or_default();
    let BuildArguments { entry, target, profile, output } =
        serde_json::from_value(arguments).map_err(invalid_params)?;
    let choices = Choices {
        link: Vec::new(),
        targets: target
            .iter()
            .map(|name| Target::parse(name))
            .collect::<anyhow::Result<_>>()
            .map_err(invalid_params)?,
        profile: profile.map(|name| Profile::parse(&name)).transpose().map_err(invalid_params)?,
        output,
        strip: false,
        cpu: None,
    };
    let token = params.work_done_progress_params.work_done_token;
    builder::run(session, "Building".to_owned(), token, move |snapshot, compilation| {
        let failed = |message: String, diagnostics: &[Diagnostic]| {
            let diagnostics = located(snapshot, diagnostics);
            json!({ "success": false, "output": null, "message": message, "diagnostics": diagnostics })
        };
        match build(snapshot, compilation, &entry, choices) {
            Ok(outputs) => Ok(json!({ "success": true, "output": outputs[0], "outputs": outputs })),
            Err(Failure::Cancelled) => Err(Error::request_cancelled()),
            Err(ref failure @ Failure::Source(ref diagnostics)) => Ok(failed(failure.to_string(), diagnostics)),
            Err(failure) => Ok(failed(failure.to_string(), &[])),
        }
    })
    .await
}

/// Returns the executables' paths, one for each target.
pub fn build(
    snapshot: &Snapshot,
    compilation: &Compilation,
    uri: &Url,
    mut choices: Choices,
) -> std::result::Result<Vec<String>, Failure> {
    let db = &snapshot.db;
    let (project, entry) = match disk_path(uri).filter(|path| path_kind(db, path) == Some(PathKind::Directory)) {
        Some(root) => {
            let project = Project { root };
            let entry = ide::project_entry(db, &project).map_err(anyhow::Error::from)?;
            (project, entry)
        }
        None => {
            let entry = snapshot.file(uri).with_context(|| format!("there is no file at {uri}"))?;
            (Project::containing(db, entry), entry)
        }
    };
    choices.output = choices.output.map(|output| project.root.join(output));
    let plan = Plan::new(db, entry, &project, project.manifest(db)?, choices)?;
    compilation.check(&[entry])?;
    compilation.write_outputs(&plan)?;
    Ok(plan.targets.iter().map(|&target| plan.output(target).display().to_string()).collect())
}

/// Each diagnostic beside its file's URI, for a quickfix list.
fn located(snapshot: &Snapshot, diagnostics: &[Diagnostic]) -> Vec<Value> {
    let locate = |diagnostic: &Diagnostic| {
        let file = diagnostic.place().map(|place| place.file);
        let uri = file.and_then(|file| snapshot.uri(file));
        json!({ "uri": uri, "diagnostic": diagnostic::convert(snapshot, file, diagnostic) })
    };
    diagnostics.iter().map(locate).collect()
}
