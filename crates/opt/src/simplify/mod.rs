//! Constant and copy propagation, global value numbering, load forwarding, devirtualisation and the
//! removal of null checks and other repeated tests, in one walk of the dominator tree.
//!
//! They share a walk because each feeds the others: a forwarded load makes two tests equal, which folds
//! a branch, which leaves a block parameter with one value. What a branch or a check has established
//! holds in the blocks that it dominates. A failed guard establishes nothing, since it may be taken at will.

mod boxes;
mod classes;
mod evaluate;
mod facts;
mod memory;
mod numbers;

use cranelift_entity::SecondaryMap;
use ir::cfg::{Cfg, Dominators, Visit};
use ir::dynamic::DynamicOp;
use ir::{Args, Block, Constant, Edge, Function, Op, Pos, Terminator, Ty, Unary, Value};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;

pub(crate) use self::evaluate::{MOST_WHOLE, evaluate, narrowed};
use self::facts::Facts;
use self::memory::Memory;
use crate::Program;
use crate::edit::Replacements;
use crate::passes::{dead_code, tidy};

const MOST_ROUNDS: usize = 6;

/// Simplifies and tidies until the control flow stops changing.
pub(crate) fn run(function: &mut Function, program: &Program) {
    tidy::run(function, program);
    for _ in 0..MOST_ROUNDS {
        let folded = Simplifier::walk(function, program);
        dead_code::run(function, program);
        if !(tidy::run(function, program) | folded) {
            break;
        }
    }
    crate::edit::compact(function);
}

struct Simplifier<'a> {
    function: &'a mut Function,
    program: &'a Program,
    replacements: Replacements,
    constants: FxHashMap<Constant, Value>,
    facts: Facts,
    memory: Memory,
    /// When each value was defined, counted along the walk.
    birth: SecondaryMap<Value, u32>,
    clock: u32,
    /// The current block's new instructions.
    output: Vec<Value>,
    pos: Option<Pos>,
    /// Whether a branch was folded or a call resolved.
    progressed: bool,
}

/// The edges into a block that can still be taken: the block that each leaves, and its index there.
type Arrivals = SmallVec<[(Block, usize); 2]>;

impl Simplifier<'_> {
    fn walk(function: &mut Function, program: &Program) -> bool {
        let cfg = Cfg::new(function);
        let dominators = Dominators::new(&cfg);
        let memory = Memory::new(function, program, &cfg, &dominators);
        let mut this = Simplifier {
            function,
            program,
            replacements: Replacements::default(),
            constants: FxHashMap::default(),
            facts: Facts::default(),
            memory,
            birth: SecondaryMap::new(),
            clock: 0,
            output: Vec::new(),
            pos: None,
            progressed: false,
        };
        let mut arrivals: SecondaryMap<Block, Arrivals> = SecondaryMap::new();
        arrivals.resize(this.function.blocks.len());
        this.birth.resize(this.function.values.len());
        let mut visited: SecondaryMap<Block, bool> = SecondaryMap::new();
        for visit in dominators.walk() {
            let Visit::Enter(block) = visit else {
                this.facts.leave();
                continue;
            };
            this.facts.enter();
            let waits = |&from: &Block| !visited[from] && !dominators.dominates(block, from);
            let is_irreducible = cfg.predecessors[block].iter().any(waits);
            let is_header = cfg.predecessors[block].iter().any(|&from| !visited[from]);
            visited[block] = true;
            if block != Function::ENTRY && arrivals[block].is_empty() && !is_irreducible {
                this.function[block].terminator = Terminator::Unreachable;
                continue;
            }
            this.enter_memory(block, &arrivals[block], is_irreducible);
            this.enter(block, if is_header { &[] } else { &arrivals[block] });
            this.visit(block);
            for (index, edge) in this.function[block].terminator.edges().iter().enumerate() {
                arrivals[edge.block].push((block, index));
            }
            this.leave_memory(block);
        }
        let Simplifier { function, replacements, progressed, .. } = this;
        replacements.apply(function);
        progressed
    }

    /// Learns what holds on all of a block's `arrivals`.
    fn enter(&mut self, block: Block, arrivals: &[(Block, usize)]) {
        for (index, param) in self.function[block].params.clone().into_iter().enumerate() {
            let incoming =
                arrivals.iter().map(|&(from, edge)| self.function[from].terminator.edges()[edge].args[index]);
            let incoming: Args = incoming.collect();
            self.note_birth(param);
            match incoming.split_first() {
                Some((&first, rest)) if rest.iter().all(|&other| other == first) => {
                    self.replacements.insert(param, first)
                }
                Some(_) => self.learn_of_param(param, &incoming),
                None => {}
            }
        }
        if let &[(from, edge)] = arrivals {
            match self.function[from].terminator {
                Terminator::Branch(condition, _) => self.learn(condition, edge == 0),
                Terminator::Guard(condition, _) if edge == 0 => self.learn(condition, true),
                Terminator::Switch(value, ref cases, _) if edge < cases.len() => {
                    let case = self.constant(cases[edge]);
                    self.facts.set_constant(value, case);
                }
                _ => {}
            }
        }
    }

    fn note_birth(&mut self, value: Value) {
        self.clock += 1;
        self.birth[value] = self.clock;
    }

    fn constant(&mut self, constant: impl Into<Constant>) -> Value {
        let constant = constant.into();
        *self.constants.entry(constant).or_insert_with(|| self.function.constant(constant))
    }

    /// The value that stands for `value` everywhere.
    fn canonical(&mut self, value: Value) -> Value {
        let value = self.replacements.resolve(value);
        self.function.as_constant(value).map_or(value, |constant| *self.constants.entry(constant).or_insert(value))
    }

    /// The value that stands for `value` here.
    fn resolve(&mut self, value: Value) -> Value {
        let value = self.canonical(value);
        self.facts.constant(value).unwrap_or(value)
    }

    /// The operation that made `value`, with its operands as they stand here.
    fn definition(&mut self, value: Value) -> (Op, Args) {
        let mut args = Args::from_slice(&self.function[value].args);
        args.iter_mut().for_each(|arg| *arg = self.resolve(*arg));
        (self.function[value].op, args)
    }

    fn visit(&mut self, block: Block) {
        let insts = std::mem::take(&mut self.function[block].insts);
        self.output.reserve_exact(insts.len());
        let is_try = matches!(self.function[block].terminator, Terminator::Try(_));
        for (index, &inst) in insts.iter().enumerate() {
            self.pos = self.function[inst].pos;
            self.function[inst].args = self.definition(inst).1;
            if !self.visit_inst(inst, is_try && index + 1 == insts.len()) {
                self.function[block].insts = std::mem::take(&mut self.output);
                // A call that always throws keeps its handler, and loses only its normal way on.
                let nowhere = self.function.add_block();
                match &mut self.function[block].terminator {
                    Terminator::Try([next, _]) if index + 1 == insts.len() => *next = nowhere.into(),
                    terminator => *terminator = Terminator::Unreachable,
                }
                self.progressed = true;
                return self.visit_terminator(block);
            }
        }
        self.function[block].insts = std::mem::take(&mut self.output);
        self.visit_terminator(block);
    }

    /// Keeps, replaces or drops an instruction. Gives false if control cannot pass it.
    fn visit_inst(&mut self, inst: Value, is_caught: bool) -> bool {
        let ir::Inst { op, ty, ref args, .. } = self.function[inst];
        let args = Args::from_slice(args);
        match op {
            Op::Check(failure) => match self.function.as_int(args[0]) {
                Some(0) => {
                    self.function[inst].op = Op::Call(failure);
                    self.function[inst].args.remove(0);
                    self.keep(inst);
                    return false;
                }
                Some(_) => {
                    self.program.remark(self.function, inst, || crate::passes::remarks::check_removed("simplify"))
                }
                None => {
                    self.keep(inst);
                    self.learn(args[0], true);
                }
            },
            Op::Initialize(class) => {
                let is_needed = self.program.classes.get(&class).is_none_or(|class| class.initializer.is_some());
                if is_needed && self.facts.lookup(op, ty, &args).is_none() {
                    self.keep(inst);
                    // A handler must not learn that it succeeded.
                    if !is_caught {
                        self.facts.record(op, ty, &args, inst);
                    }
                }
            }
            Op::Lock if !self.program.has_locks => {
                let not_taken = self.constant(false);
                self.replacements.insert(inst, not_taken);
            }
            Op::Unlock if !self.program.has_locks || self.function.as_int(args[1]) == Some(0) => {}
            Op::Fence if !self.program.has_threads && self.program.is_closed() => {}
            Op::CallVirtual { .. } => return self.visit_virtual_call(inst),
            Op::Load(_) | Op::Dynamic(DynamicOp::Untouched) => self.visit_load(inst),
            Op::Store(access) => self.visit_store(inst, access),
            _ => match self.fold(op, ty, &args) {
                Some(folded) => self.replacements.insert(inst, folded),
                None if op.is_pure() && ty != Ty::Void => self.keep_unique(inst),
                None => self.keep(inst),
            },
        }
        true
    }

    fn keep(&mut self, inst: Value) {
        self.note_birth(inst);
        self.output.push(inst);
        self.forget_writes_of(inst);
    }

    /// Keeps a pure instruction, unless an equal one dominates it.
    fn keep_unique(&mut self, inst: Value) {
        let ir::Inst { op, ty, ref args, .. } = self.function[inst];
        match self.facts.lookup(op, ty, args) {
            Some(earlier) => self.replacements.insert(inst, earlier),
            None => {
                self.facts.record(op, ty, args, inst);
                self.note_birth(inst);
                self.output.push(inst);
            }
        }
    }

    /// The result of a pure operation, which is emitted only if it is new.
    fn make(&mut self, op: Op, ty: Ty, args: &[Value]) -> Value {
        let value = self.fold(op, ty, args).or_else(|| self.facts.lookup(op, ty, args)).unwrap_or_else(|| {
            let inst = self.function.add_inst(op, ty, args, self.pos);
            self.keep_unique(inst);
            inst
        });
        self.resolve(value)
    }

    /// A simpler value for the result of an operation.
    fn fold(&mut self, op: Op, ty: Ty, args: &[Value]) -> Option<Value> {
        let constants: Option<SmallVec<[Constant; 3]>> =
            args.iter().map(|&arg| self.function.as_constant(arg)).collect();
        if let Some(constant) = constants.and_then(|constants| evaluate(op, ty, &constants)) {
            return Some(self.constant(constant));
        }
        match op {
            Op::Unary(op) => self.fold_unary(op, ty, args[0]),
            Op::Binary(op) => self.fold_binary(op, ty, args[0], args[1]),
            Op::Compare(op) => self.fold_compare(op, args[0], args[1]),
            Op::Select => self.fold_select(args[0], args[1], args[2]),
            Op::Is(_) | Op::Box(_) | Op::Unbox(_) | Op::FitsWhole | Op::Dynamic(_) => self.fold_boxed(op, args),
            _ => self.fold_of_class(op, args),
        }
    }

    fn visit_terminator(&mut self, block: Block) {
        let mut terminator = std::mem::take(&mut self.function[block].terminator);
        let has_operand = terminator.operand().is_some();
        for (index, value) in terminator.values_mut().enumerate() {
            // An argument that is constant only on this edge would make its parameter look needed.
            let is_tested = (has_operand && index == 0) || self.function[*value].ty == Ty::Bool;
            *value = if is_tested { self.resolve(*value) } else { self.canonical(*value) };
        }
        if let Terminator::Branch(condition, edges) = &mut terminator
            && self.function[*condition].op == Op::Unary(Unary::Not)
        {
            *condition = self.resolve(self.function[*condition].args[0]);
            edges.swap(0, 1);
        }
        let taken: Option<&Edge> =
            match (&terminator, terminator.operand().and_then(|value| self.function.as_int(value))) {
                (Terminator::Branch(_, edges) | Terminator::Guard(_, edges), Some(holds)) => {
                    Some(&edges[usize::from(holds == 0)])
                }
                (Terminator::Switch(_, cases, edges), Some(value)) => {
                    Some(&edges[cases.iter().position(|&case| i64::from(case) == value).unwrap_or(cases.len())])
                }
                _ => None,
            };
        self.progressed |= taken.is_some();
        self.function[block].terminator = taken.cloned().map_or(terminator, Terminator::Jump);
    }
}
