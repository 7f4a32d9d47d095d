//! Unary and binary operators.

use ir::dynamic::DynamicOp;
use ir::{Dynamic, Kind, Unary, Value};
use ts_syntax::Node;
use ts_syntax::SyntaxKind::{self, *};

use super::Lowerer;
use crate::program::fold;
use crate::syntax::{self, bare};
use crate::types::Type;

fn dynamic_operator(operator: SyntaxKind) -> Option<DynamicOp> {
    Some(match operator {
        PLUS => DynamicOp::Add,
        MINUS => DynamicOp::Sub,
        STAR => DynamicOp::Mul,
        SLASH => DynamicOp::Div,
        PERCENT => DynamicOp::Rem,
        STAR2 => DynamicOp::Pow,
        AMP => DynamicOp::And,
        PIPE => DynamicOp::Or,
        CARET => DynamicOp::Xor,
        SHL => DynamicOp::Shl,
        SHR => DynamicOp::Shr,
        USHR => DynamicOp::UnsignedShr,
        LT => DynamicOp::Lt,
        LT_EQ => DynamicOp::Le,
        GT => DynamicOp::Gt,
        GT_EQ => DynamicOp::Ge,
        INSTANCEOF_KW => DynamicOp::InstanceOf,
        _ => return None,
    })
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn prefix(&mut self, node: Node<'a>) -> Value {
        if node.operator() == DELETE_KW {
            return self.delete(node.nth(0));
        }
        let operand = self.expr(node.nth(0));
        let (number, ty) = (self.as_dynamic(operand).and_then(Dynamic::as_number), self.type_of(operand));
        match (node.operator(), number) {
            (MINUS, Some(number)) => self.b.constant(Dynamic::number(-number)),
            (TILDE, Some(number)) if number == f64::from(number as i32) => {
                self.b.constant(Dynamic::Int(!(number as i32)))
            }
            (MINUS, _) if ty.is_number() => self.b.unary(Unary::Neg, operand),
            (TILDE, _) if ty.ty().is_int() => self.b.unary(Unary::Not, operand),
            (MINUS, _) => self.dynamic(DynamicOp::Neg, &[operand]),
            (TILDE, _) => self.dynamic(DynamicOp::Not, &[operand]),
            (PLUS, _) => self.dynamic(DynamicOp::ToNumber, &[operand]),
            (TYPEOF_KW, _) => self.helper("typeName", &[operand]),
            (BANG, _) => {
                let truth = self.truthy(operand);
                self.not(truth)
            }
            _ => self.undefined(),
        }
    }

    pub(super) fn binary_expr(&mut self, node: Node<'a>) -> Value {
        let (operator, left, right) = (node.operator(), node.nth(0), node.nth(1));
        if matches!(operator, EQ2 | EQ3 | NOT_EQ | NOT_EQ2)
            && let Some(test) = self.type_test(left, right).or_else(|| self.type_test(right, left))
        {
            return if matches!(operator, EQ2 | EQ3) { test } else { self.not(test) };
        }
        let first = self.expr(left);
        match (operator, self.program.struct_at(self.module, right)) {
            (QUESTION2, _) => self.short_circuit(operator, first, |this| this.expr(right)),
            (AMP2 | PIPE2, _) => self
                .short_circuit(operator, first, |this| this.assuming(left, operator == AMP2, |this| this.expr(right))),
            (INSTANCEOF_KW, Some(class)) => self.is_struct(first, &class),
            _ => {
                let second = self.expr(right);
                self.binary(operator, first, second)
            }
        }
    }

    /// `typeof operand === "name"`.
    fn type_test(&mut self, test: Node<'a>, name: Node<'a>) -> Option<Value> {
        let test = Some(bare(test)).filter(|test| test.kind() == PREFIX_EXPR && test.operator() == TYPEOF_KW)?;
        let name = syntax::string_literal(bare(name))?.as_str();
        let value = self.value(test.nth(0));
        Some(match name {
            "function" => self.helper("isCallable", &[value]),
            "object" => self.helper("isOfTypeObject", &[value]),
            "boolean" => self.b.is(Kind::Bool, value),
            "number" | "string" | "symbol" | "bigint" | "undefined" => self.b.is(Kind::from_word(name)?, value),
            _ => self.b.constant(false),
        })
    }

    /// `left && right`, `left || right` or `left ?? right`.
    pub(super) fn short_circuit(
        &mut self,
        operator: SyntaxKind,
        left: Value,
        right: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        if operator == QUESTION2 {
            let (is_absent, present) = self.test_absent(left);
            return self.choose(is_absent, right, |_| present);
        }
        let truth = self.truthy(left);
        let kept = if self.type_of(left) == Type::BOOL { self.b.constant(operator == PIPE2) } else { left };
        if operator == AMP2 { self.choose(truth, right, |_| kept) } else { self.choose(truth, |_| kept, right) }
    }

    pub(super) fn binary(&mut self, operator: SyntaxKind, left: Value, right: Value) -> Value {
        let constants = self.as_dynamic(left).zip(self.as_dynamic(right));
        if let Some(folded) = constants.and_then(|(left, right)| fold(operator, left, right)) {
            return self.b.constant(folded);
        }
        if let Some(result) = self.native_binary(operator, left, right) {
            return result;
        }
        let equal = match (operator, dynamic_operator(operator)) {
            (_, Some(op)) => return self.dynamic(op, &[left, right]),
            (IN_KW, _) => return self.helper("hasProperty", &[right, left]),
            (EQ3 | NOT_EQ2, _) => self.strict_equals(left, right),
            _ => self.loose_equals(left, right),
        };
        if matches!(operator, EQ2 | EQ3) { equal } else { self.not(equal) }
    }

    /// The operands with a constant of these kinds first, and its kind.
    fn marker_and_other(&self, left: Value, right: Value) -> Option<(Kind, Value)> {
        [(left, right), (right, left)].into_iter().find_map(|(marker, other)| {
            let kind = self.as_dynamic(marker)?.kind();
            matches!(kind, Kind::Undefined | Kind::Null | Kind::Hole).then_some((kind, other))
        })
    }

    pub(super) fn strict_equals(&mut self, left: Value, right: Value) -> Value {
        if let Some(result) = self.native_binary(EQ3, left, right) {
            return result;
        }
        let Some((kind, other)) = self.marker_and_other(left, right) else {
            return self.dynamic(DynamicOp::StrictEq, &[left, right]);
        };
        let other = self.boxed(other);
        self.b.is(kind, other)
    }

    fn loose_equals(&mut self, left: Value, right: Value) -> Value {
        match self.marker_and_other(left, right) {
            Some((_, other)) => self.test_absent(other).0,
            None => self.dynamic(DynamicOp::LooseEq, &[left, right]),
        }
    }
}
