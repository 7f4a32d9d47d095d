//! Reads class files, and the jars and JDK images that hold them. It knows nothing of Java's types.
//!
//! Every reader answers `None` for input that is truncated or malformed.

mod annotation;
mod class;
mod code;
mod image;
mod jar;

pub use annotation::{Annotation, Element};
pub use class::{ClassFile, InnerClass, Member, Module, Value};
pub use code::{Code, Condition, Dispatch, Handler, Instruction, Operand, Operator, Reference};
pub use image::Image;
pub use jar::Jar;

/// A position in a slice of bytes.
#[derive(Clone, Copy)]
struct Reader<'a>(&'a [u8]);

impl<'a> Reader<'a> {
    fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        let taken;
        (taken, self.0) = self.0.split_at_checked(count)?;
        Some(taken)
    }

    fn big_endian(&mut self, width: usize) -> Option<usize> {
        Some(self.take(width)?.iter().fold(0, |value, &byte| value << 8 | usize::from(byte)))
    }

    fn little_endian(&mut self, width: usize) -> Option<usize> {
        Some(self.take(width)?.iter().rfold(0, |value, &byte| value << 8 | usize::from(byte)))
    }
}
