//! The command line.

mod arguments;
mod commands;
mod import;
mod progress;
mod render;
mod run;
mod timings;
mod watch;

use std::io::{self, ErrorKind, Write};
use std::process::ExitCode;

use anyhow::{Result, anyhow};
use clap::{CommandFactory, Parser};

use self::arguments::{Arguments, Mode};
use crate::{cache, lsp, threads};

const SOURCE_ERRORS: u8 = 1;
/// Also what clap exits with.
const USAGE_OR_ENVIRONMENT: u8 = 2;

pub fn main() -> ExitCode {
    let arguments = Arguments::parse();
    match on_large_stack(arguments) {
        Ok(code) => code,
        Err(error) => {
            // A reader such as `head` may leave early, which deserves no message.
            if error.downcast_ref::<io::Error>().is_none_or(|error| error.kind() != ErrorKind::BrokenPipe) {
                eprintln!("error: {error:#}");
            }
            ExitCode::from(USAGE_OR_ENVIRONMENT)
        }
    }
}

fn on_large_stack(arguments: Arguments) -> Result<ExitCode> {
    threads::pool("worker").build_global()?;
    let command = threads::single("command").spawn(move || match arguments.mode()? {
        Mode::Serve => lsp::serve(cache::folder(arguments.cache_dir)),
        Mode::Import => {
            let root = commands::resolve(arguments.path.as_deref().unwrap_or(".".as_ref()))?;
            import::import(&root).map(|()| ExitCode::SUCCESS)
        }
        Mode::Completions(shell) => {
            let mut script = Vec::new();
            clap_complete::generate(shell, &mut Arguments::command(), "ark-lsp", &mut script);
            Ok(io::stdout().write_all(&script).map(|()| ExitCode::SUCCESS)?)
        }
        Mode::Batch(task) => commands::execute(task, &arguments),
    })?;
    command.join().map_err(|panic| anyhow!(threads::describe_panic(&*panic)))?
}
