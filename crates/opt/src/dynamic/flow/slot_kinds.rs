//! Chooses the slots of static shapes that hold one kind of value, so that reading them needs no test.

use indexmap::IndexMap;
use ir::dynamic::DynamicOp;
use ir::{Constant, Dynamic, Kind, Op, Symbol};
use rustc_hash::FxHashSet;

use super::{Cell, Flow, Primitives, Solver, Thing};
use crate::dynamic::SlotKinds;

impl Solver<'_> {
    /// A slot of doubles turns the integers that are stored in it into doubles, which can make more such slots.
    pub(super) fn choose_slot_kinds(&mut self) -> SlotKinds {
        let made_by_library = self.shapes_of_library_literals();
        loop {
            let mut owners: IndexMap<Symbol, Vec<Thing>> = IndexMap::new();
            for thing in self.result.heap.things() {
                let shapes = self.result.heap.first_shapes(self.program, thing).unwrap_or_default();
                let shapes = shapes.into_iter().filter(|shape| !made_by_library.contains(&shape.name));
                shapes.for_each(|shape| owners.entry(shape.name).or_default().push(thing));
            }
            let mut chosen = SlotKinds::default();
            for (name, things) in owners {
                let shape = &self.program.shapes[&name];
                let inline = shape.keys.iter().take(shape.capacity as usize);
                let kinds: Vec<Option<Kind>> = inline.map(|&key| self.slot_kind(&things, key)).collect();
                chosen.extend(kinds.iter().any(Option::is_some).then_some((name, kinds)));
            }
            if self.queue.is_empty() || self.is_exhausted() {
                return chosen;
            }
            self.solve();
        }
    }

    /// The analysis does not follow all of the library, so it may not have seen what those are given.
    fn shapes_of_library_literals(&self) -> FxHashSet<Symbol> {
        let library = self.program.functions.values().filter(|function| function.hints.library);
        let shapes = library.flat_map(|function| {
            let literals = function.insts().filter(|&inst| function[inst].op == Op::Dynamic(DynamicOp::NewObject));
            literals.filter_map(|inst| function.as_constant(function[inst].args[0]))
        });
        shapes.filter_map(|shape| if let Constant::Shape(name, _) = shape { Some(name) } else { None }).collect()
    }

    fn slot_kind(&mut self, things: &[Thing], key: Dynamic) -> Option<Kind> {
        let mut held = Flow::default();
        for (&thing, cell) in things.iter().flat_map(|thing| [(thing, Cell::Property(key)), (thing, Cell::AnyProperty)])
        {
            self.result.heap.contents(thing, cell).into_iter().for_each(|flow| _ = held.add(flow));
        }
        let held = held.settled();
        let kind = held.only_kind(|thing| self.result.heap.is_dynamic_object(self.program, thing));
        let kind = kind.filter(|kind| !held.has(Primitives::MISSING) && !matches!(kind, Kind::Whole | Kind::Undefined));
        for &thing in things.iter().filter(|_| kind == Some(Kind::Double)) {
            self.write_property(thing, key, &Primitives::DOUBLE.into());
        }
        kind
    }
}
