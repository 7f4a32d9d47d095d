//! Unions and intersections, in normal form: an intersection of unions is a union of intersections.

use super::*;

/// Removing subtypes is quadratic, so larger unions keep theirs.
const MAX_SUBTYPE_REDUCTION: usize = 1_000;
/// Longer intersections lose their repeats by hashing.
const MAX_SEARCHED: usize = 32;

fn order(ty: &Type<'_>) -> (Is, u64, Is, usize) {
    (ty.flags & Is::KINDS, ty.digest, ty.flags, std::ptr::from_ref(ty.0).addr())
}

impl<'a> Type<'a> {
    /// Whether `variant` is this type or one of its variants.
    pub(super) fn includes(self, variant: Type<'a>) -> bool {
        self == variant || self.is(Is::UNION) && self.parts().binary_search_by_key(&order(&variant), order).is_ok()
    }
}

impl<'a> Checker<'a> {
    /// The union of `types`, without the literals that their primitive covers.
    pub(super) fn union(&mut self, types: &[Type<'a>]) -> Type<'a> {
        match types {
            [] => self.t.never,
            [first, rest @ ..] if rest.iter().all(|other| other == first) => *first,
            _ => self.union_of(types, true),
        }
    }

    pub(super) fn union_of(&mut self, types: &[Type<'a>], reduce: bool) -> Type<'a> {
        let mut set: TypeVec<'a> = types.iter().flat_map(|ty| ty.variants()).collect();
        let seen = set.iter().fold(Is::empty(), |flags, ty| flags | ty.flags);
        if seen.intersects(Is::TOP) && reduce {
            let special = [self.t.wildcard, self.t.error].into_iter().find(|ty| set.contains(ty));
            return special.unwrap_or(if seen.contains(Is::ANY) { self.t.any } else { self.t.unknown });
        }
        set.sort_unstable_by_key(order);
        set.dedup();
        if !self.options.strict_null_checks && seen.intersects(Is::NULLISH) {
            let fallback = set.iter().copied().rfind(|ty| ty.is(Is::NULLISH));
            set.retain(|ty| !ty.is(Is::NULLISH));
            set.extend(fallback.filter(|_| set.is_empty()));
        }
        if set.len() > 1 && set[1].is(Is::UNDEFINED) && set[0].is(Is::UNDEFINED) {
            set.retain(|ty| !ty.is(Is::UNDEFINED) || *ty == self.t.undefined);
        }
        if reduce && seen.intersects(Is::LITERAL | Is::UNIQUE_SYMBOL | Is::STRING_PATTERN) {
            self.remove_covered_literals(&mut set, seen);
        }
        self.sorted_union(&set)
    }

    fn remove_covered_literals(&mut self, set: &mut TypeVec<'a>, seen: Is) {
        let families = [
            (Is::STRING, Is::STRING_LIKE),
            (Is::NUMBER, Is::NUMBER_LIKE),
            (Is::BIGINT, Is::BIGINT_LIKE),
            (Is::SYMBOL, Is::SYMBOL_LIKE),
        ];
        let covered = families.iter().filter(|it| seen.contains(it.0)).fold(Is::empty(), |all, it| all | (it.1 - it.0));
        set.retain(|ty| !ty.is(covered));
        set.dedup_by(|later, earlier| later.plain() == *earlier);
        if seen.intersects(Is::STRING_PATTERN) && seen.contains(Is::STRING_LITERAL) {
            let patterns: TypeVec<'a> = set.iter().copied().filter(|&ty| self.is_pattern_literal(ty)).collect();
            set.retain(|ty| {
                !ty.is(Is::STRING_LITERAL) || !patterns.iter().any(|&pattern| self.is_assignable(*ty, pattern))
            });
        }
    }

    fn sorted_union(&mut self, set: &[Type<'a>]) -> Type<'a> {
        match set {
            [] => self.t.never,
            [only] => *only,
            _ => {
                let is_boolean = set.len() == 2 && set.iter().all(|ty| ty.is(Is::BOOLEAN_LITERAL));
                let boolean = if is_boolean { Is::BOOLEAN } else { Is::empty() };
                let set = self.list(set);
                self.intern(Is::UNION | boolean | propagated(set), Kind::Union(set))
            }
        }
    }

    /// The union of `types`, without those that are subtypes of another.
    pub(super) fn best_union(&mut self, types: &[Type<'a>]) -> Type<'a> {
        let union = self.union(types);
        if !union.is(Is::UNION) || union.parts().len() > MAX_SUBTYPE_REDUCTION {
            return union;
        }
        memo!(self.derived[(Derived::SubtypeReduced, union)], {
            let mut set: TypeVec<'a> = union.variants().collect();
            let has_empty = set.iter().any(|&ty| self.is_empty_object(ty));
            for place in (0..set.len()).rev() {
                let source = set[place];
                let is_redundant = source.is(Is::UNDEFINED) && union.has_variant(Is::VOID)
                    || (has_empty || source.is(Is::STRUCTURED | Is::INSTANTIABLE))
                        && set.iter().any(|&target| target != source && self.absorbs(target, source));
                if is_redundant {
                    set.remove(place);
                }
            }
            self.sorted_union(&set)
        })
    }

    /// An instance of one class never stands for that of an unrelated class, however alike they are.
    fn absorbs(&mut self, target: Type<'a>, source: Type<'a>) -> bool {
        let is_instance = |ty: Type<'a>| ty.declared_by().is_some_and(|symbol| symbol.is(Meaning::CLASS));
        (!is_instance(source) || !is_instance(target) || self.is_derived_from(source, target))
            && self.is_related(source, target, Relation::StrictSubtype)
    }

    /// The union of `change` applied to each variant.
    pub(super) fn map(&mut self, ty: Type<'a>, mut change: impl FnMut(&mut Self, Type<'a>) -> Type<'a>) -> Type<'a> {
        match ty.kind {
            _ if ty.is(Is::NEVER) => ty,
            Kind::Union(variants) => {
                let changed: TypeVec<'a> = variants.iter().map(|&variant| change(self, variant)).collect();
                if *changed == *variants { ty } else { self.union(&changed) }
            }
            _ => change(self, ty),
        }
    }

    /// Like `map`, for the variants that give something. Literals are kept beside their primitives.
    pub(super) fn filter_map(
        &mut self,
        ty: Type<'a>,
        mut change: impl FnMut(&mut Self, Type<'a>) -> Option<Type<'a>>,
    ) -> Option<Type<'a>> {
        let changed: TypeVec<'a> = ty.variants().filter_map(|variant| change(self, variant)).collect();
        match *changed {
            [] => None,
            [only] => Some(only),
            _ => Some(self.union_of(&changed, false)),
        }
    }

    pub(super) fn filter(&mut self, ty: Type<'a>, mut keep: impl FnMut(&mut Self, Type<'a>) -> bool) -> Type<'a> {
        let kept: TypeVec<'a> = ty.variants().filter(|&variant| keep(self, variant)).collect();
        if ty.is(Is::NEVER) || kept.len() == ty.parts().len() && ty.is(Is::UNION) {
            ty
        } else {
            self.sorted_union(&kept)
        }
    }

    pub(super) fn without(&mut self, ty: Type<'a>, flags: Is) -> Type<'a> {
        self.filter(ty, |_, variant| !variant.is(flags))
    }

    pub(super) fn or_undefined(&mut self, ty: Type<'a>) -> Type<'a> {
        if self.options.strict_null_checks { self.union(&[ty, self.t.undefined]) } else { ty }
    }

    /// The type of an optional property.
    pub(super) fn or_missing(&mut self, ty: Type<'a>) -> Type<'a> {
        if self.options.strict_null_checks { self.union(&[ty, self.t.missing]) } else { ty }
    }

    /// What may be written to an optional property.
    pub(super) fn without_missing(&mut self, ty: Type<'a>) -> Type<'a> {
        if self.options.exact_optional { self.filter(ty, |c, variant| variant != c.t.missing) } else { ty }
    }

    /// What a property holds when it is present.
    pub(super) fn present(&mut self, ty: Type<'a>) -> Type<'a> {
        if self.options.exact_optional { self.without_missing(ty) } else { self.without(ty, Is::UNDEFINED) }
    }

    pub(super) fn intersection(&mut self, types: &[Type<'a>]) -> Type<'a> {
        if let [only] = types {
            return *only;
        }
        let key = self.list(types);
        memo!(self.intersections[key], self.normalize_intersection(types))
    }

    fn normalize_intersection(&mut self, types: &[Type<'a>]) -> Type<'a> {
        let mut set = TypeVec::new();
        for ty in types.iter().flat_map(|ty| ty.factors()).map(Type::plain) {
            let ty = if self.is_empty_object(ty) && !ty.is(Is::OBJECT_LITERAL) { self.t.empty } else { ty };
            if !ty.is(Is::UNKNOWN) && (set.len() > MAX_SEARCHED || !set.contains(&ty)) {
                set.push(ty);
            }
        }
        if set.len() > MAX_SEARCHED {
            set = set.into_iter().unique().collect();
        }
        let seen = set.iter().fold(Is::empty(), |flags, ty| flags | ty.flags & Is::KINDS);
        if seen.contains(Is::NEVER) || self.is_contradictory(&set, seen) {
            return if set.contains(&self.t.pending) { self.t.pending } else { self.t.never };
        }
        if seen.contains(Is::ANY) {
            return [self.t.wildcard, self.t.error].into_iter().find(|ty| set.contains(ty)).unwrap_or(self.t.any);
        }
        // `string & {}` is kept as written, since people use it to keep literals beside `string` in a union.
        let is_loose_primitive = matches!(types, [first, second] if first.is(Is::STRING | Is::NUMBER | Is::TEMPLATE) && matches!(second.kind, Kind::Anonymous(_)));
        let narrower = [
            (Is::STRING, Is::STRING_LIKE - Is::STRING),
            (Is::STRING_PATTERN, Is::STRING_LITERAL),
            (Is::NUMBER, Is::NUMBER_LITERAL),
            (Is::BIGINT, Is::BIGINT_LITERAL),
            (Is::SYMBOL, Is::UNIQUE_SYMBOL),
            (Is::VOID, Is::UNDEFINED),
        ];
        let redundant = narrower.iter().filter(|it| seen.intersects(it.1)).fold(Is::empty(), |all, it| all | it.0);
        let never_nullish = (Is::PRIMITIVE - Is::NULLISH - Is::VOID) | Is::OBJECT | Is::NON_PRIMITIVE;
        let drops_empty = !is_loose_primitive && set.iter().any(|&ty| ty != self.t.empty && ty.is(never_nullish));
        set.retain(|ty| !(ty.is(redundant) && !ty.is(Is::HAS_VARIABLES) || drops_empty && *ty == self.t.empty));
        if let Some(decided) = self.decide_by_constraint(&set) {
            return decided;
        }
        match *set {
            [] => self.t.unknown,
            [only] => only,
            _ if seen.contains(Is::UNION) => self.distribute_intersection(&set),
            _ => {
                let set = self.list(&set);
                self.intern(Is::INTERSECTION | propagated(set), Kind::Intersection(set))
            }
        }
    }

    fn is_contradictory(&mut self, set: &[Type<'a>], seen: Is) -> bool {
        let domains = [
            Is::NON_PRIMITIVE,
            Is::STRING_LIKE,
            Is::NUMBER_LIKE,
            Is::BIGINT_LIKE,
            Is::BOOLEAN_LITERAL,
            Is::SYMBOL_LIKE,
            Is::VOID_LIKE,
            Is::NULL,
        ];
        let mut units = set.iter().filter(|ty| ty.is(Is::UNIT - Is::UNDEFINED));
        let unit = units.next().copied();
        domains.iter().filter(|&&domain| seen.intersects(domain)).count() > 1
            || units.next().is_some()
            || self.options.strict_null_checks && seen.intersects(Is::NULLISH) && seen.contains(Is::OBJECT)
            || unit
                .is_some_and(|unit| set.iter().any(|&ty| self.is_pattern_literal(ty) && !self.is_assignable(unit, ty)))
    }

    /// `T & P`, where the primitives that `T` is constrained to are all in `P` or all outside it.
    fn decide_by_constraint(&mut self, set: &[Type<'a>]) -> Option<Type<'a>> {
        let &[first, second] = set else { return None };
        let (variable, other) = if first.is(Is::PARAM) { (first, second) } else { (second, first) };
        let is_simple = |c: &Self, ty: Type<'a>| {
            ty.is(Is::PRIMITIVE | Is::NON_PRIMITIVE) && !ty.is(Is::HAS_VARIABLES) || ty == c.t.empty
        };
        if !variable.is(Is::PARAM) || !is_simple(self, other) {
            return None;
        }
        let constraint = self.base_constraint(variable).filter(|it| it.variants().all(|ty| is_simple(self, ty)))?;
        if self.is_related(constraint, other, Relation::StrictSubtype) {
            return Some(variable);
        }
        let overlaps = constraint.variants().any(|ty| self.is_subtype(ty, other)) || self.is_subtype(other, constraint);
        (!overlaps).then_some(self.t.never)
    }

    fn distribute_intersection(&mut self, set: &[Type<'a>]) -> Type<'a> {
        let mut result = set[0];
        for &next in &set[1..] {
            let is_primitive =
                |ty: Type<'a>| ty.variants().all(|it| it.is(Is::PRIMITIVE - Is::STRING_PATTERN - Is::VOID_LIKE));
            let mut variants = TypeVec::new();
            if is_primitive(result) && is_primitive(next) {
                for (from, other) in [(result, next), (next, result)] {
                    for variant in from.variants().map(Type::plain) {
                        let is_shared = other.includes(variant)
                            || other.includes(self.fresh(variant))
                            || other.includes(self.primitive_of(variant));
                        variants.extend(is_shared.then_some(variant));
                    }
                }
            } else if combinations([result, next]) > MAX_VARIANTS {
                return self.too_many_variants();
            } else {
                for (left, right) in result.variants().cartesian_product(next.variants()) {
                    variants.push(self.intersection(&[left, right]));
                }
            }
            result = self.union(&variants);
        }
        result
    }

    /// The type without the intersections that conflicting discriminants make empty.
    pub(super) fn reduced(&mut self, ty: Type<'a>) -> Type<'a> {
        if !ty.is(Is::COMPOUND) || ty.is(Is::UNION) && !ty.parts().last().is_some_and(|last| last.is(Is::INTERSECTION))
        {
            return ty;
        }
        if let Some(&reduced) = self.caches.derived.get(&(Derived::Reduced, ty)) {
            return reduced;
        }
        self.caches.derived.insert((Derived::Reduced, ty), ty);
        let reduced = match ty.kind {
            Kind::Union(_) => self.map(ty, Self::reduced),
            _ if self.members(ty).properties.iter().any(|&property| self.is_conflicting(property)) => self.t.never,
            _ => ty,
        };
        self.caches.derived.insert((Derived::Reduced, ty), reduced);
        reduced
    }

    fn is_conflicting(&mut self, property: Property<'a>) -> bool {
        let Source::Intersection(parts) = property.source else { return false };
        if property.is(Trait::OPTIONAL | Trait::METHOD) {
            return false;
        }
        if property.is(Trait::PRIVATE) {
            return parts.iter().any(|part| part.declaration() != parts[0].declaration());
        }
        let types: TypeVec<'a> = parts.iter().map(|&part| self.type_of(part)).collect();
        types.iter().any(|ty| ty.is_literal_union())
            && !types.iter().any(|ty| ty.is(Is::NEVER))
            && self.type_of(property).is(Is::NEVER)
    }
}
