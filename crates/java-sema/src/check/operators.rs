//! Unary, binary and assignment operators (JLS 15.14 to 15.26).

use base_db::TextRange;
use java_syntax::ast;
use java_syntax::{SyntaxKind, SyntaxToken, T};

use super::expressions::without_parens;
use super::scope::MemberKind;
use super::{Checker, range_of};
use crate::{BinaryOp, Constant, ExprId, ExprKind, Field, Flags, LocalKind, Prim, Ty, UnaryOp, known};

fn binary_op(kind: SyntaxKind) -> Option<BinaryOp> {
    Some(match kind {
        T![+] | T![+=] | T![++] => BinaryOp::Add,
        T![-] | T![-=] | T![--] => BinaryOp::Subtract,
        T![*] | T![*=] => BinaryOp::Multiply,
        T![/] | T![/=] => BinaryOp::Divide,
        T![%] | T![%=] => BinaryOp::Remainder,
        T![<<] | T![<<=] => BinaryOp::ShiftLeft,
        T![>>] | T![>>=] => BinaryOp::ShiftRight,
        T![>>>] | T![>>>=] => BinaryOp::ShiftRightUnsigned,
        T![&] | T![&=] => BinaryOp::BitAnd,
        T![|] | T![|=] => BinaryOp::BitOr,
        T![^] | T![^=] => BinaryOp::BitXor,
        T![&&] => BinaryOp::And,
        T![||] => BinaryOp::Or,
        T![==] => BinaryOp::Equal,
        T![!=] => BinaryOp::NotEqual,
        T![<] => BinaryOp::Less,
        T![<=] => BinaryOp::LessOrEqual,
        T![>] => BinaryOp::Greater,
        T![>=] => BinaryOp::GreaterOrEqual,
        _ => return None,
    })
}

/// What an operator does to its operands.
struct Operation {
    op: BinaryOp,
    operands: Option<Prim>,
    result: Ty,
}

impl Checker<'_> {
    fn operation(&mut self, token: &SyntaxToken, left: ExprId, right: ExprId) -> Option<Operation> {
        use BinaryOp::*;
        let (op, left, right) = (binary_op(token.kind())?, self.ty(left), self.ty(right));
        if op == Add && (left == known().string || right == known().string) {
            return Some(Operation { op: Concat, operands: None, result: known().string });
        } else if left.is_error() || right.is_error() {
            return None;
        }
        let prims = self.env.unboxed(left).zip(self.env.unboxed(right));
        let both =
            |test: fn(Prim) -> bool| prims.filter(|&(a, b)| test(a) && test(b)).map(|(a, b)| a.max(b).promoted());
        let (numeric, integral, boolean) =
            (both(Prim::is_numeric), both(Prim::is_integral), both(|it| !it.is_numeric()));
        let operands = match op {
            Equal | NotEqual if prims.is_none() || (left.is_reference() && right.is_reference()) => {
                let is_null_test = [left, right].contains(&Ty::NULL) && !(left.is_reference() && right.is_reference());
                (!is_null_test && self.env.is_castable(left.boxed(), right.boxed())).then_some(None)
            }
            Equal | NotEqual => numeric.or(boolean).map(Some),
            ShiftLeft | ShiftRight | ShiftRightUnsigned => integral.and(prims).map(|(left, _)| Some(left.promoted())),
            BitAnd | BitOr | BitXor => integral.or(boolean).map(Some),
            And | Or => boolean.map(Some),
            _ => numeric.map(Some),
        };
        let Some(operands) = operands else {
            let message = format!("`{}` cannot be applied to `{left}` and `{right}`", token.text());
            self.error("invalid-operands", token.text_range(), message);
            return None;
        };
        let is_comparison = matches!(op, Equal | NotEqual | Less | LessOrEqual | Greater | GreaterOrEqual);
        Some(Operation { op, operands, result: operands.filter(|_| !is_comparison).map_or(Ty::BOOLEAN, Prim::ty) })
    }

    pub(super) fn binary(&mut self, syntax: &ast::BinaryExpr) -> ExprId {
        let (left, token, range) = (self.value(syntax.left()), syntax.operator(), range_of(syntax));
        let right = match token.as_ref().map(SyntaxToken::kind) {
            Some(kind @ (T![&&] | T![||])) => self.assuming(left, kind == T![&&], |this| this.value(syntax.right())),
            _ => self.value(syntax.right()),
        };
        let Some(Operation { op, operands, result }) = token.and_then(|token| self.operation(&token, left, right))
        else {
            return self.invalid([left, right], range);
        };
        let fold = |(first, second): (&Constant, &Constant)| match operands {
            Some(prim) => first.convert(prim)?.binary(op, &second.convert(prim)?),
            None if op == BinaryOp::Concat => {
                // No class file could hold a longer constant, and a few doublings would fill the memory.
                let text = [first.text(self.ty(left)), second.text(self.ty(right))].concat();
                (text.len() <= usize::from(u16::MAX)).then(|| Constant::String(text.into()))
            }
            None => first.binary(op, second),
        };
        let constant = self.body[left].constant.as_ref().zip(self.body[right].constant.as_ref()).and_then(fold);
        self.add_with_value(ExprKind::Binary { op, operands, left, right }, result, constant, range)
    }

    pub(super) fn prefix(&mut self, syntax: &ast::PrefixExpr) -> ExprId {
        let (token, range) = (syntax.operator(), range_of(syntax));
        let (op, accepts): (_, fn(Prim) -> bool) = match token.as_ref().map(SyntaxToken::kind) {
            Some(T![+]) => (UnaryOp::Plus, Prim::is_numeric),
            Some(T![-]) => (UnaryOp::Negate, Prim::is_numeric),
            Some(T![~]) => (UnaryOp::Complement, Prim::is_integral),
            Some(T![!]) => (UnaryOp::Not, |prim| prim == Prim::Boolean),
            _ => return self.increment(token, syntax.expr(), false, range),
        };
        let operand = match syntax.expr() {
            Some(ast::Expr::Literal(literal)) => self.literal(&literal, op == UnaryOp::Negate),
            operand => self.value(operand),
        };
        let Some(prim) = self.unary_operand(token, operand, accepts) else { return self.invalid([operand], range) };
        let constant = self.body[operand].constant.as_ref().and_then(|constant| constant.unary(op));
        self.add_with_value(ExprKind::Unary(op, operand), prim.ty(), constant, range)
    }

    fn unary_operand(
        &mut self,
        token: Option<SyntaxToken>,
        operand: ExprId,
        accepts: fn(Prim) -> bool,
    ) -> Option<Prim> {
        let (token, ty) = (token?, self.ty(operand));
        let prim = self.env.unboxed(ty).filter(|&prim| accepts(prim));
        if prim.is_none() && !ty.is_error() {
            self.error(
                "invalid-operands",
                token.text_range(),
                format!("`{}` cannot be applied to `{ty}`", token.text()),
            );
        }
        prim.map(Prim::promoted)
    }

    pub(super) fn increment(
        &mut self,
        token: Option<SyntaxToken>,
        operand: Option<ast::Expr>,
        is_postfix: bool,
        range: TextRange,
    ) -> ExprId {
        let (target, op) = (self.assignee(operand, false), token.as_ref().and_then(|token| binary_op(token.kind())));
        let (Some(op), operands @ Some(_)) = (op, self.unary_operand(token, target, Prim::is_numeric)) else {
            return self.invalid([target], range);
        };
        let one = TextRange::empty(range.end());
        let value = self.add_with_value(ExprKind::Literal, Ty::INT, Some(Constant::Int(1)), one);
        self.add(ExprKind::Update { op, operands, target, value, is_postfix }, self.ty(target), range)
    }

    pub(super) fn assignment(&mut self, syntax: &ast::AssignExpr) -> ExprId {
        let (token, range) = (syntax.operator().filter(|token| token.kind() != T![=]), range_of(syntax));
        let target = self.assignee(syntax.target(), token.is_none());
        let ty = self.ty(target);
        let Some(token) = token else {
            let value = self.assigned(syntax.value(), ty);
            return self.add(ExprKind::Assign { target, value }, self.env.capture(ty), range);
        };
        let value = self.value(syntax.value());
        let Some(Operation { op, operands, result }) = self.operation(&token, target, value) else {
            return self.invalid([target, value], range);
        };
        if !self.env.is_castable(result, ty) {
            self.error("type-mismatch", range, format!("this gives `{result}`, which cannot be stored in `{ty}`"));
        }
        self.add(ExprKind::Update { op, operands, target, value, is_postfix: false }, ty, range)
    }

    /// A variable that is assigned. Its type is the declared one, without capture.
    fn assignee(&mut self, syntax: Option<ast::Expr>, is_plain: bool) -> ExprId {
        let id = match syntax.map(without_parens) {
            Some(name @ (ast::Expr::NameExpr(_) | ast::Expr::FieldExpr(_))) => self.named_value(&name, is_plain),
            other => self.value(other),
        };
        let range = self.body[id].range;
        let (ty, problem) = match &self.body[id].kind {
            &ExprKind::Local(local) => {
                let local = &mut self.body.locals[local.0 as usize];
                local.is_assigned = true;
                let is_fixed = local.is_final && local.kind != LocalKind::Variable;
                (local.ty, is_fixed.then(|| format!("`{}` is final, so it cannot be assigned", local.name)))
            }
            ExprKind::Field { receiver, field } => {
                let is_fixed = field.flags.is_final() && !self.may_initialize(field, *receiver, range);
                let ty = receiver.map_or(field.ty, |receiver| self.env.field_type(self.ty(receiver), field));
                (ty, is_fixed.then(|| format!("`{}` is final, so it cannot be assigned", field.name)))
            }
            &ExprKind::Index { array, .. } => {
                (self.env.upper_bound(self.ty(array)).element().unwrap_or(Ty::ERROR), None)
            }
            ExprKind::Error(_) => return id,
            _ => (Ty::ERROR, Some("only a variable, a field or an array element can be assigned".to_owned())),
        };
        (self.body[id].ty, self.body[id].constant) = (ty, None);
        let Some(problem) = problem else { return id };
        self.error("invalid-assignment", range, problem);
        self.add(ExprKind::Error(Vec::new()), ty, range)
    }

    /// Whether this is a place where a blank final field is given its value.
    fn may_initialize(&self, field: &Field, receiver: Option<ExprId>, range: TextRange) -> bool {
        let is_own = match receiver {
            Some(receiver) => !field.flags.is_static() && matches!(self.body[receiver].kind, ExprKind::This(_)),
            None => self.body.references.last().is_some_and(|name| name.range == range),
        };
        is_own
            && Some(field.class) == self.class()
            && !field.flags.contains(Flags::HAS_VALUE)
            && self.member_kind().is_some_and(|(kind, is_static, reach)| {
                let is_initializing = match kind {
                    MemberKind::Method(method) => method.is_constructor() && !method.flags.contains(Flags::COMPACT),
                    _ => true,
                };
                is_initializing && is_static == field.flags.is_static() && !reach.is_captured
            })
    }
}
