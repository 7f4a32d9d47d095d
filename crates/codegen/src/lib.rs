//! Machine code from `lir`, by Cranelift, and the object file that holds a whole program.

mod code_table;
mod compile;
mod invariants;
mod line_table;
mod listing;
mod object;
mod operations;
mod translate;

pub use compile::{Backend, MachineCode};
pub use object::{Compiled, StaticData};
