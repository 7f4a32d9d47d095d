//! Increments, which also promote young objects, and decrements, which free old ones.
//!
//! Counts are exact: what does not fit in the header spills into a side table.

use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;

use abi::header::{COUNT, MARK, SPILLED};

use super::Collector;
use super::barrier::log_bit;
use super::bits::Stack;
use crate::object::Object;

/// How much of a count moves to or from the side table at a time.
const SPILL: u16 = COUNT / 2;

pub struct Counts {
    /// Promoted objects whose fields have not been counted yet.
    unscanned: Stack,
    /// Decrements that are due. They may wait for any number of pauses.
    pub pending: Stack,
    /// How many spills each object has had, in order of address.
    spills: Vec<(Object, u32)>,
    /// How many objects this pause has promoted.
    pub promoted: usize,
}

impl Counts {
    pub const fn new() -> Counts {
        Counts { unscanned: Stack::UNRESERVED, pending: Stack::UNRESERVED, spills: Vec::new(), promoted: 0 }
    }

    pub fn reserve(&mut self) {
        (self.unscanned, self.pending) = (Stack::new(), Stack::new());
    }

    fn find_spills(&self, object: Object) -> Result<usize, usize> {
        self.spills.binary_search_by_key(&object, |&(spilled, _)| spilled)
    }

    #[cold]
    fn spill(&mut self, object: Object) {
        match self.find_spills(object) {
            Ok(index) => self.spills[index].1 += 1,
            Err(index) => self.spills.insert(index, (object, 1)),
        }
        object.set_state((object.state() - SPILL) | SPILLED);
    }

    #[cold]
    fn unspill(&mut self, object: Object) {
        let Ok(index) = self.find_spills(object) else { return };
        self.spills[index].1 -= 1;
        object.set_state(object.state() + SPILL);
        if self.spills[index].1 == 0 {
            self.spills.remove(index);
            object.set_state(object.state() & !SPILLED);
        }
    }

    pub fn of(&self, object: Object) -> u32 {
        let spills = self.find_spills(object).map_or(0, |index| self.spills[index].1);
        u32::from(object.state() & COUNT) + spills * u32::from(SPILL)
    }
}

impl Collector {
    /// Counts a new reference. The trace learns of every one here, which is all the barrier it needs.
    #[inline(always)]
    fn increment(&mut self, object: Object, marked: u16, unscanned: &mut Stack) {
        let state = object.state();
        if state & COUNT == 0 {
            object.set_state(state | marked | 1);
            return unscanned.push(object);
        }
        object.set_state(state + 1);
        if (state + 1) & COUNT == COUNT {
            self.counts.spill(object);
        }
        if state & MARK != marked {
            self.trace.shade(object);
        }
    }

    /// Counts what the roots and the written fields point to, and promotes all that is young and reached from there.
    #[inline(never)]
    pub(super) fn count_new_references(&mut self) {
        let (mut unscanned, marked, mut promoted) = (self.counts.unscanned.take(), self.trace.marked, 0);
        (0..self.roots.len()).for_each(|index| self.increment(self.roots[index], marked, &mut unscanned));
        let mut written = core::mem::take(&mut self.epoch.written);
        for slot in written.drain(..) {
            log_bit(slot).0.store(0, Relaxed);
            if let Some(target) = slot.target() {
                self.increment(target, marked, &mut unscanned);
            }
        }
        while let Some(object) = unscanned.pop() {
            self.space.add(object, object.size());
            promoted += 1;
            object.for_each_slot(
                #[inline(always)]
                |slot| {
                    if let Some(target) = slot.target() {
                        self.increment(target, marked, &mut unscanned);
                    }
                },
            );
        }
        (self.epoch.written, self.counts.unscanned, self.counts.promoted) = (written, unscanned, promoted);
    }

    /// Applies up to `budget` pending decrements.
    #[inline(never)]
    pub(super) fn decrement(&mut self, budget: usize) {
        let (mut pending, poisons) = (self.counts.pending.take(), self.stress.is_some());
        for _ in 0..budget {
            let Some(object) = pending.pop() else { break };
            let state = object.state() - 1;
            object.set_state(state);
            if state & (COUNT | SPILLED) != 0 {
                if state & COUNT == 0 {
                    self.counts.unspill(object);
                }
                continue;
            }
            object.for_each_slot(
                #[inline(always)]
                |slot| {
                    if let Some(target) = slot.target() {
                        target.prefetch();
                        pending.push(target);
                    }
                },
            );
            let size = object.size();
            self.space.remove(object, size);
            if poisons {
                super::stress::poison(object, size);
            }
        }
        self.counts.pending = pending;
    }
}
