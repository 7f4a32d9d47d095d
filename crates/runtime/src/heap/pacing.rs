//! When to pause, and how much work to do in between.

use alloc::vec::Vec;
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

use crate::api::console;

/// The young space starts small enough for the cache.
const LEAST_YOUNG: usize = 1 << 20;
const MOST_YOUNG: usize = 12 << 20;
/// How many objects a pause should count at most, which keeps it near a millisecond.
const PROMOTION_TARGET: usize = 96 << 10;
/// In a heap this far beyond the caches each count costs several times as much, so a pause takes on fewer.
pub const LARGE_HEAP: usize = 96 << 20;
/// The most work that one slice does.
const LONGEST_SLICE: usize = 8 << 10;
/// The least growth of the old objects between traces.
const TRACE_HEADROOM: usize = 6 << 20;
/// After about this many pauses, memory that the heap no longer needs goes back to the system.
const FADING_PAUSES: usize = 256;
/// How many pauses recount before an ordinary one shows whether that still pays.
const RECOUNTS_IN_A_ROW: u32 = 24;
/// A queue of more bytes than this is copied only at every so many shifts, since a single one is not worth the memory.
const CHEAP_COPY: usize = 2 << 20;
const SHIFTS_FOR_A_COPY: usize = 4;
const USUAL_LONGEST_LOG: usize = 112 << 10;

/// A longer log of written fields starts a pause, which keeps pauses short.
pub static LONGEST_LOG: AtomicUsize = AtomicUsize::new(USUAL_LONGEST_LOG);

pub struct Pacing {
    /// Bytes handed to threads since the last pause.
    pub allocated: usize,
    /// What each pause costs however soon it comes: the stacks that the last one read, and the queues copied since.
    pub fixed_bytes: usize,
    /// Counts the shifts of old queues, and wraps.
    old_shifts: usize,
    young_size: usize,
    /// A running mean of the objects that a pause promotes.
    usual_promotions: usize,
    /// The least size of the old objects since the last trace.
    settled_bytes: usize,
    /// The greatest size of the old objects, fading with each pause.
    recent_bytes: usize,
    /// Decrements, and as many marks, that are due before the next pause.
    debt: usize,
    recounts_left: u32,
    /// In microseconds, if they are being recorded.
    pub pause_times: Option<Vec<u32>>,
}

impl Pacing {
    pub const fn new() -> Pacing {
        Pacing {
            allocated: 0,
            fixed_bytes: 0,
            old_shifts: 0,
            young_size: LEAST_YOUNG,
            usual_promotions: 0,
            settled_bytes: 0,
            recent_bytes: 0,
            debt: 0,
            recounts_left: 0,
            pause_times: None,
        }
    }

    pub fn record_pauses(&mut self, record: bool) {
        self.pause_times = record.then(Vec::new);
    }

    /// Deep stacks and long queues put the next pause off, so that they stay a small share of the time.
    pub fn is_due(&self, size: usize) -> bool {
        self.allocated > 0 && self.allocated + size > self.young_size.max(4 * self.fixed_bytes)
    }

    /// Whether a queue is shifted often enough to pay for a young copy, of which the next pause will make an old one again.
    pub fn wants_queue_copied(&mut self, size: usize) -> bool {
        self.old_shifts = (self.old_shifts + 1) % SHIFTS_FOR_A_COPY;
        let is_wanted = self.old_shifts == 0 || size <= CHEAP_COPY;
        self.fixed_bytes += if is_wanted { size / 2 } else { 0 };
        is_wanted
    }

    /// A larger young space lets more objects die in it, but only while pauses stay short and promotions cost something.
    pub fn resize_young(&mut self, promoted: usize, old_bytes: usize) {
        let share = if old_bytes > LARGE_HEAP { 4 } else { 1 };
        let target = PROMOTION_TARGET / share;
        self.usual_promotions = (self.usual_promotions * 3 + promoted) / 4;
        let bytes_per_promotion = self.young_size / self.usual_promotions.max(1);
        let fitting = self.allocated.max(LEAST_YOUNG / share) * target / promoted.max(1);
        let wanted = if self.usual_promotions > target || bytes_per_promotion > 8 << 10 {
            self.young_size / 8 * 7
        } else if self.usual_promotions < target * 3 / 4 && bytes_per_promotion < 768 {
            self.young_size / 2 * 3
        } else {
            self.young_size
        };
        self.young_size = wanted.min(fitting / 2 * 3).clamp(LEAST_YOUNG / share, MOST_YOUNG);
        LONGEST_LOG.store(USUAL_LONGEST_LOG / share, Relaxed);
        self.allocated = 0;
    }

    /// How much free memory is worth keeping from the system. A program that has just dropped a structure often
    /// builds another.
    pub fn spare_bytes(&mut self, old_bytes: usize) -> usize {
        self.recent_bytes = old_bytes.max(self.recent_bytes - self.recent_bytes / FADING_PAUSES);
        2 * self.young_size + TRACE_HEADROOM + (old_bytes / 2).max(self.recent_bytes - old_bytes)
    }

    pub fn owe(&mut self, work: usize) {
        self.debt += LONGEST_SLICE + work;
    }

    /// The share of the debt that falls on so many bytes of allocation. It is paid off well before the next pause.
    pub fn take_slice(&mut self, bytes: usize) -> usize {
        let ahead = (self.young_size * 3 / 4).saturating_sub(self.allocated).max(bytes);
        let slice = (self.debt * bytes).div_ceil(ahead).min(LONGEST_SLICE * (1 + bytes / LEAST_YOUNG));
        self.debt -= slice;
        slice
    }

    /// Takes the debt, or as much of it as is given.
    pub fn take_debt(&mut self, most: usize) -> usize {
        let taken = self.debt.min(most);
        self.debt -= taken;
        taken
    }

    /// Notes what is left after a trace.
    pub fn settle(&mut self, old_bytes: usize) {
        self.settled_bytes = old_bytes;
    }

    /// Whether the old objects have grown enough for a trace to look for cycles among them.
    pub fn wants_trace(&mut self, old_bytes: usize) -> bool {
        self.settled_bytes = old_bytes.min(self.settled_bytes);
        old_bytes > self.settled_bytes + TRACE_HEADROOM.max(self.settled_bytes / 4 * 3)
    }

    /// Whether to count the whole heap afresh, which pays if fewer objects are live than a pause promotes.
    pub fn wants_recount(&mut self, survivors: usize) -> bool {
        if self.recounts_left == 0 && survivors < self.usual_promotions.min(PROMOTION_TARGET) {
            self.recounts_left = RECOUNTS_IN_A_ROW + 1;
        }
        self.recounts_left = if survivors > PROMOTION_TARGET { 0 } else { self.recounts_left.saturating_sub(1) };
        self.recounts_left > 0
    }

    #[cold]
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
#[inline(never)]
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
