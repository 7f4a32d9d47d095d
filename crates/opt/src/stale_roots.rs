//! Keeps dead words out of the frames that the collector scans conservatively.
//!
//! A new frame inherits whatever an earlier call left in its spill slots. That matters if the frame then
//! lives long and allocates, as when a function builds a large structure for the second time.

use ir::cfg::analyze;
use ir::{Effects, Function, Op, Ty, names};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::Program;
use crate::passes::inline::direct_callees;

fn is_allocation(function: &Function, inst: ir::Value) -> bool {
    matches!(function[inst].op, Op::New(_))
}

pub(crate) fn asks_for_collections(program: &Program) -> bool {
    let collects = |op: Op| matches!(op, Op::CallRuntime(name, _) if name == names::COLLECT);
    program.functions.values().any(|function| function.insts().any(|inst| collects(function[inst].op)))
}

/// Whether inlining would leave the callee's dead objects in a frame of the user's.
pub(crate) fn would_linger(caller: &Function, callee: &Function) -> bool {
    let is_users = !caller.hints.library && !callee.hints.library;
    is_users && !callee.hints.constructor && callee.insts().any(|inst| is_allocation(callee, inst))
}

/// Whether it is the user's and allocates in a loop. A recursive function is called too often to pay for it.
pub(crate) fn needs_clear_stack(function: &Function) -> bool {
    let allocates_in_loop = || {
        let (cfg, _, loops) = analyze(function);
        let mut blocks = cfg.order.iter().filter(|&&block| loops.depth(block) > 0 && !function[block].cold);
        blocks.any(|&block| function[block].insts.iter().any(|&inst| is_allocation(function, inst)))
    };
    let is_recursive = || direct_callees(function).any(|callee| callee == function.name);
    !function.hints.library && function.blocks.len() > 1 && !is_recursive() && allocates_in_loop()
}

pub(crate) fn functions_needing_a_clear_stack(program: &Program) -> FxHashSet<ir::Symbol> {
    program
        .functions
        .par_values()
        .filter(|function| needs_clear_stack(function))
        .map(|function| function.name)
        .collect()
}

pub(crate) fn clear_before_calls(function: &mut Function, callees: &FxHashSet<ir::Symbol>) {
    for block in function.blocks.keys() {
        for position in (0..function[block].insts.len()).rev() {
            let call = &function[function[block].insts[position]];
            if matches!(call.op, Op::Call(callee) if callees.contains(&callee)) {
                let op = Op::CallRuntime(names::CLEAR_STACK.into(), Effects::Fills);
                let clear = function.add_inst(op, Ty::Void, &[], call.pos);
                function[block].insts.insert(position, clear);
            }
        }
    }
}
