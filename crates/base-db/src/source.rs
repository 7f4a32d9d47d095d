//! Source files, and how bytes on disk become their text.

use std::fmt;
use std::ops::Deref;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::paths::is_below;
use crate::{Db, Diagnostic, FileRange, TextRange};

/// Larger files are refused unread. The largest real sources are about a third of this.
pub const MAX_SOURCE_BYTES: u64 = 32 << 20;

/// The folder that embedded library files appear to be in. No disk has it.
pub const LIBRARY_ROOT: &str = "/<library>";

const BYTE_ORDER_MARK: char = '\u{feff}';

/// A text file. One path has one `SourceFile` for the life of a database.
#[salsa::input(debug)]
pub struct SourceFile {
    /// Absolute, with no `.` or `..`.
    #[returns(deref)]
    pub path: PathBuf,
    #[returns(ref)]
    pub(crate) stored: Text,
    #[returns(as_ref)]
    pub read_error: Option<ReadError>,
}

impl SourceFile {
    /// Without a byte order mark; line ends are as written. Empty if there is a `read_error`.
    pub fn text(self, db: &dyn Db) -> &str {
        match self.stored(db) {
            Text::Generated => crate::generated::generated_text(db, self),
            stored => stored,
        }
    }

    /// The same text, without a copy if it came from a file or a buffer.
    pub fn shared_text(self, db: &dyn Db) -> Arc<str> {
        match self.stored(db) {
            Text::Shared(text) => Arc::clone(text),
            _ => self.text(db).into(),
        }
    }

    pub fn language(self, db: &dyn Db) -> Option<Language> {
        Language::of(self.path(db))
    }

    /// Whether this file is embedded in the compiler.
    pub fn is_library(self, db: &dyn Db) -> bool {
        is_below(self.path(db), LIBRARY_ROOT)
    }

    /// The error to report in place of all others if the file could not be read.
    pub fn read_diagnostic(self, db: &dyn Db) -> Option<Diagnostic> {
        let error = self.read_error(db)?;
        let (code, help) = match error {
            ReadError::TooLarge => ("file-too-large", Some("split it into several files")),
            ReadError::InvalidEncoding { .. } => ("invalid-encoding", Some("save it as UTF-8")),
            ReadError::Io(_) => ("unreadable-file", None),
        };
        let diagnostic = Diagnostic::error(code, error.to_string()).at(FileRange::new(self, TextRange::default()));
        Some(help.into_iter().fold(diagnostic, Diagnostic::help))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Language {
    Java,
    /// TypeScript or JavaScript, which share a front end.
    TypeScript,
}

impl Language {
    pub fn of(path: &Path) -> Option<Language> {
        match path.extension()?.to_str()? {
            "java" => Some(Language::Java),
            "ts" | "tsx" | "mts" | "cts" | "js" | "jsx" | "mjs" | "cjs" => Some(Language::TypeScript),
            _ => None,
        }
    }
}

/// A string that is cheap to clone, and that borrows embedded files in place.
#[derive(Clone, Debug)]
pub enum Text {
    Embedded(&'static str),
    Shared(Arc<str>),
    /// A query writes it.
    Generated,
}

impl Text {
    /// `text` without its byte order mark, if it is within the size limit.
    pub(crate) fn accept(text: &str) -> Result<Text, ReadError> {
        if text.len() as u64 > MAX_SOURCE_BYTES {
            return Err(ReadError::TooLarge);
        }
        Ok(Text::Shared(text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text).into()))
    }

    /// Reads UTF-8, or UTF-16 that starts with a byte order mark.
    pub(crate) fn decode(bytes: &[u8]) -> Result<Text, ReadError> {
        match bytes {
            [0xff, 0xfe, rest @ ..] => Text::decode_utf16(rest, u16::from_le_bytes),
            [0xfe, 0xff, rest @ ..] => Text::decode_utf16(rest, u16::from_be_bytes),
            _ => match str::from_utf8(bytes) {
                Ok(text) => Text::accept(text),
                Err(error) => Err(ReadError::after(&bytes[..error.valid_up_to()])),
            },
        }
    }

    fn decode_utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Text, ReadError> {
        let (pairs, odd_byte) = bytes.as_chunks();
        let mut text = String::with_capacity(pairs.len());
        for letter in char::decode_utf16(pairs.iter().copied().map(unit)) {
            text.push(letter.map_err(|_| ReadError::after(text.as_bytes()))?);
        }
        if odd_byte.is_empty() { Text::accept(&text) } else { Err(ReadError::after(text.as_bytes())) }
    }
}

impl Deref for Text {
    type Target = str;

    fn deref(&self) -> &str {
        match self {
            Text::Embedded(text) => text,
            Text::Shared(text) => text,
            Text::Generated => "",
        }
    }
}

impl From<&'static str> for Text {
    fn from(text: &'static str) -> Text {
        Text::Embedded(text)
    }
}

impl From<String> for Text {
    fn from(text: String) -> Text {
        Text::Shared(text.into())
    }
}

/// Why a file has no text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReadError {
    TooLarge,
    InvalidEncoding { line: usize },
    Io(String),
}

impl ReadError {
    fn after(valid_prefix: &[u8]) -> ReadError {
        ReadError::InvalidEncoding { line: 1 + valid_prefix.iter().filter(|&&byte| byte == b'\n').count() }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            ReadError::TooLarge => write!(f, "the file is larger than the limit of {} MiB", MAX_SOURCE_BYTES >> 20),
            ReadError::InvalidEncoding { line } => write!(f, "line {line} of the file is not valid UTF-8"),
            ReadError::Io(reason) => write!(f, "cannot read the file: {reason}"),
        }
    }
}

impl From<std::io::Error> for ReadError {
    fn from(error: std::io::Error) -> ReadError {
        ReadError::Io(error.to_string())
    }
}
