//! `cargo xtask compare`: runs generated programs beside HotSpot or Node, in both profiles and on both targets.

use std::collections::BTreeSet;
use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::generate::{Language, Program};
use crate::shell::{command, printed, workspace_root};

/// What a program prints when its strings grow until the engine's own limits decide the result.
const OVERSIZED: &str = "oversized";

#[derive(clap::Args)]
pub struct Options {
    language: Language,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 100)]
    count: u64,
    /// How many programs share one executable
    #[arg(long, default_value_t = 20, value_parser = clap::value_parser!(u64).range(1..))]
    batch: u64,
    /// Shrink what differs to a small case
    #[arg(long)]
    reduce: bool,
    /// Need no peer: compare only the release profile with the dev profile
    #[arg(long)]
    without_peer: bool,
    /// The ark-lsp to test [default: target/release/ark-lsp]
    #[arg(long)]
    ark: Option<PathBuf>,
}

impl Options {
    /// One batch, which needs no peer.
    pub fn short(language: Language, ark: PathBuf) -> Options {
        Options { language, seed: 0, count: 20, batch: 20, reduce: false, without_peer: true, ark: Some(ark) }
    }
}

#[derive(Clone, Copy, Debug)]
enum Engine {
    Peer,
    Ark { target: &'static str, profile: &'static str },
}

const DEV: Engine = Engine::Ark { target: ARCH, profile: "dev" };

struct Comparison {
    /// Gives the right answer.
    reference: Engine,
    language: Language,
    ark: PathBuf,
    folder: tempfile::TempDir,
}

pub fn run(options: &Options) -> Result<()> {
    let ark = options.ark.clone().unwrap_or_else(|| workspace_root().join("target/release/ark-lsp"));
    let (language, end) = (options.language, options.seed + options.count);
    let reference = if options.without_peer { DEV } else { Engine::Peer };
    let (mut passed, mut failed) = (0, 0);
    for first in (options.seed..end).step_by(options.batch as usize) {
        let folder = tempfile::Builder::new().prefix(&format!("ark-seed-{first}-")).tempdir()?;
        let comparison = Comparison { reference, language, ark: std::path::absolute(&ark)?, folder };
        let mut programs: Vec<_> = (first..end.min(first + options.batch)).map(|seed| language.program(seed)).collect();
        match comparison.compare(
            &mut programs,
            &engines(first / options.batch)[..if options.without_peer { 1 } else { 2 }],
            options.reduce,
        ) {
            Ok(()) => passed += programs.len(),
            Err(error) => {
                println!("{}: {error:#}", comparison.folder.keep().display());
                failed += 1;
            }
        }
        eprintln!("{passed} programs agree, {failed} batches differ");
    }
    ensure!(failed == 0, "the programs that differ are kept in the folders above");
    Ok(())
}

/// Each batch meets both profiles and both targets, and two batches in a row meet all four pairs.
fn engines(batch: u64) -> [Engine; 2] {
    let other = if ARCH == "x86_64" { "aarch64" } else { "x86_64" };
    let (optimised, plain) = if batch.is_multiple_of(2) { (ARCH, other) } else { (other, ARCH) };
    [Engine::Ark { target: optimised, profile: "release" }, Engine::Ark { target: plain, profile: "dev" }]
}

impl Comparison {
    fn compare(&self, programs: &mut Vec<Program>, engines: &[Engine], reduce: bool) -> Result<()> {
        let expected = self.output(self.reference, programs).with_context(|| format!("{:?}", self.reference))?;
        let oversized: BTreeSet<_> = expected.lines().filter(|line| line.contains(OVERSIZED)).map(seed_of).collect();
        programs.retain(|program| !oversized.contains(&Some(program.seed)));
        let expected: Vec<_> = expected.lines().filter(|line| !oversized.contains(&seed_of(line))).collect();
        for &engine in engines {
            let outcome = self.output(engine, programs).and_then(|actual| {
                let actual: Vec<_> = actual.lines().collect();
                let difference = expected.iter().zip(&actual).find(|(expected, actual)| expected != actual);
                ensure!(actual == expected, "expected and got {difference:?}");
                Ok(())
            });
            if outcome.is_err() && reduce {
                self.reduce(engine, programs)?;
            }
            outcome.with_context(|| format!("{engine:?}"))?;
        }
        Ok(())
    }

    /// Leaves the smallest sources that it finds in the folder.
    fn reduce(&self, engine: Engine, programs: &mut Vec<Program>) -> Result<()> {
        // The dev profile answers much sooner than the peer does, so it is the judge wherever it is right.
        let is_dev_right = self.output(DEV, programs).ok() == self.output(self.reference, programs).ok();
        let judge = if is_dev_right { DEV } else { self.reference };
        let differs = |programs: &[Program]| {
            let expected = self.output(judge, programs).ok().filter(|expected| !expected.contains(OVERSIZED));
            expected.is_some() && self.output(engine, programs).ok() != expected
        };
        while let Some(half) =
            programs.chunks(programs.len().div_ceil(2)).find(|half| programs.len() > 1 && differs(half))
        {
            *programs = half.to_vec();
        }
        if let [Program { seed, tree }] = &mut programs[..] {
            tree.reduce(self.language, &mut |tree| differs(&[Program { seed: *seed, tree: tree.clone() }]));
        }
        self.write(programs).map(drop)
    }

    fn output(&self, engine: Engine, programs: &[Program]) -> Result<String> {
        let entry = self.write(programs)?;
        let Engine::Ark { target, profile } = engine else {
            let peer =
                if self.language == Language::Java { "java -XX:+UseSerialGC -XX:TieredStopAtLevel=1" } else { "node" };
            return printed(command("env", peer).arg(entry));
        };
        let executable = self.path("program");
        let mut build = command(&self.ark, &format!("--target {target} --profile {profile} --strip --build"));
        printed(build.arg(entry).arg("-o").arg(&executable).arg("--cache-dir").arg(self.path("cache")))
            .context("building")?;
        // The limit is on processor time, so a busy machine fails nothing.
        let emulator = if target == ARCH { String::new() } else { format!("qemu-{target}") };
        printed(command("prlimit", &format!("--cpu=60 {emulator}")).arg(executable).env("ARK_GC_STRESS", "200"))
            .context("running")
    }

    /// Gives the entry's path.
    fn write(&self, programs: &[Program]) -> Result<PathBuf> {
        let files = self.language.files(programs);
        files.iter().try_for_each(|(name, text)| fs::write(self.path(name), text))?;
        Ok(self.path(&files[0].0))
    }

    fn path(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folder.path().join(name)
    }
}

fn seed_of(line: &str) -> Option<u64> {
    line.split(' ').next()?.parse().ok()
}
