//! Relations between types, and the members of types. Nothing here knows about syntax.

pub(crate) mod bounds;
mod conversions;
pub(crate) mod members;
mod types;
