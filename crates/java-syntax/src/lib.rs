//! A lossless, recovering parser for Java 25. `java.ungram` gives the shape of its trees.

include!(concat!(env!("OUT_DIR"), "/kinds.rs"));

mod grammar;
mod lexer;
pub mod literal;

/// Typed nodes.
pub mod ast {
    include!(concat!(env!("OUT_DIR"), "/nodes.rs"));

    impl Path {
        pub fn segments(&self) -> impl Iterator<Item = SyntaxToken> + use<> {
            super::tokens(self.syntax()).filter(|token| token.kind() == SyntaxKind::IDENT)
        }
    }

    impl Dims {
        pub fn count(&self) -> usize {
            super::tokens(self.syntax()).filter(|token| token.kind() == T!['[']).count()
        }
    }

    impl Modifiers {
        pub fn keywords(&self) -> impl Iterator<Item = SyntaxToken> + use<> {
            super::tokens(self.syntax()).filter(|token| !syntax::Kind::is_trivia(token.kind()))
        }
    }
}

pub use syntax::{GreenNode, Parse, SyntaxError, TextRange, TextSize, rowan};

/// Parses a file. The root is always a `SourceFile`, and its text is `text`.
pub fn parse(text: &str) -> Parse {
    let mut parser = syntax::Parser::new(text, lexer::JavaLexer);
    grammar::source_file(&mut parser);
    parser.finish()
}

fn tokens(node: &SyntaxNode) -> impl Iterator<Item = SyntaxToken> + use<> {
    node.children_with_tokens().filter_map(SyntaxElement::into_token)
}
