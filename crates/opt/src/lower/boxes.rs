//! Dynamic values as bits. `abi::tag` gives the encoding.

use abi::tag;
use cranelift_entity::SecondaryMap;
use ir::cfg::Cfg;
use ir::{Binary, Compare, Function, Kind, Op, Ty, Unary, Value};

use super::Lowerer;
use crate::edit::{Cursor, Join};
use crate::simplify::MOST_WHOLE;

pub(super) fn compare_tag(cursor: &mut Cursor<'_>, compare: Compare, value: Value, tag: u32) -> Value {
    let bits = cursor.bitcast(value, Ty::I64);
    let high = cursor.binary_with(Binary::UnsignedShr, bits, 32);
    let high = cursor.convert(high, Ty::I32);
    cursor.compare_with(compare, high, tag as i32)
}

pub(super) fn low_half(cursor: &mut Cursor<'_>, value: Value) -> Value {
    let bits = cursor.bitcast(value, Ty::I64);
    cursor.convert(bits, Ty::I32)
}

/// Whether `number` is the same, sign of zero included, as the integer made from it.
fn is_exactly(cursor: &mut Cursor<'_>, number: Value, integer: Value) -> Value {
    let restored = cursor.convert(integer, cursor.ty(number));
    let [before, after] = [number, restored].map(|value| cursor.bitcast(value, Ty::I64));
    cursor.compare(Compare::Eq, before, after)
}

fn fits_whole(cursor: &mut Cursor<'_>, integer: Value) -> Value {
    let shifted = cursor.binary_with(Binary::Add, integer, MOST_WHOLE);
    cursor.compare_with(Compare::UnsignedLe, shifted, 2 * MOST_WHOLE)
}

/// For a value that is no `int`: whether it is a whole double, and that number. Tags read as NaNs, which are not whole.
pub(super) fn whole_double(cursor: &mut Cursor<'_>, value: Value) -> (Value, Value) {
    let double = cursor.bitcast(value, Ty::F64);
    let whole = cursor.convert(double, Ty::I64);
    let (is_exact, fits) = (is_exactly(cursor, double, whole), fits_whole(cursor, whole));
    (cursor.binary(Binary::And, is_exact, fits), whole)
}

fn tagged(cursor: &mut Cursor<'_>, tag: u32, payload: Value) -> Value {
    let bits = match cursor.ty(payload) {
        Ty::I32 => cursor.zero_extend(payload),
        Ty::Bool => cursor.convert(payload, Ty::I64),
        _ => cursor.bitcast(payload, Ty::I64),
    };
    cursor.binary_with(Binary::Or, bits, tag::boxed(tag, 0) as i64)
}

/// The whole numbers, such as hashes, that may or may not fit an `int` at random. Others nearly always do, or never.
pub(super) fn scattered_numbers(function: &Function) -> SecondaryMap<Value, bool> {
    let mut scattered = SecondaryMap::new();
    for block in Cfg::new(function).order {
        for &inst in &function[block].insts {
            let args = &function[inst].args;
            scattered[inst] = match function[inst].op {
                Op::Binary(Binary::Add | Binary::Sub) | Op::Unbox(_) => false,
                Op::Select | Op::Binary(Binary::Min | Binary::Max) => args.iter().any(|&arg| scattered[arg]),
                Op::Unary(Unary::Convert) if function[args[0]].ty == Ty::I32 => false,
                Op::Binary(Binary::Rem | Binary::UnsignedRem) => function.as_int(args[1]) > Some(1 << 31),
                _ => function[inst].ty == Ty::I64,
            };
        }
        for edge in function[block].terminator.edges() {
            for (&param, &arg) in function[edge.block].params.iter().zip(&edge.args) {
                scattered[param] |= scattered[arg] && !function[block].cold;
            }
        }
    }
    scattered
}

impl Lowerer<'_, '_> {
    pub(super) fn is(&mut self, kind: Kind, value: Value) -> Value {
        let cursor = &mut *self.cursor;
        match (kind, kind.tag()) {
            (_, Some(tag)) => compare_tag(cursor, Compare::Eq, value, tag),
            (Kind::Double, _) => compare_tag(cursor, Compare::UnsignedLt, value, tag::INT),
            (Kind::Number, _) => compare_tag(cursor, Compare::UnsignedLe, value, tag::INT),
            (Kind::Primitive, _) => compare_tag(cursor, Compare::UnsignedLt, value, tag::FIRST_REFERENCE),
            (Kind::Whole | Kind::Unrounded, _) => {
                let (is_int, (is_whole, _)) =
                    (compare_tag(cursor, Compare::Eq, value, tag::INT), whole_double(cursor, value));
                cursor.binary(Binary::Or, is_int, is_whole)
            }
            _ => {
                const _: () = assert!(tag::UNDEFINED | 1 == tag::NULL);
                let bits = cursor.bitcast(value, Ty::I64);
                let either = cursor.binary_with(Binary::Or, bits, 1 << 32);
                compare_tag(cursor, Compare::Eq, either, tag::NULL)
            }
        }
    }

    pub(super) fn boxed(&mut self, kind: Kind, payload: Value) -> Value {
        let cursor = &mut *self.cursor;
        let bits = match (kind, kind.tag()) {
            (_, Some(tag)) => tagged(cursor, tag, payload),
            (Kind::Double, _) => payload,
            _ if kind == Kind::Whole && !self.scattered[payload] => {
                let (join, large, int) =
                    (Join::new(cursor, Ty::I64), cursor.new_cold_block(), cursor.convert(payload, Ty::I32));
                let is_int = is_exactly(cursor, payload, int);
                cursor.require(is_int, large);
                let as_int = tagged(cursor, tag::INT, int);
                join.arrive(cursor, as_int);
                cursor.switch_to(large);
                let double = cursor.convert(payload, Ty::F64);
                let as_double = cursor.bitcast(double, Ty::I64);
                join.finish(cursor, as_double)
            }
            _ => {
                let (int, double) = (cursor.convert(payload, Ty::I32), cursor.convert(payload, Ty::F64));
                let is_int = is_exactly(cursor, payload, int);
                let (as_int, as_double) = (tagged(cursor, tag::INT, int), cursor.bitcast(double, Ty::I64));
                cursor.select(is_int, as_int, as_double)
            }
        };
        cursor.bitcast(bits, Ty::Val)
    }

    pub(super) fn unbox(&mut self, kind: Kind, value: Value) -> Value {
        let cursor = &mut *self.cursor;
        if kind == Kind::Double {
            return cursor.bitcast(value, Ty::F64);
        }
        let low = low_half(cursor, value);
        match kind {
            Kind::Int => low,
            Kind::Bool => cursor.compare_with(Compare::Ne, low, 0),
            Kind::Whole | Kind::Unrounded | Kind::Number => {
                let (is_int, double) =
                    (compare_tag(cursor, Compare::Eq, value, tag::INT), cursor.bitcast(value, Ty::F64));
                let (from_int, from_double) =
                    (cursor.convert(low, kind.payload()), cursor.convert(double, kind.payload()));
                cursor.select(is_int, from_int, from_double)
            }
            _ => {
                let address = cursor.zero_extend(low);
                cursor.bitcast(address, Ty::Ref)
            }
        }
    }

    pub(super) fn canonical(&mut self, double: Value) -> Value {
        let cursor = &mut *self.cursor;
        let (join, is_ordered, rare) =
            (Join::new(cursor, Ty::F64), cursor.compare(Compare::Eq, double, double), cursor.new_cold_block());
        cursor.branch(is_ordered, join.edge(double), rare);
        cursor.switch_to(rare);
        let canonical = cursor.constant(f64::NAN);
        join.finish(cursor, canonical)
    }

    pub(super) fn fits_whole(&mut self, factors: &[Value]) -> Value {
        let cursor = &mut *self.cursor;
        let &[left, right] = factors else { return fits_whole(cursor, factors[0]) };
        // Rounding cannot take a product from beyond the limit to below it.
        let [left, right] = [left, right].map(|factor| cursor.convert(factor, Ty::F64));
        let product = cursor.binary(Binary::Mul, left, right);
        let bits = cursor.bitcast(product, Ty::I64);
        let magnitude = cursor.binary_with(Binary::Shl, bits, 1);
        cursor.compare_with(Compare::UnsignedLt, magnitude, (((MOST_WHOLE + 1) as f64).to_bits() << 1) as i64)
    }
}
