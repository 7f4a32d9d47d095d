//! The early errors that TypeScript files get from the checker, or not at all, and JavaScript files get here.

use super::*;

const RESERVED: &str = "break case catch class const continue debugger default delete do else enum export extends false \
    finally for function if import in instanceof new null return super switch this throw true try typeof var void while with";

pub(super) fn is_in_strict_code(node: Node<'_>) -> bool {
    node.ancestors().chain([node]).any(|outer| match outer.kind() {
        SOURCE_FILE => ts_syntax::says_strict(outer),
        kind => kind.is_class() || kind.is_function() && outer.child(BLOCK).is_some_and(ts_syntax::says_strict),
    })
}

/// The function, field or static block whose `yield` and `await` apply to a node.
fn context_of(node: Node<'_>) -> Option<Node<'_>> {
    let is_outside = |outer: Node<'_>| !outer.is(FUNCTION_EXPR) && outer.name().is_some_and(|name| name.contains(node));
    let has_context = |outer: Node<'_>| outer.kind().is_function() || matches!(outer.kind(), PROPERTY | STATIC_BLOCK);
    node.ancestors().find(|&outer| has_context(outer) && !is_outside(outer))
}

/// Whether a name declares or refers to a variable or a label, and so cannot be a reserved word.
fn is_identifier(name: Node<'_>) -> bool {
    let parent = name.parent();
    match parent.kind() {
        JSX_OPENING | JSX_CLOSING => false,
        IMPORT_SPECIFIER => name == parent.last(),
        VAR_DECL | PARAM | BINDING_ELEMENT | FUNCTION_DECL | FUNCTION_EXPR | CLASS_DECL | CLASS_EXPR => true,
        LABELED_STMT | BREAK_STMT | CONTINUE_STMT | DEFAULT_IMPORT | NAMESPACE_IMPORT => true,
        _ => name.is(NAME_REF),
    }
}

impl<'a> Scan<'a> {
    pub(super) fn javascript(&mut self, node: Node<'a>) {
        let parent = node.parent();
        match node.kind() {
            NAME | NAME_REF if is_identifier(node) => self.identifier(node),
            PRIVATE_NAME | PRIVATE_NAME_REF if !parent.kind().is_member() => self.private_use(node),
            SUPER_EXPR => self.super_use(node),
            ASSIGN_EXPR => self.target(node.nth(0), node.operator() == EQ),
            PREFIX_EXPR | POSTFIX_EXPR if matches!(node.operator(), PLUS2 | MINUS2) => self.target(node.nth(0), false),
            FOR_INIT if !parent.is(FOR_STMT) => node.expr().into_iter().for_each(|target| self.target(target, true)),
            PREFIX_EXPR if node.operator() == DELETE_KW => {
                let operand = node.nth(0).skip_parens();
                self.forbid(
                    operand.is(MEMBER_EXPR) && operand.last().is(PRIVATE_NAME),
                    node,
                    18011,
                    "a private member cannot be deleted",
                );
                self.forbid(self.is_strict && operand.is(NAME_REF), node, 1102, "a variable cannot be deleted");
            }
            YIELD_EXPR | AWAIT_EXPR => {
                let params = context_of(node).and_then(|function| function.child(PARAM_LIST));
                self.forbid(
                    params.is_some_and(|list| list.contains(node)),
                    node,
                    2523,
                    "a parameter's default cannot wait or yield",
                );
            }
            IMPORT_CALL => {
                let arguments = || node.items(ARG_LIST);
                let is_plain = matches!(arguments().count(), 1 | 2) && !arguments().any(|it| it.is(SPREAD_EXPR));
                self.forbid(!is_plain, node, 1450, "`import()` takes a name, and may take options");
                let callee = std::iter::successors(Some(node), |&it| {
                    Some(it.parent()).filter(|outer| outer.is_access() && outer.nth(0) == it)
                });
                let is_constructed =
                    callee.last().is_some_and(|it| it.parent().is(NEW_EXPR) && it.parent().nth(0) == it);
                self.forbid(is_constructed, node, 1109, "`import()` cannot be used with `new`");
            }
            META_PROPERTY => self.forbid(
                self.is_commonjs && node.operator() == IMPORT_KW,
                node,
                1470,
                "only an ES module has `import.meta`",
            ),
            FUNCTION_DECL if !matches!(parent.kind(), SOURCE_FILE | BLOCK | CASE_CLAUSE) => {
                let is_tolerated = !self.is_strict && !node.has(Flags::ASYNC | Flags::STAR) && !parent.kind().is_loop();
                self.forbid(!is_tolerated, node, 1156, "this declaration must be inside a block");
            }
            VAR_LIST if node.operator() == USING_KW => {
                let is_misplaced = parent.parent().is(CASE_CLAUSE) || parent.parent().is(FOR_IN_STMT);
                let has_pattern = node.children().filter_map(Node::name).any(Shape::is_pattern);
                self.forbid(is_misplaced || has_pattern, node, 1492, "`using` cannot be used like this");
            }
            IMPORT_ATTRIBUTES => self.forbid_repeats(node.children().map(|attribute| attribute.nth(0))),
            OBJECT_EXPR if node.assigner().is_none() => {
                let keys = node.all(PROPERTY_ASSIGNMENT).map(|property| property.nth(0));
                self.forbid_repeats(keys.filter(|key| key.spelling() == "__proto__"));
            }
            CLASS_DECL | CLASS_EXPR => self.class_names(node),
            _ => {}
        }
    }

    fn identifier(&mut self, name: Node<'a>) {
        let is_reserved = match &*name.spelling() {
            "yield" => self.is_strict || context_of(name).is_some_and(|it| it.has(Flags::STAR)),
            "await" => {
                !self.is_commonjs || context_of(name).is_some_and(|it| it.has(Flags::ASYNC) || it.is(STATIC_BLOCK))
            }
            "arguments" => matches!(name.this_container().kind(), PROPERTY | STATIC_BLOCK),
            "let" if name.parent().variable_keyword().is_some_and(|keyword| keyword != VAR_KW) && name.is(NAME) => true,
            word => {
                self.is_strict && STRICT_RESERVED.contains(&word)
                    || name.has(Flags::ESCAPED) && RESERVED.split_whitespace().any(|reserved| reserved == word)
            }
        };
        self.forbid(is_reserved, name, 1212, "this word cannot be used as a name here");
    }

    fn private_use(&mut self, name: Node<'a>) {
        let declares = |class: Node<'a>| {
            !class.child(EXTENDS_CLAUSE).is_some_and(|clause| clause.contains(name))
                && class
                    .members()
                    .filter_map(Node::name)
                    .any(|it| it.is(PRIVATE_NAME) && it.spelling() == name.spelling())
        };
        let is_declared = name.ancestors().filter(|outer| outer.kind().is_class()).any(declares);
        self.forbid(!is_declared, name, 1111, "this private name is not declared by a class around it");
        self.forbid(name.parent().nth(0).is(SUPER_EXPR), name, 1003, "`super` has no private members");
    }

    fn super_use(&mut self, node: Node<'a>) {
        let container = node.this_container();
        if node.parent().is(CALL_EXPR) {
            let is_allowed = container.is(CONSTRUCTOR) && container.parent().base_class().is_some();
            self.forbid(!is_allowed, node, 2337, "only a derived class's constructor can call `super`");
        } else {
            self.forbid(!container.kind().is_member(), node, 2660, "only a member can use `super`");
        }
    }

    fn target(&mut self, node: Node<'a>, may_destructure: bool) {
        if !may_destructure || !matches!(node.kind(), ARRAY_EXPR | OBJECT_EXPR) {
            let inner = node.skip_parens();
            let is_valid = inner.is(NAME_REF)
                || inner.is_access() && !inner.has(Flags::CHAIN)
                || inner.is(CALL_EXPR) && !self.is_strict;
            return self.forbid(!is_valid, node, 2364, "this cannot be assigned to");
        }
        for part in node.children() {
            match (part.kind(), if part.is(PROPERTY_ASSIGNMENT) { part.last() } else { part }) {
                (HOLE_EXPR | SHORTHAND_PROPERTY, _) => {}
                (SPREAD_EXPR | SPREAD_PROPERTY, _) => self.target(part.nth(0), part.is(SPREAD_EXPR)),
                (_, element) if element.is_operation(ASSIGN_EXPR, EQ) => {}
                (_, element) => self.target(element, true),
            }
        }
    }

    fn class_names(&mut self, class: Node<'a>) {
        class.all(CONSTRUCTOR).skip(1).for_each(|extra| self.add(extra, 2392, "a class can have only one constructor"));
        let mut seen = HashMap::new();
        for member in class.members() {
            let Some(name) = member.name().filter(|name| !name.is(COMPUTED_NAME)) else { continue };
            let is_static = member.has(Flags::STATIC);
            let is_special = match &*name.spelling() {
                "constructor" => {
                    member.is(PROPERTY)
                        || !is_static && !member.is(CONSTRUCTOR)
                        || member.has(Flags::STAR) && !is_static
                }
                word => word == "prototype" && is_static,
            };
            self.forbid(is_special, name, 18006, "a member of this kind cannot have this name");
            if let Some(other) = name.is(PRIVATE_NAME).then(|| seen.insert(name.spelling(), member)).flatten() {
                let is_pair = matches!((other.kind(), member.kind()), (GETTER, SETTER) | (SETTER, GETTER));
                if !is_pair || other.has(Flags::STATIC) != is_static {
                    self.add_redeclaration(name, 2300);
                }
            }
        }
    }
}
