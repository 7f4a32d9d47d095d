//! Reads the source of a pattern that is known to be valid, and tells where each atom ends.

use alloc::vec::Vec;

use super::{UNICODE, UNICODE_SETS, units_of};

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub rest: &'a [u16],
    pub flags: u32,
}

impl<'a> Reader<'a> {
    pub fn is_unicode(&self) -> bool {
        self.flags & (UNICODE | UNICODE_SETS) != 0
    }

    /// No character beyond Latin-1 means anything, so all are given as one.
    pub fn peek(&self, offset: usize) -> Option<char> {
        self.rest.get(offset).map(|&unit| u8::try_from(unit).unwrap_or(u8::MAX).into())
    }

    pub fn take(&mut self, length: usize) -> &'a [u16] {
        self.rest.split_off(..length.min(self.rest.len())).unwrap_or_default()
    }

    pub fn eat(&mut self, text: &str) -> bool {
        let is_next = text.chars().enumerate().all(|(offset, letter)| self.peek(offset) == Some(letter));
        self.take(if is_next { text.len() } else { 0 });
        is_next
    }

    pub fn number(&mut self) -> Option<u32> {
        let digits = self.take(self.digits(0, 10, usize::MAX));
        let values = digits.iter().map(|&digit| u32::from(digit) - u32::from(b'0'));
        values.reduce(|number, digit| number.saturating_mul(10).saturating_add(digit))
    }

    /// Takes a group's name and the `>` after it.
    pub fn name(&mut self) -> &'a [u16] {
        self.take(self.length_through('>'))
    }

    /// The units that a name stands for, since it may be written with escapes.
    pub fn unescaped(name: &[u16]) -> Vec<u16> {
        let (mut reader, mut units) = (Reader { rest: name, flags: 0 }, Vec::new());
        while !reader.rest.is_empty() {
            if !reader.eat("\\u") {
                units.extend(reader.take(1));
                continue;
            }
            let most = if reader.eat("{") { usize::MAX } else { 4 };
            let length = reader.digits(0, 16, most);
            units.extend(units_of(reader.hexadecimal(0, length).unwrap_or(0), &mut [0; 2]));
            reader.take(length + usize::from(most > 4));
        }
        units
    }

    /// The least and the most repeats that a quantifier asks for. A brace that starts none is left.
    pub fn quantifier(&mut self) -> Option<(u32, u32)> {
        let mut ahead = *self;
        let counts = match ["*", "+", "?", "{"].into_iter().find(|sign| ahead.eat(sign))? {
            "*" => (0, u32::MAX),
            "+" => (1, u32::MAX),
            "?" => (0, 1),
            _ => {
                let least = ahead.number()?;
                let most = if ahead.eat(",") { ahead.number().unwrap_or(u32::MAX) } else { least };
                ahead.eat("}").then_some((least, most))?
            }
        };
        *self = ahead;
        Some(counts)
    }

    /// The name of each group, which is empty if it has none.
    pub fn group_names(mut self) -> Vec<&'a [u16]> {
        let mut names = Vec::from([&[][..]]);
        while !self.rest.is_empty() {
            if self.eat("(?<") {
                names.extend((!matches!(self.peek(0), Some('=' | '!'))).then(|| self.name()));
            } else if self.eat("(") {
                names.extend((self.peek(0) != Some('?')).then_some(&[][..]));
            } else {
                self.atom();
            }
        }
        names
    }

    /// Takes a character, an escape or a class.
    pub fn atom(&mut self) -> &'a [u16] {
        let is_unicode = self.is_unicode();
        self.take(match (self.peek(0), self.peek(1)) {
            (Some('['), _) => self.class_length(),
            (Some('\\'), Some('p' | 'P' | 'u')) if is_unicode && self.peek(2) == Some('{') => self.length_through('}'),
            (Some('\\'), Some('u')) => match [0, 6].map(|offset| self.escaped_unit(offset)) {
                [Some(0xD800..0xDC00), Some(0xDC00..0xE000)] if is_unicode => 12,
                [Some(_), _] => 6,
                _ => 2,
            },
            (Some('\\'), Some('x')) if self.digits(2, 16, 2) == 2 => 4,
            (Some('\\'), Some('c')) if self.peek(2).is_some_and(|letter| letter.is_ascii_alphabetic()) => 3,
            (Some('\\'), Some('c')) => 1,
            (Some('\\'), Some(first @ '0'..='7')) => 1 + self.digits(1, 8, if first < '4' { 3 } else { 2 }),
            (Some('\\'), _) => 2,
            _ => 1 + usize::from(is_unicode && matches!(self.rest, [0xD800..0xDC00, 0xDC00..0xE000, ..])),
        })
    }

    fn digits(&self, start: usize, radix: u32, most: usize) -> usize {
        (start..).map_while(|offset| self.peek(offset)?.to_digit(radix)).take(most).count()
    }

    /// The unit of a `\uXXXX`.
    fn escaped_unit(&self, start: usize) -> Option<u32> {
        (self.peek(start)? == '\\' && self.peek(start + 1)? == 'u').then_some(())?;
        self.hexadecimal(start + 2, 4)
    }

    fn hexadecimal(&self, start: usize, length: usize) -> Option<u32> {
        (start..start + length).try_fold(0, |number, offset| Some(number * 16 + self.peek(offset)?.to_digit(16)?))
    }

    fn length_through(&self, end: char) -> usize {
        1 + self.rest.iter().take_while(|&&unit| unit != end as u16).count()
    }

    fn class_length(&self) -> usize {
        let (mut length, mut depth) = (1, 1);
        while let Some(letter) = self.peek(length).filter(|_| depth > 0) {
            depth += i32::from(letter == '[' && self.flags & UNICODE_SETS != 0) - i32::from(letter == ']');
            length += 1 + usize::from(letter == '\\');
        }
        length
    }
}
