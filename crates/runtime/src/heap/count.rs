//! Increments, which also promote young objects, and decrements, which free old ones.
//!
//! Counts are exact: what does not fit in the header spills into a side table.

use alloc::vec::Vec;

use abi::header::{COUNT, MARK, SPILLED};

use super::Collector;
use crate::object::Object;

/// How much of a count moves to or from the side table at a time.
const SPILL: u16 = COUNT / 2;

pub struct Counts {
    /// Promoted objects whose fields have not been counted yet.
    unscanned: Vec<Object>,
    /// Decrements that are due. They may wait for any number of pauses.
    pub pending: Vec<Object>,
    /// How many spills each object has had, in order of address.
    spills: Vec<(Object, u32)>,
    /// How many objects this pause has promoted.
    pub promoted: usize,
}

impl Counts {
    pub const fn new() -> Counts {
        Counts { unscanned: Vec::new(), pending: Vec::new(), spills: Vec::new(), promoted: 0 }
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
    pub(super) fn increment(&mut self, object: Object) {
        let state = object.state();
        if state & COUNT == 0 {
            object.set_state((state & !MARK) | self.trace.marked | 1);
            return self.counts.unscanned.push(object);
        }
        object.set_state(state + 1);
        if (state + 1) & COUNT == COUNT {
            self.counts.spill(object);
        }
        self.trace.shade(object);
    }

    /// Promotes everything young that the increments so far have reached.
    pub(super) fn promote_survivors(&mut self) {
        while let Some(object) = self.counts.unscanned.pop() {
            self.space.add(object, object.size());
            self.counts.promoted += 1;
            object.for_each_slot(
                #[inline(always)]
                |slot| {
                    if let Some(target) = slot.target() {
                        self.increment(target);
                    }
                },
            );
        }
    }

    /// Applies up to `budget` pending decrements.
    pub(super) fn decrement(&mut self, budget: usize) {
        for _ in 0..budget {
            let Some(object) = self.counts.pending.pop() else { return };
            let state = object.state() - 1;
            object.set_state(state);
            if state & COUNT != 0 {
                continue;
            }
            if state & SPILLED != 0 {
                self.counts.unspill(object);
                continue;
            }
            object.for_each_slot(
                #[inline(always)]
                |slot| {
                    if let Some(target) = slot.target() {
                        self.counts.pending.push(target);
                    }
                },
            );
            let size = object.size();
            self.space.remove(object, size);
            if self.stress.is_some() {
                super::stress::poison(object, size);
            }
        }
    }
}
