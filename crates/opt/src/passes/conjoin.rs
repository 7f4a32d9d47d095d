//! Gives a chain of tests of array elements, as in `a[i] && b[j] && c[k]`, one branch in place of one each.
//!
//! Such tests are hard to predict, and their conjunction much less so. The later ones now run even where an earlier
//! one has failed, so each check among them leaves for its slow path only if the earlier tests have all passed. Nothing
//! between the tests may use a value that has been tested, since a check of it may have been removed.

use ir::cfg::Cfg;
use ir::{Binary, Block, Builder, Edge, Function, Op, Place, Terminator, Ty, Unary, Value, Variable};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::Program;
use crate::edit::{self, Expanded};

/// With fewer, the first is too often a cheap filter that is easy to predict.
const FEWEST_TESTS: usize = 3;
const MOST_SPECULATED: usize = 80;

/// A block of the chain, which goes on by its edge at `onward`.
#[derive(Clone, Copy)]
struct Link {
    block: Block,
    onward: usize,
    is_test: bool,
}

struct Chain {
    /// The first and the last are tests.
    links: Vec<Link>,
    /// Where every test goes when it fails.
    failure: Edge,
}

pub(crate) fn run(function: &mut Function, _: &Program) {
    let cfg = Cfg::new(function);
    let (mut chains, mut taken) = (Vec::new(), FxHashSet::default());
    for &first in cfg.order.iter().filter(|&&block| !function[block].cold) {
        let mut found = (0..2).filter_map(|onward| Chain::find(function, &cfg, first, onward));
        if let Some(chain) = found.find(|chain| !chain.links.iter().any(|link| taken.contains(&link.block))) {
            taken.extend(chain.links.iter().map(|link| link.block));
            chains.push(chain);
        }
    }
    if chains.is_empty() {
        return;
    }
    let mut checks: FxHashMap<Value, (Variable, &Edge)> = FxHashMap::default();
    for chain in &chains {
        let passed = function.variables.push(Ty::Bool);
        let speculated = chain.links[1..].iter().flat_map(|link| &function[link.block].insts);
        let own_checks = speculated.filter(|&&inst| matches!(function[inst].op, Op::Check(_)));
        checks.extend(own_checks.map(|&check| (check, (passed, &chain.failure))));
        chain.rewire(function, passed);
    }
    edit::expand(
        function,
        |_, inst| checks.contains_key(&inst),
        |cursor, inst, _| {
            let (check, (passed, failure)) = (cursor.function()[inst].clone(), checks[&inst]);
            let (Op::Check(fail), suspect) = (check.op, cursor.new_cold_block()) else { return Expanded::Kept };
            let (next, failed) = (cursor.new_block(), cursor.new_cold_block());
            cursor.branch(check.args[0], next, suspect);
            cursor.switch_to(suspect);
            let matters = cursor.get(passed);
            cursor.branch(matters, failed, failure.clone());
            cursor.switch_to(failed);
            cursor.call(fail, Ty::Void, &check.args[1..]);
            cursor.unreachable();
            cursor.switch_to(next);
            Expanded::Removed
        },
    );
    ir::ssa::promote_variables(function);
}

/// The number or `bool` in an array that `value` is, or compares with something.
fn tested_element(function: &Function, value: Value) -> Option<Value> {
    fn element(function: &Function, value: Value) -> Option<Value> {
        let is_loaded = |value: Value| matches!(function[value].op, Op::Load(access) if matches!(access.place, Place::Element | Place::Raw(_)));
        match function[value].op {
            _ if !matches!(function[value].ty, Ty::Bool | Ty::I32 | Ty::I64) => None,
            Op::Unary(Unary::Convert) => element(function, function[value].args[0]),
            Op::Unbox(_) => is_loaded(function[value].args[0]).then_some(value),
            _ => is_loaded(value).then_some(value),
        }
    }
    match function[value].op {
        Op::Compare(_) => function[value].args.iter().find_map(|&operand| element(function, operand)),
        _ => element(function, value),
    }
}

/// The operands of a comparison that it tells something about, and what they were converted from.
fn compared(function: &Function, condition: Value) -> impl Iterator<Item = Value> {
    let operands = function[condition].args.iter().filter(move |_| matches!(function[condition].op, Op::Compare(_)));
    let source = |&value: &Value| matches!(function[value].op, Op::Unary(_)).then(|| function[value].args[0]);
    let all = operands.flat_map(move |&operand| std::iter::successors(Some(operand), source));
    all.filter(|&value| function.as_constant(value).is_none())
}

fn can_speculate(op: Op) -> bool {
    match op {
        Op::Binary(op) => !op.is_division(),
        Op::Check(_) | Op::Dynamic(ir::dynamic::DynamicOp::Untouched) => true,
        Op::Flatten | Op::CallRuntime(..) => false,
        _ => op.is_pure() || (matches!(op, Op::Load(_)) && op.is_removable()),
    }
}

/// Whether `value` is one of the tested values, or a conversion of one.
fn is_among(function: &Function, value: Value, tested: &[Value]) -> bool {
    tested.contains(&value)
        || (matches!(function[value].op, Op::Unary(_)) && is_among(function, function[value].args[0], tested))
}

impl Chain {
    fn find(function: &Function, cfg: &Cfg, first: Block, onward: usize) -> Option<Chain> {
        let Terminator::Branch(condition, edges) = &function[first].terminator else { return None };
        let (mut tested, failure) = (vec![tested_element(function, *condition)?], edges[1 - onward].clone());
        tested.extend(compared(function, *condition));
        let (mut links, mut speculated) = (vec![Link { block: first, onward, is_test: true }], 0);
        let mut edge = &edges[onward];
        (!function[failure.block].cold).then_some(())?;
        loop {
            let (block, data) = (edge.block, &function[edge.block]);
            let hot_entries = cfg.predecessors[block].iter().filter(|&&from| !function[from].cold).count();
            let follows = !data.cold && hot_entries == 1 && block != first;
            let mut used = data.insts.iter().flat_map(|&inst| &function[inst].args).chain(&edge.args).copied();
            speculated += data.insts.len();
            if !follows
                || speculated > MOST_SPECULATED
                || !data.insts.iter().all(|&inst| can_speculate(function[inst].op))
                || used.any(|value| is_among(function, value, &tested))
            {
                break;
            }
            let (onward, element) = match &data.terminator {
                Terminator::Jump(_) => (0, None),
                Terminator::Branch(condition, edges) => {
                    let element = tested_element(function, *condition).filter(|_| edges.contains(&failure));
                    let leaves =
                        |edge: &Edge| if element.is_some() { *edge == failure } else { function[edge.block].cold };
                    let Some(leaving) = edges.iter().position(leaves) else { break };
                    tested.extend(element.into_iter().flat_map(|_| compared(function, *condition)));
                    (1 - leaving, element)
                }
                _ => break,
            };
            tested.extend(element);
            links.push(Link { block, onward, is_test: element.is_some() });
            edge = &data.terminator.edges()[onward];
        }
        links.truncate(links.iter().rposition(|link| link.is_test)? + 1);
        (links.iter().filter(|link| link.is_test).count() >= FEWEST_TESTS).then_some(Chain { links, failure })
    }

    /// `passed` holds whether all the tests so far have.
    fn rewire(&self, function: &mut Function, passed: Variable) {
        for (index, link) in self.links.iter().enumerate() {
            let Terminator::Branch(condition, mut edges) = function[link.block].terminator.clone() else { continue };
            let cursor = &mut Builder::at_end_of(&mut *function, link.block);
            if !link.is_test {
                let suspect = cursor.new_cold_block();
                let slow_path = std::mem::replace(&mut edges[1 - link.onward], suspect.into());
                cursor.terminate(Terminator::Branch(condition, edges));
                cursor.switch_to(suspect);
                let matters = cursor.get(passed);
                cursor.branch(matters, slow_path, self.failure.clone());
                continue;
            }
            let mut passes = if link.onward == 0 { condition } else { cursor.unary(Unary::Not, condition) };
            if index > 0 {
                let earlier = cursor.get(passed);
                passes = cursor.binary(Binary::And, earlier, passes);
            }
            cursor.set(passed, passes);
            let onward = edges[link.onward].clone();
            if index + 1 == self.links.len() {
                cursor.branch(passes, onward, self.failure.clone())
            } else {
                cursor.jump(onward)
            }
        }
        self.admit_slow_paths(function, passed);
    }

    /// A slow path comes back into the chain only once all that went before has passed.
    fn admit_slow_paths(&self, function: &mut Function, passed: Variable) {
        let is_inside = |block: Block| self.links[1..].iter().any(|link| link.block == block);
        for from in function.blocks.keys() {
            for index in 0..function[from].terminator.edges().len() {
                if function[from].cold && is_inside(function[from].terminator.edges()[index].block) {
                    let (entry, yes) = (function.split_edge(from, index), function.constant(true));
                    let set = function.add_inst(Op::Set(passed), Ty::Void, &[yes], None);
                    function[entry].insts.push(set);
                }
            }
        }
    }
}
