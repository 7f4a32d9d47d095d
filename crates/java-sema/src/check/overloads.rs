//! Chooses among overloads: applicability in three phases, then the most specific (JLS 15.12.2).

use std::sync::Arc;

use base_db::{Diagnostic, TextRange};
use itertools::Itertools;
use java_syntax::ast;

use super::{Checker, Operand, Poly};
use crate::relate::bounds::Bounds;
use crate::{Flags, Name, Signature, Symbol, Ty, TyKind, Types};

/// A call as it is written.
pub(super) struct Invocation {
    pub(super) name: Name,
    pub(super) name_range: TextRange,
    pub(super) range: TextRange,
    pub(super) type_args: Types,
    pub(super) args: Vec<Operand>,
    pub(super) anonymous: Option<ast::ClassBody>,
}

/// An applicable method, with inference variables in place of its type parameters.
pub(super) struct Selected {
    pub(super) signature: Signature,
    pub(super) variables: Types,
    pub(super) bounds: Bounds,
    pub(super) is_varargs: bool,
}

impl Selected {
    pub(super) fn plain(signature: Signature) -> Selected {
        Selected { signature, variables: Types::new(), bounds: Bounds::default(), is_varargs: false }
    }

    pub(super) fn param(&self, index: usize) -> Ty {
        param_at(&self.signature, index, self.is_varargs)
    }
}

fn param_at(signature: &Signature, index: usize, is_varargs: bool) -> Ty {
    match &signature.params[..] {
        [fixed @ .., last] if is_varargs && index >= fixed.len() => last.element().unwrap_or(Ty::ERROR),
        params => params.get(index).copied().unwrap_or(Ty::ERROR),
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Phase {
    Strict,
    Loose,
    Varargs,
}

impl Phase {
    fn allows(self, signature: &Signature, count: usize) -> bool {
        match self {
            Phase::Varargs => signature.method.is_varargs() && count + 1 >= signature.params.len(),
            _ => count == signature.params.len(),
        }
    }
}

pub(super) enum Resolution {
    Found(Box<Selected>),
    Ambiguous(Vec<Signature>),
    NotApplicable,
}

impl Checker<'_> {
    /// Whether the method can be used here. A protected one is also limited by the type of its `receiver`.
    pub(super) fn can_call(&self, signature: &Signature, receiver: Option<Ty>) -> bool {
        let method = &signature.method;
        match method.is_constructor() && method.flags.contains(Flags::PROTECTED) {
            true => receiver.is_none() || method.class.package() == &*self.env.outline.package,
            false => self.env.is_accessible(self.class(), method.class, method.flags, receiver),
        }
    }

    /// The overload that `call` means, or nothing after reporting why there is none.
    pub(super) fn choose(
        &mut self,
        candidates: Vec<Signature>,
        receiver: Option<Ty>,
        call: &Invocation,
    ) -> Option<Selected> {
        let (accessible, hidden): (Vec<_>, Vec<_>) = candidates.into_iter().partition(|it| self.can_call(it, receiver));
        let resolution = self.resolve(&accessible, &call.type_args, &call.args);
        let is_doubtful = call.args.iter().any(|arg| arg.poly.is_none() && self.ty(arg.id).has_error());
        match resolution {
            Resolution::Found(selected) => {
                self.refer(call.name_range, Symbol::Method(Arc::clone(&selected.signature.method)));
                return Some(*selected);
            }
            Resolution::Ambiguous(best)
                if is_doubtful || best.iter().flat_map(|it| &it.params).any(|it| it.has_error()) => {}
            Resolution::Ambiguous(best) => {
                let best = best.iter().map(|signature| format!("`{}`", signature.method)).join(" and ");
                let help = "cast an argument, or write a lambda's parameter types";
                self.error_with_help("ambiguous-call", call.name_range, format!("this call matches both {best}"), help);
            }
            Resolution::NotApplicable => match self.resolve(&hidden, &call.type_args, &call.args) {
                Resolution::Found(selected) => {
                    let method = &selected.signature.method;
                    self.inaccessible(&format!("`{method}`"), method.class, method.flags, call.name_range);
                }
                _ => self.report_inapplicable(if accessible.is_empty() { &hidden } else { &accessible }, call),
            },
        }
        None
    }

    fn report_inapplicable(&mut self, candidates: &[Signature], call: &Invocation) {
        let Some(first) = candidates.first() else { return };
        self.refer(call.name_range, Symbol::Method(Arc::clone(&first.method)));
        let describe = |arg: &Operand| match arg.poly.as_deref() {
            Some(Poly::Function(_)) => "a function".to_owned(),
            Some(Poly::Branches(values)) => values.iter().map(|value| self.ty(value.id)).unique().join(" or "),
            _ => self.ty(arg.id).to_string(),
        };
        let given = call.args.iter().map(describe).join(", ");
        let message = match candidates {
            [only] => format!("`{}` cannot be called with ({given})", only.method),
            _ if first.method.is_constructor() => format!("no constructor of `{}` takes ({given})", first.method.class),
            _ => format!("no method `{}` takes ({given})", call.name),
        };
        let mut diagnostic = Diagnostic::error("wrong-arguments", message).at(self.place(call.name_range));
        if candidates.len() > 1 {
            let nearest = candidates.iter().sorted_by_key(|it| it.params.len().abs_diff(call.args.len())).take(6);
            diagnostic =
                diagnostic.help(format!("there are {}", nearest.map(|it| format!("`{}`", it.method)).join(", ")));
        } else if first.params.len() == call.args.len() && first.type_params.is_empty() {
            for (arg, &param) in call.args.iter().zip(&first.params) {
                if !self.constrain(&mut Bounds::default(), arg, param, Phase::Loose, false) {
                    diagnostic = diagnostic.label(self.place(self.body[arg.id].range), format!("expected `{param}`"));
                }
            }
        }
        self.report(diagnostic);
    }

    pub(super) fn resolve(&mut self, candidates: &[Signature], type_args: &[Ty], args: &[Operand]) -> Resolution {
        for phase in [Phase::Strict, Phase::Loose, Phase::Varargs] {
            let fitting = candidates.iter().filter(|candidate| phase.allows(candidate, args.len()));
            let mut applicable: Vec<_> =
                fitting.filter_map(|it| Some((it, self.applicable(it, type_args, args, phase)?))).collect();
            if applicable.len() > 1 {
                let signatures: Vec<_> = applicable.iter().map(|pair| pair.0).collect();
                let best = self.most_specific(&signatures, args, phase == Phase::Varargs);
                let Some(chosen) = self.among_equals(&best) else {
                    return Resolution::Ambiguous(best.into_iter().take(2).cloned().collect());
                };
                applicable.retain(|pair| Arc::ptr_eq(&pair.0.method, &chosen.method));
                if chosen.type_params.is_empty() {
                    applicable[0].1.signature.throws = chosen.throws;
                }
            }
            if let Some((_, selected)) = applicable.into_iter().next() {
                return Resolution::Found(Box::new(selected));
            }
        }
        Resolution::NotApplicable
    }

    /// Replaces the signature's type parameters with new inference variables that have their bounds.
    fn open(&mut self, signature: &Signature, bounds: &mut Bounds) -> Option<(Signature, Types)> {
        let fresh = |_| {
            self.variables += 1;
            Ty::new(TyKind::Infer(self.variables))
        };
        let variables: Types = signature.type_params.iter().map(fresh).collect();
        let signature = signature.clone().instantiate(&variables);
        variables.iter().for_each(|&variable| bounds.declare(variable));
        signature.throws.iter().for_each(|&thrown| bounds.mark_thrown(thrown));
        let mut declared = variables.iter().zip(&signature.type_params);
        let holds =
            declared.all(|(&it, param)| param.bound.parts().iter().all(|&bound| bounds.subtype(&self.env, it, bound)));
        holds.then_some((signature, variables))
    }

    fn applicable(
        &mut self,
        candidate: &Signature,
        type_args: &[Ty],
        args: &[Operand],
        phase: Phase,
    ) -> Option<Selected> {
        let mut bounds = Bounds::default();
        let (signature, variables) = if type_args.is_empty() || candidate.type_params.is_empty() {
            self.open(candidate, &mut bounds)?
        } else {
            let signature = candidate.clone().instantiate(type_args);
            let is_within = |(&arg, param): (&Ty, &crate::TypeParam)| self.env.is_loosely_compatible(arg, param.bound);
            let fits = type_args.len() == signature.type_params.len()
                && type_args.iter().zip(&signature.type_params).all(is_within);
            fits.then_some((signature, Types::new()))?
        };
        let is_varargs = phase == Phase::Varargs;
        for (index, arg) in args.iter().enumerate() {
            self.constrain(&mut bounds, arg, param_at(&signature, index, is_varargs), phase, true).then_some(())?;
        }
        // Bounds that no type can meet show only when they are solved.
        let is_solvable =
            variables.is_empty() || !bounds.may_be_unsolvable() || bounds.clone().resolve(&self.env, &variables);
        is_solvable.then_some(Selected { signature, variables, bounds, is_varargs })
    }

    fn most_specific<'a>(
        &mut self,
        applicable: &[&'a Signature],
        args: &[Operand],
        is_varargs: bool,
    ) -> Vec<&'a Signature> {
        let mut best: Vec<&Signature> = Vec::new();
        for &candidate in applicable {
            let mut beats = |first: &Signature, second: &Signature| {
                self.is_as_specific(first, second, args, is_varargs)
                    && !self.is_as_specific(second, first, args, is_varargs)
            };
            if !best.iter().any(|other| beats(other, candidate)) {
                best.retain(|other| !beats(candidate, other));
                best.push(candidate);
            }
        }
        best
    }

    /// The one to call of several maximally specific methods, if they all have the same parameters.
    fn among_equals(&self, best: &[&Signature]) -> Option<Signature> {
        let params = self.env.erased_params(best[0]);
        best.iter().all(|other| self.env.erased_params(other) == params).then_some(())?;
        best.iter().map(|it| it.method.class).all_unique().then_some(())?;
        let is_concrete = |it: &&&Signature| !it.method.flags.intersects(Flags::ABSTRACT | Flags::DEFAULT);
        match best.iter().filter(is_concrete).at_most_one().ok()? {
            Some(concrete) => Some((*concrete).clone()),
            None => Some(self.env.preferred(best)),
        }
    }

    fn is_as_specific(&mut self, first: &Signature, second: &Signature, args: &[Operand], is_varargs: bool) -> bool {
        let mut bounds = Bounds::default();
        let Some((second, _)) = self.open(second, &mut bounds) else { return false };
        let count = if is_varargs { args.len().max(first.params.len()).max(second.params.len()) } else { args.len() };
        (0..count).all(|index| {
            let (first, second) = (param_at(first, index, is_varargs), param_at(&second, index, is_varargs));
            let by_function = args.get(index).and_then(|arg| self.prefers_function(&mut bounds, arg, first, second));
            by_function.unwrap_or_else(|| bounds.subtype(&self.env, first, second))
        })
    }

    /// Whether `first` suits a lambda better than the unrelated `second`, going by its results (JLS 15.12.2.5).
    fn prefers_function(&self, bounds: &mut Bounds, arg: &Operand, first: Ty, second: Ty) -> Option<bool> {
        let (first_class, second_class) = (first.class_id()?, second.class_id()?);
        let function = match arg.poly.as_deref()? {
            Poly::Function(function) if function.is_explicit() => function,
            Poly::Branches(values) => {
                return values.iter().find_map(|it| self.prefers_function(bounds, it, first, second));
            }
            _ => return None,
        };
        (!self.env.is_subclass(first_class, second_class) && !self.env.is_subclass(second_class, first_class))
            .then_some(())?;
        let (first, second) = (self.env.function_type(first)?, self.env.function_type(second)?);
        let same_params = first.params.iter().zip(&second.params).all(|(&a, &b)| bounds.equal(&self.env, a, b));
        let (first, second, results) = (first.result, second.result, function.results());
        let gives_primitive = |it: &Operand| it.poly.is_none() && self.ty(it.id).prim().is_some();
        Some(
            same_params
                && (second == Ty::VOID
                    || first != Ty::VOID
                        && if first.is_reference() != second.is_reference() {
                            match function.exact_result() {
                                Some(result) => result.is_reference() == first.is_reference(),
                                None => {
                                    !results.is_empty()
                                        && results.iter().all(|it| gives_primitive(it) != first.is_reference())
                                }
                            }
                        } else {
                            let nested =
                                results.iter().find_map(|result| self.prefers_function(bounds, result, first, second));
                            nested.unwrap_or_else(|| bounds.subtype(&self.env, first, second))
                        }),
        )
    }
}
