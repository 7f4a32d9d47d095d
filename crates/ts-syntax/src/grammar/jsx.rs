//! JSX elements.

use super::*;

/// An element or fragment. If it is a `child` of another, text follows it.
pub(super) fn element(p: &mut Parser<'_>, child: bool) -> SyntaxKind {
    let node = p.start();
    p.bump();
    let tag = tag_name(p);
    types::type_args(p);
    while p.kind().is_word() || p.at(L_BRACE) {
        attribute(p);
    }
    let self_closing = p.eat(SLASH);
    let opened = p.expect(GT);
    p.finish(node, JSX_OPENING);
    if opened && !self_closing {
        p.rescan_jsx_child();
        children(p);
        let closing = p.start();
        if p.eat(LT) {
            p.bump();
            if tag_name(p) != tag {
                p.error(17002, format!("expected the closing tag `</{tag}>`"));
            }
            p.expect(GT);
            p.finish(closing, JSX_CLOSING);
        } else {
            p.error(17008, format!("`<{tag}>` is not closed"));
        }
    }
    if child {
        p.rescan_jsx_child();
    }
    p.finish(node, JSX_ELEMENT)
}

fn tag_name<'t>(p: &mut Parser<'t>) -> &'t str {
    if !p.kind().is_word() {
        return "";
    }
    let (node, start) = (p.start(), p.token.start);
    p.rescan(Scanner::jsx_name);
    if p.token_text() == "this" {
        p.leaf(THIS_KW, THIS_EXPR);
    } else {
        p.leaf(IDENT, NAME_REF);
    }
    while p.eat(DOT) {
        any_name(p);
        p.finish(node, MEMBER_EXPR);
    }
    let end = p.last_node().map_or(start, |name| name.end);
    p.text.get(start as usize..end as usize).unwrap_or_default()
}

fn attribute(p: &mut Parser<'_>) {
    let mut node = p.start();
    if p.at(L_BRACE) {
        node.flags |= braced(p);
    } else {
        p.rescan(Scanner::jsx_name);
        any_name(p);
        if p.eat(EQ) {
            match p.kind() {
                STRING => {
                    p.rescan(Scanner::jsx_string);
                    p.leaf(STRING, LITERAL);
                }
                L_BRACE => _ = braced(p),
                LT => _ = p.nested(|p| element(p, false)),
                _ => p.error(1145, "expected a string, `{` or an element"),
            }
        }
    }
    p.finish(node, JSX_ATTRIBUTE);
}

/// `{}`, `{value}` or `{...values}`.
fn braced(p: &mut Parser<'_>) -> Flags {
    p.bump();
    let spread = p.eat_flag(ELLIPSIS, Flags::REST);
    if !p.at(R_BRACE) {
        p.bracketed(expressions::expr);
    }
    p.expect(R_BRACE);
    spread
}

fn children(p: &mut Parser<'_>) {
    loop {
        let mut node = p.start().operator(p.kind());
        match p.kind() {
            JSX_TEXT => {
                p.bump();
                p.rescan_jsx_child();
            }
            L_BRACE => {
                node.flags |= braced(p);
                p.rescan_jsx_child();
            }
            LT if !matches!(p.peek().kind, SLASH) => _ = p.nested(|p| element(p, true)),
            _ => return,
        }
        p.finish(node, JSX_CHILD);
    }
}
