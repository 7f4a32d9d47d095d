//! What can be assigned to: names, properties and destructuring patterns.

use ir::dynamic::DynamicOp;
use ir::{Access, Dynamic, Kind, Value};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::Lowerer;
use crate::scope::{self, BindingKind};
use crate::syntax::{self, bare, name_of};
use crate::types::Type;

/// A target whose parts have been evaluated.
#[derive(Clone, Copy)]
pub(super) enum Place<'a> {
    Name(Node<'a>),
    /// A name that is being declared.
    Declared(Node<'a>),
    Pattern(Node<'a>),
    Property {
        object: Value,
        key: Value,
    },
    Super {
        home: Value,
        key: Value,
        this: Value,
    },
    /// A field of one of the library's structs, or with an index an element of a raw array.
    Native {
        access: Access,
        ty: Type,
        object: Value,
        index: Option<Value>,
    },
}

/// One element of a binding pattern or of an assignment pattern.
struct Element<'a> {
    key: Option<Node<'a>>,
    /// Absent for a hole.
    target: Option<Node<'a>>,
    default: Option<Node<'a>>,
    is_rest: bool,
}

impl<'a> Element<'a> {
    fn new(node: Node<'a>) -> Element<'a> {
        let (key, target, default) = match node.kind() {
            BINDING_ELEMENT => {
                (node.child(BINDING_KEY).map(|key| key.nth(0)).or(node.name()), node.name(), node.expr())
            }
            SHORTHAND_PROPERTY => (node.first(), node.first(), node.children().nth(1)),
            PROPERTY_ASSIGNMENT => return Element { key: node.first(), ..Element::new(node.nth(1)) },
            ASSIGN_EXPR => (None, node.first(), Some(node.nth(1))),
            SPREAD_EXPR | SPREAD_PROPERTY => (None, node.first(), None),
            HOLE_EXPR => (None, None, None),
            _ => (None, Some(node), None),
        };
        Element {
            key,
            target,
            default,
            is_rest: node.has(Flags::REST) || matches!(node.kind(), SPREAD_EXPR | SPREAD_PROPERTY),
        }
    }
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn place(&mut self, node: Node<'a>) -> Place<'a> {
        let node = bare(node);
        match node.kind() {
            NAME => Place::Declared(node),
            NAME_REF => Place::Name(node),
            MEMBER_EXPR | INDEX_EXPR if node.nth(0).kind() == SUPER_EXPR => {
                let base = node.nth(0);
                let this = self.read_name(base, scope::THIS);
                Place::Super { this, key: self.access_key(node), home: self.read_name(base, scope::home_name(base)) }
            }
            MEMBER_EXPR | INDEX_EXPR => {
                let object = self.chain_operand(node);
                self.member_place(node, object)
            }
            _ => Place::Pattern(node),
        }
    }

    pub(super) fn member_place(&mut self, access: Node<'a>, object: Value) -> Place<'a> {
        self.native_place(access, object).unwrap_or_else(|| Place::Property { object, key: self.access_key(access) })
    }

    pub(super) fn access_key(&mut self, access: Node<'a>) -> Value {
        match (access.kind(), access.nth(1)) {
            (INDEX_EXPR, index) => self.value(index),
            (_, name) => self.key(name),
        }
    }

    /// The key that a property's name stands for. A computed one is converted at once.
    pub(super) fn key(&mut self, name: Node<'a>) -> Value {
        match self.program.constant_key(self.module, name) {
            Some(key) => self.b.constant(key),
            None if name.kind() == COMPUTED_NAME => {
                let key = self.value(name.nth(0));
                self.helper("toKey", &[key])
            }
            None => self.read_name(name, name_of(name)),
        }
    }

    pub(super) fn load(&mut self, place: Place<'a>) -> Value {
        match place {
            Place::Name(node) | Place::Declared(node) => self.read_name(node, name_of(node)),
            Place::Property { object, key } => self.dynamic(DynamicOp::Get, &[object, key]),
            Place::Super { home, key, this } => self.helper("getSuper", &[home, key, this]),
            Place::Native { access, ty, object, index } => {
                let value = self.b.load(access, &[object].into_iter().chain(index).collect::<Vec<_>>());
                self.typed(value, ty)
            }
            Place::Pattern(_) => self.unsupported("this cannot be assigned to"),
        }
    }

    pub(super) fn store(&mut self, place: Place<'a>, value: Value) {
        match place {
            Place::Name(node) => self.write_name(node, name_of(node), value),
            Place::Declared(node) => match self.scopes.resolve(node, name_of(node)) {
                Some(id) if !matches!(self.scopes.bindings[id].kind, BindingKind::Var | BindingKind::Member) => {
                    self.initialize(id, value)
                }
                _ => self.write_name(node, name_of(node), value),
            },
            Place::Property { object, key } => _ = self.dynamic(DynamicOp::Set, &[object, key, value]),
            Place::Super { home, key, this } => _ = self.helper("setSuper", &[home, key, value, this]),
            Place::Native { access, ty, object, index } => {
                let value = self.coerce(value, ty);
                self.b.store(access, &[object].into_iter().chain(index).collect::<Vec<_>>(), value);
            }
            Place::Pattern(node) => match node.kind() {
                OBJECT_PATTERN | OBJECT_EXPR => self.at(node, |this| this.object_pattern(node, value)),
                ARRAY_PATTERN | ARRAY_EXPR => self.at(node, |this| this.array_pattern(node, value)),
                _ => _ = self.unsupported("this cannot be assigned to"),
            },
        }
    }

    /// Declares the names of a binding pattern.
    pub(super) fn bind(&mut self, pattern: Node<'a>, value: Value) {
        self.assign_to(pattern, value);
    }

    pub(super) fn assign_to(&mut self, target: Node<'a>, value: Value) {
        let place = self.place(target);
        self.store(place, value);
    }

    pub(super) fn or_default(&mut self, value: Value, default: Option<Node<'a>>) -> Value {
        let Some(default) = default.filter(|_| self.type_of(value) == Type::VAL) else { return value };
        let is_absent = self.b.is(Kind::Undefined, value);
        self.choose(is_absent, |this| this.value(default), |_| value)
    }

    fn object_pattern(&mut self, pattern: Node<'a>, value: Value) {
        let (value, mut keys) = (self.boxed(value), Vec::new());
        if pattern.first().is_none_or(|first| Element::new(first).key.is_none_or(|key| key.kind() == COMPUTED_NAME)) {
            self.helper("requireDestructurable", &[value]);
        } else if self.program.reads_errors() {
            let source = pattern
                .parent()
                .expr()
                .filter(|_| pattern.parent().kind() == VAR_DECL)
                .and_then(syntax::reference_text);
            let key = pattern.first().and_then(|first| Element::new(first).key).map_or("", Node::text);
            let operands = [value, self.string(key), self.string(source.as_deref().unwrap_or_default())];
            self.helper("requirePropertiesOf", &operands);
        }
        for Element { key, target, default, is_rest } in pattern.children().map(Element::new) {
            let key = key.filter(|_| !is_rest).map(|key| self.key(key));
            let Some(place) = target.map(|target| self.place(target)) else { continue };
            let part = match key {
                Some(key) => self.dynamic(DynamicOp::Get, &[value, key]),
                None => {
                    let excluded = self.dynamic(DynamicOp::NewArray, &keys);
                    self.helper("restOfObject", &[value, excluded])
                }
            };
            keys.extend(key);
            let part = self.or_default(part, default);
            self.store(place, part);
        }
    }

    fn array_pattern(&mut self, pattern: Node<'a>, value: Value) {
        let iteration = self.open_iteration(value);
        self.closing(iteration, |this| {
            for (position, Element { target, default, is_rest, .. }) in pattern.children().map(Element::new).enumerate()
            {
                let place = target.map(|target| this.place(target));
                let part =
                    if is_rest { this.remaining(iteration) } else { this.step_or_undefined(iteration, position) };
                let part = this.or_default(part, default);
                place.into_iter().for_each(|place| this.store(place, part));
            }
        });
    }

    /// `[a, b] = [b, a]` as a statement needs no array.
    fn swap(&mut self, node: Node<'a>) -> Option<Value> {
        let (targets, values) = (node.nth(0), bare(node.nth(1)));
        let is_plain_target = |target: Node<'_>| matches!(bare(target).kind(), NAME_REF | MEMBER_EXPR | INDEX_EXPR);
        let applies = node.parent().kind() == EXPR_STMT
            && [targets.kind(), values.kind()] == [ARRAY_EXPR; 2]
            && targets.children().len() == values.children().len()
            && targets.children().all(is_plain_target)
            && values.children().all(|value| !matches!(value.kind(), SPREAD_EXPR | HOLE_EXPR));
        if !applies {
            return None;
        }
        let values: Vec<Value> = values.children().map(|value| self.expr(value)).collect();
        let in_order = |this: &mut Self| {
            targets.children().zip(&values).for_each(|(target, &value)| this.assign_to(target, value))
        };
        if self.program.is_library() {
            in_order(self);
        } else {
            let (replaced, after) = (self.b.new_cold_block(), self.b.new_block());
            let is_built_in = self.helper("hasBuiltInIterators", &[]);
            self.b.require(is_built_in, replaced);
            in_order(self);
            self.b.jump(after);
            self.b.switch_to(replaced);
            let array = self.dynamic(DynamicOp::NewArray, &values);
            self.array_pattern(targets, array);
            self.b.switch_to(after);
        }
        Some(self.undefined())
    }

    pub(super) fn assignment(&mut self, node: Node<'a>) -> Value {
        if let Some(done) = self.swap(node) {
            return done;
        }
        let place = self.place(node.nth(0));
        let assign = |this: &mut Self| {
            let value = this.expr(node.nth(1));
            this.store(place, value);
            value
        };
        let Some(operator) = node.operator().without_assignment() else { return assign(self) };
        let old = self.load(place);
        if matches!(operator, AMP2 | PIPE2 | QUESTION2) {
            return self.short_circuit(operator, old, assign);
        }
        let right = self.expr(node.nth(1));
        let value = self.binary(operator, old, right);
        self.store(place, value);
        value
    }

    /// `++` and `--`.
    pub(super) fn update(&mut self, node: Node<'a>) -> Value {
        let (place, is_increment) = (self.place(node.nth(0)), node.operator() == PLUS2);
        let mut old = self.load(place);
        let new = if self.type_of(old).is_number() {
            let one = self.b.constant(Dynamic::Int(1));
            self.binary(if is_increment { PLUS } else { MINUS }, old, one)
        } else {
            old = self.dynamic(DynamicOp::ToNumeric, &[old]);
            self.dynamic(if is_increment { DynamicOp::Increment } else { DynamicOp::Decrement }, &[old])
        };
        self.store(place, new);
        if node.kind() == PREFIX_EXPR { new } else { old }
    }

    pub(super) fn delete(&mut self, operand: Node<'a>) -> Value {
        let operand = syntax::bare(operand);
        if !matches!(operand.kind(), MEMBER_EXPR | INDEX_EXPR) {
            let is_declared = operand.kind() == NAME_REF && self.scopes.resolve(operand, name_of(operand)).is_some();
            if operand.kind() == NAME_REF && !is_declared {
                let operands = [self.library_constant("globalObject"), self.string(&name_of(operand))];
                return self.helper("deleteLeniently", &operands);
            }
            self.expr(operand);
            return self.b.constant(!is_declared);
        }
        let helper = if self.is_sloppy() { "deleteLeniently" } else { "deleteProperty" };
        self.in_chain(operand, Dynamic::Bool(true), |this| match this.place(operand) {
            Place::Property { object, key } => this.helper(helper, &[object, key]),
            _ => this.helper("throwSuperDeletion", &[]),
        })
    }
}
