//! A function's digest: one block that names all that the function names, once each.
//!
//! Reachability and layout find in it what they would find in the function, and it is a tenth of the size.
//! It is no valid IR, since it has only the operands that are constants.

use ir::cfg::Cfg;
use ir::{Constant, Function, Op, Position, Ty, Value};
use rustc_hash::FxHashSet;
use smallvec::SmallVec;

type Operands = SmallVec<[Option<Constant>; 2]>;

/// Stands for the operations that name nothing themselves.
const ANONYMOUS: Op = Op::Select;

fn names_something(constant: Constant) -> bool {
    match constant {
        Constant::Val(value) => value.payload().is_some_and(names_something),
        Constant::Bool(_)
        | Constant::I32(_)
        | Constant::I64(_)
        | Constant::F32(_)
        | Constant::F64(_)
        | Constant::Null => false,
        _ => true,
    }
}

fn mention(function: &Function, op: Op, operands: impl Iterator<Item = Value>) -> Option<(Op, Operands)> {
    let constants = operands.map(|operand| function.as_constant(operand));
    // What a dynamic operation expands to depends on which of its operands are constants.
    if let Op::Dynamic(_) = op {
        return Some((op, constants.collect()));
    }
    let named: Operands = constants.filter(|constant| constant.is_some_and(names_something)).collect();
    let is_anonymous =
        matches!(op, ANONYMOUS | Op::Get(_) | Op::Set(_) | Op::Unary(_) | Op::Binary(_) | Op::Compare(_));
    if is_anonymous { (!named.is_empty()).then_some((ANONYMOUS, named)) } else { Some((op, named)) }
}

pub(super) fn of(function: &Function) -> Function {
    let signature = Function::new(function.name, &function.param_types(), function.result);
    let mut digest = Function { level: function.level, hints: function.hints, ..signature };
    let unknown = digest.add_inst(Op::Param, Ty::Void, &[], None);
    let (mut seen, mut latest) = (FxHashSet::default(), None);
    for block in Cfg::new(function).order {
        let data = &function[block];
        let of_insts = data.insts.iter().map(|&inst| &function[inst]);
        let of_insts = of_insts.map(|inst| (mention(function, inst.op, inst.args.iter().copied()), inst.pos));
        for (found, pos) in of_insts.chain([(mention(function, ANONYMOUS, data.terminator.values()), None)]) {
            latest = pos.or(latest);
            let Some((op, operands)) = found.filter(|found| seen.insert(found.clone())) else { continue };
            let args: ir::Args =
                operands.iter().map(|operand| operand.map_or(unknown, |it| digest.constant(it))).collect();
            let pos = latest.map(|pos| digest.positions.push(Position { caller: None, ..function.positions[pos] }));
            let inst = digest.add_inst(op, Ty::Void, &args, pos);
            digest[Function::ENTRY].insts.push(inst);
        }
    }
    digest
}

/// Whether two digests differ in their source positions at most.
pub(super) fn are_alike(one: &Function, other: &Function) -> bool {
    let insts =
        |digest: &Function| Vec::from_iter(digest.values.values().map(|inst| ir::Inst { pos: None, ..inst.clone() }));
    (one.result, one.hints) == (other.result, other.hints) && insts(one) == insts(other)
}
