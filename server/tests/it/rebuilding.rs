//! `--watch`, and the cache that builds share.

use std::fs;
use std::io::{BufRead, BufReader, Read};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use crate::sandbox::Sandbox;

const MAIN: &str = "class Main { void main() { IO.println(Scale.weigh()); } }";

fn scale(body: &str) -> String {
    format!("class Scale {{ static int weigh() {{ {body} }} }}")
}

/// ark-lsp with `--watch`, and the lines of both its streams.
struct Watching(Child, Receiver<String>);

impl Watching {
    fn start(sandbox: &Sandbox, arguments: &str) -> Watching {
        let mut command = sandbox.ark();
        command.args(arguments.split(' ')).args(["--watch", "--message-format", "short"]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        let (sender, receiver) = mpsc::channel();
        let streams: [Box<dyn Read + Send>; 2] =
            [Box::new(child.stdout.take().unwrap()), Box::new(child.stderr.take().unwrap())];
        for stream in streams {
            let (sender, lines) = (sender.clone(), BufReader::new(stream).lines());
            std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
        }
        Watching(child, receiver)
    }

    #[track_caller]
    fn wait_for(&self, wanted: &str) {
        while !self.1.recv_timeout(Duration::from_secs(120)).expect(wanted).contains(wanted) {}
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn watching_runs_the_program_again_and_outlasts_errors() {
    let sandbox = Sandbox::new(&[("Main.java", MAIN), ("Scale.java", &scale("return 1234;"))]);
    let watching = Watching::start(&sandbox, "--run --profile dev");
    watching.wait_for("1234");
    sandbox.write("Scale.java", scale("return absent;"));
    watching.wait_for("Scale.java:1:43: error");
    sandbox.write("Scale.java", scale("return 5678;"));
    watching.wait_for("5678");
}

#[test]
fn incremental_cold_concurrent_and_warm_builds_give_the_same_bytes() {
    let sandbox = Sandbox::new(&[("Main.java", MAIN), ("Scale.java", &scale("return absent;"))]);
    fs::create_dir(sandbox.root.join("out")).unwrap();
    let watching = Watching::start(&sandbox, "--build --profile dev -o out/incremental --cache-dir out/own");
    watching.wait_for("failed in");
    // Some edits leave the layout as it was, and the others add or drop strings, classes and overriding methods.
    let bodies = [
        "return 1;",
        "int sum = 0; for (int i = 0; i < 9; i++) sum += i; return sum;",
        "return new Object() { public int hashCode() { return 5; } }.hashCode();",
        "return new Object() { public int hashCode() { return 6; } }.hashCode();",
        "return \"three\".length();",
        "return \"four\".length();",
    ];
    for body in bodies {
        sandbox.write("Scale.java", scale(body));
        watching.wait_for("done in");
        let cold = sandbox.ark().args("--build --profile dev -o out/cold --cache-dir out/other".split(' ')).status();
        assert!(cold.unwrap().success());
        let [cold, incremental] =
            ["out/cold", "out/incremental"].map(|name| fs::read(sandbox.root.join(name)).unwrap());
        assert!(cold == incremental, "they differ after `{body}`");
    }
    drop(watching);

    let start = |name| sandbox.ark().args(["--build", "--profile", "dev", "-o", name]).spawn().unwrap();
    for names in [&["out/first", "out/second"][..], &["out/warm"]] {
        let builds: Vec<_> = names.iter().map(|&name| (name, start(name))).collect();
        for (name, mut build) in builds {
            assert!(build.wait().unwrap().success());
            let [built, incremental] = [name, "out/incremental"].map(|name| fs::read(sandbox.root.join(name)).unwrap());
            assert!(built == incremental, "{name} differs");
        }
    }
}

#[test]
fn watching_notices_each_change_to_an_imported_module() {
    let main = "import { weight } from './scale.ts';\nexport const sum: number = weight;";
    let sandbox = Sandbox::new(&[("main.ts", main), ("scale.ts", "export const weight = 1;")]);
    let watching = Watching::start(&sandbox, "--check");
    watching.wait_for("done in");
    for (value, outcome) in [("'heavy'", "main.ts:2:"), ("2", "done in"), ("true", "main.ts:2:")] {
        sandbox.write("scale.ts", format!("export const weight = {value};"));
        watching.wait_for(outcome);
    }
}
