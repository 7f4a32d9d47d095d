//! Puts a loop on 128-bit vectors before a simple counted loop over arrays, which then finishes what is left.
//!
//! The vector loop covers only iterations whose bounds checks are known to pass, and is skipped if a store
//! could overlap another access, so the original loop still throws where it would have. Floats are never
//! summed out of order. Dynamic values are read as doubles, and the vector loop leaves before it stores
//! anything if one of them is a NaN, as every other kind of value then is.

use indexmap::IndexMap;
use ir::cfg::analyze;
use ir::{
    Access, Binary, Builder, Compare, Constant, Edge, Function, Kind, Lanes, Op, Order, Storage, Ty, Unary, Value,
};
use rustc_hash::{FxHashMap, FxHashSet};

use super::counted::{Counted, Index, Step, Stream, VECTOR_BYTES};
use crate::Program;
use crate::edit::Cursor;
use crate::report::Note;

/// How many vectors one iteration handles.
const UNROLL: i64 = 4;
const MOST_STEPS: usize = 48;

pub(crate) fn run(function: &mut Function, program: &Program) {
    let (cfg, _, loops) = analyze(function);
    for found in &loops.all {
        let Some(counted) =
            Counted::recognize(function, &cfg, found).filter(|counted| counted.steps.len() <= MOST_STEPS)
        else {
            continue;
        };
        let Some(plan) = Plan::new(function, &counted) else { continue };
        program.remark(function, plan.streams[0].inst, || {
            Note::done("vectorize", "vectorised", "several iterations run at once")
        });
        let preheader = counted.insert_preheader(function, &cfg, found);
        plan.emit(&mut Builder::at_end_of(&mut *function, preheader), preheader, &counted);
    }
}

#[derive(Default)]
struct Plan {
    streams: Vec<Stream>,
    /// The indexes that must be below a length.
    limits: Vec<(Index, Value)>,
    /// The instructions that become vector instructions, in order.
    body: Vec<Value>,
    /// The loads that must hold doubles which are not NaN.
    tested: Vec<Value>,
    /// The header's other parameters, by position, with the operation that accumulates each.
    sums: IndexMap<usize, Binary>,
    lane: Option<Storage>,
}

/// What a dynamic number is to a vector: the same bits.
fn is_transparent(op: Op) -> bool {
    matches!(op, Op::Unbox(Kind::Number | Kind::Double) | Op::Box(Kind::Double) | Op::Unary(Unary::Canonical))
}

impl Plan {
    fn new(function: &Function, counted: &Counted) -> Option<Plan> {
        let mut plan = Plan::default();
        let params = &function[counted.header].params;
        let mut wanted: Vec<Value> = Vec::new();
        for step in &counted.steps {
            match *step {
                Step::Requires(condition, true) if counted.note_limit(function, condition, &mut plan.limits) => {}
                Step::Requires(condition, true) if function[condition].op == Op::Is(Kind::Number) => {
                    plan.tested.push(function[condition].args[0])
                }
                Step::Requires(..) => return None,
                Step::Inst(inst) => match function[inst].op {
                    Op::Store(_) => wanted.push(inst),
                    Op::Unary(Unary::Canonical) => plan.tested.push(function[inst].args[0]),
                    op if op.is_removable() => {}
                    _ => return None,
                },
            }
        }
        for (position, (&param, &next)) in
            params.iter().zip(&counted.next).enumerate().filter(|(_, (param, _))| **param != counted.counter)
        {
            let Op::Binary(op @ (Binary::Add | Binary::Xor | Binary::Or)) = function[next].op else { return None };
            let term = function[next]
                .args
                .iter()
                .copied()
                .find(|&arg| arg != param)
                .filter(|_| function[next].args.contains(&param))?;
            plan.use_lane(Some(function[param].ty).filter(|ty| ty.is_int())?.storage())?;
            plan.sums.insert(position, op);
            wanted.push(term);
        }
        wanted.extend(&plan.tested);

        let mut needed: FxHashSet<Value> = FxHashSet::default();
        while let Some(value) = wanted.pop() {
            if !counted.is_invariant(value) && needed.insert(value) {
                wanted.extend(plan.admit(function, counted, value)?);
            }
        }
        let insts =
            counted.steps.iter().filter_map(|step| if let Step::Inst(inst) = step { Some(*inst) } else { None });
        plan.body = insts.filter(|inst| needed.contains(inst)).collect();
        let stores = plan.streams.iter().filter(|stream| stream.is_store).count();
        let can_leave = plan.tested.is_empty()
            || (stores == 1 && plan.body.last().is_some_and(|&last| matches!(function[last].op, Op::Store(_))));
        let tests_doubles = plan.tested.iter().all(|loaded| needed.contains(loaded))
            && (plan.tested.is_empty() || plan.lane == Some(Storage::F64));
        let is_supported =
            plan.body.iter().all(|&inst| plan.lane.is_some_and(|lane| supports(function[inst].op, lane)));
        (!plan.streams.is_empty() && can_leave && tests_doubles && is_supported).then_some(plan)
    }

    /// All that a loop computes must be of one type, or of one narrow type that it wraps to.
    fn use_lane(&mut self, storage: Storage) -> Option<()> {
        let lane = match storage {
            Storage::Val => Storage::F64,
            Storage::Bool | Storage::U8 => Storage::I8,
            Storage::U16 => Storage::I16,
            Storage::Ref => return None,
            other => other,
        };
        (*self.lane.get_or_insert(lane) == lane).then_some(())
    }

    /// Accepts an instruction, and gives the operands that must be vectors too.
    fn admit(&mut self, function: &Function, counted: &Counted, inst: Value) -> Option<Vec<Value>> {
        let ir::Inst { op, ref args, .. } = function[inst];
        // A number may be encoded as an integer, unless it is a load that is tested to be a double.
        if op == Op::Unbox(Kind::Number) && !self.tested.contains(&args[0]) {
            return None;
        }
        if op.access().is_none() {
            return (is_transparent(op) || matches!(op, Op::Binary(_) | Op::Unary(Unary::Sqrt))).then(|| args.to_vec());
        }
        let stream @ Stream { access, is_store, .. } = counted.stream(function, inst)?;
        let needs_barrier = is_store && access.storage == Storage::Val && access.order != Order::Shallow;
        self.use_lane(access.storage).filter(|()| !needs_barrier)?;
        self.streams.push(stream);
        Some(args[access.place.operands()..].to_vec())
    }

    fn emit(&self, cursor: &mut Cursor<'_>, preheader: ir::Block, counted: &Counted) {
        let Some(lane) = self.lane else { return };
        let (size, entering) = (i64::from(lane.size()), cursor.function()[preheader].params.clone());
        let position = counted.counter_position(cursor.function());
        let (scalar, first) = (Edge::new(counted.header, &entering), cursor.convert(entering[position], Ty::I64));
        cursor.set_pos(cursor.function()[self.streams[0].inst].pos);
        let count = counted.safe_iterations(cursor, &self.streams, &self.limits, first, &scalar);
        let is_long = cursor.compare_with(Compare::Ge, count, UNROLL * VECTOR_BYTES / size);
        cursor.require(is_long, scalar.clone());
        let addresses = self.addresses(cursor, first, &scalar);
        let bytes = cursor.binary_with(Binary::Mul, count, size);
        let end = cursor.binary_with(Binary::And, bytes, -(UNROLL * VECTOR_BYTES));

        let mut splats = FxHashMap::default();
        let sums_terms: Vec<Value> =
            self.sums.keys().map(|&position| term(cursor.function(), counted, position)).collect();
        for operand in self
            .body
            .iter()
            .flat_map(|&inst| vector_operands(cursor.function(), inst))
            .chain(sums_terms.iter().copied())
            .collect::<Vec<_>>()
        {
            if counted.is_invariant(operand) {
                splats
                    .entry(operand)
                    .or_insert_with(|| cursor.emit(Op::Vector(Lanes::Splat, lane), Ty::Vector, &[operand]));
            }
        }
        let (body, exit) = (cursor.new_block(), cursor.new_block());
        let zero = cursor.constant(Constant::zero(lane.ty()));
        let start = [cursor.constant(0i64)].into_iter().chain(
            self.sums
                .keys()
                .map(|_| cursor.emit(Op::Vector(Lanes::Splat, lane), Ty::Vector, &[zero]))
                .collect::<Vec<_>>(),
        );
        let start: Vec<Value> = start.collect();
        let [mut state, last] = [body, exit]
            .map(|block| start.iter().map(|&value| cursor.block_param(block, cursor.ty(value))).collect::<Vec<_>>());
        cursor.jump(Edge::new(body, &start));
        cursor.switch_to(body);
        let done = state[0];
        for part in 0..UNROLL {
            let mut vectors = splats.clone();
            self.emit_part(cursor, &mut vectors, &addresses, (done, part), Edge::new(exit, &state));
            for ((sum, &op), term) in state[1..].iter_mut().zip(self.sums.values()).zip(&sums_terms) {
                *sum = cursor.emit(Op::Vector(Lanes::Binary(op), lane), Ty::Vector, &[*sum, vectors[term]]);
            }
            state[0] = cursor.binary_with(Binary::Add, done, (part + 1) * VECTOR_BYTES);
        }
        let has_more = cursor.compare(Compare::Lt, state[0], end);
        cursor.branch(has_more, Edge::new(body, &state), Edge::new(exit, &state));

        cursor.switch_to(exit);
        let (mut leaving, iterations) =
            (entering.clone(), cursor.binary_with(Binary::Shr, last[0], size.ilog2().into()));
        let iterations = cursor.convert(iterations, cursor.ty(entering[position]));
        leaving[position] = cursor.binary(Binary::Add, entering[position], iterations);
        for ((&position, &op), &sum) in self.sums.iter().zip(&last[1..]) {
            for index in 0..VECTOR_BYTES / size {
                let part = cursor.emit(Op::Vector(Lanes::Extract(index as u8), lane), lane.ty(), &[sum]);
                leaving[position] = cursor.binary(op, leaving[position], part);
            }
        }
        cursor.jump(Edge::new(counted.header, &leaving));
    }

    /// Each stream's first address, once no store is found to run just ahead of or behind another access.
    fn addresses(&self, cursor: &mut Cursor<'_>, first: Value, scalar: &Edge) -> FxHashMap<Value, Value> {
        let addresses: FxHashMap<Value, Value> =
            self.streams.iter().map(|stream| (stream.inst, stream.address(cursor, first))).collect();
        for (position, a) in self.streams.iter().enumerate() {
            let may_clash = |b: &&Stream| (a.is_store || b.is_store) && (a.base, a.index) != (b.base, b.index);
            for b in self.streams[..position].iter().filter(may_clash) {
                let difference = cursor.binary(Binary::Sub, addresses[&a.inst], addresses[&b.inst]);
                let distance = cursor.unary(Unary::Abs, difference);
                let below = cursor.binary_with(Binary::Sub, distance, 1);
                let is_apart = cursor.compare_with(Compare::UnsignedGe, below, VECTOR_BYTES - 1);
                cursor.require(is_apart, scalar.clone());
            }
        }
        addresses
    }

    /// Emits the body for one vector, which starts `part` vectors after `done` bytes.
    fn emit_part(
        &self,
        cursor: &mut Cursor<'_>,
        vectors: &mut FxHashMap<Value, Value>,
        addresses: &FxHashMap<Value, Value>,
        (done, part): (Value, i64),
        exit: Edge,
    ) {
        let (lane, access) =
            (self.lane.unwrap_or(Storage::I8), Access::raw((part * VECTOR_BYTES) as i32, Storage::Vector));
        for &inst in &self.body {
            let (op, operands) = (cursor.function()[inst].op, vector_operands(cursor.function(), inst));
            let operands: Vec<Value> = operands.iter().map(|operand| vectors[operand]).collect();
            let address = addresses.get(&inst).map(|&start| cursor.binary(Binary::Add, start, done));
            let result = match op {
                Op::Load(_) => cursor.load(access, address.as_slice()),
                Op::Store(_) => {
                    for pair in self.tested.chunks(2) {
                        let are_ordered = cursor.emit(
                            Op::Vector(Lanes::Ordered, lane),
                            Ty::Bool,
                            &[vectors[&pair[0]], vectors[&pair[pair.len() - 1]]],
                        );
                        let (leaves, stays) = (cursor.new_cold_block(), cursor.new_block());
                        cursor.branch(are_ordered, stays, leaves);
                        cursor.function_mut()[leaves].terminator = ir::Terminator::Jump(exit.clone());
                        cursor.switch_to(stays);
                    }
                    cursor.store(access, address.as_slice(), operands[0]);
                    continue;
                }
                Op::Binary(op) => cursor.emit(Op::Vector(Lanes::Binary(op), lane), Ty::Vector, &operands),
                Op::Unary(Unary::Sqrt) => cursor.emit(Op::Vector(Lanes::Sqrt, lane), Ty::Vector, &operands),
                _ => operands[0],
            };
            vectors.insert(inst, result);
        }
    }
}

/// Whether lanes of this type give what the operation on scalars would.
fn supports(op: Op, lane: Storage) -> bool {
    match op {
        Op::Binary(Binary::Add | Binary::Sub) => true,
        Op::Binary(Binary::Mul) => !matches!(lane, Storage::I8 | Storage::I64),
        Op::Binary(Binary::Div) | Op::Unary(Unary::Sqrt) => lane.ty().is_float(),
        Op::Binary(Binary::And | Binary::Or | Binary::Xor) => !lane.ty().is_float(),
        Op::Binary(Binary::Min | Binary::Max) => lane == Storage::I32,
        Op::Binary(_) => false,
        _ => true,
    }
}

fn vector_operands(function: &Function, inst: Value) -> Vec<Value> {
    function[inst].args[function[inst].op.access().map_or(0, |access| access.place.operands())..].to_vec()
}

/// What each iteration adds to the sum that is the header's parameter at `position`.
fn term(function: &Function, counted: &Counted, position: usize) -> Value {
    let args = &function[counted.next[position]].args;
    args[usize::from(args[0] == function[counted.header].params[position])]
}
