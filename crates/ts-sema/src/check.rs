//! A file's diagnostics: syntax errors, early errors and type errors, less those that comments suppress.

use std::sync::atomic::{AtomicBool, Ordering};

use base_db::{Db, Diagnostic, FileRange, SourceFile, TextRange, TextSize, is_dependency};
use bumpalo::Bump;
use indexmap::IndexMap;
use itertools::Itertools;
use rustc_hash::FxHashSet;
use ts_syntax::Tree;

use crate::checker::{Checker, Findings};
use crate::config::{CONFIG_NAME, config_file_of, is_config, with_references};
use crate::header::imported_files;
use crate::outline::bound_module;
use crate::program::{Program, in_parallel, own_root_of, program_from, program_root_of};
use crate::{bodies, codes, early, is_commonjs, shape::Shape, unused::unused};

/// Runs `work` with a new checker for the program that `file` is in.
///
/// The answer may hold positions in other files only if it is not cached in a query: see `Outline`.
pub fn with_checker<T>(db: &dyn Db, file: SourceFile, work: impl for<'a> FnOnce(&mut Checker<'a>) -> T) -> T {
    let arena = Bump::new();
    work(&mut Checker::new(db, &arena, program_from(db, program_root_of(db, file)), false))
}

/// Runs again when this file's text changes, or the outline of a file that checking it read.
#[salsa::tracked(returns(deref))]
pub fn check_file(db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
    let program = program_from(db, program_root_of(db, file));
    diagnostics(db, program, file, true, || bodies::findings(db, file))
}

/// The diagnostics of `roots` and of the project's files that they import, on all cores.
///
/// This is much faster than `check_file` on each file, since each thread keeps its types from file to file. It
/// stops early once `cancelled` is set.
pub fn check_files(db: &dyn Db, roots: &[SourceFile], cancelled: &AtomicBool) -> Vec<(SourceFile, Vec<Diagnostic>)> {
    let (mut seen, mut batches) = (FxHashSet::default(), IndexMap::<_, Vec<_>>::new());
    // One entry has nothing to share its program with.
    let root_of = if roots.len() > 1 { program_root_of } else { own_root_of };
    for &root in roots {
        let mut pending = vec![root];
        while let Some(file) = pending.pop() {
            if seen.insert(file) {
                // A file of a referenced project is checked with that project's options.
                let is_referenced = config_file_of(db, root)
                    .zip(config_file_of(db, file))
                    .is_some_and(|(own, its)| with_references(db, own)[1..].contains(&its));
                batches.entry(root_of(db, if is_referenced { file } else { root })).or_default().push(file);
                let imports = if file.language(db).is_some() { imported_files(db, file) } else { &[] };
                pending.extend(imports.iter().filter(|&&file| is_own(db, file)));
            }
        }
    }
    let jobs = batches.iter().flat_map(|(&root, files)| files.iter().map(move |&file| (root, file))).collect_vec();
    let checked =
        in_parallel(db, &jobs, |db, jobs| check_in_turn(db, jobs.take_while(|_| !cancelled.load(Ordering::Relaxed))));
    let problems = batches.keys().map(|&root| (root, program_from(db, root).config.problems.clone()));
    problems.chain(checked.into_iter().flatten()).collect()
}

/// Checks each file in the program of the root that comes with it.
///
/// A program's files share a checker until most of what it holds is from bodies that nothing will ask about again.
/// The first file shows roughly what a new checker costs, and a checker lasts until it has made many times that.
fn check_in_turn(
    db: &dyn Db,
    jobs: impl Iterator<Item = (SourceFile, SourceFile)>,
) -> Vec<(SourceFile, Vec<Diagnostic>)> {
    const LEAST_BYTES: usize = 2 << 20;
    const GROWTH: usize = 16;
    let (mut jobs, mut checked, mut dearest_start) = (jobs.peekable(), Vec::new(), 0);
    while let Some(&(root, _)) = jobs.peek() {
        let (arena, program) = (Bump::new(), program_from(db, root));
        let mut checker = Checker::new(db, &arena, program, true);
        for (turn, (_, file)) in jobs.peeking_take_while(|job| job.0 == root).enumerate() {
            checked.push((file, diagnostics(db, program, file, false, || checker.check_file(file))));
            if turn == 0 {
                dearest_start = dearest_start.max(arena.allocated_bytes());
            } else if arena.allocated_bytes() > LEAST_BYTES.max(dearest_start * GROWTH) {
                break;
            }
        }
    }
    checked
}

/// The errors in the embedded declarations, as seen from the program that `file` is in. There should be none.
pub fn check_library(db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
    with_checker(db, file, |checker| {
        crate::library::all_files(db).flat_map(|file| checker.check_file(file).diagnostics).collect()
    })
}

fn is_own(db: &dyn Db, file: SourceFile) -> bool {
    !file.is_library(db) && !is_dependency(file.path(db)) && file.language(db).is_some()
}

/// The project's own files that an entry file or a `tsconfig.json` reaches.
pub fn program_files(db: &dyn Db, root: SourceFile) -> Vec<SourceFile> {
    let projects = if is_config(root.path(db)) { with_references(db, root) } else { &[root] };
    let files = projects.iter().flat_map(|&project| &program_from(db, project).files).copied();
    files.filter(|&file| file == root || is_own(db, file)).unique().collect()
}

/// The `tsconfig.json` in `folder`.
pub fn config_in(db: &dyn Db, folder: &std::path::Path) -> Option<SourceFile> {
    base_db::file_at(db, &folder.join(CONFIG_NAME))
}

fn diagnostics(
    db: &dyn Db,
    program: &Program,
    file: SourceFile,
    with_hints: bool,
    check: impl FnOnce() -> Findings,
) -> Vec<Diagnostic> {
    if file.language(db).is_none() {
        return Vec::new();
    }
    let (module, options) = (bound_module(db, file), program.config.options);
    let (tree, place) = (&*module.tree, |range| FileRange::new(file, range));
    if let Some(unreadable) = file.read_diagnostic(db) {
        return vec![unreadable];
    }
    let mut found: Vec<_> =
        tree.errors().iter().map(|error| codes::error(error.number, &error.message).at(place(error.range))).collect();
    if tree.dialect().declarations && options.skip_lib_check {
        return found;
    }
    let is_sloppy = !tree.dialect().types
        && is_commonjs(db, file).unwrap_or(!tree.root().children().any(crate::binder::is_module_syntax));
    let faults = early::faults(module, options, is_sloppy).into_iter();
    let mut later: Vec<_> = faults
        .map(|(node, number, message)| codes::error(number, message).at(place(node.headline().range())))
        .collect();
    if tree.dialect().types && !tree.comments(tree.gap_before(0)).any(|(_, comment)| comment.contains("@ts-nocheck")) {
        let Findings { diagnostics, uses } = check();
        later.extend(diagnostics);
        if with_hints || options.forbids_unused() {
            later.extend(unused(file, module, options, &uses));
        }
        apply_directives(tree, file, &mut later);
    }
    // What was misread is no basis for further errors on its line.
    let broken_lines: Vec<_> =
        tree.errors().iter().take(100).map(|error| line_around(tree.text(), error.range.start().into())).collect();
    found
        .extend(later.into_iter().filter(|it| !broken_lines.iter().any(|line| line.intersect(range_of(it)).is_some())));
    found.sort_by_key(|it| (range_of(it).start(), it.tsc_number));
    found.dedup_by_key(|it| (range_of(it), it.tsc_number));
    found
}

fn range_of(diagnostic: &Diagnostic) -> TextRange {
    diagnostic.place().map(|place| place.range).unwrap_or_default()
}

fn line_around(text: &str, offset: usize) -> TextRange {
    let start = text[..offset].rfind(['\n', '\r']).map_or(0, |at| at + 1);
    let end = text[offset..].find(['\n', '\r']).map_or(text.len(), |at| offset + at);
    TextRange::new(TextSize::new(start as u32), TextSize::new(end as u32))
}

/// `@ts-ignore` and `@ts-expect-error` hide the errors on the next line of code. The second must hide one.
fn apply_directives(tree: &Tree, file: SourceFile, diagnostics: &mut Vec<Diagnostic>) {
    let text = tree.text();
    for offset in memchr::memmem::find_iter(text.as_bytes(), "@ts-") {
        let gap = tree.gap_before(offset as u32);
        let comment = tree
            .comments(gap.clone())
            .find(|(start, comment)| (*start as usize..*start as usize + comment.len()).contains(&offset));
        let Some((start, comment)) = comment else { continue };
        let directive = comment.lines().last().unwrap_or_default().trim_start_matches(['/', '*', ' ', '\t']);
        if directive.as_ptr() != text[offset..].as_ptr() {
            continue;
        }
        let is_expected = directive.starts_with("@ts-expect-error");
        let line_end = line_around(text, start as usize + comment.len()).end();
        let is_code = |line: &&str| !line.trim().is_empty() && !line.trim_start().starts_with("//");
        let next = text[line_end.into()..].split(['\n', '\r']).find(is_code);
        let Some(next) = next.filter(|_| is_expected || directive.starts_with("@ts-ignore")) else { continue };
        let (line, before) = (line_around(text, next.as_ptr().addr() - text.as_ptr().addr()), diagnostics.len());
        diagnostics.retain(|it| !it.is_error() || !line.contains_inclusive(range_of(it).start()));
        if is_expected && diagnostics.len() == before {
            let place = FileRange::new(
                file,
                TextRange::new((offset as u32).into(), TextSize::new(start) + TextSize::of(comment)),
            );
            diagnostics.push(codes::error(2578, "there is no error here to expect").at(place));
        }
    }
}
