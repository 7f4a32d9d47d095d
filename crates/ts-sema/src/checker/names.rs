//! Names, `this` and `super` as expressions.

use super::*;

impl<'a> Checker<'a> {
    pub(super) fn check_name(&mut self, node: Node<'a>, mode: Mode) -> Type<'a> {
        let Some(local) = self.referenced_value(node) else { return self.check_undeclared_name(node) };
        let write = node.write_kind();
        if write == Write::None || node.assigner().is_some_and(|it| it.operator() != EQ && !it.parent().is(EXPR_STMT)) {
            self.note_use(node, local);
        }
        let Some(symbol) = self.follow(local, Meaning::VALUE) else { return self.t.error };
        if local != symbol
            && !node.has(Flags::AMBIENT)
            && !node.is_in_type_query()
            && !node.parent().is(EXPORT_ASSIGNMENT)
            && !node.ancestors().find(|it| !it.is(MEMBER_EXPR)).is_some_and(|it| it.is(COMPUTED_NAME))
            && self.is_type_only(local)
        {
            self.error(
                node,
                1361,
                format!("`{}` is imported as a type only, so it cannot be used as a value", local.name),
            );
        }
        if write != Write::None
            && let Some((number, what)) = fixed_binding(local)
        {
            return self.error(node, number, format!("cannot assign to `{}`, which is {what}", local.name));
        }
        let Some(declaration) = symbol.value_declaration() else { return self.type_of_symbol(symbol) };
        if local.is(Meaning::LET | Meaning::CLASS | Meaning::ENUM) {
            self.check_declared_before_use(node, declaration);
        }
        if declaration.root_declaration().is(PARAM)
            && node.start() < declaration.end()
            && !node.is_in_type_query()
            && node.enclosing_function() == declaration.enclosing_function()
        {
            self.error(node, 2373, format!("the parameter `{}` has no value yet", symbol.name));
        }
        if !symbol.is(Meaning::VARIABLE | Meaning::PROPERTY) {
            return self.type_of_symbol(symbol);
        }
        let declared = self.correlated_type(declaration, node).unwrap_or_else(|| self.type_of_declaration(declaration));
        match write {
            Write::Plain => self.without_auto(declared),
            Write::Compound => {
                let ty = self.variable_type_at(node, local, declaration, declared, mode);
                self.base_of_literals(ty)
            }
            Write::None => self.variable_type_at(node, local, declaration, declared, mode),
        }
    }

    fn check_undeclared_name(&mut self, node: Node<'a>) -> Type<'a> {
        let in_function = || node.ancestors().any(|it| it.kind().is_function() && !it.is(ARROW_FUNCTION));
        match node.text() {
            "undefined" if node.assigner().is_some() => self.error(node, 2539, "cannot assign to `undefined`"),
            "undefined" => self.t.undefined_value,
            "arguments" if in_function() => self.global_type("IArguments", &[]),
            _ => {
                self.report_unknown_name(node, Meaning::VALUE);
                self.t.error
            }
        }
    }

    fn check_declared_before_use(&mut self, name: Node<'a>, declaration: Node<'a>) {
        let holder = if declaration.is(BINDING_ELEMENT) {
            declaration
        } else {
            declaration.declaring_loop().and_then(Node::expr).unwrap_or(declaration)
        };
        let in_own_head = if declaration.kind().is_class() {
            declaration.base_class().is_some_and(|it| it.contains(name))
        } else {
            !declaration.is(ENUM_DECL) && holder.contains(name)
        };
        if name.start() >= declaration.start() && !in_own_head || !std::ptr::eq(name.tree(), declaration.tree()) {
            return;
        }
        let runs_later = |it: Node<'a>| match it.kind() {
            PROPERTY => !it.has(Flags::STATIC) || it.name().is_some_and(|key| key.contains(name)),
            kind => {
                kind.is_type()
                    || matches!(kind, EXPORT_ASSIGNMENT | INTERFACE_DECL | DECORATOR)
                    || kind.is_function() && (it.immediate_call().is_none() || it.has(Flags::ASYNC | Flags::STAR))
            }
        };
        let is_erased = declaration.has(Flags::AMBIENT) || declaration.has(Flags::CONST) || name.has(Flags::AMBIENT);
        if !is_erased
            && !name.ancestors().take_while(|it| !it.contains(declaration) || it.is(EXPORT_ASSIGNMENT)).any(runs_later)
        {
            let number = if declaration.kind().is_class() { 2449 } else { 2448 };
            self.error(name, number, format!("`{}` is used before its declaration", name.text()));
        }
    }

    /// Where the last assignment to a variable takes effect. One in another function can happen at any time.
    pub(super) fn last_assignment(&mut self, variable: Symbol<'a>) -> Option<u32> {
        let declaration =
            variable.value_declaration().filter(|it| variable.is(Meaning::VARIABLE) && !it.is_constant())?;
        memo!(self.last_assignments[variable], {
            let writes =
                self.file_of(declaration).module.writes(variable.name).filter(|name| name.assigner().is_some());
            let end = |name: Node<'a>| match name.enclosing_function() == declaration.enclosing_function() {
                true => name
                    .ancestors()
                    .take_while(|it| it.start() > declaration.start())
                    .filter(|it| it.kind().is_stmt() && !it.is(BLOCK))
                    .last()
                    .unwrap_or(name)
                    .end(),
                false => u32::MAX,
            };
            writes.filter(|&name| self.referenced_value(name) == Some(variable)).map(end).max()
        })
    }

    fn variable_type_at(
        &mut self,
        node: Node<'a>,
        symbol: Symbol<'a>,
        declaration: Node<'a>,
        declared: Type<'a>,
        mode: Mode,
    ) -> Type<'a> {
        let ty = self.narrowable(declared, node, mode);
        let (root, home, mut container) =
            (declaration.root_declaration(), declaration.flow_container(), node.flow_container());
        let (is_outer, is_auto) = (container != home, self.is_auto(ty));
        if is_outer {
            let is_local = root.is(PARAM)
                || root.parent().is(CATCH_CLAUSE)
                || root.variable_keyword() == Some(LET_KW) && !root.parent().parent().has(Flags::EXPORT);
            let is_settled = declaration.is_constant() && !is_auto
                || is_local && self.last_assignment(symbol).is_none_or(|end| end <= node.start());
            while is_settled
                && container != home
                && (container.is_closure() || container.kind().is_function() && container.parent().kind().is_expr())
            {
                container = container.flow_container();
            }
        }
        let is_never_set = is_outer
            && (!home.is(SOURCE_FILE) || self.file_of(home).module.is_module)
            && root.variable_keyword() == Some(LET_KW)
            && symbol.is(Meaning::LET)
            && root.expr().is_none()
            && root.declaring_loop().is_none()
            && !root.parent().parent().has(Flags::EXPORT)
            && self.last_assignment(symbol).is_none();
        let starts_set = !root.is(VAR_DECL)
            || is_outer && !is_never_set
            || root.has(Flags::DEFINITE | Flags::AMBIENT)
            || root.parent().is(CATCH_CLAUSE)
            || symbol.is(Meaning::LET) && (root.expr().is_some() || root.declaring_loop().is_some()) && !is_auto
            || !is_auto && (!self.options.strict_null_checks || ty.is(Is::TOP | Is::VOID))
            || node.parent().is(NON_NULL_EXPR)
            || node.is_in_type_query();
        let initial = match () {
            _ if is_auto && (!starts_set || node.parent().is(NON_NULL_EXPR)) => self.t.undefined,
            _ if !starts_set => self.or_undefined(ty),
            _ if declaration.is(PARAM) && declaration.expr().is_some() && ty.has_variant(Is::UNDEFINED) => {
                self.defaulted(declaration, ty)
            }
            _ => ty,
        };
        let narrowed = self.flow_type(node, ty, initial, Some(container));
        if is_auto && self.is_auto(narrowed) && self.grows_array(node) {
            return self.without_auto(narrowed);
        }
        if is_auto && self.is_auto(narrowed) {
            self.error(
                declaration,
                7034,
                format!("`{}` needs a type, since its value is not known at every use", symbol.name),
            );
            self.error(node, 7005, format!("the type of `{}` is not known here", symbol.name));
            return self.without_auto(narrowed);
        }
        if !is_auto && !starts_set && !ty.has_variant(Is::VOID_LIKE) && narrowed.has_variant(Is::UNDEFINED) {
            self.error(node, 2454, format!("`{}` may be used before it is assigned", symbol.name));
            return ty;
        }
        narrowed
    }

    /// The type of a parameter once its default has been applied.
    fn defaulted(&mut self, param: Node<'a>, ty: Type<'a>) -> Type<'a> {
        let default = self.guarded(Goal::Value(param), |c| c.check_initializer(param, Mode::empty(), None));
        if default.is_some_and(|default| !default.has_variant(Is::UNDEFINED)) {
            self.without(ty, Is::UNDEFINED)
        } else {
            ty
        }
    }

    /// Variables that are destructured from one union narrow together, as do a closure's parameters.
    fn correlated_type(&mut self, declaration: Node<'a>, place: Node<'a>) -> Option<Type<'a>> {
        let list = declaration.parent();
        if declaration.is(VAR_DECL)
            || list.children().len() < 2
            || declaration.expr().is_some()
            || declaration.has(Flags::REST)
            || list.contains(place)
        {
            return None;
        }
        let whole = match declaration.kind() {
            BINDING_ELEMENT if declaration.is_constant() || declaration.root_declaration().is(PARAM) => {
                self.guarded(Goal::Value(list), |c| c.destructured_type(list.parent())).flatten()?
            }
            PARAM if declaration.ty().is_none() => self.caches.nodes.get(&list).copied()?,
            _ => return None,
        };
        let whole = Some(self.constraint_or_self(whole)).filter(|whole| whole.is(Is::UNION))?;
        if list.children().any(|sibling| self.symbol_of(sibling).is_some_and(|it| self.last_assignment(it).is_some())) {
            return None;
        }
        let flow = self.file_of(place).module.flow_at(place);
        let narrowed =
            Some(self.path_type_at(list, Path::of_pattern(list), flow, whole, whole)).filter(|&ty| ty != whole)?;
        let index = self.number_literal(declaration.place_in_parent() as f64);
        Some(match declaration.kind() {
            _ if narrowed.is(Is::NEVER) => narrowed,
            PARAM => self.index_type(narrowed, index),
            _ => self.quietly(|c| c.binding_element_type_in(declaration, narrowed)),
        })
    }

    /// A type parameter that extends a union is narrowed through its constraint, where its identity does not matter.
    pub(super) fn narrowable(&mut self, ty: Type<'a>, reference: Node<'a>, mode: Mode) -> Type<'a> {
        let ty = if let (Kind::Substitution(base, _), true) = (ty.kind, ty.is_no_infer()) { base } else { ty };
        let has_union_bound = |c: &mut Self, it: Type<'a>| {
            it.is(Is::INSTANTIABLE) && c.constraint_or_self(it).is(Is::UNION | Is::NULLISH)
        };
        if !ty.is(Is::HAS_VARIABLES)
            || mode.contains(Mode::INFERRING)
            || !ty.variants().flat_map(Type::factors).any(|it| has_union_bound(self, it))
        {
            return ty;
        }
        let parent = reference.parent();
        let is_receiver =
            matches!(parent.kind(), MEMBER_EXPR | CALL_EXPR | NEW_EXPR | INDEX_EXPR) && parent.nth(0) == reference;
        let has_generic_key = is_receiver
            && parent.is(INDEX_EXPR)
            && ty.variants().any(|it| it.is(Is::INSTANTIABLE) && !self.constraint_or_self(it).has_variant(Is::NULLISH))
            && {
                let key = self.flow_operand(parent.nth(1));
                self.is_generic_key(key)
            };
        let is_concrete_use = is_receiver && !has_generic_key
            || !is_receiver && self.expectation(reference).is_some_and(|it| !self.is_generic(it));
        if is_concrete_use { self.map(ty, Self::constraint_or_self) } else { ty }
    }

    /// The `this` that a declaration states or that a class implies.
    pub(super) fn declared_this(&mut self, container: Node<'a>) -> Option<Type<'a>> {
        if let Some(param) = container.this_param() {
            return Some(self.type_of_declaration(param));
        }
        let class = container.parent().kind().is_class().then(|| self.symbol_of(container.parent()))??;
        Some(if container.has(Flags::STATIC) { self.type_of_symbol(class) } else { self.this_type(class) })
    }

    pub(super) fn check_this(&mut self, node: Node<'a>) -> Type<'a> {
        let container = node.this_container();
        self.check_after_super(node, container, 17009);
        let ty = match container.kind() {
            MODULE_DECL | ENUM_DECL => {
                return self.error(node, 2331, "`this` cannot be used in a namespace or an enum");
            }
            SOURCE_FILE if self.file_of(node).module.is_module => return self.t.undefined,
            SOURCE_FILE => return self.type_of_symbol(self.global_this),
            _ => self.declared_this(container).or_else(|| self.contextual_this(container)),
        };
        match ty {
            Some(ty) => self.flow_type(node, ty, ty, None),
            None if self.options.no_implicit_this && !node.is_in_type_query() => {
                self.error(node, 2683, "`this` needs a type here, or it would be `any`")
            }
            None => self.t.any,
        }
    }

    fn check_after_super(&mut self, node: Node<'a>, container: Node<'a>, number: u32) {
        let is_derived =
            container.is(CONSTRUCTOR) && container.parent().base_class().is_some_and(|base| base.text() != "null");
        if is_derived
            && node.enclosing_function() == Some(container)
            && !node.is_in_type_query()
            && self.may_precede_super(node, self.file_of(node).module.flow_at(node))
        {
            self.error(node, number, format!("`super(...)` must be called before `{}` is used", node.text()));
        }
    }

    pub(super) fn check_super(&mut self, node: Node<'a>) -> Type<'a> {
        let (container, is_call) = (node.this_container(), node.parent().is(CALL_EXPR));
        let owner = container.parent();
        if is_call && !(container.is(CONSTRUCTOR) && node.enclosing_function() == Some(container)) {
            return self.error(node, 2337, "`super(...)` can only be called directly in a constructor");
        }
        if !container.kind().is_member() {
            return self.error(node, 2660, "`super` can only be used in the members of a class or an object literal");
        }
        if owner.is(OBJECT_EXPR) {
            return self.t.any;
        }
        let (Some(heritage), Some(class)) = (owner.base_class(), self.symbol_of(owner)) else {
            return self.error(node, 2335, "`super` can only be used in a class that extends another");
        };
        if is_call || container.has(Flags::STATIC) {
            return self.base_constructor(heritage);
        }
        self.check_after_super(node, container, 17011);
        let (base, this) = (self.bases(class).first().copied().unwrap_or(self.t.error), self.this_type(class));
        self.with_this(base, this)
    }
}

/// Why a name cannot be assigned to.
fn fixed_binding(symbol: Symbol<'_>) -> Option<(u32, &'static str)> {
    Some(match () {
        _ if symbol.is(Meaning::VARIABLE) => {
            return symbol.value_declaration()?.is_constant().then_some((2588, "a constant"));
        }
        _ if symbol.is(Meaning::CLASS) => (2629, "a class"),
        _ if symbol.is(Meaning::FUNCTION) => (2630, "a function"),
        _ if symbol.is(Meaning::ALIAS) => (2632, "an import"),
        _ if symbol.is(Meaning::ENUM) => (2628, "an enum"),
        _ => (2631, "a namespace"),
    })
}
