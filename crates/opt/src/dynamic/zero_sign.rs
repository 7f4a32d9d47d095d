//! Finds the results for which 0 may stand in for -0, so that integer code need not test for it.
//!
//! Unlike the flow analysis this is sound, and looks only within one function.

use cranelift_entity::SecondaryMap;
use ir::dynamic::DynamicOp::*;
use ir::{Constant, Function, Kind, Op, Value};

pub(crate) struct ZeroSigns {
    matters: SecondaryMap<Value, bool>,
}

/// Each block parameter with one of its arguments.
fn edge_pairs(function: &Function) -> Vec<(Value, Value)> {
    let edges = function.blocks.values().flat_map(|data| data.terminator.edges());
    edges.flat_map(|edge| function[edge.block].params.iter().copied().zip(edge.args.iter().copied())).collect()
}

/// Repeats `step` until it gives false.
fn settle(mut step: impl FnMut() -> bool) {
    while step() {}
}

impl ZeroSigns {
    pub fn new(function: &Function) -> ZeroSigns {
        let (pairs, insts): (_, Vec<Value>) = (edge_pairs(function), function.insts().collect());
        let negative_zero = may_be_negative_zero(function, &pairs, &insts);
        let mut matters: SecondaryMap<Value, bool> = SecondaryMap::new();
        function.blocks.values().filter_map(|data| data.terminator.operand()).for_each(|value| matters[value] = true);
        settle(|| {
            let mut changed = false;
            for &inst in insts.iter().rev() {
                let args = &function[inst].args;
                for (index, &arg) in args.iter().enumerate() {
                    let is_seen = match function[inst].op {
                        Op::Dynamic(And | Or | Xor | Shl | Shr | UnsignedShr | Not | Increment | Decrement) => false,
                        Op::Dynamic(Lt | Le | Gt | Ge | StrictEq | LooseEq | Truthy) => false,
                        Op::Dynamic(Get | Set) if index == 1 => false,
                        // A sum is -0 only if both terms are, and in `a % n + n` they cannot be.
                        Op::Dynamic(Add) => {
                            let other = args[1 - index];
                            let is_divisor = function[arg].op == Op::Dynamic(Rem) && function[arg].args[1] == other;
                            matters[inst] && negative_zero[other] && !is_divisor
                        }
                        Op::Dynamic(Sub | Mul | Rem | Neg | ToNumber | ToNumeric) => matters[inst],
                        _ => true,
                    };
                    changed |= is_seen && !std::mem::replace(&mut matters[arg], true);
                }
            }
            for &(param, arg) in &pairs {
                changed |= matters[param] && !std::mem::replace(&mut matters[arg], true);
            }
            changed
        });
        ZeroSigns { matters }
    }

    /// Whether the program can tell if the value is 0 or -0.
    pub fn matters(&self, value: Value) -> bool {
        self.matters[value]
    }
}

fn may_be_negative_zero(function: &Function, pairs: &[(Value, Value)], insts: &[Value]) -> SecondaryMap<Value, bool> {
    let mut may_be: SecondaryMap<Value, bool> = SecondaryMap::new();
    for (value, inst) in function.values.iter() {
        if let Op::Const(Constant::Val(constant)) = inst.op {
            may_be[value] = constant.as_number().is_some_and(|number| number == 0.0 && number.is_sign_negative());
        }
    }
    function.params().iter().for_each(|&param| may_be[param] = true);
    settle(|| {
        let mut changed = false;
        for &inst in insts {
            let args = &function[inst].args;
            let is_possible = match function[inst].op {
                Op::Dynamic(And | Or | Xor | Shl | Shr | UnsignedShr | Not | Increment | Decrement)
                | Op::Box(Kind::Int) => false,
                Op::Dynamic(Add) => may_be[args[0]] && may_be[args[1]],
                _ => true,
            };
            changed |= is_possible && !std::mem::replace(&mut may_be[inst], true);
        }
        for &(param, arg) in pairs {
            changed |= may_be[arg] && !std::mem::replace(&mut may_be[param], true);
        }
        changed
    });
    may_be
}
