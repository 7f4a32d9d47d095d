//! `textDocument/signatureHelp`.

use base_db::TextSize;
use tower_lsp::lsp_types::{
    ParameterInformation, ParameterLabel, SignatureHelp, SignatureHelpParams, SignatureInformation,
};

use crate::lsp::snapshot::Snapshot;

pub fn handle(snapshot: &Snapshot, params: &SignatureHelpParams) -> Option<SignatureHelp> {
    let (file, offset) = snapshot.cursor(&params.text_document_position_params)?;
    let help = ide::signature_help(&snapshot.db, file, offset)?;
    let convert = |ide::Signature { label, parameters, documentation }| {
        // Offsets in a label count UTF-16 units, whichever encoding positions use.
        let units = |offset: TextSize| label[..offset.into()].encode_utf16().count() as u32;
        let offsets =
            parameters.iter().map(|range| ParameterLabel::LabelOffsets([units(range.start()), units(range.end())]));
        let parameters = Some(offsets.map(|label| ParameterInformation { label, documentation: None }).collect());
        SignatureInformation {
            label,
            parameters,
            documentation: documentation.map(|text| snapshot.documentation(text)),
            active_parameter: None,
        }
    };
    Some(SignatureHelp {
        signatures: help.signatures.into_iter().map(convert).collect(),
        active_signature: Some(help.active_signature as u32),
        active_parameter: Some(help.active_parameter as u32),
    })
}
