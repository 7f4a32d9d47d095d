//! `cargo xtask dist`: the release archive and the VS Code extension, tried before they are kept.

use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::shell::{self, command, printed, workspace_root};
use crate::{editors, notices, setup, toolchain};

/// What the archive takes from the checkout.
const COPIED: &str = "README.md LICENSE-MIT LICENSE-APACHE docs examples editors/nvim editors/vscode/ark.schema.json";
const COMPLETIONS: [(&str, &str); 3] = [("bash", "ark-lsp.bash"), ("zsh", "_ark-lsp"), ("fish", "ark-lsp.fish")];

#[derive(clap::Args)]
pub struct Options {
    /// Package this ark-lsp, and build none
    #[arg(long)]
    ark: Option<PathBuf>,
}

pub fn run(options: &Options) -> Result<()> {
    let server = match &options.ark {
        Some(given) => std::path::absolute(given)?,
        None => setup::run().and_then(|()| editors::build_server("release"))?,
    };
    let name = format!("ark-lsp-{}-{ARCH}-linux", env!("CARGO_PKG_VERSION"));
    let (scratch, notices) = (tempfile::tempdir()?, notices::text()?);
    let staged = scratch.path().join(&name);
    fs::create_dir_all(staged.join("completions"))?;
    shell::run(command("strip", "-o").arg(staged.join("ark-lsp")).arg(&server))?;
    shell::run(command("cp", &format!("--recursive {COPIED}")).arg(&staged))?;
    fs::write(staged.join(notices::FILE), &notices)?;
    for (shell, file) in COMPLETIONS {
        fs::write(staged.join("completions").join(file), printed(command(&server, "--completions").arg(shell))?)?;
    }
    try_out(&staged, scratch.path())?;

    let output = workspace_root().join("target/dist");
    fs::create_dir_all(&output)?;
    let mut tar = command("tar", "--create --gzip --sort=name --owner=0 --group=0 --file");
    shell::run(tar.arg(output.join(format!("{name}.tar.gz"))).arg("--directory").arg(scratch.path()).arg(&name))?;
    fs::copy(editors::package(&server, &notices)?, output.join(format!("{name}.vsix")))?;
    println!("wrote {name}.tar.gz and {name}.vsix to target/dist");
    Ok(())
}

/// Runs an example, and builds it for each target, with nothing but what is staged.
fn try_out(staged: &Path, scratch: &Path) -> Result<()> {
    let ark = |arguments: &str| {
        let mut ark = command(staged.join("ark-lsp"), &format!("examples/hello/main.ts {arguments}"));
        shell::run(ark.current_dir(staged).env_clear().env("XDG_CACHE_HOME", scratch))
    };
    ark("--run")?;
    toolchain::ARCHITECTURES.iter().try_for_each(|target| {
        ark(&format!("--build --target {target} -o /dev/null")).context("a release must hold both targets' runtimes")
    })
}
