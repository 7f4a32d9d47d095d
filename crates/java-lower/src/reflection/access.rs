//! Reads and writes fields and calls methods, by their positions in a class's description.
//!
//! The library has already checked the receiver and converted the values.

use ir::{Access, Constant, Op, Order, Storage, Value};
use itertools::Itertools;
use java_sema::{ClassKind, Flags, Method, Nesting, Prim, Ty, known};

use super::{Exposure, is_absent};
use crate::conversions::Typed;
use crate::emitter::Emitter;
use crate::names;
use crate::places::field_access;

impl Emitter<'_, '_> {
    pub(crate) fn boxed(&mut self, value: Value, ty: Ty) -> Value {
        match ty.prim() {
            Some(_) => self.convert(Typed { value, ty }, ty, known().object),
            None if ty == Ty::VOID => self.b.constant(Constant::Null),
            None => value,
        }
    }

    pub(crate) fn unboxed(&mut self, value: Value, ty: Ty) -> Value {
        if is_absent(self.env, ty) { value } else { self.convert(Typed { value, ty: known().object }, ty.boxed(), ty) }
    }

    /// Returns what `case` gives for the value of `index`, if that is one of `cases`.
    fn by_index(&mut self, index: Value, cases: Vec<usize>, mut case: impl FnMut(&mut Self, usize) -> Value) -> Value {
        let cases = cases.into_iter().map(|it| (it as i32, self.b.new_block())).collect_vec();
        let otherwise = self.b.new_block();
        self.b.switch(index, &cases, otherwise);
        for (number, block) in cases {
            self.b.switch_to(block);
            let value = case(self, number as usize);
            self.b.ret((self.result != Ty::VOID).then_some(value));
        }
        self.b.switch_to(otherwise);
        self.not_reflective()
    }

    /// After the index and the object come nothing to read, a value to write, or two to compare and swap.
    pub(super) fn access_field(&mut self, exposure: &Exposure, args: &[Value]) -> Value {
        let (object, values) = (args[1], &args[2..]);
        let is_word = |ty: Ty| matches!(ty.prim(), None | Some(Prim::Int | Prim::Long));
        let usable = exposure.fields.iter().positions(|(it, usable)| *usable && (values.len() < 2 || is_word(it.ty)));
        self.by_index(args[0], usable.collect(), |this, index| {
            let field = &exposure.fields[index].0;
            if field.flags.is_static() {
                this.force_initialization();
            }
            let (access, place) = (field_access(field), &[object][usize::from(field.flags.is_static())..]);
            let ty = if field.ty.prim().is_some() { field.ty } else { known().object };
            let values = values.iter().map(|&value| this.unboxed(value, ty)).collect_vec();
            let value = match values[..] {
                [] => this.b.load(access, place),
                [value] => {
                    this.b.store(access, place, value);
                    return object;
                }
                _ => {
                    let op = Op::CompareSwap(access.with(Order::Volatile));
                    this.b.emit(op, names::value_type(ty), &[place, &values].concat())
                }
            };
            this.boxed(value, ty)
        })
    }

    /// An instance on which no constructor has run.
    pub(super) fn allocate(&mut self, exposure: &Exposure) -> Value {
        if !exposure.is_named {
            return self.not_reflective();
        }
        self.force_initialization();
        self.b.new_object(self.class.name())
    }

    fn can_call(&self, method: &Method, is_exact: bool) -> bool {
        let shape = self.env.shape(self.class);
        let can_instantiate = !shape.flags.is_abstract()
            && shape.kind != ClassKind::Enum
            && shape.outer_instance().is_none()
            && (matches!(shape.nesting, Nesting::TopLevel | Nesting::Member)
                || self.env.class_file(self.class).is_none())
            && self.cx.captures.get(&self.class).is_none_or(Vec::is_empty);
        let is_broken = method.params.iter().any(|&ty| is_absent(self.env, ty)) || method.flags.contains(Flags::NATIVE);
        !(is_broken || (is_exact && method.flags.is_abstract()) || (method.is_constructor() && !can_instantiate))
    }

    /// In an interface, an index past the last method counts again from the first, for a call without dispatch.
    pub(super) fn invoke_by_index(&mut self, exposure: &Exposure, index: Value, receiver: Value, args: Value) -> Value {
        let (class, count) = (self.class, exposure.methods.len());
        let indexes = 0..count * if self.env.shape(class).is_interface() { 2 } else { 1 };
        let usable = indexes.filter(|&index| {
            let (method, is_usable) = &exposure.methods[index % count];
            *is_usable && self.can_call(method, index >= count)
        });
        self.by_index(index, usable.collect(), |this, index| {
            let method = &exposure.methods[index % count].0;
            if method.is_constructor() || method.flags.is_static() {
                this.force_initialization();
            }
            let argument = |(position, &ty): (usize, &Ty)| {
                let position = this.int(position);
                let value = this.b.load(Access::element(Storage::Ref), &[args, position]);
                this.unboxed(value, ty)
            };
            let args = method.params.iter().enumerate().map(argument).collect_vec();
            if names::is_string_factory(method) {
                return this.b.call(names::function(this.env, method), ir::Ty::Ref, &args);
            } else if method.is_constructor() {
                // Deserialization runs a constructor on an object that it has already made.
                let (object, is_absent) =
                    (this.b.variable(ir::Ty::Ref), this.b.compare_with(ir::Compare::Eq, receiver, Constant::Null));
                this.b.set(object, receiver);
                this.when(is_absent, |this| {
                    let new = this.b.new_object(class.name());
                    this.b.set(object, new);
                });
                let object = this.b.get(object);
                this.construct(method, &[&[object], &args[..]].concat());
                return object;
            }
            let receiver = (!method.flags.is_static()).then_some(Typed { value: receiver, ty: Ty::raw(class) });
            let value = this.invoke(method, receiver, &args, index >= count);
            this.boxed(value, method.result)
        })
    }
}
