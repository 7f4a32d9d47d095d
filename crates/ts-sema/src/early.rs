//! Early errors: what the parser accepts and the language forbids, found without types.
//!
//! Node refuses to run a module that has one of the JavaScript errors among these, so they apply to `.js` files too.

mod javascript;
mod redeclarations;

use std::collections::{HashMap, HashSet};

use ts_syntax::{Flags, Node, SyntaxKind::*, value};

use crate::binder::{Meaning, Module};
use crate::config::Options;
use crate::shape::{Shape, is_logical};

/// The node to underline, tsc's number and the message.
pub(crate) type Fault<'a> = (Node<'a>, u32, String);

const STRICT_RESERVED: [&str; 9] =
    ["implements", "interface", "let", "package", "private", "protected", "public", "static", "yield"];

struct Scan<'a> {
    faults: Vec<Fault<'a>>,
    is_module: bool,
    /// TypeScript and modules are strict. A script in plain JavaScript is let off the rules of strict mode.
    is_strict: bool,
    is_typed: bool,
    is_commonjs: bool,
}

pub(crate) fn faults<'a>(module: &'a Module, options: Options, is_commonjs: bool) -> Vec<Fault<'a>> {
    let (tree, is_typed) = (&*module.tree, module.tree.dialect().types);
    let mut scan = Scan {
        faults: Vec::new(),
        is_module: module.is_module,
        is_strict: is_typed || !is_commonjs,
        is_typed,
        is_commonjs,
    };
    for &(earlier, later) in module.conflicts.iter().filter(|_| is_typed) {
        let is_lexical = module
            .symbol_of(tree.node(earlier))
            .is_some_and(|id| module.symbols[id as usize].meaning.contains(Meaning::LET));
        for node in [earlier, later].map(|index| tree.node(index)) {
            scan.add_redeclaration(node.name().unwrap_or(node), if is_lexical { 2451 } else { 2300 });
        }
    }
    for node in tree.nodes() {
        if is_commonjs {
            scan.is_strict = javascript::is_in_strict_code(node);
        }
        if !is_typed {
            scan.javascript(node);
            scan.redeclarations(node);
        }
        scan.node(node);
        scan.forbid(
            node.is(DECORATOR) && !may_decorate(node.parent(), options.legacy_decorators),
            node,
            1206,
            "a decorator cannot be used here",
        );
        if is_typed
            && node.is(VAR_DECL)
            && node.variable_keyword() == Some(VAR_KW)
            && is_hoisted_past_namesake(module, node)
        {
            scan.add(node, 2481, "a block around this `var` declares the same name");
        }
        if options.erasable_only && has_runtime_form(node) {
            scan.add(node, 1294, "this is not allowed with `erasableSyntaxOnly`");
        }
    }
    scan.faults
}

fn may_decorate(node: Node<'_>, is_legacy: bool) -> bool {
    match node.kind() {
        CLASS_DECL | CLASS_EXPR => true,
        PARAM => is_legacy && node.operator() != THIS_KW,
        PROPERTY => node.parent().kind().is_class() && (is_legacy || !node.has(Flags::ABSTRACT | Flags::DECLARE)),
        kind => matches!(kind, METHOD | GETTER | SETTER) && node.parent().kind().is_class() && node.body().is_some(),
    }
}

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

/// Whether a `var` would be hoisted past a block that declares its name lexically.
fn is_hoisted_past_namesake(module: &Module, variable: Node<'_>) -> bool {
    let name = variable.headline().text();
    let scopes = variable.ancestors().take_while(|it| !it.kind().is_function() && !it.is(CATCH_CLAUSE));
    let mut namesakes = scopes.filter_map(|scope| module.locals(scope).get(name));
    namesakes
        .any(|&id| module.symbols[id as usize].meaning.contains(Meaning::LET) && Some(id) != module.symbol_of(variable))
}

fn has_runtime_form(node: Node<'_>) -> bool {
    !node.has(Flags::AMBIENT)
        && match node.kind() {
            PARAM => node.has(Flags::PARAMETER_PROPERTY),
            MODULE_DECL => node.is_instantiated(),
            kind => matches!(kind, ENUM_DECL | IMPORT_EQUALS_DECL | TYPE_ASSERTION),
        }
}

impl<'a> Scan<'a> {
    fn add(&mut self, node: Node<'a>, number: u32, message: &str) {
        self.faults.push((node, number, message.to_owned()));
    }

    fn add_redeclaration(&mut self, name: Node<'a>, number: u32) {
        self.add(name, number, &format!("`{}` is declared more than once", name.text()));
    }

    fn forbid(&mut self, is_wrong: bool, node: Node<'a>, number: u32, message: &str) {
        if is_wrong {
            self.add(node, number, message);
        }
    }

    fn node(&mut self, node: Node<'a>) {
        match node.kind() {
            NAME | NAME_REF => self.name(node),
            PARAM_LIST | ARRAY_PATTERN | OBJECT_PATTERN => self.binding_list(node),
            VAR_DECL => self.variable(node),
            TYPE_PARAM => {
                let is_generic_type = matches!(node.parent().parent().kind(), INTERFACE_DECL | TYPE_ALIAS_DECL);
                self.forbid(
                    node.has(Flags::CONST) && is_generic_type,
                    node,
                    1277,
                    "only a function's or a class's type parameter can be `const`",
                );
                self.forbid(
                    node.has(Flags::IN | Flags::OUT) && node.parent().parent().kind().is_signature(),
                    node,
                    1274,
                    "a function's type parameter has no variance",
                );
            }
            OBJECT_EXPR | ARRAY_EXPR => self.literal(node),
            kind if kind.is_member() => self.member(node),
            kind if kind.is_stmt() => self.statement(node),
            _ => self.expression(node),
        }
    }

    fn name(&mut self, node: Node<'a>) {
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

    fn binding_list(&mut self, list: Node<'a>) {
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

    fn variable(&mut self, node: Node<'a>) {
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

    fn literal(&mut self, node: Node<'a>) {
        let is_target = node.assigner().is_some();
        let mut seen = HashSet::new();
        for part in node.children() {
            let is_rest = is_target && matches!(part.kind(), SPREAD_EXPR | SPREAD_PROPERTY);
            self.forbid(
                is_rest && (part != node.last() || node.has(Flags::TRAILING_COMMA)),
                part,
                2462,
                "nothing can follow a rest element",
            );
            self.forbid(
                !is_target && part.is(SHORTHAND_PROPERTY) && part.children().len() > 1,
                part,
                1312,
                "a property's value follows `:`, not `=`",
            );
            if !is_target && node.is(OBJECT_EXPR) && !part.is(SPREAD_PROPERTY) && !part.nth(0).is(COMPUTED_NAME) {
                self.forbid(
                    part.has(Flags::OPTIONAL | Flags::PARAMETER_PROPERTY | Flags::STATIC),
                    part,
                    1042,
                    "a member of an object literal cannot have this modifier",
                );
                let name = part.nth(0).spelling();
                let sides = [!part.is(SETTER), !part.is(GETTER)].into_iter().enumerate().filter(|side| side.1);
                let is_repeated = sides.filter(|side| !seen.insert((name.clone(), side.0))).count() > 0;
                self.forbid(is_repeated && self.is_typed, part.nth(0), 1117, "this object has that property already");
            }
        }
    }

    fn member(&mut self, node: Node<'a>) {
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
                name == "prototype" && node.has(Flags::STATIC | Flags::AMBIENT) && !node.has(Flags::AMBIENT),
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

    fn statement(&mut self, node: Node<'a>) {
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

    fn awaiting(&mut self, node: Node<'a>) {
        let is_own = |it: &Node<'a>| {
            it.kind().is_function() && !it.name().is_some_and(|name| name.contains(node))
                || it.is(STATIC_BLOCK)
                || it.is(PROPERTY) && it.expr().is_some_and(|it| it.contains(node))
        };
        match node.ancestors().find(is_own) {
            Some(function) => self.forbid(
                !function.has(Flags::ASYNC),
                node,
                1308,
                "`await` can only be used in an async function or at the top of a module",
            ),
            None => {
                self.forbid(!self.is_module, node, 1375, "`await` can be at the top of a file only if it is a module")
            }
        }
    }

    fn expression(&mut self, node: Node<'a>) {
        match node.kind() {
            AWAIT_EXPR => self.awaiting(node),
            YIELD_EXPR => self.forbid(
                !node.enclosing_function().is_some_and(|it| it.has(Flags::STAR)),
                node,
                1163,
                "`yield` can only be used in a generator",
            ),
            BINARY_EXPR if is_logical(node.operator()) => {
                let is_other = |it: Node<'a>| {
                    it.is(BINARY_EXPR)
                        && is_logical(it.operator())
                        && (it.operator() == QUESTION2) != (node.operator() == QUESTION2)
                };
                self.forbid(
                    node.children().any(is_other),
                    node,
                    5076,
                    "`??` cannot be mixed with `||` or `&&` without parentheses",
                );
            }
            BINARY_EXPR if node.operator() == STAR2 => {
                let left = node.nth(0);
                let is_unary = matches!(left.kind(), PREFIX_EXPR | AWAIT_EXPR | TYPE_ASSERTION)
                    && !matches!(left.operator(), PLUS2 | MINUS2);
                self.forbid(is_unary, left, 17006, "this needs parentheses before `**`");
            }
            PREFIX_EXPR => self.forbid(
                self.is_strict && node.operator() == DELETE_KW && node.nth(0).is(NAME_REF),
                node,
                1102,
                "a variable cannot be deleted",
            ),
            LITERAL if node.operator() == NUMBER => {
                self.forbid(
                    self.is_strict && matches!(node.text().as_bytes(), [b'0', b'0'..=b'9', ..]),
                    node,
                    1121,
                    "a number cannot start with `0`; octal is written `0o`",
                );
            }
            LITERAL if node.operator() == STRING && node.has(Flags::ESCAPED) && !node.parent().is(JSX_ATTRIBUTE) => {
                let cooked = value::cook(value::unquote(node.text()));
                self.forbid(
                    cooked.malformed || cooked.legacy && self.is_strict,
                    node,
                    1125,
                    "this string has an invalid escape",
                );
            }
            LITERAL if node.operator() == REGEX => {
                let (pattern, flags) = value::regex_parts(node.text());
                let has_long_escape = pattern.replace(r"\\", "").contains(r"\u{");
                self.forbid(
                    self.is_typed && has_long_escape && !flags.contains(['u', 'v']),
                    node,
                    1538,
                    r"`\u{...}` needs the `u` flag",
                );
                let is_valid = flags.chars().all(|flag| "dgimsuvy".contains(flag) && flags.matches(flag).count() == 1)
                    && !(flags.contains('u') && flags.contains('v'));
                self.forbid(!is_valid, node, 1499, "these flags are not valid");
                let flags = regress::Flags { no_opt: true, ..flags.into() };
                if let Err(error) = regress::Regex::with_flags(pattern, flags) {
                    self.add(
                        node,
                        1507,
                        &format!("this regular expression is not valid: {}", error.text.to_lowercase()),
                    );
                }
            }
            TEMPLATE_EXPR if !node.parent().is(TAGGED_TEMPLATE) && node.text().contains('\\') => {
                let mut chunks =
                    node.tokens().map(|token| &node.tree().text()[token.start as usize..token.end as usize]);
                self.forbid(
                    chunks.any(|chunk| value::template_cooked(chunk).is_none()),
                    node,
                    1125,
                    "this template has an invalid escape",
                );
            }
            TAGGED_TEMPLATE => {
                self.forbid(node.has(Flags::CHAIN), node, 1358, "a tagged template cannot be part of an optional chain")
            }
            META_PROPERTY if node.operator() == NEW_KW => self.forbid(
                node.this_container().is(SOURCE_FILE),
                node,
                17013,
                "`new.target` can only be used in a function",
            ),
            SUPER_EXPR => self.forbid(
                !matches!(node.parent().kind(), MEMBER_EXPR | INDEX_EXPR | CALL_EXPR),
                node,
                1034,
                "`super` must be called, or have a member read",
            ),
            EXTENDS_CLAUSE => self.forbid(
                node.parent().kind().is_class() && node.children().len() > 1,
                node.last(),
                1174,
                "a class can extend only one class",
            ),
            INFER_TYPE => self.forbid(
                !node.ancestors().any(|it| it.is(CONDITIONAL_TYPE) && it.nth(1).contains(node)),
                node,
                1338,
                "`infer` can only be used after a conditional type's `extends`",
            ),
            _ => {}
        }
    }
}
