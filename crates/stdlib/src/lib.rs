//! The class libraries.

pub mod java;
