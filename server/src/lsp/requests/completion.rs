//! `textDocument/completion` and `completionItem/resolve`.

use std::path::PathBuf;

use base_db::{LIBRARY_ROOT, file_at};
use ide::{Completion, SymbolKind};
use serde::{Deserialize, Serialize};
use tower_lsp::lsp_types::{
    CompletionItem, CompletionItemKind, CompletionItemLabelDetails, CompletionList, CompletionParams,
    CompletionResponse,
};

use crate::lsp::snapshot::Snapshot;

/// Where an item is declared: the database's path, and an offset.
#[derive(Serialize, Deserialize)]
struct Declared(PathBuf, u32);

pub fn handle(snapshot: &Snapshot, params: &CompletionParams) -> Option<CompletionResponse> {
    let (file, offset) = snapshot.cursor(&params.text_document_position)?;
    let ide::Completions { items, is_incomplete } = ide::completions(&snapshot.db, file, offset)?;
    let convert = |(rank, item): (usize, Completion)| CompletionItem {
        kind: Some(kind(item.kind)),
        sort_text: Some(format!("{rank:05}")),
        label_details: item
            .import
            .is_some()
            .then(|| CompletionItemLabelDetails { detail: None, description: Some(item.detail.clone()) }),
        detail: Some(item.detail).filter(|detail| !detail.is_empty()),
        additional_text_edits: item.import.map(|import| vec![snapshot.text_edit(import)]),
        data: item.declaration.and_then(|name| {
            serde_json::to_value(Declared(name.file.path(&snapshot.db).to_owned(), name.range.start().into())).ok()
        }),
        label: item.label,
        ..Default::default()
    };
    Some(CompletionList { is_incomplete, items: items.into_iter().enumerate().map(convert).collect() }.into())
}

/// Adds what a hover over the item's declaration shows.
pub fn resolve(snapshot: &Snapshot, item: &CompletionItem) -> CompletionItem {
    let hover = || {
        let Declared(path, offset) = Declared::deserialize(item.data.as_ref()?).ok()?;
        let library =
            path.strip_prefix(LIBRARY_ROOT).ok().and_then(|name| snapshot.db.shared_files().loaded_library_file(name));
        ide::hover(&snapshot.db, library.or_else(|| file_at(&snapshot.db, &path))?, offset.into())
    };
    let (signature, documentation) = hover().map(|hover| (hover.signature, hover.documentation)).unzip();
    let documentation = documentation.flatten().map(|text| snapshot.documentation(text));
    CompletionItem { detail: item.detail.clone().or(signature), documentation, ..item.clone() }
}

fn kind(kind: Option<SymbolKind>) -> CompletionItemKind {
    match kind {
        None => CompletionItemKind::KEYWORD,
        Some(SymbolKind::Namespace) => CompletionItemKind::MODULE,
        Some(SymbolKind::Class | SymbolKind::Record) => CompletionItemKind::CLASS,
        Some(SymbolKind::Interface | SymbolKind::TypeAlias) => CompletionItemKind::INTERFACE,
        Some(SymbolKind::Enum) => CompletionItemKind::ENUM,
        Some(SymbolKind::TypeParameter) => CompletionItemKind::TYPE_PARAMETER,
        Some(SymbolKind::Function) => CompletionItemKind::FUNCTION,
        Some(SymbolKind::Method) => CompletionItemKind::METHOD,
        Some(SymbolKind::Constructor) => CompletionItemKind::CONSTRUCTOR,
        Some(SymbolKind::Field) => CompletionItemKind::FIELD,
        Some(SymbolKind::EnumMember) => CompletionItemKind::ENUM_MEMBER,
        Some(SymbolKind::Variable | SymbolKind::Parameter) => CompletionItemKind::VARIABLE,
    }
}
