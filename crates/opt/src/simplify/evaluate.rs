//! The results of pure operations on constants.

use ir::{Binary, Compare, Constant, Dynamic, Kind, Op, Storage, Ty, Unary};

use super::boxes::Kinds;

/// Up to here, a double holds every integer and its neighbours.
pub(crate) const MOST_WHOLE: i64 = (1 << 53) - 1;
pub(super) const WHOLE: std::ops::RangeInclusive<i64> = -MOST_WHOLE..=MOST_WHOLE;

/// Gives `None` where the result is not known at build time.
pub(crate) fn evaluate(op: Op, ty: Ty, args: &[Constant]) -> Option<Constant> {
    match (op, args) {
        (Op::Unary(op), &[operand]) => unary(op, ty, operand),
        (Op::Binary(op), &[left, right]) if ty.is_float() => float_binary(op, ty, left.as_float()?, right.as_float()?),
        (Op::Binary(op), &[left, right]) => {
            int_binary(op, ty, left.as_int()?, right.as_int()?).map(|result| Constant::int(ty, result))
        }
        (Op::Compare(op), &[left, right]) => compare(op, left, right).map(Constant::Bool),
        (Op::FitsWhole, _) => {
            let product = args.iter().try_fold(1, |product: i128, arg| Some(product * i128::from(arg.as_int()?)))?;
            Some(i64::try_from(product).is_ok_and(|product| WHOLE.contains(&product)).into())
        }
        (Op::Is(kind), &[Constant::Val(value)]) => Some(Kinds::of(kind).contains(Kinds::of_constant(value)).into()),
        (Op::Box(kind), &[payload]) => boxed(kind, payload).map(Constant::Val),
        (Op::Unbox(kind), &[Constant::Val(value)]) => match kind {
            Kind::Number => value.as_number().map(Constant::from),
            Kind::Whole | Kind::Unrounded => value.as_number().map(|number| Constant::I64(number as i64)),
            _ => value.payload().filter(|payload| payload.ty() == ty),
        },
        (Op::Length, &[Constant::String(text)]) => Some(Constant::I32(text.units().len() as i32)),
        _ => None,
    }
}

/// What a place of this storage gives back.
pub(crate) fn narrowed(value: Constant, storage: Storage) -> Constant {
    let Constant::I32(number) = value else { return value };
    Constant::I32(match storage {
        Storage::I8 => (number as i8).into(),
        Storage::U8 => (number as u8).into(),
        Storage::I16 => (number as i16).into(),
        Storage::U16 => (number as u16).into(),
        _ => number,
    })
}

fn float(ty: Ty, number: f64) -> Constant {
    // The sign of a NaN that arithmetic makes differs between machines, so one is chosen.
    let number = if number.is_nan() { f64::NAN } else { number };
    if ty == Ty::F32 { (number as f32).into() } else { number.into() }
}

fn unsigned(ty: Ty, number: i64) -> u64 {
    if ty == Ty::I64 { number as u64 } else { u64::from(number as u32) }
}

fn unary(op: Unary, ty: Ty, operand: Constant) -> Option<Constant> {
    match (op, operand, ty) {
        (Unary::Bitcast, Constant::I32(bits), Ty::F32) => return Some(Constant::F32(bits as u32)),
        (Unary::Bitcast, Constant::I64(bits), Ty::F64) => return Some(Constant::F64(bits as u64)),
        (Unary::Bitcast, Constant::F32(bits), Ty::I32) => return Some(Constant::I32(bits as i32)),
        (Unary::Bitcast, Constant::F64(bits), Ty::I64) => return Some(Constant::I64(bits as i64)),
        (Unary::Bitcast, ..) => return None,
        _ => {}
    }
    if let Some(number) = operand.as_float() {
        return Some(match (op, ty) {
            (Unary::Convert, Ty::I32) => Constant::I32(number as i32),
            (Unary::Convert, Ty::I64) => Constant::I64(number as i64),
            (Unary::Convert, _) => float(ty, number),
            (Unary::Neg, _) => float(ty, -number),
            (Unary::Abs, _) => float(ty, number.abs()),
            (Unary::Sqrt, _) => float(ty, number.sqrt()),
            (Unary::Floor, _) => float(ty, number.floor()),
            (Unary::Ceil, _) => float(ty, number.ceil()),
            (Unary::Trunc, _) => float(ty, number.trunc()),
            (Unary::Nearest, _) => float(ty, number.round_ties_even()),
            _ => return None,
        });
    }
    let number = operand.as_int()?;
    let (bits, spare) = (unsigned(operand.ty(), number), if ty == Ty::I64 { 0 } else { 32 });
    let result = match (op, ty) {
        (Unary::Convert, Ty::F32) => return Some((number as f32).into()),
        (Unary::Convert, Ty::F64) => return Some((number as f64).into()),
        (Unary::Convert, _) => number,
        (Unary::ZeroExtend, _) => bits as i64,
        (Unary::Neg, _) => number.wrapping_neg(),
        (Unary::Not, _) => !number,
        (Unary::Abs, _) => number.wrapping_abs(),
        (Unary::LeadingZeros, _) => (bits.leading_zeros() - spare).into(),
        (Unary::TrailingZeros, _) => bits.trailing_zeros().min(64 - spare).into(),
        (Unary::CountOnes, _) => bits.count_ones().into(),
        (Unary::SwapBytes, _) => (bits.swap_bytes() >> spare) as i64,
        (Unary::Extend8, _) => (number as i8).into(),
        (Unary::Extend16, _) => (number as i16).into(),
        _ => return None,
    };
    Some(Constant::int(ty, result))
}

/// Doubles hold every float exactly and round these operations the same, so one routine serves both.
fn float_binary(op: Binary, ty: Ty, left: f64, right: f64) -> Option<Constant> {
    let result = match op {
        Binary::Add => left + right,
        Binary::Sub => left - right,
        Binary::Mul => left * right,
        Binary::Div => left / right,
        Binary::Rem => left % right,
        _ => return None,
    };
    Some(float(ty, result))
}

fn int_binary(op: Binary, ty: Ty, left: i64, right: i64) -> Option<i64> {
    let width = if ty == Ty::I64 { 64 } else { 32 };
    let (left_bits, right_bits, count) = (unsigned(ty, left), unsigned(ty, right), right as u32 % width);
    Some(match op {
        _ if op.is_division() && right == 0 => return None,
        Binary::Add => left.wrapping_add(right),
        Binary::Sub => left.wrapping_sub(right),
        Binary::Mul => left.wrapping_mul(right),
        Binary::Div => left.wrapping_div(right),
        Binary::Rem => left.wrapping_rem(right),
        Binary::UnsignedDiv => (left_bits / right_bits) as i64,
        Binary::UnsignedRem => (left_bits % right_bits) as i64,
        Binary::MulHigh => ((i128::from(left) * i128::from(right)) >> width) as i64,
        Binary::UnsignedMulHigh => ((u128::from(left_bits) * u128::from(right_bits)) >> width) as i64,
        Binary::And => left & right,
        Binary::Or => left | right,
        Binary::Xor => left ^ right,
        Binary::Shl => left << count,
        Binary::Shr => left >> count,
        Binary::UnsignedShr => (left_bits >> count) as i64,
        Binary::RotateLeft => (left_bits << count | left_bits >> ((width - count) % width)) as i64,
        Binary::Min => left.min(right),
        Binary::Max => left.max(right),
        Binary::CopySign => return None,
    })
}

fn compare(op: Compare, left: Constant, right: Constant) -> Option<bool> {
    use Compare::*;
    // The prefixes of one shape lie in order.
    if let (Constant::Shape(plan, first), Constant::Shape(other, second)) = (left, right)
        && plan == other
    {
        return compare(op, Constant::I64(first.into()), Constant::I64(second.into()));
    }
    let order = match (left.as_int().zip(right.as_int()), left.as_float().zip(right.as_float())) {
        (Some((a, b)), _) if matches!(op, UnsignedLt | UnsignedLe | UnsignedGt | UnsignedGe) => {
            Some(unsigned(left.ty(), a).cmp(&unsigned(left.ty(), b)))
        }
        (Some((a, b)), _) => Some(a.cmp(&b)),
        (_, Some((a, b))) => a.partial_cmp(&b),
        // Different items have different addresses, and none is at zero; nothing more is known of those.
        _ if left.as_int().or(right.as_int()).is_some_and(|address| address != 0) => return None,
        _ => return matches!(op, Eq | Ne).then_some((left == right) == (op == Eq)),
    };
    Some(order.map_or(op == Ne, |order| match op {
        Eq => order.is_eq(),
        Ne => order.is_ne(),
        Lt | UnsignedLt => order.is_lt(),
        Le | UnsignedLe => order.is_le(),
        Gt | UnsignedGt => order.is_gt(),
        Ge | UnsignedGe => order.is_ge(),
    }))
}

fn boxed(kind: Kind, payload: Constant) -> Option<Dynamic> {
    Some(match (kind, payload) {
        (Kind::Int, Constant::I32(int)) => Dynamic::Int(int),
        (Kind::Double, Constant::F64(bits)) => Dynamic::Double(bits),
        (Kind::Whole, Constant::I64(whole)) => Dynamic::number(whole as f64),
        (Kind::Number, Constant::F64(bits)) => Dynamic::number(f64::from_bits(bits)),
        (Kind::Bool, Constant::Bool(value)) => Dynamic::Bool(value),
        (Kind::String, Constant::String(text)) => Dynamic::String(text),
        (Kind::Symbol, Constant::Object(name)) => Dynamic::Symbol(name),
        (Kind::BigInt, Constant::Object(name)) => Dynamic::BigInt(name),
        (Kind::Foreign, Constant::Object(name)) => Dynamic::Foreign(name),
        (Kind::Object, Constant::Object(name)) => Dynamic::Object(name),
        _ => return None,
    })
}
