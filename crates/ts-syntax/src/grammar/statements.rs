//! Statements.

use super::{expressions::expr, *};

pub(crate) fn source_file(p: &mut Parser<'_>, through: usize) {
    while !p.at(EOF) && p.token.start as usize <= through {
        statement_or_skip(p);
    }
}

fn statements(p: &mut Parser<'_>) {
    while !matches!(p.kind(), R_BRACE | EOF | CASE_KW | DEFAULT_KW) {
        statement_or_skip(p);
    }
}

fn statement_or_skip(p: &mut Parser<'_>) {
    let before = p.token.start;
    let ends_list = matches!(p.kind(), R_BRACE | CASE_KW | DEFAULT_KW);
    if !ends_list && (p.kind().starts_statement() || expressions::starts_expr(p.kind())) {
        statement(p);
    }
    if p.token.start == before {
        p.skip(1128, "expected a statement");
    }
}

pub(super) fn block(p: &mut Parser<'_>) {
    let node = p.start();
    if p.expect(L_BRACE) {
        p.bracketed(statements);
        p.expect(R_BRACE);
    }
    p.finish(node, BLOCK);
}

fn statement(p: &mut Parser<'_>) {
    p.nested(|p| {
        if p.at(L_BRACE) {
            block(p);
        } else if declarations::at_declaration(p) {
            declarations::declaration(p);
        } else {
            let mut node = p.start();
            let kind = plain_statement(p, &mut node);
            p.finish(node, kind);
        }
    });
}

fn plain_statement(p: &mut Parser<'_>, node: &mut Marker) -> SyntaxKind {
    let keyword = p.kind();
    if keyword.is_identifier() && p.peek().kind == COLON {
        name(p);
        p.bump();
        statement(p);
        return LABELED_STMT;
    }
    if !keyword.starts_statement() || matches!(keyword, IMPORT_KW | EXPORT_KW) {
        expr(p);
        p.semicolon();
        return EXPR_STMT;
    }
    p.bump();
    match keyword {
        IF_KW => {
            condition_and_body(p);
            if p.eat(ELSE_KW) {
                statement(p);
            }
            IF_STMT
        }
        WHILE_KW | WITH_KW => {
            condition_and_body(p);
            if keyword == WHILE_KW { WHILE_STMT } else { WITH_STMT }
        }
        DO_KW => {
            statement(p);
            p.expect(WHILE_KW);
            condition(p);
            p.eat(SEMICOLON);
            DO_STMT
        }
        FOR_KW => for_rest(p, node),
        CONTINUE_KW | BREAK_KW => {
            if !p.at_statement_end() {
                name(p);
            }
            p.semicolon();
            if keyword == BREAK_KW { BREAK_STMT } else { CONTINUE_STMT }
        }
        RETURN_KW | THROW_KW => {
            if !p.at_statement_end() {
                expr(p);
            } else if keyword == THROW_KW {
                p.missing(MISSING_EXPR, 1142, "expected an expression on the same line as `throw`");
            }
            p.semicolon();
            if keyword == RETURN_KW { RETURN_STMT } else { THROW_STMT }
        }
        SWITCH_KW => switch_rest(p),
        TRY_KW => try_rest(p),
        DEBUGGER_KW => {
            p.semicolon();
            DEBUGGER_STMT
        }
        _ => EMPTY_STMT,
    }
}

fn condition(p: &mut Parser<'_>) {
    p.expect(L_PAREN);
    expr(p);
    p.expect(R_PAREN);
}

fn condition_and_body(p: &mut Parser<'_>) {
    condition(p);
    statement(p);
}

fn for_rest(p: &mut Parser<'_>, node: &mut Marker) -> SyntaxKind {
    node.flags |= p.eat_flag(AWAIT_KW, Flags::AWAIT);
    p.expect(L_PAREN);
    if !p.at(SEMICOLON) {
        let init = p.start();
        // In `for (using of list)`, `using` is the variable.
        let using_of = p.at(USING_KW) && p.peek().kind == OF_KW && !matches!(p.after(p.peek()).kind, EQ | COLON);
        p.within(Context::NO_IN, Context::empty(), |p| {
            if declarations::at_variables(p, p.token) && !using_of {
                declarations::variable_list(p);
            } else {
                expr(p);
            }
        });
        p.finish(init, FOR_INIT);
    }
    let kind = if p.eat(OF_KW) {
        expressions::assignment(p);
        FOR_OF_STMT
    } else if p.eat(IN_KW) {
        expr(p);
        FOR_IN_STMT
    } else {
        for (part, end) in [(FOR_TEST, SEMICOLON), (FOR_UPDATE, R_PAREN)] {
            if p.expect(SEMICOLON) && !p.at(end) {
                let node = p.start();
                expr(p);
                p.finish(node, part);
            }
        }
        FOR_STMT
    };
    p.expect(R_PAREN);
    statement(p);
    kind
}

fn switch_rest(p: &mut Parser<'_>) -> SyntaxKind {
    condition(p);
    if p.expect(L_BRACE) {
        while !matches!(p.kind(), R_BRACE | EOF) {
            let clause = p.start();
            if p.eat(CASE_KW) {
                expr(p);
            } else if !p.eat(DEFAULT_KW) {
                p.skip(1130, "expected `case` or `default`");
                continue;
            }
            p.expect(COLON);
            statements(p);
            p.finish(clause, CASE_CLAUSE);
        }
        p.expect(R_BRACE);
    }
    SWITCH_STMT
}

fn try_rest(p: &mut Parser<'_>) -> SyntaxKind {
    block(p);
    if !matches!(p.kind(), CATCH_KW | FINALLY_KW) {
        p.error(1005, "expected `catch` or `finally`");
    }
    let clause = p.start();
    if p.eat(CATCH_KW) {
        if p.eat(L_PAREN) {
            declarations::variable(p);
            p.expect(R_PAREN);
        }
        block(p);
        p.finish(clause, CATCH_CLAUSE);
    }
    let clause = p.start();
    if p.eat(FINALLY_KW) {
        block(p);
        p.finish(clause, FINALLY_CLAUSE);
    }
    TRY_STMT
}
