//! The licence notices of all that a release carries from other projects.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::shell::{cargo, printed};
use crate::{editors, toolchain};

pub const FILE: &str = "THIRD-PARTY-NOTICES.txt";

/// Deep enough for the C libraries that some crates bundle.
const DEEPEST_FOLDER: u32 = 3;
/// What no package's own files say.
const PREFACE: &str =
    "Both ark-lsp and the executables that it builds also hold parts of Rust's standard library, which is \
Copyright (c) The Rust Project Contributors, under MIT OR Apache-2.0.
The extension's @viz-js/viz holds Graphviz and Expat as object code. Their sources and licences are at \
https://www.graphviz.org and https://libexpat.github.io.
A package that comes with no licence file is under the standard text of the licence that is named beside it.";

/// A package's manifest, as cargo or npm words it, and its folder.
type Package = (Value, PathBuf);

pub fn text() -> Result<String> {
    let from_npm = |folder: PathBuf| Ok((serde_json::from_slice(&fs::read(folder.join("package.json"))?)?, folder));
    let parts = [
        ("The runtime, which is also part of each executable that ark-lsp builds", crates("crates/runtime")?),
        ("The ark-lsp program", crates("server")?),
        ("The VS Code extension", editors::bundled_packages()?.into_iter().map(from_npm).collect::<Result<_>>()?),
    ];
    let mut text = format!("{PREFACE}\n");
    let mut users_of_text: BTreeMap<String, BTreeSet<String>> = BTreeMap::new();
    for (part, packages) in parts {
        writeln!(text, "\n{part}:")?;
        for (manifest, folder) in packages {
            let field = |name: &str| manifest[name].as_str().unwrap_or_default();
            let name = format!("{} {}", field("name"), field("version"));
            writeln!(text, "{}", format!("  {name} ({}) {}", field("license"), field("repository")).trim_end())?;
            for notice in notices_in(&folder, DEEPEST_FOLDER)? {
                users_of_text.entry(notice).or_default().insert(name.clone());
            }
        }
    }
    for (notice, users) in users_of_text {
        writeln!(text, "\n{}\n{}\n\n{notice}", "=".repeat(80), Vec::from_iter(users).join(", "))?;
    }
    Ok(text)
}

/// The crates from a registry that the package in `folder` links.
fn crates(folder: &str) -> Result<Vec<Package>> {
    let flags = |flag: &str| toolchain::ARCHITECTURES.map(|it| format!("{flag} {}", toolchain::triple(it))).join(" ");
    let ask = |question: String| printed(&mut cargo(&format!("{question} --manifest-path {folder}/Cargo.toml")));
    let tree = ask(format!("tree --edges normal,no-proc-macro --prefix none {}", flags("--target")))?;
    let linked: BTreeSet<_> = tree.lines().filter_map(|line| line.trim_end_matches(" (*)").split_once(" v")).collect();
    let metadata: Value =
        serde_json::from_str(&ask(format!("metadata --format-version 1 {}", flags("--filter-platform")))?)?;
    let package = |manifest: &Value| {
        let is_linked = linked.contains(&(manifest["name"].as_str()?, manifest["version"].as_str()?));
        let folder = Path::new(manifest["manifest_path"].as_str()?).parent()?;
        (is_linked && !manifest["source"].is_null()).then(|| (manifest.clone(), folder.to_owned()))
    };
    Ok(metadata["packages"].as_array().context("cargo lists packages")?.iter().filter_map(package).collect())
}

fn notices_in(folder: &Path, depth: u32) -> Result<Vec<String>> {
    let mut notices = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name().to_string_lossy().to_lowercase();
        if entry.file_type()?.is_dir() {
            if depth > 0 && name != "node_modules" {
                notices.extend(notices_in(&entry.path(), depth - 1)?);
            }
        } else if ["licen", "copying", "copyright", "notice", "thirdpartynotices"].iter().any(|it| name.starts_with(it))
        {
            notices.push(String::from_utf8_lossy(&fs::read(entry.path())?).replace('\r', "").trim().to_owned());
        }
    }
    Ok(notices)
}
