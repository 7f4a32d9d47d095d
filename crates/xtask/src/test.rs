//! `cargo xtask test`: everything that must pass before a change is merged, quickest first.

use anyhow::Result;

use crate::shell::{self, cargo, command};
use crate::{editors, setup};

/// The runtime is a workspace of its own, since it has no standard library and does not unwind.
const RUNTIME: &str = "--manifest-path crates/runtime/Cargo.toml";

pub fn run() -> Result<()> {
    setup::run()?;
    setup::install_emulator()?;
    setup::install_c_toolchains()?;
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !shell::succeeds(cargo(&format!("{subcommand} --version"))) {
            shell::run(&mut command("rustup", &format!("component add {component}")))?;
        }
    }
    editors::lint()?;
    [
        "fmt --all --check",
        &format!("fmt {RUNTIME} --check"),
        &format!("clippy {RUNTIME} --release --target-dir target/runtime -- -D warnings"),
        "clippy --workspace --all-targets -- -D warnings",
        "test --workspace --no-fail-fast",
    ]
    .into_iter()
    .try_for_each(|arguments| shell::run(&mut cargo(arguments)))?;
    editors::test()
}
