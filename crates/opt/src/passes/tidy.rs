//! Tidies the control flow: merges and skips blocks, drops parameters that have one value, threads
//! jumps past tests that their arguments decide, and marks the blocks that only lead to a throw as cold.

use cranelift_entity::SecondaryMap;
use ir::cfg::Cfg;
use ir::{Block, Constant, Edge, Function, Kind, Level, Op, Terminator, Value};

use crate::Program;
use crate::edit::{self, Replacements};

/// The most instructions that are copied to thread a jump.
const MOST_THREADED: usize = 4;

/// Gives whether it exposed something for another round of simplification.
pub(crate) fn run(function: &mut Function, program: &Program) -> bool {
    let mut exposed = straighten(function);
    if function.level == Level::Mir && thread_jumps(function) {
        exposed = true;
        straighten(function);
    }
    mark_cold(function, program);
    exposed
}

fn straighten(function: &mut Function) -> bool {
    for block in function.blocks.keys() {
        simplify_terminator(function, block);
    }
    let cfg = Cfg::new(function);
    ir::ssa::clear_unreachable(function, &cfg);
    let dropped = drop_redundant_params(function, &cfg);
    merge_blocks(function, &cfg);
    dropped
}

fn simplify_terminator(function: &mut Function, block: Block) {
    let mut terminator = std::mem::take(&mut function[block].terminator);
    for edge in terminator.edges_mut() {
        // The bound ends the walk round an empty loop.
        for _ in 0..8 {
            let data = &function[edge.block];
            match &data.terminator {
                Terminator::Jump(next)
                    if data.params.is_empty() && data.insts.is_empty() && (!data.cold || function[next.block].cold) =>
                {
                    *edge = next.clone();
                }
                _ => break,
            }
        }
    }
    let can_throw = function[block].insts.last().is_some_and(|&inst| function[inst].op.may_throw());
    let is_decided = match &terminator {
        Terminator::Try([_, handler]) => !can_throw || only_rethrows(function, handler.block),
        Terminator::Branch(..) | Terminator::Guard(..) | Terminator::Switch(..) => {
            terminator.edges().windows(2).all(|pair| pair[0] == pair[1])
        }
        _ => false,
    };
    function[block].terminator = if is_decided { Terminator::Jump(terminator.edges()[0].clone()) } else { terminator };
}

/// Catching costs a call all its caller's registers, so a handler that does nothing is worth dropping.
fn only_rethrows(function: &Function, handler: Block) -> bool {
    let [caught, throw] = function[handler].insts[..] else { return false };
    let rethrows =
        function[caught].op == Op::Caught && function[throw].op == Op::Throw && function[throw].args[0] == caught;
    rethrows && function[handler].terminator == Terminator::Unreachable
}

/// Replaces each parameter that is only ever given one value, or itself. Gives whether one was in a loop or a merge.
fn drop_redundant_params(function: &mut Function, cfg: &Cfg) -> bool {
    let mut replacements = Replacements::default();
    let (mut any, mut merged, mut changed) = (false, false, true);
    while std::mem::take(&mut changed) {
        for &block in &cfg.order[1..] {
            for (index, &param) in function[block].params.iter().enumerate() {
                let edges = cfg.predecessors[block].iter().flat_map(|&from| edit::edges_between(function, from, block));
                let mut incoming =
                    edges.map(|edge| replacements.resolve(edge.args[index])).filter(|&value| value != param);
                let same = |a: Value, b: Value| {
                    a == b || function.as_constant(a).is_some_and(|a| Some(a) == function.as_constant(b))
                };
                if replacements.resolve(param) == param
                    && let Some(first) = incoming.next()
                    && incoming.all(|other| same(first, other))
                {
                    replacements.insert(param, first);
                    (any, changed) = (true, true);
                    merged |= cfg.predecessors[block].len() > 1;
                }
            }
        }
    }
    if any {
        replacements.apply(function);
        retain_params(function, |param| replacements.resolve(param) == param);
    }
    merged
}

/// Removes the other block parameters, and their arguments.
pub(crate) fn retain_params(function: &mut Function, keep: impl Fn(Value) -> bool) {
    for block in function.blocks.keys() {
        let mut terminator = std::mem::take(&mut function[block].terminator);
        for edge in terminator.edges_mut() {
            let mut params = function[edge.block].params.iter();
            edge.args.retain(|_| params.next().is_some_and(|&param| keep(param)));
        }
        function[block].terminator = terminator;
    }
    function.blocks.values_mut().skip(1).for_each(|data| data.params.retain(|&param| keep(param)));
}

fn merge_blocks(function: &mut Function, cfg: &Cfg) {
    for &block in &cfg.order {
        let mut throws = function[block].insts.iter().any(|&inst| function[inst].op.may_throw());
        while let Terminator::Jump(Edge { block: next, .. }) = function[block].terminator
            && next != block
            && cfg.predecessors[next].len() == 1
            && !(throws && matches!(function[next].terminator, Terminator::Try(_)))
        {
            let absorbed = std::mem::take(&mut function[next]);
            throws |= absorbed.insts.iter().any(|&inst| function[inst].op.may_throw());
            let data = &mut function[block];
            data.insts.extend(absorbed.insts);
            data.terminator = absorbed.terminator;
            data.cold |= absorbed.cold && block != Function::ENTRY;
        }
    }
}

/// Gives a predecessor its own copy of a short block whose test it decides.
fn thread_jumps(function: &mut Function) -> bool {
    let cfg = Cfg::new(function);
    let has_guards = function.blocks.values().any(|data| matches!(data.terminator, Terminator::Guard(..)));
    let mut threads: Vec<(Block, Block)> = Vec::new();
    let mut is_tested: SecondaryMap<Block, bool> = SecondaryMap::new();
    for &block in &cfg.order[1..] {
        let (data, predecessors) = (&function[block], &cfg.predecessors[block]);
        let is_short = data.insts.len() <= MOST_THREADED && data.insts.iter().all(|&inst| function[inst].op.is_pure());
        let is_header = predecessors.iter().any(|&from| cfg.is_retreating(from, block));
        // Where a guard's slow path rejoins, splitting will do better than threading.
        let has_guard_failure = predecessors.iter().any(|&from| function[from].cold) && has_guards;
        let is_candidate =
            is_short && !is_header && !data.cold && !has_guard_failure && data.terminator.edges().len() > 1;
        let Some(tested) = data.terminator.operand().filter(|_| is_candidate) else { continue };
        for &from in predecessors.iter().filter(|&&from| predecessors.len() > 1 && !is_tested[from]) {
            let mut edges = edit::edges_between(function, from, block);
            if let (Some(edge), None) = (edges.next(), edges.next())
                && is_decided(function, edge, tested)
            {
                threads.push((from, block));
            }
        }
        is_tested[block] = threads.last().is_some_and(|&(_, last)| last == block);
    }
    if threads.is_empty() {
        return false;
    }
    let mut blocks: Vec<Block> = threads.iter().map(|&(_, block)| block).collect();
    blocks.dedup();
    edit::demote(function, &blocks);
    for (from, block) in threads {
        let copy = edit::copy_blocks(function, &[block])[&block];
        edit::redirect(function, from, block, copy);
    }
    ir::ssa::promote_variables(function);
    true
}

/// Whether `value` will fold to a constant when its block is entered by `edge`.
fn is_decided(function: &Function, edge: &Edge, value: Value) -> bool {
    let data = &function[edge.block];
    let argument =
        |value: Value| data.params.iter().position(|&param| param == value).map(|index| function[edge.args[index]].op);
    let inst = &function[value];
    match (inst.op, inst.args.first().and_then(|&operand| argument(operand))) {
        (Op::Const(_), _) => true,
        // A comparison is best branched on where it is made.
        (Op::Param, _) if data.insts.is_empty() && matches!(argument(value), Some(Op::Compare(_))) => true,
        (Op::Param, _) => matches!(argument(value), Some(Op::Const(_))),
        _ if !data.insts.contains(&value) => false,
        (Op::Is(kind), Some(Op::Box(boxed))) => {
            !(kind.is_numeric() && boxed.is_numeric()) || kind == boxed || kind == Kind::Number
        }
        (Op::Compare(_), Some(Op::New(_) | Op::NewArray)) => function.as_constant(inst.args[1]) == Some(Constant::Null),
        (Op::IsInstance(_), Some(Op::New(_))) => true,
        (Op::Is(_) | Op::Unbox(_) | Op::Unary(_) | Op::Compare(_) | Op::IsInstance(_) | Op::ClassOf, _) => {
            inst.args.iter().all(|&arg| is_decided(function, edge, arg))
        }
        _ => false,
    }
}

fn mark_cold(function: &mut Function, program: &Program) {
    let cfg = Cfg::new(function);
    for &block in cfg.order[1..].iter().rev() {
        let data = &function[block];
        let calls_cold = |&inst: &Value| match function[inst].op {
            Op::Call(callee) => program.cold_functions.contains(&callee),
            op => op == Op::Caught,
        };
        let is_side_path = matches!(data.terminator, Terminator::Jump(_) | Terminator::Return(_))
            && cfg.predecessors[block].len() == 1;
        let leads_to_cold = match &data.terminator {
            Terminator::Return(_) => false,
            terminator => terminator.edges().iter().all(|edge| function[edge.block].cold),
        };
        function[block].cold |= leads_to_cold || (is_side_path && data.insts.iter().any(calls_cold));
    }
}
