//! Questions about syntax that need no scopes.

use ir::{Dynamic, Symbol, Text};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node, value};

/// The text of a name, without escapes or quotes.
pub fn name_of(node: Node<'_>) -> Symbol {
    let quoted = node.operator() == STRING;
    value::unescape(if quoted { value::unquote(node.text()) } else { node.text() }).as_ref().into()
}

pub fn string(text: &str) -> Dynamic {
    Dynamic::String(Text::new(text))
}

/// The expression inside parentheses and type syntax.
pub fn bare(mut node: Node<'_>) -> Node<'_> {
    while is_wrapper(node) {
        node = node.expr().expect("the parser fills required children");
    }
    node
}

pub fn is_wrapper(node: Node<'_>) -> bool {
    matches!(node.kind(), PAREN_EXPR | AS_EXPR | SATISFIES_EXPR | TYPE_ASSERTION | NON_NULL_EXPR | INSTANTIATION_EXPR)
}

/// Whether the node leaves nothing behind when types are erased.
pub fn is_erased(node: Node<'_>) -> bool {
    let kind = node.kind();
    node.has(Flags::DECLARE | Flags::AMBIENT | Flags::TYPE_ONLY)
        || kind.is_type()
        || matches!(kind, INTERFACE_DECL | TYPE_ALIAS_DECL | TYPE_PARAM_LIST | TYPE_ARG_LIST | IMPLEMENTS_CLAUSE)
        || matches!(kind, INDEX_SIGNATURE | NAMESPACE_EXPORT_DECL)
        || kind.is_function() && node.body().is_none()
        || kind == PROPERTY && node.has(Flags::ABSTRACT)
        || kind == PARAM && node.operator() == THIS_KW
        || kind == MODULE_DECL && namespace_statements(node).all(is_erased)
}

/// What a namespace holds. `namespace A.B {}` holds `B`.
pub fn namespace_statements(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    node.items(BLOCK).chain(node.child(MODULE_DECL))
}

/// The key that a property's name stands for, unless it is computed or private.
pub fn plain_key(name: Node<'_>) -> Option<Dynamic> {
    match (name.kind(), name.operator()) {
        (NAME | NAME_REF, _) => Some(string(&name_of(name))),
        (LITERAL_NAME, STRING) => Some(Dynamic::String(Text::from_units(value::string_value(name.text())))),
        (LITERAL_NAME, NUMBER) => Some(string(&value::number_to_string(value::number_value(name.text())))),
        (LITERAL_NAME, _) => Some(string(&value::bigint_value(name.text()))),
        _ => None,
    }
}

/// The name of a member of a class, an enum or an object literal.
pub fn member_name(member: Node<'_>) -> Node<'_> {
    member.name().or(member.first()).unwrap_or(member)
}

/// The members that exist at run time, apart from the constructor.
pub fn class_members(class: Node<'_>) -> impl Iterator<Item = Node<'_>> + Clone {
    class.members().filter(|member| !is_erased(*member) && member.kind() != CONSTRUCTOR)
}

pub fn is_static(member: Node<'_>) -> bool {
    member.has(Flags::STATIC) || member.kind() == STATIC_BLOCK
}

pub fn is_private(member: Node<'_>) -> bool {
    member.name().is_some_and(|name| name.kind() == PRIVATE_NAME)
}

pub fn constructor_of(class: Node<'_>) -> Option<Node<'_>> {
    class.all(CONSTRUCTOR).find(|constructor| constructor.body().is_some())
}

pub fn base_of(class: Node<'_>) -> Option<Node<'_>> {
    class.child(EXTENDS_CLAUSE)?.first()?.expr()
}

pub fn is_decorated(class: Node<'_>) -> bool {
    class.members().chain([class]).any(|node| node.child(DECORATOR).is_some())
}

/// The parameters of a function, or of a class's constructor.
pub fn parameters(function: Node<'_>) -> Vec<Node<'_>> {
    let owner = if function.kind().is_class() { constructor_of(function) } else { Some(function) };
    owner.iter().flat_map(|owner| owner.items(PARAM_LIST)).filter(|param| param.operator() != THIS_KW).collect()
}

pub fn arguments(call: Node<'_>) -> Vec<Node<'_>> {
    call.items(ARG_LIST).collect()
}

/// The names that a binding pattern declares.
pub fn bound_names(pattern: Node<'_>) -> Vec<Node<'_>> {
    match pattern.kind() {
        NAME => vec![pattern],
        _ => pattern.children().filter_map(Node::name).flat_map(bound_names).collect(),
    }
}

pub fn is_super_call(node: Node<'_>) -> bool {
    node.kind() == CALL_EXPR && node.nth(0).kind() == SUPER_EXPR
}

pub fn is_in_arrow(node: Node<'_>) -> bool {
    node.ancestors().find(|outer| outer.kind().is_function()).is_some_and(|outer| outer.kind() == ARROW_FUNCTION)
}

pub fn is_function_value(node: Node<'_>) -> bool {
    matches!(node.kind(), FUNCTION_EXPR | ARROW_FUNCTION)
}

/// A function or class that takes its name from where it is put.
pub fn is_anonymous(node: Node<'_>) -> bool {
    node.kind() == ARROW_FUNCTION || matches!(node.kind(), FUNCTION_EXPR | CLASS_EXPR) && node.child(NAME).is_none()
}

/// The value of a function's or class's `name`, as far as the syntax tells it.
pub fn function_name(node: Node<'_>) -> String {
    let key_text = |name: Node<'_>| match (name.kind(), plain_key(name)) {
        (_, Some(Dynamic::String(text))) => text.as_str().to_owned(),
        (PRIVATE_NAME, _) => name_of(name).to_string(),
        (COMPUTED_NAME, _) if name.nth(0).text().starts_with("Symbol.") => format!("[{}]", name.nth(0).text()),
        _ => String::new(),
    };
    match node.kind() {
        METHOD => return key_text(member_name(node)),
        GETTER => return format!("get {}", key_text(member_name(node))),
        SETTER => return format!("set {}", key_text(member_name(node))),
        FUNCTION_DECL | CLASS_DECL => return node.child(NAME).map_or("default".into(), key_text),
        SOURCE_FILE => return String::new(),
        _ if !is_anonymous(node) => return node.child(NAME).map(key_text).unwrap_or_default(),
        _ => {}
    }
    let Some(holder) = node.ancestors().find(|&parent| !is_wrapper(parent)) else { return String::new() };
    match holder.kind() {
        VAR_DECL | PARAM | BINDING_ELEMENT | PROPERTY | PROPERTY_ASSIGNMENT | SHORTHAND_PROPERTY => {
            key_text(member_name(holder))
        }
        ASSIGN_EXPR if matches!(holder.operator(), EQ | AMP2_EQ | PIPE2_EQ | QUESTION2_EQ) => key_text(holder.nth(0)),
        EXPORT_ASSIGNMENT => "default".into(),
        _ => String::new(),
    }
}

/// A name or a short chain of them, as an error message quotes it.
pub fn reference_text(node: Node<'_>) -> Option<String> {
    let node = bare(node);
    match node.kind() {
        NAME_REF | THIS_EXPR => Some(node.text().to_owned()),
        MEMBER_EXPR | INDEX_EXPR if node.text().len() <= 100 => {
            let (object, key) = (reference_text(node.nth(0))?, node.nth(1));
            let dot = if node.has(Flags::OPTIONAL) { "?." } else { "." };
            Some(match node.kind() {
                MEMBER_EXPR => format!("{object}{dot}{}", key.text()),
                _ => format!("{object}[{}]", reference_text(key).unwrap_or_else(|| key.text().to_owned())),
            })
        }
        _ => None,
    }
}

/// The words after `@name` on its line in the comment before a library declaration.
pub fn pragma<'a>(node: Node<'a>, name: &str) -> Option<Vec<&'a str>> {
    let node = if node.kind() == VAR_DECL { node.parent().parent() } else { node };
    let (_, comment) = node.tree().comments(node.tree().gap_before(node.start())).last()?;
    comment.strip_prefix("/**")?.split('@').skip(1).find_map(|part| {
        let mut words = part.lines().next()?.trim_end_matches("*/").split_whitespace();
        (words.next() == Some(name)).then(|| words.collect())
    })
}

pub fn pragma_word<'a>(node: Node<'a>, name: &str) -> Option<&'a str> {
    pragma(node, name)?.first().copied()
}

/// The text pieces of a template, with their delimiters.
pub fn template_chunks(template: Node<'_>) -> impl Iterator<Item = &str> {
    let text = template.tree().text();
    let chunks = template.tokens().filter(|token| token.kind == TEMPLATE_CHUNK);
    chunks.map(move |token| &text[token.start as usize..token.end as usize])
}

/// The text of a string literal, or of a template with no holes.
pub fn string_literal(node: Node<'_>) -> Option<Text> {
    match node.kind() {
        LITERAL if node.operator() == STRING => Some(Text::from_units(value::string_value(node.text()))),
        TEMPLATE_EXPR if node.first().is_none() => value::template_cooked(node.text()).map(Text::from_units),
        _ => None,
    }
}

/// Whether this is a call of `createRequire`, which gives an ES module a `require`.
pub fn makes_require(node: Node<'_>) -> bool {
    node.kind() == CALL_EXPR && node.nth(0).text().rsplit('.').next() == Some("createRequire")
}

/// The `require` that a call loads or resolves a module with.
pub fn require_of(call: Node<'_>) -> Option<Node<'_>> {
    let callee = call.first().filter(|_| call.kind() == CALL_EXPR)?;
    let require =
        if callee.kind() == MEMBER_EXPR && callee.nth(1).text() == "resolve" { callee.nth(0) } else { callee };
    (require.text() == "require" || makes_require(require)).then_some(require)
}

/// The module's name in `require("name")`, `require.resolve("name")` or `import("name")`.
pub fn requested_module(call: Node<'_>) -> Option<Symbol> {
    let loads = call.kind() == IMPORT_CALL || require_of(call).is_some();
    let argument = call.items(ARG_LIST).next().filter(|_| loads)?;
    Some(string_literal(bare(argument))?.as_str().into())
}
