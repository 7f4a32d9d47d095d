//! Relates object types member by member.

use super::*;

/// The most combinations of discriminants that are tried to fit an object into a union.
const MAX_COMBINATIONS: usize = 25;

impl<'a> Relater<'_, 'a> {
    pub(super) fn objects(&mut self, original: Type<'a>, target: Type<'a>, within: Within) -> bool {
        if self.is_lenient() && target.is_mapped() && self.c.optionality(target) > 0 && self.c.is_empty_object(original)
        {
            return true;
        }
        if self.c.is_generic_mapped(target) {
            return self.c.is_generic_mapped(original) && self.mapped_types(original, target);
        }
        let source = self.c.apparent(original);
        if let Some(element) = self.c.element_of_array(target).filter(|_| self.c.is_array_or_tuple(source)) {
            let own = self.c.element_slice(source, 0, 0, false).unwrap_or(self.c.t.never);
            return (self.c.is_readonly_list(target) || !self.c.is_readonly_list(source)) && self.relate(own, element);
        }
        if source.is_generic_tuple() && target.is_tuple() && !target.is_generic_tuple() {
            let bound = self.c.constraint_or_self(source);
            if bound != source {
                return self.relate(bound, target);
            }
        }
        if !source.is(Is::OBJECT | Is::INTERSECTION) {
            return false;
        }
        if source != original
            && let Some(holds) = self.by_variance(source, target, within)
        {
            return holds;
        }
        if target.is(Is::UNION) {
            let candidates = self.c.filter(target, |_, it| it.is(Is::OBJECT | Is::INTERSECTION | Is::SUBSTITUTION));
            return candidates.is(Is::UNION) && self.by_discriminants(source, candidates);
        }
        if let Some(brand) = self.c.java_brand(target) {
            return !original.is(Is::PRIMITIVE) && self.java_type(source, target, brand, within);
        }
        let is_empty_literal = target.is(Is::FRESH) && self.c.is_empty_object(target);
        target.is(Is::OBJECT)
            && !(is_empty_literal && !self.is_lenient() && !self.c.is_empty_object(source))
            && self.properties(source, target, &[], false, within)
            && self.callable_parts(source, target, original.is(Is::PRIMITIVE), within)
    }

    /// Java's types are nominal. A function, or an object with the abstract methods, also fits an interface.
    fn java_type(&mut self, source: Type<'a>, target: Type<'a>, brand: Property<'a>, within: Within) -> bool {
        let is_subtype = self.c.property_of(source, brand.0.name).is_some();
        if !is_subtype && (!brand.is_optional() || self.c.java_brand(source).is_some()) {
            return false;
        }
        let compared = self.c.java_parts(source, target, brand);
        if compared.is_empty() {
            return self.signature_lists(source, target, false);
        }
        compared.iter().all(|&property| match self.c.property_of(source, property.0.name) {
            Some(own) => {
                let ty = self.c.type_of(own);
                self.property(own, ty, property, within)
            }
            None => !property.is(Trait::ABSTRACT),
        })
    }

    fn callable_parts(&mut self, source: Type<'a>, target: Type<'a>, is_primitive: bool, within: Within) -> bool {
        self.signature_lists(source, target, false)
            && self.signature_lists(source, target, true)
            && self.indexes(source, target, is_primitive, within)
    }

    pub(super) fn properties(
        &mut self,
        source: Type<'a>,
        target: Type<'a>,
        skipped: &[Property<'a>],
        only_optional: bool,
        within: Within,
    ) -> bool {
        if let Some(slots) = target.slots() {
            if self.c.is_array_or_tuple(source) {
                return self.tuples(source, target, skipped, within);
            }
            if fixed_length(slots) < slots.len() && !source.is(Is::INTERSECTION) {
                return false;
            }
        }
        let needs_all = !self.is_lenient() && !source.is(Is::OBJECT_LITERAL) && !source.is_tuple();
        let wanted = self.c.members(target);
        let mut pairs = SmallVec::<[_; 16]>::new();
        for &property in wanted.properties {
            match self.c.property_of(source, property.0.name) {
                None if (needs_all || !property.is_optional()) && !only_optional && !is_static_private(property) => {
                    return false;
                }
                Some(own) if own != property && (!only_optional || property.is_optional()) => {
                    pairs.push((own, property))
                }
                _ => {}
            }
        }
        if target.is(Is::OBJECT_LITERAL) {
            let mut extra = self.c.members(source).properties.iter().filter(|own| wanted.get(own.name).is_none());
            if extra.any(|&own| !self.c.type_of(own).is(Is::UNDEFINED)) {
                return false;
            }
        }
        pairs
            .retain(|(_, property)| property.name != "prototype" && !skipped.iter().any(|it| it.name == property.name));
        pairs.into_iter().all(|(own, property)| {
            let ty = self.c.type_of(own);
            self.property(own, ty, property, within)
        })
    }

    fn property(&mut self, source: Property<'a>, mut own: Type<'a>, target: Property<'a>, within: Within) -> bool {
        let is_stricter =
            self.relation == Relation::StrictSubtype && source.is(Trait::READONLY) && !target.is(Trait::READONLY);
        let is_looser = self.relation != Relation::Comparable && source.is_optional() && !target.is_optional();
        if is_stricter || is_looser && self.c.options.strict_null_checks || !self.c.is_access_compatible(source, target)
        {
            return false;
        }
        let mut wanted = self.c.type_of(target);
        if self.c.options.exact_optional {
            (own, wanted) = (self.c.without_missing(own), self.c.without_missing(wanted));
        }
        self.relate_within(own, wanted, within)
    }

    fn tuples(&mut self, source: Type<'a>, target: Type<'a>, skipped: &[Property<'a>], within: Within) -> bool {
        let (own, wanted) = (self.c.elements(source), self.c.elements(target));
        let (own_slots, slots) = (source.slots().unwrap_or(&[Slot::Rest]), target.slots().unwrap_or_default());
        let (is_open, wants_open) = (own_slots.contains(&Slot::Rest), fixed_length(slots) < slots.len());
        if self.c.is_readonly_list(source) && !self.c.is_readonly_list(target)
            || !is_open && own.len() < min_length(slots)
            || !wants_open && (is_open || wanted.len() < own.len())
        {
            return false;
        }
        let start = slots.iter().take_while(|slot| **slot != Slot::Rest).count();
        let end = slots.iter().rev().take_while(|slot| **slot != Slot::Rest).count();
        let is_short = own_slots.iter().filter(|slot| slot.is_required()).count() < min_length(slots);
        !is_short
            && own.iter().enumerate().all(|(place, &(own_slot, own_type))| {
                let from_end = own.len() - 1 - place;
                let target_place = if wants_open && place >= start {
                    (wanted.len() - 1).saturating_sub(from_end.min(end))
                } else {
                    place
                };
                let (slot, ty) = wanted[target_place.min(wanted.len() - 1)];
                let ty = match (own_slot, slot) {
                    (Slot::Variadic, Slot::Rest) => self.c.array_of(ty),
                    (Slot::Variadic, Slot::Variadic) | (Slot::Required, Slot::Required) | (_, Slot::Rest) => ty,
                    (Slot::Variadic, _) | (_, Slot::Variadic | Slot::Required) => return false,
                    (_, Slot::Optional) => ty,
                };
                skipped.iter().any(|it| it.name.parse() == Ok(place)) || self.relate_within(own_type, ty, within)
            })
    }

    fn indexes(&mut self, source: Type<'a>, target: Type<'a>, is_primitive: bool, within: Within) -> bool {
        let wanted = self.c.members(target).indexes;
        let takes_strings = wanted.iter().any(|info| info.key.is(Is::STRING));
        wanted.iter().all(|&info| {
            if self.relation != Relation::StrictSubtype && !is_primitive && takes_strings && info.value.is(Is::ANY) {
                return true;
            }
            if self.c.is_generic_mapped(source) && takes_strings {
                let template = self.c.mapped_template(source);
                return self.relate(template, info.value);
            }
            match self.c.index_for(source, info.key) {
                Some(own) => self.relate_within(own.value, info.value, within),
                None => {
                    within != Within::Source
                        && (self.relation != Relation::StrictSubtype || source.is(Is::FRESH))
                        && self.c.has_implicit_index(source)
                        && self.members_fit_index(source, info, within)
                }
            }
        })
    }

    fn members_fit_index(&mut self, source: Type<'a>, info: IndexInfo<'a>, within: Within) -> bool {
        self.c.values_under(source, info.key).into_iter().all(|ty| self.relate_within(ty, info.value, within))
    }

    /// `{ kind: "a" | "b" }` fits `{ kind: "a" } | { kind: "b" }`, since each of its combinations does.
    fn by_discriminants(&mut self, source: Type<'a>, union: Type<'a>) -> bool {
        let mut discriminants = self.c.members(source).properties.to_vec();
        discriminants.retain(|property| self.c.is_discriminant(union, property.0.name));
        let options = discriminants.iter().map(|&property| self.c.type_of(property)).collect_vec();
        if discriminants.is_empty() || combinations(options.iter().copied()) > MAX_COMBINATIONS {
            return false;
        }
        let mut matched = TypeVec::new();
        for combination in options.into_iter().map(Type::variants).multi_cartesian_product() {
            let before = matched.len();
            for variant in union.variants() {
                let fits = discriminants.iter().zip(&combination).all(|(&own, &ty)| {
                    let own = self.c.retyped(own, own.traits - Trait::OPTIONAL, ty);
                    self.c
                        .property_of(variant, own.0.name)
                        .is_some_and(|wanted| self.property(own, ty, wanted, Within::Neither))
                });
                matched.extend(fits.then_some(variant));
            }
            if matched.len() == before {
                return false;
            }
        }
        matched.into_iter().unique().all(|variant| {
            self.properties(source, variant, &discriminants, false, Within::Neither)
                && (source.is_tuple() || self.callable_parts(source, variant, false, Within::Neither))
        })
    }
}

fn is_static_private(property: Property<'_>) -> bool {
    property.name.starts_with(PRIVATE_KEY) && property.is(Trait::STATIC)
}

impl<'a> Checker<'a> {
    /// A private property matches only itself, and a protected one only what overrides it.
    pub(in crate::checker) fn is_access_compatible(&mut self, source: Property<'a>, target: Property<'a>) -> bool {
        if source.is(Trait::PRIVATE) || target.is(Trait::PRIVATE) {
            return source.declaration() == target.declaration();
        }
        if !target.is(Trait::PROTECTED) {
            return !source.is(Trait::PROTECTED);
        }
        match (self.declaring_class(source), self.declaring_class(target)) {
            (Some(own), Some(base)) => {
                let instance = self.declared_type(own);
                self.inherits(instance, base)
            }
            (own, _) => own.is_some(),
        }
    }

    pub(in crate::checker) fn declaring_class(&mut self, property: Property<'a>) -> Option<Symbol<'a>> {
        let member = property.declaration().map(|node| if node.is(PARAM) { node.parent().parent() } else { node })?;
        member.parent().kind().is_class().then(|| self.symbol_of(member.parent()))?
    }

    /// Whether its known properties may stand for an index signature. Those of an interface or class may not.
    pub(in crate::checker) fn has_implicit_index(&mut self, ty: Type<'a>) -> bool {
        ty.factors().all(|factor| match factor.kind {
            Kind::ValueOf(symbol, _) => symbol.is(Meaning::NAMESPACE) && !self.members(factor).is_callable(),
            Kind::Anonymous(_) | Kind::Built { .. } | Kind::Mapped(_) => !self.members(factor).is_callable(),
            _ => factor != ty && factor.is(Is::NON_PRIMITIVE),
        })
    }

    /// The types of the properties and index signatures that an index signature for `key` would cover.
    pub(in crate::checker) fn values_under(&mut self, ty: Type<'a>, key: Type<'a>) -> TypeVec<'a> {
        let members = self.members(ty);
        let mut values = TypeVec::new();
        for &property in members.properties {
            let own_key = self.key_type(property);
            if !own_key.is(Is::NEVER) && self.index_covers(key, own_key) {
                let value = self.type_of(property);
                values.push(if property.is_optional() && !value.is(Is::UNDEFINED) {
                    self.present(value)
                } else {
                    value
                });
            }
        }
        values.extend(members.indexes.iter().filter(|info| self.index_covers(key, info.key)).map(|info| info.value));
        values
    }

    fn has_known_property(&mut self, ty: Type<'a>, name: &'a str) -> bool {
        match ty.kind {
            Kind::Substitution(base, _) => self.has_known_property(base, name),
            _ if ty.is(Is::OBJECT) => {
                let members = self.members(ty);
                members.get(name).is_some()
                    || self.index_for_name(ty, name).is_some()
                    || name.starts_with(SYMBOL_KEY) && members.indexes.iter().any(|info| info.key.is(Is::STRING))
            }
            _ => ty.parts().iter().any(|&part| self.has_known_property(part, name)),
        }
    }

    /// A property that a fresh object literal has and `target` does not expect.
    pub(in crate::checker) fn excess_property(
        &mut self,
        source: Type<'a>,
        target: Type<'a>,
        relation: Relation,
    ) -> Option<Property<'a>> {
        fn checks(target: Type<'_>) -> bool {
            match target.kind {
                Kind::Union(parts) => parts.iter().copied().any(checks),
                Kind::Intersection(parts) => parts.iter().copied().all(checks),
                _ => target.is(Is::OBJECT | Is::NON_PRIMITIVE),
            }
        }
        let is_lenient = matches!(relation, Relation::Assignable | Relation::Comparable);
        let mut takes_anything = |ty: Type<'a>| {
            self.is_global(ty, "Object")
                || self.is_generic_mapped(ty)
                || (ty.is(Is::NON_PRIMITIVE) || ty.is(Is::OBJECT | Is::INTERSECTION) && self.members(ty).is_empty())
                    && is_lenient
                || ty.factors().any(|factor| self.is_generic_mapped(factor))
        };
        if !checks(target) || target.variants().any(&mut takes_anything) || self.has_undeclared_members(target) {
            return None;
        }
        let members = self.members(source);
        let target = self.discriminate_by_members(target, members);
        let mut written = members.properties.iter().copied().filter(|property| !property.is(Trait::SPREAD));
        written.find(|&property| !self.has_known_property(target, property.0.name))
    }

    pub(in crate::checker) fn discriminate_by_members(&mut self, union: Type<'a>, members: &Members<'a>) -> Type<'a> {
        let mut discriminants = members.properties.to_vec();
        discriminants.retain(|property| self.is_discriminant(union, property.0.name));
        let tests = discriminants.into_iter().map(|property| (property.0.name, self.type_of(property))).collect_vec();
        self.discriminate(union, &tests)
    }

    /// The variants of `union` that agree with the given values of its discriminants, as far as any does.
    pub(in crate::checker) fn discriminate(&mut self, union: Type<'a>, tests: &[(&'a str, Type<'a>)]) -> Type<'a> {
        tests.iter().fold(union, |remaining, &(name, value)| {
            let mut any_matched = false;
            let kept = self.filter(remaining, |c, variant| match c.property_or_index(variant, name) {
                _ if variant.is(Is::PRIMITIVE) => false,
                Some(ty) => {
                    let matches = value.variants().any(|value| c.is_assignable(value, ty));
                    any_matched |= matches;
                    matches
                }
                None => true,
            });
            if any_matched { kept } else { remaining }
        })
    }

    /// Whether a property can tell the variants of a union apart.
    pub(in crate::checker) fn is_discriminant(&mut self, union: Type<'a>, name: &'a str) -> bool {
        let Some(property) = union.is(Is::UNION).then(|| self.union_property(union, name)).flatten() else {
            return false;
        };
        let Source::Union(parts) = property.source else { return false };
        memo!(self.discriminants[(union, name)], {
            let (types, whole) = (parts.iter().map(|&part| self.type_of(part)).collect_vec(), self.type_of(property));
            !types.iter().all_equal()
                && types.iter().any(|&ty| ty.is_literal_union() || self.is_pattern_literal(ty))
                && !self.is_generic(whole)
        })
    }

    /// Whether `target` has only optional properties and `source` has none of them, which is surely a mistake.
    pub(in crate::checker) fn shares_nothing_with_weak(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        let mut is_weak = |ty: Type<'a>| {
            ty.is(Is::OBJECT) && !self.is_array_or_tuple(ty) && !self.is_generic_mapped(ty) && {
                let members = self.members(ty);
                members.properties.iter().all(|it| it.is_optional())
                    && !members.properties.is_empty()
                    && !members.is_callable()
                    && members.indexes.is_empty()
            }
        };
        if !source.is(Is::PRIMITIVE | Is::OBJECT | Is::INTERSECTION)
            || !target.factors().all(&mut is_weak)
            || self.is_global(source, "Object")
        {
            return false;
        }
        let own = self.apparent_members(source);
        (!own.properties.is_empty() || own.is_callable())
            && !own.properties.iter().any(|it| self.has_known_property(target, it.0.name))
    }
}
