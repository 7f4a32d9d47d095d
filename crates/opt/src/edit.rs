//! The edits that several passes make: expanding instructions, copying blocks and renumbering.

use cranelift_entity::{PrimaryMap, SecondaryMap};
use ir::cfg::Cfg;
use ir::dynamic::DynamicOp;
use ir::liveness::defining_blocks;
use ir::{Block, BlockData, Builder, Edge, Function, Inst, Op, Terminator, Ty, Unary, Value, Variable};
use rustc_hash::{FxHashMap, FxHashSet};

pub(crate) type Cursor<'a> = Builder<&'a mut Function>;

/// Values that stand in for others.
#[derive(Default)]
pub(crate) struct Replacements(SecondaryMap<Value, Option<Value>>);

impl Replacements {
    pub fn insert(&mut self, old: Value, new: Value) {
        self.0[old] = Some(new);
    }

    pub fn resolve(&self, mut value: Value) -> Value {
        while let Some(next) = self.0[value] {
            value = next;
        }
        value
    }

    pub fn apply(&self, function: &mut Function) {
        function.map_uses(|value| self.resolve(value));
    }
}

/// What became of an instruction.
pub(crate) enum Expanded {
    Kept,
    Removed,
    Into(Value),
}

impl From<Value> for Expanded {
    fn from(value: Value) -> Expanded {
        Expanded::Into(value)
    }
}

/// Lets `replace` emit code, with any control flow, in place of each instruction that is `wanted`.
/// The code has the instruction's position and handler. Gives whether any was wanted.
pub(crate) fn expand(
    function: &mut Function,
    wanted: impl Fn(&Function, Value) -> bool,
    mut replace: impl FnMut(&mut Cursor<'_>, Value, Block) -> Expanded,
) -> bool {
    let mut replacements = Replacements::default();
    let mut any = false;
    for block in Cfg::new(function).order {
        if !function[block].insts.iter().any(|&inst| wanted(function, inst)) {
            continue;
        }
        any = true;
        function.map_uses_in(block, |value| replacements.resolve(value));
        let insts = std::mem::take(&mut function[block].insts);
        let (terminator, handler) = match std::mem::take(&mut function[block].terminator) {
            Terminator::Try([next, handler]) => (Terminator::Jump(next), Some(handler)),
            other => (other, None),
        };
        let mut cursor = Builder::at_end_of(&mut *function, block);
        for (index, &inst) in insts.iter().enumerate() {
            cursor.set_handler_edge(handler.clone().filter(|_| index + 1 == insts.len()));
            cursor.set_pos(cursor.function()[inst].pos);
            cursor.function_mut()[inst].args.iter_mut().for_each(|arg| *arg = replacements.resolve(*arg));
            match if wanted(cursor.function(), inst) { replace(&mut cursor, inst, block) } else { Expanded::Kept } {
                Expanded::Kept => cursor.append(inst),
                Expanded::Into(value) if cursor.ty(inst) != Ty::Void => replacements.insert(inst, value),
                Expanded::Into(_) | Expanded::Removed => {}
            }
        }
        cursor.terminate(terminator);
    }
    if any {
        replacements.apply(function);
    }
    any
}

/// A block where the arms of an expansion meet, with their result.
pub(crate) struct Join {
    block: Block,
    result: Option<Value>,
}

impl Join {
    pub fn new(cursor: &mut Cursor<'_>, ty: Ty) -> Join {
        let block = cursor.new_block_as_cold_as_this();
        Join { block, result: (ty != Ty::Void).then(|| cursor.block_param(block, ty)) }
    }

    /// The edge that brings `value`, which is ignored if there is no result.
    pub fn edge(&self, value: Value) -> Edge {
        Edge::new(self.block, self.result.map(|_| value).as_slice())
    }

    pub fn arrive(&self, cursor: &mut Cursor<'_>, value: Value) {
        cursor.jump(self.edge(value));
    }

    /// Ends the last arm, and continues after the join.
    pub fn finish(self, cursor: &mut Cursor<'_>, value: Value) -> Value {
        self.arrive(cursor, value);
        cursor.switch_to(self.block);
        self.result.unwrap_or(value)
    }
}

/// Emits `body`, to run only if the condition holds.
pub(crate) fn when(cursor: &mut Cursor<'_>, condition: Value, is_rare: bool, body: impl FnOnce(&mut Cursor<'_>)) {
    let next = cursor.new_block_as_cold_as_this();
    let then = if is_rare { cursor.new_cold_block() } else { cursor.new_block_as_cold_as_this() };
    cursor.branch(condition, then, next);
    cursor.switch_to(then);
    body(cursor);
    cursor.switch_to(next);
}

/// Passes the values that are defined in `blocks` to other blocks through variables, so that the
/// blocks can be copied. [`ir::ssa::promote_variables`] restores SSA form.
pub(crate) fn demote(function: &mut Function, blocks: &[Block]) {
    let mut chosen: SecondaryMap<Block, bool> = SecondaryMap::new();
    blocks.iter().for_each(|&block| chosen[block] = true);
    demote_values(function, |_, home| chosen[home]);
}

/// As [`demote`], for the values that are chosen by themselves and their blocks. Gives their variables.
pub(crate) fn demote_values(
    function: &mut Function,
    is_chosen: impl Fn(Value, Block) -> bool,
) -> SecondaryMap<Value, Option<Variable>> {
    let home = defining_blocks(function);
    let mut variables: SecondaryMap<Value, Option<Variable>> = SecondaryMap::new();
    let mut reads: FxHashMap<Value, Value> = FxHashMap::default();
    for block in function.blocks.keys() {
        let is_foreign = |&value: &Value| home[value].is_some_and(|home| home != block && is_chosen(value, home));
        let foreign: Vec<Value> = function.uses_in(block).filter(is_foreign).collect();
        let mut gets = Vec::new();
        for value in foreign {
            reads.entry(value).or_insert_with(|| {
                let ty = function[value].ty;
                let variable = *variables[value].get_or_insert_with(|| function.variables.push(ty));
                gets.push(function.add_inst(Op::Get(variable), ty, &[], None));
                gets[gets.len() - 1]
            });
        }
        if !gets.is_empty() {
            function.map_uses_in(block, |value| reads.get(&value).copied().unwrap_or(value));
            function[block].insts.splice(0..0, gets);
            reads.clear();
        }
    }
    for block in function.blocks.keys() {
        let defined = function[block].params.iter().chain(&function[block].insts);
        let shared: Vec<(Value, Variable)> = defined.filter_map(|&value| Some((value, variables[value]?))).collect();
        for (value, variable) in shared {
            let set = function.add_inst(Op::Set(variable), Ty::Void, &[value], None);
            function[block].insts.push(set);
        }
    }
    variables
}

/// Copies blocks that have been [`demote`]d. Edges between them lead to the copies.
pub(crate) fn copy_blocks(function: &mut Function, blocks: &[Block]) -> FxHashMap<Block, Block> {
    let copies: FxHashMap<Block, Block> = blocks.iter().map(|&block| (block, function.add_block())).collect();
    let mut values: FxHashMap<Value, Value> = FxHashMap::default();
    for &block in blocks {
        let mut data = function[block].clone();
        values.clear();
        for value in data.params.iter_mut().chain(&mut data.insts) {
            let copy = function.values.push(function[*value].clone());
            values.insert(std::mem::replace(value, copy), copy);
        }
        for edge in data.terminator.edges_mut() {
            edge.block = copies.get(&edge.block).copied().unwrap_or(edge.block);
        }
        function[copies[&block]] = data;
        function.map_uses_in(copies[&block], |value| values.get(&value).copied().unwrap_or(value));
    }
    copies
}

/// Sends the edges of `block` that lead to `old` to `new`.
pub(crate) fn redirect(function: &mut Function, block: Block, old: Block, new: Block) {
    function[block]
        .terminator
        .edges_mut()
        .iter_mut()
        .filter(|edge| edge.block == old)
        .for_each(|edge| edge.block = new);
}

/// Adds a block that takes what `model` takes.
pub(crate) fn add_block_like(function: &mut Function, model: Block) -> Block {
    let block = function.add_block();
    for param in function[model].params.clone() {
        function.add_param(block, function[param].ty);
    }
    block
}

/// Gives `header` a new predecessor, which takes over the edges from `entries`.
pub(crate) fn insert_preheader(function: &mut Function, header: Block, entries: &[Block]) -> Block {
    let preheader = add_block_like(function, header);
    let args = function[preheader].params.iter().copied().collect();
    function[preheader].terminator = Terminator::Jump(Edge { block: header, args });
    function[preheader].cold = function[header].cold;
    entries.iter().for_each(|&entry| redirect(function, entry, header, preheader));
    preheader
}

/// The edges of `from` that lead to `to`.
pub(crate) fn edges_between(function: &Function, from: Block, to: Block) -> impl Iterator<Item = &Edge> {
    function[from].terminator.edges().iter().filter(move |edge| edge.block == to)
}

/// Drops the blocks and values that are no longer used, and numbers the rest in order.
pub(crate) fn compact(function: &mut Function) {
    let cfg = Cfg::new(function);
    let mut values: PrimaryMap<Value, Inst> = PrimaryMap::new();
    let mut numbers: SecondaryMap<Value, Option<Value>> = SecondaryMap::new();
    numbers.resize(function.values.len());
    let mut old = std::mem::take(&mut function.values);
    let mut blocks: PrimaryMap<Block, BlockData> = PrimaryMap::with_capacity(cfg.order.len());
    let mut number = |values: &mut PrimaryMap<Value, Inst>, value: Value| {
        *numbers[value]
            .get_or_insert_with(|| values.push(Inst { args: std::mem::take(&mut old[value].args), ..old[value] }))
    };
    for &block in &cfg.order {
        let mut data = std::mem::take(&mut function[block]);
        for value in data.params.iter_mut().chain(&mut data.insts) {
            *value = number(&mut values, *value);
            let mut args = std::mem::take(&mut values[*value].args);
            args.iter_mut().for_each(|arg| *arg = number(&mut values, *arg));
            values[*value].args = args;
        }
        data.terminator.values_mut().for_each(|value| *value = number(&mut values, *value));
        data.terminator
            .edges_mut()
            .iter_mut()
            .for_each(|edge| edge.block = Block::from_u32(cfg.rank(edge.block) as u32));
        blocks.push(data);
    }
    (function.values, function.blocks) = (values, blocks);
}

/// About how many machine instructions an operation costs where it is not cold.
fn weight(op: &Op) -> usize {
    match op {
        Op::Box(_) | Op::Unbox(_) | Op::Is(_) | Op::FitsWhole | Op::Compare(_) | Op::Get(_) | Op::Set(_) => 0,
        Op::Unary(ir::Unary::Convert | ir::Unary::Bitcast | ir::Unary::ZeroExtend) => 0,
        // Most of these turn out to be repeats, once failed guards no longer come back.
        Op::Dynamic(DynamicOp::Untouched) => 0,
        Op::Load(access) if *access == crate::dynamic::shape_field() => 0,
        Op::Call(_) | Op::CallVirtual { .. } | Op::CallIndirect | Op::CallRuntime(..) | Op::Dynamic(_) => 3,
        Op::New(_) | Op::NewArray => 4,
        _ => 1,
    }
}

/// The size of the blocks that are not cold, as inlining and unrolling measure it.
pub(crate) fn hot_size(function: &Function, blocks: impl IntoIterator<Item = Block>) -> usize {
    let size = |data: &BlockData| {
        let branches = usize::from(matches!(data.terminator, Terminator::Branch(..) | Terminator::Switch(..)));
        branches + data.insts.iter().map(|&inst| weight(&function[inst].op)).sum::<usize>()
    };
    blocks.into_iter().map(|block| &function[block]).filter(|data| !data.cold).map(size).sum()
}

/// The blocks that `next` leads to from `starts`, through those that it gives.
pub(crate) fn closure<Next: IntoIterator<Item = Block>>(
    mut starts: Vec<Block>,
    next: impl Fn(Block) -> Next,
) -> FxHashSet<Block> {
    let mut reached = FxHashSet::default();
    while let Some(block) = starts.pop() {
        starts.extend(reached.insert(block).then(|| next(block)).into_iter().flatten());
    }
    reached
}

/// The `i32` that a value is a sign-extended copy of, or else the value.
pub(crate) fn unwidened(function: &Function, value: Value) -> Value {
    let is_widening = function[value].op == Op::Unary(Unary::Convert) && function[value].ty == Ty::I64;
    if is_widening && function[function[value].args[0]].ty == Ty::I32 { function[value].args[0] } else { value }
}
