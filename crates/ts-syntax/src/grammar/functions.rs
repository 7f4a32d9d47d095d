//! Functions, arrow functions and parameters.

use super::*;

const FUNCTION_KINDS: Context = Context::YIELD.union(Context::AWAIT);

/// Runs `parse` inside a function that has `flags`.
pub(super) fn inside<T>(p: &mut Parser<'_>, flags: Flags, parse: impl FnOnce(&mut Parser<'_>) -> T) -> T {
    let mut context = Context::FUNCTION;
    context.set(Context::YIELD, flags.contains(Flags::STAR));
    context.set(Context::AWAIT, flags.contains(Flags::ASYNC));
    p.within(context, FUNCTION_KINDS, parse)
}

pub(super) fn function(p: &mut Parser<'_>, mut node: Marker, kind: SyntaxKind) -> SyntaxKind {
    p.bump();
    node.flags |= p.eat_flag(STAR, Flags::STAR);
    if p.kind().is_identifier() || (kind == FUNCTION_DECL && !node.flags.contains(Flags::DEFAULT)) {
        name(p);
    }
    inside(p, node.flags, |p| {
        signature(p);
        if kind == FUNCTION_EXPR || p.at(L_BRACE) { statements::block(p) } else { p.semicolon() }
    });
    p.finish(node, kind)
}

pub(super) fn signature(p: &mut Parser<'_>) {
    types::type_params(p);
    params(p, L_PAREN, R_PAREN);
    if types::eat_colon(p) {
        types::return_type(p);
    }
}

pub(super) fn params(p: &mut Parser<'_>, open: SyntaxKind, close: SyntaxKind) {
    let mut node = p.start();
    if p.expect(open) {
        let starts = |p: &Parser<'_>| starts_pattern(p.kind()) || matches!(p.kind(), ELLIPSIS | THIS_KW | AT);
        node.flags |= p.list(close, starts, param);
    }
    p.finish(node, PARAM_LIST);
}

fn param(p: &mut Parser<'_>) {
    let mut node = modifiers(p, modifies_member);
    node.flags |= p.eat_flag(ELLIPSIS, Flags::REST);
    if p.at(THIS_KW) {
        node.operator = THIS_KW;
        any_name(p);
    } else {
        pattern(p);
    }
    node.flags |= p.eat_flag(QUESTION, Flags::OPTIONAL);
    types::annotation(p);
    initializer(p);
    p.finish(node, PARAM);
}

/// Parses an arrow function if one starts here.
///
/// In the middle of `a ? (b) : c => d` the colon is the conditional's, unless another follows the function.
pub(super) fn arrow_function(p: &mut Parser<'_>, in_conditional: bool) -> bool {
    let is_async = p.at(ASYNC_KW) && !matches!(p.peek_on_line(), EOF | ARROW);
    let first = if is_async { p.peek() } else { p.token };
    if !first.kind.is_identifier() && !matches!(first.kind, L_PAREN | LT) {
        return false;
    }
    let second = p.after(first);
    let third = || p.after(second).kind;
    let (possible, certain) = match (first.kind, second.kind) {
        (LT, CONST_KW) => (true, false),
        (LT, name) => {
            let tag = p.dialect.jsx && !matches!(third(), COMMA | EXTENDS_KW | EQ);
            (p.dialect.types && name.is_identifier() && !tag, false)
        }
        (L_PAREN, R_PAREN) => (matches!(third(), ARROW | COLON | L_BRACE), !is_async),
        (L_PAREN, ELLIPSIS) => (true, !is_async),
        (L_PAREN, L_BRACE | L_BRACKET) => (true, false),
        (L_PAREN, name) if name.is_identifier() || name == THIS_KW => match third() {
            COLON => (true, true),
            R_PAREN => (matches!(p.after(p.after(second)).kind, ARROW | COLON), false),
            next => (matches!(next, COMMA | EQ | QUESTION) || modifier_flag(name).is_some(), false),
        },
        (L_PAREN, _) => (false, false),
        (_, next) => (next == ARROW, true),
    };
    let parse = |p: &mut Parser<'_>| {
        let mut node = p.start();
        if is_async {
            node.flags |= p.eat_flag(ASYNC_KW, Flags::ASYNC);
        }
        let errors = p.error_count();
        let outer = p.context & FUNCTION_KINDS;
        let has_return_type = inside(p, node.flags, |p| p.within(outer, Context::empty(), arrow_head));
        if !certain && (!p.at(ARROW) || p.error_count() > errors) {
            return false;
        }
        if p.token.after_newline && p.at(ARROW) {
            p.error(1200, "`=>` must be on the same line as the parameters");
        }
        p.expect(ARROW);
        inside(p, node.flags, |p| {
            if p.at(L_BRACE) {
                statements::block(p);
            } else {
                expressions::assignment_in(p, in_conditional);
            }
        });
        p.finish(node, ARROW_FUNCTION);
        certain || !in_conditional || !has_return_type || p.at(COLON)
    };
    possible && if certain { parse(p) } else { p.guess(parse) }
}

/// Tells whether there was a return type.
fn arrow_head(p: &mut Parser<'_>) -> bool {
    if p.kind().is_identifier() {
        let node = p.start();
        name(p);
        p.finish(node, PARAM);
        p.finish(node, PARAM_LIST);
        return false;
    }
    types::type_params(p);
    params(p, L_PAREN, R_PAREN);
    let has_return_type = p.dialect.types && p.eat(COLON);
    if has_return_type {
        types::return_type(p);
    }
    has_return_type
}
