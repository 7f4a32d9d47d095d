//! The expansion of a dynamic operation that is right for any operands.

use ir::dynamic::{self, DynamicOp};
use ir::{Constant, Dynamic, Function, Kind, Op, Symbol, Ty, Value};

use super::accepted_by;
use super::calls::{self, Call};
use crate::edit::{self, Cursor};
use crate::simplify::evaluate;
use crate::{Program, builtin};

/// The constant key of a `get`, `set`, `define` or `in`, unless it may be an index.
pub(super) fn named_key(function: &Function, inst: Value) -> Option<Dynamic> {
    let Constant::Val(key) = function.as_constant(*function[inst].args.get(1)?)? else { return None };
    dynamic::is_named_key(key).then_some(key)
}

/// The function that the operation calls, and the one that it calls if its key is or becomes a constant name.
pub(crate) fn helpers(function: &Function, inst: Value) -> [Option<Symbol>; 2] {
    let Op::Dynamic(op) = function[inst].op else { return [None; 2] };
    match op {
        DynamicOp::Get => [op.fallback(), Some(dynamic::GET_NAMED.into())],
        DynamicOp::Set if function.hints.lenient => {
            [dynamic::SET_LENIENTLY, dynamic::SET_NAMED_LENIENTLY].map(|name| Some(name.into()))
        }
        DynamicOp::Set => [op.fallback(), Some(dynamic::SET_NAMED.into())],
        DynamicOp::Define => [op.fallback(), Some(dynamic::DEFINE_NAMED.into())],
        DynamicOp::Call | DynamicOp::Construct | DynamicOp::Apply => [Some(builtin::INVOKE.into()), None],
        _ => [op.fallback(), None],
    }
}

/// Whether an operation is one that this module expands. `untouched` stays until `lir`.
pub(super) fn is_expanded(function: &Function, inst: Value) -> bool {
    matches!(function[inst].op, Op::Dynamic(op) if op != DynamicOp::Untouched)
}

/// Expands every dynamic operation that is left.
pub(crate) fn run(function: &mut Function, program: &Program) {
    edit::expand(function, is_expanded, |cursor, inst, _| emit(cursor, program, inst).into());
}

pub(super) fn emit(cursor: &mut Cursor<'_>, program: &Program, inst: Value) -> Value {
    let ir::Inst { op, ty, mut args, .. } = cursor.function()[inst].clone();
    match (op, helpers(cursor.function(), inst)) {
        (Op::Dynamic(DynamicOp::Call | DynamicOp::Construct), _) => Call::of(cursor, inst).through_entry(cursor),
        (Op::Dynamic(DynamicOp::Apply), _) => calls::apply(cursor, &args),
        (_, [Some(general), named]) => match named.zip(named_key(cursor.function(), inst).and_then(Dynamic::payload)) {
            Some((named, key)) => {
                args[1] = cursor.constant(key);
                cursor.call(named, ty, &args)
            }
            None => cursor.call(general, ty, &args),
        },
        (Op::Dynamic(DynamicOp::NewObject), _) => {
            new_object(cursor, program, literal_shape(cursor.function(), program, inst), &args[1..], false)
        }
        _ => new_array(cursor, &args),
    }
}

pub(super) fn literal_shape<'a>(function: &Function, program: &'a Program, inst: Value) -> &'a dynamic::Shape {
    let Some(Constant::Shape(name, _)) = function.as_constant(function[inst].args[0]) else {
        panic!("`new_object` in `{}` has no constant shape", function.name)
    };
    &program.shapes[&name]
}

/// Allocates an object that has the first of a shape's keys, with these values. Unless they `are_checked`
/// to be of their slots' kinds, the library stores those that may not be.
pub(super) fn new_object(
    cursor: &mut Cursor<'_>,
    program: &Program,
    shape: &dynamic::Shape,
    values: &[Value],
    are_checked: bool,
) -> Value {
    let (inline, beyond) = values.split_at(values.len().min(shape.capacity as usize));
    let overflow = (!beyond.is_empty()).then(|| calls::value_array(cursor, beyond));
    let object = cursor.new_object(dynamic::plain_class(shape.capacity));
    let first_keys = cursor.constant(Constant::Shape(shape.name, values.len() as u32));
    cursor.store(super::shape_field(), &[object], first_keys);
    if let Some(overflow) = overflow {
        cursor.store(ir::Access::field(dynamic::OBJECT, "overflow", ir::Storage::Ref), &[object], overflow);
    }
    for (index, (&key, &value)) in shape.keys.iter().zip(inline).enumerate() {
        let kind = program.slot_kind(shape.name, index);
        let constant = cursor.function().as_constant(value);
        let fits = |kind: Kind| evaluate(Op::Is(accepted_by(kind)), Ty::Bool, constant.as_slice()) == Some(true.into());
        if are_checked || kind.is_none_or(fits) {
            super::store_slot(cursor, super::slot(key, index), kind, object, value);
        } else {
            let index = cursor.constant(index as i32);
            cursor.call(dynamic::STORE_SLOT, Ty::Void, &[object, index, value]);
        }
    }
    cursor.boxed(Kind::Object, object)
}

fn new_array(cursor: &mut Cursor<'_>, values: &[Value]) -> Value {
    let elements = match values {
        [] => cursor.constant(Constant::Object(builtin::NO_VALUES.into())),
        _ => calls::value_array(cursor, values),
    };
    let array = cursor.new_object(dynamic::ARRAY);
    let (shape, length) =
        (cursor.constant(Constant::Shape(dynamic::ARRAY_SHAPE.into(), 0)), cursor.constant(values.len() as i32));
    cursor.store(super::shape_field(), &[array], shape);
    cursor.store(super::array_length_field(), &[array], length);
    cursor.store(super::array_elements_field(), &[array], elements);
    cursor.boxed(Kind::Object, array)
}
