//! Puts a loop that runs several iterations at a time, with no bounds checks, before a tiny counted loop over arrays.
//!
//! It serves the loops that cannot be vectorised, such as a sum of floats or a conditional store. The original loop does what is left,
//! including any iteration that would fail a check.

use ir::cfg::{Cfg, Loop};
use ir::{Block, Builder, Compare, Edge, Function, Op, Ty, Value};

use super::counted::{Counted, Index, Step, Stream, copy_loops};
use crate::Program;
use crate::edit::{self, Replacements};
use crate::report::Note;

const COPIES: i64 = 4;
const LARGEST: usize = 16;

struct Unrolling {
    counted: Counted,
    stream: Stream,
    limits: Vec<(Index, Value)>,
    /// The conditions that hold in every copy.
    known: Vec<Value>,
}

pub(crate) fn run(function: &mut Function, program: &Program) {
    if function.hints.library {
        return;
    }
    copy_loops(function, program, |function, cfg, loops| {
        let (found, unrolling) =
            loops.iter().find_map(|found| Some((found, Unrolling::plan(function, cfg, found)?)))?;
        program.remark(function, unrolling.stream.inst, || {
            Note::done("unroll", "unrolled", "several iterations share one test of the index")
        });
        unrolling.apply(function, cfg, found);
        Some(())
    });
}

impl Unrolling {
    fn plan(function: &Function, cfg: &Cfg, found: &Loop) -> Option<Unrolling> {
        let counted = Counted::along(function, cfg, found, Some(0))?;
        // A loop that can start at several counts only finishes what a faster one has left.
        let entries = cfg.predecessors[found.header].iter().filter(|from| !found.blocks.contains(from));
        let edges =
            entries.flat_map(|&from| function[from].terminator.edges()).filter(|edge| edge.block == found.header);
        let mut starts = edges.map(|edge| edge.args[counted.counter_position(function)]);
        starts.next().filter(|&first| starts.all(|start| start == first))?;
        let other_way = Counted::along(function, cfg, found, Some(1))?;
        let insts = || found.blocks.iter().flat_map(|&block| function[block].insts.iter().copied());
        let is_simple =
            |inst: Value| matches!(function[inst].op, Op::Store(_) | Op::Check(_)) || function[inst].op.is_removable();
        let (mut limits, mut known) = (Vec::new(), vec![counted.test]);
        for &step in counted.steps.iter().filter(|step| other_way.steps.contains(step)) {
            // A check that only one way makes may be there because it would fail on the other.
            if let Step::Requires(condition, true) = step
                && function[condition].op == Op::Compare(Compare::UnsignedLt)
                && counted.note_limit(function, condition, &mut limits)
            {
                known.push(condition);
            }
        }
        let stream = insts().find_map(|inst| counted.stream(function, inst))?;
        let is_tiny = insts().count().max(counted.steps.len()) <= LARGEST + 2 * limits.len();
        (is_tiny && !limits.is_empty() && insts().all(is_simple)).then_some(Unrolling {
            counted,
            stream,
            limits,
            known,
        })
    }

    fn apply(&self, function: &mut Function, cfg: &Cfg, found: &Loop) {
        let (header, counter) = (found.header, self.counted.counter_position(function));
        let preheader = self.counted.insert_preheader(function, cfg, found);
        edit::demote(function, &found.blocks);
        let again = edit::add_block_like(function, header);
        let state = function[again].params.clone();
        let first_copy = (0..COPIES).fold(again, |next, _| self.copy_before(function, found, next));

        let entering = function[preheader].params.clone();
        let cursor = &mut Builder::at_end_of(&mut *function, preheader);
        cursor.set_pos(cursor.function()[self.stream.inst].pos);
        let (scalar, first) = (Edge::new(header, &entering), cursor.convert(entering[counter], Ty::I64));
        let last = self.counted.last_start(cursor, (self.stream, COPIES), &self.limits, &[], first, &scalar);
        let last = cursor.convert(last, cursor.ty(state[counter]));
        cursor.jump(Edge::new(first_copy, &entering));

        cursor.switch_to(again);
        let has_room = cursor.compare(Compare::Le, state[counter], last);
        cursor.branch(has_room, Edge::new(first_copy, &state), Edge::new(header, &state));
    }

    /// Gives the start of one iteration that goes on to `next`.
    fn copy_before(&self, function: &mut Function, found: &Loop, next: Block) -> Block {
        let (copies, yes) = (edit::copy_blocks(function, &found.blocks), function.constant(true));
        let mut replacements = Replacements::default();
        for block in &found.blocks {
            edit::redirect(function, copies[block], copies[&found.header], next);
            let pairs = function[*block].insts.iter().zip(&function[copies[block]].insts);
            pairs
                .filter(|(original, _)| self.known.contains(original))
                .for_each(|(_, &copy)| replacements.insert(copy, yes));
        }
        replacements.apply(function);
        copies[&found.header]
    }
}
