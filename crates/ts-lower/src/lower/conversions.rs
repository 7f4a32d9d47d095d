//! Moves values between `val` and the library's machine types.

use ir::{Compare, Constant, Dynamic, Kind, Ty, Value};

use super::Lowerer;
use crate::types::{RefType, Type};

/// A constant as a value of a machine type, if it is one.
pub(crate) fn constant_as(value: Dynamic, ty: Type) -> Option<Constant> {
    let whole = value.as_number().filter(|number| number.fract() == 0.0);
    match (ty.ty(), value) {
        (Ty::Val, _) => Some(value.into()),
        (Ty::Bool, Dynamic::Bool(truth)) => Some(truth.into()),
        (Ty::I32, _) => {
            whole.filter(|number| number.abs() < 4_294_967_296.0).map(|number| (number as i64 as i32).into())
        }
        (Ty::I64, _) => whole.map(|number| (number as i64).into()),
        (Ty::F32, _) => value.as_number().map(|number| (number as f32).into()),
        (Ty::F64, _) => value.as_number().map(Constant::from),
        (Ty::Ref, Dynamic::Null) => Some(Constant::Null),
        (Ty::Ref, _) => value.payload().filter(|payload| payload.ty() == Ty::Ref),
        _ => None,
    }
}

impl Lowerer<'_, '_> {
    pub(super) fn type_of(&self, value: Value) -> Type {
        match self.b.ty(value) {
            Ty::Ref => Type::Ref(self.reference_types.get(&value).copied().unwrap_or_default()),
            ty => Type::Plain(ty),
        }
    }

    pub(super) fn typed(&mut self, value: Value, ty: Type) -> Value {
        if let Type::Ref(reference) = ty {
            self.reference_types.insert(value, reference);
        }
        value
    }

    pub(super) fn as_dynamic(&self, value: Value) -> Option<Dynamic> {
        if let Constant::Val(constant) = self.b.function().as_constant(value)? { Some(constant) } else { None }
    }

    pub(super) fn boxed(&mut self, value: Value) -> Value {
        match self.type_of(value) {
            Type::Plain(Ty::Void) => self.undefined(),
            Type::Plain(Ty::Bool) => self.b.boxed(Kind::Bool, value),
            Type::Plain(Ty::I32) => self.b.boxed(Kind::Int, value),
            Type::Plain(Ty::I64) => self.b.boxed(Kind::Whole, value),
            Type::Plain(Ty::F32 | Ty::F64) => {
                let double = self.b.convert(value, Ty::F64);
                self.b.boxed(Kind::Number, double)
            }
            Type::Plain(_) => value,
            Type::Ref(RefType { tag: None, class, .. }) => {
                self.unsupported(&format!("a `{class}` is no dynamic value"))
            }
            Type::Ref(RefType { tag: Some(tag), nullable: false, .. }) => self.b.boxed(tag, value),
            Type::Ref(RefType { tag: Some(tag), .. }) => {
                let is_null = self.b.compare_with(Compare::Eq, value, Constant::Null);
                self.choose(is_null, |this| this.b.constant(Dynamic::Null), |this| this.b.boxed(tag, value))
            }
        }
    }

    fn is_subclass(&self, from: RefType, to: RefType) -> bool {
        let lineage_has =
            |class: std::rc::Rc<crate::program::Struct<'_>>| class.lineage().any(|ancestor| ancestor.name == to.class);
        to.class.is_empty() || to.class == "Ref" || self.program.struct_named(from.class).is_none_or(lineage_has)
    }

    /// Whether [`Lowerer::coerce`] can make this conversion, which loses nothing.
    pub(super) fn fits(&self, value: Value, to: Type) -> bool {
        match (self.type_of(value), to) {
            (from, _) if from == to => true,
            (_, Type::VAL) => true,
            (Type::VAL, Type::Ref(reference)) if self.as_dynamic(value) == Some(Dynamic::Null) => reference.nullable,
            (Type::VAL, _) => self.as_dynamic(value).and_then(|constant| constant_as(constant, to)).is_some(),
            (Type::I32, Type::Plain(Ty::I64 | Ty::F64)) | (Type::Plain(Ty::F32), Type::Plain(Ty::F64)) => true,
            (Type::Ref(from), Type::Ref(to)) => self.is_subclass(from, to),
            _ => false,
        }
    }

    pub(super) fn coerce(&mut self, value: Value, to: Type) -> Value {
        if !self.fits(value, to) && self.b.is_open() {
            self.unsupported(&format!("{:?} is not {to:?}", self.type_of(value)));
        }
        self.cast(value, to)
    }

    /// Converts without any check, as `as` does in the library.
    pub(super) fn cast(&mut self, value: Value, to: Type) -> Value {
        let from = self.type_of(value);
        let known = self.as_dynamic(value).filter(|_| from != to).and_then(|constant| constant_as(constant, to));
        let result = match (from, to, known) {
            (.., Some(constant)) => self.b.constant(constant),
            _ if from.ty() == to.ty() => value,
            (_, Type::VAL, _) => self.boxed(value),
            (Type::VAL, Type::I32, _) => self.b.unbox(Kind::Int, value),
            (Type::VAL, Type::BOOL, _) => self.b.unbox(Kind::Bool, value),
            (Type::VAL, Type::Plain(Ty::I64), _) => self.b.unbox(Kind::Whole, value),
            (Type::VAL, Type::Plain(Ty::F64), _) => self.b.unbox(Kind::Number, value),
            (Type::VAL, Type::Ref(RefType { tag: Some(tag), nullable, .. }), _) if nullable => {
                let is_present = self.b.is(tag, value);
                let (payload, null) = (self.b.unbox(tag, value), self.b.constant(Constant::Null));
                self.b.select(is_present, payload, null)
            }
            (Type::VAL, Type::Ref(RefType { tag: Some(tag), .. }), _) => self.b.unbox(tag, value),
            _ if to.is_number() && (from.is_number() || from == Type::BOOL) => self.b.convert(value, to.ty()),
            _ => {
                if self.b.is_open() {
                    self.unsupported(&format!("{from:?} cannot become {to:?}"));
                }
                self.b.constant(Constant::zero(to.ty()))
            }
        };
        self.typed(result, to)
    }

    /// The narrowest type that all the values fit.
    pub(super) fn common_type(&self, values: &[Value]) -> Type {
        let may_be_null = values.iter().any(|&value| {
            self.as_dynamic(value) == Some(Dynamic::Null)
                || matches!(self.type_of(value), Type::Ref(RefType { nullable: true, .. }))
        });
        let candidates = values.iter().map(|&value| match self.type_of(value) {
            Type::Ref(reference) => Type::Ref(RefType { nullable: may_be_null, ..reference }),
            ty => ty,
        });
        let is_foreign_constant = |value: Value, ty: Type| matches!((self.as_dynamic(value), ty), (Some(constant), Type::Ref(RefType { tag: Some(tag), .. })) if constant != Dynamic::Null && constant.kind() != tag);
        let mut native = candidates.filter(|ty| !matches!(ty.ty(), Ty::Val | Ty::Void));
        native
            .find(|&ty| values.iter().all(|&value| self.fits(value, ty) && !is_foreign_constant(value, ty)))
            .unwrap_or(Type::VAL)
    }

    /// Whether the value counts as true.
    pub(super) fn truthy(&mut self, value: Value) -> Value {
        match (self.type_of(value), self.as_dynamic(value)) {
            (Type::BOOL, _) => value,
            (_, Some(Dynamic::Bool(truth))) => self.b.constant(truth),
            _ => self.dynamic(ir::dynamic::DynamicOp::Truthy, &[value]),
        }
    }
}
