//! Gives failed guards their own copy of the rest of the function.
//!
//! In the original, a fast path then has no slow path merging into it, so what its guards establish
//! holds from there on: this is what deoptimisation gives a JIT. In the copy every guard fails at once,
//! which leaves it small and generic. The copy is cold, and lasts until the function returns.

use ir::cfg::Cfg;
use ir::{Block, Function, Terminator};
use rustc_hash::FxHashSet;

use crate::{Program, edit};

/// The copy of a larger function costs more build time than it is worth.
const LARGEST: usize = 40_000;

pub(crate) fn run(function: &mut Function, _: &Program) {
    let cfg = Cfg::new(function);
    let guards: Vec<Block> = cfg
        .order
        .iter()
        .copied()
        .filter(|&block| matches!(function[block].terminator, Terminator::Guard(..)))
        .collect();
    if guards.is_empty() {
        return;
    }
    if function.values.len() <= LARGEST {
        let after_failure = after_failure(function, &guards);
        let blocks: Vec<Block> = cfg.order.iter().copied().filter(|block| after_failure.contains(block)).collect();
        edit::demote(function, &blocks);
        let copies = edit::copy_blocks(function, &blocks);
        blocks.iter().for_each(|block| make_generic(&mut function[copies[block]]));
        for &guard in &guards {
            let failure = &mut function[guard].terminator.edges_mut()[1];
            failure.block = copies[&failure.block];
        }
    }
    for guard in guards {
        if let Terminator::Guard(condition, edges) = &function[guard].terminator {
            function[guard].terminator = Terminator::Branch(*condition, edges.clone());
        }
    }
    ir::ssa::promote_variables(function);
}

/// Makes a block cold, and its guard fail at once.
pub(super) fn make_generic(data: &mut ir::BlockData) {
    data.cold = true;
    if let Terminator::Guard(_, [_, failure]) = &data.terminator {
        data.terminator = Terminator::Jump(failure.clone());
    }
}

/// The blocks that can follow a failure if every later guard fails too.
fn after_failure(function: &Function, guards: &[Block]) -> FxHashSet<Block> {
    let failures = guards.iter().map(|&guard| function[guard].terminator.edges()[1].block).collect();
    edit::closure(failures, |block| {
        function.successors(block).skip(matches!(function[block].terminator, Terminator::Guard(..)).into())
    })
}
