//! TypeScript's lexer, parser and typed tree.
