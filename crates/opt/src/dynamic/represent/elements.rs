//! Fast paths of indexing: ordinary arrays, typed arrays and strings.

use cranelift_entity::SecondaryMap;
use ir::dynamic::{self, DynamicOp};
use ir::{Access, Binary, Block, Compare, Dynamic, Function, Kind, Op, Storage, Symbol, Text, Ty, Value};

use super::FastPath;
use crate::dynamic::flow::{Cell, Flow, Primitives, typed_array};
use crate::dynamic::{array_elements_field, array_length_field, rebox, typed_array_field};

const MOST_CONTAINERS: usize = 3;

/// What a function does with a value, which tells whether it expects `undefined` from a read.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Use {
    #[default]
    Moved,
    Computed,
    Called,
    Tested,
}

pub(super) fn uses(function: &Function) -> SecondaryMap<Value, Use> {
    let mut uses: SecondaryMap<Value, Use> = SecondaryMap::new();
    for inst in function.insts() {
        let args = &function[inst].args;
        let (used, how) = match function[inst].op {
            Op::Is(_) | Op::Compare(_) | Op::Dynamic(DynamicOp::Truthy | DynamicOp::StrictEq | DynamicOp::LooseEq) => {
                (&args[..], Use::Tested)
            }
            Op::Dynamic(op) if op.is_arithmetic() || op.is_ordering() => (&args[..], Use::Computed),
            Op::Dynamic(DynamicOp::Get | DynamicOp::Set) => (&args[..2], Use::Computed),
            Op::Dynamic(DynamicOp::Call) => (&args[..1], Use::Called),
            _ => continue,
        };
        used.iter().for_each(|&value| uses[value] = uses[value].max(how));
    }
    uses
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Container {
    Array,
    Typed(Symbol),
    String,
}

fn index_key() -> Dynamic {
    Dynamic::String(Text::new(dynamic::INDEX_KEY))
}

impl FastPath<'_, '_> {
    fn containers(&mut self, allows_strings: bool) -> Option<Vec<Container>> {
        let (program, heap) = (self.plan.program, &self.plan.analysis.heap);
        let (receiver, key) = (&self.flows[0], &self.flows[1]);
        let mut containers =
            Vec::from_iter((allows_strings && receiver.has(Primitives::STRING)).then_some(Container::String));
        let mut is_complete =
            !receiver.is_unknown() && !key.has(Primitives::UNKNOWN | Primitives::STRING | Primitives::SYMBOL);
        for &thing in &receiver.things {
            let container = match heap[thing].class {
                Some(class) if typed_array(Some(class)).is_some() => Some(Container::Typed(class)),
                _ => (heap.is_a(thing, dynamic::ARRAY) && heap.first_shapes(program, thing).is_some())
                    .then_some(Container::Array),
            };
            let keeps_shape = container != Some(Container::Array) || heap.shapes_of(program, thing).is_some();
            is_complete &= container.is_some() && keeps_shape;
            containers.extend(container.filter(|container| !containers.contains(container)));
        }
        let may_be_name = key.has(Primitives::STRING) && (containers.is_empty() || !key.has(Primitives::NUMBER));
        if containers.is_empty() && receiver.is_unknown() && program.classes.contains_key(&Symbol::from(dynamic::ARRAY))
        {
            containers.push(Container::Array);
        }
        self.may_leave &= is_complete;
        let is_indexed = key.has(Primitives::NUMBER | Primitives::UNKNOWN) && !may_be_name;
        (is_indexed && (1..=MOST_CONTAINERS).contains(&containers.len())).then_some(containers)
    }

    fn require_container(&mut self, container: Container) -> Value {
        match container {
            Container::Array => self.require_array(None),
            Container::Typed(class) => self.require_array(Some(class)),
            Container::String => self.require_kind(Kind::String, self.args[0]),
        }
    }

    fn is_within(&mut self, container: Container, object: Value, index: Value) -> Value {
        // The storage is loaded before the test too, where every iteration of a loop passes.
        match container {
            Container::Array => _ = self.cursor.load(array_elements_field(), &[object]),
            Container::Typed(_) => _ = self.cursor.load(typed_array_field("data", Storage::I64), &[object]),
            Container::String => {}
        }
        let length = match container {
            Container::Array => self.cursor.load(array_length_field(), &[object]),
            Container::Typed(_) => self.cursor.load(typed_array_field("length", Storage::I32), &[object]),
            Container::String => self.cursor.length(object),
        };
        let length = self.cursor.convert(length, Ty::I64);
        self.cursor.compare(Compare::UnsignedLt, index, length)
    }

    fn typed_place(&mut self, class: Symbol, object: Value, index: Value) -> (Access, Value, bool) {
        let (storage, is_unsigned) = typed_array(Some(class)).expect("the container is a typed array");
        let data = self.cursor.load(typed_array_field("data", Storage::I64), &[object]);
        let offset = self.cursor.binary_with(Binary::Shl, index, storage.size().ilog2().into());
        (Access::raw(0, storage), self.cursor.binary(Binary::Add, data, offset), is_unsigned)
    }

    pub(super) fn get_element(&mut self) -> Option<Value> {
        let containers = self.containers(true)?;
        let index = self.compared_number(1, Ty::I64);
        let expects_element = matches!(self.plan.uses[self.inst], Use::Computed | Use::Called)
            && self.may_leave
            && !containers.contains(&Container::String);
        let missing = (!expects_element).then(|| self.cursor.new_cold_block());
        let choose = |this: &mut Self, &container: &Container| this.require_container(container);
        let result = self.cases(&containers, choose, |this, &container, object| {
            let is_within = this.is_within(container, object, index);
            this.require_present(is_within, missing);
            match container {
                Container::Array => this.read_array(object, index, missing),
                Container::Typed(class) => this.read_typed(class, object, index),
                Container::String => {
                    let index = this.cursor.convert(index, Ty::I32);
                    let unit = this.cursor.call(dynamic::STRING_AT, Ty::Ref, &[object, index]);
                    this.cursor.boxed(Kind::String, unit)
                }
            }
        })?;
        let Some(missing) = missing else { return Some(result) };
        self.join.arrive(self.cursor, result);
        self.cursor.switch_to(missing);
        self.require_untouched(index_key());
        Some(self.cursor.constant(Dynamic::Undefined))
    }

    fn require_present(&mut self, condition: Value, missing: Option<Block>) {
        match missing {
            Some(missing) => self.cursor.require(condition, missing),
            None => self.require(condition),
        }
    }

    /// Testing for the predicted kind rules out a hole too, and spares the element's users that test.
    fn read_array(&mut self, array: Value, index: Value, missing: Option<Block>) -> Value {
        let elements = self.cursor.load(array_elements_field(), &[array]);
        let element = self.cursor.load(Access::element(Storage::Val), &[elements, index]);
        let flow = self.plan.flow(self.inst);
        let kind = match flow.number_kind() {
            _ if self.plan.uses[self.inst] == Use::Moved => None,
            Some(kind) => flow.is_only(Primitives::NUMBER).then_some(kind),
            None if flow.is_only(Primitives::BOOL) => Some(Kind::Bool),
            None if flow.is_only(Primitives::STRING) => Some(Kind::String),
            None => (!flow.things.is_empty() && !flow.has(!Primitives::INCIDENTAL)).then_some(Kind::Object),
        };
        if let Some(kind) = kind {
            let (is_of_kind, other) = (self.cursor.is(kind, element), missing.map(|_| self.cursor.new_cold_block()));
            self.require_present(is_of_kind, other);
            // The element itself goes on where it can, since what is known of it then holds for its place too.
            let refined = if other.is_some() { rebox(self.cursor, kind, element) } else { element };
            let Some(other) = other else { return refined };
            self.join.arrive(self.cursor, refined);
            self.cursor.switch_to(other);
        }
        let is_present = self.cursor.compare_with(Compare::Ne, element, Dynamic::Hole);
        self.require_present(is_present, missing);
        element
    }

    fn read_typed(&mut self, class: Symbol, array: Value, index: Value) -> Value {
        let (access, address, is_unsigned) = self.typed_place(class, array, index);
        let cursor = &mut *self.cursor;
        let element = cursor.load(access, &[address]);
        if access.storage.ty().is_float() {
            // The bits of a NaN could pass for a tag.
            let double = cursor.convert(element, Ty::F64);
            let double = cursor.unary(ir::Unary::Canonical, double);
            return cursor.boxed(Kind::Double, double);
        }
        if is_unsigned && access.storage == Storage::I32 {
            let whole = cursor.zero_extend(element);
            return cursor.boxed(Kind::Whole, whole);
        }
        cursor.boxed(Kind::Int, element)
    }

    pub(super) fn set_element(&mut self) -> Option<Value> {
        let containers = self.containers(false)?;
        let (index, value) = (self.compared_number(1, Ty::I64), self.args[2]);
        let choose = |this: &mut Self, &container: &Container| this.require_container(container);
        self.cases(&containers, choose, |this, &container, object| {
            match container {
                Container::Typed(class) => this.write_typed(class, object, index),
                _ => this.write_array(object, index, value),
            }
            value
        })
    }

    /// Whether no reference is predicted to be stored or overwritten. Testing that costs what the barrier would, and
    /// shows that the store replaces no row of a table, so a loop need not load those again.
    fn is_shallow_store(&self) -> bool {
        let heap = &self.plan.analysis.heap;
        let is_shallow =
            |flow: &Flow| flow.things.is_empty() && !flow.has(!(Primitives::of(Kind::Primitive) | Primitives::MISSING));
        let cells = self.flows[0].things.iter().flat_map(|&thing| {
            [Cell::Element, Cell::Literal(None)].into_iter().filter_map(move |cell| heap.contents(thing, cell))
        });
        cells.chain([&self.flows[2]]).all(is_shallow)
    }

    fn require_primitive(&mut self, value: Value) {
        let is_primitive = self.cursor.is(Kind::Primitive, value);
        self.require(is_primitive);
    }

    fn write_array(&mut self, array: Value, index: Value, value: Value) {
        let is_shallow = self.may_leave && self.is_shallow_store();
        if is_shallow {
            self.require_primitive(value);
        }
        self.require_untouched(index_key());
        let (is_within, beyond) = (self.is_within(Container::Array, array, index), self.cursor.new_cold_block());
        self.cursor.require(is_within, beyond);
        let elements = self.cursor.load(array_elements_field(), &[array]);
        if is_shallow {
            let old = self.cursor.load(Access::element(Storage::Val), &[elements, index]);
            self.require_primitive(old);
        }
        self.cursor.store(Access::element(Storage::Val), &[elements, index], value);
        self.join.arrive(self.cursor, value);

        self.cursor.switch_to(beyond);
        let length = self.cursor.load(array_length_field(), &[array]);
        let length = self.cursor.convert(length, Ty::I64);
        let gap = self.cursor.binary(Binary::Sub, index, length);
        for (number, limit) in [(index, dynamic::MOST_DENSE_ELEMENTS), (gap, dynamic::WIDEST_GAP)] {
            let stays_dense = self.cursor.compare_with(Compare::UnsignedLt, number, limit);
            self.require(stays_dense);
        }
        let index = self.cursor.convert(index, Ty::I32);
        self.cursor.call(dynamic::APPEND, Ty::Void, &[array, index, value]);
    }

    fn clamped_byte(&mut self) -> Value {
        let whole = if self.flows[2].has(Primitives::DOUBLE) {
            let number = self.number(2, Ty::F64);
            let rounded = self.cursor.unary(ir::Unary::Nearest, number);
            self.cursor.convert(rounded, Ty::I64)
        } else {
            self.number(2, Ty::I64)
        };
        let natural = self.cursor.binary_with(Binary::Max, whole, 0);
        self.cursor.binary_with(Binary::Min, natural, u8::MAX.into())
    }

    fn write_typed(&mut self, class: Symbol, array: Value, index: Value) {
        let may_leave = self.may_leave;
        self.may_leave &= self.flows[2].is_only(Primitives::NUMBER | Primitives::NULLISH);
        let ty = typed_array(Some(class)).map_or(Ty::I32, |(storage, _)| storage.ty());
        let number = match ty.is_float() {
            true => self.number(2, Ty::F64),
            false if class == dynamic::CLAMPED_ARRAY => self.clamped_byte(),
            false => self.int32(2),
        };
        self.may_leave = may_leave;
        let (number, is_within) =
            (self.cursor.convert(number, ty), self.is_within(Container::Typed(class), array, index));
        // A store out of bounds does nothing.
        self.cursor.require(is_within, self.join.edge(number));
        let (access, address, _) = self.typed_place(class, array, index);
        self.cursor.store(access, &[address], number);
    }
}
