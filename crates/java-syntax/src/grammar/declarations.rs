//! Files, classes and their members.

use syntax::Marker;

use super::types::{self, ty};
use super::*;

const MODIFIERS_SET: TokenSet =
    MEMBER_MODIFIERS.union(token_set![T![abstract], T![final], T![strictfp], T![synchronized], T![default]]);

pub(crate) fn source_file(p: &mut Parser<'_>) {
    node(p, SOURCE_FILE, |p| {
        let mut has_members = false;
        while !p.at_end() {
            let keyword = lookahead::skip_annotations(p, 0);
            if p.nth(keyword) == T![package] {
                if p.position() > 0 {
                    p.error("the `package` declaration must come first in the file");
                }
                package_decl(p);
            } else if p.at(T![import]) {
                if has_members {
                    p.error("imports must come before all declarations");
                }
                import_decl(p);
            } else if at_module(p, keyword) {
                module_decl(p);
            } else {
                has_members = true;
                member(p);
            }
        }
    });
}

fn path(p: &mut Parser<'_>) {
    node(p, PATH, |p| while p.expect(IDENT) && p.nth(1) != T![*] && p.eat(T![.]) {});
}

fn package_decl(p: &mut Parser<'_>) {
    node(p, PACKAGE_DECL, |p| {
        opt_modifiers(p);
        p.expect(T![package]);
        path(p);
        p.expect(T![;]);
    });
}

fn import_decl(p: &mut Parser<'_>) {
    node(p, IMPORT_DECL, |p| {
        p.bump(T![import]);
        if !p.eat(T![static]) && at_word(p, "module") && p.nth(1) == IDENT {
            p.bump_as(T![module]);
        }
        path(p);
        if p.eat(T![.]) {
            p.expect(T![*]);
        }
        p.expect(T![;]);
    });
}

fn at_module(p: &mut Parser<'_>, n: usize) -> bool {
    let n = n + usize::from(nth_is_word(p, n, "open"));
    nth_is_word(p, n, "module") && p.nth(n + 1) == IDENT && matches!(p.nth(n + 2), T![.] | T!['{'])
}

fn module_decl(p: &mut Parser<'_>) {
    node(p, MODULE_DECL, |p| {
        opt_modifiers(p);
        if at_word(p, "open") {
            p.bump_as(T![open]);
        }
        p.bump_as(T![module]);
        path(p);
        p.expect(T!['{']);
        while p.at(IDENT) {
            node(p, MODULE_DIRECTIVE, |p| {
                while p.at_any(token_set![IDENT, T![.], T![,], T![static]]) {
                    p.bump_any();
                }
                p.expect(T![;]);
            });
        }
        p.expect(T!['}']);
    });
}

/// `sealed` or `non-sealed`, and how many tokens spell it.
fn sealing_modifier(p: &mut Parser<'_>) -> Option<(usize, SyntaxKind)> {
    let found = if at_word(p, "sealed") {
        (1, SEALED_KW)
    } else if at_word(p, "non") && p.text()[p.current_range().start().into()..].starts_with("non-sealed") {
        (3, NON_SEALED_KW)
    } else {
        return None;
    };
    let follows = MODIFIERS_SET.union(token_set![T![class], T![interface], T![enum], T![@]]);
    (follows.contains(p.nth(found.0)) || (p.nth(found.0) == IDENT && p.nth(found.0 + 1) != T![;])).then_some(found)
}

pub(super) fn opt_modifiers(p: &mut Parser<'_>) {
    let at_modifier =
        |p: &mut Parser<'_>| p.at_any(MODIFIERS_SET) || types::at_annotation(p) || sealing_modifier(p).is_some();
    if at_modifier(p) {
        node(p, MODIFIERS, |p| {
            while at_modifier(p) {
                match sealing_modifier(p) {
                    Some((count, kind)) => p.bump_joined(count, kind),
                    None if p.at(T![@]) => types::annotation(p),
                    None => p.bump_any(),
                }
            }
        });
    }
}

pub(super) fn at_class(p: &mut Parser<'_>) -> bool {
    match p.current() {
        T![class] | T![interface] | T![enum] => true,
        T![@] => p.nth(1) == T![interface],
        _ => at_word(p, "record") && p.nth(1) == IDENT && matches!(p.nth(2), T!['('] | T![<] | T!['{']),
    }
}

pub(super) fn at_class_or_its_modifier(p: &mut Parser<'_>) -> bool {
    p.at_any(token_set![T![abstract], T![strictfp]]) || at_class(p) || sealing_modifier(p).is_some()
}

pub(super) fn class_decl(p: &mut Parser<'_>, decl: Marker) {
    p.eat(T![@]);
    let keyword = if p.at(IDENT) { T![record] } else { p.current() };
    p.bump_as(keyword);
    p.expect(IDENT);
    types::opt_type_params(p);
    if keyword == T![record] {
        param_list(p, param);
    }
    opt_clause(p, p.at(T![extends]), T![extends], EXTENDS_CLAUSE);
    opt_clause(p, p.at(T![implements]), T![implements], IMPLEMENTS_CLAUSE);
    opt_clause(p, at_word(p, "permits"), T![permits], PERMITS_CLAUSE);
    while !p.at_end() && !p.at_any(token_set![T!['{'], T!['}'], T![;], T![class]].union(MODIFIERS_SET)) {
        p.error("expected `{`");
        node(p, ERROR, |p| {
            while p.at_any(token_set![IDENT, T![.], T![,], T![<], T![>], T![extends], T![implements]]) {
                p.bump_any();
            }
            if !p.at_any(RECOVERY) {
                p.bump_any();
            }
        });
        if p.at_any(RECOVERY) {
            break;
        }
    }
    class_body(p, keyword == T![enum]);
    decl.complete(p, CLASS_DECL);
}

fn opt_clause(p: &mut Parser<'_>, is_present: bool, keyword: SyntaxKind, kind: SyntaxKind) {
    if is_present {
        node(p, kind, |p| {
            p.bump_as(keyword);
            separated(p, T![,], ty);
        });
    }
}

pub(super) fn class_body(p: &mut Parser<'_>, is_enum: bool) {
    node(p, CLASS_BODY, |p| {
        if !p.expect(T!['{']) {
            return;
        }
        if is_enum {
            enum_constants(p);
        }
        while !p.at_end() && !p.at(T!['}']) {
            member(p);
        }
        p.expect(T!['}']);
    });
}

fn enum_constants(p: &mut Parser<'_>) {
    if !p.eat(T![,]) {
        while p.at(IDENT) || p.at(T![@]) {
            node(p, ENUM_CONSTANT, |p| {
                opt_modifiers(p);
                p.expect(IDENT);
                if p.at(T!['(']) {
                    expressions::arg_list(p);
                }
                if p.at(T!['{']) {
                    class_body(p, false);
                }
            });
            if !p.eat(T![,]) {
                break;
            }
        }
    }
    if !p.at(T!['}']) {
        p.expect(T![;]);
    }
}

fn member(p: &mut Parser<'_>) {
    if p.eat(T![;]) {
        return;
    }
    const FIRST: TokenSet = MODIFIERS_SET.union(types::FIRST).union(token_set![T!['{'], T![<]]);
    if !p.at_any(FIRST) && !at_class(p) {
        p.error("expected a field, a method or a class");
        node(p, ERROR, |p| {
            p.bump_any();
            while !p.at_end() && !p.at_any(MODIFIERS_SET.union(token_set![T!['{'], T!['}'], T![;], T![class]])) {
                p.bump_any();
            }
        });
        return;
    }
    let decl = p.start();
    opt_modifiers(p);
    if at_class(p) {
        return class_decl(p, decl);
    }
    if p.at(T!['{']) {
        statements::block(p);
        decl.complete(p, INITIALIZER);
        return;
    }
    let is_generic = p.at(T![<]);
    types::opt_type_params(p);
    let is_constructor = p.at(IDENT) && matches!(p.nth(1), T!['('] | T!['{']);
    if !is_constructor && ty(p).is_none() {
        decl.complete(p, ERROR);
    } else if is_constructor || is_generic || p.at(T!['(']) || (p.at(IDENT) && p.nth(1) == T!['(']) {
        method_rest(p, is_constructor);
        decl.complete(p, METHOD_DECL);
    } else {
        declarators(p);
        p.expect(T![;]);
        decl.complete(p, FIELD_DECL);
    }
}

fn method_rest(p: &mut Parser<'_>, is_constructor: bool) {
    p.expect(IDENT);
    if !(is_constructor && p.at(T!['{'])) {
        param_list(p, param);
    }
    types::opt_dims(p);
    opt_clause(p, p.at(T![throws]), T![throws], THROWS_CLAUSE);
    if p.eat(T![default]) {
        expressions::initializer(p);
    }
    if p.at(T!['{']) {
        statements::block(p);
    } else {
        p.expect(T![;]);
    }
}

pub(super) fn param_list(p: &mut Parser<'_>, param: fn(&mut Parser<'_>)) {
    node(p, PARAM_LIST, |p| delimited(p, T!['('], T![')'], param));
}

pub(super) fn param(p: &mut Parser<'_>) {
    let param = p.start();
    opt_modifiers(p);
    types::joined_types(p, T![|], UNION_TYPE);
    types::annotations(p);
    p.eat(T![...]);
    while p.at(IDENT) && p.nth(1) == T![.] {
        p.bump(IDENT);
        p.bump(T![.]);
    }
    if p.eat(T![this]) {
        param.complete(p, RECEIVER_PARAM);
        return;
    }
    p.expect(IDENT);
    types::opt_dims(p);
    param.complete(p, PARAM);
}

pub(super) fn declarators(p: &mut Parser<'_>) {
    separated(p, T![,], |p| {
        node(p, DECLARATOR, |p| {
            p.expect(IDENT);
            types::opt_dims(p);
            if p.eat(T![=]) {
                expressions::initializer(p);
            }
        })
    });
}
