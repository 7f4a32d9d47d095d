//! Editor and command-line features as plain functions over the database. Nothing here knows LSP.

mod diagnostics;
mod front_end;
mod hover;
mod lowering;
mod navigation;
mod program;

pub use crate::diagnostics::{check_files, file_diagnostics};
pub use crate::hover::{Hover, hover};
pub use crate::lowering::{IrSource, function_at, ir_source, source_place};
pub use crate::navigation::definition;
pub use crate::program::{project_entry, project_files};
