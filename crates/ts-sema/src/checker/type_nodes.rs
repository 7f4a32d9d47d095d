//! The types that type syntax stands for.

use super::*;

impl<'a> Checker<'a> {
    pub(super) fn type_from(&mut self, node: Node<'a>) -> Type<'a> {
        if node.is(KEYWORD_TYPE) {
            let ty = self.keyword_type(node);
            return if node.parent().is(INDEXED_TYPE) { self.refine_in_branch(ty, node) } else { ty };
        }
        if self.is_too_deep() {
            return self.t.error;
        }
        memo!(self.nodes[node], {
            let ty = self.afresh(|c| c.compute_type_from(node));
            if ty.is(Is::VARIABLE | Is::OBJECT | Is::CONDITIONAL | Is::KEYOF) && ty.is(Is::HAS_VARIABLES) {
                self.refine_in_branch(ty, node)
            } else {
                ty
            }
        })
    }

    fn keyword_type(&self, node: Node<'a>) -> Type<'a> {
        match node.operator() {
            UNKNOWN_KW => self.t.unknown,
            NEVER_KW => self.t.never,
            VOID_KW => self.t.void,
            UNDEFINED_KW => self.t.undefined,
            NULL_KW => self.t.null,
            OBJECT_KW => self.t.object,
            BOOLEAN_KW => self.t.boolean,
            SYMBOL_KW => self.t.symbol,
            STRING_KW => self.t.string,
            NUMBER_KW => self.t.number,
            BIGINT_KW => self.t.bigint,
            INTRINSIC_KW if self.options.strict_iterator_return => self.t.undefined,
            _ => self.t.any,
        }
    }

    fn types_from(&mut self, nodes: impl Iterator<Item = Node<'a>>) -> TypeVec<'a> {
        nodes.map(|node| self.type_from(node)).collect()
    }

    pub(super) fn type_arguments_at(&mut self, node: Node<'a>) -> TypeVec<'a> {
        self.types_from(node.items(TYPE_ARG_LIST))
    }

    pub(super) fn written(&mut self, node: Node<'a>) -> Written<'a> {
        Written { node, arguments: self.used_params(node) }
    }

    pub(super) fn anonymous(&mut self, written: Written<'a>) -> Type<'a> {
        self.intern(Is::OBJECT | propagated(written.arguments), Kind::Anonymous(written))
    }

    fn compute_type_from(&mut self, node: Node<'a>) -> Type<'a> {
        match node.kind() {
            PAREN_TYPE => self.type_from(node.nth(0)),
            LITERAL_TYPE => self.check(node.nth(0)).plain(),
            THIS_TYPE => self.this_type_at(node),
            TYPE_REF if node.parent().is_const_assertion() => self.t.error,
            TYPE_REF | HERITAGE => match self.resolve_entity(node.nth(0), Meaning::TYPE, true) {
                Some(symbol) => self.type_reference(node, symbol),
                None => self.t.error,
            },
            TYPE_QUERY => {
                let ty = self.check(node.nth(0));
                let ty = self.apply_type_arguments(ty, node);
                let ty = self.widen(ty);
                self.regular(ty)
            }
            IMPORT_TYPE => self.import_type(node).unwrap_or(self.t.error),
            ARRAY_TYPE | TUPLE_TYPE => self.array_or_tuple_from(node),
            UNION_TYPE | INTERSECTION_TYPE => {
                let types = self.types_from(node.children());
                if node.is(UNION_TYPE) { self.union(&types) } else { self.intersection(&types) }
            }
            OBJECT_TYPE | FUNCTION_TYPE | CONSTRUCTOR_TYPE => {
                let written =
                    if node.first().is_none() { Written { node, arguments: &[] } } else { self.written(node) };
                self.anonymous(written)
            }
            MAPPED_TYPE => {
                let written = self.written(node);
                self.intern(Is::OBJECT | propagated(written.arguments), Kind::Mapped(written))
            }
            CONDITIONAL_TYPE => {
                let written = self.written(node);
                self.conditional(written, false)
            }
            INFER_TYPE => self.param_type(node.nth(0)),
            TEMPLATE_TYPE => {
                let texts = template_texts(node).into_iter().map(|text| self.text(text)).collect_vec();
                let types = self.types_from(node.children());
                self.template(&texts, &types)
            }
            TYPE_OPERATOR if node.operator() == UNIQUE_KW => self.unique_symbol(node.with_parens().parent()),
            TYPE_OPERATOR => {
                let operand = self.type_from(node.nth(0));
                if node.operator() == KEYOF_KW { self.keyof(operand) } else { operand }
            }
            INDEXED_TYPE => {
                let (object, index) = (self.type_from(node.nth(0)), self.type_from(node.nth(1)));
                self.indexed_access(object, index, Access::empty(), Some(node)).unwrap_or(self.t.error)
            }
            TYPE_PREDICATE if node.has(Flags::ASSERTS) => self.t.void,
            TYPE_PREDICATE => self.t.boolean,
            _ => self.t.error,
        }
    }

    /// The type of a `Symbol()` or `unique symbol` that initialises or annotates `declaration`.
    pub(super) fn unique_symbol(&mut self, declaration: Node<'a>) -> Type<'a> {
        let is_fixed_property = declaration.is(PROPERTY)
            && declaration.has(Flags::READONLY)
            && (declaration.has(Flags::STATIC) || !declaration.parent().kind().is_class());
        let is_constant = declaration.is(VAR_DECL) && declaration.is_constant();
        if !is_fixed_property && !is_constant {
            return self.t.symbol;
        }
        // The library and `@types/node` may both declare a well-known symbol.
        let first = match well_known_symbol(declaration) {
            Some(name) => *self.caches.well_known.entry(name).or_insert(declaration),
            None => declaration,
        };
        self.intern(Is::UNIQUE_SYMBOL, Kind::UniqueSymbol(first))
    }

    fn this_type_at(&mut self, node: Node<'a>) -> Type<'a> {
        let member = node.this_container();
        let owner = member.parent();
        let in_head = member.is(CONSTRUCTOR) && !member.last().contains(node);
        let is_member = (owner.kind().is_class() || owner.is(INTERFACE_DECL)) && !member.has(Flags::STATIC) && !in_head;
        match is_member.then(|| self.symbol_of(owner)).flatten() {
            Some(symbol) => self.this_type(symbol),
            None => self.error(node, 2526, "the type `this` exists only in instance members of a class or interface"),
        }
    }

    /// In the true branch of `T extends U`, a `T` is also a `U`.
    fn refine_in_branch(&mut self, ty: Type<'a>, node: Node<'a>) -> Type<'a> {
        let (mut constraints, mut child, mut covariant) = (TypeVec::new(), node, true);
        for parent in node.ancestors().take_while(|parent| !parent.kind().is_stmt()) {
            covariant ^= parent.is(PARAM);
            if parent.is(CONDITIONAL_TYPE) && child == parent.nth(2) && (covariant || ty.is(Is::VARIABLE)) {
                let (mut checked, mut bound) = (parent.nth(0), parent.nth(1));
                while let (Some(left), Some(right)) = (only_element(checked), only_element(bound)) {
                    (checked, bound) = (left, right);
                }
                let checked = self.type_from(checked);
                if self.actual_variable(checked) == self.actual_variable(ty) {
                    constraints.push(self.type_from(bound));
                }
            }
            if parent.is(MAPPED_TYPE)
                && child.kind().is_type()
                && ty.node() == Some(parent.nth(0))
                && self.maps_only_lists(parent)
            {
                let numeral = self.template(&["", ""], &[self.t.number]);
                constraints.push(self.union(&[self.t.number, numeral]));
            }
            child = parent;
        }
        let constraint = if constraints.is_empty() { self.t.unknown } else { self.intersection(&constraints) };
        if constraint.is(Is::TOP) || constraint == ty { ty } else { self.substitution(ty, constraint) }
    }

    /// The type without what a conditional type's branch knows of it.
    pub(super) fn actual_variable(&mut self, ty: Type<'a>) -> Type<'a> {
        match ty.kind {
            Kind::Substitution(base, _) if !ty.is_no_infer() => self.actual_variable(base),
            Kind::Indexed(object, index) if object.is(Is::SUBSTITUTION) || index.is(Is::SUBSTITUTION) => {
                let (object, index) = (self.actual_variable(object), self.actual_variable(index));
                self.index_type(object, index)
            }
            _ => ty,
        }
    }

    pub(super) fn type_reference(&mut self, node: Node<'a>, symbol: Symbol<'a>) -> Type<'a> {
        let params = self.own_params(symbol);
        let given = node.items(TYPE_ARG_LIST).count();
        if given != params.len() && !(self.required_params(params)..=params.len()).contains(&given) {
            if symbol.declarations.iter().any(|&declaration| self.is_partly_declared(declaration)) {
                return self.t.error;
            }
            let message = format!("`{}` takes {}, not {given}", symbol.name, plural(params.len(), "type argument"));
            return self.error(node, if params.is_empty() { 2315 } else { 2314 }, message);
        }
        if symbol.is(Meaning::TYPE_PARAM) {
            self.check_param_is_in_reach(node, symbol);
        }
        if !params.is_empty() && !symbol.is(Meaning::TYPE_ALIAS) && self.may_be_recursive(node, given < params.len()) {
            return self.deferred(Target::Declared(symbol), node);
        }
        let arguments = self.type_arguments_at(node);
        self.apply_symbol(symbol, &arguments)
    }

    fn check_param_is_in_reach(&mut self, node: Node<'a>, param: Symbol<'a>) {
        let owner = param.declarations[0].parent().parent();
        if node.ancestors().any(|it| it.is(COMPUTED_NAME) && it.parent().parent() == owner) {
            self.error(node, 2467, "a member's name cannot use its owner's type parameters");
        } else if owner.kind().is_class() && node.ancestors().any(|it| it.parent() == owner && it.has(Flags::STATIC)) {
            self.error(node, 2302, "a static member cannot use its class's type parameters");
        }
    }

    fn deferred(&mut self, target: Target<'a>, node: Node<'a>) -> Type<'a> {
        let written = self.written(node);
        self.intern(Is::OBJECT | propagated(written.arguments), Kind::Deferred(target, written))
    }

    /// Whether reading this reference's arguments now could need the alias that it is part of.
    fn may_be_recursive(&mut self, node: Node<'a>, uses_defaults: bool) -> bool {
        let is_eager = |it: &Node<'a>| {
            matches!(it.kind(), PAREN_TYPE | TYPE_REF | TYPE_ARG_LIST | UNION_TYPE | INTERSECTION_TYPE | INDEXED_TYPE)
                || matches!(it.kind(), CONDITIONAL_TYPE | TYPE_OPERATOR | ARRAY_TYPE | TUPLE_TYPE | TUPLE_ELEMENT)
        };
        node.ancestors().find(|it| !is_eager(it)).is_some_and(|it| it.is(TYPE_ALIAS_DECL))
            && node.descendants().any(|part| {
                uses_defaults
                    || part.is(TYPE_QUERY)
                    || part.is(TYPE_REF)
                        && self
                            .resolve_entity(part.nth(0), Meaning::TYPE, false)
                            .is_some_and(|it| it.is(Meaning::TYPE_ALIAS))
            })
    }

    fn array_or_tuple_from(&mut self, node: Node<'a>) -> Type<'a> {
        let readonly = node.with_parens().parent().is_operation(TYPE_OPERATOR, READONLY_KW);
        let slots = node.all(TUPLE_ELEMENT).map(|element| slot_of(element).0).collect_vec();
        let target = match (node.kind(), &*slots) {
            (ARRAY_TYPE, _) | (_, [Slot::Rest]) => {
                match self.global(if readonly { "ReadonlyArray" } else { "Array" }) {
                    Some(array) => Target::Declared(array),
                    None => return self.t.error,
                }
            }
            _ => Target::Tuple { slots: self.slice(&slots), readonly },
        };
        if !slots.contains(&Slot::Variadic) && self.may_be_recursive(node, false) {
            return self.deferred(target, node);
        }
        let arguments = self.written_arguments(target, node);
        self.apply_target(target, &arguments)
    }

    /// The arguments of a reference, array type or tuple type, as written.
    fn written_arguments(&mut self, target: Target<'a>, node: Node<'a>) -> TypeVec<'a> {
        match (node.kind(), target) {
            (TUPLE_TYPE, _) => (node.children().map(slot_of))
                .map(|(slot, element)| {
                    let ty = self.type_from(element);
                    if slot == Slot::Optional { self.or_missing(ty) } else { ty }
                })
                .collect(),
            (TYPE_REF, Target::Declared(symbol)) => {
                let (params, given) = (self.own_params(symbol), self.type_arguments_at(node));
                [self.outer_params(symbol.declarations[0]), self.fill_defaults(params, &given)].concat().into()
            }
            _ => self.types_from(node.children()),
        }
    }

    /// A reference's type arguments, without the one for `this`.
    pub(super) fn arguments(&mut self, ty: Type<'a>) -> Types<'a> {
        match ty.kind {
            Kind::Reference(target, arguments) => &arguments[..self.arity(target)],
            Kind::Deferred(target, written) => memo!(self.deferred_arguments[ty], {
                let arguments = self.guarded(Goal::Arguments(ty), |c| {
                    let (arguments, mapper) = (c.written_arguments(target, written.node), c.mapper_of(written));
                    c.instantiate_all(&arguments, mapper)
                });
                let arguments = arguments.unwrap_or_else(|| smallvec![self.t.error; self.arity(target)]);
                self.list(&arguments)
            }),
            _ => &[],
        }
    }

    pub(super) fn arity(&mut self, target: Target<'a>) -> usize {
        match target {
            Target::Declared(symbol) => match self.declared_type(symbol).kind {
                Kind::Reference(_, params) => params.len(),
                _ => 0,
            },
            Target::Tuple { slots, .. } => slots.len(),
        }
    }

    fn import_type(&mut self, node: Node<'a>) -> Option<Type<'a>> {
        let mut symbol = self.module_value(node.nth(0))?;
        if node.operator() == TYPEOF_KW {
            let mut ty = self.type_of_symbol(symbol);
            for name in node.all(NAME) {
                ty = self.type_of_property_named(ty, name.text())?;
            }
            return Some(self.apply_type_arguments(ty, node));
        }
        for name in node.all(NAME) {
            let meaning = if Some(name) == node.all(NAME).next_back() { Meaning::TYPE } else { Meaning::NAMESPACE };
            let member = self.resolve_member(symbol, name, meaning, true)?;
            symbol = self.follow(member, meaning)?;
        }
        symbol.is(Meaning::TYPE).then(|| self.type_reference(node, symbol))
    }
}

/// The name of a property of `SymbolConstructor`.
pub(super) fn well_known_symbol(declaration: Node<'_>) -> Option<&str> {
    (declaration.parent().headline().text() == "SymbolConstructor").then(|| declaration.headline().text())
}

/// A tuple element's slot, and the type that is its argument.
fn slot_of(element: Node<'_>) -> (Slot, Node<'_>) {
    let ty = element.last();
    match element.has(Flags::REST) {
        true if ty.skip_parens().is(ARRAY_TYPE) => (Slot::Rest, ty.skip_parens().nth(0)),
        true => (Slot::Variadic, ty),
        false => (if element.has(Flags::OPTIONAL) { Slot::Optional } else { Slot::Required }, ty),
    }
}

fn only_element(node: Node<'_>) -> Option<Node<'_>> {
    (node.is(TUPLE_TYPE) && node.children().len() == 1).then(|| node.nth(0).last())
}
