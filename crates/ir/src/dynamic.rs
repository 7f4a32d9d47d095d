//! Dynamic operations, and the part of the object model that the optimiser relies on.
//!
//! The front end writes generic operations on `val`s. Each means a call of its *fallback*, a library
//! function named `dynamic.` and the operation's word. The optimiser predicts what the operands will
//! be and puts guarded fast paths before that call, from the layouts below. The library owns the
//! classes, and may add fields after those listed.
//!
//! A fallback that gives a number uses the `int` encoding wherever it can.
//!
//! # Functions
//!
//! A function value is an object whose class has a [`crate::Class::callable`], so each function
//! expression has its own subclass of [`OBJECT`], with captures as fields. The callable's signature is
//! `(callee: ref, this: val, new_target: val, argument_count: i32, parameters: val..., [rest: ref]) -> val`.
//! Missing arguments are `undefined`, as is `new_target` in a plain call. The optional `rest` is an
//! `array.val` of the arguments beyond the parameters, or null if there are none. The callable itself
//! throws if it is no constructor, or only one, and makes its own `this` when it constructs.
//!
//! # Objects
//!
//! | Class | Fields |
//! | --- | --- |
//! | [`OBJECT`] | `shape: ref`, `overflow: ref` (an `array.val` or null). Everything tagged `object` is one. |
//! | [`plain_class`] | Made by the compiler: an [`OBJECT`] followed by inline `val` slots. |
//! | [`SHAPE`] | `prototype: ref`, `keys: ref` (an `array.ref`, of which `count` are this shape's), `attributes: ref` (an `array.u8`, or null if all are [`attribute::DEFAULT`]), `next: ref`, `count: i32`, `capacity: i32`, `class: i32`, `id: i32`, `flags: i32`, `kinds: ref` |
//! | [`ARRAY`] | `length: i32`, `elements: ref` (an `array.val`, never null) |
//! | [`TYPED_ARRAY`] | `length: i32` (0 once detached), `data: i64` (the address of element 0) |
//! | [`ACCESSOR`] | `getter: val`, `setter: val` |
//! | [`CACHE`] | `shape: ref`, `slot: i32`: where every object of that shape has one data property inline. `caller: ref`, `method: val`: what every object of that shape inherits from a static one |
//! | [`ROPE`] | `length: i32`, `left: ref`, `right: ref`. Once `right` is null, `left` is the whole string. It is tagged `string` and is no subclass of the string class. |
//!
//! Property `i` is in inline slot `i` if `i < capacity`, and else in `overflow[i - capacity]`. `class` is
//! the handle of the [`plain_class`] with that capacity. `id` is the compiler's, and is 0 in a
//! shape made at run time. `next` is the static shape with one more default property, which the
//! library must use when that key is added. An object that is frozen, sealed, made non-extensible, given
//! another prototype or changed in any other way than by storing to or adding a default property must
//! leave its static shape. Only an [`ARRAY`] has [`ARRAY_SHAPE`], and only while its first `length`
//! elements, which may be holes, are all in `elements`.
//!
//! # Slots of one kind
//!
//! The optimiser may give a static shape `kinds`, an `array.u8` with an entry for each inline slot: 0 for any
//! value, [`DOUBLE_SLOT`] for a number in the `double` encoding, or else the low byte of a tag. Before the
//! library stores a value of another kind in such a slot, the object must leave its static shape. A hole
//! fits any slot: `define` is given one for a field that will be assigned before anything can read it.
//!
//! # Watched objects
//!
//! A static object with [`Properties`] has a shape of its own, flagged [`WATCHED`], and stays watched for
//! ever. Whenever a property of a watched object is added, stored to, redefined or deleted, the library
//! sets `abi::header::TOUCHED` on its key, or for a key that is not [`is_named_key`] on the string [`INDEX_KEY`]. If its
//! prototype changes or it is frozen, the library touches every static key. While a key is untouched,
//! the optimiser takes lookups on watched objects from the static data.
//!
//! A property with [`attribute::VARIABLE`] is only a place for one: its slot starts with a null key and a hole. The library
//! may fill it and store to it without touching the key, since the optimiser reads the slot itself.

use serde::{Deserialize, Serialize};

use crate::{Dynamic, Storage, Symbol, Ty, keyword_enum};

pub const OBJECT: &str = "dynamic.Object";
pub const SHAPE: &str = "dynamic.Shape";
pub const ARRAY: &str = "dynamic.Array";
pub const TYPED_ARRAY: &str = "dynamic.TypedArray";
pub const ACCESSOR: &str = "dynamic.Accessor";
pub const CACHE: &str = "dynamic.Cache";
pub const ROPE: &str = "dynamic.Rope";

/// The [`Shape`] item of ordinary arrays. It has no keys.
pub const ARRAY_SHAPE: &str = "dynamic.array_shape";
/// The static objects that primitives take their properties from.
pub const STRING_PROTOTYPE: &str = "dynamic.string_prototype";
pub const NUMBER_PROTOTYPE: &str = "dynamic.number_prototype";
/// The field of a constructor that holds its instances' `Constant::Shape`, with no keys yet, or null.
/// A static constructor that has one must have a `prototype` that cannot change.
pub const INSTANCE_SHAPE: &str = "instance_shape";
/// The static symbol `Symbol.hasInstance`.
pub const HAS_INSTANCE: &str = "dynamic.has_instance";
pub const INDEX_KEY: &str = "0";
/// In a shape's `flags`.
pub const WATCHED: i32 = 1;

/// In a shape's `kinds`.
pub const DOUBLE_SLOT: u8 = 1;

/// `(object: ref, index: i32, value: val) -> void`: stores to an inline slot, which may be of another kind. The
/// library stores to none in any other way, once an object has been seen.
pub const STORE_SLOT: &str = "dynamic.store_slot";
/// `(object: val, key: ref) -> val`: the fallback of `get` with a constant key that is no array index.
pub const GET_NAMED: &str = "dynamic.get_named";
/// `(object: val, key: ref, value: val) -> void`
pub const SET_NAMED: &str = "dynamic.set_named";
/// The fallbacks of `set` in a function with [`crate::Hints::lenient`].
pub const SET_LENIENTLY: &str = "dynamic.set_leniently";
pub const SET_NAMED_LENIENTLY: &str = "dynamic.set_named_leniently";
/// `(object: val, key: ref, value: val) -> void`
pub const DEFINE_NAMED: &str = "dynamic.define_named";
/// `(callee: val, this: val, new_target: val, arguments: ref) -> val`: what calling or constructing a
/// value does if it is no object or its class has no callable. `arguments` is an `array.val` or null.
pub const NOT_CALLABLE: &str = "dynamic.not_callable";
/// `(array: ref, index: i32, value: val) -> void`: stores at an index that is not below the length, in an
/// array of [`ARRAY_SHAPE`], while [`INDEX_KEY`] is untouched. The array keeps that shape.
pub const APPEND: &str = "dynamic.append";
/// The index that [`APPEND`] is given is below the first of these, and at most the second past the length.
pub const MOST_DENSE_ELEMENTS: i64 = 1 << 27;
pub const WIDEST_GAP: i64 = 1 << 20;
/// `(object: val, key: ref, cache: ref) -> val`: as [`GET_NAMED`], and fills a [`CACHE`] if it can.
pub const GET_CACHED: &str = "dynamic.get_cached";
/// `(target: val, name: ref, value: val, cache: ref, defines: bool) -> bool`: stores, unless more than a slot is involved.
pub const SET_CACHED: &str = "dynamic.set_cached";
pub const STORE_CACHE: &str = "dynamic.StoreCache";
/// `(object: val) -> void`: does nothing, but tells the optimiser that the object is about to leave its shape.
pub const RESHAPE: &str = "dynamic.reshape";
/// `(value: val) -> val`: gives its argument, of which the optimiser then predicts nothing.
pub const UNFORESEEN: &str = "dynamic.unforeseen";
/// `(source: val) -> val`: `{ ...source }`, which keeps the shape of an object literal.
pub const COPY: &str = "dynamic.copy";
/// `(target: val, key: val) -> bool`: the `in` operator.
pub const HAS: &str = "dynamic.has";
/// `(target: val, source: val, ...)`: gives the target the source's properties.
pub const SPREAD: &str = "dynamic.spread";
/// A function of the runtime, `(thread, elements: ref, length: i32) -> ref`: the storage of an array that has lost its first element.
pub const WITHOUT_FIRST: &str = "ark_js_without_first";
/// `(left: ref, right: ref) -> ref`: `+` on strings or ropes.
pub const CONCAT: &str = "dynamic.concat";
/// `(left: ref, right: ref) -> bool`: `===` on strings or ropes.
pub const STRINGS_EQUAL: &str = "dynamic.strings_equal";
/// `(left: ref, right: ref) -> i32`: negative, zero or positive, as strings or ropes are ordered.
pub const COMPARE_STRINGS: &str = "dynamic.compare_strings";
/// `(rope: ref) -> void`: makes a rope's `right` null.
pub const FLATTEN: &str = "dynamic.flatten";
/// `(string: ref, index: i32) -> ref`: the one-unit string at an index below the string's or rope's length.
pub const STRING_AT: &str = "dynamic.string_at";

/// A store to it rounds and clamps.
pub const CLAMPED_ARRAY: &str = "dynamic.Uint8ClampedArray";
/// The subclasses of [`TYPED_ARRAY`] that have fast paths, with their storage and whether it is unsigned.
pub const TYPED_ARRAYS: [(&str, Storage, bool); 9] = [
    ("dynamic.Int8Array", Storage::I8, false),
    ("dynamic.Uint8Array", Storage::U8, true),
    (CLAMPED_ARRAY, Storage::U8, true),
    ("dynamic.Int16Array", Storage::I16, false),
    ("dynamic.Uint16Array", Storage::U16, true),
    ("dynamic.Int32Array", Storage::I32, false),
    ("dynamic.Uint32Array", Storage::I32, true),
    ("dynamic.Float32Array", Storage::F32, false),
    ("dynamic.Float64Array", Storage::F64, false),
];

const PLAIN_PREFIX: &str = "dynamic.Plain";

/// The class of ordinary objects with so many inline slots.
pub fn plain_class(capacity: u32) -> Symbol {
    format!("{PLAIN_PREFIX}{capacity}").as_str().into()
}

/// The inverse of [`plain_class`].
pub fn plain_capacity(class: Symbol) -> Option<u32> {
    class.strip_prefix(PLAIN_PREFIX)?.parse().ok()
}

keyword_enum! {
    /// Operands and results are `val`s, except where noted.
    DynamicOp {
        Add = "add",
        Sub = "sub",
        Mul = "mul",
        Div = "div",
        Rem = "rem",
        Pow = "pow",
        And = "and",
        Or = "or",
        Xor = "xor",
        Shl = "shl",
        Shr = "shr",
        UnsignedShr = "ushr",
        Neg = "neg",
        Not = "not",
        /// Unary `+`.
        ToNumber = "to_number",
        /// Gives a number or a bigint.
        ToNumeric = "to_numeric",
        /// Adds one to the result of `to_numeric`.
        Increment = "increment",
        Decrement = "decrement",

        /// This and the rest of its group give a `bool`.
        Lt = "lt",
        Le = "le",
        Gt = "gt",
        Ge = "ge",
        StrictEq = "strict_eq",
        LooseEq = "loose_eq",
        Truthy = "truthy",
        InstanceOf = "instance_of",
        /// Whether a constant key is untouched. It has no fallback.
        Untouched = "untouched",

        /// `[object, key]`. Well-known symbols and the private names of static classes are constant keys.
        Get = "get",
        /// A strict-mode assignment, with no result. `[object, key, value]`
        Set = "set",
        /// Makes an own default property, as a class field does, with no result. `[object, key, value]`
        Define = "define",

        /// `[callee, this, arguments...]`. This and the next two have no fallback.
        Call = "call",
        /// `[callee, new_target, arguments...]`
        Construct = "construct",
        /// `[callee, this, new_target, arguments: ref to an array.val, count: i32]`
        Apply = "apply",

        /// An object literal, with no fallback. `[constant shape: ref, a value for each of its keys...]`
        NewObject = "new_object",
        /// An array literal, whose elements may be holes, with no fallback. `[elements...]`
        NewArray = "new_array",
        /// The ordinary object that a base constructor starts with. `[new_target]`
        NewInstance = "new_instance",
    }
}

impl DynamicOp {
    pub fn result(self) -> Ty {
        use DynamicOp::*;
        match self {
            Lt | Le | Gt | Ge | StrictEq | LooseEq | Truthy | InstanceOf | Untouched => Ty::Bool,
            Set | Define => Ty::Void,
            _ => Ty::Val,
        }
    }

    /// Whether it is one of the operators that give a number.
    pub fn is_arithmetic(self) -> bool {
        self <= DynamicOp::Decrement
    }

    pub fn is_ordering(self) -> bool {
        matches!(self, DynamicOp::Lt | DynamicOp::Le | DynamicOp::Gt | DynamicOp::Ge)
    }

    /// The library function that carries it out, which takes the same operands.
    pub fn fallback(self) -> Option<Symbol> {
        use DynamicOp::*;
        let built_in = matches!(self, Untouched | Call | Construct | Apply | NewObject | NewArray);
        (!built_in).then(|| format!("dynamic.{self}").as_str().into())
    }

    pub fn is_removable(self) -> bool {
        use DynamicOp::*;
        matches!(self, StrictEq | Truthy | Untouched | NewObject | NewArray)
    }

    pub fn may_throw(self) -> bool {
        self != DynamicOp::Untouched
    }
}

/// The plan of an object literal or of a class's instances: a chain of static shapes, one for each
/// prefix of `keys`, all with default attributes.
#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Shape {
    pub name: Symbol,
    /// A static object with [`Properties`], or none for a null prototype.
    pub prototype: Option<Symbol>,
    /// Distinct strings and symbols, none of them an array index. For a class, the fields that its
    /// constructors are expected to add, in order, inherited ones first.
    pub keys: Vec<Dynamic>,
    /// How many inline slots the objects have: 0 unless they are of a [`plain_class`].
    pub capacity: u32,
}

#[derive(Clone, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Properties {
    /// A static object with [`Properties`], or none for a null prototype.
    pub prototype: Option<Symbol>,
    pub own: Vec<Property>,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Property {
    pub key: Dynamic,
    pub attributes: u8,
    /// With [`attribute::ACCESSOR`], a `foreign` static object of class [`ACCESSOR`].
    pub value: Dynamic,
    /// The value is left out unless reachable code has the key as a constant, or reads this very object
    /// with a computed key. A hole is then in its place, and the library must throw on reading that.
    pub optional: bool,
}

/// The bits of a property's attributes.
pub mod attribute {
    pub const WRITABLE: u8 = 1;
    pub const ENUMERABLE: u8 = 2;
    pub const CONFIGURABLE: u8 = 4;
    pub const ACCESSOR: u8 = 8;
    /// A static field, as the module's documentation describes.
    pub const VARIABLE: u8 = 16;
    pub const DEFAULT: u8 = WRITABLE | ENUMERABLE | CONFIGURABLE;
}

/// Whether a constant key names a property and not an element.
pub fn is_named_key(key: Dynamic) -> bool {
    match key {
        Dynamic::Symbol(_) => true,
        // Typed arrays treat every numeric string as an index, so none counts as a name.
        Dynamic::String(text) => {
            let text = text.as_str();
            !text.starts_with(|first: char| first.is_ascii_digit() || first == '-')
                && !matches!(text, "NaN" | "Infinity")
        }
        _ => false,
    }
}
