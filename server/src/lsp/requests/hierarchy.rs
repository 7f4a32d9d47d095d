//! The call hierarchy and the type hierarchy. An item is found again by its file and its name's range.

use base_db::{Db, FileRange, SourceFile, TextRange};
use ide::{Calls, Located};
use tower_lsp::lsp_types::*;

use crate::lsp::convert::symbol_kind;
use crate::lsp::snapshot::Snapshot;

fn call_item(snapshot: &Snapshot, file: SourceFile, found: Option<&Located>) -> Option<CallHierarchyItem> {
    let file = found.map_or(file, |found| found.file);
    let declaration = found.map(|found| &found.declaration);
    let range = |range: Option<TextRange>| snapshot.range(FileRange::new(file, range.unwrap_or_default()));
    let file_name = file.path(&snapshot.db).file_name()?.to_string_lossy().into_owned();
    Some(CallHierarchyItem {
        name: declaration.map_or(file_name, |declaration| declaration.name.clone()),
        kind: declaration.map_or(SymbolKind::FILE, |declaration| symbol_kind(declaration.kind)),
        tags: None,
        detail: declaration.map(|declaration| declaration.detail.clone()),
        uri: snapshot.uri(file)?,
        range: range(declaration.map(|declaration| declaration.range)),
        selection_range: range(declaration.map(|declaration| declaration.name_range)),
        data: None,
    })
}

fn type_item(snapshot: &Snapshot, found: &Located) -> Option<TypeHierarchyItem> {
    let CallHierarchyItem { name, kind, detail, uri, range, selection_range, .. } =
        call_item(snapshot, found.file, Some(found))?;
    Some(TypeHierarchyItem { name, kind, tags: None, detail, uri, range, selection_range, data: None })
}

fn root(snapshot: &Snapshot, params: &TextDocumentPositionParams) -> Option<Located> {
    let (file, offset) = snapshot.cursor(params)?;
    ide::hierarchy_root(&snapshot.db, file, offset)
}

pub fn prepare_calls(snapshot: &Snapshot, params: &CallHierarchyPrepareParams) -> Option<Vec<CallHierarchyItem>> {
    let found = root(snapshot, &params.text_document_position_params)?;
    Some(vec![call_item(snapshot, found.file, Some(&found))?])
}

fn calls(
    snapshot: &Snapshot,
    item: &CallHierarchyItem,
    find: fn(&dyn Db, FileRange) -> Vec<Calls>,
) -> Option<Vec<(CallHierarchyItem, Vec<Range>)>> {
    let convert = |calls: Calls| {
        let ranges = calls.ranges.iter().map(|&range| snapshot.range(FileRange::new(calls.file, range))).collect();
        Some((call_item(snapshot, calls.file, calls.other.as_ref())?, ranges))
    };
    Some(find(&snapshot.db, snapshot.place(&item.uri, item.selection_range)?).into_iter().filter_map(convert).collect())
}

pub fn incoming(
    snapshot: &Snapshot,
    params: &CallHierarchyIncomingCallsParams,
) -> Option<Vec<CallHierarchyIncomingCall>> {
    let found = calls(snapshot, &params.item, ide::incoming_calls)?;
    Some(found.into_iter().map(|(from, from_ranges)| CallHierarchyIncomingCall { from, from_ranges }).collect())
}

pub fn outgoing(
    snapshot: &Snapshot,
    params: &CallHierarchyOutgoingCallsParams,
) -> Option<Vec<CallHierarchyOutgoingCall>> {
    let found = calls(snapshot, &params.item, ide::outgoing_calls)?;
    Some(found.into_iter().map(|(to, from_ranges)| CallHierarchyOutgoingCall { to, from_ranges }).collect())
}

pub fn prepare_types(snapshot: &Snapshot, params: &TypeHierarchyPrepareParams) -> Option<Vec<TypeHierarchyItem>> {
    let found =
        root(snapshot, &params.text_document_position_params).filter(|found| found.declaration.kind.is_type())?;
    Some(vec![type_item(snapshot, &found)?])
}

fn types(
    snapshot: &Snapshot,
    item: &TypeHierarchyItem,
    find: fn(&dyn Db, FileRange) -> Vec<Located>,
) -> Option<Vec<TypeHierarchyItem>> {
    let found = find(&snapshot.db, snapshot.place(&item.uri, item.selection_range)?);
    Some(found.iter().filter_map(|found| type_item(snapshot, found)).collect())
}

pub fn supertypes(snapshot: &Snapshot, params: &TypeHierarchySupertypesParams) -> Option<Vec<TypeHierarchyItem>> {
    types(snapshot, &params.item, ide::supertypes)
}

pub fn subtypes(snapshot: &Snapshot, params: &TypeHierarchySubtypesParams) -> Option<Vec<TypeHierarchyItem>> {
    types(snapshot, &params.item, ide::subtypes)
}
