//! Moves boxes to their uses, and arithmetic that only cold blocks need into them, so that hot loops
//! neither compute nor carry them.

use cranelift_entity::SecondaryMap;
use indexmap::IndexMap;
use ir::cfg::Cfg;
use ir::liveness::defining_blocks;
use ir::{Block, Function, Op, Terminator, Value};
use smallvec::SmallVec;

/// A value is not repeated in more blocks than this.
const MOST_COPIES: usize = 8;
/// Moving a value takes a walk of its blocks, so nothing moves from or to a longer one. Those are tables, which run once.
const LONGEST_BLOCK: usize = 400;

fn is_cheap(function: &Function, inst: Value) -> bool {
    match function[inst].op {
        Op::Binary(op) => !op.is_division(),
        op => matches!(op, Op::Unary(_) | Op::Box(_) | Op::Unbox(_)),
    }
}

pub(super) fn is_short(function: &Function, block: Block) -> bool {
    function[block].insts.len() <= LONGEST_BLOCK
}

pub(crate) fn run(function: &mut Function) {
    sink_boxes(function, |_, _| true);
    sink_into_cold_blocks(function);
}

fn sink_into_cold_blocks(function: &mut Function) {
    // What an edge passes to a cold block is then used in a cold block.
    for block in function.blocks.keys().filter(|&block| !function[block].cold).collect::<Vec<_>>() {
        for index in 0..function[block].terminator.edges().len() {
            let edge = &function[block].terminator.edges()[index];
            let is_branch = matches!(function[block].terminator, Terminator::Branch(..) | Terminator::Guard(..));
            if is_branch && function[edge.block].cold && edge.args.iter().any(|&arg| is_cheap(function, arg)) {
                let landing = function.split_edge(block, index);
                function[landing].cold = true;
            }
        }
    }
    let cfg = Cfg::new(function);
    let mut users: SecondaryMap<Value, SmallVec<[Block; 2]>> = SecondaryMap::new();
    for &block in &cfg.order {
        for value in function.uses_in(block).filter(|&value| is_cheap(function, value)) {
            let is_new = users[value].last() != Some(&block);
            users[value].extend(is_new.then_some(block));
        }
    }
    for &block in
        cfg.order.iter().rev().filter(|&&block| !function[block].cold && is_short(function, block)).collect::<Vec<_>>()
    {
        for position in (0..function[block].insts.len()).rev() {
            let inst = function[block].insts[position];
            let blocks = std::mem::take(&mut users[inst]);
            let is_cold = blocks.len() <= MOST_COPIES
                && blocks.iter().all(|&user| function[user].cold && is_short(function, user));
            if !is_cheap(function, inst) || !is_cold {
                continue;
            }
            function[block].insts.remove(position);
            for &user in &blocks {
                let copy = function.values.push(function[inst].clone());
                function.map_uses_in(user, |value| if value == inst { copy } else { value });
                function[user].insts.insert(0, copy);
            }
            for operand in function[inst].args.clone().into_iter().filter(|&operand| is_cheap(function, operand)) {
                let is_still_used = function.uses_in(block).any(|value| value == operand);
                users[operand].retain(|user| !blocks.contains(user) && (*user != block || is_still_used));
                users[operand].extend(blocks.iter().copied());
            }
        }
    }
}

/// Repeats each chosen `box` in the blocks that use it, so that a box that only slow paths need is made there.
pub(super) fn sink_boxes(function: &mut Function, is_chosen: impl Fn(&Function, Value) -> bool) {
    let is_box = |function: &Function, value: Value| {
        matches!(function[value].op, Op::Box(_)) && is_chosen(function, function[value].args[0])
    };
    for block in function.blocks.keys() {
        for index in 0..function[block].terminator.edges().len() {
            let edges = function[block].terminator.edges();
            let is_branch = edges.len() > 1 && !matches!(function[block].terminator, ir::Terminator::Try(_));
            if is_branch && edges[index].args.iter().any(|&arg| is_box(function, arg)) {
                function.split_edge(block, index);
            }
        }
    }
    let mut is_used_at_home: SecondaryMap<Value, bool> = SecondaryMap::new();
    let home = defining_blocks(function);
    let mut copies: IndexMap<Value, Value> = IndexMap::new();
    for block in function.blocks.keys() {
        for value in function.uses_in(block).filter(|&value| is_box(function, value)).collect::<Vec<_>>() {
            if home[value] == Some(block) {
                is_used_at_home[value] = true;
            } else {
                copies.entry(value).or_insert_with(|| function.values.push(function[value].clone()));
            }
        }
        if !copies.is_empty() {
            function.map_uses_in(block, |value| copies.get(&value).copied().unwrap_or(value));
            copies.values().for_each(|&copy| is_used_at_home[copy] = true);
            function[block].insts.splice(0..0, copies.drain(..).map(|(_, copy)| copy));
        }
    }
    for block in function.blocks.keys() {
        let mut insts = std::mem::take(&mut function[block].insts);
        insts.retain(|&inst| is_used_at_home[inst] || !is_box(function, inst));
        function[block].insts = insts;
    }
}
