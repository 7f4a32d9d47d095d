//! Moves arithmetic that only cold blocks need into them, so that hot loops neither compute nor carry it.

use cranelift_entity::SecondaryMap;
use ir::cfg::Cfg;
use ir::{Block, Function, Op, Terminator, Value};
use smallvec::SmallVec;

/// A value is not repeated in more blocks than this.
const MOST_COPIES: usize = 8;

fn is_cheap(function: &Function, inst: Value) -> bool {
    match function[inst].op {
        Op::Binary(op) => !op.is_division(),
        op => matches!(op, Op::Unary(_) | Op::Box(_) | Op::Unbox(_)),
    }
}

pub(crate) fn run(function: &mut Function) {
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
    for &block in cfg.order.iter().rev().filter(|&&block| !function[block].cold).collect::<Vec<_>>() {
        for position in (0..function[block].insts.len()).rev() {
            let inst = function[block].insts[position];
            let blocks = std::mem::take(&mut users[inst]);
            let is_cold = blocks.len() <= MOST_COPIES && blocks.iter().all(|&user| function[user].cold);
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
