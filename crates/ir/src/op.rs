//! What instructions do. Each variant lists its operands in brackets.

use serde::{Deserialize, Serialize};

use crate::dynamic::DynamicOp;
use crate::{Constant, Kind, Storage, Symbol, Variable, keyword_enum};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub enum Op {
    /// A constant. It belongs to no block and is available everywhere.
    Const(Constant),
    /// A parameter of a block.
    Param,
    /// `hir`: reads a variable. One that was never set holds zero.
    Get(Variable),
    /// `hir`: writes a variable. `[value]`
    Set(Variable),

    Unary(Unary),
    /// Both operands have the result's type, except that a shift count is always `i32`.
    Binary(Binary),
    Compare(Compare),
    /// `[condition, if true, if false]`
    Select,
    /// `[a, b, c]`: `a * b + c`, rounded once.
    MultiplyAdd,
    /// An operation on each lane of this type.
    Vector(Lanes, Storage),

    /// Tests a dynamic value. `[val]`
    Is(Kind),
    /// `[payload]`
    Box(Kind),
    /// Gives garbage for a value of another kind. `[val]`
    Unbox(Kind),
    /// Whether an `i64`, or the exact product of two, is in the range of [`Kind::Whole`].
    FitsWhole,
    /// An operation with JavaScript's meaning.
    Dynamic(DynamicOp),

    /// Calls the function, which must not return, unless the condition holds. Null, bounds, cast and
    /// division checks are all this one. `[condition, arguments of the function...]`
    Check(Symbol),
    /// Runs the class's initialiser, unless that has happened or this thread is in it.
    Initialize(Symbol),

    /// Allocates a zeroed instance of a class.
    New(Symbol),
    /// Allocates a zeroed array or string. `[class handle, length that is not negative]`
    NewArray,
    /// `[array or string that is not null]`
    Length,
    /// `[operands of the place...]`. Nothing is checked.
    Load(Access),
    /// `[operands of the place..., value]`. The barrier is implied.
    Store(Access),
    /// Atomic; gives the value that was there. `[operands of the place..., expected, replacement]`
    CompareSwap(Access),
    /// Atomic, for integers; gives the value that was there. `[operands of the place..., addend]`
    FetchAdd(Access),
    /// The address of a place, as an `i64`. While a register or the stack holds it, the object lives.
    AddressOf(Access),
    /// Copies as `memmove` does, with barriers. `[source, index, destination, index, count]`
    CopyElements(Storage),
    /// A full memory fence.
    Fence,

    /// The handle of an object's class. `[ref that is not null]`
    ClassOf,
    /// Whether the object is an instance of the class or of a subtype. `[ref that is not null]`
    IsInstance(Symbol),
    /// `[class handle, handle of a possible supertype]`
    IsSubclass,
    /// Whether an array of references may hold the value. `[array, value or null]`
    CanHold,
    /// A class's [`crate::Class::mirror`]. `[class handle]`
    Mirror,
    /// The string that a string or a [`crate::dynamic::ROPE`] stands for. `[ref that is not null]`
    Flatten,

    /// `[arguments...]`
    Call(Symbol),
    /// Calls the receiver's method for `selector`. The receiver is a `class`, and not null.
    /// `[receiver, arguments...]`
    CallVirtual {
        class: Symbol,
        selector: Symbol,
    },
    /// `[function address, arguments...]`
    CallIndirect,
    /// Calls an `extern "C"` function of the runtime, which never throws. A `ref` is passed as a
    /// pointer and a `val` as a `u64`. `[arguments...]`
    CallRuntime(Symbol, Effects),
    /// Must be followed by `unreachable`. `[ref that is not null]`
    Throw,
    /// The exception that led here. It comes before any call in a handler.
    Caught,

    /// Takes the object's lock. Gives false if this thread held it already. `[ref that is not null]`
    Lock,
    /// `[ref, the result of its lock]`
    Unlock,
    /// A point where the thread stops if another has asked for a pause.
    Safepoint,
    /// The address of this thread's state, which some runtime functions take.
    Thread,

    /// `lir`: the stack pointer.
    StackPointer,
    /// The address of the frame's one scratch area, which has at least so many bytes.
    StackArea(u32),
    /// `lir`: calls a function that has no result and keeps every register, as its hints say. `[arguments...]`
    CallPreserving(Symbol),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub enum Lanes {
    /// `[the value of every lane]`
    Splat,
    Extract(u8),
    Binary(Binary),
    Sqrt,
    /// Whether no lane of either operand is a NaN, as a `bool`.
    Ordered,
    /// An `i32` with a bit for each integer lane, from the lowest up, that is set where the comparison holds.
    Mask(Compare),
    /// The sum of lanes of one or two bytes, as an `i32`.
    Total,
}

keyword_enum! {
    Unary {
        Neg = "neg",
        /// Bitwise for integers, logical for `bool`.
        Not = "not",
        Abs = "abs",
        Sqrt = "sqrt",
        Floor = "floor",
        Ceil = "ceil",
        Trunc = "trunc",
        /// Rounds a float, with ties to even.
        Nearest = "nearest",
        /// The same `f64`, except that any NaN becomes the one that is safe to box.
        Canonical = "canonical",
        LeadingZeros = "clz",
        TrailingZeros = "ctz",
        CountOnes = "popcount",
        SwapBytes = "bswap",
        /// Sign-extends the low 8 bits.
        Extend8 = "extend8",
        Extend16 = "extend16",
        /// To the result's type, as a Java cast: integers are signed and wrap, and floats saturate with
        /// NaN as 0. A `bool` gives 0 or 1.
        Convert = "convert",
        /// An unsigned `i32` as an `i64`.
        ZeroExtend = "zext",
        /// The same bits as another type: `i32` and `f32`, or `i64` and `f64`, `ref` or `val`.
        Bitcast = "bitcast",
        /// `lir`: the same integer, which the register allocator treats as another value.
        Copy = "copy",
    }
}

keyword_enum! {
    /// Integers wrap, and shift counts are taken modulo the width.
    Binary {
        Add = "add",
        Sub = "sub",
        Mul = "mul",
        /// An integer divisor must not be zero. The least integer divided by -1 wraps.
        Div = "div",
        /// Has the dividend's sign, for floats too.
        Rem = "rem",
        UnsignedDiv = "udiv",
        UnsignedRem = "urem",
        MulHigh = "mulhi",
        UnsignedMulHigh = "umulhi",
        And = "and",
        Or = "or",
        Xor = "xor",
        Shl = "shl",
        Shr = "shr",
        UnsignedShr = "ushr",
        RotateLeft = "rotl",
        /// For floats, NaN wins and -0 is below 0.
        Min = "min",
        Max = "max",
        CopySign = "copysign",
    }
}

impl Binary {
    pub fn is_shift(self) -> bool {
        matches!(self, Binary::Shl | Binary::Shr | Binary::UnsignedShr | Binary::RotateLeft)
    }

    pub fn is_division(self) -> bool {
        matches!(self, Binary::Div | Binary::Rem | Binary::UnsignedDiv | Binary::UnsignedRem)
    }

    pub fn is_commutative(self) -> bool {
        use Binary::*;
        matches!(self, Add | Mul | MulHigh | UnsignedMulHigh | And | Or | Xor | Min | Max)
    }
}

keyword_enum! {
    /// With a NaN, only `ne` is true. On `ref` and `val`, `eq` and `ne` compare the bits.
    Compare {
        Eq = "eq",
        Ne = "ne",
        Lt = "lt",
        Le = "le",
        Gt = "gt",
        Ge = "ge",
        UnsignedLt = "ult",
        UnsignedLe = "ule",
        UnsignedGt = "ugt",
        UnsignedGe = "uge",
    }
}

impl Compare {
    /// The comparison that gives the same result with its operands exchanged.
    pub fn swapped(self) -> Compare {
        use Compare::*;
        match self {
            Eq | Ne => self,
            Lt => Gt,
            Le => Ge,
            Gt => Lt,
            Ge => Le,
            UnsignedLt => UnsignedGt,
            UnsignedLe => UnsignedGe,
            UnsignedGt => UnsignedLt,
            UnsignedGe => UnsignedLe,
        }
    }

    /// The comparison that orders the same way, but takes its operands as unsigned.
    pub fn unsigned(self) -> Compare {
        use Compare::*;
        match self {
            Lt => UnsignedLt,
            Le => UnsignedLe,
            Gt => UnsignedGt,
            Ge => UnsignedGe,
            other => other,
        }
    }

    /// The opposite comparison, where no operand is NaN.
    pub fn negated(self) -> Compare {
        use Compare::*;
        match self {
            Eq => Ne,
            Ne => Eq,
            Lt => Ge,
            Le => Gt,
            Gt => Le,
            Ge => Lt,
            UnsignedLt => UnsignedGe,
            UnsignedLe => UnsignedGt,
            UnsignedGt => UnsignedLe,
            UnsignedGe => UnsignedLt,
        }
    }
}

keyword_enum! {
    /// What a runtime function may do. Any that is not `pure` may allocate.
    Effects {
        /// The result depends only on the arguments and on memory that never changes, such as strings.
        Pure = "pure",
        /// Changes no memory that the program can load, apart from objects that it makes.
        Reads = "reads",
        /// Also changes raw memory and the elements of primitive arrays.
        Fills = "fills",
        /// Anything, including synchronising with other threads.
        Writes = "writes",
    }
}

/// A place in memory, and how it is accessed.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub struct Access {
    pub place: Place,
    pub storage: Storage,
    pub order: Order,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub enum Place {
    /// `[object]`
    Field(FieldRef),
    /// `[array, i32 or i64 index]`
    Element,
    Global(Symbol),
    /// An inline slot of a dynamic object, with a name for the property that it holds. `[object]`
    Slot(Symbol, u32),
    /// Bytes at an offset from an address. They may be elements of a primitive array, and hold nothing
    /// that the collector follows. `[i64 address]`
    Raw(i32),
}

/// A field, named by the class that declares it.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub struct FieldRef {
    pub class: Symbol,
    pub name: Symbol,
}

keyword_enum! {
    Order {
        Plain = "plain",
        /// A load of a place that was initialised before any load and never changes, such as a string's
        /// characters or a closure's captures.
        Stable = "stable",
        /// Sequentially consistent.
        Volatile = "volatile",
        /// A store, to a `val`, where neither the old value nor the new is a reference. Only the optimiser makes these.
        Shallow = "shallow",
        /// A store, to a `val`, of a value that is no reference. Only the optimiser makes these.
        Primitive = "primitive",
        /// A load of a place that is also stored to in other ways, so that no earlier access tells what it holds.
        Aliased = "aliased",
    }
}

impl Access {
    pub fn new(place: Place, storage: Storage) -> Access {
        Access { place, storage, order: Order::Plain }
    }

    pub fn field(class: impl Into<Symbol>, name: impl Into<Symbol>, storage: Storage) -> Access {
        Access::new(Place::Field(FieldRef { class: class.into(), name: name.into() }), storage)
    }

    pub fn element(storage: Storage) -> Access {
        Access::new(Place::Element, storage)
    }

    pub fn global(name: impl Into<Symbol>, storage: Storage) -> Access {
        Access::new(Place::Global(name.into()), storage)
    }

    pub fn raw(offset: i32, storage: Storage) -> Access {
        Access::new(Place::Raw(offset), storage)
    }

    pub fn with(self, order: Order) -> Access {
        Access { order, ..self }
    }
}

impl Place {
    /// How many operands name the place.
    pub fn operands(self) -> usize {
        match self {
            Place::Global(_) => 0,
            Place::Field(_) | Place::Slot(..) | Place::Raw(_) => 1,
            Place::Element => 2,
        }
    }
}

impl Op {
    /// Whether the result depends on the operands alone, so that equal instructions give equal results.
    pub fn is_pure(&self) -> bool {
        use Op::*;
        match self {
            Const(_) | Unary(_) | Binary(_) | Compare(_) | Select | MultiplyAdd | Is(_) | Box(_) | Unbox(_) => true,
            Vector(..) | FitsWhole | Length | AddressOf(_) | ClassOf | IsInstance(_) | IsSubclass | CanHold
            | Mirror | Flatten | Thread => true,
            Load(access) => access.order == Order::Stable,
            CallRuntime(_, effects) => *effects == Effects::Pure,
            _ => false,
        }
    }

    /// Whether the instruction can go if nothing uses its result.
    pub fn is_removable(&self) -> bool {
        match self {
            Op::Load(access) => access.order != Order::Volatile,
            Op::Param | Op::Get(_) | Op::New(_) | Op::StackPointer | Op::StackArea(_) => true,
            Op::Dynamic(op) => op.is_removable(),
            _ => self.is_pure(),
        }
    }

    pub fn may_throw(&self) -> bool {
        use Op::*;
        match self {
            Dynamic(op) => op.may_throw(),
            Check(_) | Initialize(_) | New(_) | NewArray | Call(_) | CallVirtual { .. } | CallIndirect | Throw => true,
            CallPreserving(_) => true,
            _ => false,
        }
    }

    /// The place that the instruction names.
    pub fn access(&self) -> Option<Access> {
        match *self {
            Op::Load(access) | Op::Store(access) | Op::CompareSwap(access) => Some(access),
            Op::FetchAdd(access) | Op::AddressOf(access) => Some(access),
            _ => None,
        }
    }
}
