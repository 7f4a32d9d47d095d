//! The server's conduct. These tests edit `ark.toml`, so they hold whatever the checkers report.

use std::fs;

use serde_json::{Value, json};

use crate::client::Client;
use crate::sandbox::Sandbox;

const MANIFEST: &str = "ark.toml";
/// Its fault is the `7`, after characters whose width differs between encodings.
const FAULTY: &str = "\r\ntargets = ['é😀', 7]\r\n";

fn pulling() -> Value {
    json!({ "textDocument": { "diagnostic": {} }, "workspace": { "diagnostics": { "refreshSupport": true } } })
}

#[test]
fn exit_ends_the_process_while_its_input_is_open() {
    for (shuts_down, code) in [(true, 0), (false, 1)] {
        let sandbox = Sandbox::new(&[]);
        let mut client = Client::start(&sandbox, json!({}));
        if shuts_down {
            assert_eq!(client.request("shutdown", Value::Null).get("result"), Some(&Value::Null));
        }
        client.send(json!({ "method": "exit" }));
        let _open_input = client.server.stdin.take();
        assert_eq!(client.server.wait().unwrap().code(), Some(code));
    }
}

#[test]
fn the_server_ends_with_its_input() {
    let sandbox = Sandbox::new(&[]);
    let mut client = Client::start(&sandbox, json!({}));
    drop(client.server.stdin.take());
    assert!(client.server.wait().unwrap().success());
}

#[test]
fn pushed_diagnostics_follow_edits_and_clear_on_close() {
    let sandbox = Sandbox::new(&[]);
    let mut client = Client::start(&sandbox, json!({}));
    assert!(client.offers["diagnosticProvider"].is_null());
    client.open(MANIFEST, FAULTY);
    assert_eq!(client.pushed_diagnostics(MANIFEST, Some(0))[0]["range"]["start"], json!({"line": 1, "character": 18}));
    let version = client.edit(MANIFEST, 1, [18, 19], "'x'");
    assert_eq!(client.pushed_diagnostics(MANIFEST, Some(version)), json!([]));
    client.notify("textDocument/didClose", client.document(MANIFEST));
    assert_eq!(client.pushed_diagnostics(MANIFEST, None), json!([]));
}

#[test]
fn columns_are_bytes_for_a_client_that_offers_utf8() {
    let sandbox = Sandbox::new(&[]);
    let mut client = Client::start(&sandbox, json!({ "general": { "positionEncodings": ["utf-8"] } }));
    client.open(MANIFEST, FAULTY);
    assert_eq!(client.pushed_diagnostics(MANIFEST, Some(0))[0]["range"]["start"]["character"], 21);
}

#[test]
fn fast_typing_with_cancelled_pulls_loses_no_edit() {
    let sandbox = Sandbox::new(&[]);
    let mut client = Client::start(&sandbox, pulling());
    client.open(MANIFEST, "");
    let mut pending = Vec::new();
    for (column, letter) in (0..).zip(format!("entry = '{}.ts'", "a".repeat(300)).chars()) {
        client.edit(MANIFEST, 0, [column, column], &letter.to_string());
        pending.push(client.ask("textDocument/diagnostic", client.document(MANIFEST)));
        if column % 5 == 0 {
            client.notify("$/cancelRequest", json!({ "id": pending.last() }));
        }
    }
    for id in pending {
        let reply = client.reply(id);
        assert!(reply["error"].is_null() || reply["error"]["code"] == -32800, "{reply}");
    }
    assert_eq!(client.pull_diagnostics(MANIFEST), json!([]));
    assert!(client.unread.iter().all(|message| message["method"] != "textDocument/publishDiagnostics"));
}

#[test]
fn changes_on_disk_are_noticed_without_the_client() {
    let sandbox = Sandbox::new(&[]);
    let mut client = Client::start(&sandbox, pulling());
    let name = "new/folder/ark.toml";
    let mut wait_for_faults = |count: usize| {
        while client.pull_diagnostics(name).as_array().unwrap().len() != count {
            client.wait_for(|message| message["method"] == "workspace/diagnostic/refresh");
        }
    };
    wait_for_faults(0);
    for _ in 0..2 {
        sandbox.write(name, FAULTY);
        wait_for_faults(1);
        fs::remove_dir_all(sandbox.root.join("new")).unwrap();
        wait_for_faults(0);
    }
}

#[test]
fn misuse_gets_errors_and_the_server_lives_on() {
    let sandbox = Sandbox::new(&[(MANIFEST, FAULTY)]);
    let mut client = Client::start(&sandbox, pulling());
    assert_eq!(client.request("ark/absent", json!({}))["error"]["code"], -32601);
    assert_eq!(client.request("ark/viewIr", json!({ "textDocument": 7 }))["error"]["code"], -32602);
    assert_eq!(client.request("workspace/executeCommand", json!({ "command": "ark.build" }))["error"]["code"], -32602);
    client.edit("unopened.ts", 9, [9, 9], "text");
    assert_eq!(client.pull_diagnostics("absent.ts"), json!([]));
    assert_eq!(client.pull_diagnostics(MANIFEST)[0]["code"], "invalid-manifest");
}

#[test]
fn a_build_sees_the_buffers_as_they_were_and_reports_progress() {
    let sandbox = Sandbox::new(&[("main.ts", "")]);
    let mut client = Client::start(&sandbox, json!({ "window": { "workDoneProgress": true } }));
    client.open(MANIFEST, FAULTY);
    let arguments = json!([{ "entry": client.uri("main.ts"), "output": "out" }]);
    let build = client.ask("workspace/executeCommand", json!({ "command": "ark.build", "arguments": arguments }));
    client.edit(MANIFEST, 1, [0, 99], "");
    let result = client.reply(build)["result"].take();
    assert_eq!((&result["success"], &result["diagnostics"][0]["uri"]), (&json!(false), &json!(client.uri(MANIFEST))));
    for kind in ["begin", "end"] {
        client.wait_for(|message| message["params"]["value"]["kind"] == kind);
    }
    assert!(!sandbox.root.join("out").exists());
}
