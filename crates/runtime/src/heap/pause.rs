//! One pause, and how much work each is given.

use alloc::vec::Vec;

use super::trace::Phase;
use super::{Collector, HEAP, Heap};
use crate::api::console;
use crate::api::process::ark_time_monotonic;
use crate::thread::Thread;

/// The young space starts small enough for the cache.
const LEAST_YOUNG: usize = 1 << 20;
const MOST_YOUNG: usize = 16 << 20;
/// How many objects a pause should promote at most, which keeps it near a millisecond.
const PROMOTION_TARGET: usize = 96 << 10;
/// Decrements or marks that every pause may do, however little it promotes.
const LEAST_SLICE: usize = 8 << 10;
/// The least growth of the old objects between traces.
const TRACE_HEADROOM: usize = 6 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Slice,
    /// Frees all that is dead.
    Everything,
}

pub struct Pacing {
    /// Bytes handed to threads since the last pause.
    pub allocated: usize,
    young_size: usize,
    /// A running mean of the objects that a pause promotes.
    usual_promotions: usize,
    /// The least size of the old objects since the last trace.
    settled_bytes: usize,
    /// In microseconds, if they are being recorded.
    pause_times: Option<Vec<u32>>,
}

impl Pacing {
    pub const fn new() -> Pacing {
        Pacing { allocated: 0, young_size: LEAST_YOUNG, usual_promotions: 0, settled_bytes: 0, pause_times: None }
    }

    pub fn record_pauses(&mut self, record: bool) {
        self.pause_times = record.then(Vec::new);
    }

    pub fn is_due(&self, size: usize) -> bool {
        self.allocated > 0 && self.allocated + size > self.young_size
    }

    /// A larger young space lets more objects die in it, but only while pauses stay short and promotions cost something.
    fn resize_young(&mut self, promoted: usize) {
        self.usual_promotions = (self.usual_promotions * 3 + promoted) / 4;
        let bytes_per_promotion = self.young_size / self.usual_promotions.max(1);
        let wanted = if self.usual_promotions > PROMOTION_TARGET || bytes_per_promotion > 8 << 10 {
            self.young_size / 8 * 7
        } else if self.usual_promotions < PROMOTION_TARGET * 3 / 4 && bytes_per_promotion < 2 << 10 {
            self.young_size / 4 * 5
        } else {
            self.young_size
        };
        self.young_size = wanted.clamp(LEAST_YOUNG, MOST_YOUNG);
    }

    pub fn report(&mut self, peak_bytes: usize) {
        let Some(times) = &mut self.pause_times else { return };
        sort(times);
        let percentile = |share: usize| {
            times.get((times.len() * share).div_ceil(100).saturating_sub(1)).map_or(0, |&time| time as usize)
        };
        let mut line = Vec::new();
        for (label, number) in [
            ("heap: peak_kb=", peak_bytes >> 10),
            (" pauses=", times.len()),
            (" total_us=", times.iter().map(|&time| time as usize).sum()),
            (" median_us=", percentile(50)),
            (" p99_us=", percentile(99)),
            (" longest_us=", percentile(100)),
        ] {
            line.extend_from_slice(label.as_bytes());
            line.extend(
                (0..=number.max(1).ilog10()).rev().map(|place| b'0' + (number / 10usize.pow(place) % 10) as u8),
            );
        }
        line.push(b'\n');
        let _ = console::write_all(console::STDERR, &line);
    }
}

/// Shell's sort. `core`'s sorts would add several kilobytes to every executable.
pub(super) fn sort(numbers: &mut [u32]) {
    let mut gap = numbers.len();
    while gap > 1 {
        gap = (gap * 4 / 9) | 1;
        for start in gap..numbers.len() {
            let (mut index, number) = (start, numbers[start]);
            while index >= gap && numbers[index - gap] > number {
                numbers[index] = numbers[index - gap];
                index -= gap;
            }
            numbers[index] = number;
        }
    }
}

impl Heap {
    pub(super) fn pause(&mut self, current: &mut Thread, depth: Depth) {
        let collector = &mut self.collector;
        let start = collector.pacing.pause_times.is_some().then(|| ark_time_monotonic());
        self.threads.stop_all(current, &mut |threads| collector.collect(threads, depth));
        if let (Some(times), Some(start)) = (&mut collector.pacing.pause_times, start) {
            times.push(((ark_time_monotonic() - start) / 1000) as u32);
        }
    }
}

impl Collector {
    fn collect(&mut self, threads: &mut [&mut Thread], depth: Depth) {
        for thread in threads.iter_mut() {
            self.adopt(&mut thread.mutator);
            (thread.head.cursor, thread.head.limit) = (0, 0);
        }
        let (old_bytes, dropped) = (self.space.old_bytes, self.roots.len() + self.epoch.overwritten.len());
        let written = self.epoch.written.len();
        // These wait until this pause's increments have all been made.
        self.epoch
            .overwritten
            .drain(..)
            .chain(self.roots.drain(..))
            .for_each(|object| self.counts.pending.push(object));
        self.find_roots(threads);
        self.count_new_references();
        let promoted = self.counts.promoted;
        if self.stress.is_some() {
            self.poison_young();
        }

        match depth {
            // Both slices outpace promotion, so neither garbage nor a trace can fall behind for ever.
            Depth::Slice if self.stress.is_none() => {
                let work = LEAST_SLICE + 2 * promoted + (self.space.old_bytes - old_bytes) / 256;
                self.slice(work + 2 * dropped, work);
            }
            Depth::Slice => self.slice(dropped + 2 * promoted + 1, 2 * promoted + 1),
            Depth::Everything => {
                self.slice(usize::MAX, usize::MAX);
                self.start_trace();
                self.slice(usize::MAX, usize::MAX);
                self.space.open_reserve(false);
            }
        }
        if self.stress.is_some() {
            self.check_heap();
        }
        self.epoch.regions.clear();
        self.pacing.allocated = 0;
        self.pacing.resize_young(promoted + written / 2);
        self.space.list_changed_blocks();
        self.space.discard_beyond(2 * self.pacing.young_size + TRACE_HEADROOM + self.space.old_bytes / 2);
    }

    fn slice(&mut self, decrements: usize, marks: usize) {
        let was_tracing = self.trace.phase != Phase::Idle;
        let queued = self.counts.pending.len();
        self.advance_trace(marks);
        self.decrement(decrements.saturating_add(self.counts.pending.len() - queued));

        let old_bytes = self.space.old_bytes;
        let settled = &mut self.pacing.settled_bytes;
        *settled = if was_tracing { old_bytes } else { old_bytes.min(*settled) };
        let has_grown = old_bytes > *settled + TRACE_HEADROOM.max(*settled / 4 * 3);
        // The next trace must not find objects that the last one condemned, so they are freed first.
        if self.trace.phase == Phase::Idle
            && self.counts.pending.is_empty()
            && marks != usize::MAX
            && (has_grown || self.stress.is_some())
        {
            self.start_trace();
        }
    }
}

/// Frees everything that is dead, and clears the weak references to it.
#[unsafe(no_mangle)]
extern "C" fn ark_collect(thread: &mut Thread) {
    thread.lock(&HEAP).pause(thread, Depth::Everything);
}

/// The bytes that objects take, dead ones included until they are freed.
#[unsafe(no_mangle)]
extern "C" fn ark_heap_used(thread: &mut Thread) -> usize {
    let collector = &thread.lock(&HEAP).collector;
    collector.space.old_bytes + collector.pacing.allocated
}

/// The bytes that the heap has taken from the system at its peak.
#[unsafe(no_mangle)]
extern "C" fn ark_heap_size(thread: &mut Thread) -> usize {
    thread.lock(&HEAP).collector.space.peak_bytes()
}

#[unsafe(no_mangle)]
extern "C" fn ark_heap_limit(thread: &mut Thread) -> usize {
    thread.lock(&HEAP).collector.space.most_bytes()
}
