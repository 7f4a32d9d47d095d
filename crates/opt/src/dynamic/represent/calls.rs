//! Direct calls of predicted functions, and allocation of predicted instances.

use ir::dynamic::DynamicOp;
use ir::{Compare, Constant, Dynamic, Kind, Symbol, Value, dynamic};

use super::FastPath;
use crate::dynamic::calls::{self, Arity, Call};
use crate::dynamic::generic;

const MOST_CALLEES: usize = 6;

impl FastPath<'_, '_> {
    pub(super) fn call(&mut self) -> Option<Value> {
        let (plan, heap) = (self.plan, &self.plan.analysis.heap);
        let mut targets: Vec<(Symbol, Symbol)> = Vec::new();
        for &thing in &self.flows[0].things {
            let target = heap[thing]
                .class
                .zip(heap.callable(plan.program, thing).filter(|name| plan.program.functions.contains_key(name)));
            targets.extend(target.filter(|target| !targets.contains(target)));
        }
        // Code that runs once calls directly only to reach a copy that was made for it.
        let is_worth_it =
            self.may_leave || targets.iter().any(|&(_, callable)| plan.callee(self.inst, callable) != callable);
        if targets.is_empty() || targets.len() > MOST_CALLEES || !is_worth_it {
            return None;
        }
        let applies = plan.original[self.inst].op == ir::Op::Dynamic(DynamicOp::Apply);
        if applies && !targets.iter().all(|&(_, callable)| self.can_apply(callable)) {
            return None;
        }
        self.may_leave &= !self.flows[0].is_unknown();
        let function = self.require_kind(Kind::Object, self.args[0]);
        let choose = |this: &mut Self, &(class, _): &(Symbol, Symbol)| {
            let handle = this.cursor.emit(ir::Op::ClassOf, ir::Ty::I64, &[function]);
            let is_of_class = this.cursor.compare_with(Compare::Eq, handle, Constant::Class(class));
            this.require(is_of_class);
        };
        self.cases(&targets, choose, |this, &(_, callable), ()| {
            if applies {
                let (callee, arity) = (plan.callee(this.inst, callable), Arity::of(&plan.program.functions[&callable]));
                return calls::apply_directly(this.cursor, &this.args, function, callee, arity);
            }
            let call = Call::of(this.cursor, this.inst);
            this.call_directly(&call, function, callable)
        })
    }

    /// A callee may keep its rest array, so it is given only the one that an implicit constructor passes on.
    fn can_apply(&self, callable: Symbol) -> bool {
        let (original, arity) = (self.plan.original, Arity::of(&self.plan.program.functions[&callable]));
        let forwards = original.hints.constructor && original.params().last() == Some(&original[self.inst].args[3]);
        !arity.has_rest || (arity.named == 0 && forwards)
    }

    pub(super) fn call_directly(&mut self, call: &Call, function: Value, callable: Symbol) -> Value {
        let arity = Arity::of(&self.plan.program.functions[&callable]);
        call.directly(self.cursor, function, self.plan.callee(self.inst, callable), arity)
    }

    pub(super) fn new_instance(&mut self) -> Option<Value> {
        let program = self.plan.program;
        let planned = |&thing| {
            let constructor = self.static_name(thing)?;
            let Constant::Shape(shape, 0) = program.objects.get(&constructor)?.field(dynamic::INSTANCE_SHAPE)? else {
                return None;
            };
            Some((constructor, program.shapes.get(&shape)?))
        };
        let plans: Vec<_> = self.flows[0].things.iter().filter_map(planned).take(MOST_CALLEES).collect();
        self.may_leave &= !self.flows[0].is_unknown() && plans.len() == self.flows[0].things.len();
        let choose = |this: &mut Self, &(constructor, _): &(Symbol, _)| {
            let is_target = this.cursor.compare_with(Compare::Eq, this.args[0], Dynamic::Object(constructor));
            this.require(is_target);
        };
        self.cases(&plans, choose, |this, &(_, shape), ()| generic::new_object(this.cursor, program, shape, &[], true))
    }

    pub(super) fn new_object(&mut self) -> Option<Value> {
        let (program, args) = (self.plan.program, self.args.clone());
        let shape = generic::literal_shape(self.plan.original, program, self.inst);
        for (&kind, &value) in program.slot_kinds.get(&shape.name)?.iter().zip(&args[1..]) {
            kind.into_iter().for_each(|kind| _ = self.require_kind(crate::dynamic::accepted_by(kind), value));
        }
        Some(generic::new_object(self.cursor, program, shape, &args[1..], true))
    }
}
