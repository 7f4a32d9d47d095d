//! The grammar, as one function per rule, and the helpers that its parts share.
//!
//! Ambiguities are settled by looking ahead over tokens (see `lookahead`), never by parsing twice.

mod declarations;
mod expressions;
mod lookahead;
mod statements;
mod types;

use syntax::{TokenSet, token_set};

use crate::SyntaxKind::{self, *};

pub(crate) use declarations::source_file;

type Parser<'a> = syntax::Parser<'a, crate::lexer::JavaLexer>;
type Completed = syntax::CompletedMarker<SyntaxKind>;

const PRIMITIVES: TokenSet =
    token_set![T![boolean], T![byte], T![short], T![char], T![int], T![long], T![float], T![double], T![void]];

/// Modifiers that cannot start a statement, so that meeting one means a block was left open.
const MEMBER_MODIFIERS: TokenSet =
    token_set![T![public], T![protected], T![private], T![static], T![native], T![transient], T![volatile]];

const STATEMENT_KEYWORDS: TokenSet = token_set![
    T![if],
    T![else],
    T![while],
    T![do],
    T![for],
    T![try],
    T![catch],
    T![finally],
    T![return],
    T![throw],
    T![break],
    T![continue],
    T![assert],
    T![case],
    T![default],
    T![synchronized],
    T![final],
    T![class],
];

/// Tokens that an enclosing rule can go on from.
const RECOVERY: TokenSet = token_set![T![;], T!['{'], T!['}'], T![')'], T![']'], T![,], T![:], T![=], T![>]]
    .union(MEMBER_MODIFIERS)
    .union(STATEMENT_KEYWORDS);

fn at_word(p: &Parser<'_>, word: &str) -> bool {
    p.at(IDENT) && p.current_text() == word
}

fn nth_is_word(p: &mut Parser<'_>, n: usize, word: &str) -> bool {
    p.nth(n) == IDENT && &p.text()[p.nth_range(n)] == word
}

fn node(p: &mut Parser<'_>, kind: SyntaxKind, contents: impl FnOnce(&mut Parser<'_>)) -> Completed {
    let marker = p.start();
    contents(p);
    marker.complete(p, kind)
}

fn wrap(p: &mut Parser<'_>, first: Completed, kind: SyntaxKind, rest: impl FnOnce(&mut Parser<'_>)) -> Completed {
    let marker = first.precede(p);
    rest(p);
    marker.complete(p, kind)
}

/// One or more items with `separator` between them.
fn separated<R>(p: &mut Parser<'_>, separator: SyntaxKind, mut item: impl FnMut(&mut Parser<'_>) -> R) {
    item(p);
    while p.eat(separator) {
        item(p);
    }
}

/// Any number of items, with commas, between `open` and `close`.
fn delimited<R>(p: &mut Parser<'_>, open: SyntaxKind, close: SyntaxKind, item: impl FnMut(&mut Parser<'_>) -> R) {
    if p.expect(open) {
        if !p.at(close) {
            separated(p, T![,], item);
        }
        p.expect(close);
    }
}
