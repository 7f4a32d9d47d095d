//! Decides which nodes of the flow analysis are worth fast code.

use cranelift_entity::SecondaryMap;
use ir::liveness::defining_blocks;
use ir::{Function, Op, Value};

use super::methods::predicted_targets;
use crate::Program;
use crate::dynamic::flow::{Analysis, Node, NodeId, Primitives};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Heat {
    /// Left generic.
    #[default]
    Cool,
    /// Probably runs only a few times, but has a loop or calls a copy that has one.
    Warm,
    /// Called from a loop, by recursion, or by something unknown.
    Hot,
}

pub(super) fn measure(program: &Program, analysis: &Analysis) -> SecondaryMap<NodeId, Heat> {
    let mut heat: SecondaryMap<NodeId, Heat> = SecondaryMap::new();
    // For each node, the nodes that it calls on paths that are not cold.
    let mut callees: SecondaryMap<NodeId, Vec<NodeId>> = SecondaryMap::new();
    let mut hot: Vec<NodeId> = Vec::new();
    for (id, node) in analysis.nodes.iter() {
        let (function, outline) = (&program.functions[node.function], &analysis.outlines[&node.function]);
        let home = defining_blocks(function);
        for (&(call, _), &callee) in &node.calls {
            let Some(block) = home[call].filter(|&block| !function[block].cold) else { continue };
            callees[id].push(callee);
            hot.extend(outline.in_loop[block].then_some(callee));
        }
        hot.extend(node.is_orphan.then_some(id));
        if outline.order.iter().any(|&block| outline.in_loop[block] && node.reached[block] && !function[block].cold) {
            heat[id] = Heat::Warm;
        }
    }

    // A depth-first walk finds the recursive nodes, and warms each caller of a warm copy on its way back.
    let (mut seen, mut is_active) = (SecondaryMap::<NodeId, bool>::new(), SecondaryMap::<NodeId, bool>::new());
    for root in analysis.nodes.keys() {
        let mut stack = vec![(root, false)];
        while let Some((node, is_finished)) = stack.pop() {
            if is_finished {
                is_active[node] = false;
                if callees[node]
                    .iter()
                    .any(|&callee| heat[callee] == Heat::Warm && analysis.nodes[callee].context.is_some())
                {
                    heat[node] = Heat::Warm;
                }
            } else if !std::mem::replace(&mut seen[node], true) {
                is_active[node] = true;
                hot.extend(callees[node].iter().filter(|&&callee| is_active[callee]));
                stack.push((node, true));
                stack.extend(callees[node].iter().map(|&callee| (callee, false)));
            }
        }
    }
    while let Some(node) = hot.pop() {
        if std::mem::replace(&mut heat[node], Heat::Hot) != Heat::Hot {
            hot.extend(&callees[node]);
        }
    }
    let gains = gains(program, analysis);
    analysis.nodes.keys().filter(|&node| !gains[node]).for_each(|node| heat[node] = Heat::Cool);
    heat
}

pub(super) fn is_dynamic(function: &Function) -> bool {
    function.insts().any(|inst| matches!(function[inst].op, Op::Dynamic(_) | Op::Is(ir::Kind::Whole)))
}

/// Whether the condition of one of the library's guards is known to fail: always, or for numbers that stand for text.
pub(super) fn is_wrong_guess(function: &Function, node: &Node, condition: Value) -> bool {
    let primitives = |value: Value| node.settled_flow(value).primitives;
    let test = &function[condition];
    primitives(condition) == Primitives::FALSE
        || (test.op == Op::Is(ir::Kind::String) && primitives(test.args[0]).intersects(Primitives::NUMBER))
}

/// The nodes where the analysis knows more than the other passes do, and their callers.
fn gains(program: &Program, analysis: &Analysis) -> SecondaryMap<NodeId, bool> {
    let mut gains: SecondaryMap<NodeId, bool> = SecondaryMap::new();
    let has_own = |node: &Node| {
        let function = &program.functions[node.function];
        let narrows = |inst: Value| {
            let (Op::CallVirtual { class, selector }, Some(targets)) =
                (function[inst].op, predicted_targets(program, analysis, node, inst))
            else {
                return false;
            };
            program.hierarchy.targets(class, selector, targets.len()).is_none()
        };
        let guesses_wrongly = |data: &ir::BlockData| match data.terminator {
            ir::Terminator::Guard(condition, _) => is_wrong_guess(function, node, condition),
            _ => false,
        };
        is_dynamic(function)
            || function.blocks.values().any(guesses_wrongly)
            || function.blocks.values().filter(|data| !data.cold).flat_map(|data| &data.insts).copied().any(narrows)
    };
    let mut pending: Vec<NodeId> = analysis.nodes.iter().filter(|(_, node)| has_own(node)).map(|(id, _)| id).collect();
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut gains[node], true) && analysis.nodes[node].context.is_some() {
            pending.extend(&analysis.nodes[node].callers);
        }
    }
    gains
}
