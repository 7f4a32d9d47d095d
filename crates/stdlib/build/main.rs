//! Compiles the class libraries, to embed them ready for use.

mod java;
mod typescript;

use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    java::build(&out)?;
    typescript::build(&out)?;
    Ok(())
}
