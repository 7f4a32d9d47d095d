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

    /// The types that a class or interface extends, in terms of its own parameters.
    pub(super) fn bases(&mut self, symbol: Symbol<'a>) -> Types<'a> {
        if let Some(bases) = symbol.bases.get() {
            return bases;
        }
        let compute = |c: &mut Self| {
            let mut bases = TypeVec::new();
            for &declaration in symbol.declarations {
                for heritage in declaration.items(EXTENDS_CLAUSE) {
                    let base =
                        if declaration.is(INTERFACE_DECL) { c.type_from(heritage) } else { c.base_instance(heritage) };
                    if c.inherits(base, symbol) {
                        let number = if declaration.is(INTERFACE_DECL) { 2310 } else { 2506 };
                        c.error(declaration, number, format!("`{}` extends itself", symbol.name));
                    }
                    bases.push(if c.inherits(base, symbol) { c.t.error } else { c.reduced(base) });
                }
            }
            symbol.bases.set(Some(c.slice(&bases)));
        };
        self.guarded(Goal::Bases(symbol.declarations[0]), compute);
        symbol.bases.get().unwrap_or_default()
    }

    /// Whether `ty` is an instance of `ancestor` or of something that extends it.
    pub(super) fn inherits(&mut self, ty: Type<'a>, ancestor: Symbol<'a>) -> bool {
        ty.factors()
            .filter_map(Type::declared_by)
            .any(|symbol| symbol == ancestor || self.bases(symbol).iter().any(|&base| self.inherits(base, ancestor)))
    }

    /// The value that a class extends.
    pub(super) fn base_constructor(&mut self, heritage: Node<'a>) -> Type<'a> {
        self.guarded(Goal::Bases(heritage), |c| c.type_of_expr(heritage.nth(0))).unwrap_or(self.t.error)
    }

    /// The base's construct signatures that fit the type arguments after `extends`, with those applied.
    pub(super) fn base_signatures(&mut self, heritage: Node<'a>) -> Vec<Signature<'a>> {
        let (base, arguments) = (self.base_constructor(heritage), self.type_arguments_at(heritage));
        let signatures = self.signatures(base, true).iter().copied();
        let fitting = signatures
            .filter(|it| (self.required_params(it.0.type_params)..=it.type_params.len()).contains(&arguments.len()));
        fitting.collect_vec().into_iter().map(|signature| self.apply_signature(signature, &arguments)).collect()
    }

    fn base_instance(&mut self, heritage: Node<'a>) -> Type<'a> {
        let base = self.base_constructor(heritage);
        match base.kind {
            Kind::ValueOf(class, []) if class.is(Meaning::CLASS) => self.type_reference(heritage, class),
            _ if base.is(Is::NULL) => self.t.empty,
            _ => self.base_signatures(heritage).first().map_or(self.t.error, |&signature| self.return_type(signature)),
        }
    }

    fn enum_type(&mut self, symbol: Symbol<'a>) -> Type<'a> {
        let members = symbol.declarations.iter().flat_map(|declaration| declaration.all(ENUM_MEMBER));
        let types: TypeVec<'a> = members.map(|member| self.param_type(member)).collect();
        let ty = if types.is_empty() { self.literal(Value::Computed, Some(symbol)) } else { self.union(&types) };
        self.name_type(ty, symbol, &[])
    }

    pub(super) fn enum_value(&mut self, member: Node<'a>) -> Option<Value<'a>> {
        if let Some(&value) = self.caches.enum_values.get(&member) {
            return value;
        }
        let is_opaque = member.has(Flags::AMBIENT) && !member.parent().has(Flags::CONST);
        let mut next = Some(0.0);
        self.caches.enum_values.extend(member.parent().all(ENUM_MEMBER).map(|sibling| (sibling, None)));
        for sibling in member.parent().all(ENUM_MEMBER) {
            let value = match sibling.expr() {
                Some(value) => self.evaluate(value),
                None => next.filter(|_| !is_opaque).map(|next: f64| Value::Number(next.to_bits())),
            };
            next = if let Some(Value::Number(bits)) = value { Some(f64::from_bits(bits) + 1.0) } else { None };
            self.caches.enum_values.insert(sibling, value);
        }
        self.caches.enum_values[&member]
    }

    /// The value of a constant expression.
    pub(super) fn evaluate(&mut self, node: Node<'a>) -> Option<Value<'a>> {
        let number = |value: f64| Some(Value::Number((value + 0.0).to_bits()));
        let int = |bits: u64| f64::from_bits(bits).rem_euclid(4_294_967_296.0) as u32 as i32;
        let text = |value| match value {
            Value::String(text) => Some(text.to_owned()),
            Value::Number(bits) => Some(value::number_to_string(f64::from_bits(bits))),
            _ => None,
        };
        match node.kind() {
            _ if node.is_string() => Some(Value::String(self.name_of(node))),
            LITERAL if node.operator() == NUMBER => number(value::number_value(node.text())),
            PAREN_EXPR => self.evaluate(node.nth(0)),
            PREFIX_EXPR => match (node.operator(), self.evaluate(node.nth(0))?) {
                (PLUS, Value::Number(bits)) => number(f64::from_bits(bits)),
                (MINUS, Value::Number(bits)) => number(-f64::from_bits(bits)),
                (TILDE, Value::Number(bits)) => number((!int(bits)).into()),
                _ => None,
            },
            BINARY_EXPR => match (self.evaluate(node.nth(0))?, self.evaluate(node.nth(1))?) {
                (Value::Number(left), Value::Number(right)) => {
                    let (a, b, shift) = (f64::from_bits(left), f64::from_bits(right), int(right) as u32);
                    number(match node.operator() {
                        PLUS => a + b,
                        MINUS => a - b,
                        STAR => a * b,
                        SLASH => a / b,
                        PERCENT => a % b,
                        STAR2 => a.powf(b),
                        PIPE => (int(left) | int(right)).into(),
                        AMP => (int(left) & int(right)).into(),
                        CARET => (int(left) ^ int(right)).into(),
                        SHL => int(left).wrapping_shl(shift).into(),
                        SHR => int(left).wrapping_shr(shift).into(),
                        USHR => (int(left) as u32).wrapping_shr(shift).into(),
                        _ => return None,
                    })
                }
                (left, right) if node.operator() == PLUS => Some(Value::String(self.text(text(left)? + &text(right)?))),
                _ => None,
            },
            TEMPLATE_EXPR => {
                let values: Vec<String> =
                    node.children().map(|part| text(self.evaluate(part)?)).collect::<Option<_>>()?;
                Some(Value::String(self.text(template_texts(node).into_iter().interleave(values).join(""))))
            }
            NAME_REF if node.text() == "Infinity" => number(f64::INFINITY),
            NAME_REF if node.text() == "NaN" => number(f64::NAN),
            NAME_REF | MEMBER_EXPR | INDEX_EXPR => self.evaluate_reference(node),
            _ => None,
        }
    }

    fn evaluate_reference(&mut self, node: Node<'a>) -> Option<Value<'a>> {
        let symbol = match node.kind() {
            INDEX_EXPR if node.nth(1).is_string() => {
                let owner = self.resolve_entity(node.nth(0), Meaning::VALUE, false)?;
                self.own_export(owner, self.name_of(node.nth(1)))?
            }
            _ => self.resolve_entity(node, Meaning::VALUE, false)?,
        };
        let declaration = symbol.value_declaration()?;
        if declaration.is(ENUM_MEMBER) {
            return self.enum_value(declaration);
        }
        let value = declaration
            .expr()
            .filter(|_| declaration.is(VAR_DECL) && declaration.is_constant() && declaration.ty().is_none())?;
        self.guarded(Goal::Value(declaration), |c| c.evaluate(value)).flatten()
    }
}

/// The cooked texts of a template expression or type.
pub(super) fn template_texts(node: Node<'_>) -> Vec<String> {
    let chunks = node.tokens().map(|token| &node.tree().text()[token.start as usize..token.end as usize]);
    chunks.map(template_text).pad_using(node.children().len() + 1, |_| String::new()).collect()
}
