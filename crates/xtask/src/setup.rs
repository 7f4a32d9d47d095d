//! `cargo xtask setup`. Each step looks before it installs, so a second run changes nothing.

use std::fs::File;
use std::path::Path;
use std::process::Command;
use std::time::SystemTime;

use anyhow::{Context, Result, ensure};

use crate::shell::{self, command};
use crate::toolchain::{self, ARCHITECTURES};

/// The newest Rust for which conda-forge has both targets' standard libraries.
const FALLBACK_RUST: &str = "1.94.0";

pub fn run() -> Result<()> {
    install_standard_libraries()?;
    // Only the tests need these, so failing to get them must not stop a user who only wants to build.
    if let Err(error) = install_emulator().and_then(|()| install_c_toolchains()) {
        eprintln!("warning: {error:#}");
    }
    Ok(())
}

pub fn install_standard_libraries() -> Result<()> {
    ARCHITECTURES.into_iter().try_for_each(install_standard_library)
}

fn install_standard_library(architecture: &str) -> Result<()> {
    if toolchain::compiler_for(architecture).is_some() {
        return Ok(());
    }
    let triple = toolchain::triple(architecture);
    eprintln!("installing Rust's standard library for {triple}");
    shell::succeeds(command("rustup", &format!("target add {triple}")));
    if toolchain::compiler_for(architecture).is_none() {
        install_fallback_toolchain()
            .with_context(|| format!("`rustup target add {triple}` failed, as did conda-forge"))?;
    }
    ensure!(toolchain::compiler_for(architecture).is_some(), "the installed compiler cannot build for {triple}");
    // cargo cannot see that a target has appeared, so make it run the script that embeds the runtimes again.
    let script = File::options().append(true).open(shell::workspace_root().join("crates/driver/build/main.rs"))?;
    Ok(script.set_modified(SystemTime::now())?)
}

fn install_fallback_toolchain() -> Result<()> {
    let prefix = toolchain::fallback_prefix().context("there is no cache folder: set XDG_CACHE_HOME")?;
    let libraries = ARCHITECTURES.map(|architecture| format!("rust-std-{}", toolchain::triple(architecture)));
    let packages = libraries.into_iter().chain(["rust".to_owned()]).map(|package| format!("{package}={FALLBACK_RUST}"));
    shell::run(conda_create(&prefix)?.arg("--no-deps").args(packages))
}

/// The command that installs packages from conda-forge, to be named after it, in a folder of their own.
pub fn conda_create(prefix: &Path) -> Result<Command> {
    let installer = ["micromamba", "mamba", "conda"].into_iter().find(|program| shell::is_installed(program));
    let installer = installer.context("install micromamba, which fetches packages from conda-forge")?;
    let mut create = command(installer, "create --quiet --yes --override-channels --channel conda-forge --prefix");
    create.arg(prefix);
    Ok(create)
}

/// Installs the emulator that runs the other architecture's executables in the tests.
pub fn install_emulator() -> Result<()> {
    ARCHITECTURES
        .iter()
        .try_for_each(|architecture| install_system_package(&format!("qemu-{architecture}"), "qemu-user"))
}

/// Installs what the tests of `--link` need: a C compiler and library for each target, and zlib.
pub fn install_c_toolchains() -> Result<()> {
    let (foreign, debian) = if cfg!(target_arch = "aarch64") { ("x86_64", "amd64") } else { ("aarch64", "arm64") };
    install_system_package("cc", "gcc")?;
    install_system_package(
        &format!("{foreign}-linux-gnu-gcc"),
        &format!("gcc-{}-linux-gnu", foreign.replace('_', "-")),
    )?;
    let headers = [
        (format!("/usr/{foreign}-linux-gnu/include/stdio.h"), format!("libc6-dev-{debian}-cross")),
        ("/usr/include/zlib.h".into(), "zlib1g-dev".into()),
    ];
    headers.iter().filter(|(header, _)| !Path::new(header).exists()).try_for_each(|(_, package)| install(package))
}

/// Installs `package`, unless its `program` is there.
pub fn install_system_package(program: &str, package: &str) -> Result<()> {
    if shell::is_installed(program) { Ok(()) } else { install(package) }
}

fn install(package: &str) -> Result<()> {
    ensure!(shell::is_installed("apt-get"), "the tests need {package}: install it with your package manager");
    shell::run(&mut as_root("apt-get update --quiet"))
        .and_then(|()| shell::run(as_root("apt-get install --quiet --yes --no-install-recommends").arg(package)))
        .with_context(|| format!("the tests need {package}: run `sudo apt-get install {package}`"))
}

/// Never asks for a password.
fn as_root(line: &str) -> Command {
    let is_root = command("id", "-u").output().is_ok_and(|printed| printed.stdout.trim_ascii() == b"0");
    if is_root { command("env", line) } else { command("sudo", &format!("--non-interactive {line}")) }
}
