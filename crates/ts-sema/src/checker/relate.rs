//! Relations between types: assignability and its kin.
//!
//! Types are recursive, so a comparison that is met again inside itself is assumed to hold. Results that rest on
//! such an assumption are cached only when the comparison that made it succeeds.

mod generics;
mod identity;
mod objects;
mod signatures;
mod variance;

pub(super) use variance::Variance;

use super::*;

const MAX_DEPTH: usize = 100;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Relation {
    Identity,
    /// For removing the members of a union that others cover.
    StrictSubtype,
    Subtype,
    Assignable,
    /// The types may have a value in common.
    Comparable,
}

/// Which side is a member of an intersection that is being taken apart.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Within {
    Neither,
    Source,
    Target,
}

pub(super) type RelationKey<'a> = (Type<'a>, Type<'a>, Relation, Within);

#[derive(Clone, Copy)]
pub(super) struct Verdict {
    holds: bool,
    unreliable: bool,
}

struct Relater<'c, 'a> {
    c: &'c mut Checker<'a>,
    relation: Relation,
    /// Comparisons in progress, and finished ones that assumed one of them.
    assumptions: Vec<RelationKey<'a>>,
    assumption_set: FxHashSet<RelationKey<'a>>,
    used_assumption: bool,
    /// A variance was needed while it was being measured, so no success may be cached.
    is_provisional: bool,
    sources: TypeVec<'a>,
    targets: TypeVec<'a>,
}

impl<'a> Checker<'a> {
    #[inline]
    pub(super) fn is_assignable(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        self.is_related(source, target, Relation::Assignable)
    }

    pub(super) fn is_subtype(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        self.is_related(source, target, Relation::Subtype)
    }

    pub(super) fn is_comparable(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        self.is_related(source, target, Relation::Comparable)
    }

    pub(super) fn overlaps(&mut self, left: Type<'a>, right: Type<'a>) -> bool {
        self.is_comparable(left, right) || self.is_comparable(right, left)
    }

    #[inline]
    pub(super) fn is_related(&mut self, source: Type<'a>, target: Type<'a>, relation: Relation) -> bool {
        // `any` fits even an intersection that no value could.
        let is_exempt = source.is(Is::ANY) && target.is(Is::INTERSECTION) && relation == Relation::Assignable;
        source.plain() == target.plain() || is_exempt || self.relater(relation).relate(source, target)
    }

    fn relater(&mut self, relation: Relation) -> Relater<'_, 'a> {
        let (assumptions, assumption_set, sources, targets) = Default::default();
        Relater {
            c: self,
            relation,
            assumptions,
            assumption_set,
            used_assumption: false,
            is_provisional: false,
            sources,
            targets,
        }
    }

    /// Whether every value of `ty` is of one of the primitive `kinds`.
    pub(super) fn is_assignable_to_kind(&mut self, ty: Type<'a>, kinds: Is) -> bool {
        let t = &self.t;
        let primitives = [t.string, t.number, t.bigint, t.symbol, t.object];
        ty.is(kinds) || primitives.into_iter().any(|primitive| primitive.is(kinds) && self.is_assignable(ty, primitive))
    }

    /// Whether `source` is `target` or inherits from it by declaration.
    pub(super) fn is_derived_from(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        if source.is(Is::UNION) {
            source.variants().all(|variant| self.is_derived_from(variant, target))
        } else if target.is(Is::UNION) {
            target.variants().any(|variant| self.is_derived_from(source, variant))
        } else if source.is(Is::INTERSECTION) {
            source.factors().any(|factor| self.is_derived_from(factor, target))
        } else if source.is(Is::OPAQUE) {
            self.base_constraint(source).is_some_and(|bound| self.is_derived_from(bound, target))
        } else if self.is_empty_object(target) || self.is_global(target, "Object") {
            source.is(Is::OBJECT | Is::NON_PRIMITIVE) && (self.is_empty_object(target) || !self.is_empty_object(source))
        } else if self.is_global(target, "Function") {
            self.is_function_object(source)
        } else if self.is_array(target) {
            self.is_array_or_tuple(source)
                || self.arrays.into_iter().flatten().any(|array| self.inherits(source, array))
        } else {
            source == target || target.declared_by().is_some_and(|symbol| self.inherits(source, symbol))
        }
    }

    pub(super) fn is_function_object(&mut self, ty: Type<'a>) -> bool {
        ty.is(Is::OBJECT)
            && (self.members(ty).is_callable() || self.global("Function").is_some_and(|it| self.inherits(ty, it)))
    }

    /// Whether `ty` is at least the third and ever newer instance of one declaration on `stack`.
    pub(super) fn is_expanding(&mut self, ty: Type<'a>, stack: &[Type<'a>], limit: usize) -> bool {
        if stack.len() < limit {
            return false;
        }
        ty.factors().any(|factor| {
            let identity = self.recursion_identity(factor);
            let alike =
                stack.iter().filter(|other| other.factors().any(|other| self.recursion_identity(other) == identity));
            let newer = alike.scan(0, |last, other| Some(std::mem::replace(last, other.serial) <= other.serial));
            newer.filter(|&is_newer| is_newer).count() >= limit
        })
    }

    /// Equal for all instantiations of one declaration.
    fn recursion_identity(&mut self, ty: Type<'a>) -> u64 {
        match ty.kind {
            Kind::Deferred(_, written) => digest(written.node),
            Kind::Indexed(object, _) => self.recursion_identity(object),
            Kind::Reference(target, _) => digest(target),
            Kind::Mapped(written) => {
                let source = self.mapped_source(ty).filter(|source| source.node().is_some());
                source.map_or(digest(written.node), |source| self.recursion_identity(source))
            }
            _ => ty.node().filter(|_| !ty.is(Is::OBJECT_LITERAL)).map_or(ty.serial, digest),
        }
    }

    /// The form in which a type is compared.
    fn normalized(&mut self, mut ty: Type<'a>, writing: bool) -> Type<'a> {
        loop {
            let next = match ty.kind {
                Kind::Literal(..) => return ty.plain(),
                Kind::Deferred(target, _) => {
                    let arguments = self.arguments(ty);
                    self.reference(target, arguments)
                }
                Kind::Intersection(parts) if ty.may_be(Is::VARIABLE) && parts.contains(&self.t.empty) => {
                    let parts: TypeVec<'a> = parts.iter().map(|&part| self.normalized(part, writing)).collect();
                    self.intersection(&parts)
                }
                Kind::Union(_) | Kind::Intersection(_) => self.reduced(ty),
                Kind::Substitution(base, _) if writing || ty.is_no_infer() => base,
                Kind::Substitution(base, constraint) => self.intersection(&[constraint, base]),
                Kind::Indexed(..) | Kind::Conditional(_) => self.simplified(ty, writing),
                _ => return ty,
            };
            if next == ty {
                return ty;
            }
            ty = next;
        }
    }
}

impl<'a> Relater<'_, 'a> {
    fn is_lenient(&self) -> bool {
        matches!(self.relation, Relation::Assignable | Relation::Comparable)
    }

    fn relate(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        self.relate_within(source, target, Within::Neither)
    }

    fn relate_within(&mut self, source: Type<'a>, target: Type<'a>, within: Within) -> bool {
        if source == target {
            return true;
        }
        let (source, mut target) = (self.c.normalized(source, false), self.c.normalized(target, true));
        if self.relation == Relation::Identity {
            return source == target
                || self.may_be_identical(source, target) && self.remembering(source, target, within);
        }
        if source.is(Is::OBJECT | Is::PRIMITIVE)
            && !source.is(Is::NULLISH | Is::VOID)
            && target.has_variant(Is::NULLISH)
        {
            target = target
                .variants()
                .filter(|it| !it.is(Is::NULLISH))
                .exactly_one()
                .map_or(target, |it| self.c.normalized(it, true));
        }
        let is_comparing = self.relation == Relation::Comparable && !target.is(Is::NEVER);
        if source == target || self.simply(source, target) || is_comparing && self.simply(target, source) {
            return true;
        }
        let is_complex = |ty: Type<'a>| ty.is(Is::STRUCTURED | Is::INSTANTIABLE);
        if !is_complex(source) && !is_complex(target) || source.is(Is::OBJECT) && target.is(Is::PRIMITIVE) {
            return false;
        }
        if within != Within::Target {
            if source.is(Is::FRESH) && self.c.excess_property(source, target, self.relation).is_some() {
                return false;
            }
            if (!is_comparing || source.is(Is::UNIT)) && self.c.shares_nothing_with_weak(source, target) {
                return false;
            }
        }
        let is_small = |ty: Type<'a>| ty.is(Is::UNION) && ty.parts().len() < 4;
        if is_small(source) && !target.is(Is::UNION) || target.is(Is::UNION) && !is_complex(source) {
            return self.compounds(source, target, within);
        }
        self.remembering(source, target, within)
    }

    /// The rules that need no look inside either type.
    fn simply(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        let (strict, t) = (self.c.options.strict_null_checks, &self.c.t);
        if target.is(Is::ANY) || source.is(Is::NEVER) || source == t.wildcard {
            return true;
        }
        match target.flags & Is::KINDS {
            Is::UNKNOWN => return !(source.is(Is::ANY) && self.relation == Relation::StrictSubtype),
            Is::NEVER => return source == t.error,
            Is::STRING | Is::NUMBER | Is::BIGINT | Is::SYMBOL if self.c.primitive_of(source) == target => return true,
            Is::VOID | Is::UNDEFINED if source.is(Is::UNDEFINED) => {
                return target != t.missing || target == t.undefined || self.relation != Relation::Assignable;
            }
            Is::NULL if source.is(Is::NULL) => return true,
            Is::NON_PRIMITIVE if source.is(Is::OBJECT) => {
                return self.relation != Relation::StrictSubtype || source != t.empty;
            }
            _ => {}
        }
        let is_same_value = source.value().is_some() && source.value() == target.value();
        // Two copies of one enum, as from two versions of a package, are compatible.
        let label = |ty: Type<'a>| {
            if let Kind::Literal(_, Some(member)) = ty.kind {
                Some((member.0.name, member.declarations[0].parent().headline().text()))
            } else {
                None
            }
        };
        if is_same_value && (!target.is(Is::ENUM_LITERAL) || label(source) == label(target))
            || !strict && source.is(Is::NULLISH) && !target.is(Is::COMPOUND)
        {
            return true;
        }
        let is_numeric_member = target.is(Is::ENUM_LITERAL) && target.is(Is::NUMBER_LITERAL);
        let fits_member = || {
            source.is(Is::NUMBER_LITERAL)
                && !source.is(Is::ENUM_LITERAL)
                && (is_same_value || target.value() == Some(Value::Computed))
        };
        let is_every_value = || matches!(*target.parts(), [undefined, null, .., last] if undefined.is(Is::UNDEFINED) && null.is(Is::NULL) && self.c.is_empty_object(last));
        self.is_lenient()
            && (source.is(Is::ANY)
                || is_numeric_member && (source.is(Is::NUMBER) || fits_member())
                || target.is(Is::UNION) && is_every_value())
    }

    fn remembering(&mut self, source: Type<'a>, target: Type<'a>, within: Within) -> bool {
        let key = (source, target, self.relation, within);
        if let Some(verdict) = self.c.caches.relations.get(&key) {
            self.c.saw_unreliable |= verdict.unreliable;
            return verdict.holds;
        }
        if self.sources.len() >= MAX_DEPTH || !self.assumption_set.insert(key) {
            self.used_assumption = true;
            return true;
        }
        let start = self.assumptions.len();
        self.assumptions.push(key);
        self.sources.push(source);
        self.targets.push(target);
        let outer = (std::mem::take(&mut self.used_assumption), std::mem::take(&mut self.c.saw_unreliable));
        self.used_assumption =
            self.c.is_expanding(source, &self.sources, 3) && self.c.is_expanding(target, &self.targets, 3);
        let holds = self.used_assumption || self.structurally(source, target, within);
        self.sources.pop();
        self.targets.pop();
        let verdict = Verdict { holds, unreliable: self.c.saw_unreliable };
        if !holds || (!self.used_assumption || self.sources.is_empty()) && !self.is_provisional {
            for settled in self.assumptions.drain(start..) {
                self.assumption_set.remove(&settled);
                if holds || settled == key {
                    self.c.caches.relations.insert(settled, verdict);
                }
            }
            self.used_assumption = false;
        }
        self.used_assumption |= outer.0;
        self.c.saw_unreliable |= outer.1;
        holds
    }

    fn structurally(&mut self, source: Type<'a>, target: Type<'a>, within: Within) -> bool {
        if self.relation == Relation::Identity {
            return self.identical(source, target);
        }
        let holds = self.by_parts(source, target, within) || self.by_combined_constraint(source, target, within);
        // Each member of an intersection may fit while the properties that they add up to do not.
        if holds && within == Within::Neither && target.is(Is::INTERSECTION) && source.is(Is::OBJECT | Is::INTERSECTION)
        {
            self.c.is_generic_object(target)
                || source == self.c.t.any_function
                || self.properties(source, target, &[], false, within)
        } else if holds && source.is(Is::INTERSECTION) && target.is(Is::OBJECT) && !self.c.is_array_or_tuple(target) {
            source.parts().contains(&target)
                || self.c.is_generic_mapped(target)
                || self.properties(source, target, &[], true, within)
        } else {
            holds
        }
    }

    fn by_parts(&mut self, source: Type<'a>, target: Type<'a>, within: Within) -> bool {
        if source.is(Is::COMPOUND) || target.is(Is::COMPOUND) {
            if self.compounds(source, target, within) {
                return true;
            }
            let may_fit_whole = source.is(Is::INSTANTIABLE)
                || source.is(Is::OBJECT) && target.is(Is::UNION)
                || source.is(Is::INTERSECTION) && target.is(Is::OBJECT | Is::UNION | Is::INSTANTIABLE);
            if !may_fit_whole {
                return false;
            }
        }
        if let Some(holds) = self.by_variance(source, target, within) {
            return holds;
        }
        self.fits_generic(source, target, within).unwrap_or_else(|| match source.is(Is::INSTANTIABLE) {
            true => self.of_generic(source, target, within),
            false => self.objects(source, target, within),
        })
    }

    /// `T & U` is known to be in the intersection of their constraints, which may be smaller than either.
    fn by_combined_constraint(&mut self, source: Type<'a>, target: Type<'a>, within: Within) -> bool {
        if !(source.is(Is::INTERSECTION) && source.may_be(Is::INSTANTIABLE)) {
            return false;
        }
        let bound = self.c.constraint_or_self(source);
        !bound.includes(source) && self.relate_within(bound, target, within)
    }

    fn compounds(&mut self, source: Type<'a>, target: Type<'a>, within: Within) -> bool {
        if source.is(Is::UNION) {
            let is_comparing = self.relation == Relation::Comparable;
            let fits = |variant: Type<'a>| target.includes(variant) || self.relate_within(variant, target, within);
            let mut variants = source.variants();
            return if is_comparing { variants.any(fits) } else { variants.all(fits) };
        }
        if target.is(Is::UNION) {
            let source = self.c.stale(source);
            if target.includes(source) || target.includes(self.c.fresh(source)) {
                return true;
            }
            // A literal fits no other literal, so a long list of them needs no search.
            let skips_literals =
                source.is(Is::LITERAL) && self.relation != Relation::Comparable && !source.is(Is::ENUM_LITERAL);
            let mut candidates =
                target.variants().filter(|it| !(skips_literals && it.is(Is::LITERAL) && !it.is(Is::ENUM_LITERAL)));
            return candidates.any(|variant| self.relate_within(source, variant, within));
        }
        if target.is(Is::INTERSECTION) {
            return target.factors().all(|factor| self.relate_within(source, factor, Within::Target));
        }
        source.parts().contains(&target)
            || source.factors().any(|factor| self.relate_within(factor, target, Within::Source))
    }
}
