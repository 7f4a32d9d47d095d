//! Partial escape analysis: keeps an object's fields in SSA values for as long as nothing else can see it.
//!
//! An object is *virtual* from its `new` until its first escape: a use other than as the target of a
//! load or a store. It is allocated there, and on every edge where a virtual path joins one that has
//! allocated it. The pass acts only if all those places are cold, so the hot path never allocates it.
//! An object inside another escapes into it, and so is handled in a later round, once that one is gone.

use indexmap::IndexMap;
use ir::cfg::Cfg;
use ir::liveness::defining_blocks;
use ir::{Access, Block, Constant, Function, Op, Order, Place, Ty, Value, Variable};
use rustc_hash::{FxHashMap, FxHashSet};

use super::sink::sink_boxes;
use crate::report::Note;
use crate::{Program, simplify};

/// Replacing an object takes a walk of its blocks. Longer ones than this are tables, which run once.
const LONGEST_BLOCK: usize = 400;
const MOST_ROUNDS: usize = 4;
/// Each object costs a walk of the blocks where it is live, which is too much in a larger function.
const LARGEST: usize = 60_000;
const LONGEST_ARRAY: i64 = 8;
/// Each place where an object is allocated repeats all its stores.
const MOST_STORES_ADDED: usize = 1500;

pub(crate) fn run(function: &mut Function, program: &Program) {
    for _ in 0..if function.values.len() > LARGEST { 0 } else { MOST_ROUNDS } {
        let allocates =
            |data: &ir::BlockData| !data.cold && data.insts.iter().any(|&inst| is_candidate(function, program, inst));
        if !function.blocks.values().any(allocates) || !round(function, program) {
            return;
        }
        ir::ssa::promote_variables(function);
        simplify::run(function, program);
    }
}

fn is_candidate(function: &Function, program: &Program, inst: Value) -> bool {
    match function[inst].op {
        Op::New(_) => true,
        Op::NewArray => {
            let args = &function[inst].args;
            function.as_constant(args[0]).is_some()
                && function.as_int(args[1]).is_some_and(|length| length <= LONGEST_ARRAY)
        }
        op => program.wrapper_class(op).is_some(),
    }
}

/// A field, a slot or a constant element.
type Cell = (Place, Option<i64>);

/// The cell that `inst` loads or stores, if that is its only use of `object`.
fn cell_of(function: &Function, inst: Value, object: Value) -> Option<(Cell, Access)> {
    let (Op::Load(access) | Op::Store(access)) = function[inst].op else { return None };
    let args = &function[inst].args;
    // A narrow store would have to be truncated, and what a call has put in a box is not known here.
    let is_exact = access.storage.ty().storage() == access.storage && !matches!(function[object].op, Op::Call(_));
    if args.first() != Some(&object) || args[1..].contains(&object) || !is_exact {
        return None;
    }
    let cell = match access.place {
        Place::Field(_) => (access.place, None),
        Place::Slot(_, index) => (Place::Raw(0), Some(index.into())),
        Place::Element => {
            let length = function.as_int(*function[object].args.get(1)?)?;
            (access.place, Some(function.as_int(args[1]).filter(|index| (0..length).contains(index))?))
        }
        Place::Global(_) | Place::Raw(_) => return None,
    };
    Some((cell, access.with(Order::Plain)))
}

/// Where one object is virtual.
struct Plan {
    object: Value,
    /// The blocks that use the object, or that define it, and are entered with it virtual.
    virtual_blocks: Vec<Block>,
    /// The blocks that are entered with it allocated.
    real_blocks: FxHashSet<Block>,
    /// The edges, by block and index, where it is allocated.
    edges: Vec<(Block, usize)>,
    cells: IndexMap<Cell, Access>,
}

fn round(function: &mut Function, program: &Program) -> bool {
    sink_boxes(function, |function, value| is_candidate(function, program, value));
    let cfg = Cfg::new(function);
    let home = defining_blocks(function);
    let mut users: IndexMap<Value, Vec<Block>> = IndexMap::new();
    for &block in &cfg.order {
        for value in function.uses_in(block).filter(|&value| is_candidate(function, program, value)) {
            let blocks = users.entry(value).or_default();
            blocks.extend((blocks.last() != Some(&block)).then_some(block));
        }
    }
    let plans: Vec<Plan> =
        users.iter().filter_map(|(&object, blocks)| plan(function, &cfg, object, home[object]?, blocks)).collect();

    // Edges are split first, so that every plan finds the blocks that it saw.
    let mut landings: FxHashMap<(Block, usize), Block> = FxHashMap::default();
    for &(block, index) in plans.iter().flat_map(|plan| &plan.edges) {
        landings.entry((block, index)).or_insert_with(|| function.split_edge(block, index));
    }
    for plan in &plans {
        program
            .remark(function, plan.object, || Note::done("escape", "no allocation", "the object is kept in registers"));
        apply(function, plan, &landings);
    }
    !plans.is_empty()
}

fn escapes_at(function: &Function, inst: Value, object: Value) -> bool {
    function[inst].args.contains(&object) && cell_of(function, inst, object).is_none()
}

fn plan(function: &Function, cfg: &Cfg, object: Value, home: Block, users: &[Block]) -> Option<Plan> {
    let escapes_in = |block: Block| {
        let data = &function[block];
        data.insts.iter().any(|&inst| escapes_at(function, inst, object))
            || data.terminator.values().any(|value| value == object)
    };
    let is_long = |block: Block| function[block].insts.len() > LONGEST_BLOCK;
    let rules_out = |&block: &Block| is_long(block) || (!function[block].cold && escapes_in(block));
    if function[home].cold || users.iter().any(rules_out) {
        return None;
    }
    let mut live: FxHashSet<Block> = FxHashSet::default();
    let mut pending = users.to_vec();
    while let Some(block) = pending.pop() {
        if block != home && live.insert(block) {
            pending.extend(&cfg.predecessors[block]);
        }
    }
    // It is allocated on the way into a block where it escapes, and stays so.
    let mut real_blocks: FxHashSet<Block> = FxHashSet::default();
    pending.extend(users.iter().filter(|&&block| escapes_in(block)));
    while let Some(block) = pending.pop() {
        if live.contains(&block) && real_blocks.insert(block) {
            pending.extend(function.successors(block));
        }
    }
    let mut edges = Vec::new();
    for &block in &real_blocks {
        for &from in cfg.predecessors[block].iter().filter(|from| !real_blocks.contains(from)) {
            // An exception edge cannot allocate before its handler has taken the exception.
            if !function[block].cold
                || matches!(&function[from].terminator, ir::Terminator::Try([_, handler]) if handler.block == block)
            {
                return None;
            }
            let all = function[from].terminator.edges().iter().enumerate();
            edges.extend(all.filter(|(_, edge)| edge.block == block).map(|(index, _)| (from, index)));
        }
    }
    edges.sort_unstable();
    edges.dedup();

    let mut virtual_blocks: Vec<Block> = users.iter().copied().filter(|block| !real_blocks.contains(block)).collect();
    virtual_blocks.extend((!virtual_blocks.contains(&home)).then_some(home));
    let accesses = virtual_blocks.iter().flat_map(|&block| &function[block].insts);
    let cells: IndexMap<Cell, Access> = accesses.filter_map(|&inst| cell_of(function, inst, object)).collect();
    (edges.len() * (cells.len() + 1) <= MOST_STORES_ADDED).then_some(Plan {
        object,
        virtual_blocks,
        real_blocks,
        edges,
        cells,
    })
}

fn apply(function: &mut Function, plan: &Plan, landings: &FxHashMap<(Block, usize), Block>) {
    let Plan { object, cells, .. } = plan;
    let variables: Vec<Variable> = cells.values().map(|access| function.variables.push(access.storage.ty())).collect();
    for &block in &plan.virtual_blocks {
        let mut output = Vec::new();
        for inst in std::mem::take(&mut function[block].insts) {
            if inst == *object {
                for &variable in &variables {
                    let zero = function.constant(Constant::zero(function.variables[variable]));
                    output.push(function.add_inst(Op::Set(variable), Ty::Void, &[zero], None));
                }
                continue;
            }
            if let Some(index) = cell_of(function, inst, *object).and_then(|(cell, _)| cells.get_index_of(&cell)) {
                let inst = &mut function[inst];
                let stored = inst.args.pop().filter(|_| matches!(inst.op, Op::Store(_)));
                inst.op = if stored.is_some() { Op::Set(variables[index]) } else { Op::Get(variables[index]) };
                inst.args = stored.into_iter().collect();
            }
            output.push(inst);
        }
        function[block].insts = output;
    }

    let pointer = function.variables.push(Ty::Ref);
    let allocation = function[*object].clone();
    for edge in &plan.edges {
        let mut cursor = ir::Builder::at_end_of(&mut *function, landings[edge]);
        cursor.set_pos(allocation.pos);
        let real = cursor.emit(allocation.op, Ty::Ref, &allocation.args);
        for ((&(place, index), &access), &variable) in cells.iter().zip(&variables) {
            let element = index.filter(|_| place == Place::Element).map(|index| cursor.constant(index as i32));
            let value = cursor.get(variable);
            cursor.store(access, &Vec::from_iter([real].into_iter().chain(element)), value);
        }
        cursor.set(pointer, real);
    }
    let mut real_blocks: Vec<Block> = plan.real_blocks.iter().copied().collect();
    real_blocks.sort_unstable();
    // Another plan's landing may have taken over an edge's arguments, so those are searched too.
    for block in real_blocks.into_iter().chain(landings.values().copied()) {
        if function.uses_in(block).any(|value| value == *object) {
            let real = function.add_inst(Op::Get(pointer), Ty::Ref, &[], None);
            function.map_uses_in(block, |value| if value == *object { real } else { value });
            function[block].insts.insert(0, real);
        }
    }
}
