//! Generates both languages' typed nodes, and holds the event parser and tree building that Java's grammar drives.
//!
//! A language supplies a [`Lexer`], a set of grammar functions over [`Parser`], and an ungrammar
//! from which its build script generates kinds and typed nodes with [`generate`]. Every parse gives
//! a tree that holds all of the text and is at most about [`MAX_DEPTH`] deep.

pub mod ast;
pub mod generate;
mod parser;
mod token_set;
mod tree;

pub use parser::{CompletedMarker, MAX_DEPTH, Marker, Parser};
pub use rowan::{self, GreenNode, TextRange, TextSize};
pub use token_set::TokenSet;
pub use tree::debug_tree;

/// The kind of a token or node. Implemented by the generated `SyntaxKind` of each language.
pub trait Kind: Copy + Eq + std::fmt::Debug {
    const EOF: Self;
    /// Both a token that cannot be lexed and a node around tokens that cannot be parsed.
    const ERROR: Self;
    const WHITESPACE: Self;

    fn to_raw(self) -> u16;
    fn is_trivia(self) -> bool;
    /// How a message names a token of this kind.
    fn describe(self) -> &'static str;
}

/// One token, trivia included, as a [`Lexer`] finds it.
#[derive(Clone, Copy, Debug)]
pub struct Lexeme<K> {
    pub kind: K,
    /// The offset in the whole text at which the token ends.
    pub end: usize,
    /// Reported on the token's range once the parser consumes it.
    pub error: Option<&'static str>,
}

/// Finds tokens on demand.
pub trait Lexer {
    type Kind: Kind;

    /// The non-empty token at `start`, which is before the end of `text`.
    fn lex(&self, text: &str, start: usize) -> Lexeme<Self::Kind>;

    /// Whether a node of this kind starts at the comments directly above it, as declarations do.
    fn owns_leading_comments(node: Self::Kind) -> bool;
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct SyntaxError {
    pub message: String,
    pub range: TextRange,
}

/// A lossless tree and the errors met while parsing it, in source order.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parse {
    pub green: GreenNode,
    pub errors: Vec<SyntaxError>,
}
