//! Compiles a folder of library sources to an archive, for `ARK_TS_LIBRARY` to name.
//!
//! Usage: `compile_library FOLDER OUTPUT`

use std::path::Path;
use std::process::ExitCode;

fn main() -> std::io::Result<ExitCode> {
    let [_, folder, output] = &std::env::args().collect::<Vec<_>>()[..] else {
        eprintln!("usage: compile_library FOLDER OUTPUT");
        return Ok(ExitCode::from(2));
    };
    match ts_lower::compile_library(&ts_lower::read_library(Path::new(folder))?) {
        Ok(archive) => std::fs::write(output, archive).map(|()| ExitCode::SUCCESS),
        Err(problems) => {
            eprintln!("{}", problems.join("\n"));
            Ok(ExitCode::FAILURE)
        }
    }
}
