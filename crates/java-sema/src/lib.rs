//! Name resolution, type checking and flow analysis for Java 25.
//!
//! ```text
//! parse ─ file_outline ─ class_header ─ class_members ─┐
//!     └── file_layout ── member_syntax ────────────────┴─ member_body ─ check_file
//! ```
//!
//! Outlines and member syntax hold no positions, so an edit inside a body checks that body alone.
//! [`Env`] gives classes from sources, the embedded library and class files through one interface.

mod check;
mod class_path;
pub mod editor;
mod env;
mod flow;
mod jdk;
pub mod library;
mod limits;
mod locate;
mod model;
mod outline;
mod queries;
mod relate;

pub use crate::class_path::{files_below, runnable_jar};
pub use crate::env::{Ancestors, Env};
pub use crate::locate::{Origin, Platform, Unit};
pub use crate::model::class::*;
pub use crate::model::constant::Constant;
pub use crate::model::intern::Name;
pub use crate::model::tree::*;
pub use crate::model::types::*;
pub use crate::outline::{ClassOutline, Import, ImportKind, Outline, file_outline, parse, syntax_tree};
pub use crate::queries::*;
pub use crate::relate::members::Signature;
