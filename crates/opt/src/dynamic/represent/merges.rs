//! Checks the numbers that meet in a block parameter, so that it can stay unboxed.

use cranelift_entity::SecondaryMap;
use ir::{Builder, Function, Kind, Op, Terminator, Ty, Value};

use super::Plan;
use super::elements::Use;
use crate::dynamic::flow::Primitives;
use crate::dynamic::rebox;
use crate::edit::Join;

impl Plan<'_> {
    pub(super) fn refine_merges(&self, function: &mut Function) {
        let kinds = self.numeric_params();
        let is_made_here = |function: &Function, value: Value| kinds[value].is_some() || makes_number(function, value);
        for block in function.blocks.keys() {
            for index in 0..function[block].terminator.edges().len() {
                let mut edge = function[block].terminator.edges()[index].clone();
                let needed = |(&arg, &param): (&Value, &Value)| kinds[param].filter(|_| !is_made_here(function, arg));
                let checks: Vec<Option<Kind>> =
                    edge.args.iter().zip(&function[edge.block].params).map(needed).collect();
                let is_handler = index == 1 && matches!(function[block].terminator, Terminator::Try(_));
                if is_handler || checks.iter().all(Option::is_none) {
                    continue;
                }
                let middle = function.split_edge(block, index);
                let cursor = &mut Builder::at_end_of(&mut *function, middle);
                for (arg, kind) in edge.args.iter_mut().zip(checks).filter_map(|(arg, kind)| Some((arg, kind?))) {
                    let (join, other) = (Join::new(cursor, Ty::Val), cursor.new_cold_block());
                    cursor.function_mut()[other].terminator = Terminator::Jump(join.edge(*arg));
                    let is_of_kind = cursor.is(kind, *arg);
                    cursor.guard(is_of_kind, other);
                    let refined = rebox(cursor, kind, *arg);
                    *arg = join.finish(cursor, refined);
                }
                cursor.jump(edge);
            }
        }
    }

    /// The numeric variables of loops, and the other parameters where a number that is computed here meets one that is not.
    fn numeric_params(&self) -> SecondaryMap<Value, Option<Kind>> {
        let (function, mut kinds) = (self.original, SecondaryMap::<Value, Option<Kind>>::new());
        for &block in &self.outline.order {
            for edge in function[block].terminator.edges() {
                let is_loop = self.outline.loop_headers.contains(&edge.block) && self.is_fast(edge.block);
                for (&arg, &param) in edge.args.iter().zip(&function[edge.block].params) {
                    let flow = self.flow(param);
                    let is_computed =
                        kinds[arg].is_some() || (function.as_constant(arg).is_none() && makes_number(function, arg));
                    let is_present = !flow.has(Primitives::MISSING) || self.uses[param] == Use::Computed;
                    if function[param].ty == Ty::Val
                        && flow.is_only(Primitives::NUMBER)
                        && (is_loop || (is_computed && is_present && self.is_fast(block)))
                    {
                        kinds[param] = flow.number_kind();
                    }
                }
            }
        }
        kinds
    }
}

fn makes_number(function: &Function, value: Value) -> bool {
    match function[value].op {
        Op::Dynamic(op) => op.is_arithmetic(),
        op => matches!(op, Op::Const(_) | Op::Box(_)),
    }
}
