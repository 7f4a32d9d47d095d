//! As much of an LSP client as timing a server takes. It does one thing at a time.

use std::fs;
use std::io::{BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdout, Command, Stdio};

use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};

pub struct Client {
    server: Child,
    output: BufReader<ChildStdout>,
    /// Whether diagnostics are asked for. Otherwise the server pushes them.
    pulls: bool,
    last_id: u32,
}

pub fn uri(path: &Path) -> String {
    format!("file://{}", path.display())
}

impl Client {
    pub fn start(server: &mut Command, root: &Path) -> Result<Client> {
        let server = server.current_dir(root).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut server = server.spawn().with_context(|| format!("cannot start {}", server.get_program().display()))?;
        let output = BufReader::new(server.stdout.take().context("no stream")?);
        let mut client = Client { server, output, pulls: false, last_id: 0 };
        let capabilities = json!({ "textDocument": { "diagnostic": {}, "publishDiagnostics": {} } });
        let params = json!({ "processId": std::process::id(), "rootUri": uri(root), "capabilities": capabilities });
        client.pulls = !client.request("initialize", params)?["capabilities"]["diagnosticProvider"].is_null();
        client.notify("initialized", json!({}))?;
        Ok(client)
    }

    fn send(&mut self, mut message: Value) -> Result<()> {
        message["jsonrpc"] = "2.0".into();
        let (body, input) = (message.to_string(), self.server.stdin.as_mut().context("no stream")?);
        Ok(input.write_all(format!("Content-Length: {}\r\n\r\n{body}", body.len()).as_bytes())?)
    }

    /// The next message that `is_wanted` accepts. The server's own requests get empty answers.
    fn receive(&mut self, is_wanted: impl Fn(&Value) -> bool) -> Result<Value> {
        loop {
            let (mut line, mut length) = (String::new(), 0);
            while line != "\r\n" {
                line.clear();
                ensure!(self.output.read_line(&mut line)? > 0, "the server has ended");
                length = line.strip_prefix("Content-Length:").map_or(Ok(length), |rest| rest.trim().parse())?;
            }
            let message: Value = serde_json::from_reader((&mut self.output).take(length))?;
            if !message["method"].is_null() && !message["id"].is_null() {
                self.send(json!({ "id": message["id"], "result": null }))?;
            } else if is_wanted(&message) {
                return Ok(message);
            }
        }
    }

    pub fn notify(&mut self, method: &str, params: Value) -> Result<()> {
        self.send(json!({ "method": method, "params": params }))
    }

    pub fn request(&mut self, method: &str, params: Value) -> Result<Value> {
        self.last_id += 1;
        let id = self.last_id;
        self.send(json!({ "id": id, "method": method, "params": params }))?;
        let mut reply = self.receive(|message| message["id"] == id)?;
        ensure!(reply["error"].is_null(), "{method} failed: {}", reply["error"]);
        Ok(reply["result"].take())
    }

    /// Waits until a diagnostic of the document holds `word`.
    pub fn await_diagnostic(&mut self, document: &str, word: &str) -> Result<()> {
        if self.pulls {
            let report = self.request("textDocument/diagnostic", json!({ "textDocument": { "uri": document } }))?;
            ensure!(report.to_string().contains(word), "no diagnostic mentions {word}: {report}");
        } else {
            self.receive(|it| it["method"] == "textDocument/publishDiagnostics" && it.to_string().contains(word))?;
        }
        Ok(())
    }

    /// The most memory that the server has held, with the processes that it started.
    pub fn peak_megabytes(&self) -> f64 {
        peak_kilobytes(&self.server.id().to_string()).unwrap_or(0.0) / 1024.0
    }
}

fn peak_kilobytes(process: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let own: f64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    let children = fs::read_to_string(format!("/proc/{process}/task/{process}/children")).unwrap_or_default();
    Some(own + children.split_whitespace().filter_map(peak_kilobytes).sum::<f64>())
}

impl Drop for Client {
    fn drop(&mut self) {
        // A launcher's child would outlive a signal to the launcher, but not this.
        _ = self.notify("exit", Value::Null);
        _ = self.server.kill().and_then(|()| self.server.wait());
    }
}
