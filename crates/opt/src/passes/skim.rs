//! Puts a vector search before a counted loop that does nothing for the elements that fail one test.
//!
//! The search makes a mask of the elements that pass, a chunk at a time, and runs a copy of the loop's body for those
//! alone. The body still makes its own test, so a mask may hold too much. A store that could change the rest of the chunk
//! fills it. The original loop does what is left, including any iteration that would fail a check.

use ir::cfg::{Cfg, Loop};
use ir::{Access, Binary, Block, Builder, Compare, Edge, Function, Op, Place, Storage, Ty, Unary, Value, Variable};
use rustc_hash::FxHashSet;

use super::counted::{Counted, ElementTest, Index, Stream, VECTOR_BYTES, copy_loops};
use crate::Program;
use crate::edit::{self, Cursor, Expanded};
use crate::effects::{Region, writes};
use crate::report::Note;

/// With a bit for each, the elements of so many bytes always fit in a mask.
const CHUNK_BYTES: i64 = 64;
const LARGEST: usize = 150;

struct Search {
    counted: Counted,
    stream: Stream,
    /// The elements that matter pass it.
    test: ElementTest,
    limits: Vec<(Index, Value)>,
    /// The conditions that never change, each with the value that the loop's hot path needs.
    premises: Vec<(Value, bool)>,
}

/// The state of the search, beside the loop's own.
#[derive(Clone, Copy)]
struct Progress {
    /// The elements of the chunk that are still to be visited.
    mask: Variable,
    /// The place in the chunk of the one that is being visited.
    place: Variable,
    chunk_address: Variable,
}

pub(crate) fn run(function: &mut Function, program: &Program) {
    let mut done: FxHashSet<Block> = FxHashSet::default();
    copy_loops(function, program, |function, cfg, loops| {
        let mut open = loops.iter().filter(|found| !done.contains(&found.header));
        let (found, search) = open.find_map(|found| Some((found, Search::plan(function, program, cfg, found)?)))?;
        program.remark(function, search.stream.inst, || {
            Note::done("skim", "vectorised", "the loop skips many elements at once")
        });
        done.extend([found.header, search.apply(function, cfg, found)]);
        Some(())
    });
}

/// Whether the instruction is a store whose address can be compared with the elements'.
fn is_plain_store(inst: &ir::Inst) -> bool {
    matches!(inst.op, Op::Store(access) if access.order != ir::Order::Volatile && matches!(access.place, Place::Element | Place::Raw(_)))
}

impl Search {
    fn plan(function: &Function, program: &Program, cfg: &Cfg, found: &Loop) -> Option<Search> {
        let mut paths = (0..2).filter_map(|fork| Counted::along(function, cfg, found, Some(fork)));
        let search = paths.find_map(|counted| Search::along(function, counted))?;
        let region = Region::of(search.stream.access);
        let mut insts = found.blocks.iter().flat_map(|&block| &function[block].insts);
        let is_seen = |&inst: &Value| {
            is_plain_store(&function[inst]) || !writes(program, function, inst).changes(region, || true)
        };
        // `apply` expands the stores of demoted blocks, where a call that has a handler is no longer the last instruction.
        let catches = found.blocks.iter().any(|&block| matches!(function[block].terminator, ir::Terminator::Try(_)));
        let is_small = edit::hot_size(function, found.blocks.iter().copied()) <= LARGEST;
        (insts.all(is_seen) && is_small && !catches).then_some(search)
    }

    /// The search that skips the iterations which take the path of `counted`.
    fn along(function: &Function, counted: Counted) -> Option<Search> {
        let (mut limits, mut premises) = (Vec::new(), Vec::new());
        let tests = counted.sort_steps(function, &mut limits, &mut premises)?;
        let mut carried = function[counted.header].params.iter().zip(&counted.next);
        let is_idle = carried.all(|(&param, &next)| param == counted.counter || counted.resolve(next) == param);
        let (&[(condition, skips_if)], true) = (&tests[..], is_idle) else { return None };
        let test = counted.element_test(function, condition, !skips_if)?;
        Some(Search { counted, stream: test.stream, test, limits, premises })
    }

    fn chunk_length(&self) -> i64 {
        CHUNK_BYTES / i64::from(self.stream.access.storage.size())
    }

    /// Gives the header of the copy.
    fn apply(&self, function: &mut Function, cfg: &Cfg, found: &Loop) -> Block {
        let (header, length) = (found.header, self.chunk_length());
        let preheader = self.counted.insert_preheader(function, cfg, found);
        let counter = self.counted.counter_position(function);
        edit::demote(function, &found.blocks);
        let copies = edit::copy_blocks(function, &found.blocks);
        let [mask, place, chunk_address, chunk_start] = [(); 4].map(|()| function.variables.push(Ty::I64));
        let [chunk, pick] = [(); 2].map(|()| edit::add_block_like(function, header));
        let [at_chunk, at_pick] = [chunk, pick].map(|block| function[block].params.clone());
        found.blocks.iter().for_each(|block| edit::redirect(function, copies[block], copies[&header], pick));
        let copied = found.blocks.iter().flat_map(|block| &function[copies[block]].insts);
        let stores: FxHashSet<Value> = copied.copied().filter(|&inst| self.may_be_stored_by(&function[inst])).collect();

        let entering = function[preheader].params.clone();
        let cursor = &mut Builder::at_end_of(&mut *function, preheader);
        let (scalar, first) = (Edge::new(header, &entering), cursor.convert(entering[counter], Ty::I64));
        cursor.set_pos(cursor.function()[self.stream.inst].pos);
        let last_start =
            self.counted.last_start(cursor, (self.stream, length), &self.limits, &self.premises, first, &scalar);
        let operand = self.test.splat(cursor, &scalar);
        cursor.set(chunk_start, first);
        cursor.jump(Edge::new(chunk, &entering));

        cursor.switch_to(chunk);
        let start = cursor.get(chunk_start);
        let address = self.stream.address(cursor, start);
        let found_here = self.mask_of(cursor, address, operand);
        cursor.set(chunk_address, address);
        cursor.set(mask, found_here);
        cursor.jump(Edge::new(pick, &at_chunk));

        cursor.switch_to(pick);
        let (left, start, exhausted) = (cursor.get(mask), cursor.get(chunk_start), cursor.new_block());
        let state_at = |cursor: &mut Cursor<'_>, index: Value| {
            let mut state = at_pick.clone();
            state[counter] = cursor.convert(index, cursor.ty(state[counter]));
            state
        };
        let has_more = cursor.compare_with(Compare::Ne, left, 0i64);
        cursor.require(has_more, exhausted);
        let (lowest, below) = (cursor.unary(Unary::TrailingZeros, left), cursor.binary_with(Binary::Sub, left, 1));
        let (rest, index) = (cursor.binary(Binary::And, left, below), cursor.binary(Binary::Add, start, lowest));
        cursor.set(mask, rest);
        cursor.set(place, lowest);
        let state = state_at(cursor, index);
        cursor.jump(Edge::new(copies[&header], &state));

        cursor.switch_to(exhausted);
        let next = cursor.binary_with(Binary::Add, start, length);
        let (has_room, state) = (cursor.compare(Compare::Le, next, last_start), state_at(cursor, next));
        cursor.set(chunk_start, next);
        cursor.branch(has_room, Edge::new(chunk, &state), Edge::new(header, &state));

        edit::expand(
            function,
            |_, inst| stores.contains(&inst),
            |cursor, store, _| {
                self.refill_if_overlapped(cursor, store, Progress { mask, place, chunk_address });
                Expanded::Kept
            },
        );
        pick
    }

    fn may_be_stored_by(&self, inst: &ir::Inst) -> bool {
        let written = inst.op.access().filter(|_| is_plain_store(inst)).map(crate::effects::Writes::of_store);
        written.is_some_and(|written| written.changes(Region::of(self.stream.access), || true))
    }

    fn mask_of(&self, cursor: &mut Cursor<'_>, address: Value, operand: Value) -> Value {
        let none = cursor.constant(0i64);
        (0..CHUNK_BYTES).step_by(VECTOR_BYTES as usize).fold(none, |mask, offset| {
            let vector = cursor.load(Access::raw(offset as i32, Storage::Vector), &[address]);
            let bits = self.test.mask(cursor, vector, operand);
            let wide = cursor.zero_extend(bits);
            let placed = cursor.binary_with(Binary::Shl, wide, offset / i64::from(self.stream.access.storage.size()));
            cursor.binary(Binary::Or, mask, placed)
        })
    }

    fn refill_if_overlapped(&self, cursor: &mut Cursor<'_>, store: Value, progress: Progress) {
        let ir::Inst { op, args, .. } = cursor.function()[store].clone();
        let Op::Store(access) = op else { return };
        let (size, stored_size) = (i64::from(self.stream.access.storage.size()), i64::from(access.storage.size()));
        let target = cursor.emit(Op::AddressOf(access), Ty::I64, &args[..access.place.operands()]);
        let (place, chunk) = (cursor.get(progress.place), cursor.get(progress.chunk_address));
        let offset = cursor.binary_with(Binary::Mul, place, size);
        let current = cursor.binary(Binary::Add, chunk, offset);
        // How far the store's last byte is past the first byte of the next element.
        let distance = cursor.binary(Binary::Sub, target, current);
        let distance = cursor.binary_with(Binary::Add, distance, stored_size - 1 - size);
        let overlaps = cursor.compare_with(Compare::UnsignedLt, distance, CHUNK_BYTES + stored_size);
        edit::when(cursor, overlaps, true, |cursor| {
            let (above, place) = (cursor.constant(-2i64), cursor.convert(place, Ty::I32));
            let later = cursor.binary(Binary::Shl, above, place);
            let mask = cursor.binary_with(Binary::And, later, (u64::MAX >> (64 - self.chunk_length())) as i64);
            cursor.set(progress.mask, mask);
        });
    }
}
