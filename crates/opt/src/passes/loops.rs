//! Peeling, rotation and loop-invariant code motion.

use cranelift_entity::SecondaryMap;
use ir::cfg::{Cfg, Dominators, Loop, analyze};
use ir::liveness::defining_blocks;
use ir::{Block, Function, Op, Terminator, Value};
use rustc_hash::FxHashSet;

use crate::effects::{Region, Writes, writes};
use crate::report::Note;
use crate::{Program, edit};

const LARGEST_PEELED: usize = 220;
/// A loop is nested in another only if that lets so many loads leave it.
const FEWEST_SAVED_LOADS: usize = 2;
const LARGEST_ROTATED_HEADER: usize = 8;

/// A loop's entering blocks and its latches.
fn predecessors(cfg: &Cfg, dominators: &Dominators, header: Block) -> (Vec<Block>, Vec<Block>) {
    cfg.predecessors[header].iter().partition(|&&from| !dominators.dominates(header, from))
}

fn is_peelable(function: &Function, found: &Loop) -> bool {
    found.is_innermost
        && !function[found.header].cold
        && edit::hot_size(function, found.blocks.iter().copied()) <= LARGEST_PEELED
}

/// The loads and tests in a loop's hot blocks that have the same operands in every iteration.
fn repeats(function: &Function, home: &SecondaryMap<Value, Option<Block>>, found: &Loop) -> Vec<Value> {
    let inside: FxHashSet<Block> = found.blocks.iter().copied().collect();
    let (mut invariant, mut repeated) = (FxHashSet::default(), Vec::new());
    let hot = found.blocks.iter().filter(|&&block| !function[block].cold);
    for &inst in hot.flat_map(|&block| &function[block].insts) {
        let is_invariant = |arg: &Value| invariant.contains(arg) || home[*arg].is_none_or(|at| !inside.contains(&at));
        if function[inst].args.iter().all(is_invariant) {
            use Op::*;
            match function[inst].op {
                Load(_) | Length | Initialize(_) | Is(_) | IsInstance(_) | Dynamic(_) | ClassOf | Flatten
                | Compare(_) => repeated.push(inst),
                op if op.is_pure() => _ = invariant.insert(inst),
                _ => {}
            }
        }
    }
    repeated
}

/// What the calls in a block may write.
fn written_by_calls(function: &Function, program: &Program, block: Block) -> Writes {
    let mut written = Writes::NONE;
    let calls =
        function[block].insts.iter().filter(|&&inst| matches!(function[inst].op, Op::Call(_) | Op::CallVirtual { .. }));
    calls.for_each(|&call| written.add(writes(program, function, call)));
    written
}

/// Where only some paths of a loop make a call that may change what it loads again and again, the others become an inner loop, and
/// those paths come back round an outer one. The inner loop can then be peeled.
fn nest_quick_paths(function: &mut Function, program: &Program) {
    let (cfg, dominators, loops) = analyze(function);
    let home = defining_blocks(function);
    let mut chosen: Vec<(&Loop, FxHashSet<Block>)> = Vec::new();
    for found in loops.all.iter().filter(|found| is_peelable(function, found)) {
        let loads: Vec<(Value, Region)> = (repeats(function, &home, found).into_iter())
            .filter_map(|inst| Some((inst, Region::read_by(function[inst].op)?)))
            .collect();
        let spoils =
            |block: Block, region: Region| written_by_calls(function, program, block).changes(region, || false);
        let is_quiet = |&block: &Block| !loads.iter().any(|&(_, region)| spoils(block, region));
        let quiet: FxHashSet<Block> =
            found.blocks.iter().copied().filter(|block| !function[*block].cold).filter(is_quiet).collect();
        let onward =
            edit::closure(vec![found.header], |block| function.successors(block).filter(|next| quiet.contains(next)));
        let before = |block: Block| cfg.predecessors[block].iter().copied().filter(|from| onward.contains(from));
        let quick = edit::closure(before(found.header).collect(), before);
        let is_saved = |&&(load, region): &&(Value, Region)| {
            home[load].is_some_and(|home| quick.contains(&home))
                && found.blocks.iter().any(|&block| spoils(block, region))
        };
        if quiet.contains(&found.header) && loads.iter().filter(is_saved).count() >= FEWEST_SAVED_LOADS {
            chosen.push((found, quick));
        }
    }
    if chosen.is_empty() {
        return;
    }
    let entries = |found: &Loop| predecessors(&cfg, &dominators, found.header).0;
    let outer_headers =
        Vec::from_iter(chosen.iter().map(|(found, _)| edit::insert_preheader(function, found.header, &entries(found))));
    edit::demote(function, &Vec::from_iter(chosen.iter().flat_map(|(found, _)| found.blocks.iter().copied())));
    for ((found, quick), outer) in chosen.into_iter().zip(outer_headers) {
        let slow: Vec<Block> = found.blocks.iter().copied().filter(|block| !quick.contains(block)).collect();
        let rejoined =
            |block: Block| function.successors(block).filter(|next| quick.contains(next) && *next != found.header);
        let shared = edit::closure(slow.iter().flat_map(|&block| rejoined(block)).collect(), rejoined);
        let shared: Vec<Block> = found.blocks.iter().copied().filter(|block| shared.contains(block)).collect();
        let copies = edit::copy_blocks(function, &shared);
        for block in slow.into_iter().chain(copies.values().copied()) {
            for edge in function[block].terminator.edges_mut() {
                edge.block = if edge.block == found.header {
                    outer
                } else {
                    copies.get(&edge.block).copied().unwrap_or(edge.block)
                };
            }
        }
    }
    ir::ssa::promote_variables(function);
}

/// Runs the first iteration of an innermost loop before it. The loads and checks that do not change
/// are then repeats of ones that dominate the loop, and `simplify` removes them from it. Unlike hoisting,
/// this keeps their order, and runs none that the original would not.
pub(crate) fn peel(function: &mut Function, program: &Program) {
    if function.hints.inlining == ir::Inlining::Cold || program.frugal_functions.contains(&function.name) {
        return;
    }
    nest_quick_paths(function, program);
    let (cfg, dominators, loops) = analyze(function);
    let home = defining_blocks(function);
    let is_worth_it = |found: &&Loop| {
        let mut hot = found.blocks.iter().filter(|&&block| !function[block].cold);
        is_peelable(function, found)
            && hot.all(|&block| written_by_calls(function, program, block) != Writes::ALL)
            && !repeats(function, &home, found).is_empty()
    };
    let chosen: Vec<&Loop> = loops.all.iter().filter(is_worth_it).collect();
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
