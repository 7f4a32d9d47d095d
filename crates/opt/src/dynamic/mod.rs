//! Chooses representations for dynamic values, and expands dynamic operations.

pub(crate) mod calls;
mod flow;
pub(crate) mod generic;
pub(crate) mod represent;
mod unset_fields;
mod zero_sign;

use ir::dynamic::{self, DynamicOp};
use ir::{Access, Kind, Order, Storage, Value};

use crate::edit::Cursor;

/// The kind of each inline slot, for the static shapes where some slot has one.
pub(crate) type SlotKinds = rustc_hash::FxHashMap<ir::Symbol, Vec<Option<ir::Kind>>>;

/// The library's items that an operation's fast paths may use.
pub(crate) fn fast_path_items(op: DynamicOp) -> &'static [&'static str] {
    match op {
        _ if op.is_ordering() => &[dynamic::COMPARE_STRINGS],
        DynamicOp::Add => &[dynamic::CONCAT],
        DynamicOp::StrictEq | DynamicOp::LooseEq => &[dynamic::STRINGS_EQUAL],
        DynamicOp::Get => &[
            dynamic::GET_CACHED,
            dynamic::CACHE,
            dynamic::STRING_AT,
            dynamic::ARRAY_SHAPE,
            dynamic::STRING_PROTOTYPE,
            dynamic::NUMBER_PROTOTYPE,
        ],
        DynamicOp::NewObject => &[dynamic::STORE_SLOT],
        DynamicOp::InstanceOf => &[dynamic::HAS_INSTANCE],
        DynamicOp::Set => &[dynamic::APPEND, dynamic::ARRAY_SHAPE, dynamic::SET_CACHED, dynamic::STORE_CACHE],
        DynamicOp::Define => &[dynamic::SET_CACHED, dynamic::STORE_CACHE],
        _ => &[],
    }
}

/// Whether a field holds a length, which is never negative.
pub(crate) fn is_length_field(access: Access) -> bool {
    access == array_length_field() || access == typed_array_field("length", Storage::I32)
}

pub(crate) fn shape_field() -> Access {
    Access::field(dynamic::OBJECT, "shape", Storage::Ref)
}

fn array_length_field() -> Access {
    Access::field(dynamic::ARRAY, "length", Storage::I32)
}

fn array_elements_field() -> Access {
    Access::field(dynamic::ARRAY, "elements", Storage::Ref)
}

fn typed_array_field(name: &str, storage: Storage) -> Access {
    Access::field(dynamic::TYPED_ARRAY, name, storage)
}

/// The name that a key's slots have, for telling which stores can change which loads.
fn slot(key: ir::Dynamic, index: usize) -> Access {
    let name = match key {
        ir::Dynamic::String(text) => text.as_str().into(),
        other => other.to_string().as_str().into(),
    };
    Access::new(ir::Place::Slot(name, index as u32), Storage::Val)
}

/// Stores a value that is known to be of the slot's kind, if that has one.
fn store_slot(cursor: &mut Cursor<'_>, slot: Access, kind: Option<Kind>, object: Value, value: Value) {
    let order = if kind.is_some_and(Kind::is_numeric) { Order::Shallow } else { Order::Plain };
    let value = if kind == Some(Kind::Double) { rebox(cursor, Kind::Number, value) } else { value };
    cursor.store(slot.with(order), &[object], value);
}

/// The same value, made again from its payload so that later passes know its kind.
fn rebox(cursor: &mut Cursor<'_>, kind: Kind, value: Value) -> Value {
    let payload = cursor.unbox(kind, value);
    cursor.boxed(if kind == Kind::Number { Kind::Double } else { kind }, payload)
}

/// What a value must be for a slot of this kind to take it.
fn accepted_by(slot: Kind) -> Kind {
    if slot == Kind::Double { Kind::Number } else { slot }
}
