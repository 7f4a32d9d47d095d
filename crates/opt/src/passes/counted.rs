//! Recognises a loop that counts up by one to a fixed bound, along a single path.

use ir::cfg::{Cfg, Loop, analyze};
use ir::{
    Access, Binary, Block, Compare, Edge, Function, Lanes, Op, Order, Place, Storage, Terminator, Ty, Unary, Value,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::interval::Interval;
use crate::edit::{self, Cursor};
use crate::{Program, simplify};

pub(super) const VECTOR_BYTES: i64 = 16;
/// Each costs a pass over the function.
const MOST_COPIED_LOOPS: usize = 8;
const MOST_OFFSETS: usize = 3;

/// Calls `copy_one` for as long as it finds a loop to copy, and restores SSA form after each.
pub(super) fn copy_loops(
    function: &mut Function,
    program: &Program,
    mut copy_one: impl FnMut(&mut Function, &Cfg, &[Loop]) -> Option<()>,
) {
    let mut copied = 0;
    while copied < MOST_COPIED_LOOPS && !program.frugal_functions.contains(&function.name) {
        let (cfg, _, loops) = analyze(function);
        let Some(()) = copy_one(function, &cfg, &loops.all) else { break };
        ir::ssa::promote_variables(function);
        copied += 1;
    }
    if copied > 0 {
        simplify::run(function, program);
    }
}

/// One thing that an iteration does.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Step {
    Inst(Value),
    /// The path goes on only if the condition has this value.
    Requires(Value, bool),
}

pub(super) struct Counted {
    pub header: Block,
    pub counter: Value,
    /// The loop runs at least while the counter is below this.
    bound: Value,
    /// Whether it is.
    pub test: Value,
    /// In order, apart from the test of the bound.
    pub steps: Vec<Step>,
    /// What the header's parameters are given for the next iteration.
    pub next: ir::Args,
    /// What the path gives the parameters of the other blocks.
    arguments: FxHashMap<Value, Value>,
    varying: FxHashSet<Value>,
}

/// The counter, with a few values that do not change added to it or taken from it.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Index {
    offsets: [Option<(Binary, Value)>; MOST_OFFSETS],
}

/// A load or a store that moves along an array.
#[derive(Clone, Copy)]
pub(super) struct Stream {
    pub inst: Value,
    pub access: Access,
    /// The array, or for raw memory the address of its first element.
    pub base: Value,
    pub index: Index,
    pub is_store: bool,
}

/// A comparison of each element of a stream with one number, in a form that its lanes can make.
pub(super) struct ElementTest {
    pub stream: Stream,
    compare: Compare,
    /// None stands for zero.
    operand: Option<Value>,
}

impl Counted {
    /// A loop that has no other path.
    pub fn recognize(function: &Function, cfg: &Cfg, found: &Loop) -> Option<Counted> {
        Counted::along(function, cfg, found, None).filter(|counted| counted.arguments.is_empty())
    }

    /// With a `fork`, the path passes cold blocks by, and takes that edge where it has a choice.
    pub fn along(function: &Function, cfg: &Cfg, found: &Loop, fork: Option<usize>) -> Option<Counted> {
        let header = found.header;
        let latches = cfg.predecessors[header].iter().filter(|from| found.blocks.contains(from));
        if !found.is_innermost || function[header].cold || latches.count() != 1 {
            return None;
        }
        let (mut steps, mut arguments, mut block) = (Vec::new(), FxHashMap::default(), header);
        let next = loop {
            steps.extend(function[block].insts.iter().map(|&inst| match function[inst].op {
                Op::Check(_) => Step::Requires(function[inst].args[0], true),
                _ => Step::Inst(inst),
            }));
            let stays =
                |edge: &Edge| found.blocks.contains(&edge.block) && !(fork.is_some() && function[edge.block].cold);
            let edge = match &function[block].terminator {
                Terminator::Jump(edge) => edge,
                Terminator::Branch(condition, edges) => {
                    let taken = if edges.iter().all(stays) { fork? } else { edges.iter().position(stays)? };
                    steps.push(Step::Requires(*condition, taken == 0));
                    &edges[taken]
                }
                _ => return None,
            };
            if edge.block == header {
                break edge.args.clone();
            }
            arguments.extend(function[edge.block].params.iter().copied().zip(edge.args.iter().copied()));
            block = Some(edge.block).filter(|&next| !cfg.is_retreating(block, next))?;
        };
        let defined =
            found.blocks.iter().flat_map(|&block| function[block].params.iter().chain(&function[block].insts));
        let varying: FxHashSet<Value> = defined.copied().collect();
        let test = steps.iter().position(|step| matches!(step, Step::Requires(..)))?;
        let Step::Requires(condition, true) = steps.remove(test) else { return None };
        let (counter, bound) = match (function[condition].op, &function[condition].args[..]) {
            (Op::Compare(Compare::Lt | Compare::Le), &[counter, bound])
            | (Op::Compare(Compare::Gt | Compare::Ge), &[bound, counter]) => (counter, bound),
            _ => return None,
        };
        let stepped = &function[next[function[header].params.iter().position(|&param| param == counter)?]];
        let counts = stepped.op == Op::Binary(Binary::Add)
            && stepped.args[0] == counter
            && function.as_int(stepped.args[1]) == Some(1);
        (counts && !varying.contains(&bound)).then_some(Counted {
            header,
            counter,
            bound,
            test: condition,
            steps,
            next,
            arguments,
            varying,
        })
    }

    pub fn is_invariant(&self, value: Value) -> bool {
        !self.varying.contains(&value)
    }

    /// What a value is on this path.
    pub fn resolve(&self, value: Value) -> Value {
        self.arguments.get(&value).map_or(value, |&argument| self.resolve(argument))
    }

    pub fn counter_position(&self, function: &Function) -> usize {
        function[self.header]
            .params
            .iter()
            .position(|&param| param == self.counter)
            .expect("the counter is a parameter")
    }

    pub fn insert_preheader(&self, function: &mut Function, cfg: &Cfg, found: &Loop) -> Block {
        let entries = cfg.predecessors[self.header].iter().copied().filter(|from| !found.blocks.contains(from));
        edit::insert_preheader(function, self.header, &Vec::from_iter(entries))
    }

    fn index(&self, function: &Function, mut value: Value) -> Option<Index> {
        let (mut index, mut offsets) = (Index::default(), 0);
        while value != self.counter {
            let (inner, offset) = match (function[value].op, &function[value].args[..]) {
                (Op::Unary(Unary::Convert), &[counter]) if counter == self.counter && function[value].ty == Ty::I64 => {
                    break;
                }
                (Op::Binary(op @ (Binary::Add | Binary::Sub)), &[a, b]) if self.is_invariant(b) => (a, (op, b)),
                (Op::Binary(op @ Binary::Add), &[a, b]) if self.is_invariant(a) => (b, (op, a)),
                _ => return None,
            };
            *index.offsets.get_mut(offsets)? = Some(offset);
            (value, offsets) = (inner, offsets + 1);
        }
        Some(index)
    }

    pub fn stream(&self, function: &Function, inst: Value) -> Option<Stream> {
        let ir::Inst { op: op @ (Op::Load(access) | Op::Store(access)), ref args, .. } = function[inst] else {
            return None;
        };
        let (base, index) = match access.place {
            Place::Element => (args[0], args[1]),
            Place::Raw(0) => scaled(function, args[0], access.storage)?,
            _ => return None,
        };
        let is_plain = !matches!(access.order, Order::Volatile | Order::Aliased) && self.is_invariant(base);
        is_plain.then_some(Stream {
            inst,
            access,
            base,
            index: self.index(function, index)?,
            is_store: matches!(op, Op::Store(_)),
        })
    }

    /// Gives whether a condition holds for as long as each index in `limits` is below its length, once it is added to those.
    pub fn note_limit(&self, function: &Function, condition: Value, limits: &mut Vec<(Index, Value)>) -> bool {
        let args = &function[condition].args;
        let Some(index) = args.first().and_then(|&index| self.index(function, index)) else { return false };
        match (function[condition].op, &args[1..]) {
            (Op::Compare(Compare::UnsignedLt), &[length]) if self.is_invariant(length) => {
                limits.push((index, length));
                true
            }
            // An index that has been checked against a length is far within the range of whole numbers.
            (Op::FitsWhole, []) => true,
            (Op::Compare(Compare::Le), &[most]) => function.as_int(most) == Some(simplify::MOST_WHOLE),
            _ => false,
        }
    }

    /// For a path with no effect: adds its bounds checks to `limits`, and the conditions that never change to `premises`,
    /// and gives the other conditions. Each comes with the value that the path needs.
    pub fn sort_steps(
        &self,
        function: &Function,
        limits: &mut Vec<(Index, Value)>,
        premises: &mut Vec<(Value, bool)>,
    ) -> Option<Vec<(Value, bool)>> {
        let mut others = Vec::new();
        for &step in &self.steps {
            match step {
                Step::Inst(inst) => function[inst].op.is_removable().then_some(())?,
                Step::Requires(condition, holds) if self.is_invariant(condition) => premises.push((condition, holds)),
                Step::Requires(condition, true) if self.note_limit(function, condition, limits) => {}
                Step::Requires(condition, holds) => others.push((condition, holds)),
            }
        }
        Some(others)
    }

    /// The test that an element passes where `condition` has this value.
    pub fn element_test(&self, function: &Function, condition: Value, holds: bool) -> Option<ElementTest> {
        let (element, compare, operand) = match (function[condition].op, &function[condition].args[..]) {
            (Op::Compare(compare), &[left, right]) if self.is_invariant(right) => (left, compare, Some(right)),
            (Op::Compare(compare), &[left, right]) if self.is_invariant(left) => (right, compare.swapped(), Some(left)),
            _ => (condition, Compare::Ne, None),
        };
        let stream = self.stream(function, self.resolve(element))?;
        let (storage, compare) = (stream.access.storage, if holds { compare } else { compare.negated() });
        let compare = match storage {
            Storage::I32 | Storage::Bool | Storage::I8 | Storage::I16 => compare,
            Storage::U8 | Storage::U16 => compare.unsigned(),
            _ => return None,
        };
        Some(ElementTest { stream, compare, operand })
    }

    /// The last value of the counter from which so many elements of a stream can be read at once. It leaves by `scalar`
    /// unless that is so from `first`, and the premises hold.
    pub fn last_start(
        &self,
        cursor: &mut Cursor<'_>,
        (stream, length): (Stream, i64),
        limits: &[(Index, Value)],
        premises: &[(Value, bool)],
        first: Value,
        scalar: &Edge,
    ) -> Value {
        for &(condition, holds) in premises {
            let premise = if holds { condition } else { cursor.unary(Unary::Not, condition) };
            cursor.require(premise, scalar.clone());
        }
        let count = self.safe_iterations(cursor, &[stream], limits, first, scalar);
        let is_long = cursor.compare_with(Compare::Ge, count, length);
        cursor.require(is_long, scalar.clone());
        let end = cursor.binary(Binary::Add, first, count);
        cursor.binary_with(Binary::Sub, end, length)
    }

    /// How many iterations from `first` on pass every test of the counter.
    pub fn safe_iterations(
        &self,
        cursor: &mut Cursor<'_>,
        streams: &[Stream],
        limits: &[(Index, Value)],
        first: Value,
        scalar: &Edge,
    ) -> Value {
        // Within this range, the arithmetic below cannot wrap.
        let indexes = streams.iter().map(|stream| stream.index).chain(limits.iter().map(|&(index, _)| index));
        for value in [first, self.bound].into_iter().chain(indexes.flat_map(Index::offsets).map(|(_, offset)| offset)) {
            let is_small = cursor.function().as_int(value).is_some_and(|constant| constant.unsigned_abs() < 1 << 53);
            if cursor.ty(value) == Ty::I64 && !is_small {
                let fits = cursor.emit(Op::FitsWhole, Ty::Bool, &[value]);
                cursor.require(fits, scalar.clone());
            }
        }
        let bound = cursor.convert(self.bound, Ty::I64);
        let mut count = cursor.binary(Binary::Sub, bound, first);
        for &(index, length) in limits {
            let (start, length) = (index.at(cursor, first), cursor.convert(length, Ty::I64));
            let is_within = cursor.compare(Compare::UnsignedLt, start, length);
            cursor.require(is_within, scalar.clone());
            let room = cursor.binary(Binary::Sub, length, start);
            count = cursor.binary(Binary::Min, count, room);
        }
        count
    }
}

impl ElementTest {
    fn lane(&self) -> Storage {
        Some(self.stream.access.storage).filter(|&storage| storage != Storage::Bool).unwrap_or(Storage::I8)
    }

    /// The operand in every lane. It leaves by `scalar` if that does not fit one.
    pub fn splat(&self, cursor: &mut Cursor<'_>, scalar: &Edge) -> Value {
        let operand = self.operand.unwrap_or_else(|| cursor.constant(0));
        let (operand, range) = (cursor.convert(operand, Ty::I32), Interval::of_storage(self.lane()));
        let offset = cursor.binary_with(Binary::Sub, operand, range.least as i64);
        let fits = cursor.compare_with(Compare::UnsignedLe, offset, (range.most - range.least) as i32);
        cursor.require(fits, scalar.clone());
        cursor.emit(Op::Vector(Lanes::Splat, self.lane()), Ty::Vector, &[operand])
    }

    pub fn mask(&self, cursor: &mut Cursor<'_>, elements: Value, splat: Value) -> Value {
        cursor.emit(Op::Vector(Lanes::Mask(self.compare), self.lane()), Ty::I32, &[elements, splat])
    }
}

impl Index {
    fn offsets(self) -> impl Iterator<Item = (Binary, Value)> {
        self.offsets.into_iter().flatten()
    }

    fn at(self, cursor: &mut Cursor<'_>, counter: Value) -> Value {
        self.offsets().fold(counter, |sum, (op, offset)| {
            let offset = cursor.convert(offset, Ty::I64);
            cursor.binary(op, sum, offset)
        })
    }
}

impl Stream {
    /// Where it is when the counter has this value, as an `i64`.
    pub fn address(&self, cursor: &mut Cursor<'_>, counter: Value) -> Value {
        let index = self.index.at(cursor, counter);
        if self.access.place == Place::Element {
            return cursor.emit(Op::AddressOf(self.access), Ty::I64, &[self.base, index]);
        }
        let offset = cursor.binary_with(Binary::Mul, index, self.access.storage.size().into());
        cursor.binary(Binary::Add, self.base, offset)
    }
}

/// Takes `base + index * size` apart.
fn scaled(function: &Function, address: Value, storage: Storage) -> Option<(Value, Value)> {
    let (Op::Binary(Binary::Add), &[base, offset]) = (function[address].op, &function[address].args[..]) else {
        return None;
    };
    match (function[offset].op, &function[offset].args[..]) {
        _ if storage.size() == 1 => Some((base, offset)),
        (Op::Binary(Binary::Shl), &[index, shift]) if function.as_int(shift) == Some(storage.size().ilog2().into()) => {
            Some((base, index))
        }
        _ => None,
    }
}
