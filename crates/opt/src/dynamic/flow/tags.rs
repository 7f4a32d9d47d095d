//! Narrows a union of objects by its discriminant, as in `switch (node.kind)`.

use cranelift_entity::SecondaryMap;
use ir::cfg::{Cfg, Dominators};
use ir::dynamic::DynamicOp;
use ir::{Block, Constant, Dynamic, Function, Op, Terminator, Value};

use super::{Flow, Heap, Primitives, Thing};
use crate::dynamic::generic::named_key;

/// `object[key] === text`.
#[derive(Clone, Copy)]
struct Test {
    object: Value,
    key: Dynamic,
    text: Dynamic,
}

/// The innermost test that has passed on the way to each block.
pub(crate) struct Tags(SecondaryMap<Block, Option<Test>>);

fn constant_string(function: &Function, value: Value) -> Option<Dynamic> {
    if let Constant::Val(text @ Dynamic::String(_)) = function.as_constant(value)? { Some(text) } else { None }
}

fn test_before(function: &Function, cfg: &Cfg, dominators: &Dominators, block: Block) -> Option<Test> {
    let mut entries = cfg.predecessors[block].iter().copied().filter(|&from| !dominators.dominates(block, from));
    let (Some(from), None) = (entries.next(), entries.next()) else { return None };
    let Terminator::Branch(condition, edges) = &function[from].terminator else { return None };
    let comparison = &function[*condition];
    if edges[0].block != block || comparison.op != Op::Dynamic(DynamicOp::StrictEq) {
        return None;
    }
    let read = Some(comparison.args[0]).filter(|&read| function[read].op == Op::Dynamic(DynamicOp::Get))?;
    let text = constant_string(function, comparison.args[1])?;
    Some(Test { object: function[read].args[0], key: named_key(function, read)?, text })
}

impl Tags {
    pub fn new(function: &Function, cfg: &Cfg, dominators: &Dominators) -> Tags {
        let mut tests = SecondaryMap::new();
        for &block in &cfg.order {
            tests[block] = test_before(function, cfg, dominators, block).or_else(|| tests[dominators.parent(block)?]);
        }
        Tags(tests)
    }

    /// What is left in `block` of the flow of `value`.
    pub fn narrow(&self, heap: &Heap, block: Block, value: Value, mut flow: Flow) -> Flow {
        if let Some(test) = self.0[block].filter(|test| test.object == value) {
            flow.primitives &= Primitives::OPAQUE;
            let tag = |thing: Thing| heap.tags.get(&(thing, test.key)).copied().flatten();
            flow.things.retain(|thing| tag(*thing).is_none_or(|text| text == test.text));
        }
        flow
    }
}

impl Heap {
    /// A key is a tag for as long as one constant string is all that is stored to it.
    pub(super) fn note_tag(&mut self, function: &Function, thing: Thing, key: Dynamic, stored: Value) {
        if function.as_constant(stored) == Some(Dynamic::Hole.into()) {
            return;
        }
        let text = constant_string(function, stored);
        let known = self.tags.entry((thing, key)).or_insert(text);
        *known = known.filter(|_| *known == text);
    }
}
