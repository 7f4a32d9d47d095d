//! Checks the Java class library and lowers it, so that a build only has to load what it reaches.

mod template;

use std::fs;
use std::path::Path;

use base_db::{Database, Db, Diagnostic, Encoding, LIBRARY_ROOT, SourceFile};
use java_sema::{ClassId, Env, Unit, library};
use rayon::prelude::*;

struct Compiled {
    classes: Vec<(ClassId, Vec<u8>)>,
    items: Vec<ir::Item>,
}

/// Writes `java.sources`, `java.outlines` and `java.items` into `out`.
pub fn build(out: &Path) -> anyhow::Result<()> {
    println!("cargo::rerun-if-changed=java");
    let sources = template::expand_folder(Path::new("java"))?;
    let mut db = Database::in_memory();
    for (name, text) in &sources {
        db.set_buffer(&Path::new(LIBRARY_ROOT).join(name), text);
    }
    let files = sources.iter().filter_map(|(name, _)| base_db::file_at(&db, &Path::new(LIBRARY_ROOT).join(name)));
    let files: Vec<_> = files.collect();
    let threads = rayon::ThreadPoolBuilder::new().stack_size(base_db::ANALYSIS_STACK_BYTES).build()?;
    let results: Vec<_> =
        threads.install(move || files.into_par_iter().map_with(db, |db, file| compile(db, file)).collect());
    let errors: Vec<_> = results.iter().filter_map(|result| result.as_ref().err().map(String::as_str)).collect();
    anyhow::ensure!(errors.is_empty(), "the Java library has errors:\n{}", errors.concat());
    let (classes, items): (Vec<_>, Vec<_>) = results.into_iter().flatten().map(|it| (it.classes, it.items)).unzip();
    fs::write(out.join("java.outlines"), library::write_image(classes.concat()))?;
    fs::write(
        out.join("java.items"),
        ir::archive::write(items.iter().flatten().map(|item| (item.name().as_str(), item))),
    )?;
    fs::write(out.join("java.sources"), ir::archive::write(sources))?;
    Ok(())
}

fn compile(db: &dyn Db, file: SourceFile) -> Result<Compiled, String> {
    let errors: String =
        java_sema::check_file(db, file).iter().filter(|it| it.is_error()).map(|it| render(db, file, it)).collect();
    if !errors.is_empty() {
        return Err(errors);
    }
    let env = Env::new(db, Unit::embedded(file));
    let classes = env.outline.classes.keys();
    Ok(Compiled {
        classes: classes.clone().map(|&class| (class, library::encode_class(&env, class))).collect(),
        items: classes.flat_map(|&class| java_lower::lower_class(db, env.unit, class)).collect(),
    })
}

/// Shows the line's text, since a template's line numbers are not those of its expansion.
fn render(db: &dyn Db, file: SourceFile, error: &Diagnostic) -> String {
    let lines = base_db::line_index(db, file);
    let position = lines.position(error.place().map(|place| place.range.start()).unwrap_or_default(), Encoding::Utf32);
    let text = file.text(db)[lines.line_range(position.line)].trim();
    format!(
        "{}:{}:{}: {}\n    {text}\n",
        file.path(db).display(),
        position.line + 1,
        position.column + 1,
        error.message
    )
}
