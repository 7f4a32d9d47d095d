//! One module for each kind of request.

pub mod code_action;
pub mod code_lens;
pub mod completion;
pub mod diagnostic;
pub mod execute_command;
pub mod hierarchy;
pub mod hover;
pub mod initialize;
pub mod inlay_hint;
pub mod navigation;
pub mod rename;
pub mod semantic_tokens;
pub mod signature_help;
pub mod structure;
pub mod symbols;
pub mod view_ir;
pub mod workspace_diagnostic;
