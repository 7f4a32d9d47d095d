//! The values of constant expressions (JLS 15.29), and the operators on them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::{BinaryOp, Prim, Ty, UnaryOp};

/// Floating-point values are held as bits, so that every constant equals itself.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Constant {
    Boolean(bool),
    /// Also a `byte`, a `short` or a `char`.
    Int(i32),
    Long(i64),
    Float(u32),
    Double(u64),
    String(Arc<[u16]>),
}

impl Constant {
    pub fn string(text: &str) -> Constant {
        Constant::String(text.encode_utf16().collect())
    }

    pub(crate) fn convert(&self, to: Prim) -> Option<Constant> {
        macro_rules! number {
            ($value:expr) => {
                match to {
                    Prim::Boolean => return None,
                    Prim::Byte => Constant::Int(($value as i32 as i8).into()),
                    Prim::Short => Constant::Int(($value as i32 as i16).into()),
                    Prim::Char => Constant::Int(($value as i32 as u16).into()),
                    Prim::Int => Constant::Int($value as i32),
                    Prim::Long => Constant::Long($value as i64),
                    Prim::Float => Constant::Float(($value as f32).to_bits()),
                    Prim::Double => Constant::Double(($value as f64).to_bits()),
                }
            };
        }
        Some(match *self {
            Constant::Boolean(_) if to == Prim::Boolean => self.clone(),
            Constant::Int(value) => number!(i64::from(value)),
            Constant::Long(value) => number!(value),
            Constant::Float(bits) => number!(f32::from_bits(bits)),
            Constant::Double(bits) => number!(f64::from_bits(bits)),
            _ => return None,
        })
    }

    /// What string concatenation makes of a constant of type `ty`.
    pub fn text(&self, ty: Ty) -> Vec<u16> {
        let text = match *self {
            Constant::String(ref units) => return units.to_vec(),
            Constant::Int(unit) if ty == Prim::Char.ty() => return vec![unit as u16],
            Constant::Boolean(value) => value.to_string(),
            Constant::Int(value) => value.to_string(),
            Constant::Long(value) => value.to_string(),
            Constant::Float(bits) => floating_text(f32::from_bits(bits)),
            Constant::Double(bits) => floating_text(f64::from_bits(bits)),
        };
        text.encode_utf16().collect()
    }

    pub(crate) fn unary(&self, op: UnaryOp) -> Option<Constant> {
        Some(match (op, self) {
            (UnaryOp::Plus, _) => self.clone(),
            (UnaryOp::Not, Constant::Boolean(value)) => Constant::Boolean(!value),
            (UnaryOp::Complement, Constant::Int(value)) => Constant::Int(!value),
            (UnaryOp::Complement, Constant::Long(value)) => Constant::Long(!value),
            (UnaryOp::Negate, Constant::Int(value)) => Constant::Int(value.wrapping_neg()),
            (UnaryOp::Negate, Constant::Long(value)) => Constant::Long(value.wrapping_neg()),
            (UnaryOp::Negate, Constant::Float(bits)) => Constant::Float(bits ^ (1 << 31)),
            (UnaryOp::Negate, Constant::Double(bits)) => Constant::Double(bits ^ (1 << 63)),
            _ => return None,
        })
    }

    /// Both operands must already have the operation's type. Division by zero is not constant.
    pub(crate) fn binary(&self, op: BinaryOp, other: &Constant) -> Option<Constant> {
        use BinaryOp::*;
        macro_rules! integer {
            ($variant:ident, $unsigned:ty, $left:expr, $right:expr) => {
                Some(Constant::$variant(match op {
                    Add => $left.wrapping_add($right),
                    Subtract => $left.wrapping_sub($right),
                    Multiply => $left.wrapping_mul($right),
                    Divide | Remainder if $right == 0 => return None,
                    Divide => $left.wrapping_div($right),
                    Remainder => $left.wrapping_rem($right),
                    BitAnd => $left & $right,
                    BitOr => $left | $right,
                    BitXor => $left ^ $right,
                    ShiftLeft => $left.wrapping_shl($right as u32),
                    ShiftRight => $left.wrapping_shr($right as u32),
                    ShiftRightUnsigned => ($left as $unsigned).wrapping_shr($right as u32) as _,
                    _ => return compare(op, $left, $right),
                }))
            };
        }
        macro_rules! floating {
            ($variant:ident, $left:expr, $right:expr) => {{
                let value = match op {
                    Add => $left + $right,
                    Subtract => $left - $right,
                    Multiply => $left * $right,
                    Divide => $left / $right,
                    Remainder => $left % $right,
                    _ => return compare(op, $left, $right),
                };
                Some(Constant::$variant(if value.is_nan() { value.abs() } else { value }.to_bits()))
            }};
        }
        match (self, other) {
            (&Constant::Int(left), &Constant::Int(right)) => integer!(Int, u32, left, right),
            (&Constant::Long(left), &Constant::Long(right)) => integer!(Long, u64, left, right),
            (&Constant::Float(left), &Constant::Float(right)) => {
                floating!(Float, f32::from_bits(left), f32::from_bits(right))
            }
            (&Constant::Double(left), &Constant::Double(right)) => {
                floating!(Double, f64::from_bits(left), f64::from_bits(right))
            }
            (&Constant::Boolean(left), &Constant::Boolean(right)) => match op {
                And | BitAnd => Some(Constant::Boolean(left && right)),
                Or | BitOr => Some(Constant::Boolean(left || right)),
                BitXor => Some(Constant::Boolean(left != right)),
                _ => compare(op, left, right),
            },
            (Constant::String(left), Constant::String(right)) => compare(op, left, right),
            _ => None,
        }
    }
}

fn compare<T: PartialOrd>(op: BinaryOp, left: T, right: T) -> Option<Constant> {
    Some(Constant::Boolean(match op {
        BinaryOp::Equal => left == right,
        BinaryOp::NotEqual => left != right,
        BinaryOp::Less => left < right,
        BinaryOp::LessOrEqual => left <= right,
        BinaryOp::Greater => left > right,
        BinaryOp::GreaterOrEqual => left >= right,
        _ => return None,
    }))
}

/// As `Double.toString` gives it: the shortest digits that identify the value, but at least two.
fn floating_text<F: std::fmt::LowerExp + std::fmt::Display>(value: F) -> String {
    let shortest = format!("{value:e}");
    let Some((digits, exponent)) = shortest.split_once('e') else { return shortest.replace("inf", "Infinity") };
    if exponent.parse().is_ok_and(|exponent: i32| (-3..7).contains(&exponent)) {
        let plain = value.to_string();
        return if plain.contains('.') { plain } else { plain + ".0" };
    }
    if digits.contains('.') { shortest.to_uppercase() } else { format!("{value:.1e}").to_uppercase() }
}
