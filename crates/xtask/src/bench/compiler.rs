//! Times checking, building and rebuilding beside tsc and javac, on a project made of many copies of the workloads.

use std::fmt::Write;
use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::Stdio;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use super::workloads;
use crate::shell::{command, printed};

const TSCONFIG: &str = r#"{"compilerOptions": {"strict": true, "target": "esnext", "lib": ["esnext"], "types": []}}"#;
/// Spares tsc the need for Node's declarations.
const HOST: &str = "export declare const process: { argv: string[] }, console: { log(...values: unknown[]): void };";
const HELLO: &str = r#"class Hello { public static void main(String[] args) { System.out.println("hello"); } }"#;

/// A Markdown table, for projects of about `lines` lines.
pub fn measure(ark: &Path, lines: usize) -> Result<String> {
    let scratch = tempfile::tempdir()?;
    let folder = scratch.path();
    write_projects(folder, lines)?;
    let time = |program: &Path, line: &str| -> Result<f64> {
        let (cache, start) = (tempfile::tempdir()?, Instant::now());
        printed(command(program, line).current_dir(folder).env("XDG_CACHE_HOME", cache.path()))?;
        Ok(start.elapsed().as_secs_f64())
    };
    let javac = time("javac".as_ref(), "-d classes -sourcepath java java/Main.java")?;
    let rows = [
        ("Check TypeScript", time(ark, "--check ts")?, time("tsc".as_ref(), "--noEmit -p ts")?),
        ("Check Java", time(ark, "--check java")?, javac),
        ("Build Java, `dev`", time(ark, "--build java --profile dev -o program")?, javac),
        ("Build Java, `release`", time(ark, "--build java -o program")?, javac),
        ("Rebuild Java after a body edit, `dev`", time_rebuild(ark, folder)?, javac),
        ("Build hello world", time(ark, "--build Hello.java -o program")?, time("javac".as_ref(), "Hello.java")?),
    ];
    let mut text = "| Task | ark-lsp | tsc or javac | Speed |\n| --- | ---: | ---: | ---: |\n".to_owned();
    for (task, ours, theirs) in rows {
        writeln!(text, "| {task} | {ours:.2} s | {theirs:.2} s | {:.1}x |", theirs / ours)?;
    }
    Ok(text)
}

fn write_projects(folder: &Path, lines: usize) -> Result<()> {
    let write = |name: &str, text: &str| {
        let path = folder.join(name);
        fs::create_dir_all(path.parent().unwrap_or(folder)).and_then(|()| fs::write(path, text))
    };
    let mut calls = String::new();
    for (index, text) in copies("java", "Main.java", lines)?.iter().enumerate() {
        write(&format!("java/copy{index}/Main.java"), &format!("package copy{index};\n{text}"))?;
        // One method could not hold a million lines' calls.
        let next = index + 1;
        writeln!(
            calls,
            "static void run{index}(String[] a) throws Exception {{ copy{index}.Main.main(a); run{next}(a); }}"
        )?;
    }
    let last = format!("static void run{}(String[] a) {{}}", calls.lines().count());
    let main = "public static void main(String[] a) throws Exception { run0(a); }";
    write("java/Main.java", &format!("class Main {{\n{main}\n{calls}{last}\n}}\n"))?;
    for (index, text) in copies("ts", "main.ts", lines)?.iter().enumerate() {
        write(&format!("ts/copy{index}.ts"), &format!("{HOST}\n{text}"))?;
    }
    write("ts/tsconfig.json", TSCONFIG)?;
    Ok(write("Hello.java", HELLO)?)
}

fn copies(language: &str, entry: &str, lines: usize) -> Result<Vec<String>> {
    let texts = workloads(language)?.into_iter().map(|folder| fs::read_to_string(folder.join(entry)));
    let (texts, mut count) = (texts.collect::<Result<Vec<_>, _>>()?, 0);
    let is_needed = |text: &String| {
        count += text.lines().count();
        count <= lines
    };
    Ok(texts.into_iter().cycle().take_while(is_needed).collect())
}

/// From saving a file to the end of the round of `--watch` that it causes.
fn time_rebuild(ark: &Path, folder: &Path) -> Result<f64> {
    let mut watch = command(ark, "--build java --profile dev -o program --cache-dir cache --watch");
    let mut watching = watch.current_dir(folder).stderr(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(watching.stderr.take().context("no stream")?).lines();
    let mut finish_round = || -> Result<()> {
        let line = lines.next().context("--watch has ended")??;
        ensure!(line.starts_with("done"), "{line}");
        Ok(())
    };
    let seconds = finish_round().and_then(|()| {
        let (main, start) = (folder.join("java/Main.java"), Instant::now());
        fs::write(&main, fs::read_to_string(&main)?.replace("{ run0(a); }", "{ System.out.println(); run0(a); }"))?;
        finish_round().map(|()| start.elapsed().as_secs_f64())
    });
    watching.kill().and_then(|()| watching.wait())?;
    seconds
}
