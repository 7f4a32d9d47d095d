//! Times calls between the languages beside calls within one, and calls into C beside JNI.

use std::fmt::Write;
use std::path::Path;

use anyhow::{Context, Result};

use crate::shell::{command, printed, workspace_root};

/// Two Markdown tables.
pub fn measure(ark: &Path) -> Result<String> {
    let (scratch, sources) = (tempfile::tempdir()?, workspace_root().join("test-fixtures/bench/calls"));
    let run = |program: &Path, line: &str| printed(command(program, line).current_dir(&sources));
    let mut text =
        "| Call | In one language, ns | Across the border, ns | Ratio |\n| --- | ---: | ---: | ---: |\n".to_owned();
    text += run(ark, "--run main.ts")?.trim_end();

    let settings = command("java", "-XshowSettings:properties -version").output()?.stderr;
    let settings = String::from_utf8_lossy(&settings);
    let home =
        settings.lines().find_map(|line| line.trim().strip_prefix("java.home = ")).context("java names no home")?;
    let (classes, library) = (scratch.path().display(), scratch.path().join("libcalls.so"));
    run(
        "cc".as_ref(),
        &format!("-O2 -shared -fPIC -I{home}/include -I{home}/include/linux jni.c -o {}", library.display()),
    )?;
    run("javac".as_ref(), &format!("-d {classes} Native.java OnHotSpot.java"))?;
    let theirs = run(
        "java".as_ref(),
        &format!("--enable-native-access=ALL-UNNAMED -cp {classes} OnHotSpot {}", library.display()),
    )?;
    let ours = run(ark, "--run Native.java --link direct.c")?;

    text += "\n\n| Call into C | ark-lsp, ns | JNI on HotSpot, ns | Speed-up |\n| --- | ---: | ---: | ---: |\n";
    for (name, (ours, theirs)) in ["Two integers", "An array"].into_iter().zip(ours.lines().zip(theirs.lines())) {
        let (ours, theirs): (f64, f64) = (ours.parse()?, theirs.parse()?);
        writeln!(text, "| {name} | {ours:.2} | {theirs:.2} | {:.1}x |", theirs / ours)?;
    }
    Ok(text)
}
