//! TypeScript's names, types and flow.
