//! Types.

use super::*;

fn require_types(p: &mut Parser<'_>) {
    if !p.dialect.types {
        p.error(8010, "types can only be written in TypeScript files");
    }
}

/// Eats the colon before a type.
pub(super) fn eat_colon(p: &mut Parser<'_>) -> bool {
    if p.at(COLON) {
        require_types(p);
    }
    p.eat(COLON)
}

pub(super) fn annotation(p: &mut Parser<'_>) {
    if eat_colon(p) {
        ty(p);
    }
}

fn starts_type(p: &Parser<'_>) -> bool {
    let kind = p.kind();
    kind.is_identifier()
        || matches!(kind, STRING | NUMBER | BIGINT | TEMPLATE_CHUNK | MINUS | PIPE | AMP | LT | ELLIPSIS)
        || matches!(kind, L_PAREN | L_BRACKET | L_BRACE | THIS_KW | NULL_KW | TRUE_KW | FALSE_KW | VOID_KW)
        || matches!(kind, TYPEOF_KW | NEW_KW | IMPORT_KW)
}

pub(super) fn type_params(p: &mut Parser<'_>) {
    let node = p.start();
    if p.at(LT) {
        require_types(p);
        p.bump();
        if p.at(GT) {
            p.error(1098, "expected a type parameter");
        }
        p.list(GT, |p| p.kind().is_identifier() || matches!(p.kind(), CONST_KW | IN_KW), type_param);
        p.finish(node, TYPE_PARAM_LIST);
    }
}

fn type_param(p: &mut Parser<'_>) {
    let node = modifiers(p, |p| p.peek().kind.is_word() && p.peek().kind != EXTENDS_KW);
    name(p);
    introduced(p, EXTENDS_KW, TYPE_CONSTRAINT);
    introduced(p, EQ, TYPE_DEFAULT);
    p.finish(node, TYPE_PARAM);
}

/// A node of `token` and a type, if the token is there.
fn introduced(p: &mut Parser<'_>, token: SyntaxKind, kind: SyntaxKind) {
    let node = p.start();
    if p.eat(token) {
        ty(p);
        p.finish(node, kind);
    }
}

pub(super) fn type_args(p: &mut Parser<'_>) {
    if matches!(p.kind(), LT | SHL) && !p.token.after_newline {
        type_args_here(p);
    }
}

pub(super) fn type_args_here(p: &mut Parser<'_>) {
    let node = p.start();
    p.rescan(Scanner::less);
    p.bump();
    // Not a `list`, whose recovery would read far ahead each time that `<` turns out to be an operator.
    loop {
        p.bracketed(ty);
        if !p.eat(COMMA) {
            break;
        }
    }
    p.expect(GT);
    p.finish(node, TYPE_ARG_LIST);
}

pub(super) fn return_type(p: &mut Parser<'_>) {
    let mut node = p.start();
    let is_subject = |kind: SyntaxKind| kind.is_identifier() || kind == THIS_KW;
    let next = if is_subject(p.kind()) { p.peek_on_line() } else { EOF };
    if p.at(ASSERTS_KW) && is_subject(next) && next != IS_KW {
        node.flags |= p.eat_flag(ASSERTS_KW, Flags::ASSERTS);
    } else if next != IS_KW {
        p.bracketed(ty);
        return;
    }
    any_name(p);
    if p.eat(IS_KW) {
        ty(p);
    }
    p.finish(node, TYPE_PREDICATE);
}

pub(super) fn ty(p: &mut Parser<'_>) -> SyntaxKind {
    p.nested(|p| {
        if at_function_type(p) {
            return function_type(p);
        }
        let node = p.start();
        let kind = union(p);
        if p.context.contains(Context::NO_CONDITIONAL_TYPE) || p.token.after_newline || !p.eat(EXTENDS_KW) {
            return kind;
        }
        p.within(Context::NO_CONDITIONAL_TYPE, Context::empty(), ty);
        for separator in [QUESTION, COLON] {
            p.expect(separator);
            ty(p);
        }
        p.finish(node, CONDITIONAL_TYPE)
    })
}

fn at_function_type(p: &mut Parser<'_>) -> bool {
    match p.kind() {
        LT | NEW_KW => true,
        ABSTRACT_KW => p.peek().kind == NEW_KW,
        L_PAREN => {
            let mut token = p.peek();
            if matches!(token.kind, R_PAREN | ELLIPSIS) {
                return true;
            }
            if !starts_pattern(token.kind) && token.kind != THIS_KW {
                return false;
            }
            let mut depth = 0;
            loop {
                match token.kind {
                    L_BRACE | L_BRACKET => depth += 1,
                    R_BRACE | R_BRACKET => depth -= 1,
                    // No pattern in a type has these, and a template's holes would unbalance the count.
                    EOF | TEMPLATE_CHUNK | L_PAREN | SEMICOLON => return false,
                    _ => {}
                }
                token = p.after(token);
                if depth == 0 {
                    let closes = token.kind == R_PAREN && p.after(token).kind == ARROW;
                    return closes || matches!(token.kind, COLON | COMMA | QUESTION | EQ);
                }
            }
        }
        _ => false,
    }
}

fn function_type(p: &mut Parser<'_>) -> SyntaxKind {
    let node = p.start().with(p.eat_flag(ABSTRACT_KW, Flags::ABSTRACT));
    let kind = if p.eat(NEW_KW) { CONSTRUCTOR_TYPE } else { FUNCTION_TYPE };
    type_params(p);
    functions::params(p, L_PAREN, R_PAREN);
    p.expect(ARROW);
    return_type(p);
    p.finish(node, kind)
}

fn union(p: &mut Parser<'_>) -> SyntaxKind {
    joined(p, PIPE, UNION_TYPE, |p| joined(p, AMP, INTERSECTION_TYPE, operator_type))
}

fn joined(
    p: &mut Parser<'_>,
    operator: SyntaxKind,
    kind: SyntaxKind,
    part: fn(&mut Parser<'_>) -> SyntaxKind,
) -> SyntaxKind {
    let node = p.start();
    if !p.at(operator) {
        let first = part(p);
        if !p.at(operator) {
            return first;
        }
    }
    while p.eat(operator) {
        if at_function_type(p) {
            p.error(1385, "a function type needs parentheses here");
            p.nested(function_type);
        } else {
            part(p);
        }
    }
    p.finish(node, kind)
}

fn operator_type(p: &mut Parser<'_>) -> SyntaxKind {
    let node = p.start();
    match p.kind() {
        operator @ (KEYOF_KW | READONLY_KW | UNIQUE_KW) => {
            p.bump();
            p.nested(operator_type);
            p.finish(node.operator(operator), TYPE_OPERATOR)
        }
        INFER_KW if p.peek().kind.is_identifier() => {
            p.bump();
            let param = p.start();
            name(p);
            // In `infer U extends X ? A : B` the `extends` is the conditional type's, where one may start.
            if p.at(EXTENDS_KW) {
                p.guess(|p| {
                    let constraint = |p: &mut Parser<'_>| introduced(p, EXTENDS_KW, TYPE_CONSTRAINT);
                    p.within(Context::NO_CONDITIONAL_TYPE, Context::empty(), constraint);
                    p.context.contains(Context::NO_CONDITIONAL_TYPE) || !p.at(QUESTION)
                });
            }
            p.finish(param, TYPE_PARAM);
            p.finish(node, INFER_TYPE)
        }
        _ => p.bracketed(|p| {
            let mut kind = primary(p);
            while !p.token.after_newline && p.eat(L_BRACKET) {
                kind = if p.at(R_BRACKET) { ARRAY_TYPE } else { INDEXED_TYPE };
                if kind == INDEXED_TYPE {
                    ty(p);
                }
                p.expect(R_BRACKET);
                p.finish(node, kind);
            }
            kind
        }),
    }
}

/// A name, with any qualifiers, in the form of an expression.
pub(super) fn entity_name(p: &mut Parser<'_>) {
    let node = p.start();
    match p.kind() {
        THIS_KW => p.leaf(THIS_KW, THIS_EXPR),
        kind if kind.is_word() => p.leaf(IDENT, NAME_REF),
        _ => p.missing(MISSING_EXPR, 1003, "expected a name"),
    };
    while p.eat(DOT) {
        expressions::member_name(p);
        p.finish(node, MEMBER_EXPR);
    }
}

fn primary(p: &mut Parser<'_>) -> SyntaxKind {
    let node = p.start();
    let kind = match p.kind() {
        VOID_KW | NULL_KW => return p.leaf(p.kind(), KEYWORD_TYPE),
        ANY_KW | UNKNOWN_KW | NEVER_KW | UNDEFINED_KW | OBJECT_KW | BOOLEAN_KW | SYMBOL_KW | STRING_KW | NUMBER_KW
        | BIGINT_KW | INTRINSIC_KW
            if p.peek().kind != DOT =>
        {
            return p.leaf(p.kind(), KEYWORD_TYPE);
        }
        THIS_KW => return p.leaf(THIS_KW, THIS_TYPE),
        TEMPLATE_CHUNK => return template(p, TEMPLATE_TYPE, ty),
        STRING | NUMBER | BIGINT | TRUE_KW | FALSE_KW => {
            p.leaf(p.kind(), LITERAL);
            LITERAL_TYPE
        }
        MINUS if matches!(p.peek().kind, NUMBER | BIGINT) => {
            p.bump();
            p.leaf(p.kind(), LITERAL);
            p.finish(node.operator(MINUS), PREFIX_EXPR);
            LITERAL_TYPE
        }
        IMPORT_KW => return import_type(p, node),
        TYPEOF_KW => {
            p.bump();
            if p.at(IMPORT_KW) {
                return import_type(p, node.operator(TYPEOF_KW));
            }
            entity_name(p);
            type_args(p);
            TYPE_QUERY
        }
        L_PAREN => {
            p.bump();
            ty(p);
            p.expect(R_PAREN);
            PAREN_TYPE
        }
        L_BRACKET => {
            p.bump();
            p.list(R_BRACKET, starts_type, tuple_element);
            TUPLE_TYPE
        }
        L_BRACE if at_mapped_type(p) => return mapped_type(p),
        L_BRACE => {
            members::type_members(p);
            OBJECT_TYPE
        }
        kind if kind.is_identifier() || kind == CONST_KW && !p.token.after_newline => {
            entity_name(p);
            type_args(p);
            TYPE_REF
        }
        _ => return p.missing(MISSING_TYPE, 1110, "expected a type"),
    };
    p.finish(node, kind)
}

fn import_type(p: &mut Parser<'_>, node: Marker) -> SyntaxKind {
    p.bump();
    p.expect(L_PAREN);
    modules::source(p);
    if p.eat(COMMA) && !p.at(R_PAREN) {
        expressions::assignment(p);
    }
    p.expect(R_PAREN);
    while p.eat(DOT) {
        any_name(p);
    }
    type_args(p);
    p.finish(node, IMPORT_TYPE)
}

fn tuple_element(p: &mut Parser<'_>) {
    let mut node = p.start().with(p.eat_flag(ELLIPSIS, Flags::REST));
    let next = p.peek();
    if p.kind().is_word() && (next.kind == COLON || next.kind == QUESTION && p.after(next).kind == COLON) {
        any_name(p);
        node.flags |= p.eat_flag(QUESTION, Flags::OPTIONAL);
        p.bump();
    }
    ty(p);
    node.flags |= p.eat_flag(QUESTION, Flags::OPTIONAL);
    p.finish(node, TUPLE_ELEMENT);
}

fn at_mapped_type(p: &Parser<'_>) -> bool {
    let mut token = p.peek();
    if matches!(token.kind, PLUS | MINUS) {
        return true;
    }
    if token.kind == READONLY_KW {
        token = p.after(token);
    }
    token.kind == L_BRACKET && p.after(p.after(token)).kind == IN_KW
}

fn mapped_type(p: &mut Parser<'_>) -> SyntaxKind {
    let mut node = p.start();
    p.bump();
    node.flags |= mapped_modifier(p, READONLY_KW, Flags::READONLY, Flags::MUTABLE);
    p.expect(L_BRACKET);
    let param = p.start();
    any_name(p);
    introduced(p, IN_KW, TYPE_CONSTRAINT);
    p.finish(param, TYPE_PARAM);
    introduced(p, AS_KW, MAPPED_NAME);
    p.expect(R_BRACKET);
    node.flags |= mapped_modifier(p, QUESTION, Flags::OPTIONAL, Flags::REQUIRED);
    annotation(p);
    p.eat(SEMICOLON);
    p.expect(R_BRACE);
    p.finish(node, MAPPED_TYPE)
}

fn mapped_modifier(p: &mut Parser<'_>, token: SyntaxKind, added: Flags, removed: Flags) -> Flags {
    let flag = if p.at(MINUS) { removed } else { added };
    if p.eat(MINUS) || p.eat(PLUS) {
        p.expect(token);
        return flag;
    }
    p.eat_flag(token, flag)
}
