//! Gives an inner loop copies of the integers that enter it, in a function that also makes calls.
//!
//! Cranelift's register allocator tends to spill a value everywhere once it is live across a call. The
//! copy is not, so the loop keeps it in a register.

use indexmap::IndexMap;
use ir::cfg::{Cfg, Loop};
use ir::liveness::defining_blocks;
use ir::{Block, Builder, Function, Op, Terminator, Ty, Unary, Value};

use crate::edit;

/// With more values than this, some are spilled anyway.
const MOST_COPIES: usize = 12;

pub(super) fn split_at_loops(function: &mut Function) {
    let calls = |function: &Function, block: Block| {
        let is_call = |&inst: &Value| matches!(function[inst].op, Op::Call(_) | Op::CallIndirect | Op::CallRuntime(..));
        !function[block].cold && function[block].insts.iter().any(is_call)
    };
    if !function.blocks.keys().any(|block| calls(function, block)) {
        return;
    }
    let (cfg, _, loops) = ir::cfg::analyze(function);
    let home = defining_blocks(function);
    for found in loops.all.iter().filter(|found| found.is_innermost) {
        if !function[found.header].cold && !found.blocks.iter().any(|&block| calls(function, block)) {
            let is_outside = |value: Value| home[value].is_some_and(|home| !found.blocks.contains(&home));
            split(function, &cfg, found, is_outside);
        }
    }
}

fn split(function: &mut Function, cfg: &Cfg, found: &Loop, is_outside: impl Fn(Value) -> bool) {
    let is_int = |function: &Function, value: Value| matches!(function[value].ty, Ty::I32 | Ty::I64);
    let hot = found.blocks.iter().filter(|&&block| !function[block].cold);
    let used =
        hot.flat_map(|&block| function.uses_in(block)).filter(|&value| is_outside(value) && is_int(function, value));
    let mut copies: IndexMap<Value, Value> = used.map(|value| (value, value)).collect();
    let entries: Vec<Block> =
        cfg.predecessors[found.header].iter().copied().filter(|from| !found.blocks.contains(from)).collect();
    let is_handler = entries.iter().any(|&entry| matches!(function[entry].terminator, Terminator::Try(_)));
    if is_handler || copies.len() + function[found.header].params.len() > MOST_COPIES {
        return;
    }
    let preheader = edit::insert_preheader(function, found.header, &entries);
    let mut terminator = std::mem::take(&mut function[preheader].terminator);
    let cursor = &mut Builder::at_end_of(&mut *function, preheader);
    for value in terminator.values_mut().chain(copies.values_mut()) {
        if is_int(cursor.function(), *value) {
            *value = cursor.unary(Unary::Copy, *value);
        }
    }
    cursor.terminate(terminator);
    for &block in &found.blocks {
        function.map_uses_in(block, |value| copies.get(&value).copied().unwrap_or(value));
    }
}
