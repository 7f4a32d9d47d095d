//! One pause, and the slices of work between pauses.

use super::space::BLOCK;
use super::trace::Phase;
use super::{Collector, HEAP, Heap};
use crate::platform::microseconds;
use crate::thread::{self, Thread};

/// The work that is left to a pause when the program allocates too little to do it in between.
const MOST_WORK_IN_A_PAUSE: usize = 8 << 10;
/// With more decrements waiting than this, the program stores faster than it allocates, and pauses must keep up by themselves.
const LONGEST_BACKLOG: usize = 256 << 10;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Depth {
    Slice,
    /// Frees all that is dead.
    Everything,
}

impl Heap {
    pub(super) fn pause(&mut self, current: &mut Thread, depth: Depth) {
        let collector = &mut self.collector;
        let start = collector.pacing.pause_times.is_some().then(microseconds);
        self.threads.stop_all(current, &mut |threads| collector.collect(threads, depth));
        if let (Some(times), Some(start)) = (&mut collector.pacing.pause_times, start) {
            times.push((microseconds() - start) as u32);
        }
    }
}

impl Collector {
    #[cold]
    fn collect(&mut self, threads: &mut [&mut Thread], depth: Depth) {
        for thread in threads.iter_mut() {
            self.adopt(&mut thread.mutator);
            (thread.head.cursor, thread.head.limit) = (0, 0);
        }
        let (dropped, written) = (self.roots.len() + self.epoch.overwritten.len(), self.epoch.written.len());
        let recounts = depth == Depth::Slice && self.wants_recount();
        let is_behind = self.counts.pending.len() > LONGEST_BACKLOG;
        // These wait until this pause's increments have all been made.
        self.epoch
            .overwritten
            .drain(..)
            .chain(self.roots.drain(..))
            .for_each(|object| self.counts.pending.push(object.reference()));

        let awaits_pause = self.trace.phase == Phase::Marking && self.trace.has_marked_all();
        self.find_roots(threads);
        if recounts {
            self.forget_counts();
        }
        let old_bytes = self.space.old_bytes;
        self.count_new_references(recounts);
        let promoted = self.counts.promoted;
        if self.stress.is_some() {
            self.poison_young();
        }
        match depth {
            // The slices outpace promotion, so neither garbage nor a trace can fall behind for ever.
            Depth::Slice if self.stress.is_none() => {
                // Other threads may be changing the headers that a slice would.
                let most = MOST_WORK_IN_A_PAUSE + if is_behind { 2 * dropped } else { 0 };
                let overdue = self.pacing.take_debt(if thread::is_alone() { most } else { usize::MAX });
                // Marking ends only in a pause, which must get through what its own increments have shaded.
                self.slice_in_pause(overdue, if awaits_pause { overdue.max(MOST_WORK_IN_A_PAUSE) } else { overdue });
                self.pacing.owe(2 * promoted + (self.space.old_bytes.saturating_sub(old_bytes)) / 32 + 2 * dropped);
            }
            Depth::Slice => self.slice_in_pause(dropped + 2 * promoted + 1, 2 * promoted + 1),
            Depth::Everything => {
                self.slice_in_pause(usize::MAX, usize::MAX);
                self.start_trace();
                self.slice_in_pause(usize::MAX, usize::MAX);
                self.space.open_reserve(false);
            }
        }
        if self.stress.is_some() {
            self.check_heap();
        }
        self.epoch.regions.clear();
        self.pacing.resize_young(promoted + written / 2, self.space.old_bytes);
        self.space.list_changed_blocks();
        self.space.discard_beyond(self.pacing.spare_bytes(self.space.old_bytes));
    }

    /// Does the share of freeing and tracing that falls on so many newly allocated bytes. What was dead at the
    /// last pause stays dead, and what is marked early is marked rightly, so neither needs the stacks.
    pub(super) fn work_between_pauses(&mut self, bytes: usize) {
        if thread::is_alone() && self.stress.is_none() {
            let work = self.pacing.take_slice(bytes.max(BLOCK / 8));
            self.slice(work, work);
        }
    }

    #[inline(never)]
    fn slice(&mut self, decrements: usize, marks: usize) {
        let queued = self.counts.pending.len();
        self.advance_trace(marks);
        self.decrement(decrements.saturating_add(self.counts.pending.len() - queued));
        if self.trace.phase == Phase::Idle && self.counts.is_settled() && core::mem::take(&mut self.trace.has_run) {
            self.pacing.settle(self.space.old_bytes);
        }
    }

    #[inline(never)]
    fn slice_in_pause(&mut self, decrements: usize, marks: usize) {
        let mut marks_left = marks;
        while self.trace.phase == Phase::Marking {
            marks_left = self.mark(marks_left);
            if !self.trace.has_marked_all() {
                break;
            }
            self.finish_marking();
        }
        self.slice(decrements, marks_left);

        // The next trace must not find objects that the last one condemned, so they are freed first.
        let has_grown = self.pacing.wants_trace(self.space.old_bytes);
        if !self.trace.has_run && marks != usize::MAX && (has_grown || self.stress.is_some()) {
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
