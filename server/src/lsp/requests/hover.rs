//! `textDocument/hover`.

use base_db::{FileRange, Language};
use tower_lsp::lsp_types::{Hover, HoverContents, HoverParams, MarkupContent, MarkupKind};

use crate::lsp::snapshot::Snapshot;

pub fn handle(snapshot: &Snapshot, params: &HoverParams) -> Option<Hover> {
    let (file, offset) = snapshot.cursor(&params.text_document_position_params)?;
    let hover = ide::hover(&snapshot.db, file, offset)?;
    let (kind, mut value) = match (snapshot.features.hovers_in_markdown, file.language(&snapshot.db)?) {
        (true, Language::Java) => (MarkupKind::Markdown, format!("```java\n{}\n```", hover.signature)),
        (true, Language::TypeScript) => (MarkupKind::Markdown, format!("```typescript\n{}\n```", hover.signature)),
        (false, _) => (MarkupKind::PlainText, hover.signature),
    };
    value.extend(hover.documentation.map(|documentation| format!("\n\n{documentation}")));
    let range = snapshot.range(FileRange::new(file, hover.range));
    Some(Hover { contents: HoverContents::Markup(MarkupContent { kind, value }), range: Some(range) })
}
