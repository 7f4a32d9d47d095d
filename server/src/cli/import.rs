//! `--import`: asks Maven or Gradle for a project's source folders and class path, and records them.
//!
//! A build script can run any code, so nothing but this flag ever starts a build tool.

use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs, io};

use anyhow::{Context, Result, bail, ensure};
use base_db::IMPORTED_NAME;

const GRADLE_SCRIPT: &str = include_str!("import.gradle");
const GRADLE_FILES: [&str; 4] = ["build.gradle", "build.gradle.kts", "settings.gradle", "settings.gradle.kts"];

#[derive(Default)]
struct Layout {
    sources: Vec<PathBuf>,
    class_path: Vec<PathBuf>,
}

pub fn import(root: &Path) -> Result<()> {
    let scratch = root.join(IMPORTED_NAME).with_file_name("import");
    let ask = if root.join("pom.xml").is_file() {
        ask_maven
    } else if GRADLE_FILES.iter().any(|name| root.join(name).is_file()) {
        ask_gradle
    } else {
        bail!("{} has no pom.xml or build.gradle", root.display());
    };
    fs::create_dir_all(&scratch)?;
    let layout = ask(root, &scratch);
    fs::remove_dir_all(&scratch)?;
    let Layout { sources, class_path } = layout?;
    let text =
        format!("# Written by `ark-lsp --import`.\n{}{}", list("sources", &sources), list("classpath", &class_path));
    fs::write(root.join(IMPORTED_NAME), text)?;
    eprintln!("Wrote {IMPORTED_NAME}. Run this again when the dependencies change.");
    Ok(())
}

/// A TOML array of those `paths` that exist. TOML's strings are JSON's.
fn list(key: &str, paths: &[PathBuf]) -> String {
    let first_mentions =
        paths.iter().enumerate().filter(|&(index, path)| path.exists() && !paths[..index].contains(path));
    let lines = first_mentions.map(|(_, path)| format!("    {},\n", serde_json::Value::from(path.to_string_lossy())));
    format!("{key} = [\n{}]\n", lines.collect::<String>())
}

/// Runs the project's wrapper script if it has one, and else the installed tool.
fn run(root: &Path, [wrapper, tool]: [&str; 2], arguments: &[&str]) -> Result<()> {
    let program = Some(root.join(wrapper)).filter(|it| it.is_file()).unwrap_or_else(|| tool.into());
    let status =
        Command::new(&program).args(arguments).current_dir(root).stdin(Stdio::null()).stdout(io::stderr()).status();
    let status = status.with_context(|| format!("cannot run {}", program.display()))?;
    ensure!(status.success(), "{} failed", program.display());
    Ok(())
}

/// The text inside each element called `name`.
fn elements<'a>(xml: &'a str, name: &str) -> Vec<&'a str> {
    let end = format!("</{name}>");
    xml.split(&format!("<{name}>")).skip(1).filter_map(|rest| Some(rest.split_once(&end)?.0.trim())).collect()
}

fn ask_maven(root: &Path, scratch: &Path) -> Result<Layout> {
    // A relative path, so that each module writes a file of its own.
    const OUTPUT: &str = "target/ark-classpath.txt";
    let model = scratch.join("pom.xml");
    let outputs = [format!("-Doutput={}", model.display()), format!("-Dmdep.outputFile={OUTPUT}")];
    run(
        root,
        ["mvnw", "mvn"],
        &["-B", "-q", "help:effective-pom", "dependency:build-classpath", &outputs[0], &outputs[1]],
    )?;
    let model = fs::read_to_string(model).context("Maven did not describe the project")?;
    let paths = |name| elements(&model, name).into_iter().map(|it| PathBuf::from(it.replace("&amp;", "&")));
    let mut layout = Layout { sources: paths("sourceDirectory").collect(), ..Layout::default() };
    let modules = layout.sources.iter().filter_map(|it| it.ancestors().find(|it| it.join(OUTPUT).is_file()));
    for module in modules.chain([root]) {
        layout.class_path.extend(env::split_paths(fs::read_to_string(module.join(OUTPUT)).unwrap_or_default().trim()));
    }
    Ok(layout)
}

fn ask_gradle(root: &Path, scratch: &Path) -> Result<Layout> {
    let (script, output) = (scratch.join("init.gradle"), scratch.join("layout.txt"));
    fs::write(&script, GRADLE_SCRIPT)?;
    let property = format!("-ParkOutput={}", output.display());
    run(root, ["gradlew", "gradle"], &["-q", "--no-daemon", "-I", &script.to_string_lossy(), &property, "arkImport"])?;
    let text = fs::read_to_string(output).context("Gradle found no Java project")?;
    let paths = |kind| text.lines().filter_map(|line| line.strip_prefix(kind)).map(PathBuf::from).collect();
    Ok(Layout { sources: paths("source "), class_path: paths("class ") })
}
