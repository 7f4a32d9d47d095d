//! Places every field, class descriptor and piece of static data, and makes the data's bytes.
//!
//! The data is linked at a fixed address, so its references need no relocations and code can
//! compare with them as immediates. Only function addresses are left to the linker.

mod classes;
mod image;
mod shapes;
mod uses;

use ir::{Constant, FieldRef, Symbol, Text, names};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) use self::classes::{ClassLayout, TypeTest};
use self::uses::Uses;
use crate::Program;
use crate::passes::inline::call_heights;
use crate::passes::outline;
use crate::program::derived_name;
use crate::stale_roots::functions_needing_a_clear_stack;

/// A chain of calls that never checks the stack may be this long.
const MOST_UNCHECKED_CALLS: usize = 48;

#[derive(Default)]
pub struct Layout {
    /// What goes at `abi::memory::DATA_START`. It starts with the `abi::ProgramTable`.
    pub data: Vec<u8>,
    /// The offsets in the data of 32-bit function addresses.
    pub function_addresses: Vec<(u32, Symbol)>,
    addresses: FxHashMap<Symbol, u32>,
    classes: FxHashMap<Symbol, ClassLayout>,
    fields: FxHashMap<FieldRef, u32>,
    /// Each selector's offset in the descriptors of the classes that answer it.
    selectors: FxHashMap<Symbol, u32>,
    pub(crate) type_tests: FxHashMap<Symbol, TypeTest>,
    /// The functions that may be part of an unbounded chain of calls.
    pub(crate) checks_stack: FxHashSet<Symbol>,
    /// The functions that are called on a cleared stack.
    pub(crate) needs_clear_stack: FxHashSet<Symbol>,
}

pub(crate) fn string_class(units: &[u16]) -> &'static str {
    if units.iter().all(|&unit| unit <= 0xFF) { names::LATIN1_STRING } else { names::UTF16_STRING }
}

fn string_name(text: Text) -> Symbol {
    derived_name(text.as_str().into(), "string")
}

/// The name of the data that a constant is the address of.
pub(crate) fn data_name(constant: Constant) -> Option<Symbol> {
    match constant {
        Constant::Object(name) | Constant::Class(name) | Constant::Address(name) => Some(name),
        Constant::String(text) => Some(string_name(text)),
        Constant::Shape(name, count) => Some(shapes::prefix_name(name, count)),
        Constant::Val(value) => data_name(value.payload()?),
        _ => None,
    }
}

impl Layout {
    /// Also turns the program's shapes and properties into plain static objects.
    pub fn new(program: &mut Program) -> Layout {
        shapes::materialize(program);
        let (mut layout, uses) = (Layout::default(), Uses::of(program));
        let place = || {
            program.classes.keys().for_each(|&class| layout.place_fields(program, class));
            layout.build_image(program, &uses);
        };
        let study = || (functions_that_check_the_stack(program), functions_needing_a_clear_stack(program));
        ((), (layout.checks_stack, layout.needs_clear_stack)) = rayon::join(place, study);
        layout
    }

    /// The address of a static object, a global or a descriptor. What a preview left out is at the start of the data.
    pub fn address(&self, name: Symbol) -> u32 {
        self.addresses.get(&name).copied().unwrap_or(abi::memory::DATA_START as u32)
    }

    pub(crate) fn instance_size(&self, class: Symbol) -> u32 {
        self.classes.get(&class).map_or(abi::header::SIZE, ClassLayout::size)
    }

    pub(crate) fn field_offset(&self, field: FieldRef) -> i32 {
        let offset =
            self.fields.get(&field).unwrap_or_else(|| panic!("`{}` declares no field `{}`", field.class, field.name));
        *offset as i32
    }

    pub(crate) fn selector_offset(&self, selector: Symbol) -> i32 {
        self.selectors.get(&selector).map_or(size_of::<abi::ClassDescriptor>() as i32, |&offset| offset as i32)
    }

    /// The bits that stand for a constant. A function's are left to the linker.
    pub(crate) fn bits(&self, constant: Constant) -> u64 {
        match constant {
            Constant::Bool(value) => value.into(),
            Constant::I32(value) => u64::from(value as u32),
            Constant::I64(value) => value as u64,
            Constant::F32(bits) => bits.into(),
            Constant::F64(bits) => bits,
            Constant::Val(value) => {
                let payload = value.payload().map_or(0, |payload| self.bits(payload));
                value.kind().tag().map_or(payload, |tag| abi::tag::boxed(tag, payload as u32))
            }
            _ => data_name(constant).map_or(0, |name| self.address(name).into()),
        }
    }
}

fn functions_that_check_the_stack(program: &Program) -> FxHashSet<Symbol> {
    let checks = |function: &ir::Function, height: usize, closes_cycle: bool| {
        let is_indirect =
            |inst: ir::Value| matches!(function[inst].op, ir::Op::CallVirtual { .. } | ir::Op::CallIndirect);
        closes_cycle || height > MOST_UNCHECKED_CALLS || function.insts().any(is_indirect)
    };
    let functions = program.functions.values().zip(call_heights(program));
    functions
        .filter(|&(function, (height, closes_cycle))| checks(function, height, closes_cycle))
        // Outlined code has its function's handlers, so it must start without throwing.
        .map(|(function, _)| outline::parent(function.name).unwrap_or(function.name))
        .collect()
}
