//! Intervals of integers, and what operations make of them.

use ir::{Binary, Storage, Ty, Unary};

use crate::simplify::MOST_WHOLE;

/// Both ends are included. It is wide enough to hold the exact product of two `i64`s.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) struct Interval {
    pub least: i128,
    pub most: i128,
}

impl Interval {
    pub const WHOLE: Interval = Interval { least: -MOST_WHOLE as i128, most: MOST_WHOLE as i128 };
    pub const LENGTH: Interval = Interval::unsigned(31);

    const fn signed(bits: u32) -> Interval {
        Interval { least: -(1 << (bits - 1)), most: (1 << (bits - 1)) - 1 }
    }

    const fn unsigned(bits: u32) -> Interval {
        Interval { least: 0, most: (1 << bits) - 1 }
    }

    pub fn exactly(number: i64) -> Interval {
        Interval { least: number.into(), most: number.into() }
    }

    pub fn of_type(ty: Ty) -> Interval {
        match ty {
            Ty::Bool => Interval::unsigned(1),
            Ty::I32 => Interval::signed(32),
            _ => Interval::signed(64),
        }
    }

    pub fn of_storage(storage: Storage) -> Interval {
        let bits = storage.size() * 8;
        if matches!(storage, Storage::U8 | Storage::U16) { Interval::unsigned(bits) } else { Interval::signed(bits) }
    }

    pub fn is_within(self, other: Interval) -> bool {
        other.least <= self.least && self.most <= other.most
    }

    pub fn join(self, other: Interval) -> Interval {
        Interval { least: self.least.min(other.least), most: self.most.max(other.most) }
    }

    /// Where the two have nothing in common the code is unreachable, and either will do.
    pub fn meet(self, other: Interval) -> Interval {
        let common = Interval { least: self.least.max(other.least), most: self.most.min(other.most) };
        if common.least <= common.most { common } else { self }
    }

    /// Without `other`, if that is one number at one of its ends.
    pub fn without(self, other: Interval) -> Interval {
        let is_end = |end: i128| i128::from(other.least == other.most && other.least == end);
        Interval { least: self.least + is_end(self.least), most: self.most - is_end(self.most) }
    }

    /// Moves each end that `grown` has passed out to the next limit that matters.
    pub fn widen(self, grown: Interval) -> Interval {
        let limits = [
            Interval { least: -1, most: 0 },
            Interval::signed(32),
            Interval::signed(34),
            Interval::WHOLE,
            Interval::signed(64),
        ];
        let least = limits.iter().map(|limit| limit.least).find(|&limit| limit <= grown.least);
        let most = limits.iter().map(|limit| limit.most).find(|&limit| limit >= grown.most);
        Interval {
            least: if grown.least >= self.least {
                self.least
            } else if grown.least >= 0 {
                0
            } else {
                least.unwrap_or(grown.least)
            },
            most: most.filter(|_| grown.most > self.most).unwrap_or(grown.most),
        }
    }

    fn around(numbers: [i128; 4]) -> Interval {
        numbers
            .into_iter()
            .map(|number| Interval { least: number, most: number })
            .reduce(Interval::join)
            .expect("there are four")
    }

    /// The result if nothing wraps.
    pub fn exact(op: Binary, a: Interval, b: Interval) -> Option<Interval> {
        match op {
            Binary::Add => Some(Interval { least: a.least + b.least, most: a.most + b.most }),
            Binary::Sub => Some(Interval { least: a.least - b.most, most: a.most - b.least }),
            Binary::Mul => {
                Some(Interval::around([a.least * b.least, a.least * b.most, a.most * b.least, a.most * b.most]))
            }
            _ => None,
        }
    }

    pub fn binary(op: Binary, ty: Ty, a: Interval, b: Interval) -> Interval {
        let (all, bits) = (Interval::of_type(ty), if ty == Ty::I32 { 32 } else { 64 });
        let count = (b.least == b.most).then_some(b.least as u32 % bits);
        let are_natural = a.least >= 0 && b.least >= 0;
        let result = match (op, count) {
            (Binary::Shl, Some(count)) => Some(Interval { least: a.least << count, most: a.most << count }),
            (Binary::Shr, Some(count)) => Some(Interval { least: a.least >> count, most: a.most >> count }),
            (Binary::UnsignedShr, Some(count)) if a.least >= 0 => {
                Some(Interval { least: a.least >> count, most: a.most >> count })
            }
            (Binary::UnsignedShr, Some(count)) => Some(Interval::unsigned(bits - count)),
            (Binary::Shr | Binary::UnsignedShr, None) if a.least >= 0 => Some(Interval { least: 0, most: a.most }),
            (Binary::And, _) => [a, b]
                .into_iter()
                .filter(|mask| mask.least >= 0)
                .map(|mask| mask.most)
                .min()
                .map(|most| Interval { least: 0, most }),
            (Binary::Or | Binary::Xor, _) if are_natural => {
                Some(Interval::unsigned(i128::BITS - (a.most | b.most).leading_zeros()))
            }
            (Binary::Or | Binary::Xor, _) => {
                let magnitude = [a.least, a.most, b.least, b.most].map(|end| end ^ end >> 127).into_iter().max();
                magnitude.map(|magnitude| Interval::signed(i128::BITS - magnitude.leading_zeros() + 1))
            }
            (Binary::Div, _) if b.least >= 0 => {
                Some(Interval { least: a.least.min(0) / b.least.max(1), most: a.most.max(0) / b.least.max(1) })
            }
            (Binary::UnsignedDiv, _) if are_natural => Some(Interval { least: 0, most: a.most / b.least.max(1) }),
            (Binary::UnsignedRem, _) if b.least >= 0 => Some(Interval { least: 0, most: (b.most - 1).max(0) }),
            (Binary::Rem, _) => {
                let limit = (b.least.abs().max(b.most.abs()) - 1).max(0);
                Some(Interval { least: a.least.clamp(-limit, 0), most: a.most.clamp(0, limit) })
            }
            (Binary::Min, _) => Some(Interval { least: a.least.min(b.least), most: a.most.min(b.most) }),
            (Binary::Max, _) => Some(Interval { least: a.least.max(b.least), most: a.most.max(b.most) }),
            _ => Interval::exact(op, a, b),
        };
        result.filter(|result| result.is_within(all)).unwrap_or(all)
    }

    pub fn unary(op: Unary, from: Ty, to: Ty, operand: Interval) -> Interval {
        let result = match op {
            Unary::Convert if !from.is_float() => Some(operand),
            Unary::ZeroExtend => Some(if operand.least >= 0 { operand } else { Interval::unsigned(32) }),
            Unary::Neg => Some(Interval { least: -operand.most, most: -operand.least }),
            Unary::Abs => Some(Interval { least: 0, most: operand.least.abs().max(operand.most.abs()) }),
            Unary::LeadingZeros | Unary::TrailingZeros | Unary::CountOnes => Some(Interval { least: 0, most: 64 }),
            Unary::Extend8 => Some(Interval::signed(8)),
            Unary::Extend16 => Some(Interval::signed(16)),
            _ => None,
        };
        result.filter(|result| result.is_within(Interval::of_type(to))).unwrap_or(Interval::of_type(to))
    }
}
