//! What the optimiser has to tell the user.

use ir::Position;

/// Something that the program reaches and that cannot be built.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Unbuildable {
    pub message: String,
    /// The calls that lead to it, from the last one in the user's own code back to the entry point.
    pub chain: Vec<Position>,
}

/// What a pass did at a place in the source, or why it could not.
#[derive(Clone, PartialEq, Eq, Debug)]
pub struct Remark {
    pub pass: &'static str,
    pub position: Position,
    /// Whether something was left undone.
    pub missed: bool,
    /// A word or two, for an inlay hint.
    pub label: &'static str,
    pub reason: String,
}
