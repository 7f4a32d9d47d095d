//! Fast paths of equality and truthiness. Meeting `undefined` is normal for both, so it never leaves the fast code.

use abi::memory::HEAP_START;
use abi::tag;
use ir::dynamic::DynamicOp;
use ir::{Binary, Compare, Kind, Ty, Unary, Value, dynamic};

use super::FastPath;
use crate::dynamic::flow::{Flow, Primitives};

/// The kinds whose equal values can have different bits.
const BY_CONTENT: Primitives =
    Primitives::NUMBER.union(Primitives::STRING).union(Primitives::BIGINT).union(Primitives::UNKNOWN);

impl FastPath<'_, '_> {
    pub(super) fn equals(&mut self, is_strict: bool) -> Option<Value> {
        if self.flows.iter().any(Flow::is_empty) {
            return None;
        }
        // The operand that is better known is tested for its kind, and the other may then be anything.
        let is_constant = |index: usize| self.cursor.function().as_constant(self.args[index]).is_some();
        let rank =
            |index: usize| (is_constant(index), !self.flows[index].has(Primitives::UNKNOWN | Primitives::NULLISH));
        if rank(1) > rank(0) {
            self.args.swap(0, 1);
            self.flows.swap(0, 1);
        }
        let (mut known, other) = (self.flows[0].clone(), self.flows[1].clone());
        let is_content = known.has(Primitives::NUMBER | Primitives::STRING) && !known.is_unknown();
        if is_strict && is_content && known.has(Primitives::NULLISH) {
            let (is_nullish, nullish, present) =
                (self.cursor.is(Kind::Nullish, self.args[0]), self.cursor.new_cold_block(), self.cursor.new_block());
            self.cursor.branch(is_nullish, nullish, present);
            self.cursor.switch_to(nullish);
            let same_bits = self.cursor.compare(Compare::Eq, self.args[0], self.args[1]);
            self.join.arrive(self.cursor, same_bits);
            self.cursor.switch_to(present);
            known.primitives -= Primitives::NULLISH;
        }
        self.may_leave &= !known.has(Primitives::UNKNOWN | Primitives::NULLISH);
        let kind = [(Primitives::NUMBER, Kind::Number), (Primitives::STRING, Kind::String)]
            .into_iter()
            .find(|&(wanted, _)| known.has(wanted));
        match kind {
            Some((wanted, kind)) if is_strict || other.has(wanted) => {
                self.may_leave &= known.is_only(wanted) && (is_strict || other.is_only(wanted));
                if !is_strict {
                    self.require_kind(kind, self.args[1]);
                }
                Some(if kind == Kind::Number { self.numbers_equal() } else { self.strings_equal() })
            }
            None if is_strict && !known.has(Primitives::BIGINT) => {
                self.may_leave = !known.has(BY_CONTENT);
                if known.is_unknown() {
                    self.compare_if_ints();
                }
                self.require_compared_by_bits(&known);
                Some(self.cursor.compare(Compare::Eq, self.args[0], self.args[1]))
            }
            _ => None,
        }
    }

    fn compare_if_ints(&mut self) {
        let cursor = &mut *self.cursor;
        let other = cursor.new_block();
        for &operand in &self.args {
            let is_int = cursor.is(Kind::Int, operand);
            cursor.require(is_int, other);
        }
        let [left, right] = [0, 1].map(|index| cursor.unbox(Kind::Int, self.args[index]));
        let is_equal = cursor.compare(Compare::Eq, left, right);
        self.join.arrive(cursor, is_equal);
        cursor.switch_to(other);
    }

    fn require_compared_by_bits(&mut self, known: &Flow) {
        if known.primitives.is_empty() {
            self.require_kind(Kind::Object, self.args[0]);
            return;
        }
        for kind in [Kind::Number, Kind::String, Kind::BigInt] {
            let is_of_kind = self.cursor.is(kind, self.args[0]);
            let is_other = self.cursor.unary(Unary::Not, is_of_kind);
            self.require(is_other);
        }
    }

    fn numbers_equal(&mut self) -> Value {
        let (other, no) = (self.args[1], self.cursor.constant(false));
        let is_whole = !self.flows.iter().any(|flow| flow.has(Primitives::DOUBLE));
        let known = self.number(0, if is_whole { Ty::I64 } else { Ty::F64 });
        if is_whole {
            let kind = self.flows[1].number_kind().unwrap_or(Kind::Int);
            let (is_usual, rare) = (self.cursor.is(kind, other), self.cursor.new_cold_block());
            self.cursor.require(is_usual, rare);
            let payload = self.cursor.unbox(kind, other);
            let whole = self.cursor.convert(payload, Ty::I64);
            let is_equal = self.cursor.compare(Compare::Eq, known, whole);
            self.join.arrive(self.cursor, is_equal);
            self.cursor.switch_to(rare);
        }
        let is_number = self.cursor.is(Kind::Number, other);
        self.cursor.require(is_number, self.join.edge(no));
        let (known, other) = (self.cursor.convert(known, Ty::F64), self.cursor.unbox(Kind::Number, other));
        self.cursor.compare(Compare::Eq, known, other)
    }

    /// Whether a value is anything but a string or a rope that was made at run time. Static strings are all different.
    fn is_static(&mut self, value: Value) -> Value {
        let bits = self.cursor.bitcast(value, Ty::I64);
        let offset = self.cursor.binary_with(Binary::Sub, bits, tag::boxed(tag::STRING, HEAP_START as u32) as i64);
        self.cursor.compare_with(Compare::UnsignedGe, offset, (1i64 << 32) - HEAP_START as i64)
    }

    fn strings_equal(&mut self) -> Value {
        let (left, right) = (self.args[0], self.args[1]);
        let known = self.require_kind(Kind::String, left);
        let is_constant = self.cursor.function().as_constant(left).is_some();
        let same_bits = self.cursor.compare(Compare::Eq, left, right);
        if self.may_leave && !self.flows.iter().any(|flow| flow.has(Primitives::MADE_STRING | Primitives::UNKNOWN)) {
            for &value in &[left, right][usize::from(is_constant)..] {
                let is_static = self.is_static(value);
                self.require(is_static);
            }
            return same_bits;
        }
        // Whether the strings are equal is hard to predict, but whether they are static is not.
        let (is_string, no) = (self.cursor.is(Kind::String, right), self.cursor.constant(false));
        self.cursor.require(is_string, self.join.edge(no));
        let other = self.cursor.unbox(Kind::String, right);
        let [first, second] = [known, other].map(|string| self.cursor.bitcast(string, Ty::I64));
        let either = if is_constant { second } else { self.cursor.binary(Binary::Or, first, second) };
        const _: () = assert!(HEAP_START.is_power_of_two());
        let is_made = self.cursor.compare_with(Compare::UnsignedGe, either, HEAP_START as i64);
        self.cursor.require(is_made, self.join.edge(same_bits));
        let lengths = [known, other].map(|string| self.cursor.length(string));
        let same_length = self.cursor.compare(Compare::Eq, lengths[0], lengths[1]);
        self.cursor.require(same_length, self.join.edge(no));
        self.cursor.call(dynamic::STRINGS_EQUAL, Ty::Bool, &[known, other])
    }

    pub(super) fn order_strings(&mut self, op: DynamicOp) -> Value {
        // Scanners read past the end of their text, and `undefined` has no order with a string.
        for index in (0..2).filter(|&index| self.flows[index].has(Primitives::MISSING)).collect::<Vec<_>>() {
            let (is_missing, missing) =
                (self.cursor.is(Kind::Undefined, self.args[index]), self.cursor.new_cold_block());
            let present = self.cursor.new_block();
            self.cursor.branch(is_missing, missing, present);
            self.cursor.switch_to(missing);
            self.require_kind(Kind::String, self.args[1 - index]);
            let no = self.cursor.constant(false);
            self.join.arrive(self.cursor, no);
            self.cursor.switch_to(present);
        }
        let strings = [0, 1].map(|index| self.require_kind(Kind::String, self.args[index]));
        let order = self.cursor.call(dynamic::COMPARE_STRINGS, Ty::I32, &strings);
        let compare = match op {
            DynamicOp::Lt => Compare::Lt,
            DynamicOp::Le => Compare::Le,
            DynamicOp::Gt => Compare::Gt,
            _ => Compare::Ge,
        };
        self.cursor.compare_with(compare, order, 0)
    }

    pub(super) fn truthy(&mut self) -> Option<Value> {
        let (value, flow) = (self.args[0], self.flows[0].clone());
        let has = |primitives: Primitives| flow.has(primitives | Primitives::UNKNOWN);
        let candidates = [
            (Kind::Bool, has(Primitives::BOOL)),
            (Kind::Object, flow.is_unknown() || !flow.things.is_empty()),
            (Kind::Int, flow.number_kind() == Some(Kind::Int)),
            (Kind::Unrounded, flow.number_kind() == Some(Kind::Whole)),
            (Kind::Number, flow.has(Primitives::WHOLE | Primitives::DOUBLE)),
            (Kind::String, flow.has(Primitives::STRING)),
            (Kind::Nullish, !flow.is_empty()),
        ];
        let kinds: Vec<Kind> =
            candidates.into_iter().filter_map(|(kind, is_likely)| is_likely.then_some(kind)).collect();
        self.may_leave &= !flow.has(Primitives::UNKNOWN | Primitives::BIGINT | Primitives::SYMBOL);
        let choose = |this: &mut Self, &kind: &Kind| {
            let is_of_kind = this.cursor.is(kind, value);
            this.require(is_of_kind);
        };
        self.cases(&kinds, choose, |this, &kind, ()| {
            if matches!(kind, Kind::Object | Kind::Nullish) {
                return this.cursor.constant(kind == Kind::Object);
            }
            let (cursor, payload) = (&mut *this.cursor, this.args[0]);
            let payload = cursor.unbox(kind, payload);
            match kind {
                Kind::Bool => payload,
                Kind::Int => cursor.compare_with(Compare::Ne, payload, 0),
                Kind::Unrounded => cursor.compare_with(Compare::Ne, payload, 0i64),
                Kind::String => {
                    let length = cursor.length(payload);
                    cursor.compare_with(Compare::Ne, length, 0)
                }
                _ => {
                    let magnitude = cursor.unary(Unary::Abs, payload);
                    cursor.compare_with(Compare::Gt, magnitude, 0.0)
                }
            }
        })
    }
}
