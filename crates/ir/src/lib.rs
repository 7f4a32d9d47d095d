//! The intermediate representation: one set of data structures for `hir`, `mir` and `lir`.
//!
//! A front end implements [`Source`], which hands out [`Item`]s by name, and writes functions with
//! a [`Builder`]. `docs/ir.md` describes the text form.

pub mod archive;
mod blame;
mod builder;
pub mod cfg;
mod constant;
pub mod dynamic;
mod function;
mod item;
pub mod liveness;
pub mod names;
mod op;
pub mod ssa;
pub mod text;
mod types;
mod verify;

pub use blame::{panic_message, while_compiling};
pub use builder::Builder;
pub use constant::{Constant, Dynamic, Text};
pub use function::{
    Args, Block, BlockData, Edge, Function, Hints, Inlining, Inst, Level, Pos, Position, Terminator, Value, Variable,
};
pub use item::{Class, ClassKind, Element, Field, Global, Item, Module, Object, Source, Unavailable};
pub use op::{Access, Binary, Compare, Effects, FieldRef, Lanes, Op, Order, Place, Unary};
pub use types::{Cpu, Kind, Storage, Target, Ty};
pub use verify::{Invalid, verify};

/// An interned name. It hashes and orders by its text, so results never depend on interning order.
pub type Symbol = ustr::Ustr;

/// Declares an enum whose variants each have one word in the text form.
macro_rules! keyword_enum {
    ($(#[$meta:meta])* $name:ident { $($(#[$variant_meta:meta])* $variant:ident = $word:literal,)* }) => {
        $(#[$meta])*
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, serde::Serialize, serde::Deserialize)]
        pub enum $name { $($(#[$variant_meta])* $variant,)* }

        impl $name {
            pub const ALL: &[Self] = &[$(Self::$variant,)*];

            pub fn word(self) -> &'static str {
                match self { $(Self::$variant => $word,)* }
            }

            pub fn from_word(word: &str) -> Option<Self> {
                match word { $($word => Some(Self::$variant),)* _ => None }
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str(self.word())
            }
        }
    };
}
pub(crate) use keyword_enum;
