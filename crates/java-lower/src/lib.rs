//! Lowers checked Java to hir.
