//! Checks declarations of variables, functions and enums.

use super::*;

impl<'a> Checker<'a> {
    pub(super) fn check_variable(&mut self, node: Node<'a>) {
        let Some(name) = node.name() else { return };
        let is_inferred = node.ty().is_none() && matches!(node.kind(), VAR_DECL | PROPERTY);
        let given = node.expr().filter(|_| is_inferred).map(|value| self.type_of_expr(value));
        let ty = self.type_of_declaration(node);
        if name.is_pattern() && name.children().all(|element| element.name().is_none()) {
            if name.is(ARRAY_PATTERN) {
                self.iterated_type(ty, false, Some(name))
            } else {
                self.check_present(ty, name)
            };
        }
        if let Some(value) = node.expr().filter(|_| given.is_none()) {
            let given = self.type_of_expr(value);
            if node.root_declaration().ty().is_some() || node.is(PARAM) && !name.is_pattern() {
                let ty = if node.is(PARAM) { self.or_undefined(ty) } else { ty };
                self.check_assignable(given, ty, node, Some(value), 2322);
            }
        }
        if node.variable_keyword() == Some(USING_KW) && node.is(VAR_DECL) {
            let mut wanted = vec![self.global_type("Disposable", &[]), self.t.null, self.t.undefined];
            wanted.extend(node.parent().has(Flags::AWAIT).then(|| self.global_type("AsyncDisposable", &[])));
            let wanted = self.union(&wanted);
            self.check_assignable(ty, wanted, node.expr().unwrap_or(node), None, 2850);
        }
        if node.variable_keyword() == Some(VAR_KW)
            && let Some(first) = self.symbol_of(node).and_then(Symbol::value_declaration).filter(|&it| it != node)
        {
            self.check_redeclared_type(first, node, 2403);
        }
    }

    pub(super) fn check_redeclared_type(&mut self, first: Node<'a>, later: Node<'a>, number: u32) {
        let types = [first, later].map(|node| {
            let ty = self.type_of_declaration(node);
            self.without_auto(ty)
        });
        let is_ours = self.file_of(first).source.is_library(self.db);
        if !is_ours && !types.contains(&self.t.error) && !self.is_related(types[0], types[1], Relation::Identity) {
            self.error_about(later, number, "this is declared as {} elsewhere, so it cannot be {} here", &types);
        }
    }

    pub(super) fn check_function(&mut self, node: Node<'a>) {
        if self.awaits_context(node) {
            self.check(node);
        }
        if let Some(rest) = node.params().find(|param| param.has(Flags::REST) && param.ty().is_some()) {
            let ty = self.type_of_declaration(rest);
            if !self.is_array_like(ty) {
                self.error_about(rest, 2370, "a rest parameter must be an array, and this is {}", &[ty]);
            }
        }
        match node.kind() {
            INDEX_SIGNATURE => return self.check_index_signature(node),
            FUNCTION_DECL if self.file_of(node).module.symbol_of(node).is_some() => self.check_function_symbol(node),
            SETTER | GETTER => _ = self.accessor_type(&accessor_pair(node)),
            _ => {}
        }
        let declared = node.ty().and_then(|_| self.annotated_return_type(node));
        if let Some((annotation, declared)) = node.ty().zip(declared) {
            self.check_return_annotation(node, annotation, declared);
        }
        match node.body() {
            Some(body) if body.is(BLOCK) => self.check_paths_return(node, declared),
            Some(value) => self.check_returned(node, value, Some(value)),
            None if declared.is_none() && !matches!(node.kind(), CONSTRUCTOR | SETTER | GETTER) => {
                _ = self.implicit_any(node, self.t.any)
            }
            None => {}
        }
    }

    fn check_return_annotation(&mut self, function: Node<'a>, annotation: Node<'a>, declared: Type<'a>) {
        let is_async = function.has(Flags::ASYNC);
        if function.has(Flags::STAR) && function.body().is_some() {
            let types =
                self.generator_types(declared, is_async).map_or([self.t.any; 3], |it| [it.yields, it.returns, it.next]);
            let generator = self.global_type(if is_async { "AsyncGenerator" } else { "Generator" }, &types);
            self.check_assignable(
                generator,
                if declared.is(Is::VOID) { self.t.never } else { declared },
                annotation,
                None,
                2322,
            );
        } else if is_async && declared != self.t.error && !self.is_global(declared, "Promise") {
            self.error_about(annotation, 1064, "an async function returns a `Promise`, not {}", &[declared]);
        }
        if annotation.is(TYPE_PREDICATE) && annotation.nth(0).text() != "this" {
            let signature = self.signature_of(function);
            match self.predicate(signature) {
                Some(Predicate { subject: Some(place), ty: Some(guarded), .. }) => {
                    let own = self.type_of(signature.params[place]);
                    self.check_assignable(guarded, own, annotation.last(), None, 2677);
                }
                Some(_) => {}
                None => {
                    _ = self.error(annotation, 1225, format!("there is no parameter `{}`", annotation.nth(0).text()))
                }
            }
        }
    }

    fn check_paths_return(&mut self, function: Node<'a>, declared: Option<Type<'a>>) {
        let checks_inferred = self.options.no_implicit_returns && !matches!(function.kind(), CONSTRUCTOR | SETTER);
        if declared.is_none() && !checks_inferred && !function.is(GETTER) || !self.can_finish(function) {
            return;
        }
        let has_return = !function.in_body(RETURN_STMT).is_empty();
        if function.is(GETTER) && !has_return {
            self.error(function, 2378, "a getter must return a value");
        }
        let (signature, place) = (self.signature_of(function), function.ty().unwrap_or(function));
        let wanted = declared.unwrap_or_else(|| self.return_type(signature));
        let wanted = self.returned_part(function, wanted);
        let (number, message) = match declared {
            _ if wanted.may_be(Is::VOID) || wanted.is(Is::ANY | Is::UNDEFINED) => return,
            Some(_) if wanted.is(Is::NEVER) => (2534, "a function that returns {} must not reach its end"),
            Some(_) if !has_return => (2355, "this function must return a value of type {}"),
            Some(_) if !self.is_assignable(self.t.undefined, wanted) => {
                (2366, "this function can end without returning a value of type {}")
            }
            _ if checks_inferred && has_return => (7030, "not every path returns a value of type {}"),
            _ => return,
        };
        self.error_about(place, number, message, &[wanted]);
    }

    fn check_function_symbol(&mut self, node: Node<'a>) {
        let Some(symbol) = self.symbol_of(node) else { return };
        let functions = symbol
            .declarations
            .iter()
            .copied()
            .filter(|it| it.is(FUNCTION_DECL) && std::ptr::eq(it.tree(), node.tree()))
            .collect_vec();
        if functions.first() == Some(&node) {
            self.check_overloads(&functions);
        }
        if let Some(class) = symbol.class().filter(|class| !class.has(Flags::AMBIENT)) {
            for place in [node, class] {
                self.error(place, 2300, format!("`{}` is declared more than once", symbol.name));
            }
        }
    }

    /// Checks all the declarations of one function, method or constructor together.
    pub(super) fn check_overloads(&mut self, declarations: &[Node<'a>]) {
        let bodies = declarations.iter().copied().filter(|node| node.body().is_some()).collect_vec();
        if bodies.len() > 1 {
            declarations.iter().for_each(|&node| _ = self.error(node, 2393, "this has more than one implementation"));
        }
        for (place, &node) in declarations.iter().enumerate().filter(|(_, node)| node.body().is_none()) {
            let follows = |next: &Node<'a>| {
                next.parent() == node.parent() && next.place_in_parent() == node.place_in_parent() + 1
            };
            if !node.has(Flags::AMBIENT | Flags::ABSTRACT | Flags::OPTIONAL)
                && !declarations.get(place + 1).is_some_and(follows)
            {
                self.error(node, 2391, "an implementation must come right after this signature");
            }
            let model = bodies.first().unwrap_or(&declarations[0]);
            if (node.flags() ^ model.flags())
                .intersects(Flags::EXPORT | Flags::PRIVATE | Flags::PROTECTED | Flags::ABSTRACT | Flags::OPTIONAL)
            {
                self.error(node, 2385, "all the overloads must have the same modifiers");
            }
        }
        if let Some(&body) = bodies.first() {
            let implementation = self.signature_of(body);
            let is_unfit = |overload: &&Node<'a>| {
                let overload = self.signature_of(**overload);
                !self.implements_overload(implementation, overload)
            };
            if let Some(&overload) = declarations.iter().filter(|node| node.body().is_none()).find(is_unfit) {
                self.error(overload, 2394, "the implementation does not fit this overload");
            }
        }
    }

    fn check_index_signature(&mut self, node: Node<'a>) {
        let Some(key) = node.params().next().and_then(Node::ty) else { return };
        let ty = self.type_from(key);
        let is_key = |it: Type<'a>| {
            it.factors().any(|it| it.is(Is::STRING | Is::NUMBER | Is::SYMBOL) || self.is_pattern_literal(it))
        };
        if ty != self.t.error && !ty.variants().all(is_key) {
            self.error_about(
                key,
                1268,
                "an index signature's key must be a string, a number, a symbol or a template, not {}",
                &[ty],
            );
        }
    }

    pub(super) fn check_enum(&mut self, node: Node<'a>) {
        for member in node.all(ENUM_MEMBER) {
            let (value, ty) = (self.enum_value(member), member.expr().map(|value| self.type_of_expr(value)));
            match member.expr().zip(ty) {
                _ if is_numeric_name(&member.nth(0).spelling()) && member.nth(0).is(LITERAL_NAME) => {
                    _ = self.error(member, 2452, "an enum member's name cannot be a number")
                }
                _ if value.is_some() => {}
                Some((value, _)) if node.has(Flags::CONST | Flags::AMBIENT) => {
                    _ = self.error(value, 2474, "this must be a constant expression")
                }
                Some((value, ty)) => _ = self.check_assignable(ty, self.t.number, value, None, 18033),
                None if !node.has(Flags::AMBIENT) => {
                    _ = self.error(member, 1061, "this member needs a value, since the one before it is not a number")
                }
                None => {}
            }
        }
    }
}
