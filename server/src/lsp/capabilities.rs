//! What the client can do, and what the server offers in return.

use base_db::Encoding;
use tower_lsp::lsp_types::*;

use super::requests::execute_command::BUILD_COMMAND;

#[derive(Clone, Copy, Debug)]
pub struct ClientFeatures {
    pub encoding: Encoding,
    /// The client asks for diagnostics, so none are pushed.
    pub pulls_diagnostics: bool,
    pub refreshes_diagnostics: bool,
    pub shows_progress: bool,
    pub hovers_in_markdown: bool,
}

impl ClientFeatures {
    pub fn new(client: &ClientCapabilities) -> ClientFeatures {
        let encodings = client.general.as_ref().and_then(|general| general.position_encodings.as_deref());
        let offers_utf8 = encodings.unwrap_or_default().contains(&PositionEncodingKind::UTF8);
        let document = client.text_document.as_ref();
        let hover_formats = document.and_then(|document| document.hover.as_ref()?.content_format.as_deref());
        let refresh = client.workspace.as_ref().and_then(|workspace| workspace.diagnostic.as_ref()?.refresh_support);
        ClientFeatures {
            encoding: if offers_utf8 { Encoding::Utf8 } else { Encoding::Utf16 },
            pulls_diagnostics: document.is_some_and(|document| document.diagnostic.is_some()),
            refreshes_diagnostics: refresh == Some(true),
            shows_progress: client.window.as_ref().and_then(|window| window.work_done_progress) == Some(true),
            hovers_in_markdown: hover_formats.unwrap_or_default().contains(&MarkupKind::Markdown),
        }
    }

    pub fn server_capabilities(self) -> ServerCapabilities {
        let diagnostics = DiagnosticOptions { inter_file_dependencies: true, ..Default::default() };
        let folders =
            WorkspaceFoldersServerCapabilities { supported: Some(true), change_notifications: Some(OneOf::Left(true)) };
        ServerCapabilities {
            position_encoding: Some(match self.encoding {
                Encoding::Utf8 => PositionEncodingKind::UTF8,
                Encoding::Utf16 => PositionEncodingKind::UTF16,
                Encoding::Utf32 => PositionEncodingKind::UTF32,
            }),
            text_document_sync: Some(TextDocumentSyncCapability::Options(TextDocumentSyncOptions {
                open_close: Some(true),
                change: Some(TextDocumentSyncKind::INCREMENTAL),
                ..Default::default()
            })),
            diagnostic_provider: self.pulls_diagnostics.then_some(DiagnosticServerCapabilities::Options(diagnostics)),
            hover_provider: Some(true.into()),
            definition_provider: Some(OneOf::Left(true)),
            execute_command_provider: Some(ExecuteCommandOptions {
                commands: vec![BUILD_COMMAND.to_owned()],
                work_done_progress_options: WorkDoneProgressOptions { work_done_progress: Some(true) },
            }),
            workspace: Some(WorkspaceServerCapabilities { workspace_folders: Some(folders), file_operations: None }),
            ..Default::default()
        }
    }
}
