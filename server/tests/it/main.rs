//! Tests of the `ark-lsp` program, from the outside.

mod client;
mod command_line;
mod features;
mod fixtures;
mod interop;
mod jars;
mod protocol;
mod rebuilding;
mod sandbox;
