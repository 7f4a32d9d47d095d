//! Keeps dead words out of the frames that the collector scans conservatively.
//!
//! A new frame inherits whatever an earlier call left in its spill slots. That matters if the frame then
//! lives long and allocates, as when a function builds a large structure for the second time, or if it asks for a
//! collection.

use ir::cfg::analyze;
use ir::{Effects, Function, Op, Symbol, Ty, names};
use rayon::prelude::*;
use rustc_hash::FxHashSet;

use crate::Program;
use crate::passes::inline::direct_callees;

fn is_allocation(function: &Function, inst: ir::Value) -> bool {
    matches!(function[inst].op, Op::New(_))
}

/// The functions that ask for a collection, themselves or through direct calls. They can see when an object dies.
pub(crate) struct Collectors(FxHashSet<Symbol>);

impl Collectors {
    pub fn find(program: &Program) -> Collectors {
        let collects = |op: Op| matches!(op, Op::CallRuntime(name, _) if name == names::COLLECT);
        let mut found = FxHashSet::default();
        loop {
            let is_new = |function: &&Function| {
                !found.contains(&function.name)
                    && (function.insts().any(|inst| collects(function[inst].op))
                        || direct_callees(function).any(|callee| found.contains(&callee)))
            };
            let callers: Vec<Symbol> = program.functions.par_values().filter(is_new).map(|it| it.name).collect();
            if callers.is_empty() {
                return Collectors(found);
            }
            found.extend(callers);
        }
    }

    /// Whether inlining could leave dead objects in the caller's frame, where a collection would find them.
    pub fn would_linger(&self, caller: &Function, callee: &Function) -> bool {
        let allocates = || callee.insts().any(|inst| is_allocation(callee, inst));
        let makes_garbage = || !callee.hints.library && !callee.hints.constructor && allocates();
        self.0.contains(&caller.name) || (!self.0.is_empty() && !caller.hints.library && makes_garbage())
    }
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

pub(crate) fn functions_needing_a_clear_stack(program: &Program) -> FxHashSet<Symbol> {
    let Collectors(mut names) = Collectors::find(program);
    let allocating = program.functions.par_values().filter(|function| needs_clear_stack(function));
    names.par_extend(allocating.map(|function| function.name));
    names
}

pub(crate) fn clear_before_calls(function: &mut Function, callees: &FxHashSet<Symbol>) {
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
