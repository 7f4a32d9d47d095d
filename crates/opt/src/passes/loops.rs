//! Peeling, rotation and loop-invariant code motion.

use ir::cfg::{Cfg, Dominators, Loop, analyze};
use ir::liveness::defining_blocks;
use ir::{Block, Function, Op, Terminator, Value};
use rustc_hash::FxHashSet;

use crate::effects::{Writes, writes};
use crate::report::Note;
use crate::{Program, edit};

const LARGEST_PEELED: usize = 220;
const LARGEST_ROTATED_HEADER: usize = 8;

/// A loop's entering blocks and its latches.
fn predecessors(cfg: &Cfg, dominators: &Dominators, header: Block) -> (Vec<Block>, Vec<Block>) {
    cfg.predecessors[header].iter().partition(|&&from| !dominators.dominates(header, from))
}

/// Runs the first iteration of an innermost loop before it. The loads and checks that do not change
/// are then repeats of ones that dominate the loop, and `simplify` removes them from it. Unlike hoisting,
/// this keeps their order, and runs none that the original would not.
pub(crate) fn peel(function: &mut Function, program: &Program) {
    if function.hints.inlining == ir::Inlining::Cold || program.frugal_functions.contains(&function.name) {
        return;
    }
    let (cfg, dominators, loops) = analyze(function);
    let home = defining_blocks(function);
    let is_worth_it = |(index, found): &(usize, &Loop)| {
        let is_invariant = |&value: &Value| home[value].is_none_or(|block| !loops.contains(*index, block));
        let is_repeated = |&inst: &Value| {
            let may_go = matches!(
                function[inst].op,
                Op::Load(_)
                    | Op::Length
                    | Op::Initialize(_)
                    | Op::Is(_)
                    | Op::IsInstance(_)
                    | Op::Dynamic(_)
                    | Op::ClassOf
                    | Op::Flatten
                    | Op::Compare(_)
            );
            may_go && function[inst].args.iter().all(is_invariant)
        };
        let mut hot = found.blocks.iter().filter(|&&block| !function[block].cold);
        let forgets_all =
            |&inst: &Value| matches!(function[inst].op, Op::Call(_)) && writes(program, function, inst) == Writes::ALL;
        if hot.clone().any(|&block| function[block].insts.iter().any(forgets_all)) {
            return false;
        }
        let is_small = edit::hot_size(function, found.blocks.iter().copied()) <= LARGEST_PEELED;
        found.is_innermost
            && is_small
            && !function[found.header].cold
            && hot.any(|&block| function[block].insts.iter().any(is_repeated))
    };
    let chosen: Vec<&Loop> = loops.all.iter().enumerate().filter(is_worth_it).map(|(_, found)| found).collect();
    if chosen.is_empty() {
        return;
    }
    let all_blocks: Vec<Block> = chosen.iter().flat_map(|found| found.blocks.iter().copied()).collect();
    let preheaders: Vec<Block> = chosen
        .iter()
        .map(|found| edit::insert_preheader(function, found.header, &predecessors(&cfg, &dominators, found.header).0))
        .collect();
    edit::demote(function, &all_blocks);
    for (found, preheader) in chosen.into_iter().zip(preheaders) {
        let copies = edit::copy_blocks(function, &found.blocks);
        let first = copies[&found.header];
        found.blocks.iter().for_each(|block| edit::redirect(function, copies[block], first, found.header));
        edit::redirect(function, preheader, found.header, first);
    }
    ir::ssa::promote_variables(function);
}

/// Moves the test at the top of a loop to its bottom, so that an iteration takes one branch and not two.
pub(crate) fn rotate(function: &mut Function, _: &Program) {
    // Whatever a header makes for other blocks would become one more variable of its loop.
    super::sink::run(function);
    let (cfg, dominators, loops) = analyze(function);
    let mut chosen: Vec<(Block, Block)> = Vec::new();
    for (index, found) in loops.all.iter().enumerate() {
        let header = &function[found.header];
        let leaves =
            |block: Block| function.successors(block).any(|next| !loops.contains(index, next) && !function[next].cold);
        let is_small =
            header.insts.len() <= LARGEST_ROTATED_HEADER && matches!(header.terminator, Terminator::Branch(..));
        let (entries, latches) = predecessors(&cfg, &dominators, found.header);
        if found.is_innermost
            && is_small
            && !header.cold
            && leaves(found.header)
            && !latches.iter().any(|&latch| leaves(latch))
        {
            chosen.push((found.header, edit::insert_preheader(function, found.header, &entries)));
        }
    }
    if chosen.is_empty() {
        return;
    }
    edit::demote(function, &chosen.iter().map(|&(header, _)| header).collect::<Vec<_>>());
    for (header, preheader) in chosen {
        let copy = edit::copy_blocks(function, &[header])[&header];
        edit::redirect(function, preheader, header, copy);
    }
    ir::ssa::promote_variables(function);
}

/// Moves computations whose operands do not change out of their loops, inner loops first. Only those
/// that cannot fault move: loads and checks leave through [`peel`].
pub(crate) fn hoist(function: &mut Function, program: &Program) {
    let (_, dominators, loops) = analyze(function);
    for found in loops.all.iter().rev().filter(|found| !function[found.header].cold).collect::<Vec<_>>() {
        let defined =
            found.blocks.iter().flat_map(|&block| function[block].params.iter().chain(&function[block].insts));
        let mut varying: FxHashSet<Value> = defined.copied().collect();
        // The block before the loop that all its entries pass. A `try` must end with the call that it covers.
        let Some(before) =
            dominators.parent(found.header).filter(|&block| !matches!(function[block].terminator, Terminator::Try(_)))
        else {
            continue;
        };
        for &block in found.blocks.iter().filter(|&&block| !function[block].cold).collect::<Vec<_>>() {
            let (mut kept, mut moved) = (Vec::new(), Vec::new());
            for inst in std::mem::take(&mut function[block].insts) {
                if is_worth_hoisting(function, inst) && !function[inst].args.iter().any(|arg| varying.contains(arg)) {
                    program
                        .remark(function, inst, || Note::done("licm", "hoisted", "it is the same in every iteration"));
                    varying.remove(&inst);
                    moved.push(inst);
                } else {
                    kept.push(inst);
                }
            }
            function[block].insts = kept;
            function[before].insts.extend(moved);
        }
    }
}

/// Tests stay beside their branches, and boxes are made where they are needed.
fn is_worth_hoisting(function: &Function, inst: Value) -> bool {
    match function[inst].op {
        Op::Binary(op) => !op.is_division() || function[inst].ty.is_float(),
        op => matches!(op, Op::Unary(_) | Op::MultiplyAdd),
    }
}
