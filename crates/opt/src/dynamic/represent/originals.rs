//! Predictions for the originals of the user's functions that the analysis has followed only as copies.
//!
//! A call with many targets, or with none predicted, goes to the original, which would otherwise be left generic.

use cranelift_entity::SecondaryMap;
use indexmap::IndexMap;

use super::heat::Heat;
use crate::Program;
use crate::dynamic::flow::{Analysis, Node, NodeId};

/// Adds a node that expects what any of a function's hot copies does.
pub(super) fn add_nodes(program: &Program, analysis: &mut Analysis, heat: &mut SecondaryMap<NodeId, Heat>) {
    let mut has_own = vec![false; program.functions.len()];
    analysis.nodes.values().filter(|node| node.context.is_none()).for_each(|node| has_own[node.function] = true);
    let mut originals: IndexMap<usize, Node> = IndexMap::new();
    for (id, copy) in analysis.nodes.iter() {
        if heat[id] == Heat::Hot && !has_own[copy.function] && !program.functions[copy.function].hints.library {
            originals.entry(copy.function).or_default().absorb(copy);
        }
    }
    originals.into_values().for_each(|node| heat[analysis.nodes.push(node)] = Heat::Hot);
}
