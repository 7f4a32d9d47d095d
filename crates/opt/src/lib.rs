//! Whole-program analyses and passes.
