//! Java's tokens. `>` is always a token of its own; the parser joins `>>` and `>=`.

use syntax::{Lexeme, Lexer};

use crate::SyntaxKind::{self, *};
use crate::literal::{self, unicode_escape};

pub(crate) struct JavaLexer;

impl Lexer for JavaLexer {
    type Kind = SyntaxKind;

    fn lex(&self, text: &str, start: usize) -> Lexeme<SyntaxKind> {
        let mut cursor = Cursor { text, offset: start, error: None };
        let kind = cursor.token();
        Lexeme { kind, end: cursor.offset, error: cursor.error }
    }

    fn owns_leading_comments(node: SyntaxKind) -> bool {
        matches!(node, CLASS_DECL | METHOD_DECL | FIELD_DECL | ENUM_CONSTANT)
    }
}

/// Reads characters, with `\uXXXX` escapes translated as they may be anywhere in a file.
#[derive(Clone, Copy)]
struct Cursor<'a> {
    text: &'a str,
    offset: usize,
    error: Option<&'static str>,
}

impl Cursor<'_> {
    #[inline]
    fn read(&self) -> Option<(char, usize)> {
        match *self.text.as_bytes().get(self.offset)? {
            b'\\' => Some(match unicode_escape(&self.text[self.offset..]) {
                // Half of a surrogate pair counts as a letter.
                Some((unit, length)) => (char::from_u32(unit.into()).unwrap_or('ª'), length),
                None => ('\\', 1),
            }),
            byte if byte.is_ascii() => Some((byte.into(), 1)),
            _ => self.text[self.offset..].chars().next().map(|letter| (letter, letter.len_utf8())),
        }
    }

    #[inline]
    fn next(&mut self) -> Option<char> {
        let (letter, length) = self.read()?;
        self.offset += length;
        Some(letter)
    }

    #[inline]
    fn eat_if(&mut self, wanted: impl Fn(char) -> bool) -> bool {
        self.read().filter(|&(letter, _)| wanted(letter)).map(|(_, length)| self.offset += length).is_some()
    }

    fn eat(&mut self, wanted: char) -> bool {
        self.eat_if(|letter| letter == wanted)
    }

    fn eat_twice(&mut self, wanted: char) -> bool {
        let mut ahead = *self;
        let found = ahead.eat(wanted) && ahead.eat(wanted);
        if found {
            *self = ahead;
        }
        found
    }

    #[inline]
    fn eat_while(&mut self, wanted: impl Fn(char) -> bool) {
        while self.eat_if(&wanted) {}
    }

    fn either(&mut self, next: char, long: SyntaxKind, short: SyntaxKind) -> SyntaxKind {
        if self.eat(next) { long } else { short }
    }

    fn token(&mut self) -> SyntaxKind {
        let start = self.offset;
        match self.next().unwrap_or_default() {
            letter if is_space(letter) || (letter == '\u{feff}' && start == 0) => {
                self.eat_while(is_space);
                WHITESPACE
            }
            letter if is_identifier_start(letter) => {
                self.eat_while(is_identifier_part);
                SyntaxKind::from_keyword(&literal::identifier(&self.text[start..self.offset])).unwrap_or(IDENT)
            }
            '0'..='9' => self.number(start),
            '.' if self.eat_if(|letter| letter.is_ascii_digit()) => self.number(start),
            '.' if self.eat_twice('.') => T![...],
            '.' => T![.],
            '"' if self.eat_twice('"') => self.text_block(),
            '"' => self.quoted('"', STRING),
            '\'' => self.quoted('\'', CHARACTER),
            '/' if self.eat('/') => self.line_comment(),
            '#' if start == 0 && self.eat('!') => self.line_comment(),
            '/' if self.eat('*') => self.block_comment(),
            '(' => T!['('],
            ')' => T![')'],
            '{' => T!['{'],
            '}' => T!['}'],
            '[' => T!['['],
            ']' => T![']'],
            ';' => T![;],
            ',' => T![,],
            '@' => T![@],
            '~' => T![~],
            '?' => T![?],
            '>' => T![>],
            '<' if self.eat('<') => self.either('=', T![<<=], T![<<]),
            '&' if self.eat('&') => T![&&],
            '|' if self.eat('|') => T![||],
            '+' if self.eat('+') => T![++],
            '-' if self.eat('-') => T![--],
            '-' if self.eat('>') => T![->],
            ':' => self.either(':', T![::], T![:]),
            '<' => self.either('=', T![<=], T![<]),
            '=' => self.either('=', T![==], T![=]),
            '!' => self.either('=', T![!=], T![!]),
            '&' => self.either('=', T![&=], T![&]),
            '|' => self.either('=', T![|=], T![|]),
            '+' => self.either('=', T![+=], T![+]),
            '-' => self.either('=', T![-=], T![-]),
            '*' => self.either('=', T![*=], T![*]),
            '/' => self.either('=', T![/=], T![/]),
            '^' => self.either('=', T![^=], T![^]),
            '%' => self.either('=', T![%=], T![%]),
            '\u{1a}' if self.offset == self.text.len() => WHITESPACE,
            _ => {
                self.eat_while(|letter| !letter.is_ascii() && !is_identifier_start(letter));
                self.error = Some("this character cannot appear in Java source");
                ERROR
            }
        }
    }

    /// Takes everything that could belong to a number; `literal` says whether it is well formed.
    fn number(&mut self, start: usize) -> SyntaxKind {
        self.offset = start;
        let is_hex = self.eat('0') && self.eat_if(|letter| matches!(letter, 'x' | 'X'));
        let is_binary = !is_hex && self.offset > start && self.eat_if(|letter| matches!(letter, 'b' | 'B'));
        let is_digit = |letter: char| letter == '_' || letter.is_digit(if is_hex { 16 } else { 10 });
        self.eat_while(is_digit);
        if self.eat_if(|letter| matches!(letter, 'l' | 'L')) || is_binary {
            return INTEGER;
        }
        let whole_end = self.offset;
        if self.eat('.') {
            self.eat_while(is_digit);
        }
        if self.eat_if(|letter| letter.eq_ignore_ascii_case(if is_hex { &'p' } else { &'e' })) {
            self.eat_if(|letter| matches!(letter, '+' | '-'));
            self.eat_while(|letter| letter == '_' || letter.is_ascii_digit());
        }
        self.eat_if(|letter| matches!(letter, 'f' | 'F' | 'd' | 'D'));
        if self.offset == whole_end { INTEGER } else { FLOATING }
    }

    fn skip_escaped(&mut self) {
        // The second of two backslashes starts no Unicode escape.
        if self.text[self.offset..].starts_with('\\') && self.text[..self.offset].ends_with('\\') {
            self.offset += 1;
        } else {
            self.eat_if(|letter| !is_line_end(letter));
        }
    }

    fn quoted(&mut self, quote: char, kind: SyntaxKind) -> SyntaxKind {
        while !self.eat(quote) {
            if self.eat('\\') {
                self.skip_escaped();
            } else if !self.eat_if(|letter| !is_line_end(letter)) {
                self.error = Some("this literal has no closing quote on its line");
                break;
            }
        }
        kind
    }

    fn text_block(&mut self) -> SyntaxKind {
        loop {
            match self.next() {
                Some('\\') => self.skip_escaped(),
                Some('"') if self.eat_twice('"') => break,
                Some(_) => {}
                None => {
                    self.error = Some("this text block has no closing `\"\"\"`");
                    break;
                }
            }
        }
        TEXT_BLOCK
    }

    fn line_comment(&mut self) -> SyntaxKind {
        loop {
            self.skip_comment_text(b'\n');
            if !self.eat_if(|letter| !is_line_end(letter)) {
                return COMMENT;
            }
        }
    }

    fn block_comment(&mut self) -> SyntaxKind {
        loop {
            self.skip_comment_text(b'*');
            match self.next() {
                Some('*') if self.eat('/') => return COMMENT,
                Some(_) => {}
                None => {
                    self.error = Some("this comment has no closing `*/`");
                    return COMMENT;
                }
            }
        }
    }

    fn skip_comment_text(&mut self, stop: u8) {
        loop {
            let rest = &self.text.as_bytes()[self.offset..];
            let plain = rest.iter().position(|&byte| byte == stop || byte == b'\r' || byte == b'\\');
            self.offset += plain.unwrap_or(rest.len());
            let rest = &self.text[self.offset..];
            if rest.starts_with("\\u") && unicode_escape(rest).is_none() {
                self.error = Some("`\\u` must be followed by four hexadecimal digits, even in a comment");
            }
            if !rest.starts_with("\\\\") {
                return;
            }
            self.offset += 2;
        }
    }
}

fn is_line_end(letter: char) -> bool {
    matches!(letter, '\n' | '\r')
}

fn is_space(letter: char) -> bool {
    matches!(letter, ' ' | '\t' | '\n' | '\r' | '\u{c}')
}

#[inline]
fn is_identifier_start(letter: char) -> bool {
    if letter.is_ascii() {
        return letter.is_ascii_alphabetic() || matches!(letter, '_' | '$');
    }
    unicode_ident::is_xid_start(letter) || matches!(letter, '¢'..='¥' | '₠'..='⃀' | '‿' | '⁀')
}

#[inline]
fn is_identifier_part(letter: char) -> bool {
    is_identifier_start(letter)
        || letter.is_ascii_digit()
        || (!letter.is_ascii() && (unicode_ident::is_xid_continue(letter) || literal::is_ignorable(letter)))
}
