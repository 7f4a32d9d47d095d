//! Times ark-lsp itself beside tsc, javac and jdtls: checking, building and editing, and how they grow with a project.

mod client;
mod editor;
mod project;
mod rebuilds;

use std::fs;
use std::path::Path;
use std::process::Command;
use std::time::Instant;

use anyhow::Result;

use self::editor::{Editor, FIGURES};
use self::project::Language;
use crate::shell::{command, printed};

const HELLO: &str = r#"class Hello { public static void main(String[] args) { System.out.println("hello"); } }"#;
const DEV_BUILD: &str = "--build java --profile dev -o program";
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
    compare_sizes(ark, folder, larger, with_builds)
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
        compare("Build Java, `dev`", DEV_BUILD, javac)?;
        compare("Build Java, `release`", "--build java -o program", javac)?;
        for (task, seconds) in rebuilds::measure(ark, folder)? {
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

fn compare_sizes(ark: &Path, folder: &Path, larger: &Path, with_builds: bool) -> Result<()> {
    print_heading(["Growth", "Before", "After", "Ratio"]);
    for language in Language::BOTH {
        let task = |figure: &str| format!("{}, {GROWTH}x the lines: {figure}", language.name());
        let check = |folder| run(folder, ark, &format!("--check {}", language.folder()));
        let (before, after) = (check(folder)?, check(larger)?);
        print_row(&task("check"), "s", before.0, after.0);
        print_row(&task("memory of a check"), "MB", before.1, after.1);
        if with_builds && language == Language::Java {
            let build = |folder| run(folder, ark, DEV_BUILD);
            let (before, after) = (build(folder)?, build(larger)?);
            print_row(&task("`dev` build"), "s", before.0, after.0);
            print_row(&task("memory of that build"), "MB", before.1, after.1);
        }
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
