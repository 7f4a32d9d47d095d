//! Finds the computations that Cranelift would move into a loop.
//!
//! It places a pure instruction at its first use, and hoists it from there. But it forgets that it is in a loop once
//! it has passed an exit from an arm of a conditional.

use ir::cfg::{Cfg, Dominators, Loops};
use ir::liveness::defining_blocks;
use ir::{Binary, Block, Function, Op, Unary, Value};
use rustc_hash::FxHashSet;

pub(crate) fn at_risk(function: &Function, cfg: &Cfg, dominators: &Dominators, loops: &Loops) -> FxHashSet<Value> {
    let mut values = FxHashSet::default();
    let home = std::cell::LazyCell::new(|| defining_blocks(function));
    for (index, found) in loops.all.iter().enumerate() {
        let is_inside = |block: Block| loops.contains(index, block);
        let latches = || cfg.predecessors[found.header].iter().filter(|&&from| is_inside(from));
        let exits_from_an_arm = |&block: &Block| {
            !function.successors(block).all(is_inside) && !latches().all(|&latch| dominators.dominates(block, latch))
        };
        if found.blocks.iter().any(exits_from_an_arm) {
            let hot = found.blocks.iter().filter(|&&block| !function[block].cold);
            let costly = hot.flat_map(|&block| function.uses_in(block)).filter(|&value| is_costly(function, value));
            values.extend(costly.filter(|&value| home[value].is_some_and(|home| !is_inside(home))));
        }
    }
    values
}

/// One cheap instruction is better repeated than kept in a register.
fn is_costly(function: &Function, value: Value) -> bool {
    let inst = &function[value];
    let is_computed = |&arg: &Value| matches!(function[arg].op, Op::Binary(_) | Op::Select);
    match inst.op {
        Op::Unary(Unary::Bitcast | Unary::Copy) => false,
        Op::Binary(op) if op == Binary::Mul || op.is_division() => true,
        Op::Unary(_) | Op::Binary(_) | Op::MultiplyAdd | Op::Select => {
            inst.ty.is_float() || inst.ty.is_int() && inst.args.iter().any(is_computed)
        }
        _ => false,
    }
}
