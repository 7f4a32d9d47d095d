//! Contextual types: what the place of an expression expects of it.

use super::*;

impl<'a> Checker<'a> {
    /// The inference for the call whose argument `node` is in, if that call is being resolved.
    pub(super) fn inference_at(&self, node: Node<'a>) -> Option<&'a Inference<'a>> {
        self.expectations.iter().rfind(|entry| entry.0.contains(node))?.2
    }

    pub(super) fn expectation(&mut self, node: Node<'a>) -> Option<Type<'a>> {
        self.expectation_with(node, true)
    }

    /// The expectation without a type parameter's constraint standing in for it, which would not help inference.
    pub(super) fn declared_expectation(&mut self, node: Node<'a>) -> Option<Type<'a>> {
        self.expectation_with(node, false)
    }

    fn expectation_with(&mut self, node: Node<'a>, bounds: bool) -> Option<Type<'a>> {
        if let Some(entry) = self.expectations.iter().rfind(|entry| entry.0 == node) {
            return Some(entry.1);
        }
        let parent = node.parent();
        match parent.kind() {
            VAR_DECL | PARAM | PROPERTY | BINDING_ELEMENT => self.declaration_expectation(parent).or_else(|| {
                let pattern = parent.name().filter(|name| name.is_pattern() && name.first().is_some() && bounds)?;
                Some(self.type_from_pattern(pattern, true))
            }),
            ARG_LIST if parent.parent().is(IMPORT_CALL) => None,
            ARG_LIST => self.argument_expectation(parent.parent(), node),
            TEMPLATE_EXPR if parent.parent().is(TAGGED_TEMPLATE) => self.argument_expectation(parent.parent(), node),
            ARROW_FUNCTION | RETURN_STMT => self.returned_expectation(node.enclosing_function()?),
            YIELD_EXPR => {
                let function = node.enclosing_function()?;
                let result = self.result_expectation(function)?;
                let yielded = self.generator_types(result, function.has(Flags::ASYNC))?.yields;
                Some(if parent.has(Flags::STAR) { self.global_type("Iterable", &[yielded]) } else { yielded })
            }
            AWAIT_EXPR => self.expectation_with(parent, bounds).map(|expected| self.or_promise(expected)),
            AS_EXPR | TYPE_ASSERTION | SATISFIES_EXPR if !parent.is_const_assertion() => {
                parent.ty().map(|ty| self.type_from(ty))
            }
            PAREN_EXPR | NON_NULL_EXPR | AS_EXPR | TYPE_ASSERTION => self.expectation_with(parent, bounds),
            CONDITIONAL_EXPR if node != parent.nth(0) => self.expectation_with(parent, bounds),
            SEQUENCE_EXPR if node == parent.last() => self.expectation_with(parent, bounds),
            BINARY_EXPR => match (parent.operator(), node == parent.last()) {
                (PIPE2 | QUESTION2, true) => {
                    let outer = self.expectation_with(parent, bounds).filter(|it| !it.is(Is::PATTERN));
                    Some(outer.unwrap_or_else(|| self.flow_operand(parent.nth(0))))
                }
                (PIPE2 | QUESTION2, false) | (AMP2, true) => self.expectation_with(parent, bounds),
                _ => None,
            },
            ASSIGN_EXPR if node == parent.last() && parent.nth(0).write_kind() == Write::Plain => {
                self.target_expectation(parent.nth(0))
            }
            PROPERTY_ASSIGNMENT | SHORTHAND_PROPERTY => self.member_expectation(parent, bounds),
            OBJECT_EXPR => self.member_expectation(node, bounds),
            SPREAD_PROPERTY => self.expectation_with(parent.parent(), bounds),
            ARRAY_EXPR => {
                let whole = self.apparent_expectation(parent, bounds)?;
                self.element_expectation(whole, node)
            }
            JSX_ATTRIBUTE | JSX_CHILD => self.jsx_expectation(parent),
            DECORATOR => Some(self.t.error),
            _ => None,
        }
    }

    fn target_expectation(&mut self, target: Node<'a>) -> Option<Type<'a>> {
        match target.kind() {
            ARRAY_EXPR => {
                let slot = |it: Node<'a>| (if it.is(SPREAD_EXPR) { Slot::Rest } else { Slot::Optional }, self.t.any);
                let elements = target.children().map(slot).collect_vec();
                Some(self.tuple(&elements, false))
            }
            OBJECT_EXPR => None,
            _ => {
                let owner = target.is_access().then(|| target.nth(0)).filter(|owner| owner.is(NAME_REF));
                let declaration = owner.and_then(|owner| self.referenced_value(owner)?.value_declaration());
                let defines = declaration.is_some_and(|it| {
                    it.is(FUNCTION_DECL) || it.ty().is_none() && it.expr().is_some_and(Shape::is_closure)
                });
                (!defines).then(|| self.flow_operand(target))
            }
        }
    }

    /// What a declaration's annotation or context expects of its initialiser.
    fn declaration_expectation(&mut self, node: Node<'a>) -> Option<Type<'a>> {
        match (node.ty(), node.kind()) {
            (Some(annotation), _) => Some(self.type_from(annotation)),
            (None, PARAM) => self.contextual_param_type(node),
            (None, PROPERTY) if node.has(Flags::STATIC) && node.parent().is(CLASS_EXPR) => {
                let (class, name) = (self.apparent_expectation(node.parent(), true)?, self.key_of(node.name()?)?);
                self.property_expectation(class, name)
            }
            (None, BINDING_ELEMENT) => {
                let owner = node.parent().parent();
                let whole = self.declaration_expectation(owner).or_else(|| {
                    owner.expr().filter(|_| owner.is(VAR_DECL)).and_then(|it| self.caches.nodes.get(&it).copied())
                })?;
                if node.parent().is(ARRAY_PATTERN) {
                    return self.element_expectation(whole, node);
                }
                let name = self.key_of(node.binding_key()?)?;
                self.property_expectation(whole, name)
            }
            _ => None,
        }
    }

    fn argument_expectation(&mut self, call: Node<'a>, argument: Node<'a>) -> Option<Type<'a>> {
        if self.caches.calls.get(&call).is_some_and(|call| matches!(call, Call::Resolving)) {
            return Some(self.t.error);
        }
        let Some(signature) = self.resolve_call(call, Mode::empty()) else { return Some(self.t.error) };
        let place = self.call_arguments(call).iter().position(|it| it.node == argument)?;
        self.param_at(signature, place)
    }

    /// The return type that is declared for a function, or expected of it.
    pub(super) fn result_expectation(&mut self, function: Node<'a>) -> Option<Type<'a>> {
        if let Some(declared) = self.annotated_return_type(function) {
            return Some(declared);
        }
        match self.contextual_signature(function) {
            Some(signature) => (!self.is_inferring_return(signature)).then(|| self.return_type(signature)),
            None if self.has_undecided_context(function) => Some(self.t.error),
            None => self.expectation(function.immediate_call()?),
        }
    }

    fn returned_expectation(&mut self, function: Node<'a>) -> Option<Type<'a>> {
        let mut expected = self.result_expectation(function)?;
        if function.has(Flags::STAR) {
            expected = self.generator_types(expected, function.has(Flags::ASYNC))?.returns;
        }
        Some(if function.has(Flags::ASYNC) { self.or_promise(expected) } else { expected })
    }

    fn or_promise(&mut self, expected: Type<'a>) -> Type<'a> {
        let awaited = self.awaited_loosely(expected);
        let promise = self.global_type("PromiseLike", &[awaited]);
        self.union(&[awaited, promise])
    }

    fn member_expectation(&mut self, member: Node<'a>, bounds: bool) -> Option<Type<'a>> {
        let (whole, name) =
            (self.apparent_expectation(member.parent(), bounds)?, member.name().unwrap_or(member.nth(0)));
        match self.key_of(name) {
            Some(key) => self.property_expectation(whole, key),
            None => {
                let key = self.key_type_of_name(name);
                self.filter_map(whole, |c, variant| c.index_for(variant, key).map(|info| info.value))
            }
        }
    }

    pub(super) fn property_expectation(&mut self, whole: Type<'a>, name: &'a str) -> Option<Type<'a>> {
        self.filter_map(whole, |c, variant| match variant.kind {
            _ if variant == c.t.error => Some(variant),
            Kind::Intersection(parts) => {
                let declared: TypeVec<'a> = parts
                    .iter()
                    .filter_map(|&part| c.property_expectation(part, name))
                    .filter(|it| !it.is(Is::ANY))
                    .collect();
                (!declared.is_empty()).then(|| c.intersection(&declared))
            }
            _ if variant.is(Is::OPAQUE) => {
                c.base_constraint(variant).and_then(|bound| c.property_expectation(bound, name))
            }
            _ if c.is_generic_mapped(variant) && !c.renames_keys(variant) => {
                let (key, keys) = (c.string_literal(name), c.mapped_constraint(variant));
                let keys = c.constraint_or_self(keys);
                c.is_assignable(key, keys).then(|| c.mapped_value_at(variant, key))
            }
            _ if variant.is(Is::OBJECT) => {
                let found = c.type_of_property_named(variant, name).map(|ty| c.without_missing(ty));
                let found = found.or_else(|| c.index_for_name(variant, name).map(|info| info.value));
                found.or_else(|| c.has_undeclared_members(variant).then_some(c.t.error))
            }
            _ => None,
        })
    }

    fn element_expectation(&mut self, whole: Type<'a>, element: Node<'a>) -> Option<Type<'a>> {
        let is_positional = whole.variants().any(|it| !self.is_array(it));
        let siblings = || element.parent().children();
        let place = if is_positional { element.place_in_parent() } else { 0 };
        let is_known = is_positional && !siblings().take(place).any(|it| it.is(SPREAD_EXPR));
        self.filter_map(whole, |c, variant| match variant.slots() {
            Some(slots) if is_known && place < fixed_length(slots) => Some(c.arguments(variant)[place]),
            Some(slots) => {
                let from_end = siblings().len() - place;
                let in_end = fixed_length(slots) < slots.len()
                    && from_end <= fixed_end(slots)
                    && !siblings().skip(place).any(|it| it.is(SPREAD_EXPR));
                let start = if is_known { fixed_length(slots) } else { 0 };
                if in_end {
                    Some(c.arguments(variant)[slots.len() - from_end])
                } else {
                    c.element_slice(variant, start, 0, false)
                }
            }
            None => c.element_of_array(variant).or_else(|| {
                let by_name = is_known.then(|| c.property_expectation(variant, c.text(place.to_string()))).flatten();
                by_name.or_else(|| {
                    (!variant.is(Is::ANY | Is::PRIMITIVE))
                        .then(|| c.iteration_of(variant, false))
                        .flatten()
                        .map(|it| it.yields)
                })
            }),
        })
    }

    /// The expectation for a literal or closure, in a form whose members can be read.
    pub(super) fn apparent_expectation(&mut self, node: Node<'a>, bounds: bool) -> Option<Type<'a>> {
        let expected = self.expectation_with(node, bounds)?;
        let expected = self.instantiate_expectation(expected, node, node.kind().is_function());
        if !bounds && expected.is(Is::VARIABLE) {
            return None;
        }
        let apparent = self.filter_map(expected, |c, it| {
            Some(if it.is_mapped() || it.is(Is::PRIMITIVE) { it } else { c.apparent(it) })
        })?;
        Some(if apparent.is(Is::UNION) && node.is(OBJECT_EXPR) {
            self.discriminate_by_literal(apparent, node)
        } else {
            apparent
        })
    }

    /// The variants of an expected union that an object literal's plain properties select.
    fn discriminate_by_literal(&mut self, union: Type<'a>, literal: Node<'a>) -> Type<'a> {
        let mut tests = Vec::new();
        let mut written = Vec::new();
        for member in literal.children().filter(|it| !it.is(SPREAD_PROPERTY)) {
            let Some(name) = self.key_of(member.name().unwrap_or(member.nth(0))) else { continue };
            let value = member.last().skip_parens();
            written.push(name);
            if (value.is(LITERAL) || value.is_string() || value.is_entity_name())
                && !member.kind().is_function()
                && self.is_discriminant(union, name)
            {
                tests.push((name, self.quietly(|c| c.check_expecting(value, c.t.any, None, Mode::empty()))));
            }
        }
        for property in
            self.members(union).properties.iter().filter(|it| it.is_optional() && !written.contains(&it.name))
        {
            tests.extend(self.is_discriminant(union, property.0.name).then_some((property.0.name, self.t.undefined)));
        }
        self.discriminate(union, &tests)
    }

    /// Fills in the type parameters at the top of an expectation from what has been inferred so far.
    pub(super) fn instantiate_expectation(
        &mut self,
        expected: Type<'a>,
        node: Node<'a>,
        for_signature: bool,
    ) -> Type<'a> {
        let Some(inference) = self.inference_at(node).filter(|_| expected.may_be(Is::INSTANTIABLE)) else {
            return expected;
        };
        let has_evidence = |c: &mut Self| {
            inference.evidence.iter().any(|it| it.get().exists())
                || inference.params.iter().any(|&it| c.param_part(it, TYPE_DEFAULT).is_some())
        };
        let current = (for_signature && has_evidence(self)).then(|| self.keep(Mapping::Inferred(inference, false)));
        let mut results =
            current.into_iter().chain(inference.from_return.get()).map(|mapper| self.instantiate_top(expected, mapper));
        let found = results.find(|ty| !ty.is(Is::TOP)).unwrap_or(expected);
        if found.includes(self.t.yes) && found.includes(self.t.no) {
            self.without(found, Is::BOOLEAN_LITERAL)
        } else {
            found
        }
    }

    fn instantiate_top(&mut self, ty: Type<'a>, mapper: Mapper<'a>) -> Type<'a> {
        let parts: TypeVec<'a> = ty.parts().iter().map(|&part| self.instantiate_top(part, mapper)).collect();
        match ty.kind {
            Kind::Union(_) => self.union_of(&parts, false),
            Kind::Intersection(_) => self.intersection(&parts),
            _ if ty.is(Is::INSTANTIABLE) => self.instantiate(ty, mapper),
            _ => ty,
        }
    }

    /// The signature that is expected of a closure or object method.
    pub(super) fn contextual_signature(&mut self, function: Node<'a>) -> Option<Signature<'a>> {
        let expected = (function.is_closure() || function.is_object_method())
            .then(|| self.apparent_expectation(function, true))??;
        let needed =
            function.params().take_while(|it| it.expr().is_none() && !it.has(Flags::OPTIONAL | Flags::REST)).count();
        let mut found: SmallVec<[Signature<'a>; 2]> = SmallVec::new();
        for variant in expected.variants().filter(|it| it.is(Is::STRUCTURED)) {
            let mut fitting = self.members(variant).calls.to_vec();
            fitting.retain(|&it| self.has_open_rest(it) || self.param_count(it) >= needed);
            found
                .extend(fitting.into_iter().map(Some).reduce(|sum, next| self.either_signature(sum?, next?)).flatten());
        }
        match *found {
            [] | [_] => found.pop(),
            [first, ..] => found
                .iter()
                .all(|&it| self.same_params(first, it, false))
                .then(|| self.with_results_of(SignatureData::clone(&first), &found)),
        }
    }

    /// Whether nothing can be said about a closure because something around it is in error.
    pub(super) fn has_undecided_context(&mut self, function: Node<'a>) -> bool {
        (function.is_closure() || function.is_object_method())
            && self.expectation(function).is_some_and(|it| it.includes(self.t.error))
    }

    pub(super) fn contextual_param_type(&mut self, param: Node<'a>) -> Option<Type<'a>> {
        let function = param.parent().parent();
        let place = function.params().position(|it| it == param)?;
        if let Some(call) = function.immediate_call() {
            let mut arguments = call.items(ARG_LIST).skip(place);
            let types = arguments.by_ref().take(if param.has(Flags::REST) { usize::MAX } else { 1 }).map(|it| {
                let ty = self.check_expecting(it, self.t.any, None, Mode::empty());
                (Slot::Required, self.widen_literals(ty))
            });
            let types = types.collect_vec();
            let absent = param.expr().is_none().then_some(self.t.undefined_value);
            return if param.has(Flags::REST) {
                Some(self.tuple(&types, false))
            } else {
                types.first().map(|it| it.1).or(absent)
            };
        }
        match self.contextual_signature(function) {
            Some(signature) if param.has(Flags::REST) => Some(self.params_from(signature, place)),
            Some(signature) => self.param_at(signature, place),
            None => self.has_undecided_context(function).then_some(self.t.error),
        }
    }

    /// The `this` that a function gets from the signature or the object that it is written in.
    pub(super) fn contextual_this(&mut self, function: Node<'a>) -> Option<Type<'a>> {
        if let Some(&given) = self.caches.declarations.get(&function.child(PARAM_LIST)?) {
            return Some(given);
        }
        if self.has_undecided_context(function) {
            return Some(self.t.error);
        }
        let holder = function.with_parens().parent();
        let literal = if holder.is(PROPERTY_ASSIGNMENT) { holder.parent() } else { holder };
        if holder.is(ASSIGN_EXPR) && holder.nth(0).is_access() {
            return Some(self.flow_operand(holder.nth(0).nth(0)));
        }
        if !literal.is(OBJECT_EXPR) || !self.options.no_implicit_this {
            return None;
        }
        let enclosing = std::iter::successors(Some(literal), |it| {
            it.parent().is(PROPERTY_ASSIGNMENT).then(|| it.parent().parent())
        });
        for expected in enclosing.map_while(|it| self.apparent_expectation(it, true)).collect_vec() {
            if let Some(marker) = expected.variants().flat_map(Type::factors).find(|&it| self.is_global(it, "ThisType"))
            {
                let this = self.arguments(marker)[0];
                return Some(
                    self.inference_at(literal)
                        .map_or(this, |it| self.instantiate(this, self.keep(Mapping::Inferred(it, true)))),
                );
            }
        }
        let ty = match self.apparent_expectation(literal, true) {
            Some(expected) => self.non_nullable(expected),
            None => self.type_of_expr(literal),
        };
        Some(self.widen(ty))
    }
}
