//! Gives poly expressions their targets, and infers the type arguments of calls (JLS 18.2.1, 18.5.2).
//!
//! A generic call that is an argument brings its bounds into the outer call's set, so a whole nest of
//! calls and lambdas is solved together, when the outermost one meets its target.

use std::rc::Rc;
use std::sync::Arc;

use base_db::TextRange;
use java_syntax::ast;

use super::overloads::{Invocation, Phase, Selected};
use super::scope::ScopeId;
use super::{Checker, Operand, Poly};
use crate::relate::bounds::{Bound, Bounds, is_unchecked_conversion};
use crate::{ExprId, ExprKind, Ty, Types, flow};

/// A call whose method is chosen, but whose type arguments are still open.
pub(super) struct PendingCall {
    selected: Selected,
    args: Vec<Operand>,
    anonymous: Option<(ast::ClassBody, ScopeId)>,
}

impl PendingCall {
    fn is_part_of(&self, bounds: &Bounds) -> bool {
        self.selected.variables.first().is_some_and(|&variable| bounds.has(variable))
    }
}

impl Checker<'_> {
    /// Finishes the call at once, unless its type depends on its target.
    pub(super) fn pend_call(&mut self, id: ExprId, mut selected: Selected, call: Invocation) -> Operand {
        let signature = &mut selected.signature;
        let is_diamond = signature.method.is_constructor() && !signature.result.is_proper();
        if selected.bounds.is_unchecked && (is_diamond || !signature.method.is_constructor()) {
            // Erasing the declared type and not the instantiated one matters only for generic methods.
            let is_generic = !selected.variables.is_empty() && !is_diamond;
            signature.result = self.env.erasure(if is_generic { signature.method.result } else { signature.result });
        }
        if selected.bounds.is_unchecked && !selected.variables.is_empty() {
            signature.throws = signature.method.throws.iter().map(|&thrown| self.env.erasure(thrown)).collect();
        }
        let result = signature.result;
        let pending =
            PendingCall { selected, args: call.args, anonymous: call.anonymous.map(|body| (body, self.scope)) };
        if result.is_proper() {
            self.finish_call(id, &pending, None);
            return id.into();
        }
        self.body[id].ty = result;
        Operand { id, poly: Some(Rc::new(Poly::Call(pending))) }
    }

    /// Checks what was waiting in `operand`. The caller still has to test the type that comes out.
    pub(super) fn finish(&mut self, operand: &Operand, target: Option<Ty>) -> ExprId {
        self.finish_within(operand, target, &Bounds::default());
        operand.id
    }

    /// `solved` holds the answers for calls that took part in an outer call's inference.
    fn finish_within(&mut self, operand: &Operand, target: Option<Ty>, solved: &Bounds) {
        match (operand.poly.as_deref(), target) {
            (None, _) => {}
            (Some(Poly::Call(call)), _) if call.is_part_of(solved) => self.complete_call(operand.id, call, solved),
            (Some(Poly::Call(call)), _) => self.finish_call(operand.id, call, target),
            (Some(Poly::Function(function)), _) => self.finish_function(operand.id, function, target, solved),
            (Some(Poly::Branches(values)), Some(target)) => {
                values.iter().for_each(|value| self.assign_within(value, target, solved));
                self.body[operand.id].ty = target;
            }
            (Some(Poly::Branches(values)), None) => {
                let values: Vec<_> = values.iter().map(|value| self.finish(value, None)).collect();
                let void = values.iter().find(|&&value| self.ty(value) == Ty::VOID);
                match void.map(|&value| self.body[value].range) {
                    Some(range) => self.error("type-mismatch", range, "this method is `void`, so it gives no value"),
                    None => self.body[operand.id].ty = self.common_type(&values),
                }
            }
        }
    }

    pub(super) fn assign_within(&mut self, operand: &Operand, target: Ty, solved: &Bounds) {
        self.finish_within(operand, Some(target), solved);
        let was_inferred = matches!(operand.poly.as_deref(), Some(Poly::Call(call)) if call.is_part_of(solved));
        if !was_inferred {
            self.assign(&operand.id.into(), target);
        }
    }

    /// Requires `operand` to fit `target`. With `defers`, lambdas that need more than that are left for later.
    pub(super) fn constrain(
        &mut self,
        bounds: &mut Bounds,
        operand: &Operand,
        target: Ty,
        phase: Phase,
        defers: bool,
    ) -> bool {
        let is_strict = phase == Phase::Strict && !target.is_error();
        match operand.poly.as_deref() {
            None => {
                let ty = self.ty(operand.id);
                (!is_strict || ty.is_error() || ty.is_reference() == target.is_reference())
                    && bounds.compatible(&self.env, ty, target)
            }
            Some(Poly::Branches(values)) => {
                values.iter().all(|value| self.constrain(bounds, value, target, phase, defers))
            }
            Some(Poly::Function(function)) => self.constrain_function(bounds, operand.id, function, target, defers),
            Some(Poly::Call(_)) if is_strict && !target.is_reference() => false,
            Some(Poly::Call(call)) if call.is_part_of(bounds) => true,
            Some(Poly::Call(call)) if bounds.apply(target).is_proper() => {
                self.constrain_result(&mut call.selected.bounds.clone(), call, bounds.apply(target))
            }
            Some(Poly::Call(call)) => {
                bounds.merge(&call.selected.bounds);
                self.constrain_result(bounds, call, target)
            }
        }
    }

    /// JLS 18.5.2.1.
    fn constrain_result(&mut self, bounds: &mut Bounds, call: &PendingCall, target: Ty) -> bool {
        let (env, result) = (&self.env, bounds.apply(call.selected.signature.result));
        let is_decisive = |&(kind, bound): &(Bound, Ty)| match target.prim() {
            Some(_) => bound.wrapped().is_some(),
            None if kind == Bound::Upper || !bound.is_proper() || bounds.has(target) => false,
            None => {
                (bound.has_wildcard_args() && !target.has_wildcard_args())
                    || is_unchecked_conversion(env, bound, target)
            }
        };
        if bounds.bounds_of(result).iter().any(is_decisive) && !bounds.resolve(env, &[result]) {
            return false;
        }
        let result = bounds.apply(result);
        let target = if bounds.has(result) { target.boxed() } else { target };
        bounds.compatible(env, env.capture(result), target)
    }

    fn finish_call(&mut self, id: ExprId, call: &PendingCall, target: Option<Ty>) {
        if call.selected.variables.is_empty() {
            return self.complete_call(id, call, &Bounds::default());
        }
        let mut bounds = call.selected.bounds.clone();
        // If the target does not fit, the type that the arguments give is the best one to complain about.
        if let Some(target) = target.filter(|target| *target != Ty::VOID && !target.is_error()) {
            bounds.attempt(|bounds| self.constrain_result(bounds, call, target));
        }
        let mut waiting = Vec::new();
        collect_arguments(call, &bounds, &mut waiting);
        while !waiting.is_empty() {
            let (function, target) = waiting.remove(self.next_function(&waiting, &bounds));
            self.infer_from_function(&mut bounds, &function, target, &mut waiting);
        }
        if !bounds.resolve_all(&self.env) {
            let message = format!("no type arguments of `{}` fit this call", call.selected.signature.method);
            self.error("cannot-infer", self.body[id].range, message);
        }
        self.complete_call(id, call, &bounds);
    }

    /// The variables that must be solved before a lambda's body can be checked.
    fn inputs(&self, bounds: &Bounds, operand: &Operand, target: Ty) -> Types {
        let target = bounds.apply(target);
        match operand.poly.as_deref() {
            _ if bounds.has(target) => smallvec::smallvec![target],
            Some(Poly::Function(function)) if !function.is_explicit() => {
                let params = self.env.function_type(target).map(|signature| signature.params).unwrap_or_default();
                params.iter().flat_map(|param| param.variables()).filter(|&variable| bounds.has(variable)).collect()
            }
            _ => Types::new(),
        }
    }

    /// The first lambda whose parameter types no other lambda's result can change (JLS 18.5.2.2).
    fn next_function(&self, waiting: &[(Operand, Ty)], bounds: &Bounds) -> usize {
        if waiting.len() == 1 {
            return 0;
        }
        let inputs: Vec<_> = waiting.iter().map(|(operand, target)| self.inputs(bounds, operand, *target)).collect();
        let feeds = |other: usize, needed: &[Ty]| {
            let outputs = bounds.apply(waiting[other].1).variables();
            outputs.iter().any(|output| needed.contains(output) && !inputs[other].contains(output))
        };
        let is_ready = |&index: &usize| {
            let needed = bounds.dependencies(&inputs[index]);
            (0..waiting.len()).all(|other| other == index || !feeds(other, &needed))
        };
        inputs.iter().position(Types::is_empty).or_else(|| (0..waiting.len()).find(is_ready)).unwrap_or(0)
    }

    /// Failures are not reported here: `finish_function` meets them again with solved types.
    fn infer_from_function(
        &mut self,
        bounds: &mut Bounds,
        operand: &Operand,
        target: Ty,
        waiting: &mut Vec<(Operand, Ty)>,
    ) {
        let Some(Poly::Function(function)) = operand.poly.as_deref() else { return };
        for _ in 0..2 {
            let inputs = self.inputs(bounds, operand, target);
            bounds.resolve(&self.env, &inputs);
        }
        let target = bounds.apply(target);
        if !target.is_proper() {
            bounds.attempt(|bounds| self.constrain_function(bounds, operand.id, function, target, false));
        }
        let Some(signature) = self.env.function_type(target) else { return };
        function.results().iter().for_each(|result| collect_functions(result, signature.result, bounds, waiting));
        let (open, fixed): (Types, Types) = signature.throws.iter().copied().partition(|thrown| !thrown.is_proper());
        if !open.is_empty() {
            self.check_function_body(
                operand.id,
                function,
                &signature.params.iter().map(|&it| bounds.apply(it)).collect::<Types>(),
            );
            open.iter().for_each(|&variable| bounds.mark_thrown(variable));
            for thrown in flow::thrown_by_lambda(&self.env, &self.body, operand.id) {
                if !fixed.iter().any(|&allowed| self.env.is_subtype(thrown, allowed)) {
                    bounds.attempt(|bounds| open.iter().all(|&variable| bounds.subtype(&self.env, thrown, variable)));
                }
            }
        }
    }

    fn complete_call(&mut self, id: ExprId, call: &PendingCall, solved: &Bounds) {
        let (selected, signature) = (&call.selected, &call.selected.signature);
        for (index, arg) in call.args.iter().enumerate().filter(|(_, arg)| arg.poly.is_some()) {
            self.assign_within(arg, solved.apply(selected.param(index)), solved);
        }
        let mut args: Vec<_> = call.args.iter().map(|arg| arg.id).collect();
        if let Some(&last) = signature.params.last().filter(|_| selected.is_varargs) {
            let elements = args.split_off(signature.params.len() - 1);
            let range = TextRange::empty(self.body[id].range.end());
            args.push(self.add(ExprKind::ArrayInit(elements), self.env.erasure(solved.apply(last)), range));
        }
        let mut ty = solved.apply(signature.result);
        let anonymous = call.anonymous.as_ref().map(|(body, scope)| {
            let constructor = self.in_scope(*scope, |this| this.anonymous_class(body, ty, &signature.method));
            ty = Ty::raw(constructor.class);
            (constructor, Arc::clone(&signature.method))
        });
        self.body[id].ty = self.member_use_type(ty, self.body[id].range);
        let expr = &mut self.body[id];
        if let ExprKind::Call(bound) | ExprKind::New(bound) | ExprKind::ConstructorCall(bound) = &mut expr.kind {
            bound.args = args;
            bound.throws = signature.throws.iter().map(|&thrown| solved.apply(thrown)).collect();
            if let Some((own, inherited)) = anonymous {
                (bound.method, bound.inherited) = (own, Some(inherited));
            }
        }
    }
}

fn collect_arguments(call: &PendingCall, bounds: &Bounds, waiting: &mut Vec<(Operand, Ty)>) {
    for (index, arg) in call.args.iter().enumerate() {
        collect_functions(arg, call.selected.param(index), bounds, waiting);
    }
}

/// Finds the lambdas in `operand` that may have something to say about the variables in `bounds`.
fn collect_functions(operand: &Operand, target: Ty, bounds: &Bounds, waiting: &mut Vec<(Operand, Ty)>) {
    match operand.poly.as_deref() {
        Some(Poly::Function(_)) if !target.is_proper() => waiting.push((operand.clone(), target)),
        Some(Poly::Call(call)) if call.is_part_of(bounds) => collect_arguments(call, bounds, waiting),
        Some(Poly::Branches(values)) => values.iter().for_each(|it| collect_functions(it, target, bounds, waiting)),
        _ => {}
    }
}
