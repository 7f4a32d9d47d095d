//! Guarded direct calls of the methods that the flow analysis predicts for a virtual call.
//!
//! The library's `HashMap` or stream pipeline can call any class's methods, but its copy for one call
//! site usually meets one or two.

use ir::{Op, Symbol, Ty, Value};

use super::FastPath;
use crate::Program;
use crate::dynamic::flow::{Analysis, Node};
use crate::hierarchy::Target;

const MOST_TARGETS: usize = 3;
const MOST_TESTS: usize = 5;

/// The targets that a virtual call is predicted to have, if those are few and the whole program's are not.
pub(super) fn predicted_targets(
    program: &Program,
    analysis: &Analysis,
    node: &Node,
    inst: Value,
) -> Option<Vec<Target>> {
    let function = &program.functions[node.function];
    let Op::CallVirtual { class, selector } = function[inst].op else { return None };
    let classes = analysis
        .heap
        .classes_in(&node.values[function[inst].args[0]])
        .filter(|&own| program.hierarchy.is_subtype(own, class));
    let targets =
        Target::group(classes.filter_map(|own| Some((own, program.hierarchy.dispatch(own, selector)?))), MOST_TARGETS)?;
    let tests: usize = targets.iter().map(|target| target.receivers.len()).sum();
    let is_narrower = program.hierarchy.targets(class, selector, targets.len()).is_none();
    let has_copy = |target: &Target| {
        node.calls.get(&(inst, target.function)).is_some_and(|&callee| analysis.nodes[callee].context.is_some())
    };
    ((1..=MOST_TESTS).contains(&tests) && (is_narrower || targets.iter().any(has_copy))).then_some(targets)
}

impl FastPath<'_, '_> {
    pub(super) fn call_method(&mut self, class: Symbol, selector: Symbol) -> Option<Value> {
        let (plan, inst) = (self.plan, self.inst);
        let targets = predicted_targets(plan.program, plan.analysis, plan.node, inst)?;
        // A call that the whole program resolves as well is left to the passes that need no guard for that.
        let has_copy = targets.iter().any(|target| plan.callee(inst, target.function) != target.function);
        if !has_copy && (!self.may_leave || plan.program.hierarchy.targets(class, selector, targets.len()).is_some()) {
            return None;
        }
        self.may_leave &= !self.flows[0].is_unknown();
        let ty = self.cursor.ty(inst);
        let choose = |this: &mut Self, target: &Target| {
            let handle = this.cursor.emit(Op::ClassOf, Ty::I64, &this.args[..1]);
            let matches = target.is_receiver(this.cursor, handle);
            this.require(matches);
        };
        self.cases(&targets, choose, |this, target, ()| {
            this.cursor.call(plan.callee(inst, target.function), ty, &this.args)
        })
    }
}
