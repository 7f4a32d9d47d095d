//! Expressions. Each function gives the kind of the node that it finished.

use super::*;

pub(super) fn starts_expr(kind: SyntaxKind) -> bool {
    kind.is_identifier()
        || is_prefix_operator(kind)
        || matches!(kind, STRING | NUMBER | BIGINT | TEMPLATE_CHUNK | PRIVATE_IDENT | SLASH | SLASH_EQ | LT | AT)
        || matches!(kind, L_PAREN | L_BRACKET | L_BRACE | THIS_KW | SUPER_KW | NULL_KW | TRUE_KW | FALSE_KW)
        || matches!(kind, FUNCTION_KW | CLASS_KW | NEW_KW | IMPORT_KW)
}

fn is_prefix_operator(kind: SyntaxKind) -> bool {
    matches!(kind, PLUS | MINUS | TILDE | BANG | PLUS2 | MINUS2 | TYPEOF_KW | VOID_KW | DELETE_KW)
}

fn precedence(kind: SyntaxKind) -> u8 {
    match kind {
        QUESTION2 | PIPE2 => 1,
        AMP2 => 2,
        PIPE => 3,
        CARET => 4,
        AMP => 5,
        EQ2 | EQ3 | NOT_EQ | NOT_EQ2 => 6,
        LT | GT | LT_EQ | GT_EQ | INSTANCEOF_KW | IN_KW | AS_KW | SATISFIES_KW => 7,
        SHL | SHR | USHR => 8,
        PLUS | MINUS => 9,
        STAR | SLASH | PERCENT => 10,
        STAR2 => 11,
        _ => 0,
    }
}

pub(super) fn expr(p: &mut Parser<'_>) -> SyntaxKind {
    let node = p.start();
    let kind = assignment(p);
    if !p.at(COMMA) {
        return kind;
    }
    while p.eat(COMMA) {
        assignment(p);
    }
    p.finish(node, SEQUENCE_EXPR)
}

pub(super) fn assignment(p: &mut Parser<'_>) -> SyntaxKind {
    assignment_in(p, false)
}

/// `in_conditional` is set between the `?` and `:` of a conditional expression.
pub(super) fn assignment_in(p: &mut Parser<'_>, in_conditional: bool) -> SyntaxKind {
    p.nested(|p| {
        let node = p.start();
        if p.at(YIELD_KW) && (p.context.contains(Context::YIELD) || operand_follows(p)) {
            p.bump();
            let star = if p.token.after_newline { Flags::empty() } else { p.eat_flag(STAR, Flags::STAR) };
            if !star.is_empty() || !p.token.after_newline && starts_expr(p.kind()) {
                assignment_in(p, in_conditional);
            }
            return p.finish(node.with(star), YIELD_EXPR);
        }
        if functions::arrow_function(p, in_conditional) {
            return ARROW_FUNCTION;
        }
        let kind = binary(p, 0);
        let operator = p.kind();
        if operator.is_assignment() {
            p.bump();
            assignment_in(p, in_conditional);
            p.finish(node.operator(operator), ASSIGN_EXPR)
        } else if p.eat(QUESTION) {
            p.bracketed(|p| assignment_in(p, true));
            if p.expect(COLON) {
                assignment_in(p, in_conditional);
            } else {
                p.finish(p.start(), MISSING_EXPR);
            }
            p.finish(node, CONDITIONAL_EXPR)
        } else {
            kind
        }
    })
}

/// Whether `await` or `yield` is followed by something that shows it is not a variable.
fn operand_follows(p: &Parser<'_>) -> bool {
    let next = p.peek_on_line();
    next.is_word() && precedence(next) == 0 && next != OF_KW || matches!(next, STRING | NUMBER | BIGINT)
}

fn binary(p: &mut Parser<'_>, above: u8) -> SyntaxKind {
    let node = p.start();
    let mut kind = unary(p);
    loop {
        if p.at(GT) {
            p.rescan(Scanner::greater);
        }
        let operator = p.kind();
        let level = precedence(operator);
        let is_cast = matches!(operator, AS_KW | SATISFIES_KW);
        if level <= above - u8::from(operator == STAR2 && above == level)
            || operator == IN_KW && p.context.contains(Context::NO_IN)
            || is_cast && (p.token.after_newline || !p.dialect.types)
        {
            return kind;
        }
        p.bump();
        kind = if is_cast {
            types::ty(p);
            p.finish(node, if operator == AS_KW { AS_EXPR } else { SATISFIES_EXPR })
        } else {
            p.nested(|p| binary(p, level));
            p.finish(node.operator(operator), BINARY_EXPR)
        };
    }
}

fn at_await(p: &Parser<'_>) -> bool {
    let at_top = || !p.context.contains(Context::FUNCTION) && starts_expr(p.peek().kind);
    p.at(AWAIT_KW) && (p.context.contains(Context::AWAIT) || operand_follows(p) || at_top())
}

fn unary(p: &mut Parser<'_>) -> SyntaxKind {
    let node = p.start();
    let operator = p.kind();
    let kind = if is_prefix_operator(operator) || at_await(p) {
        p.bump();
        if operator == AWAIT_KW { AWAIT_EXPR } else { PREFIX_EXPR }
    } else if operator == LT && !p.dialect.jsx {
        p.bump();
        types::ty(p);
        p.expect(GT);
        TYPE_ASSERTION
    } else {
        let kind = left_hand_side(p);
        let operator = p.kind();
        if !matches!(operator, PLUS2 | MINUS2) || p.token.after_newline {
            return kind;
        }
        p.bump();
        return p.finish(node.operator(operator), POSTFIX_EXPR);
    };
    p.nested(unary);
    p.finish(node.operator(operator), kind)
}

/// What may follow an operand.
#[derive(Clone, Copy, PartialEq)]
enum Suffixes {
    All,
    /// After `new`, which owns the arguments.
    NoCalls,
    /// After `extends`, which owns the type arguments.
    NoInstantiation,
}

pub(super) fn left_hand_side(p: &mut Parser<'_>) -> SyntaxKind {
    suffixed(p, Suffixes::All)
}

pub(super) fn heritage_expr(p: &mut Parser<'_>) -> SyntaxKind {
    suffixed(p, Suffixes::NoInstantiation)
}

fn suffixed(p: &mut Parser<'_>, suffixes: Suffixes) -> SyntaxKind {
    let mut chain = p.start();
    let mut kind = primary(p);
    loop {
        let optional = p.eat_flag(QUESTION_DOT, Flags::OPTIONAL);
        chain.flags.set(Flags::CHAIN, chain.flags.contains(Flags::CHAIN) || !optional.is_empty());
        let node = chain.with(optional);
        let has_type_args = suffixes != Suffixes::NoCalls && expr_type_args(p, suffixes == Suffixes::All);
        kind = match p.kind() {
            L_PAREN if suffixes != Suffixes::NoCalls => {
                arguments(p);
                CALL_EXPR
            }
            TEMPLATE_CHUNK => {
                template(p, TEMPLATE_EXPR, expr);
                TAGGED_TEMPLATE
            }
            _ if has_type_args => INSTANTIATION_EXPR,
            L_BRACKET if !optional.is_empty() || !p.context.contains(Context::DECORATOR) => {
                p.bump();
                p.bracketed(expr);
                p.expect(R_BRACKET);
                INDEX_EXPR
            }
            _ if !optional.is_empty() || p.eat(DOT) => {
                member_name(p);
                MEMBER_EXPR
            }
            BANG if !p.token.after_newline && p.dialect.types => {
                p.bump();
                NON_NULL_EXPR
            }
            _ => return kind,
        };
        p.finish(node, kind);
    }
}

/// The name after a dot. A word that starts the next line's statement is not taken for it.
pub(super) fn member_name(p: &mut Parser<'_>) {
    let next_statement = || {
        let next = p.peek_on_line();
        next.is_word() && precedence(next) == 0 && !matches!(next, OF_KW | EXTENDS_KW | IMPLEMENTS_KW | IS_KW)
    };
    if p.token.after_newline && p.kind().is_word() && next_statement() {
        p.missing(NAME, 1003, "expected a name");
    } else if p.at(PRIVATE_IDENT) {
        property_name(p);
    } else {
        any_name(p);
    }
}

/// Parses type arguments where `<` could also be an operator. Unless `alone`, a call must follow.
fn expr_type_args(p: &mut Parser<'_>, alone: bool) -> bool {
    p.dialect.types
        && matches!(p.kind(), LT | SHL)
        && p.guess(|p| {
            let errors = p.error_count();
            types::type_args_here(p);
            let touches = p.text[..p.token.start as usize].ends_with('>');
            p.error_count() == errors
                && match p.kind() {
                    L_PAREN | TEMPLATE_CHUNK => true,
                    PLUS | MINUS | LT | GT => false,
                    EQ | EQ2 if touches => false,
                    next => alone && (p.token.after_newline || precedence(next) > 0 || !starts_expr(next)),
                }
        })
}

fn starts_element(p: &Parser<'_>) -> bool {
    starts_expr(p.kind()) || p.at(ELLIPSIS)
}

fn element(p: &mut Parser<'_>) {
    let node = p.start();
    if p.at(COMMA) {
        p.finish(node, HOLE_EXPR);
    } else if p.eat(ELLIPSIS) {
        assignment(p);
        p.finish(node, SPREAD_EXPR);
    } else {
        assignment(p);
    }
}

fn arguments(p: &mut Parser<'_>) {
    let node = p.start();
    if p.expect(L_PAREN) {
        p.list(R_PAREN, starts_element, element);
    }
    p.finish(node, ARG_LIST);
}

fn primary(p: &mut Parser<'_>) -> SyntaxKind {
    let node = p.start();
    match p.kind() {
        STRING | NUMBER | BIGINT | TRUE_KW | FALSE_KW | NULL_KW => p.leaf(p.kind(), LITERAL),
        THIS_KW => p.leaf(THIS_KW, THIS_EXPR),
        SUPER_KW => p.leaf(SUPER_KW, SUPER_EXPR),
        PRIVATE_IDENT => p.leaf(PRIVATE_IDENT, PRIVATE_NAME_REF),
        SLASH | SLASH_EQ => {
            p.rescan(Scanner::regex);
            p.leaf(REGEX, LITERAL)
        }
        TEMPLATE_CHUNK => template(p, TEMPLATE_EXPR, expr),
        L_PAREN => {
            p.bump();
            p.bracketed(expr);
            p.expect(R_PAREN);
            p.finish(node, PAREN_EXPR)
        }
        L_BRACKET => {
            p.bump();
            let trailing = p.list(R_BRACKET, |p| starts_element(p) || p.at(COMMA), element);
            p.finish(node.with(trailing), ARRAY_EXPR)
        }
        L_BRACE => {
            p.bump();
            let starts = |p: &Parser<'_>| starts_property_name(p.kind()) || matches!(p.kind(), ELLIPSIS | STAR);
            let trailing = p.list(R_BRACE, starts, members::object_member);
            p.finish(node.with(trailing), OBJECT_EXPR)
        }
        FUNCTION_KW => functions::function(p, node, FUNCTION_EXPR),
        ASYNC_KW if p.peek_on_line() == FUNCTION_KW => {
            p.bump();
            functions::function(p, node.with(Flags::ASYNC), FUNCTION_EXPR)
        }
        CLASS_KW | AT => p.nested(|p| {
            let node = modifiers(p, |_| false);
            declarations::class(p, node, CLASS_EXPR)
        }),
        keyword @ (NEW_KW | IMPORT_KW) => {
            p.bump();
            let kind = if p.eat(DOT) {
                any_name(p);
                META_PROPERTY
            } else if keyword == IMPORT_KW {
                arguments(p);
                IMPORT_CALL
            } else {
                p.nested(|p| suffixed(p, Suffixes::NoCalls));
                expr_type_args(p, true);
                if p.at(L_PAREN) {
                    arguments(p);
                }
                NEW_EXPR
            };
            p.finish(node.operator(keyword), kind)
        }
        LT if p.dialect.jsx => jsx::element(p, false),
        kind if kind.is_identifier() => p.leaf(IDENT, NAME_REF),
        _ => p.missing(MISSING_EXPR, 1109, "expected an expression"),
    }
}
