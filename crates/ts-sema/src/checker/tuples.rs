//! Arrays and tuples.

use super::*;

pub(super) type Element<'a> = (Slot, Type<'a>);

/// How many slots come before the first open-ended one.
pub(super) fn fixed_length(slots: &[Slot]) -> usize {
    slots.iter().take_while(|slot| !slot.is_variable()).count()
}

/// How many slots come after the last open-ended one.
pub(super) fn fixed_end(slots: &[Slot]) -> usize {
    slots.iter().rev().take_while(|slot| !slot.is_variable()).count()
}

pub(super) fn min_length(slots: &[Slot]) -> usize {
    slots.iter().filter(|slot| slot.is_required()).count()
}

impl<'a> Checker<'a> {
    pub(super) fn array_of(&mut self, element: Type<'a>) -> Type<'a> {
        self.array_with(element, false)
    }

    pub(super) fn array_with(&mut self, element: Type<'a>, readonly: bool) -> Type<'a> {
        self.arrays[usize::from(readonly)]
            .map_or(self.t.error, |array| self.reference(Target::Declared(array), &[element]))
    }

    #[inline]
    pub(super) fn is_array(&self, ty: Type<'a>) -> bool {
        ty.declared_by().is_some_and(|symbol| self.arrays.contains(&Some(symbol)))
    }

    pub(super) fn is_array_or_tuple(&self, ty: Type<'a>) -> bool {
        self.is_array(ty) || ty.is_tuple()
    }

    pub(super) fn is_readonly_list(&self, ty: Type<'a>) -> bool {
        match ty.target() {
            Some(Target::Tuple { readonly, .. }) => readonly,
            _ => ty.declared_by().is_some() && ty.declared_by() == self.arrays[1],
        }
    }

    pub(super) fn element_of_array(&mut self, ty: Type<'a>) -> Option<Type<'a>> {
        self.is_array(ty).then(|| self.arguments(ty)[0])
    }

    pub(super) fn is_array_like(&mut self, ty: Type<'a>) -> bool {
        self.is_array_or_tuple(ty)
            || !ty.is(Is::NULLISH) && {
                let any_array = self.array_with(self.t.any, true);
                self.is_assignable(ty, any_array)
            }
    }

    pub(super) fn is_mutable_array_like(&mut self, ty: Type<'a>) -> bool {
        let any_array = self.array_of(self.t.any);
        !ty.is(Is::ANY | Is::NULLISH) && self.is_assignable(ty, any_array)
    }

    pub(super) fn is_tuple_like(&mut self, ty: Type<'a>) -> bool {
        ty.is_tuple()
            || !self.is_array(ty) && ty.is(Is::STRUCTURED | Is::INSTANTIABLE) && self.property_of(ty, "0").is_some()
    }

    /// A tuple's elements. An array has one.
    pub(super) fn elements(&mut self, ty: Type<'a>) -> Vec<Element<'a>> {
        ty.slots().unwrap_or(&[Slot::Rest]).iter().copied().zip(self.arguments(ty).iter().copied()).collect()
    }

    pub(super) fn apply_target(&mut self, target: Target<'a>, arguments: &[Type<'a>]) -> Type<'a> {
        match target {
            Target::Tuple { slots, readonly } if slots.contains(&Slot::Variadic) => {
                self.tuple(&slots.iter().copied().zip(arguments.iter().copied()).collect_vec(), readonly)
            }
            _ => self.reference(target, arguments),
        }
    }

    /// A tuple in normal form: known tuples are spread in place, and at most one rest remains.
    pub(super) fn tuple(&mut self, elements: &[Element<'a>], readonly: bool) -> Type<'a> {
        if let Some(place) = elements.iter().position(|it| it.0 == Slot::Variadic && it.1.is(Is::UNION | Is::NEVER)) {
            if combinations(elements.iter().filter(|it| it.0 == Slot::Variadic).map(|it| it.1)) > MAX_VARIANTS {
                return self.too_many_variants();
            }
            return self.map(elements[place].1, |c, variant| {
                let mut elements = elements.to_vec();
                elements[place].1 = variant;
                c.tuple(&elements, readonly)
            });
        }
        let mut flat = Vec::new();
        for &(slot, ty) in elements {
            match slot {
                Slot::Optional => flat.push((slot, self.or_missing(ty))),
                Slot::Variadic if ty.is(Is::ANY) => flat.push((Slot::Rest, ty)),
                Slot::Variadic if self.is_array_or_tuple(ty) => flat.extend(self.elements(ty)),
                Slot::Variadic if !ty.is(Is::OPAQUE) && !self.is_generic_mapped(ty) => {
                    flat.push((Slot::Rest, self.index_value(ty, self.t.number).unwrap_or(self.t.error)));
                }
                _ => flat.push((slot, ty)),
            }
        }
        if flat.len() >= MAX_TUPLE_LENGTH {
            return self.too_complex(2799, "this tuple is too long to represent");
        }
        let last_required = flat.iter().rposition(|it| it.0 == Slot::Required).unwrap_or(0);
        flat[..last_required].iter_mut().filter(|it| it.0 == Slot::Optional).for_each(|it| it.0 = Slot::Required);
        if let Some(first) = flat.iter().position(|it| it.0 == Slot::Rest) {
            let last = flat.iter().rposition(|it| matches!(it.0, Slot::Optional | Slot::Rest)).unwrap_or(first);
            let merged =
                flat.drain(first..=last).collect_vec().into_iter().map(|element| self.item_of(element)).collect_vec();
            flat.insert(first, (Slot::Rest, self.union(&merged)));
        }
        if let [(Slot::Rest, element)] = *flat {
            return self.array_with(element, readonly);
        }
        let (slots, types): (Vec<_>, Vec<_>) = flat.into_iter().unzip();
        self.reference(Target::Tuple { slots: self.slice(&slots), readonly }, &types)
    }

    /// The type of one value in a slot.
    pub(super) fn item_of(&mut self, (slot, ty): Element<'a>) -> Type<'a> {
        if slot == Slot::Variadic { self.index_type(ty, self.t.number) } else { ty }
    }

    /// The tuple without its first `start` and last `end` slots.
    pub(super) fn slice_tuple(&mut self, tuple: Type<'a>, start: usize, end: usize) -> Type<'a> {
        let elements = self.elements(tuple);
        let fixed = tuple.slots().map_or(0, fixed_length);
        match (start > fixed).then(|| self.element_slice(tuple, fixed, 0, false)).flatten() {
            Some(rest) => self.array_of(rest),
            None => self.tuple(elements.get(start..elements.len().saturating_sub(end)).unwrap_or_default(), false),
        }
    }

    /// What the slots of that slice hold: any of them, or if `writing` all of them.
    pub(super) fn element_slice(
        &mut self,
        tuple: Type<'a>,
        start: usize,
        end: usize,
        writing: bool,
    ) -> Option<Type<'a>> {
        let elements = self.elements(tuple);
        let slice = elements.get(start..elements.len().checked_sub(end)?).filter(|slice| !slice.is_empty())?;
        let items = slice.iter().map(|&element| self.item_of(element)).collect_vec();
        Some(if writing { self.intersection(&items) } else { self.union(&items) })
    }

    pub(super) fn tuple_members(&mut self, tuple: Type<'a>, this: Type<'a>) -> Members<'a> {
        let (slots, readonly) = (tuple.slots().unwrap_or_default(), self.is_readonly_list(tuple));
        let fixed = if readonly { Trait::READONLY } else { Trait::empty() };
        let mut set = MemberSet::default();
        for (place, (slot, ty)) in self.elements(tuple).into_iter().take(fixed_length(slots)).enumerate() {
            let traits = if slot == Slot::Optional { fixed | Trait::OPTIONAL } else { fixed };
            set.add(self.property(self.text(place.to_string()), traits, ty));
        }
        let lengths = (min_length(slots)..=slots.len()).map(|length| self.number_literal(length as f64)).collect_vec();
        let length = if fixed_length(slots) < slots.len() { self.t.number } else { self.union(&lengths) };
        set.add(self.property("length", fixed, length));
        let element = self.element_slice(tuple, 0, 0, false).unwrap_or(self.t.never);
        let array = self.array_with(element, readonly);
        let array = self.with_this(array, this);
        let inherited = self.members(array);
        inherited.properties.iter().for_each(|&property| set.add(property));
        set.indexes.extend(inherited.indexes);
        self.finish_members(&set)
    }
}
