//! The `ark-lsp` program: a language server unless the command line asks for something else.

mod cache;
mod cli;
mod compile;
mod lsp;
mod options;
mod threads;
mod watcher;

use std::process::ExitCode;

#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    cli::main()
}
