//! The class libraries.
