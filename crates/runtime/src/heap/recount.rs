//! Counts a small heap afresh, from its roots.
//!
//! An old object that died since the last pause still keeps the young ones that it was given, and they
//! keep theirs. In a queue or a linked cache that is everything, which a recount does not promote.

use abi::header::{COUNT, SPILLED};

use super::Collector;
use super::space::START;
use super::trace::Phase;

/// Finding the old objects takes a walk of this much memory's bitmap, at most.
const LARGEST_HEAP: usize = 64 << 20;

impl Collector {
    pub(super) fn wants_recount(&mut self) -> bool {
        let survivors = self.space.old_objects + self.space.old_bytes / 64;
        let is_wanted = match &self.stress {
            Some(stress) => stress.wants_recount(),
            None => self.pacing.wants_recount(survivors),
        };
        is_wanted && self.trace.phase == Phase::Idle && self.space.peak_bytes() <= LARGEST_HEAP
    }

    /// Makes every old object young again, but not free to move.
    pub(super) fn forget_counts(&mut self) {
        let mut address = START;
        while let Some(object) = self.space.next_object(address) {
            let size = object.size();
            object.set_state(object.state() & !(COUNT | SPILLED));
            object.pin();
            self.space.remove(object, size);
            address = object.address() + size;
        }
        self.counts.forget();
    }
}
