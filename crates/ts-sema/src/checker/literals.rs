//! Array and object literals, spreads and rests.

use super::*;

impl<'a> Checker<'a> {
    pub(super) fn check_array(&mut self, node: Node<'a>, mode: Mode) -> Type<'a> {
        let expected = self.apparent_expectation(node, true);
        let is_over_keys = |c: &mut Self, it: Type<'a>| c.is_generic_mapped(it) && Self::is_over_keyof(it);
        let wants_tuple = expected
            .is_some_and(|expected| expected.variants().any(|it| self.is_tuple_like(it) || is_over_keys(self, it)));
        let mut elements = Vec::with_capacity(node.children().len());
        for child in node.children() {
            elements.push(if child.is(SPREAD_EXPR) {
                let ty = self.check_in(child.nth(0), mode);
                if self.is_array_like(ty) {
                    (Slot::Variadic, ty)
                } else {
                    (Slot::Rest, self.iterated_type(ty, false, child.first()))
                }
            } else {
                let ty = self.check_stored(child, mode);
                if wants_tuple {
                    self.note_site(child, ty, mode);
                }
                (Slot::Required, ty)
            });
        }
        let is_const = self.is_const_context(node);
        let is_spread_argument =
            node.with_parens().parent().is(SPREAD_EXPR) && node.with_parens().parent().parent().is(ARG_LIST);
        if is_const || wants_tuple || is_spread_argument || node.assigner().is_some() {
            let readonly = is_const
                && !expected.is_some_and(|expected| expected.variants().any(|it| self.is_mutable_array_like(it)));
            return self.tuple(&elements, readonly);
        }
        let items = elements.into_iter().map(|element| self.item_of(element)).collect_vec();
        let nothing = if self.options.strict_null_checks { self.t.no_element } else { self.t.undefined_value };
        let element = if items.is_empty() { nothing } else { self.best_union(&items) };
        self.array_of(element)
    }

    /// Lets the later closures of an argument draw on this part of it.
    pub(super) fn note_site(&mut self, node: Node<'a>, ty: Type<'a>, mode: Mode) {
        if mode & (Mode::INFERRING | Mode::SKIP_SENSITIVE) == Mode::INFERRING
            && node.is_context_sensitive()
            && let Some(inference) = self.inference_at(node)
        {
            inference.sites.set(self.slice(&[inference.sites.get(), &[(node, ty)]].concat()));
        }
    }

    pub(super) fn check_object(&mut self, node: Node<'a>, mode: Mode) -> Type<'a> {
        let traits = if self.is_const_context(node) { Trait::READONLY } else { Trait::empty() };
        let pattern = self
            .apparent_expectation(node, true)
            .filter(|expected| expected.is(Is::PATTERN))
            .map(|it| self.members(it));
        let (mut set, mut computed, mut flags, mut spread) = (MemberSet::default(), Vec::new(), Is::empty(), None);
        for member in node.children() {
            let name = member.nth(0);
            if member.is(SPREAD_PROPERTY) {
                let so_far = self.object_from(&mut set, &mut computed, node, flags);
                let so_far = self.spread(spread.unwrap_or(self.t.empty), so_far, node, traits);
                let ty = self.check_in(name, mode & Mode::INFERRING);
                self.check_overwritten(so_far, ty);
                spread = Some(match self.is_spreadable(ty) {
                    true => self.spread(so_far, ty, member, traits),
                    false => self.error_about(member, 2698, "only an object can be spread, and this is {}", &[ty]),
                });
                continue;
            }
            let name = member.name().unwrap_or(name);
            let key_type = name.is(COMPUTED_NAME).then(|| self.check_computed_name(name));
            let ty = match member.kind() {
                GETTER | SETTER => None,
                METHOD => Some(self.check_in(member, mode)),
                SHORTHAND_PROPERTY => Some(self.check_stored(name, mode)),
                _ => Some(self.check_stored(member.last(), mode)),
            };
            flags |= propagated(ty.as_slice());
            match (self.key_of(name), ty) {
                (Some(key), None) => {
                    _ = set.properties.insert(key, self.declared_property(key, &accessor_pair(member)))
                }
                (Some(key), Some(ty)) => {
                    self.note_site(if member.is(PROPERTY_ASSIGNMENT) { member.last() } else { member }, ty, mode);
                    let traits = traits
                        | pattern.and_then(|it| it.get(key)).map_or(Trait::empty(), |it| it.traits)
                        | traits_of(member) & Trait::METHOD;
                    let data = PropertyData {
                        name: key,
                        traits,
                        declarations: self.slice(&[member]),
                        key: None,
                        source: Source::Known,
                        ty: Cell::new(Some(ty)),
                    };
                    set.properties.insert(key, Id(self.keep(data)));
                }
                (None, _) => computed.push((key_type.unwrap_or(self.t.error), ty.unwrap_or(self.t.error))),
            }
        }
        let own = self.object_from(&mut set, &mut computed, node, flags);
        spread.map_or(own, |spread| self.spread(spread, own, node, traits))
    }

    /// Reports the properties of a literal that a later spread always replaces.
    fn check_overwritten(&mut self, earlier: Type<'a>, spread: Type<'a>) {
        if !self.options.strict_null_checks || !spread.is(Is::OBJECT) || !earlier.is(Is::OBJECT) {
            return;
        }
        for property in self.members(earlier).properties.iter().filter(|it| !it.is(Trait::SPREAD)) {
            let is_replaced =
                self.members(spread).get(property.name).is_some_and(|it| !it.is_optional() && Self::is_copied(it));
            if let Some(member) = property.declaration().filter(|_| is_replaced) {
                self.error(member, 2783, format!("a later spread always overwrites `{}`", property.label()));
            }
        }
    }

    pub(super) fn check_computed_name(&mut self, name: Node<'a>) -> Type<'a> {
        let (ty, keys) = (self.type_of_expr(name.nth(0)), self.property_key());
        if !self.is_assignable(ty, keys) {
            return self.error_about(
                name,
                2464,
                "a property's name must be a string, a number or a symbol, and this is {}",
                &[ty],
            );
        }
        ty
    }

    /// The object type of the members collected so far, which it takes. `computed` has keys that are not constant.
    pub(super) fn object_from(
        &mut self,
        set: &mut MemberSet<'a>,
        computed: &mut Vec<(Type<'a>, Type<'a>)>,
        node: Node<'a>,
        flags: Is,
    ) -> Type<'a> {
        let mut set = std::mem::take(set);
        let family = |c: &mut Self, key| {
            [c.t.number, c.t.symbol].into_iter().find(|&it| c.is_assignable(key, it)).unwrap_or(c.t.string)
        };
        let computed = computed.drain(..).map(|(key, value)| (family(self, key), value)).collect_vec();
        for key in computed.iter().map(|pair| pair.0).unique() {
            let named = set.properties.values().map(|&it| (self.key_type(it), self.type_of(it))).collect_vec();
            let values = named
                .iter()
                .chain(&computed)
                .filter(|pair| self.index_covers(key, pair.0))
                .map(|pair| pair.1)
                .collect_vec();
            set.indexes.push(IndexInfo { key, value: self.best_union(&values), readonly: false });
        }
        self.built(self.finish_members(&set), Some(node), flags | Is::FRESH | Is::OBJECT_LITERAL | Is::WIDENS)
    }

    pub(super) fn is_spreadable(&mut self, ty: Type<'a>) -> bool {
        let bound = self.constraint_or_self(ty);
        let truthy = self.with_facts(bound, Facts::TRUTHY);
        !truthy.is(Is::NEVER)
            && truthy
                .variants()
                .all(|it| it.factors().all(|it| it.is(Is::ANY | Is::NON_PRIMITIVE | Is::OBJECT | Is::OPAQUE)))
    }

    /// Methods and accessors of a class are on its prototype, so a spread leaves them behind.
    fn is_copied(property: Property<'a>) -> bool {
        let is_on_prototype = property.is(Trait::METHOD | Trait::ACCESSOR)
            && property.declarations.iter().any(|it| it.parent().kind().is_class());
        !is_on_prototype && !property.is(Trait::HIDDEN) && !property.name.starts_with(PRIVATE_KEY)
    }

    /// `cond && { a }` spreads like one object whose properties are optional.
    fn merge_optional_spread(&mut self, ty: Type<'a>, origin: Node<'a>) -> Type<'a> {
        let adds_something = |it: &Type<'a>| {
            !it.is(Is::PRIMITIVE | Is::NON_PRIMITIVE) && (!it.is(Is::OBJECT) || !self.members(*it).is_empty())
        };
        let objects: TypeVec<'a> = ty.variants().filter(adds_something).collect();
        match *objects {
            [] if !ty.is(Is::NEVER) => self.t.empty,
            [only] if ty.is(Is::UNION) && !self.is_generic_object(only) => {
                let members = self.members(only);
                let optional = |&property: &Property<'a>| {
                    let ty = self.type_of(property);
                    let ty = self.or_missing(ty);
                    self.retyped(property, property.traits | Trait::OPTIONAL, ty)
                };
                let properties = members.properties.iter().map(optional).collect_vec();
                self.built(self.members_from(&properties, members.indexes), Some(origin), Is::empty())
            }
            _ => ty,
        }
    }

    /// `{ ...left, ...right }`. If `origin` is the spread itself, `right`'s properties were not written in the literal.
    pub(super) fn spread(&mut self, left: Type<'a>, right: Type<'a>, origin: Node<'a>, traits: Trait) -> Type<'a> {
        if let Some(any) = [left, right].into_iter().find(|it| it.is(Is::ANY)) {
            return any;
        }
        let right = self.reduced(right);
        let right = if right.is(Is::UNION | Is::PRIMITIVE) { self.merge_optional_spread(right, origin) } else { right };
        if left.is(Is::UNION) || right.is(Is::UNION) {
            if combinations([left, right]) > MAX_SPREAD_VARIANTS {
                return self.too_many_variants();
            }
            return self.map(left, |c, left| c.map(right, |c, right| c.spread(left, right, origin, traits)));
        }
        if right.is(Is::PRIMITIVE | Is::NON_PRIMITIVE | Is::NEVER)
            || self.is_empty_object(right) && left != self.t.empty
        {
            return left;
        }
        if self.is_generic_object(left) || self.is_generic_object(right) {
            return match left
                .parts()
                .split_last()
                .filter(|(last, _)| last.is(Is::OBJECT_LITERAL) && !self.is_generic_object(right))
            {
                _ if self.is_empty_object(left) => right,
                Some((&last, rest)) => {
                    let last = self.spread(last, right, origin, traits);
                    self.intersection(&[rest, &[last]].concat())
                }
                None => self.intersection(&[left, right]),
            };
        }
        let (earlier, later) = (self.members(left), self.members(right));
        let mut set = MemberSet::default();
        set.properties.extend(earlier.properties.iter().map(|&property| (property.0.name, property)));
        let origin_trait =
            if matches!(origin.kind(), SPREAD_PROPERTY | JSX_ATTRIBUTE) { Trait::SPREAD } else { Trait::empty() };
        for &property in later.properties.iter().filter(|&&it| Self::is_copied(it)) {
            let (mut ty, mut optional) = (self.type_of(property), property.traits & Trait::OPTIONAL);
            if let Some(before) = earlier.get(property.name).filter(|_| property.is_optional()) {
                let types = [self.type_of(before), self.present(ty)];
                (ty, optional) = (self.best_union(&types), before.traits & Trait::OPTIONAL);
            }
            set.properties.insert(property.0.name, self.retyped(property, traits | optional | origin_trait, ty));
        }
        for info in later.indexes {
            let before = earlier.indexes.iter().find(|it| it.key == info.key).map(|it| it.value);
            if let Some(before) = before.or(earlier.is_empty().then_some(self.t.never)) {
                set.indexes.push(IndexInfo {
                    value: self.union(&[before, info.value]),
                    readonly: !traits.is_empty(),
                    ..*info
                });
            }
        }
        let flags = (left.flags | right.flags) & Is::NON_INFERRABLE | Is::FRESH | Is::OBJECT_LITERAL | Is::WIDENS;
        self.built(self.finish_members(&set), Some(origin), flags)
    }

    /// What `...rest` gets of `whole` after the properties named by `taken`.
    pub(super) fn rest_type(&mut self, whole: Type<'a>, taken: &[Node<'a>], origin: Node<'a>) -> Type<'a> {
        if whole.is(Is::UNKNOWN) || !self.is_spreadable(whole) {
            return self.error_about(origin, 2700, "only an object has a rest, and this is {}", &[whole]);
        }
        let keys = taken.iter().map(|&key| self.key_type_of_name(key)).collect_vec();
        let (keys, whole) = (self.union(&keys), self.without(whole, Is::NULLISH));
        let names = keys.variants().filter_map(|key| self.key_name(key)).collect_vec();
        self.map(whole, |c, whole| {
            if c.is_generic_object(whole) || c.is_generic_key(keys) {
                return if keys.is(Is::NEVER) { whole } else { c.global_type("Omit", &[whole, keys]) };
            }
            let members = c.apparent_members(whole);
            let kept = members.properties.iter().filter(|&&it| Self::is_copied(it) && !names.contains(&it.name));
            let kept = kept
                .map(|&it| Id(c.keep(PropertyData { traits: it.traits - Trait::READONLY, ..PropertyData::clone(&it) })))
                .collect_vec();
            c.built(c.members_from(&kept, members.indexes), Some(origin), Is::empty())
        })
    }
}
