//! Editor and command-line features as plain functions over the database. Nothing here knows LSP.

mod completion;
mod decorations;
mod diagnostics;
mod fixes;
mod front_end;
mod hierarchy;
mod hover;
mod lowering;
mod navigation;
mod program;
mod references;
mod semantics;
mod structure;
mod symbols;
mod threads;

pub use java_sema::runnable_jar;

pub use crate::completion::{Completion, Completions, Signature, SignatureHelp, completions, signature_help};
pub use crate::decorations::{InlayHint, InlayKind, Lens, code_lenses, inlay_hints, semantic_tokens};
pub use crate::diagnostics::{check_files, file_diagnostics, file_problems};
pub use crate::fixes::{organize_imports, quick_fixes};
pub use crate::hierarchy::{
    Calls, hierarchy_root, implementations, incoming_calls, outgoing_calls, subtypes, supertypes,
};
pub use crate::hover::{Hover, hover};
pub use crate::lowering::{
    IrSource, build_warnings, c_header, function_at, ir_source, java_declarations, source_place,
};
pub use crate::navigation::{definition, type_definition};
pub use crate::program::{project_entry, project_files};
pub use crate::references::{Rename, edits_for_moves, highlights, prepare_rename, references, rename};
pub use crate::semantics::{Declaration, Occurrence, Role, Symbol, SymbolKind};
pub use crate::structure::{FoldKind, folding_ranges, selection_ranges};
pub use crate::symbols::{Located, document_symbols, workspace_files, workspace_symbols};
pub use crate::threads::interactively;
