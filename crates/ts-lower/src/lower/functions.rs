//! Functions' entries and exits: parameters, `this`, and what `return` does.

use ir::dynamic::DynamicOp;
use ir::{Block, Builder, Constant, Edge, Function, Inlining, Kind, Symbol, Ty, Value};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::{Lowerer, coroutines};
use crate::layout::{Signal, function_kind};
use crate::program::{FunctionRef, Program};
use crate::scope::{self, BindingId};
use crate::syntax::{self, parameters};
use crate::types::Type;

/// The parameters of a callable.
#[derive(Clone)]
pub(super) struct Call {
    pub callee: Value,
    pub this: Value,
    pub new_target: Value,
    pub count: Value,
    pub arguments: Vec<Value>,
    pub rest: Option<Value>,
}

#[derive(Clone, Copy)]
pub(super) enum Exit {
    Return(Type),
    /// Passes the value to a block that decides what a constructor gives.
    Construct(Block),
    Coroutine,
}

impl Call {
    pub fn new(values: &[Value], has_rest: bool) -> Call {
        let (rest, arguments) = match values[4..].split_last() {
            Some((&rest, arguments)) if has_rest => (Some(rest), arguments),
            _ => (None, &values[4..]),
        };
        Call {
            callee: values[0],
            this: values[1],
            new_target: values[2],
            count: values[3],
            arguments: arguments.to_vec(),
            rest,
        }
    }
}

/// The parameters' types, and whether the last is the rest.
fn callable_params(program: &Program<'_>, function: FunctionRef) -> (Vec<Ty>, bool) {
    let (node, scopes) = (program.function_node(function), program.scopes(function.0));
    let declared = parameters(node);
    let named = declared.iter().filter(|param| !param.has(Flags::REST)).count();
    let arguments =
        scopes.declared_in(scopes.functions[function.1].scope, scope::ARGUMENTS).map(|id| &scopes.bindings[id]);
    let uses_arguments =
        arguments.is_some_and(|binding| binding.is_used && binding.kind == scope::BindingKind::Implicit);
    let forwards = node.kind().is_class() && syntax::constructor_of(node).is_none() && syntax::base_of(node).is_some();
    let has_rest = named < declared.len() || uses_arguments || forwards;
    let values = std::iter::repeat_n(Ty::Val, named).chain(has_rest.then_some(Ty::Ref));
    ([Ty::Ref, Ty::Val, Ty::Val, Ty::I32].into_iter().chain(values).collect(), has_rest)
}

pub(crate) fn callable(program: &Program<'_>, name: Symbol, function: FunctionRef) -> Function {
    let (params, has_rest) = callable_params(program, function);
    let mut lowerer = Lowerer::new(program, function, Builder::new(name, &params, Ty::Val));
    lowerer.apply_pragmas();
    let call = Call::new(lowerer.b.function().params(), has_rest);
    let kind = program.function_kind(function);
    if kind & function_kind::CONSTRUCTOR == 0 {
        let is_plain_call = lowerer.b.is(Kind::Undefined, call.new_target);
        let callee = lowerer.b.boxed(Kind::Object, call.callee);
        lowerer.require(is_plain_call, "throwNotConstructor", &[callee]);
    }
    match kind & (function_kind::ASYNC | function_kind::GENERATOR) {
        0 => lowerer.function_body(call),
        _ => coroutines::start(&mut lowerer, name, has_rest),
    }
    lowerer.finish()
}

/// A library function with the signature that its annotations give.
pub(crate) fn direct(program: &Program<'_>, name: Symbol, function: FunctionRef) -> Function {
    let signature = program.own_signature(function);
    let params: Vec<Ty> = signature.params.iter().map(|param| param.ty()).collect();
    let mut lowerer = Lowerer::new(program, function, Builder::new(name, &params, signature.result.ty()));
    lowerer.apply_pragmas();
    if signature.diverges {
        lowerer.b.function_mut().hints.inlining = Inlining::Cold;
    }
    lowerer.exit = Exit::Return(signature.result);
    let values = lowerer.b.function().params().to_vec();
    let mut values: Vec<Value> =
        values.into_iter().zip(&signature.params).map(|(value, &ty)| lowerer.typed(value, ty)).collect();
    let node = lowerer.node;
    lowerer.enter_scope(Some(lowerer.scopes.functions[function.1].scope));
    if node.kind() != FUNCTION_DECL {
        let this = values.remove(0);
        lowerer.bind_implicit(scope::THIS, |_| this);
    }
    match node.kind().is_class() {
        true => lowerer.struct_constructor(node, &values),
        false => {
            lowerer.bind_parameters(node, &values, None);
            lowerer.body(node);
        }
    }
    lowerer.finish()
}

impl<'a> Lowerer<'_, 'a> {
    fn apply_pragmas(&mut self) {
        let named = Inlining::ALL.iter().copied().find(|hint| self.program.pragma(self.node, hint.word()).is_some());
        // Node's modules are rarely worth a copy for each caller.
        let is_module = self.program.is_library() && self.program.modules[self.module].has_module_syntax;
        self.b.function_mut().hints.inlining =
            named.unwrap_or(if is_module { Inlining::Never } else { Inlining::Auto });
    }

    pub(super) fn implicit(&self, name: &str) -> Option<BindingId> {
        let id = self.scopes.declared_in(self.scopes.functions[self.function].scope, name)?;
        (self.scopes.bindings[id].kind == scope::BindingKind::Implicit).then_some(id)
    }

    fn bind_implicit(&mut self, name: &str, value: impl FnOnce(&mut Self) -> Value) {
        let is_needed = |&id: &BindingId| self.scopes.bindings[id].is_used || name == scope::THIS;
        if let Some(id) = self.implicit(name).filter(is_needed) {
            let value = value(self);
            self.initialize(id, value);
        }
    }

    /// Lowers all that a function object does when it is called.
    pub(super) fn function_body(&mut self, call: Call) {
        let node = self.node;
        self.call = Some(call.clone());
        self.load_captures(call.callee);
        self.enter_scope(Some(self.scopes.functions[self.function].scope));
        self.bind_implicit(scope::NEW_TARGET, |_| call.new_target);
        self.bind_implicit(scope::ARGUMENTS, |this| {
            let named = this.dynamic(DynamicOp::NewArray, &call.arguments);
            let rest = call.rest.unwrap_or_else(|| this.b.constant(Constant::Null));
            let arguments = this.helper("newArguments", &[named, rest, call.count]);
            if this.is_sloppy() {
                this.loosen_arguments(arguments, call.callee);
            } else {
                this.helper("forbidCallee", &[arguments]);
            }
            arguments
        });
        if node.kind().is_class() {
            return self.constructor_body(node, &call);
        }
        if node.kind() == SOURCE_FILE {
            self.initialize_commonjs_variables();
            self.statements(node);
            return self.return_undefined();
        }
        let constructs =
            self.program.function_kind(FunctionRef(self.module, self.function)) & function_kind::CONSTRUCTOR != 0;
        let uses_this = self.implicit(scope::THIS).is_some_and(|id| self.scopes.bindings[id].is_used);
        let mut this = call.this;
        if constructs && uses_this {
            let is_plain_call = self.b.is(Kind::Undefined, call.new_target);
            this = self.choose(
                is_plain_call,
                |_| call.this,
                |this| this.dynamic(DynamicOp::NewInstance, &[call.new_target]),
            );
        }
        if uses_this && self.is_sloppy() {
            this = self.object_receiver(this);
        }
        self.bind_implicit(scope::THIS, |_| this);
        self.bind_parameters(node, &call.arguments, call.rest);
        if node.has(Flags::STAR) {
            let nothing = self.undefined();
            self.suspend(Signal::Yield, nothing);
        }
        if !constructs {
            return self.body(node);
        }
        let result = self.until_return(|lowerer| lowerer.body(node));
        let constructed = self.b.new_cold_block();
        let is_plain_call = self.b.is(Kind::Undefined, call.new_target);
        self.b.require(is_plain_call, constructed);
        self.b.ret(Some(result));
        self.b.switch_to(constructed);
        let this = if uses_this { this } else { self.helper("newUnusedInstance", &[call.new_target]) };
        self.return_object_or(result, |_| this);
    }

    /// Lowers code whose `return`s lead back here, and gives the value.
    fn until_return(&mut self, lower: impl FnOnce(&mut Self)) -> Value {
        let exit = self.b.new_block();
        let result = self.b.block_param(exit, Ty::Val);
        self.exit = Exit::Construct(exit);
        lower(self);
        self.b.switch_to(exit);
        result
    }

    fn return_object_or(&mut self, result: Value, otherwise: impl FnOnce(&mut Self) -> Value) {
        let is_object = self.b.is(Kind::Object, result);
        self.when(is_object, |this| this.b.ret(Some(result)));
        let value = otherwise(self);
        self.b.ret(Some(value));
    }

    fn constructor_body(&mut self, class: Node<'a>, call: &Call) {
        self.b.function_mut().hints.constructor = true;
        let callee = self.b.boxed(Kind::Object, call.callee);
        let is_callable = self.program.pragma(class, "callable").is_some();
        if !is_callable {
            let is_construction = self.is_not(Kind::Undefined, call.new_target);
            self.require(is_construction, "throwMissingNew", &[callee]);
        }
        let constructor = syntax::constructor_of(class);
        let parameter_scope = constructor.and_then(|constructor| self.scopes.opened_by(constructor));
        let makes_own_instance =
            ["native", "exotic", "factory"].iter().any(|word| self.program.pragma(class, word).is_some());
        if let (true, Some(constructor)) = (makes_own_instance, constructor) {
            self.enter_scope(parameter_scope);
            self.bind_parameters(class, &call.arguments, call.rest);
            return self.body(constructor);
        }
        let (this, is_derived) =
            (self.implicit(scope::THIS).expect("a constructor has `this`"), syntax::base_of(class).is_some());
        let declares_properties = parameters(class).iter().any(|param| param.has(Flags::PARAMETER_PROPERTY));
        let is_nested_call = |node: Node<'_>| syntax::is_super_call(node) && syntax::is_in_arrow(node);
        if is_derived && constructor.is_some_and(|constructor| constructor.descendants().any(is_nested_call)) {
            // Only the constructor can evaluate its fields, so an arrow asks it to, with a hole for `new.target`.
            let wants_fields = self.b.is(Kind::Hole, call.new_target);
            self.when(wants_fields, |lowerer| {
                lowerer.initialize(this, call.this);
                lowerer.initialize_instance(class, call.this);
                lowerer.b.ret(Some(call.this));
            });
        }
        if is_derived && self.scopes.bindings[this].storage == scope::Storage::Local {
            let (variable, hole) = (self.variable(this), self.b.constant(ir::Dynamic::Hole));
            self.b.set(variable, hole);
        } else if !is_derived {
            let fresh = |lowerer: &mut Self| lowerer.dynamic(DynamicOp::NewInstance, &[call.new_target]);
            // Older code extends Node's classes by calling them on its own instance.
            let is_plain_call = is_callable.then(|| self.b.is(Kind::Undefined, call.new_target));
            let instance = match is_plain_call {
                Some(is_plain_call) => self.choose(
                    is_plain_call,
                    |lowerer| lowerer.helper("receiverOrInstance", &[call.this, callee]),
                    fresh,
                ),
                None => fresh(self),
            };
            self.initialize(this, instance);
            if !declares_properties {
                self.initialize_instance(class, instance);
            }
        }
        let result = self.until_return(|lowerer| {
            lowerer.enter_scope(parameter_scope);
            lowerer.bind_parameters(class, &call.arguments, call.rest);
            if !is_derived && declares_properties {
                let instance = lowerer.load_binding(lowerer.own(this));
                lowerer.initialize_instance(class, instance);
            }
            match (constructor, call.rest) {
                (Some(constructor), _) => return lowerer.body(constructor),
                (None, Some(rest)) if is_derived => {
                    let (base, nothing) = (lowerer.base_constructor(class, callee), lowerer.undefined());
                    let instance =
                        lowerer.b.dynamic(DynamicOp::Apply, &[base, nothing, call.new_target, rest, call.count]);
                    lowerer.initialize(this, instance);
                    lowerer.initialize_instance(class, instance);
                }
                _ => {}
            }
            lowerer.return_undefined();
        });
        self.return_object_or(result, |lowerer| {
            if is_derived {
                let is_absent = lowerer.b.is(Kind::Undefined, result);
                lowerer.require(is_absent, "throwDerivedResult", &[]);
            }
            lowerer.read_binding(lowerer.own(this), is_derived)
        });
    }

    pub(super) fn bind_parameters(&mut self, function: Node<'a>, arguments: &[Value], rest: Option<Value>) {
        for (index, param) in parameters(function).into_iter().enumerate() {
            self.at(param, |this| {
                let value = match (arguments.get(index), rest, this.program.annotated_type(param)) {
                    (Some(&value), ..) => this.or_default(value, param.expr()),
                    (None, Some(rest), Some(ty @ Type::Ref(_))) => this.typed(rest, ty),
                    (None, Some(rest), _) => this.helper("arrayOfRest", &[rest]),
                    (None, None, _) => this.undefined(),
                };
                this.bind(syntax::member_name(param), value);
            });
        }
    }

    pub(super) fn body(&mut self, function: Node<'a>) {
        match function.body() {
            Some(value) if value.kind() != BLOCK => {
                let value = self.expr(value);
                self.return_explicitly(value);
            }
            block => {
                block.into_iter().for_each(|block| self.statement(block));
                self.return_undefined();
            }
        }
    }

    pub(super) fn return_undefined(&mut self) {
        if matches!(self.exit, Exit::Return(ty) if !matches!(ty.ty(), Ty::Val | Ty::Void)) {
            return self.b.unreachable();
        }
        let nothing = self.undefined();
        self.return_value(nothing);
    }

    /// `return value`, where an async generator waits for the value.
    pub(super) fn return_explicitly(&mut self, value: Value) {
        let value = if self.is_async_generator() { self.await_value(value) } else { value };
        self.return_value(value);
    }

    pub(super) fn result_type(&self) -> Type {
        match self.exit {
            Exit::Return(ty) if ty.ty() != Ty::Void => ty,
            _ => Type::VAL,
        }
    }

    /// Leaves the function, once every `finally` has run.
    pub(super) fn leave_function(&mut self, value: Value) {
        match self.exit {
            Exit::Return(ty) => self.b.ret((ty.ty() != Ty::Void).then_some(value)),
            Exit::Construct(exit) => self.b.jump(Edge::new(exit, &[value])),
            Exit::Coroutine => self.finish_coroutine(value),
        }
    }
}
