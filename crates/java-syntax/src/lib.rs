//! Java's lexer, parser and typed tree.
