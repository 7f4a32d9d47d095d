//! Integer range analysis, which removes bounds checks, overflow checks and other decided comparisons.
//!
//! Each value has an interval, narrowed by the branches and checks that dominate its use. Those also
//! give relations such as `i < length`. A loop's parameters start from their entry values and are widened
//! in a few large steps until a walk changes none; only the walk after that changes the function.

mod cheapen;

use cranelift_entity::SecondaryMap;
use ir::cfg::{Cfg, Dominators, Visit};
use ir::{Binary, Block, Compare, Function, Kind, Op, Terminator, Unary, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

use super::interval::Interval;
use super::remarks::check_removed;
use crate::Program;
use crate::edit::{Replacements, edges_between};

const MOST_WALKS: usize = 8;
/// How many relations a proof may chain.
const PROOF_DEPTH: u32 = 3;

/// `value < bound` if strict, and else `value <= bound`, as signed numbers.
#[derive(Clone, Copy)]
struct Bound {
    bound: Value,
    is_strict: bool,
}

enum Undo {
    Interval(Value, Option<Interval>),
    Bound(Value),
}

struct Ranges<'a> {
    function: &'a mut Function,
    program: &'a Program,
    cfg: Cfg,
    intervals: SecondaryMap<Value, Option<Interval>>,
    /// What has been seen to reach each block parameter.
    params: SecondaryMap<Value, Option<Interval>>,
    /// The loop parameters that some iteration may increase.
    may_grow: SecondaryMap<Value, bool>,
    bounds: SecondaryMap<Value, SmallVec<[Bound; 2]>>,
    /// The latest multiplication of each pair of values.
    products: FxHashMap<[Value; 2], Value>,
    undo: Vec<Undo>,
    output: Vec<Value>,
    is_stable: bool,
    replacements: Option<Replacements>,
}

pub(crate) fn run(function: &mut Function, program: &Program) {
    let cfg = Cfg::new(function);
    let dominators = Dominators::new(&cfg);
    let mut ranges = Ranges {
        function,
        program,
        cfg,
        intervals: SecondaryMap::new(),
        params: SecondaryMap::new(),
        may_grow: SecondaryMap::new(),
        bounds: SecondaryMap::new(),
        products: FxHashMap::default(),
        undo: Vec::new(),
        output: Vec::new(),
        is_stable: false,
        replacements: None,
    };
    for _ in 0..MOST_WALKS {
        ranges.is_stable = true;
        ranges.walk(&dominators);
        if ranges.is_stable {
            ranges.replacements = Some(Replacements::default());
            ranges.walk(&dominators);
            return ranges.replacements.unwrap_or_default().apply(ranges.function);
        }
    }
}

impl Ranges<'_> {
    fn walk(&mut self, dominators: &Dominators) {
        let mut marks = Vec::new();
        let mut visited: SecondaryMap<Block, bool> = SecondaryMap::new();
        for visit in dominators.walk() {
            let Visit::Enter(block) = visit else {
                self.forget(marks.pop().unwrap_or(0));
                continue;
            };
            marks.push(self.undo.len());
            visited[block] = true;
            self.enter(block, dominators);
            for inst in std::mem::take(&mut self.function[block].insts) {
                self.visit(inst);
                self.output.push(inst);
            }
            self.function[block].insts = std::mem::take(&mut self.output);
            self.decide_terminator(block);
            for index in 0..self.function[block].terminator.edges().len() {
                self.pass_arguments(block, index, &visited);
            }
        }
    }

    fn forget(&mut self, mark: usize) {
        for undo in self.undo.drain(mark..).rev() {
            match undo {
                Undo::Interval(value, earlier) => self.intervals[value] = earlier,
                Undo::Bound(value) => drop(self.bounds[value].pop()),
            }
        }
    }

    fn enter(&mut self, block: Block, dominators: &Dominators) {
        let entries: SmallVec<[Block; 2]> =
            self.cfg.predecessors[block].iter().copied().filter(|&from| !dominators.dominates(block, from)).collect();
        for (index, param) in self.function[block].params.clone().into_iter().enumerate() {
            self.intervals[param] = self.params[param];
            // A variable that never grows stays at or below its first value.
            if let (&[entry], true) = (&entries[..], self.function[param].ty.is_int() && !self.may_grow[param]) {
                let firsts: SmallVec<[Value; 2]> =
                    edges_between(self.function, entry, block).map(|edge| edge.args[index]).collect();
                if let [first] = firsts[..] {
                    self.add_bound(param, first, false);
                }
            }
        }
        if let [from] = self.cfg.predecessors[block][..] {
            let index = usize::from(self.function[from].terminator.edges()[0].block != block);
            self.learn_edge(from, index);
        }
    }

    fn learn_edge(&mut self, block: Block, index: usize) {
        match self.function[block].terminator {
            Terminator::Branch(condition, _) => self.learn(condition, index == 0),
            Terminator::Guard(condition, _) if index == 0 => self.learn(condition, true),
            _ => {}
        }
    }

    fn pass_arguments(&mut self, block: Block, index: usize, visited: &SecondaryMap<Block, bool>) {
        let (edge, mark) = (self.function[block].terminator.edges()[index].clone(), self.undo.len());
        if !edge.args.is_empty() {
            self.learn_edge(block, index);
        }
        for (position, arg) in
            edge.args.into_iter().enumerate().filter(|&(_, arg)| self.function[arg].ty.is_int()).collect::<Vec<_>>()
        {
            let (param, arriving) = (self.function[edge.block].params[position], self.interval(arg));
            let known = self.params[param];
            let mut joined = known.map_or(arriving, |known| known.join(arriving));
            if visited[edge.block] {
                let room = self.remainders(arg).map(|all| all.join(joined));
                joined = known.map_or(joined, |known| known.widen(joined));
                joined = room.map_or(joined, |room| joined.meet(room));
                let grows = !self.may_grow[param] && !self.is_below(arg, param, false, PROOF_DEPTH);
                self.may_grow[param] |= grows;
                self.is_stable &= Some(joined) == known && !grows;
            }
            self.params[param] = Some(joined);
        }
        self.forget(mark);
    }

    /// All that a value could ever be, if it is a remainder by a constant. Widening need not go beyond that.
    fn remainders(&self, value: Value) -> Option<Interval> {
        let ir::Inst { op, ref args, .. } = self.function[value];
        match op {
            Op::Unary(Unary::Convert | Unary::ZeroExtend) => self.remainders(args[0]),
            Op::Binary(Binary::Rem | Binary::UnsignedRem) => {
                let most = i128::from(self.function.as_int(args[1])?).abs() - 1;
                Some(Interval { least: -most, most })
            }
            _ => None,
        }
    }

    fn interval(&self, value: Value) -> Interval {
        let (inst, known) = (&self.function[value], self.intervals[value]);
        let own = known.or(self.function.as_int(value).map(Interval::exactly)).unwrap_or(Interval::of_type(inst.ty));
        // What was learnt of an `i32` after it was widened holds for the copy too.
        if self.source(value) != value { own.meet(self.interval(self.source(value))) } else { own }
    }

    fn source(&self, value: Value) -> Value {
        crate::edit::unwidened(self.function, value)
    }

    fn narrow(&mut self, value: Value, interval: Interval) {
        let value = self.source(value);
        if self.function.as_constant(value).is_none() {
            let narrowed = self.interval(value).meet(interval);
            self.undo.push(Undo::Interval(value, self.intervals[value].replace(narrowed)));
        }
    }

    fn add_bound(&mut self, value: Value, bound: Value, is_strict: bool) {
        let (value, bound) = (self.source(value), self.source(bound));
        if self.function.as_constant(value).is_none() && self.function.as_constant(bound).is_none() {
            self.bounds[value].push(Bound { bound, is_strict });
            self.undo.push(Undo::Bound(value));
        }
    }

    fn learn(&mut self, condition: Value, holds: bool) {
        let ir::Inst { op, args, .. } = self.function[condition].clone();
        match op {
            Op::Unary(Unary::Not) => self.learn(args[0], !holds),
            Op::Binary(Binary::And) if holds => args.iter().for_each(|&arg| self.learn(arg, true)),
            Op::FitsWhole if holds => {
                let tested =
                    if let [left, right] = args[..] { self.products.get(&[left, right]) } else { args.first() };
                tested.copied().into_iter().for_each(|value| self.narrow(value, Interval::WHOLE));
            }
            Op::Compare(compare) if self.function[args[0]].ty.is_int() => {
                self.learn_comparison(if holds { compare } else { compare.negated() }, args[0], args[1]);
            }
            _ => {}
        }
    }

    fn learn_comparison(&mut self, compare: Compare, left: Value, right: Value) {
        use Compare::*;
        let (low, high) = (self.interval(left), self.interval(right));
        match compare {
            Gt | Ge | UnsignedGt | UnsignedGe => self.learn_comparison(compare.swapped(), right, left),
            Eq => [(left, right), (right, left)].into_iter().for_each(|(a, b)| self.learn_comparison(Le, a, b)),
            Ne => self.narrow(left, low.without(high)),
            UnsignedLt | UnsignedLe if high.least < 0 => {}
            Lt | Le | UnsignedLt | UnsignedLe => {
                let is_strict = matches!(compare, Lt | UnsignedLt);
                let least = if matches!(compare, Lt | Le) { low.least } else { low.least.max(0) };
                self.narrow(left, Interval { least, most: high.most - i128::from(is_strict) });
                self.narrow(right, Interval { least: least + i128::from(is_strict), most: high.most });
                self.add_bound(left, right, is_strict);
            }
        }
    }

    /// Whether `value < bound`, or with `is_strict` false `value <= bound`.
    fn is_below(&self, value: Value, bound: Value, is_strict: bool, depth: u32) -> bool {
        self.is_below_by(value, bound, i128::from(is_strict), depth)
    }

    /// Whether `value + gap <= bound`.
    fn is_below_by(&self, value: Value, bound: Value, gap: i128, depth: u32) -> bool {
        let (value, bound) = (self.source(value), self.source(bound));
        if (value == bound && gap <= 0) || self.interval(value).most + gap <= self.interval(bound).least {
            return true;
        }
        if depth == 0 {
            return false;
        }
        let by = |smaller: Value, gap: i128| self.is_below_by(smaller, bound, gap, depth - 1);
        let inst = &self.function[value];
        let by_definition = match inst.op {
            Op::Binary(op) if inst.ty.is_int() => {
                let (left, right) = (self.interval(inst.args[0]), self.interval(inst.args[1]));
                let is_exact =
                    Interval::exact(op, left, right).is_some_and(|exact| exact.is_within(Interval::of_type(inst.ty)));
                match op {
                    Binary::Add => is_exact && by(inst.args[0], gap + right.most),
                    Binary::Sub => is_exact && by(inst.args[0], gap - right.least),
                    Binary::Rem | Binary::UnsignedRem => right.least >= 0 && by(inst.args[1], gap - 1),
                    Binary::And => {
                        (right.least >= 0 && by(inst.args[1], gap)) || (left.least >= 0 && by(inst.args[0], gap))
                    }
                    Binary::Shr | Binary::UnsignedShr => left.least >= 0 && by(inst.args[0], gap),
                    Binary::Min => by(inst.args[0], gap) || by(inst.args[1], gap),
                    _ => false,
                }
            }
            _ => false,
        };
        by_definition
            || self.bounds[value].iter().rev().take(4).any(|known| by(known.bound, gap - i128::from(known.is_strict)))
    }

    fn decide(&self, condition: Value) -> Option<bool> {
        let inst = &self.function[condition];
        let args = &inst.args;
        match inst.op {
            Op::FitsWhole => {
                let exact = args
                    .iter()
                    .map(|&arg| self.interval(arg))
                    .reduce(|a, b| Interval::exact(Binary::Mul, a, b).unwrap_or(a))?;
                exact.is_within(Interval::WHOLE).then_some(true)
            }
            Op::Compare(compare) if self.function[args[0]].ty.is_int() => {
                let proves = |compare: Compare| self.proves(compare, args[0], args[1]);
                proves(compare).then_some(true).or_else(|| proves(compare.negated()).then_some(false))
            }
            _ => None,
        }
    }

    fn proves(&self, compare: Compare, left: Value, right: Value) -> bool {
        use Compare::*;
        match compare {
            Gt | Ge | UnsignedGt | UnsignedGe => self.proves(compare.swapped(), right, left),
            Lt | Le => self.is_below(left, right, compare == Lt, PROOF_DEPTH),
            UnsignedLt | UnsignedLe => {
                self.interval(left).least >= 0 && self.is_below(left, right, compare == UnsignedLt, PROOF_DEPTH)
            }
            Ne => self.is_below(left, right, true, 1) || self.is_below(right, left, true, 1),
            Eq => false,
        }
    }

    /// A condition that was computed in an earlier block may be decided only here.
    fn decided(&mut self, condition: Value) -> Option<Value> {
        let outcome = self.replacements.as_ref().and_then(|_| self.decide(condition))?;
        Some(self.function.constant(outcome))
    }

    fn decide_terminator(&mut self, block: Block) {
        if let Terminator::Branch(condition, _) | Terminator::Guard(condition, _) = self.function[block].terminator
            && let Some(outcome) = self.decided(condition)
        {
            self.function[block].terminator.values_mut().take(1).for_each(|condition| *condition = outcome);
        }
    }

    fn visit(&mut self, inst: Value) {
        let ir::Inst { op, ty, args, .. } = self.function[inst].clone();
        if let Op::Check(_) = op {
            if let Some(outcome) = self.decided(args[0]) {
                self.program.remark(self.function, inst, || check_removed("ranges"));
                self.function[inst].args[0] = outcome;
            }
            return self.learn(args[0], true);
        }
        if op == Op::Binary(Binary::Mul) {
            self.products.extend([([args[0], args[1]], inst), ([args[1], args[0]], inst)]);
        }
        if ty.is_int() {
            let operand = |index: usize| self.interval(args[index]);
            self.intervals[inst] = Some(match op {
                Op::Binary(op) => Interval::binary(op, ty, operand(0), operand(1)),
                Op::Unary(op) => Interval::unary(op, self.function[args[0]].ty, ty, operand(0)),
                Op::Select => operand(1).join(operand(2)),
                Op::Unbox(Kind::Whole) => Interval::WHOLE,
                Op::Length => Interval::LENGTH,
                Op::Load(access) if crate::dynamic::is_length_field(access) => Interval::LENGTH,
                Op::Load(access) => Interval::of_storage(access.storage),
                _ => Interval::of_type(ty),
            });
        }
        let only = self.intervals[inst].filter(|interval| interval.least == interval.most && op.is_pure());
        let constant =
            only.filter(|_| self.replacements.is_some()).map(|only| ir::Constant::int(ty, only.least as i64));
        if let Some(outcome) = constant.map(|constant| self.function.constant(constant)).or_else(|| self.decided(inst))
        {
            self.replacements.iter_mut().for_each(|replacements| replacements.insert(inst, outcome));
        } else if self.is_idle_mask(inst) {
            self.replacements.iter_mut().for_each(|replacements| replacements.insert(inst, args[0]));
        } else if self.replacements.is_some() {
            self.cheapen(inst);
        }
    }

    /// Whether it is an `and` with low bits that its operand never goes beyond.
    fn is_idle_mask(&self, inst: Value) -> bool {
        let ir::Inst { op, ty, ref args, .. } = self.function[inst];
        let mask =
            args.get(1).and_then(|&mask| self.function.as_int(mask)).filter(|mask| mask & mask.wrapping_add(1) == 0);
        op == Op::Binary(Binary::And)
            && ty.is_int()
            && mask.is_some_and(|mask| self.interval(args[0]).is_within(Interval { least: 0, most: mask.into() }))
    }
}
