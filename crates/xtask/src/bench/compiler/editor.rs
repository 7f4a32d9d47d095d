//! Times a language server on a project of copies. Each request follows an edit, and each answer is checked.

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};
use serde_json::json;

use super::client::{Client, uri};
use super::project::{CALLERS, Language};

/// What `Editor::measure` gives, in order, with its unit.
pub const FIGURES: [(&str, &str); 6] = [
    ("load", "ms"),
    ("diagnostics after an edit", "ms"),
    ("completion", "ms"),
    ("hover", "ms"),
    ("references", "ms"),
    ("memory", "MB"),
];
const ROUNDS: usize = 30;
/// The copies that are edited. Each calls another `weigh`.
const EDITED: [usize; 5] = [CALLERS, 2 * CALLERS, 3 * CALLERS, 4 * CALLERS, 5 * CALLERS];

/// An open file, whose edits are all in the expression that its `weigh` returns.
struct Document {
    uri: String,
    callee: String,
    line: usize,
    /// The columns of the expression.
    start: usize,
    end: usize,
    version: u32,
}

pub struct Editor {
    client: Client,
    documents: Vec<Document>,
    load_time: f64,
}

fn milliseconds(work: impl FnOnce() -> Result<()>) -> Result<f64> {
    let start = Instant::now();
    work().map(|()| start.elapsed().as_secs_f64() * 1000.0)
}

impl Editor {
    /// Loading lasts from the server's start to the first error in the first file.
    pub fn start(server: &mut Command, root: &Path, language: Language) -> Result<Editor> {
        let started = Instant::now();
        let mut editor = Editor { client: Client::start(server, root)?, documents: Vec::new(), load_time: 0.0 };
        for (place, copy) in EDITED.into_iter().enumerate() {
            editor.open(&root.join(language.file_of_copy(copy)), language, language.callee_of_copy(copy))?;
            editor.make_mistake(place, place)?;
            if place == 0 {
                editor.load_time = started.elapsed().as_secs_f64() * 1000.0;
            }
            editor.write(place, "weigh(value)")?;
        }
        Ok(editor)
    }

    fn open(&mut self, path: &Path, language: Language, callee: String) -> Result<()> {
        let (text, call) = (fs::read_to_string(path)?, format!("{callee}.weigh(value)"));
        let place = text.lines().enumerate().find_map(|(line, text)| Some((line, text.find(&call)?)));
        let (line, start) = place.context("a copy has no `weigh`")?;
        let language = language.choose("typescript", "java");
        let item = json!({ "uri": uri(path), "languageId": language, "version": 1, "text": text });
        self.documents.push(Document { uri: uri(path), callee, line, start, end: start + call.len(), version: 1 });
        self.client.notify("textDocument/didOpen", json!({ "textDocument": item }))
    }

    /// Makes the expression the callee, a dot and `member`.
    fn write(&mut self, place: usize, member: &str) -> Result<()> {
        let document = &mut self.documents[place];
        let text = format!("{}.{member}", document.callee);
        let [start, end] = [document.start, document.end].map(|it| json!({ "line": document.line, "character": it }));
        (document.end, document.version) = (document.start + text.len(), document.version + 1);
        let params = json!({
            "textDocument": { "uri": document.uri, "version": document.version },
            "contentChanges": [{ "range": { "start": start, "end": end }, "text": text }],
        });
        self.client.notify("textDocument/didChange", params)
    }

    fn make_mistake(&mut self, place: usize, number: usize) -> Result<()> {
        let name = format!("absent{number}x");
        self.write(place, &format!("{name}(value)"))?;
        self.client.await_diagnostic(&self.documents[place].uri, &name)
    }

    /// Writes `member`, and asks about the place after the dot.
    fn ask(&mut self, place: usize, member: &str, method: &str) -> Result<()> {
        self.write(place, member)?;
        let Document { uri, callee, line, start, .. } = &self.documents[place];
        let position = json!({ "line": line, "character": start + callee.len() + 1 });
        let mut params = json!({ "textDocument": { "uri": uri }, "position": position });
        if method == "references" {
            params["context"] = json!({ "includeDeclaration": false });
        }
        let answer = self.client.request(&format!("textDocument/{method}"), params)?;
        let is_right = match method {
            "references" => answer.as_array().is_some_and(|calls| calls.len() == CALLERS),
            _ => answer.to_string().contains("weigh"),
        };
        ensure!(is_right, "wrong {method}: {answer}");
        Ok(())
    }

    /// Four edits, and the time from each to its answer.
    fn round(&mut self, number: usize) -> Result<[f64; 4]> {
        let place = number % self.documents.len();
        Ok([
            milliseconds(|| self.make_mistake(place, EDITED.len() + number))?,
            milliseconds(|| self.ask(place, "", "completion"))?,
            milliseconds(|| self.ask(place, "weigh(1)", "hover"))?,
            milliseconds(|| self.ask(place, "weigh(value)", "references"))?,
        ])
    }

    /// The `FIGURES`. Those of requests are medians.
    pub fn measure(&mut self) -> Result<[f64; 6]> {
        let rounds = (0..ROUNDS).map(|number| self.round(number)).collect::<Result<Vec<_>>>()?;
        let median = |request: usize| {
            let mut times: Vec<f64> = rounds.iter().map(|round| round[request]).collect();
            times.sort_by(f64::total_cmp);
            times[times.len() / 2]
        };
        Ok([self.load_time, median(0), median(1), median(2), median(3), self.client.peak_megabytes()])
    }

    /// The peak memory after so many more edits.
    pub fn megabytes_after(&mut self, edits: usize) -> Result<f64> {
        (ROUNDS..ROUNDS + edits / 4).try_for_each(|number| self.round(number).map(drop))?;
        Ok(self.client.peak_megabytes())
    }
}
