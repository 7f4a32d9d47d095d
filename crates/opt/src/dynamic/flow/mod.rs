//! Predicts the kinds, shapes and callees of dynamic values, by a points-to analysis of the whole program.
//!
//! The result need not be sound, since every use of it is guarded. That lets the analysis ignore rare
//! paths and reflection, and cost only speed where a program's types lie. A library function, a
//! constructor and a function that takes a closure are analysed apart for each call site, which is what
//! lets `map` or `Array.from` become a plain loop. So is a function that is found to mix up its callers' values. Each such *node* can become a copy of its function.

mod arithmetic;
mod conflation;
mod guesses;
mod heap;
mod properties;
mod slot_kinds;
mod tags;
mod transfer;
mod value;

use std::collections::VecDeque;

use cranelift_entity::{PrimaryMap, SecondaryMap, entity_impl};
use indexmap::IndexMap;
use ir::{Block, Function, Inlining, Symbol, Terminator, Value};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

pub(crate) use self::arithmetic::leaves_integers;
pub(crate) use self::guesses::built_in_methods;
pub(crate) use self::heap::{Cell, Heap, Origin};
pub(crate) use self::properties::{Found, chain, is_length, lookup, typed_array};
pub(crate) use self::transfer::method_key;
pub(crate) use self::value::{Flow, Primitives, Thing};
use super::zero_sign::ZeroSigns;
use crate::{Program, Root};

/// Functions with more values than this are not copied.
const LARGEST_COPY: usize = 1500;
const DEEPEST_CONTEXT: u32 = 6;
/// No more copies are made once the nodes have this many values in all.
const MOST_COPIED_VALUES: usize = 600_000;
/// Functions that mix up their callers' values are copied this many calls deep, and up to so many values in all.
const DEEPEST_SPLIT: u32 = 5;
const MOST_SPLIT_VALUES: usize = 100_000;
/// The analysis stops after so many steps, and what it has found by then is still a fair guess. Reads and writes
/// of the heap count beside instructions, since one computed key can stand for thousands of them.
const MOST_STEPS: usize = 40_000_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct NodeId(u32);
entity_impl!(NodeId, "node");

/// The call in the user's code that a copy is made for.
type Context = Option<(NodeId, Value)>;

/// What tells apart the objects that one instruction allocates.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Birthplace {
    Call(Context),
    /// All the copies of a method that work on one object make the same things, which keeps those few.
    Receiver(Thing),
}

/// One function in one context.
#[derive(Default)]
pub(crate) struct Node {
    /// An index into the program's functions.
    pub function: usize,
    pub context: Context,
    /// How many of the nodes in its context are copies of conflating functions, and how many are other copies.
    splits: u32,
    depth: u32,
    /// For a copy, the first node with its birthplace.
    elder: Option<NodeId>,
    pub values: SecondaryMap<Value, Flow>,
    pub reached: SecondaryMap<Block, bool>,
    result: Flow,
    pub callers: Vec<NodeId>,
    /// The node that each call reaches for each function.
    pub calls: IndexMap<(Value, Symbol), NodeId, FxBuildHasher>,
    /// Nothing that the analysis follows calls it.
    pub is_orphan: bool,
    /// Some call that leads to it is in a loop.
    is_repeated: bool,
    is_queued: bool,
}

impl Node {
    pub fn settled_flow(&self, value: Value) -> Flow {
        self.values[value].clone().settled()
    }

    /// Takes on what another node of its function has found.
    pub fn absorb(&mut self, other: &Node) {
        self.function = other.function;
        other.values.iter().for_each(|(value, flow)| _ = self.values[value].add(flow));
        other.reached.iter().for_each(|(block, &is_reached)| self.reached[block] |= is_reached);
        other.calls.iter().for_each(|(&call, &callee)| _ = self.calls.entry(call).or_insert(callee));
    }
}

/// What does not depend on a function's context.
pub(crate) struct Outline {
    pub order: Vec<Block>,
    pub in_loop: SecondaryMap<Block, bool>,
    pub loop_headers: Vec<Block>,
    /// The blocks that every normal return passes.
    on_spine: SecondaryMap<Block, bool>,
    pub zero_signs: ZeroSigns,
    accumulates: SecondaryMap<Value, bool>,
    pub tags: tags::Tags,
}

impl Outline {
    fn new(function: &Function) -> Outline {
        let (cfg, dominators, loops) = ir::cfg::analyze(function);
        let returns: Vec<Block> = cfg
            .order
            .iter()
            .copied()
            .filter(|&block| matches!(function[block].terminator, Terminator::Return(_)))
            .collect();
        let (mut in_loop, mut on_spine) = (SecondaryMap::new(), SecondaryMap::new());
        // A resumed generator jumps into its loops, which makes them no natural ones.
        for &block in &cfg.order {
            for header in function
                .successors(block)
                .filter(|&next| cfg.is_retreating(block, next) && !dominators.dominates(next, block))
            {
                cfg.order[cfg.rank(header)..=cfg.rank(block)].iter().for_each(|&between| in_loop[between] = true);
            }
            in_loop[block] |= loops.depth(block) > 0;
            on_spine[block] =
                function.hints.constructor && returns.iter().all(|&exit| dominators.dominates(block, exit));
        }
        let loop_headers = loops.all.iter().map(|found| found.header).collect();
        let tags = tags::Tags::new(function, &cfg, &dominators);
        let (zero_signs, accumulates) = (ZeroSigns::new(function), arithmetic::accumulations(function));
        Outline { tags, zero_signs, accumulates, order: cfg.order, in_loop, loop_headers, on_spine }
    }
}

pub(crate) struct Analysis {
    pub nodes: PrimaryMap<NodeId, Node>,
    pub heap: Heap,
    pub outlines: FxHashMap<usize, std::sync::Arc<Outline>>,
}

struct Solver<'a> {
    program: &'a Program,
    result: Analysis,
    by_key: FxHashMap<(usize, Context), NodeId>,
    by_birthplace: FxHashMap<(usize, Birthplace), NodeId>,
    conflating: FxHashSet<Symbol>,
    queue: VecDeque<NodeId>,
    /// The node that is being evaluated.
    current: NodeId,
    /// Whether the block that is being evaluated is in a loop, counting those of the callers.
    is_repeating: bool,
    /// Whether a test of a value that nothing has flowed to yet waits for one.
    is_patient: bool,
    reserved_keys: FxHashMap<ir::Dynamic, bool>,
    copied_values: usize,
    split_values: usize,
    steps: usize,
}

pub(crate) fn analyze(program: &Program) -> (Analysis, super::SlotKinds) {
    let mut solver = solved(program, FxHashSet::default());
    if solver.steps < MOST_STEPS / 8 && solver.copied_values < MOST_COPIED_VALUES / 3 {
        let conflating = conflation::conflating_functions(program, &solver.result);
        if !conflating.is_empty() {
            solver = solved(program, conflating);
        }
    }
    let slot_kinds = solver.choose_slot_kinds();
    solver.result.heap.open_unfinished(program);
    (solver.result, slot_kinds)
}

fn solved(program: &Program, conflating: FxHashSet<Symbol>) -> Solver<'_> {
    let mut solver = Solver {
        program,
        result: Analysis { nodes: PrimaryMap::new(), heap: Heap::default(), outlines: FxHashMap::default() },
        by_key: FxHashMap::default(),
        by_birthplace: FxHashMap::default(),
        conflating,
        queue: VecDeque::new(),
        current: NodeId(0),
        is_repeating: false,
        is_patient: true,
        reserved_keys: FxHashMap::default(),
        copied_values: 0,
        split_values: 0,
        steps: 0,
    };
    let (Root::Entry(root) | Root::Preview(root)) = program.root;
    if let Some(root) = program.functions.get_index_of(&root) {
        let node = solver.enter_from_unknown(root, None);
        solver.result.nodes[node].is_orphan = !program.is_closed();
    }
    solver.solve();
    while solver.adopt_orphans() {
        solver.solve();
    }
    solver.is_patient = false;
    solver.result.nodes.keys().for_each(|node| solver.enqueue(node));
    solver.solve();
    while solver.adopt_orphans() {
        solver.solve();
    }
    solver
}

impl Solver<'_> {
    fn solve(&mut self) {
        while let Some(node) = self.queue.pop_front().filter(|_| !self.is_exhausted()) {
            self.result.nodes[node].is_queued = false;
            self.current = node;
            self.evaluate();
        }
    }

    fn is_exhausted(&self) -> bool {
        self.steps >= MOST_STEPS
    }

    fn enqueue(&mut self, node: NodeId) {
        if !std::mem::replace(&mut self.result.nodes[node].is_queued, true) {
            self.queue.push_back(node);
        }
    }

    fn node(&mut self, function: usize, context: Context, receiver: Option<Thing>) -> NodeId {
        self.by_key.get(&(function, context)).copied().unwrap_or_else(|| {
            let (body, mut node) = (&self.program.functions[function], Node { function, context, ..Node::default() });
            if let Some((caller, call)) = context {
                let (outer, is_split) = (&self.result.nodes[caller], self.conflating.contains(&body.name));
                (node.splits, node.depth) = (outer.splits + u32::from(is_split), outer.depth + u32::from(!is_split));
                let by_call = Birthplace::Call(Some((outer.elder.unwrap_or(caller), call)));
                let birthplace = receiver.filter(|_| is_split).map_or(by_call, Birthplace::Receiver);
                let own = self.result.nodes.next_key();
                node.elder = Some(*self.by_birthplace.entry((function, birthplace)).or_insert(own));
                self.copied_values += body.values.len();
                self.split_values += if outer.splits > 0 || is_split { body.values.len() } else { 0 };
            }
            node.reached[Function::ENTRY] = true;
            let node = self.result.nodes.push(node);
            self.by_key.insert((function, context), node);
            self.result
                .outlines
                .entry(function)
                .or_insert_with(|| Outline::new(&self.program.functions[function]).into());
            self.enqueue(node);
            node
        })
    }

    /// What an instruction of the current node allocates.
    fn site(&self, inst: Value) -> Origin {
        Origin::Site(self.result.nodes[self.current].elder.unwrap_or(self.current), inst)
    }

    fn enter_from_unknown(&mut self, function: usize, closure: Option<Thing>) -> NodeId {
        let node = self.node(function, None, None);
        for (index, &param) in self.program.functions[function].params().iter().enumerate() {
            let flow = closure.filter(|_| index == 0).map_or(Primitives::UNKNOWN.into(), Flow::from);
            self.result.nodes[node].values[param].add(&flow);
        }
        self.enqueue(node);
        node
    }

    /// Starts on the user's closures that were made but never seen to be called, such as event handlers.
    fn adopt_orphans(&mut self) -> bool {
        let mut is_called = vec![false; self.program.functions.len()];
        self.result.nodes.values().for_each(|node| is_called[node.function] = true);
        let entered = |thing: Thing| match self.result.heap.origin(thing) {
            Origin::Function(name) => Some((name, None)),
            _ => Some((self.result.heap.callable(self.program, thing)?, Some(thing))),
        };
        let orphans: Vec<(usize, Option<Thing>)> = (self.result.heap.things().filter_map(entered))
            .filter_map(|(name, closure)| Some((self.program.functions.get_index_of(&name)?, closure)))
            .filter(|&(function, closure)| {
                !is_called[function] && (closure.is_none() || !self.program.functions[function].hints.library)
            })
            .collect();
        for &(function, closure) in &orphans {
            let node = self.enter_from_unknown(function, closure);
            self.result.nodes[node].is_orphan = true;
        }
        !orphans.is_empty()
    }

    fn context_for(&self, callee: &Function, call: Value, args: &[Flow]) -> Context {
        let (caller, heap) = (&self.result.nodes[self.current], &self.result.heap);
        let calling = &self.program.functions[caller.function];
        if callee.values.len() > LARGEST_COPY || callee.hints.inlining == Inlining::Never || callee.hints.wraps {
            return None;
        }
        if callee.name == calling.name || (callee.hints.library && calling.hints.library) {
            return caller.context;
        }
        let is_closure = |&thing: &Thing| heap.is_closure(self.program, thing);
        let takes_closure = {
            // A dynamic function's first parameters are itself and its receiver, which may be its class.
            let first = if callee.result == ir::Ty::Val { super::calls::FIXED_PARAMS } else { 0 };
            args.iter().skip(first).any(|arg| arg.things.iter().any(is_closure))
        };
        let was_made_in_copy = |&thing: &Thing| {
            is_closure(&thing)
                && matches!(heap.origin(thing), Origin::Site(node, _) if self.result.nodes[node].context.is_some())
        };
        let is_from_copy = args.first().is_some_and(|closure| closure.things.iter().any(was_made_in_copy));
        let deserves_copy = callee.hints.library || callee.hints.constructor || takes_closure || is_from_copy;
        let has_one =
            self.by_key.contains_key(&(self.program.functions.get_index_of(&callee.name)?, Some((self.current, call))));
        let has_room = caller.depth < DEEPEST_CONTEXT && self.copied_values < MOST_COPIED_VALUES;
        let is_split = self.conflating.contains(&callee.name)
            && caller.splits < DEEPEST_SPLIT
            && self.split_values < MOST_SPLIT_VALUES;
        (has_one || ((deserves_copy || is_split) && has_room)).then_some((self.current, call))
    }

    /// Passes arguments to a function from the instruction `call`, and gives its result so far.
    fn call(&mut self, call: Value, name: Symbol, args: &[Flow]) -> Flow {
        let is_followed = |(_, _, callee): &(usize, &Symbol, &Function)| {
            let is_fallback = callee.name.starts_with("dynamic.") && callee.hints.inlining == Inlining::Never;
            !(callee.hints.library && (callee.hints.inlining == Inlining::Cold || is_fallback))
        };
        let Some((index, _, callee)) = self.program.functions.get_full(&name).filter(is_followed) else {
            return Primitives::RARE.into();
        };
        // A dynamic function is given itself first.
        let receiver = args.get(usize::from(callee.result == ir::Ty::Val)).and_then(|this| this.things.first());
        let (caller, node) = (self.current, self.node(index, self.context_for(callee, call, args), receiver.copied()));
        if self.result.nodes[caller].calls.insert((call, name), node) != Some(node) {
            self.result.nodes[node].callers.push(caller);
        }
        let mut grew = self.is_repeating && !std::mem::replace(&mut self.result.nodes[node].is_repeated, true);
        for (&param, arg) in callee.params().iter().zip(args) {
            grew |= self.result.nodes[node].values[param].add(arg);
        }
        if grew {
            self.enqueue(node);
        }
        self.result.nodes[node].result.clone()
    }

    fn add_result(&mut self, flow: &Flow) {
        if self.result.nodes[self.current].result.add(flow) {
            self.result.nodes[self.current].callers.clone().into_iter().for_each(|caller| self.enqueue(caller));
        }
    }
}
