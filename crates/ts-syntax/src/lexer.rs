//! Scans one token at a time, on the parser's demand.
//!
//! What `/`, `}`, `>` and JSX text mean depends on the grammar, so the scanner gives their simplest
//! reading and the parser asks for another where it needs one.

use crate::SyntaxKind::{self, *};

/// A token and what the trivia before it held.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Lexeme {
    pub(crate) kind: SyntaxKind,
    pub(crate) start: u32,
    pub(crate) end: u32,
    pub(crate) after_newline: bool,
    pub(crate) error: Option<LexError>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum LexError {
    UnterminatedString,
    UnterminatedComment,
    UnterminatedTemplate,
    UnterminatedRegex,
    BadNumber,
    BadCharacter,
}

impl LexError {
    /// tsc's number for the fault, and our words.
    pub(crate) fn describe(self) -> (u32, &'static str) {
        match self {
            Self::UnterminatedString => (1002, "this string is not closed"),
            Self::UnterminatedComment => (1010, "this comment is not closed"),
            Self::UnterminatedTemplate => (1160, "this template is not closed"),
            Self::UnterminatedRegex => (1161, "this regular expression is not closed"),
            Self::BadNumber => (1124, "this number is malformed"),
            Self::BadCharacter => (1127, "this character cannot appear here"),
        }
    }
}

pub fn is_identifier_start(c: char) -> bool {
    matches!(c, '$' | '_' | '\u{309b}' | '\u{309c}') || unicode_ident::is_xid_start(c)
}

pub fn is_identifier_part(c: char) -> bool {
    matches!(c, '$' | '\u{200c}' | '\u{200d}' | '\u{309b}' | '\u{309c}') || unicode_ident::is_xid_continue(c)
}

pub(crate) fn is_line_break(c: char) -> bool {
    matches!(c, '\n' | '\r' | '\u{2028}' | '\u{2029}')
}

pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{feff}' | '\u{200b}')
}

/// The kind and length of the whitespace or comment that `rest` starts with.
pub(crate) fn trivia(rest: &str) -> (SyntaxKind, usize) {
    if rest.starts_with("//") || rest.starts_with("#!") {
        (COMMENT, line_length(rest))
    } else if let Some(body) = rest.strip_prefix("/*") {
        (COMMENT, body.find("*/").map_or(rest.len(), |at| at + 4))
    } else {
        (WHITESPACE, rest.find(|c| !is_space(c)).unwrap_or(rest.len()))
    }
}

fn line_length(rest: &str) -> usize {
    let ends = |(at, byte): &(usize, u8)| {
        matches!(byte, b'\n' | b'\r') || (*byte == 0xe2 && rest[*at..].starts_with(is_line_break))
    };
    rest.bytes().enumerate().find(ends).map_or(rest.len(), |(at, _)| at)
}

pub(crate) struct Scanner<'t> {
    text: &'t str,
    at: usize,
    error: Option<LexError>,
}

impl<'t> Scanner<'t> {
    pub(crate) fn new(text: &'t str, at: u32) -> Self {
        Self { text, at: at as usize, error: None }
    }

    fn byte(&self, ahead: usize) -> u8 {
        self.text.as_bytes().get(self.at + ahead).copied().unwrap_or(0)
    }

    fn rest(&self) -> &'t str {
        &self.text[self.at..]
    }

    fn finish(self, kind: SyntaxKind, start: usize, after_newline: bool) -> Lexeme {
        Lexeme { kind, start: start as u32, end: self.at as u32, after_newline, error: self.error }
    }

    /// The next token after any trivia.
    pub(crate) fn token(mut self) -> Lexeme {
        let after_newline = self.skip_trivia();
        let start = self.at;
        let kind = self.kind();
        self.finish(kind, start, after_newline)
    }

    /// Reads `token` again in the way that `scan` does.
    pub(crate) fn rescan(text: &'t str, token: Lexeme, scan: fn(&mut Self) -> SyntaxKind) -> Lexeme {
        let mut scanner = Self::new(text, token.start);
        let kind = scan(&mut scanner);
        scanner.finish(kind, token.start as usize, token.after_newline)
    }

    fn skip_trivia(&mut self) -> bool {
        let mut newline = false;
        loop {
            match self.byte(0) {
                b' ' | b'\t' | 0x0b | 0x0c => self.at += 1,
                b'\n' | b'\r' => {
                    newline = true;
                    self.at += 1;
                }
                b'/' if self.byte(1) == b'/' => self.at += line_length(self.rest()),
                b'/' if self.byte(1) == b'*' => {
                    let comment = &self.rest()[..trivia(self.rest()).1];
                    if comment.len() < 4 || !comment.ends_with("*/") {
                        self.error = Some(LexError::UnterminatedComment);
                    }
                    newline = newline || comment.contains(is_line_break);
                    self.at += comment.len();
                }
                b'#' if self.byte(1) == b'!' && matches!(&self.text[..self.at], "" | "\u{feff}") => {
                    self.at += line_length(self.rest());
                }
                0x80.. => match self.rest().chars().next() {
                    Some(c) if is_space(c) => {
                        newline |= is_line_break(c);
                        self.at += c.len_utf8();
                    }
                    _ => return newline,
                },
                _ => return newline,
            }
        }
    }

    fn kind(&mut self) -> SyntaxKind {
        let (kind, length) = match (self.byte(0), self.byte(1), self.byte(2)) {
            (b'a'..=b'z', ..) => {
                let start = self.at;
                self.identifier_rest();
                let word = &self.text[start..self.at];
                return SyntaxKind::from_keyword(word)
                    .or_else(|| SyntaxKind::from_contextual_keyword(word))
                    .unwrap_or(IDENT);
            }
            (b'(', ..) => (L_PAREN, 1),
            (b')', ..) => (R_PAREN, 1),
            (b'{', ..) => (L_BRACE, 1),
            (b'}', ..) => (R_BRACE, 1),
            (b'[', ..) => (L_BRACKET, 1),
            (b']', ..) => (R_BRACKET, 1),
            (b';', ..) => (SEMICOLON, 1),
            (b',', ..) => (COMMA, 1),
            (b':', ..) => (COLON, 1),
            (b'@', ..) => (AT, 1),
            (b'~', ..) => (TILDE, 1),
            (b'>', ..) => (GT, 1),
            (b'0'..=b'9', ..) | (b'.', b'0'..=b'9', _) => return self.number(),
            (b'"' | b'\'', ..) => return self.string(),
            (b'`', ..) => return self.template_chunk(),
            (b'.', b'.', b'.') => (ELLIPSIS, 3),
            (b'.', ..) => (DOT, 1),
            (b'=', b'=', b'=') => (EQ3, 3),
            (b'=', b'=', _) => (EQ2, 2),
            (b'=', b'>', _) => (ARROW, 2),
            (b'=', ..) => (EQ, 1),
            (b'!', b'=', b'=') => (NOT_EQ2, 3),
            (b'!', b'=', _) => (NOT_EQ, 2),
            (b'!', ..) => (BANG, 1),
            (b'<', b'<', b'=') => (SHL_EQ, 3),
            (b'<', b'<', _) => (SHL, 2),
            (b'<', b'=', _) => (LT_EQ, 2),
            (b'<', ..) => (LT, 1),
            (b'+', b'+', _) => (PLUS2, 2),
            (b'+', b'=', _) => (PLUS_EQ, 2),
            (b'+', ..) => (PLUS, 1),
            (b'-', b'-', _) => (MINUS2, 2),
            (b'-', b'=', _) => (MINUS_EQ, 2),
            (b'-', ..) => (MINUS, 1),
            (b'*', b'*', b'=') => (STAR2_EQ, 3),
            (b'*', b'*', _) => (STAR2, 2),
            (b'*', b'=', _) => (STAR_EQ, 2),
            (b'*', ..) => (STAR, 1),
            (b'/', b'=', _) => (SLASH_EQ, 2),
            (b'/', ..) => (SLASH, 1),
            (b'%', b'=', _) => (PERCENT_EQ, 2),
            (b'%', ..) => (PERCENT, 1),
            (b'&', b'&', b'=') => (AMP2_EQ, 3),
            (b'&', b'&', _) => (AMP2, 2),
            (b'&', b'=', _) => (AMP_EQ, 2),
            (b'&', ..) => (AMP, 1),
            (b'|', b'|', b'=') => (PIPE2_EQ, 3),
            (b'|', b'|', _) => (PIPE2, 2),
            (b'|', b'=', _) => (PIPE_EQ, 2),
            (b'|', ..) => (PIPE, 1),
            (b'^', b'=', _) => (CARET_EQ, 2),
            (b'^', ..) => (CARET, 1),
            (b'?', b'?', b'=') => (QUESTION2_EQ, 3),
            (b'?', b'?', _) => (QUESTION2, 2),
            (b'?', b'.', next) if !next.is_ascii_digit() => (QUESTION_DOT, 2),
            (b'?', ..) => (QUESTION, 1),
            _ => return self.name_or_error(),
        };
        self.at += length;
        kind
    }

    fn name_or_error(&mut self) -> SyntaxKind {
        let Some(first) = self.rest().chars().next() else { return EOF };
        let name = self.rest().strip_prefix('#').unwrap_or(self.rest());
        if name.starts_with(is_identifier_start) || name.starts_with("\\u") {
            self.at += usize::from(first == '#');
            self.identifier_rest();
            return if first == '#' { PRIVATE_IDENT } else { IDENT };
        }
        self.at += first.len_utf8();
        self.error = Some(LexError::BadCharacter);
        ERROR
    }

    fn identifier_rest(&mut self) {
        loop {
            match self.byte(0) {
                b'a'..=b'z' | b'A'..=b'Z' | b'0'..=b'9' | b'_' | b'$' => self.at += 1,
                b'\\' if self.byte(1) == b'u' => match crate::value::unicode_escape(&self.rest()[2..]) {
                    Some((code, length)) if char::from_u32(code).is_some_and(is_identifier_part) => {
                        self.at += 2 + length;
                    }
                    _ => {
                        self.error = Some(LexError::BadCharacter);
                        self.at += 2;
                    }
                },
                0x80.. => match self.rest().chars().next() {
                    Some(c) if is_identifier_part(c) => self.at += c.len_utf8(),
                    _ => return,
                },
                _ => return,
            }
        }
    }

    /// Skips digits and separators, and tells whether there were any.
    fn digits(&mut self, radix: u32) -> bool {
        let start = self.at;
        let is_digit = |byte: u8| char::from(byte).is_digit(radix);
        while is_digit(self.byte(0)) || self.byte(0) == b'_' {
            if self.byte(0) == b'_' && (self.at == start || !is_digit(self.byte(1))) {
                self.error = Some(LexError::BadNumber);
            }
            self.at += 1;
        }
        self.at > start
    }

    fn number(&mut self) -> SyntaxKind {
        let (mut integer, mut valid) = (true, true);
        if let Some(radix) = crate::value::radix_prefix(self.rest()) {
            self.at += 2;
            valid = self.digits(radix);
        } else {
            let start = self.at;
            self.digits(10);
            let whole = &self.text[start..self.at];
            if whole.len() > 1 && whole.starts_with('0') {
                (integer, valid) = (false, !whole.contains('_'));
            }
            if self.byte(0) == b'.' && !crate::value::is_legacy_octal(whole) {
                self.at += 1;
                self.digits(10);
                integer = false;
            }
            if matches!(self.byte(0), b'e' | b'E') {
                self.at += 1 + usize::from(matches!(self.byte(1), b'+' | b'-'));
                valid &= self.digits(10);
                integer = false;
            }
        }
        let kind = if integer && self.byte(0) == b'n' { BIGINT } else { NUMBER };
        self.at += usize::from(kind == BIGINT);
        let end = self.at;
        self.identifier_rest();
        if !valid || self.at > end {
            self.error = Some(LexError::BadNumber);
        }
        kind
    }

    fn string(&mut self) -> SyntaxKind {
        let quote = self.byte(0);
        self.at += 1;
        while self.at < self.text.len() {
            match self.byte(0) {
                b'\\' => self.at += if (self.byte(1), self.byte(2)) == (b'\r', b'\n') { 3 } else { 2 },
                b'\n' | b'\r' => break,
                byte => {
                    self.at += 1;
                    if byte == quote {
                        return STRING;
                    }
                }
            }
        }
        self.unterminated(STRING, LexError::UnterminatedString)
    }

    fn unterminated(&mut self, kind: SyntaxKind, error: LexError) -> SyntaxKind {
        self.at = self.at.min(self.text.len());
        self.error = Some(error);
        kind
    }

    /// From a backtick or `}` to the next backtick or `${`.
    pub(crate) fn template_chunk(&mut self) -> SyntaxKind {
        self.at += 1;
        while self.at < self.text.len() {
            let (length, done) = match (self.byte(0), self.byte(1)) {
                (b'`', _) => (1, true),
                (b'$', b'{') => (2, true),
                (b'\\', _) => (2, false),
                _ => (1, false),
            };
            self.at += length;
            if done {
                return TEMPLATE_CHUNK;
            }
        }
        self.unterminated(TEMPLATE_CHUNK, LexError::UnterminatedTemplate)
    }

    pub(crate) fn regex(&mut self) -> SyntaxKind {
        self.at += 1;
        let (mut in_class, mut escaped) = (false, false);
        for c in self.rest().chars().take_while(|&c| !is_line_break(c)) {
            self.at += c.len_utf8();
            match c {
                _ if escaped => escaped = false,
                '\\' => escaped = true,
                '[' => in_class = true,
                ']' => in_class = false,
                '/' if !in_class => {
                    self.identifier_rest();
                    return REGEX;
                }
                _ => {}
            }
        }
        self.unterminated(REGEX, LexError::UnterminatedRegex)
    }

    /// The longest operator that starts with `>`.
    pub(crate) fn greater(&mut self) -> SyntaxKind {
        const OPERATORS: [(&str, SyntaxKind); 5] =
            [(">>>=", USHR_EQ), (">>>", USHR), (">>=", SHR_EQ), (">>", SHR), (">=", GT_EQ)];
        let (text, kind) = OPERATORS.into_iter().find(|(text, _)| self.rest().starts_with(text)).unwrap_or((">", GT));
        self.at += text.len();
        kind
    }

    /// The first half of `<<`.
    pub(crate) fn less(&mut self) -> SyntaxKind {
        self.at += 1;
        LT
    }

    pub(crate) fn jsx_child(&mut self) -> SyntaxKind {
        match self.rest().find(['<', '{']).unwrap_or(self.rest().len()) {
            0 if self.byte(0) == b'<' => self.less(),
            0 => self.kind(),
            length => {
                self.at += length;
                JSX_TEXT
            }
        }
    }

    pub(crate) fn jsx_name(&mut self) -> SyntaxKind {
        let ends = |c| !is_identifier_part(c) && c != '-' && c != ':';
        self.at += self.rest().find(ends).unwrap_or(self.rest().len()).max(1);
        IDENT
    }

    /// An attribute's value, which may span lines and has no escapes.
    pub(crate) fn jsx_string(&mut self) -> SyntaxKind {
        let quote = char::from(self.byte(0));
        let Some(length) = self.rest()[1..].find(quote) else { return self.string() };
        self.at += length + 2;
        STRING
    }
}
