//! The data that analysis works on: names, types, constants, classes and checked bodies.

pub(crate) mod class;
pub(crate) mod constant;
pub(crate) mod intern;
pub(crate) mod tree;
pub(crate) mod types;
