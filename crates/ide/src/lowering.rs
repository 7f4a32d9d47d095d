//! The way from source files to the IR, and from the IR's positions back.

use std::collections::BTreeMap;
use std::path::Path;

use base_db::{Db, Diagnostic, FileRange, LIBRARY_ROOT, Language, SourceFile, TextRange, TextSize, file_at};
use border::{Linker, Parts};

use crate::front_end;

pub type IrSource<'db> = Box<dyn ir::Source + 'db>;

/// The program that starts in `entry`, lowered on demand.
///
/// For a preview, `entry` is the file shown. It may have errors and no `main`, and need not be followed far.
pub fn ir_source(db: &dyn Db, entry: SourceFile, is_preview: bool) -> Result<IrSource<'_>, Vec<Diagnostic>> {
    if front_end::of(db, entry).is_none() {
        let foreign =
            || Diagnostic::error("unknown-language", format!("{} is not a source file", entry.path(db).display()));
        return Err(vec![entry.read_diagnostic(db).unwrap_or_else(foreign)]);
    }
    let parts = (!is_preview || Parts::is_at_border(db, entry)).then(|| Parts::reached_from(db, &[entry]));
    Ok(match parts.filter(|parts| !parts.has_one_language()) {
        Some(parts) => Box::new(link(db, parts)),
        None if entry.language(db) == Some(Language::Java) => {
            let program = java_lower::Program::new(db, entry, stdlib::java::items());
            Box::new(if is_preview { program } else { program.lowered_ahead() })
        }
        None => Box::new(front_end::script_program(db, &[entry])),
    })
}

fn link(db: &dyn Db, parts: Parts) -> Linker<'_> {
    let script = (!parts.script_roots.is_empty()).then(|| front_end::script_program(db, &parts.script_roots));
    let java = parts.java_entry.map(|entry| -> IrSource<'_> {
        Box::new(java_lower::Program::of_files(db, entry, parts.java_files(db), stdlib::java::items()))
    });
    Linker::new(db, parts, script, java)
}

/// The C header for the program that starts in `entry`.
pub fn c_header(db: &dyn Db, entry: SourceFile) -> String {
    front_end::install_libraries();
    border::c_header(&link(db, Parts::reached_from(db, &[entry])))
}

/// TypeScript declarations for the `java:` imports of `roots` and all that they reach.
pub fn java_declarations(db: &dyn Db, roots: &[SourceFile]) -> String {
    front_end::install_libraries();
    border::portable_declarations(db, &Parts::reached_from(db, roots))
}

/// The IR name of the innermost function around `offset`.
pub fn function_at(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<ir::Symbol> {
    front_end::of(db, file)?.function_at(db, file, offset)
}

/// Words what a build has made into code that throws. Everything in packages is one warning, with a line for each reason.
pub fn build_warnings(db: &dyn Db, source: &dyn ir::Source) -> Vec<Diagnostic> {
    let (mut warnings, mut in_packages) = (Vec::new(), BTreeMap::new());
    for (position, message) in source.warnings() {
        match position.file.rsplit_once("/node_modules/") {
            Some((_, file)) => {
                let package = file.split('/').take(if file.starts_with('@') { 2 } else { 1 }).collect::<String>();
                let place = format!("{file}:{}", position.line);
                in_packages.entry((package, message)).or_insert((place, 0)).1 += 1;
            }
            None => {
                let warning = Diagnostic::warning("fails-at-run-time", message);
                warnings.push(source_place(db, &position).into_iter().fold(warning, Diagnostic::at));
            }
        }
    }
    if !in_packages.is_empty() {
        let lines = in_packages.into_iter().map(|((_, message), (place, count))| match count {
            1 => format!("{place}: {message}"),
            _ => format!("{place} and {} more: {message}", count - 1),
        });
        let summary =
            Diagnostic::warning("fails-at-run-time", "some code in packages cannot be built, and throws if it runs");
        warnings.push(lines.fold(summary, Diagnostic::help));
    }
    warnings
}

/// The source that an instruction came from, if its text is at hand.
pub fn source_place(db: &dyn Db, position: &ir::Position) -> Option<FileRange> {
    let path = Path::new(position.file.as_str());
    let file = match path.strip_prefix(LIBRARY_ROOT) {
        Ok(name) => db.files().loaded_library_file(name)?,
        Err(_) => path.is_absolute().then(|| file_at(db, path))??,
    };
    file.text(db).get(position.start as usize..position.end as usize)?;
    Some(FileRange::new(file, TextRange::new(position.start.into(), position.end.into())))
}
