//! The build.

pub mod link;
pub mod output;
mod pipeline;
mod request;

pub use pipeline::{build, emit};
pub use request::*;
