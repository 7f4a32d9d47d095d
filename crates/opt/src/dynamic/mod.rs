//! Chooses representations for dynamic values, and expands dynamic operations.

pub(crate) mod calls;
mod flow;
pub(crate) mod generic;
pub(crate) mod represent;
mod zero_sign;

use ir::dynamic::{self, DynamicOp};
use ir::{Access, Storage};

/// The library's items that an operation's fast paths may use.
pub(crate) fn fast_path_items(op: DynamicOp, has_constant_key: bool) -> &'static [&'static str] {
    match op {
        DynamicOp::Add => &[dynamic::CONCAT],
        DynamicOp::StrictEq | DynamicOp::LooseEq => &[dynamic::STRINGS_EQUAL],
        DynamicOp::Get => {
            &[dynamic::STRING_AT, dynamic::ARRAY_SHAPE, dynamic::STRING_PROTOTYPE, dynamic::NUMBER_PROTOTYPE]
        }
        DynamicOp::InstanceOf => &[dynamic::HAS_INSTANCE],
        DynamicOp::Set if !has_constant_key => &[dynamic::APPEND, dynamic::ARRAY_SHAPE],
        _ => &[],
    }
}

/// Whether a field holds a length, which is never negative.
pub(crate) fn is_length_field(access: Access) -> bool {
    access == array_length_field() || access == typed_array_field("length", Storage::I32)
}

fn shape_field() -> Access {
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
