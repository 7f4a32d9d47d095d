//! Tasks for working on ark-lsp, run as `cargo xtask TASK`.

mod bench;
mod compare;
mod editors;
mod generate;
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
    /// Package the VS Code extension, with a release build of the server, as editors/vscode/ark-lsp.vsix
    Vsix,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Setup => setup::run(),
        Task::Test => test::run(),
        Task::TestEditors => editors::test(),
        Task::Compare(options) => compare::run(&options),
        Task::Bench(options) => bench::run(&options),
        Task::Vsix => editors::package_release(),
    }
}
