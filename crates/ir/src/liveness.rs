//! Where SSA values are defined, and where they are still needed.

use cranelift_entity::SecondaryMap;

use crate::cfg::Cfg;
use crate::{Block, Function, Value};

/// The block of each instruction and parameter. Constants have none.
pub fn defining_blocks(function: &Function) -> SecondaryMap<Value, Option<Block>> {
    let mut home = SecondaryMap::new();
    home.resize(function.values.len());
    for (block, data) in function.blocks.iter() {
        data.params.iter().chain(&data.insts).for_each(|&value| home[value] = Some(block));
    }
    home
}

/// For each block, the values from other blocks that it or a later block uses, in ascending order.
pub fn live_in(function: &Function, cfg: &Cfg) -> SecondaryMap<Block, Vec<Value>> {
    let home = defining_blocks(function);
    let mut uses: Vec<(Value, Block)> = Vec::new();
    for &block in &cfg.order {
        uses.extend(function.uses_in(block).filter(|&value| home[value].is_some()).map(|value| (value, block)));
    }
    uses.sort_unstable();
    let mut live: SecondaryMap<Block, Vec<Value>> = SecondaryMap::new();
    let mut pending = Vec::new();
    for (value, user) in uses {
        pending.push(user);
        while let Some(block) = pending.pop() {
            if home[value] != Some(block) && live[block].last() != Some(&value) {
                live[block].push(value);
                pending.extend(&cfg.predecessors[block]);
            }
        }
    }
    live
}
