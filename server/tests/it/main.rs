//! Tests of the `ark-lsp` program, from the outside.

mod client;
mod command_line;
mod endings;
mod features;
mod fixtures;
mod interop;
mod jars;
mod limits;
mod protocol;
mod rebuilding;
mod sandbox;
mod shipping;
