//! The features that take more than one request, or more than the analysis in `ide`.

use serde_json::{Value, json};

use crate::client::Client;
use crate::sandbox::Sandbox;

const JAVA: &str = "public class Main {
    /** Doubles a number. */
    static int twice(int value) { return value * 2; }
    public static void main(String[] args) { System.exit(twice(args.length)); }
}
";

fn java_project(settings: Value) -> (Sandbox, Client) {
    let sandbox = Sandbox::new(&[("ark.toml", "entry = 'Main.java'\noutput = 'out'\n"), ("Main.java", JAVA)]);
    let mut client = Client::start(&sandbox, json!({}));
    client.notify("workspace/didChangeConfiguration", json!({ "settings": { "ark": settings } }));
    client.open("Main.java", JAVA);
    (sandbox, client)
}

#[test]
fn a_selected_completion_gets_its_documentation() {
    let (_sandbox, mut client) = java_project(json!({}));
    let mut params = client.document("Main.java");
    params["position"] = json!({ "line": 3, "character": 59 });
    let items = client.request("textDocument/completion", params)["result"]["items"].take();
    let item = items.as_array().unwrap().iter().find(|item| item["label"] == "twice").unwrap();
    let resolved = client.request("completionItem/resolve", item.clone());
    assert!(resolved["result"]["documentation"].to_string().contains("Doubles a number."), "{resolved}");
}

#[test]
fn remarks_tell_what_the_optimiser_did() {
    let (_sandbox, mut client) = java_project(json!({ "inlayHints": { "remarks": true } }));
    let mut params = client.document("Main.java");
    params["range"] = json!({ "start": { "line": 3, "character": 0 }, "end": { "line": 4, "character": 0 } });
    let hints = client.request("textDocument/inlayHint", params)["result"].take();
    assert!(hints.as_array().unwrap().iter().any(|hint| hint["label"] == "inlined"), "{hints}");
}

#[test]
fn saving_builds_the_project() {
    let (sandbox, mut client) = java_project(json!({ "buildOnSave": true, "profile": "dev" }));
    client.notify("textDocument/didSave", client.document("Main.java"));
    let logged = client.wait_for(|message| message["method"] == "window/logMessage");
    assert!(logged["params"]["message"].as_str().unwrap().starts_with("built "), "{logged}");
    let status = std::process::Command::new(sandbox.root.join("out")).args(["a", "b"]).status().unwrap();
    assert_eq!(status.code(), Some(4));
}

#[test]
fn closed_files_are_checked_too() {
    let sandbox = Sandbox::new(&[("good.ts", "export const a = 1;"), ("bad.ts", "export const b: string = 1;")]);
    let mut client = Client::start(&sandbox, json!({ "textDocument": { "diagnostic": {} } }));
    let reports = client.request("workspace/diagnostic", json!({ "previousResultIds": [] }))["result"]["items"].take();
    let uris: Vec<_> = reports.as_array().unwrap().iter().map(|report| report["uri"].as_str().unwrap()).collect();
    assert_eq!(uris, [client.uri("bad.ts")]);
}

#[test]
fn moving_a_file_updates_its_importers() {
    let sandbox = Sandbox::new(&[("main.ts", "import './a.ts';"), ("a.ts", "")]);
    let mut client = Client::start(&sandbox, json!({}));
    let files = json!([{ "oldUri": client.uri("a.ts"), "newUri": client.uri("lib/b.ts") }]);
    let edit = client.request("workspace/willRenameFiles", json!({ "files": files }))["result"].to_string();
    assert!(edit.contains("main.ts") && edit.contains("'./lib/b.ts'"), "{edit}");
}
