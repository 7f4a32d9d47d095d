//! Early errors in the members of classes and types.

use super::*;

/// Whether a member's modifiers are written in the one order that is allowed.
fn modifiers_are_in_order(member: Node<'_>) -> bool {
    let rank = |token: ts_syntax::Token| match token.kind {
        PUBLIC_KW | PROTECTED_KW | PRIVATE_KW => Some(0),
        STATIC_KW | ABSTRACT_KW => Some(1),
        OVERRIDE_KW => Some(2),
        READONLY_KW | ASYNC_KW | ACCESSOR_KW => Some(3),
        _ => None,
    };
    member.flags().bits().count_ones() < 2 || member.tokens().filter_map(rank).is_sorted()
}

impl<'a> Scan<'a> {
    pub(super) fn member(&mut self, node: Node<'a>) {
        let (owner, params) = (node.parent(), node.params().count());
        let has_content =
            node.kind().is_function() && node.body().is_some() || node.is(PROPERTY) && node.expr().is_some();
        self.forbid(node.is(GETTER) && params != 0, node, 1054, "a getter cannot have parameters");
        self.forbid(
            node.is(SETTER) && (params != 1 || node.params().any(|it| it.has(Flags::REST | Flags::OPTIONAL))),
            node,
            1049,
            "a setter must have exactly one parameter",
        );
        self.forbid(
            matches!(node.kind(), SETTER | CONSTRUCTOR) && node.ty().is_some(),
            node,
            1095,
            "this cannot have a return type",
        );
        self.forbid(
            matches!(node.kind(), GETTER | SETTER | CONSTRUCTOR) && node.child(TYPE_PARAM_LIST).is_some(),
            node,
            1094,
            "this cannot have type parameters",
        );
        self.forbid(
            node.is(INDEX_SIGNATURE)
                && (params != 1
                    || node.ty().is_none()
                    || node.params().any(|it| it.ty().is_none() || it.has(Flags::REST | Flags::OPTIONAL))),
            node,
            1096,
            "an index signature needs one typed key and a type",
        );
        self.forbid(
            node.has(Flags::READONLY) && !matches!(node.kind(), PROPERTY | INDEX_SIGNATURE),
            node,
            1024,
            "only a property can be `readonly`",
        );
        self.forbid(node.has(Flags::ASYNC) && !node.is(METHOD), node, 1042, "only a method can be `async`");
        self.forbid(
            node.has(Flags::EXPORT | Flags::CONST | Flags::IN | Flags::OUT)
                || (node.flags() & Flags::ACCESSIBILITY).bits().count_ones() > 1,
            node,
            1031,
            "a member cannot have these modifiers",
        );
        if matches!(owner.kind(), INTERFACE_DECL | OBJECT_TYPE) {
            self.forbid(has_content, node, 1246, "a member of a type cannot have a body or an initialiser");
            self.forbid(
                node.has(Flags::ACCESSIBILITY | Flags::STATIC | Flags::ABSTRACT | Flags::ASYNC | Flags::DECLARE),
                node,
                1070,
                "a member of a type cannot have this modifier",
            );
        } else if owner.kind().is_class() {
            let name = node.name().map_or("", Node::text);
            self.forbid(!modifiers_are_in_order(node), node, 1029, "these modifiers are in the wrong order");
            self.forbid(
                node.is(INDEX_SIGNATURE) && node.has(Flags::ACCESSIBILITY),
                node,
                1071,
                "an index signature cannot have this modifier",
            );
            self.forbid(
                node.has(Flags::ABSTRACT) && !owner.has(Flags::ABSTRACT),
                node,
                1244,
                "only an abstract class can have abstract members",
            );
            self.forbid(
                node.has(Flags::ABSTRACT)
                    && (has_content || node.has(Flags::PRIVATE | Flags::STATIC) || node.is(CONSTRUCTOR)),
                node,
                1245,
                "this member cannot be abstract",
            );
            self.forbid(
                node.has(Flags::AMBIENT) && has_content && !node.has(Flags::READONLY),
                node,
                1183,
                "a declared member cannot have a body or an initialiser",
            );
            self.forbid(
                node.has(Flags::DEFINITE) && (has_content || node.ty().is_none()),
                node,
                1263,
                "`!` needs a type and no initialiser",
            );
            self.forbid(
                name.starts_with('#') && node.has(Flags::ACCESSIBILITY | Flags::ABSTRACT | Flags::DECLARE),
                node,
                18010,
                "a private name cannot have this modifier",
            );
            self.forbid(
                name == "#constructor" || name == "constructor" && !node.is(CONSTRUCTOR) && !node.has(Flags::STATIC),
                node,
                18006,
                "this member cannot be named `constructor`",
            );
            self.forbid(
                name == "prototype" && node.has(Flags::STATIC) && !node.has(Flags::AMBIENT),
                node,
                2699,
                "a static member cannot be named `prototype`",
            );
        }
        self.forbid(
            !owner.kind().is_class() && node.name().is_some_and(|it| it.is(PRIVATE_NAME)),
            node,
            18016,
            "only a class can have private names",
        );
    }
}
