//! What the client can do, and what the server offers in return.

use std::sync::Arc;

use base_db::Encoding;
use tower_lsp::lsp_types::*;

use super::requests::execute_command::BUILD_COMMAND;
use super::requests::{code_action, semantic_tokens};
use super::session::Session;

#[derive(Clone, Copy, Debug)]
pub struct ClientFeatures {
    pub encoding: Encoding,
    /// The client asks for diagnostics, so none are pushed.
    pub pulls_diagnostics: bool,
    pub refreshes_diagnostics: bool,
    pub shows_progress: bool,
    pub hovers_in_markdown: bool,
    pub renames_files: bool,
    pub refreshes_inlay_hints: bool,
    registers_type_hierarchy: bool,
}

impl ClientFeatures {
    pub fn new(client: &ClientCapabilities) -> ClientFeatures {
        let encodings = client.general.as_ref().and_then(|general| general.position_encodings.as_deref());
        let offers_utf8 = encodings.unwrap_or_default().contains(&PositionEncodingKind::UTF8);
        let document = client.text_document.as_ref();
        let hover_formats = document.and_then(|document| document.hover.as_ref()?.content_format.as_deref());
        let refresh = client.workspace.as_ref().and_then(|workspace| workspace.diagnostic.as_ref()?.refresh_support);
        let workspace = client.workspace.as_ref();
        let operations =
            workspace.and_then(|workspace| workspace.workspace_edit.as_ref()?.resource_operations.as_deref());
        ClientFeatures {
            renames_files: operations.unwrap_or_default().contains(&ResourceOperationKind::Rename),
            refreshes_inlay_hints: workspace.and_then(|workspace| workspace.inlay_hint.as_ref()?.refresh_support)
                == Some(true),
            registers_type_hierarchy: document
                .and_then(|document| document.type_hierarchy.as_ref()?.dynamic_registration)
                == Some(true),
            encoding: if offers_utf8 { Encoding::Utf8 } else { Encoding::Utf16 },
            pulls_diagnostics: document.is_some_and(|document| document.diagnostic.is_some()),
            refreshes_diagnostics: refresh == Some(true),
            shows_progress: client.window.as_ref().and_then(|window| window.work_done_progress) == Some(true),
            hovers_in_markdown: hover_formats.unwrap_or_default().contains(&MarkupKind::Markdown),
        }
    }

    pub fn server_capabilities(self) -> ServerCapabilities {
        let diagnostics =
            DiagnosticOptions { inter_file_dependencies: true, workspace_diagnostics: true, ..Default::default() };
        let folders =
            WorkspaceFoldersServerCapabilities { supported: Some(true), change_notifications: Some(OneOf::Left(true)) };
        let characters = |characters: &str| Some(characters.chars().map(String::from).collect());
        let everything = FileOperationFilter {
            scheme: Some("file".to_owned()),
            pattern: FileOperationPattern { glob: "**".to_owned(), ..Default::default() },
        };
        let file_operations = WorkspaceFileOperationsServerCapabilities {
            will_rename: Some(FileOperationRegistrationOptions { filters: vec![everything] }),
            ..Default::default()
        };
        let tokens = SemanticTokensOptions {
            legend: semantic_tokens::legend(),
            range: Some(true),
            full: Some(SemanticTokensFullOptions::Bool(true)),
            ..Default::default()
        };
        ServerCapabilities {
            position_encoding: Some(match self.encoding {
                Encoding::Utf8 => PositionEncodingKind::UTF8,
                Encoding::Utf16 => PositionEncodingKind::UTF16,
                Encoding::Utf32 => PositionEncodingKind::UTF32,
            }),
            text_document_sync: Some(TextDocumentSyncCapability::Options(TextDocumentSyncOptions {
                open_close: Some(true),
                save: Some(true.into()),
                change: Some(TextDocumentSyncKind::INCREMENTAL),
                ..Default::default()
            })),
            diagnostic_provider: self.pulls_diagnostics.then_some(DiagnosticServerCapabilities::Options(diagnostics)),
            hover_provider: Some(true.into()),
            definition_provider: Some(OneOf::Left(true)),
            type_definition_provider: Some(true.into()),
            implementation_provider: Some(true.into()),
            references_provider: Some(OneOf::Left(true)),
            document_highlight_provider: Some(OneOf::Left(true)),
            completion_provider: Some(CompletionOptions {
                resolve_provider: Some(true),
                trigger_characters: characters("."),
                ..Default::default()
            }),
            signature_help_provider: Some(SignatureHelpOptions {
                trigger_characters: characters("(,"),
                retrigger_characters: characters(")"),
                ..Default::default()
            }),
            rename_provider: Some(OneOf::Right(RenameOptions {
                prepare_provider: Some(true),
                work_done_progress_options: Default::default(),
            })),
            document_symbol_provider: Some(OneOf::Left(true)),
            workspace_symbol_provider: Some(OneOf::Left(true)),
            call_hierarchy_provider: Some(true.into()),
            folding_range_provider: Some(true.into()),
            selection_range_provider: Some(true.into()),
            semantic_tokens_provider: Some(tokens.into()),
            inlay_hint_provider: Some(OneOf::Left(true)),
            code_action_provider: Some(
                CodeActionOptions { code_action_kinds: Some(code_action::KINDS.into()), ..Default::default() }.into(),
            ),
            code_lens_provider: Some(CodeLensOptions { resolve_provider: None }),
            execute_command_provider: Some(ExecuteCommandOptions {
                commands: vec![BUILD_COMMAND.to_owned()],
                work_done_progress_options: WorkDoneProgressOptions { work_done_progress: Some(true) },
            }),
            workspace: Some(WorkspaceServerCapabilities {
                workspace_folders: Some(folders),
                file_operations: Some(file_operations),
            }),
            ..Default::default()
        }
    }
}

/// lsp-types has no static capability for this.
pub async fn register_type_hierarchy(session: Arc<Session>) {
    if session.features().registers_type_hierarchy {
        let (method, options) =
            ("textDocument/prepareTypeHierarchy".to_owned(), serde_json::json!({ "documentSelector": null }));
        _ = session
            .client
            .register_capability(vec![Registration { id: method.clone(), method, register_options: Some(options) }])
            .await;
    }
}
