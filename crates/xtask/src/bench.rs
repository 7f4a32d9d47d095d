//! `cargo xtask bench`: times the workloads in `test-fixtures/bench` as whole processes, beside their peers.

mod calls;
mod compiler;
mod report;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::time::Instant;

use anyhow::{Context, Result, ensure};

use crate::shell::{self, command, printed, workspace_root};

#[derive(clap::Args)]
pub struct Options {
    /// Time only the workloads whose name contains this, and leave the docs alone. `calls` times calls between the
    /// languages instead, `compiler` times ark-lsp itself, and `editor` does that without the builds
    filter: Option<String>,
    /// The size of the projects that `compiler` times
    #[arg(long, default_value_t = 100_000)]
    lines: usize,
    #[arg(long, default_value_t = 5, value_parser = clap::value_parser!(u8).range(1..))]
    runs: u8,
    /// The ark-lsp that builds the workloads [default: a release build]
    #[arg(long)]
    ark: Option<PathBuf>,
}

struct Contender {
    name: &'static str,
    words: Vec<String>,
}

#[derive(Clone, Copy)]
struct Timing {
    contender: &'static str,
    seconds: f64,
    megabytes: f64,
}

struct Outcome {
    workload: String,
    ours: Timing,
    fastest_peer: Timing,
}

pub fn run(options: &Options) -> Result<()> {
    if options.ark.is_none() {
        shell::run(&mut shell::cargo("build --release"))?;
    }
    let ark =
        std::path::absolute(options.ark.clone().unwrap_or_else(|| workspace_root().join("target/release/ark-lsp")))?;
    match options.filter.as_deref() {
        Some("calls") => return calls::measure(&ark).map(|tables| print!("{tables}")),
        Some(part @ ("compiler" | "editor")) => return compiler::measure(&ark, options.lines, part == "compiler"),
        _ => {}
    }
    let mut outcomes = Vec::new();
    for (language, entry) in [("java", "Main.java"), ("ts", "main.ts")] {
        for folder in workloads(language)? {
            let workload = format!("{language}/{}", folder.file_name().unwrap_or_default().display());
            if options.filter.as_ref().is_none_or(|filter| workload.contains(filter)) {
                let outcome = measure(&ark, &folder.join(entry), workload.clone(), options.runs).context(workload)?;
                println!("{}", outcome.row());
                outcomes.push(outcome);
            }
        }
    }
    if options.filter.is_none() { report::write(&outcomes, options.runs) } else { Ok(()) }
}

fn workloads(language: &str) -> Result<Vec<PathBuf>> {
    let folders = fs::read_dir(workspace_root().join("test-fixtures/bench").join(language))?;
    let mut folders: Vec<PathBuf> = folders.map(|folder| Ok(folder?.path())).collect::<Result<_>>()?;
    folders.sort();
    Ok(folders)
}

fn contender(name: &'static str, line: &str) -> Contender {
    Contender { name, words: line.split(' ').map(str::to_owned).collect() }
}

/// Builds the workload in `scratch` for each peer. HotSpot is given an AOT cache from a training run.
fn peers(entry: &str, scratch: &Path, arguments: &str) -> Result<Vec<Contender>> {
    if entry == "main.ts" {
        return Ok(vec![contender("Node", "node main.ts"), contender("Bun", "bun main.ts")]);
    }
    printed(command("javac", "-d classes Main.java").current_dir(scratch))?;
    printed(command("jar", "cfe main.jar Main -C classes .").current_dir(scratch))?;
    let trained = |(name, collector): (&'static str, &str)| {
        let line = |cache: &str| format!("-XX:+Use{collector}GC -XX:{cache}={collector}.aot -jar main.jar");
        printed(command("java", &format!("{} {arguments}", line("AOTCacheOutput"))).current_dir(scratch))?;
        Ok(contender(name, &format!("java {}", line("AOTCache"))))
    };
    [("HotSpot, G1", "G1"), ("HotSpot, serial", "Serial")].into_iter().map(trained).collect()
}

fn measure(ark: &Path, source: &Path, workload: String, runs: u8) -> Result<Outcome> {
    let (scratch, arguments) = (tempfile::tempdir()?, fs::read_to_string(source.with_file_name("args"))?);
    let (scratch, entry) = (scratch.path(), source.file_name().and_then(|name| name.to_str()).unwrap_or_default());
    fs::copy(source, scratch.join(entry))?;
    printed(command(ark, &format!("--build {entry} -o program")).current_dir(scratch))?;
    let mut contenders = vec![contender("ark-lsp", "./program")];
    contenders.extend(peers(entry, scratch, &arguments)?);

    let mut samples = vec![Vec::new(); contenders.len()];
    let mut expected = None;
    for _ in 0..runs {
        for (contender, samples) in contenders.iter().zip(&mut samples) {
            let mut timed = Command::new("time");
            timed.args(["-f", "%M", "-o", "memory"]).args(&contender.words).args(arguments.split_whitespace());
            let start = Instant::now();
            let output = printed(timed.current_dir(scratch)).context(contender.name)?;
            let seconds = start.elapsed().as_secs_f64();
            ensure!(
                *expected.get_or_insert_with(|| output.clone()) == output,
                "{} prints something else",
                contender.name
            );
            let kilobytes: f64 = fs::read_to_string(scratch.join("memory"))?.trim().parse()?;
            samples.push(Timing { contender: contender.name, seconds, megabytes: kilobytes / 1024.0 });
        }
    }
    let by_time = |a: &Timing, b: &Timing| a.seconds.total_cmp(&b.seconds);
    let mut medians = samples.into_iter().map(|mut samples: Vec<Timing>| {
        samples.sort_by(by_time);
        samples[samples.len() / 2]
    });
    let ours = medians.next().context("nothing was timed")?;
    Ok(Outcome { workload, ours, fastest_peer: medians.min_by(by_time).context("there is no peer")? })
}
