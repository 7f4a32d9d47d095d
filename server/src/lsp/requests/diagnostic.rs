//! `textDocument/diagnostic`, and the conversion that pushed diagnostics share with it.

use base_db::{Label, Severity, SourceFile};
use tower_lsp::jsonrpc::Result;
use tower_lsp::lsp_types::*;

use crate::lsp::session::{Interruption, Session};
use crate::lsp::snapshot::Snapshot;

pub async fn handle(session: &Session, params: DocumentDiagnosticParams) -> Result<DocumentDiagnosticReportResult> {
    // The request holds no position, so after an edit the newer answer serves just as well.
    let items = loop {
        let uri = params.text_document.uri.clone();
        match session.analyze(move |snapshot| diagnostics_of(snapshot, &uri)).await {
            Err(Interruption::Outdated) => {}
            result => break result?,
        }
    };
    let full_document_diagnostic_report = FullDocumentDiagnosticReport { result_id: None, items };
    let report = RelatedFullDocumentDiagnosticReport { related_documents: None, full_document_diagnostic_report };
    Ok(DocumentDiagnosticReport::Full(report).into())
}

pub fn diagnostics_of(snapshot: &Snapshot, uri: &Url) -> Vec<Diagnostic> {
    let Some(file) = snapshot.file(uri) else { return Vec::new() };
    ide::file_diagnostics(&snapshot.db, file)
        .iter()
        .map(|diagnostic| convert(snapshot, Some(file), diagnostic))
        .collect()
}

/// `diagnostic` as shown in `file`: at its start, if the diagnostic has no place there.
pub fn convert(snapshot: &Snapshot, file: Option<SourceFile>, diagnostic: &base_db::Diagnostic) -> Diagnostic {
    let place = diagnostic.place().filter(|place| Some(place.file) == file);
    let related = |label: &Label| {
        let message = if label.message.is_empty() { &diagnostic.message } else { &label.message };
        Some(DiagnosticRelatedInformation { location: snapshot.location(label.place)?, message: message.clone() })
    };
    let related: Vec<_> = diagnostic.labels.iter().skip(place.iter().len()).filter_map(related).collect();
    let mut message = diagnostic.message.clone();
    message.extend(diagnostic.tsc_number.map(|number| format!(" (TS{number})")));
    message.extend(diagnostic.help.iter().map(|help| format!("\nhelp: {help}")));
    Diagnostic {
        range: place.map(|place| snapshot.range(place)).unwrap_or_default(),
        severity: Some(match diagnostic.severity {
            Severity::Error => DiagnosticSeverity::ERROR,
            Severity::Warning => DiagnosticSeverity::WARNING,
            Severity::Hint => DiagnosticSeverity::HINT,
        }),
        code: Some(NumberOrString::String(diagnostic.code.to_owned())),
        source: Some("ark".to_owned()),
        message,
        related_information: Some(related).filter(|related| !related.is_empty()),
        tags: diagnostic.is_unnecessary.then(|| vec![DiagnosticTag::UNNECESSARY]),
        ..Default::default()
    }
}
