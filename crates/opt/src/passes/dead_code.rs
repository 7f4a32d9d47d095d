//! Removes the instructions and block parameters that nothing observable depends on.
//!
//! It marks from effects and tests, so values that only feed each other round a loop go too.

use cranelift_entity::SecondaryMap;
use ir::cfg::Cfg;
use ir::{Block, Function, Op, Value};

use crate::Program;
use crate::edit::edges_between;
use crate::passes::tidy::retain_params;

pub(crate) fn run(function: &mut Function, program: &Program) {
    let cfg = Cfg::new(function);
    ir::ssa::clear_unreachable(function, &cfg);
    let mut owner: SecondaryMap<Value, Option<(Block, u32)>> = SecondaryMap::new();
    let mut pending: Vec<Value> = function.params().to_vec();
    for &block in &cfg.order {
        let data = &function[block];
        data.params.iter().enumerate().for_each(|(index, &param)| owner[param] = Some((block, index as u32)));
        pending.extend(data.insts.iter().filter(|&&inst| !is_removable(function, program, inst)));
        pending.extend(data.terminator.operand());
    }
    let mut live = vec![false; function.values.len()];
    while let Some(value) = pending.pop() {
        if std::mem::replace(&mut live[value.as_u32() as usize], true) {
            continue;
        }
        pending.extend(&function[value].args);
        if let Some((block, index)) = owner[value] {
            let edges = cfg.predecessors[block].iter().flat_map(|&from| edges_between(function, from, block));
            pending.extend(edges.map(|edge| edge.args[index as usize]));
        }
    }
    let is_live = |value: Value| live[value.as_u32() as usize];
    cfg.order.iter().for_each(|&block| function[block].insts.retain(|&inst| is_live(inst)));
    retain_params(function, is_live);
}

fn is_removable(function: &Function, program: &Program, inst: Value) -> bool {
    /// An unused array must still be allocated if that may fail.
    const SURELY_FITS: i64 = 1 << 16;
    match function[inst].op {
        Op::NewArray => function.as_int(function[inst].args[1]).is_some_and(|length| length < SURELY_FITS),
        op => op.is_removable() || program.wrapper_class(op).is_some(),
    }
}
