//! Fast paths of named properties and `instanceof`: a test of the shape, and then a slot or a constant.

use std::collections::BTreeMap;

use ir::dynamic::{self, Shape};
use ir::{Access, Compare, Constant, Dynamic, Kind, Order, Storage, Symbol, Terminator, Value};

use super::FastPath;
use crate::dynamic::calls::Call;
use crate::dynamic::flow::{
    Cell, Found, Origin, Primitives, Thing, built_in_methods, chain, is_length, lookup, typed_array,
};
use crate::dynamic::{
    accepted_by, array_length_field, generic, rebox, shape_field, slot, store_slot, typed_array_field,
};

/// With more shapes than this, a table replaces the comparisons.
const MOST_COMPARED: usize = 3;
const MOST_CASES: usize = 4;

/// What an access does for one kind of receiver.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Action {
    Slot(usize, Option<Kind>),
    /// Stores to the slot of the key that this shape gets next.
    Add(Symbol, usize),
    /// A static field's holder and slot. This and the next two hold while the key is untouched.
    Variable(Symbol, usize),
    Constant(Dynamic),
    /// An accessor's static object and its callable.
    Call(Symbol, Symbol),
    Length(Access),
    StringLength,
    Answer(bool),
    /// Makes another object of this shape, with the same values.
    Copy(Symbol),
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Receiver {
    Primitive(Kind),
    Static(Symbol),
    Class(Symbol),
    /// A plan, and the fewest and the most of its keys that the object has.
    Shape(Symbol, u32, u32),
}

type Case = (Receiver, Action);

impl FastPath<'_, '_> {
    /// What a read finds from `start` up, unless the program stores to that key there.
    fn inherited(&self, start: Option<Symbol>, key: Dynamic) -> Option<Found> {
        let (program, heap) = (self.plan.program, &self.plan.analysis.heap);
        let is_stored = |holder: Thing| {
            heap.contents(holder, Cell::Property(key)).or(heap.contents(holder, Cell::AnyProperty)).is_some()
        };
        let found = lookup(program, start, key)?;
        let is_before_field = |&name: &Symbol| !matches!(found, Found::Variable(holder, _) if holder == name);
        let mut holders =
            chain(program, start).take_while(is_before_field).filter_map(|name| heap.find(Origin::Static(name)));
        (!holders.any(is_stored)).then_some(found)
    }

    fn accessor(&self, function: Option<Dynamic>) -> Option<Action> {
        let (Dynamic::Object(name), program) = (function?, self.plan.program) else { return None };
        let callable = program.classes.get(&program.objects.get(&name)?.class)?.callable?;
        program.functions.contains_key(&callable).then_some(Action::Call(name, callable))
    }

    fn read_inherited(&self, start: Option<Symbol>, key: Dynamic) -> Option<Action> {
        match self.inherited(start, key)? {
            // Reading a private name that is absent throws.
            Found::Absent => (key.kind() == Kind::String).then_some(Action::Constant(Dynamic::Undefined)),
            Found::Data { value, .. } => Some(Action::Constant(value)),
            Found::Variable(holder, slot) => Some(Action::Variable(holder, slot)),
            Found::Accessor { getter, .. } => self.accessor(getter),
        }
    }

    fn slot_of(&self, shape: &Shape, index: usize) -> Action {
        Action::Slot(index, self.plan.program.slot_kind(shape.name, index))
    }

    /// Whether a thing may not have all its keys yet, here.
    fn is_unfinished(&self, thing: Thing) -> bool {
        let data = &self.plan.analysis.heap[thing];
        data.is_constructed && (data.is_seen_early || self.plan.original.hints.constructor)
    }

    /// The receivers of a shape that have at least `needed` keys.
    fn having(&self, thing: Thing, shape: &Shape, needed: usize) -> Receiver {
        let all = shape.keys.len() as u32;
        Receiver::Shape(shape.name, if self.is_unfinished(thing) { needed as u32 } else { all }, all)
    }

    /// The cases that `plan` gives for each thing that the receiver may be. Notes if it gives none for one.
    fn object_cases(&mut self, plan: impl Fn(&Self, Thing) -> Option<Vec<Case>>) -> Vec<Case> {
        let mut cases: Vec<Case> = Vec::new();
        self.may_leave &= !self.flows[0].is_unknown();
        for thing in self.flows[0].things.clone() {
            let planned = plan(self, thing);
            let heap = &self.plan.analysis.heap;
            let keeps_shape = self.static_name(thing).is_some() || heap.shapes_of(self.plan.program, thing).is_some();
            self.may_leave &= planned.is_some() && keeps_shape;
            planned.into_iter().flatten().for_each(|case| cases.extend((!cases.contains(&case)).then_some(case)));
        }
        cases
    }

    pub(super) fn get_named(&mut self, key: Dynamic) -> Option<Value> {
        let (program, heap) = (self.plan.program, &self.plan.analysis.heap);
        let mut cases = self.object_cases(|this, thing| {
            let is_lazy =
                matches!(key, Dynamic::String(text) if matches!(text.as_str(), "name" | "length" | "prototype"));
            if is_length(key) && heap.is_a(thing, dynamic::ARRAY) {
                let ordinary = Receiver::Shape(dynamic::ARRAY_SHAPE.into(), 0, 0);
                return heap
                    .first_shapes(program, thing)
                    .map(|_| vec![(ordinary, Action::Length(array_length_field()))]);
            }
            if let Some(name) = this
                .static_name(thing)
                .filter(|name| program.objects.get(name).is_some_and(|object| object.properties.is_some()))
            {
                let is_own = program.objects[&name]
                    .properties
                    .iter()
                    .flat_map(|all| &all.own)
                    .any(|property| property.key == key);
                return Some(vec![(
                    Receiver::Static(name),
                    this.read_inherited(Some(name), key).filter(|_| is_own || !is_lazy)?,
                )]);
            }
            let has_one_shape = heap.first_shapes(program, thing).is_some_and(|shapes| shapes.len() == 1);
            let case = |shape: &Shape| match shape.keys.iter().position(|&own| own == key) {
                Some(index) => (index < shape.capacity as usize)
                    .then(|| (this.having(thing, shape, index + 1), this.slot_of(shape, index))),
                None => match this.read_inherited(shape.prototype, key)? {
                    Action::Call(..)
                        if is_length(key)
                            && has_one_shape
                            && typed_array(heap[thing].class).is_some()
                            && this.is_library_getter(shape, key) =>
                    {
                        Some((this.having(thing, shape, 0), Action::Length(typed_array_field("length", Storage::I32))))
                    }
                    // Only the shape is tested, and one without slots may be an array's or a function's.
                    Action::Constant(_) if is_lazy && shape.capacity == 0 => None,
                    action => Some((this.having(thing, shape, 0), action)),
                },
            };
            heap.first_shapes(program, thing)?.into_iter().map(case).collect()
        });
        for (primitives, kind, prototype) in [
            (Primitives::STRING, Kind::String, dynamic::STRING_PROTOTYPE),
            (Primitives::NUMBER, Kind::Number, dynamic::NUMBER_PROTOTYPE),
        ] {
            if self.flows[0].has(primitives) {
                let is_own = kind == Kind::String && is_length(key);
                let action =
                    if is_own { Some(Action::StringLength) } else { self.read_inherited(Some(prototype.into()), key) };
                self.may_leave &= action.is_some();
                cases.extend(action.map(|action| (Receiver::Primitive(kind), action)));
            }
        }
        if cases.len() < MOST_CASES - 1 && self.flows[0].is_unknown() {
            let actions = match is_length(key) {
                true => [Some(Action::Length(array_length_field())), Some(Action::StringLength)],
                false => built_in_methods(program, key).map(|method| method.map(Action::Constant)),
            };
            let receivers = [Receiver::Shape(dynamic::ARRAY_SHAPE.into(), 0, 0), Receiver::Primitive(Kind::String)];
            let guesses = receivers.into_iter().zip(actions).filter_map(|(receiver, action)| Some((receiver, action?)));
            guesses.for_each(|guess| cases.extend(cases.iter().all(|case| case.0 != guess.0).then_some(guess)));
        }
        self.may_leave &= !self.flows[0].has(Primitives::BOOL | Primitives::SYMBOL | Primitives::BIGINT);
        self.dispatch(&cases, key)
    }

    fn is_library_getter(&self, shape: &Shape, key: Dynamic) -> bool {
        matches!(self.read_inherited(shape.prototype, key), Some(Action::Call(_, getter)) if self.plan.program.functions[&getter].hints.library)
    }

    pub(super) fn set_named(&mut self, key: Dynamic, defines: bool) -> Option<Value> {
        let (program, heap) = (self.plan.program, &self.plan.analysis.heap);
        let cases = self.object_cases(|this, thing| {
            if let Some(name) = this.static_name(thing).filter(|_| !defines)
                && let Some(Found::Variable(holder, slot)) = lookup(program, Some(name), key)
            {
                return (holder == name).then(|| vec![(Receiver::Static(name), Action::Variable(holder, slot))]);
            }
            let mut cases = Vec::new();
            for shape in heap.first_shapes(program, thing)? {
                let inherited = this.inherited(shape.prototype, key);
                let Some(index) =
                    shape.keys.iter().position(|&own| own == key).filter(|&index| index < shape.capacity as usize)
                else {
                    let Some(Found::Accessor { setter, .. }) =
                        inherited.filter(|_| !defines && !shape.keys.contains(&key))
                    else {
                        return None;
                    };
                    cases.push((this.having(thing, shape, 0), this.accessor(setter)?));
                    continue;
                };
                let is_assignable = matches!(inherited, Some(Found::Absent | Found::Data { is_writable: true, .. }));
                // A symbol may be a private name, which no assignment can add.
                let may_add = defines || (is_assignable && key.kind() == Kind::String);
                if may_add && this.is_unfinished(thing) {
                    cases.push((
                        Receiver::Shape(shape.name, index as u32, index as u32),
                        Action::Add(shape.name, index),
                    ));
                }
                cases.push((this.having(thing, shape, index + 1), this.slot_of(shape, index)));
            }
            Some(cases)
        });
        self.dispatch(&cases, key)
    }

    pub(super) fn instance_of(&mut self) -> Option<Value> {
        let (program, heap) = (self.plan.program, &self.plan.analysis.heap);
        let Some(Constant::Val(Dynamic::Object(constructor))) = self.cursor.function().as_constant(self.args[1]) else {
            return None;
        };
        let Constant::Shape(instances, _) = program.objects.get(&constructor)?.field(dynamic::INSTANCE_SHAPE)? else {
            return None;
        };
        let (prototype, hook) =
            (program.shapes.get(&instances)?.prototype?, Dynamic::Symbol(dynamic::HAS_INSTANCE.into()));
        // Only the last two objects of a constructor's chain are the library's, with the default test.
        let holders: Vec<Symbol> = chain(program, Some(constructor)).collect();
        let has_hook = |name: &Symbol| {
            program.objects[name].properties.iter().flat_map(|all| &all.own).any(|property| property.key == hook)
        };
        if holders.iter().any(|name| !program.objects.contains_key(name)) || holders.iter().rev().skip(2).any(has_hook)
        {
            return None;
        }
        let cases = self.object_cases(|this, thing| {
            let case = |shape: &Shape| {
                (
                    this.having(thing, shape, 0),
                    Action::Answer(chain(program, shape.prototype).any(|link| link == prototype)),
                )
            };
            Some(heap.shapes_of(program, thing)?.into_iter().map(case).collect())
        });
        if cases.is_empty() || !is_dispatchable(&cases) {
            return None;
        }
        self.require_untouched(hook);
        if !self.flows[0].primitives.is_empty() {
            let (no, is_primitive) = (self.cursor.constant(false), self.cursor.is(Kind::Nullish, self.args[0]));
            let is_other = self.cursor.unary(ir::Unary::Not, is_primitive);
            self.cursor.require(is_other, self.join.edge(no));
            self.may_leave &= !self.flows[0].has(!(Primitives::NULLISH | Primitives::INCIDENTAL));
        }
        self.dispatch(&cases, hook)
    }

    /// `"key" in target`, for literals and instances.
    pub(super) fn has_named(&mut self) -> Option<Value> {
        let (program, heap) = (self.plan.program, &self.plan.analysis.heap);
        let key = generic::named_key(self.plan.original, self.inst).filter(|key| key.kind() == Kind::String)?;
        let cases = self.object_cases(|this, thing| {
            let case = |shape: &Shape| match shape.keys.iter().position(|&own| own == key) {
                Some(index) => Some((this.having(thing, shape, index + 1), Action::Answer(true))),
                None if shape.capacity == 0 => None,
                None => {
                    let is_inherited = !matches!(this.inherited(shape.prototype, key)?, Found::Absent);
                    Some((this.having(thing, shape, 0), Action::Answer(is_inherited)))
                }
            };
            heap.first_shapes(program, thing)?.into_iter().map(case).collect()
        });
        if cases.is_empty() || !is_dispatchable(&cases) {
            return None;
        }
        self.require_untouched(key);
        self.dispatch(&cases, key)
    }

    /// `{ ...source }`, for the literals whose keys are all strings with inline slots.
    pub(super) fn copy_object(&mut self) -> Option<Value> {
        let (program, heap) = (self.plan.program, &self.plan.analysis.heap);
        let case = |shape: &Shape| {
            let (count, is_literal) = (shape.keys.len() as u32, chain(program, shape.prototype).count() == 1);
            let is_plain = shape.keys.iter().all(|key| key.kind() == Kind::String);
            (is_literal && is_plain && count.max(1) <= shape.capacity)
                .then_some((Receiver::Shape(shape.name, count, count), Action::Copy(shape.name)))
        };
        let cases = self.object_cases(|_, thing| heap.first_shapes(program, thing)?.into_iter().map(case).collect());
        self.may_leave &= self.flows[0].primitives.is_empty();
        self.dispatch(&cases, Dynamic::Undefined)
    }

    fn copy_slots(&mut self, shape: Symbol, source: Value) -> Value {
        let (program, shape) = (self.plan.program, &self.plan.program.shapes[&shape]);
        let read = |(index, &key)| self.read_slot(source, key, index, program.slot_kind(shape.name, index));
        let values: Vec<Value> = shape.keys.iter().enumerate().map(read).collect();
        generic::new_object(self.cursor, program, shape, &values, true)
    }

    fn read_slot(&mut self, object: Value, key: Dynamic, index: usize, kind: Option<Kind>) -> Value {
        let value = self.cursor.load(slot(key, index), &[object]);
        kind.map_or(value, |kind| rebox(self.cursor, kind, value))
    }

    fn dispatch(&mut self, cases: &[Case], key: Dynamic) -> Option<Value> {
        let share_an_action = cases.len() > 1 && cases.iter().all(|case| case.1 == cases[0].1);
        if (cases.len() > MOST_COMPARED || share_an_action) && cases.iter().all(has_shape_id) {
            return Some(self.dispatch_by_table(cases, key));
        }
        if !is_dispatchable(cases) {
            // The shapes are served by a table, and the rest by the fallback.
            let shaped: Vec<Case> = cases.iter().copied().filter(has_shape_id).collect();
            self.may_leave = false;
            return self.dispatch(&shaped, key);
        }
        // One test serves all the cases, and is a guard even though most of their own tests are not.
        if cases.len() > 1 && !cases.iter().any(|(receiver, _)| matches!(receiver, Receiver::Primitive(_))) {
            self.require_kind(Kind::Object, self.args[0]);
        }
        self.cases(
            cases,
            |this, &(receiver, _)| this.require_receiver(receiver),
            |this, &(_, action), ()| this.act(action, key),
        )
    }

    fn dispatch_by_table(&mut self, cases: &[Case], key: Dynamic) -> Value {
        // An entry of the table is one byte, so any further shapes take the fallback.
        let (cases, left_out) = cases.split_at(cases.len().min(u8::MAX.into()));
        self.may_leave &= left_out.is_empty();
        let mut actions: Vec<Action> = Vec::new();
        let mut entries = BTreeMap::new();
        for &(receiver, action) in cases {
            actions.extend((!actions.contains(&action)).then_some(action));
            if let (Receiver::Shape(name, ..), Some(index)) =
                (receiver, actions.iter().position(|&known| known == action))
            {
                entries.insert(self.plan.program.shape_ids[&name], index as i32 + 1);
            }
        }
        let object = self.require_kind(Kind::Object, self.args[0]);
        let (shape, table) = (self.cursor.load(shape_field(), &[object]), self.shape_table(&entries));
        let id = self.cursor.load(Access::field(dynamic::SHAPE, "id", Storage::I32).with(Order::Stable), &[shape]);
        let entry = self.cursor.load(Access::element(Storage::U8).with(Order::Stable), &[table, id]);
        let is_known = self.cursor.compare_with(Compare::Ne, entry, 0);
        self.require(is_known);
        let blocks: Vec<ir::Block> = actions.iter().map(|_| self.cursor.new_block()).collect();
        self.cursor.terminate(Terminator::Switch(
            entry,
            (1..actions.len() as i32).collect(),
            blocks.iter().map(|&block| block.into()).collect(),
        ));
        let mut result = entry;
        for (&action, block) in actions.iter().zip(blocks) {
            self.join.arrive(self.cursor, result);
            self.cursor.switch_to(block);
            result = self.act(action, key);
        }
        result
    }

    fn require_receiver(&mut self, receiver: Receiver) {
        let value = self.args[0];
        let condition = match receiver {
            Receiver::Primitive(kind) => self.cursor.is(kind, value),
            Receiver::Static(name) => self.cursor.compare_with(Compare::Eq, value, Dynamic::Object(name)),
            Receiver::Class(class) => {
                let object = self.require_kind(Kind::Object, value);
                self.cursor.is_instance(class, object)
            }
            Receiver::Shape(name, fewest, most) => {
                let object = self.require_kind(Kind::Object, value);
                let shape = self.cursor.load(shape_field(), &[object]);
                if fewest < most {
                    let has_enough =
                        self.cursor.compare_with(Compare::UnsignedGe, shape, Constant::Shape(name, fewest));
                    self.require(has_enough);
                }
                self.cursor.compare_with(
                    if fewest < most { Compare::UnsignedLe } else { Compare::Eq },
                    shape,
                    Constant::Shape(name, most),
                )
            }
        };
        self.require(condition);
    }

    /// Requires the receiver to be an ordinary array, or else an instance of `class`, and gives it.
    pub(super) fn require_array(&mut self, class: Option<Symbol>) -> Value {
        self.require_receiver(class.map_or(Receiver::Shape(dynamic::ARRAY_SHAPE.into(), 0, 0), Receiver::Class));
        self.cursor.unbox(Kind::Object, self.args[0])
    }

    /// Loads it, or stores to it. It holds a hole until it has been defined.
    fn static_field(&mut self, holder: Symbol, slot: usize, stored: Option<Value>) -> Value {
        let (holder, slot) = (self.cursor.constant(Constant::Object(holder)), self.cursor.constant(slot as i32));
        let slots = self.cursor.load(Access::field(dynamic::OBJECT, "overflow", Storage::Ref), &[holder]);
        let value = self.cursor.load(Access::element(Storage::Val), &[slots, slot]);
        let is_defined = self.cursor.compare_with(Compare::Ne, value, Dynamic::Hole);
        self.require(is_defined);
        let Some(stored) = stored else { return value };
        self.cursor.store(Access::element(Storage::Val), &[slots, slot], stored);
        stored
    }

    fn act(&mut self, action: Action, key: Dynamic) -> Value {
        let (receiver, stored) = (self.args[0], self.args.get(2).copied());
        let defines = self.cursor.function()[self.inst].op == ir::Op::Dynamic(dynamic::DynamicOp::Define);
        let depends_on_prototypes = match action {
            Action::Variable(..) | Action::Constant(_) | Action::Call(..) => true,
            Action::Add(..) => !defines,
            Action::Length(field) => field != array_length_field(),
            Action::Slot(..) | Action::StringLength | Action::Answer(_) | Action::Copy(_) => false,
        };
        if depends_on_prototypes {
            self.require_untouched(key);
        }
        let object =
            self.cursor.unbox(if action == Action::StringLength { Kind::String } else { Kind::Object }, receiver);
        let kind = match action {
            Action::Slot(_, kind) => kind,
            Action::Add(shape, index) => self.plan.program.slot_kind(shape, index),
            _ => None,
        };
        let length = match (action, stored) {
            (Action::Slot(index, _) | Action::Add(_, index), Some(value)) => {
                if self.cursor.function().as_constant(value) != Some(Dynamic::Hole.into()) {
                    kind.into_iter().for_each(|kind| _ = self.require_kind(accepted_by(kind), value));
                    store_slot(self.cursor, slot(key, index), kind, object, value);
                }
                if let Action::Add(shape, _) = action {
                    let next = self.cursor.constant(Constant::Shape(shape, index as u32 + 1));
                    self.cursor.store(shape_field(), &[object], next);
                }
                return value;
            }
            (Action::Slot(index, _) | Action::Add(_, index), None) => return self.read_slot(object, key, index, kind),
            (Action::Variable(holder, slot), _) => return self.static_field(holder, slot, stored),
            (Action::Constant(value), _) => return self.cursor.constant(value),
            (Action::Copy(shape), _) => return self.copy_slots(shape, object),
            (Action::Answer(answer), _) => return self.cursor.constant(answer),
            (Action::Call(accessor, callable), _) => {
                let (callee, new_target) =
                    (self.cursor.constant(Dynamic::Object(accessor)), self.cursor.constant(Dynamic::Undefined));
                let (call, function) = (
                    Call { callee, this: receiver, new_target, args: stored.into_iter().collect() },
                    self.cursor.constant(Constant::Object(accessor)),
                );
                return self.call_directly(&call, function, callable);
            }
            (Action::Length(field), _) => self.cursor.load(field, &[object]),
            (Action::StringLength, _) => self.cursor.length(object),
        };
        self.cursor.boxed(Kind::Int, length)
    }
}

/// Only the shapes that have all their keys are numbered.
fn has_shape_id(&(receiver, action): &Case) -> bool {
    matches!(receiver, Receiver::Shape(_, fewest, most) if fewest == most) && !matches!(action, Action::Add(..))
}

fn is_dispatchable(cases: &[Case]) -> bool {
    cases.len() <= MOST_CASES || cases.iter().all(has_shape_id)
}
