//! Tests of the `ark-lsp` program, from the outside.

mod client;
mod command_line;
mod fixtures;
mod protocol;
mod sandbox;
