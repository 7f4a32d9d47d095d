//! Members of classes, interfaces, object types and object literals.

use super::*;

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Class,
    Type,
}

pub(super) fn class_members(p: &mut Parser<'_>) {
    members(p, Owner::Class);
}

pub(super) fn type_members(p: &mut Parser<'_>) {
    members(p, Owner::Type);
}

fn members(p: &mut Parser<'_>, owner: Owner) {
    if !p.expect(L_BRACE) {
        return;
    }
    while !matches!(p.kind(), R_BRACE | EOF) {
        let starts = match owner {
            Owner::Class => matches!(p.kind(), STAR | AT),
            Owner::Type => matches!(p.kind(), L_PAREN | LT),
        };
        if starts || starts_property_name(p.kind()) {
            p.nested(|p| p.bracketed(|p| member(p, owner)));
        } else if owner == Owner::Type || !p.eat(SEMICOLON) {
            p.skip(1068, "expected a member");
        }
    }
    p.expect(R_BRACE);
}

fn member(p: &mut Parser<'_>, owner: Owner) {
    let mut node = modifiers(p, modifies_member);
    declared(p, node, |p| {
        let is_type = owner == Owner::Type;
        let kind = if !is_type && p.at(L_BRACE) && node.flags.contains(Flags::STATIC) {
            functions::inside(p, Flags::ASYNC, statements::block);
            STATIC_BLOCK
        } else if is_type && matches!(p.kind(), L_PAREN | LT) {
            method_rest(p, node, CALL_SIGNATURE, is_type)
        } else if is_type && p.at(NEW_KW) && matches!(p.peek().kind, L_PAREN | LT) {
            p.bump();
            method_rest(p, node, CONSTRUCT_SIGNATURE, is_type)
        } else if at_index_signature(p) {
            functions::params(p, L_BRACKET, R_BRACKET);
            types::annotation(p);
            member_end(p, is_type);
            INDEX_SIGNATURE
        } else {
            named_member(p, &mut node, is_type)
        };
        p.finish(node, kind);
    });
}

fn named_member(p: &mut Parser<'_>, node: &mut Marker, is_type: bool) -> SyntaxKind {
    let accessor = accessor_keyword(p);
    node.flags |= p.eat_flag(STAR, Flags::STAR);
    let is_constructor = !is_type
        && !node.flags.intersects(Flags::STATIC | Flags::STAR)
        && (p.at(CONSTRUCTOR_KW) || p.at(STRING) && crate::value::unquote(p.token_text()) == "constructor");
    property_name(p);
    node.flags |= p.eat_flag(QUESTION, Flags::OPTIONAL);
    if accessor.is_some() || matches!(p.kind(), L_PAREN | LT) || node.flags.contains(Flags::STAR) {
        return method_rest(p, *node, accessor.unwrap_or(if is_constructor { CONSTRUCTOR } else { METHOD }), is_type);
    }
    if !p.token.after_newline {
        node.flags |= p.eat_flag(BANG, Flags::DEFINITE);
    }
    types::annotation(p);
    functions::inside(p, Flags::empty(), initializer);
    member_end(p, is_type);
    PROPERTY
}

fn accessor_keyword(p: &mut Parser<'_>) -> Option<SyntaxKind> {
    if !matches!(p.kind(), GET_KW | SET_KW) || !starts_property_name(p.peek().kind) {
        return None;
    }
    let kind = if p.at(GET_KW) { GETTER } else { SETTER };
    p.bump();
    Some(kind)
}

fn method_rest(p: &mut Parser<'_>, node: Marker, kind: SyntaxKind, is_type: bool) -> SyntaxKind {
    functions::inside(p, node.flags, |p| {
        functions::signature(p);
        if p.at(L_BRACE) && (!is_type || matches!(kind, GETTER | SETTER)) {
            statements::block(p);
        } else {
            member_end(p, is_type);
        }
    });
    kind
}

fn member_end(p: &mut Parser<'_>, is_type: bool) {
    if !(is_type && p.eat(COMMA)) {
        p.semicolon();
    }
}

fn at_index_signature(p: &Parser<'_>) -> bool {
    if !p.at(L_BRACKET) {
        return false;
    }
    let first = p.peek();
    let second = p.after(first);
    match second.kind {
        _ if matches!(first.kind, ELLIPSIS | R_BRACKET) => true,
        COLON | COMMA => first.kind.is_identifier(),
        QUESTION => matches!(p.after(second).kind, COLON | COMMA | R_BRACKET),
        next => next.is_identifier() && modifier_flag(first.kind).is_some(),
    }
}

pub(super) fn object_member(p: &mut Parser<'_>) {
    let mut node = modifiers(p, modifies_member);
    let kind = if p.eat(ELLIPSIS) {
        expressions::assignment(p);
        SPREAD_PROPERTY
    } else if p.kind().is_identifier() && matches!(p.peek().kind, COMMA | R_BRACE | EQ) {
        p.leaf(IDENT, NAME_REF);
        initializer(p);
        SHORTHAND_PROPERTY
    } else {
        let accessor = accessor_keyword(p);
        node.flags |= p.eat_flag(STAR, Flags::STAR);
        property_name(p);
        node.flags |= p.eat_flag(QUESTION, Flags::OPTIONAL);
        if accessor.is_some() || matches!(p.kind(), L_PAREN | LT) || node.flags.intersects(Flags::STAR | Flags::ASYNC) {
            functions::inside(p, node.flags, |p| {
                functions::signature(p);
                statements::block(p);
            });
            accessor.unwrap_or(METHOD)
        } else {
            if p.expect(COLON) {
                expressions::assignment(p);
            } else {
                p.finish(p.start(), MISSING_EXPR);
            }
            PROPERTY_ASSIGNMENT
        }
    };
    p.finish(node, kind);
}
