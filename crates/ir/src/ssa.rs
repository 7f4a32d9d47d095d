//! Turns variables into SSA values, and `hir` into `mir`.
//!
//! Passes that copy blocks use variables too: they set one at each copy of a definition, get it at
//! each use, and call [`promote_variables`].

use cranelift_entity::SecondaryMap;
use smallvec::SmallVec;

use crate::cfg::{Cfg, Dominators, Visit};
use crate::{Block, BlockData, Builder, Constant, Function, Level, Op, Value, Variable};

/// Makes exceptions edges, and variables values.
pub fn construct(function: &mut Function) {
    if function.level != Level::Hir {
        return;
    }
    function.level = Level::Mir;
    for block in function.blocks.keys() {
        let Some(handler) = function[block].handler.take() else { continue };
        let (insts, terminator) = (std::mem::take(&mut function[block].insts), function[block].terminator.clone());
        let mut builder = Builder::at_end_of(&mut *function, block);
        builder.set_handler(Some(handler));
        insts.into_iter().for_each(|inst| builder.append(inst));
        builder.terminate(terminator);
    }
    promote_variables(function);
}

/// Empties the blocks that nothing reaches, so that passes need not skip them.
pub fn clear_unreachable(function: &mut Function, cfg: &Cfg) {
    for (block, data) in function.blocks.iter_mut() {
        if !cfg.is_reachable(block) {
            *data = BlockData::default();
        }
    }
}

/// Replaces every `get` and `set`, adding block parameters where a live variable's values meet.
pub fn promote_variables(function: &mut Function) {
    let cfg = Cfg::new(function);
    clear_unreachable(function, &cfg);
    if function.variables.is_empty() {
        return;
    }
    let dominators = Dominators::new(&cfg);
    let merged = place_params(function, &cfg, &dominators);

    let mut current: SecondaryMap<Variable, Option<Value>> = SecondaryMap::new();
    let mut replacement: SecondaryMap<Value, Option<Value>> = SecondaryMap::new();
    let (mut undo, mut marks) = (Vec::new(), Vec::new());
    let read = |function: &mut Function, value: Option<Value>, variable: Variable| {
        value.unwrap_or_else(|| function.constant(Constant::zero(function.variables[variable])))
    };
    for visit in dominators.walk() {
        let Visit::Enter(block) = visit else {
            for (variable, value) in undo.drain(marks.pop().unwrap_or(0)..).rev() {
                current[variable] = value;
            }
            continue;
        };
        marks.push(undo.len());
        for &variable in &merged[block] {
            let param = function.add_param(block, function.variables[variable]);
            undo.push((variable, current[variable].replace(param)));
        }
        let mut insts = std::mem::take(&mut function[block].insts);
        insts.retain(|&inst| {
            match function[inst].op {
                Op::Get(variable) => replacement[inst] = Some(read(function, current[variable], variable)),
                Op::Set(variable) => {
                    let value = function[inst].args[0];
                    undo.push((variable, current[variable].replace(replacement[value].unwrap_or(value))));
                }
                _ => return true,
            }
            false
        });
        function[block].insts = insts;
        function.map_uses_in(block, |value| replacement[value].unwrap_or(value));
        let mut terminator = std::mem::take(&mut function[block].terminator);
        for edge in terminator.edges_mut() {
            edge.args.extend(merged[edge.block].iter().map(|&variable| read(function, current[variable], variable)));
        }
        function[block].terminator = terminator;
    }
    function.variables.clear();
}

type Blocks = SmallVec<[Block; 4]>;

/// For each block, the variables that need a parameter: those live there, in the iterated dominance
/// frontier of their assignments.
fn place_params(function: &Function, cfg: &Cfg, dominators: &Dominators) -> SecondaryMap<Block, Vec<Variable>> {
    let mut frontier: SecondaryMap<Block, Blocks> = SecondaryMap::new();
    let mut writers: SecondaryMap<Variable, Blocks> = SecondaryMap::new();
    let mut readers: SecondaryMap<Variable, Blocks> = SecondaryMap::new();
    for &block in &cfg.order {
        for &predecessor in &cfg.predecessors[block] {
            let mut runner = Some(predecessor);
            while let Some(at) =
                runner.filter(|&at| runner != dominators.parent(block) && frontier[at].last() != Some(&block))
            {
                frontier[at].push(block);
                runner = dominators.parent(at);
            }
        }
        for &inst in &function[block].insts {
            match function[inst].op {
                Op::Get(variable) if writers[variable].last() != Some(&block) => readers[variable].push(block),
                Op::Set(variable) if writers[variable].last() != Some(&block) => writers[variable].push(block),
                _ => {}
            }
        }
    }

    let mut merged: SecondaryMap<Block, Vec<Variable>> = SecondaryMap::new();
    // Each holds the last variable that it was true of, so none needs clearing.
    let [mut writes, mut live]: [SecondaryMap<Block, Option<Variable>>; 2] = Default::default();
    for variable in function.variables.keys() {
        writers[variable].iter().for_each(|&block| writes[block] = Some(variable));
        let mut pending = readers[variable].to_vec();
        while let Some(block) = pending.pop() {
            if live[block].replace(variable) != Some(variable) {
                pending.extend(cfg.predecessors[block].iter().filter(|&&from| writes[from] != Some(variable)));
            }
        }
        pending.extend(&writers[variable]);
        while let Some(block) = pending.pop() {
            for &meeting in &frontier[block] {
                if live[meeting] == Some(variable) && merged[meeting].last() != Some(&variable) {
                    merged[meeting].push(variable);
                    pending.push(meeting);
                }
            }
        }
    }
    merged
}
