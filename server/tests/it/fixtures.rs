//! Builds and runs each folder of `test-fixtures/programs/*`, and checks each of `test-fixtures/diagnostics/*`.
//!
//! `ARK_CASE=word` keeps only the cases whose path has that word. `docs/testing.md` gives their format.

use std::collections::BTreeSet;
use std::env::consts::ARCH;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, thread};

use anyhow::{Context, Result, bail, ensure};
use base_db::fixture::marked_lines;
use rayon::prelude::*;

use crate::sandbox::Sandbox;

const TIME_LIMIT: Duration = Duration::from_secs(120);
const FOREIGN: &str = if cfg!(target_arch = "aarch64") { "x86_64" } else { "aarch64" };

#[test]
fn programs_in_release() {
    for_each_case("programs", |case| case.run_natively("release"));
}

#[test]
fn programs_in_dev() {
    for_each_case("programs", |case| case.run_natively("dev"));
}

#[test]
fn programs_on_the_other_architecture() {
    let emulator = env::split_paths(&env::var_os("PATH").unwrap_or_default())
        .map(|folder| folder.join(format!("qemu-{FOREIGN}")))
        .find(|path| path.is_file())
        .expect("qemu-user is missing: run `cargo xtask setup`");
    for_each_case("programs", |case| {
        // These reach much of the library, so a second release build of each would take most of the suite's time.
        let is_large = ["app-", "lang-", "library-", "locale-", "node-"].iter().any(|kind| case.name.starts_with(kind));
        case.execute(
            Command::new(&emulator)
                .args(["-L", &format!("/usr/{FOREIGN}-linux-gnu")])
                .arg(case.build(FOREIGN, if is_large { "dev" } else { "release" })?),
            &[],
        )
        .map(drop)
    });
}

#[test]
fn diagnostics_are_on_the_marked_lines() {
    for_each_case("diagnostics", |case| {
        let finished = case.sandbox.run(&format!("--check {} --message-format json", case.entry()));
        let mut reported = BTreeSet::new();
        for line in finished.stdout.lines() {
            let diagnostic: serde_json::Value = serde_json::from_str(line)?;
            if diagnostic["severity"] == "error" {
                let span = &diagnostic["span"];
                reported.insert(format!("{}:{}", span["path"].as_str().unwrap_or_default(), span["line"]));
            }
        }
        let mut marked = BTreeSet::new();
        for name in files_below(&case.sandbox.root) {
            marked.extend(marked_lines(&case.read(&name)).map(|line| format!("{}:{line}", name.display())));
        }
        let (missed, false_errors) = (&marked - &reported, &reported - &marked);
        ensure!(reported == marked, "missed {missed:?}, false errors {false_errors:?}\n{}", finished.stderr);
        ensure!(finished.code == Some(i32::from(!marked.is_empty())), "{finished:?}");
        Ok(())
    });
}

/// Runs `test` on every case, in parallel, and reports all failures together.
fn for_each_case(kind: &str, test: impl Fn(&Case) -> Result<()> + Sync) {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../test-fixtures").join(kind);
    let filter = env::var("ARK_CASE").unwrap_or_default();
    let cases: Vec<PathBuf> = children(&root).iter().flat_map(|language| children(language)).collect();
    let failures: Vec<String> = cases
        .par_iter()
        .filter_map(|folder| {
            let name = folder.strip_prefix(&root).unwrap().display().to_string();
            let error = (folder.is_dir() && name.contains(&filter)).then(|| test(&Case::copy(folder)))?.err()?;
            Some(format!("{name}: {error:#}"))
        })
        .collect();
    assert!(failures.is_empty(), "{} failed:\n{}", failures.len(), failures.join("\n"));
}

fn children(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<_> = fs::read_dir(folder).into_iter().flatten().map(|entry| entry.unwrap().path()).collect();
    paths.sort();
    paths
}

/// Relative to `root`.
fn files_below(root: &Path) -> Vec<PathBuf> {
    let (mut pending, mut files) = (children(root), Vec::new());
    while let Some(path) = pending.pop() {
        match path.is_dir() {
            true => pending.extend(children(&path)),
            false => files.push(path.strip_prefix(root).unwrap().to_owned()),
        }
    }
    files
}

/// A copy of a case's folder, since programs may write files.
struct Case {
    name: String,
    sandbox: Sandbox,
}

impl Case {
    fn copy(folder: &Path) -> Case {
        let sandbox = Sandbox::new(&[]);
        for name in files_below(folder) {
            sandbox.write(&name, fs::read(folder.join(&name)).unwrap());
        }
        Case { name: folder.file_name().unwrap().to_string_lossy().into_owned(), sandbox }
    }

    fn entry(&self) -> &'static str {
        ["main.ts", "Main.java"].into_iter().find(|name| self.sandbox.root.join(name).is_file()).unwrap_or(".")
    }

    /// Empty if there is no such file.
    fn read(&self, name: impl AsRef<Path>) -> String {
        String::from_utf8_lossy(&fs::read(self.sandbox.root.join(name)).unwrap_or_default()).into_owned()
    }

    fn number(&self, name: &str) -> Option<i32> {
        self.read(name).trim().parse().ok()
    }

    fn build(&self, target: &str, profile: &str) -> Result<PathBuf> {
        let jars = self.read("jars");
        let jars: Vec<_> =
            jars.split_whitespace().skip(1).step_by(2).map(|jar| format!("/usr/share/java/{jar}")).collect();
        let class_path = if jars.is_empty() { String::new() } else { format!("--classpath {}", jars.join(":")) };
        let flags = format!("--target {target} --profile {profile} {class_path}");
        let arguments = format!("--build {} -o ../program {flags}", self.entry());
        let finished = match self.read("native.c").is_empty() {
            true => self.sandbox.run(&arguments),
            false => self.sandbox.shell(&format!("ark-lsp --emit header > program.h && ark-lsp {arguments}")),
        };
        ensure!(finished.code == Some(0), "the build failed:\n{}", finished.stderr);
        Ok(self.sandbox.root.with_file_name("program"))
    }

    /// Cases with a memory cap allocate too much to run with a collection at every opportunity.
    fn run_natively(&self, profile: &str) -> Result<()> {
        let program = self.build(ARCH, profile)?;
        let peak = self.execute(&mut Command::new(&program), &[])?;
        match self.number("max-rss-mb") {
            Some(cap) => ensure!(peak <= cap, "it used {peak} MB, and may use {cap}"),
            None => _ = self.execute(&mut Command::new(&program), &[("ARK_GC_STRESS", "1")]).context("under stress")?,
        }
        Ok(())
    }

    /// Compares output and exit code with the expected ones, and returns the peak memory seen, in MB.
    fn execute(&self, command: &mut Command, environment: &[(&str, &str)]) -> Result<i32> {
        let root = &self.sandbox.root;
        let mut child = command
            .args(self.read("args").lines())
            .current_dir(root)
            .env_clear()
            .envs([("PATH", ""), ("LANG", "C.UTF-8"), ("TZ", "UTC")])
            .envs(environment.iter().copied())
            .env("HOME", root.parent().unwrap())
            .stdin(File::open(root.join("stdin")).map_or(Stdio::null(), Stdio::from))
            .stdout(File::create(root.join("../stdout"))?)
            .stderr(File::create(root.join("../stderr"))?)
            .spawn()?;
        let (started, mut peak) = (Instant::now(), 0);
        let status = loop {
            peak = peak.max(peak_megabytes(child.id()).unwrap_or(0));
            if let Some(status) = child.try_wait()? {
                break status;
            }
            if started.elapsed() > TIME_LIMIT {
                child.kill()?;
                child.wait()?;
                bail!("it ran for over {TIME_LIMIT:?}");
            }
            thread::sleep(Duration::from_millis(2));
        };
        let code = self.number("exit").unwrap_or(0);
        ensure!(status.code() == Some(code), "it ended with {status}, not {code}:\n{}", self.read("../stderr"));
        let expected = fs::read(root.join("expected.out")).context("there is no expected.out")?;
        compare(&fs::read(root.join("../stdout"))?, &expected).map(|()| peak)
    }
}

fn compare(actual: &[u8], expected: &[u8]) -> Result<()> {
    let is_line_end = |&byte: &u8| byte == b'\n';
    let (mut actual, mut expected) = (actual.split(is_line_end), expected.split(is_line_end));
    for number in 1.. {
        let (got, wanted) = (actual.next(), expected.next());
        let show = |line: Option<&[u8]>| line.map(|line| String::from_utf8_lossy(line).into_owned());
        ensure!(got == wanted, "output line {number}: expected {:?}, got {:?}", show(wanted), show(got));
        if got.is_none() {
            break;
        }
    }
    Ok(())
}

fn peak_megabytes(process: u32) -> Option<i32> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    // For a moment after it is spawned, a process still shows its parent's name and memory.
    status.lines().next()?.ends_with("\tprogram").then_some(())?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.split_whitespace().next()?;
    Some(kilobytes.parse::<i32>().ok()? / 1024)
}
