//! Recognises a loop that counts up by one to a fixed bound, along a single path.

use ir::cfg::{Cfg, Loop};
use ir::{Binary, Block, Compare, Function, Op, Terminator, Unary, Value};
use rustc_hash::FxHashSet;

/// One thing that an iteration does.
#[derive(Clone, Copy)]
pub(super) enum Step {
    Inst(Value),
    /// The loop goes on only if this holds.
    Requires(Value),
}

pub(super) struct Counted {
    pub header: Block,
    pub counter: Value,
    /// The loop runs while the counter is below this.
    pub bound: Value,
    /// In order, apart from the test of the bound.
    pub steps: Vec<Step>,
    /// What the header's parameters are given for the next iteration.
    pub next: ir::Args,
    varying: FxHashSet<Value>,
}

/// The counter plus something that does not change.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Index {
    pub offset: Option<Value>,
}

impl Counted {
    pub fn recognize(function: &Function, cfg: &Cfg, found: &Loop) -> Option<Counted> {
        let header = found.header;
        let latches = cfg.predecessors[header].iter().filter(|from| found.blocks.contains(from));
        if !found.is_innermost || function[header].cold || latches.count() != 1 {
            return None;
        }
        let (mut steps, mut block) = (Vec::new(), header);
        let next = loop {
            for &inst in &function[block].insts {
                steps.push(if let Op::Check(_) = function[inst].op {
                    Step::Requires(function[inst].args[0])
                } else {
                    Step::Inst(inst)
                });
            }
            let edge = match &function[block].terminator {
                Terminator::Jump(edge) => edge,
                Terminator::Branch(condition, [stays, leaves]) if !found.blocks.contains(&leaves.block) => {
                    steps.push(Step::Requires(*condition));
                    stays
                }
                _ => return None,
            };
            if edge.block == header {
                break edge.args.clone();
            }
            block = Some(edge.block).filter(|_| edge.args.is_empty())?;
        };
        let varying: FxHashSet<Value> = found
            .blocks
            .iter()
            .flat_map(|&block| function[block].params.iter().chain(&function[block].insts))
            .copied()
            .collect();
        let test = steps.iter().position(|step| matches!(step, Step::Requires(_)))?;
        let Step::Requires(condition) = steps.remove(test) else { return None };
        let (counter, bound) = match (function[condition].op, &function[condition].args[..]) {
            (Op::Compare(Compare::Lt), &[counter, bound]) | (Op::Compare(Compare::Gt), &[bound, counter]) => {
                (counter, bound)
            }
            _ => return None,
        };
        let stepped = &function[next[function[header].params.iter().position(|&param| param == counter)?]];
        let counts = stepped.op == Op::Binary(Binary::Add)
            && stepped.args[0] == counter
            && function.as_int(stepped.args[1]) == Some(1);
        (counts && !varying.contains(&bound)).then_some(Counted { header, counter, bound, steps, next, varying })
    }

    pub fn is_invariant(&self, value: Value) -> bool {
        !self.varying.contains(&value)
    }

    pub fn index(&self, function: &Function, value: Value) -> Option<Index> {
        match (function[value].op, &function[value].args[..]) {
            _ if value == self.counter => Some(Index { offset: None }),
            (Op::Unary(Unary::Convert), &[counter]) if counter == self.counter && function[value].ty == ir::Ty::I64 => {
                Some(Index { offset: None })
            }
            (Op::Binary(Binary::Add), &[a, b]) => {
                let offset = [(a, b), (b, a)]
                    .into_iter()
                    .find(|&(counter, offset)| counter == self.counter && self.is_invariant(offset));
                offset.map(|(_, offset)| Index { offset: Some(offset) })
            }
            _ => None,
        }
    }
}
