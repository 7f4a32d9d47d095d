//! Inlines calls, callees first, and simplifies each function as it grows.
//!
//! A call is worth more in a loop, with a constant or freshly made argument, or when it is the callee's
//! only one. Only blocks that are not cold count towards a size. Functions at the same height in the
//! call graph are done in parallel, and each sees only finished or untouched bodies, so the result is
//! the same in every build.

use cranelift_entity::SecondaryMap;
use ir::cfg::{Cfg, analyze};
use ir::{Block, Constant, Dynamic, Function, Inlining, Op, Pos, Position, Symbol, Terminator, Ty, Value};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::edit::{self, Cursor, Expanded};
use crate::report::Note;
use crate::stale_roots::Collectors;
use crate::{Program, simplify};

/// No larger than the call.
const TINY: usize = 8;
const SMALL: usize = 30;
const IN_LOOP: usize = 100;
const IN_USERS_LOOP: usize = 200;
/// Added for an argument that may let the body be simplified.
const KNOWN_ARGUMENT: usize = 25;
/// Added for an object or a closure that may then need no allocation.
const FRESH_ARGUMENT: usize = 90;
const ONLY_CALL: usize = 400;
const RECURSIVE: usize = 45;
/// Beyond this many values, a function takes only tiny callees.
const FULL: usize = 12_000;
const MOST_ROUNDS: usize = 5;

#[derive(Clone, Copy)]
struct Callee {
    size: usize,
    /// How deeply its loops nest.
    loops: usize,
    calls: usize,
    /// Its result is an object that it has made.
    is_factory: bool,
}

pub(crate) fn run(program: &mut Program) {
    let mut callees: FxHashMap<Symbol, Callee> =
        program.functions.iter().map(|(&name, function)| (name, measure(function, 0))).collect();
    for callee in program.functions.values().flat_map(direct_callees) {
        callees.entry(callee).and_modify(|callee| callee.calls += 1);
    }
    let collectors = Collectors::find(program);
    for level in levels(program) {
        let finished: Vec<Function> = (level.par_iter())
            .map(|&index| {
                let mut function = program.functions[index].clone();
                let inliner = Inliner { program, callees: &callees, collectors: &collectors };
                ir::while_compiling(function.name, || inliner.optimize(&mut function));
                function
            })
            .collect();
        for (index, function) in level.into_iter().zip(finished) {
            callees.entry(function.name).and_modify(|callee| *callee = measure(&function, callee.calls));
            program.functions[index] = function;
        }
    }
}

/// Inlines the hot calls of wrapping functions, which `run` leaves for escape analysis to remove.
pub(crate) fn wrappers(program: &mut Program) {
    let names = std::mem::take(&mut program.wrappers).into_keys();
    let bodies: FxHashMap<Symbol, Function> =
        names.filter_map(|name| Some((name, program.functions.get(&name)?.clone()))).collect();
    let body = |function: &Function, inst: Value| {
        if let Op::Call(name) = function[inst].op { bodies.get(&name) } else { None }
    };
    program.functions.par_values_mut().filter(|function| !program.frugal_functions.contains(&function.name)).for_each(
        |function| {
            edit::expand(
                function,
                |function, inst| body(function, inst).is_some(),
                |cursor, inst, block| {
                    let body = body(cursor.function(), inst).filter(|_| !is_rare(cursor.function(), block));
                    body.map_or(Expanded::Kept, |body| splice(cursor, inst, body))
                },
            );
        },
    );
}

fn measure(function: &Function, calls: usize) -> Callee {
    let (cfg, _, loops) = analyze(function);
    let hot = cfg.order.iter().copied().filter(|&block| !function[block].cold);
    // Cold code costs space too, though much less.
    let size = edit::hot_size(function, cfg.order.iter().copied()) + function.values.len() / 40;
    let is_new = |value: Value| matches!(function[unboxed(function, value)].op, Op::New(_));
    let passes_new = |block: Block| function[block].terminator.values().any(is_new);
    let returns_new = |block: &Block| match function[*block].terminator {
        // The result of a slow path may have been merged with it.
        Terminator::Return(Some(result)) if function[*block].params.contains(&result) => {
            cfg.predecessors[*block].iter().copied().any(passes_new)
        }
        Terminator::Return(Some(result)) => is_new(result),
        _ => false,
    };
    Callee {
        is_factory: cfg.order.iter().any(returns_new),
        size,
        loops: hot.map(|block| loops.depth(block)).max().unwrap_or(0),
        calls,
    }
}

fn unboxed(function: &Function, value: Value) -> Value {
    if let Op::Box(_) = function[value].op { function[value].args[0] } else { value }
}

fn is_rare(function: &Function, block: Block) -> bool {
    function[block].cold || function.hints.inlining == Inlining::Cold
}

pub(crate) fn direct_callees(function: &Function) -> impl Iterator<Item = Symbol> + '_ {
    function.insts().filter_map(|inst| if let Op::Call(callee) = function[inst].op { Some(callee) } else { None })
}

/// For each function, the length of the longest chain of direct calls from it, and whether it makes a
/// call that closes a cycle. Every cycle has such a call, and lengths ignore them.
pub(crate) fn call_heights(program: &Program) -> Vec<(usize, bool)> {
    let indexes = |function| direct_callees(function).filter_map(|callee| program.functions.get_index_of(&callee));
    let mut all: Vec<Vec<usize>> = program.functions.par_values().map(|function| indexes(function).collect()).collect();
    let mut callees = |index: usize| std::mem::take(&mut all[index]);
    let mut heights = vec![(0, false); program.functions.len()];
    let (mut seen, mut finished) = (vec![false; heights.len()], vec![false; heights.len()]);
    for root in 0..heights.len() {
        let mut stack = Vec::from_iter((!std::mem::replace(&mut seen[root], true)).then(|| (root, callees(root))));
        while let Some((caller, rest)) = stack.last_mut() {
            match rest.last().copied() {
                Some(callee) if !std::mem::replace(&mut seen[callee], true) => stack.push((callee, callees(callee))),
                Some(callee) => {
                    rest.pop();
                    if finished[callee] {
                        heights[*caller].0 = heights[*caller].0.max(heights[callee].0 + 1);
                    } else {
                        heights[*caller].1 = true;
                    }
                }
                None => {
                    finished[*caller] = true;
                    stack.pop();
                }
            }
        }
    }
    heights
}

fn levels(program: &Program) -> Vec<Vec<usize>> {
    let mut levels: Vec<Vec<usize>> = Vec::new();
    for (index, (height, _)) in call_heights(program).into_iter().enumerate() {
        levels.resize(levels.len().max(height + 1), Vec::new());
        levels[height].push(index);
    }
    levels
}

struct Inliner<'a> {
    program: &'a Program,
    callees: &'a FxHashMap<Symbol, Callee>,
    collectors: &'a Collectors,
}

impl Inliner<'_> {
    fn optimize(&self, function: &mut Function) {
        let mut inlined: Vec<Symbol> = Vec::new();
        simplify::run(function, self.program);
        for round in 0..MOST_ROUNDS {
            if !self.inline_calls(function, &mut inlined, round) {
                break;
            }
            simplify::run(function, self.program);
            crate::passes::escape::run(function, self.program);
        }
        let name = function.name;
        let calls_itself = |function: &Function, inst: Value| function[inst].op == Op::Call(name);
        let self_calls = function.insts().filter(|&inst| calls_itself(function, inst)).count();
        if (1..=4).contains(&self_calls)
            && function.hints.inlining == Inlining::Auto
            && measure(function, 0).size <= RECURSIVE
        {
            let body = function.clone();
            edit::expand(function, calls_itself, |cursor, inst, _| splice(cursor, inst, &body));
            simplify::run(function, self.program);
        }
    }

    fn inline_calls(&self, function: &mut Function, inlined: &mut Vec<Symbol>, round: usize) -> bool {
        let (cfg, _, loops) = analyze(function);
        let mut chosen: FxHashMap<Value, &Function> = FxHashMap::default();
        let mut total = function.values.len();
        let mut blocks = cfg.order.clone();
        blocks.sort_by_key(|&block| std::cmp::Reverse(loops.depth(block)));
        let (earlier, is_frugal) = (inlined.len(), self.program.frugal_functions.contains(&function.name));
        for block in blocks {
            for &inst in &function[block].insts {
                let Op::Call(name) = function[inst].op else { continue };
                let Some(body) = self.program.functions.get(&name).filter(|_| name != function.name) else { continue };
                let is_recursive =
                    inlined[..earlier].contains(&name) && direct_callees(body).any(|callee| callee == name);
                let verdict = match body.hints.inlining {
                    Inlining::Never | Inlining::Cold | Inlining::Preserving => {
                        Err("the callee is marked as not worth inlining")
                    }
                    _ if body.hints.wraps => continue,
                    _ if is_recursive => Err("the callee is recursive"),
                    _ if is_frugal && self.callees[&name].size > TINY => {
                        Err("the program is large, and this function is in few loops")
                    }
                    Inlining::Always if !is_rare(function, block) || self.callees[&name].size <= TINY => Ok(()),
                    Inlining::Auto | Inlining::Always => {
                        self.weigh(function, block, inst, loops.depth(block), total, round)
                    }
                };
                match verdict {
                    Ok(()) => {
                        self.program.remark(function, inst, || {
                            Note::done("inline", "inlined", "the callee is small enough for this call")
                        });
                        total += body.values.len();
                        chosen.insert(inst, body);
                        inlined.push(name);
                    }
                    Err(reason) if !function[block].cold && round == 0 => {
                        self.program.remark(function, inst, || Note::missed("inline", "call", reason));
                    }
                    Err(_) => {}
                }
            }
        }
        edit::expand(
            function,
            |_, inst| chosen.contains_key(&inst),
            |cursor, inst, _| splice(cursor, inst, chosen[&inst]),
        )
    }

    fn weigh(
        &self,
        function: &Function,
        block: Block,
        inst: Value,
        depth: usize,
        total: usize,
        round: usize,
    ) -> Result<(), &'static str> {
        let Op::Call(name) = function[inst].op else { return Err("the callee is not known") };
        let callee = self.callees[&name];
        if is_rare(function, block) {
            return if callee.size <= 2 { Ok(()) } else { Err("the call is rarely made") };
        }
        if total > FULL && callee.size > TINY {
            return Err("this function is already too large");
        }
        if depth == 0 && self.collectors.would_linger(function, &self.program.functions[&name]) {
            return Err("its objects would outlive it in this function's frame, and the program asks for collections");
        }
        if callee.loops > 1 {
            return Err("nested loops keep more of their values in registers in a function of their own");
        }
        let bonus = |arg: &Value| match function[unboxed(function, *arg)].op {
            Op::New(_) => FRESH_ARGUMENT,
            op if self.program.wrapper_class(op).is_some() => FRESH_ARGUMENT,
            Op::Const(Constant::Object(_) | Constant::Val(Dynamic::Object(_))) | Op::NewArray => KNOWN_ARGUMENT,
            _ => 0,
        };
        let mut limit = match callee.loops {
            0 if depth > 0 && !function.hints.library => IN_USERS_LOOP,
            0 if depth > 0 => IN_LOOP,
            // The user's loops tend to be long, so the call costs less than the registers that it frees.
            1.. if !self.program.functions[&name].hints.library => TINY,
            _ => SMALL,
        };
        let for_result =
            if callee.is_factory && callee.loops == 0 && !function.hints.library { FRESH_ARGUMENT } else { 0 };
        limit += function[inst].args.iter().map(bonus).fold(for_result, usize::max);
        if callee.calls == 1 && callee.loops == 0 && (round == 0 || callee.size <= IN_LOOP) {
            limit = limit.max(ONLY_CALL);
        }
        if callee.size <= limit { Ok(()) } else { Err("the callee is too large") }
    }
}

/// Emits a copy of `callee` in place of the call `inst`.
fn splice(cursor: &mut Cursor<'_>, inst: Value, callee: &Function) -> Expanded {
    let ir::Inst { ty, args, pos: call_pos, .. } = cursor.function()[inst].clone();
    let start = cursor.current_block();
    let is_cold = cursor.function()[start].cold;
    let outer_handler = cursor.handler_edge();
    let done = cursor.new_block_as_cold_as_this();
    let result = (ty != Ty::Void).then(|| cursor.block_param(done, ty));

    let order = Cfg::new(callee).order;
    let mut copier = Copier { callee, call_pos, values: SecondaryMap::new(), positions: SecondaryMap::new() };
    let mut blocks: SecondaryMap<Block, Option<Block>> = SecondaryMap::new();
    callee.params().iter().zip(args).for_each(|(&param, arg)| copier.values[param] = Some(arg));
    for &block in &order[1..] {
        let copy = *blocks[block].insert(cursor.new_block());
        cursor.function_mut()[copy].cold = is_cold || callee[block].cold;
        callee[block]
            .params
            .iter()
            .for_each(|&param| copier.values[param] = Some(cursor.block_param(copy, callee[param].ty)));
    }
    for block in order {
        blocks[block].into_iter().for_each(|copy| cursor.switch_to(copy));
        let insts: Vec<Value> =
            callee[block].insts.iter().map(|&inst| copier.value(cursor.function_mut(), inst)).collect();
        let mut terminator = callee[block].terminator.clone();
        terminator.values_mut().for_each(|value| *value = copier.value(cursor.function_mut(), *value));
        terminator.edges_mut().iter_mut().for_each(|edge| edge.block = blocks[edge.block].unwrap_or(done));
        let (terminator, handler) = match terminator {
            Terminator::Return(value) => {
                (Terminator::Jump(ir::Edge::new(done, value.filter(|_| result.is_some()).as_slice())), None)
            }
            Terminator::Try([next, handler]) => (Terminator::Jump(next), Some(handler)),
            other => (other, None),
        };
        cursor.set_handler_edge(handler.or_else(|| outer_handler.clone()));
        insts.into_iter().for_each(|inst| cursor.append(inst));
        cursor.terminate(terminator);
    }
    cursor.switch_to(done);
    result.map_or(Expanded::Removed, Expanded::Into)
}

struct Copier<'a> {
    callee: &'a Function,
    call_pos: Option<Pos>,
    values: SecondaryMap<Value, Option<Value>>,
    positions: SecondaryMap<Pos, Option<Pos>>,
}

impl Copier<'_> {
    /// Instructions are copied in order, so this recurses only into constants.
    fn value(&mut self, function: &mut Function, value: Value) -> Value {
        self.values[value].unwrap_or_else(|| {
            let inst = &self.callee[value];
            let args: ir::Args = inst.args.iter().map(|&arg| self.value(function, arg)).collect();
            let pos = self.pos(function, inst.pos);
            *self.values[value].insert(function.add_inst(inst.op, inst.ty, &args, pos))
        })
    }

    fn pos(&mut self, function: &mut Function, pos: Option<Pos>) -> Option<Pos> {
        let Some(pos) = pos else { return self.call_pos };
        self.positions[pos].or_else(|| {
            let position = self.callee.positions[pos];
            let caller = self.pos(function, position.caller);
            Some(*self.positions[pos].insert(function.positions.push(Position { caller, ..position })))
        })
    }
}
