//! `cargo xtask compare`: runs generated programs beside HotSpot or Node, in both profiles and on both targets.

use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use crate::generate::{self, Language};
use crate::shell::{command, printed, workspace_root};

#[derive(clap::Args)]
pub struct Options {
    language: Language,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    #[arg(long, default_value_t = 100)]
    count: u64,
    /// The ark-lsp to test [default: target/release/ark-lsp]
    #[arg(long)]
    ark: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let ark = options.ark.clone().unwrap_or_else(|| workspace_root().join("target/release/ark-lsp"));
    let mut failed = 0;
    for seed in options.seed..options.seed + options.count {
        let folder = tempfile::Builder::new().prefix(&format!("ark-seed-{seed}-")).tempdir()?;
        if let Err(error) = compare(&ark, options.language, seed, folder.path()) {
            println!("{}: {error:#}", folder.keep().display());
            failed += 1;
        }
    }
    println!("{} passed, {failed} failed", options.count - failed);
    ensure!(failed == 0, "the programs that differ are kept in the folders above");
    Ok(())
}

fn compare(ark: &Path, language: Language, seed: u64, folder: &Path) -> Result<()> {
    let (name, text) = generate::program(language, seed);
    let (source, executable) = (folder.join(name), folder.join("program"));
    fs::write(&source, text)?;
    fs::write(folder.join("package.json"), r#"{ "type": "module" }"#)?;
    let expected = printed(command(if language == Language::Java { "java" } else { "node" }, "").arg(&source))
        .context("the peer")?;
    let other = if ARCH == "x86_64" { "aarch64" } else { "x86_64" };
    for (target, profile) in [(ARCH, "release"), (ARCH, "dev"), (other, "release")] {
        let mut build = command(ark, &format!("--target {target} --profile {profile} --build"));
        printed(build.arg(&source).arg("-o").arg(&executable).arg("--cache-dir").arg(folder))
            .with_context(|| format!("building {profile} for {target}"))?;
        let mut program =
            if target == ARCH { command("timeout", "60") } else { command("timeout", &format!("60 qemu-{target}")) };
        let actual = printed(program.arg(&executable).env("ARK_GC_STRESS", "50"))
            .with_context(|| format!("running {profile} on {target}"))?;
        let difference = expected
            .lines()
            .zip(actual.lines().chain(std::iter::repeat("")))
            .find(|(expected, actual)| expected != actual);
        ensure!(actual == expected, "{profile} on {target} differs: {difference:?}");
    }
    Ok(())
}
