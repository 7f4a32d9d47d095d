//! Algebraic rules. Cranelift has the peepholes; these are the ones that other passes depend on.

use ir::{Binary, Compare, Constant, Dynamic, Kind, Op, Ty, Unary, Value};

use super::Simplifier;

/// How deep a narrowing conversion is pushed into the arithmetic that it is applied to.
const NARROWING_DEPTH: u32 = 6;

impl Simplifier<'_> {
    pub(super) fn convert(&mut self, value: Value, ty: Ty) -> Value {
        self.make(Op::Unary(Unary::Convert), ty, &[value])
    }

    pub(super) fn not(&mut self, condition: Value) -> Value {
        self.make(Op::Unary(Unary::Not), Ty::Bool, &[condition])
    }

    pub(super) fn binary(&mut self, op: Binary, left: Value, right: Value) -> Value {
        self.make(Op::Binary(op), self.function[left].ty, &[left, right])
    }

    pub(super) fn compare(&mut self, op: Compare, left: Value, right: Value) -> Value {
        self.make(Op::Compare(op), Ty::Bool, &[left, right])
    }

    /// The `i32` that `value` is an exact signed copy of.
    pub(super) fn widened_int(&mut self, value: Value) -> Option<Value> {
        match (self.definition(value), self.function[value].ty) {
            ((Op::Unary(Unary::Convert), args), Ty::I64 | Ty::F64) if self.function[args[0]].ty == Ty::I32 => {
                Some(args[0])
            }
            ((Op::Const(Constant::I64(number)), _), _) => {
                i32::try_from(number).ok().map(|number| self.constant(number))
            }
            _ => None,
        }
    }

    pub(super) fn fold_unary(&mut self, op: Unary, ty: Ty, operand: Value) -> Option<Value> {
        let from = self.function[operand].ty;
        let (inner, args) = self.definition(operand);
        match (op, inner) {
            (Unary::Convert | Unary::Bitcast, _) if from == ty => Some(operand),
            (Unary::Not, Op::Unary(Unary::Not)) => Some(args[0]),
            (Unary::Not, Op::Compare(compare)) if !self.function[args[0]].ty.is_float() => {
                Some(self.compare(compare.negated(), args[0], args[1]))
            }
            (Unary::Bitcast, Op::Unary(Unary::Bitcast)) if self.function[args[0]].ty == ty => Some(args[0]),
            (Unary::Convert, _) if (from, ty) == (Ty::I64, Ty::I32) && self.narrows(operand, NARROWING_DEPTH) => {
                Some(self.narrow(operand))
            }
            (Unary::Floor, Op::Binary(Binary::Mul | Binary::Div)) if ty == Ty::F64 => {
                let (dividend, divisor) = self.whole_quotient(operand)?;
                let quotient = self.floor_division(dividend, divisor);
                Some(self.convert(quotient, ty))
            }
            (Unary::Convert, Op::Binary(Binary::Mul | Binary::Div)) if (from, ty) == (Ty::F64, Ty::I64) => {
                let (dividend, divisor) = self.whole_quotient(operand)?;
                let divisor = self.constant(divisor);
                Some(self.binary(Binary::Div, dividend, divisor))
            }
            (Unary::Convert, Op::Unary(Unary::Convert))
                if (from, ty) == (Ty::F64, Ty::I64) && self.is_exact_as_double(args[0], NARROWING_DEPTH) =>
            {
                Some(args[0])
            }
            (Unary::Convert, _) => self.widened_int(operand).map(|int| self.convert(int, ty)),
            (
                Unary::Floor | Unary::Ceil | Unary::Trunc | Unary::Nearest | Unary::Canonical,
                Op::Unary(Unary::Convert),
            ) => self.function[args[0]].ty.is_int().then_some(operand),
            _ => None,
        }
    }

    /// A whole number and the positive constant that it is divided by. Rounding never takes such a quotient to
    /// the next integer.
    fn whole_quotient(&mut self, quotient: Value) -> Option<(Value, i64)> {
        let (op, args) = self.definition(quotient);
        let factor = self.function.as_constant(args[1])?.as_float()?;
        let divisor = match op {
            Op::Binary(Binary::Div) => factor,
            _ => (factor.to_bits() << 12 == 0).then(|| factor.recip())?,
        };
        let (conversion, source) = self.definition(args[0]);
        let is_whole = conversion == Op::Unary(Unary::Convert) && self.function[source[0]].ty.is_int();
        if !is_whole || divisor.fract() != 0.0 || !(1.0..2f64.powi(53)).contains(&divisor) {
            return None;
        }
        let dividend = self.convert(source[0], Ty::I64);
        let fits = self.make(Op::FitsWhole, Ty::Bool, &[dividend]);
        (self.function.as_int(fits) == Some(1)).then_some((dividend, divisor as i64))
    }

    /// Whether it is an `i64` from -2^53 up to, and without, 2^53.
    fn is_exact_as_double(&mut self, value: Value, depth: u32) -> bool {
        if self.function[value].ty != Ty::I64 || depth == 0 {
            return false;
        }
        match self.definition(value) {
            (Op::Binary(Binary::Shr | Binary::Div), args) if self.function.as_int(args[1]) > Some(0) => {
                self.is_exact_as_double(args[0], depth - 1)
            }
            (Op::Binary(Binary::Xor), args) => args.iter().all(|&arg| self.is_exact_as_double(arg, depth - 1)),
            _ => {
                let fits = self.make(Op::FitsWhole, Ty::Bool, &[value]);
                self.function.as_int(fits) == Some(1)
            }
        }
    }

    fn floor_division(&mut self, dividend: Value, divisor: i64) -> Value {
        if divisor.count_ones() == 1 {
            let bits = self.constant(divisor.ilog2() as i32);
            return self.binary(Binary::Shr, dividend, bits);
        }
        // Flipping the bits of a negative number makes truncation round it down.
        let (top, divisor) = (self.constant(63), self.constant(divisor));
        let sign = self.binary(Binary::Shr, dividend, top);
        let natural = self.binary(Binary::Xor, dividend, sign);
        let quotient = self.binary(Binary::Div, natural, divisor);
        self.binary(Binary::Xor, quotient, sign)
    }

    /// Whether the low half of an `i64` can be computed from `i32`s alone.
    fn narrows(&self, value: Value, depth: u32) -> bool {
        let inst = &self.function[value];
        match inst.op {
            Op::Const(constant) => constant.as_int().is_some(),
            Op::Unary(Unary::Convert | Unary::ZeroExtend) => self.function[inst.args[0]].ty == Ty::I32,
            Op::Binary(Binary::Add | Binary::Sub | Binary::Mul | Binary::And | Binary::Or | Binary::Xor) => {
                depth > 0 && inst.args.iter().all(|&arg| self.narrows(arg, depth - 1))
            }
            _ => false,
        }
    }

    fn narrow(&mut self, value: Value) -> Value {
        match self.definition(value) {
            (Op::Binary(op), args) => {
                let (left, right) = (self.convert(args[0], Ty::I32), self.convert(args[1], Ty::I32));
                self.binary(op, left, right)
            }
            (_, args) => args[0],
        }
    }

    pub(super) fn fold_binary(&mut self, op: Binary, ty: Ty, left: Value, right: Value) -> Option<Value> {
        use Binary::*;
        let is_constant = |value: Value| self.function.as_constant(value).is_some();
        if op.is_commutative() && is_constant(left) && !is_constant(right) {
            return Some(self.binary(op, right, left));
        }
        if ty.is_float() {
            // Dividing by a power of two is multiplying by its reciprocal, exactly.
            let divisor = self.function.as_constant(right)?.as_float().filter(|_| op == Div && ty == Ty::F64)?;
            let is_exact = divisor.to_bits() << 12 == 0 && divisor.is_normal() && divisor.recip().is_normal();
            let reciprocal = is_exact.then(|| self.constant(divisor.recip()))?;
            return Some(self.binary(Mul, left, reciprocal));
        }
        let all_ones = if ty == Ty::Bool { 1 } else { -1 };
        let Some(number) = self.function.as_int(right) else {
            return match op {
                And | Or | Min | Max if left == right => Some(left),
                Sub | Xor if left == right => Some(self.constant(Constant::int(ty, 0))),
                _ => None,
            };
        };
        match (op, number) {
            (Add | Sub | Or | Xor | Shl | Shr | UnsignedShr | RotateLeft, 0) | (Mul | Div | UnsignedDiv, 1) => {
                Some(left)
            }
            (Mul | And, 0) => Some(right),
            (And, _) if number == all_ones => Some(left),
            (Or, _) if number == all_ones => Some(right),
            (Xor, 1) if ty == Ty::Bool => Some(self.not(left)),
            (Div, -1) => Some(self.make(Op::Unary(Unary::Neg), ty, &[left])),
            (Rem, 1 | -1) => Some(self.constant(Constant::int(ty, 0))),
            (Sub, _) => {
                let negated = self.constant(Constant::int(ty, number.wrapping_neg()));
                Some(self.binary(Add, left, negated))
            }
            (Add | And | Or | Xor | Mul, _) => {
                let (inner, args) = self.definition(left);
                (inner == Op::Binary(op) && self.function.as_int(args[1]).is_some()).then(|| {
                    let combined = self.binary(op, args[1], right);
                    self.binary(op, args[0], combined)
                })
            }
            _ => None,
        }
    }

    pub(super) fn fold_compare(&mut self, op: Compare, left: Value, right: Value) -> Option<Value> {
        use Compare::*;
        let ty = self.function[left].ty;
        let constant = self.function.as_constant(right);
        if self.function.as_constant(left).is_some() && constant.is_none() {
            return Some(self.compare(op.swapped(), right, left));
        }
        if left == right && !ty.is_float() {
            return Some(self.constant(matches!(op, Eq | Le | Ge | UnsignedLe | UnsignedGe)));
        }
        // Sign extension keeps both the signed and the unsigned order.
        if let (Some(left), Some(right)) = (self.widened_int(left), self.widened_int(right)) {
            return Some(self.compare(op, left, right));
        }
        if let (Some(0.0), (Op::Unary(Unary::Convert), args)) =
            (constant.and_then(Constant::as_float), self.definition(left))
            && self.function[args[0]].ty.is_int()
        {
            let zero = self.constant(Constant::zero(self.function[args[0]].ty));
            return Some(self.compare(op, args[0], zero));
        }
        if let Some([a, b]) = self
            .three_way_operands(left)
            .filter(|_| constant == Some(0.into()) && matches!(op, Eq | Ne | Lt | Le | Gt | Ge))
        {
            return Some(self.compare(op, a, b));
        }
        if !matches!(op, Eq | Ne) {
            return None;
        }
        let equal = match (constant, self.definition(left)) {
            (Some(Constant::Bool(true)), _) => left,
            (Some(Constant::Bool(false)), _) => self.not(left),
            (Some(Constant::I32(number @ (0 | 1))), (Op::Unary(Unary::Convert), args))
                if self.function[args[0]].ty == Ty::Bool =>
            {
                if number == 1 {
                    args[0]
                } else {
                    self.not(args[0])
                }
            }
            (Some(Constant::Null), _) if self.is_non_null(left) => self.constant(false),
            (Some(Constant::Val(value @ (Dynamic::Undefined | Dynamic::Null | Dynamic::Hole))), _) => {
                self.make(Op::Is(value.kind()), Ty::Bool, &[left])
            }
            _ if ty == Ty::Val => self.fold_same_bits(left, right)?,
            _ if ty == Ty::Ref && self.are_distinct(left, right) => self.constant(false),
            _ => return None,
        };
        Some(if op == Eq { equal } else { self.not(equal) })
    }

    /// The integers `a` and `b`, if a value is `(a > b) - (a < b)`.
    fn three_way_operands(&mut self, value: Value) -> Option<[Value; 2]> {
        let (Op::Binary(Binary::Sub), terms) = self.definition(value) else { return None };
        let [greater, less] = [terms[0], terms[1]].map(|term| match self.definition(term) {
            (Op::Unary(Unary::Convert), args) => Some(self.definition(args[0])),
            _ => None,
        });
        let ((Op::Compare(Compare::Gt), operands), (Op::Compare(Compare::Lt), again)) = (greater?, less?) else {
            return None;
        };
        (operands == again && self.function[operands[0]].ty.is_int()).then(|| [operands[0], operands[1]])
    }

    fn fold_same_bits(&mut self, left: Value, right: Value) -> Option<Value> {
        let kinds = self.kinds(left);
        if !kinds.intersects(self.kinds(right)) {
            return Some(self.constant(false));
        }
        let Op::Box(kind) = self.function[left].op else { return None };
        (kind.tag().is_some() && kinds == self.kinds(right) && kind != Kind::Double).then(|| {
            let [left, right] = [left, right].map(|value| self.make(Op::Unbox(kind), kind.payload(), &[value]));
            self.compare(Compare::Eq, left, right)
        })
    }

    pub(super) fn fold_select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Option<Value> {
        let constants = (self.function.as_constant(if_true), self.function.as_constant(if_false));
        match (self.function.as_int(condition), constants) {
            (Some(holds), _) => Some(if holds != 0 { if_true } else { if_false }),
            _ if if_true == if_false => Some(if_true),
            (_, (Some(Constant::Bool(true)), Some(_))) => Some(condition),
            (_, (Some(Constant::Bool(false)), Some(_))) => Some(self.not(condition)),
            (_, (Some(Constant::I32(1)), Some(Constant::I32(0)))) => Some(self.convert(condition, Ty::I32)),
            _ => None,
        }
    }
}
