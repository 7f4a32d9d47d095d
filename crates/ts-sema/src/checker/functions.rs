//! Closures, and the return types that bodies imply.

use super::*;

impl<'a> Checker<'a> {
    /// Whether `function` is a closure whose parameters have not been given their expected types yet.
    pub(super) fn awaits_context(&self, function: Node<'a>) -> bool {
        (function.is_closure() || function.is_object_method()) && !self.caches.contextualized.contains(&function)
    }

    pub(super) fn is_inferring_return(&self, signature: Signature<'a>) -> bool {
        signature.result.get().is_none()
            && match (signature.origin, signature.declaration) {
                (Origin::Instantiated(original, _), _) => self.is_inferring_return(original),
                (_, node) => node.is_some_and(|node| self.goals.iter().any(|goal| goal.0 == Goal::Return(node))),
            }
    }

    /// The type of a function expression, arrow function or object method. Its body is checked later.
    pub(super) fn check_closure(&mut self, node: Node<'a>, mode: Mode) -> Type<'a> {
        if mode.contains(Mode::SKIP_SENSITIVE) && node.is_context_sensitive() {
            return self.closure_placeholder(node, mode);
        }
        if self.awaits_context(node) {
            let expected = self.contextual_signature(node);
            let is_undecided = expected.is_none() && self.has_undecided_context(node);
            if self.caches.contextualized.insert(node) {
                self.afresh(|c| c.apply_context(node, expected, is_undecided, mode));
            }
        }
        let written = Written { node, arguments: self.outer_params(node) };
        self.anonymous(written)
    }

    /// A closure that has no parameters to wait for can still give evidence through what it returns.
    fn closure_placeholder(&mut self, node: Node<'a>, mode: Mode) -> Type<'a> {
        let expected = (!node.has_sensitive_params()).then(|| self.contextual_signature(node)).flatten();
        if !expected.is_some_and(|expected| self.return_type(expected).is(Is::HAS_VARIABLES)) {
            return self.t.any_function;
        }
        let result = self.infer_return_type(node, mode);
        let calls = self.slice(&[self.returning(self.new_signature(&[]), result)]);
        self.built(Members { calls, ..Members::default() }, Some(node), Is::NON_INFERRABLE)
    }

    fn apply_context(&mut self, node: Node<'a>, expected: Option<Signature<'a>>, is_undecided: bool, mode: Mode) {
        let inference = self.inference_at(node);
        if let (Some(expected), Some(inference), true) = (expected, inference, mode.contains(Mode::INFERRING)) {
            for (place, param) in node.params().enumerate().filter(|(_, param)| !param.has(Flags::REST)) {
                if let Some((annotation, target)) = param.ty().zip(self.param_at(expected, place)) {
                    let own = self.type_from(annotation);
                    self.infer_contravariantly(inference, own, target);
                }
            }
        }
        if let Some(expected) = expected.filter(|_| node.has_sensitive_params()) {
            let has_generic_rest = self.open_rest(expected).is_some_and(|rest| rest.is(Is::PARAM));
            let given = inference.map_or(expected, |it| {
                self.instantiate_signature(expected, self.keep(Mapping::Inferred(it, !has_generic_rest)), false)
            });
            self.assign_params(node, given);
        }
        for param in node.params().filter(|param| param.ty().is_none()) {
            if is_undecided {
                self.caches.declarations.entry(param).or_insert(self.t.error);
            }
            self.type_of_declaration(param);
        }
        let signature = self.signature_of(node);
        if expected.is_some() && node.ty().is_none() && signature.result.get().is_none() {
            let result = self.guarded(Goal::Return(node), |c| c.infer_return_type(node, mode));
            lazy!(signature.result, result.unwrap_or(self.t.error));
        }
    }

    fn assign_params(&mut self, function: Node<'a>, given: Signature<'a>) {
        if !given.type_params.is_empty() {
            self.caches.adopted_params.insert(function, given.0.type_params);
            self.caches.params_inside.remove(&function);
        }
        // The parameter list stands for `this` among declarations, and for a union of tuples among expressions.
        if let Some(list) = function.child(PARAM_LIST) {
            if let Some(this) = given.this.filter(|_| !function.is(ARROW_FUNCTION)) {
                let this = self.type_of(this);
                self.caches.declarations.insert(list, this);
            }
            let rest = self
                .rest_of(given)
                .map(|rest| self.constraint_or_self(rest))
                .filter(|rest| given.params.len() == 1 && rest.variants().all(Type::is_tuple));
            self.caches.nodes.extend(rest.map(|rest| (list, rest)));
        }
        for (place, param) in function.params().enumerate().filter(|(_, param)| param.ty().is_none()) {
            let expected =
                if param.has(Flags::REST) { Some(self.params_from(given, place)) } else { self.param_at(given, place) };
            let Some(mut ty) = expected else { continue };
            if param.expr().is_some() {
                let default = self.check_initializer(param, Mode::empty(), Some(ty));
                let widened = self.widen_literals(default);
                ty = if !self.is_assignable(default, ty) && self.is_assignable(ty, widened) { widened } else { ty };
            } else if param.has(Flags::OPTIONAL) {
                ty = self.or_undefined(ty);
            }
            if let Some(pattern) = param.name().filter(|name| name.is_pattern() && ty.is(Is::UNKNOWN)) {
                ty = self.type_from_pattern(pattern, false);
            }
            self.caches.declarations.insert(param, ty);
        }
    }

    pub(super) fn infer_return_type(&mut self, function: Node<'a>, mode: Mode) -> Type<'a> {
        let Some(body) = function.body() else {
            return if function.is(SETTER) { self.t.void } else { self.implicit_any(function, self.t.any) };
        };
        let mode = mode - Mode::SKIP_GENERIC_FUNCTIONS;
        let (is_async, is_generator) = (function.has(Flags::ASYNC), function.has(Flags::STAR));
        let returned = if body.is(BLOCK) {
            self.returned_by_block(function, mode)
        } else {
            self.returned_value(function, body, mode)
        };
        let expected = self
            .contextual_signature(function)
            .filter(|&it| it.declaration != Some(function) && !self.is_inferring_return(it));
        let expected =
            (returned.is(Is::UNIT) || is_generator).then(|| expected.map(|it| self.return_type(it))).flatten();
        let expected = expected.map(|expected| self.instantiate_expectation(expected, function, false));
        if is_generator {
            let expected = expected.and_then(|expected| self.generator_types(expected, is_async));
            let (yielded, sent) = self.yielded_by(function, mode);
            let types = [(yielded, expected.map(|it| it.yields)), (returned, expected.map(|it| it.returns))]
                .map(|(ty, expected)| self.widen_result(ty, expected));
            let next = sent.or(expected.map(|it| it.next)).unwrap_or(self.t.unknown);
            return self
                .global_type(if is_async { "AsyncGenerator" } else { "Generator" }, &[types[0], types[1], next]);
        }
        let expected = expected.map(|expected| if is_async { self.awaited_loosely(expected) } else { expected });
        let returned = self.widen_result(returned, expected);
        if is_async { self.global_type("Promise", &[returned]) } else { returned }
    }

    fn widen_result(&mut self, ty: Type<'a>, expected: Option<Type<'a>>) -> Type<'a> {
        let ty = if ty.is(Is::UNIT) { self.widen_for(ty, expected) } else { ty };
        self.widen(ty)
    }

    fn returned_value(&mut self, function: Node<'a>, value: Node<'a>, mode: Mode) -> Type<'a> {
        let ty = if mode.is_empty() { self.type_of_expr(value) } else { self.check_in(value, mode) };
        if function.has(Flags::ASYNC) { self.awaited_loosely(ty) } else { ty }
    }

    fn returned_by_block(&mut self, function: Node<'a>, mode: Mode) -> Type<'a> {
        let (mut types, mut returns_nothing, mut is_recursive) = (TypeVec::new(), self.can_finish(function), false);
        for statement in function.in_body(RETURN_STMT) {
            match statement.first().map(Node::skip_parens) {
                Some(call) if self.is_call_of(call, function) => is_recursive = true,
                Some(_) => types.push(self.returned_value(function, statement.nth(0), mode)),
                None => returns_nothing = true,
            }
        }
        if types.is_empty() {
            let never_returns =
                !returns_nothing && (is_recursive || function.is_closure() || function.is_object_method());
            let wants_undefined =
                |c: &mut Self| c.result_expectation(function).is_some_and(|it| it.has_variant(Is::UNDEFINED));
            return if never_returns {
                self.t.never
            } else if function.kind().is_expr() && wants_undefined(self) {
                self.t.undefined
            } else {
                self.t.void
            };
        }
        types.extend((returns_nothing && self.options.strict_null_checks).then_some(self.t.undefined));
        self.best_union(&types)
    }

    fn is_call_of(&mut self, node: Node<'a>, function: Node<'a>) -> bool {
        let node = if node.is(AWAIT_EXPR) { node.nth(0) } else { node };
        let callee = node.is(CALL_EXPR).then(|| node.nth(0)).filter(|callee| callee.is(NAME_REF));
        let declaration = callee.and_then(|callee| self.referenced_value(callee)?.value_declaration());
        declaration.is_some_and(|it| it == function || it.is_constant() && it.expr() == Some(function))
    }

    /// What a generator yields, and what its `yield`s are expected to give back.
    fn yielded_by(&mut self, function: Node<'a>, mode: Mode) -> (Type<'a>, Option<Type<'a>>) {
        let (mut yielded, mut sent) = (TypeVec::new(), TypeVec::new());
        for node in function.in_body(YIELD_EXPR) {
            let ty = node.first().map_or(self.t.undefined_value, |operand| self.check_in(operand, mode));
            yielded.push(self.yielded_value(node, ty, function.has(Flags::ASYNC)));
            sent.extend(if node.has(Flags::STAR) {
                self.iteration_of(ty, function.has(Flags::ASYNC)).map(|it| it.next)
            } else {
                self.expectation(node)
            });
        }
        (self.best_union(&yielded), (!sent.is_empty()).then(|| self.intersection(&sent)))
    }

    fn yielded_value(&mut self, node: Node<'a>, operand: Type<'a>, is_async: bool) -> Type<'a> {
        let ty = if node.has(Flags::STAR) { self.iterated_type(operand, is_async, node.first()) } else { operand };
        if is_async { self.awaited(ty) } else { ty }
    }

    pub(super) fn check_yield(&mut self, node: Node<'a>) -> Type<'a> {
        let Some(function) = node.enclosing_function().filter(|function| function.has(Flags::STAR)) else {
            return self.t.error;
        };
        let is_async = function.has(Flags::ASYNC);
        let operand = node.first().map_or(self.t.undefined_value, |operand| self.check(operand));
        let yielded = self.yielded_value(node, operand, is_async);
        let declared =
            self.annotated_return_type(function).and_then(|declared| self.generator_types(declared, is_async));
        if let Some(declared) = declared {
            self.check_assignable(
                yielded,
                declared.yields,
                node.first().unwrap_or(node),
                node.first().filter(|_| yielded == operand),
                2322,
            );
        }
        if node.has(Flags::STAR) {
            return self.iteration_of(operand, is_async).map_or(self.t.error, |it| it.returns);
        }
        let expected =
            declared.or_else(|| self.result_expectation(function).and_then(|it| self.generator_types(it, is_async)));
        let is_used = !node.with_parens().parent().is(EXPR_STMT)
            && !node.parent().is_operation(PREFIX_EXPR, VOID_KW)
            && !node.parent().is(SEQUENCE_EXPR);
        if expected.is_none()
            && is_used
            && !node.parent().is(COMPUTED_NAME)
            && self.options.no_implicit_any
            && function.ty().is_none()
            && self.expectation(node).is_none_or(|it| it == self.t.any)
        {
            self.error(node, 7057, "the generator needs a return type, or this `yield` gives `any`");
        }
        expected.map_or(self.t.any, |it| it.next)
    }

    /// A generic function that is passed where a plain one is expected takes its type arguments from there.
    pub(super) fn fit_generic_function(&mut self, node: Node<'a>, ty: Type<'a>, mode: Mode) -> Type<'a> {
        self.fitted_function(node, ty, mode).unwrap_or(ty)
    }

    fn fitted_function(&mut self, node: Node<'a>, ty: Type<'a>, mode: Mode) -> Option<Type<'a>> {
        if ty.is_mapped() || ty.is(Is::OBJECT_LITERAL) || self.is_array_or_tuple(ty) {
            return None;
        }
        let (signature, construct) = match (self.members(ty).calls, self.members(ty).constructs) {
            (&[only], []) => (only, false),
            ([], &[only]) => (only, true),
            _ => return None,
        };
        let expected = (!signature.type_params.is_empty()).then(|| self.apparent_expectation(node, false))??;
        let expected = self.non_nullable(expected);
        let expected = self.single_signature(expected, construct).filter(|it| it.type_params.is_empty())?;
        if mode.contains(Mode::SKIP_GENERIC_FUNCTIONS) {
            self.note_skipped_function(node);
            return Some(self.t.any_function);
        }
        let inference = self.inference_at(node)?;
        let fitted = self
            .adopt_type_params(signature, expected, inference)
            .unwrap_or_else(|| self.instantiate_like(signature, expected, Some(inference)));
        Some(self.function_type(fitted, construct))
    }

    pub(super) fn note_skipped_function(&self, node: Node<'a>) {
        if let Some(inference) = self.inference_at(node) {
            inference.skipped_generic_function.set(true);
        }
    }

    /// If the call returns a function, that function becomes generic in `signature`'s type parameters.
    fn adopt_type_params(
        &mut self,
        signature: Signature<'a>,
        expected: Signature<'a>,
        inference: &'a Inference<'a>,
    ) -> Option<Signature<'a>> {
        let result = self.return_type(inference.signature?);
        self.single_signature(result, false)
            .or_else(|| self.single_signature(result, true))
            .filter(|it| it.type_params.is_empty())?;
        let (params, _) = self.copy_params(signature.0.type_params, self.mapper(&[], &[]));
        let fitted = self.apply_signature(signature, params);
        let trial = self.new_inference(inference.params, None);
        for (source, target) in self.param_pairs(fitted, expected) {
            self.infer_contravariantly(trial, source, target);
        }
        trial.evidence.iter().find(|cell| cell.get().exists())?;
        if let Some((source, target)) = self.result_pair(fitted, expected) {
            self.infer(trial, source, target, Priority::empty());
        }
        let found = || trial.evidence.iter().zip(inference.evidence).filter(|(new, _)| new.get().exists());
        if found().any(|(_, old)| old.get().exists()) {
            return None;
        }
        found().for_each(|(new, old)| old.set(new.get()));
        inference.adopted.set(self.slice(&[inference.adopted.get(), params].concat()));
        Some(fitted)
    }

    /// `f<T>` as an expression or in a `typeof`.
    pub(super) fn apply_type_arguments(&mut self, ty: Type<'a>, node: Node<'a>) -> Type<'a> {
        let Some(list) = node.child(TYPE_ARG_LIST).filter(|_| !ty.is(Is::ANY)) else { return ty };
        let (arguments, mut fits_any) = (self.type_arguments_at(node), false);
        let applied = self.map(ty, |c, variant| {
            let mut members = *c.apparent_members(variant);
            if !members.is_callable() {
                return variant;
            }
            for list in [&mut members.calls, &mut members.constructs] {
                let fitting = list.iter().filter(|&&it| c.takes_type_arguments(it, arguments.len())).collect_vec();
                let applied = fitting.into_iter().map(|&it| c.apply_signature(it, &arguments)).collect_vec();
                *list = c.slice(&applied);
            }
            fits_any |= members.is_callable();
            c.built(members, Some(node), Is::empty())
        });
        if fits_any {
            applied
        } else {
            self.error_about(list, 2635, "{} has no signature for these type arguments", &[ty])
        }
    }
}
