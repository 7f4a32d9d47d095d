//! Converts Java's values to TypeScript's. An object's class decides how, by a method that each is given.

use ir::{Access, Class, Compare, Constant, Dynamic, Inlining, Item, Kind, Op, Storage, Symbol, Unary, Value};
use java_lower::names;
use java_sema::{Prim, Ty, known};

use super::Linker;
use super::adapters::adapted_value;
use super::glue::{Glue, reference_field};
use super::type_arguments::Bindings;
use super::views::{View, WRAPPER};
use crate::members::typed_arrays;
use crate::stubs::SCRIPT_OBJECT;

/// `(object: ref, type: ref) -> val`
pub(super) const TO_SCRIPT: &str = "border.toScript";
pub(super) const PEER: &str = "script$peer";
pub(super) const SCRIPT_LIST: &str = "ark.internal.ScriptList";
const SCRIPT_EXCEPTION: &str = "ark.internal.ScriptException";

/// Where an object keeps what TypeScript knows it as.
pub(super) fn peer_field(holder: Symbol) -> Access {
    reference_field(holder, PEER)
}

impl Glue<'_, '_> {
    pub fn script_value(&mut self, value: Value, ty: Ty, bindings: &Bindings) -> Value {
        self.erased_to_script(value, self.env.erasure(ty), ty, bindings)
    }

    /// The value is certain to be an `erased`, and was declared as a `ty`.
    pub fn erased_to_script(&mut self, value: Value, erased: Ty, ty: Ty, bindings: &Bindings) -> Value {
        match erased.prim() {
            _ if erased == Ty::VOID => self.undefined(),
            Some(Prim::Char) => {
                let text = self.helper("strOfUnit", ir::Ty::Ref, &[value]);
                self.b.boxed(Kind::String, text)
            }
            Some(Prim::Long) => self.long_to_bigint(value, false),
            Some(_) => self.scalar_to_script(value),
            None => {
                let java_type = self.type_arguments(ty, bindings);
                self.reference_to_script(value, erased, java_type)
            }
        }
    }

    pub fn long_to_bigint(&mut self, value: Value, is_unsigned: bool) -> Value {
        let is_unsigned = self.b.constant(is_unsigned);
        let number = self.helper("bigOfLong", ir::Ty::Ref, &[value, is_unsigned]);
        self.b.boxed(Kind::BigInt, number)
    }

    /// Boxes a `bool`, an `i32` or a float.
    pub fn scalar_to_script(&mut self, value: Value) -> Value {
        match self.b.ty(value) {
            ir::Ty::Bool => self.b.boxed(Kind::Bool, value),
            ir::Ty::I32 => self.b.boxed(Kind::Int, value),
            _ => {
                let double = self.b.convert(value, ir::Ty::F64);
                let double = self.b.unary(Unary::Canonical, double);
                self.b.boxed(Kind::Double, double)
            }
        }
    }

    pub fn reference_to_script(&mut self, object: Value, erased: Ty, java_type: Value) -> Value {
        // The subtypes of an array of references are known only once the whole program is.
        let class = if erased.element().is_some_and(Ty::is_reference) { known().object } else { erased };
        let is_present = self.is_present(object);
        let convert = |glue: &mut Self| match class == known().string {
            true => glue.b.boxed(Kind::String, object),
            false => glue.call_virtual(names::class_symbol(class), TO_SCRIPT, ir::Ty::Val, &[object, java_type]),
        };
        self.choose(is_present, false, convert, |glue| glue.b.constant(Dynamic::Null))
    }

    /// The object's peer, which `make` gives the first time.
    fn peer(&mut self, object: Value, holder: Symbol, make: impl FnOnce(&mut Self) -> Value) -> Value {
        let known = self.b.load(peer_field(holder), &[object]);
        let is_new = self.b.compare_with(Compare::Eq, known, Constant::Null);
        let remember = |glue: &mut Self| {
            let peer = make(glue);
            glue.b.store(peer_field(holder), &[object], peer);
            peer
        };
        self.choose(is_new, false, remember, |_| known)
    }

    fn new_wrapper(&mut self, class: Symbol, base: &str, shape: Constant, target: Value) -> Value {
        let (wrapper, shape) = (self.b.new_object(class), self.b.constant(shape));
        self.b.store(reference_field(ir::dynamic::OBJECT, "shape"), &[wrapper], shape);
        self.b.store(reference_field(base, "target"), &[wrapper], target);
        wrapper
    }

    fn wrap(&mut self, object: Value, view: &View, holder: Symbol) -> Value {
        let (class, shape) = (self.linker.wrapper_class(view), Constant::Shape(self.linker.shape_of(view), 0));
        let wrapper = self.peer(object, holder, |glue| glue.new_wrapper(class, view.base(), shape, object));
        if !view.variables(self.env).is_empty() {
            let java_type = self.b.param(1);
            let is_known = self.is_present(java_type);
            self.when(is_known, |glue| glue.b.store(reference_field(view.base(), "type"), &[wrapper], java_type));
        }
        self.b.boxed(Kind::Object, wrapper)
    }

    fn wrap_array(&mut self, array: Value, element: Ty) -> Value {
        let peer = self.peer(array, names::class_symbol(element.array()), |glue| match typed_arrays(element).first() {
            Some(kind) => glue.helper(&format!("viewAs{kind}"), ir::Ty::Ref, &[array]),
            None => {
                let shape = Constant::Object(glue.linker.library_object("javaArrayShape"));
                glue.new_wrapper(glue.linker.array_wrapper_class(element), WRAPPER, shape, array)
            }
        });
        self.b.boxed(Kind::Object, peer)
    }
}

impl Linker<'_> {
    /// Whether the class's instances are seen as something other than a wrapper, and so need no peer.
    pub(super) fn is_unwrapped(class: Symbol) -> bool {
        crate::members::is_primitive(names::named_type(&class)) || class == SCRIPT_OBJECT
    }

    /// The class's own method for [`TO_SCRIPT`].
    pub(super) fn script_conversion(&self, class: Symbol) -> Symbol {
        let params = [ir::Ty::Ref, ir::Ty::Ref];
        self.define_function(format!("{TO_SCRIPT}:{class}"), &params, ir::Ty::Val, move |glue| {
            let (object, ty) = (glue.b.param(0), names::named_type(&class));
            glue.set_inlining(Inlining::Always);
            let value = match (class.as_str(), ty.wrapped(), ty.element()) {
                (ir::names::STRING, ..) => glue.b.boxed(Kind::String, object),
                (SCRIPT_OBJECT, ..) => glue.b.load(adapted_value(), &[object]),
                (SCRIPT_EXCEPTION, ..) => glue.helper("valueOfScriptException", ir::Ty::Val, &[object]),
                (SCRIPT_LIST, ..) => {
                    let adapter = glue.b.load(reference_field(SCRIPT_LIST, "array"), &[object]);
                    glue.b.load(adapted_value(), &[adapter])
                }
                (_, Some(prim), _) => {
                    let primitive = glue.b.load(Access::field(class, "value", names::storage(prim.ty())), &[object]);
                    glue.script_value(primitive, prim.ty(), &Bindings::default())
                }
                (.., Some(element)) => glue.wrap_array(object, element),
                _ => glue.wrap(object, &glue.linker.view_of(class), glue.linker.peer_holder(class)),
            };
            glue.b.ret(Some(value));
        })
    }

    /// The subclass of `JavaArray` for arrays whose class is exactly `element[]`.
    fn array_wrapper_class(&self, element: Ty) -> Symbol {
        let (name, access) =
            (format!("border.array:{}", names::type_name(element)), Access::element(names::storage(element)));
        let target = |glue: &mut Glue<'_, '_>| glue.b.load(reference_field(WRAPPER, "target"), &[glue.b.param(0)]);
        let load =
            self.define_function(format!("{name}$load"), &[ir::Ty::Ref, ir::Ty::I32], ir::Ty::Val, move |glue| {
                let array = target(glue);
                let value = glue.b.load(access, &[array, glue.b.param(1)]);
                let value = glue.script_value(value, element, &Bindings::default());
                glue.b.ret(Some(value));
            });
        let params = [ir::Ty::Ref, ir::Ty::I32, ir::Ty::Val];
        let store = self.define_function(format!("{name}$store"), &params, ir::Ty::Void, move |glue| {
            let (array, value) = (target(glue), glue.java_value(glue.b.param(2), element, &Bindings::default()));
            glue.b.emit(Op::Store(access), ir::Ty::Void, &[array, glue.b.param(1), value]);
            glue.b.ret(None);
        });
        let methods = vec![("loadElement".into(), load), ("storeElement".into(), store)];
        let class =
            Class { name: name.as_str().into(), parent: Some("js.JavaArray".into()), methods, ..Class::default() };
        self.define_item(Item::Class(class))
    }
}

pub(super) fn peer() -> ir::Field {
    ir::Field::new(PEER, Storage::Ref)
}
