//! Imports and exports.

use super::*;

pub(super) fn import(p: &mut Parser<'_>, mut node: Marker) {
    p.bump();
    if matches!(p.kind(), TYPE_KW | DEFER_KW) {
        let next = p.peek();
        let is_default_name = next.kind == FROM_KW && p.after(next).kind == STRING;
        if matches!(next.kind, L_BRACE | STAR) || (next.kind.is_identifier() && !is_default_name) {
            node.flags.set(Flags::TYPE_ONLY, p.at(TYPE_KW));
            p.bump();
        }
    }
    if p.kind().is_identifier() && p.peek().kind == EQ {
        return import_equals_rest(p, node);
    }
    if !p.at(STRING) {
        let default = p.start();
        let has_default = p.kind().is_identifier();
        if has_default {
            name(p);
            p.finish(default, DEFAULT_IMPORT);
        }
        if !has_default || p.eat(COMMA) {
            let namespace = p.start();
            if p.eat(STAR) {
                p.expect(AS_KW);
                name(p);
                p.finish(namespace, NAMESPACE_IMPORT);
            } else if p.expect(L_BRACE) {
                p.list(R_BRACE, starts_specifier, |p| specifier(p, IMPORT_SPECIFIER));
            }
        }
        p.expect(FROM_KW);
    }
    source_and_attributes(p);
    p.semicolon();
    p.finish(node, IMPORT_DECL);
}

fn import_equals_rest(p: &mut Parser<'_>, node: Marker) {
    name(p);
    p.bump();
    if p.at(REQUIRE_KW) && p.peek().kind == L_PAREN {
        p.bump();
        p.bump();
        source(p);
        p.expect(R_PAREN);
    } else {
        types::entity_name(p);
    }
    p.semicolon();
    p.finish(node, IMPORT_EQUALS_DECL);
}

pub(super) fn export(p: &mut Parser<'_>, mut node: Marker) {
    p.bump();
    let kind = match p.kind() {
        DEFAULT_KW | EQ => {
            node.operator = p.kind();
            p.bump();
            expressions::assignment(p);
            EXPORT_ASSIGNMENT
        }
        AS_KW => {
            p.bump();
            p.expect(NAMESPACE_KW);
            name(p);
            NAMESPACE_EXPORT_DECL
        }
        _ => {
            node.flags |= p.eat_flag(TYPE_KW, Flags::TYPE_ONLY);
            let namespace = p.start();
            let star = p.eat(STAR);
            if star && p.eat(AS_KW) {
                exported_name(p);
                p.finish(namespace, NAMESPACE_EXPORT);
            } else if star {
                node.flags |= Flags::STAR;
            } else if p.expect(L_BRACE) {
                p.list(R_BRACE, starts_specifier, |p| specifier(p, EXPORT_SPECIFIER));
            }
            if star || p.at(FROM_KW) {
                p.expect(FROM_KW);
                source_and_attributes(p);
            }
            EXPORT_DECL
        }
    };
    p.semicolon();
    p.finish(node, kind);
}

fn starts_specifier(p: &Parser<'_>) -> bool {
    (p.kind().is_word() || p.at(STRING)) && !(p.at(FROM_KW) && p.peek().kind == STRING)
}

fn exported_name(p: &mut Parser<'_>) {
    if p.at(STRING) { property_name(p) } else { any_name(p) }
}

fn specifier(p: &mut Parser<'_>, kind: SyntaxKind) {
    let mut node = p.start();
    if p.at(TYPE_KW) {
        // `type` is a modifier in `type a` and `type a as b`, and a name in `type` and `type as b`.
        let words = std::iter::successors(Some(p.peek()), |&word| Some(p.after(word)));
        if words.take(4).take_while(|word| word.kind.is_word() || word.kind == STRING).count() % 2 == 1 {
            node.flags |= p.eat_flag(TYPE_KW, Flags::TYPE_ONLY);
        }
    }
    let bound_name = if kind == IMPORT_SPECIFIER { name } else { exported_name };
    if p.peek().kind == AS_KW {
        exported_name(p);
        p.bump();
    }
    bound_name(p);
    p.finish(node, kind);
}

pub(super) fn source(p: &mut Parser<'_>) {
    if p.at(STRING) {
        p.leaf(STRING, MODULE_SOURCE);
    } else {
        p.missing(MODULE_SOURCE, 1141, "expected a module's name, as a string");
    }
}

fn source_and_attributes(p: &mut Parser<'_>) {
    source(p);
    if p.at(WITH_KW) && p.peek().kind == L_BRACE || p.at(ASSERT_KW) && !p.token.after_newline {
        let node = p.start();
        p.bump();
        if p.expect(L_BRACE) {
            p.list(R_BRACE, starts_specifier, members::object_member);
        }
        p.finish(node, IMPORT_ATTRIBUTES);
    }
}
