//! Variables, classes, interfaces, aliases, enums and namespaces.

use super::*;
use crate::lexer::Lexeme;

/// Whether `token` starts a list of variables.
pub(super) fn at_variables(p: &Parser<'_>, token: Lexeme) -> bool {
    match token.kind {
        VAR_KW | CONST_KW => true,
        LET_KW => starts_pattern(p.after(token).kind),
        USING_KW | AWAIT_KW => {
            let next = p.after(token);
            let follows = match token.kind {
                USING_KW => next.kind.is_identifier(),
                _ => next.kind == USING_KW && at_variables(p, next),
            };
            follows && !next.after_newline
        }
        _ => false,
    }
}

pub(super) fn at_declaration(p: &Parser<'_>) -> bool {
    declaration_starts(p, p.token)
}

pub(super) fn declaration_starts(p: &Parser<'_>, mut token: Lexeme) -> bool {
    // A longer run of modifiers than there are modifiers is no declaration.
    for _ in 0..16 {
        let next = || p.after(token);
        let on_line = || Some(next()).filter(|next| !next.after_newline).map_or(EOF, |next| next.kind);
        return match token.kind {
            FUNCTION_KW | CLASS_KW | ENUM_KW | EXPORT_KW | AT => true,
            IMPORT_KW => !matches!(next().kind, L_PAREN | DOT | LT),
            INTERFACE_KW | TYPE_KW | NAMESPACE_KW => p.dialect.types && on_line().is_identifier(),
            MODULE_KW => p.dialect.types && (on_line().is_identifier() || on_line() == STRING),
            GLOBAL_KW => p.dialect.types && next().kind == L_BRACE,
            ASYNC_KW | DECLARE_KW | ABSTRACT_KW | STATIC_KW | PUBLIC_KW | PROTECTED_KW | PRIVATE_KW | READONLY_KW
            | ACCESSOR_KW => {
                if on_line() == EOF {
                    return false;
                }
                token = next();
                continue;
            }
            _ => at_variables(p, token),
        };
    }
    false
}

fn modifies_declaration(p: &Parser<'_>) -> bool {
    let next = p.peek();
    match p.kind() {
        CONST_KW => next.kind == ENUM_KW,
        EXPORT_KW if next.kind == DEFAULT_KW => {
            let start = p.after(next);
            matches!(start.kind, FUNCTION_KW | CLASS_KW | INTERFACE_KW | ASYNC_KW | ABSTRACT_KW | AT)
                && declaration_starts(p, start)
        }
        _ => declaration_starts(p, next),
    }
}

pub(super) fn declaration(p: &mut Parser<'_>) {
    let node = modifiers(p, modifies_declaration);
    declared(p, node, |p| match p.kind() {
        FUNCTION_KW => _ = functions::function(p, node, FUNCTION_DECL),
        CLASS_KW => _ = class(p, node, CLASS_DECL),
        INTERFACE_KW => {
            header(p);
            heritage(p);
            members::type_members(p);
            p.finish(node, INTERFACE_DECL);
        }
        TYPE_KW => {
            header(p);
            p.expect(EQ);
            types::ty(p);
            p.semicolon();
            p.finish(node, TYPE_ALIAS_DECL);
        }
        ENUM_KW => {
            p.bump();
            name(p);
            if p.expect(L_BRACE) {
                p.list(R_BRACE, |p| starts_property_name(p.kind()), enum_member);
            }
            p.finish(node, ENUM_DECL);
        }
        GLOBAL_KW => {
            p.bump();
            statements::block(p);
            p.finish(node.operator(GLOBAL_KW), MODULE_DECL);
        }
        NAMESPACE_KW | MODULE_KW => {
            let keyword = p.kind();
            p.bump();
            namespace_rest(p, node.operator(keyword));
        }
        IMPORT_KW => modules::import(p, node),
        EXPORT_KW => modules::export(p, node),
        _ if at_variables(p, p.token) => {
            variable_list(p);
            p.semicolon();
            p.finish(node, VAR_STMT);
        }
        _ => {
            p.error(1146, "expected a declaration");
            p.finish(node, EMPTY_STMT);
        }
    });
}

/// A keyword, a name and type parameters.
fn header(p: &mut Parser<'_>) {
    p.bump();
    name(p);
    types::type_params(p);
}

fn enum_member(p: &mut Parser<'_>) {
    let node = p.start();
    property_name(p);
    initializer(p);
    p.finish(node, ENUM_MEMBER);
}

fn namespace_rest(p: &mut Parser<'_>, node: Marker) {
    if p.at(STRING) {
        property_name(p);
        if p.at(L_BRACE) {
            statements::block(p);
        } else {
            p.semicolon();
        }
    } else {
        any_name(p);
        if p.eat(DOT) {
            let inner = p.start().with(Flags::EXPORT).operator(node.operator);
            p.nested(|p| namespace_rest(p, inner));
        } else {
            statements::block(p);
        }
    }
    p.finish(node, MODULE_DECL);
}

pub(super) fn variable_list(p: &mut Parser<'_>) {
    let node = p.start().with(p.eat_flag(AWAIT_KW, Flags::AWAIT)).operator(p.kind());
    p.bump();
    loop {
        variable(p);
        if !p.eat(COMMA) {
            break;
        }
    }
    p.finish(node, VAR_LIST);
}

pub(super) fn variable(p: &mut Parser<'_>) {
    let mut node = p.start();
    pattern(p);
    if !p.token.after_newline {
        node.flags |= p.eat_flag(BANG, Flags::DEFINITE);
    }
    types::annotation(p);
    initializer(p);
    p.finish(node, VAR_DECL);
}

pub(super) fn class(p: &mut Parser<'_>, node: Marker, kind: SyntaxKind) -> SyntaxKind {
    p.expect(CLASS_KW);
    if p.kind().is_identifier() && !(p.at(IMPLEMENTS_KW) && p.peek().kind.is_word()) {
        name(p);
    }
    types::type_params(p);
    heritage(p);
    members::class_members(p);
    p.finish(node, kind)
}

fn heritage(p: &mut Parser<'_>) {
    while matches!(p.kind(), EXTENDS_KW | IMPLEMENTS_KW) {
        let (clause, kind) = (p.start(), if p.at(EXTENDS_KW) { EXTENDS_CLAUSE } else { IMPLEMENTS_CLAUSE });
        p.bump();
        loop {
            let base = p.start();
            if p.at(L_BRACE) && !matches!(p.after(p.peek()).kind, L_BRACE) {
                p.missing(MISSING_EXPR, 1097, "expected a type to inherit from");
            } else {
                p.nested(expressions::heritage_expr);
            }
            types::type_args(p);
            p.finish(base, HERITAGE);
            if !p.eat(COMMA) {
                break;
            }
        }
        p.finish(clause, kind);
    }
}
