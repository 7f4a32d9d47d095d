//! The two ways to call a dynamic function: through its entry thunk, with the arguments in memory, or
//! directly, with its own parameters.

use ir::{
    Access, Binary, Builder, Class, Compare, Constant, Dynamic, Function, Op, Storage, Symbol, Ty, Value, dynamic,
    names,
};

use crate::builtin;
use crate::edit::{Cursor, Join};
use crate::program::derived_name;

pub(crate) const ENTRY_SUFFIX: &str = "entry";
/// The callee, `this`, `new.target` and the argument count.
pub(super) const FIXED_PARAMS: usize = 4;
const VALUE_SIZE: i32 = 8;

pub(crate) fn is_entry(function: Symbol) -> bool {
    function.rsplit_once(crate::program::COPY_MARK).is_some_and(|(_, suffix)| suffix == ENTRY_SUFFIX)
}

/// Makes calling an instance a virtual call.
pub(crate) fn add_call_method(class: &mut Class) {
    let entry = class.callable.map(|callable| derived_name(callable, ENTRY_SUFFIX));
    let method = entry.or((class.name == dynamic::OBJECT).then(|| builtin::NOT_CALLABLE.into()));
    class.methods.extend(method.map(|method| (builtin::CALL_SELECTOR.into(), method)));
}

/// What a callable takes after the fixed parameters.
#[derive(Clone, Copy)]
pub(super) struct Arity {
    pub named: usize,
    pub has_rest: bool,
}

impl Arity {
    pub fn of(callable: &Function) -> Arity {
        let params = callable.params().get(FIXED_PARAMS..).unwrap_or_default();
        let has_rest = params.last().is_some_and(|&last| callable[last].ty == Ty::Ref);
        Arity { named: params.len() - usize::from(has_rest), has_rest }
    }
}

/// The thunk that takes a callable's arguments from memory.
pub(crate) fn entry(callable: &Function) -> Function {
    let mut function = Function::new(
        derived_name(callable.name, ENTRY_SUFFIX),
        &[Ty::Ref, Ty::Val, Ty::Val, Ty::I32, Ty::I64],
        Ty::Val,
    );
    function.hints.library = true;
    let mut args = function.params()[..FIXED_PARAMS].to_vec();
    let (count, memory) = (function.params()[3], function.params()[4]);
    let cursor = &mut Builder::at_end_of(&mut function, Function::ENTRY);
    let arity = Arity::of(callable);
    for index in 0..arity.named as i32 {
        args.push(argument_or_undefined(cursor, count, index, |cursor| {
            let bits = cursor.load(Access::raw(index * VALUE_SIZE, Storage::I64), &[memory]);
            cursor.bitcast(bits, Ty::Val)
        }));
    }
    if arity.has_rest {
        let first = cursor.constant(arity.named as i32);
        args.push(cursor.call(builtin::REST_ARGUMENTS, Ty::Ref, &[count, memory, first]));
    }
    let result = cursor.call(callable.name, Ty::Val, &args);
    cursor.ret(Some(result));
    function
}

/// The operands of a dynamic `call` or `construct`.
pub(super) struct Call {
    pub callee: Value,
    pub this: Value,
    pub new_target: Value,
    pub args: ir::Args,
}

impl Call {
    pub fn of(cursor: &mut Cursor<'_>, inst: Value) -> Call {
        let (operands, undefined) = (cursor.function()[inst].args.clone(), cursor.constant(Dynamic::Undefined));
        let constructs = cursor.function()[inst].op == Op::Dynamic(dynamic::DynamicOp::Construct);
        let (this, new_target) = if constructs { (undefined, operands[1]) } else { (operands[1], undefined) };
        Call { callee: operands[0], this, new_target, args: operands[2..].into() }
    }

    pub fn through_entry(&self, cursor: &mut Cursor<'_>) -> Value {
        let memory = cursor.emit(Op::StackArea(self.args.len() as u32 * VALUE_SIZE as u32), Ty::I64, &[]);
        for (index, &arg) in self.args.iter().enumerate() {
            let bits = cursor.bitcast(arg, Ty::I64);
            cursor.store(Access::raw(index as i32 * VALUE_SIZE, Storage::I64), &[memory], bits);
        }
        let count = cursor.constant(self.args.len() as i32);
        cursor.call(builtin::INVOKE, Ty::Val, &[self.callee, self.this, self.new_target, count, memory])
    }

    /// Calls `callable`, which `function`, the unboxed callee, is known to run.
    pub fn directly(&self, cursor: &mut Cursor<'_>, function: Value, callable: Symbol, arity: Arity) -> Value {
        let (count, undefined) = (cursor.constant(self.args.len() as i32), cursor.constant(Dynamic::Undefined));
        let mut args = vec![function, self.this, self.new_target, count];
        args.extend((0..arity.named).map(|index| self.args.get(index).copied().unwrap_or(undefined)));
        if arity.has_rest {
            args.push(match self.args.get(arity.named..) {
                Some(rest @ [_, ..]) => value_array(cursor, rest),
                _ => cursor.constant(Constant::Null),
            });
        }
        cursor.call(callable, Ty::Val, &args)
    }
}

pub(super) fn value_array(cursor: &mut Cursor<'_>, values: &[Value]) -> Value {
    let length = cursor.constant(values.len() as i32);
    let array = cursor.new_array(names::VALUE_ARRAY, length);
    for (index, &value) in values.iter().enumerate() {
        let index = cursor.constant(index as i32);
        cursor.store(Access::element(Storage::Val), &[array, index], value);
    }
    array
}

/// As [`Call::directly`], for the operands of `apply`. A callable with a rest parameter takes their array as that.
pub(super) fn apply_directly(
    cursor: &mut Cursor<'_>,
    operands: &[Value],
    function: Value,
    callable: Symbol,
    arity: Arity,
) -> Value {
    let (values, count) = (operands[3], operands[4]);
    let mut args = vec![function, operands[1], operands[2], count];
    for index in 0..arity.named as i32 {
        args.push(argument_or_undefined(cursor, count, index, |cursor| {
            let index = cursor.constant(index);
            cursor.load(Access::element(Storage::Val), &[values, index])
        }));
    }
    args.extend(arity.has_rest.then_some(values));
    cursor.call(callable, Ty::Val, &args)
}

fn argument_or_undefined(
    cursor: &mut Cursor<'_>,
    count: Value,
    index: i32,
    load: impl FnOnce(&mut Cursor<'_>) -> Value,
) -> Value {
    let (join, undefined) = (Join::new(cursor, Ty::Val), cursor.constant(Dynamic::Undefined));
    let is_given = cursor.compare_with(Compare::Gt, count, index);
    cursor.require(is_given, join.edge(undefined));
    let value = load(cursor);
    join.finish(cursor, value)
}

/// Expands `apply`, whose arguments are read from the array in place.
pub(super) fn apply(cursor: &mut Cursor<'_>, operands: &[Value]) -> Value {
    let array = cursor.bitcast(operands[3], Ty::I64);
    let memory = cursor.binary_with(Binary::Add, array, abi::array::ELEMENTS.into());
    cursor.call(builtin::INVOKE, Ty::Val, &[operands[0], operands[1], operands[2], operands[4], memory])
}
