//! The passes that work on one function at a time, and inlining. `pipeline.rs` orders them.

pub(crate) mod conjoin;
mod counted;
pub(crate) mod dead_code;
pub(crate) mod devirtualize;
pub(crate) mod effort;
pub(crate) mod escape;
pub(crate) mod initializers;
pub(crate) mod inline;
mod interval;
pub(crate) mod key_groups;
pub(crate) mod loops;
pub(crate) mod outline;
pub(crate) mod parameters;
pub(crate) mod ranges;
pub(crate) mod remarks;
pub(crate) mod select;
pub(crate) mod sink;
pub(crate) mod skim;
pub(crate) mod split_guards;
pub(crate) mod tally;
pub(crate) mod tidy;
pub(crate) mod unbox;
pub(crate) mod unroll;
pub(crate) mod vectorize;
pub(crate) mod workers;
