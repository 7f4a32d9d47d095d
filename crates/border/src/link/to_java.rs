//! Converts TypeScript's values to Java's types, or throws. No value of a wrong type gets past here.

use ir::dynamic::DynamicOp;
use ir::{Access, Inlining, Kind, Storage, Symbol, Value};
use java_lower::names;
use java_sema::{ClassId, Prim, Ty, known};

use super::adapters::Adaptation;
use super::glue::Glue;
use super::to_script::peer_field;
use super::type_arguments::{Bindings, CONVERT, JAVA_TYPE};
use crate::c::Scalar;
use crate::members::{default_boxes, typed_arrays};

/// The class in TypeScript's library of a typed array such as `Int8Array`.
pub(super) fn typed_array_class(name: &str) -> String {
    let fast = format!("dynamic.{name}");
    if ir::dynamic::TYPED_ARRAYS.iter().any(|it| it.0 == fast) {
        fast
    } else {
        format!("js.{}", name.replace("Array", "Data"))
    }
}

/// The least and greatest values of an integer type that a number can have.
fn range_of(scalar: Scalar) -> [f64; 2] {
    let bits = (scalar.storage.size() as i32 * 8).min(54);
    if scalar.is_unsigned {
        [0.0, 2f64.powi(bits.min(53)) - 1.0]
    } else {
        [-(2f64.powi(bits - 1)), 2f64.powi(bits - 1) - 1.0]
    }
}

/// The kind of the values that a primitive, or a string, is made from.
fn kind_of(ty: Ty) -> Kind {
    match ty.prim().or(ty.wrapped()) {
        Some(Prim::Boolean) => Kind::Bool,
        Some(Prim::Long) => Kind::BigInt,
        Some(Prim::Char) | None => Kind::String,
        Some(_) => Kind::Number,
    }
}

impl Glue<'_, '_> {
    pub fn java_value(&mut self, value: Value, ty: Ty, bindings: &Bindings) -> Value {
        if let Some(prim) = ty.prim() {
            return self.primitive_to_java(value, prim);
        }
        let (erased, arguments) = (self.env.erasure(ty), self.type_arguments(ty, bindings));
        if !self.is_bound(ty, bindings) {
            let converted = self.reference_to_java(value, erased, arguments);
            return self.rebox(converted, value, ty, arguments);
        }
        self.variable_to_java(value, erased, arguments)
    }

    /// Converts with `java_type` if there is one, and otherwise to the variable's bound.
    pub fn variable_to_java(&mut self, value: Value, bound: Ty, java_type: Value) -> Value {
        let is_known = self.is_present(java_type);
        let convert = |glue: &mut Self| {
            let converted = glue.call_virtual(JAVA_TYPE, CONVERT, ir::Ty::Ref, &[java_type, value]);
            let is_present = glue.is_present(converted);
            if bound != known().object {
                glue.when(is_present, |glue| glue.require_instance(converted, bound, value));
            }
            converted
        };
        self.choose(is_known, false, convert, |glue| glue.reference_to_java(value, bound, java_type))
    }

    pub fn require_instance(&mut self, object: Value, ty: Ty, value: Value) {
        let fits = self.b.is_instance(names::class_symbol(ty), object);
        self.require_type(fits, value, &ty.to_string());
    }

    fn primitive_to_java(&mut self, value: Value, prim: Prim) -> Value {
        match prim {
            Prim::Char => self.helper("exactChar", ir::Ty::I32, &[value]),
            Prim::Long => self.bigint_to_long(value, false, prim.keyword()),
            _ => self.scalar_value(value, Scalar::of(names::storage(prim.ty())), prim.keyword()),
        }
    }

    pub fn bigint_to_long(&mut self, value: Value, is_unsigned: bool, shown: &str) -> Value {
        let args = [value, self.b.constant(is_unsigned), self.text(shown)];
        self.helper("exactLong", ir::Ty::I64, &args)
    }

    /// Converts a boolean or a number.
    pub fn scalar_value(&mut self, value: Value, scalar: Scalar, shown: &str) -> Value {
        let ty = scalar.storage.ty();
        if !ty.is_int() {
            let kind = if ty == ir::Ty::Bool { Kind::Bool } else { Kind::Number };
            let fits = self.b.is(kind, value);
            self.require_type(fits, value, shown);
            let payload = self.b.unbox(kind, value);
            return self.b.convert(payload, ty);
        }
        let is_plain = self.is_small_integer(value, scalar);
        let plain = |glue: &mut Self| {
            let int = glue.b.unbox(Kind::Int, value);
            glue.b.convert(int, ty)
        };
        let exact = |glue: &mut Self| {
            let [least, greatest] = range_of(scalar).map(|limit| glue.b.constant(limit));
            let args = [value, least, greatest, glue.text(shown)];
            let whole = glue.helper("exactInteger", ir::Ty::I64, &args);
            glue.b.convert(whole, ty)
        };
        self.choose(is_plain, true, plain, exact)
    }

    /// Whether `value` has the usual encoding of an integer, and is in range.
    fn is_small_integer(&mut self, value: Value, scalar: Scalar) -> Value {
        let is_int = self.b.is(Kind::Int, value);
        let [least, greatest] = range_of(scalar).map(|limit| limit as i32);
        if (least, greatest) == (i32::MIN, i32::MAX) {
            return is_int;
        }
        self.and(is_int, |glue| {
            let int = glue.b.unbox(Kind::Int, value);
            let offset = glue.b.binary_with(ir::Binary::Sub, int, least.into());
            glue.b.compare_with(ir::Compare::UnsignedLe, offset, greatest - least)
        })
    }

    pub fn reference_to_java(&mut self, value: Value, erased: Ty, java_type: Value) -> Value {
        let name = format!("border.toJava:{}", names::type_name(erased));
        let function = self.linker.define_function(name, &[ir::Ty::Val, ir::Ty::Ref], ir::Ty::Ref, move |glue| {
            glue.conversion(erased, glue.b.param(0), glue.b.param(1));
        });
        self.b.call(function, ir::Ty::Ref, &[value, java_type])
    }

    /// The classes among `erased` and its subclasses that TypeScript's primitives become.
    fn boxes_in(&self, erased: Ty) -> Vec<Ty> {
        let is_inside = |&ty: &Ty| self.env.is_subtype(ty, erased);
        if erased.wrapped().is_some() { vec![erased] } else { default_boxes().into_iter().filter(is_inside).collect() }
    }

    /// The primitive arrays among `erased` and its subclasses, with the class of each typed array for them.
    fn shared_arrays_in(&self, erased: Ty) -> Vec<(Ty, String)> {
        let arrays =
            Prim::ALL.into_iter().map(|prim| prim.ty().array()).filter(|&it| it == erased || erased == known().object);
        let classes = |array: Ty| {
            typed_arrays(array.element().unwrap_or(array)).iter().map(move |it| (array, typed_array_class(it)))
        };
        arrays.flat_map(classes).collect()
    }

    fn can_be_wrapped(erased: Ty) -> bool {
        !crate::members::is_primitive(erased) && erased.element().is_none_or(|element| typed_arrays(element).is_empty())
    }

    /// The body of the function that converts to `erased`. The likeliest values come first.
    fn conversion(&mut self, erased: Ty, value: Value, java_type: Value) {
        let adaptation = erased.class_id().map(|class| Adaptation::of(self.linker, class)).unwrap_or_default();
        self.set_inlining(if erased == known().object { Inlining::Auto } else { Inlining::Always });
        for ty in self.boxes_in(erased) {
            let is_of_kind = self.b.is(kind_of(ty), value);
            self.return_when(is_of_kind, |glue| match ty.wrapped() {
                Some(prim) => {
                    let primitive = glue.primitive_to_java(value, prim);
                    glue.box_primitive(prim, primitive)
                }
                None => glue.flat_string(value),
            });
        }
        if Self::can_be_wrapped(erased) {
            let target = self.helper("javaTargetOf", ir::Ty::Ref, &[value]);
            let is_java = self.is_present(target);
            self.return_when(is_java, |glue| {
                if erased != known().object {
                    glue.require_instance(target, erased, value);
                }
                target
            });
        }
        if erased != known().object {
            self.share_arrays(erased, value);
        }
        if let Some(adapter) = adaptation.function_adapter {
            let is_function = self.helper("isScriptFunction", ir::Ty::Bool, &[value]);
            self.return_when(is_function, |glue| glue.adapt_function(adapter, value, java_type));
        }
        let is_null = self.b.is(Kind::Null, value);
        self.return_when(is_null, Self::null);
        match (erased.element(), erased.class_id().filter(|_| adaptation.takes_objects)) {
            (Some(element), _) if typed_arrays(element).is_empty() => {
                let is_array = self.helper("isScriptArray", ir::Ty::Bool, &[value]);
                self.require_type(is_array, value, &erased.to_string());
                let copy = self.copy_to_java(value, element);
                self.b.ret(Some(copy));
            }
            (_, Some(class)) => {
                let adapted = self.b.call(self.object_conversion(class), ir::Ty::Ref, &[value, java_type]);
                self.b.ret(Some(adapted));
            }
            _ => self.refuse(value, &erased.to_string()),
        }
    }

    pub fn flat_string(&mut self, value: Value) -> Value {
        let text = self.b.unbox(Kind::String, value);
        self.b.emit(ir::Op::Flatten, ir::Ty::Ref, &[text])
    }

    fn share_arrays(&mut self, erased: Ty, value: Value) {
        for (array, class) in self.shared_arrays_in(erased) {
            let is_typed_array = self.is_script_instance(value, &class);
            self.return_when(is_typed_array, |glue| {
                let (view, handle) = (glue.b.unbox(Kind::Object, value), glue.class_handle(names::class_symbol(array)));
                let shared = glue.helper("sharedStorage", ir::Ty::Ref, &[view, handle]);
                let peer = glue.b.load(peer_field(names::class_symbol(array)), &[shared]);
                let is_new = glue.b.compare_with(ir::Compare::Eq, peer, ir::Constant::Null);
                glue.when(is_new, |glue| glue.b.store(peer_field(names::class_symbol(array)), &[shared], view));
                shared
            });
        }
    }

    fn object_conversion(&self, class: ClassId) -> Symbol {
        let name = format!("border.adapt:{}", class.name());
        self.linker.define_function(name, &[ir::Ty::Val, ir::Ty::Ref], ir::Ty::Ref, move |glue| {
            let (value, java_type) = (glue.b.param(0), glue.b.param(1));
            glue.set_inlining(Inlining::Never);
            glue.share_arrays(Ty::raw(class), value);
            glue.adapt_object(class, value, java_type);
        })
    }

    /// A new Java array with the elements of a TypeScript array.
    pub fn copy_to_java(&mut self, list: Value, element: Ty) -> Value {
        let name = format!("border.copy:{}", names::type_name(element));
        let function = self.linker.define_function(name, &[ir::Ty::Val], ir::Ty::Ref, move |glue| {
            let list = glue.b.param(0);
            let length = glue.helper("lengthOfScriptArray", ir::Ty::I32, &[list]);
            let array = glue.b.new_array(names::class_symbol(element.array()), length);
            glue.count_up(length, |glue, index| {
                let key = glue.b.boxed(Kind::Int, index);
                let value = glue.b.dynamic(DynamicOp::Get, &[list, key]);
                let converted = glue.java_value(value, element, &Bindings::default());
                glue.b.store(Access::element(names::storage(element)), &[array, index], converted);
            });
            glue.b.ret(Some(array));
        });
        self.b.call(function, ir::Ty::Ref, &[list])
    }

    /// Whether `value` could be converted to `erased`, for choosing among overloads.
    pub fn fits(&mut self, value: Value, erased: Ty) -> Value {
        match erased.prim() {
            _ if erased == known().object => self.b.constant(true),
            Some(Prim::Char) => self.helper("isOneUnit", ir::Ty::Bool, &[value]),
            Some(Prim::Byte | Prim::Short | Prim::Int) => self.fits_integer(value, names::storage(erased)),
            Some(_) => self.b.is(kind_of(erased), value),
            None => {
                let name = format!("border.fits:{}", names::type_name(erased));
                let test =
                    self.linker.define_function(name, &[ir::Ty::Val], ir::Ty::Bool, move |glue| glue.test(erased));
                self.b.call(test, ir::Ty::Bool, &[value])
            }
        }
    }

    fn fits_integer(&mut self, value: Value, storage: Storage) -> Value {
        let is_plain = self.is_small_integer(value, Scalar::of(storage));
        let is_exact = |glue: &mut Self| {
            let is_number = glue.b.is(Kind::Number, value);
            glue.and(is_number, |glue| {
                let [least, greatest] = range_of(Scalar::of(storage)).map(|limit| glue.b.constant(limit));
                glue.helper("isExactInteger", ir::Ty::Bool, &[value, least, greatest])
            })
        };
        self.choose(is_plain, false, |glue| glue.b.constant(true), is_exact)
    }

    /// The body of the function behind [`Glue::fits`].
    fn test(&mut self, erased: Ty) {
        let (value, yes) = (self.b.param(0), self.b.constant(true));
        self.set_inlining(Inlining::Always);
        for ty in self.boxes_in(erased) {
            let fits = match ty.wrapped() {
                Some(prim) => self.fits(value, prim.ty()),
                None => self.b.is(Kind::String, value),
            };
            self.return_when(fits, |_| yes);
        }
        if Self::can_be_wrapped(erased) {
            let target = self.helper("javaTargetOf", ir::Ty::Ref, &[value]);
            let is_java = self.is_present(target);
            self.return_when(is_java, |glue| glue.b.is_instance(names::class_symbol(erased), target));
        }
        for (_, class) in self.shared_arrays_in(erased) {
            let is_typed_array = self.is_script_instance(value, &class);
            self.return_when(is_typed_array, |_| yes);
        }
        let is_null = self.b.is(Kind::Null, value);
        self.return_when(is_null, |_| yes);
        let fits = match (erased.element(), erased.class_id()) {
            (Some(element), _) if typed_arrays(element).is_empty() => {
                self.helper("isScriptArray", ir::Ty::Bool, &[value])
            }
            (_, Some(class)) => self.can_adapt(class, value),
            _ => self.b.constant(false),
        };
        self.b.ret(Some(fits));
    }
}
