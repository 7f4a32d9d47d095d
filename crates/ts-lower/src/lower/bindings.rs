//! Reads, writes and initialises names, and makes the closures that capture them.

use ir::dynamic::{self, DynamicOp};
use ir::{Access, Dynamic, Kind, Storage as Stored, Symbol, Ty, Value, Variable};
use ts_syntax::Node;
use ts_syntax::SyntaxKind::*;

use super::Lowerer;
use crate::layout;
use crate::program::{BindingRef, FunctionRef, Referent};
use crate::scope::{self, BindingId, BindingKind, ScopeId, Storage};
use crate::types::Type;

fn cell_value() -> Access {
    Access::field(layout::CELL, "value", Stored::Val)
}

impl<'a> Lowerer<'_, 'a> {
    /// Gives the scope's bindings the state that they have before its code runs.
    pub(super) fn enter_scope(&mut self, scope: Option<ScopeId>) {
        let scopes = self.scopes;
        for &id in scope.into_iter().flat_map(|scope| scopes.scopes[scope].names.values()) {
            let binding = &scopes.bindings[id];
            let initial = if binding.kind == BindingKind::Var { Dynamic::Undefined } else { Dynamic::Hole };
            if binding.storage == Storage::Cell {
                let initial = self.b.constant(initial);
                self.new_cell(id, initial);
            } else if binding.storage == Storage::Local && (binding.is_checked || binding.kind == BindingKind::Var) {
                let (variable, initial) = (self.variable(id), self.b.constant(initial));
                self.b.set(variable, initial);
            }
        }
    }

    fn new_cell(&mut self, id: BindingId, value: Value) {
        let (cell, variable) = (self.b.new_object(layout::CELL), self.variable(id));
        self.b.store(cell_value(), &[cell], value);
        self.b.set(variable, cell);
    }

    /// Gives the next turn of a loop its own copies of the shared bindings.
    pub(super) fn renew_cells(&mut self, scope: Option<ScopeId>) {
        let scopes = self.scopes;
        for &id in scope.into_iter().flat_map(|scope| scopes.scopes[scope].names.values()) {
            if scopes.bindings[id].storage == Storage::Cell {
                let cell = self.held(id);
                let value = self.b.load(cell_value(), &[cell]);
                self.new_cell(id, value);
            }
        }
    }

    pub(super) fn variable(&mut self, id: BindingId) -> Variable {
        let is_cell = self.scopes.bindings[id].storage == Storage::Cell;
        let ty = if is_cell { Ty::Ref } else { self.program.binding_type(self.own(id)).ty() };
        *self.variables.entry(id).or_insert_with(|| self.b.variable(ty))
    }

    /// The binding's value, or its cell.
    pub(super) fn held(&mut self, id: BindingId) -> Value {
        let variable = self.variable(id);
        self.b.get(variable)
    }

    fn global(&self, binding: BindingRef) -> Access {
        Access::global(self.program.global(binding), self.program.binding_type(binding).ty().storage())
    }

    /// What a binding holds, which may be a hole.
    pub(super) fn load_binding(&mut self, binding: BindingRef) -> Value {
        let ty = self.program.binding_type(binding);
        let value = match self.program.scopes(binding.0).bindings[binding.1].storage {
            Storage::Global => self.b.load(self.global(binding), &[]),
            Storage::Local => self.held(binding.1),
            Storage::Cell => {
                let cell = self.held(binding.1);
                self.b.load(cell_value(), &[cell])
            }
        };
        self.cast(value, ty)
    }

    pub(super) fn store_binding(&mut self, id: BindingId, value: Value) {
        let (binding, data) = (self.own(id), &self.scopes.bindings[id]);
        if !data.is_checked && self.program.binding_constant(binding).is_some() {
            return;
        }
        let value = self.coerce(value, self.program.binding_type(binding));
        match data.storage {
            Storage::Global => self.b.store(self.global(binding), &[], value),
            Storage::Local => {
                let variable = self.variable(id);
                self.b.set(variable, value);
            }
            Storage::Cell => {
                let (cell, value) = (self.held(id), self.boxed(value));
                self.b.store(cell_value(), &[cell], value);
            }
        }
    }

    /// Gives a binding its first value. In the library, that or its annotation gives it its type.
    pub(super) fn initialize(&mut self, id: BindingId, value: Value) {
        let data = &self.scopes.bindings[id];
        if self.program.is_library() && !data.is_checked && data.storage != Storage::Global {
            let is_annotatable = matches!(data.declaration.kind(), VAR_DECL | PARAM)
                && data.declaration.name().is_some_and(|name| name.kind() == NAME);
            let annotated = is_annotatable.then(|| self.program.annotated_type(data.declaration)).flatten();
            let ty = annotated.unwrap_or(self.type_of(value));
            if ty.ty() != Ty::Void {
                self.program.binding_types.borrow_mut().insert(self.own(id), ty);
            }
        }
        self.store_binding(id, value);
    }

    fn check_initialized(&mut self, binding: BindingRef) -> Value {
        let value = self.load_binding(binding);
        let is_ready = self.is_not(Kind::Hole, value);
        let name = self.string(&self.program.scopes(binding.0).bindings[binding.1].name);
        self.require(is_ready, "throwUninitialized", &[name]);
        value
    }

    pub(super) fn read_binding(&mut self, binding: BindingRef, is_checked: bool) -> Value {
        let checked = is_checked.then(|| self.check_initialized(binding));
        let value = match self.program.binding_constant(binding) {
            Some(constant) => {
                let constant = self.b.constant(constant);
                self.cast(constant, self.program.binding_type(binding))
            }
            None => checked.unwrap_or_else(|| self.load_binding(binding)),
        };
        let narrowed = self.narrowed.iter().rfind(|&&(id, _)| self.own(id) == binding);
        narrowed.copied().map_or(value, |(_, ty)| self.cast(value, ty))
    }

    /// Whether a binding of another module may still be uninitialised.
    fn import_needs_check(&self, binding: BindingRef) -> bool {
        let is_cyclic = |module: usize| self.program.modules[module].surroundings.is_cyclic;
        let data = &self.program.scopes(binding.0).bindings[binding.1];
        is_cyclic(self.module) && is_cyclic(binding.0) && data.is_checked
    }

    pub(super) fn read_referent(&mut self, referent: Referent) -> Value {
        match referent {
            Referent::Binding(binding) => self.read_binding(binding, self.import_needs_check(binding)),
            Referent::Constant(value) => self.b.constant(value),
            Referent::Property(object, name) => {
                let object = self.b.constant(object);
                self.get_named(object, &name)
            }
            Referent::Namespace(module) => self.b.constant(self.program.namespace(module)),
            Referent::CommonJs(module, name) => {
                let record = self.module_record(module);
                let exports = self.helper("requireModule", &[record]);
                name.map_or(exports, |name| self.get_named(exports, &name))
            }
            Referent::CommonJsNamespace(module) => {
                let record = self.module_record(module);
                self.helper("commonJsNamespace", &[record])
            }
            Referent::Missing(message) => self.unsupported(&message),
        }
    }

    pub(super) fn get_named(&mut self, object: Value, name: &str) -> Value {
        let key = self.string(name);
        self.dynamic(DynamicOp::Get, &[object, key])
    }

    fn container_of(&mut self, member: BindingId) -> Value {
        let container = self.scopes.declared_in(self.scopes.bindings[member].scope, scope::CONTAINER);
        let Some(container) = container else { return self.unsupported("only a file or a namespace can export") };
        self.load_binding(self.own(container))
    }

    /// The value of `name` at `node`.
    pub(super) fn read_name(&mut self, node: Node<'a>, name: impl Into<Symbol>) -> Value {
        let name = name.into();
        let Some(id) = self.scopes.resolve(node, name) else { return self.read_free_name(node, name) };
        match self.scopes.bindings[id].kind {
            BindingKind::Import => self.read_referent(self.program.referent(self.own(id))),
            BindingKind::Member if self.program.binding_constant(self.own(id)).is_none() => {
                let container = self.container_of(id);
                self.get_named(container, &name)
            }
            _ => self.read_binding(self.own(id), self.scopes.needs_check(node, id)),
        }
    }

    pub(super) fn library_constant(&mut self, name: &str) -> Value {
        match self.program.library_constant(name) {
            Some(constant) => self.b.constant(constant),
            None => self.unsupported(&format!("the library has no constant `{name}`")),
        }
    }

    fn read_free_name(&mut self, node: Node<'a>, name: Symbol) -> Value {
        if let Some(binding) = self.program.script_binding(name) {
            return self.read_binding(binding, false);
        }
        if let Some(value) = self.commonjs_name(&name) {
            return value;
        }
        let is_probe = node.with_parens().parent().operator() == TYPEOF_KW;
        let known = self.program.global_constant(name);
        // Sloppy code can make a global through `this`.
        let is_absent = || {
            !self.program.is_exposed(&name) && !self.program.modules.iter().any(|module| module.surroundings.is_script)
        };
        match (name.as_str(), known) {
            (scope::THIS | scope::NEW_TARGET, _) => self.undefined(),
            ("globalThis" | "global", _) => self.library_constant("globalObject"),
            (_, Some(value)) if value.kind() != Kind::Object || !self.program.is_exposed(&name) => {
                self.b.constant(value)
            }
            _ if self.program.is_library() => self.unsupported(&format!("`{name}` is not declared")),
            (_, None) if self.is_missing_global(node, name) => self.unsupported(&format!("`{name}` is not supported")),
            (_, None) if is_absent() && is_probe => self.undefined(),
            (_, None) if is_absent() => {
                let name = self.string(&name);
                self.helper("throwNotDefined", &[name])
            }
            _ => {
                let globals = self.library_constant("globalObject");
                if known.is_none() && !is_probe {
                    let key = self.string(&name);
                    self.helper("requireGlobal", &[key]);
                }
                self.get_named(globals, &name)
            }
        }
    }

    /// Assigns to `name` at `node`.
    pub(super) fn write_name(&mut self, node: Node<'a>, name: Symbol, value: Value) {
        let Some(id) = self.scopes.resolve(node, name) else { return self.write_free_name(name, value) };
        if self.scopes.needs_check(node, id) {
            self.check_initialized(self.own(id));
        }
        match self.scopes.bindings[id].kind {
            BindingKind::Const if self.is_sloppy() && self.scopes.bindings[id].declaration.kind() == FUNCTION_EXPR => {}
            BindingKind::Const | BindingKind::Import => _ = self.helper("throwConstantAssignment", &[]),
            BindingKind::Class if self.scopes.bindings[id].declaration.kind() == CLASS_EXPR => {
                _ = self.helper("throwConstantAssignment", &[])
            }
            BindingKind::Member => {
                let (container, key) = (self.container_of(id), self.string(&name));
                self.dynamic(DynamicOp::Set, &[container, key, value]);
            }
            _ => self.store_binding(id, value),
        }
    }

    fn write_free_name(&mut self, name: Symbol, value: Value) {
        if let Some(binding) = self.program.script_binding(name) {
            let value = self.coerce(value, self.program.binding_type(binding));
            return self.b.store(self.global(binding), &[], value);
        }
        let key = self.string(&name);
        if self.program.is_library() {
            self.unsupported(&format!("`{name}` is not declared"));
        } else if self.program.modules[self.module].is_commonjs && name == "exports" {
            let record = self.module_record(self.module);
            self.helper("replaceExportsAlias", &[record, value]);
        } else {
            if !self.is_sloppy() {
                self.helper("requireGlobal", &[key]);
            }
            let globals = self.library_constant("globalObject");
            self.dynamic(DynamicOp::Set, &[globals, key, value]);
        }
    }

    /// Makes a function object for `node`, with what it captures from here.
    pub(super) fn closure(&mut self, node: Node<'a>) -> Value {
        let function = self.program.function_ref(self.module, node);
        let class = self.program.closure_class(function);
        let captured: Vec<_> =
            self.program.captures(function).into_iter().map(|(id, field)| (self.held(id), field)).collect();
        let closure = self.b.new_object(class);
        let shape = self.b.constant(self.program.function_shape(function));
        self.b.store(Access::field(dynamic::OBJECT, "shape", Stored::Ref), &[closure], shape);
        for (value, field) in captured {
            self.b.store(Access::field(class, field.name, field.storage), &[closure], value);
        }
        self.b.boxed(Kind::Object, closure)
    }

    /// Loads what the running closure captured, and binds its own name.
    pub(super) fn load_captures(&mut self, callee: Value) {
        let function = FunctionRef(self.module, self.function);
        for (id, field) in self.program.captures(function) {
            let access = Access::field(self.program.closure_class(function), field.name, field.storage);
            let (value, variable) = (self.b.load(access.with(ir::Order::Stable), &[callee]), self.variable(id));
            self.b.set(variable, value);
        }
        let node = self.scopes.functions[self.function].node;
        let holder = node
            .ancestors()
            .find(|parent| !crate::syntax::is_wrapper(*parent))
            .filter(|parent| parent.kind() == VAR_DECL);
        let names =
            [node.child(NAME), holder.and_then(Node::name)].into_iter().flatten().filter(|name| name.kind() == NAME);
        for id in names.filter_map(|name| self.scopes.resolve(name, crate::syntax::name_of(name))) {
            let binding = &self.scopes.bindings[id];
            if binding.function == Some(self.function) && !binding.is_written && binding.storage != Storage::Global {
                let itself = self.b.boxed(Kind::Object, callee);
                match binding.storage {
                    Storage::Cell => self.new_cell(id, itself),
                    _ => self.initialize_as(id, itself, Type::VAL),
                }
            }
        }
    }

    /// As [`Lowerer::initialize`], with a given type.
    pub(super) fn initialize_as(&mut self, id: BindingId, value: Value, ty: Type) {
        self.program.binding_types.borrow_mut().insert(self.own(id), ty);
        self.store_binding(id, value);
    }
}
