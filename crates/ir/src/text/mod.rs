//! The text form, which prints and parses. One printer serves previews, `--emit` and file tests.

mod graph;
mod lex;
mod parse;
mod print;

pub use graph::graph;
pub use parse::{ParseError, parse};
pub use print::{Listing, Name};

use crate::Op;

/// The operations that are one word with nothing after it but their operands.
const PLAIN_OPS: [(&str, Op); 19] = [
    ("select", Op::Select),
    ("fma", Op::MultiplyAdd),
    ("new_array", Op::NewArray),
    ("length", Op::Length),
    ("fence", Op::Fence),
    ("class_of", Op::ClassOf),
    ("is_subclass", Op::IsSubclass),
    ("can_hold", Op::CanHold),
    ("mirror", Op::Mirror),
    ("flatten", Op::Flatten),
    ("call_indirect", Op::CallIndirect),
    ("throw", Op::Throw),
    ("caught", Op::Caught),
    ("lock", Op::Lock),
    ("unlock", Op::Unlock),
    ("safepoint", Op::Safepoint),
    ("thread", Op::Thread),
    ("stack_pointer", Op::StackPointer),
    ("fits_whole", Op::FitsWhole),
];

/// Whether a name needs no quotes for having this character.
fn is_name_letter(letter: char) -> bool {
    letter.is_ascii_alphanumeric() || matches!(letter, '_' | '.' | '$' | '/')
}
