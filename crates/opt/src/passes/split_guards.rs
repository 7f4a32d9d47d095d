//! Gives failed guards their own copy of the rest of the function.
//!
//! In the original, a fast path then has no slow path merging into it, so what its guards establish
//! holds from there on: this is what deoptimisation gives a JIT. The copy is cold, and lasts until the function returns.
//! Its guards fail at once, which leaves it small and generic. But the user's loops may have far to go, so there
//! each guard stays as a branch, whose slow path rejoins after the one operation.

use ir::cfg::{Cfg, analyze};
use ir::{Block, Function, Terminator};
use rustc_hash::FxHashSet;

use crate::{Program, edit};

/// The copy of a larger function costs more build time than it is worth.
const LARGEST: usize = 40_000;

pub(crate) fn run(function: &mut Function, program: &Program) {
    let has_guard = |&block: &Block| matches!(function[block].terminator, Terminator::Guard(..));
    let guards: Vec<Block> = Cfg::new(function).order.into_iter().filter(has_guard).collect();
    if guards.is_empty() {
        return;
    }
    if function.values.len() <= LARGEST {
        let (cfg, _, loops) = analyze(function);
        let is_worth_room = !function.hints.library && !program.frugal_functions.contains(&function.name);
        let keeps_fast_paths = |block: Block| is_worth_room && loops.depth(block) > 0;
        let after_failure = after_failure(function, &guards, keeps_fast_paths);
        let blocks: Vec<Block> = cfg.order.iter().copied().filter(|block| after_failure.contains(block)).collect();
        edit::demote(function, &blocks);
        let copies = edit::copy_blocks(function, &blocks);
        for &block in &blocks {
            let copy = &mut function[copies[&block]];
            copy.cold = true;
            if keeps_fast_paths(block) { make_branch(copy) } else { make_generic(copy) }
        }
        for &guard in &guards {
            let failure = &mut function[guard].terminator.edges_mut()[1];
            failure.block = copies[&failure.block];
        }
    }
    guards.into_iter().for_each(|guard| make_branch(&mut function[guard]));
    ir::ssa::promote_variables(function);
}

fn make_branch(data: &mut ir::BlockData) {
    if let Terminator::Guard(condition, edges) = &data.terminator {
        data.terminator = Terminator::Branch(*condition, edges.clone());
    }
}

/// Makes a block cold, and its guard fail at once.
pub(super) fn make_generic(data: &mut ir::BlockData) {
    data.cold = true;
    if let Terminator::Guard(_, [_, failure]) = &data.terminator {
        data.terminator = Terminator::Jump(failure.clone());
    }
}

/// The blocks that can follow a failure if every later guard fails too, apart from those that `may_pass`.
fn after_failure(function: &Function, guards: &[Block], may_pass: impl Fn(Block) -> bool) -> FxHashSet<Block> {
    let failures = guards.iter().map(|&guard| function[guard].terminator.edges()[1].block).collect();
    edit::closure(failures, |block| {
        let fails = matches!(function[block].terminator, Terminator::Guard(..)) && !may_pass(block);
        function.successors(block).skip(fails.into())
    })
}
