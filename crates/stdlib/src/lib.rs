//! The class libraries.

pub mod java;
/// JavaScript's engine and built-ins and Node's modules, as `ts_lower::Library` reads them.
pub static TYPESCRIPT_LIBRARY: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/typescript.hir"));
