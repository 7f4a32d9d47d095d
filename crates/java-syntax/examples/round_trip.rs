//! Parses every `.java` file under a folder, and fails if one has an error or loses text.
//!
//! `cargo run --release -p java-syntax --example round_trip -- FOLDER`

use std::path::PathBuf;
use std::process::ExitCode;
use std::{env, fs, io};

fn main() -> io::Result<ExitCode> {
    let mut pending: Vec<PathBuf> = env::args_os().skip(1).map(PathBuf::from).collect();
    let (mut files, mut failures) = (0, 0);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            pending.extend(fs::read_dir(&path)?.flatten().map(|entry| entry.path()));
        } else if path.extension().is_some_and(|extension| extension == "java") {
            let text = fs::read_to_string(&path)?;
            let parse = java_syntax::parse(&text);
            files += 1;
            if !parse.errors.is_empty() || parse.green.to_string() != text {
                failures += 1;
                println!("{}: {:?}", path.display(), parse.errors.first());
            }
        }
    }
    println!("{files} files, {failures} failures");
    Ok(if failures == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
