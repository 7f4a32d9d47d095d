//! Relations in which one side is not instantiated yet.

use super::*;

impl<'a> Relater<'_, 'a> {
    /// The rules for a generic `target`. `None` if none of them settles it.
    pub(super) fn fits_generic(&mut self, source: Type<'a>, target: Type<'a>, within: Within) -> Option<bool> {
        let holds = match target.kind {
            _ if self.through_spread_tuple(source, target) => true,
            Kind::Param(_) if self.relation == Relation::Comparable && source.is(Is::PARAM) => {
                return Some(
                    self.c
                        .constraint(source)
                        .is_some_and(|bound| bound.may_be(Is::PARAM) && self.relate(bound, target)),
                );
            }
            Kind::Param(_) => self.mapped_to_param(source, target),
            Kind::Keyof(operand) => self.fits_keyof(source, operand),
            Kind::Indexed(object, index) => self.fits_indexed(source, object, index, within),
            Kind::Conditional(written) => {
                self.c.is_expanding(target, &self.targets, 10) || self.fits_both_branches(source, written, within)
            }
            Kind::Template(texts, holes) => {
                self.c.saw_unreliable |= source.is(Is::HAS_VARIABLES);
                let may_overlap = |own: &[&str]| {
                    let ends = (own[own.len() - 1], texts[texts.len() - 1]);
                    (own[0].starts_with(texts[0]) || texts[0].starts_with(own[0]))
                        && (ends.0.ends_with(ends.1) || ends.1.ends_with(ends.0))
                };
                match source.kind {
                    Kind::Template(own, _) if self.relation == Relation::Comparable => return Some(may_overlap(own)),
                    _ => self.c.fits_template(source, texts, holes),
                }
            }
            Kind::StringMapping(..) => {
                !source.is(Is::STRING_MAPPING)
                    && source.is(Is::STRING_LIKE)
                    && self.c.is_in_string_mapping(source, target)
            }
            Kind::Mapped(written) => {
                !written.node.has(Flags::REQUIRED)
                    && self.c.is_generic_mapped(target)
                    && self.fits_mapped(source, target)
            }
            _ => false,
        };
        holds.then_some(true)
    }

    /// `[...T]` is as good as `T`.
    fn through_spread_tuple(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        let spread =
            |c: &mut Checker<'a>, ty: Type<'a>| (ty.slots() == Some(&[Slot::Variadic])).then(|| c.arguments(ty)[0]);
        let bound = self.c.constraint_or_self(source);
        spread(self.c, source).is_some_and(|inner| !self.c.is_readonly_list(source) && self.relate(inner, target))
            || spread(self.c, target).is_some_and(|inner| {
                (self.c.is_readonly_list(target) || self.c.is_mutable_array_like(bound)) && self.relate(source, inner)
            })
    }

    /// `{ [P in keyof T]: T[P] }` is a `T`.
    fn mapped_to_param(&mut self, source: Type<'a>, param: Type<'a>) -> bool {
        let Kind::Mapped(Written { node, .. }) = source.kind else { return false };
        let (keys, mapped_keys, key) =
            (self.c.keyof(param), self.c.mapped_constraint(source), self.c.mapped_param(source));
        node.child(MAPPED_NAME).is_none() && !node.has(Flags::OPTIONAL) && self.relate(keys, mapped_keys) && {
            let (template, wanted) = (self.c.mapped_template(source), self.c.index_type(param, key));
            self.relate(template, wanted)
        }
    }

    fn fits_keyof(&mut self, source: Type<'a>, operand: Type<'a>) -> bool {
        if let Kind::Keyof(own) = source.kind
            && self.relate(operand, own)
        {
            return true;
        }
        let keys = if operand.is_tuple() {
            let array = self.c.array_of(self.c.t.any);
            let indices = (0..operand.slots().map_or(0, fixed_length))
                .map(|it| self.c.string_literal(self.c.text(it.to_string())));
            let keys = indices.collect_vec().into_iter().chain([self.c.keyof(array)]).collect_vec();
            self.c.union(&keys)
        } else if operand.is_mapped() {
            let known = self.c.apparent_mapped_keys(operand);
            self.c.union(&known)
        } else {
            match self.c.simplified_or_constraint(operand) {
                Some(bound) => self.c.keyof(bound),
                None if operand.is(Is::INTERSECTION) => {
                    return operand.factors().any(|factor| self.fits_keyof(source, factor));
                }
                None => return false,
            }
        };
        self.relate(source, keys)
    }

    fn fits_indexed(&mut self, source: Type<'a>, object: Type<'a>, index: Type<'a>, within: Within) -> bool {
        if let Kind::Indexed(own_object, own_index) = source.kind
            && self.relate(own_object, object)
            && self.relate(own_index, index)
        {
            return true;
        }
        let (bound_object, bound_index) = (self.c.constraint_or_self(object), self.c.constraint_or_self(index));
        if !self.is_lenient() || self.c.is_generic_object(bound_object) || self.c.is_generic_key(bound_index) {
            return false;
        }
        let access =
            if bound_object == object { Access::WRITING } else { Access::WRITING | Access::NO_INDEX_SIGNATURES };
        self.c
            .indexed_access(bound_object, bound_index, access, None)
            .is_some_and(|bound| self.relate_within(source, bound, within))
    }

    fn fits_both_branches(&mut self, source: Type<'a>, target: Written<'a>, within: Within) -> bool {
        let node = target.node;
        let checked_name = node.nth(0).skip_parens().text();
        let mentions_checked =
            |place| node.nth(place).descendants().any(|part| part.is(NAME_REF) && part.text() == checked_name);
        if !self.c.params_of(node).is_empty()
            || self.c.distributed_place(node).is_some() && (mentions_checked(2) || mentions_checked(3))
        {
            return false;
        }
        let (checked, [bound, when_true, when_false]) = (self.c.checked_type(target), self.c.conditional_parts(target));
        (!self.c.may_be_assignable(checked, bound) || self.relate_within(source, when_true, within))
            && (self.c.is_always_assignable(checked, bound) || self.relate_within(source, when_false, within))
    }

    fn fits_mapped(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        let (key, template) = (self.c.mapped_param(target), self.c.mapped_template(target));
        let (name, value) = (self.c.mapped_name(target, key), self.c.without(template, Is::NULLISH));
        if name.is_none() && value.kind == Kind::Indexed(source, key) {
            return true;
        }
        if self.c.is_generic_mapped(source) {
            return false;
        }
        let (wanted, present) = (name.unwrap_or_else(|| self.c.mapped_constraint(target)), self.c.keyof(source));
        let is_optional = self.c.optionality(target) > 0;
        let shared = self.c.intersection(&[wanted, present]);
        if !(if is_optional { !shared.is(Is::NEVER) } else { self.relate(wanted, present) }) {
            return false;
        }
        if let (Kind::Indexed(object, index), None) = (value.kind, name)
            && index == key
        {
            return self.relate(source, object);
        }
        let index = if is_optional { self.c.intersection(&[shared, name.unwrap_or(key)]) } else { name.unwrap_or(key) };
        let own = self.c.index_type(source, index);
        self.relate(own, template)
    }

    /// The rules for a generic `source`.
    pub(super) fn of_generic(&mut self, source: Type<'a>, target: Type<'a>, within: Within) -> bool {
        let bound = match source.kind {
            Kind::Param(_) | Kind::Indexed(..) => {
                let bound = self.c.constraint(source).unwrap_or(self.c.t.unknown);
                if self.relate_within(bound, target, within) {
                    return true;
                }
                let with_this = self.c.with_this(bound, source);
                let by_key = |c: &mut Checker<'a>| {
                    let Kind::Indexed(object, index) = source.kind else { return None };
                    let index = c.constraint(index).filter(|&it| it != index && object.is_mapped())?;
                    Some(c.index_type(object, index))
                };
                if with_this == bound { by_key(self.c) } else { Some(with_this) }
            }
            Kind::Keyof(operand) => {
                if operand.is_mapped() {
                    let keys = self.c.mapped_keys(operand);
                    if self.relate(keys, target) {
                        return true;
                    }
                }
                Some(self.c.property_key())
            }
            Kind::Template(..) if target.is(Is::OBJECT) => return self.objects(source, target, within),
            Kind::StringMapping(name, operand) if target.is(Is::STRING_MAPPING) => {
                return matches!(target.kind, Kind::StringMapping(other, inner) if other == name && self.relate(operand, inner));
            }
            Kind::Conditional(written) => {
                if self.c.is_expanding(source, &self.sources, 10)
                    || matches!(target.kind, Kind::Conditional(other) if self.conditionals(written, other))
                {
                    return true;
                }
                let distributed = self.c.distributive_constraint(written);
                if distributed.is_some_and(|bound| self.relate(bound, target)) {
                    return true;
                }
                Some(self.c.either_branch(written))
            }
            Kind::StringMapping(..) if target.is(Is::OBJECT) => Some(self.c.t.string),
            _ => self.c.base_constraint(source).filter(|&bound| bound != source),
        };
        bound.is_some_and(|bound| self.relate_within(bound, target, within))
    }

    fn conditionals(&mut self, source: Written<'a>, target: Written<'a>) -> bool {
        self.c.saw_unreliable = true;
        let (mut own, other) = (self.c.conditional_parts(source), self.c.conditional_parts(target));
        let infers = self.c.params_of(source.node);
        if !infers.is_empty() {
            let inference = self.c.new_inference(infers, None);
            self.c.infer(inference, other[0], own[0], Priority::NO_CONSTRAINTS | Priority::ALWAYS_STRICT);
            let mapper = self.c.keep(Mapping::Inferred(inference, true));
            own = own.map(|part| self.c.instantiate(part, mapper));
        }
        let checked = [source, target].map(|written| self.c.checked_type(written));
        self.c.is_related(own[0], other[0], Relation::Identity)
            && (self.relate(checked[0], checked[1]) || self.relate(checked[1], checked[0]))
            && self.relate(own[1], other[1])
            && self.relate(own[2], other[2])
    }

    /// Two mapped types with generic keys.
    pub(super) fn mapped_types(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        self.c.saw_unreliable = true;
        let (own_keys, keys) = (self.c.mapped_constraint(source), self.c.mapped_constraint(target));
        let key = self.c.mapped_param(target);
        (self.relation == Relation::Comparable || self.c.optionality(source) <= self.c.optionality(target))
            && self.relate(keys, own_keys)
            && self.c.mapped_name(source, key) == self.c.mapped_name(target, key)
            && {
                let (own, wanted) = (self.c.mapped_value_at(source, key), self.c.mapped_value_at(target, key));
                self.relate(own, wanted)
            }
    }
}
