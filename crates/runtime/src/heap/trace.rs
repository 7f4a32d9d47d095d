//! The incremental backup trace, which frees cycles and clears weak references.
//!
//! Marking is done in slices. Every reference made since the last pause passes through
//! an increment, which shades its target, so marking is complete as soon as a pause leaves nothing
//! grey. Sweeping then cuts the references out of each unmarked object, and counting frees it.

use alloc::vec::Vec;

use abi::header::MARK;

use super::Collector;
use super::count::ARRAY_SLICE;
use super::space::START;
use crate::object::{self, Object, PROGRAM, Slot};

/// After this many rounds every dependent field is kept, or a chain of them would take quadratic time.
const MOST_ROUNDS: u32 = 8;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Phase {
    Idle,
    Marking,
    /// Has got to this address.
    Sweeping(usize),
}

pub struct Trace {
    pub phase: Phase,
    /// One has started since all that the last one condemned was freed.
    pub has_run: bool,
    /// The value of the mark bit that means marked. Between traces every old object has it.
    pub marked: u16,
    /// Addresses of marked objects, with the element to go on from. They may have been freed since.
    grey: Vec<(u32, u32)>,
    /// Addresses of marked objects with weak fields. They too may have been freed.
    weak_holders: Vec<u32>,
    /// How often this trace has gone back to marking for the sake of dependent fields.
    rounds: u32,
}

impl Trace {
    pub const fn new() -> Trace {
        Trace { phase: Phase::Idle, has_run: false, marked: 0, grey: Vec::new(), weak_holders: Vec::new(), rounds: 0 }
    }

    #[inline(always)]
    pub fn is_marked(&self, object: Object) -> bool {
        object.state() & MARK == self.marked
    }

    pub fn has_marked_all(&self) -> bool {
        self.grey.is_empty()
    }

    pub fn is_condemned(&self, object: Object) -> bool {
        self.phase != Phase::Marking && !self.is_marked(object)
    }

    #[inline(always)]
    pub fn shade(&mut self, object: Object) {
        // A young object is marked when it is promoted.
        if !self.is_marked(object) && object.is_old() {
            object.set_state(object.state() ^ MARK);
            self.grey.push((object.reference(), 0));
        }
    }

    /// Shades what `object` points to, from an element on, and gives the work done.
    fn scan(&mut self, object: Object, first_element: usize) -> usize {
        if first_element == 0 {
            object.for_each_field(|slot, is_weak| match slot.target() {
                Some(_) if is_weak => self.weak_holders.push(object.reference()),
                Some(target) => self.shade(target),
                None => {}
            });
        }
        let length = object.traced_length();
        let elements = first_element..length.min(first_element + ARRAY_SLICE);
        if elements.end < length {
            self.grey.push((object.reference(), elements.end as u32));
        }
        object
            .for_each_element(elements.clone(), |slot| slot.target().into_iter().for_each(|target| self.shade(target)));
        1 + elements.len() / 2
    }
}

impl Collector {
    /// Starts a trace. It must follow this pause's increments, so that everything is old.
    pub(super) fn start_trace(&mut self) {
        (self.trace.phase, self.trace.has_run) = (Phase::Marking, true);
        self.trace.marked ^= MARK;
        self.trace.rounds = 0;
        self.roots.iter().for_each(|&root| self.trace.shade(root));
        for object in object::static_objects(PROGRAM.objects) {
            self.trace.scan(object, 0);
        }
    }

    /// The object at an address that the trace noted earlier, or what has taken its place.
    fn noted(&self, address: u32) -> Option<Object> {
        // SAFETY: static objects are never freed.
        if (address as usize) < START {
            unsafe { Object::at(address as usize) }
        } else {
            self.space.object_at(address as usize)
        }
    }

    /// Marks about `budget` objects, and gives what is left of that.
    pub(super) fn mark(&mut self, mut budget: usize) -> usize {
        while budget > 0
            && let Some((address, element)) = self.trace.grey.pop()
        {
            let work = self.noted(address).map_or(1, |object| self.trace.scan(object, element as usize));
            budget = budget.saturating_sub(work);
        }
        budget
    }

    /// Does about `budget` objects' worth of the trace.
    pub(super) fn advance_trace(&mut self, budget: usize) {
        let budget = self.mark(budget);
        // Most objects are only looked at, which is much quicker than marking them.
        for _ in 0..budget.saturating_mul(3) {
            let Phase::Sweeping(address) = self.trace.phase else { return };
            let object = self.space.next_object(address);
            self.trace.phase = object.map_or(Phase::Idle, |object| Phase::Sweeping(object.address() + 8));
            if let Some(dead) = object.filter(|&object| !self.trace.is_marked(object)) {
                let mut cut = |slot: Slot| {
                    if slot.target().is_some() {
                        self.counts.pending.push_target(slot);
                        slot.clear();
                    }
                };
                if dead.traced_length() <= ARRAY_SLICE {
                    dead.for_each_slot(cut);
                } else {
                    dead.for_each_field(|slot, _| cut(slot));
                    self.counts.empty_later(dead);
                }
            }
        }
    }

    /// An object's later weak fields depend on its first: they are kept while that one's target lives.
    fn shade_dependents(&mut self) {
        self.trace.rounds += 1;
        for index in 0..self.trace.weak_holders.len() {
            let Some(holder) = self.noted(self.trace.weak_holders[index]) else { continue };
            let (trace, mut is_kept) = (&mut self.trace, None);
            holder.for_each_field(|slot, is_weak| match (is_kept, slot.target()) {
                _ if !is_weak => {}
                (None, key) => {
                    is_kept = Some(key.is_some_and(|key| trace.is_marked(key) || trace.rounds > MOST_ROUNDS))
                }
                (Some(true), Some(value)) => trace.shade(value),
                _ => {}
            });
        }
    }

    /// Starts the sweep if nothing is left to mark. It must follow this pause's increments, with nothing grey.
    pub(super) fn finish_marking(&mut self) {
        self.shade_dependents();
        if !self.trace.grey.is_empty() {
            return;
        }
        while let Some(address) = self.trace.weak_holders.pop() {
            let Some(holder) = self.noted(address) else { continue };
            holder.for_each_field(|slot, is_weak| {
                if let Some(dead) = slot.target().filter(|&target| is_weak && !self.trace.is_marked(target)) {
                    self.counts.pending.push(dead.reference());
                    slot.clear();
                }
            });
        }
        self.trace.phase = Phase::Sweeping(START);
    }
}
