//! Lowers the TypeScript class library to an archive of `hir`.

use std::path::Path;

use anyhow::anyhow;

pub fn build(out: &Path) -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=ts");
    let files = ts_lower::read_library(Path::new("ts"))?;
    let archive = ts_lower::compile_library(&files).map_err(|problems| anyhow!(problems.join("\n")))?;
    Ok(std::fs::write(out.join("typescript.hir"), archive)?)
}
