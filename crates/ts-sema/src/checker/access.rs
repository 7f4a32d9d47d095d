//! Property and element access, and optional chains.

use super::*;

impl<'a> Checker<'a> {
    /// The type of an access or call where its chain is not cut short, and whether it may be.
    pub(super) fn check_link(&mut self, node: Node<'a>, mode: Mode) -> (Type<'a>, bool) {
        if !node.is_access() && !node.is(NON_NULL_EXPR) {
            return self.check_call(node, mode);
        }
        let (base, may_skip) = self.check_base(node);
        let ty = match node.kind() {
            MEMBER_EXPR => self.check_member(node, base, mode),
            INDEX_EXPR => self.check_element(node, base),
            _ => {
                let is_last = !node.parent().has(Flags::CHAIN) || node.parent().nth(0) != node;
                return (self.non_nullable(base), may_skip && !is_last);
            }
        };
        (ty, may_skip)
    }

    /// The type of what an access or call starts from, and whether a `?.` up to here may find nothing.
    pub(super) fn check_base(&mut self, link: Node<'a>) -> (Type<'a>, bool) {
        let base = link.nth(0);
        let (ty, may_skip) = match self.caches.nodes.get(&base) {
            _ if base.has(Flags::CHAIN) => self.check_link(base, Mode::empty()),
            Some(&known) => (known, false),
            None => (self.check(base), false),
        };
        if link.has(Flags::OPTIONAL) {
            let present = self.non_nullable(ty);
            (present, may_skip || present != ty)
        } else {
            (if link.is(NON_NULL_EXPR) { ty } else { self.check_present(ty, base) }, may_skip)
        }
    }

    fn check_member(&mut self, node: Node<'a>, base: Type<'a>, mode: Mode) -> Type<'a> {
        let (name, write) = (node.last(), node.write_kind());
        let is_called = node.with_parens().parent().is(CALL_EXPR);
        let base = if write != Write::None || is_called { self.widen(base) } else { base };
        let apparent = self.apparent(base);
        let Some(key) = self.key_of(name) else {
            return self.error(name, 18013, format!("`{}` is not declared by a class around this code", name.text()));
        };
        if apparent.is(Is::ANY) || apparent == self.t.pending || key.is_empty() {
            return if key.is_empty() { self.t.error } else { apparent };
        }
        let Some(property) = self.property_of(apparent, key) else {
            let is_generic_write = write != Write::None && self.is_generic_object(base) && !node.nth(0).is(THIS_EXPR);
            let Some(info) = self.index_for_name(apparent, key).filter(|_| !is_generic_write) else {
                self.report_missing_property(name, base, key);
                return self.t.error;
            };
            if info.readonly && write != Write::None {
                self.error_about(node, 2542, "the elements of {} are read-only", &[base]);
            } else if self.options.no_property_from_index && info.value != self.t.error {
                self.error(
                    name,
                    4111,
                    format!("`{key}` comes from an index signature, so it is read with `[\"{key}\"]`"),
                );
            }
            let ty = if self.options.unchecked_index && write != Write::Plain {
                self.or_missing(info.value)
            } else {
                info.value
            };
            return self.narrow_access(node, ty, None, mode);
        };
        self.check_accessibility(name, base, property, node.nth(0).is(SUPER_EXPR));
        self.check_initialized_before_use(node, property);
        if !self.check_writable(node, property) {
            return self.t.error;
        }
        let ty = if write == Write::Plain { self.write_type_of(property) } else { self.type_of(property) };
        self.narrow_access(node, ty, Some(property), mode)
    }

    fn check_element(&mut self, node: Node<'a>, base: Type<'a>) -> Type<'a> {
        let (index, write) = (node.nth(1), node.write_kind());
        let mut key = self.check(index);
        if key.is(Is::STRING) && index.is(NAME_REF) && self.iterates_numeric_keys(index) {
            key = self.t.number;
        }
        let access = match write {
            Write::None => Access::EXPRESSION,
            _ if self.is_generic_object(base) && !node.nth(0).is(THIS_EXPR) => {
                Access::WRITING | Access::NO_INDEX_SIGNATURES
            }
            Write::Plain => Access::WRITING,
            Write::Compound => Access::WRITING | Access::EXPRESSION,
        };
        let base = if write == Write::None { base } else { self.widen(base) };
        if base == self.t.pending {
            return base;
        }
        let ty = self.indexed_access(base, key, access, Some(node)).unwrap_or(self.t.error);
        if !ty.is(Is::INDEXED) || !self.is_generic_key(key) {
            return ty;
        }
        let ty = self.check_generic_access(ty, node);
        self.narrow_access(node, ty, None, Mode::empty())
    }

    /// Whether a name is the variable of a `for ... in` over an array.
    fn iterates_numeric_keys(&mut self, name: Node<'a>) -> bool {
        let subject = self
            .referenced_value(name)
            .and_then(|it| it.value_declaration()?.declaring_loop())
            .filter(|it| it.is(FOR_IN_STMT));
        subject.and_then(Node::expr).is_some_and(|subject| {
            let ty = self.type_of_expr(subject);
            matches!(self.apparent_members(ty).indexes, [only] if only.key.is(Is::NUMBER))
        })
    }

    pub(super) fn narrow_access(
        &mut self,
        node: Node<'a>,
        ty: Type<'a>,
        property: Option<Property<'a>>,
        mode: Mode,
    ) -> Type<'a> {
        let write = node.write_kind();
        if let Some(declaration) =
            property.filter(|it| write == Write::None && (it.is(Trait::PRIVATE) || it.name.starts_with(PRIVATE_KEY)))
        {
            self.note_uses(node, declaration.0.declarations, true);
        }
        if write == Write::Plain {
            return self.without_missing(ty);
        }
        if property.is_some_and(|it| it.is_method() && !ty.is(Is::UNION)) {
            return ty;
        }
        let ty = self.narrowable(ty, node, mode);
        let is_unset_field = |field: Node<'a>| {
            let container = node.flow_container();
            field.is(PROPERTY)
                && field.expr().is_none()
                && field.ty().is_some()
                && !field.has(Flags::DEFINITE | Flags::AMBIENT | Flags::STATIC | Flags::ABSTRACT)
                && container.is(CONSTRUCTOR)
                && container.parent() == field.parent()
        };
        let checks_fields =
            self.options.strict_null_checks && self.options.strict_property_initialization && node.nth(0).is(THIS_EXPR);
        let starts_unset = checks_fields
            && property.and_then(Property::declaration).is_some_and(is_unset_field)
            && !ty.has_variant(Is::UNDEFINED | Is::TOP);
        let initial = if starts_unset { self.or_undefined(ty) } else { ty };
        let narrowed = self.flow_type(node, ty, initial, None);
        if starts_unset && narrowed.has_variant(Is::UNDEFINED) {
            self.error(node.last(), 2565, format!("`{}` may be used before it is assigned", node.text()));
            return ty;
        }
        if write == Write::Compound { self.base_of_literals(narrowed) } else { narrowed }
    }

    fn check_initialized_before_use(&mut self, node: Node<'a>, property: Property<'a>) {
        let Some(field) = property.declaration().filter(|it| {
            it.is(PROPERTY)
                && (it.end() > node.start() || it.expr().is_none() && !it.has(Flags::DEFINITE | Flags::STATIC))
                && !it.has(Flags::OPTIONAL | Flags::AMBIENT)
        }) else {
            return;
        };
        let user = node.flow_container();
        let is_sibling =
            user.is(PROPERTY) && user.parent() == field.parent() && user.has(Flags::STATIC) == field.has(Flags::STATIC);
        if is_sibling && node.nth(0).is(THIS_EXPR) && field.parent().base_class().is_none() && !node.is_in_type_query()
        {
            self.error(node.last(), 2729, format!("`{}` is used before it is initialised", property.label()));
        }
    }

    /// Reports a write to a read-only property, and tells whether the access is fine.
    pub(super) fn check_writable(&mut self, node: Node<'a>, property: Property<'a>) -> bool {
        let is_deleted = || node.with_parens().parent().is_operation(PREFIX_EXPR, DELETE_KW);
        let is_fixed = property.is(Trait::READONLY)
            || property.name.starts_with(PRIVATE_KEY) && property.is_method()
            || matches!(property.source, Source::Export(_)) && self.is_namespace_import(node.nth(0));
        if !is_fixed || node.assigner().is_none() && !is_deleted() {
            return true;
        }
        let container = node.flow_container();
        let is_own = |field: Node<'a>| match field.kind() {
            PROPERTY if field.has(Flags::STATIC) => node.this_container().is(STATIC_BLOCK),
            PROPERTY => container.is(CONSTRUCTOR) && container.parent() == field.parent(),
            _ => field.parent().parent() == container,
        };
        let is_initialisation = node.nth(0).is(THIS_EXPR) && property.declaration().is_some_and(is_own);
        if !is_initialisation {
            self.error(
                node.last(),
                if is_deleted() { 2704 } else { 2540 },
                format!("`{}` is read-only", property.label()),
            );
        }
        is_initialisation
    }

    fn is_namespace_import(&mut self, node: Node<'a>) -> bool {
        node.is(NAME_REF)
            && self
                .referenced_value(node)
                .is_some_and(|symbol| symbol.declarations.iter().any(|it| it.is(NAMESPACE_IMPORT)))
    }

    pub(super) fn check_accessibility(
        &mut self,
        place: Node<'a>,
        base: Type<'a>,
        property: Property<'a>,
        is_super: bool,
    ) {
        let label = property.label();
        if is_super && property.is(Trait::ABSTRACT) {
            self.error(place, 2513, format!("`{label}` is abstract, so `super` does not have it"));
        } else if is_super
            && property.declaration().is_some_and(|it| {
                it.is(PROPERTY) && it.parent().kind().is_class() && !it.has(Flags::STATIC | Flags::ACCESSOR)
            })
        {
            self.error(place, 2855, format!("`{label}` is a field of the instance, so `super` does not have it"));
        }
        let accessor = if place.parent().assigner().is_some() { SETTER } else { GETTER };
        let traits =
            property.declarations.iter().find(|it| it.is(accessor)).map_or(property.traits, |&it| traits_of(it));
        let Some(owner) = traits.intersects(Trait::HIDDEN).then(|| self.declaring_class(property)).flatten() else {
            return;
        };
        if accessor == GETTER {
            self.note_uses(place, property.0.declarations, true);
        }
        let classes = place
            .ancestors()
            .filter(|node| node.kind().is_class())
            .filter_map(|class| self.symbol_of(class))
            .collect_vec();
        if traits.contains(Trait::PRIVATE) {
            if !classes.contains(&owner) {
                self.error(place, 2341, format!("`{label}` is private to `{}`", owner.name));
            }
            return;
        }
        let this = place.this_container().this_param().map(|param| self.type_of_declaration(param));
        let this = this.and_then(|this| self.constraint_or_self(this).declared_by());
        let is_heir = |class: &Symbol<'a>| {
            let instance = self.declared_type(*class);
            self.inherits(instance, owner)
        };
        let heirs = classes.into_iter().chain(this).filter(is_heir).collect_vec();
        let receiver = self.constraint_or_self(base);
        if heirs.is_empty() {
            self.error(
                place,
                2445,
                format!("`{label}` is protected, so only `{}` and its subclasses can use it", owner.name),
            );
        } else if !is_super
            && !traits.contains(Trait::STATIC)
            && !heirs.iter().any(|&heir| receiver.variants().all(|it| self.inherits(it, heir)))
        {
            self.error(
                place,
                2446,
                format!("`{label}` is protected, so it can only be used through an instance of `{}`", heirs[0].name),
            );
        }
    }

    /// Whether a type is from our declarations of Node's API, which leave out members that Node has.
    pub(super) fn has_undeclared_members(&mut self, ty: Type<'a>) -> bool {
        let is_partial = |c: &mut Self, part: Type<'a>| match part.kind {
            Kind::ValueOf(symbol, _) if symbol == c.global_this => c.program.has_unknown_host,
            Kind::ValueOf(symbol, _) if symbol.is(Meaning::MODULE) => c.is_open_ended(symbol),
            _ => part.node().is_some_and(|node| c.is_partly_declared(node)),
        };
        ty.variants().any(|variant| self.has_ancestor(variant, is_partial))
    }

    pub(super) fn report_missing_property(&mut self, place: Node<'a>, object: Type<'a>, name: &'a str) {
        let is_global_object = matches!(object.kind, Kind::ValueOf(symbol, _) if symbol == self.global_this);
        if !self.is_reported(place)
            || self.has_undeclared_members(object)
            || is_global_object && !self.options.no_implicit_any
        {
            return;
        }
        let similar =
            did_you_mean(name, self.apparent_members(object).properties.iter().map(|property| property.0.name));
        let lacking =
            object.variants().find(|&variant| self.property_or_index(variant, name).is_none()).unwrap_or(object);
        let label = self.property(name, Trait::empty(), object).label();
        let mut message = format!("`{}` has no property `{label}`", self.display(lacking));
        if lacking != object {
            message += &format!(", and this value is a `{}`", self.display(object));
        }
        self.error_with_fix(place, if similar.is_some() { 2551 } else { 2339 }, message, similar);
    }
}
