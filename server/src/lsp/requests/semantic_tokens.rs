//! `textDocument/semanticTokens`, for names. The editor's grammar colours the rest.

use base_db::{FileRange, SourceFile, TextRange};
use ide::{Role, SymbolKind};
use tower_lsp::lsp_types::{
    Position, SemanticToken, SemanticTokenModifier as Modifier, SemanticTokenType as Type, SemanticTokens,
    SemanticTokensLegend, SemanticTokensParams, SemanticTokensRangeParams, SemanticTokensRangeResult,
    SemanticTokensResult,
};

use crate::lsp::snapshot::Snapshot;

const TYPES: [(Type, &[SymbolKind]); 12] = [
    (Type::NAMESPACE, &[SymbolKind::Namespace]),
    (Type::CLASS, &[SymbolKind::Class, SymbolKind::Record, SymbolKind::Constructor]),
    (Type::INTERFACE, &[SymbolKind::Interface]),
    (Type::ENUM, &[SymbolKind::Enum]),
    (Type::TYPE, &[SymbolKind::TypeAlias]),
    (Type::TYPE_PARAMETER, &[SymbolKind::TypeParameter]),
    (Type::FUNCTION, &[SymbolKind::Function]),
    (Type::METHOD, &[SymbolKind::Method]),
    (Type::PROPERTY, &[SymbolKind::Field]),
    (Type::ENUM_MEMBER, &[SymbolKind::EnumMember]),
    (Type::VARIABLE, &[SymbolKind::Variable]),
    (Type::PARAMETER, &[SymbolKind::Parameter]),
];

const MODIFIERS: [Modifier; 4] =
    [Modifier::DECLARATION, Modifier::STATIC, Modifier::READONLY, Modifier::DEFAULT_LIBRARY];

pub fn legend() -> SemanticTokensLegend {
    SemanticTokensLegend { token_types: TYPES.map(|(name, _)| name).into(), token_modifiers: MODIFIERS.into() }
}

pub fn full(snapshot: &Snapshot, params: &SemanticTokensParams) -> Option<SemanticTokensResult> {
    Some(encode(snapshot, snapshot.file(&params.text_document.uri)?, None).into())
}

pub fn range(snapshot: &Snapshot, params: &SemanticTokensRangeParams) -> Option<SemanticTokensRangeResult> {
    let place = snapshot.place(&params.text_document.uri, params.range)?;
    Some(encode(snapshot, place.file, Some(place.range)).into())
}

fn encode(snapshot: &Snapshot, file: SourceFile, within: Option<TextRange>) -> SemanticTokens {
    let mut previous = Position::default();
    let token = |name: ide::Occurrence| {
        let range = snapshot.range(FileRange::new(file, name.range));
        let before = std::mem::replace(&mut previous, range.start);
        let in_library =
            name.symbol.declarations.first().is_some_and(|declaration| declaration.file.is_library(&snapshot.db));
        let modifiers = [name.role == Role::Declaration, name.symbol.is_static, name.symbol.is_readonly, in_library];
        SemanticToken {
            delta_line: range.start.line - before.line,
            delta_start: range.start.character - if range.start.line == before.line { before.character } else { 0 },
            length: range.end.character.saturating_sub(range.start.character),
            token_type: TYPES.iter().take_while(|(_, kinds)| !kinds.contains(&name.symbol.kind)).count() as u32,
            token_modifiers_bitset: modifiers.into_iter().rev().fold(0, |bits, is_set| bits << 1 | u32::from(is_set)),
        }
    };
    SemanticTokens {
        result_id: None,
        data: ide::semantic_tokens(&snapshot.db, file, within).into_iter().map(token).collect(),
    }
}
