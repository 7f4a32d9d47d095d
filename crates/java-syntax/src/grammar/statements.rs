//! Statements, switches and patterns.

use super::declarations::{self, opt_modifiers};
use super::expressions::{self, expr};
use super::*;

pub(super) fn block(p: &mut Parser<'_>) {
    node(p, BLOCK, |p| {
        if p.expect(T!['{']) {
            statements_until(p, token_set![T!['}']]);
            p.expect(T!['}']);
        }
    });
}

fn statements_until(p: &mut Parser<'_>, end: TokenSet) {
    while !p.at_end() && !p.at_any(end) && !at_member(p) {
        let before = p.position();
        statement(p);
        if p.position() == before {
            p.error_and_bump("expected a statement");
        }
    }
}

/// Whether a method starts here, which means that the block before it is not closed yet.
fn at_member(p: &mut Parser<'_>) -> bool {
    let mut n = lookahead::skip_annotations(p, 0);
    if n == 0 && !p.at_any(MEMBER_MODIFIERS) && !p.at(T![void]) {
        return false;
    }
    while MEMBER_MODIFIERS.contains(p.nth(n)) {
        n += 1;
    }
    p.nth(n) == T![<] || lookahead::declared_name(p, n).is_some_and(|name| p.nth(name + 1) == T!['('])
}

fn statement(p: &mut Parser<'_>) {
    if p.at(T!['{']) {
        return block(p);
    }
    let stmt = p.start();
    let kind = match p.current() {
        T![;] => terminated(p, EMPTY_STMT, |_| {}),
        T![if] => if_stmt(p),
        T![while] => {
            keyword_and_condition(p, T![while]);
            embedded_statement(p);
            WHILE_STMT
        }
        T![do] => terminated(p, DO_STMT, |p| {
            p.bump(T![do]);
            embedded_statement(p);
            keyword_and_condition(p, T![while]);
        }),
        T![for] => for_stmt(p),
        T![try] => try_stmt(p),
        T![switch] => {
            switch(p);
            SWITCH_STMT
        }
        T![synchronized] => {
            keyword_and_condition(p, T![synchronized]);
            block(p);
            SYNCHRONIZED_STMT
        }
        T![break] => terminated(p, BREAK_STMT, |p| _ = p.eat(T![break]) && p.eat(IDENT)),
        T![continue] => terminated(p, CONTINUE_STMT, |p| _ = p.eat(T![continue]) && p.eat(IDENT)),
        T![return] => terminated(p, RETURN_STMT, |p| {
            p.bump(T![return]);
            if p.at_any(expressions::FIRST) {
                expr(p);
            }
        }),
        T![throw] => terminated(p, THROW_STMT, |p| {
            p.bump(T![throw]);
            expr(p);
        }),
        T![assert] => terminated(p, ASSERT_STMT, |p| {
            p.bump(T![assert]);
            expr(p);
            if p.eat(T![:]) {
                expr(p);
            }
        }),
        IDENT if p.nth(1) == T![:] => {
            p.bump(IDENT);
            p.bump(T![:]);
            embedded_statement(p);
            LABELED_STMT
        }
        IDENT if at_yield(p) => terminated(p, YIELD_STMT, |p| {
            p.bump_as(T![yield]);
            expr(p);
        }),
        _ if p.at_any(MEMBER_MODIFIERS)
            || declarations::at_class_or_its_modifier(p)
            || lookahead::at_local_declaration(p) =>
        {
            opt_modifiers(p);
            if declarations::at_class(p) {
                return declarations::class_decl(p, stmt);
            }
            terminated(p, LOCAL_DECL, local_decl)
        }
        _ if p.at_any(expressions::FIRST) || p.at(T![<]) => terminated(p, EXPR_STMT, |p| _ = expr(p)),
        _ => return stmt.abandon(p),
    };
    stmt.complete(p, kind);
}

fn embedded_statement(p: &mut Parser<'_>) {
    let before = p.position();
    statement(p);
    if p.position() == before {
        p.error("expected a statement");
        node(p, EMPTY_STMT, |_| {});
    }
}

fn terminated(p: &mut Parser<'_>, kind: SyntaxKind, contents: impl FnOnce(&mut Parser<'_>)) -> SyntaxKind {
    contents(p);
    p.expect(T![;]);
    kind
}

fn at_yield(p: &mut Parser<'_>) -> bool {
    at_word(p, "yield")
        && match p.nth(1) {
            T![++] | T![--] => p.nth(2) != T![;],
            next => expressions::FIRST.contains(next),
        }
}

fn local_decl(p: &mut Parser<'_>) {
    opt_modifiers(p);
    types::ty(p);
    declarations::declarators(p);
}

fn keyword_and_condition(p: &mut Parser<'_>, keyword: SyntaxKind) {
    if p.expect(keyword) {
        p.expect(T!['(']);
        expr(p);
        p.expect(T![')']);
    }
}

fn if_stmt(p: &mut Parser<'_>) -> SyntaxKind {
    keyword_and_condition(p, T![if]);
    embedded_statement(p);
    if p.eat(T![else]) {
        embedded_statement(p);
    }
    IF_STMT
}

fn expr_stmt(p: &mut Parser<'_>) {
    node(p, EXPR_STMT, |p| _ = expr(p));
}

fn for_stmt(p: &mut Parser<'_>) -> SyntaxKind {
    p.bump(T![for]);
    p.expect(T!['(']);
    let is_each = lookahead::declared_name(p, 0).is_some_and(|mut name| {
        while matches!(p.nth(name + 1), T!['['] | T![']']) {
            name += 1;
        }
        p.nth(name + 1) == T![:]
    });
    if is_each {
        declarations::param(p);
        p.expect(T![:]);
        expr(p);
    } else {
        if lookahead::at_local_declaration(p) {
            node(p, FOR_INIT, |p| _ = node(p, LOCAL_DECL, local_decl));
        } else if !p.at(T![;]) {
            node(p, FOR_INIT, |p| separated(p, T![,], expr_stmt));
        }
        p.expect(T![;]);
        if !p.at(T![;]) {
            expr(p);
        }
        p.expect(T![;]);
        if !p.at(T![')']) {
            node(p, FOR_UPDATE, |p| separated(p, T![,], expr_stmt));
        }
    }
    p.expect(T![')']);
    embedded_statement(p);
    if is_each { FOR_EACH_STMT } else { FOR_STMT }
}

fn try_stmt(p: &mut Parser<'_>) -> SyntaxKind {
    p.bump(T![try]);
    let has_resources = p.at(T!['(']);
    if has_resources {
        node(p, RESOURCES, |p| {
            p.bump(T!['(']);
            loop {
                if lookahead::at_local_declaration(p) {
                    _ = node(p, LOCAL_DECL, local_decl)
                } else {
                    expr_stmt(p)
                }
                if !p.eat(T![;]) || p.at(T![')']) {
                    break;
                }
            }
            p.expect(T![')']);
        });
    }
    block(p);
    if !has_resources && !p.at(T![catch]) && !p.at(T![finally]) {
        p.error_at(syntax::TextRange::empty(p.previous_end()), "expected `catch` or `finally`");
    }
    while p.at(T![catch]) {
        node(p, CATCH_CLAUSE, |p| {
            p.bump(T![catch]);
            p.expect(T!['(']);
            declarations::param(p);
            p.expect(T![')']);
            block(p);
        });
    }
    if p.at(T![finally]) {
        node(p, FINALLY_CLAUSE, |p| {
            p.bump(T![finally]);
            block(p);
        });
    }
    TRY_STMT
}

pub(super) fn switch(p: &mut Parser<'_>) {
    keyword_and_condition(p, T![switch]);
    if !p.expect(T!['{']) {
        return;
    }
    const CASE_END: TokenSet = token_set![T![case], T![default], T!['}']];
    while !p.at_end() && !p.at(T!['}']) && !at_member(p) {
        if p.at_any(CASE_END) {
            node(p, SWITCH_CASE, |p| switch_case(p, CASE_END));
        } else {
            p.error("expected `case`, `default` or `}`");
            node(p, ERROR, |p| statements_until(p, CASE_END));
        }
    }
    p.expect(T!['}']);
}

fn switch_case(p: &mut Parser<'_>, end: TokenSet) {
    if !p.eat(T![default]) {
        p.bump(T![case]);
        separated(p, T![,], |p| {
            if lookahead::at_pattern(p) {
                pattern(p);
            } else if !p.eat(T![default]) {
                expressions::expr_before_arrow(p);
            }
        });
    }
    if at_word(p, "when") {
        node(p, GUARD, |p| {
            p.bump_as(T![when]);
            expressions::expr_before_arrow(p);
        });
    }
    if !p.eat(T![->]) {
        p.expect(T![:]);
        statements_until(p, end);
    } else if p.at(T!['{']) || p.at(T![throw]) {
        statement(p);
    } else {
        node(p, EXPR_STMT, |p| _ = terminated(p, EXPR_STMT, |p| _ = expr(p)));
    }
}

pub(super) fn pattern(p: &mut Parser<'_>) {
    let marker = p.start();
    if at_word(p, "_") {
        p.bump(IDENT);
        marker.complete(p, TYPE_PATTERN);
        return;
    }
    opt_modifiers(p);
    types::ty(p);
    if p.at(T!['(']) {
        delimited(p, T!['('], T![')'], pattern);
        marker.complete(p, RECORD_PATTERN);
    } else {
        p.expect(IDENT);
        marker.complete(p, TYPE_PATTERN);
    }
}
