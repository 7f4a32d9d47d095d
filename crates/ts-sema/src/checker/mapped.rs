//! Mapped types.

use super::*;

fn written_of(mapped: Type<'_>) -> Written<'_> {
    match mapped.kind {
        Kind::Mapped(written) => written,
        _ => unreachable!("callers test that the type is mapped"),
    }
}

fn keys_node(mapped: Node<'_>) -> Node<'_> {
    mapped.nth(0).child(TYPE_CONSTRAINT).map_or(mapped.nth(0).nth(0), |constraint| constraint.nth(0))
}

impl<'a> Checker<'a> {
    /// The `P` of `[P in K]`, as a copy that is constrained by this instantiation's `K`.
    pub(super) fn mapped_param(&mut self, mapped: Type<'a>) -> Type<'a> {
        memo!(self.derived[(Derived::MappedParam, mapped)], {
            let written = written_of(mapped);
            let (params, mapper) = (self.params_of(written.node), self.mapper_of(written));
            if written.arguments == self.used_params(written.node) {
                params[0]
            } else {
                self.copy_params(params, mapper).0[0]
            }
        })
    }

    /// The `K` of `[P in K]`.
    pub(super) fn mapped_constraint(&mut self, mapped: Type<'a>) -> Type<'a> {
        memo!(self.derived[(Derived::MappedConstraint, mapped)], {
            let written = written_of(mapped);
            self.guarded(Goal::Constraint(mapped), |c| c.part_of(written, keys_node(written.node)))
                .unwrap_or(self.t.error)
        })
    }

    fn mapped_part(&mut self, written: Written<'a>, part: Node<'a>, key: Type<'a>) -> Type<'a> {
        let (param, ty, mapper) = (self.param_type(written.node.nth(0)), self.type_from(part), self.mapper_of(written));
        self.instantiate(ty, self.keep(Mapping::With(param, key, mapper)))
    }

    /// What the `as` clause makes of `key`.
    pub(super) fn mapped_name(&mut self, mapped: Type<'a>, key: Type<'a>) -> Option<Type<'a>> {
        let written = written_of(mapped);
        written.node.child(MAPPED_NAME).map(|name| self.mapped_part(written, name.nth(0), key))
    }

    fn template_at(&mut self, written: Written<'a>, key: Type<'a>) -> Type<'a> {
        let ty = written.node.ty().map_or(self.t.any, |template| self.mapped_part(written, template, key));
        if written.node.has(Flags::OPTIONAL) { self.or_missing(ty) } else { ty }
    }

    pub(super) fn mapped_template(&mut self, mapped: Type<'a>) -> Type<'a> {
        let param = self.mapped_param(mapped);
        memo!(self.derived[(Derived::MappedTemplate, mapped)], self.template_at(written_of(mapped), param))
    }

    pub(super) fn mapped_value_at(&mut self, mapped: Type<'a>, key: Type<'a>) -> Type<'a> {
        let ty = self.template_at(written_of(mapped), key);
        if self.optionality(mapped) > 0 { self.or_undefined(ty) } else { ty }
    }

    /// 1 if it makes properties optional, -1 if it makes them required, and 0 if it leaves them.
    pub(super) fn optionality(&mut self, ty: Type<'a>) -> i8 {
        match ty.kind {
            Kind::Mapped(written) if written.node.has(Flags::OPTIONAL) => 1,
            Kind::Mapped(written) if written.node.has(Flags::REQUIRED) => -1,
            Kind::Mapped(_) => self.mapped_source(ty).map_or(0, |source| self.optionality(source)),
            _ => 0,
        }
    }

    pub(super) fn is_generic_mapped(&mut self, ty: Type<'a>) -> bool {
        ty.is_mapped() && ty.is(Is::HAS_VARIABLES) && {
            let keys = self.mapped_constraint(ty);
            self.is_generic_key(keys) || self.mapped_name(ty, keys).is_some_and(|name| self.is_generic_key(name))
        }
    }

    /// Whether it is a mapped type whose `as` clause does more than drop keys.
    pub(super) fn renames_keys(&mut self, ty: Type<'a>) -> bool {
        ty.is_mapped() && {
            let param = self.mapped_param(ty);
            self.mapped_name(ty, param).is_some_and(|name| !self.is_assignable(name, param))
        }
    }

    /// Whether it is written `[P in keyof T]`.
    pub(super) fn is_over_keyof(mapped: Type<'a>) -> bool {
        keys_node(written_of(mapped).node).is_operation(TYPE_OPERATOR, KEYOF_KW)
    }

    /// The `T` whose modifiers it keeps: that of `keyof T`, or of `K extends keyof T`.
    pub(super) fn mapped_source(&mut self, mapped: Type<'a>) -> Option<Type<'a>> {
        let written = written_of(mapped);
        if Self::is_over_keyof(mapped) {
            return Some(self.part_of(written, keys_node(written.node).nth(0)));
        }
        let keys = self.type_from(keys_node(written.node));
        let Kind::Keyof(source) = self.declared_constraint(keys).unwrap_or(keys).kind else { return None };
        let mapper = self.mapper_of(written);
        Some(self.instantiate(source, mapper))
    }

    /// The type parameter `T`, if the node is `[P in keyof T]`.
    fn homomorphic_param(&mut self, node: Node<'a>) -> Option<Type<'a>> {
        let Kind::Keyof(operand) = self.type_from(keys_node(node)).kind else { return None };
        Some(self.actual_variable(operand)).filter(|operand| operand.is(Is::PARAM))
    }

    /// The place of that parameter among the node's.
    fn homomorphic_place(&mut self, node: Node<'a>) -> Option<usize> {
        let param = self.homomorphic_param(node);
        self.used_params(node).iter().position(|&it| Some(it) == param)
    }

    /// Whether the node is `[P in keyof T]` for a `T` that is constrained to arrays and tuples.
    pub(super) fn maps_only_lists(&mut self, node: Node<'a>) -> bool {
        let bound = self.homomorphic_param(node).and_then(|param| self.base_constraint(param));
        node.child(MAPPED_NAME).is_none()
            && bound.is_some_and(|bound| bound.variants().all(|it| self.is_array_or_tuple(it)))
    }

    /// A mapped type over `keyof T` distributes over a union `T`, keeps primitives and maps arrays to arrays.
    pub(super) fn instantiate_mapped(&mut self, written: Written<'a>) -> Type<'a> {
        let plain = |c: &mut Self, written: Written<'a>| {
            c.intern(Is::OBJECT | propagated(written.arguments), Kind::Mapped(written))
        };
        let Some(place) = self.homomorphic_place(written.node) else {
            let mapped = plain(self, written);
            let has_wildcard =
                written.arguments.contains(&self.t.wildcard) && self.mapped_constraint(mapped) == self.t.wildcard;
            return if has_wildcard { self.t.wildcard } else { mapped };
        };
        let source = self.reduced(written.arguments[place]);
        self.map(source, |c, source| {
            if !source.is(Is::TOP | Is::OPAQUE | Is::OBJECT | Is::INTERSECTION)
                || source == c.t.wildcard
                || source == c.t.error
            {
                return source;
            }
            let written = c.with_argument(written, place, source);

            match written.node.child(MAPPED_NAME) {
                None if c.is_array_or_tuple(source) || source.is(Is::ANY) && c.maps_only_lists(written.node) => {
                    c.map_elements(written, place, source)
                }
                _ => plain(c, written),
            }
        })
    }

    pub(super) fn with_argument(&mut self, written: Written<'a>, place: usize, argument: Type<'a>) -> Written<'a> {
        let mut arguments = TypeVec::from_slice(written.arguments);
        arguments[place] = argument;
        Written { node: written.node, arguments: self.list(&arguments) }
    }

    fn map_elements(&mut self, written: Written<'a>, place: usize, list: Type<'a>) -> Type<'a> {
        let node = written.node;
        let readonly = node.has(Flags::READONLY) || self.is_readonly_list(list) && !node.has(Flags::MUTABLE);
        let finish =
            |c: &mut Self, ty, optional| if optional && node.has(Flags::REQUIRED) { c.present(ty) } else { ty };
        let Some(slots) = list.slots() else {
            let element = self.template_at(written, self.t.number);
            let element = finish(self, element, true);
            return self.array_with(element, readonly);
        };
        let mut elements = self.elements(list);
        for (index, (slot, ty)) in elements.iter_mut().enumerate() {
            if index < fixed_length(slots) {
                let key = self.string_literal(self.text(index.to_string()));
                let mapped = self.template_at(written, key);
                *ty = finish(self, mapped, *slot == Slot::Optional);
            } else {
                let part = if *slot == Slot::Variadic { *ty } else { self.array_of(*ty) };
                let part = self.with_argument(written, place, part);
                let mapped = self.instantiate_mapped(part);
                *ty = if *slot == Slot::Variadic {
                    mapped
                } else {
                    self.element_of_array(mapped).unwrap_or(self.t.unknown)
                };
            }
            *slot = match *slot {
                Slot::Required if node.has(Flags::OPTIONAL) => Slot::Optional,
                Slot::Optional if node.has(Flags::REQUIRED) => Slot::Required,
                slot => slot,
            };
        }
        self.tuple(&elements, readonly)
    }

    /// A mapped type over a parameter that is constrained to arrays has an array's members.
    pub(super) fn apparent_mapped(&mut self, mapped: Type<'a>) -> Type<'a> {
        let written = written_of(mapped);
        if !mapped.is(Is::HAS_VARIABLES) {
            return mapped;
        }
        memo!(self.derived[(Derived::Apparent, mapped)], {
            let place = self.homomorphic_place(written.node);
            let bound = place.map(|place| written.arguments[place]).and_then(|source| {
                if source.is_mapped() { Some(self.apparent_mapped(source)) } else { self.base_constraint(source) }
            });
            match place.zip(bound.filter(|bound| bound.variants().all(|it| self.is_array_or_tuple(it)))) {
                Some((place, bound)) => {
                    let written = self.with_argument(written, place, bound);
                    self.instantiate_mapped(written)
                }
                None => mapped,
            }
        })
    }

    /// The keys that `P` takes in turn.
    fn mapped_inputs(&mut self, mapped: Type<'a>) -> TypeVec<'a> {
        if !Self::is_over_keyof(mapped) {
            let keys = self.mapped_constraint(mapped);
            return self.known_keys(keys).variants().collect();
        }
        let source = self.mapped_source(mapped).unwrap_or(self.t.unknown);
        let members = self.apparent_members(source);
        let mut keys: TypeVec<'a> = members.properties.iter().map(|&property| self.key_type(property)).collect();
        keys.extend(members.indexes.iter().map(|info| info.key).chain(source.is(Is::ANY).then_some(self.t.string)));
        keys.retain(|key| !key.is(Is::NEVER));
        keys
    }

    /// The keys that a generic key type is sure to include.
    fn known_keys(&mut self, keys: Type<'a>) -> Type<'a> {
        match keys.kind {
            _ if !keys.is(Is::HAS_VARIABLES) => keys,
            Kind::Keyof(operand) => {
                let operand = self.apparent(operand);
                let known =
                    self.members(operand).properties.iter().map(|&property| self.key_type(property)).collect_vec();
                if self.defers_keys(operand) { self.union(&known) } else { self.keyof(operand) }
            }
            Kind::Conditional(written) => {
                let Some(place) = self.distributed_place(written.node) else { return keys };
                let known = self.known_keys(written.arguments[place]);
                let narrowed = self.with_argument(written, place, known);
                self.distribute_conditional(narrowed, false)
            }
            Kind::Union(_) => self.map(keys, Self::known_keys),
            Kind::Intersection(parts) => {
                let parts: TypeVec<'a> = parts.iter().map(|&part| self.known_keys(part)).collect();
                self.intersection(&parts)
            }
            _ => keys,
        }
    }

    /// The keys after the `as` clause, for the inputs that are known.
    pub(super) fn mapped_keys(&mut self, mapped: Type<'a>) -> Type<'a> {
        let constraint = self.mapped_constraint(mapped);
        if written_of(mapped).node.child(MAPPED_NAME).is_none() {
            return constraint;
        }
        let inputs =
            if self.is_generic_key(constraint) { constraint.variants().collect() } else { self.mapped_inputs(mapped) };
        let mut keys: TypeVec<'a> = inputs.into_iter().filter_map(|key| self.mapped_name(mapped, key)).collect();
        keys.extend(keys.contains(&self.t.string).then_some(self.t.number));
        self.union(&keys)
    }

    /// The keys that a generic mapped type is sure to have.
    pub(super) fn apparent_mapped_keys(&mut self, mapped: Type<'a>) -> TypeVec<'a> {
        let mut inputs = self.mapped_inputs(mapped);
        inputs.push(self.mapped_param(mapped));
        inputs.into_iter().map(|key| self.mapped_name(mapped, key).unwrap_or(key)).collect()
    }

    pub(super) fn mapped_members(&mut self, mapped: Type<'a>) -> Members<'a> {
        let (written, source) = (written_of(mapped), self.mapped_source(mapped));
        let mut set = MemberSet::default();
        let mut named: IndexMap<&'a str, (Type<'a>, Type<'a>), FxBuildHasher> = IndexMap::default();
        for input in self.mapped_inputs(mapped) {
            for key in self.mapped_name(mapped, input).unwrap_or(input).variants() {
                if let Some(name) = self.key_name(key) {
                    let input =
                        named.get(name).map_or(input, |earlier| earlier.1).variants().chain([input]).collect_vec();
                    named.insert(name, (key, self.union(&input)));
                } else if !self.is_generic_key(key)
                    && self.is_assignable_to_kind(key, Is::STRING | Is::NUMBER | Is::SYMBOL)
                {
                    let key = if key.is(Is::ANY) {
                        self.t.string
                    } else if key.is(Is::NUMBER_LITERAL) {
                        self.t.number
                    } else {
                        key
                    };
                    let was_readonly =
                        source.and_then(|source| self.index_for(source, key)).is_some_and(|info| info.readonly);
                    let readonly =
                        written.node.has(Flags::READONLY) || was_readonly && !written.node.has(Flags::MUTABLE);
                    set.indexes.push(IndexInfo { key, value: self.template_at(written, input), readonly });
                }
            }
        }
        for (name, (key, input)) in named {
            let original = source.zip(self.key_name(input)).and_then(|(source, name)| self.property_of(source, name));
            let inherited =
                original.map_or(Trait::empty(), |original| original.traits & (Trait::OPTIONAL | Trait::READONLY));
            let mut traits = inherited | traits_of(written.node);
            traits.remove(if written.node.has(Flags::MUTABLE) { Trait::READONLY } else { Trait::empty() });
            traits.remove(if written.node.has(Flags::REQUIRED) { Trait::OPTIONAL } else { Trait::empty() });
            let source = Source::Mapped(mapped, input, (inherited - traits).contains(Trait::OPTIONAL));
            let declarations =
                original.filter(|original| original.name == name).map_or(&[][..], |original| original.0.declarations);
            set.add(Id(self.keep(PropertyData {
                name,
                traits,
                declarations,
                key: Some(key),
                source,
                ty: Cell::new(None),
            })));
        }
        self.finish_members(&set)
    }

    pub(super) fn mapped_property_type(
        &mut self,
        property: Property<'a>,
        mapped: Type<'a>,
        key: Type<'a>,
        strip: bool,
    ) -> Type<'a> {
        let ty =
            self.guarded(Goal::Mapped(mapped, key), |c| c.template_at(written_of(mapped), key)).unwrap_or(self.t.error);
        match property.is_optional() {
            true if !ty.may_be(Is::VOID_LIKE) => self.or_missing(ty),
            false if strip && self.options.exact_optional => self.without_missing(ty),
            false if strip => self.with_facts(ty, Facts::NOT_UNDEFINED),
            _ => ty,
        }
    }
}
