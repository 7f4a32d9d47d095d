//! Layouts and constants that the compiler and the runtime share.
