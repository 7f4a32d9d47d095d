//! A lossless, recovering parser for TypeScript and JavaScript.
//!
//! [`parse`] always gives a [`Tree`] of bounded height. The checker reads that compact form directly;
//! [`Tree::green`] gives the same nodes as a rowan tree, over which [`ast`] has typed nodes.

include!(concat!(env!("OUT_DIR"), "/kinds.rs"));

pub mod ast;
mod grammar;
mod kind;
mod lexer;
mod parser;
mod tree;
pub mod value;

use std::sync::Arc;

pub use lexer::{is_identifier_part, is_identifier_start};
pub use rowan::{GreenNode, TextRange, TextSize};
pub use tree::{Flags, Node, Token, Tree};

/// Which of the languages a file is written in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Dialect {
    pub types: bool,
    pub jsx: bool,
    /// A `.d.ts` file, where everything is ambient.
    pub declarations: bool,
}

impl Dialect {
    pub const TYPESCRIPT: Self = Self { types: true, jsx: false, declarations: false };

    pub fn from_file_name(name: &str) -> Self {
        let (stem, extension) = name.rsplit_once('.').unwrap_or((name, "ts"));
        let types = !matches!(extension, "js" | "jsx" | "mjs" | "cjs");
        let declarations = types && (stem.ends_with(".d") || stem.contains(".d."));
        Self { types, jsx: !types || extension == "tsx", declarations }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SyntaxError {
    pub range: TextRange,
    /// tsc's number for this kind of fault.
    pub number: u32,
    pub message: String,
}

/// Parses a file. The most deeply nested input needs a few megabytes of stack.
pub fn parse(text: impl Into<Arc<str>>, dialect: Dialect) -> Tree {
    parse_start(text, dialect, usize::MAX)
}

/// Parses the statements of a file that start no later than the offset `through`. The tree leaves out the rest.
pub fn parse_start(text: impl Into<Arc<str>>, dialect: Dialect, through: usize) -> Tree {
    let text = text.into();
    let mut parser = parser::Parser::new(&text, dialect, through.min(text.len()));
    grammar::source_file(&mut parser, through);
    parser.into_tree(Arc::clone(&text))
}

/// Whether a file or a function's body starts with the directive `"use strict"`.
pub fn says_strict(body: Node<'_>) -> bool {
    let is_directive = |statement: &Node<'_>| {
        statement.kind() == SyntaxKind::EXPR_STMT && statement.nth(0).operator() == SyntaxKind::STRING
    };
    let mut directives = body.children().take_while(is_directive);
    directives.any(|directive| value::unquote(directive.nth(0).text()) == "use strict")
}
