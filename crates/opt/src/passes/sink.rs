//! Moves boxes to their uses, and arithmetic that only cold blocks need into them, so that hot loops
//! neither compute nor carry them.

use cranelift_entity::SecondaryMap;
use ir::cfg::Cfg;
use ir::{Block, Edge, Function, Op, Terminator, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

/// Arithmetic is not repeated in more blocks than this.
const MOST_COPIES: usize = 8;

fn is_cheap(function: &Function, inst: Value) -> bool {
    match function[inst].op {
        Op::Binary(op) => !op.is_division(),
        op => matches!(op, Op::Unary(_) | Op::Box(_) | Op::Unbox(_)),
    }
}

pub(crate) fn run(function: &mut Function) {
    sink_boxes(function, |_, _| true);
    sink_into_cold_blocks(function);
}

/// Repeats each chosen `box` in the blocks that use it, so that a box that only slow paths need is made there.
pub(super) fn sink_boxes(function: &mut Function, is_chosen: impl Fn(&Function, Value) -> bool) {
    let is_box = |function: &Function, value: Value| {
        matches!(function[value].op, Op::Box(_)) && is_chosen(function, function[value].args[0])
    };
    split_branches(function, |function, _, edge| edge.args.iter().any(|&arg| is_box(function, arg)));
    repeat_in_users(function, is_box);
}

fn sink_into_cold_blocks(function: &mut Function) {
    split_branches(function, |function, from, edge| {
        !function[from].cold && function[edge.block].cold && edge.args.iter().any(|&arg| is_cheap(function, arg))
    });
    let mut users: SecondaryMap<Value, SmallVec<[Block; 2]>> = SecondaryMap::new();
    let add_user = |users: &mut SmallVec<[Block; 2]>, user: Block| {
        if users.len() <= MOST_COPIES && !users.contains(&user) {
            users.push(user);
        }
    };
    let mut sinks: SecondaryMap<Value, bool> = SecondaryMap::new();
    // This order meets every use of a value before the value.
    for block in Cfg::new(function).order.into_iter().rev() {
        function[block].terminator.values().for_each(|value| add_user(&mut users[value], block));
        for &inst in function[block].insts.iter().rev() {
            let blocks = std::mem::take(&mut users[inst]);
            let is_for_cold = blocks.len() <= MOST_COPIES && blocks.iter().all(|&user| function[user].cold);
            sinks[inst] = is_for_cold && !function[block].cold && is_cheap(function, inst);
            for &operand in &function[inst].args {
                let places = if sinks[inst] { &blocks[..] } else { &[block] };
                places.iter().for_each(|&place| add_user(&mut users[operand], place));
            }
        }
    }
    repeat_in_users(function, |_, value| sinks[value]);
}

/// Gives the chosen edges of branches a block of their own, so that what they pass is used there.
fn split_branches(function: &mut Function, is_chosen: impl Fn(&Function, Block, &Edge) -> bool) {
    for block in function.blocks.keys() {
        let terminator = &function[block].terminator;
        let count =
            if matches!(terminator, Terminator::Jump(_) | Terminator::Try(_)) { 0 } else { terminator.edges().len() };
        for index in 0..count {
            if is_chosen(function, block, &function[block].terminator.edges()[index]) {
                function.split_edge(block, index);
            }
        }
    }
}

/// Computes each chosen instruction at the start of the other blocks that need it, and in its own only if that does.
fn repeat_in_users(function: &mut Function, is_chosen: impl Fn(&Function, Value) -> bool) {
    let order = Cfg::new(function).order;
    // For each chosen one, its place in an order where operands come first, and its block.
    let mut origins: FxHashMap<Value, (usize, Block)> = FxHashMap::default();
    for &block in &order {
        for &inst in function[block].insts.iter().filter(|&&inst| is_chosen(function, inst)) {
            origins.insert(inst, (origins.len(), block));
        }
    }
    for block in order.into_iter().take_while(|_| !origins.is_empty()) {
        let moves = |value: &Value| origins.contains_key(value);
        let staying = function[block].insts.iter().filter(|inst| !moves(inst));
        let operands = staying.flat_map(|&inst| function[inst].args.iter().copied());
        let mut pending: Vec<Value> = operands.chain(function[block].terminator.values()).filter(moves).collect();
        let mut needed: FxHashMap<Value, Value> = FxHashMap::default();
        while let Some(value) = pending.pop() {
            if needed.insert(value, value).is_none() {
                pending.extend(function[value].args.iter().copied().filter(moves));
            }
        }
        function[block].insts.retain(|inst| !moves(inst) || needed.contains_key(inst));
        let mut brought: Vec<Value> = needed.keys().copied().filter(|value| origins[value].1 != block).collect();
        brought.sort_unstable_by_key(|value| origins[value].0);
        for value in &mut brought {
            let copy = function.values.push(function[*value].clone());
            needed.insert(std::mem::replace(value, copy), copy);
        }
        if !brought.is_empty() {
            function[block].insts.splice(0..0, brought);
            function.map_uses_in(block, |value| needed.get(&value).copied().unwrap_or(value));
        }
    }
}
