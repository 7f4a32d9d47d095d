//! Types, type parameters and annotations.

use super::lookahead::skip_annotations;
use super::*;

pub(super) const FIRST: TokenSet = PRIMITIVES.union(token_set![IDENT, T![@]]);

pub(super) fn ty(p: &mut Parser<'_>) -> Option<Completed> {
    let mut ty = element_type(p)?;
    while at_dimension(p) {
        ty = wrap(p, ty, ARRAY_TYPE, dimension);
    }
    Some(ty)
}

/// A type, or several joined by `separator` into a node of `kind`.
pub(super) fn joined_types(p: &mut Parser<'_>, separator: SyntaxKind, kind: SyntaxKind) {
    if let Some(first) = ty(p).filter(|_| p.at(separator)) {
        wrap(p, first, kind, |p| {
            p.bump(separator);
            separated(p, separator, ty);
        });
    }
}

pub(super) fn element_type(p: &mut Parser<'_>) -> Option<Completed> {
    let first = skip_annotations(p, 0);
    if PRIMITIVES.contains(p.nth(first)) {
        return Some(node(p, PRIMITIVE_TYPE, |p| {
            annotations(p);
            p.bump_any();
        }));
    }
    if p.nth(first) != IDENT {
        p.error_recover("expected a type", RECOVERY.union(token_set![T!['(']]));
        return None;
    }
    let mut ty = node(p, CLASS_TYPE, class_segment);
    while p.at(T![.]) && !matches!(p.nth(1), T![class] | T![this]) {
        ty = wrap(p, ty, CLASS_TYPE, |p| {
            p.bump(T![.]);
            class_segment(p);
        });
    }
    Some(ty)
}

fn class_segment(p: &mut Parser<'_>) {
    annotations(p);
    p.expect(IDENT);
    opt_type_args(p);
}

pub(super) fn at_dimension(p: &mut Parser<'_>) -> bool {
    let bracket = skip_annotations(p, 0);
    p.nth(bracket) == T!['['] && p.nth(bracket + 1) == T![']']
}

fn dimension(p: &mut Parser<'_>) {
    annotations(p);
    p.expect(T!['[']);
    p.expect(T![']']);
}

pub(super) fn opt_dims(p: &mut Parser<'_>) {
    if at_dimension(p) {
        node(p, DIMS, |p| {
            while at_dimension(p) {
                dimension(p);
            }
        });
    }
}

pub(super) fn opt_type_args(p: &mut Parser<'_>) {
    if p.at(T![<]) {
        node(p, TYPE_ARGS, |p| delimited(p, T![<], T![>], type_arg));
    }
}

fn type_arg(p: &mut Parser<'_>) {
    let first = skip_annotations(p, 0);
    if p.nth(first) != T![?] {
        ty(p);
        return;
    }
    node(p, WILDCARD_TYPE, |p| {
        annotations(p);
        p.expect(T![?]);
        if p.eat(T![extends]) || p.eat(T![super]) {
            ty(p);
        }
    });
}

pub(super) fn opt_type_params(p: &mut Parser<'_>) {
    if p.at(T![<]) {
        node(p, TYPE_PARAMS, |p| {
            p.bump(T![<]);
            separated(p, T![,], type_param);
            p.expect(T![>]);
        });
    }
}

fn type_param(p: &mut Parser<'_>) {
    node(p, TYPE_PARAM, |p| {
        annotations(p);
        p.expect(IDENT);
        if p.eat(T![extends]) {
            separated(p, T![&], ty);
        }
    });
}

pub(super) fn at_annotation(p: &mut Parser<'_>) -> bool {
    p.at(T![@]) && p.nth(1) != T![interface]
}

pub(super) fn annotations(p: &mut Parser<'_>) {
    while at_annotation(p) {
        annotation(p);
    }
}

pub(super) fn annotation(p: &mut Parser<'_>) {
    node(p, ANNOTATION, |p| {
        p.bump(T![@]);
        let mut name = node(p, CLASS_TYPE, |p| _ = p.expect(IDENT));
        while p.at(T![.]) {
            name = wrap(p, name, CLASS_TYPE, |p| _ = p.eat(T![.]) && p.expect(IDENT));
        }
        if p.at(T!['(']) {
            delimited(p, T!['('], T![')'], annotation_arg);
        }
    });
}

fn annotation_arg(p: &mut Parser<'_>) {
    node(p, ANNOTATION_ARG, |p| {
        if p.at(IDENT) && p.nth(1) == T![=] {
            p.bump(IDENT);
            p.bump(T![=]);
        }
        expressions::initializer(p);
    });
}
