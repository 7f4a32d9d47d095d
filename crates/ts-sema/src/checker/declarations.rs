//! The types of variables, parameters and properties.

use super::*;

impl<'a> Checker<'a> {
    /// The type of a symbol as a value.
    pub(super) fn type_of_symbol(&mut self, symbol: Symbol<'a>) -> Type<'a> {
        if let Some(ty) = symbol.value_type.get() {
            return ty;
        }
        let ty = match symbol.value_declaration() {
            Some(node) if symbol.is(Meaning::VARIABLE | Meaning::PROPERTY) => return self.type_of_declaration(node),
            _ if symbol.is(Meaning::ENUM_MEMBER) => {
                let member = self.declared_type(symbol);
                self.fresh(member)
            }
            declaration if symbol.is(Meaning::VALUE) => {
                let params = declaration.map_or(&[][..], |node| self.outer_params(node));
                let ty = self.intern(Is::OBJECT | propagated(params), Kind::ValueOf(symbol, params));
                // A class that extends a type parameter is that parameter too.
                let base = symbol.class().and_then(Shape::base_class).filter(|_| !params.is_empty());
                match base.map(|base| self.type_of_expr(base.nth(0))).filter(|base| base.may_be(Is::VARIABLE)) {
                    Some(base) => self.intersection(&[ty, base]),
                    None => ty,
                }
            }
            _ => match self.follow(symbol, Meaning::VALUE).filter(|target| target.is(Meaning::VALUE)) {
                Some(target) => return self.type_of_symbol(target),
                None => self.t.error,
            },
        };
        symbol.value_type.set(Some(ty));
        ty
    }

    #[inline]
    pub(super) fn type_of(&mut self, property: Property<'a>) -> Type<'a> {
        property.ty.get().unwrap_or_else(|| self.compute_type_of(property))
    }

    fn compute_type_of(&mut self, property: Property<'a>) -> Type<'a> {
        let ty = match property.source {
            Source::Known => self.t.error,
            Source::Export(symbol) => self.type_of_symbol(symbol),
            Source::Declared => {
                let ty = self.type_of_member(property);
                let first = property.declarations[0];
                if first.is(PARAM) && !self.caches.declarations.contains_key(&first) {
                    return ty;
                }
                ty
            }
            Source::Instantiated(original, mapper) => {
                let ty = self.type_of(original);
                self.instantiate(ty, mapper)
            }
            Source::Mapped(mapped, key, strip) => self.mapped_property_type(property, mapped, key, strip),
            Source::Reversed(original, mapped) => {
                let ty = self.type_of(original);
                self.unmap(ty, mapped).unwrap_or(self.t.unknown)
            }
            Source::Union(parts) | Source::Intersection(parts) => {
                let types: TypeVec<'a> = parts.iter().map(|&part| self.type_of(part)).collect();
                if matches!(property.source, Source::Union(_)) { self.union(&types) } else { self.intersection(&types) }
            }
        };
        if ty != self.t.error {
            property.ty.set(Some(ty));
        }
        ty
    }

    /// What may be assigned to a property, which a setter can make wider than what is read.
    pub(super) fn write_type_of(&mut self, property: Property<'a>) -> Type<'a> {
        let setter = property.declarations.iter().find(|node| node.is(SETTER));
        let ty = match (property.source, setter.and_then(|setter| setter.params().next()?.ty())) {
            (Source::Declared, Some(annotation)) => self.type_from(annotation),
            (Source::Instantiated(original, mapper), Some(_)) => {
                let ty = self.write_type_of(original);
                self.instantiate(ty, mapper)
            }
            (Source::Union(parts) | Source::Intersection(parts), Some(_)) => {
                let types: TypeVec<'a> = parts.iter().map(|&part| self.write_type_of(part)).collect();
                self.union(&types)
            }
            _ => self.type_of(property),
        };
        self.without_missing(ty)
    }

    fn type_of_member(&mut self, property: Property<'a>) -> Type<'a> {
        let first = property.declarations[0];
        let ty = match first.kind() {
            METHOD => {
                let methods = property.declarations.iter().copied().filter(|node| node.is(METHOD)).collect_vec();
                let symbol = Id(self.keep(self.new_symbol(property.0.name, Meaning::FUNCTION, &methods)));
                let params = self.used_params_of_any(&methods);
                self.intern(Is::OBJECT | propagated(params), Kind::ValueOf(symbol, params))
            }
            GETTER | SETTER => return self.accessor_type(property.0.declarations),
            ASSIGN_EXPR => {
                let values =
                    |c: &mut Self| property.declarations.iter().map(|node| c.type_of_expr(node.nth(1))).collect_vec();
                let types = self.guarded(Goal::Type(first), values).unwrap_or_else(|| vec![self.t.error]);
                let ty = self.union(&types);
                let ty = self.widen_literals(ty);
                self.widen(ty)
            }
            _ => self.type_of_declaration(first),
        };
        match first.kind() {
            METHOD if property.is_optional() => self.or_missing(ty),
            PARAM if property.is_optional() => self.or_undefined(ty),
            _ => ty,
        }
    }

    pub(super) fn accessor_type(&mut self, declarations: &[Node<'a>]) -> Type<'a> {
        let find = |kind| declarations.iter().copied().find(|node| node.is(kind));
        let (getter, setter) = (find(GETTER), find(SETTER));
        let annotation = getter.and_then(Node::ty).or_else(|| setter?.params().next()?.ty());
        let compute = |c: &mut Self| match (annotation, getter.filter(|getter| getter.body().is_some())) {
            (Some(annotation), _) => c.type_from(annotation),
            (None, Some(getter)) => c.infer_return_type(getter, Mode::empty()),
            (None, None) => c.implicit_any(setter.unwrap_or(declarations[0]), c.t.any),
        };
        memo!(
            self.declarations[declarations[0]],
            self.guarded(Goal::Type(declarations[0]), compute).unwrap_or(self.t.error)
        )
    }

    /// The type of a variable, parameter, property, binding element or `export default`.
    pub(super) fn type_of_declaration(&mut self, node: Node<'a>) -> Type<'a> {
        if let Some(&ty) = self.caches.declarations.get(&node) {
            return ty;
        }
        let ty = self.guarded(Goal::Type(node), |c| {
            let ty = c.unwidened_type_of(node, Mode::empty());
            c.finish_declared_type(node, ty)
        });
        let ty = ty.unwrap_or_else(|| self.circular_declaration(node));
        // A closure's parameters get their types when the closure is checked, which may not have happened yet.
        let root = node.root_declaration();
        let is_provisional = root.is(PARAM) && root.ty().is_none() && self.awaits_context(root.parent().parent());
        if is_provisional { ty } else { *self.caches.declarations.entry(node).or_insert(ty) }
    }

    fn circular_declaration(&mut self, node: Node<'a>) -> Type<'a> {
        let is_itself = |part: Node<'a>| part.is(NAME_REF) && part.text() == node.headline().text();
        let is_direct = |value: Node<'a>| {
            value.descendants().any(is_itself) && !value.descendants().any(|it| it.kind().is_signature())
        };
        if node.ty().is_some_and(is_direct) {
            self.error(node, 2502, format!("the type of `{}` refers to itself", node.headline().text()));
        } else if self.options.no_implicit_any && node.ty().is_none() && node.expr().is_some_and(is_direct) {
            self.error(
                node,
                7022,
                format!("`{}` needs a type, since its value refers to itself", node.headline().text()),
            );
        }
        self.t.error
    }

    pub(super) fn finish_declared_type(&mut self, node: Node<'a>, ty: Option<Type<'a>>) -> Type<'a> {
        let Some(ty) = ty else {
            let any = if node.has(Flags::REST) && node.is(PARAM) { self.array_of(self.t.any) } else { self.t.any };
            return self.implicit_any(node, any);
        };
        match ty.kind {
            Kind::UniqueSymbol(owner) if owner != node && node.ty().is_none() && node.expr().is_some() => self.t.symbol,
            _ => self.widen(ty),
        }
    }

    pub(super) fn implicit_any(&mut self, node: Node<'a>, ty: Type<'a>) -> Type<'a> {
        let member = if node.is(PARAM) { node.parent().parent() } else { node };
        let is_hidden = node.has(Flags::AMBIENT) && member.has(Flags::PRIVATE);
        if self.options.no_implicit_any && !is_hidden && !member.is(INDEX_SIGNATURE) && !self.awaits_context(member) {
            let number = match node.kind() {
                PARAM => 7006,
                BINDING_ELEMENT => 7031,
                VAR_DECL => 7005,
                PROPERTY => 7008,
                _ => 7010,
            };
            let name = node.name().map_or("this signature".into(), |name| format!("`{}`", name.text()));
            let part = if node.kind().is_signature() { "a return type" } else { "a type" };
            self.error(node, number, format!("{name} needs {part}, or it would be `any`"));
        }
        ty
    }

    /// `None` if nothing gives the declaration a type.
    pub(super) fn unwidened_type_of(&mut self, node: Node<'a>, mode: Mode) -> Option<Type<'a>> {
        if let Some(statement) = node.declaring_loop() {
            return Some(self.loop_variable_type(statement));
        }
        if node.is(BINDING_ELEMENT) {
            return self.binding_element_type(node);
        }
        let ty = match node.ty() {
            Some(annotation) => self.type_from(annotation),
            None => self.inferred_type_of(node, mode)?,
        };
        Some(match node.kind() {
            PROPERTY if node.has(Flags::OPTIONAL) => self.or_missing(ty),
            PARAM if node.has(Flags::OPTIONAL) => self.or_undefined(ty),
            _ => ty,
        })
    }

    fn inferred_type_of(&mut self, node: Node<'a>, mode: Mode) -> Option<Type<'a>> {
        let (value, pattern) = (node.expr(), node.name().filter(|name| name.is_pattern()));
        match node.kind() {
            VAR_DECL if node.parent().is(CATCH_CLAUSE) => {
                return Some(if self.options.unknown_in_catch { self.t.unknown } else { self.t.any });
            }
            VAR_DECL
                if self.options.no_implicit_any
                    && pattern.is_none()
                    && !node.has(Flags::AMBIENT)
                    && !node.parent().parent().has(Flags::EXPORT) =>
            {
                if !node.is_constant()
                    && value.is_none_or(|value| matches!(value.skip_parens().text(), "null" | "undefined"))
                {
                    return Some(self.t.auto);
                }
                if value.is_some_and(|value| value.is(ARRAY_EXPR) && value.first().is_none()) {
                    return Some(self.array_of(self.t.auto));
                }
            }
            PARAM => {
                let function = node.parent().parent();
                if function.is(SETTER) && node.operator() != THIS_KW {
                    return Some(self.accessor_type(&accessor_pair(function)));
                }
                if node.operator() == THIS_KW {
                    return Some(self.caches.declarations.get(&node.parent()).copied().unwrap_or(self.t.any));
                }
                if let Some(ty) = self.contextual_param_type(node) {
                    return Some(ty);
                }
            }
            PROPERTY if value.is_none() && node.parent().kind().is_class() => {
                return self.type_assigned_in_constructor(node);
            }
            _ => {}
        }
        match value {
            Some(_) => {
                let ty = self.check_initializer(node, mode, None);
                Some(self.widen_initializer(node, ty))
            }
            None => pattern.map(|pattern| self.type_from_pattern(pattern, false)),
        }
    }

    fn type_assigned_in_constructor(&mut self, field: Node<'a>) -> Option<Type<'a>> {
        let kind = if field.has(Flags::STATIC) { STATIC_BLOCK } else { CONSTRUCTOR };
        let body = field.parent().all(kind).find(|it| it.body().is_some()).filter(|_| self.options.no_implicit_any)?;
        let writes = body.in_body(ASSIGN_EXPR).into_iter().map(|assignment| assignment.nth(0));
        let is_field = |it: &Node<'a>| {
            it.is(MEMBER_EXPR) && it.nth(0).is(THIS_EXPR) && it.last().text() == field.headline().text()
        };
        let reference = writes.into_iter().find(is_field)?;
        let exit = self.file_of(body).module.flow_at_exit(body);
        let ty = self.flow_type_at(reference, exit, self.t.auto, self.t.undefined);
        Some(ty).filter(|ty| !ty.variants().all(|it| it.is(Is::NULLISH))).map(|ty| self.without_auto(ty))
    }

    pub(super) fn widen_initializer(&mut self, node: Node<'a>, ty: Type<'a>) -> Type<'a> {
        let is_fixed = node.is_constant() || node.is(PROPERTY) && node.has(Flags::READONLY);
        if is_fixed { ty } else { self.widen_literals(ty) }
    }

    pub(super) fn check_initializer(&mut self, node: Node<'a>, mode: Mode, expected: Option<Type<'a>>) -> Type<'a> {
        let Some(value) = node.expr() else { return self.t.error };
        let ty = match expected {
            Some(expected) => self.check_expecting(value, expected, None, mode),
            None if mode.is_empty() => self.quick_type(value).unwrap_or_else(|| self.type_of_expr(value)),
            None => self.check_in(value, mode),
        };
        match node.name().filter(|name| name.is_pattern() && node.root_declaration().is(PARAM)) {
            Some(pattern) => self.pad_for_pattern(ty, pattern),
            None => ty,
        }
    }

    /// Adds to a parameter's default value the optional parts that its pattern reads.
    fn pad_for_pattern(&mut self, ty: Type<'a>, pattern: Node<'a>) -> Type<'a> {
        if !(ty.is(Is::OBJECT_LITERAL) && pattern.is(OBJECT_PATTERN) || ty.is_tuple() && pattern.is(ARRAY_PATTERN)) {
            return ty;
        }
        let implied = self.type_from_pattern(pattern, true);
        if let (Some(own), Some(_)) = (ty.slots(), implied.slots()) {
            let extra = self.elements(implied).into_iter().skip(own.len()).filter(|it| !it.0.is_variable());
            let mut elements = self.elements(ty);
            elements.extend(extra.map(|(_, ty)| (Slot::Optional, ty)));
            return self.tuple(&elements, false);
        }
        let (own, implied) = (self.members(ty), self.members(implied));
        let extra = implied.properties.iter().filter(|it| it.is_optional() && own.get(it.name).is_none());
        let properties = own.properties.iter().chain(extra).copied().collect_vec();
        self.built(self.members_from(&properties, own.indexes), ty.node(), ty.flags)
    }

    /// The type that a pattern implies. As a `hint` for an initialiser, it reports nothing.
    pub(super) fn type_from_pattern(&mut self, pattern: Node<'a>, hint: bool) -> Type<'a> {
        let part = |c: &mut Self, element: Node<'a>| match (element.expr(), element.name()) {
            // A default may use an earlier name of the pattern, whose type depends on the hint.
            (Some(value), _) if hint && value.descendants().any(|it| it.is(NAME_REF)) => c.t.any,
            (Some(_), name) => {
                let expected =
                    name.filter(|name| name.is_pattern()).map_or(c.t.unknown, |it| c.type_from_pattern(it, true));
                let ty = c.check_initializer(element, Mode::empty(), Some(expected));
                let ty = c.widen_initializer(element, ty);
                c.or_undefined(ty)
            }
            (None, Some(inner)) if inner.is_pattern() => c.type_from_pattern(inner, hint),
            (None, Some(_)) if !hint => c.implicit_any(element, c.t.any),
            _ => c.t.any,
        };
        if pattern.is(ARRAY_PATTERN) {
            if pattern.first().is_none_or(|first| first.has(Flags::REST)) {
                return self.global_type("Iterable", &[self.t.any]);
            }
            let required =
                pattern.children().rposition(|it| it.name().is_some() && it.expr().is_none() && !it.has(Flags::REST));
            let slot = |place, element: Node<'a>| match element.has(Flags::REST) {
                true => Slot::Rest,
                false if Some(place) > required => Slot::Optional,
                false => Slot::Required,
            };
            let elements =
                pattern.children().enumerate().map(|(place, it)| (slot(place, it), part(self, it))).collect_vec();
            return self.tuple(&elements, false);
        }
        let (mut properties, mut indexes) = (Vec::new(), Vec::new());
        for element in pattern.children() {
            match element.binding_key().and_then(|key| self.key_of(key)).filter(|_| !element.has(Flags::REST)) {
                Some(name) => {
                    let (ty, traits) =
                        (part(self, element), element.expr().map_or(Trait::empty(), |_| Trait::OPTIONAL));
                    properties.push(self.property(name, traits, ty));
                }
                None => indexes = vec![IndexInfo { key: self.t.string, value: self.t.any, readonly: false }],
            }
        }
        self.built(
            self.members_from(&properties, &indexes),
            Some(pattern),
            if hint { Is::PATTERN } else { Is::empty() },
        )
    }

    /// The type of the value that a pattern takes apart.
    pub(super) fn destructured_type(&mut self, owner: Node<'a>) -> Option<Type<'a>> {
        let ty = match self.caches.declarations.get(&owner) {
            _ if owner.is(VAR_DECL) => self.unwidened_type_of(owner, Mode::empty())?,
            Some(&ty) => ty,
            None => self.type_of_declaration(owner),
        };
        let is_given =
            owner.has(Flags::AMBIENT | Flags::OPTIONAL) || owner.is(PARAM) && owner.parent().parent().body().is_none();
        let has_default = owner.expr().is_some() && !owner.is(VAR_DECL);
        Some(if is_given || has_default { self.without(ty, Is::UNDEFINED) } else { ty })
    }

    fn binding_element_type(&mut self, element: Node<'a>) -> Option<Type<'a>> {
        let whole = self.destructured_type(element.parent().parent())?;
        Some(self.binding_element_type_in(element, whole))
    }

    pub(super) fn binding_element_type_in(&mut self, element: Node<'a>, whole: Type<'a>) -> Type<'a> {
        if whole.is(Is::ANY) {
            return whole;
        }
        let pattern = element.parent();
        let access =
            if element.expr().is_some() { Access::EXPRESSION | Access::MAY_BE_ABSENT } else { Access::EXPRESSION };
        let ty = match (pattern.is(OBJECT_PATTERN), element.has(Flags::REST), element.binding_key()) {
            (true, true, _) => {
                let taken = pattern.children().filter(|it| *it != element).filter_map(Shape::binding_key).collect_vec();
                self.rest_type(whole, &taken, element)
            }
            (true, false, Some(key)) => self.destructured_property(whole, key, access),
            (_, is_rest, _) => self.destructured_element(whole, element, is_rest, access),
        };
        let ty = self.narrow_destructured(element, ty);
        if element.expr().is_none() {
            return ty;
        }
        let default = self.check_initializer(element, Mode::empty(), None);
        let defined = self.with_facts(ty, Facts::NOT_UNDEFINED);
        if element.root_declaration().ty().is_some() {
            return if default.may_be(Is::UNDEFINED) { ty } else { defined };
        }
        let either = self.best_union(&[defined, default]);
        self.widen_initializer(element, either)
    }

    pub(super) fn destructured_property(&mut self, whole: Type<'a>, key: Node<'a>, access: Access) -> Type<'a> {
        let key_type = self.key_type_of_name(key);
        if let Some(property) = self.key_name(key_type).and_then(|name| self.property_of(whole, name)) {
            self.check_accessibility(key, whole, property, false);
        }
        self.indexed_access(whole, key_type, access, Some(key)).unwrap_or(self.t.error)
    }

    pub(super) fn destructured_element(
        &mut self,
        whole: Type<'a>,
        element: Node<'a>,
        is_rest: bool,
        access: Access,
    ) -> Type<'a> {
        let place = element.place_in_parent();
        let item = self.iterated_type(whole, false, Some(element.parent()));
        if is_rest {
            let bound = self.map(whole, |c, it| if it.is(Is::OPAQUE) { c.constraint_or_self(it) } else { it });
            let all_tuples = bound.variants().all(Type::is_tuple);
            return if all_tuples {
                self.map(bound, |c, tuple| c.slice_tuple(tuple, place, 0))
            } else {
                self.array_of(item)
            };
        }
        if !self.is_array_like(whole) {
            return if self.options.unchecked_index { self.or_missing(item) } else { item };
        }
        let key = self.number_literal(place as f64);
        self.indexed_access(whole, key, access, Some(element)).unwrap_or(self.t.error)
    }
}

/// The getter and setter that share this accessor's name.
pub(super) fn accessor_pair(accessor: Node<'_>) -> Vec<Node<'_>> {
    let identity = |node: Node<'_>| (node.name().map(|name| name.spelling().into_owned()), node.has(Flags::STATIC));
    let accessors = accessor.parent().children().filter(|node| matches!(node.kind(), GETTER | SETTER));
    accessors.filter(|&node| identity(node) == identity(accessor)).collect()
}
