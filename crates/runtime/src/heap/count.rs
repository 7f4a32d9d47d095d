//! Increments, which also promote young objects, and decrements, which free old ones.
//!
//! Counts are exact: what does not fit in the header spills into a side table.

use alloc::vec::Vec;
use core::sync::atomic::Ordering::Relaxed;

use abi::Reference;
use abi::header::{COUNT, MARK, SPILLED};

use super::Collector;
use super::barrier::log_bit;
use super::evacuate::{Evacuation, PINNED};
use super::work::{Lookahead, Stack, Work};
use crate::object::{self, Object, PROGRAM, Slot};

const LOOKAHEAD: usize = 16;
/// How much of a count moves to or from the side table at a time.
const SPILL: u16 = COUNT / 2;

/// An array with more elements than this is worked on in slices.
pub const ARRAY_SLICE: usize = 1024;
/// A dead array holds no references now. Only keys use this bit otherwise.
const EMPTIED: u16 = abi::header::INTERNED;

pub struct Counts {
    /// The increments that this pause has yet to make.
    uncounted: Stack<(Slot, Reference)>,
    /// Decrements that are due. They may wait for any number of pauses.
    pub pending: Stack<Reference>,
    /// Long dead arrays that are emptied a slice at a time, with the elements that are left. Each holds one count.
    emptying: Vec<(Object, usize)>,
    /// How many spills each object has had, in order of address.
    spills: Vec<(Object, u32)>,
    /// How many objects this pause has promoted.
    pub promoted: usize,
}

impl Counts {
    pub const fn new() -> Counts {
        Counts {
            uncounted: Stack::UNRESERVED,
            pending: Stack::UNRESERVED,
            emptying: Vec::new(),
            spills: Vec::new(),
            promoted: 0,
        }
    }

    pub fn reserve(&mut self) {
        (self.uncounted, self.pending) = (Stack::new(), Stack::new());
    }

    pub fn is_settled(&self) -> bool {
        self.pending.is_empty() && self.emptying.is_empty()
    }

    pub fn forget(&mut self) {
        self.pending.clear();
        self.emptying.clear();
        self.spills.clear();
    }

    pub fn long_arrays(&self) -> impl Iterator<Item = Object> + '_ {
        self.emptying.iter().map(|&(array, _)| array)
    }

    /// Takes on a dead array that is too long to let go of its elements at once.
    #[cold]
    pub fn empty_later(&mut self, array: Object) {
        array.set_state(array.state() + 1);
        if array.state() & COUNT == COUNT {
            self.spill(array);
        }
        self.emptying.push((array, array.traced_length()));
    }

    /// Queues decrements for some elements of a long array, or else for the array. Gives the work done.
    #[cold]
    fn empty_some(&mut self, pending: &mut Stack<Reference>) -> Option<usize> {
        let (array, left) = self.emptying.last_mut()?;
        let (array, end) = (*array, core::mem::replace(left, left.saturating_sub(ARRAY_SLICE)));
        array.for_each_element(*left..end, |slot| {
            if let Some(target) = slot.target() {
                pending.push(target.reference());
                slot.clear();
            }
        });
        if *left == 0 {
            self.emptying.pop();
            array.set_state(array.state() | EMPTIED);
            pending.push(array.reference());
        }
        Some(ARRAY_SLICE / 16)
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
    /// Counts a new reference, and gives whether it is the first. The trace learns of every one here, which is
    /// all the barrier it needs.
    #[inline(always)]
    fn increment(&mut self, object: Object, marked: u16) -> bool {
        let state = object.state();
        if state & COUNT == 0 {
            object.set_state(state & !PINNED | marked | 1);
            return true;
        }
        object.set_state(state + 1);
        if (state + 1) & COUNT == COUNT {
            self.counts.spill(object);
        }
        if state & MARK != marked {
            self.trace.shade(object);
        }
        false
    }

    /// Counts what the roots and the written fields point to, and promotes all that is young and reached from there.
    #[inline(never)]
    pub(super) fn count_new_references(&mut self, is_recount: bool) {
        let (mut uncounted, marked, mut promoted) = (self.counts.uncounted.take(), self.trace.marked, 0);
        for &root in &self.roots {
            root.pin();
            uncounted.push((Slot::default(), root.reference()));
        }
        for (index, &slot) in self.epoch.written.iter().enumerate() {
            self.epoch.written.get(index + LOOKAHEAD).into_iter().for_each(|later| later.prefetch());
            log_bit(slot).0.store(0, Relaxed);
            if !is_recount {
                uncounted.push_target(slot);
            }
        }
        self.epoch.written.clear();
        for holder in object::static_objects(PROGRAM.objects).take_while(|_| is_recount) {
            holder.for_each_slot(|slot| uncounted.push_target(slot));
        }
        let mut lookahead = Lookahead::new();
        let mut evacuation = Evacuation::new(is_recount, self.density.begin_pause() || self.stress.is_some());
        while let Some(work) = lookahead.next(&mut uncounted) {
            let mut object = work.target();
            if !object.is_old() {
                object = self.settle(object, &mut evacuation);
                if object != work.target() {
                    work.0.redirect(object);
                }
            }
            if self.increment(object, marked) {
                self.space.add(object, object.size());
                promoted += 1;
                object.for_each_slot(|slot| uncounted.push_target(slot));
            }
        }
        (self.counts.uncounted, self.counts.promoted) = (uncounted, promoted);
    }

    /// Applies up to `budget` pending decrements.
    #[inline(never)]
    pub(super) fn decrement(&mut self, mut budget: usize) {
        let (mut pending, poisons) = (self.counts.pending.take(), self.stress.is_some());
        let mut lookahead = Lookahead::new();
        while budget > 0 {
            let Some(object) = lookahead.next(&mut pending).map(Work::target) else {
                let Some(work) = self.counts.empty_some(&mut pending) else { break };
                budget = budget.saturating_sub(work);
                continue;
            };
            budget -= 1;
            let state = object.state() - 1;
            object.set_state(state);
            if state & (COUNT | SPILLED) != 0 {
                if state & COUNT == 0 {
                    self.counts.unspill(object);
                }
                continue;
            }
            let mut release = |slot: Slot| pending.push_target(slot);
            if object.traced_length() <= ARRAY_SLICE {
                object.for_each_slot(release);
            } else if state & EMPTIED == 0 {
                self.counts.empty_later(object);
                continue;
            } else {
                object.for_each_field(|slot, _| release(slot));
            }
            let size = object.size();
            self.space.remove(object, size);
            if poisons {
                super::stress::poison(object, size);
            }
        }
        lookahead.put_back(&mut pending);
        self.counts.pending = pending;
    }
}
