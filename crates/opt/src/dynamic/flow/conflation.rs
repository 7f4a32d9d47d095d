//! Finds the user's functions that mix up what their callers keep apart, such as the methods of a generic container.
//! A second analysis follows them apart for each call site.

use std::collections::BTreeSet;

use cranelift_entity::SecondaryMap;
use ir::{Constant, Symbol, Value};
use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};

use super::heap::shape_cell;
use super::{Analysis, Flow, NodeId, Primitives, Thing};
use crate::Program;

/// In values.
const LARGEST: usize = 600;

pub(super) fn conflating_functions(program: &Program, analysis: &Analysis) -> FxHashSet<Symbol> {
    let function = |node: NodeId| &program.functions[analysis.nodes[node].function];
    let is_users = |node: NodeId| !function(node).hints.library;
    let is_shared = |node: NodeId| {
        is_users(node) && analysis.nodes[node].context.is_none() && function(node).values.len() <= LARGEST
    };
    let mut arguments: FxHashMap<NodeId, Vec<Vec<Flow>>> = FxHashMap::default();
    for (caller, node) in analysis.nodes.iter() {
        let flow = |&arg: &Value| match function(caller).as_constant(arg) {
            Some(Constant::Val(constant)) => analysis.heap.flow_of(constant),
            _ => node.values[arg].clone(),
        };
        for (&(call, _), &callee) in node.calls.iter().filter(|&(_, &callee)| is_shared(callee) && callee != caller) {
            arguments.entry(callee).or_default().push(function(caller)[call].args.iter().map(flow).collect());
        }
    }

    let has_mixed_value = |&node: &NodeId| analysis.nodes[node].values.values().any(|flow| is_mixed(analysis, flow));
    let meets_mixed = spread(analysis.nodes.keys().filter(|&node| is_users(node)).filter(has_mixed_value), |node| {
        analysis.nodes[node].callers.iter().copied().filter(|&caller| is_users(caller))
    });
    let conflates = |node: NodeId, sites: &[Vec<Flow>]| {
        let doubles = |site: &Vec<Flow>| Vec::from_iter(site.iter().positions(|arg| arg.has(Primitives::DOUBLE)));
        let sorts = |site: &Vec<Flow>| Vec::from_iter(site.iter().map(|arg| (families(arg), arg.things.clone())));
        !sites.iter().map(doubles).all_equal() || (meets_mixed[node] && !sites.iter().map(sorts).all_equal())
    };
    let is_splittable = |&node: &NodeId| is_shared(node) && !is_in_cycle(analysis, node);
    let seeds = arguments.iter().filter(|&(&node, sites)| conflates(node, sites)).map(|(&node, _)| node);
    // What they call would mix it up again.
    let chosen = spread(seeds.filter(is_splittable), |node| callees(analysis, node).filter(is_splittable));
    analysis.nodes.keys().filter(|&node| chosen[node]).map(|node| function(node).name).collect()
}

/// The nodes that `next` leads to from the seeds, and those.
fn spread<Next: Iterator<Item = NodeId>>(
    seeds: impl Iterator<Item = NodeId>,
    next: impl Fn(NodeId) -> Next,
) -> SecondaryMap<NodeId, bool> {
    let (mut reached, mut pending) = (SecondaryMap::new(), Vec::from_iter(seeds));
    while let Some(node) = pending.pop() {
        if !std::mem::replace(&mut reached[node], true) {
            pending.extend(next(node));
        }
    }
    reached
}

fn callees(analysis: &Analysis, node: NodeId) -> impl Iterator<Item = NodeId> {
    analysis.nodes[node].calls.values().copied().filter(move |&callee| callee != node)
}

/// Whether it calls itself through another function, so that its copies would have no end.
fn is_in_cycle(analysis: &Analysis, node: NodeId) -> bool {
    spread(callees(analysis, node), |next| callees(analysis, next))[node]
}

fn families(flow: &Flow) -> [bool; 5] {
    use Primitives as P;
    [P::NUMBER, P::STRING, P::BOOL, P::BIGINT, P::UNKNOWN].map(|family| flow.has(family))
}

fn is_mixed(analysis: &Analysis, flow: &Flow) -> bool {
    let heap = &analysis.heap;
    let layout = |&thing: &Thing| {
        let shapes = heap.contents(thing, shape_cell()).map(|shapes| &shapes.things[..]);
        (heap[thing].class.map(|class| class.as_str()), shapes)
    };
    let layouts: BTreeSet<_> = flow.things.iter().map(layout).collect();
    layouts.len() + families(flow).into_iter().filter(|&has| has).count() > 1
}
