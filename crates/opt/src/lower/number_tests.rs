//! Fuses a test for a number with the unboxing behind it, so that the usual encoding costs one branch.
//!
//! Where a `number` is wanted the usual encoding is a double, which is told from every tag by not being
//! a NaN. Where a `whole` is wanted it is an `int`. The other encoding is converted out of line.

use abi::tag;
use ir::cfg::{Cfg, Dominators};
use ir::{Access, Block, Builder, Compare, Edge, Function, Kind, Op, Storage, Terminator, Ty, Unary, Value};
use rustc_hash::{FxHashMap, FxHashSet};

use super::boxes::{compare_tag, low_half, whole_double};
use crate::edit::{Cursor, Replacements};

pub(super) fn fuse(function: &mut Function) {
    let cfg = Cfg::new(function);
    let mut unboxes: FxHashMap<(Kind, Value), Vec<(Block, Value)>> = FxHashMap::default();
    for &block in &cfg.order {
        for &inst in &function[block].insts {
            if let Op::Unbox(kind @ (Kind::Number | Kind::Whole | Kind::Unrounded)) = function[inst].op {
                unboxes.entry((kind, function[inst].args[0])).or_default().push((block, inst));
            }
        }
    }
    if unboxes.is_empty() {
        return;
    }
    let dominators = Dominators::new(&cfg);
    let mut replacements = Replacements::default();
    let mut doubles: FxHashSet<Value> = FxHashSet::default();
    for &block in &cfg.order {
        let Some(condition) = tested_condition(&function[block].terminator) else { continue };
        let Op::Is(kind @ (Kind::Number | Kind::Whole | Kind::Unrounded)) = function[condition].op else { continue };
        let (value, edges) = (function[condition].args[0], function[block].terminator.edges().to_vec());
        let passed = function.add_block();
        function[passed].cold = function[block].cold;
        function[passed].terminator = Terminator::Jump(edges[0].clone());
        let payload = function.add_param(passed, kind.payload());
        if cfg.predecessors[edges[0].block].len() == 1 {
            let behind = unboxes
                .get(&(kind, value))
                .into_iter()
                .flatten()
                .filter(|&&(home, _)| dominators.dominates(edges[0].block, home));
            behind.for_each(|&(_, unbox)| replacements.insert(unbox, payload));
        }
        let pos = function[condition].pos;
        let cursor = &mut Builder::at_end_of(&mut *function, block);
        cursor.set_pos(pos);
        if kind == Kind::Number {
            doubles.insert(value);
            test_number(cursor, value, passed, edges[1].clone());
        } else {
            test_whole(cursor, value, passed, edges[1].clone());
        }
    }
    load_as_doubles(function, &doubles, &mut replacements);
    replacements.apply(function);
}

/// The condition that a block ends by testing.
fn tested_condition(terminator: &Terminator) -> Option<Value> {
    terminator.operand().filter(|_| matches!(terminator, Terminator::Branch(..) | Terminator::Guard(..)))
}

fn test_number(cursor: &mut Cursor<'_>, value: Value, passed: Block, failed: Edge) {
    let double = cursor.bitcast(value, Ty::F64);
    let (is_ordered, other) = (cursor.compare(Compare::Eq, double, double), cursor.new_cold_block());
    cursor.branch(is_ordered, Edge::new(passed, &[double]), other);
    cursor.switch_to(other);
    let is_tagged = compare_tag(cursor, Compare::UnsignedGe, value, tag::INT);
    cursor.require(is_tagged, Edge::new(passed, &[double]));
    let (is_int, int) = (compare_tag(cursor, Compare::Eq, value, tag::INT), low_half(cursor, value));
    let converted = cursor.convert(int, Ty::F64);
    cursor.branch(is_int, Edge::new(passed, &[converted]), failed);
}

fn test_whole(cursor: &mut Cursor<'_>, value: Value, passed: Block, failed: Edge) {
    let (is_int, int) = (compare_tag(cursor, Compare::Eq, value, tag::INT), low_half(cursor, value));
    let (widened, other) = (cursor.convert(int, Ty::I64), cursor.new_cold_block());
    cursor.branch(is_int, Edge::new(passed, &[widened]), other);
    cursor.switch_to(other);
    let (is_whole, whole) = whole_double(cursor, value);
    cursor.branch(is_whole, Edge::new(passed, &[whole]), failed);
}

/// Loads the values that are expected to be doubles straight into floating-point registers.
fn load_as_doubles(function: &mut Function, doubles: &FxHashSet<Value>, replacements: &mut Replacements) {
    for block in function.blocks.keys() {
        let mut output = Vec::new();
        for inst in std::mem::take(&mut function[block].insts) {
            if let ir::Inst { op: Op::Load(access), args, pos, .. } = function[inst].clone()
                && doubles.contains(&inst)
            {
                let double =
                    function.add_inst(Op::Load(Access { storage: Storage::F64, ..access }), Ty::F64, &args, pos);
                function[inst] =
                    ir::Inst { op: Op::Unary(Unary::Bitcast), ty: Ty::Val, args: [double][..].into(), pos };
                output.push(double);
            }
            output.push(inst);
        }
        function[block].insts = output;
    }
    for inst in function.insts().filter(|&inst| function[inst].op == Op::Unary(Unary::Bitcast)) {
        let inner = &function[function[inst].args[0]];
        if inner.op == Op::Unary(Unary::Bitcast) && function[inner.args[0]].ty == function[inst].ty {
            replacements.insert(inst, inner.args[0]);
        }
    }
}
