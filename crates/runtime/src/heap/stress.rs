//! The stress mode: a pause at every allocation, poison in freed memory, and counts checked against a trace.

use abi::memory::HEAP_END;

use super::Collector;
use super::bits::Table;
use super::roots::young_objects;
use super::space::START;
use super::trace::Phase;
use crate::object::{self, Object, PROGRAM};
use crate::platform::fatal;

/// As a class or a reference, this is an address that faults.
const POISON: u8 = 0xFF;
/// A check walks the whole heap, so a large heap is checked at fewer pauses.
const BYTES_CHECKED_PER_PAUSE: usize = 4 << 10;

pub struct Stress {
    interval: usize,
    allocations: usize,
    credit: usize,
    /// For each granule, the references to it that the check has found.
    references: Table<u32>,
}

impl Stress {
    /// Pauses at every `interval`th allocation.
    pub fn new(interval: usize) -> Option<Stress> {
        (interval > 0).then(|| Stress { interval, allocations: 0, credit: 0, references: Table::new(HEAP_END / 8) })
    }

    /// Seldom, since a recount would hide a wrong count that has not been checked yet.
    pub fn wants_recount(&self) -> bool {
        self.credit == 0 && (self.allocations / self.interval).is_multiple_of(64)
    }

    pub fn is_due(&mut self) -> bool {
        self.allocations += 1;
        self.allocations.is_multiple_of(self.interval)
    }
}

pub(super) fn poison(object: Object, size: usize) {
    // SAFETY: the object has just been freed.
    unsafe { core::ptr::write_bytes(object.field::<u8>(0), POISON, size) };
}

impl Collector {
    /// Poisons the young objects that died. It must come before anything old is freed.
    pub(super) fn poison_young(&self) {
        let dead = self.epoch.regions.iter().cloned().flat_map(young_objects).filter(|object| !object.is_old());
        dead.for_each(|object| poison(object, object.size()));
    }

    #[cold]
    pub(super) fn check_heap(&mut self) {
        let Collector { stress: Some(stress), space, counts, trace, roots, .. } = self else { return };
        stress.credit += BYTES_CHECKED_PER_PAUSE * stress.interval;
        if stress.credit < space.old_bytes + (PROGRAM.objects.end - PROGRAM.objects.start) as usize {
            return;
        }
        stress.credit = 0;

        let old = || core::iter::successors(space.next_object(START), |object| space.next_object(object.address() + 8));
        let mut tally = |target: Object| {
            if space.object_at(target.address()).is_none() {
                fatal("a reference points to no live object");
            }
            stress.references[target.address() / 8] += 1;
        };
        roots.iter().copied().chain(counts.pending.targets()).chain(counts.long_arrays()).for_each(&mut tally);
        for holder in old().chain(object::static_objects(PROGRAM.objects)) {
            let is_live = holder.is_static() || trace.is_marked(holder);
            holder.for_each_slot(|slot| {
                let Some(target) = slot.target() else { return };
                tally(target);
                if is_live && trace.phase != Phase::Marking && !trace.is_marked(target) {
                    fatal("the trace missed a live object");
                }
            });
        }
        for object in old() {
            if core::mem::take(&mut stress.references[object.address() / 8]) != counts.of(object) {
                fatal("a count differs from the references to its object");
            }
        }
    }
}
