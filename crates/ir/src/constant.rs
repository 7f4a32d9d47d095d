//! Values that are known at build time.

use serde::{Deserialize, Serialize};

use crate::{Kind, Symbol, Ty};

/// Floats are kept as bits, so that constants can be hashed and NaN equals itself.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub enum Constant {
    Bool(bool),
    I32(i32),
    I64(i64),
    F32(u32),
    F64(u64),
    Null,
    /// The one static string with this text.
    String(Text),
    /// A reference to a static [`crate::Object`].
    Object(Symbol),
    /// A reference to the [`crate::dynamic::Shape`] of objects that have its first so many keys.
    Shape(Symbol, u32),
    /// A function's address, as an `i64`.
    Function(Symbol),
    /// A class's handle, as an `i64`. Handles fit in 32 bits.
    Class(Symbol),
    /// In `lir`, the address of a piece of static data.
    Address(Symbol),
    Val(Dynamic),
}

/// A constant of type `val`. The names are those of static [`crate::Object`]s.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub enum Dynamic {
    Int(i32),
    Double(u64),
    Bool(bool),
    Undefined,
    Null,
    Hole,
    String(Text),
    Symbol(Symbol),
    BigInt(Symbol),
    Foreign(Symbol),
    Object(Symbol),
}

impl Constant {
    pub fn ty(self) -> Ty {
        match self {
            Constant::Bool(_) => Ty::Bool,
            Constant::I32(_) => Ty::I32,
            Constant::I64(_) | Constant::Function(_) | Constant::Class(_) | Constant::Address(_) => Ty::I64,
            Constant::F32(_) => Ty::F32,
            Constant::F64(_) => Ty::F64,
            Constant::Null | Constant::String(_) | Constant::Object(_) | Constant::Shape(..) => Ty::Ref,
            Constant::Val(_) => Ty::Val,
        }
    }

    /// What fresh memory of this type holds. For `val` that is the double 0.
    pub fn zero(ty: Ty) -> Constant {
        match ty {
            Ty::Void | Ty::Bool | Ty::Vector => Constant::Bool(false),
            Ty::I32 => Constant::I32(0),
            Ty::I64 => Constant::I64(0),
            Ty::F32 => Constant::F32(0),
            Ty::F64 => Constant::F64(0),
            Ty::Ref => Constant::Null,
            Ty::Val => Constant::Val(Dynamic::Double(0)),
        }
    }

    /// `number`, wrapped to the integer type `ty`.
    pub fn int(ty: Ty, number: i64) -> Constant {
        match ty {
            Ty::Bool => Constant::Bool(number & 1 != 0),
            Ty::I32 => Constant::I32(number as i32),
            _ => Constant::I64(number),
        }
    }

    pub fn as_int(self) -> Option<i64> {
        match self {
            Constant::Bool(value) => Some(value.into()),
            Constant::I32(value) => Some(value.into()),
            Constant::I64(value) => Some(value),
            _ => None,
        }
    }

    pub fn as_float(self) -> Option<f64> {
        match self {
            Constant::F32(bits) => Some(f32::from_bits(bits).into()),
            Constant::F64(bits) => Some(f64::from_bits(bits)),
            _ => None,
        }
    }
}

impl Dynamic {
    /// `number` in its smallest encoding.
    pub fn number(number: f64) -> Dynamic {
        let int = number as i32;
        if f64::from(int).to_bits() == number.to_bits() {
            Dynamic::Int(int)
        } else {
            Dynamic::Double(if number.is_nan() { f64::NAN } else { number }.to_bits())
        }
    }

    pub fn as_number(self) -> Option<f64> {
        match self {
            Dynamic::Int(int) => Some(int.into()),
            Dynamic::Double(bits) => Some(f64::from_bits(bits)),
            _ => None,
        }
    }

    pub fn kind(self) -> Kind {
        match self {
            Dynamic::Int(_) => Kind::Int,
            Dynamic::Double(_) => Kind::Double,
            Dynamic::Bool(_) => Kind::Bool,
            Dynamic::Undefined => Kind::Undefined,
            Dynamic::Null => Kind::Null,
            Dynamic::Hole => Kind::Hole,
            Dynamic::String(_) => Kind::String,
            Dynamic::Symbol(_) => Kind::Symbol,
            Dynamic::BigInt(_) => Kind::BigInt,
            Dynamic::Foreign(_) => Kind::Foreign,
            Dynamic::Object(_) => Kind::Object,
        }
    }

    /// What `unbox` gives for this value's own kind.
    pub fn payload(self) -> Option<Constant> {
        match self {
            Dynamic::Int(int) => Some(Constant::I32(int)),
            Dynamic::Double(bits) => Some(Constant::F64(bits)),
            Dynamic::Bool(value) => Some(Constant::Bool(value)),
            Dynamic::Undefined | Dynamic::Null | Dynamic::Hole => None,
            Dynamic::String(text) => Some(Constant::String(text)),
            Dynamic::Symbol(name) | Dynamic::BigInt(name) | Dynamic::Foreign(name) | Dynamic::Object(name) => {
                Some(Constant::Object(name))
            }
        }
    }
}

macro_rules! constant_from {
    ($($ty:ty => $make:expr,)*) => {
        $(impl From<$ty> for Constant {
            fn from(value: $ty) -> Constant {
                $make(value)
            }
        })*
    };
}

constant_from! {
    bool => Constant::Bool,
    i32 => Constant::I32,
    i64 => Constant::I64,
    f32 => |value: f32| Constant::F32(value.to_bits()),
    f64 => |value: f64| Constant::F64(value.to_bits()),
    Text => Constant::String,
    Dynamic => Constant::Val,
}

/// An interned sequence of UTF-16 code units, which may hold lone surrogates.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Debug, Serialize, Deserialize)]
pub struct Text(Symbol);

/// A noncharacter. In the interned form it stands before each lone surrogate, moved up by [`SHIFT`],
/// and before itself.
const ESCAPE: char = '\u{FDD0}';
const SHIFT: u32 = 0x1_0000;

impl Text {
    pub fn new(text: &str) -> Text {
        if text.contains(ESCAPE) { Text::from_units(text.encode_utf16()) } else { Text(text.into()) }
    }

    pub fn from_units(units: impl IntoIterator<Item = u16>) -> Text {
        let mut encoded = String::new();
        for decoded in char::decode_utf16(units) {
            match decoded.map_err(|error| u32::from(error.unpaired_surrogate())) {
                Ok(letter) if letter != ESCAPE => encoded.push(letter),
                escaped => {
                    let unit = escaped.map_or_else(|surrogate| surrogate, u32::from);
                    encoded.extend([ESCAPE].into_iter().chain(char::from_u32(unit + SHIFT)));
                }
            }
        }
        Text(encoded.as_str().into())
    }

    pub fn units(self) -> Vec<u16> {
        let mut units = Vec::with_capacity(self.0.len());
        let mut letters = self.0.chars();
        while let Some(letter) = letters.next() {
            if letter == ESCAPE {
                units.extend(letters.next().map(|shifted| (u32::from(shifted) - SHIFT) as u16));
            } else {
                units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
            }
        }
        units
    }

    /// The text for comparing with ordinary strings; different texts give different results.
    pub fn as_str(self) -> &'static str {
        self.0.as_str()
    }
}
