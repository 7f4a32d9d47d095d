//! Packages the VS Code extension, and tests both editor clients in the real editors.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result};

use crate::shell::{self, cargo, command, workspace_root};
use crate::{notices, setup, toolchain};

const EXTENSION: &str = "editors/vscode";

pub fn lint() -> Result<()> {
    install_dependencies()?;
    shell::run(&mut npm("run lint")?)
}

pub fn install() -> Result<()> {
    setup::install_emulator()?;
    setup::install_system_package("chromium", "chromium")?;
    ["nvim", "code-server"].into_iter().try_for_each(|package| installed(package).map(drop))
}

pub fn test() -> Result<()> {
    install()?;
    let server = build_server("dev")?;
    let mut neovim = command(installed("nvim")?.join("bin/nvim"), "--clean -l editors/nvim/test/run.lua");
    shell::run(neovim.env("PATH", path_with(server.parent().context("the server is in a folder")?)?))?;
    package(&server, "")?;
    shell::run(npm("test")?.env("ARK_CODE_SERVER", installed("code-server")?))
}

pub fn build_server(profile: &str) -> Result<PathBuf> {
    // `--all-targets` picks the features that the tests were built with, so nothing is compiled twice.
    let selection = if profile == "dev" { "--workspace --all-targets" } else { "" };
    shell::run(&mut cargo(&format!("build --profile {profile} {selection}")))?;
    let this_program = env::current_exe()?;
    let target_folder = this_program.ancestors().nth(2).context("xtask runs from cargo's target folder")?;
    Ok(target_folder.join(if profile == "dev" { "debug" } else { profile }).join("ark-lsp"))
}

/// Gives the path of the `.vsix`.
pub fn package(server: &Path, notices: &str) -> Result<PathBuf> {
    let extension = workspace_root().join(EXTENSION);
    fs::create_dir_all(extension.join("server"))?;
    shell::run(command("strip", "-o").arg(extension.join("server/ark-lsp")).arg(server))?;
    for licence in ["LICENSE-MIT", "LICENSE-APACHE"] {
        fs::copy(workspace_root().join(licence), extension.join(licence))?;
    }
    fs::write(extension.join(notices::FILE), notices)?;
    install_dependencies()?;
    shell::run(&mut npm("run package")?)?;
    Ok(extension.join("ark-lsp.vsix"))
}

/// The folders of the npm packages that are bundled into the extension.
pub fn bundled_packages() -> Result<Vec<PathBuf>> {
    install_dependencies()?;
    let listed = shell::printed(&mut npm("ls --omit dev --all --parseable")?)?;
    Ok(listed.lines().skip(1).map(PathBuf::from).collect())
}

fn install_dependencies() -> Result<()> {
    let modified =
        |path: &str| fs::metadata(workspace_root().join(EXTENSION).join(path)).and_then(|about| about.modified()).ok();
    if modified("node_modules/.package-lock.json") < modified("package-lock.json") {
        shell::run(&mut npm("ci --no-audit --no-fund")?)?;
    }
    Ok(())
}

fn npm(arguments: &str) -> Result<Command> {
    let mut npm = command("npm", arguments);
    if !shell::is_installed("npm") {
        npm.env("PATH", path_with(&installed("nodejs")?.join("bin"))?);
    }
    npm.current_dir(workspace_root().join(EXTENSION));
    Ok(npm)
}

fn path_with(first: &Path) -> Result<std::ffi::OsString> {
    let rest = env::var_os("PATH").unwrap_or_default();
    Ok(env::join_paths([first.to_owned()].into_iter().chain(env::split_paths(&rest)))?)
}

/// The folder of a package from conda-forge, which is installed in the cache folder if need be.
fn installed(package: &str) -> Result<PathBuf> {
    let prefix =
        toolchain::fallback_prefix().context("there is no cache folder: set XDG_CACHE_HOME")?.with_file_name(package);
    if !prefix.join("bin").is_dir() {
        shell::run(setup::conda_create(&prefix)?.arg(package))?;
    }
    Ok(prefix)
}
