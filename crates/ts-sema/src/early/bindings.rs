//! Early errors in names, parameters, patterns and variables.

use super::*;

impl<'a> Scan<'a> {
    pub(super) fn name(&mut self, node: Node<'a>) {
        let (text, parent) = (&*node.spelling(), node.parent());
        if text.len() < 3 || !self.is_strict || node.has(Flags::AMBIENT) {
            return;
        }
        let declares = matches!(
            parent.kind(),
            VAR_DECL | PARAM | BINDING_ELEMENT | FUNCTION_DECL | FUNCTION_EXPR | CLASS_DECL | CLASS_EXPR
        ) && node.is(NAME);
        if matches!(text, "eval" | "arguments") {
            self.forbid(
                declares || node.is(NAME_REF) && node.assigner().is_some(),
                node,
                1100,
                "this name cannot be bound or assigned in strict mode",
            );
        } else if STRICT_RESERVED.contains(&text) {
            self.forbid(
                declares || node.is(NAME_REF) && !parent.is(JSX_OPENING),
                node,
                1212,
                "this word is reserved in strict mode",
            );
        } else if text == "await" && declares {
            let is_reserved = node.enclosing_function().map_or(self.is_module, |function| {
                function.has(Flags::ASYNC) && (function != parent || parent.is(FUNCTION_EXPR))
            });
            self.forbid(is_reserved, node, 1359, "`await` is a reserved word here");
        }
    }

    pub(super) fn binding_list(&mut self, list: Node<'a>) {
        let mut after_optional = false;
        for item in list.children() {
            if item.has(Flags::REST) {
                self.forbid(
                    item != list.last() || list.has(Flags::TRAILING_COMMA) && !list.has(Flags::AMBIENT),
                    item,
                    1014,
                    "nothing can follow a rest element",
                );
                self.forbid(
                    item.expr().is_some() || item.has(Flags::OPTIONAL),
                    item,
                    1048,
                    "a rest element cannot be optional or have a default",
                );
            } else if item.is(PARAM) {
                self.forbid(
                    item.has(Flags::OPTIONAL) && item.expr().is_some(),
                    item,
                    1015,
                    "a parameter with a default is optional already",
                );
                self.forbid(
                    after_optional && !item.has(Flags::OPTIONAL) && item.expr().is_none(),
                    item,
                    1016,
                    "a required parameter cannot follow an optional one",
                );
                after_optional |= item.has(Flags::OPTIONAL);
            }
            if item.is(PARAM) {
                let has_body = list.parent().body().is_some();
                let is_pattern = item.name().is_some_and(Shape::is_pattern);
                let first_statement =
                    list.parent().child(BLOCK).and_then(Node::first).filter(|it| it.is(EXPR_STMT)).map(|it| it.nth(0));
                if let Some(directive) =
                    first_statement.filter(|it| it.operator() == STRING && it.spelling() == "use strict")
                    && (is_pattern || item.expr().is_some() || item.has(Flags::REST))
                {
                    self.add(item, 1346, "a function with `\"use strict\"` can have only plain parameters");
                    self.add(directive, 1347, "this cannot be used in a function with defaults, patterns or a rest");
                }
                self.forbid(
                    is_pattern && has_body && item.has(Flags::OPTIONAL),
                    item,
                    2463,
                    "a pattern cannot be optional; give it a default",
                );
                self.forbid(
                    item.has(Flags::PARAMETER_PROPERTY) && (is_pattern || item.has(Flags::REST)),
                    item,
                    1317,
                    "a pattern or a rest cannot declare a property",
                );
                self.forbid(
                    item.expr().is_some() && !has_body,
                    item,
                    2371,
                    "only an implementation can give a parameter a default",
                );
                self.forbid(
                    item.has(Flags::PARAMETER_PROPERTY) && !(has_body && list.parent().is(CONSTRUCTOR)),
                    item,
                    2369,
                    "only a constructor's implementation can declare properties",
                );
                self.forbid(
                    item.operator() == THIS_KW
                        && (Some(item) != list.first()
                            || matches!(list.parent().kind(), ARROW_FUNCTION | CONSTRUCTOR | GETTER | SETTER)),
                    item,
                    2680,
                    "`this` cannot be a parameter here",
                );
            }
        }
    }

    pub(super) fn variable(&mut self, node: Node<'a>) {
        let (value, is_pattern) = (node.expr(), node.name().is_some_and(Shape::is_pattern));
        if let Some(statement) = node.declaring_loop() {
            self.forbid(value.is_some() && self.is_strict, node, 1189, "a loop's variable cannot have an initialiser");
            self.forbid(node.ty().is_some(), node, 2483, "a loop's variable cannot have a type annotation");
            self.forbid(Some(node) != node.parent().first(), node, 1091, "this loop can declare only one variable");
            self.forbid(
                statement.is(FOR_IN_STMT) && is_pattern && self.is_typed,
                node,
                2491,
                "a key cannot be destructured",
            );
        } else if node.parent().is(CATCH_CLAUSE) {
            self.forbid(value.is_some(), node, 1197, "a caught value cannot have an initialiser");
            self.forbid(
                node.ty().is_some_and(|ty| ty.is(KEYWORD_TYPE) && !matches!(ty.text(), "any" | "unknown")),
                node,
                1196,
                "a caught value's type must be `any` or `unknown`",
            );
        } else if node.has(Flags::AMBIENT) {
            self.forbid(
                value.is_some() && (!node.is_constant() || node.ty().is_some()),
                node,
                1039,
                "a declared variable cannot have an initialiser",
            );
        } else {
            self.forbid(
                value.is_none() && (node.is_constant() || is_pattern),
                node,
                1155,
                "this declaration needs an initialiser",
            );
            self.forbid(
                node.has(Flags::DEFINITE) && (value.is_some() || node.ty().is_none()),
                node,
                1263,
                "`!` needs a type and no initialiser",
            );
        }
    }
}
