//! Conversions between erased types: numeric ones, boxing and checked casts.

use ir::{Binary, Constant, Unary, Value};
use java_sema::{Prim, Ty, known};

use crate::emitter::Emitter;
use crate::names::{self, class_symbol, storage, type_name, value_type};

/// A value, and the erased type that it is certain to have.
#[derive(Clone, Copy)]
pub(crate) struct Typed {
    pub(crate) value: Value,
    pub(crate) ty: Ty,
}

impl Emitter<'_, '_> {
    pub(crate) fn typed(&self, value: Value, ty: Ty) -> Typed {
        Typed { value, ty: self.env.erasure(ty) }
    }

    /// Converts a value whose type in the source is `written` to `target`.
    pub(crate) fn convert(&mut self, from: Typed, written: Ty, target: Ty) -> Value {
        match (from.ty.prim(), target.prim()) {
            (Some(source), Some(target)) => self.convert_number(from.value, source, target),
            (Some(source), None) => {
                let prim = self.env.unboxed(target).unwrap_or(source);
                let value = self.convert_number(from.value, source, prim);
                let function = names::member(&type_name(prim.boxed()), &format!("valueOf({})", prim.keyword()));
                self.b.call(function, ir::Ty::Ref, &[value])
            }
            (None, Some(target)) => {
                let prim = self.env.unboxed(written).unwrap_or(target);
                let object = self.cast(from, prim.boxed());
                self.check_not_null(object);
                let value =
                    self.b.load(ir::Access::field(class_symbol(prim.boxed()), "value", storage(prim.ty())), &[object]);
                self.convert_number(value, prim, target)
            }
            (None, None) => self.cast(from, self.env.erasure(target)),
        }
    }

    pub(crate) fn convert_number(&mut self, value: Value, from: Prim, to: Prim) -> Value {
        let value = self.b.convert(value, value_type(to.ty()));
        match to {
            _ if from.widens_to(to) => value,
            Prim::Byte => self.b.unary(Unary::Extend8, value),
            Prim::Short => self.b.unary(Unary::Extend16, value),
            Prim::Char => self.b.binary_with(Binary::And, value, 0xffff),
            _ => value,
        }
    }

    /// Checks that a reference has the erased type `target`, unless that is certain.
    pub(crate) fn cast(&mut self, from: Typed, target: Ty) -> Value {
        if target != known().object && !self.env.is_subtype(from.ty, target) {
            let is_present = self.is_not_null(from.value);
            self.when(is_present, |this| {
                let holds = this.b.is_instance(class_symbol(target), from.value);
                let class = this.b.constant(Constant::Class(class_symbol(target)));
                this.b.check(holds, names::support("Checks::classCast(java.lang.Object,long)"), &[from.value, class]);
            });
        }
        from.value
    }

    /// What string concatenation makes of a value. It is never null.
    pub(crate) fn stringify(&mut self, from: Typed) -> Value {
        let param = match from.ty.prim() {
            Some(prim) if prim < Prim::Int && prim.is_numeric() && prim != Prim::Char => "int",
            Some(prim) => prim.keyword(),
            None if self.b.function().as_constant(from.value).is_some_and(|it| matches!(it, Constant::String(_))) => {
                return from.value;
            }
            None if from.ty == known().string => "java.lang.String",
            None => names::OBJECT,
        };
        let class = if from.ty.is_reference() { "ark.internal.Strings" } else { "java.lang.String" };
        self.b.call(names::member(class, &format!("valueOf({param})")), ir::Ty::Ref, &[from.value])
    }

    /// Joins strings that are not null into a new one.
    pub(crate) fn concatenate(&mut self, mut parts: Vec<Value>) -> Value {
        const MOST_AT_ONCE: usize = 6;
        if parts.len() == 1 {
            parts.push(self.text(""));
        }
        while parts.len() > 1 {
            let join = |group: &[Value]| match group {
                [only] => *only,
                _ => {
                    let name = format!("Strings::concat({})", vec!["java.lang.String"; group.len()].join(","));
                    self.b.call(names::support(&name), ir::Ty::Ref, group)
                }
            };
            parts = parts.chunks(MOST_AT_ONCE).map(join).collect();
        }
        parts[0]
    }
}
