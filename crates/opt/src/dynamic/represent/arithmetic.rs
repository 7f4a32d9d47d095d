//! Fast paths of operators: whole numbers in 64-bit integer registers, and other numbers as doubles.

use ir::dynamic::{self, DynamicOp};
use ir::{Binary, Compare, Constant, Dynamic, Kind, Op, Text, Ty, Unary, Value};

use super::FastPath;
use crate::dynamic::flow::{Flow, Primitives, leaves_integers, method_key};
use crate::edit::Join;

/// What an operation takes its operands as.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Integers,
    Doubles,
    Strings,
}

fn is_bitwise(op: DynamicOp) -> bool {
    use DynamicOp::*;
    matches!(op, And | Or | Xor | Shl | Shr | UnsignedShr | Not)
}

/// Whether anything reaches an operand that makes the fallback a usual path.
fn is_mixed(flow: &Flow, handled: Primitives) -> bool {
    !flow.things.is_empty() || flow.has(!(handled | Primitives::NULLISH | Primitives::INCIDENTAL))
}

impl FastPath<'_, '_> {
    pub(super) fn arithmetic(&mut self, op: DynamicOp) -> Option<Value> {
        let all = |primitives: Primitives| self.flows.iter().all(|flow| flow.has(primitives | Primitives::UNKNOWN));
        let any = |primitives: Primitives| self.flows.iter().any(|flow| flow.has(primitives));
        let mut modes = Vec::new();
        if all(Primitives::NUMBER) {
            let is_forced =
                leaves_integers(self.plan.original, self.inst, self.plan.outline, any(Primitives::NEGATIVE));
            let needs_doubles = any(Primitives::DOUBLE) || is_forced || op == DynamicOp::Pow;
            modes.extend((!needs_doubles).then_some(Mode::Integers));
            modes.extend((needs_doubles || (any(Primitives::UNKNOWN) && !is_bitwise(op))).then_some(Mode::Doubles));
        }
        let takes_strings =
            (op == DynamicOp::Add || op.is_ordering()) && all(Primitives::STRING) && any(Primitives::STRING);
        modes.extend(takes_strings.then_some(Mode::Strings));
        let is_square = || {
            self.plan.original.as_constant(self.plan.original[self.inst].args[1])
                == Some(Constant::Val(Dynamic::Int(2)))
        };
        if op == DynamicOp::Pow && !is_square() {
            return None;
        }
        let handled = if modes == [Mode::Strings] { Primitives::STRING } else { Primitives::NUMBER };
        self.may_leave &= modes.len() == 1 && !self.flows.iter().any(|flow| is_mixed(flow, handled));
        self.cases(&modes, |this, &mode| this.operate(op, mode), |_, _, result| result)
    }

    /// Requires an operand to be a number of its predicted kind, and gives it as `ty`.
    pub(super) fn number(&mut self, index: usize, ty: Ty) -> Value {
        self.number_as(index, ty, Kind::Whole)
    }

    /// As `number`, for an operand that is only compared with a whole number. A sum needs no test of its size then.
    pub(super) fn compared_number(&mut self, index: usize, ty: Ty) -> Value {
        self.number_as(index, ty, if self.may_be_sum(index) { Kind::Unrounded } else { Kind::Whole })
    }

    /// A dividend that is known to be whole may allow an integer division.
    fn is_division(&self) -> bool {
        self.plan.original[self.inst].op == Op::Dynamic(DynamicOp::Div)
    }

    fn may_be_sum(&self, index: usize) -> bool {
        let original = self.plan.original;
        let operand = original[self.inst].args[index];
        match original[operand].op {
            Op::Param => !original.params().contains(&operand),
            // A comparator's difference shows once it is inlined.
            Op::Dynamic(op) => matches!(
                op,
                DynamicOp::Add | DynamicOp::Sub | DynamicOp::Increment | DynamicOp::Decrement | DynamicOp::Call
            ),
            _ => false,
        }
    }

    fn number_as(&mut self, index: usize, ty: Ty, whole: Kind) -> Value {
        let flow = &self.flows[index];
        let kind = match (flow.number_kind().filter(|_| !flow.is_unknown()), ty) {
            (Some(Kind::Number | Kind::Whole) | None, Ty::I64) => whole,
            // Converting a sum to a double rounds it as boxing would.
            (Some(Kind::Whole), _) if self.may_be_sum(index) && !self.is_division() => Kind::Unrounded,
            (Some(kind), _) => kind,
            (None, _) => Kind::Number,
        };
        let payload = match kind {
            Kind::Whole | Kind::Unrounded if self.is_rounded_freely(index) => {
                self.whole_or_zero(kind, self.args[index])
            }
            _ => self.require_kind(kind, self.args[index]),
        };
        self.cursor.convert(payload, ty)
    }

    /// Whether an operand comes straight from a function that rounds to -0 from below, and 0 would do as well.
    fn is_rounded_freely(&self, index: usize) -> bool {
        let (original, operand) = (self.plan.original, self.plan.original[self.inst].args[index]);
        let is_rounding =
            |key: Dynamic| ["round", "trunc", "ceil"].iter().any(|&name| key == Dynamic::String(Text::new(name)));
        original[operand].op == Op::Dynamic(DynamicOp::Call)
            && !self.plan.outline.zero_signs.matters(operand)
            && method_key(original, operand).is_some_and(is_rounding)
    }

    fn whole_or_zero(&mut self, kind: Kind, value: Value) -> Value {
        let (join, other) = (Join::new(self.cursor, Ty::I64), self.cursor.new_block());
        let is_whole = self.cursor.is(kind, value);
        self.cursor.require(is_whole, other);
        let payload = self.cursor.unbox(kind, value);
        join.arrive(self.cursor, payload);
        self.cursor.switch_to(other);
        let number = self.require_kind(Kind::Number, value);
        let is_zero = self.cursor.compare_with(Compare::Eq, number, 0f64);
        self.require(is_zero);
        let zero = self.cursor.constant(0i64);
        join.finish(self.cursor, zero)
    }

    /// JavaScript's `ToInt32` of an operand.
    pub(super) fn int32(&mut self, index: usize) -> Value {
        let wide = if self.flows[index].has(Primitives::DOUBLE) {
            let double = self.number(index, Ty::F64);
            let magnitude = self.cursor.unary(Unary::Abs, double);
            let is_convertible = self.cursor.compare_with(Compare::Lt, magnitude, 2f64.powi(63));
            // NaN and the infinities give 0, and programs do rely on that.
            self.cursor.require(is_convertible, self.otherwise);
            self.cursor.convert(double, Ty::I64)
        } else {
            self.number(index, Ty::I64)
        };
        self.cursor.convert(wide, Ty::I32)
    }

    fn operate(&mut self, op: DynamicOp, mode: Mode) -> Value {
        if mode == Mode::Strings && op.is_ordering() {
            return self.order_strings(op);
        }
        if mode == Mode::Strings {
            let strings = [0, 1].map(|index| self.require_kind(Kind::String, self.args[index]));
            let joined = self.cursor.call(dynamic::CONCAT, Ty::Ref, &strings);
            return self.cursor.boxed(Kind::String, joined);
        }
        if is_bitwise(op) {
            return self.bitwise(op);
        }
        let ty = if mode == Mode::Integers { Ty::I64 } else { Ty::F64 };
        let compared = op.is_ordering().then(|| usize::from(!self.may_be_sum(0)));
        let left = if compared == Some(0) { self.compared_number(0, ty) } else { self.number(0, ty) };
        let right = match op {
            DynamicOp::Pow => left,
            _ if compared == Some(1) => self.compared_number(1, ty),
            _ if self.args.len() > 1 => self.number(1, ty),
            _ => self.cursor.constant(if ty == Ty::I64 { Constant::I64(1) } else { 1f64.into() }),
        };
        let binary = match op {
            DynamicOp::Lt => return self.cursor.compare(Compare::Lt, left, right),
            DynamicOp::Le => return self.cursor.compare(Compare::Le, left, right),
            DynamicOp::Gt => return self.cursor.compare(Compare::Gt, left, right),
            DynamicOp::Ge => return self.cursor.compare(Compare::Ge, left, right),
            DynamicOp::Add | DynamicOp::Increment => Some(Binary::Add),
            DynamicOp::Sub | DynamicOp::Decrement => Some(Binary::Sub),
            DynamicOp::Mul | DynamicOp::Pow => Some(Binary::Mul),
            DynamicOp::Div => Some(Binary::Div),
            DynamicOp::Rem => Some(Binary::Rem),
            _ => None,
        };
        let result = match binary {
            Some(binary) if ty == Ty::I64 => self.whole(binary, left, right),

            Some(binary) => self.cursor.binary(binary, left, right),
            None if op == DynamicOp::Neg && ty == Ty::I64 => {
                let zero = self.cursor.constant(0i64);
                self.whole(Binary::Sub, zero, left)
            }
            None if op == DynamicOp::Neg => self.cursor.unary(Unary::Neg, left),
            None => left,
        };
        if op == DynamicOp::Rem && ty == Ty::I64 && self.plan.flow(self.inst).number_kind() == Some(Kind::Int) {
            let is_small = self.cursor.compare_with(Compare::Le, right, i64::from(i32::MAX));
            self.require(is_small);
            let int = self.cursor.convert(result, Ty::I32);
            return self.cursor.boxed(Kind::Int, int);
        }
        self.cursor.boxed(if ty == Ty::I64 { Kind::Whole } else { Kind::Double }, result)
    }

    /// Integer arithmetic, where it gives what doubles would.
    fn whole(&mut self, op: Binary, left: Value, right: Value) -> Value {
        if op == Binary::Rem {
            let is_positive = self.cursor.compare_with(Compare::Gt, right, 0i64);
            self.require(is_positive);
        }
        let result = self.cursor.binary(op, left, right);
        // A sum cannot wrap, so its size is tested only where it is used.
        if op == Binary::Mul {
            let fits = self.cursor.emit(Op::FitsWhole, Ty::Bool, &[left, right]);
            self.require(fits);
        }
        if matches!(op, Binary::Mul | Binary::Rem) && self.plan.outline.zero_signs.matters(self.inst) && left != right {
            // A positive constant factor keeps the other's sign, and a whole number is never -0.
            let is_positive =
                |value: Value| matches!(self.plan.original.as_constant(value), Some(Constant::Val(Dynamic::Int(1..))));
            if op == Binary::Rem || !self.plan.original[self.inst].args.iter().any(|&arg| is_positive(arg)) {
                let signs = if op == Binary::Mul { self.cursor.binary(Binary::Or, left, right) } else { left };
                let (is_usual, done, rare) = (
                    self.cursor.compare_with(Compare::Ge, signs, 0i64),
                    self.cursor.new_block(),
                    self.cursor.new_block(),
                );
                self.cursor.branch(is_usual, done, rare);
                self.cursor.switch_to(rare);
                let is_nonzero = self.cursor.compare_with(Compare::Ne, result, 0i64);
                self.require(is_nonzero);
                self.cursor.switch_to(done);
            }
        }
        result
    }

    fn bitwise(&mut self, op: DynamicOp) -> Value {
        let left = self.int32(0);
        let binary = match op {
            DynamicOp::And => Binary::And,
            DynamicOp::Or => Binary::Or,
            DynamicOp::Xor | DynamicOp::Not => Binary::Xor,
            DynamicOp::Shl => Binary::Shl,
            DynamicOp::Shr => Binary::Shr,
            _ => Binary::UnsignedShr,
        };
        let right = if op == DynamicOp::Not { self.cursor.constant(-1) } else { self.int32(1) };
        let result = self.cursor.binary(binary, left, right);
        if op == DynamicOp::UnsignedShr {
            let unsigned = self.cursor.zero_extend(result);
            return self.cursor.boxed(Kind::Whole, unsigned);
        }
        self.cursor.boxed(Kind::Int, result)
    }
}
