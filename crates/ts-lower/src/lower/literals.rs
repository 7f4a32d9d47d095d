//! Object literals, templates and regular expressions.

use ir::dynamic::{self, DynamicOp};
use ir::{Access, Constant, Dynamic, Global, Item, Kind, Object, Storage, Text, Value};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Node, value};

use super::Lowerer;
use crate::layout::{self, MemberKind};
use crate::scope;
use crate::syntax::{self, bare, member_name, string};

pub(super) fn member_kind(member: Node<'_>) -> MemberKind {
    match member.kind() {
        METHOD => MemberKind::Method,
        GETTER => MemberKind::Getter,
        SETTER => MemberKind::Setter,
        _ if member.has(ts_syntax::Flags::ACCESSOR) => MemberKind::Accessor,
        _ => MemberKind::Field,
    }
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn object(&mut self, node: Node<'a>) -> Value {
        let home = self.scopes.opened_by(node).and_then(|scope| self.scopes.declared_in(scope, scope::HOME));
        let home = home.filter(|&id| self.scopes.bindings[id].is_used);
        let members: Vec<Node<'a>> = node.children().collect();
        let mut keys: Vec<Dynamic> = Vec::new();
        for &member in members.iter().take(layout::MOST_STATIC_KEYS).take_while(|_| home.is_none()) {
            let is_data = matches!(member.kind(), PROPERTY_ASSIGNMENT | SHORTHAND_PROPERTY | METHOD)
                && !self.sets_prototype(member);
            let key = is_data.then(|| self.program.constant_key(self.module, member_name(member))).flatten();
            let Some(key) = key.filter(|key| dynamic::is_named_key(*key) && !keys.contains(key)) else { break };
            keys.push(key);
        }
        let mut done = keys.len();
        let object = match members.first() {
            Some(first) if first.kind() == SPREAD_PROPERTY && home.is_none() => {
                done = 1;
                let source = self.value(first.nth(0));
                self.helper("copyOfObject", &[source])
            }
            _ => {
                let spare = if members.is_empty() || done < members.len() { layout::SPARE_SLOTS } else { 0 };
                let mut operands = vec![self.b.constant(self.program.literal_shape(&keys, keys.len() as u32 + spare))];
                operands.extend(members[..done].iter().map(|&member| self.member_value(member)));
                self.b.dynamic(DynamicOp::NewObject, &operands)
            }
        };
        home.into_iter().for_each(|home| self.initialize(home, object));
        members[done..].iter().for_each(|&member| self.at(member, |this| this.add_member(object, member)));
        object
    }

    fn sets_prototype(&self, member: Node<'a>) -> bool {
        let is_json = self.program.modules[self.module].path.ends_with(".json");
        member.kind() == PROPERTY_ASSIGNMENT
            && syntax::plain_key(member.nth(0)) == Some(string("__proto__"))
            && !is_json
    }

    fn member_value(&mut self, member: Node<'a>) -> Value {
        match member.kind() {
            PROPERTY_ASSIGNMENT => self.value(member.nth(1)),
            SHORTHAND_PROPERTY | SPREAD_PROPERTY => self.value(member.nth(0)),
            _ => self.closure(member),
        }
    }

    fn add_member(&mut self, object: Value, member: Node<'a>) {
        if member.kind() == SPREAD_PROPERTY || self.sets_prototype(member) {
            let value = self.member_value(member);
            self.helper(
                if member.kind() == SPREAD_PROPERTY { "spreadInto" } else { "setLiteralPrototype" },
                &[object, value],
            );
        } else if member.kind().is_function() {
            let key = self.key(member_name(member));
            self.define_method(object, key, member, true);
        } else {
            let (key, value) = (self.key(member_name(member)), self.member_value(member));
            self.name_after_key(member, key, value);
            self.dynamic(DynamicOp::Define, &[object, key, value]);
        }
    }

    /// Names an anonymous function or class that is put under a computed key.
    pub(super) fn name_after_key(&mut self, member: Node<'a>, key: Value, value: Value) {
        if member_name(member).kind() == COMPUTED_NAME && member.expr().map(bare).is_some_and(syntax::is_anonymous) {
            let kind = self.b.constant(MemberKind::Field as i32);
            self.helper("nameFunction", &[value, key, kind]);
        }
    }

    pub(super) fn define_method(&mut self, home: Value, key: Value, method: Node<'a>, is_enumerable: bool) {
        let (function, kind) = (self.closure(method), self.b.constant(member_kind(method) as i32));
        if member_name(method).kind() == COMPUTED_NAME {
            self.helper("nameFunction", &[function, key, kind]);
        }
        let is_enumerable = self.b.constant(is_enumerable);
        self.helper("defineMethod", &[home, key, function, kind, is_enumerable]);
    }

    pub(super) fn template(&mut self, node: Node<'a>) -> Value {
        let mut text: Option<Value> = None;
        let mut holes = node.children();
        for chunk in syntax::template_chunks(node) {
            let units = value::template_cooked(chunk).unwrap_or_default();
            let plain = (!units.is_empty()).then(|| self.b.constant(Dynamic::String(Text::from_units(units))));
            let filled = holes.next().map(|hole| {
                let value = self.value(hole);
                self.helper("toText", &[value])
            });
            for part in plain.into_iter().chain(filled) {
                text = Some(text.map_or(part, |text| self.dynamic(DynamicOp::Add, &[text, part])));
            }
        }
        text.unwrap_or_else(|| self.string(""))
    }

    /// The frozen array that a tag is given, which is the same each time.
    pub(super) fn template_strings(&mut self, template: Node<'a>) -> Value {
        let name = format!("{}$strings", self.program.site_name(self.module, template)).as_str().into();
        let global = Global { name, storage: Storage::Val, initial: Dynamic::Undefined.into() };
        let place = Access::global(self.program.define_item(Item::Global(global)), Storage::Val);
        let known = self.b.load(place, &[]);
        let is_first = self.b.is(Kind::Undefined, known);
        self.when(is_first, |this| {
            let cook = |chunk| {
                value::template_cooked(chunk)
                    .map_or(Dynamic::Undefined, |units| Dynamic::String(Text::from_units(units)))
            };
            let cooked: Vec<Value> =
                syntax::template_chunks(template).map(|chunk| this.b.constant(cook(chunk))).collect();
            let raw: Vec<Value> =
                syntax::template_chunks(template).map(|chunk| this.string(&value::template_raw(chunk))).collect();
            let arrays = [cooked, raw].map(|strings| this.dynamic(DynamicOp::NewArray, &strings));
            let strings = this.helper("templateStrings", &arrays);
            let strings = this.boxed(strings);
            this.b.store(place, &[], strings);
        });
        self.b.load(place, &[])
    }

    /// Each evaluation makes a new object, but all share one compiled pattern.
    pub(super) fn regular_expression(&mut self, node: Node<'a>) -> Value {
        let (source, flags) = value::regex_parts(node.text());
        let fields = vec![("source".into(), Text::new(source).into()), ("flags".into(), Text::new(flags).into())];
        let name = format!("regexp:{}", node.text()).as_str().into();
        let site = Object { name, class: layout::REGEXP_SITE.into(), fields, ..Object::default() };
        let site = self.b.constant(Constant::Object(self.program.define_item(Item::Object(site))));
        self.helper("regExpLiteral", &[site])
    }
}
