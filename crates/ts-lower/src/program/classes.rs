//! Classes whose constructor and prototype are static data.

use std::rc::Rc;

use indexmap::IndexMap;
use ir::dynamic::{self, Properties, Property, Shape, attribute};
use ir::{Constant, Dynamic, Item, Object, Symbol, Text};
use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::{BindingRef, Definition, ModuleId, Program};
use crate::layout;
use crate::scope::{self, MODULE_SCOPE};
use crate::syntax::{self, bare, class_members, is_static, member_name, name_of, pragma, pragma_word, string};

pub(super) const HIDDEN: u8 = attribute::WRITABLE | attribute::CONFIGURABLE;

#[derive(Clone, Serialize, Deserialize)]
pub struct StaticClass {
    pub constructor: Symbol,
    pub prototype: Symbol,
    /// The base class's constructor and prototype.
    pub base: Option<(Symbol, Symbol)>,
    /// The plan of its instances.
    pub shape: Symbol,
    pub keys: Vec<Dynamic>,
    /// The keys of the accessors that it declares or inherits.
    pub accessors: Vec<Dynamic>,
    /// Its instances are of one of the library's structs, so they have no inline slots.
    pub is_native: bool,
    /// Its instances have properties that no shape lists.
    pub is_exotic: bool,
}

impl<'a> Program<'a> {
    /// A class is static if it is declared at the top level, is never replaced, has keys that are
    /// known, and extends nothing or is expected to extend a static class.
    pub(crate) fn static_class(&self, module: ModuleId, node: Node<'a>) -> Option<Rc<StaticClass>> {
        if node.kind() != CLASS_DECL || node.parent().kind() != SOURCE_FILE {
            return None;
        }
        if let Some(known) = self.static_classes.borrow().get(&node) {
            return known.clone();
        }
        self.static_classes.borrow_mut().insert(node, None);
        let class = self.plan_class(module, node).map(Rc::new);
        self.static_classes.borrow_mut().insert(node, class.clone());
        class
    }

    pub(crate) fn class_of_constant(&self, value: Dynamic) -> Option<Rc<StaticClass>> {
        let Dynamic::Object(name) = value else { return None };
        let definition = self.definitions.borrow().get(&name).cloned();
        match definition {
            Some(Definition::ClassConstructor(module, node)) => self.static_class(module, node),
            _ => self.library?.class(name).map(Rc::new),
        }
    }

    /// The words of a pragma, which only the library has.
    pub(crate) fn pragma(&self, node: Node<'a>, name: &str) -> Option<Vec<&'a str>> {
        self.is_library().then(|| pragma(node, name))?
    }

    fn plan_class(&self, module: ModuleId, node: Node<'a>) -> Option<StaticClass> {
        let scopes = self.scopes(module);
        let binding = scopes.declared_in(MODULE_SCOPE, syntax::function_name(node).as_str())?;
        let has_known_key = |member: Node<'a>| {
            let is_named = || {
                self.constant_key(module, member_name(member))
                    .is_some_and(|key| self.is_library() || dynamic::is_named_key(key))
            };
            !member.has(Flags::ACCESSOR) && (member.kind() == STATIC_BLOCK || syntax::is_private(member) || is_named())
        };
        if scopes.bindings[binding].is_written
            || syntax::is_decorated(node)
            || self.modules[module].has_legacy_decorators && node.descendants().any(|part| part.kind() == DECORATOR)
            || self.pragma(node, "struct").is_some()
            || !class_members(node).all(has_known_key)
        {
            return None;
        }
        let base = match syntax::base_of(node) {
            Some(base) => Some(self.class_of_constant(self.expected_base(module, base)?)?),
            None => None,
        };
        let name = self.function_name(self.function_ref(module, node));
        let named = |role: &str| match self.pragma(node, role).as_deref() {
            Some([given]) => (*given).to_owned(),
            _ => format!("{name}${role}"),
        };
        let mut accessors = base.as_ref().map(|base| base.accessors.clone()).unwrap_or_default();
        let declared = class_members(node).filter(|member| matches!(member.kind(), GETTER | SETTER));
        accessors.extend(declared.filter_map(|member| self.constant_key(module, member_name(member))));
        let mut keys = base.as_ref().map(|base| base.keys.clone()).unwrap_or_default();
        for key in self.instance_keys(module, node, &accessors) {
            if !keys.contains(&key) && keys.len() < layout::MOST_STATIC_KEYS {
                keys.push(key);
            }
        }
        let is_exotic = self.pragma(node, "exotic").is_some() || base.as_ref().is_some_and(|base| base.is_exotic);
        let is_native =
            is_exotic || self.pragma(node, "native").is_some() || base.as_ref().is_some_and(|base| base.is_native);
        let prototype = self.define(&named("prototype"), || Definition::ClassPrototype(module, node));
        let capacity = if is_native { 0 } else { keys.len() as u32 };
        let shape =
            Shape { name: named("shape").as_str().into(), prototype: Some(prototype), keys: keys.clone(), capacity };
        Some(StaticClass {
            constructor: self.define(&named("object"), || Definition::ClassConstructor(module, node)),
            prototype,
            base: base.map(|base| (base.constructor, base.prototype)),
            shape: self.define_item(Item::Shape(shape)),
            keys,
            accessors,
            is_native,
            is_exotic,
        })
    }

    /// The keys that the constructor is expected to add, in order.
    fn instance_keys(&self, module: ModuleId, class: Node<'a>, accessors: &[Dynamic]) -> Vec<Dynamic> {
        let scopes = self.scopes(module);
        let hidden = |name: Symbol| {
            Some(self.private_name(BindingRef(module, scopes.declared_in(scopes.opened_by(class)?, name)?)))
        };
        let mut keys = Vec::new();
        if Self::has_brand(class, false) {
            keys.extend(hidden(scope::BRAND.into()));
        }
        let properties = syntax::parameters(class).into_iter().filter(|param| param.has(Flags::PARAMETER_PROPERTY));
        for field in properties.chain(self.instance_fields(class)) {
            let name = member_name(field);
            keys.extend(if name.kind() == PRIVATE_NAME {
                hidden(name_of(name))
            } else {
                self.constant_key(module, name)
            });
        }
        let statements = syntax::constructor_of(class).into_iter().flat_map(|constructor| constructor.items(BLOCK));
        let assignments =
            statements.filter(|statement| statement.kind() == EXPR_STMT).map(|statement| statement.nth(0));
        let targets = assignments.filter(|node| node.kind() == ASSIGN_EXPR).map(|node| bare(node.nth(0)));
        let own = targets.filter(|target| target.kind() == MEMBER_EXPR && target.nth(0).kind() == THIS_EXPR);
        let assigned = own.filter_map(|target| syntax::plain_key(target.nth(1)));
        keys.extend(assigned.filter(|key| dynamic::is_named_key(*key) && !accessors.contains(key)));
        keys
    }

    pub(crate) fn instance_fields(&self, class: Node<'a>) -> Vec<Node<'a>> {
        let fields = class_members(class).filter(|member| member.kind() == PROPERTY && !is_static(*member));
        fields.filter(|field| self.pragma(*field, "shared").is_none()).collect()
    }

    /// Whether the class, or each instance, has private methods or accessors.
    pub(crate) fn has_brand(class: Node<'_>, on_class: bool) -> bool {
        let is_method = |member: Node<'_>| member.kind().is_function() || member.has(Flags::ACCESSOR);
        class_members(class)
            .any(|member| syntax::is_private(member) && is_method(member) && is_static(member) == on_class)
    }

    pub(super) fn private_name(&self, binding: BindingRef) -> Dynamic {
        Dynamic::Symbol(
            self.define(&format!("{}$name", self.binding_name(binding)), || Definition::PrivateName(binding)),
        )
    }

    pub(super) fn make_private_name(&self, name: Symbol, BindingRef(module, binding): BindingRef) -> Item {
        let scopes = self.scopes(module);
        let data = &scopes.bindings[binding];
        let mut fields = vec![("description".into(), string(&data.name).into()), ("isPrivate".into(), true.into())];
        if data.declaration.kind().is_function() {
            let brand = if is_static(data.declaration) { scope::STATIC_BRAND } else { scope::BRAND };
            let brand = scopes.declared_in(data.scope, brand).map(|brand| self.private_name(BindingRef(module, brand)));
            fields.extend(brand.and_then(Dynamic::payload).map(|brand| ("brand".into(), brand)));
            let members = class_members(data.declaration.parent());
            let parts =
                members.filter(|member| syntax::is_private(*member) && name_of(member_name(*member)) == data.name);
            fields.push(("method".into(), self.method_value(module, &parts.collect::<Vec<_>>()).into()));
        }
        Item::Object(Object { name, class: layout::SYMBOL.into(), fields, ..Object::default() })
    }

    /// The function or the pair of accessors that some members with one key leave.
    fn method_value(&self, module: ModuleId, members: &[Node<'a>]) -> Dynamic {
        let last = members[members.len() - 1];
        let function = |member: Node<'_>| self.function_object(self.function_ref(module, member));
        if last.kind() == METHOD {
            return function(last);
        }
        let part = |kind| {
            members.iter().rfind(|member| member.kind() == kind).map_or(Dynamic::Undefined, |&member| function(member))
        };
        let fields = vec![("getter".into(), part(GETTER).into()), ("setter".into(), part(SETTER).into())];
        let name = format!("{}$accessor", self.function_name(self.function_ref(module, last))).as_str().into();
        Dynamic::Foreign(self.define_item(Item::Object(Object {
            name,
            class: dynamic::ACCESSOR.into(),
            fields,
            ..Object::default()
        })))
    }

    /// The properties that members make. Those of the library are left out unless they are named.
    pub(super) fn static_properties(
        &self,
        module: ModuleId,
        members: impl Iterator<Item = Node<'a>>,
        attributes: u8,
    ) -> Vec<Property> {
        let mut by_key: IndexMap<Dynamic, Vec<Node<'a>>> = IndexMap::new();
        for member in members {
            if let Some(key) = self.constant_key(module, member_name(member)) {
                by_key.entry(key).or_default().push(member);
            }
            by_key
                .extend(self.pragma(member, "alias").into_iter().flatten().map(|alias| (string(alias), vec![member])));
        }
        let property = |(key, members): (Dynamic, Vec<Node<'a>>)| {
            let last = members[members.len() - 1];
            let value = match last.kind().is_function() {
                true => self.method_value(module, &members),
                false => self.required_value(module, last.expr().unwrap_or(last), None),
            };
            let is_tag = Some(key) == self.library_constant("toStringTagSymbol");
            let attributes = match last.kind() {
                GETTER | SETTER => attributes & !attribute::WRITABLE | attribute::ACCESSOR,
                METHOD => attributes,
                _ if is_tag => attribute::CONFIGURABLE,
                _ if last.has(Flags::READONLY)
                    || attributes == HIDDEN && last.kind() != PROPERTY && value.as_number().is_some() =>
                {
                    0
                }
                _ => attributes,
            };
            let is_large = matches!(value, Dynamic::Object(_) | Dynamic::Foreign(_));
            Property { key, attributes, value, optional: self.is_library() && is_large }
        };
        by_key.into_iter().map(property).collect()
    }

    fn own_properties(
        &self,
        module: ModuleId,
        class: Node<'a>,
        on_class: bool,
        mut own: Vec<Property>,
    ) -> Vec<Property> {
        let is_data = |member: Node<'a>| {
            member.kind().is_function() || self.is_library() && on_class || self.pragma(member, "shared").is_some()
        };
        let members = class_members(class).filter(|&member| is_static(member) == on_class && is_data(member));
        let attributes = if self.pragma(class, "enumerable").is_some() { attribute::DEFAULT } else { HIDDEN };
        for property in self.static_properties(module, members, attributes) {
            match own.iter_mut().find(|earlier| earlier.key == property.key) {
                Some(earlier) => *earlier = property,
                None => own.push(property),
            }
        }
        own
    }

    /// A static constructor's properties. The last are the places for the static fields.
    pub(crate) fn constructor_properties(&self, module: ModuleId, node: Node<'a>, prototype: Symbol) -> Vec<Property> {
        let fixed = |key, value, attributes| Property { key: string(key), attributes, value, optional: false };
        let own = vec![
            fixed("length", Dynamic::Int(self.function_length(node)), attribute::CONFIGURABLE),
            fixed("name", Dynamic::String(self.display_name(node)), attribute::CONFIGURABLE),
            fixed("prototype", Dynamic::Object(prototype), 0),
        ];
        let mut own = self.own_properties(module, node, true, own);
        let mut taken: FxHashSet<Dynamic> = own.iter().map(|property| property.key).collect();
        let fields =
            class_members(node).filter(|&it| it.kind() == PROPERTY && is_static(it) && !syntax::is_private(it));
        let keys = fields.filter_map(|field| self.constant_key(module, member_name(field)));
        let attributes = attribute::DEFAULT | attribute::VARIABLE;
        let place = |key| Property { key, attributes, value: Dynamic::Hole, optional: false };
        own.extend(keys.filter(|&key| !self.is_library() && taken.insert(key)).map(place));
        own
    }

    pub(super) fn make_constructor(&self, name: Symbol, module: ModuleId, node: Node<'a>) -> Item {
        let class = self.static_class(module, node).expect("only a static class has a static constructor");
        let (function, own) =
            (self.function_ref(module, node), self.constructor_properties(module, node, class.prototype));
        let inherits = class.base.filter(|_| self.pragma(node, "detached").is_none());
        let prototype = Some(inherits.map_or(layout::FUNCTION_PROTOTYPE.into(), |(constructor, _)| constructor));
        let shape = (!class.is_exotic).then(|| (dynamic::INSTANCE_SHAPE.into(), Constant::Shape(class.shape, 0)));
        Item::Object(Object {
            name,
            class: self.closure_class(function),
            fields: shape.into_iter().collect(),
            elements: Vec::new(),
            properties: Some(Properties { prototype, own }),
        })
    }

    pub(super) fn make_prototype(&self, name: Symbol, module: ModuleId, node: Node<'a>) -> Item {
        let class = self.static_class(module, node).expect("only a static class has a static prototype");
        let value = Dynamic::Object(class.constructor);
        let constructor =
            Property { key: string("constructor"), attributes: HIDDEN, value, optional: self.is_library() };
        let own = if self.pragma(node, "detached").is_some() { Vec::new() } else { vec![constructor] };
        let parent = class.base.map_or(layout::OBJECT_PROTOTYPE.into(), |(_, prototype)| prototype);
        let properties = Properties {
            prototype: (parent != name).then_some(parent),
            own: self.own_properties(module, node, false, own),
        };
        Item::Object(Object { name, class: dynamic::OBJECT.into(), properties: Some(properties), ..Object::default() })
    }

    /// The value of a function's `length`.
    pub(super) fn function_length(&self, node: Node<'a>) -> i32 {
        let is_required = |param: &Node<'_>| {
            param.expr().is_none() && !param.has(Flags::REST) && !(self.is_library() && param.has(Flags::OPTIONAL))
        };
        let given = self
            .is_library()
            .then(|| pragma_word(syntax::constructor_of(node).unwrap_or(node), "length")?.parse().ok())
            .flatten();
        given.unwrap_or_else(|| syntax::parameters(node).into_iter().take_while(is_required).count() as i32)
    }

    pub(super) fn display_name(&self, node: Node<'a>) -> Text {
        match self.pragma(node, "name") {
            Some(words) => Text::new(&words.join(" ")),
            None => Text::new(&syntax::function_name(node)),
        }
    }
}
