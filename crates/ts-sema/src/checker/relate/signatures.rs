//! Relates signatures.

use super::*;

/// How parameters are compared.
#[derive(Clone, Copy, PartialEq)]
enum Comparison {
    Outer,
    /// The signatures are those of callback parameters, and have changed sides.
    Callback {
        strict: bool,
    },
}

impl<'a> Checker<'a> {
    /// Whether an implementation can stand behind an overload.
    pub(in crate::checker) fn implements_overload(
        &mut self,
        implementation: Signature<'a>,
        overload: Signature<'a>,
    ) -> bool {
        let (source, target) = (self.erased(implementation), self.erased(overload));
        let (own, wanted) = (self.return_type(source), self.return_type(target));
        let returns_fit = wanted.is(Is::VOID) || self.is_assignable(own, wanted) || self.is_assignable(wanted, own);
        returns_fit && self.relater(Relation::Assignable).params(source, target, Comparison::Outer, false)
    }

    /// A generic signature with the type arguments that make it most like `context`.
    pub(in crate::checker) fn instantiate_like(
        &mut self,
        signature: Signature<'a>,
        context: Signature<'a>,
        outer: Option<&'a Inference<'a>>,
    ) -> Signature<'a> {
        let inference = self.new_inference(signature.0.type_params, Some(signature));
        let has_generic_rest = self.open_rest(context).is_some_and(|rest| rest.is(Is::PARAM));
        let source = match outer {
            Some(outer) => {
                self.instantiate_signature(context, self.keep(Mapping::Inferred(outer, !has_generic_rest)), false)
            }
            None => context,
        };
        for (source, target) in self.param_pairs(source, signature) {
            self.infer(inference, source, target, Priority::empty());
        }
        if outer.is_none()
            && let Some((source, target)) = self.result_pair(context, signature)
        {
            self.infer(inference, source, target, Priority::RETURN_TYPE);
        }
        let arguments = self.inferred_types(inference);
        self.apply_signature(signature, &arguments)
    }

    fn is_top_signature(&mut self, signature: Signature<'a>) -> bool {
        let rest = self.rest_of(signature).filter(|_| signature.params.len() == 1 && signature.type_params.is_empty());
        rest.is_some_and(|rest| self.element_of_array(rest).unwrap_or(rest).is(Is::ANY | Is::NEVER))
            && self.return_type(signature).is(Is::TOP)
    }

    /// Whether the parameter was declared with a generic type, and so is not a callback by declaration.
    fn was_generic_param(&mut self, signature: Signature<'a>, place: usize) -> bool {
        matches!(signature.origin, Origin::Instantiated(original, _) if self.param_at(original, place).is_some_and(|ty| self.is_generic(ty)))
    }
}

impl<'a> Relater<'_, 'a> {
    pub(super) fn signature_lists(&mut self, source: Type<'a>, target: Type<'a>, construct: bool) -> bool {
        if source == self.c.t.any_function || target == self.c.t.any_function {
            return source == self.c.t.any_function;
        }
        let wanted = self.c.members(target).signatures(construct);
        if wanted.is_empty() {
            return true;
        }
        let own = self.c.members(source).signatures(construct);
        if let (true, Some(own)) = (construct, own.first()) {
            let hidden = |it: &Signature<'a>| {
                it.declaration
                    .map_or(0, |node| 2 * u8::from(node.has(Flags::PRIVATE)) + u8::from(node.has(Flags::PROTECTED)))
            };
            if own.is_abstract && !wanted[0].is_abstract || hidden(own) > hidden(&wanted[0]) {
                return false;
            }
        }
        let is_same_declaration =
            source.node().is_some() && source.node() == target.node() && own.len() == wanted.len();
        match (own, wanted) {
            _ if is_same_declaration => {
                own.iter().zip(wanted).all(|(&own, &wanted)| self.erased_signatures(own, wanted))
            }
            (&[own], &[wanted]) if self.relation != Relation::Comparable => {
                self.signatures(own, wanted, Comparison::Outer)
            }
            _ => wanted.iter().all(|&wanted| own.iter().any(|&own| self.erased_signatures(own, wanted))),
        }
    }

    fn erased_signatures(&mut self, source: Signature<'a>, target: Signature<'a>) -> bool {
        let (source, target) = (self.c.erased(source), self.c.erased(target));
        self.signatures(source, target, Comparison::Outer)
    }

    fn signatures(&mut self, mut source: Signature<'a>, target: Signature<'a>, comparison: Comparison) -> bool {
        if source == target {
            return true;
        }
        let is_top = self.c.is_top_signature(target);
        if !self.is_lenient() && self.c.is_top_signature(source) {
            if !is_top {
                return false;
            }
        } else if is_top {
            return true;
        }
        if !source.type_params.is_empty() && source.type_params != target.type_params {
            source = self.c.instantiate_like(source, target, None);
        }
        let is_method = target.declaration.is_some_and(|node| matches!(node.kind(), METHOD | CONSTRUCTOR));
        let strict = comparison == Comparison::Outer && self.c.options.strict_function_types && !is_method;
        self.params(source, target, comparison, strict) && self.results(source, target, comparison)
    }

    fn params(&mut self, source: Signature<'a>, target: Signature<'a>, comparison: Comparison, strict: bool) -> bool {
        let [own_count, count] = [source, target].map(|it| self.c.param_count(it));
        let [own_open, open] = [source, target].map(|it| self.c.has_open_rest(it));
        let [own_required, required] = [source, target].map(|it| self.c.required_count(it));
        let is_strict_arity = self.relation == Relation::StrictSubtype;
        if !open && if is_strict_arity { own_open || own_count > count } else { own_required > count } {
            return false;
        }
        if let (Some(own), Some(this)) = (source.this, target.this) {
            let (own, this) = (self.c.type_of(own), self.c.type_of(this));
            if !(own.is(Is::VOID) || !strict && self.relate(own, this) || self.relate(this, own)) {
                return false;
            }
        }
        let [own_rest, rest] = [source, target].map(|it| self.c.generic_rest(it).is_some());
        self.c.saw_unreliable |= own_rest || rest;
        let (own_total, total) = (own_count + usize::from(own_open), count + usize::from(open));
        let places = if own_rest || rest { own_total.min(total) } else { own_total.max(total) };
        (0..places).all(|place| {
            let is_rest = (own_rest || rest) && place + 1 == places;
            let types = [source, target]
                .map(|it| if is_rest { Some(self.c.params_from(it, place)) } else { self.c.param_at(it, place) });
            let [Some(own), Some(wanted)] = types else { return true };
            let takes_anything =
                |c: &mut Checker<'a>, ty| is_rest && c.element_of_array(ty).is_some_and(|it| it.is(Is::ANY));
            if own == wanted || takes_anything(self.c, own) || takes_anything(self.c, wanted) {
                return !(is_strict_arity && place >= own_required && place < required);
            }
            let callbacks = [(source, own), (target, wanted)].map(|(signature, ty)| {
                let is_candidate = comparison == Comparison::Outer && !self.c.was_generic_param(signature, place);
                let function = is_candidate.then(|| self.c.without(ty, Is::NULLISH))?;
                self.c.single_signature(function, false).filter(|&callback| self.c.predicate(callback).is_none())
            });
            match callbacks {
                [Some(own_callback), Some(callback)]
                    if own.has_variant(Is::NULLISH) == wanted.has_variant(Is::NULLISH) =>
                {
                    self.signatures(callback, own_callback, Comparison::Callback { strict })
                }
                _ => comparison == Comparison::Outer && !strict && self.relate(own, wanted) || self.relate(wanted, own),
            }
        })
    }

    fn results(&mut self, source: Signature<'a>, target: Signature<'a>, comparison: Comparison) -> bool {
        let result = |c: &mut Checker<'a>, it| if c.is_inferring_return(it) { c.t.any } else { c.return_type(it) };
        let wanted = result(self.c, target);
        if wanted.is(Is::VOID | Is::ANY) {
            return true;
        }
        let own = result(self.c, source);
        match self.c.predicate(target).map(|wanted| (self.c.predicate(source), wanted)) {
            Some((Some(own), wanted)) => {
                (own.asserts, own.subject) == (wanted.asserts, wanted.subject)
                    && own.ty.zip(wanted.ty).is_none_or(|(own, wanted)| self.relate(own, wanted))
            }
            Some((None, _)) => false,
            None => {
                comparison == (Comparison::Callback { strict: false }) && self.relate(wanted, own)
                    || self.relate(own, wanted)
            }
        }
    }
}
