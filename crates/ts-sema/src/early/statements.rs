//! Early errors in statements and declarations.

use super::*;

impl<'a> Scan<'a> {
    pub(super) fn statement(&mut self, node: Node<'a>) {
        let parent = node.parent();
        let is_top = parent.is(SOURCE_FILE) || parent.is(MODULE_DECL) || parent.parent().is(MODULE_DECL);
        let is_declaration = matches!(node.kind(), CLASS_DECL | INTERFACE_DECL | TYPE_ALIAS_DECL)
            || node.is(VAR_STMT) && node.last().operator() != VAR_KW;
        self.forbid(
            is_declaration && !matches!(parent.kind(), SOURCE_FILE | BLOCK | CASE_CLAUSE),
            node,
            1156,
            "this declaration must be inside a block",
        );
        self.forbid(
            node.has(Flags::ACCESSIBILITY | Flags::STATIC | Flags::READONLY | Flags::ACCESSOR),
            node,
            1044,
            "only a class's member can have this modifier",
        );
        self.forbid(
            node.has(Flags::ABSTRACT) && !node.is(CLASS_DECL)
                || node.has(Flags::ASYNC) && (!node.is(FUNCTION_DECL) || node.has(Flags::AMBIENT)),
            node,
            1042,
            "this modifier cannot be used here",
        );
        self.forbid(
            node.has(Flags::EXPORT | Flags::DECLARE) && !is_top,
            node,
            1184,
            "this modifier can only be used at the top of a file or namespace",
        );
        self.forbid(
            node.is_operation(MODULE_DECL, MODULE_KW) && node.nth(0).is(NAME),
            node,
            1540,
            "a namespace is declared with `namespace`, not `module`",
        );
        let is_action = !is_declaration
            && !matches!(
                node.kind(),
                VAR_STMT | FUNCTION_DECL | ENUM_DECL | MODULE_DECL | BLOCK | NAMESPACE_EXPORT_DECL
            )
            && !matches!(node.kind(), IMPORT_DECL | IMPORT_EQUALS_DECL | EXPORT_DECL | EXPORT_ASSIGNMENT);
        self.forbid(
            is_action && is_top && node.has(Flags::AMBIENT) && !node.is(EMPTY_STMT),
            node,
            1036,
            "only declarations can be here",
        );
        self.forbid(
            node.is(FUNCTION_DECL) && parent.is(LABELED_STMT) && self.is_strict,
            node,
            1344,
            "a function cannot have a label",
        );
        self.forbid(
            node.is(INTERFACE_DECL) && node.child(IMPLEMENTS_CLAUSE).is_some(),
            node,
            1176,
            "an interface extends others, and does not implement them",
        );
        let is_built_in = |name| {
            matches!(
                name,
                "any"
                    | "unknown"
                    | "never"
                    | "number"
                    | "bigint"
                    | "boolean"
                    | "string"
                    | "symbol"
                    | "object"
                    | "undefined"
            )
        };
        let declares_type = matches!(node.kind(), CLASS_DECL | INTERFACE_DECL | TYPE_ALIAS_DECL | ENUM_DECL);
        self.forbid(
            declares_type && self.is_typed && is_built_in(node.headline().text()),
            node,
            2414,
            "this is the name of a built-in type",
        );
        let leaves = |it: &Node<'a>| it.kind().is_function() || it.is(STATIC_BLOCK);
        match node.kind() {
            IMPORT_DECL | EXPORT_DECL | EXPORT_ASSIGNMENT | MODULE_DECL => {
                self.forbid(!is_top, node, 1232, "this can only be at the top of a file or namespace")
            }
            RETURN_STMT => self.forbid(
                node.ancestors().find(leaves).map_or(!self.is_commonjs, |it| it.is(STATIC_BLOCK)),
                node,
                1108,
                "`return` can only be used in a function",
            ),
            WITH_STMT => self.forbid(self.is_strict, node.nth(0), 1101, "`with` is not allowed in strict mode"),
            FUNCTION_DECL => self.forbid(
                node.has(Flags::AMBIENT) && node.body().is_some(),
                node,
                1183,
                "a declared function cannot have a body",
            ),
            SWITCH_STMT => {
                let mut defaults = node.all(CASE_CLAUSE).filter(|clause| clause.expr().is_none());
                defaults
                    .nth(1)
                    .into_iter()
                    .for_each(|clause| self.add(clause, 1113, "a `switch` can have only one `default`"));
            }
            FOR_OF_STMT if node.has(Flags::AWAIT) => self.awaiting(node),
            BREAK_STMT | CONTINUE_STMT | LABELED_STMT => {
                let label = node.child(NAME).map(Node::text);
                let target = node.ancestors().take_while(|it| !leaves(it)).find(|it| match label {
                    Some(label) => it.is(LABELED_STMT) && it.nth(0).text() == label,
                    None => it.kind().is_loop() || it.is(SWITCH_STMT) && node.is(BREAK_STMT),
                });
                let body = std::iter::successors(target, |it| it.is(LABELED_STMT).then(|| it.last())).last();
                self.forbid(node.is(LABELED_STMT) && target.is_some(), node, 1114, "this label is in use already");
                self.forbid(
                    node.is(BREAK_STMT) && target.is_none(),
                    node,
                    1105,
                    "there is nothing here to break out of",
                );
                self.forbid(
                    node.is(CONTINUE_STMT) && !body.is_some_and(|it| it.kind().is_loop()),
                    node,
                    1104,
                    "there is no loop here to continue",
                );
            }
            _ => {}
        }
    }
}
