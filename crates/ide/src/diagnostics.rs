//! Diagnostics of one file, and of all that some files reach.

use std::sync::atomic::{AtomicBool, Ordering};

use base_db::{Db, Diagnostic, MANIFEST_NAME, Project, Severity, SourceFile};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::{front_end, semantics};

/// What an editor shows in `file`: its problems, and then the code that is not needed.
pub fn file_diagnostics(db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
    let mut diagnostics = file_problems(db, file);
    let language = semantics::of(db, file).filter(|_| !file.is_library(db));
    diagnostics.extend(language.into_iter().flat_map(|language| language.unnecessary_code(db, file)));
    diagnostics
}

/// What the checker reports in `file`, in the order of the positions.
pub fn file_problems(db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
    if file.is_library(db) {
        return Vec::new();
    }
    if file.path(db).ends_with(MANIFEST_NAME) {
        return Project::containing(db, file).manifest(db).err().map(|invalid| *invalid).into_iter().collect();
    }
    let mut diagnostics = match front_end::of(db, file) {
        Some(front_end) => [front_end.check_file(db, file), border::check_file(db, file)].concat(),
        None => file.read_diagnostic(db).into_iter().collect(),
    };
    diagnostics.sort_by_key(|diagnostic| diagnostic.place().map(|place| place.range.start()));
    diagnostics
}

/// Checks `roots` and every file that they reach, on all threads of the current rayon pool.
///
/// Gives the errors and warnings, by path and then by position; or nothing, if `cancelled` is set meanwhile.
pub fn check_files(db: &dyn Db, roots: &[SourceFile], cancelled: &AtomicBool) -> Option<Vec<Diagnostic>> {
    front_end::install_libraries();
    let mut seen = FxHashSet::default();
    let mut checked = Vec::new();
    let mut wave = roots.to_vec();
    for front_end in front_end::ALL {
        checked.extend(front_end.check_together(db, roots, cancelled).unwrap_or_default());
    }
    for (file, diagnostics) in &mut checked {
        seen.insert(*file);
        diagnostics.extend(border::check_file(db, *file));
        wave.extend(border::foreign_files(db, *file));
    }
    if cancelled.load(Ordering::Relaxed) {
        return None;
    }
    loop {
        wave.retain(|&file| !file.is_built_in(db) && seen.insert(file));
        if wave.is_empty() {
            break;
        }
        let check = |db: &mut base_db::Database, file: SourceFile| {
            (!cancelled.load(Ordering::Relaxed)).then(|| {
                let diagnostics = file_problems(db, file);
                let referenced = front_end::of(db, file).map(|front_end| front_end.referenced_files(db, file));
                ((file, diagnostics), [referenced.unwrap_or_default(), border::foreign_files(db, file)].concat())
            })
        };
        let results: Vec<_> = wave.par_drain(..).map_with(db.snapshot(), check).collect::<Option<_>>()?;
        for (result, referenced) in results {
            checked.push(result);
            wave.extend(referenced);
        }
    }
    checked.sort_by_key(|(file, _)| file.path(db));
    let diagnostics = checked.into_iter().flat_map(|(_, diagnostics)| diagnostics);
    Some(diagnostics.filter(|diagnostic| diagnostic.severity != Severity::Hint).collect())
}
