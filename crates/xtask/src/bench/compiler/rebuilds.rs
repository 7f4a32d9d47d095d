//! Times the server from an edit in a Java body to a new `dev` executable.

use std::fs;
use std::path::Path;
use std::time::Instant;

use anyhow::{Result, ensure};
use serde_json::json;

use super::client::{Client, uri};
use crate::shell::command;

const ROUNDS: usize = 7;
/// Each goes before the call in `main`, with the number of the round in place of `#`.
const EDITS: [(&str, &str); 2] = [
    ("Rebuild Java, `dev`: a body's logic changes", "if (a.length > #) return;"),
    ("Rebuild Java, `dev`: a body gains a call and a string", r#"System.out.println("round #");"#),
];

/// The median seconds of each kind of edit.
pub fn measure(ark: &Path, folder: &Path) -> Result<Vec<(&'static str, f64)>> {
    let (root, cache) = (folder.join("java"), tempfile::tempdir()?);
    let (main, original) = (uri(&root.join("Main.java")), fs::read_to_string(root.join("Main.java"))?);
    let mut client = Client::start(command(ark, "--stdio").env("XDG_CACHE_HOME", cache.path()), &root)?;
    let opened = json!({ "uri": main, "languageId": "java", "version": 0, "text": original });
    client.notify("textDocument/didOpen", json!({ "textDocument": opened }))?;
    let mut version = 0;
    let mut build_with = |statement: &str| -> Result<f64> {
        let (start, text) = (Instant::now(), original.replace("run0(a); }", &format!("{statement} run0(a); }}")));
        version += 1;
        let change =
            json!({ "textDocument": { "uri": main, "version": version }, "contentChanges": [{ "text": text }] });
        client.notify("textDocument/didChange", change)?;
        let arguments = json!({ "entry": main, "profile": "dev", "output": folder.join("program") });
        let built =
            client.request("workspace/executeCommand", json!({ "command": "ark.build", "arguments": [arguments] }))?;
        ensure!(built["success"] == true, "the build failed: {built}");
        Ok(start.elapsed().as_secs_f64())
    };
    build_with("")?;
    let time = |(task, edit): (&'static str, &str)| {
        let rounds = (0..ROUNDS).map(|round| build_with(&edit.replace('#', &round.to_string())));
        let mut seconds = rounds.collect::<Result<Vec<_>>>()?;
        seconds.sort_by(f64::total_cmp);
        Ok((task, seconds[ROUNDS / 2]))
    };
    EDITS.into_iter().map(time).collect()
}
