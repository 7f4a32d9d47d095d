//! If-conversion: a branch that only chooses between cheap integers or references becomes a `select`,
//! which cannot be mispredicted. Floats are left alone, since x86-64 selects them by branching.

use ir::cfg::Cfg;
use ir::{Binary, Block, Builder, Compare, Edge, Function, Op, Terminator, Ty, Unary};

use crate::Program;

const MOST_SPECULATED: usize = 3;
const MOST_SELECTS: usize = 2;

pub(crate) fn run(function: &mut Function, _: &Program) {
    let cfg = Cfg::new(function);
    for &block in cfg.order.iter().rev() {
        let Terminator::Branch(condition, edges) = function[block].terminator.clone() else { continue };
        let [(first, yes), (second, no)] = edges.map(|edge| arm(function, &cfg, edge));
        let arms: Vec<Block> = first.into_iter().chain(second).collect();
        let differing: Vec<Ty> =
            yes.args.iter().zip(&no.args).filter(|(a, b)| a != b).map(|(&arg, _)| function[arg].ty).collect();
        let speculated: usize = arms.iter().map(|&arm| function[arm].insts.len()).sum();
        // Which of two loaded values is the smaller is as good as random, as when merging.
        let orders_data = matches!(function[condition].op, Op::Compare(compare) if !matches!(compare, Compare::Eq | Compare::Ne))
            && function[condition].args.iter().all(|&arg| is_loaded(function, arg));
        let is_cheap = differing.len() <= MOST_SELECTS + usize::from(orders_data) && speculated <= MOST_SPECULATED;
        // A `bool` is about to be branched on anyway, and a box would hide its kind.
        if function[block].cold
            || yes.block != no.block
            || !is_cheap
            || !differing.iter().all(|ty| matches!(ty, Ty::I32 | Ty::I64 | Ty::Ref) || (*ty == Ty::Val && orders_data))
        {
            continue;
        }
        for arm in arms {
            let insts = std::mem::take(&mut function[arm]).insts;
            function[block].insts.extend(insts);
        }
        let mut cursor = Builder::at_end_of(&mut *function, block);
        let args = yes
            .args
            .iter()
            .zip(&no.args)
            .map(|(&a, &b)| if a == b { a } else { cursor.select(condition, a, b) })
            .collect();
        cursor.jump(Edge { block: yes.block, args });
    }
}

fn is_loaded(function: &Function, value: ir::Value) -> bool {
    match function[value].op {
        Op::Unbox(_) | Op::Unary(Unary::Convert) => is_loaded(function, function[value].args[0]),
        op => matches!(op, Op::Load(_)),
    }
}

/// The block of cheap instructions that an edge passes through, if it does, and the edge that leaves that.
fn arm(function: &Function, cfg: &Cfg, edge: Edge) -> (Option<Block>, Edge) {
    let data = &function[edge.block];
    let is_cheap = |&inst: &ir::Value| match function[inst].op {
        Op::Binary(op) => function[inst].ty.is_int() && !op.is_division() && op != Binary::Mul,
        Op::Unary(op) => matches!(op, Unary::Neg | Unary::Not) && function[inst].ty.is_int(),
        _ => false,
    };
    match &data.terminator {
        Terminator::Jump(next)
            if cfg.predecessors[edge.block].len() == 1
                && data.params.is_empty()
                && !data.cold
                && data.insts.iter().all(is_cheap) =>
        {
            (Some(edge.block), next.clone())
        }
        _ => (None, edge),
    }
}
