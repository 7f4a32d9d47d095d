//! The flags, and which of them go together.

use std::ffi::{OsStr, OsString};
use std::path::PathBuf;

use anyhow::{Result, ensure};
use clap::builder::{PossibleValue, TypedValueParser};
use clap::{Arg, ArgGroup, Command, Parser};
use clap_complete::Shell;

use super::render::MessageFormat;
use crate::options::{Choice, Cpu, Emission, Profile, Target};

const EXAMPLES: &str = "\
Examples:
  ark-lsp --check                         Check the project in this folder
  ark-lsp --run main.ts -- one two        Build and run, with two arguments
  ark-lsp --build Main.java -o app        Write a static executable
  ark-lsp --emit asm main.ts --function f Print one function's machine code

Exit codes: 0 for success, 1 for errors in the source, 2 for wrong usage or a broken environment.";

#[derive(Debug, Parser)]
#[command(version, about, after_help = EXAMPLES, group = ArgGroup::new("mode"))]
pub struct Arguments {
    /// Serve the Language Server Protocol on standard input and output (the default)
    #[arg(long, group = "mode", help_heading = "Modes")]
    stdio: bool,
    /// Report errors and warnings
    #[arg(long, group = "mode", help_heading = "Modes")]
    check: bool,
    /// Write an executable
    #[arg(long, group = "mode", help_heading = "Modes")]
    build: bool,
    /// Build and run
    #[arg(long, group = "mode", help_heading = "Modes")]
    run: bool,
    /// Ask Maven or Gradle for the project's source folders and class path, and remember them
    #[arg(long, group = "mode", help_heading = "Modes")]
    import: bool,
    /// Print the program at one stage: hir, mir, lir, clif, asm, or dot for a picture. `dts` prints
    /// declarations for its `java:` imports, and `header` the C header for its native functions
    #[arg(long, group = "mode", help_heading = "Modes", value_name = "STAGE", value_parser = one_of::<Emission>(), hide_possible_values = true)]
    emit: Option<Emission>,
    /// Print a completion script for a shell
    #[arg(long, group = "mode", help_heading = "Modes", value_name = "SHELL")]
    completions: Option<Shell>,

    /// An entry file, a runnable jar or a project folder [default: the current folder]
    pub path: Option<PathBuf>,
    /// Where --build writes the executable [default: build/NAME in the project]
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// x86_64 or aarch64, or a full triple [default: this machine's]
    #[arg(long, value_parser = one_of::<Target>(), hide_possible_values = true)]
    pub target: Option<Target>,
    /// `dev` builds faster and `release` runs faster [default: release]
    #[arg(long, value_parser = one_of::<Profile>(), hide_possible_values = true)]
    pub profile: Option<Profile>,
    /// x86-64-v2, -v3 or -v4; armv8-a or armv8.1-a [default: x86-64-v3 or armv8-a]
    #[arg(long, value_parser = one_of::<Cpu>(), hide_possible_values = true)]
    pub cpu: Option<Cpu>,
    /// Leave the symbols and line tables out of the executable
    #[arg(long)]
    pub strip: bool,
    /// Jars and class folders, separated by `:`
    #[arg(long, value_name = "A.jar:B.jar", value_delimiter = ':')]
    pub classpath: Option<Vec<String>>,
    /// Link a C source, object or library, or `-lNAME`, with the system's C compiler; may be repeated
    #[arg(long, value_name = "FILE", allow_hyphen_values = true)]
    pub link: Vec<PathBuf>,
    /// Make --emit print only the functions whose names contain this
    #[arg(long, value_name = "NAME")]
    pub function: Option<String>,
    /// Make `--emit mir` or `--emit dot` show functions as this pass left them
    #[arg(long, value_name = "NAME", requires = "emit")]
    pub pass: Option<String>,
    /// How to print diagnostics
    #[arg(long, value_name = "FORMAT", default_value = "human")]
    pub message_format: MessageFormat,
    /// Check, build or run again whenever a file of the program changes
    #[arg(long)]
    pub watch: bool,
    /// Print where the time went
    #[arg(long)]
    pub timings: bool,
    /// The cache folder [default: $XDG_CACHE_HOME/ark-lsp]
    #[arg(long, value_name = "DIR")]
    pub cache_dir: Option<PathBuf>,
    /// Some editors pass their process id; the server ends with its input instead.
    #[arg(long = "clientProcessId", hide = true)]
    client_process_id: Option<u32>,
    /// Arguments for the program that --run starts
    #[arg(last = true, value_name = "ARGS")]
    pub program_arguments: Vec<OsString>,
}

/// Parses a [`Choice`], and tells the shells' completions its spellings.
#[derive(Clone)]
struct OneOf<T>(fn(&str) -> Result<T>);

fn one_of<T: Choice>() -> OneOf<T> {
    OneOf(T::parse)
}

impl<T: Choice + Send + Sync> TypedValueParser for OneOf<T> {
    type Value = T;

    fn parse_ref(&self, command: &Command, flag: Option<&Arg>, text: &OsStr) -> Result<T, clap::Error> {
        self.0.parse_ref(command, flag, text)
    }

    fn possible_values(&self) -> Option<Box<dyn Iterator<Item = PossibleValue> + '_>> {
        Some(Box::new(T::spellings().into_iter().map(PossibleValue::new)))
    }
}

pub enum Mode {
    Serve,
    Import,
    Completions(Shell),
    Batch(Task),
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Task {
    Check,
    Build,
    Run,
    Emit(Emission),
}

impl Arguments {
    pub fn mode(&self) -> Result<Mode> {
        ensure!(self.build || self.output.is_none(), "--output goes only with --build");
        ensure!(self.run || self.program_arguments.is_empty(), "arguments after `--` go only with --run");
        ensure!(self.emit.is_some() || self.function.is_none(), "--function goes only with --emit");
        ensure!(
            self.check || self.build || self.run || !self.watch,
            "--watch goes only with --check, --build or --run"
        );
        if let Some(shell) = self.completions {
            return Ok(Mode::Completions(shell));
        }
        if self.import {
            return Ok(Mode::Import);
        }
        let flags = [(self.check, Task::Check), (self.build, Task::Build), (self.run, Task::Run)];
        let task = flags.into_iter().find_map(|(is_set, task)| is_set.then_some(task)).or(self.emit.map(Task::Emit));
        let has_batch_flag =
            self.path.is_some() || self.target.is_some() || self.profile.is_some() || self.classpath.is_some();
        ensure!(task.is_some() || !has_batch_flag, "say what to do: --check, --build, --run or --emit STAGE");
        Ok(task.map_or(Mode::Serve, Mode::Batch))
    }
}
