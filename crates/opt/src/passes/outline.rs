//! Moves the cold code that never comes back to hot code, such as what follows a failed guard, into a
//! function of its own.
//!
//! Each way into it becomes an *exit*, which writes the live values to the stack and calls that function.
//! No value is then live across the cold code's calls, so the register allocator serves the hot code alone.

use cranelift_entity::SecondaryMap;
use indexmap::IndexMap;
use ir::cfg::{Cfg, Dominators};
use ir::liveness::{defining_blocks, live_in};
use ir::{Access, Block, Builder, Edge, Function, Inlining, Kind, Op, Storage, Symbol, Terminator, Ty, Unary, Value};
use rayon::prelude::*;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::edit::{self, Cursor};
use crate::passes::{dead_code, sink};
use crate::program::{COPY_MARK, derived_name};
use crate::{Program, builtin};

const SUFFIX: &str = "rest";
/// Cold code with fewer calls than this does no harm where it is.
const FEWEST_CALLS: usize = 4;
const WORD: usize = 8;

/// The function that `name` was moved out of.
pub(crate) fn parent(name: Symbol) -> Option<Symbol> {
    name.rsplit_once(COPY_MARK).filter(|&(_, suffix)| suffix == SUFFIX).map(|(parent, _)| parent.into())
}

pub(crate) fn run(program: &mut Program) {
    let mut functions = std::mem::take(&mut program.functions);
    let made: Vec<Function> = functions.par_values_mut().filter_map(|function| outline(function, program)).collect();
    program.functions = functions;
    made.into_iter().for_each(|rest| program.insert(rest.name, ir::Item::Function(rest)));
}

/// How the cold code gets a value that it needs.
#[derive(Clone, PartialEq, Eq, Hash)]
enum Recipe {
    Constant(Value),
    Saved(Value),
    Computed(Op, Ty, Vec<Recipe>),
}

#[derive(PartialEq, Eq, Hash)]
struct Exit {
    target: Block,
    args: Vec<Recipe>,
    live: Vec<(Value, Recipe)>,
}

impl Exit {
    fn saved(&self) -> Vec<Value> {
        let mut pending: Vec<&Recipe> = self.args.iter().chain(self.live.iter().map(|(_, recipe)| recipe)).collect();
        let mut saved = Vec::new();
        while let Some(recipe) = pending.pop() {
            match recipe {
                Recipe::Constant(_) => {}
                Recipe::Saved(value) => saved.push(*value),
                Recipe::Computed(_, _, operands) => pending.extend(operands),
            }
        }
        saved.sort_unstable();
        saved.dedup();
        saved
    }
}

fn outline(function: &mut Function, program: &Program) -> Option<Function> {
    let is_cold = matches!(function.hints.inlining, Inlining::Cold | Inlining::Preserving);
    if is_cold || builtin::is_builtin(&function.name) {
        return None;
    }
    let is_moved = movable_blocks(function, &Cfg::new(function));
    let moved = function.blocks.iter().filter(|&(block, _)| is_moved[block]).flat_map(|(_, data)| &data.insts);
    if moved.filter(|&&inst| function[inst].op.may_throw()).count() < FEWEST_CALLS {
        return None;
    }
    sink::run(function);
    let exits = find_exits(function);
    let mut rest = (!exits.is_empty()).then(|| rest_of(function, exits.keys().collect()))?;
    let call = function.add_block();
    let number = function.add_param(call, Ty::I32);
    function[call].cold = true;
    let cursor = &mut Builder::at_end_of(&mut *function, call);
    let area = cursor.emit(Op::StackArea(0), Ty::I64, &[]);
    let result = cursor.call(rest.name, rest.result, &[number, area]);
    cursor.ret((rest.result != Ty::Void).then_some(result));
    for (number, (exit, edges)) in exits.iter().enumerate() {
        let stub = save(function, &exit.saved(), number, call);
        edges.iter().for_each(|&(block, index)| function[block].terminator.edges_mut()[index] = stub.into());
    }
    for function in [function, &mut rest] {
        dead_code::run(function, program);
        edit::compact(function);
    }
    Some(rest)
}

/// The cold blocks that lead to no hot one, apart from those that only throw.
fn movable_blocks(function: &Function, cfg: &Cfg) -> SecondaryMap<Block, bool> {
    let leading_to = |is_goal: &dyn Fn(Block) -> bool| {
        let mut leads: SecondaryMap<Block, bool> = SecondaryMap::new();
        let mut pending: Vec<Block> = cfg.order.iter().copied().filter(|&block| is_goal(block)).collect();
        while let Some(block) = pending.pop() {
            if !std::mem::replace(&mut leads[block], true) {
                pending.extend(&cfg.predecessors[block]);
            }
        }
        leads
    };
    let comes_back = leading_to(&|block| !function[block].cold || block == Function::ENTRY);
    let mut is_movable = leading_to(&|block| {
        matches!(function[block].terminator, Terminator::Return(_))
            || function.successors(block).any(|next| cfg.is_retreating(block, next))
    });
    cfg.order.iter().for_each(|&block| is_movable[block] &= !comes_back[block]);
    is_movable
}

/// Each exit, with the edges that take it, by block and index.
fn find_exits(function: &Function) -> IndexMap<Exit, Vec<(Block, usize)>> {
    let cfg = Cfg::new(function);
    let (is_movable, live, recipes) =
        (movable_blocks(function, &cfg), live_in(function, &cfg), Recipes::new(function, &cfg));
    let mut exits: IndexMap<Exit, Vec<(Block, usize)>> = IndexMap::new();
    let (mut pending, mut kept) = (vec![Function::ENTRY], FxHashSet::from_iter([Function::ENTRY]));
    while let Some(block) = pending.pop() {
        let terminator = &function[block].terminator;
        for (index, edge) in terminator.edges().iter().enumerate() {
            let is_exit = is_movable[edge.block] && !matches!(terminator, Terminator::Try(_));
            let exit = is_exit.then(|| Exit {
                target: edge.block,
                args: edge.args.iter().map(|&arg| recipes.at(block, arg)).collect(),
                live: live[edge.block].iter().map(|&value| (value, recipes.at(block, value))).collect(),
            });
            // The exit overwrites the frame's scratch area.
            let fits =
                |&value: &Value| function[value].ty != Ty::Vector && !matches!(function[value].op, Op::StackArea(_));
            match exit.filter(|exit| exit.saved().iter().all(fits)) {
                Some(exit) => exits.entry(exit).or_default().push((block, index)),
                None => pending.extend(kept.insert(edge.block).then_some(edge.block)),
            }
        }
    }
    exits
}

/// Prefers the forms of values that the hot code keeps in registers anyway.
struct Recipes<'a> {
    function: &'a Function,
    dominators: Dominators,
    /// For a dynamic value: its payloads, each with the blocks that compute it and that follow the test of its kind.
    payloads: FxHashMap<Value, Vec<(Value, [Block; 2])>>,
}

impl Recipes<'_> {
    fn new<'a>(function: &'a Function, cfg: &Cfg) -> Recipes<'a> {
        let mut passed: FxHashMap<(Kind, Value), Vec<Block>> = FxHashMap::default();
        for &block in &cfg.order {
            if let Terminator::Branch(test, [yes, _]) = &function[block].terminator
                && let (Op::Is(kind), 1) = (function[*test].op, cfg.predecessors[yes.block].len())
            {
                passed.entry((kind, function[*test].args[0])).or_default().push(yes.block);
            }
        }
        let (home, mut payloads) = (defining_blocks(function), FxHashMap::<_, Vec<_>>::default());
        for inst in function.insts() {
            if let (Op::Unbox(kind), Some(home)) = (function[inst].op, home[inst]) {
                let boxed = function[inst].args[0];
                let tests = passed.get(&(kind, boxed)).into_iter().flatten();
                payloads.entry(boxed).or_default().extend(tests.map(|&test| (inst, [home, test])));
            }
        }
        Recipes { function, dominators: Dominators::new(cfg), payloads }
    }

    fn at(&self, block: Block, value: Value) -> Recipe {
        let inst = &self.function[value];
        let mut known = self.payloads.get(&value).into_iter().flatten();
        let payload = known.find(|(_, blocks)| blocks.iter().all(|&before| self.dominators.dominates(before, block)));
        match (inst.op, payload.map(|&(payload, _)| (self.function[payload].op, payload))) {
            (Op::Const(_), _) => Recipe::Constant(value),
            (Op::Is(_) | Op::Compare(_) | Op::Box(_) | Op::Unary(Unary::Not), _) => {
                let is_shallow = |&arg: &Value| self.function[arg].op != inst.op;
                if !inst.args.iter().all(is_shallow) {
                    return Recipe::Saved(value);
                }
                Recipe::Computed(inst.op, inst.ty, inst.args.iter().map(|&arg| self.at(block, arg)).collect())
            }
            (_, Some((Op::Unbox(kind), payload))) => {
                Recipe::Computed(Op::Box(kind), Ty::Val, vec![Recipe::Saved(payload)])
            }
            _ => Recipe::Saved(value),
        }
    }
}

/// References and dynamic values are plain words on the stack, which is scanned conservatively.
fn saved_at(index: usize, ty: Ty) -> Access {
    let storage = if ty.storage().is_traced() { Storage::I64 } else { ty.storage() };
    Access::raw((index * WORD) as i32, storage)
}

fn save(function: &mut Function, values: &[Value], number: usize, call: Block) -> Block {
    let stub = function.add_block();
    function[stub].cold = true;
    let cursor = &mut Builder::at_end_of(function, stub);
    let area = cursor.emit(Op::StackArea((values.len() * WORD) as u32), Ty::I64, &[]);
    for (index, &value) in values.iter().enumerate() {
        let place = saved_at(index, cursor.ty(value));
        let word = cursor.bitcast(value, place.storage.ty());
        cursor.store(place, &[area], word);
    }
    let number = cursor.constant(number as i32);
    cursor.jump(Edge::new(call, &[number]));
    stub
}

/// The function `(exit: i32, saved values: i64)` that goes on from any of the exits.
fn rest_of(function: &Function, exits: Vec<&Exit>) -> Function {
    let mut rest = Function { name: derived_name(function.name, SUFFIX), ..function.clone() };
    rest.hints.inlining = Inlining::Cold;
    let live: FxHashSet<Value> = exits.iter().flat_map(|exit| &exit.live).map(|&(value, _)| value).collect();
    let variables = edit::demote_values(&mut rest, |value, _| live.contains(&value));
    rest[Function::ENTRY] = ir::BlockData::default();
    let [number, area] = [Ty::I32, Ty::I64].map(|ty| rest.add_param(Function::ENTRY, ty));
    let cursor = &mut Builder::at_end_of(&mut rest, Function::ENTRY);
    let starts: Vec<(i32, Block)> = (0..).zip(&exits).map(|(number, _)| (number, cursor.new_cold_block())).collect();
    cursor.switch(number, &starts[1..], starts[0].1);
    for (exit, (_, start)) in exits.into_iter().zip(starts) {
        cursor.switch_to(start);
        let mut loaded = FxHashMap::default();
        for (index, value) in exit.saved().into_iter().enumerate() {
            let word = cursor.load(saved_at(index, cursor.ty(value)), &[area]);
            loaded.insert(value, cursor.bitcast(word, cursor.ty(value)));
        }
        for (value, recipe) in &exit.live {
            let restored = follow(cursor, recipe, &loaded);
            variables[*value].into_iter().for_each(|variable| cursor.set(variable, restored));
        }
        let args = exit.args.iter().map(|recipe| follow(cursor, recipe, &loaded)).collect();
        cursor.jump(Edge { block: exit.target, args });
    }
    ir::ssa::promote_variables(&mut rest);
    rest
}

fn follow(cursor: &mut Cursor<'_>, recipe: &Recipe, loaded: &FxHashMap<Value, Value>) -> Value {
    match recipe {
        Recipe::Constant(value) => *value,
        Recipe::Saved(value) => loaded[value],
        Recipe::Computed(op, ty, operands) => {
            let operands: Vec<Value> = operands.iter().map(|operand| follow(cursor, operand, loaded)).collect();
            cursor.emit(*op, *ty, &operands)
        }
    }
}
