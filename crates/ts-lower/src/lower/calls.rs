//! Calls, `new` and `super`.

use ir::dynamic::DynamicOp;
use ir::{Dynamic, Kind, Value};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::places::Place;
use super::{Arms, Lowerer};
use crate::layout;
use crate::scope;
use crate::syntax::{self, bare, name_of};

/// Whether the expression can only give a string.
fn is_string(node: Node<'_>) -> bool {
    let node = bare(node);
    node.kind() == TEMPLATE_EXPR
        || node.kind() == LITERAL && node.operator() == STRING
        || node.kind() == BINARY_EXPR && node.operator() == PLUS && node.children().any(is_string)
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn call(&mut self, node: Node<'a>) -> Value {
        let (callee, arguments) = (bare(node.nth(0)), syntax::arguments(node));
        if callee.kind() == SUPER_EXPR {
            return self.super_call(callee, &arguments);
        }
        if let Some(signature) = self.program.direct_callee(self.module, callee) {
            return self.call_directly(&signature, None, &arguments);
        }
        if let Some(result) = self.require_call(node).or_else(|| self.plain_log(callee, &arguments)) {
            return result;
        }
        self.warn_of_eval(node);
        // In `(a?.b)()`, the parentheses end the chain.
        let ends_chain = callee.has(Flags::CHAIN) && !node.has(Flags::CHAIN);
        let is_method = matches!(callee.kind(), MEMBER_EXPR | INDEX_EXPR) && self.namespace_member(callee).is_none();
        let (function, this) = if !is_method {
            (self.value(node.nth(0)), self.undefined())
        } else if callee.nth(0).kind() == SUPER_EXPR {
            let inherited = self.own_struct().and_then(|(class, this)| {
                Some((self.program.method(class.parent.as_ref()?, name_of(callee.nth(1)), true)?, this))
            });
            if let Some((method, this)) = inherited {
                return self.call_directly(&method, Some(this), &arguments);
            }
            self.super_method(callee)
        } else if ends_chain {
            let object = self.value(callee.nth(0));
            let (is_absent, _) = self.test_absent(object);
            (self.choose(is_absent, Self::undefined, |this| this.member_of(callee, object)), object)
        } else {
            let object = self.chain_operand(callee);
            let class = self.struct_of(object).filter(|_| callee.kind() == MEMBER_EXPR);
            if let Some(method) = class.and_then(|class| self.program.method(&class, name_of(callee.nth(1)), false)) {
                return self.call_directly(&method, Some(object), &arguments);
            }
            (self.at(callee, |this| this.member_of(callee, object)), object)
        };
        let function = self.unless_cut_short(node, function);
        if node.kind() == TAGGED_TEMPLATE {
            let mut operands = vec![function, this, self.template_strings(node.last())];
            operands.extend(node.last().children().map(|part| self.value(part)));
            return self.dynamic(DynamicOp::Call, &operands);
        }
        self.call_with(DynamicOp::Call, function, this, &arguments)
    }

    /// A `call` with `this`, or a `construct` with `new.target`.
    fn call_with(&mut self, op: DynamicOp, function: Value, receiver: Value, arguments: &[Node<'a>]) -> Value {
        if arguments.iter().all(|argument| argument.kind() != SPREAD_EXPR) {
            let mut operands = vec![function, receiver];
            operands.extend(arguments.iter().map(|&argument| self.value(argument)));
            if op == DynamicOp::Call {
                self.require_object(function, self.node.nth(0), |callee| format!("{callee} is not a function"));
            }
            return self.dynamic(op, &operands);
        }
        let (list, nothing) = (self.array_of(arguments), self.undefined());
        let (this, new_target) = if op == DynamicOp::Call { (receiver, nothing) } else { (nothing, receiver) };
        self.helper("applyList", &[function, this, new_target, list])
    }

    /// Where the program may look at the error, words it with the source of the operand that is no object.
    pub(super) fn require_object(&mut self, value: Value, source: Node<'a>, message: impl FnOnce(&str) -> String) {
        if let Some(text) = syntax::reference_text(source).filter(|_| self.program.reads_errors()) {
            let value = self.boxed(value);
            if self.as_dynamic(value).is_none_or(|value| value.kind() != Kind::Object) {
                let (is_object, message) = (self.b.is(Kind::Object, value), self.string(&message(&text)));
                self.require(is_object, "throwTypeError", &[message]);
            }
        }
    }

    /// `console.log` of one string needs none of the inspector, unless the program may have replaced it.
    fn plain_log(&mut self, callee: Node<'a>, arguments: &[Node<'a>]) -> Option<Value> {
        let &[text] = arguments else { return None };
        let is_built_in = callee.text() == "console.log" && self.scopes.resolve(callee, "console").is_none();
        (is_built_in && is_string(text) && !self.program.is_exposed("console")).then(|| {
            let text = self.value(text);
            self.helper("printLine", &[text])
        })
    }

    pub(super) fn construct(&mut self, node: Node<'a>) -> Value {
        let arguments = syntax::arguments(node);
        if let Some(class) = self.program.struct_at(self.module, node.nth(0)) {
            return self.new_struct(&class, &arguments);
        }
        self.warn_of_eval(node);
        let constructor = self.value(node.nth(0));
        let is_known = self.as_dynamic(constructor).is_some_and(|value| value.kind() == Kind::Object);
        self.require_object(constructor, node.nth(0), |callee| format!("{callee} is not a constructor"));
        // An undefined `new.target` would make it a plain call.
        let new_target = if is_known { constructor } else { self.helper("asNewTarget", &[constructor]) };
        self.call_with(DynamicOp::Construct, constructor, new_target, &arguments)
    }

    /// `expected` while no static object's prototype has been changed, and otherwise `general`.
    fn while_prototypes_hold(
        &mut self,
        expected: impl FnOnce(&mut Self) -> Value,
        general: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let (key, changed, mut arms) = (self.string(layout::PROTOTYPES_KEY), self.b.new_cold_block(), Arms::default());
        let holds = self.dynamic(DynamicOp::Untouched, &[key]);
        self.b.guard(holds, changed);
        let value = expected(self);
        self.end_arm(&mut arms, value);
        self.b.switch_to(changed);
        let value = general(self);
        self.end_arm(&mut arms, value);
        self.join(arms)
    }

    pub(super) fn base_constructor(&mut self, class: Node<'a>, constructor: Value) -> Value {
        let general = |this: &mut Self| this.helper("superConstructor", &[constructor]);
        match self.program.static_class(self.module, class).and_then(|class| class.base) {
            Some((base, _)) => self.while_prototypes_hold(|this| this.b.constant(Dynamic::Object(base)), general),
            None => general(self),
        }
    }

    /// The function in `super.name(...)`, and `this`.
    fn super_method(&mut self, access: Node<'a>) -> (Value, Value) {
        let place = self.place(access);
        let Place::Super { home, key, this } = place else { unreachable!("the object is `super`") };
        let class = access
            .ancestors()
            .find(|parent| parent.kind().is_class())
            .and_then(|class| self.program.static_class(self.module, class));
        let is_data = |class: &std::rc::Rc<crate::program::StaticClass>| {
            self.as_dynamic(key).is_some_and(|key| !class.accessors.contains(&key))
        };
        let base = class.filter(is_data).and_then(|class| match self.as_dynamic(home)? {
            Dynamic::Object(home) if home == class.prototype => Some(class.base?.1),
            _ => None,
        });
        let Some(base) = base else { return (self.load(place), this) };
        let from_base = |lowerer: &mut Self| {
            let base = lowerer.b.constant(Dynamic::Object(base));
            lowerer.dynamic(DynamicOp::Get, &[base, key])
        };
        (self.while_prototypes_hold(from_base, |lowerer| lowerer.load(place)), this)
    }

    fn super_call(&mut self, keyword: Node<'a>, arguments: &[Node<'a>]) -> Value {
        if let Some((class, this)) = self.own_struct() {
            let inherited = class.parent.as_ref().and_then(|parent| self.program.struct_constructor(parent));
            inherited.into_iter().for_each(|inherited| _ = self.call_directly(&inherited, Some(this), arguments));
            self.initialize_struct(&class, this);
            return this;
        }
        let class = self.scopes.functions[self.function].node;
        let Some(this) = self.scopes.resolve(keyword, scope::THIS) else {
            return self.unsupported("`super(...)` can only be used in a constructor");
        };
        let Some(call) = self.call.clone().filter(|_| class.kind().is_class()) else {
            let [constructor, new_target] = [scope::CLASS, scope::NEW_TARGET].map(|name| self.read_name(keyword, name));
            let base = self.helper("superConstructor", &[constructor]);
            let instance = self.call_with(DynamicOp::Construct, base, new_target, arguments);
            self.bind_this(keyword, this, instance);
            return self.helper("initializeFields", &[constructor, instance]);
        };
        let constructor = self.b.boxed(Kind::Object, call.callee);
        let base = self.base_constructor(class, constructor);
        let instance = if self.program.pragma(class, "callable").is_some() {
            let (receiver, list) =
                (self.helper("receiverOrInstance", &[call.this, constructor]), self.array_of(arguments));
            self.helper("applyList", &[base, receiver, call.new_target, list])
        } else {
            self.call_with(DynamicOp::Construct, base, call.new_target, arguments)
        };
        self.bind_this(keyword, this, instance);
        self.initialize_instance(class, instance);
        instance
    }

    fn bind_this(&mut self, keyword: Node<'a>, this: scope::BindingId, instance: Value) {
        let earlier = self.load_binding(self.own(this));
        let is_first = self.b.is(Kind::Hole, earlier);
        self.at(keyword, |lowerer| lowerer.require(is_first, "throwSecondSuperCall", &[]));
        self.store_binding(this, instance);
    }
}
