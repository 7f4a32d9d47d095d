//! Times ark-lsp itself beside tsc, javac and jdtls: checking, building and editing, and how they grow with a project.

mod client;
mod editor;
mod project;

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use self::editor::{Editor, FIGURES};
use self::project::Language;
use crate::shell::{command, printed};

const HELLO: &str = r#"class Hello { public static void main(String[] args) { System.out.println("hello"); } }"#;
/// How many times larger the second project is.
const GROWTH: usize = 10;
const EDITS: usize = 10_000;

/// Prints Markdown tables, for projects of about `lines` lines.
pub fn measure(ark: &Path, lines: usize, with_builds: bool) -> Result<()> {
    let scratch = tempfile::tempdir()?;
    let (folder, larger) = (&scratch.path().join("first"), &scratch.path().join("larger"));
    project::write(folder, lines)?;
    compare_commands(ark, folder, with_builds)?;
    compare_servers(ark, folder)?;
    project::write(larger, lines * GROWTH)?;
    compare_sizes(ark, folder, larger)
}

fn print_heading(columns: [&str; 4]) {
    println!("\n| {} |\n| --- | ---: | ---: | ---: |", columns.join(" | "));
}

fn print_row(task: &str, unit: &str, first: f64, second: f64) {
    let show = |value: f64| format!("{value:.*} {unit}", if value < 10.0 { 2 } else { 0 });
    println!("| {task} | {} | {} | {:.1}x |", show(first), show(second), second / first);
}

/// The seconds and peak megabytes of one run, with an empty cache.
fn run(folder: &Path, program: &Path, arguments: &str) -> Result<(f64, f64)> {
    let (cache, mut timed) = (tempfile::tempdir()?, command("time", "-f %M -o memory"));
    timed.arg(program).args(arguments.split(' ')).current_dir(folder).env("XDG_CACHE_HOME", cache.path());
    let start = Instant::now();
    printed(&mut timed)?;
    Ok((start.elapsed().as_secs_f64(), fs::read_to_string(folder.join("memory"))?.trim().parse::<f64>()? / 1024.0))
}

fn compare_commands(ark: &Path, folder: &Path, with_builds: bool) -> Result<()> {
    let time = |program: &Path, arguments: &str| run(folder, program, arguments).map(|(seconds, _)| seconds);
    let compare = |task, arguments, theirs| time(ark, arguments).map(|ours| print_row(task, "s", ours, theirs));
    let javac = time("javac".as_ref(), "-d classes -sourcepath java java/Main.java")?;
    print_heading(["Task", "ark-lsp", "tsc or javac", "Ratio"]);
    compare("Check TypeScript", "--check ts", time("tsc".as_ref(), "--noEmit -p ts")?)?;
    compare("Check Java", "--check java", javac)?;
    if with_builds {
        compare("Build Java, `dev`", "--build java --profile dev -o program", javac)?;
        compare("Build Java, `release`", "--build java -o program", javac)?;
        for ((task, _), seconds) in BODY_EDITS.iter().zip(time_rebuilds(ark, folder)?) {
            print_row(task, "s", seconds, javac);
        }
        fs::write(folder.join("Hello.java"), HELLO)?;
        compare("Build hello world", "--build Hello.java -o program", time("javac".as_ref(), "Hello.java")?)?;
    }
    Ok(())
}

fn start_editor(mut server: Command, folder: &Path, language: Language) -> Result<Editor> {
    Editor::start(&mut server, &folder.join(language.folder()), language)
}

fn compare_servers(ark: &Path, folder: &Path) -> Result<()> {
    print_heading(["In the editor", "ark-lsp", "tsc or jdtls", "Ratio"]);
    for language in Language::BOTH {
        let ours = start_editor(command(ark, "--stdio"), folder, language)?.measure()?;
        let peer = language.choose(command("tsc", "--lsp --stdio"), command("jdtls", "-data ../jdtls"));
        let theirs = start_editor(peer, folder, language)?.measure()?;
        for (place, (figure, unit)) in FIGURES.into_iter().enumerate() {
            print_row(&format!("{}: {figure}", language.name()), unit, ours[place], theirs[place]);
        }
    }
    Ok(())
}

fn compare_sizes(ark: &Path, folder: &Path, larger: &Path) -> Result<()> {
    print_heading(["Growth", "Before", "After", "Ratio"]);
    for language in Language::BOTH {
        let task = |figure: &str| format!("{}, {GROWTH}x the lines: {figure}", language.name());
        let check = |folder| run(folder, ark, &format!("--check {}", language.folder()));
        let (before, after) = (check(folder)?, check(larger)?);
        print_row(&task("check"), "s", before.0, after.0);
        print_row(&task("memory of a check"), "MB", before.1, after.1);
        let after = start_editor(command(ark, "--stdio"), larger, language)?.measure()?;
        let mut editor = start_editor(command(ark, "--stdio"), folder, language)?;
        let before = editor.measure()?;
        for (place, (figure, unit)) in FIGURES.into_iter().enumerate() {
            print_row(&task(figure), unit, before[place], after[place]);
        }
        let [.., megabytes] = before;
        let task = format!("{}, {EDITS} more edits: memory", language.name());
        print_row(&task, "MB", megabytes, editor.megabytes_after(EDITS)?);
    }
    Ok(())
}

/// Each takes the place of `{ run0(a); }`.
const BODY_EDITS: [(&str, &str); 2] = [
    ("Rebuild Java, `dev`: a body's logic changes", "{ if (a != null) run0(a); }"),
    ("Rebuild Java, `dev`: a body calls another method", "{ System.out.println(); run0(a); }"),
];

/// From saving a file to the end of the round of `--watch` that it causes, for each of the edits.
fn time_rebuilds(ark: &Path, folder: &Path) -> Result<Vec<f64>> {
    let mut watch = command(ark, "--build java --profile dev -o program --cache-dir cache --watch");
    let mut watching = watch.current_dir(folder).stderr(Stdio::piped()).spawn()?;
    let mut lines = BufReader::new(watching.stderr.take().context("no stream")?).lines();
    let mut finish_round = || -> Result<()> {
        let line = lines.next().context("--watch has ended")??;
        ensure!(line.starts_with("done"), "{line}");
        Ok(())
    };
    let seconds = finish_round().and_then(|()| {
        let main = folder.join("java/Main.java");
        let original = fs::read_to_string(&main)?;
        let time = |&(_, body): &(&str, &str)| {
            let start = Instant::now();
            fs::write(&main, original.replace("{ run0(a); }", body))?;
            finish_round().map(|()| start.elapsed().as_secs_f64())
        };
        BODY_EDITS.iter().map(time).collect()
    });
    watching.kill().and_then(|()| watching.wait())?;
    seconds
}
