//! Conversion between offsets and lines and columns. Lines end in LF, CRLF or CR.

use crate::{Db, SourceFile, TextRange, TextSize};

/// The unit that columns are counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Encoding {
    Utf8,
    Utf16,
    /// Whole characters, as terminals report them.
    Utf32,
}

impl Encoding {
    /// How many columns `letter` takes.
    pub fn width(self, letter: char) -> u32 {
        match self {
            Encoding::Utf8 => letter.len_utf8() as u32,
            Encoding::Utf16 => letter.len_utf16() as u32,
            Encoding::Utf32 => 1,
        }
    }
}

/// A line and a column, both counted from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Position {
    pub line: u32,
    pub column: u32,
}

/// Every lookup is a binary search, so a minified file with one huge line costs no more than any other.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LineIndex {
    /// Each line without its line end.
    lines: Vec<TextRange>,
    wide_letters: Vec<WideLetter>,
}

/// A character outside ASCII, and where it ends in each encoding, counted from the start of the text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct WideLetter {
    letter: char,
    ends: [u32; 3],
}

#[salsa::tracked(returns(ref))]
pub fn line_index(db: &dyn Db, file: SourceFile) -> LineIndex {
    LineIndex::new(file.text(db))
}

impl LineIndex {
    pub fn new(text: &str) -> LineIndex {
        let bytes = text.as_bytes();
        let range = |start: usize, end: usize| TextRange::new((start as u32).into(), (end as u32).into());
        let (mut lines, mut start) = (Vec::new(), 0);
        while let Some(length) = bytes[start..].iter().position(|&byte| byte == b'\n' || byte == b'\r') {
            let end = start + length;
            lines.push(range(start, end));
            start = end + if bytes[end..].starts_with(b"\r\n") { 2 } else { 1 };
        }
        lines.push(range(start, bytes.len()));
        LineIndex { lines, wide_letters: if text.is_ascii() { Vec::new() } else { wide_letters(text) } }
    }

    pub fn line_count(&self) -> u32 {
        self.lines.len() as u32
    }

    /// The line, counted from zero, that holds `offset`.
    pub fn line(&self, offset: TextSize) -> u32 {
        self.lines.partition_point(|line| line.start() <= offset) as u32 - 1
    }

    /// The text of `line` without its line end. Past the last line, the empty range at the end of the text.
    pub fn line_range(&self, line: u32) -> TextRange {
        let end_of_text = || TextRange::empty(self.lines[self.lines.len() - 1].end());
        self.lines.get(line as usize).copied().unwrap_or_else(end_of_text)
    }

    pub fn position(&self, offset: TextSize, encoding: Encoding) -> Position {
        let line = self.line(offset);
        let range = self.line_range(line);
        let units = |offset: TextSize| self.convert(offset.into(), Encoding::Utf8, encoding);
        Position { line, column: units(offset.min(range.end())) - units(range.start()) }
    }

    /// Positions past the end of a line or of the text are clamped, and one inside a character moves to its start.
    pub fn offset(&self, position: Position, encoding: Encoding) -> TextSize {
        let range = self.line_range(position.line);
        let units = |offset: TextSize| self.convert(offset.into(), Encoding::Utf8, encoding);
        let wanted = units(range.start()).saturating_add(position.column).min(units(range.end()));
        self.convert(wanted, encoding, Encoding::Utf8).into()
    }

    /// Converts a distance from the start of the text.
    fn convert(&self, units: u32, from: Encoding, to: Encoding) -> u32 {
        let passed = self.wide_letters.partition_point(|wide| wide.ends[from as usize] <= units);
        let next_start = self.wide_letters.get(passed).map(|next| next.ends[from as usize] - from.width(next.letter));
        let ends = self.wide_letters[..passed].last().map_or([0; 3], |last| last.ends);
        ends[to as usize] + (units.min(next_start.unwrap_or(units)) - ends[from as usize])
    }
}

fn wide_letters(text: &str) -> Vec<WideLetter> {
    let mut ends = [0; 3];
    let measure = |letter: char| {
        for encoding in [Encoding::Utf8, Encoding::Utf16, Encoding::Utf32] {
            ends[encoding as usize] += encoding.width(letter);
        }
        (!letter.is_ascii()).then_some(WideLetter { letter, ends })
    };
    text.chars().filter_map(measure).collect()
}
