//! Compiles the class libraries, to embed them ready for use.

mod java;
mod typescript;

use std::path::PathBuf;

fn main() -> anyhow::Result<()> {
    let out = PathBuf::from(std::env::var("OUT_DIR")?);
    // Lints need only the files to exist, and have a folder of their own.
    if cfg!(clippy) {
        let names = ["java.outlines", "java.items", "java.sources", "typescript.hir"];
        return Ok(names.iter().try_for_each(|name| std::fs::write(out.join(name), []))?);
    }
    java::build(&out)?;
    typescript::build(&out)?;
    Ok(())
}
