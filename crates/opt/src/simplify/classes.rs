//! Rules for objects whose class is known, and devirtualisation of calls with one target.

use ir::{Constant, Op, Symbol, Value};

use super::Simplifier;
use crate::report::Note;

impl Simplifier<'_> {
    pub(super) fn is_allocation(&self, value: Value) -> bool {
        matches!(self.function[value].op, Op::New(_) | Op::NewArray)
    }

    pub(super) fn is_non_null(&self, value: Value) -> bool {
        match self.function[value].op {
            Op::Const(constant) => constant != Constant::Null,
            Op::New(_) | Op::NewArray | Op::Caught | Op::Unbox(_) | Op::Flatten => true,
            op => self.facts.of(value).is_non_null || self.program.wrapper_class(op).is_some(),
        }
    }

    /// Whether two references are certainly different objects. A value from before an allocation cannot be its result.
    pub(super) fn are_distinct(&self, left: Value, right: Value) -> bool {
        let is_newer = |new: Value, old: Value| self.is_allocation(new) && self.birth[new] > self.birth[old];
        let are_constants = self.function.as_constant(left).zip(self.function.as_constant(right)).is_some();
        left != right && (are_constants || is_newer(left, right) || is_newer(right, left))
    }

    fn exact_class(&self, object: Value) -> Option<Symbol> {
        match self.function[object].op {
            Op::New(class) => Some(class),
            Op::NewArray => self.handle(self.function[object].args[0]),
            Op::Const(constant) => self.program.class_of(constant),
            op if self.program.wrapper_class(op).is_some() => self.program.wrapper_class(op),
            _ if self.facts.of(object).is_exact => self.facts.of(object).class,
            _ => match self.program.hierarchy.instances(self.facts.of(object).class?) {
                &[only] if self.program.is_closed() => Some(only),
                _ => None,
            },
        }
    }

    fn handle(&self, value: Value) -> Option<Symbol> {
        if let Constant::Class(class) = self.function.as_constant(value)? { Some(class) } else { None }
    }

    pub(super) fn fold_of_class(&mut self, op: Op, args: &[Value]) -> Option<Value> {
        let (program, hierarchy) = (self.program, &self.program.hierarchy);
        let constant: Constant = match op {
            Op::Length if self.function[args[0]].op == Op::NewArray => return Some(self.definition(args[0]).1[1]),
            Op::Length => match self.function.as_constant(args[0])? {
                Constant::Object(name) => {
                    let object = program.objects.get(&name)?;
                    program.classes.get(&object.class)?.element.map(|_| object.elements.len() as i32)?.into()
                }
                _ => return None,
            },
            Op::Flatten => {
                return (self.is_instance(args[0], ir::dynamic::ROPE.into()) == Some(false)).then_some(args[0]);
            }
            Op::ClassOf => Constant::Class(self.exact_class(args[0])?),
            Op::IsInstance(class) => self.is_instance(args[0], class)?.into(),
            Op::IsSubclass => hierarchy.is_subtype(self.handle(args[0])?, self.handle(args[1])?).into(),
            Op::CanHold if self.function.as_constant(args[1]) == Some(Constant::Null) => true.into(),
            Op::CanHold => {
                let element = program.classes.get(&self.exact_class(args[0])?)?.element?.class;
                let holds = element
                    .is_none_or(|class| program.is_root_class(class) || self.is_instance(args[1], class) == Some(true));
                holds.then_some(true)?.into()
            }
            _ => return None,
        };
        Some(self.constant(constant))
    }

    fn is_instance(&self, object: Value, class: Symbol) -> Option<bool> {
        let hierarchy = &self.program.hierarchy;
        if let Some(exact) = self.exact_class(object) {
            return Some(hierarchy.is_subtype(exact, class));
        }
        let is_flat = self.function[object].op == Op::Flatten;
        let known = self.facts.of(object).class.or(is_flat.then(|| ir::names::STRING.into()));
        if known.is_some_and(|known| hierarchy.is_subtype(known, class)) {
            return Some(true);
        }
        let overlaps = |&instance: &Symbol| known.is_none_or(|known| hierarchy.is_subtype(instance, known));
        (self.program.is_closed() && !hierarchy.instances(class).iter().any(overlaps)).then_some(false)
    }

    /// Gives false if no object can receive the call.
    pub(super) fn visit_virtual_call(&mut self, inst: Value) -> bool {
        let Op::CallVirtual { class, selector } = self.function[inst].op else { return true };
        let (receiver, hierarchy) = (self.function[inst].args[0], &self.program.hierarchy);
        let class = self.facts.of(receiver).class.filter(|&known| hierarchy.is_subtype(known, class)).unwrap_or(class);
        let target = match self.exact_class(receiver) {
            Some(exact) => hierarchy.dispatch(exact, selector).map(|target| (target, "the receiver's class is known")),
            None => match hierarchy.targets(class, selector, 1).filter(|_| self.program.is_closed()).as_deref() {
                Some([only]) => Some((only.function, "only one method can run here")),
                Some(_) => return false,
                None => None,
            },
        };
        self.function[inst].op = Op::CallVirtual { class, selector };
        if let Some((target, reason)) = target {
            self.function[inst].op = Op::Call(target);
            self.program.remark(self.function, inst, || Note::done("simplify", "direct", reason));
        }
        self.keep(inst);
        true
    }
}
