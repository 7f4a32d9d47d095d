//! The parser's state: the current token, the tree so far, and the means to back up.
//!
//! Finished nodes wait on a stack, and a node takes as children all that were finished since its marker. Backing
//! up truncates the arrays. Each failed guess is remembered by its offset, so nested guesses are not exponential.

use std::sync::Arc;

use rowan::TextRange;
use rustc_hash::FxHashSet;

use crate::{
    Dialect, Flags, SyntaxError,
    SyntaxKind::{self, *},
    Token, Tree,
    lexer::{Lexeme, Scanner},
    tree::NodeData,
};

/// How deeply the grammar's functions may recurse.
const MAX_NESTING: u32 = 1_000;
/// How tall a tree may be. Operator and call chains add height without nesting.
const MAX_HEIGHT: u32 = 4_000;
/// How many times over backing up may reread a file, beyond a fixed allowance of tokens.
const MAX_REREADS: usize = 16;
const REREAD_ALLOWANCE: usize = 2_000_000;

bitflags::bitflags! {
    /// The grammar's parameters.
    #[derive(Clone, Copy, PartialEq, Eq)]
    pub(crate) struct Context: u8 {
        const NO_IN = 1;
        const YIELD = 1 << 1;
        const AWAIT = 1 << 2;
        const AMBIENT = 1 << 3;
        const NO_CONDITIONAL_TYPE = 1 << 4;
        const DECORATOR = 1 << 5;
        const FUNCTION = 1 << 6;
    }
}

/// The start of a node. It may be finished more than once, each time wrapping the last.
#[derive(Clone, Copy)]
pub(crate) struct Marker {
    waiting: u32,
    start: u32,
    pub(crate) flags: Flags,
    pub(crate) operator: SyntaxKind,
}

impl Marker {
    pub(crate) fn with(self, flags: Flags) -> Self {
        Self { flags: self.flags | flags, ..self }
    }

    pub(crate) fn operator(self, operator: SyntaxKind) -> Self {
        Self { operator, ..self }
    }
}

pub(crate) struct Parser<'t> {
    pub(crate) text: &'t str,
    pub(crate) dialect: Dialect,
    pub(crate) token: Lexeme,
    pub(crate) context: Context,
    previous_end: u32,
    nodes: Vec<NodeData>,
    children: Vec<u32>,
    tokens: Vec<Token>,
    errors: Vec<SyntaxError>,
    /// Nodes with no parent yet, with their heights.
    waiting: Vec<(u32, u32)>,
    failed_guesses: FxHashSet<u32>,
    rereads_left: usize,
    nesting: u32,
    /// Where a limit was passed. From then on the parser sees only the end of the file.
    gave_up: Option<u32>,
}

impl<'t> Parser<'t> {
    /// About `length` bytes of `text` will be parsed.
    pub(crate) fn new(text: &'t str, dialect: Dialect, length: usize) -> Self {
        Self {
            text,
            dialect,
            token: Scanner::new(text, 0).token(),
            context: if dialect.declarations { Context::AMBIENT } else { Context::empty() },
            previous_end: 0,
            nodes: Vec::with_capacity(length / 8),
            children: Vec::with_capacity(length / 8),
            tokens: Vec::with_capacity(length / 6),
            errors: Vec::new(),
            waiting: Vec::new(),
            failed_guesses: FxHashSet::default(),
            rereads_left: REREAD_ALLOWANCE + text.len() * MAX_REREADS,
            nesting: 0,
            gave_up: None,
        }
    }

    /// Puts a root over all that was parsed.
    pub(crate) fn into_tree(mut self, text: Arc<str>) -> Tree {
        self.report_lex_error();
        let end = text.len() as u32;
        if let Some(offset) = self.gave_up {
            let message = "this code is nested too deeply; split it into smaller parts".into();
            self.errors = vec![SyntaxError { range: TextRange::empty(offset.into()), number: 1128, message }];
            (self.nodes, self.children, self.waiting) = Default::default();
            self.tokens = vec![Token { kind: ERROR, start: 0, end }];
        }
        self.previous_end = end;
        self.finish(Marker { waiting: 0, start: 0, flags: Flags::empty(), operator: EOF }, SOURCE_FILE);
        let Self { dialect, mut nodes, mut children, mut tokens, errors, .. } = self;
        nodes.shrink_to_fit();
        children.shrink_to_fit();
        tokens.shrink_to_fit();
        Tree { text, dialect, nodes, children, tokens, errors, frame_length: 0 }.with_places()
    }

    pub(crate) fn kind(&self) -> SyntaxKind {
        self.token.kind
    }

    pub(crate) fn at(&self, kind: SyntaxKind) -> bool {
        self.token.kind == kind
    }

    pub(crate) fn token_text(&self) -> &'t str {
        &self.text[self.token.start as usize..self.token.end as usize]
    }

    pub(crate) fn after(&self, token: Lexeme) -> Lexeme {
        Scanner::new(self.text, token.end).token()
    }

    pub(crate) fn peek(&self) -> Lexeme {
        self.after(self.token)
    }

    /// The kind of the next token, or `EOF` if it is on a later line.
    pub(crate) fn peek_on_line(&self) -> SyntaxKind {
        let next = self.peek();
        if next.after_newline { EOF } else { next.kind }
    }

    pub(crate) fn rescan(&mut self, scan: fn(&mut Scanner<'t>) -> SyntaxKind) {
        if self.gave_up.is_none() {
            self.token = Scanner::rescan(self.text, self.token, scan);
        }
    }

    /// Reads the current token again from the end of the previous one, as the content of a JSX element.
    pub(crate) fn rescan_jsx_child(&mut self) {
        self.token.start = self.previous_end;
        self.rescan(Scanner::jsx_child);
    }

    pub(crate) fn bump(&mut self) {
        self.bump_as(self.token.kind);
    }

    pub(crate) fn bump_as(&mut self, kind: SyntaxKind) {
        if self.at(EOF) {
            return;
        }
        self.report_lex_error();
        self.tokens.push(Token { kind, start: self.token.start, end: self.token.end });
        self.previous_end = self.token.end;
        self.token = self.peek();
    }

    fn report_lex_error(&mut self) {
        if let Some(error) = self.token.error {
            let (number, message) = error.describe();
            self.error(number, message);
        }
    }

    pub(crate) fn eat(&mut self, kind: SyntaxKind) -> bool {
        let found = self.at(kind);
        if found {
            self.bump();
        }
        found
    }

    /// Gives `flag` if the token is there.
    pub(crate) fn eat_flag(&mut self, kind: SyntaxKind, flag: Flags) -> Flags {
        if self.eat(kind) { flag } else { Flags::empty() }
    }

    pub(crate) fn expect(&mut self, kind: SyntaxKind) -> bool {
        let found = self.eat(kind);
        if !found {
            self.error(1005, format!("expected {}", syntax::Kind::describe(kind)));
        }
        found
    }

    pub(crate) fn at_statement_end(&self) -> bool {
        matches!(self.kind(), SEMICOLON | R_BRACE | EOF) || self.token.after_newline
    }

    pub(crate) fn semicolon(&mut self) {
        if !self.eat(SEMICOLON) && !self.at_statement_end() {
            self.expect(SEMICOLON);
        }
    }

    /// Reports a fault at the current token, unless it has one already.
    pub(crate) fn error(&mut self, number: u32, message: impl Into<String>) {
        let range = TextRange::new(self.token.start.into(), self.token.end.into());
        if self.errors.last().is_none_or(|last| last.range.start() != range.start()) {
            self.errors.push(SyntaxError { range, number, message: message.into() });
        }
    }

    pub(crate) fn error_count(&self) -> usize {
        self.errors.len()
    }

    /// Reports the current token and leaves it in the tree as an `ERROR` token.
    pub(crate) fn skip(&mut self, number: u32, message: &str) {
        self.report_lex_error();
        self.error(number, message);
        self.bump_as(ERROR);
    }

    pub(crate) fn start(&self) -> Marker {
        Marker { waiting: self.waiting.len() as u32, start: self.token.start, flags: Flags::empty(), operator: EOF }
    }

    pub(crate) fn finish(&mut self, marker: Marker, kind: SyntaxKind) -> SyntaxKind {
        let index = self.nodes.len() as u32;
        // A node with no token sits right after the previous one, and so do empty children.
        let mut start = marker.start.min(self.previous_end);
        let mut height = 0;
        for (child, child_height) in self.waiting.drain(marker.waiting as usize..) {
            let data = &mut self.nodes[child as usize];
            (data.parent, start, height) = (index, start.min(data.start), height.max(child_height));
            self.children.push(child);
        }
        let ambient = if self.context.contains(Context::AMBIENT) { Flags::AMBIENT } else { Flags::empty() };
        self.nodes.push(NodeData {
            kind,
            operator: marker.operator,
            flags: marker.flags | ambient,
            start,
            end: self.previous_end,
            parent: index,
            children_end: self.children.len() as u32,
            place: 0,
        });
        self.waiting.push((index, height + 1));
        if height > MAX_HEIGHT {
            self.give_up();
        }
        kind
    }

    /// A node of the current token alone, which is recorded as `token`.
    pub(crate) fn leaf(&mut self, token: SyntaxKind, kind: SyntaxKind) -> SyntaxKind {
        let mut marker = self.start().operator(token);
        marker.flags.set(Flags::ESCAPED, self.token_text().bytes().any(|byte| byte == b'\\'));
        self.bump_as(token);
        self.finish(marker, kind)
    }

    /// An empty node in place of one that is required.
    pub(crate) fn missing(&mut self, kind: SyntaxKind, number: u32, message: &str) -> SyntaxKind {
        self.error(number, message);
        self.finish(self.start(), kind)
    }

    pub(crate) fn last_node(&self) -> Option<&NodeData> {
        self.nodes.last()
    }

    fn give_up(&mut self) {
        self.gave_up.get_or_insert(self.token.start);
        let end = self.text.len() as u32;
        self.token = Lexeme { kind: EOF, start: end, end, after_newline: true, error: None };
    }

    /// Runs a grammar function that can recurse.
    pub(crate) fn nested<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        self.nesting += 1;
        if self.nesting > MAX_NESTING {
            self.give_up();
        }
        let result = parse(self);
        self.nesting -= 1;
        result
    }

    pub(crate) fn within<T>(&mut self, add: Context, remove: Context, parse: impl FnOnce(&mut Self) -> T) -> T {
        let outer = self.context;
        self.context = outer.difference(remove) | add;
        let result = parse(self);
        self.context = outer;
        result
    }

    /// Runs `parse` for what lies between brackets, where the restrictions of the outside do not apply.
    pub(crate) fn bracketed<T>(&mut self, parse: impl FnOnce(&mut Self) -> T) -> T {
        self.within(Context::empty(), Context::NO_IN | Context::NO_CONDITIONAL_TYPE | Context::DECORATOR, parse)
    }

    /// Keeps what `parse` read if it answers true, and otherwise backs up. It must not wrap earlier nodes.
    pub(crate) fn guess(&mut self, parse: impl FnOnce(&mut Self) -> bool) -> bool {
        let (token, previous_end) = (self.token, self.previous_end);
        if self.failed_guesses.contains(&token.start) {
            return false;
        }
        let lengths = [self.nodes.len(), self.children.len(), self.tokens.len(), self.errors.len(), self.waiting.len()];
        if parse(self) || self.gave_up.is_some() {
            return true;
        }
        let [nodes, children, tokens, errors, waiting] = lengths;
        self.rereads_left = self.rereads_left.saturating_sub(self.tokens.len() - tokens);
        self.nodes.truncate(nodes);
        self.children.truncate(children);
        self.tokens.truncate(tokens);
        self.errors.truncate(errors);
        self.waiting.truncate(waiting);
        (self.token, self.previous_end) = (token, previous_end);
        self.failed_guesses.insert(token.start);
        if self.rereads_left == 0 {
            self.give_up();
        }
        false
    }

    /// Items between commas, up to and with `close`. Tells whether a comma came last.
    ///
    /// It stops early at a token that more likely belongs to the construct around the list.
    pub(crate) fn list(&mut self, close: SyntaxKind, starts: fn(&Self) -> bool, item: fn(&mut Self)) -> Flags {
        let mut trailing = Flags::empty();
        self.bracketed(|p| {
            while !p.at(close) {
                let before = p.token.start;
                if starts(p) {
                    item(p);
                }
                if p.token.start == before && !(p.at(COMMA) && starts(p)) {
                    if p.kind().ends_list() {
                        break;
                    }
                    p.skip(1128, "this is not expected here");
                    continue;
                }
                trailing = p.eat_flag(COMMA, Flags::TRAILING_COMMA);
                if trailing.is_empty() && !p.at(close) {
                    if p.kind().ends_list() || close == GT {
                        break;
                    }
                    p.expect(COMMA);
                }
            }
        });
        self.expect(close);
        trailing
    }
}
