//! Lowers checked Java to `hir`, a class at a time.
//!
//! Erasure, boxing, bridges, captures, `finally` and every run-time check are made explicit here.
//! Lowered code calls into the class library's `ark.internal` package for what is best written in
//! Java, and that package's native methods become single instructions (see `intrinsics`).

mod bytecode;
mod calls;
mod captures;
mod classes;
mod conversions;
mod emitter;
mod expressions;
mod implicit;
mod intrinsics;
mod mirrors;
pub mod names;
mod null_messages;
mod places;
mod program;
mod reflection;
mod resources;
mod statements;
mod switches;

pub use crate::classes::lower_class;
pub use crate::intrinsics::USER_MAIN;
pub use crate::places::field_access;
pub use crate::program::{Program, function_at, main_class};
