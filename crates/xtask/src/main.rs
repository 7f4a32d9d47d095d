//! Tasks for working on ark-lsp, run as `cargo xtask TASK`.

mod bench;
mod compare;
mod dist;
mod editors;
mod generate;
mod notices;
mod setup;
mod shell;
mod test;
#[path = "../../driver/build/toolchain.rs"]
mod toolchain;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Install what this machine lacks to build for both targets and to run the tests
    Setup,
    /// Set up, check formatting and lints, and run every test
    Test,
    /// Run only the tests that drive Neovim and VS Code
    TestEditors,
    /// Run generated programs beside the `java` (25) or `node` (26) on PATH
    Compare(compare::Options),
    /// Time the workloads beside their peers, and rewrite docs/performance.md
    Bench(bench::Options),
    /// Fuzz one reader of input; `cargo xtask fuzz --help` lists them
    #[command(disable_help_flag = true)]
    Fuzz {
        #[arg(allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Write the release archive and the VS Code extension to target/dist
    Dist(dist::Options),
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Setup => setup::run(),
        Task::Test => test::run(),
        Task::TestEditors => editors::test(),
        Task::Compare(options) => compare::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::Fuzz { arguments } => shell::run(shell::cargo("run --release --package fuzz --").args(arguments)),
        Task::Dist(options) => dist::run(&options),
    }
}
