//! The state of inferring type arguments, and how one type is chosen from a parameter's candidates.

use super::*;

bitflags::bitflags! {
    /// How weak an inference is. Only the candidates with the lowest value count.
    #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
    pub(super) struct Priority: u16 {
        const NAKED_IN_UNION = 1;
        const SPECULATIVE_TUPLE = 1 << 1;
        const SUBSTITUTE = 1 << 2;
        const HOMOMORPHIC = 1 << 3;
        const PARTIAL_HOMOMORPHIC = 1 << 4;
        const MAPPED_KEYS = 1 << 5;
        const CONTRAVARIANT_CONDITIONAL = 1 << 6;
        const RETURN_TYPE = 1 << 7;
        const LITERAL_KEYOF = 1 << 8;
        const NO_CONSTRAINTS = 1 << 9;
        const ALWAYS_STRICT = 1 << 10;
        const NONE_YET = 1 << 11;
        /// Candidates of these kinds are united, not chosen among.
        const COMBINING = Self::RETURN_TYPE.bits() | Self::MAPPED_KEYS.bits() | Self::LITERAL_KEYOF.bits();
    }
}

/// What is known of one type parameter.
#[derive(Clone, Copy)]
pub(super) struct Evidence<'a> {
    pub(super) candidates: Types<'a>,
    pub(super) contra_candidates: Types<'a>,
    pub(super) priority: Priority,
    /// Every candidate came from a place where the parameter stands alone.
    pub(super) top_level: bool,
    pub(super) is_fixed: bool,
    pub(super) inferred: Option<Type<'a>>,
    /// How many arguments a rest parameter of this type got.
    pub(super) arity: Option<usize>,
}

impl Evidence<'_> {
    pub(super) const NONE: Self = Self {
        candidates: &[],
        contra_candidates: &[],
        priority: Priority::NONE_YET,
        top_level: true,
        is_fixed: false,
        inferred: None,
        arity: None,
    };

    pub(super) fn exists(&self) -> bool {
        !self.candidates.is_empty() || !self.contra_candidates.is_empty()
    }
}

pub(super) struct Inference<'a> {
    pub(super) params: Types<'a>,
    pub(super) evidence: &'a [Cell<Evidence<'a>>],
    pub(super) signature: Option<Signature<'a>>,
    /// Maps the other type parameters that the constraints mention.
    pub(super) outer: Lazy<Mapper<'a>>,
    /// What the call's expected type alone implies.
    pub(super) from_return: Lazy<Mapper<'a>>,
    /// A parameter with no candidates stays pending, and does not take its default.
    pub(super) no_default: Cell<bool>,
    pub(super) skipped_generic_function: Cell<bool>,
    /// Type parameters of generic arguments, which the function that the call returns takes over.
    pub(super) adopted: Cell<Types<'a>>,
    /// Parts of the current argument that are typed already, for its later closures to draw on.
    pub(super) sites: Cell<&'a [(Node<'a>, Type<'a>)]>,
}

impl<'a> Inference<'a> {
    pub(super) fn evidence_for(&self, param: Type<'a>) -> Option<&'a Cell<Evidence<'a>>> {
        self.params.iter().position(|&it| it == param).map(|place| &self.evidence[place])
    }

    /// Forgets the choices that are not final, since there is new evidence.
    pub(super) fn reconsider(&self) {
        for cell in self.evidence.iter().filter(|cell| !cell.get().is_fixed) {
            cell.set(Evidence { inferred: None, ..cell.get() });
        }
    }
}

impl<'a> Checker<'a> {
    pub(super) fn new_inference(&self, params: Types<'a>, signature: Option<Signature<'a>>) -> &'a Inference<'a> {
        let evidence = self.arena.alloc_slice_fill_with(params.len(), |_| Cell::new(Evidence::NONE));
        let (outer, from_return, no_default, skipped_generic_function, adopted, sites) = Default::default();
        self.keep(Inference {
            params,
            evidence,
            signature,
            outer,
            from_return,
            no_default,
            skipped_generic_function,
            adopted,
            sites,
        })
    }

    /// A copy of the evidence for the parameters that `keep` picks.
    pub(super) fn copy_inference(
        &mut self,
        inference: &'a Inference<'a>,
        keep: impl Fn(&Evidence<'a>) -> bool,
    ) -> &'a Inference<'a> {
        let kept = inference.params.iter().zip(inference.evidence).filter(|(_, cell)| keep(&cell.get())).collect_vec();
        let copy = self.new_inference(self.slice(&kept.iter().map(|pair| *pair.0).collect_vec()), inference.signature);
        copy.evidence.iter().zip(kept).for_each(|(cell, pair)| cell.set(pair.1.get()));
        copy
    }

    pub(super) fn inferred_for(&mut self, inference: &'a Inference<'a>, param: Type<'a>, fix: bool) -> Type<'a> {
        let Some(place) = inference.params.iter().position(|&it| it == param) else {
            return inference.outer.get().map_or(param, |outer| self.instantiate(param, outer));
        };
        let cell = &inference.evidence[place];
        if fix && !cell.get().is_fixed {
            for &(node, ty) in inference.sites.take() {
                if let Some(expected) = self.declared_expectation(node) {
                    self.infer(inference, ty, expected, Priority::empty());
                }
            }
            inference.reconsider();
            cell.set(Evidence { is_fixed: true, ..cell.get() });
        }
        self.inferred_at(inference, place)
    }

    pub(super) fn inferred_types(&mut self, inference: &'a Inference<'a>) -> TypeVec<'a> {
        (0..inference.params.len()).map(|place| self.inferred_at(inference, place)).collect()
    }

    fn inferred_at(&mut self, inference: &'a Inference<'a>, place: usize) -> Type<'a> {
        let (cell, param) = (&inference.evidence[place], inference.params[place]);
        if let Some(ty) = cell.get().inferred {
            return ty;
        }
        let (choice, fallback) = match inference.signature {
            Some(signature) => self.choose(inference, place, signature),
            None => (self.combine_candidates(cell.get()), None),
        };
        let mut ty = choice.unwrap_or(self.t.unknown);
        cell.set(Evidence { inferred: Some(ty), ..cell.get() });
        if let Some(constraint) = self.constraint(param) {
            let bound = self.instantiate(constraint, self.keep(Mapping::Inferred(inference, false)));
            let mut fits = |c: &mut Self, ty| {
                let bound = c.with_this(bound, ty);
                c.is_assignable(ty, bound)
            };
            if choice.is_none() || !fits(self, ty) {
                let from_return = choice.filter(|_| cell.get().priority == Priority::RETURN_TYPE);
                let part = from_return.map(|choice| self.filter(choice, &mut fits)).filter(|part| !part.is(Is::NEVER));
                ty = part.or(fallback.filter(|&fallback| fits(self, fallback))).unwrap_or(bound);
            }
        }
        cell.set(Evidence { inferred: Some(ty), ..cell.get() });
        ty
    }

    pub(super) fn combine_candidates(&mut self, evidence: Evidence<'a>) -> Option<Type<'a>> {
        match (evidence.candidates, evidence.contra_candidates) {
            ([], []) => None,
            ([], contra) => Some(self.intersection(contra)),
            (candidates, _) => Some(self.best_union(candidates)),
        }
    }

    /// The preferred type, and another to try if that breaks the constraint.
    fn choose(
        &mut self,
        inference: &'a Inference<'a>,
        place: usize,
        signature: Signature<'a>,
    ) -> (Option<Type<'a>>, Option<Type<'a>>) {
        let (evidence, param) = (inference.evidence[place].get(), inference.params[place]);
        if !evidence.exists() {
            if inference.no_default.get() {
                return (Some(self.t.pending), None);
            }
            let later = &inference.params[place..];
            let hide_later = self.mapper(later, self.slice(&vec![self.t.unknown; later.len()]));
            let mapper = self.keep(Mapping::Then(hide_later, self.keep(Mapping::Inferred(inference, false))));
            return (self.default_of(param).map(|default| self.instantiate(default, mapper)), None);
        }
        let lower = (!evidence.candidates.is_empty()).then(|| self.lower_bound(evidence, param, signature));
        let upper = match evidence.priority.intersects(Priority::COMBINING) && !evidence.contra_candidates.is_empty() {
            true => Some(self.intersection(evidence.contra_candidates)),
            false => evidence
                .contra_candidates
                .iter()
                .copied()
                .reduce(|best, next| if self.is_subtype(next, best) { next } else { best }),
        };
        let prefers_lower = lower.is_some_and(|lower| {
            let mut dependents = inference.params.iter().zip(inference.evidence);
            upper.is_none()
                || !lower.is(Is::NEVER | Is::ANY)
                    && evidence.contra_candidates.iter().any(|&upper| self.is_assignable(lower, upper))
                    && dependents.all(|(&other, cell)| {
                        other != param && self.declared_constraint(other) != Some(param)
                            || cell.get().candidates.iter().all(|&candidate| self.is_assignable(candidate, lower))
                    })
        });
        if prefers_lower { (lower, upper) } else { (upper, lower) }
    }

    fn lower_bound(&mut self, evidence: Evidence<'a>, param: Type<'a>, signature: Signature<'a>) -> Type<'a> {
        let (literals, mut candidates): (TypeVec<'a>, TypeVec<'a>) =
            evidence.candidates.iter().copied().partition(|it| it.is(Is::WIDENS) && it.is(Is::OBJECT));
        if !literals.is_empty() {
            candidates.push(self.best_union(&literals));
        }
        let constraint = self
            .constraint(param)
            .map(|it| if let Kind::Conditional(written) = it.kind { self.either_branch(written) } else { it });
        let keeps_literals =
            constraint.is_some_and(|it| it.may_be(Is::PRIMITIVE | Is::KEYOF)) || self.is_const_param(param);
        let widens = !keeps_literals
            && evidence.top_level
            && (evidence.is_fixed || {
                let result =
                    self.predicate(signature).and_then(|it| it.ty).unwrap_or_else(|| self.return_type(signature));
                !self.stands_alone_in(param, result, 0)
            });
        for candidate in &mut candidates {
            *candidate = if keeps_literals {
                self.regular(*candidate)
            } else if widens {
                self.widen_literals(*candidate)
            } else {
                *candidate
            };
        }
        let ty = if evidence.priority.intersects(Priority::COMBINING) {
            self.best_union(&candidates)
        } else {
            self.common_supertype(&candidates)
        };
        self.widen(ty)
    }

    fn common_supertype(&mut self, types: &[Type<'a>]) -> Type<'a> {
        if let [only] = types {
            return *only;
        }
        let mut parts: TypeVec<'a> =
            types.iter().flat_map(|ty| ty.variants()).filter(|it| it.is(Is::NULLISH)).collect();
        let values: TypeVec<'a> =
            types.iter().map(|&ty| self.without(ty, Is::NULLISH)).filter(|ty| !ty.is(Is::NEVER)).collect();
        let bases: TypeVec<'a> = values.iter().map(|&ty| self.base_of_literals(ty)).collect();
        if bases.iter().all_equal() && bases.iter().zip(&values).all(|(base, value)| base != value) {
            parts.extend(values);
        } else {
            let best = values
                .iter()
                .copied()
                .reduce(|best, next| if self.is_related(best, next, Relation::StrictSubtype) { next } else { best });
            let best = best.filter(|&best| values.iter().all(|&ty| self.is_related(ty, best, Relation::StrictSubtype)));
            parts.extend(best.or_else(|| {
                values.iter().copied().reduce(|best, next| if self.is_subtype(best, next) { next } else { best })
            }));
        }
        self.union(&parts)
    }

    /// Whether `ty` is `param`, or has it as a member or as a branch.
    pub(super) fn stands_alone_in(&mut self, param: Type<'a>, ty: Type<'a>, depth: u8) -> bool {
        match ty.kind {
            Kind::Conditional(written) if depth < 3 => {
                self.conditional_parts(written)[1..].iter().any(|&it| self.stands_alone_in(param, it, depth + 1))
            }
            _ => ty == param || ty.parts().iter().any(|&part| self.stands_alone_in(param, part, depth)),
        }
    }

    /// Whether it is, or is directly made from, a `const` type parameter.
    pub(super) fn is_const_param(&mut self, ty: Type<'a>) -> bool {
        match ty.kind {
            _ if !ty.is(Is::HAS_VARIABLES) => false,
            Kind::Param(param) => param.declaration.is_some_and(|node| node.has(Flags::CONST)),
            Kind::Indexed(inner, _) | Kind::Substitution(inner, _) => self.is_const_param(inner),
            Kind::Mapped(_) => {
                Self::is_over_keyof(ty) && self.mapped_source(ty).is_some_and(|source| self.is_const_param(source))
            }
            _ if ty.is_generic_tuple() => {
                self.elements(ty).into_iter().any(|it| it.0 == Slot::Variadic && self.is_const_param(it.1))
            }
            _ => ty.parts().iter().any(|&part| self.is_const_param(part)),
        }
    }
}
