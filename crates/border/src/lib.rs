//! Calls between TypeScript, Java and C. `docs/interop.md` gives the mapping.
//!
//! For checking, each language sees the other through generated source: [`declarations`] describes Java
//! classes in TypeScript, and [`stubs`] describes a TypeScript module in Java. For building, [`link`]
//! joins the items of both front ends and writes the `hir` that converts between them.

mod c;
mod checks;
mod declarations;
mod generated;
mod link;
mod locate;
mod members;
mod parts;
mod stubs;

pub use crate::c::header::c_header;
pub use crate::checks::check_file;
pub use crate::declarations::portable_declarations;
pub use crate::generated::{install, origin};
pub use crate::link::{Linker, export_prefix};
pub use crate::parts::{Parts, foreign_files};
