//! Evaluates the expressions whose values are known at build time.

use ir::{Constant, Dynamic, Item, Kind, Object, Symbol, Text};
use ts_syntax::SyntaxKind::{self, *};
use ts_syntax::{Node, value};

use super::{BindingRef, Definition, FunctionRef, ModuleId, Program, Referent};
use crate::layout;
use crate::scope::{self, BindingKind, MODULE_SCOPE};
use crate::syntax::{self, bare, name_of, string};
use crate::types::Type;

impl<'a> Program<'a> {
    /// The value of an expression. It does not check that the bindings in it are initialised.
    pub(crate) fn constant(&self, module: ModuleId, node: Node<'a>) -> Option<Dynamic> {
        let node = bare(node);
        match node.kind() {
            LITERAL | TEMPLATE_EXPR => self.literal(node),
            NAME_REF => match self.resolve(module, node, name_of(node)) {
                Some(referent) => self.referent_constant(&referent),
                None => self.global_constant(name_of(node)),
            },
            MEMBER_EXPR => self.member_constant(module, node.nth(0), name_of(node.nth(1))),
            PREFIX_EXPR => {
                let number = self.constant(module, node.nth(0))?.as_number()?;
                match node.operator() {
                    MINUS => Some(Dynamic::number(-number)),
                    PLUS => Some(Dynamic::number(number)),
                    TILDE => Some(Dynamic::Int(!to_int32(number))),
                    _ => None,
                }
            }
            BINARY_EXPR => {
                let right = self.constant(module, node.nth(1))?;
                fold(node.operator(), self.constant(module, node.nth(0))?, right)
            }
            _ => None,
        }
    }

    pub(crate) fn literal(&self, node: Node<'_>) -> Option<Dynamic> {
        match node.operator() {
            NUMBER => Some(Dynamic::number(value::number_value(node.text()))),
            TRUE_KW | FALSE_KW => Some(Dynamic::Bool(node.operator() == TRUE_KW)),
            NULL_KW => Some(Dynamic::Null),
            BIGINT => Some(self.bigint(&value::bigint_value(node.text()))),
            _ => syntax::string_literal(node).map(Dynamic::String),
        }
    }

    /// A bigint is the fewest words that hold it in two's complement, the least significant first.
    fn bigint(&self, digits: &str) -> Dynamic {
        let mut words = vec![0u32];
        for digit in digits.bytes() {
            let mut carry = u64::from(digit - b'0');
            for word in &mut words {
                carry += u64::from(*word) * 10;
                (*word, carry) = (carry as u32, carry >> 32);
            }
            words.extend((carry > 0).then_some(carry as u32));
        }
        words.extend((words[words.len() - 1] >> 31 != 0).then_some(0));
        let elements = words.into_iter().map(|word| Constant::I32(word as i32)).collect();
        let name = format!("bigint:{digits}").as_str().into();
        Dynamic::BigInt(self.define_item(Item::Object(Object {
            name,
            class: layout::BIGINT.into(),
            elements,
            ..Object::default()
        })))
    }

    pub(crate) fn global_constant(&self, name: Symbol) -> Option<Dynamic> {
        match name.as_str() {
            "undefined" => Some(Dynamic::Undefined),
            "NaN" => Some(Dynamic::number(f64::NAN)),
            "Infinity" => Some(Dynamic::number(f64::INFINITY)),
            "hole" if self.is_library() => Some(Dynamic::Hole),
            _ => self.library?.global(name),
        }
    }

    pub(crate) fn referent_constant(&self, referent: &Referent) -> Option<Dynamic> {
        match *referent {
            Referent::Binding(binding) => self.binding_constant(binding),
            Referent::Constant(value) => Some(value),
            Referent::Namespace(module) => Some(self.namespace(module)),
            Referent::Property(..) | Referent::CommonJs(..) | Referent::CommonJsNamespace(_) | Referent::Missing(_) => {
                None
            }
        }
    }

    /// What a binding holds whenever it is initialised.
    pub(crate) fn binding_constant(&self, binding: BindingRef) -> Option<Dynamic> {
        if let Some(&known) = self.constants.borrow().get(&binding) {
            return known;
        }
        // A binding that depends on itself is no constant.
        self.constants.borrow_mut().insert(binding, None);
        let value = self.evaluate_binding(binding);
        self.constants.borrow_mut().insert(binding, value);
        value
    }

    fn evaluate_binding(&self, binding: BindingRef) -> Option<Dynamic> {
        let (module, scopes) = (binding.0, self.scopes(binding.0));
        let data = &scopes.bindings[binding.1];
        let (node, is_top_level) = (data.declaration, data.scope == MODULE_SCOPE);
        match (data.kind, data.function) {
            _ if data.is_written => None,
            (_, Some(function)) if is_top_level => Some(self.function_object(FunctionRef(module, function))),
            (BindingKind::Class, _) => Some(Dynamic::Object(self.static_class(module, node)?.constructor)),
            (BindingKind::Member, _) if node.kind() == ENUM_MEMBER => self.enum_member(module, node),
            (BindingKind::Hidden, _) => {
                let class = self.static_class(module, scopes.scopes[data.scope].node)?;
                match data.name.as_str() {
                    scope::HOME => Some(Dynamic::Object(class.prototype)),
                    scope::CLASS => Some(Dynamic::Object(class.constructor)),
                    _ => Some(self.private_name(binding)),
                }
            }
            (BindingKind::Const, _) if node.name().is_none_or(|name| name.kind() == NAME) => {
                if self.is_library() && is_top_level {
                    let class = match self.annotated_type(node) {
                        Some(Type::Ref(reference)) => Some(reference.class),
                        _ => None,
                    };
                    return self.static_value(module, node.expr()?, class);
                }
                // A value that is read from other bindings must still check them, so it is only trusted if they are ready.
                let value = node.expr()?;
                let is_early = |part: Node<'_>| {
                    part.kind() == NAME_REF
                        && scopes.resolve(part, name_of(part)).is_some_and(|id| scopes.needs_check(part, id))
                };
                self.constant(module, value).filter(|_| !value.descendants().any(is_early))
            }
            _ => None,
        }
    }

    /// As [`Program::constant`], for the library's static data, where literals and functions are made only once.
    pub(crate) fn static_value(&self, module: ModuleId, node: Node<'a>, class: Option<Symbol>) -> Option<Dynamic> {
        let node = bare(node);
        match node.kind() {
            OBJECT_EXPR | ARRAY_EXPR => {
                let given = Some(node.parent())
                    .filter(|parent| parent.kind() == VAR_DECL)
                    .and_then(|parent| syntax::pragma_word(parent, "symbol"));
                let name = given.map_or_else(|| self.site_name(module, node), str::to_owned);
                let name = self.define(&name, || Definition::Literal(module, node, class));
                Some(match class.and_then(|class| self.struct_named(class)).map(|class| class.tag) {
                    None | Some(Some(Kind::Object)) => Dynamic::Object(name),
                    Some(Some(Kind::BigInt)) => Dynamic::BigInt(name),
                    Some(Some(Kind::Symbol)) => Dynamic::Symbol(name),
                    Some(_) => Dynamic::Foreign(name),
                })
            }
            LITERAL if node.operator() == REGEX => None,
            FUNCTION_EXPR | ARROW_FUNCTION => Some(self.function_object(self.function_ref(module, node))),
            _ => self.constant(module, node),
        }
    }

    /// `object.name`, for a well-known symbol, a member of an enum or a table, or a static class's prototype.
    pub(crate) fn member_constant(&self, module: ModuleId, object: Node<'a>, name: Symbol) -> Option<Dynamic> {
        let object = bare(object);
        if object.kind() != NAME_REF {
            return None;
        }
        if name_of(object) == "Symbol" && (self.is_library() || self.scopes(module).resolve(object, "Symbol").is_none())
        {
            return self.library_constant(&format!("{name}Symbol")).filter(|value| value.kind() == Kind::Symbol);
        }
        if let Some(value) = self.scopes(module).table_member(object, name) {
            return self.constant(module, value);
        }
        if name == "prototype" {
            return Some(Dynamic::Object(self.class_of_constant(self.constant(module, object)?)?.prototype));
        }
        let Referent::Binding(BindingRef(owner, binding)) = self.resolve(module, object, name_of(object))? else {
            return None;
        };
        let declaration =
            Some(self.scopes(owner).bindings[binding].declaration).filter(|node| node.kind() == ENUM_DECL)?;
        let member = self.scopes(owner).declared_in(self.scopes(owner).opened_by(declaration)?, name)?;
        self.binding_constant(BindingRef(owner, member))
    }

    pub(crate) fn enum_member(&self, module: ModuleId, member: Node<'a>) -> Option<Dynamic> {
        if !self.enum_members.borrow().contains_key(&member) {
            let members = member.parent().all(ENUM_MEMBER);
            self.enum_members.borrow_mut().extend(members.clone().map(|member| (member, None)));
            let mut next = Some(Dynamic::Int(0));
            for member in members {
                let value = member.expr().map_or(next, |value| self.constant(module, value));
                self.enum_members.borrow_mut().insert(member, value);
                next = value.and_then(Dynamic::as_number).map(|number| Dynamic::number(number + 1.0));
            }
        }
        self.enum_members.borrow()[&member]
    }

    /// A member's key, if it is a string that the syntax gives or a symbol of the library.
    pub(crate) fn constant_key(&self, module: ModuleId, name: Node<'a>) -> Option<Dynamic> {
        match name.kind() {
            COMPUTED_NAME => self.constant(module, name.nth(0)).filter(|key| key.kind() == Kind::Symbol),
            _ => syntax::plain_key(name),
        }
    }
}

fn to_int32(number: f64) -> i32 {
    (number % 4_294_967_296.0) as i64 as i32
}

/// A binary operator on two numbers, or `+` on two strings.
pub(crate) fn fold(operator: SyntaxKind, left: Dynamic, right: Dynamic) -> Option<Dynamic> {
    if let (PLUS, Dynamic::String(left), Dynamic::String(right)) = (operator, left, right) {
        // Longer ones are left to run time, or a chain of constants could double without bound.
        let is_short = left.as_str().len() + right.as_str().len() <= 1 << 10;
        return is_short.then(|| Dynamic::String(Text::from_units([left.units(), right.units()].concat())));
    }
    let (left, right) = (left.as_number()?, right.as_number()?);
    let (bits, other) = (to_int32(left), to_int32(right));
    Some(Dynamic::number(match operator {
        PLUS => left + right,
        MINUS => left - right,
        STAR => left * right,
        SLASH => left / right,
        PERCENT => left % right,
        STAR2 if left == 2.0 && right == f64::from(other) && other.abs() < 1000 => left.powi(other),
        AMP => (bits & other).into(),
        PIPE => (bits | other).into(),
        CARET => (bits ^ other).into(),
        SHL => bits.wrapping_shl(other as u32).into(),
        SHR => bits.wrapping_shr(other as u32).into(),
        USHR => (bits as u32).wrapping_shr(other as u32).into(),
        _ => return None,
    }))
}

/// A key as part of an item's name.
pub(super) fn describe_key(key: Dynamic) -> String {
    match key {
        Dynamic::String(text) if text.as_str().chars().all(ts_syntax::is_identifier_part) && key != string("") => {
            text.as_str().into()
        }
        Dynamic::String(text) => format!("{:?}", text.as_str()),
        Dynamic::Symbol(name) => format!("[{name}]"),
        other => format!("{other:?}"),
    }
}
