//! Supertypes and subtypes, implementations, and callers and callees.

use base_db::{Db, FileRange, SourceFile, TextRange, TextSize};
use indexmap::{IndexMap, IndexSet};

use crate::references::occurrences_of;
use crate::semantics::{self, occurrence_at, text_of};
use crate::symbols::{Located, declared_at, enclosing, find_declarations, mentioning, search, workspace_files};
use crate::{Role, SymbolKind};

/// The declaration of the name at `offset`, which is where either hierarchy starts.
pub fn hierarchy_root(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<Located> {
    occurrence_at(db, file, offset)?.symbol.declarations.iter().find_map(|&name| declared_at(db, name))
}

fn direct_supertypes(db: &dyn Db, name: FileRange) -> Vec<FileRange> {
    crate::navigation::origins(
        db,
        semantics::of(db, name.file).map(|language| language.supertypes(db, name)).unwrap_or_default(),
    )
}

pub fn supertypes(db: &dyn Db, name: FileRange) -> Vec<Located> {
    direct_supertypes(db, name).into_iter().filter_map(|supertype| declared_at(db, supertype)).collect()
}

pub fn subtypes(db: &dyn Db, name: FileRange) -> Vec<Located> {
    let files = mentioning(db, &workspace_files(db, Some(name.file)), text_of(db, name));
    search(db, &files, |db, file| {
        let mut types = find_declarations(db, file, |declaration| declaration.kind.is_type());
        types.retain(|found| direct_supertypes(db, found.name_place()).contains(&name));
        types
    })
}

/// All the types that `step` leads to from `start`, in any number of steps.
fn closure(db: &dyn Db, start: FileRange, step: fn(&dyn Db, FileRange) -> Vec<Located>) -> Vec<Located> {
    let mut found: IndexMap<FileRange, Located> = IndexMap::new();
    let mut pending = vec![start];
    while let Some(name) = pending.pop() {
        for next in step(db, name).into_iter().filter(|next| next.name_place() != start) {
            let place = next.name_place();
            pending.extend(found.insert(place, next).is_none().then_some(place));
        }
    }
    found.into_values().collect()
}

/// The members that `member` overrides, or with `downwards` that override it.
fn related_members(db: &dyn Db, member: FileRange, downwards: bool) -> Vec<FileRange> {
    let can_override =
        |kind: SymbolKind, is_static: bool| matches!(kind, SymbolKind::Method | SymbolKind::Field) && !is_static;
    let own = declared_at(db, member).filter(|own| can_override(own.declaration.kind, own.declaration.is_static));
    let Some((owner, language)) = own.and_then(|own| own.container).zip(semantics::of(db, member.file)) else {
        return Vec::new();
    };
    let mut related = Vec::new();
    for Located { file, declaration, .. } in closure(db, owner, if downwards { subtypes } else { supertypes }) {
        let namesakes = declaration
            .children
            .iter()
            .filter(|other| other.name == text_of(db, member) && can_override(other.kind, other.is_static));
        related.extend(namesakes.map(|other| FileRange::new(file, other.name_range)).filter(|&other| {
            if downwards { language.overrides(db, other, member) } else { language.overrides(db, member, other) }
        }));
    }
    related
}

/// The declarations that must keep one name: a member with all that it overrides, and all that override those.
pub(crate) fn family(db: &dyn Db, declarations: &[FileRange]) -> IndexSet<FileRange> {
    let mut family: IndexSet<FileRange> = declarations.iter().copied().collect();
    let mut next = 0;
    while let Some(&member) = family.get_index(next) {
        family.extend(related_members(db, member, false));
        // The library's other subclasses have nothing to do with this program.
        if !member.file.is_library(db) || next < declarations.len() {
            family.extend(related_members(db, member, true));
        }
        next += 1;
    }
    family
}

/// The subtypes of the type at `offset`, or the overriders of the member there.
pub fn implementations(db: &dyn Db, file: SourceFile, offset: TextSize) -> Vec<FileRange> {
    let Some(root) = hierarchy_root(db, file, offset) else { return Vec::new() };
    if root.declaration.kind.is_type() {
        return closure(db, root.name_place(), subtypes).iter().map(Located::name_place).collect();
    }
    let own = root.declaration.has_body.then(|| root.name_place());
    own.into_iter().chain(related_members(db, root.name_place(), true)).collect()
}

/// The calls between one function and another. The ranges are in the caller's file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Calls {
    /// None for the top level of `file`.
    pub other: Option<Located>,
    pub file: SourceFile,
    pub ranges: Vec<TextRange>,
}

fn group(calls: impl Iterator<Item = (Option<Located>, FileRange)>) -> Vec<Calls> {
    let mut grouped: IndexMap<_, Calls> = IndexMap::new();
    for (other, place) in calls {
        let key = (other.as_ref().map(Located::name_place), place.file);
        grouped.entry(key).or_insert(Calls { other, file: place.file, ranges: Vec::new() }).ranges.push(place.range);
    }
    grouped.into_values().collect()
}

pub fn incoming_calls(db: &dyn Db, name: FileRange) -> Vec<Calls> {
    let Some(callee) = occurrence_at(db, name.file, name.range.start()) else { return Vec::new() };
    let calls = occurrences_of(db, name, &callee.symbol).into_iter().filter(|(_, found)| found.role == Role::Call);
    group(calls.map(|(file, found)| (enclosing(db, file, found.range.start()), FileRange::new(file, found.range))))
}

pub fn outgoing_calls(db: &dyn Db, name: FileRange) -> Vec<Calls> {
    let Some((caller, language)) = declared_at(db, name).zip(semantics::of(db, name.file)) else { return Vec::new() };
    let calls = language
        .occurrences(db, name.file, caller.declaration.range, None)
        .into_iter()
        .filter(|found| found.role == Role::Call);
    group(calls.filter_map(|call| {
        let callee = call.symbol.declarations.iter().find_map(|&name| declared_at(db, name))?;
        Some((Some(callee), FileRange::new(name.file, call.range)))
    }))
}
