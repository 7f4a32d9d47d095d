//! Chooses a representation for each dynamic operation from the flow analysis, and puts that fast path,
//! behind guards, before the operation's fallback.
//!
//! Only code that may run often gets fast paths: loops, recursion, callbacks and what they call. Where
//! the prediction has one answer the tests are `guard`s, whose failure leaves for a slower copy of the function.
//! Where the analysis saw something unknown they are plain branches, and the slow path rejoins.

mod arithmetic;
mod caches;
mod calls;
mod comparisons;
mod elements;
mod heat;
mod merges;
mod methods;
mod originals;
mod properties;
mod twins;

use std::collections::BTreeMap;

use cranelift_entity::SecondaryMap;
use ir::dynamic::{COPY, DynamicOp, HAS};
use ir::{Block, Builder, Compare, Constant, Dynamic, Function, Kind, Object, Op, Symbol, Terminator, Unary, Value};
use rayon::prelude::*;

use self::heat::Heat;
use super::flow::{self, Analysis, Flow, Node, NodeId, Origin, Outline, Primitives};
use super::generic;
use crate::Program;
use crate::edit::{self, Cursor, Expanded, Join};
use crate::program::derived_name;
use crate::report::Note;

pub(crate) fn run(program: &mut Program) {
    program.functions.par_values_mut().for_each(super::unset_fields::mark);
    let (mut analysis, slot_kinds) = flow::analyze(program);
    program.slot_kinds = slot_kinds;
    let mut heat = heat::measure(program, &analysis);
    originals::add_nodes(program, &mut analysis, &mut heat);
    let mut names: SecondaryMap<NodeId, Option<Symbol>> = SecondaryMap::new();
    let mut copies = vec![0; program.functions.len()];
    for (id, node) in analysis.nodes.iter().filter(|&(id, _)| heat[id] != Heat::Cool) {
        let name = program.functions[node.function].name;
        copies[node.function] += u32::from(node.context.is_some());
        names[id] = Some(if node.context.is_some() { derived_name(name, copies[node.function]) } else { name });
    }
    let chosen: Vec<(NodeId, Symbol)> = names.iter().filter_map(|(id, &name)| Some((id, name?))).collect();
    let (specialized, tables): (Vec<Function>, Vec<Vec<Object>>) = (chosen.par_iter())
        .map(|&(id, name)| {
            let node = &analysis.nodes[id];
            let original = &program.functions[node.function];
            let outline = &analysis.outlines[&node.function];
            let uses = elements::uses(original);
            let plan = Plan {
                name,
                program,
                analysis: &analysis,
                node,
                outline,
                original,
                names: &names,
                is_hot: heat[id] == Heat::Hot,
                uses,
            };
            ir::while_compiling(name, || plan.specialize())
        })
        .unzip();
    let (merged, replacements) = twins::merge(specialized);
    for (id, name) in chosen {
        let kinds = parameter_kinds(program, &analysis, &analysis.nodes[id]);
        let survivor = replacements.get(&name).copied().unwrap_or(name);
        let known = program.parameter_kinds.entry(survivor).or_insert_with(|| kinds.clone());
        known.iter_mut().zip(kinds).for_each(|(known, kind)| *known = kind.filter(|_| *known == kind));
    }
    program.functions.extend(merged.into_iter().map(|function| (function.name, function)));
    program.objects.extend(tables.into_iter().flatten().map(|table| (table.name, table)));
}

fn parameter_kinds(program: &Program, analysis: &Analysis, node: &Node) -> Vec<Option<Kind>> {
    let function = &program.functions[node.function];
    let kind = |&param: &Value| {
        let mut flow = Some(node.settled_flow(param)).filter(|_| function[param].ty == ir::Ty::Val)?;
        // The analysis does not see that a caller has tested for null. A function that may be given one does so itself.
        if !flow.things.is_empty() {
            flow.primitives -= Primitives::NULLISH;
        }
        flow.only_kind(|thing| analysis.heap.is_dynamic_object(program, thing))
    };
    function.params().iter().map(kind).collect()
}

/// What is known about the function that is being specialised.
struct Plan<'a> {
    name: Symbol,
    program: &'a Program,
    analysis: &'a Analysis,
    node: &'a Node,
    outline: &'a Outline,
    /// Its values have the numbers that the analysis used, and their operands as they were.
    original: &'a Function,
    names: &'a SecondaryMap<NodeId, Option<Symbol>>,
    is_hot: bool,
    uses: SecondaryMap<Value, elements::Use>,
}

impl Plan<'_> {
    fn flow(&self, value: Value) -> Flow {
        match self.original.as_constant(value) {
            Some(Constant::Val(constant)) => self.analysis.heap.flow_of(constant),
            _ => self.node.settled_flow(value),
        }
    }

    /// The copy of `function` that the instruction `call` should call.
    fn callee(&self, call: Value, function: Symbol) -> Symbol {
        self.node.calls.get(&(call, function)).and_then(|&node| self.names[node]).unwrap_or(function)
    }

    fn is_fast(&self, block: Block) -> bool {
        self.node.reached[block] && !self.original[block].cold && (self.is_hot || self.outline.in_loop[block])
    }

    fn specialize(&self) -> (Function, Vec<Object>) {
        let mut function = Function { name: self.name, ..self.original.clone() };
        let is_dynamic = heat::is_dynamic(self.original);
        for &block in &self.outline.order {
            function[block].cold |= is_dynamic && !self.node.reached[block];
            // The library's guess is no reason to leave the fast code where it is known to be wrong.
            if let Terminator::Guard(condition, edges) = &self.original[block].terminator
                && heat::is_wrong_guess(self.original, self.node, *condition)
            {
                function[block].terminator = Terminator::Branch(*condition, edges.clone());
            }
            for &inst in &self.original[block].insts {
                if let Op::Call(callee) = function[inst].op {
                    function[inst].op = Op::Call(self.callee(inst, callee));
                }
            }
        }
        let original_blocks = self.outline.order.iter().copied();
        original_blocks
            .filter(|&block| is_dynamic && self.node.reached[block])
            .for_each(|block| self.guard_predicted_branch(&mut function, block));
        self.refine_merges(&mut function);

        let mut tables = Vec::new();
        let is_wanted = |function: &Function, inst: Value| {
            let op = function[inst].op;
            let is_known_call = matches!(op, Op::Call(callee) if callee == COPY || callee == HAS);
            generic::is_expanded(function, inst) || matches!(op, Op::CallVirtual { .. }) || is_known_call
        };
        edit::expand(&mut function, is_wanted, |cursor, inst, block| self.expand(cursor, inst, block, &mut tables));
        (function, tables)
    }

    /// A test of an object's class or shape that is predicted to go one way, such as "is this an array" in
    /// `for…of`, becomes a guard, so that the other way leaves no trace in the fast code.
    fn guard_predicted_branch(&self, function: &mut Function, block: Block) {
        let Terminator::Branch(condition, edges) = self.original[block].terminator.clone() else { return };
        let outcome = self.flow(condition).primitives;
        // The library asks whether a number is whole only to choose the quicker of two ways.
        if self.original[condition].op == Op::Is(Kind::Whole) {
            let tested = self.flow(self.original[condition].args[0]);
            if tested.has(Primitives::DOUBLE) {
                function[block].terminator = Terminator::Jump(edges[1].clone());
            } else if outcome == Primitives::TRUE {
                function[block].terminator = Terminator::Guard(condition, edges);
            }
            return;
        }
        // The library's shared helpers also serve its fallbacks, which the analysis does not follow.
        let has_unseen_callers = self.original.hints.library && self.node.context.is_none();
        let is_decided = [Primitives::TRUE, Primitives::FALSE].contains(&outcome);
        if has_unseen_callers || !is_decided || !self.tests_layout(condition) {
            return;
        }
        let (again, cursor) = (function.add_block(), &mut Builder::at_end_of(function, block));
        cursor.function_mut()[again].cold = true;
        cursor.function_mut()[again].terminator = Terminator::Branch(condition, edges.clone());
        let holds = outcome == Primitives::TRUE;
        let expected = if holds { condition } else { cursor.unary(Unary::Not, condition) };
        cursor.terminate(Terminator::Guard(expected, [edges[usize::from(!holds)].clone(), again.into()]));
    }

    fn tests_layout(&self, condition: Value) -> bool {
        let inst = &self.original[condition];
        match inst.op {
            Op::IsInstance(_) | Op::Dynamic(DynamicOp::Untouched) => true,
            // An object that is predicted is rarely missing where its shape is tested next.
            Op::Is(Kind::Object) => self.flow(condition).primitives == Primitives::TRUE,
            Op::Compare(Compare::Eq | Compare::Ne) => {
                matches!(self.original.as_constant(inst.args[1]), Some(Constant::Shape(..)))
            }
            Op::Unary(Unary::Not) | Op::Binary(ir::Binary::And) => inst.args.iter().all(|&arg| self.tests_layout(arg)),
            _ => false,
        }
    }

    fn expand(&self, cursor: &mut Cursor<'_>, inst: Value, block: Block, tables: &mut Vec<Object>) -> Expanded {
        let ir::Inst { op, ty, args, .. } = cursor.function()[inst].clone();
        let is_call = matches!(
            op,
            Op::Dynamic(DynamicOp::Call | DynamicOp::Construct | DynamicOp::Apply) | Op::CallVirtual { .. }
        );
        let is_fast = self.is_fast(block);
        if !(is_fast || (is_call && self.node.reached[block])) {
            return Expanded::Kept;
        }
        let narrowed = |&arg: &Value| self.outline.tags.narrow(&self.analysis.heap, block, arg, self.flow(arg));
        let flows: Vec<Flow> = self.original[inst].args.iter().map(narrowed).collect();
        let (join, fallback) = (Join::new(cursor, ty), cursor.new_cold_block());
        let mut path =
            FastPath { plan: self, cursor, inst, args, flows, join, otherwise: fallback, may_leave: is_fast, tables };
        let Some(result) = path.emit(op) else {
            let operand = self.original[inst].args.first().map(|&first| self.flow(first)).unwrap_or_default();
            let explain = || {
                Note::missed("represent", "dynamic", format!("there is no fast path for what this may be: {operand}"))
            };
            if is_fast && matches!(op, Op::Dynamic(op) if is_call || op.fallback().is_some()) {
                self.program.remark(cursor.function(), inst, explain);
            }
            return Expanded::Kept;
        };
        let FastPath { join, .. } = path;
        join.arrive(cursor, result);
        cursor.switch_to(fallback);
        let result = match op {
            Op::Dynamic(_) => generic::emit(cursor, self.program, inst),
            _ => cursor.emit(op, ty, &cursor.function()[inst].args.clone()),
        };
        join.finish(cursor, result).into()
    }
}

/// Emits the fast path of one operation. A method that gives `None` has emitted nothing.
struct FastPath<'a, 'f> {
    plan: &'a Plan<'a>,
    cursor: &'a mut Cursor<'f>,
    inst: Value,
    args: ir::Args,
    flows: Vec<Flow>,
    join: Join,
    /// Where a failed requirement goes: the next case, or the fallback.
    otherwise: Block,
    /// Whether a failed requirement may leave the fast code for good.
    may_leave: bool,
    tables: &'a mut Vec<Object>,
}

impl FastPath<'_, '_> {
    fn emit(&mut self, op: Op) -> Option<Value> {
        use DynamicOp::*;
        let op = match op {
            Op::Dynamic(op) => op,
            Op::CallVirtual { class, selector } => return self.call_method(class, selector),
            Op::Call(callee) if callee == HAS => return self.has_named(),
            _ => return self.copy_object(),
        };
        match (op, generic::named_key(self.plan.original, self.inst)) {
            (Get, Some(key)) => self.predicted_or_cached(|this| this.get_named(key), |this| this.get_cached(key)),
            (Get, None) => self.get_element(),
            (Set | Define, Some(key)) => self.predicted_or_cached(
                |this| this.set_named(key, op == Define),
                |this| this.set_cached(key, op == Define),
            ),
            (Set, None) => self.set_element(),
            (Call | Construct | Apply, _) => self.call(),
            (NewInstance, _) => self.new_instance(),
            (InstanceOf, _) => self.instance_of(),
            (StrictEq | LooseEq, _) => self.equals(op == StrictEq),
            (Truthy, _) => self.truthy(),
            (NewObject, _) => self.new_object(),
            (Define | NewArray | Untouched, _) => None,
            _ => self.arithmetic(op),
        }
    }

    fn require(&mut self, condition: Value) {
        if self.may_leave {
            self.cursor.guard(condition, self.otherwise)
        } else {
            self.cursor.require(condition, self.otherwise)
        }
    }

    fn require_kind(&mut self, kind: Kind, value: Value) -> Value {
        let is_of_kind = self.cursor.is(kind, value);
        self.require(is_of_kind);
        self.cursor.unbox(kind, value)
    }

    fn require_untouched(&mut self, key: Dynamic) {
        let key = self.cursor.constant(key);
        let is_untouched = self.cursor.dynamic(DynamicOp::Untouched, &[key]);
        self.require(is_untouched);
    }

    /// Emits alternatives in turn. `choose` requires what tells a case from the later ones, and `body`
    /// gives its result. Only the last one's choice can fail to the fallback.
    fn cases<T, C>(
        &mut self,
        cases: &[T],
        mut choose: impl FnMut(&mut Self, &T) -> C,
        mut body: impl FnMut(&mut Self, &T, C) -> Value,
    ) -> Option<Value> {
        let (last, earlier) = cases.split_last()?;
        for case in earlier {
            let next = self.cursor.new_block();
            let usual = (std::mem::replace(&mut self.otherwise, next), std::mem::take(&mut self.may_leave));
            let chosen = choose(self, case);
            (self.otherwise, self.may_leave) = usual;
            let result = body(self, case, chosen);
            self.join.arrive(self.cursor, result);
            self.cursor.switch_to(next);
        }
        let chosen = choose(self, last);
        Some(body(self, last, chosen))
    }

    /// The name of the static object that a thing is.
    fn static_name(&self, thing: flow::Thing) -> Option<Symbol> {
        if let Origin::Static(name) = self.plan.analysis.heap.origin(thing) { Some(name) } else { None }
    }

    /// A table of bytes indexed by shape id, with zero for the shapes that are not given.
    fn shape_table(&mut self, entries: &BTreeMap<u32, i32>) -> Value {
        let name = derived_name("shapes".into(), format_args!("{entries:?}"));
        let ids = 0..=self.plan.program.shape_ids.len() as u32;
        let elements = ids.map(|id| Constant::I32(entries.get(&id).copied().unwrap_or(0))).collect();
        self.tables.push(Object { name, class: ir::names::BYTE_ARRAY.into(), elements, ..Object::default() });
        self.cursor.constant(Constant::Object(name))
    }
}
