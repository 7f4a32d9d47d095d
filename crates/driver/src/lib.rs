//! The build.

mod cache;
mod emit;
mod hosted;
pub mod link;
pub mod output;
mod pipeline;
mod request;

pub use emit::emit;
pub use pipeline::build;
pub use request::*;
