//! `cargo xtask test`: everything that must pass before a change is merged, quickest first.

use std::{panic, thread};

use anyhow::Result;

use crate::generate::Language;
use crate::shell::{self, cargo, command};
use crate::{compare, editors, setup};

/// The runtime is a workspace of its own, since it has no standard library and does not unwind.
const RUNTIME: &str = "--manifest-path crates/runtime/Cargo.toml";

pub fn run() -> Result<()> {
    setup::install_standard_libraries()?;
    // Installing mostly waits for the network, and compiling needs none of it.
    thread::scope(|scope| {
        let installing = scope.spawn(|| {
            setup::install_c_toolchains()?;
            editors::install()?;
            editors::lint()
        });
        lint_and_compile()?;
        installing.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
    })?;
    shell::run(&mut cargo("test --workspace --no-fail-fast"))?;
    for language in [Language::Java, Language::Ts] {
        compare::run(&compare::Options::short(language, editors::build_server("dev")?))?;
    }
    editors::test()
}

fn lint_and_compile() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !shell::succeeds(cargo(&format!("{subcommand} --version"))) {
            shell::run(&mut command("rustup", &format!("component add {component}")))?;
        }
    }
    [
        "fmt --all --check",
        &format!("fmt {RUNTIME} --check"),
        &format!("clippy {RUNTIME} --release --target-dir target/runtime -- -D warnings"),
        "clippy --workspace --all-targets -- -D warnings",
        "test --workspace --no-run",
    ]
    .into_iter()
    .try_for_each(|arguments| shell::run(&mut cargo(arguments)))
}
