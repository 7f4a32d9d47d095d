//! The binary operations that the machine lacks, or does slowly or differently.

use ir::{Binary, Compare, Constant, Effects, Target, Ty, Unary, Value};

use super::Lowerer;
use crate::edit::{Cursor, Expanded, Join};

impl Lowerer<'_, '_> {
    pub(super) fn binary(&mut self, op: Binary, ty: Ty, left: Value, right: Value) -> Expanded {
        let cursor = &mut *self.cursor;
        match op {
            Binary::Rem if ty.is_float() => {
                let [left, right] = [left, right].map(|operand| cursor.convert(operand, Ty::F64));
                let remainder = float_remainder(cursor, left, right);
                cursor.convert(remainder, ty).into()
            }
            Binary::Min | Binary::Max if ty.is_float() && self.context.target == Target::X86_64 => {
                float_extreme(cursor, op, left, right).into()
            }
            Binary::Div if ty.is_int() && cursor.function().as_int(right).is_none_or(|divisor| divisor == -1) => {
                wrapping_division(cursor, left, right).into()
            }
            _ if op.is_division() && ty == Ty::I32 && self.context.target == Target::X86_64 => {
                small_division(cursor, op, left, right).map_or(Expanded::Kept, Expanded::Into)
            }
            _ => Expanded::Kept,
        }
    }
}

/// The machine traps on the least integer divided by -1.
fn wrapping_division(cursor: &mut Cursor<'_>, left: Value, right: Value) -> Value {
    let ty = cursor.ty(left);
    let (join, negate) = (Join::new(cursor, ty), cursor.new_cold_block());
    let is_usual = cursor.compare_with(Compare::Ne, right, Constant::int(ty, -1));
    cursor.require(is_usual, negate);
    let quotient = cursor.binary(Binary::Div, left, right);
    join.arrive(cursor, quotient);
    cursor.switch_to(negate);
    let negated = cursor.unary(Unary::Neg, left);
    join.finish(cursor, negated)
}

/// Divides by a constant with a 64-bit product (Granlund and Montgomery, PLDI 1994). Cranelift would take the high half
/// of a 32-bit one, which ties up two fixed registers.
fn small_division(cursor: &mut Cursor<'_>, op: Binary, left: Value, right: Value) -> Option<Value> {
    let divisor = cursor.function().as_int(right).filter(|&divisor| divisor > 0 && divisor.count_ones() > 1)? as u64;
    let is_signed = matches!(op, Binary::Div | Binary::Rem);
    let shift = 32 + divisor.ilog2();
    let reciprocal = (1u64 << shift).div_ceil(divisor);
    // The reciprocal's excess, times the largest dividend, must stay below one unit of the result.
    if !is_signed && reciprocal * divisor - (1 << shift) > 1 << (shift - 32) {
        return None;
    }
    let wide = if is_signed { cursor.convert(left, Ty::I64) } else { cursor.zero_extend(left) };
    let product = cursor.binary_with(Binary::Mul, wide, reciprocal as i64);
    let floor =
        cursor.binary_with(if is_signed { Binary::Shr } else { Binary::UnsignedShr }, product, i64::from(shift));
    let mut quotient = cursor.convert(floor, Ty::I32);
    if is_signed {
        let sign = cursor.binary_with(Binary::Shr, left, 31);
        quotient = cursor.binary(Binary::Sub, quotient, sign);
    }
    if matches!(op, Binary::Div | Binary::UnsignedDiv) {
        return Some(quotient);
    }
    let multiple = cursor.binary(Binary::Mul, quotient, right);
    Some(cursor.binary(Binary::Sub, left, multiple))
}

/// Most dividends are whole, and most divisors are whole constants, which one integer operation settles.
fn float_remainder(cursor: &mut Cursor<'_>, left: Value, right: Value) -> Value {
    let join = Join::new(cursor, Ty::F64);
    let divisor = cursor.function().as_constant(right).and_then(Constant::as_float);
    let block = cursor.current_block();
    let is_hot = !cursor.function()[block].cold;
    if let Some(divisor) =
        divisor.filter(|&divisor| is_hot && divisor.fract() == 0.0 && (1.0..2f64.powi(62)).contains(&divisor))
    {
        // The bits of doubles that are not negative are in the order of the numbers.
        let (other, bits) = (cursor.new_cold_block(), cursor.bitcast(left, Ty::I64));
        let is_natural = cursor.compare_with(Compare::UnsignedLt, bits, 2f64.powi(63).to_bits() as i64);
        cursor.require(is_natural, other);
        let whole = cursor.convert(left, Ty::I64);
        let remainder = cursor.binary_with(Binary::UnsignedRem, whole, divisor as i64);
        // The fraction is exact, and so is the sum, as any remainder is.
        let (remainder, truncated) = (cursor.convert(remainder, Ty::F64), cursor.unary(Unary::Trunc, left));
        let fraction = cursor.binary(Binary::Sub, left, truncated);
        let sum = cursor.binary(Binary::Add, remainder, fraction);
        join.arrive(cursor, sum);
        cursor.switch_to(other);
    }
    let remainder = cursor.call_runtime("ark_fmod", Effects::Pure, Ty::F64, &[left, right]);
    join.finish(cursor, remainder)
}

/// x86-64's own instruction gives its second operand for equal ones, so both orders together give zero its sign.
/// Cranelift's way branches on equality, which is hard to predict.
fn float_extreme(cursor: &mut Cursor<'_>, op: Binary, left: Value, right: Value) -> Value {
    let (join, unordered) = (Join::new(cursor, cursor.ty(left)), cursor.new_cold_block());
    for operand in [left, right] {
        let is_number = cursor.compare(Compare::Eq, operand, operand);
        cursor.require(is_number, unordered);
    }
    let [first, second] = [(left, right), (right, left)].map(|(a, b)| {
        let prefers_a =
            if op == Binary::Min { cursor.compare(Compare::Lt, a, b) } else { cursor.compare(Compare::Lt, b, a) };
        cursor.select(prefers_a, a, b)
    });
    let extreme = cursor.binary(if op == Binary::Min { Binary::Or } else { Binary::And }, first, second);
    join.arrive(cursor, extreme);
    cursor.switch_to(unordered);
    let not_a_number = cursor.binary(Binary::Add, left, right);
    join.finish(cursor, not_a_number)
}
