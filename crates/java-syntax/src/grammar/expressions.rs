//! Expressions, by precedence climbing.

use super::declarations::{class_body, param, param_list};
use super::types::{self, opt_type_args, ty};
use super::*;

const LITERALS: TokenSet = token_set![INTEGER, FLOATING, CHARACTER, STRING, TEXT_BLOCK, T![true], T![false], T![null]];
const PREFIX_OPERATORS: TokenSet = token_set![T![+], T![-], T![!], T![~], T![++], T![--]];

pub(super) const FIRST: TokenSet = token_set![IDENT, T!['('], T![this], T![super], T![new], T![switch]]
    .union(LITERALS)
    .union(PREFIX_OPERATORS)
    .union(PRIMITIVES);

/// Generic calls within arguments are inferred together, so they may nest only about 200 deep.
const ARGUMENT_LEVELS: u32 = 16;

const ASSIGNMENT: u8 = 1;
const CONDITIONAL: u8 = 2;
const RELATIONAL: u8 = 9;

/// Whether `name ->` starts a lambda. In a `case` label the arrow belongs to the case.
#[derive(Clone, Copy, PartialEq)]
enum Lambdas {
    Allowed,
    Forbidden,
}

pub(super) fn expr(p: &mut Parser<'_>) -> Option<Completed> {
    binary(p, ASSIGNMENT, Lambdas::Allowed)
}

pub(super) fn expr_before_arrow(p: &mut Parser<'_>) {
    binary(p, ASSIGNMENT, Lambdas::Forbidden);
}

/// An expression, an array initializer or, as an annotation's argument, another annotation.
pub(super) fn initializer(p: &mut Parser<'_>) {
    let after_annotations = lookahead::skip_annotations(p, 0);
    match p.current() {
        T!['{'] => array_init(p),
        T![@] if !types::FIRST.contains(p.nth(after_annotations)) => types::annotation(p),
        _ => _ = expr(p),
    }
}

fn array_init(p: &mut Parser<'_>) {
    node(p, ARRAY_INIT, |p| {
        p.bump(T!['{']);
        if !p.eat(T![,]) {
            while !p.at(T!['}']) {
                initializer(p);
                if !p.eat(T![,]) {
                    break;
                }
            }
        }
        p.expect(T!['}']);
    });
}

/// The operator here: its kind, how many tokens spell it, and its precedence.
fn operator(p: &mut Parser<'_>) -> Option<(SyntaxKind, usize, u8)> {
    let (kind, tokens) = match p.current() {
        T![>] => match &p.text().as_bytes()[p.current_range().end().into()..] {
            [b'>', b'>', b'=', ..] => (T![>>>=], 4),
            [b'>', b'>', ..] => (T![>>>], 3),
            [b'>', b'=', ..] => (T![>>=], 3),
            [b'>', ..] => (T![>>], 2),
            [b'=', ..] => (T![>=], 2),
            _ => (T![>], 1),
        },
        kind => (kind, 1),
    };
    let precedence = match kind {
        T![=] | T![+=] | T![-=] | T![*=] | T![/=] | T![%=] | T![&=] | T![|=] | T![^=] => ASSIGNMENT,
        T![<<=] | T![>>=] | T![>>>=] => ASSIGNMENT,
        T![?] => CONDITIONAL,
        T![||] => 3,
        T![&&] => 4,
        T![|] => 5,
        T![^] => 6,
        T![&] => 7,
        T![==] | T![!=] => 8,
        T![<] | T![>] | T![<=] | T![>=] | T![instanceof] => RELATIONAL,
        T![<<] | T![>>] | T![>>>] => 10,
        T![+] | T![-] => 11,
        T![*] | T![/] | T![%] => 12,
        _ => return None,
    };
    // Looking at the last token lexes it, and rules out `>==`.
    (tokens == 1 || p.nth(tokens - 1) != T![==]).then_some((kind, tokens, precedence))
}

fn binary(p: &mut Parser<'_>, least: u8, lambdas: Lambdas) -> Option<Completed> {
    let mut left = unary(p, lambdas)?;
    while let Some((kind, tokens, precedence)) = operator(p).filter(|operator| operator.2 >= least) {
        let marker = left.precede(p);
        p.bump_joined(tokens, kind);
        let node_kind = if kind == T![instanceof] {
            if lookahead::at_pattern(p) {
                statements::pattern(p)
            } else {
                _ = ty(p)
            }
            INSTANCE_OF_EXPR
        } else if precedence == CONDITIONAL {
            expr(p);
            p.expect(T![:]);
            binary(p, CONDITIONAL, lambdas);
            CONDITIONAL_EXPR
        } else if precedence == ASSIGNMENT {
            binary(p, ASSIGNMENT, lambdas);
            ASSIGN_EXPR
        } else {
            binary(p, precedence + 1, lambdas);
            BINARY_EXPR
        };
        left = marker.complete(p, node_kind);
    }
    Some(left)
}

fn unary(p: &mut Parser<'_>, lambdas: Lambdas) -> Option<Completed> {
    if p.at_any(PREFIX_OPERATORS) {
        Some(node(p, PREFIX_EXPR, |p| {
            p.bump_any();
            unary(p, lambdas);
        }))
    } else if lambdas == Lambdas::Allowed && lookahead::at_lambda(p) {
        Some(node(p, LAMBDA_EXPR, lambda))
    } else if p.at(T!['(']) && lookahead::at_cast(p) {
        Some(node(p, CAST_EXPR, |p| {
            p.bump(T!['(']);
            types::joined_types(p, T![&], INTERSECTION_TYPE);
            p.expect(T![')']);
            unary(p, lambdas);
        }))
    } else {
        let operand = primary(p)?;
        Some(postfix(p, operand))
    }
}

fn lambda(p: &mut Parser<'_>) {
    fn lambda_param(p: &mut Parser<'_>) {
        if p.at(IDENT) && matches!(p.nth(1), T![,] | T![')'] | T![->]) {
            node(p, PARAM, |p| p.bump(IDENT));
        } else {
            param(p);
        }
    }
    if p.at(IDENT) {
        _ = node(p, PARAM_LIST, lambda_param)
    } else {
        param_list(p, lambda_param)
    }
    p.expect(T![->]);
    if p.at(T!['{']) { statements::block(p) } else { _ = expr(p) }
}

fn primary(p: &mut Parser<'_>) -> Option<Completed> {
    if p.at_any(types::FIRST)
        && let Some((end, is_name)) = lookahead::skip_type(p, 0)
    {
        if p.nth(end) == T![.] && p.nth(end + 1) == T![class] {
            return Some(node(p, CLASS_LITERAL, |p| {
                ty(p);
                p.expect(T![.]);
                p.expect(T![class]);
            }));
        } else if !is_name && p.nth(end) == T![::] {
            return Some(node(p, TYPE_EXPR, |p| _ = ty(p)));
        }
    }
    Some(match p.current() {
        kind if LITERALS.contains(kind) => node(p, LITERAL, |p| p.bump_any()),
        T!['('] => node(p, PAREN_EXPR, |p| {
            p.bump(T!['(']);
            expr(p);
            p.expect(T![')']);
        }),
        T![switch] => node(p, SWITCH_EXPR, statements::switch),
        IDENT | T![this] | T![super] | T![new] | T![<] => {
            let marker = p.start();
            let kind = selection(p, NAME_EXPR);
            marker.complete(p, kind)
        }
        _ => {
            p.error_recover("expected an expression", RECOVERY);
            return None;
        }
    })
}

/// What may stand alone or after a `.`: a name, a call, `this`, `super` or `new`.
fn selection(p: &mut Parser<'_>, name_kind: SyntaxKind) -> SyntaxKind {
    if p.at(T![new]) {
        return creation(p);
    }
    let has_type_args = p.at(T![<]);
    opt_type_args(p);
    let (plain, call) = match p.current() {
        T![this] => (THIS_EXPR, CONSTRUCTOR_CALL),
        T![super] => (SUPER_EXPR, CONSTRUCTOR_CALL),
        IDENT => (name_kind, CALL_EXPR),
        _ => {
            p.expect(IDENT);
            return name_kind;
        }
    };
    p.bump_any();
    if !has_type_args && !p.at(T!['(']) {
        return plain;
    }
    arg_list(p);
    call
}

fn postfix(p: &mut Parser<'_>, mut operand: Completed) -> Completed {
    loop {
        operand = match p.current() {
            T![.] => {
                let marker = operand.precede(p);
                p.bump(T![.]);
                // A declaration on the next line is not the member of a half-typed `a.`.
                let is_unfinished = p.newline_before(0) && lookahead::declared_name(p, 0).is_some();
                let kind = if is_unfinished {
                    p.error_at(syntax::TextRange::empty(p.previous_end()), "expected a name");
                    FIELD_EXPR
                } else {
                    selection(p, FIELD_EXPR)
                };
                marker.complete(p, kind)
            }
            T!['['] => wrap(p, operand, INDEX_EXPR, bracketed_expr),
            T![::] => wrap(p, operand, METHOD_REF, |p| {
                p.bump(T![::]);
                opt_type_args(p);
                _ = p.eat(T![new]) || p.expect(IDENT);
            }),
            T![++] | T![--] => wrap(p, operand, POSTFIX_EXPR, |p| p.bump_any()),
            _ => return operand,
        };
    }
}

fn bracketed_expr(p: &mut Parser<'_>) {
    p.expect(T!['[']);
    expr(p);
    p.expect(T![']']);
}

fn creation(p: &mut Parser<'_>) -> SyntaxKind {
    p.bump(T![new]);
    opt_type_args(p);
    types::element_type(p);
    if !p.at(T!['[']) && !p.at(T![@]) {
        arg_list(p);
        if p.at(T!['{']) {
            class_body(p, false);
        }
        return NEW_EXPR;
    }
    while (p.at(T!['[']) || types::at_annotation(p)) && !types::at_dimension(p) {
        types::annotations(p);
        node(p, DIM_EXPR, bracketed_expr);
    }
    types::opt_dims(p);
    if p.at(T!['{']) {
        array_init(p);
    }
    NEW_ARRAY_EXPR
}

pub(super) fn arg_list(p: &mut Parser<'_>) {
    p.costing(ARGUMENT_LEVELS, |p| _ = node(p, ARG_LIST, |p| delimited(p, T!['('], T![')'], expr)));
}
