//! Builds `crates/runtime` for each target and writes `runtimes.rs`, which embeds its object files.

mod archive;
mod constants;
mod toolchain;

use std::fmt::Write;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

/// Settings of the outer cargo that concern fetching and job slots. Its others would leak into the runtime's code.
const INHERITED: [&str; 6] =
    ["CARGO_HOME", "CARGO_HTTP_", "CARGO_MAKEFLAGS", "CARGO_NET_", "CARGO_REGISTR", "CARGO_TERM_"];

fn main() -> Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR")?);
    let crates = Path::new(&env::var("CARGO_MANIFEST_DIR")?).parent().context("no parent folder")?.to_owned();
    for input in ["runtime/src", "runtime/Cargo.toml", "runtime/Cargo.lock", "abi/src", "abi/Cargo.toml"] {
        println!("cargo::rerun-if-changed=../{input}");
    }
    let mut source = String::new();
    for architecture in toolchain::ARCHITECTURES {
        let mut objects = String::new();
        if cfg!(clippy) {
            // Lints need no runtime, and have a folder of their own.
        } else if let Some(compiler) = toolchain::compiler_for(architecture) {
            let library = fs::read(build_runtime(&crates, &out.join(architecture), architecture, &compiler)?)?;
            for (index, object) in archive::needed_objects(&library)?.iter().enumerate() {
                let path = out.join(format!("runtime-{architecture}-{index}.o"));
                fs::write(&path, object)?;
                write!(objects, "include_bytes!({path:?}), ")?;
            }
        } else {
            println!("cargo::warning=this ark-lsp will not build for {architecture}: run `cargo xtask setup` first");
        }
        writeln!(source, "pub static {}: &[&[u8]] = &[{objects}];", architecture.to_uppercase())?;
    }
    Ok(fs::write(out.join("runtimes.rs"), source)?)
}

/// Returns the path of the static library.
fn build_runtime(crates: &Path, target_dir: &Path, architecture: &str, compiler: &Path) -> Result<PathBuf> {
    let triple = toolchain::triple(architecture);
    let mut flags = vec![
        "-Crelocation-model=static".to_owned(),
        "-Cforce-frame-pointers=yes".to_owned(),
        "-Cforce-unwind-tables=no".to_owned(),
        format!("--remap-path-prefix={}=crates", crates.display()),
    ];
    flags.extend(env::var("CARGO_HOME").map(|home| format!("--remap-path-prefix={home}=cargo")));
    flags.extend((architecture == "x86_64").then(|| "-Ctarget-cpu=x86-64-v2".to_owned()));

    let mut cargo = Command::new(env::var("CARGO")?);
    for name in env::vars_os().filter_map(|(name, _)| name.into_string().ok()) {
        let is_build_setting = ["CARGO_", "CLIPPY_", "RUSTC", "RUSTFLAGS"].iter().any(|start| name.starts_with(start));
        if is_build_setting && !INHERITED.iter().any(|start| name.starts_with(start)) {
            cargo.env_remove(name);
        }
    }
    let status = cargo
        .current_dir(crates.join("runtime"))
        .args(["build", "--quiet", "--release", "--lib", "--target", &triple, "--target-dir"])
        .arg(target_dir)
        .env("RUSTC", compiler)
        .env("CARGO_BUILD_BUILD_DIR", target_dir)
        .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
        // `archive` relies on the runtime and its dependencies being one object file.
        .env("CARGO_PROFILE_RELEASE_LTO", "fat")
        .env("CARGO_PROFILE_RELEASE_CODEGEN_UNITS", "1")
        .env("CARGO_PROFILE_RELEASE_PANIC", "abort")
        .status()
        .context("cannot start cargo")?;
    ensure!(status.success(), "the runtime failed to build for {triple}");
    Ok(target_dir.join(triple).join("release/libruntime.a"))
}
