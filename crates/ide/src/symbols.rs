//! The outline of a file, and the search for declarations by name.

use std::time::{Duration, Instant};

use base_db::{Db, FileRange, SourceFile, TextSize, Workspace, source_files_under};
use rayon::prelude::*;

use crate::{Declaration, semantics};

const MOST_RESULTS: usize = 256;

/// A declaration, with the file and the declaration that it is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Located {
    pub file: SourceFile,
    pub declaration: Declaration,
    pub container: Option<FileRange>,
}

impl Located {
    pub fn name_place(&self) -> FileRange {
        FileRange::new(self.file, self.declaration.name_range)
    }
}

#[salsa::tracked(returns(deref))]
pub fn document_symbols(db: &dyn Db, file: SourceFile) -> Vec<Declaration> {
    semantics::of(db, file).map(|language| language.declarations(db, file)).unwrap_or_default()
}

/// The declarations of a file that `is_wanted` accepts, outer ones first.
pub(crate) fn find_declarations(
    db: &dyn Db,
    file: SourceFile,
    is_wanted: impl Fn(&Declaration) -> bool,
) -> Vec<Located> {
    let mut pending: Vec<_> = document_symbols(db, file).iter().rev().map(|declaration| (declaration, None)).collect();
    let mut found = Vec::new();
    while let Some((declaration, container)) = pending.pop() {
        found.extend(is_wanted(declaration).then(|| Located { file, declaration: declaration.clone(), container }));
        pending.extend(
            declaration.children.iter().rev().map(|child| (child, Some(FileRange::new(file, declaration.name_range)))),
        );
    }
    found
}

/// The declaration that has this name.
pub(crate) fn declared_at(db: &dyn Db, name: FileRange) -> Option<Located> {
    find_declarations(db, name.file, |declaration| declaration.name_range == name.range).pop()
}

/// The innermost function around an offset, or failing that the innermost declaration.
pub(crate) fn enclosing(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<Located> {
    let around = find_declarations(db, file, |declaration| declaration.range.contains(offset));
    around.iter().rfind(|found| found.declaration.has_body).or(around.last()).cloned()
}

/// Every source of every root, and `also` with its project if that is outside them.
pub fn workspace_files(db: &dyn Db, also: Option<SourceFile>) -> Vec<SourceFile> {
    let workspace = Workspace::get(db);
    let inside = files_around(db, workspace, None);
    match also.filter(|file| !inside.contains(file)) {
        Some(outsider) => files_around(db, workspace, Some(outsider)).to_vec(),
        None => inside.to_vec(),
    }
}

#[salsa::tracked(returns(deref), lru = 16)]
fn files_around(db: &dyn Db, workspace: Workspace, also: Option<SourceFile>) -> Vec<SourceFile> {
    let project = also.filter(|file| !file.is_library(db)).map(|file| base_db::Project::containing(db, file).root);
    let roots = workspace.roots(db);
    let outside = project.filter(|project| !roots.iter().any(|root| project.starts_with(root)));
    let mut files: Vec<SourceFile> =
        roots.iter().chain(&outside).flat_map(|root| source_files_under(db, root)).chain(also).collect();
    files.sort_by_key(|file| file.path(db));
    files.dedup();
    files
}

/// The files whose text holds `word`. Most never mention a given name, and need not even be parsed.
pub(crate) fn mentioning(db: &dyn Db, files: &[SourceFile], word: &str) -> Vec<SourceFile> {
    let finder = memchr::memmem::Finder::new(word);
    files.iter().copied().filter(|file| finder.find(file.text(db).as_bytes()).is_some()).collect()
}

/// What `find` gives for each file, in their order.
///
/// Cached answers take less time than waking a thread does, so the other threads join in only once it proves slow.
pub(crate) fn search<T: Send>(
    db: &dyn Db,
    files: &[SourceFile],
    find: impl Fn(&dyn Db, SourceFile) -> Vec<T> + Sync,
) -> Vec<T> {
    const TIME_ALONE: Duration = Duration::from_millis(2);
    let (start, mut found) = (Instant::now(), Vec::new());
    for (place, &file) in files.iter().enumerate() {
        if start.elapsed() > TIME_ALONE {
            let rest = files[place..].par_iter().map_with(db.snapshot(), |db, &file| find(db, file));
            crate::interactively(|| found.par_extend(rest.flatten_iter()));
            break;
        }
        found.extend(find(db, file));
    }
    found
}

/// Whether the letters of `query` are in `name`, in order and in any case.
pub(crate) fn matches_loosely(name: &str, query: &str) -> bool {
    let mut letters = name.chars().flat_map(char::to_lowercase);
    query.chars().flat_map(char::to_lowercase).all(|wanted| letters.any(|letter| letter == wanted))
}

pub fn workspace_symbols(db: &dyn Db, query: &str) -> Vec<Located> {
    let files = workspace_files(db, None);
    let mut found = search(db, &files, |db, file| {
        find_declarations(db, file, |declaration| matches_loosely(&declaration.name, query))
    });
    let query = query.to_lowercase();
    found.sort_by_cached_key(|found| {
        (!found.declaration.name.to_lowercase().starts_with(&query), found.declaration.name.len())
    });
    found.truncate(MOST_RESULTS);
    found
}
