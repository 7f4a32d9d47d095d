//! Runs the stages in order.

use ir::Source;

use crate::{BuildError, EmitRequest, Emitted, Observer, Options};

/// Compiles the program that starts at [`ir::names::MAIN`] to the bytes of an executable.
pub fn build(_source: &dyn Source, _options: &Options, _observer: &dyn Observer) -> Result<Vec<u8>, BuildError> {
    Err(anyhow::anyhow!("code generation is not supported").into())
}

/// Prints functions at one stage.
pub fn emit(_source: &dyn Source, _options: &Options, _request: &EmitRequest) -> Result<Emitted, BuildError> {
    Err(anyhow::anyhow!("code generation is not supported").into())
}
