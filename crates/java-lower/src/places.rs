//! Variables, fields and array elements, with the checks that come before using them.

use ir::{Access, Compare, Op, Order, Value, Variable};
use java_sema::{ClassId, ExprId, ExprKind, Field, Flags, Ty};

use crate::captures::Capture;
use crate::conversions::Typed;
use crate::emitter::Emitter;
use crate::names::{self, storage};

/// A place whose operands have been evaluated, but not checked.
#[derive(Clone, Copy)]
pub(crate) enum Place<'a> {
    Variable(Variable, Ty),
    Captured(Typed),
    Static(&'a Field),
    Field(Value, &'a Field),
    Element { array: Value, index: Value, ty: Ty },
}

pub fn field_access(field: &Field) -> Access {
    let access = match field.flags.is_static() {
        true => Access::global(names::global(field), storage(field.ty)),
        false => Access::field(field.class.name(), &*field.name, storage(field.ty)),
    };
    if field.flags.contains(Flags::VOLATILE) { access.with(Order::Volatile) } else { access }
}

impl<'a> Emitter<'a, '_> {
    pub(crate) fn initialize(&mut self, class: ClassId) {
        let is_running =
            class == self.class || (self.env.is_subclass(self.class, class) && !self.env.shape(class).is_interface());
        if !is_running && self.env.needs_initializing(class) {
            self.b.emit(Op::Initialize(class.name().into()), ir::Ty::Void, &[]);
        }
    }

    pub(crate) fn place(&mut self, id: ExprId) -> Place<'a> {
        let body = self.part.body;
        match body[id].kind {
            ExprKind::Local(local) => match self.variables.get(&local) {
                Some(&variable) => Place::Variable(variable, body[local].ty),
                None => {
                    let value = self.capture(Capture::Local(local, body[local].ty));
                    Place::Captured(self.typed(value, body[local].ty))
                }
            },
            ExprKind::Field { receiver: Some(receiver), ref field } if !field.flags.is_static() => {
                Place::Field(self.value(receiver, Ty::raw(field.class)), field)
            }
            ExprKind::Field { receiver, ref field } => {
                receiver.into_iter().for_each(|receiver| _ = self.expr(receiver));
                Place::Static(field)
            }
            ExprKind::Index { array, index } => {
                let (array, index) = (self.array(array), self.value(index, Ty::INT));
                Place::Element { array: array.value, index, ty: array.ty.element().unwrap_or(Ty::ERROR) }
            }
            _ => unreachable!("the checker allows only variables as places"),
        }
    }

    pub(crate) fn array(&mut self, id: ExprId) -> Typed {
        let ty = self.env.erasure(self.part.body[id].ty);
        Typed { value: self.value(id, ty), ty }
    }

    pub(crate) fn check(&mut self, place: Place<'_>) {
        match place {
            Place::Variable(..) | Place::Captured(_) => {}
            Place::Static(field) => self.initialize(field.class),
            Place::Field(object, _) => self.check_not_null(object),
            Place::Element { array, index, .. } => {
                self.check_not_null(array);
                let length = self.b.length(array);
                let is_inside = self.b.compare(Compare::UnsignedLt, index, length);
                self.b.check(is_inside, names::support("Checks::arrayIndex(int,int)"), &[index, length]);
            }
        }
    }

    pub(crate) fn place_type(&self, place: Place<'a>) -> Ty {
        self.env.erasure(match place {
            Place::Variable(_, ty) | Place::Element { ty, .. } | Place::Captured(Typed { ty, .. }) => ty,
            Place::Static(field) | Place::Field(_, field) => field.ty,
        })
    }

    /// How to reach a place that is in memory.
    pub(crate) fn memory(place: Place<'a>) -> (Access, Vec<Value>) {
        match place {
            Place::Static(field) => (field_access(field), Vec::new()),
            Place::Field(object, field) => (field_access(field), vec![object]),
            Place::Element { array, index, ty } => (Access::element(storage(ty)), vec![array, index]),
            Place::Variable(..) | Place::Captured(_) => unreachable!("a local variable is not in memory"),
        }
    }

    pub(crate) fn load(&mut self, place: Place<'a>) -> Typed {
        let value = match place {
            Place::Variable(variable, _) => self.b.get(variable),
            Place::Captured(captured) => captured.value,
            _ => {
                let (access, operands) = Self::memory(place);
                self.b.load(access, &operands)
            }
        };
        Typed { value, ty: self.place_type(place) }
    }

    pub(crate) fn store(&mut self, place: Place<'a>, value: Value) {
        match place {
            Place::Variable(variable, _) => return self.b.set(variable, value),
            Place::Element { array, ty, .. } if self.may_be_covariant(ty, value) => {
                let fits = self.b.emit(Op::CanHold, ir::Ty::Bool, &[array, value]);
                self.b.check(fits, names::support("Checks::arrayStore(java.lang.Object)"), &[value]);
            }
            _ => {}
        }
        let (access, operands) = Self::memory(place);
        self.b.store(access, &operands, value);
    }

    /// Whether an array of `element` may really be of a subtype that cannot hold `value`.
    fn may_be_covariant(&self, element: Ty, value: Value) -> bool {
        names::innermost(element).class_id().is_some_and(|class| !self.env.shape(class).flags.is_final())
            && self.b.function().as_constant(value) != Some(ir::Constant::Null)
    }
}
