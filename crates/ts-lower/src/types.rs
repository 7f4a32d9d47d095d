//! The machine types that the library's annotations stand for. In a program, everything is a `val`.

use ir::{Effects, Kind, Op, Storage, Symbol, Ty};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Type {
    /// Anything but a reference.
    Plain(Ty),
    Ref(RefType),
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Default, Serialize, Deserialize)]
pub struct RefType {
    /// The struct's name in the library's source. It is empty where the lowering made the reference itself.
    pub class: Symbol,
    /// What it is as a dynamic value, if it can be one.
    pub tag: Option<Kind>,
    pub nullable: bool,
}

impl Type {
    pub const VAL: Type = Type::Plain(Ty::Val);
    pub const BOOL: Type = Type::Plain(Ty::Bool);
    pub const I32: Type = Type::Plain(Ty::I32);

    pub fn ty(self) -> Ty {
        match self {
            Type::Plain(ty) => ty,
            Type::Ref(_) => Ty::Ref,
        }
    }

    pub fn is_number(self) -> bool {
        self.ty().is_int() || self.ty().is_float()
    }
}

/// The storage that a name such as `u8` stands for.
pub fn storage_named(name: &str) -> Option<Storage> {
    Storage::from_word(name).filter(|storage| !storage.is_traced())
}

/// How a library function is called without a function object.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Signature {
    pub target: Target,
    pub params: Vec<Type>,
    pub result: Type,
    /// It never returns.
    pub diverges: bool,
    /// What the first argument is if the result is true.
    pub predicate: Option<Type>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub enum Target {
    Op(Op),
    Runtime {
        name: Symbol,
        effects: Effects,
        takes_thread: bool,
    },
    /// Something that the lowering knows by name.
    Intrinsic(Symbol),
}
