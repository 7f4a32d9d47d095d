//! Resolves calls: picks an overload and infers its type arguments.

use super::*;

#[derive(Clone, Copy)]
pub(super) enum Call<'a> {
    Resolving,
    /// The signature, or the `any` that an untyped or faulty call gives; and whether a `?.` may skip the call.
    Done(Result<Signature<'a>, Type<'a>>, bool),
}

#[derive(Clone, Copy)]
pub(super) struct Argument<'a> {
    pub(super) node: Node<'a>,
    /// Known already for a part of a spread, and for a template's strings.
    pub(super) ty: Option<Type<'a>>,
    /// It is any number of values, and `ty` is their array.
    pub(super) is_spread: bool,
}

/// One call being resolved.
pub(super) struct Site<'a> {
    pub(super) node: Node<'a>,
    pub(super) arguments: SmallVec<[Argument<'a>; 4]>,
    pub(super) type_arguments: TypeVec<'a>,
    /// The type of what a method is called on.
    pub(super) receiver: Option<Type<'a>>,
    mode: Mode,
    /// The instantiated candidates that took the right number of arguments, but not their types.
    pub(super) rejected: Vec<Signature<'a>>,
}

impl<'a> Checker<'a> {
    /// The result of a call, `new` or tagged template, and whether a `?.` may skip it.
    pub(super) fn check_call(&mut self, node: Node<'a>, mode: Mode) -> (Type<'a>, bool) {
        let (outcome, may_skip) = self.call_outcome(node, mode);
        let ty = match outcome {
            _ if node.nth(0).is(SUPER_EXPR) => self.t.void,
            Ok(signature) => self.return_type(signature),
            Err(any) => any,
        };
        let makes_symbol = ty.is(Is::SYMBOL) && matches!(node.nth(0).text(), "Symbol" | "Symbol.for");
        (if makes_symbol { self.unique_symbol(node.with_parens().parent()) } else { ty }, may_skip)
    }

    pub(super) fn resolve_call(&mut self, node: Node<'a>, mode: Mode) -> Option<Signature<'a>> {
        self.call_outcome(node, mode).0.ok()
    }

    fn call_outcome(&mut self, node: Node<'a>, mode: Mode) -> (Result<Signature<'a>, Type<'a>>, bool) {
        let before = self.caches.calls.get(&node).copied();
        if let Some(Call::Done(outcome, may_skip)) = before {
            return (outcome, may_skip);
        }

        let was_quiet = std::mem::take(&mut self.is_quiet);
        self.caches.calls.insert(node, Call::Resolving);
        let (outcome, may_skip) = self.resolve(node, mode);
        self.is_quiet = was_quiet;
        // A guess about a loop, or a placeholder for a generic function, must not be kept.
        let is_final = outcome != Err(self.t.pending) && !self.is_in_open_loop();
        match if is_final { Some(Call::Done(outcome, may_skip)) } else { before } {
            Some(state) => self.caches.calls.insert(node, state),
            None => self.caches.calls.remove(&node),
        };
        (outcome, may_skip)
    }

    fn resolve(&mut self, node: Node<'a>, mode: Mode) -> (Result<Signature<'a>, Type<'a>>, bool) {
        let (callee, may_skip) = self.check_base(node);
        let outcome = self.candidates(node, callee).and_then(|candidates| {
            let returns_function = |c: &mut Self, it: Signature<'a>| {
                let result = (!it.type_params.is_empty()).then(|| c.return_type(it));
                result.is_some_and(|result| {
                    matches!(result.kind, Kind::Anonymous(_)) && !c.members(result).calls.is_empty()
                })
            };
            let may_wait = mode.contains(Mode::SKIP_GENERIC_FUNCTIONS)
                && node.is(CALL_EXPR)
                && node.child(TYPE_ARG_LIST).is_none();
            if may_wait && candidates.iter().any(|&it| returns_function(self, it)) {
                self.note_skipped_function(node);
                return Err(self.t.pending);
            }
            Ok(self.choose_overload(node, &candidates))
        });
        if let Err(any) = outcome
            && any != self.t.pending
        {
            for argument in argument_nodes(node) {
                self.check_expecting(argument, if any == self.t.error { any } else { self.t.any }, None, Mode::empty());
            }
        }
        (outcome, may_skip)
    }

    /// The signatures to try, in order.
    pub(super) fn candidates(
        &mut self,
        node: Node<'a>,
        callee: Type<'a>,
    ) -> Result<SmallVec<[Signature<'a>; 4]>, Type<'a>> {
        let apparent = self.apparent(callee);
        if apparent.is(Is::ANY) || callee == self.t.pending {
            if callee == self.t.any && node.child(TYPE_ARG_LIST).is_some() {
                self.error(node, 2347, "a call of an untyped function cannot have type arguments");
            }
            return Err(apparent);
        }
        if node.nth(0).is(SUPER_EXPR) {
            let signatures = node
                .this_container()
                .parent()
                .base_class()
                .map(|heritage| self.base_signatures(heritage))
                .unwrap_or_default();
            return if signatures.is_empty() { Err(self.t.error) } else { Ok(signatures.into()) };
        }
        let is_new = node.is(NEW_EXPR);
        let signatures = self.signatures(apparent, is_new);
        match signatures.first() {
            None => return Err(self.report_not_callable(node, callee)),
            Some(&first) if is_new && !self.check_constructible(node, first) => return Err(self.t.error),
            Some(_) => {}
        }
        // Overloads of a later declaration come before those of an earlier one, and those with literals before all.
        let holder = |it: &Signature<'a>| {
            let node = it.declaration?;
            let named =
                if node.is(FUNCTION_DECL) { node } else { Some(node.parent()).filter(|it| it.is(INTERFACE_DECL))? };
            Some((named.headline().text(), node.parent()))
        };
        let mut ordered: SmallVec<[_; 4]> = SmallVec::new();
        for merged in signatures.chunk_by(|a, b| holder(a).map(|it| it.0) == holder(b).map(|it| it.0)) {
            ordered.extend(merged.chunk_by(|a, b| holder(a) == holder(b)).rev().flatten().copied());
        }
        let has_literal = |it: &Signature<'a>| {
            it.declaration.is_some_and(|it| it.params().any(|it| it.ty().is_some_and(|it| it.is(LITERAL_TYPE))))
        };
        ordered.sort_by_key(|it| !has_literal(it));
        Ok(ordered)
    }

    /// The arguments, with the elements of spread tuples as separate ones.
    pub(super) fn call_arguments(&mut self, call: Node<'a>) -> SmallVec<[Argument<'a>; 4]> {
        let mut arguments = SmallVec::new();
        if call.is(TAGGED_TEMPLATE) {
            arguments.push(Argument {
                node: call.last(),
                ty: Some(self.global_type("TemplateStringsArray", &[])),
                is_spread: false,
            });
        }
        for node in argument_nodes(call) {
            let spread = node.is(SPREAD_EXPR).then(|| self.current_type_of(node.nth(0)));
            match spread {
                Some(tuple) if tuple.is_tuple() => {
                    arguments.extend(self.elements(tuple).into_iter().map(|(slot, ty)| Argument {
                        node,
                        ty: Some(if slot == Slot::Rest { self.array_of(ty) } else { ty }),
                        is_spread: slot.is_variable(),
                    }))
                }
                ty => arguments.push(Argument { node, ty, is_spread: ty.is_some() }),
            }
        }
        arguments
    }

    fn choose_overload(&mut self, node: Node<'a>, candidates: &[Signature<'a>]) -> Signature<'a> {
        let arguments =
            if node.is(DECORATOR) { self.decorator_arguments(node, candidates) } else { self.call_arguments(node) };
        let type_arguments = self.type_arguments_at(node);
        let callee = node.nth(0).skip_parens();
        let needs_receiver = callee.is_access() && !node.is(NEW_EXPR) && candidates.iter().any(|it| it.this.is_some());
        let receiver = needs_receiver.then(|| self.check_base(callee).0);
        let is_simple = matches!(candidates, [only] if only.type_params.is_empty());
        let is_sensitive = !is_simple && arguments.iter().any(|argument| argument.node.is_context_sensitive());
        let mode = if is_sensitive { Mode::SKIP_SENSITIVE } else { Mode::empty() };
        let mut site = Site { node, arguments, type_arguments, receiver, mode, rejected: Vec::new() };
        for relation in [Relation::Subtype, Relation::Assignable].into_iter().skip(usize::from(candidates.len() == 1)) {
            site.rejected.clear();
            if let Some(chosen) =
                candidates.iter().find_map(|&candidate| self.try_candidate(&mut site, candidate, relation))
            {
                return chosen;
            }
        }
        self.report_failed_call(&site, candidates)
    }

    pub(super) fn takes_type_arguments(&mut self, signature: Signature<'a>, count: usize) -> bool {
        count == 0 || (self.required_params(signature.0.type_params)..=signature.type_params.len()).contains(&count)
    }

    pub(super) fn takes_arguments(&mut self, signature: Signature<'a>, arguments: &[Argument<'a>]) -> bool {
        let (required, count, is_open) =
            (self.required_count(signature), self.param_count(signature), self.has_open_rest(signature));
        match arguments.iter().position(|argument| argument.is_spread) {
            Some(place) => place >= required && (is_open || place < count),
            None => arguments.len() >= required && (is_open || arguments.len() <= count),
        }
    }

    fn try_candidate(
        &mut self,
        site: &mut Site<'a>,
        candidate: Signature<'a>,
        relation: Relation,
    ) -> Option<Signature<'a>> {
        if !self.takes_type_arguments(candidate, site.type_arguments.len())
            || !self.takes_arguments(candidate, &site.arguments)
        {
            return None;
        }
        let infers = !candidate.type_params.is_empty() && site.type_arguments.is_empty();
        let inference = infers.then(|| self.new_inference(candidate.0.type_params, Some(candidate)));
        if !infers && self.broken_constraint(candidate.0.type_params, &site.type_arguments).is_some() {
            return None;
        }
        let mut mode = site.mode | Mode::SKIP_GENERIC_FUNCTIONS;
        loop {
            let signature = match inference {
                Some(inference) => {
                    let arguments = self.infer_type_arguments(site, candidate, inference, mode);
                    site.mode.set(
                        Mode::SKIP_GENERIC_FUNCTIONS,
                        mode.contains(Mode::SKIP_GENERIC_FUNCTIONS) && inference.skipped_generic_function.get(),
                    );
                    let signature = self.apply_signature(candidate, &arguments);
                    self.generalize(signature, inference.adopted.get())
                }
                None => self.apply_signature(candidate, &site.type_arguments),
            };
            if candidate.has_rest && !self.takes_arguments(signature, &site.arguments)
                || self.mismatch(site, signature, relation, site.mode).is_some()
            {
                site.rejected.push(signature);
                return None;
            }
            // What was skipped in the first round has what it was waiting for now.
            if site.mode.is_empty() {
                return Some(signature);
            }
            (site.mode, mode) = (Mode::empty(), Mode::empty());
        }
    }

    /// Makes the function that `signature` returns generic in `params`.
    fn generalize(&mut self, signature: Signature<'a>, params: Types<'a>) -> Signature<'a> {
        let Some(result) = (!params.is_empty()).then(|| self.return_type(signature)) else { return signature };
        let Some((inner, construct)) =
            [false, true].into_iter().find_map(|it| Some((self.single_signature(result, it)?, it)))
        else {
            return signature;
        };
        let generic = Id(self.keep(SignatureData {
            type_params: params,
            erased: Cell::new(None),
            ..SignatureData::clone(&inner)
        }));
        let result = self.function_type(generic, construct);
        self.returning(SignatureData::clone(&signature), result)
    }

    fn infer_type_arguments(
        &mut self,
        site: &Site<'a>,
        signature: Signature<'a>,
        inference: &'a Inference<'a>,
        mode: Mode,
    ) -> TypeVec<'a> {
        self.infer_from_expectation(site.node, signature, inference);
        let rest = self.generic_rest(signature);
        let count = rest.map_or(usize::MAX, |_| self.param_count(signature)).min(site.arguments.len());
        if let Some(cell) = rest.and_then(|rest| inference.evidence_for(rest)) {
            let extra = &site.arguments[count..];
            cell.set(Evidence { arity: (!extra.iter().any(|it| it.is_spread)).then_some(extra.len()), ..cell.get() });
        }
        if let Some(this) = signature.this {
            let this = self.type_of(this);
            self.infer(inference, site.receiver.unwrap_or(self.t.void), this, Priority::empty());
        }
        for (place, &argument) in site.arguments[..count].iter().enumerate() {
            if let Some(param) = self.param_at(signature, place).filter(|param| param.is(Is::HAS_VARIABLES)) {
                let ty = self.argument_type(argument, param, Some(inference), mode);
                self.infer(inference, ty, param, Priority::empty());
            }
        }
        if let Some(rest) = rest.filter(|rest| rest.is(Is::HAS_VARIABLES)) {
            let ty = self.gathered_type(&site.arguments[count..], rest, Some(inference), mode);
            self.infer(inference, ty, rest, Priority::empty());
        }
        self.inferred_types(inference)
    }

    /// What the call's own place expects is weak evidence, which the arguments override.
    fn infer_from_expectation(&mut self, call: Node<'a>, signature: Signature<'a>, inference: &'a Inference<'a>) {
        let result = self.return_type(signature);
        let is_open = result.is(Is::HAS_VARIABLES) && !call.is(DECORATOR);
        let Some(expected) = is_open.then(|| self.expectation(call)).flatten() else { return };
        let outer = self.inference_at(call);
        if Some(expected) == self.declared_expectation(call)
            || !call.with_parens().parent().name().is_some_and(Shape::is_pattern)
        {
            let mut source = outer.map_or(expected, |outer| {
                let snapshot = self.copy_inference(outer, |_| true);
                snapshot.no_default.set(true);
                self.instantiate(expected, self.keep(Mapping::Inferred(snapshot, true)))
            });
            if let Some(generic) = self.single_signature(source, false).filter(|it| !it.type_params.is_empty()) {
                let opened = self.apply_signature(generic, generic.type_params);
                source = self.function_type(opened, false);
            }
            self.infer(inference, source, result, Priority::RETURN_TYPE);
        }
        let alone = self.new_inference(inference.params, Some(signature));
        let source = outer
            .and_then(|outer| outer.from_return.get())
            .map_or(expected, |mapper| self.instantiate(expected, mapper));
        self.infer(alone, source, result, Priority::empty());
        let found = self.copy_inference(alone, Evidence::exists);
        inference.from_return.set((!found.params.is_empty()).then(|| self.keep(Mapping::Inferred(found, true))));
    }

    fn argument_type(
        &mut self,
        argument: Argument<'a>,
        expected: Type<'a>,
        inference: Option<&'a Inference<'a>>,
        mode: Mode,
    ) -> Type<'a> {
        match argument.ty {
            Some(list) if argument.is_spread => self.iterated_type(list, false, argument.node.first()),
            Some(ty) => ty,
            None => self.check_expecting(argument.node, expected, inference, mode),
        }
    }

    /// The tuple of the arguments that a generic or tuple rest parameter receives.
    fn gathered_type(
        &mut self,
        arguments: &[Argument<'a>],
        rest: Type<'a>,
        inference: Option<&'a Inference<'a>>,
        mode: Mode,
    ) -> Type<'a> {
        let is_const = self.is_const_param(rest);
        let mut elements = Vec::new();
        for (place, &argument) in arguments.iter().enumerate() {
            elements.push(match argument.ty.filter(|_| argument.is_spread) {
                Some(list)
                    if arguments.len() == 1
                        && (list.is(Is::ANY) || !list.is_mapped() && self.is_mutable_array_like(list)) =>
                {
                    return list;
                }
                Some(list) if self.is_array_like(list) => (Slot::Variadic, list),
                Some(_) => (Slot::Rest, self.argument_type(argument, rest, None, mode)),
                None => {
                    let from_end = rest
                        .slots()
                        .filter(|slots| arguments.len() - place <= fixed_end(slots))
                        .map(|slots| slots.len() + place - arguments.len());
                    let index = self.number_literal(place as f64);
                    let expected = from_end
                        .map(|place| self.arguments(rest)[place])
                        .unwrap_or_else(|| self.index_type(rest, index));
                    let ty = self.argument_type(argument, expected, inference, mode);
                    let keeps_literals = is_const || expected.may_be(Is::PRIMITIVE | Is::KEYOF);
                    (Slot::Required, if keeps_literals { self.regular(ty) } else { self.widen_for(ty, Some(expected)) })
                }
            });
        }
        let readonly = is_const && !self.is_mutable_array_like(rest);
        self.tuple(&elements, readonly)
    }

    /// The first argument that does not fit, with its type and the one that is wanted.
    pub(super) fn mismatch(
        &mut self,
        site: &Site<'a>,
        signature: Signature<'a>,
        relation: Relation,
        mode: Mode,
    ) -> Option<(Node<'a>, Type<'a>, Type<'a>)> {
        let this = signature.this.map(|this| self.type_of(this)).filter(|this| {
            !this.is(Is::VOID) && !site.node.is(NEW_EXPR) && !site.node.nth(0).text().starts_with("super")
        });
        if let Some(this) = this
            && !self.is_related(site.receiver.unwrap_or(self.t.void), this, relation)
        {
            return Some((site.node, site.receiver.unwrap_or(self.t.void), this));
        }
        let rest = self.generic_rest(signature);
        let count = rest.map_or(usize::MAX, |_| self.param_count(signature)).min(site.arguments.len());
        for (place, &argument) in site.arguments[..count].iter().enumerate() {
            let param = self.param_at(signature, place).unwrap_or(self.t.any);
            let ty = self.argument_type(argument, param, None, mode);
            let ty = if mode.contains(Mode::SKIP_SENSITIVE) { self.stale(ty) } else { ty };
            if !self.is_related(ty, param, relation) {
                return Some((argument.node, ty, param));
            }
        }
        let (extra, rest) = (&site.arguments[count..], rest?);
        let ty = self.gathered_type(extra, rest, None, mode);
        (!self.is_related(ty, rest, relation)).then(|| (extra.first().map_or(site.node, |it| it.node), ty, rest))
    }
}

pub(super) fn argument_nodes(call: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    Some(call.last()).filter(|list| list.is(ARG_LIST) || call.is(TAGGED_TEMPLATE)).into_iter().flat_map(Node::children)
}
