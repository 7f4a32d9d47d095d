//! Writes one function of the border.

use ir::dynamic::{DynamicOp, Property, attribute};
use ir::{
    Access, Block, Builder, Compare, Constant, Dynamic, Inlining, Item, Kind, Op, Storage, Symbol, Text, Ty, Value,
};
use java_lower::names;
use java_sema::{ClassId, Env, Prim};

use super::{Linker, Made};

pub(super) const HIDDEN: u8 = attribute::WRITABLE | attribute::CONFIGURABLE;

pub(super) fn string(text: &str) -> Dynamic {
    Dynamic::String(Text::new(text))
}

pub(super) fn property(key: Dynamic, value: Dynamic, attributes: u8) -> Property {
    Property { key, attributes, value, optional: false }
}

pub(super) fn reference_field(class: impl Into<Symbol>, name: &str) -> Access {
    Access::field(class, name, Storage::Ref)
}

/// What a dynamic function is called with.
#[derive(Clone)]
pub(super) struct Call {
    pub callee: Value,
    pub this: Value,
    pub new_target: Value,
    pub count: Value,
    pub arguments: Vec<Value>,
    pub rest: Option<Value>,
}

/// The arguments that a dynamic function takes by name, and whether it takes the rest.
#[derive(Clone, Copy, Default)]
pub(super) struct Arity {
    pub named: usize,
    pub has_rest: bool,
}

impl<'db> Linker<'db> {
    /// The code of a dynamic function. `body` gives its result.
    pub(super) fn define_callable(
        &self,
        name: impl AsRef<str>,
        arity: Arity,
        body: impl Fn(&mut Glue<'_, 'db>, &Call) -> Value + 'db,
    ) -> Symbol {
        let values = std::iter::repeat_n(Ty::Val, arity.named).chain(arity.has_rest.then_some(Ty::Ref));
        let params: Vec<Ty> = [Ty::Ref, Ty::Val, Ty::Val, Ty::I32].into_iter().chain(values).collect();
        self.define_function(name, &params, Ty::Val, move |glue| {
            let params = glue.params();
            let [callee, this, new_target, count] = [0, 1, 2, 3].map(|index| params[index]);
            let (arguments, rest) = (params[4..][..arity.named].to_vec(), params.get(4 + arity.named).copied());
            let result = body(glue, &Call { callee, this, new_target, count, arguments, rest });
            glue.b.ret(Some(result));
        })
    }

    /// A function object.
    pub(super) fn define_method(
        &self,
        name: &str,
        shown: &str,
        arity: Arity,
        body: impl Fn(&mut Glue<'_, 'db>, &Call) -> Value + 'db,
    ) -> Dynamic {
        let (callable, shown) = (self.define_callable(format!("{name}$code"), arity, body), shown.to_owned());
        Dynamic::Object(self.define(name, move |linker, name| {
            Ok(Item::Object(linker.script().foreign_function(name, &shown, arity.named, callable, false)))
        }))
    }

    pub(super) fn library_object(&self, name: &str) -> Symbol {
        match self.script().library_value(name).payload() {
            Some(Constant::Object(object)) => object,
            _ => panic!("the library's `{name}` is no object"),
        }
    }
}

pub(super) fn plain_object(name: Symbol, prototype: Option<Symbol>, own: Vec<Property>) -> Made {
    let properties = Some(ir::dynamic::Properties { prototype, own });
    Ok(Item::Object(ir::Object { name, class: ir::dynamic::OBJECT.into(), properties, ..ir::Object::default() }))
}

pub(super) struct Glue<'l, 'db> {
    pub linker: &'l Linker<'db>,
    pub env: &'l Env<'db>,
    pub b: Builder,
}

impl<'l, 'db> Glue<'l, 'db> {
    pub fn new(linker: &'l Linker<'db>, name: Symbol, params: &[Ty], result: Ty) -> Self {
        let mut b = Builder::new(name, params, result);
        b.function_mut().hints.library = true;
        Glue { linker, env: &linker.env, b }
    }

    pub fn params(&self) -> Vec<Value> {
        self.b.function().params().to_vec()
    }

    pub fn set_inlining(&mut self, inlining: Inlining) {
        self.b.function_mut().hints.inlining = inlining;
    }

    /// Calls a function of TypeScript's library.
    pub fn helper(&mut self, name: &str, result: Ty, args: &[Value]) -> Value {
        self.b.call(format!("js.{name}").as_str(), result, args)
    }

    pub fn null(&mut self) -> Value {
        self.b.constant(Constant::Null)
    }

    pub fn undefined(&mut self) -> Value {
        self.b.constant(Dynamic::Undefined)
    }

    pub fn text(&mut self, text: &str) -> Value {
        self.b.constant(string(text))
    }

    pub fn int(&mut self, number: usize) -> Value {
        self.b.constant(number as i32)
    }

    pub fn class_handle(&mut self, class: impl Into<Symbol>) -> Value {
        self.b.constant(Constant::Class(class.into()))
    }

    pub fn is_present(&mut self, reference: Value) -> Value {
        self.b.compare_with(Compare::Ne, reference, Constant::Null)
    }

    pub fn get(&mut self, object: Value, key: &str) -> Value {
        let key = self.text(key);
        self.b.dynamic(DynamicOp::Get, &[object, key])
    }

    pub fn when(&mut self, condition: Value, emit: impl FnOnce(&mut Self)) {
        let after = self.b.new_block();
        self.b.require(condition, after);
        emit(self);
        self.b.switch_to(after);
    }

    pub fn return_when(&mut self, condition: Value, result: impl FnOnce(&mut Self) -> Value) {
        self.when(condition, |glue| {
            let result = result(glue);
            glue.b.ret(Some(result));
        });
    }

    /// The value of one of two branches. The second is rarely taken if `is_usual`.
    pub fn choose(
        &mut self,
        condition: Value,
        is_usual: bool,
        if_true: impl FnOnce(&mut Self) -> Value,
        if_false: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let (otherwise, after): (Block, Block) =
            (if is_usual { self.b.new_cold_block() } else { self.b.new_block() }, self.b.new_block());
        self.b.require(condition, otherwise);
        let value = if_true(self);
        let result = self.b.block_param(after, self.b.ty(value));
        self.b.jump(ir::Edge::new(after, &[value]));
        self.b.switch_to(otherwise);
        let value = if_false(self);
        self.b.jump(ir::Edge::new(after, &[value]));
        self.b.switch_to(after);
        result
    }

    /// Whether `first` holds and then `second` does.
    pub fn and(&mut self, first: Value, second: impl FnOnce(&mut Self) -> Value) -> Value {
        self.choose(first, false, second, |glue| glue.b.constant(false))
    }

    /// Whether `value` is an object of one of the classes of TypeScript's library.
    pub fn is_script_instance(&mut self, value: Value, class: &str) -> Value {
        let is_object = self.b.is(Kind::Object, value);
        self.and(is_object, |glue| {
            let object = glue.b.unbox(Kind::Object, value);
            glue.b.is_instance(class, object)
        })
    }

    /// Throws a `TypeError` about `value` unless the condition holds.
    pub fn require_type(&mut self, condition: Value, value: Value, wanted: &str) {
        let wanted = self.text(wanted);
        self.b.check(condition, "js.throwNotJavaType", &[value, wanted]);
    }

    pub fn refuse(&mut self, value: Value, wanted: &str) {
        let wanted = self.text(wanted);
        self.helper("throwNotJavaType", Ty::Void, &[value, wanted]);
        self.b.unreachable();
    }

    pub fn initialize(&mut self, class: ClassId) {
        if self.env.needs_initializing(class) {
            self.b.emit(Op::Initialize(class.name().into()), Ty::Void, &[]);
        }
    }

    pub fn call_virtual(
        &mut self,
        class: impl Into<Symbol>,
        selector: impl Into<Symbol>,
        result: Ty,
        args: &[Value],
    ) -> Value {
        self.b.emit(Op::CallVirtual { class: class.into(), selector: selector.into() }, result, args)
    }

    /// As `Integer.valueOf` does.
    pub fn box_primitive(&mut self, prim: Prim, value: Value) -> Value {
        let function = names::member(&names::type_name(prim.boxed()), &format!("valueOf({})", prim.keyword()));
        self.b.call(function, Ty::Ref, &[value])
    }

    /// Runs `body` for each index below `count`.
    pub fn count_up(&mut self, count: Value, body: impl FnOnce(&mut Self, Value)) {
        let (head, after, zero) = (self.b.new_block(), self.b.new_block(), self.int(0));
        let index = self.b.block_param(head, Ty::I32);
        self.b.jump(ir::Edge::new(head, &[zero]));
        self.b.switch_to(head);
        let has_more = self.b.compare(Compare::Lt, index, count);
        self.b.require(has_more, after);
        body(self, index);
        let next = self.b.binary_with(ir::Binary::Add, index, 1);
        self.b.jump(ir::Edge::new(head, &[next]));
        self.b.switch_to(after);
    }
}
