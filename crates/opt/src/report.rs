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

impl Remark {
    pub(crate) fn order(&self) -> impl Ord + '_ {
        (self.position.file, self.position.start, self.position.end, self.label, &self.reason)
    }
}

/// A [`Remark`] that has no position yet.
pub(crate) struct Note {
    pass: &'static str,
    missed: bool,
    label: &'static str,
    reason: String,
}

impl Note {
    pub(crate) fn done(pass: &'static str, label: &'static str, reason: impl Into<String>) -> Note {
        Note { pass, missed: false, label, reason: reason.into() }
    }

    pub(crate) fn missed(pass: &'static str, label: &'static str, reason: impl Into<String>) -> Note {
        Note { missed: true, ..Note::done(pass, label, reason) }
    }

    pub(crate) fn at(self, position: Position) -> Remark {
        Remark { pass: self.pass, position, missed: self.missed, label: self.label, reason: self.reason }
    }
}
