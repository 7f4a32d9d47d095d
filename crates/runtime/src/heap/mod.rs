//! The reference-counted Immix heap, after LXR (Zhao, Blackburn and McKinley, PLDI 2022).
//!
//! Compiled code bump-allocates young objects, which have a count of zero and cost nothing if they
//! die before the next pause. The barrier logs the first write to each field of an old object. A
//! pause counts what the roots and the logged fields now point to, queues decrements for what they
//! pointed to before, and moves the young survivors together. Freeing and the backup trace are then
//! done in slices, as memory is allocated.

mod allocate;
mod barrier;
mod bits;
mod count;
mod evacuate;
mod identity;
mod pacing;
mod pause;
mod recount;
mod roots;
mod space;
mod stress;
mod trace;
mod work;

use alloc::vec::Vec;
use core::ops::Range;

pub use allocate::{new_array, new_object, wants_queue_copied};

use crate::object::{Object, Slot};
use crate::platform;
use crate::sync::Mutex;
use crate::thread::Threads;

/// Held while a thread takes blocks, starts or ends, and throughout a pause.
pub static HEAP: Mutex<Heap> = Mutex::new(Heap {
    threads: Threads::new(),
    collector: Collector {
        space: space::Space::new(),
        counts: count::Counts::new(),
        density: evacuate::Density::new(),
        trace: trace::Trace::new(),
        pacing: pacing::Pacing::new(),
        epoch: Epoch { regions: Vec::new(), written: Vec::new(), overwritten: Vec::new() },
        roots: Vec::new(),
        stress: None,
    },
});

pub struct Heap {
    pub threads: Threads,
    collector: Collector,
}

struct Collector {
    space: space::Space,
    counts: count::Counts,
    density: evacuate::Density,
    trace: trace::Trace,
    pacing: pacing::Pacing,
    /// What the threads have handed in since the last pause.
    epoch: Epoch,
    /// The objects that the last pause counted as roots.
    roots: Vec<Object>,
    stress: Option<stress::Stress>,
}

/// What has been allocated and written since the last pause.
#[derive(Default)]
struct Epoch {
    /// Each holds young objects end to end, and then zeros.
    regions: Vec<Range<usize>>,
    written: Vec<Slot>,
    overwritten: Vec<Object>,
}

/// One thread's part of the heap.
#[derive(Default)]
pub struct Mutator {
    epoch: Epoch,
    small: allocate::Holes,
    medium: allocate::Holes,
    /// The next allocation should start a pause.
    wants_pause: bool,
}

impl Collector {
    /// Takes a thread's records, and its blocks away from it.
    fn adopt(&mut self, mutator: &mut Mutator) {
        self.epoch.regions.append(&mut mutator.epoch.regions);
        self.epoch.written.append(&mut mutator.epoch.written);
        self.epoch.overwritten.append(&mut mutator.epoch.overwritten);
        (mutator.small, mutator.medium, mutator.wants_pause) = Default::default();
    }
}

impl Heap {
    /// Takes over from a thread that is ending.
    pub fn adopt(&mut self, mutator: &mut Mutator) {
        self.collector.adopt(mutator);
        *mutator = Mutator::default();
    }

    /// Writes the pause times and the heap's size to standard error, if the environment asks.
    pub fn report(&mut self) {
        self.collector.pacing.report(self.collector.space.peak_bytes());
    }
}

#[cold]
pub fn initialize() {
    let collector = &mut HEAP.lock().collector;
    collector
        .space
        .reserve(platform::numeric_setting(b"ARK_MAX_HEAP_MB=").map(|megabytes| megabytes.saturating_mul(1 << 20)));
    collector.counts.reserve();
    collector.density.reserve();
    collector.stress = platform::numeric_setting(b"ARK_GC_STRESS=").and_then(stress::Stress::new);
    collector.pacing.record_pauses(platform::numeric_setting(b"ARK_GC_STATS=").is_some_and(|setting| setting != 0));
}
