//! Finds a Rust compiler that can build the runtime for a target. `cargo xtask setup` shares this file.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

pub const ARCHITECTURES: [&str; 2] = ["x86_64", "aarch64"];

pub fn triple(architecture: &str) -> String {
    format!("{architecture}-unknown-linux-gnu")
}

/// Where `cargo xtask setup` puts a second compiler when rustup cannot add a target to the usual one.
pub fn fallback_prefix() -> Option<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
    Some(cache.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("ark-lsp/runtime-toolchain"))
}

/// The usual compiler if it has the standard library for `architecture`, else the fallback if that has.
pub fn compiler_for(architecture: &str) -> Option<PathBuf> {
    let usual = PathBuf::from(env::var_os("RUSTC").unwrap_or_else(|| "rustc".into()));
    let fallback = fallback_prefix().map(|prefix| prefix.join("bin/rustc"));
    [usual].into_iter().chain(fallback).find(|compiler| has_library(compiler, architecture))
}

fn has_library(compiler: &Path, architecture: &str) -> bool {
    let printed = Command::new(compiler).args(["--print", "target-libdir", "--target", &triple(architecture)]).output();
    printed.is_ok_and(|printed| Path::new(String::from_utf8_lossy(&printed.stdout).trim()).is_dir())
}
