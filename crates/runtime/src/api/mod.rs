//! What the class libraries and the compiler's own helpers call.

pub mod bigint;
mod c_strings;
mod children;
mod classes;
pub mod console;
mod digests;
mod files;
mod hashing;
mod interrupts;
pub mod locks;
mod numbers;
mod prefetching;
pub mod process;
mod sockets;
pub mod status;
mod strict_math;
pub mod text;
mod unicode;
mod zip;
