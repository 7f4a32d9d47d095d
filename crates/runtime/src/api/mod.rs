//! What the class libraries and the compiler's own helpers call.

mod classes;
pub mod console;
mod locks;
mod numbers;
pub mod process;
mod text;
