//! Lowers TypeScript and JavaScript to hir.
