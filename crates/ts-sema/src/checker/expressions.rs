//! Gives each expression its type, and reports what is wrong on the way.

use super::*;

bitflags::bitflags! {
    /// Why an expression is being checked. An argument is checked several times while its call is resolved.
    #[derive(Clone, Copy, PartialEq)]
    pub(super) struct Mode: u8 {
        /// Against one candidate signature, so the result must not be kept.
        const TENTATIVE = 1;
        const INFERRING = 1 << 1;
        /// Closures that need their parameters' types stand in as placeholders.
        const SKIP_SENSITIVE = 1 << 2;
        const SKIP_GENERIC_FUNCTIONS = 1 << 3;
    }
}

impl<'a> Checker<'a> {
    pub(super) fn check(&mut self, node: Node<'a>) -> Type<'a> {
        self.check_in(node, Mode::empty())
    }

    /// The type of an expression in the context that the tree gives it, computed once.
    pub(super) fn type_of_expr(&mut self, node: Node<'a>) -> Type<'a> {
        memo!(self.nodes[node], self.afresh(|c| c.check(node)))
    }

    /// The same, but under a guess about a loop it is computed anew and not kept.
    pub(super) fn current_type_of(&mut self, node: Node<'a>) -> Type<'a> {
        if self.is_in_open_loop() { self.check(node) } else { self.type_of_expr(node) }
    }

    /// The type of an expression that a flow walk meets, which may rest on a guess about a loop.
    pub(super) fn flow_operand(&mut self, node: Node<'a>) -> Type<'a> {
        if let Some(ty) = self.caches.nodes.get(&node).copied().or_else(|| self.quick_type(node)) {
            return ty;
        }
        if !self.is_in_open_loop() {
            return self.type_of_expr(node);
        }
        self.loop_operands.get(&node).copied().unwrap_or_else(|| {
            let ty = self.check(node);
            self.loop_operands.insert(node, ty);
            ty
        })
    }

    /// The type of an assertion or a simple call, found without a look at its operands.
    pub(super) fn quick_type(&mut self, node: Node<'a>) -> Option<Type<'a>> {
        let node = node.skip_parens();
        match node.kind() {
            AS_EXPR | TYPE_ASSERTION if !node.is_const_assertion() => node.ty().map(|ty| self.type_from(ty)),
            CALL_EXPR
                if !node.has(Flags::CHAIN)
                    && node.nth(0).is_entity_name()
                    && !node.nth(0).text().starts_with("Symbol") =>
            {
                let callee = self.flow_operand(node.nth(0));
                self.single_signature(callee, false)
                    .filter(|it| it.type_params.is_empty())
                    .map(|it| self.return_type(it))
            }
            _ => None,
        }
    }

    /// Checks `node` as if the place that it goes to had the type `expected`.
    pub(super) fn check_expecting(
        &mut self,
        node: Node<'a>,
        expected: Type<'a>,
        inference: Option<&'a Inference<'a>>,
        mode: Mode,
    ) -> Type<'a> {
        self.expectations.push((node, expected, inference));
        let mut ty = self.check_in(node, mode | Mode::TENTATIVE | inference.map_or(Mode::empty(), |_| Mode::INFERRING));
        if let Some(inference) = inference {
            inference.sites.take();
        }
        if ty.has_variant(Is::LITERAL) && inference.is_some() {
            let expected = self.instantiate_expectation(expected, node, false);
            ty = if self.expects_literal(expected, ty) { self.regular(ty) } else { ty };
        }
        self.expectations.pop();
        ty
    }

    pub(super) fn check_in(&mut self, node: Node<'a>, mode: Mode) -> Type<'a> {
        if self.is_too_deep() {
            return self.t.error;
        }
        let outer = self.current_node.replace(node);
        self.renew_budget();
        let ty = self.compute_type(node, mode);
        let ty = if mode.intersects(Mode::INFERRING | Mode::SKIP_GENERIC_FUNCTIONS) && ty.is(Is::OBJECT) {
            self.fit_generic_function(node, ty, mode)
        } else {
            ty
        };
        self.current_node = outer;
        ty
    }

    fn compute_type(&mut self, node: Node<'a>, mode: Mode) -> Type<'a> {
        match node.kind() {
            NAME_REF => self.check_name(node, mode),
            LITERAL => self.check_literal(node),
            THIS_EXPR => self.check_this(node),
            SUPER_EXPR => self.check_super(node),
            MEMBER_EXPR | INDEX_EXPR | CALL_EXPR | NEW_EXPR | TAGGED_TEMPLATE | NON_NULL_EXPR => {
                let (ty, may_skip) = self.check_link(node, mode);
                if may_skip { self.or_undefined(ty) } else { ty }
            }
            PAREN_EXPR => self.check_in(node.nth(0), mode),
            BINARY_EXPR => self.check_binary(node, mode),
            ASSIGN_EXPR => self.check_assignment(node, mode),
            PREFIX_EXPR | POSTFIX_EXPR => self.check_unary(node),
            TEMPLATE_EXPR => self.check_template(node),
            ARRAY_EXPR => self.check_array(node, mode),
            OBJECT_EXPR => self.check_object(node, mode),
            FUNCTION_EXPR | ARROW_FUNCTION | METHOD => self.check_closure(node, mode),
            CLASS_EXPR => self.symbol_of(node).map_or(self.t.error, |class| self.type_of_symbol(class)),
            CONDITIONAL_EXPR => {
                self.check_condition(node.nth(0));
                let branches = [1, 2].map(|place| self.check_in(node.nth(place), mode));
                self.best_union(&branches)
            }
            SEQUENCE_EXPR => self.check_sequence(node, mode),
            AS_EXPR | TYPE_ASSERTION | SATISFIES_EXPR => self.check_assertion(node, mode),
            SPREAD_EXPR => {
                let ty = self.check_in(node.nth(0), mode);
                self.iterated_type(ty, false, node.first())
            }
            AWAIT_EXPR => {
                let ty = self.check(node.nth(0));
                self.awaited(ty)
            }
            YIELD_EXPR => self.check_yield(node),
            INSTANTIATION_EXPR => {
                let ty = self.check(node.nth(0));
                self.apply_type_arguments(ty, node)
            }
            IMPORT_CALL => self.check_import_call(node),
            META_PROPERTY if node.operator() == IMPORT_KW => self.global_type("ImportMeta", &[]),
            META_PROPERTY => {
                let owner = Some(node.this_container()).map(|it| if it.is(CONSTRUCTOR) { it.parent() } else { it });
                owner.and_then(|owner| self.symbol_of(owner)).map_or(self.t.error, |symbol| self.type_of_symbol(symbol))
            }
            JSX_ELEMENT => self.jsx_type(node, "Element", &[]).unwrap_or(self.t.error),
            HOLE_EXPR => self.t.undefined_value,
            _ => self.t.error,
        }
    }

    fn check_literal(&mut self, node: Node<'a>) -> Type<'a> {
        let ty = match node.operator() {
            STRING => self.string_literal(self.name_of(node)),
            NUMBER => self.number_literal(value::number_value(node.text())),
            BIGINT => self.literal(Value::BigInt(self.text(value::bigint_value(node.text()))), None),
            NULL_KW => self.t.null_value,
            REGEX => self.global_type("RegExp", &[]),
            keyword => self.truth(keyword == TRUE_KW),
        };
        self.fresh(ty)
    }

    fn check_template(&mut self, node: Node<'a>) -> Type<'a> {
        let mut holes = TypeVec::new();
        for part in node.children() {
            let ty = self.check(part);
            if self.constraint_or_self(ty).may_be(Is::SYMBOL_LIKE) {
                self.error(part, 2731, "a symbol cannot be put in a template; use `String(...)`");
            }
            let is_printable = self.constraint_or_self(ty).variants().all(|it| it.may_be(Is::PRIMITIVE | Is::ANY));
            holes.push(if is_printable { ty } else { self.t.string });
        }
        if holes.iter().all(|hole| hole.is(Is::LITERAL))
            && let Some(value) = self.evaluate(node)
        {
            let ty = self.literal(value, None);
            return self.fresh(ty);
        }
        let wants_pattern = |c: &mut Self, it: Type<'a>| {
            it.is(Is::STRING_LITERAL | Is::TEMPLATE)
                || it.is(Is::OPAQUE) && c.constraint_or_self(it).may_be(Is::STRING_LIKE)
        };
        let is_key = node.with_parens().parent().is(INDEX_EXPR) && node.with_parens().place_in_parent() == 1;
        if !is_key
            && !self.is_const_context(node)
            && !self.expectation(node).is_some_and(|expected| expected.variants().any(|it| wants_pattern(self, it)))
        {
            return self.t.string;
        }
        let texts = template_texts(node).into_iter().map(|text| self.text(text)).collect_vec();
        self.template(&texts, &holes)
    }

    fn check_sequence(&mut self, node: Node<'a>, mode: Mode) -> Type<'a> {
        let is_indirect_call =
            node.nth(0).text() == "0" && matches!(node.with_parens().parent().kind(), CALL_EXPR | TAGGED_TEMPLATE);
        for part in node.children().rev().skip(1) {
            self.check(part);
            if has_no_effect(part) && !is_indirect_call {
                self.error(part, 2695, "this value is unused, and computing it has no effect");
            }
        }
        self.check_in(node.last(), mode)
    }

    fn check_assertion(&mut self, node: Node<'a>, mode: Mode) -> Type<'a> {
        let (Some(operand), Some(annotation)) = (node.expr(), node.ty()) else { return self.t.error };
        if node.is_const_assertion() {
            let ty = self.check_in(operand, mode);
            return self.regular(ty);
        }
        let target = self.type_from(annotation);
        if !node.is(SATISFIES_EXPR) {
            // The operand is compared with the type later, since it may refer to what this expression declares.
            return target;
        }
        let ty = self.check(operand);
        self.check_assignable(ty, target, annotation, Some(operand), 1360);
        ty
    }

    pub(super) fn check_cast(&mut self, node: Node<'a>) {
        let (Some(operand), Some(annotation)) = (node.expr(), node.ty()) else { return };
        let (ty, target) = (self.type_of_expr(operand), self.type_from(annotation));
        let ty = self.base_of_literals(ty);
        let ty = self.stale(ty);
        let widened = self.widen(ty);
        if !self.is_comparable(target, widened) && !self.is_comparable(ty, target) {
            self.error_about(
                node,
                2352,
                "{} and {} have too little in common; convert to `unknown` first if this is meant",
                &[ty, target],
            );
        }
    }

    fn check_import_call(&mut self, node: Node<'a>) -> Type<'a> {
        let arguments = node.items(ARG_LIST).map(|argument| (argument, self.check(argument))).collect_vec();
        let Some(&(specifier, ty)) = arguments.first() else { return self.t.error };
        self.check_assignable(ty, self.t.string, specifier, None, 7036);
        let module = specifier.is_string().then(|| self.module_value(specifier)).flatten();
        let ty = module
            .filter(|module| module.meaning == Meaning::VALUE_MODULE && !self.is_open_ended(*module))
            .map_or(self.t.error, |it| self.type_of_symbol(it));
        self.global_type("Promise", &[ty])
    }

    /// Whether literals here keep their exact, read-only types.
    pub(super) fn is_const_context(&mut self, node: Node<'a>) -> bool {
        let parent = node.parent();
        match parent.kind() {
            AS_EXPR | TYPE_ASSERTION => parent.is_const_assertion(),
            PAREN_EXPR | ARRAY_EXPR | SPREAD_EXPR | TEMPLATE_EXPR if self.is_const_context(parent) => true,
            PROPERTY_ASSIGNMENT | SHORTHAND_PROPERTY if self.is_const_context(parent.parent()) => true,
            _ => {
                let is_literal = matches!(
                    node.skip_parens().kind(),
                    LITERAL | ARRAY_EXPR | OBJECT_EXPR | TEMPLATE_EXPR | PREFIX_EXPR
                );
                is_literal
                    && self.may_expect_const(node)
                    && self.expectation(node).is_some_and(|expected| self.is_const_param(expected))
            }
        }
    }

    fn may_expect_const(&self, node: Node<'a>) -> bool {
        let is_const = |param: &Type<'a>| param.node().is_some_and(|node| node.has(Flags::CONST));
        self.inference_at(node).is_some_and(|inference| inference.params.iter().any(is_const))
    }

    /// The type of a value that is stored in an array or an object.
    pub(super) fn check_stored(&mut self, node: Node<'a>, mode: Mode) -> Type<'a> {
        let ty = self.check_in(node, mode);
        if !ty.has_variant(Is::FRESH | Is::UNIQUE_SYMBOL)
            || ty.is(Is::OBJECT)
            || matches!(node.kind(), AS_EXPR | TYPE_ASSERTION)
        {
            return ty;
        }
        if self.is_const_context(node) {
            return self.regular(ty);
        }
        let expected = self.expectation(node).map(|expected| self.instantiate_expectation(expected, node, false));
        self.widen_for(ty, expected)
    }

    /// Reports a value that may be `null` or `undefined` where one is needed, and gives its type without them.
    pub(super) fn check_present(&mut self, ty: Type<'a>, node: Node<'a>) -> Type<'a> {
        if ty.is(Is::OBJECT | Is::ANY) || !self.options.strict_null_checks {
            return ty;
        }
        let subject = || if node.is_entity_name() { format!("`{}`", node.text()) } else { "this value".into() };
        if ty.is(Is::UNKNOWN) {
            return self.error(node, 18046, format!("{} has the type `unknown`; narrow it first", subject()));
        }
        let bound = self.constraint_or_self(ty);
        let (number, what) = match (bound.has_variant(Is::NULL), bound.has_variant(Is::UNDEFINED)) {
            (false, false) => return ty,
            (true, false) => (18047, "`null`"),
            (false, true) => (18048, "`undefined`"),
            (true, true) => (18049, "`null` or `undefined`"),
        };
        self.error(node, number, format!("{} may be {what}", subject()));
        Some(self.non_nullable(ty)).filter(|rest| !rest.is(Is::NEVER)).unwrap_or(self.t.error)
    }
}

fn has_no_effect(node: Node<'_>) -> bool {
    match node.kind() {
        NAME_REF | LITERAL | TEMPLATE_EXPR | FUNCTION_EXPR | CLASS_EXPR | ARROW_FUNCTION | ARRAY_EXPR | OBJECT_EXPR
        | NON_NULL_EXPR => true,
        PREFIX_EXPR => matches!(node.operator(), BANG | PLUS | MINUS | TILDE | TYPEOF_KW),
        PAREN_EXPR | BINARY_EXPR | SEQUENCE_EXPR => node.children().all(has_no_effect),
        CONDITIONAL_EXPR => node.children().skip(1).all(has_no_effect),
        _ => false,
    }
}
