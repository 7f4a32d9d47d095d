//! A small LSP client that drives the real program.

use std::io::{BufRead, BufReader, Write};
use std::path::PathBuf;
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::Duration;

use serde_json::{Value, json};
use tower_lsp::lsp_types::Url;

use crate::sandbox::Sandbox;

/// Only a test that is failing waits this long.
const PATIENCE: Duration = Duration::from_secs(60);

pub struct Client {
    pub server: Child,
    /// The server's capabilities.
    pub offers: Value,
    root: PathBuf,
    incoming: Receiver<Value>,
    /// Messages that have arrived and that nothing has waited for yet.
    pub unread: Vec<Value>,
    last_number: i32,
}

impl Client {
    pub fn start(sandbox: &Sandbox, capabilities: Value) -> Client {
        let mut server = sandbox.ark().arg("--stdio").stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap();
        let mut output = BufReader::new(server.stdout.take().unwrap());
        let (sender, incoming) = mpsc::channel();
        thread::spawn(move || while read_message(&mut output).is_some_and(|message| sender.send(message).is_ok()) {});
        let root = sandbox.root.clone();
        let mut client = Client { server, offers: Value::Null, root, incoming, unread: Vec::new(), last_number: 0 };
        let params = json!({ "rootUri": client.uri(""), "capabilities": capabilities });
        client.offers = client.request("initialize", params)["result"]["capabilities"].take();
        client.notify("initialized", json!({}));
        client
    }

    pub fn uri(&self, name: &str) -> String {
        Url::from_file_path(self.root.join(name)).unwrap().into()
    }

    pub fn send(&mut self, mut message: Value) {
        message["jsonrpc"] = "2.0".into();
        let body = message.to_string();
        let framed = format!("Content-Length: {}\r\n\r\n{body}", body.len());
        self.server.stdin.as_mut().unwrap().write_all(framed.as_bytes()).unwrap();
    }

    pub fn notify(&mut self, method: &str, params: Value) {
        self.send(json!({ "method": method, "params": params }));
    }

    /// Sends a request and returns its id.
    pub fn ask(&mut self, method: &str, params: Value) -> i32 {
        self.last_number += 1;
        self.send(json!({ "id": self.last_number, "method": method, "params": params }));
        self.last_number
    }

    /// The whole response, with its `result` or `error`.
    pub fn reply(&mut self, id: i32) -> Value {
        self.wait_for(|message| message["id"] == id && message["method"].is_null())
    }

    pub fn request(&mut self, method: &str, params: Value) -> Value {
        let id = self.ask(method, params);
        self.reply(id)
    }

    /// Takes the first message that is `wanted`, granting the server's requests meanwhile.
    pub fn wait_for(&mut self, wanted: impl Fn(&Value) -> bool) -> Value {
        loop {
            if let Some(index) = self.unread.iter().position(&wanted) {
                return self.unread.remove(index);
            }
            let message = self.incoming.recv_timeout(PATIENCE);
            let message = message.unwrap_or_else(|error| panic!("{error}; unread: {:#?}", self.unread));
            if !message["id"].is_null() && !message["method"].is_null() {
                self.send(json!({ "id": message["id"], "result": null }));
            }
            self.unread.push(message);
        }
    }

    pub fn open(&mut self, name: &str, text: &str) {
        let document = json!({ "uri": self.uri(name), "languageId": "", "version": 0, "text": text });
        self.notify("textDocument/didOpen", json!({ "textDocument": document }));
    }

    /// Replaces the columns from `start` to `end` of `line`, and returns the new version.
    pub fn edit(&mut self, name: &str, line: u32, [start, end]: [u32; 2], text: &str) -> i32 {
        self.last_number += 1;
        let range = json!({ "start": { "line": line, "character": start }, "end": { "line": line, "character": end } });
        let document = json!({ "uri": self.uri(name), "version": self.last_number });
        let changes = json!([{ "range": range, "text": text }]);
        self.notify("textDocument/didChange", json!({ "textDocument": document, "contentChanges": changes }));
        self.last_number
    }

    pub fn document(&self, name: &str) -> Value {
        json!({ "textDocument": { "uri": self.uri(name) } })
    }

    pub fn pull_diagnostics(&mut self, name: &str) -> Value {
        self.request("textDocument/diagnostic", self.document(name))["result"]["items"].take()
    }

    pub fn pushed_diagnostics(&mut self, name: &str, version: Option<i32>) -> Value {
        let (uri, version) = (self.uri(name), json!(version));
        let is_wanted = |message: &Value| message["params"]["uri"] == uri && message["params"]["version"] == version;
        self.wait_for(is_wanted)["params"]["diagnostics"].take()
    }
}

impl Drop for Client {
    fn drop(&mut self) {
        _ = self.server.kill();
        _ = self.server.wait();
    }
}

fn read_message(output: &mut impl BufRead) -> Option<Value> {
    let mut length = 0;
    for line in output.lines() {
        match line.ok()?.strip_prefix("Content-Length: ") {
            Some(number) => length = number.parse().ok()?,
            None => break,
        }
    }
    let mut body = vec![0; length];
    output.read_exact(&mut body).ok()?;
    serde_json::from_slice(&body).ok()
}
