//! Whole-program analyses and passes.

mod report;

pub use report::{Remark, Unbuildable};

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug)]
pub enum Profile {
    Release,
    /// Keeps reachability and skips the other whole-program passes.
    Dev,
}
