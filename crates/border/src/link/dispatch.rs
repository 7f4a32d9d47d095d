//! Calls from TypeScript to Java's methods, constructors and fields.
//!
//! Types are erased and may lie, so the arguments themselves choose among overloads. The first that they
//! fit is called. The last that takes so many is tried whatever they are, and says what is wrong.

use std::sync::Arc;

use ir::dynamic::{self, DynamicOp};
use ir::{Compare, Dynamic, Item, Object, Value};
use itertools::Itertools;
use java_lower::{field_access, names};
use java_sema::{ClassId, Field, Signature, Ty};

use super::Linker;
use super::glue::{Arity, Call, Glue};
use super::type_arguments::Bindings;

/// The class that `this` must stand for an instance of, and the variables that its `JavaType` binds.
#[derive(Clone)]
pub(super) struct Receiver {
    pub class: ClassId,
    pub variables: Vec<Option<Ty>>,
}

fn fixed_count(signature: &Signature) -> usize {
    signature.params.len() - usize::from(signature.method.is_varargs())
}

/// A variable parameter has a name too, so that its first argument can be tested.
pub(super) fn arity_of<'a>(overloads: impl IntoIterator<Item = &'a Signature>) -> Arity {
    overloads.into_iter().fold(Arity::default(), |arity, it| Arity {
        named: arity.named.max(it.params.len()),
        has_rest: arity.has_rest || it.method.is_varargs(),
    })
}

impl Glue<'_, '_> {
    pub fn receive(&mut self, receiver: &Receiver, this: Value) -> (Value, Bindings) {
        let (target, ty) = (self.helper("javaTargetOf", ir::Ty::Ref, &[this]), Ty::raw(receiver.class));
        let is_java = self.is_present(target);
        self.require_type(is_java, this, &ty.to_string());
        self.require_instance(target, ty, this);
        let value = (!receiver.variables.is_empty()).then(|| self.helper("javaTypeOf", ir::Ty::Ref, &[this]));
        (target, Bindings { variables: receiver.variables.clone(), value })
    }

    pub fn call_method(&mut self, receiver: &Receiver, this: Value, overloads: &[Signature], call: &Call) -> Value {
        let (target, bindings) = self.receive(receiver, this);
        self.choose_overload(overloads, call, Some(receiver.class), &bindings, |glue, signature, args| {
            let (method, args) = (&signature.method, [&[target], args].concat());
            let (selector, result) = (names::selector(glue.env, method), names::value_type(method.result));
            let value = glue.call_virtual(receiver.class.name(), selector, result, &args);
            glue.erased_to_script(value, glue.env.erasure(method.result), signature.result, &bindings)
        })
    }

    pub fn call_static(&mut self, overloads: &[Signature], call: &Call) -> Value {
        self.choose_overload(overloads, call, None, &Bindings::default(), |glue, signature, args| {
            let method = &signature.method;
            glue.initialize(method.class);
            let value = glue.b.call(names::function(glue.env, method), names::value_type(method.result), args);
            glue.script_value(value, method.result, &Bindings::default())
        })
    }

    pub fn construct(&mut self, class: ClassId, overloads: &[Signature], call: &Call) -> Value {
        let callee = self.b.boxed(ir::Kind::Object, call.callee);
        let is_own = self.b.compare(Compare::Eq, callee, call.new_target);
        self.b.check(is_own, "js.throwForeignConstruction", &[callee, call.new_target]);
        if overloads.is_empty() {
            self.helper("throwNotConstructor", ir::Ty::Void, &[callee]);
            return self.undefined();
        }
        self.choose_overload(overloads, call, None, &Bindings::default(), |glue, signature, args| {
            glue.initialize(class);
            let name = super::rewrite::instantiated_class(class.name().into());
            let (object, none) = (glue.b.new_object(name), glue.null());
            glue.b.call(names::function(glue.env, &signature.method), ir::Ty::Void, &[&[object], args].concat());
            glue.b.call(glue.linker.script_conversion(name), ir::Ty::Val, &[object, none])
        })
    }

    fn choose_overload(
        &mut self,
        overloads: &[Signature],
        call: &Call,
        receiver: Option<ClassId>,
        bindings: &Bindings,
        invoke: impl Fn(&mut Self, &Signature, &[Value]) -> Value,
    ) -> Value {
        if let [only] = overloads {
            let args = self.arguments(only, call, receiver, bindings);
            return invoke(self, only, &args);
        }
        for (place, signature) in overloads.iter().enumerate() {
            let (next, fixed, is_varargs) = (self.b.new_block(), fixed_count(signature), signature.method.is_varargs());
            let takes_them =
                self.b.compare_with(if is_varargs { Compare::Ge } else { Compare::Eq }, call.count, fixed as i32);
            self.b.require(takes_them, next);
            let is_rival = |it: &Signature| {
                is_varargs || fixed_count(it) == fixed || it.method.is_varargs() && fixed_count(it) < fixed
            };
            if overloads[place + 1..].iter().any(is_rival) {
                self.require_fit(signature, call, next);
            }
            let args = self.arguments(signature, call, receiver, bindings);
            let result = invoke(self, signature, &args);
            self.b.ret(Some(result));
            self.b.switch_to(next);
        }
        let method = &overloads[0].method;
        let name = self.text(&if method.is_constructor() { method.class.to_string() } else { method.name.to_string() });
        self.helper("throwNoOverload", ir::Ty::Void, &[name]);
        self.b.unreachable();
        self.undefined()
    }

    fn require_fit(&mut self, signature: &Signature, call: &Call, otherwise: ir::Block) {
        for (index, ty) in self.env.erased_params(signature).into_iter().enumerate() {
            let value = call.arguments[index];
            let fits = match ty.element().filter(|_| index == fixed_count(signature)) {
                Some(element) => {
                    let is_given = self.b.compare_with(Compare::Gt, call.count, index as i32);
                    self.choose(is_given, false, |glue| glue.fits(value, element), |glue| glue.b.constant(true))
                }
                None => self.fits(value, ty),
            };
            self.b.require(fits, otherwise);
        }
    }

    fn arguments(
        &mut self,
        signature: &Signature,
        call: &Call,
        receiver: Option<ClassId>,
        bindings: &Bindings,
    ) -> Vec<Value> {
        let convert = |(index, (&ty, &declared)): (usize, (&Ty, &Ty))| match call
            .rest
            .filter(|_| index == fixed_count(signature))
        {
            Some(rest) => {
                let args = [self.b.dynamic(DynamicOp::NewArray, &call.arguments), rest, self.int(index), call.count];
                let list = self.helper("trailingArguments", ir::Ty::Val, &args);
                self.copy_to_java(list, self.env.erasure(ty).element().expect("a variable parameter is an array"))
            }
            None => match receiver.and_then(|receiver| self.sought_type(receiver, signature, index)) {
                Some(sought) => self.sought_to_java(call.arguments[index], sought, bindings),
                None => self.argument(call.arguments[index], ty, declared, bindings),
            },
        };
        signature.params.iter().zip(&signature.method.params).enumerate().map(convert).collect_vec()
    }

    /// Converts to `ty`, which is what the `declared` type is as a member of the receiver.
    pub fn argument(&mut self, value: Value, ty: Ty, declared: Ty, bindings: &Bindings) -> Value {
        let is_narrower = ty.prim().is_some() || self.env.is_subtype(self.env.erasure(ty), self.env.erasure(declared));
        self.java_value(value, if is_narrower { ty } else { declared }, bindings)
    }

    /// The operands of the field's place.
    fn place(&mut self, receiver: Option<&Receiver>, field: &Field, this: Value) -> (Vec<Value>, Ty, Bindings) {
        let Some(receiver) = receiver else {
            if self.env.field_constant(field).is_none() {
                self.initialize(field.class);
            }
            return (Vec::new(), field.ty, Bindings::default());
        };
        let (target, bindings) = self.receive(receiver, this);
        (vec![target], self.env.field_type(self.env.shape(receiver.class).this_type(), field), bindings)
    }
}

impl Linker<'_> {
    /// The getter and setter for a field, which is static if there is no receiver.
    pub(super) fn accessor(&self, owner: &str, receiver: Option<Receiver>, field: Arc<Field>) -> Dynamic {
        let name = format!("{owner}#{}", field.name);
        let setter = (!field.flags.is_final()).then(|| {
            let (field, receiver, arity) = (field.clone(), receiver.clone(), Arity { named: 1, has_rest: false });
            self.define_method(&format!("{name}$set"), &field.name.to_string(), arity, move |glue, call| {
                let (place, ty, bindings) = glue.place(receiver.as_ref(), &field, call.this);
                let value = glue.argument(call.arguments[0], ty, field.ty, &bindings);
                glue.b.store(field_access(&field), &place, value);
                glue.undefined()
            })
        });
        let getter =
            self.define_method(&format!("{name}$get"), field.name.as_str(), Arity::default(), move |glue, call| {
                let (place, ty, bindings) = glue.place(receiver.as_ref(), &field, call.this);
                let value = glue.b.load(field_access(&field), &place);
                glue.erased_to_script(value, glue.env.erasure(field.ty), ty, &bindings)
            });
        let fields =
            vec![("getter".into(), getter.into()), ("setter".into(), setter.unwrap_or(Dynamic::Undefined).into())];
        let pair = Object { name: name.as_str().into(), class: dynamic::ACCESSOR.into(), fields, ..Object::default() };
        Dynamic::Foreign(self.define_item(Item::Object(pair)))
    }
}
