//! Property keys, `keyof` and indexed access.

use super::*;

bitflags::bitflags! {
    #[derive(Clone, Copy, PartialEq)]
    pub(super) struct Access: u8 {
        /// A value is being read, so `noUncheckedIndexedAccess` applies.
        const EXPRESSION = 1;
        const WRITING = 1 << 1;
        /// There is a default for when the property is absent.
        const MAY_BE_ABSENT = 1 << 2;
        const NO_INDEX_SIGNATURES = 1 << 3;
    }
}

impl<'a> Checker<'a> {
    /// The key that a member's name stands for. `None` if it is computed from something that is not a constant.
    pub(super) fn key_of(&mut self, name: Node<'a>) -> Option<&'a str> {
        match name.kind() {
            COMPUTED_NAME => {
                let value = name.nth(0);
                if value.is(MEMBER_EXPR) && value.nth(0).text() == "Symbol" {
                    return Some(self.text(format!("{SYMBOL_KEY}{}", value.last().text())));
                }
                let ty = self.guarded(Goal::Type(name), |c| c.type_of_expr(value))?;
                self.key_name(ty)
            }
            PRIVATE_NAME | PRIVATE_NAME_REF => {
                let declares =
                    |class: &Node<'a>| class.members().any(|it| it.name().is_some_and(|it| it.text() == name.text()));
                let class = name.ancestors().filter(|node| node.kind().is_class()).find(declares)?;
                Some(self.text(format!("{PRIVATE_KEY}{}@{}", name.text(), digest(class))))
            }
            NAME | NAME_REF | LITERAL_NAME => Some(self.name_of(name)),
            _ => None,
        }
    }

    /// The key that a literal type or unique symbol stands for.
    pub(super) fn key_name(&mut self, ty: Type<'a>) -> Option<&'a str> {
        let text = match ty.kind {
            Kind::Literal(Value::String(text), _) => return Some(text),
            Kind::UniqueSymbol(node) => match well_known_symbol(node) {
                Some(name) => format!("{SYMBOL_KEY}{name}"),
                None => format!("{SYMBOL_KEY}{}@{}", node.headline().text(), digest(node)),
            },
            _ => value::number_to_string(ty.as_number()?),
        };
        Some(self.text(text))
    }

    /// The key of a member access, if it is constant.
    pub(super) fn accessed_name(&mut self, access: Node<'a>) -> Option<&'a str> {
        let key = access.last();
        match access.kind() {
            MEMBER_EXPR => self.key_of(key),
            _ if key.is(LITERAL) || key.is_string() => Some(self.name_of(key)),
            _ => {
                let symbol = self.resolve_entity(key, Meaning::VALUE, false);
                let is_fixed = key.is(MEMBER_EXPR) && key.nth(0).text() == "Symbol"
                    || symbol?.value_declaration().is_some_and(|it| it.is_constant() || it.is(ENUM_MEMBER));
                let ty = is_fixed
                    .then(|| symbol.map(|it| self.type_of_symbol(it)).unwrap_or_else(|| self.type_of_expr(key)))?;
                self.key_name(ty)
            }
        }
    }

    pub(super) fn key_type_of_name(&mut self, name: Node<'a>) -> Type<'a> {
        match name.kind() {
            COMPUTED_NAME => self.type_of_expr(name.nth(0)).plain(),
            PRIVATE_NAME => self.t.never,
            _ if name.operator() == NUMBER => self.number_literal(value::number_value(name.text())),
            _ => self.string_literal(self.name_of(name)),
        }
    }

    /// A property's key as a type. That of a hidden one is `never`.
    pub(super) fn key_type(&mut self, property: Property<'a>) -> Type<'a> {
        let name = property.declaration().filter(|node| node.kind().is_member()).and_then(Node::name);
        match (property.key, name) {
            _ if property.is(Trait::HIDDEN) || property.name.starts_with(PRIVATE_KEY) => self.t.never,
            (Some(key), _) => key,
            (None, Some(name)) if !name.is(NAME) => self.key_type_of_name(name),
            _ if property.name.starts_with(SYMBOL_KEY) => self.t.symbol,
            _ => self.string_literal(property.0.name),
        }
    }

    pub(super) fn defers_keys(&mut self, ty: Type<'a>) -> bool {
        ty.is(Is::OPAQUE)
            || ty.is_generic_tuple()
            || self.is_generic_mapped(ty) && ty.node().is_some_and(|node| node.child(MAPPED_NAME).is_some())
            || ty.is(Is::INTERSECTION) && ty.may_be(Is::INSTANTIABLE) && ty.parts().contains(&self.t.empty)
    }

    pub(super) fn keyof(&mut self, ty: Type<'a>) -> Type<'a> {
        let ty = self.reduced(ty);
        if let (Kind::Substitution(base, _), true) = (ty.kind, ty.is_no_infer()) {
            return self.keyof(base);
        }
        if self.defers_keys(ty) {
            return self.intern(Is::KEYOF | Is::HAS_VARIABLES, Kind::Keyof(ty));
        }
        memo!(
            self.derived[(Derived::Keys, ty)],
            match ty.kind {
                Kind::Union(parts) | Kind::Intersection(parts) => {
                    let keys: TypeVec<'a> = parts.iter().map(|&part| self.keyof(part)).collect();
                    if ty.is(Is::UNION) { self.intersection(&keys) } else { self.union(&keys) }
                }
                Kind::Mapped(_) => self.mapped_keys(ty),
                _ if ty == self.t.wildcard || ty == self.t.error => ty,
                _ if ty.is(Is::ANY | Is::NEVER) => self.property_key(),
                _ => {
                    let members = self.apparent_members(ty);
                    let mut keys: TypeVec<'a> =
                        members.properties.iter().map(|&property| self.key_type(property)).collect();
                    let is_enum = matches!(ty.kind, Kind::ValueOf(symbol, _) if symbol.is(Meaning::ENUM));
                    keys.extend(members.indexes.iter().filter(|_| !is_enum).map(|info| info.key));
                    keys.extend(keys.contains(&self.t.string).then_some(self.t.number));
                    self.union(&keys)
                }
            }
        )
    }

    /// `object[index]`, or `unknown` if there is no such thing.
    pub(super) fn index_type(&mut self, object: Type<'a>, index: Type<'a>) -> Type<'a> {
        self.indexed_access(object, index, Access::empty(), None).unwrap_or(self.t.unknown)
    }

    /// `object[index]`. If there is a `place`, what is wrong is reported there.
    pub(super) fn indexed_access(
        &mut self,
        object: Type<'a>,
        mut index: Type<'a>,
        access: Access,
        place: Option<Node<'a>>,
    ) -> Option<Type<'a>> {
        if let Some(special) = [self.t.wildcard, self.t.error].into_iter().find(|&it| object == it || index == it) {
            return Some(special);
        }
        let object = self.reduced(object);
        let is_generic_key = self.is_generic_key(index);
        if is_generic_key
            && self.has_only_string_index(object)
            && self.is_assignable_to_kind(index, Is::STRING | Is::NUMBER)
        {
            index = self.t.string;
        }
        let in_fixed_part =
            object.slots().is_some_and(|slots| index.as_number().is_some_and(|it| (it as usize) < fixed_length(slots)));
        let is_value_access = place.is_some_and(|place| !place.is(INDEXED_TYPE));
        let is_generic_object =
            if is_value_access { object.is_generic_tuple() } else { self.is_generic_object(object) };
        if self.is_generic_key(index) || is_generic_object && !in_fixed_part {
            return Some(if object.is(Is::TOP) {
                object
            } else {
                self.intern(Is::INDEXED | Is::HAS_VARIABLES, Kind::Indexed(object, index))
            });
        }
        let apparent = self.reduced_apparent(object);
        if !index.is(Is::UNION) || index.is(Is::BOOLEAN) {
            return self.access_by_key(object, apparent, index, access, place);
        }
        let types: TypeVec<'a> = index
            .variants()
            .map(|key| self.access_by_key(object, apparent, key, access, place))
            .collect::<Option<_>>()?;
        Some(if access.contains(Access::WRITING) { self.intersection(&types) } else { self.union(&types) })
    }

    fn has_only_string_index(&mut self, ty: Type<'a>) -> bool {
        ty.is(Is::OBJECT) && !self.is_generic_mapped(ty) && {
            let members = self.members(ty);
            members.properties.is_empty() && matches!(members.indexes, [only] if only.key == self.t.string)
        }
    }

    fn access_by_key(
        &mut self,
        whole: Type<'a>,
        object: Type<'a>,
        key: Type<'a>,
        access: Access,
        place: Option<Node<'a>>,
    ) -> Option<Type<'a>> {
        let expression = place.filter(|place| place.is(INDEX_EXPR));
        let name = self.key_name(key);
        if let Some(property) = name.and_then(|name| self.property_of(object, name)) {
            let ty =
                if access.contains(Access::WRITING) { self.write_type_of(property) } else { self.type_of(property) };
            let Some(node) = expression else {
                return Some(if place.is_some_and(|it| it.is(INDEXED_TYPE)) && ty.includes(self.t.missing) {
                    self.or_undefined(ty)
                } else {
                    ty
                });
            };
            return Some(if self.check_writable(node, property) {
                self.narrow_access(node, ty, Some(property), Mode::empty())
            } else {
                self.t.error
            });
        }
        let checks_bounds = self.options.unchecked_index && access.contains(Access::EXPRESSION);
        if let Some(name) = name
            .filter(|name| is_numeric_name(name) && object.is(Is::STRUCTURED) && object.variants().all(Type::is_tuple))
        {
            let is_closed = object.variants().filter_map(Type::slots).all(|slots| fixed_length(slots) == slots.len());
            if let Some(place) = place.filter(|_| is_closed && !access.contains(Access::MAY_BE_ABSENT)) {
                let message = format!("the tuple `{}` has no element at index {name}", self.display(object));
                self.error(key_node(place), 2493, message);
            }
            self.check_index_writable(expression, object, self.is_readonly_list(object));
            let rest = self.map(object, |c, it| {
                c.element_slice(it, it.slots().map_or(0, fixed_length), 0, false).unwrap_or(c.t.undefined)
            });
            return Some(if checks_bounds { self.or_missing(rest) } else { rest });
        }
        if !key.is(Is::NULLISH) && self.is_assignable_to_kind(key, Is::STRING | Is::NUMBER | Is::SYMBOL) {
            if object.is(Is::ANY | Is::NEVER) {
                return Some(object);
            }
            let by_string =
                |c: &mut Self| c.index_for(object, c.t.string).filter(|_| !key.is(Is::SYMBOL_LIKE) || place.is_none());
            let info = self.index_for(object, key).or_else(|| by_string(self));
            if let Some(info) =
                info.filter(|info| !access.contains(Access::NO_INDEX_SIGNATURES) || info.key == self.t.number)
            {
                self.check_index_writable(expression, object, info.readonly);
                let ty =
                    if checks_bounds && !key.is(Is::ENUM_LITERAL) { self.or_missing(info.value) } else { info.value };
                return Some(expression.map_or(ty, |node| self.narrow_access(node, ty, None, Mode::empty())));
            }
            if key.is(Is::NEVER) {
                return Some(key);
            }
            if object.is(Is::OBJECT_LITERAL) && access.contains(Access::MAY_BE_ABSENT) {
                return Some(self.t.undefined);
            }
            if object.is(Is::OBJECT_LITERAL) && expression.is_some() && key.is(Is::STRING | Is::NUMBER) {
                let types =
                    self.members(object).properties.iter().map(|&property| self.type_of(property)).collect_vec();
                return Some(self.union(&[&types[..], &[self.t.undefined]].concat()));
            }
            if expression.is_some() && !self.options.no_implicit_any {
                return None;
            }
        }
        if let Some(place) = place {
            self.report_bad_key(place, whole, key, name);
        }
        key.is(Is::ANY).then_some(key)
    }

    fn check_index_writable(&mut self, expression: Option<Node<'a>>, object: Type<'a>, readonly: bool) {
        if let Some(node) = expression.filter(|node| readonly && node.assigner().is_some()) {
            let message = format!("the elements of `{}` are read-only", self.display(object));
            self.error(node, 2542, message);
        }
    }

    fn report_bad_key(&mut self, place: Node<'a>, object: Type<'a>, key: Type<'a>, name: Option<&'a str>) {
        let is_key = self.is_assignable_to_kind(key, Is::STRING | Is::NUMBER | Is::SYMBOL);
        match name {
            _ if self.has_undeclared_members(object) => {}
            Some(name) if !place.is(INDEX_EXPR) => self.report_missing_property(key_node(place), object, name),
            _ if !is_key => {
                let message = format!("a value of type `{}` cannot be a key", self.display(key));
                self.error(key_node(place), 2538, message);
            }
            _ => {
                let message = format!("`{}` cannot be indexed by `{}`", self.display(object), self.display(key));
                self.error(place, if place.is(INDEX_EXPR) { 7053 } else { 2537 }, message);
            }
        }
    }

    /// Reports a generic `T[K]` whose key may not be one of `T`'s.
    pub(super) fn check_generic_access(&mut self, ty: Type<'a>, node: Node<'a>) -> Type<'a> {
        let Kind::Indexed(object, index) = ty.kind else { return ty };
        let (keys, by_number) = (self.keyof(object), self.index_value(object, self.t.number).is_some());
        let fits = index
            .variants()
            .all(|key| self.is_assignable(key, keys) || by_number && self.index_covers(self.t.number, key));
        if fits || self.renames_keys(object) {
            return ty;
        }
        let message = format!("`{}` cannot be indexed by `{}`", self.display(object), self.display(index));
        self.error(node, 2536, message)
    }
}

fn key_node(place: Node<'_>) -> Node<'_> {
    if matches!(place.kind(), INDEX_EXPR | INDEXED_TYPE) { place.nth(1) } else { place }
}
