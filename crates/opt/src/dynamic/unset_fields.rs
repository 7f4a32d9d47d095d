//! Finds the class fields whose first value, `undefined`, nothing can see, as in `x: number;` with a
//! constructor that assigns it. They are defined with a hole, which says nothing of what the field holds.
//!
//! A field cannot be seen while the new object has been used only to define, read and assign own fields.

use ir::dynamic::DynamicOp;
use ir::{Block, Dynamic, Function, Op, Value};
use rustc_hash::FxHashSet;

use super::generic::named_key;

/// A set of fields, by their place in the order of definition.
type Fields = u64;

const MOST_VISITS: usize = 256;

pub(super) fn mark(function: &mut Function) {
    if !function.hints.constructor {
        return;
    }
    let is_define = |&inst: &Value| function[inst].op == Op::Dynamic(DynamicOp::Define);
    let first = function.blocks.iter().find_map(|(block, data)| Some((block, data.insts.iter().position(is_define)?)));
    let Some((block, position)) = first else { return };
    let this = function[function[block].insts[position]].args[0];
    let made_at = function[block].insts[..position].iter().position(|&inst| inst == this);
    let is_fresh = made_at.filter(|_| function[this].op == Op::Dynamic(DynamicOp::NewInstance));
    let mut walk = Walk { function, this, is_fresh: is_fresh.is_some(), defined: Vec::new(), seen: 0 };
    walk.run(block, is_fresh.map_or(position, |made_at| made_at + 1));

    let Walk { defined, seen, .. } = walk;
    for (index, (_, define)) in defined.into_iter().enumerate() {
        let is_undefined = function.as_constant(function[define].args[2]) == Some(Dynamic::Undefined.into());
        if is_undefined && seen >> index & 1 == 0 {
            function[define].args[2] = function.constant(Dynamic::Hole);
        }
    }
}

struct Walk<'a> {
    function: &'a Function,
    this: Value,
    /// No other code has had the object, so a call that is not given it cannot see it.
    is_fresh: bool,
    /// The definitions in the first block.
    defined: Vec<(Dynamic, Value)>,
    seen: Fields,
}

impl Walk<'_> {
    fn run(&mut self, first: Block, start: usize) {
        let mut visited: FxHashSet<(Block, Fields)> = FxHashSet::default();
        let mut pending = vec![(first, start, 0)];
        while let Some((block, start, unset)) = pending.pop() {
            let data = &self.function[block];
            let is_first = visited.is_empty();
            let after = data.insts[start..].iter().try_fold(unset, |unset, &inst| self.step(inst, unset, is_first));
            let Some(unset) = after.filter(|&unset| unset != 0) else { continue };
            let leaves = data.terminator.edges().is_empty() && !self.is_fresh;
            if leaves || visited.len() > MOST_VISITS || data.terminator.values().any(|value| value == self.this) {
                self.seen |= unset;
                continue;
            }
            let unvisited = self.function.successors(block).filter(|&next| visited.insert((next, unset)));
            pending.extend(unvisited.map(|next| (next, 0, unset)));
        }
    }

    /// The fields that are still unset after an instruction, unless it may show the object to other code.
    fn step(&mut self, inst: Value, unset: Fields, may_define: bool) -> Option<Fields> {
        let ir::Inst { op, args, .. } = &self.function[inst];
        let is_own_access = args.first() == Some(&self.this) && !args[1..].contains(&self.this);
        let key = named_key(self.function, inst).filter(|_| is_own_access);
        let field = self.defined.iter().position(|&(defined, _)| Some(defined) == key).map(|index| 1 << index);
        match (*op, key, field) {
            (Op::Dynamic(DynamicOp::Define), Some(key), None) if may_define && self.defined.len() < 64 => {
                self.defined.push((key, inst));
                Some(unset | 1 << (self.defined.len() - 1))
            }
            (Op::Dynamic(DynamicOp::Define | DynamicOp::Set), _, Some(field)) => Some(unset & !field),
            (Op::Dynamic(DynamicOp::Get), _, Some(field)) => {
                self.seen |= unset & field;
                Some(unset)
            }
            _ if op.is_removable() && !args.contains(&self.this) => Some(unset),
            _ if self.is_fresh && !args.contains(&self.this) => Some(unset),
            _ => {
                self.seen |= unset;
                None
            }
        }
    }
}
