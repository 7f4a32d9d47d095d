//! The values of enum members and of other constant expressions.

use super::*;

impl<'a> Checker<'a> {
    pub(super) fn enum_value(&mut self, member: Node<'a>) -> Option<Value<'a>> {
        if let Some(&value) = self.caches.constants.get(&member) {
            return value;
        }
        let is_opaque = member.has(Flags::AMBIENT) && !member.parent().has(Flags::CONST);
        let mut next = Some(0.0);
        self.caches.constants.extend(member.parent().all(ENUM_MEMBER).map(|sibling| (sibling, None)));
        for sibling in member.parent().all(ENUM_MEMBER) {
            let value = match sibling.expr() {
                Some(value) => self.evaluate(value),
                None => next.filter(|_| !is_opaque).map(|next: f64| Value::Number(next.to_bits())),
            };
            next = if let Some(Value::Number(bits)) = value { Some(f64::from_bits(bits) + 1.0) } else { None };
            self.caches.constants.insert(sibling, value);
        }
        self.caches.constants[&member]
    }

    /// The value of a constant expression.
    pub(super) fn evaluate(&mut self, node: Node<'a>) -> Option<Value<'a>> {
        let number = |value: f64| Some(Value::Number((value + 0.0).to_bits()));
        let int = |bits: u64| f64::from_bits(bits).rem_euclid(4_294_967_296.0) as u32 as i32;
        let text = |value| match value {
            Value::String(text) => Some(text.to_owned()),
            Value::Number(bits) => Some(value::number_to_string(f64::from_bits(bits))),
            _ => None,
        };
        match node.kind() {
            _ if node.is_string() => Some(Value::String(self.name_of(node))),
            LITERAL if node.operator() == NUMBER => number(value::number_value(node.text())),
            PAREN_EXPR => self.evaluate(node.nth(0)),
            PREFIX_EXPR => match (node.operator(), self.evaluate(node.nth(0))?) {
                (PLUS, Value::Number(bits)) => number(f64::from_bits(bits)),
                (MINUS, Value::Number(bits)) => number(-f64::from_bits(bits)),
                (TILDE, Value::Number(bits)) => number((!int(bits)).into()),
                _ => None,
            },
            BINARY_EXPR => match (self.evaluate(node.nth(0))?, self.evaluate(node.nth(1))?) {
                (Value::Number(left), Value::Number(right)) => {
                    let (a, b, shift) = (f64::from_bits(left), f64::from_bits(right), int(right) as u32);
                    number(match node.operator() {
                        PLUS => a + b,
                        MINUS => a - b,
                        STAR => a * b,
                        SLASH => a / b,
                        PERCENT => a % b,
                        STAR2 => a.powf(b),
                        PIPE => (int(left) | int(right)).into(),
                        AMP => (int(left) & int(right)).into(),
                        CARET => (int(left) ^ int(right)).into(),
                        SHL => int(left).wrapping_shl(shift).into(),
                        SHR => int(left).wrapping_shr(shift).into(),
                        USHR => (int(left) as u32).wrapping_shr(shift).into(),
                        _ => return None,
                    })
                }
                (left, right) if node.operator() == PLUS => self.text_value(text(left)? + &text(right)?),
                _ => None,
            },
            TEMPLATE_EXPR => {
                let values: Vec<String> =
                    node.children().map(|part| text(self.evaluate(part)?)).collect::<Option<_>>()?;
                self.text_value(template_texts(node).into_iter().interleave(values).join(""))
            }
            NAME_REF if node.text() == "Infinity" => number(f64::INFINITY),
            NAME_REF if node.text() == "NaN" => number(f64::NAN),
            NAME_REF | MEMBER_EXPR | INDEX_EXPR => self.evaluate_reference(node),
            _ => None,
        }
    }

    /// A few doublings would fill the memory, so a longer string is not a constant.
    fn text_value(&self, text: String) -> Option<Value<'a>> {
        (text.len() <= MAX_TEXT_BYTES).then(|| Value::String(self.text(text)))
    }

    fn evaluate_reference(&mut self, node: Node<'a>) -> Option<Value<'a>> {
        let symbol = match node.kind() {
            INDEX_EXPR if node.nth(1).is_string() => {
                let owner = self.resolve_entity(node.nth(0), Meaning::VALUE, false)?;
                self.own_export(owner, self.name_of(node.nth(1)))?
            }
            _ => self.resolve_entity(node, Meaning::VALUE, false)?,
        };
        let declaration = symbol.value_declaration()?;
        if declaration.is(ENUM_MEMBER) {
            return self.enum_value(declaration);
        }
        let value = declaration
            .expr()
            .filter(|_| declaration.is(VAR_DECL) && declaration.is_constant() && declaration.ty().is_none())?;
        memo!(self.constants[declaration], self.guarded(Goal::Value(declaration), |c| c.evaluate(value))?)
    }
}

/// The cooked texts of a template expression or type.
pub(super) fn template_texts(node: Node<'_>) -> Vec<String> {
    let chunks = node.tokens().map(|token| &node.tree().text()[token.start as usize..token.end as usize]);
    chunks.map(template_text).pad_using(node.children().len() + 1, |_| String::new()).collect()
}
