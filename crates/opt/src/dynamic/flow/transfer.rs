//! Evaluates one node's instructions on predictions.

use std::sync::Arc;

use ir::dynamic::{self, DynamicOp};
use ir::{
    Access, Binary, Block, Compare, Constant, Function, Kind, Op, Place, Symbol, Terminator, Ty, Unary, Value, names,
};

use super::heap::{all_properties, shape_cell};
use super::{Cell, Flow, Origin, Outline, Primitives, Solver, Thing, arithmetic};
use crate::dynamic::generic::named_key;
use crate::hierarchy::Target;
use crate::simplify::evaluate;

fn outcomes(can_hold: bool, can_fail: bool) -> Flow {
    let mut primitives = Primitives::empty();
    primitives.set(Primitives::TRUE, can_hold);
    primitives.set(Primitives::FALSE, can_fail);
    primitives.into()
}

impl<'a> Solver<'a> {
    pub(super) fn function(&self) -> &'a Function {
        &self.program.functions[self.result.nodes[self.current].function]
    }

    /// The methods of dynamic objects say `null` when they mean it.
    fn is_engine_result(&self, value: Value) -> bool {
        matches!(self.function()[value].op, Op::CallVirtual { class, .. } if class == dynamic::OBJECT)
    }

    fn is_shared(&self) -> bool {
        self.result.nodes[self.current].context.is_none() && !self.function().hints.constructor
    }

    fn flow(&mut self, value: Value) -> Flow {
        match self.function().as_constant(value) {
            Some(constant) => self.constant(constant),
            None => self.result.nodes[self.current].values[value].clone(),
        }
    }

    pub(super) fn evaluate(&mut self) {
        let (node, function) = (self.current, self.function());
        let outline = Arc::clone(&self.result.outlines[&self.result.nodes[node].function]);
        // The library's own loops, such as the one that runs the modules, say nothing of the user's code.
        let has_users_loops = !function.hints.library || self.result.nodes[node].context.is_some();
        let mut changed = true;
        while std::mem::take(&mut changed) {
            for &block in &outline.order {
                if !self.result.nodes[node].reached[block] {
                    continue;
                }
                self.steps += function[block].insts.len();
                self.is_repeating = (outline.in_loop[block] && has_users_loops) || self.result.nodes[node].is_repeated;
                for &inst in &function[block].insts {
                    let flow = self.transfer(inst, block, &outline);
                    if !flow.is_empty() {
                        self.result.nodes[node].values[inst].add(&flow);
                    }
                }
                // Only a loop's parameters can make an earlier block stale.
                changed |= self.leave(block) && outline.in_loop[block];
            }
        }
    }

    /// Gives whether a successor has learnt something.
    fn leave(&mut self, block: Block) -> bool {
        let function = self.function();
        let terminator = &function[block].terminator;
        let tested = terminator.operand().map(|value| self.flow(value)).unwrap_or_default();
        let is_undecided = tested.is_unknown()
            || (!tested.has(Primitives::BOOL) && (tested.has(Primitives::RARE) || !self.is_patient));
        let mut changed = false;
        for (index, edge) in terminator.edges().iter().enumerate() {
            let is_taken = match terminator {
                Terminator::Branch(..) => is_undecided || tested.has([Primitives::TRUE, Primitives::FALSE][index]),
                Terminator::Guard(..) if index == 0 => is_undecided || tested.has(Primitives::TRUE),
                Terminator::Guard(..) => tested.has(Primitives::FALSE) && !tested.has(Primitives::TRUE),
                _ => true,
            };
            if is_taken {
                changed |= !std::mem::replace(&mut self.result.nodes[self.current].reached[edge.block], true);
                for (&param, &arg) in function[edge.block].params.iter().zip(&edge.args) {
                    let flow = self.flow(arg);
                    changed |= self.result.nodes[self.current].values[param].add(&flow);
                }
            }
        }
        if let Terminator::Return(_) = terminator {
            self.add_result(&tested);
        }
        changed
    }

    fn transfer(&mut self, inst: Value, block: Block, outline: &Outline) -> Flow {
        let ir::Inst { op, ty, ref args, .. } = self.function()[inst];
        let opaque = match ty {
            Ty::Bool => Primitives::BOOL,
            Ty::Ref | Ty::Val => Primitives::UNKNOWN,
            _ => Primitives::empty(),
        };
        if matches!(op, Op::Unary(_) | Op::Binary(_) | Op::Length | Op::Check(_)) && opaque.is_empty() {
            return Flow::default();
        }
        let narrowed = |&arg: &Value| {
            let flow = self.flow(arg);
            outline.tags.narrow(&self.result.heap, block, arg, flow)
        };
        let flows: Vec<Flow> = args.iter().map(narrowed).collect();
        let either = |flows: &[Flow]| flows.iter().fold(Flow::default(), |mut all, flow| (all.add(flow), all).1);
        match op {
            Op::Dynamic(op) => self.dynamic(inst, op, &flows, outline.on_spine[block], outline),
            Op::Box(kind) => boxed(kind, &flows[0]),
            Op::Unbox(kind) => self.filter(&flows[0], kind),
            Op::Is(kind) => self.is(&flows[0], kind),
            Op::Flatten => flows[0].clone(),
            Op::Select => either(&flows[1..]),
            Op::Unary(Unary::Not) => outcomes(
                flows[0].has(Primitives::FALSE | Primitives::UNKNOWN),
                flows[0].has(Primitives::TRUE | Primitives::UNKNOWN),
            ),
            Op::Binary(op @ (Binary::And | Binary::Or)) if !flows.iter().any(Flow::is_unknown) => {
                let (decides, yields) = if op == Binary::And {
                    (Primitives::FALSE, Primitives::TRUE)
                } else {
                    (Primitives::TRUE, Primitives::FALSE)
                };
                ((flows[0].primitives | flows[1].primitives) & decides
                    | (flows[0].primitives & flows[1].primitives & yields))
                    .into()
            }
            Op::Compare(compare) => self.compare(compare, args, &flows).unwrap_or(opaque.into()),
            Op::IsInstance(class) if !flows[0].has(Primitives::UNKNOWN | Primitives::STRING) => {
                let fits = |&thing: &Thing| {
                    self.result.heap[thing].class.is_some_and(|own| self.program.hierarchy.is_subtype(own, class))
                };
                outcomes(flows[0].things.iter().any(fits), !flows[0].things.iter().all(fits))
            }
            Op::New(class) => self.thing(self.site(inst), Some(class)).into(),
            Op::NewArray => match self.function().as_constant(args[0]) {
                Some(Constant::Class(class)) if class == names::LATIN1_STRING || class == names::UTF16_STRING => {
                    Primitives::MADE_STRING.into()
                }
                Some(Constant::Class(class)) => self.thing(self.site(inst), Some(class)).into(),
                _ => self.thing(self.site(inst), None).into(),
            },
            Op::Load(access) if matches!(ty, Ty::Ref | Ty::Val | Ty::I64) => self.load(access, &flows),
            Op::Store(access) if !flows[flows.len() - 1].is_empty() => self.store(access, &flows),
            Op::CopyElements(storage) if storage.is_traced() => {
                let elements = self.read_all(&flows[0], Cell::Element);
                self.write_all(&flows[2], Cell::Element, &elements);
                Flow::default()
            }
            Op::CallRuntime(name, _) if name == dynamic::WITHOUT_FIRST => flows[1].clone(),
            Op::Call(callee) if callee == dynamic::RESHAPE => {
                flows[0].things.iter().for_each(|&thing| self.result.heap[thing].is_open = true);
                Flow::default()
            }
            Op::Call(callee) if callee == dynamic::UNFORESEEN => opaque.into(),
            Op::Call(callee) if callee == dynamic::COPY => self.copy_object(inst, &flows[0]),
            Op::Call(callee) if callee == dynamic::SPREAD => {
                self.spread(inst, &flows[0], &flows[1]);
                Flow::default()
            }
            Op::Call(callee) => self.call(inst, callee, &flows),
            Op::CallVirtual { class, selector } => self.call_method(inst, class, selector, flows),
            Op::Initialize(class) => match self.program.classes.get(&class).and_then(|class| class.initializer) {
                Some(initializer) => self.call(inst, initializer, &[]),
                None => Flow::default(),
            },
            Op::CallIndirect => {
                let target = |&thing: &Thing| {
                    if let Origin::Function(name) = self.result.heap.origin(thing) { Some(name) } else { None }
                };
                let mut result = Flow::from(flows[0].primitives & Primitives::OPAQUE);
                for target in flows[0].things.iter().filter_map(target).collect::<Vec<_>>() {
                    result.add(&self.call(inst, target, &flows[1..]));
                }
                result
            }
            _ => opaque.into(),
        }
    }

    /// Each method is given only the receivers that run it.
    fn call_method(&mut self, inst: Value, class: Symbol, selector: Symbol, mut args: Vec<Flow>) -> Flow {
        let (receiver, hierarchy) = (std::mem::take(&mut args[0]), &self.program.hierarchy);
        let mut result = Flow::from(receiver.primitives & Primitives::OPAQUE);
        let classes = self.result.heap.classes_in(&receiver).filter(|&own| hierarchy.is_subtype(own, class));
        let receivers = classes.filter_map(|own| Some((own, hierarchy.dispatch(own, selector)?)));
        for target in Target::group(receivers, usize::MAX).unwrap_or_default() {
            let runs_it =
                |thing: &Thing| self.result.heap[*thing].class.is_some_and(|own| target.receivers.contains(&own));
            let strings = if target.receivers.contains(&names::LATIN1_STRING.into()) {
                Primitives::STRING
            } else {
                Primitives::empty()
            };
            args[0] = Flow {
                primitives: receiver.primitives & strings,
                things: receiver.things.iter().copied().filter(runs_it).collect(),
            };
            result.add(&self.call(inst, target.function, &args));
        }
        result
    }

    /// The part of a flow that is of one kind.
    fn filter(&self, flow: &Flow, kind: Kind) -> Flow {
        let is_of_kind = |&thing: &Thing| {
            let is_object = self.result.heap.is_dynamic_object(self.program, thing);
            kind == if is_object { Kind::Object } else { Kind::Foreign }
        };
        let things = flow.things.iter().copied().filter(is_of_kind).collect();
        Flow { primitives: flow.primitives & (Primitives::of(kind) | Primitives::OPAQUE), things }
    }

    fn is(&self, flow: &Flow, kind: Kind) -> Flow {
        let mut flow = flow.usual();
        if kind == Kind::Object && !flow.things.is_empty() {
            flow.primitives -= Primitives::INCIDENTAL;
        }
        // The library asks this of what it takes for a number. An absent one must not make the results doubles.
        if kind == Kind::Whole {
            flow.primitives -= Primitives::NULLISH | Primitives::HOLE;
        }
        let flow = &flow;
        if kind == Kind::Whole && flow.is_only(Primitives::NUMBER) {
            return outcomes(!flow.has(Primitives::DOUBLE), flow.has(Primitives::DOUBLE));
        }
        let matching = self.filter(flow, kind);
        // Holes are made by code that is not followed, and a number may be in either encoding.
        let is_loose = flow.is_unknown()
            || (kind.is_numeric() && kind != Kind::Number)
            || (kind == Kind::Hole && !flow.is_empty());
        let can_hold = !matching.is_empty() || (kind == Kind::Hole && is_loose);
        outcomes(can_hold, (is_loose && !flow.is_empty()) || matching != *flow)
    }

    fn compare(&self, compare: Compare, args: &[Value], flows: &[Flow]) -> Option<Flow> {
        let right = args[1];
        let (constant, ty) = (self.function().as_constant(right), self.function()[right].ty);
        if ty == Ty::I32 {
            let holds = |&thing: &Thing| match self.result.heap.origin(thing) {
                Origin::Count(count) => evaluate(Op::Compare(compare), Ty::Bool, &[(count as i32).into(), constant?]),
                _ => None,
            };
            let results: Vec<Constant> = flows[0].things.iter().map(holds).collect::<Option<_>>()?;
            let is_counted = !results.is_empty() && flows[0].primitives.is_empty();
            return is_counted.then(|| outcomes(results.contains(&true.into()), results.contains(&false.into())));
        }
        let (can_match, can_differ) = match constant {
            Some(Constant::Null) if self.is_engine_result(args[0]) && !flows[0].has(Primitives::OPAQUE) => {
                (flows[0].has(Primitives::NULL), !flows[0].things.is_empty())
            }
            // A field that was never stored to holds null.
            Some(Constant::Null) if !flows[0].is_unknown() => (true, !flows[0].is_empty() && flows[0] != flows[1]),
            _ if matches!(ty, Ty::Ref | Ty::Val) => self.equality(flows)?,
            _ => return None,
        };
        Some(if compare == Compare::Eq { outcomes(can_match, can_differ) } else { outcomes(can_differ, can_match) })
    }

    /// Whether two values can be the same, and whether they can differ.
    fn equality(&self, flows: &[Flow]) -> Option<(bool, bool)> {
        let [left, right] = [0, 1].map(|index| flows[index].usual());
        if left.is_empty() || right.is_empty() {
            return Some((false, false));
        }
        if left.is_unknown() || right.is_unknown() || left.has(Primitives::HOLE) || right.has(Primitives::HOLE) {
            return None;
        }
        let families = [Primitives::NUMBER, Primitives::STRING, Primitives::UNDEFINED | Primitives::MISSING];
        let overlap =
            left.has(right.primitives) || families.into_iter().any(|family| left.has(family) && right.has(family));
        let is_static = |thing: Thing| matches!(self.result.heap.origin(thing), Origin::Static(_) | Origin::Shape(_));
        let is_one_object =
            left == right && left.primitives.is_empty() && matches!(left.things[..], [only] if is_static(only));
        Some((overlap || left.things.iter().any(|thing| right.things.contains(thing)), !is_one_object))
    }

    fn load(&mut self, access: Access, operands: &[Flow]) -> Flow {
        match access.place {
            _ if access == crate::dynamic::array_elements_field() => {
                let mut flow = Flow::from(operands[0].primitives & Primitives::OPAQUE);
                for &array in &operands[0].things {
                    flow.add(&self.backing(array).into());
                }
                flow
            }
            Place::Field(field) => {
                let mut flow = self.read_all(&operands[0], Cell::Field(field.name));
                // Static objects get their shapes after this analysis, and strings are not followed at all.
                let is_static =
                    |&thing: &Thing| matches!(self.result.heap.origin(thing), Origin::Static(_) | Origin::Shape(_));
                let is_hidden = (field.name == "shape" || field.class == dynamic::SHAPE)
                    && operands[0].things.iter().any(is_static);
                if is_hidden || operands[0].has(Primitives::STRING | Primitives::SYMBOL | Primitives::BIGINT) {
                    flow.primitives |= Primitives::UNKNOWN;
                }
                flow
            }
            // The library reads an object's slots as elements.
            Place::Element => {
                let mut flow = self.read_all(&operands[0], Cell::Element);
                for &thing in operands[0].things.iter().filter(|_| access.storage == ir::Storage::Val) {
                    if self.result.heap.is_dynamic_object(self.program, thing) {
                        flow.add(&self.read(thing, all_properties()));
                    }
                }
                flow
            }
            Place::Global(name) => {
                let global = self.thing(Origin::Global(name), None);
                self.read(global, Cell::Element)
            }
            Place::Slot(..) | Place::Raw(_) => Primitives::UNKNOWN.into(),
        }
    }

    fn store(&mut self, access: Access, operands: &[Flow]) -> Flow {
        let value = &operands[operands.len() - 1];
        match access.place {
            // The library may fill the new storage before or after it installs it.
            _ if access == crate::dynamic::array_elements_field() => {
                let elements = self.read_all(value, Cell::Element);
                for &array in &operands[0].things {
                    let backing = self.backing(array);
                    self.write(backing, Cell::Element, &elements);
                }
            }
            _ if access == crate::dynamic::shape_field() && operands[0].things.len() > 1 => {
                self.store_shapes(&operands[0].things, value)
            }
            Place::Field(field) => self.write_all(&operands[0], Cell::Field(field.name), value),
            Place::Element => self.write_all(&operands[0], Cell::Element, value),
            Place::Global(name) => {
                let global = self.thing(Origin::Global(name), None);
                self.write(global, Cell::Element, value);
            }
            Place::Slot(..) | Place::Raw(_) => {}
        }
        Flow::default()
    }

    /// Keeps objects that pass through one function, as they do through a base constructor, from taking each other's shapes.
    fn store_shapes(&mut self, objects: &[Thing], shapes: &Flow) {
        let ordinary = self.constant(Constant::Shape(dynamic::ARRAY_SHAPE.into(), 0));
        let mut others = shapes.clone();
        others.things.retain(|shape| !ordinary.things.contains(shape));
        let makes_arrays = others != *shapes;
        let only_arrays = objects.iter().all(|&thing| self.result.heap.is_a(thing, dynamic::ARRAY));
        for &thing in objects {
            let is_array = self.result.heap.is_a(thing, dynamic::ARRAY);
            if is_array && makes_arrays && (self.is_shared() || !only_arrays) {
                self.write(thing, shape_cell(), &ordinary);
            } else if self.is_shared() {
                self.result.heap[thing].is_open = true;
            } else {
                self.write(thing, shape_cell(), if is_array { shapes } else { &others });
            }
        }
    }

    fn dynamic(&mut self, inst: Value, op: DynamicOp, flows: &[Flow], is_on_spine: bool, outline: &Outline) -> Flow {
        use DynamicOp::*;
        let (function, undefined) = (self.function(), Flow::from(Primitives::UNDEFINED));
        match (op, named_key(function, inst)) {
            (Get, Some(key)) => {
                let guess = self.guess_receiver(&flows[0], key);
                self.get_named(inst, guess.as_ref().unwrap_or(&flows[0]), key)
            }
            (Get, None) => {
                let index = match function.as_constant(function[inst].args[1]) {
                    Some(Constant::Val(ir::Dynamic::Int(index))) => usize::try_from(index).ok(),
                    _ => None,
                };
                self.get_computed(&flows[0], &flows[1], index)
            }
            (Set | Define, key) => {
                match key {
                    Some(key) => {
                        let stored = function[inst].args[2];
                        flows[0]
                            .things
                            .iter()
                            .for_each(|&thing| self.result.heap.note_tag(function, thing, key, stored));
                        self.set_named(inst, &flows[0], key, &flows[2], is_on_spine || op == Define)
                    }
                    None => self.set_computed(&flows[0], &flows[2]),
                }
                Flow::default()
            }
            (Call, _) => match method_key(function, inst)
                .filter(|_| flows[1].things.len() > 1 || !flows[1].primitives.is_empty())
            {
                Some(key) => self.call_own_methods(inst, key, &flows[1], &flows[2..]),
                None => self.call_value(inst, &flows[0], [&flows[1], &undefined], &flows[2..], &undefined),
            },
            (Construct, _) => self.call_value(inst, &flows[0], [&undefined, &flows[1]], &flows[2..], &undefined),
            (Apply, _) => self.apply(inst, flows),
            (NewObject, _) => self.new_object(inst, &flows[0], &flows[1..]).into(),
            (NewInstance, _) => self.new_instance(inst, &flows[0]),
            (NewArray, _) => self.new_array(inst, flows),
            (Untouched, _) => Primitives::TRUE.into(),
            (Truthy, _) => {
                let flow = &flows[0].usual();
                let falsy = Primitives::NULLISH | Primitives::FALSE | Primitives::HOLE;
                outcomes(
                    !flow.things.is_empty() || flow.has(!falsy),
                    flow.has(!(Primitives::TRUE | Primitives::SYMBOL)),
                )
            }
            // Only a test against an object is decided, since a value that nothing has been seen to store may still be there.
            (StrictEq, _) if flows.iter().any(|flow| flow.primitives.is_empty()) => self
                .equality(flows)
                .map_or(Primitives::BOOL.into(), |(can_match, can_differ)| outcomes(can_match, can_differ)),
            (Lt | Le | Gt | Ge | StrictEq | LooseEq | InstanceOf, _) => Primitives::BOOL.into(),
            // Text that is read once is mostly a count or a size, but a column of data may well hold fractions.
            (ToNumber, _) if self.is_repeating && flows[0].has(Primitives::STRING) => Primitives::NUMBER.into(),
            _ => arithmetic::result(function, inst, op, outline, flows).into(),
        }
    }
}

/// The key of a call such as `object.key()`.
pub(crate) fn method_key(function: &Function, call: Value) -> Option<ir::Dynamic> {
    let (callee, this) = (function[call].args[0], function[call].args[1]);
    let is_read_from_this = function[callee].op == Op::Dynamic(DynamicOp::Get) && function[callee].args[0] == this;
    is_read_from_this.then(|| named_key(function, callee))?
}

fn boxed(kind: Kind, payload: &Flow) -> Flow {
    Flow::from(match kind {
        Kind::Int => Primitives::INT,
        Kind::Whole | Kind::Number => Primitives::WHOLE,
        Kind::Double => Primitives::DOUBLE,
        Kind::String if payload.is_only(Primitives::STATIC_STRING) => Primitives::STATIC_STRING,
        Kind::String => Primitives::MADE_STRING,
        Kind::Object | Kind::Foreign => {
            return Flow { primitives: payload.primitives & Primitives::OPAQUE, things: payload.things.clone() };
        }
        _ => Primitives::of(kind),
    })
}
