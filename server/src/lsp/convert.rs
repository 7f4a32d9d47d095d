//! Conversions between the protocol's types and ours that need no database.

use std::path::PathBuf;

use base_db::normalize;
use tower_lsp::jsonrpc::{Error, ErrorCode};
use tower_lsp::lsp_types::{Position, SymbolKind, Url, WorkspaceFolder};

/// The protocol's code for a well-formed request that cannot be answered.
const REQUEST_FAILED: i64 = -32803;

pub fn disk_path(uri: &Url) -> Option<PathBuf> {
    let path = uri.to_file_path().ok().filter(|_| uri.scheme() == "file")?;
    Some(normalize(&path).into_owned())
}

pub fn folder_paths(folders: &[WorkspaceFolder]) -> Vec<PathBuf> {
    folders.iter().filter_map(|folder| disk_path(&folder.uri)).collect()
}

pub fn line_and_column(position: Position) -> base_db::Position {
    base_db::Position { line: position.line, column: position.character }
}

pub fn symbol_kind(kind: ide::SymbolKind) -> SymbolKind {
    use ide::SymbolKind::*;
    match kind {
        Namespace => SymbolKind::NAMESPACE,
        Class | Record => SymbolKind::CLASS,
        Interface | TypeAlias => SymbolKind::INTERFACE,
        Enum => SymbolKind::ENUM,
        TypeParameter => SymbolKind::TYPE_PARAMETER,
        Function => SymbolKind::FUNCTION,
        Method => SymbolKind::METHOD,
        Constructor => SymbolKind::CONSTRUCTOR,
        Field => SymbolKind::FIELD,
        EnumMember => SymbolKind::ENUM_MEMBER,
        Variable | Parameter => SymbolKind::VARIABLE,
    }
}

pub fn request_failed(message: impl ToString) -> Error {
    Error { code: ErrorCode::ServerError(REQUEST_FAILED), message: message.to_string().into(), data: None }
}

pub fn invalid_params(error: impl ToString) -> Error {
    Error::invalid_params(error.to_string())
}
