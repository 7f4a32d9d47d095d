//! Java's class library, already checked and lowered.

use ir::archive::Archive;

/// The classes' signatures, for `java_sema::library::install`.
pub static OUTLINES: &[u8] = include_bytes!(concat!(env!("OUT_DIR"), "/java.outlines"));

/// The `hir` of every class.
pub fn items() -> Archive<'static> {
    Archive::new(include_bytes!(concat!(env!("OUT_DIR"), "/java.items")))
}

/// The text of a file such as `java/lang/String.java`.
pub fn source(name: &str) -> Option<String> {
    Archive::new(include_bytes!(concat!(env!("OUT_DIR"), "/java.sources"))).get(name)
}
