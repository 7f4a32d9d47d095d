//! The event parser that grammar functions drive.
//!
//! Tokens are lexed on demand and kept, so lookahead costs no second scan. Nesting is
//! bounded here and not in the grammars: past [`MAX_DEPTH`] the parser reports one error and acts as
//! if the file had ended, which unwinds every grammar function. The rest becomes one error token.

use rowan::{TextRange, TextSize};

use crate::{Kind, Lexeme, Lexer, Parse, SyntaxError, TokenSet, tree};

/// The deepest tree accepted. Each operand of a chain such as `a + b + c` counts as one level.
pub const MAX_DEPTH: u32 = 4000;

#[derive(Clone, Copy)]
pub(crate) enum Event<K> {
    /// `kind` is `None` until completed. `parent` is the later `Start` that wraps this node, or 0.
    Start {
        kind: Option<K>,
        parent: u32,
    },
    Finish,
    Token {
        kind: K,
        start: u32,
        end: u32,
    },
}

#[derive(Clone, Copy)]
pub(crate) struct Trivia<K> {
    pub(crate) kind: K,
    pub(crate) start: u32,
    pub(crate) end: u32,
    pub(crate) error: Option<&'static str>,
}

#[derive(Clone, Copy)]
struct Token<K> {
    kind: K,
    start: u32,
    end: u32,
    error: Option<&'static str>,
}

pub struct Parser<'text, L: Lexer> {
    text: &'text str,
    lexer: L,
    tokens: Vec<Token<L::Kind>>,
    trivia: Vec<Trivia<L::Kind>>,
    position: usize,
    current: Token<L::Kind>,
    events: Vec<Event<L::Kind>>,
    errors: Vec<SyntaxError>,
    /// For each open node, the height of its tallest finished child.
    open_heights: Vec<u32>,
    /// The levels that [`Parser::costing`] has added.
    extra_depth: u32,
    too_deep: Option<TextRange>,
}

impl<'text, L: Lexer> Parser<'text, L> {
    pub fn new(text: &'text str, lexer: L) -> Self {
        let mut parser = Parser {
            text,
            lexer,
            tokens: Vec::with_capacity(text.len() / 6),
            trivia: Vec::with_capacity(text.len() / 10),
            position: 0,
            current: Token { kind: L::Kind::EOF, start: 0, end: 0, error: None },
            events: Vec::with_capacity(text.len() / 3),
            errors: Vec::new(),
            open_heights: Vec::new(),
            extra_depth: 0,
            too_deep: None,
        };
        parser.current = parser.token(0);
        parser
    }

    /// Builds the tree. The grammar must have wrapped everything in one root node.
    pub fn finish(mut self) -> Parse {
        let green = tree::build::<L>(self.text, &mut self.events, &self.trivia);
        for trivia in &self.trivia {
            if let Some(message) = trivia.error {
                self.errors.push(SyntaxError { message: message.into(), range: range(trivia.start, trivia.end) });
            }
        }
        if let Some(range) = self.too_deep {
            let message = "this code is nested too deeply; split it into smaller parts".to_owned();
            self.errors.push(SyntaxError { message, range });
        }
        self.errors.sort_by_key(|error| error.range.start());
        Parse { green, errors: self.errors }
    }

    fn lex_next(&mut self) {
        let mut start = self.tokens.last().map_or(0, |token| token.end);
        loop {
            if start as usize >= self.text.len() {
                return self.tokens.push(Token { kind: L::Kind::EOF, start, end: start, error: None });
            }
            let Lexeme { kind, end, error } = self.lexer.lex(self.text, start as usize);
            let end = end as u32;
            if !kind.is_trivia() {
                return self.tokens.push(Token { kind, start, end, error });
            }
            self.trivia.push(Trivia { kind, start, end, error });
            start = end;
        }
    }

    #[inline]
    fn token(&mut self, index: usize) -> Token<L::Kind> {
        if self.too_deep.is_some() {
            return Token { kind: L::Kind::EOF, end: self.current.start, error: None, ..self.current };
        }
        while self.tokens.len() <= index {
            self.lex_next();
        }
        self.tokens[index]
    }

    /// Parses something that counts as `levels` of nesting, since analysing it costs more the deeper it goes.
    pub fn costing(&mut self, levels: u32, parse: impl FnOnce(&mut Self)) {
        self.extra_depth += levels;
        parse(self);
        self.extra_depth -= levels;
    }

    pub fn text(&self) -> &'text str {
        self.text
    }

    #[inline]
    pub fn current(&self) -> L::Kind {
        self.current.kind
    }

    /// The kind of the token `n` places ahead; `nth(0)` is the current one.
    #[inline]
    pub fn nth(&mut self, n: usize) -> L::Kind {
        self.token(self.position + n).kind
    }

    #[inline]
    pub fn at(&self, kind: L::Kind) -> bool {
        self.current.kind == kind
    }

    #[inline]
    pub fn at_any(&self, set: TokenSet) -> bool {
        set.contains(self.current.kind)
    }

    #[inline]
    pub fn at_end(&self) -> bool {
        self.at(L::Kind::EOF)
    }

    pub fn current_text(&self) -> &'text str {
        &self.text[self.current_range()]
    }

    pub fn current_range(&self) -> TextRange {
        range(self.current.start, self.current.end)
    }

    pub fn nth_range(&mut self, n: usize) -> TextRange {
        let token = self.token(self.position + n);
        range(token.start, token.end)
    }

    /// Where the last consumed token ends.
    pub fn previous_end(&self) -> TextSize {
        self.position.checked_sub(1).map_or(0, |index| self.tokens[index].end).into()
    }

    /// How many tokens have been consumed; a loop can compare it to see whether it made progress.
    pub fn position(&self) -> usize {
        self.position
    }

    /// The whitespace and comments between the token `n` places ahead and the one before it.
    pub fn trivia_before(&mut self, n: usize) -> &'text str {
        let end = self.nth_range(n).start();
        let start = if n == 0 { self.previous_end() } else { self.nth_range(n - 1).end() };
        &self.text[TextRange::new(start.min(end), end)]
    }

    /// Whether a line ends between the token `n` places ahead and the one before it.
    pub fn newline_before(&mut self, n: usize) -> bool {
        self.trivia_before(n).contains(['\n', '\r', '\u{2028}', '\u{2029}'])
    }

    /// Consumes the current token, which the caller has seen to be `kind`.
    #[inline]
    pub fn bump(&mut self, kind: L::Kind) {
        debug_assert!(self.at(kind) || self.too_deep.is_some(), "expected {kind:?}, at {:?}", self.current.kind);
        self.bump_any();
    }

    #[inline]
    pub fn bump_any(&mut self) {
        self.bump_as(self.current.kind);
    }

    /// Consumes the current token and gives it `kind` in the tree, as for contextual keywords.
    #[inline]
    pub fn bump_as(&mut self, kind: L::Kind) {
        self.bump_joined(1, kind);
    }

    /// Consumes `count` adjacent tokens as one of `kind`, as `>` `>` becomes `>>`.
    pub fn bump_joined(&mut self, count: usize, kind: L::Kind) {
        if self.at_end() {
            return;
        }
        if let Some(message) = self.current.error {
            self.error_at(self.current_range(), message);
        }
        self.position += count;
        self.events.push(Event::Token { kind, start: self.current.start, end: self.tokens[self.position - 1].end });
        self.current = self.token(self.position);
    }

    #[inline]
    pub fn eat(&mut self, kind: L::Kind) -> bool {
        let found = self.at(kind);
        if found {
            self.bump_any();
        }
        found
    }

    /// Consumes `kind`, or reports that it is missing just after the previous token.
    #[inline]
    pub fn expect(&mut self, kind: L::Kind) -> bool {
        let found = self.eat(kind);
        if !found {
            self.error_at(TextRange::empty(self.previous_end()), format!("expected {}", kind.describe()));
        }
        found
    }

    /// Reports an error on the current token.
    pub fn error(&mut self, message: impl Into<String>) {
        self.error_at(self.current_range(), message);
    }

    /// Reports an error, unless the last one is so close that this one follows from it.
    #[cold]
    pub fn error_at(&mut self, range: TextRange, message: impl Into<String>) {
        let follows = self.errors.last().is_some_and(|last| {
            last.range.start() == range.start() || last.range.start() >= self.previous_end().max(1.into())
        });
        if !follows && self.too_deep.is_none() {
            self.errors.push(SyntaxError { message: message.into(), range });
        }
    }

    /// Reports an error and skips the current token, unless an enclosing rule can go on from it.
    pub fn error_recover(&mut self, message: &str, recovery: TokenSet) {
        if self.at_end() || self.at_any(recovery) { self.error(message) } else { self.error_and_bump(message) }
    }

    /// Reports an error and wraps the current token in an error node.
    pub fn error_and_bump(&mut self, message: &str) {
        self.error(self.current.error.unwrap_or(message));
        let node = self.start();
        self.bump_any();
        node.complete(self, L::Kind::ERROR);
    }

    /// Opens a node. Markers must be completed or abandoned innermost first.
    #[inline]
    pub fn start(&mut self) -> Marker {
        self.open(0)
    }

    #[inline]
    fn open(&mut self, child_height: u32) -> Marker {
        self.open_heights.push(child_height);
        if self.open_heights.len() as u32 + self.extra_depth + child_height > MAX_DEPTH && self.too_deep.is_none() {
            self.too_deep = Some(self.current_range());
        }
        self.events.push(Event::Start { kind: None, parent: 0 });
        Marker { event: self.events.len() as u32 - 1, start: self.current.start.into(), wraps: child_height > 0 }
    }

    #[inline]
    fn close(&mut self, levels: u32) -> u32 {
        let height = self.open_heights.pop().unwrap_or(0) + levels;
        if let Some(parent) = self.open_heights.last_mut() {
            *parent = height.max(*parent);
        }
        height
    }
}

fn range(start: u32, end: u32) -> TextRange {
    TextRange::new(start.into(), end.into())
}

/// An open node.
#[must_use = "a marker must be completed or abandoned"]
pub struct Marker {
    event: u32,
    start: TextSize,
    wraps: bool,
}

impl Marker {
    #[inline]
    pub fn complete<L: Lexer>(self, parser: &mut Parser<'_, L>, kind: L::Kind) -> CompletedMarker<L::Kind> {
        parser.events[self.event as usize] = Event::Start { kind: Some(kind), parent: 0 };
        parser.events.push(Event::Finish);
        let range = TextRange::new(self.start, parser.previous_end().max(self.start));
        CompletedMarker { event: self.event, kind, height: parser.close(1), range }
    }

    /// Makes no node; whatever was parsed since belongs to the parent.
    pub fn abandon<L: Lexer>(self, parser: &mut Parser<'_, L>) {
        parser.close(0);
        if self.event as usize + 1 == parser.events.len() && !self.wraps {
            parser.events.pop();
        }
    }
}

/// A finished node.
#[derive(Clone, Copy)]
pub struct CompletedMarker<K> {
    event: u32,
    kind: K,
    height: u32,
    range: TextRange,
}

impl<K: Kind> CompletedMarker<K> {
    pub fn kind(self) -> K {
        self.kind
    }

    pub fn range(self) -> TextRange {
        self.range
    }

    /// Opens a node that starts with this one, as `a + b` does with `a`.
    #[inline]
    pub fn precede<L: Lexer<Kind = K>>(self, parser: &mut Parser<'_, L>) -> Marker {
        let marker = parser.open(self.height);
        parser.events[self.event as usize] = Event::Start { kind: Some(self.kind), parent: marker.event };
        Marker { start: self.range.start(), ..marker }
    }
}
