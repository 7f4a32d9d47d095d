//! What goes with the program: its version, completions, schema and annotations.

use serde_json::Value;

use crate::sandbox::{Finished, Sandbox};

#[test]
fn the_version_and_completions_are_printed() {
    let sandbox = Sandbox::new(&[]);
    assert_eq!(sandbox.run("--version").stdout, format!("ark-lsp {}\n", env!("CARGO_PKG_VERSION")));
    for shell in ["bash", "zsh", "fish"] {
        let script = sandbox.run(&format!("--completions {shell}")).stdout;
        assert!(script.contains("message-format") && script.contains("armv8.1-a"), "{shell}: {script}");
    }
}

#[test]
fn the_schema_has_the_keys_that_the_manifest_takes() {
    let schema: Value = serde_json::from_str(include_str!("../../../editors/vscode/ark.schema.json")).unwrap();
    let complaint = Sandbox::new(&[("ark.toml", "unknown = 1")]).run("--check --message-format short").stdout;
    let mut taken: Vec<_> = complaint.split_once("expected one of").unwrap().1.split('`').skip(1).step_by(2).collect();
    let mut described: Vec<_> = schema["properties"].as_object().unwrap().keys().collect();
    taken.sort();
    described.sort();
    assert_eq!(described, taken);
}

#[test]
fn an_annotation_is_one_line_with_a_path_from_the_checkout() {
    let sandbox = Sandbox::new(&[("app/a,b\n::c.ts", "import { a } from './50%\\n::stop-commands::x';")]);
    let mut ark = sandbox.ark();
    ark.args(["--check", "--message-format", "github"]).current_dir(sandbox.root.join("app"));
    let Finished { stdout, .. } = ark.env("GITHUB_WORKSPACE", &sandbox.root).output().unwrap().into();
    assert!(stdout.starts_with("::error ") && stdout.lines().count() == 1, "{stdout}");
    assert!(stdout.contains(",file=app/a%2Cb%0A%3A%3Ac.ts,line=1,") && stdout.contains("50%25"), "{stdout}");
}
