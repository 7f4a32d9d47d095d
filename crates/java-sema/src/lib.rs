//! Java's names, types and flow.
