//! Loose files: those of a workspace that no `tsconfig.json` covers.
//!
//! Each sees the globals of all that it imports, so each is a program of its own, and loading them all would be
//! quadratic. But a checker takes only the globals from its program. Files that lead to the same declarers of
//! globals can therefore share one, and most workspaces then have just a few.

use std::path::Path;

use base_db::{Db, Language, SourceFile, Workspace, source_files_under};
use indexmap::IndexSet;
use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::config::config_file_of;
use crate::header::imported_files;
use crate::program::headers_of;
use crate::resolve::resolve_types;

/// A program of fewer files is cheaper to load than the workspace is to survey.
const FEWEST_SHARED: usize = 32;

type Files = IndexSet<SourceFile, FxBuildHasher>;

/// The file whose program serves for `file`, if that is loose and its own program is large.
pub(crate) fn stand_in(db: &dyn Db, file: SourceFile) -> Option<SourceFile> {
    let workspace = Workspace::get(db);
    let is_inside = workspace.roots(db).iter().any(|root| file.path(db).starts_with(root));
    (is_inside && is_loose(db, file) && imports_many(db, file)).then(|| stand_ins(db, workspace).get(&file).copied())?
}

fn is_loose(db: &dyn Db, file: SourceFile) -> bool {
    file.language(db) == Some(Language::TypeScript) && config_file_of(db, file).is_none()
}

fn imports_many(db: &dyn Db, file: SourceFile) -> bool {
    let (mut files, mut next) = (Files::from_iter([file]), 0);
    while let Some(&file) = files.get_index(next).filter(|_| files.len() < FEWEST_SHARED) {
        files.extend(imported_files(db, file));
        next += 1;
    }
    files.len() >= FEWEST_SHARED
}

/// Each loose file, with the declarations of Node that are installed for it. Typing does not run this again.
#[salsa::tracked(returns(deref))]
fn loose_files(db: &dyn Db, workspace: Workspace) -> Vec<(SourceFile, Option<SourceFile>)> {
    let mut node_types = FxHashMap::default();
    let with_types = |file: SourceFile| {
        let folder = file.path(db).parent().unwrap_or(Path::new("/"));
        (file, *node_types.entry(folder).or_insert_with(|| resolve_types(db, folder, "node", &[])))
    };
    let files = workspace.roots(db).iter().flat_map(|root| source_files_under(db, root));
    files.filter(|&file| is_loose(db, file)).map(with_types).collect()
}

/// For each loose file, the first one that sees the same globals.
#[salsa::tracked]
fn stand_ins(db: &dyn Db, workspace: Workspace) -> FxHashMap<SourceFile, SourceFile> {
    let loose = loose_files(db, workspace);
    let mut declarers = nearest_declarers(db, loose.iter().map(|&(file, _)| file).collect());
    let mut firsts = FxHashMap::default();
    let pair = |&(file, node_types): &(SourceFile, Option<SourceFile>)| {
        (file, *firsts.entry((node_types, declarers.remove(&file))).or_insert(file))
    };
    loose.iter().map(pair).collect()
}

/// For each of `files`, the declarers of globals that it is, or that it reaches without passing another.
fn nearest_declarers(db: &dyn Db, mut files: Files) -> FxHashMap<SourceFile, Vec<SourceFile>> {
    let mut importers: FxHashMap<SourceFile, Vec<SourceFile>> = FxHashMap::default();
    let (mut declarers, mut read) = (Vec::new(), 0);
    while read < files.len() {
        let wave: Vec<SourceFile> = files[read..].iter().copied().collect();
        read = files.len();
        for (&file, header) in wave.iter().zip(headers_of(db, &wave)) {
            if header.may_add_globals() {
                declarers.push(file);
            } else {
                files.extend(&header.imported_files);
                header.imported_files.iter().for_each(|&imported| importers.entry(imported).or_default().push(file));
            }
        }
    }
    let mut reached: FxHashMap<SourceFile, Vec<SourceFile>> = FxHashMap::default();
    for declarer in declarers {
        let mut pending = vec![declarer];
        while let Some(file) = pending.pop() {
            let known = reached.entry(file).or_default();
            if known.last() != Some(&declarer) {
                known.push(declarer);
                pending.extend(importers.get(&file).into_iter().flatten());
            }
        }
    }
    reached
}
