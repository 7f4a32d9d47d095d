//! Class definitions, fields, private members and decorators.

use ir::dynamic::{DynamicOp, attribute};
use ir::{Constant, Dynamic, Value};
use rustc_hash::FxHashMap;
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::Lowerer;
use super::literals::member_kind;
use crate::program::Program;
use crate::scope::{self, BindingId, field_key_name};
use crate::syntax::{self, class_members, is_private, is_static, member_name, name_of};

impl<'a> Lowerer<'_, 'a> {
    fn hidden(&self, class: Node<'a>, name: &str) -> BindingId {
        let binding = self.scopes.opened_by(class).and_then(|scope| self.scopes.declared_in(scope, name));
        binding.expect("a class declares its hidden bindings")
    }

    fn read_hidden(&mut self, class: Node<'a>, name: &str) -> Value {
        self.read_binding(self.own(self.hidden(class, name)), false)
    }

    fn set_hidden(&mut self, class: Node<'a>, name: &str, value: Value) {
        let value = self.boxed(value);
        self.initialize(self.hidden(class, name), value);
    }

    /// Evaluates a class, binds its name, and gives its constructor.
    pub(super) fn class(&mut self, node: Node<'a>) -> Value {
        let constructor = match self.program.static_class(self.module, node) {
            Some(class) => {
                let constructor = self.b.constant(Dynamic::Object(class.constructor));
                if let Some((base, (expected, _))) = syntax::base_of(node).zip(class.base) {
                    let base = self.value(base);
                    if self.as_dynamic(base) != Some(Dynamic::Object(expected)) {
                        self.helper("confirmBase", &[constructor, base]);
                    }
                }
                constructor
            }
            None => self.build_class(node),
        };
        let binding = match node.kind() {
            CLASS_DECL => self.scopes.resolve(node, syntax::function_name(node).as_str()),
            _ => node.child(NAME).map(|name| self.hidden(node, &name_of(name))),
        };
        binding.into_iter().for_each(|binding| self.initialize(binding, constructor));
        self.initialize_members(node, constructor, true);
        if syntax::is_decorated(node) {
            let decorations = self.read_hidden(node, scope::DECORATIONS);
            self.helper("runClassInitializers", &[decorations, constructor]);
        }
        constructor
    }

    fn decorators(&mut self, node: Node<'a>) -> Value {
        let values: Vec<Value> = node.all(DECORATOR).map(|decorator| self.value(decorator.nth(0))).collect();
        self.dynamic(DynamicOp::NewArray, &values)
    }

    fn new_private_name(&mut self, class: Node<'a>, name: &str, brand: Option<&str>) {
        let description = self.string(name);
        let brand = match brand {
            Some(brand) => self.read_hidden(class, brand),
            None => self.b.constant(Dynamic::Null),
        };
        let key = self.helper("newPrivateName", &[description, brand]);
        self.set_hidden(class, name, key);
    }

    fn build_class(&mut self, node: Node<'a>) -> Value {
        if self.program.modules[self.module].has_legacy_decorators
            && node.descendants().any(|part| part.kind() == DECORATOR)
        {
            self.unsupported("`experimentalDecorators` is not supported; only standard decorators can be built");
        }
        let decorators = syntax::is_decorated(node).then(|| self.decorators(node));
        self.enter_scope(self.scopes.opened_by(node));
        for (brand, on_class) in [(scope::BRAND, false), (scope::STATIC_BRAND, true)] {
            if Program::has_brand(node, on_class) {
                self.new_private_name(node, brand, None);
            }
        }
        for member in class_members(node) {
            let is_method = member.kind() != PROPERTY || member.has(Flags::ACCESSOR);
            let brand = is_method.then_some(if is_static(member) { scope::STATIC_BRAND } else { scope::BRAND });
            if is_private(member) {
                self.new_private_name(node, &name_of(member_name(member)), brand);
            }
            if member.has(Flags::ACCESSOR) {
                self.new_private_name(node, &field_key_name(member), None);
            }
        }
        let base = match syntax::base_of(node) {
            Some(base) => self.value(base),
            None => self.b.constant(Dynamic::Hole),
        };
        let constructor = self.closure(node);
        let prototype = self.helper("linkClass", &[constructor, base]);
        self.set_hidden(node, scope::HOME, prototype);
        self.set_hidden(node, scope::CLASS, constructor);
        let decorations = decorators.map(|_| self.helper("newDecorations", &[constructor]));
        decorations.into_iter().for_each(|decorations| self.set_hidden(node, scope::DECORATIONS, decorations));
        for member in class_members(node).filter(|member| member.kind() != STATIC_BLOCK) {
            let home = if is_static(member) { constructor } else { prototype };
            self.at(member, |this| this.define_member(member, home, decorations));
        }
        let Some((decorations, decorators)) = decorations.zip(decorators) else { return constructor };
        self.helper("applyDecorators", &[decorations, decorators])
    }

    fn define_member(&mut self, member: Node<'a>, home: Value, decorations: Option<Value>) {
        let (class, name) = (member.parent(), member_name(member));
        let decorators = member.child(DECORATOR).map(|_| self.decorators(member));
        let key = self.key(name);
        if member.kind().is_function() {
            self.define_method(home, key, member, false);
        } else if member.has(Flags::ACCESSOR) {
            let storage = self.read_hidden(class, &field_key_name(member));
            self.helper("defineAutoAccessor", &[home, key, storage]);
        } else if name.kind() == COMPUTED_NAME {
            self.set_hidden(class, &field_key_name(member), key);
        }
        if let Some((decorations, decorators)) = decorations.zip(decorators) {
            let (id, kind) = (self.member_id(member), self.b.constant(member_kind(member) as i32));
            let on_class = self.b.constant(is_static(member));
            self.helper("addDecoratedMember", &[decorations, id, decorators, kind, key, home, on_class]);
        }
    }

    fn member_id(&mut self, member: Node<'a>) -> Value {
        self.b.constant((member.start() - member.parent().start()) as i32)
    }

    pub(super) fn initialize_instance(&mut self, class: Node<'a>, instance: Value) {
        self.initialize_members(class, instance, false);
    }

    /// Gives a new instance, or the class itself, its private methods and its fields.
    fn initialize_members(&mut self, class: Node<'a>, target: Value, on_class: bool) {
        if Program::has_brand(class, on_class) {
            let brand = self.read_hidden(class, if on_class { scope::STATIC_BRAND } else { scope::BRAND });
            let mark = self.b.constant(Dynamic::Bool(true));
            self.dynamic(DynamicOp::Define, &[target, brand, mark]);
        }
        let decorations = syntax::is_decorated(class).then(|| self.read_hidden(class, scope::DECORATIONS));
        if let Some(decorations) = decorations {
            let on_class = self.b.constant(on_class);
            self.helper("runMethodInitializers", &[decorations, target, on_class]);
        }
        if !on_class {
            for param in syntax::parameters(class).into_iter().filter(|param| param.has(Flags::PARAMETER_PROPERTY)) {
                let name = member_name(param);
                let (key, value) = (self.key(name), self.read_name(name, name_of(name)));
                self.dynamic(DynamicOp::Define, &[target, key, value]);
            }
        }
        let statics = class_members(class).filter(|member| is_static(*member) && !member.kind().is_function());
        let places = if on_class { self.places_of_static_fields(class) } else { FxHashMap::default() };
        for member in if on_class { statics.collect() } else { self.program.instance_fields(class) } {
            self.at(member, |this| {
                let scope = this.scopes.opened_by(member);
                this.enter_scope(scope);
                if let Some(receiver) = scope.and_then(|scope| this.scopes.declared_in(scope, scope::THIS)) {
                    this.initialize(receiver, target);
                }
                match member.kind() {
                    STATIC_BLOCK => this.statement(member.last()),
                    _ => {
                        let decorations = decorations.filter(|_| member.child(DECORATOR).is_some());
                        this.initialize_field(member, target, decorations, &places)
                    }
                }
            });
        }
    }

    /// The slot that a static constructor keeps for each key.
    fn places_of_static_fields(&self, class: Node<'a>) -> FxHashMap<Constant, i32> {
        let planned = self.program.static_class(self.module, class);
        let own =
            planned.into_iter().flat_map(|it| self.program.constructor_properties(self.module, class, it.prototype));
        let places = own.zip(0..).filter(|(property, _)| property.attributes & attribute::VARIABLE != 0);
        places.map(|(property, slot)| (property.key.into(), slot)).collect()
    }

    fn initialize_field(
        &mut self,
        field: Node<'a>,
        target: Value,
        decorations: Option<Value>,
        places: &FxHashMap<Constant, i32>,
    ) {
        let (class, name) = (field.parent(), member_name(field));
        let is_computed = name.kind() == COMPUTED_NAME && self.program.constant_key(self.module, name).is_none();
        let key = match name.kind() {
            _ if is_computed || field.has(Flags::ACCESSOR) => self.read_hidden(class, &field_key_name(field)),
            PRIVATE_NAME => self.read_hidden(class, &name_of(name)),
            _ => self.key(name),
        };
        let mut value = match field.expr() {
            Some(value) => self.value(value),
            None => self.undefined(),
        };
        self.name_after_key(field, key, value);
        let id = self.member_id(field);
        if let Some(decorations) = decorations {
            value = self.helper("decoratedFieldValue", &[decorations, id, target, value]);
        }
        if let Some(&slot) = self.b.function().as_constant(key).and_then(|key| places.get(&key)) {
            let slot = self.b.constant(slot);
            self.helper("openStaticField", &[target, key, slot]);
        }
        self.dynamic(DynamicOp::Define, &[target, key, value]);
        decorations
            .into_iter()
            .for_each(|decorations| _ = self.helper("runFieldInitializers", &[decorations, id, target]));
    }

    /// `object.#method`, for a static class: a check of the brand, and a constant.
    pub(super) fn private_method(&mut self, access: Node<'a>, object: Value) -> Option<Value> {
        let name = Some(access.nth(1)).filter(|name| name.kind() == PRIVATE_NAME)?;
        let method = self.scopes.bindings[self.scopes.resolve(name, name_of(name))?].declaration;
        self.program.static_class(self.module, method.parent()).filter(|_| method.kind() == METHOD)?;
        let brand =
            self.read_hidden(method.parent(), if is_static(method) { scope::STATIC_BRAND } else { scope::BRAND });
        self.dynamic(DynamicOp::Get, &[object, brand]);
        Some(self.b.constant(self.program.function_object(self.program.function_ref(self.module, method))))
    }
}
