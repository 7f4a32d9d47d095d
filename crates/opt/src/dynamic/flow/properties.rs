//! Follows property reads and writes, calls and allocations of dynamic objects.

use ir::dynamic::{self, attribute};
use ir::{Constant, Dynamic, Storage, Symbol, Value};

use super::heap::{all_properties, shape_cell};
use super::{Cell, Flow, Origin, Primitives, Solver, Thing};
use crate::Program;
use crate::dynamic::calls::Arity;

/// What a chain of static objects has for a key.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Found {
    Absent,
    Data {
        value: Dynamic,
        is_writable: bool,
    },
    /// A static field, with its holder and slot.
    Variable(Symbol, usize),
    Accessor {
        getter: Option<Dynamic>,
        setter: Option<Dynamic>,
    },
}

/// The static objects from `start` up its chain of prototypes.
pub(crate) fn chain(program: &Program, start: Option<Symbol>) -> impl Iterator<Item = Symbol> + '_ {
    std::iter::successors(start, |name| program.objects.get(name)?.properties.as_ref()?.prototype)
}

/// Looks a key up in the static data, from `start` on. Gives none if part of the chain is not loaded.
pub(crate) fn lookup(program: &Program, start: Option<Symbol>, key: Dynamic) -> Option<Found> {
    for name in chain(program, start) {
        let own = &program.objects.get(&name)?.properties.as_ref()?.own;
        let Some((slot, property)) = own.iter().enumerate().find(|(_, property)| property.key == key) else { continue };
        if property.attributes & attribute::VARIABLE != 0 {
            return Some(Found::Variable(name, slot));
        }
        if property.attributes & attribute::ACCESSOR == 0 {
            let is_writable = property.attributes & attribute::WRITABLE != 0;
            return (property.value != Dynamic::Hole).then_some(Found::Data { value: property.value, is_writable });
        }
        let Dynamic::Foreign(pair) = property.value else { return None };
        let pair = program.objects.get(&pair)?;
        let half = |name: &str| {
            if let Some(Constant::Val(half @ Dynamic::Object(_))) = pair.field(name) { Some(half) } else { None }
        };
        return Some(Found::Accessor { getter: half("getter"), setter: half("setter") });
    }
    Some(Found::Absent)
}

pub(crate) fn is_length(key: Dynamic) -> bool {
    matches!(key, Dynamic::String(text) if text.as_str() == "length")
}

pub(crate) fn typed_array(class: Option<Symbol>) -> Option<(Storage, bool)> {
    let found = dynamic::TYPED_ARRAYS.iter().find(|(name, ..)| class.is_some_and(|class| class == *name));
    found.map(|&(_, storage, is_unsigned)| (storage, is_unsigned))
}

impl Solver<'_> {
    /// Calls each function that `callee` may be. `fixed` holds `this` and `new.target`.
    pub(super) fn call_value(
        &mut self,
        inst: Value,
        callee: &Flow,
        fixed: [&Flow; 2],
        args: &[Flow],
        beyond: &Flow,
    ) -> Flow {
        let mut result = Flow::from(callee.primitives & Primitives::OPAQUE);
        let is_exact = *beyond == Primitives::UNDEFINED.into();
        let count =
            if is_exact { self.thing(Origin::Count(args.len()), None).into() } else { Flow::from(Primitives::UNKNOWN) };
        for &thing in &callee.things {
            let callable =
                self.result.heap.callable(self.program, thing).and_then(|name| self.program.functions.get(&name));
            let Some(callable) = callable else { continue };
            let arity = Arity::of(callable);
            let mut params = vec![thing.into(), fixed[0].clone(), fixed[1].clone(), count.clone()];
            params.extend(args.iter().chain(std::iter::repeat(beyond)).take(arity.named).cloned());
            if arity.has_rest {
                let extra = args.get(arity.named..).unwrap_or_default();
                params.push(if extra.is_empty() && is_exact {
                    Primitives::NULL.into()
                } else {
                    let rest = self.thing(Origin::Rest(self.current, inst), Some(ir::names::VALUE_ARRAY.into()));
                    extra
                        .iter()
                        .chain((!is_exact).then_some(beyond))
                        .for_each(|arg| self.write(rest, Cell::Element, arg));
                    let absent = if is_exact { Primitives::MISSING.into() } else { beyond.clone() };
                    for index in 0..LONGEST_TUPLE {
                        self.write(rest, Cell::Literal(Some(index)), extra.get(index).unwrap_or(&absent));
                    }
                    rest.into()
                });
            }
            if !callable.hints.constructor {
                self.note_seen(&params[1..]);
            }
            result.add(&self.call(inst, callable.name, &params));
        }
        result
    }

    /// The arguments that an implicit constructor passes on are still told apart.
    pub(super) fn apply(&mut self, inst: Value, operands: &[Flow]) -> Flow {
        let values = &operands[3];
        let mut any = self.read_all(values, Cell::Element);
        any.primitives |= Primitives::MISSING;
        let is_rest = |&thing: &Thing| matches!(self.result.heap.origin(thing), Origin::Rest(..));
        let known = if values.things.iter().all(is_rest) { LONGEST_TUPLE } else { 0 };
        let mut args = Vec::from_iter((0..known).map(|index| self.read_all(values, Cell::Literal(Some(index)))));
        if values.has(Primitives::NULL) {
            args.iter_mut().for_each(|arg| arg.primitives |= Primitives::MISSING);
        }
        self.call_value(inst, &operands[0], [&operands[1], &operands[2]], &args, &any)
    }

    /// Calls `receiver[key]`, and gives each method only the receivers that have it.
    pub(super) fn call_own_methods(&mut self, inst: Value, key: Dynamic, receiver: &Flow, args: &[Flow]) -> Flow {
        let read = self.function()[inst].args[0];
        let guess = self.guess_receiver(receiver, key);
        let receiver = guess.as_ref().unwrap_or(receiver);
        let parts = receiver.things.iter().map(|&thing| Flow::from(thing)).chain([receiver.primitives.into()]);
        let mut receivers: indexmap::IndexMap<Thing, Flow> = indexmap::IndexMap::new();
        let mut result = Flow::default();
        for part in parts {
            let methods = self.get_named(read, &part, key);
            result.primitives |= methods.primitives & Primitives::OPAQUE;
            methods.things.iter().for_each(|&method| _ = receivers.entry(method).or_default().add(&part));
        }
        let is_sure = guess.is_some() && self.is_reserved(key);
        result.primitives = if is_sure { Primitives::RARE } else { result.primitives };
        let undefined = Flow::from(Primitives::UNDEFINED);
        for (method, mut this) in receivers {
            this.primitives |= receiver.primitives & Primitives::OPAQUE;
            // Having this method shows what the receiver is.
            this.primitives.set(Primitives::UNKNOWN, this.is_unknown() && !is_sure);
            result.add(&self.call_value(inst, &method.into(), [&this, &undefined], args, &undefined));
        }
        result
    }

    /// Notes that a constructor has shown these values to other code.
    fn note_seen(&mut self, flows: &[Flow]) {
        if !self.function().hints.constructor {
            return;
        }
        for &thing in flows.iter().flat_map(|flow| &flow.things) {
            let heap = &self.result.heap;
            let shapes = heap.shapes_of(self.program, thing).filter(|_| heap[thing].is_constructed).unwrap_or_default();
            let is_unfinished =
                shapes.iter().flat_map(|shape| &shape.keys).any(|&key| !heap.always_added.contains(&(thing, key)));
            self.result.heap[thing].is_seen_early |= is_unfinished;
        }
    }

    fn call_accessor(&mut self, inst: Value, accessor: Option<Dynamic>, this: &Flow, args: &[Flow]) -> Flow {
        let undefined = Flow::from(Primitives::UNDEFINED);
        let Some(accessor) = accessor else { return undefined };
        let callee = self.constant(accessor.into());
        self.call_value(inst, &callee, [this, &undefined], args, &undefined)
    }

    /// Where lookups go that a thing's own slots do not answer, and whether those slots have the key.
    fn starts(&mut self, thing: Thing, key: Dynamic) -> Vec<(Option<Symbol>, bool)> {
        if let Origin::Static(name) = self.result.heap.origin(thing)
            && self.program.objects.get(&name).is_some_and(|object| object.properties.is_some())
        {
            return vec![(Some(name), false)];
        }
        let shapes = self.read(thing, shape_cell());
        let shapes = self.result.heap.shapes_in(self.program, &shapes);
        shapes.iter().map(|shape| (shape.prototype, shape.keys.contains(&key))).collect()
    }

    fn inherit(&mut self, inst: Value, start: Option<Symbol>, key: Dynamic, this: &Flow) -> Flow {
        let mut flow = match lookup(self.program, start, key) {
            None => Primitives::UNKNOWN.into(),
            Some(Found::Absent) => Primitives::MISSING.into(),
            Some(Found::Variable(..)) => Flow::default(),
            Some(Found::Data { value, .. }) => self.constant(value.into()),
            Some(Found::Accessor { getter, .. }) => self.call_accessor(inst, getter, this, &[]),
        };
        for holder in chain(self.program, start) {
            let holder = self.constant(Constant::Object(holder));
            flow.add(&self.read_all(&holder, Cell::Property(key)));
        }
        flow
    }

    pub(super) fn get_named(&mut self, inst: Value, receiver: &Flow, key: Dynamic) -> Flow {
        let mut flow = Flow::from(receiver.primitives & Primitives::OPAQUE);
        for (primitives, prototype) in
            [(Primitives::STRING, dynamic::STRING_PROTOTYPE), (Primitives::NUMBER, dynamic::NUMBER_PROTOTYPE)]
        {
            if receiver.has(primitives) {
                let this = Flow::from(receiver.primitives & primitives);
                flow.add(&if is_length(key) {
                    Primitives::INT.into()
                } else {
                    self.inherit(inst, Some(prototype.into()), key, &this)
                });
            }
        }
        if receiver.has(Primitives::BOOL | Primitives::SYMBOL | Primitives::BIGINT) {
            flow.primitives |= Primitives::UNKNOWN;
        }
        for &thing in &receiver.things {
            let class = self.result.heap[thing].class;
            if is_length(key) && (self.result.heap.is_a(thing, dynamic::ARRAY) || typed_array(class).is_some()) {
                flow.primitives |= Primitives::INT;
                continue;
            }
            let mut found = self.read(thing, Cell::Property(key));
            found.add(&self.read(thing, Cell::AnyProperty));
            let starts = self.starts(thing, key);
            if self.read(thing, shape_cell()).is_unknown() || (starts.is_empty() && !self.is_patient) {
                flow.primitives |= Primitives::UNKNOWN;
            }
            for (start, _) in starts.into_iter().filter(|&(_, is_own)| !is_own) {
                found.add(&self.inherit(inst, start, key, &thing.into()));
            }
            // The library may have added it unseen, as it does a match's `index`.
            if !self.is_patient && self.result.heap[thing].is_open && found == Primitives::MISSING.into() {
                flow.primitives |= Primitives::UNKNOWN;
            }
            flow.add(&found);
        }
        flow
    }

    pub(super) fn set_named(&mut self, inst: Value, receiver: &Flow, key: Dynamic, value: &Flow, is_certain: bool) {
        for &thing in &receiver.things {
            if is_length(key) && self.result.heap.is_a(thing, dynamic::ARRAY) {
                continue;
            }
            let mut is_stored = true;
            for (start, is_own) in self.starts(thing, key) {
                match lookup(self.program, start, key) {
                    _ if is_own => self.result.heap.always_added.extend(is_certain.then_some((thing, key))),
                    Some(Found::Accessor { setter, .. }) => {
                        is_stored = false;
                        self.call_accessor(inst, setter, &thing.into(), std::slice::from_ref(value));
                    }
                    _ => self.result.heap[thing].is_open = true,
                }
            }
            if is_stored && *value != Primitives::HOLE.into() {
                self.write_property(thing, key, value);
            }
        }
    }

    pub(super) fn write_property(&mut self, thing: Thing, key: Dynamic, value: &Flow) {
        self.write(thing, Cell::Property(key), value);
        self.write(thing, all_properties(), value);
    }

    pub(super) fn get_computed(&mut self, receiver: &Flow, key: &Flow, index: Option<usize>) -> Flow {
        let mut flow = Flow::from((receiver.primitives & Primitives::OPAQUE) | Primitives::MISSING);
        if receiver.has(Primitives::STRING) {
            flow.primitives |= Primitives::MADE_STRING;
        }
        for &thing in &receiver.things {
            let class = self.result.heap[thing].class;
            flow.add(&match typed_array(class) {
                Some((Storage::F32 | Storage::F64, _)) => Primitives::DOUBLE.into(),
                Some((Storage::I32, true)) => Primitives::WHOLE.into(),
                Some(_) => Primitives::INT.into(),
                None if self.result.heap.is_a(thing, dynamic::ARRAY) => {
                    let backing = self.backing(thing);
                    let mut element = self.read_exactly(backing, Cell::Element);
                    element
                        .add(&self.read_exactly(backing, Cell::Literal(index.filter(|&index| index < LONGEST_TUPLE))));
                    element
                }
                None if class.is_some_and(|class| dynamic::plain_capacity(class).is_some())
                    && !self.is_static(thing) =>
                {
                    self.read(thing, all_properties())
                }
                None => Primitives::UNKNOWN.into(),
            });
        }
        flow.primitives -= Primitives::HOLE;
        if key.is_empty() { Flow::default() } else { flow }
    }

    fn is_static(&self, thing: Thing) -> bool {
        matches!(self.result.heap.origin(thing), Origin::Static(_))
    }

    pub(super) fn set_computed(&mut self, receiver: &Flow, value: &Flow) {
        for &thing in &receiver.things {
            if self.result.heap.is_a(thing, dynamic::ARRAY) {
                let backing = self.backing(thing);
                self.write(backing, Cell::Element, value);
            } else if typed_array(self.result.heap[thing].class).is_none() {
                self.result.heap[thing].is_open = true;
                self.write(thing, Cell::AnyProperty, value);
                self.write(thing, all_properties(), value);
            }
        }
    }

    pub(super) fn new_object(&mut self, inst: Value, shape: &Flow, values: &[Flow]) -> Thing {
        let plan = self.result.heap.shapes_in(self.program, shape).first().copied();
        let thing = self.thing(self.site(inst), Some(dynamic::plain_class(plan.map_or(0, |plan| plan.capacity))));
        self.write(thing, shape_cell(), shape);
        let function = self.function();
        for ((&key, value), &stored) in
            plan.into_iter().flat_map(|plan| &plan.keys).zip(values).zip(&function[inst].args[1..])
        {
            self.result.heap.note_tag(function, thing, key, stored);
            self.write_property(thing, key, value);
        }
        thing
    }

    /// Each literal's copies are one more thing of its shape. Those of other objects have shapes made at run time.
    pub(super) fn copy_object(&mut self, inst: Value, sources: &Flow) -> Flow {
        let mut copies = Flow::from(sources.primitives & Primitives::OPAQUE);
        for &source in &sources.things {
            let shape = self.read(source, shape_cell());
            let (&[name], [plan]) = (&shape.things[..], &self.result.heap.shapes_in(self.program, &shape)[..]) else {
                copies.primitives |= Primitives::UNKNOWN;
                continue;
            };
            let data = &self.result.heap[source];
            let is_irregular = data.is_constructed || data.is_open;
            let copy = self.thing(Origin::Copy(self.current, inst, name), data.class);
            self.result.heap[copy].is_open |= is_irregular;
            self.write(copy, shape_cell(), &shape);
            let named = plan.keys.iter().map(|&key| Cell::Property(key));
            for cell in named.chain([Cell::AnyProperty, all_properties()]) {
                let contents = self.read(source, cell);
                self.write(copy, cell, &contents);
            }
            copies.add(&copy.into());
        }
        copies
    }

    pub(super) fn spread(&mut self, inst: Value, targets: &Flow, sources: &Flow) {
        let mut unnamed = Flow::from(sources.primitives & Primitives::UNKNOWN);
        for &source in &sources.things {
            let shapes = self.read(source, shape_cell());
            for shape in self.result.heap.shapes_in(self.program, &shapes) {
                for &key in &shape.keys {
                    let value = self.read(source, Cell::Property(key));
                    self.set_named(inst, targets, key, &value, false);
                }
            }
            if self.result.heap.shapes_of(self.program, source).is_none()
                || self.result.heap.is_a(source, dynamic::ARRAY)
            {
                unnamed.add(&self.get_computed(&source.into(), &Primitives::STRING.into(), None));
            }
        }
        if !unnamed.is_empty() {
            self.set_computed(targets, &unnamed);
        }
    }

    pub(super) fn new_instance(&mut self, inst: Value, new_target: &Flow) -> Flow {
        let mut shape = self.read_all(new_target, Cell::Field(dynamic::INSTANCE_SHAPE.into()));
        if shape.things.is_empty() && !new_target.things.is_empty() {
            shape.primitives |= Primitives::UNKNOWN;
        }
        let thing = self.new_object(inst, &shape, &[]);
        self.result.heap[thing].is_constructed = true;
        thing.into()
    }

    pub(super) fn new_array(&mut self, inst: Value, values: &[Flow]) -> Flow {
        let array = self.array(self.site(inst));
        let backing = self.backing(array);
        for (index, value) in values.iter().enumerate() {
            self.write(backing, Cell::Literal(None), value);
            self.write(backing, Cell::Literal(Some(index).filter(|&index| index < LONGEST_TUPLE)), value);
        }
        array.into()
    }
}

/// So many elements of an array literal are told apart.
const LONGEST_TUPLE: usize = 8;
