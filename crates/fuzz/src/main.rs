//! Seeded fuzzers for all that reads a user's input, run as `cargo xtask fuzz TARGET`.
//!
//! A seed alone decides its case. A finding is a panic: the product's own, or a failed assertion here.

mod classes;
mod corpus;
mod edits;
mod ir_text;
mod mutate;
mod sources;

use std::panic::{self, AssertUnwindSafe};
use std::process::ExitCode;
use std::time::{Duration, Instant};
use std::{fs, thread};

use clap::{Parser, ValueEnum};
use fastrand::Rng;
use tempfile::TempDir;

#[derive(Clone, Copy, Debug, ValueEnum)]
enum Target {
    /// Java's parser, checker and lowering
    Java,
    /// TypeScript's parser, checker and lowering
    Ts,
    /// The readers of jars and class files, and the lowering of bytecode
    Classes,
    /// The IR's parser, printer and verifier
    Ir,
    /// Edit sequences, after which the editor's answers must be those of a fresh start
    Edits,
}

#[derive(Parser)]
#[command(bin_name = "cargo xtask fuzz")]
struct Options {
    target: Target,
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Start no case after this long; 0 runs the first seed alone
    #[arg(long, default_value_t = 600)]
    seconds: u64,
}

/// One seed's random numbers, and a folder for its input.
struct Case {
    random: Rng,
    folder: TempDir,
}

impl Case {
    fn new(seed: u64) -> Case {
        let folder = tempfile::Builder::new().prefix(&format!("ark-fuzz-{seed}-")).tempdir();
        Case { random: Rng::with_seed(seed), folder: folder.expect("there is a temporary folder") }
    }

    /// Input is written before it is used, so that it outlasts a hang or a stack overflow too.
    fn record(&self, name: &str, input: impl AsRef<[u8]>) {
        let path = self.folder.path().join(name);
        path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, input)).expect("input is saved");
    }

    fn run(&mut self, target: Target) {
        match target {
            Target::Java => sources::java(self),
            Target::Ts => sources::typescript(self),
            Target::Classes => classes::run(self),
            Target::Ir => ir_text::run(self),
            Target::Edits => edits::run(self),
        }
    }
}

fn on_large_stack<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let thread = thread::Builder::new().stack_size(base_db::ANALYSIS_STACK_BYTES).spawn(work);
    thread.expect("a thread starts").join().unwrap_or_else(|payload| panic::resume_unwind(payload))
}

fn main() -> ExitCode {
    let Options { target, seed: first, seconds } = Options::parse();
    on_large_stack(move || {
        let (start, mut findings) = (Instant::now(), 0);
        for seed in first.. {
            let mut case = Case::new(seed);
            if panic::catch_unwind(AssertUnwindSafe(|| case.run(target))).is_err() {
                eprintln!("seed {seed} failed; its input is in {}", case.folder.keep().display());
                findings += 1;
            }
            if start.elapsed() >= Duration::from_secs(seconds) {
                println!("{target:?}: seeds {first} to {seed}, {findings} findings");
                break;
            }
        }
        ExitCode::from(u8::from(findings > 0))
    })
}

#[test]
fn the_first_seed_of_each_target_finds_nothing() {
    for &target in Target::value_variants() {
        on_large_stack(move || Case::new(0).run(target));
    }
}
