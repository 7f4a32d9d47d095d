//! The types that classes, interfaces, aliases, enums and type parameters declare.

use super::*;

impl<'a> Checker<'a> {
    pub(super) fn declared_type(&mut self, symbol: Symbol<'a>) -> Type<'a> {
        lazy!(symbol.declared_type, {
            let first = symbol.declarations.first().copied();
            if symbol.is(Meaning::CLASS | Meaning::INTERFACE) {
                let params = self.all_params(symbol);
                self.reference(Target::Declared(symbol), params)
            } else if let Some(&alias) = symbol.declarations.iter().find(|node| node.is(TYPE_ALIAS_DECL)) {
                self.alias_type(symbol, alias)
            } else if symbol.is(Meaning::ENUM) {
                self.enum_type(symbol)
            } else if let Some(&param) = symbol.declarations.iter().find(|node| node.is(TYPE_PARAM)) {
                self.declared_param(symbol, param)
            } else if let Some(member) = first.filter(|_| symbol.is(Meaning::ENUM_MEMBER)) {
                let value = self.enum_value(member).unwrap_or(Value::Computed);
                self.literal(value, Some(symbol))
            } else {
                self.t.error
            }
        })
    }

    fn alias_type(&mut self, symbol: Symbol<'a>, alias: Node<'a>) -> Type<'a> {
        let Some(ty) = self.guarded(Goal::Type(alias), |c| c.type_from(alias.last())) else {
            self.error(alias, 2456, format!("the type `{}` is defined in terms of itself", symbol.name));
            return self.t.error;
        };
        let params = self.own_params(symbol);
        self.name_type(ty, symbol, params)
    }

    /// Lets messages call a type by the alias that made it.
    fn name_type(&mut self, ty: Type<'a>, symbol: Symbol<'a>, arguments: &[Type<'a>]) -> Type<'a> {
        let is_nameable = ty.is(Is::STRUCTURED | Is::CONDITIONAL) && !ty.is(Is::BOOLEAN) && ty.declared_by().is_none();
        if is_nameable && ty.alias.get().is_none() && ty != self.t.empty && !arguments.contains(&ty) {
            ty.alias.set(Some(self.keep((symbol, self.slice(arguments)))));
        }
        ty
    }

    /// The declarations of one class or interface share the type parameters of the first.
    fn declared_param(&mut self, symbol: Symbol<'a>, node: Node<'a>) -> Type<'a> {
        let owner = node.parent().parent();
        if matches!(owner.kind(), INTERFACE_DECL | CLASS_DECL)
            && let Some(merged) = self.symbol_of(owner)
            && let Some(first) =
                merged.declarations.iter().find_map(|it| it.items(TYPE_PARAM_LIST).nth(node.place_in_parent()))
            && first != node
        {
            return self.param_type(first);
        }
        self.type_param(symbol.0.name, Some(node), 0)
    }

    pub(super) fn param_type(&mut self, node: Node<'a>) -> Type<'a> {
        self.symbol_of(node).map_or(self.t.error, |symbol| self.declared_type(symbol))
    }

    /// The type parameters that `node` brings into scope.
    pub(super) fn params_of(&mut self, node: Node<'a>) -> Types<'a> {
        let nodes = match node.kind() {
            MAPPED_TYPE => vec![node.nth(0)],
            CONDITIONAL_TYPE => {
                let module = self.file_of(node).module;
                module
                    .locals(node)
                    .values()
                    .map(|&id| module.tree.node(module.symbols[id as usize].declarations[0]))
                    .collect()
            }
            _ => node.items(TYPE_PARAM_LIST).collect(),
        };
        let params: TypeVec<'a> = nodes.into_iter().map(|param| self.param_type(param)).collect();
        self.list(&params)
    }

    /// The type parameters that a reference to `symbol` writes arguments for.
    pub(super) fn own_params(&mut self, symbol: Symbol<'a>) -> Types<'a> {
        let declarations = symbol.0.declarations.iter().filter(|node| !node.kind().is_function());
        let longest = declarations.min_by_key(|node| std::cmp::Reverse(node.items(TYPE_PARAM_LIST).count()));
        lazy!(symbol.type_params, longest.map_or(&[][..], |&node| self.params_of(node)))
    }

    /// The parameters of a class or interface: those around it, and then its own.
    pub(super) fn all_params(&mut self, symbol: Symbol<'a>) -> Types<'a> {
        let (outer, own) = (self.outer_params(symbol.declarations[0]), self.own_params(symbol));
        if outer.is_empty() { own } else { self.list(&[outer, own].concat()) }
    }

    pub(super) fn this_type(&mut self, symbol: Symbol<'a>) -> Type<'a> {
        memo!(self.this_types[symbol], {
            let (this, instance) =
                (self.type_param("this", symbol.declarations.first().copied(), 0), self.declared_type(symbol));
            if let Kind::Param(param) = this.kind {
                param.constraint.set(Some(Some(instance)));
            }
            this
        })
    }

    /// Every type parameter in scope around `node`, outermost first, with each class's `this`.
    pub(super) fn outer_params(&mut self, node: Node<'a>) -> Types<'a> {
        let declares = |node: &Node<'a>| {
            node.kind().is_signature()
                || matches!(
                    node.kind(),
                    CLASS_DECL | CLASS_EXPR | INTERFACE_DECL | TYPE_ALIAS_DECL | MAPPED_TYPE | CONDITIONAL_TYPE
                )
        };
        let Some(owner) = node.ancestors().find(declares) else { return &[] };
        memo!(self.params_inside[owner], {
            let mut params: TypeVec<'a> = self.outer_params(owner).into();
            params.extend_from_slice(self.params_of(owner));
            params.extend_from_slice(self.caches.adopted_params.get(&owner).copied().unwrap_or_default());
            if let Some(symbol) =
                (owner.kind().is_class() || owner.is(INTERFACE_DECL)).then(|| self.symbol_of(owner)).flatten()
            {
                params.push(self.this_type(symbol));
            }
            self.list(&params)
        })
    }

    /// The outer parameters that a type node or method may mention. Fewer of them means fewer instantiations.
    pub(super) fn used_params(&mut self, node: Node<'a>) -> Types<'a> {
        memo!(self.used_params[node], {
            let outer = self.outer_params(node);
            let hides_uses = |part: Node<'a>| part.is(TYPE_QUERY) || part.kind().is_function() && part.ty().is_none();
            let is_alias = node.with_parens().parent().is(TYPE_ALIAS_DECL);
            if outer.is_empty()
                || is_alias
                || node.kind().is_expr()
                || node.is(FUNCTION_DECL)
                || node.descendants().any(hides_uses)
            {
                outer
            } else {
                let tests = node.ancestors().filter(|it| it.is(CONDITIONAL_TYPE)).map(|it| it.nth(1));
                let parts = tests.chain([node]).flat_map(Node::descendants);
                let mentions = parts
                    .filter(|part| {
                        matches!(part.kind(), NAME_REF | THIS_TYPE)
                            || part.parent().is(TYPE_PREDICATE)
                            || part.parent().parent().is(INFER_TYPE)
                    })
                    .map(Node::text)
                    .collect_vec();
                // A type declared inside a generic function depends on its parameters without naming them.
                let is_local = node.ancestors().any(|it| it.is(BLOCK) && it.parent().kind().is_function());
                let is_used = |param: &&Type<'a>| {
                    is_local || matches!(param.kind, Kind::Param(data) if mentions.contains(&data.name))
                };
                let used: TypeVec<'a> = outer.iter().filter(is_used).copied().collect();
                self.list(&used)
            }
        })
    }

    pub(super) fn used_params_of_any(&mut self, nodes: &[Node<'a>]) -> Types<'a> {
        match nodes {
            [only] if only.is(METHOD) => self.used_params(*only),
            _ => {
                nodes.iter().min_by_key(|node| node.is(INTERFACE_DECL)).map_or(&[][..], |&node| self.outer_params(node))
            }
        }
    }

    /// A class, interface or alias applied to arguments. Those left out take their defaults.
    pub(super) fn apply_symbol(&mut self, symbol: Symbol<'a>, arguments: &[Type<'a>]) -> Type<'a> {
        let params = self.own_params(symbol);
        if params.is_empty() {
            return self.declared_type(symbol).plain();
        }
        let arguments = self.fill_defaults(params, arguments);
        if !symbol.is(Meaning::TYPE_ALIAS) {
            let outer = self.outer_params(symbol.declarations[0]);
            return self.reference(Target::Declared(symbol), &[outer, arguments].concat());
        }
        if symbol.declarations[0].last().is_operation(KEYWORD_TYPE, INTRINSIC_KW) {
            return if symbol.name == "NoInfer" {
                self.no_infer(arguments[0])
            } else {
                self.string_mapping(symbol.0.name, arguments[0])
            };
        }
        let declared = self.declared_type(symbol);
        memo!(self.applications[(symbol, arguments)], {
            let ty = self.instantiate(declared, self.mapper(params, arguments));
            let is_same_form = declared.flags & Is::KINDS == ty.flags & Is::KINDS;
            if is_same_form { self.name_type(ty, symbol, arguments) } else { ty }
        })
    }

    fn no_infer(&mut self, ty: Type<'a>) -> Type<'a> {
        if ty.may_be(Is::OBJECT | Is::INSTANTIABLE) && !ty.is_no_infer() {
            self.substitution(ty, self.t.unknown)
        } else {
            ty
        }
    }

    pub(super) fn substitution(&mut self, base: Type<'a>, constraint: Type<'a>) -> Type<'a> {
        self.intern(Is::SUBSTITUTION | Is::HAS_VARIABLES, Kind::Substitution(base, constraint))
    }

    pub(super) fn instantiate_substitution(
        &mut self,
        base: Type<'a>,
        constraint: Type<'a>,
        is_no_infer: bool,
    ) -> Type<'a> {
        if is_no_infer {
            self.no_infer(base)
        } else if base.is(Is::ANY) || constraint.is(Is::TOP) {
            base
        } else if base.is(Is::VARIABLE) && self.is_generic(constraint) {
            self.substitution(base, constraint)
        } else if self.is_always_assignable(base, constraint) {
            base
        } else if base.is(Is::VARIABLE) {
            self.substitution(base, constraint)
        } else {
            self.intersection(&[constraint, base])
        }
    }

    pub(super) fn fill_defaults(&mut self, params: Types<'a>, given: &[Type<'a>]) -> Types<'a> {
        let mut arguments: TypeVec<'a> = given.iter().copied().take(params.len()).collect();
        for &param in &params[arguments.len()..] {
            let default = self.default_of(param).unwrap_or(self.t.unknown);
            let earlier = self.mapper(&params[..arguments.len()], self.slice(&arguments));
            arguments.push(self.instantiate(default, earlier));
        }
        self.list(&arguments)
    }

    /// A part of a type parameter's declaration, from whichever declaration of its owner has it.
    pub(super) fn param_part(&mut self, param: Type<'a>, part: SyntaxKind) -> Option<Node<'a>> {
        let node = param.node().filter(|node| node.is(TYPE_PARAM))?;
        if let Some(found) = node.child(part) {
            return found.first();
        }
        let siblings = if node.parent().is(INFER_TYPE) {
            self.symbol_of(node)?.declarations.to_vec()
        } else {
            let owner = self.symbol_of(
                Some(node.parent().parent()).filter(|it| matches!(it.kind(), INTERFACE_DECL | CLASS_DECL))?,
            )?;
            owner.declarations.iter().filter_map(|it| it.items(TYPE_PARAM_LIST).nth(node.place_in_parent())).collect()
        };
        siblings.into_iter().find_map(|sibling| sibling.child(part)?.first())
    }

    pub(super) fn default_of(&mut self, param: Type<'a>) -> Option<Type<'a>> {
        if let Kind::Param(data) = param.kind
            && let Some((original, mapper)) = data.original.get()
        {
            return self.default_of(original).map(|default| self.instantiate(default, mapper));
        }
        let node = self.param_part(param, TYPE_DEFAULT)?;
        Some(self.guarded(Goal::Type(node), |c| c.type_from(node)).unwrap_or(self.t.error))
    }

    pub(super) fn required_params(&mut self, params: Types<'a>) -> usize {
        params.iter().rposition(|&param| self.param_part(param, TYPE_DEFAULT).is_none()).map_or(0, |last| last + 1)
    }

    fn enum_type(&mut self, symbol: Symbol<'a>) -> Type<'a> {
        let members = symbol.declarations.iter().flat_map(|declaration| declaration.all(ENUM_MEMBER));
        let types: TypeVec<'a> = members.map(|member| self.param_type(member)).collect();
        let ty = if types.is_empty() { self.literal(Value::Computed, Some(symbol)) } else { self.union(&types) };
        self.name_type(ty, symbol, &[])
    }
}
