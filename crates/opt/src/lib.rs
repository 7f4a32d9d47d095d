//! Whole-program analyses and passes, from `hir` down to `lir`. It knows no source language.
//!
//! [`Program::load`] finds what is reachable, [`optimize`] runs the table of passes in
//! `pipeline.rs`, [`Layout`] places the data, and [`lower`] gives each function's `lir`.

mod builtin;
mod dynamic;
mod edit;
mod effects;
mod hierarchy;
mod layout;
mod lower;
mod passes;
mod pipeline;
mod program;
mod reach;
mod rebuild;
mod report;
mod simplify;
mod stale_roots;

pub use layout::Layout;
pub use lower::{Lowering, lower};
pub use pipeline::{PASSES, Pass, optimize, passes};
pub use program::{Program, Root, original_name};
pub use rebuild::Rebuilder;
pub use report::{Remark, Unbuildable};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Profile {
    Release,
    /// Keeps reachability and skips the other whole-program passes.
    Dev,
}
