//! The types of values in registers and in memory.

use crate::keyword_enum;

keyword_enum! {
    /// The machine that an executable runs on.
    Target {
        X86_64 = "x86_64",
        Aarch64 = "aarch64",
    }
}

keyword_enum! {
    /// The instructions that an executable may use.
    Cpu {
        X86_64V2 = "x86-64-v2",
        X86_64V3 = "x86-64-v3",
        X86_64V4 = "x86-64-v4",
        Armv8 = "armv8-a",
        Armv81 = "armv8.1-a",
    }
}

impl Cpu {
    pub fn usual_for(target: Target) -> Cpu {
        if target == Target::X86_64 { Cpu::X86_64V3 } else { Cpu::Armv8 }
    }

    pub fn target(self) -> Target {
        if matches!(self, Cpu::Armv8 | Cpu::Armv81) { Target::Aarch64 } else { Target::X86_64 }
    }

    /// As `abi::CodeTable::cpu_level` counts.
    pub fn level(self) -> u32 {
        match self {
            Cpu::Armv8 => 0,
            Cpu::Armv81 => 1,
            Cpu::X86_64V2 => 2,
            Cpu::X86_64V3 => 3,
            Cpu::X86_64V4 => 4,
        }
    }
}

keyword_enum! {
    /// The type of an SSA value.
    Ty {
        Void = "void",
        Bool = "bool",
        I32 = "i32",
        I64 = "i64",
        F32 = "f32",
        F64 = "f64",
        /// A heap object, a static object or null.
        Ref = "ref",
        /// A NaN-boxed dynamic value.
        Val = "val",
        /// 128 bits of lanes. Only the optimiser makes these.
        Vector = "vector",
    }
}

impl Ty {
    pub fn is_int(self) -> bool {
        matches!(self, Ty::I32 | Ty::I64)
    }

    pub fn is_float(self) -> bool {
        matches!(self, Ty::F32 | Ty::F64)
    }

    /// The storage that holds every value of this type.
    pub fn storage(self) -> Storage {
        match self {
            Ty::Void | Ty::Bool => Storage::Bool,
            Ty::I32 => Storage::I32,
            Ty::I64 => Storage::I64,
            Ty::F32 => Storage::F32,
            Ty::F64 => Storage::F64,
            Ty::Ref => Storage::Ref,
            Ty::Val => Storage::Val,
            Ty::Vector => Storage::Vector,
        }
    }
}

keyword_enum! {
    /// The type of a place in memory. Narrow integers load as `i32`, and a store truncates.
    Storage {
        Bool = "bool",
        I8 = "i8",
        U8 = "u8",
        I16 = "i16",
        U16 = "u16",
        I32 = "i32",
        I64 = "i64",
        F32 = "f32",
        F64 = "f64",
        Ref = "ref",
        Val = "val",
        Vector = "vector",
    }
}

impl Storage {
    pub fn ty(self) -> Ty {
        match self {
            Storage::Bool => Ty::Bool,
            Storage::I8 | Storage::U8 | Storage::I16 | Storage::U16 | Storage::I32 => Ty::I32,
            Storage::I64 => Ty::I64,
            Storage::F32 => Ty::F32,
            Storage::F64 => Ty::F64,
            Storage::Ref => Ty::Ref,
            Storage::Val => Ty::Val,
            Storage::Vector => Ty::Vector,
        }
    }

    pub fn size(self) -> u32 {
        match self {
            Storage::Bool | Storage::I8 | Storage::U8 => 1,
            Storage::I16 | Storage::U16 => 2,
            Storage::I32 | Storage::F32 => 4,
            Storage::I64 | Storage::F64 | Storage::Val => 8,
            Storage::Vector => 16,
            Storage::Ref => abi::REFERENCE_SIZE,
        }
    }

    /// Whether the collector must know about this place.
    pub fn is_traced(self) -> bool {
        matches!(self, Storage::Ref | Storage::Val)
    }
}

keyword_enum! {
    /// A set of dynamic values that `is`, `box` and `unbox` work on.
    ///
    /// A number has two encodings, and a whole number may be in either.
    Kind {
        /// A number encoded as an `i32`.
        Int = "int",
        /// A number encoded as an `f64`. Boxing does not make a NaN canonical.
        Double = "double",
        /// A number in either encoding that is an integer below 2^53 in size and not -0, as an `i64`. Boxing
        /// takes any `i64`, and rounds it.
        Whole = "whole",
        /// As `whole`, or else the `i64` that a box of that kind was made from, before it was rounded. That
        /// compares with a whole number as the rounded one would. Nothing is boxed as this.
        Unrounded = "unrounded",
        /// A number in either encoding, as an `f64`. Boxing picks `int` where it can, and tells the
        /// optimiser to expect a whole number.
        Number = "number",
        Bool = "bool",
        Undefined = "undefined",
        Null = "null",
        /// `undefined` or `null`.
        Nullish = "nullish",
        Hole = "hole",
        /// Any of the above, which are all that is no reference.
        Primitive = "primitive",
        String = "string",
        Symbol = "symbol",
        BigInt = "bigint",
        Foreign = "foreign",
        Object = "object",
    }
}

impl Kind {
    /// The type of the payload, which is `void` where there is none.
    pub fn payload(self) -> Ty {
        match self {
            Kind::Int => Ty::I32,
            Kind::Whole | Kind::Unrounded => Ty::I64,
            Kind::Double | Kind::Number => Ty::F64,
            Kind::Bool => Ty::Bool,
            Kind::Undefined | Kind::Null | Kind::Nullish | Kind::Hole | Kind::Primitive => Ty::Void,
            Kind::String | Kind::Symbol | Kind::BigInt | Kind::Foreign | Kind::Object => Ty::Ref,
        }
    }

    pub fn is_numeric(self) -> bool {
        matches!(self, Kind::Int | Kind::Double | Kind::Whole | Kind::Unrounded | Kind::Number)
    }

    /// The tag, for the kinds that have exactly one.
    pub fn tag(self) -> Option<u32> {
        Some(match self {
            Kind::Int => abi::tag::INT,
            Kind::Bool => abi::tag::BOOL,
            Kind::Undefined => abi::tag::UNDEFINED,
            Kind::Null => abi::tag::NULL,
            Kind::Hole => abi::tag::HOLE,
            Kind::String => abi::tag::STRING,
            Kind::Symbol => abi::tag::SYMBOL,
            Kind::BigInt => abi::tag::BIGINT,
            Kind::Foreign => abi::tag::FOREIGN,
            Kind::Object => abi::tag::OBJECT,
            Kind::Double | Kind::Whole | Kind::Unrounded | Kind::Number | Kind::Nullish | Kind::Primitive => {
                return None;
            }
        })
    }
}
