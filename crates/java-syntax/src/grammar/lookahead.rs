//! Decides between rules that start alike. Each `skip_` function takes the index of a token ahead
//! and returns the index after the construct that starts there.

use super::*;

/// Type arguments longer than this are not looked through, which keeps `a < b < c …` linear.
const MAX_TYPE_ARGUMENT_TOKENS: usize = 2000;

pub(super) fn skip_annotations(p: &mut Parser<'_>, mut n: usize) -> usize {
    while p.nth(n) == T![@] && p.nth(n + 1) == IDENT {
        n += 2;
        while p.nth(n) == T![.] && p.nth(n + 1) == IDENT {
            n += 2;
        }
        let mut depth = 0;
        while depth > 0 || p.nth(n) == T!['('] {
            match p.nth(n) {
                T!['('] => depth += 1,
                T![')'] if depth == 1 => {
                    n += 1;
                    break;
                }
                T![')'] => depth -= 1,
                T![;] | EOF => return n,
                _ => {}
            }
            n += 1;
        }
    }
    n
}

fn skip_variable_modifiers(p: &mut Parser<'_>, mut n: usize) -> usize {
    loop {
        n = skip_annotations(p, n);
        if p.nth(n) != T![final] {
            return n;
        }
        n += 1;
    }
}

fn skip_type_arguments(p: &mut Parser<'_>, start: usize) -> Option<usize> {
    const INSIDE: TokenSet =
        token_set![IDENT, T![.], T![,], T![?], T![extends], T![super], T!['['], T![']']].union(PRIMITIVES);
    let (mut n, mut depth) = (start, 0);
    while n - start < MAX_TYPE_ARGUMENT_TOKENS {
        n = skip_annotations(p, n);
        match p.nth(n) {
            T![<] => depth += 1,
            T![>] if depth == 1 => return Some(n + 1),
            T![>] => depth -= 1,
            kind if INSIDE.contains(kind) => {}
            _ => return None,
        }
        n += 1;
    }
    None
}

/// The end of a type, and whether its tokens could also be an expression.
pub(super) fn skip_type(p: &mut Parser<'_>, start: usize) -> Option<(usize, bool)> {
    let mut n = skip_annotations(p, start);
    let mut is_name = n == start && p.nth(n) == IDENT;
    if PRIMITIVES.contains(p.nth(n)) {
        n += 1;
    } else {
        loop {
            (p.nth(n) == IDENT).then_some(())?;
            n += 1;
            if p.nth(n) == T![<] {
                (n, is_name) = (skip_type_arguments(p, n)?, false);
            }
            if p.nth(n) != T![.] || !matches!(p.nth(n + 1), IDENT | T![@]) {
                break;
            }
            n = skip_annotations(p, n + 1);
        }
    }
    loop {
        let bracket = skip_annotations(p, n);
        if p.nth(bracket) != T!['['] || p.nth(bracket + 1) != T![']'] {
            return Some((n, is_name));
        }
        (n, is_name) = (bracket + 2, false);
    }
}

/// The index of the name in `modifiers Type name`.
pub(super) fn declared_name(p: &mut Parser<'_>, start: usize) -> Option<usize> {
    let start = skip_variable_modifiers(p, start);
    skip_type(p, start).map(|(end, _)| end).filter(|&end| p.nth(end) == IDENT)
}

pub(super) fn at_local_declaration(p: &mut Parser<'_>) -> bool {
    if matches!(p.current(), T![final] | T![@]) {
        return true;
    }
    match skip_type(p, 0) {
        // A half-typed `a.b` above a line such as `c.d();` or `Type e = …` declares nothing.
        Some((end, true)) if p.nth(end) == IDENT => {
            !p.newline_before(end) || matches!(p.nth(end + 1), T![=] | T![;] | T![,] | T!['['] | T![:])
        }
        Some((end, false)) => !matches!(p.nth(end), T![.] | T![::]) && (p.nth(end) == IDENT || p.nth(1) != T![<]),
        _ => false,
    }
}

pub(super) fn at_lambda(p: &mut Parser<'_>) -> bool {
    match (p.current(), p.nth(1)) {
        (IDENT, T![->]) => true,
        (T!['('], T![')']) => p.nth(2) == T![->],
        (T!['('], IDENT) if p.nth(2) == T![,] => true,
        (T!['('], IDENT) if p.nth(2) == T![')'] => p.nth(3) == T![->],
        (T!['('], _) => {
            let start = skip_variable_modifiers(p, 1);
            let Some((end, _)) = skip_type(p, start) else { return false };
            let end = skip_annotations(p, end);
            matches!(p.nth(end), IDENT | T![...])
        }
        _ => false,
    }
}

pub(super) fn at_cast(p: &mut Parser<'_>) -> bool {
    let Some((mut end, mut is_name)) = skip_type(p, 1) else { return false };
    while p.nth(end) == T![&] {
        let Some(next) = skip_type(p, end + 1) else { return false };
        (end, is_name) = (next.0, is_name && next.1);
    }
    if p.nth(end) != T![')'] {
        return false;
    }
    let next = p.nth(end + 1);
    let is_operand = expressions::FIRST.contains(next) && !matches!(next, T![+] | T![-] | T![++] | T![--]);
    let is_guard = nth_is_word(p, end + 1, "when") && expressions::FIRST.contains(p.nth(end + 2));
    !is_name || (is_operand && !is_guard)
}

pub(super) fn at_pattern(p: &mut Parser<'_>) -> bool {
    p.at(T![final])
        || skip_type(p, 0).is_some_and(|(end, _)| match p.nth(end) {
            // `case A when b` has a guard, and `case A when ->` a variable named `when`.
            IDENT if nth_is_word(p, end, "when") => !expressions::FIRST.contains(p.nth(end + 1)),
            kind => matches!(kind, IDENT | T!['(']),
        })
}
