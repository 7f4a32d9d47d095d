//! Tests of the `ark-lsp` program, from the outside.

mod client;
mod command_line;
mod features;
mod fixtures;
mod jars;
mod interop;
mod protocol;
mod rebuilding;
mod sandbox;
