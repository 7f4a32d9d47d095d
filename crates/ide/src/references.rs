//! The uses of a name: references, highlights and renaming.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use base_db::{Db, Edit, FileRange, Language, SourceFile, TextRange, TextSize};
use indexmap::IndexSet;
use itertools::Itertools;
use rustc_hash::FxHashSet;

use crate::hierarchy::family;
use crate::semantics::{self, occurrence_at, text_of, whole};
use crate::symbols::{mentioning, search, workspace_files};
use crate::{Occurrence, Role, Symbol, SymbolKind};

/// All the names in a file that have one spelling.
struct Namesakes {
    occurrences: Vec<Occurrence>,
    /// The files that declare what they stand for.
    homes: Vec<SourceFile>,
}

#[salsa::tracked(returns(clone), no_eq, lru = 16384)]
fn namesakes_in(db: &dyn Db, file: SourceFile, spelling: String) -> Arc<Namesakes> {
    let all = semantics::of(db, file).map(|language| language.occurrences(db, file, whole(db, file), Some(&spelling)));
    let occurrences = all.unwrap_or_default();
    let declarations = occurrences.iter().flat_map(|found| &found.symbol.declarations);
    let homes: Vec<SourceFile> = declarations.map(|declaration| declaration.file).unique().collect();
    // The checkers depend on outlines, which stay equal when a declaration moves.
    homes.iter().for_each(|home| _ = home.text(db));
    Arc::new(Namesakes { occurrences, homes })
}

/// The occurrences of `symbol`, which is spelled as at `name`, and of the members that override or are overridden by it.
pub(crate) fn occurrences_of(db: &dyn Db, name: FileRange, symbol: &Symbol) -> Vec<(SourceFile, Occurrence)> {
    let spelling = text_of(db, name);
    let files = if symbol.is_local { vec![name.file] } else { workspace_files(db, Some(name.file)) };
    let all = search(db, &mentioning(db, &files, spelling), |db, file| {
        vec![(file, namesakes_in(db, file, spelling.to_owned()))]
    });
    let mut related = family(db, &symbol.declarations);
    let is_related = |related: &IndexSet<FileRange>, found: &Occurrence| {
        found.symbol.declarations.iter().any(|declaration| related.contains(declaration))
    };
    // A use through a union ties the properties of its variants together, so the family grows until none adds to it.
    loop {
        let homes: FxHashSet<SourceFile> = related.iter().map(|declaration| declaration.file).collect();
        let users = all.iter().filter(|(_, namesakes)| namesakes.homes.iter().any(|home| homes.contains(home)));
        let namesakes = users.flat_map(|(file, namesakes)| namesakes.occurrences.iter().map(|found| (*file, found)));
        let uses: Vec<_> = namesakes.filter(|(_, found)| is_related(&related, found)).collect();
        let tied = uses.iter().flat_map(|(_, found)| &found.symbol.declarations).filter(|&it| !related.contains(it));
        let tied: Vec<FileRange> = tied.copied().unique().collect();
        if tied.is_empty() {
            return uses.into_iter().map(|(file, found)| (file, found.clone())).collect();
        }
        related.extend(family(db, &tied));
    }
}

pub fn references(db: &dyn Db, file: SourceFile, offset: TextSize, with_declarations: bool) -> Vec<FileRange> {
    let Some(name) = occurrence_at(db, file, offset) else { return Vec::new() };
    let all = occurrences_of(db, FileRange::new(file, name.range), &name.symbol).into_iter();
    all.filter(|(_, found)| with_declarations || found.role != Role::Declaration)
        .map(|(file, found)| FileRange::new(file, found.range))
        .collect()
}

/// The uses in this file alone.
pub fn highlights(db: &dyn Db, file: SourceFile, offset: TextSize) -> Vec<(TextRange, Role)> {
    let Some(name) = occurrence_at(db, file, offset) else { return Vec::new() };
    let namesakes = namesakes_in(db, file, text_of(db, FileRange::new(file, name.range)).to_owned());
    let is_same = |found: &&Occurrence| {
        found.symbol.declarations.iter().any(|declaration| name.symbol.declarations.contains(declaration))
    };
    namesakes.occurrences.iter().filter(is_same).map(|found| (found.range, found.role)).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Rename {
    pub edits: Vec<Edit>,
    /// A Java file takes the new name of its class, after the edits.
    pub moved_file: Option<(SourceFile, PathBuf)>,
}

/// The name that a rename at `offset` would change, or why there can be none.
pub fn prepare_rename(db: &dyn Db, file: SourceFile, offset: TextSize) -> Result<Occurrence, String> {
    let name = occurrence_at(db, file, offset)
        .filter(|name| !name.symbol.declarations.is_empty())
        .ok_or("there is nothing to rename here")?;
    refuse_foreign(db, FileRange::new(file, name.range), &family(db, &name.symbol.declarations))?;
    Ok(name)
}

fn refuse_foreign<'a>(
    db: &dyn Db,
    name: FileRange,
    declarations: impl IntoIterator<Item = &'a FileRange>,
) -> Result<(), String> {
    let is_foreign = |file: SourceFile| file.is_library(db) || base_db::is_dependency(file.path(db));
    if declarations.into_iter().any(|declaration| is_foreign(declaration.file)) {
        return Err(format!("`{}` is declared in a library", text_of(db, name)));
    }
    Ok(())
}

pub fn rename(db: &dyn Db, file: SourceFile, offset: TextSize, new_name: &str) -> Result<Rename, String> {
    let name = prepare_rename(db, file, offset)?;
    if !semantics::of(db, file).is_some_and(|language| language.is_valid_name(new_name)) {
        return Err(format!("`{new_name}` is not a valid name"));
    }
    let place = FileRange::new(file, name.range);
    let occurrences = occurrences_of(db, place, &name.symbol);
    refuse_foreign(db, place, occurrences.iter().flat_map(|(_, found)| &found.symbol.declarations))?;
    let edits = occurrences.into_iter().map(|(file, found)| {
        let (before, after) = found.rename_affixes;
        Edit { place: FileRange::new(file, found.range), text: format!("{before}{new_name}{after}") }
    });
    let home = name.symbol.declarations[0].file;
    let names_its_file = (name.symbol.kind.is_type() || name.symbol.kind == SymbolKind::Constructor)
        && home.language(db) == Some(Language::Java)
        && home.path(db).file_stem().is_some_and(|stem| stem == text_of(db, place));
    Ok(Rename {
        edits: edits.collect(),
        moved_file: names_its_file.then(|| (home, home.path(db).with_file_name(format!("{new_name}.java")))),
    })
}

/// The edits that keep imports right when files or folders move, each from its first path to its second.
pub fn edits_for_moves(db: &dyn Db, moves: &[(PathBuf, PathBuf)]) -> Vec<Edit> {
    let moved = |path: &Path| {
        moves.iter().find_map(|(old, new)| Some(new.iter().chain(path.strip_prefix(old).ok()?).collect::<PathBuf>()))
    };
    search(db, &workspace_files(db, None), |db, file| {
        semantics::of(db, file).map(|language| language.edits_for_move(db, file, &moved)).unwrap_or_default()
    })
}
