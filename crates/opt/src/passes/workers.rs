//! Makes a dynamic function take its parameters unboxed, where their kinds are predicted and it would test them anyway.
//!
//! The tests move to its callers, who mostly know the answers. Cold callers, and arguments that fail, go to a *boxed*
//! version with the old signature, which tests them and has a generic copy of the body for those that fail.

use ir::{Builder, Constant, Dynamic, Function, Inlining, Kind, Op, Symbol, Terminator, Ty, Value};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use super::parameters::fixed_signatures;
use crate::dynamic::calls::is_entry;
use crate::edit::{self, Cursor, Join, Replacements};
use crate::program::derived_name;
use crate::{Program, builtin};

/// For each parameter, the kind that it is unboxed as.
type Signature = Vec<Option<Kind>>;

fn boxed_name(function: Symbol) -> Symbol {
    derived_name(function, "boxed")
}

pub(crate) fn run(program: &mut Program) {
    let fixed = fixed_signatures(program);
    let callers = program.functions.values().filter(|function| !is_entry(function.name));
    let called: FxHashSet<Symbol> = callers.flat_map(|function| hot_ops(function).filter_map(callee)).collect();
    let is_free = |name: &Symbol| called.contains(name) && !fixed.contains(name) && !builtin::is_builtin(name);
    let signatures: FxHashMap<Symbol, Signature> = (program.functions.par_iter())
        .filter(|(name, _)| is_free(name))
        .filter_map(|(&name, function)| Some((name, signature(function, program.parameter_kinds.get(&name)?)?)))
        .collect();
    let rewrite = |function: &mut Function| {
        let own = signatures.get(&function.name);
        let boxed = own.map(|signature| boxed_version(function, signature, &signatures));
        redirect_calls(function, &signatures);
        own.into_iter().for_each(|signature| unbox_parameters(function, signature));
        boxed
    };
    let made: Vec<Function> = program.functions.par_values_mut().filter_map(rewrite).collect();
    program.functions.extend(made.into_iter().map(|boxed| (boxed.name, boxed)));
}

fn callee(inst: &ir::Inst) -> Option<Symbol> {
    if let Op::Call(name) = inst.op { Some(name) } else { None }
}

fn hot_ops(function: &Function) -> impl Iterator<Item = &ir::Inst> {
    let is_cold = function.hints.inlining == Inlining::Cold;
    let hot = function.blocks.values().filter(move |data| !data.cold && !is_cold);
    hot.flat_map(|data| &data.insts).map(|&inst| &function[inst])
}

fn signature(function: &Function, predicted: &[Option<Kind>]) -> Option<Signature> {
    let is_tested = |param: Value, is_wanted: &dyn Fn(Kind) -> bool| {
        hot_ops(function).any(|inst| matches!(inst.op, Op::Is(kind) if inst.args[0] == param && is_wanted(kind)))
    };
    let choose = |(&param, &predicted): (&Value, &Option<Kind>)| {
        predicted.filter(|&predicted| {
            let is_alike = |kind: Kind| kind == predicted || (kind.is_numeric() && predicted.is_numeric());
            // The prediction leaves out absent objects and missing elements, which a function may be ready for.
            let is_absence = |kind: Kind| matches!(kind, Kind::Undefined | Kind::Null | Kind::Nullish);
            predicted == Kind::Undefined || (is_tested(param, &is_alike) && !is_tested(param, &is_absence))
        })
    };
    let signature: Signature = function.params().iter().zip(predicted).map(choose).collect();
    signature.iter().flatten().any(|&kind| kind != Kind::Undefined).then_some(signature)
}

/// Calls `worker` if the arguments pass `require`.
fn call_unboxed(
    cursor: &mut Cursor<'_>,
    (worker, signature): (Symbol, &Signature),
    (args, ty): (&[Value], Ty),
    require: impl Fn(&mut Cursor<'_>, Value),
) -> Value {
    let mut payloads = Vec::new();
    for (&arg, &kind) in args.iter().zip(signature) {
        let tested = kind.map(|kind| match kind {
            Kind::Whole => Kind::Unrounded,
            Kind::Double => Kind::Number,
            other => other,
        });
        if let Some(kind) = tested {
            let is_of_kind = cursor.is(kind, arg);
            require(cursor, is_of_kind);
        }
        payloads.extend(tested.map_or(Some(arg), |kind| (kind != Kind::Undefined).then(|| cursor.unbox(kind, arg))));
    }
    cursor.call(worker, ty, &payloads)
}

fn redirect_calls(function: &mut Function, signatures: &FxHashMap<Symbol, Signature>) {
    let has_guards = function.blocks.values().any(|data| matches!(data.terminator, Terminator::Guard(..)));
    let worker_of = |inst: &ir::Inst| callee(inst).and_then(|name| Some((name, signatures.get(&name)?)));
    edit::expand(
        function,
        |function, inst| worker_of(&function[inst]).is_some(),
        |cursor, inst, block| {
            let call = cursor.function()[inst].clone();
            let worker = worker_of(&call).expect("only such calls are expanded");
            if cursor.function()[block].cold {
                return cursor.call(boxed_name(worker.0), call.ty, &call.args).into();
            }
            let (join, other) = (Join::new(cursor, call.ty), cursor.new_cold_block());
            let result = call_unboxed(cursor, worker, (&call.args, call.ty), |cursor, condition| {
                if has_guards { cursor.guard(condition, other) } else { cursor.require(condition, other) }
            });
            join.arrive(cursor, result);
            cursor.switch_to(other);
            let result = cursor.call(boxed_name(worker.0), call.ty, &call.args);
            join.finish(cursor, result).into()
        },
    );
}

fn boxed_version(function: &Function, signature: &Signature, signatures: &FxHashMap<Symbol, Signature>) -> Function {
    let mut boxed = Function { name: boxed_name(function.name), ..function.clone() };
    let (args, ty, generic) = (boxed.params().to_vec(), boxed.result, boxed.split_block(Function::ENTRY, 0));
    boxed.blocks.values_mut().skip(1).for_each(super::split_guards::make_generic);
    boxed[Function::ENTRY].terminator = Terminator::Jump(generic.into());
    redirect_calls(&mut boxed, signatures);
    let cursor = &mut Builder::at_end_of(&mut boxed, Function::ENTRY);
    let require = |cursor: &mut Cursor<'_>, condition| cursor.require(condition, generic);
    let result = call_unboxed(cursor, (function.name, signature), (&args, ty), require);
    cursor.ret((ty != Ty::Void).then_some(result));
    edit::compact(&mut boxed);
    boxed
}

fn unbox_parameters(function: &mut Function, signature: &Signature) {
    let mut replacements = Replacements::default();
    for (param, &kind) in std::mem::take(&mut function[Function::ENTRY].params).into_iter().zip(signature) {
        match kind {
            None => function[Function::ENTRY].params.push(param),
            Some(Kind::Undefined) => replacements.insert(param, function.constant(Constant::Val(Dynamic::Undefined))),
            Some(kind) => {
                let payload = function.add_param(Function::ENTRY, kind.payload());
                let boxed = function.add_inst(Op::Box(kind), Ty::Val, &[payload], None);
                function[Function::ENTRY].insts.insert(0, boxed);
                replacements.insert(param, boxed);
            }
        }
    }
    replacements.apply(function);
}
