//! The grammar, by recursive descent. `typescript.ungram` gives the shape of what it builds.
//!
//! It accepts more than the language does where that gives a better tree. The checker reports the rest.

mod declarations;
mod expressions;
mod functions;
mod jsx;
mod members;
mod modules;
mod statements;
mod types;

pub(crate) use statements::source_file;

use crate::{
    Flags,
    SyntaxKind::{self, *},
    lexer::Scanner,
    parser::{Context, Marker, Parser},
};

/// A name that is being declared.
fn name(p: &mut Parser<'_>) {
    if p.kind().is_identifier() {
        p.leaf(IDENT, NAME);
    } else {
        p.missing(NAME, 1003, "expected a name");
    }
}

/// A name that may be a reserved word.
fn any_name(p: &mut Parser<'_>) {
    if p.kind().is_word() {
        p.leaf(IDENT, NAME);
    } else {
        name(p);
    }
}

fn starts_property_name(kind: SyntaxKind) -> bool {
    kind.is_word() || matches!(kind, STRING | NUMBER | BIGINT | L_BRACKET | PRIVATE_IDENT)
}

fn property_name(p: &mut Parser<'_>) {
    match p.kind() {
        STRING | NUMBER | BIGINT => _ = p.leaf(p.kind(), LITERAL_NAME),
        PRIVATE_IDENT => _ = p.leaf(PRIVATE_IDENT, PRIVATE_NAME),
        L_BRACKET => {
            let node = p.start();
            p.bump();
            p.bracketed(expressions::expr);
            p.expect(R_BRACKET);
            p.finish(node, COMPUTED_NAME);
        }
        _ => any_name(p),
    }
}

/// A template, whose holes `hole` parses.
fn template(p: &mut Parser<'_>, kind: SyntaxKind, hole: fn(&mut Parser<'_>) -> SyntaxKind) -> SyntaxKind {
    let node = p.start();
    loop {
        let continues = p.token.error.is_none() && p.token_text().ends_with("${");
        p.bump();
        if !continues {
            break;
        }
        p.bracketed(hole);
        if !p.at(R_BRACE) {
            p.expect(R_BRACE);
            break;
        }
        p.rescan(Scanner::template_chunk);
    }
    p.finish(node, kind)
}

fn starts_pattern(kind: SyntaxKind) -> bool {
    kind.is_identifier() || matches!(kind, L_BRACE | L_BRACKET)
}

fn pattern(p: &mut Parser<'_>) {
    let node = p.start();
    p.nested(|p| {
        if p.eat(L_BRACE) {
            let starts = |p: &Parser<'_>| starts_property_name(p.kind()) || p.at(ELLIPSIS);
            let trailing = p.list(R_BRACE, starts, |p| binding_element(p, true));
            p.finish(node.with(trailing), OBJECT_PATTERN);
        } else if p.eat(L_BRACKET) {
            let starts = |p: &Parser<'_>| starts_pattern(p.kind()) || matches!(p.kind(), ELLIPSIS | COMMA);
            let trailing = p.list(R_BRACKET, starts, |p| binding_element(p, false));
            p.finish(node.with(trailing), ARRAY_PATTERN);
        } else {
            name(p);
        }
    });
}

fn binding_element(p: &mut Parser<'_>, keyed: bool) {
    let mut node = p.start();
    if !p.at(COMMA) {
        node.flags |= p.eat_flag(ELLIPSIS, Flags::REST);
        if keyed && (!p.kind().is_identifier() || p.peek().kind == COLON) {
            let key = p.start();
            property_name(p);
            p.expect(COLON);
            p.finish(key, BINDING_KEY);
        }
        pattern(p);
        initializer(p);
    }
    p.finish(node, BINDING_ELEMENT);
}

fn initializer(p: &mut Parser<'_>) {
    if p.eat(EQ) {
        expressions::assignment(p);
    }
}

fn modifier_flag(kind: SyntaxKind) -> Option<Flags> {
    Some(match kind {
        EXPORT_KW => Flags::EXPORT,
        DEFAULT_KW => Flags::DEFAULT,
        DECLARE_KW => Flags::DECLARE,
        ASYNC_KW => Flags::ASYNC,
        STATIC_KW => Flags::STATIC,
        READONLY_KW => Flags::READONLY,
        ABSTRACT_KW => Flags::ABSTRACT,
        PUBLIC_KW => Flags::PUBLIC,
        PROTECTED_KW => Flags::PROTECTED,
        PRIVATE_KW => Flags::PRIVATE,
        OVERRIDE_KW => Flags::OVERRIDE,
        ACCESSOR_KW => Flags::ACCESSOR,
        CONST_KW => Flags::CONST,
        IN_KW => Flags::IN,
        OUT_KW => Flags::OUT,
        _ => return None,
    })
}

/// Starts a node, and reads its decorators and the modifiers that `is_modifier` does not take for names.
fn modifiers(p: &mut Parser<'_>, is_modifier: fn(&Parser<'_>) -> bool) -> Marker {
    let mut node = p.start();
    loop {
        if p.at(AT) {
            let decorator = p.start();
            p.bump();
            p.within(Context::DECORATOR, Context::empty(), expressions::left_hand_side);
            p.finish(decorator, DECORATOR);
            continue;
        }
        match modifier_flag(p.kind()) {
            Some(flag) if is_modifier(p) && !(flag == Flags::STATIC && node.flags.contains(flag)) => {
                if node.flags.contains(flag) {
                    p.error(1030, "this modifier is repeated");
                }
                node.flags |= flag;
                p.bump();
            }
            _ => return node,
        }
    }
}

/// Whether the keyword here modifies a member or parameter, and is not its name.
fn modifies_member(p: &Parser<'_>) -> bool {
    let next = if p.at(STATIC_KW) { p.peek().kind } else { p.peek_on_line() };
    starts_property_name(next) || matches!(next, L_BRACE | STAR | ELLIPSIS)
}

/// Runs `parse` as ambient code if the node is `declare`d.
fn declared<T>(p: &mut Parser<'_>, node: Marker, parse: impl FnOnce(&mut Parser<'_>) -> T) -> T {
    let ambient = if node.flags.contains(Flags::DECLARE) { Context::AMBIENT } else { Context::empty() };
    p.within(ambient, Context::empty(), parse)
}
