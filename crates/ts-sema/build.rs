//! Lists the declaration files of `crates/stdlib/types` for `library.rs` to embed.

use std::{error::Error, fs, path::Path, path::PathBuf};

fn collect(folder: &Path, found: &mut Vec<PathBuf>) -> std::io::Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() { collect(&path, found)? } else { found.push(path) }
    }
    Ok(())
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed=../stdlib/types");
    let (root, mut paths) = (Path::new("../stdlib/types"), Vec::new());
    collect(root, &mut paths)?;
    // ES5 comes first, since later editions add to its interfaces.
    paths.sort_by_key(|path| (!path.to_string_lossy().contains("/es5"), path.clone()));
    let mut table = String::from("&[");
    for path in &paths {
        let (name, from_crate) = (path.strip_prefix(root)?, Path::new("/").join(path));
        table += &format!("({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), {from_crate:?}))),");
    }
    Ok(fs::write(Path::new(&std::env::var("OUT_DIR")?).join("declarations.rs"), table + "]")?)
}
