//! Puts a vector loop before a counted loop that only sums narrow elements, or counts those that pass a test.
//!
//! Such a total is wider than the elements, so each vector is reduced to one number. The original loop does what is left.

use ir::cfg::analyze;
use ir::{Access, Binary, Builder, Compare, Edge, Function, Lanes, Op, Storage, Ty, Unary, Value};

use super::counted::{Counted, ElementTest, Index, Stream, VECTOR_BYTES};
use crate::Program;
use crate::edit::{self, Cursor};
use crate::report::Note;

/// No array is long enough for a total to get from this size to the end of the whole numbers.
const LARGEST_START: i64 = 1 << 52;
const LARGEST_ADDEND: i64 = 1 << 16;

/// What one element adds, before `sign` and `addend`.
enum Term {
    Element(Stream),
    OneIf(ElementTest),
}

struct Tally {
    /// Of the total, among the header's parameters.
    position: usize,
    term: Term,
    sign: Binary,
    addend: i64,
    limits: Vec<(Index, Value)>,
    premises: Vec<(Value, bool)>,
}

pub(crate) fn run(function: &mut Function, program: &Program) {
    let (cfg, _, loops) = analyze(function);
    for found in &loops.all {
        let Some(counted) = Counted::along(function, &cfg, found, Some(0)) else { continue };
        let Some(tally) = Tally::plan(function, &counted) else { continue };
        program.remark(function, tally.stream().inst, || {
            Note::done("tally", "vectorised", "several elements are added at once")
        });
        let preheader = counted.insert_preheader(function, &cfg, found);
        let entering = function[preheader].params.clone();
        tally.emit(&mut Builder::at_end_of(&mut *function, preheader), &counted, &entering);
    }
}

/// Whether a condition only keeps a total among the whole numbers.
fn bounds_total(function: &Function, condition: Value, totals: [Value; 2]) -> bool {
    match (function[condition].op, &function[condition].args[..]) {
        (Op::FitsWhole, [total]) => totals.contains(total),
        (Op::Compare(Compare::Le), &[total, most]) => {
            totals.contains(&total) && function.as_int(most) > Some(2 * LARGEST_START - 2)
        }
        _ => false,
    }
}

impl Tally {
    fn plan(function: &Function, counted: &Counted) -> Option<Tally> {
        let ([_, _], position) = (&counted.next[..], 1 - counted.counter_position(function).min(1)) else {
            return None;
        };
        let (total, next) = (function[counted.header].params[position], counted.resolve(counted.next[position]));
        let (mut limits, mut premises) = (Vec::new(), Vec::new());
        let tests = counted.sort_steps(function, &mut limits, &mut premises)?;
        let is_harmless =
            |&(condition, holds): &(Value, bool)| holds && bounds_total(function, condition, [total, next]);
        (function[total].ty.is_int() && tests.iter().all(is_harmless)).then_some(())?;
        let is_increment = |value: Value| {
            matches!(function[value].args[..], [left, right] if left == total && function.as_int(right) == Some(1))
                && function[value].op == Op::Binary(Binary::Add)
        };
        let counting = |condition: Value, holds: bool| {
            Some((Term::OneIf(counted.element_test(function, condition, holds)?), Binary::Add, 0))
        };
        let (term, sign, addend) = match (function[next].op, &function[next].args[..]) {
            (Op::Select, &[condition, more, same]) if is_increment(more) && same == total => counting(condition, true)?,
            (Op::Select, &[condition, same, more]) if is_increment(more) && same == total => {
                counting(condition, false)?
            }
            (Op::Binary(Binary::Add), &[left, right]) if (left == total) != (right == total) => {
                let term = edit::unwidened(function, if left == total { right } else { left });
                let element = |value: Value| {
                    let stream = counted.stream(function, counted.resolve(edit::unwidened(function, value)))?;
                    (stream.access.storage.size() < 4).then_some(Term::Element(stream))
                };
                match (function[term].op, &function[term].args[..]) {
                    (Op::Unary(Unary::Convert), &[condition]) if function[condition].ty == Ty::Bool => {
                        counting(condition, true)?
                    }
                    (Op::Binary(Binary::Sub), &[left, right]) => (element(right)?, Binary::Sub, function.as_int(left)?),
                    (Op::Binary(Binary::Add), &[left, right]) => (element(left)?, Binary::Add, function.as_int(right)?),
                    _ => (element(term)?, Binary::Add, 0),
                }
            }
            _ => return None,
        };
        (addend.unsigned_abs() <= LARGEST_ADDEND as u64).then_some(Tally {
            position,
            term,
            sign,
            addend,
            limits,
            premises,
        })
    }

    fn stream(&self) -> Stream {
        let (Term::Element(stream) | Term::OneIf(ElementTest { stream, .. })) = self.term;
        stream
    }

    fn emit(&self, cursor: &mut Cursor<'_>, counted: &Counted, entering: &[Value]) {
        let (stream, scalar, counter) = (self.stream(), Edge::new(counted.header, entering), 1 - self.position);
        let (lanes, ty) = (VECTOR_BYTES / i64::from(stream.access.storage.size()), cursor.ty(entering[self.position]));
        cursor.set_pos(cursor.function()[stream.inst].pos);
        if ty == Ty::I64 {
            let shifted = cursor.binary_with(Binary::Add, entering[self.position], LARGEST_START);
            let is_small = cursor.compare_with(Compare::UnsignedLt, shifted, 2 * LARGEST_START);
            cursor.require(is_small, scalar.clone());
        }
        let first = cursor.convert(entering[counter], Ty::I64);
        let last = counted.last_start(cursor, (stream, lanes), &self.limits, &self.premises, first, &scalar);
        let operand = if let Term::OneIf(test) = &self.term { Some(test.splat(cursor, &scalar)) } else { None };
        let body = cursor.new_block();
        let (index, total) = (cursor.block_param(body, Ty::I64), cursor.block_param(body, ty));
        cursor.jump(Edge::new(body, &[first, entering[self.position]]));

        cursor.switch_to(body);
        let address = stream.address(cursor, index);
        let vector = cursor.load(Access::raw(0, Storage::Vector), &[address]);
        let part = match (&self.term, operand) {
            (Term::OneIf(test), Some(operand)) => {
                let mask = test.mask(cursor, vector, operand);
                cursor.unary(Unary::CountOnes, mask)
            }
            _ => cursor.emit(Op::Vector(Lanes::Total, stream.access.storage), Ty::I32, &[vector]),
        };
        let (part, total) = (cursor.convert(part, ty), cursor.binary_with(Binary::Add, total, self.addend * lanes));
        let (total, next) = (cursor.binary(self.sign, total, part), cursor.binary_with(Binary::Add, index, lanes));
        let mut leaving = [total; 2];
        leaving[counter] = cursor.convert(next, cursor.ty(entering[counter]));
        let has_room = cursor.compare(Compare::Le, next, last);
        cursor.branch(has_room, Edge::new(body, &[next, total]), Edge::new(counted.header, &leaving));
    }
}
