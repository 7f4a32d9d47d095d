//! The collector's lists of references that it has yet to count.

use abi::Reference;
use abi::memory::{HEAP_END, HEAP_START};

use super::bits::Table;
use crate::object::{Object, Slot};

/// A reference to a live object, with whatever must be known about it.
pub trait Work: Copy {
    fn new(slot: Slot, target: Reference) -> Self;
    fn reference(self) -> Reference;

    #[inline(always)]
    fn target(self) -> Object {
        // SAFETY: what waits in a list is kept by its count, or is young during a pause.
        unsafe { Object::at_unchecked(self.reference() as usize) }
    }
}

impl Work for Reference {
    fn new(_: Slot, target: Reference) -> Reference {
        target
    }

    fn reference(self) -> Reference {
        self
    }
}

/// The slot is needed if its target moves.
impl Work for (Slot, Reference) {
    fn new(slot: Slot, target: Reference) -> Self {
        (slot, target)
    }

    fn reference(self) -> Reference {
        self.1
    }
}

/// It never reallocates, so that a loop can keep its top in a register.
pub struct Stack<T> {
    base: *mut T,
    top: *mut T,
}

impl<T: Work> Stack<T> {
    pub const UNRESERVED: Stack<T> = Stack { base: core::ptr::null_mut(), top: core::ptr::null_mut() };

    /// It has room for every slot that the heap can hold with its target, or for the targets twice over.
    pub fn new() -> Stack<T> {
        let base = Table::<T>::new(2 * HEAP_END / size_of::<T>()).0;
        Stack { base, top: base }
    }

    /// Moves the stack into a local variable. The caller puts it back.
    pub fn take(&mut self) -> Stack<T> {
        core::mem::replace(self, Stack::UNRESERVED)
    }

    pub fn len(&self) -> usize {
        (self.top as usize - self.base as usize) / size_of::<T>()
    }

    pub fn clear(&mut self) {
        self.top = self.base;
    }

    pub fn is_empty(&self) -> bool {
        self.top == self.base
    }

    #[inline(always)]
    pub fn push(&mut self, work: T) {
        // SAFETY: the reservation has room.
        unsafe {
            self.top.write(work);
            self.top = self.top.add(1);
        }
    }

    /// Pushes what the slot points to, if anything. A branch on that would often be mispredicted.
    #[inline(always)]
    pub fn push_target(&mut self, slot: Slot) {
        let target = slot.reference();
        // SAFETY: the reservation has room, and only a heap object stays below the top.
        unsafe {
            self.top.write(T::new(slot, target));
            self.top = self.top.add(usize::from(target as usize >= HEAP_START));
        }
    }

    #[inline(always)]
    fn pop(&mut self) -> Option<T> {
        // SAFETY: everything below the top was pushed.
        (!self.is_empty()).then(|| unsafe {
            self.top = self.top.sub(1);
            self.top.read()
        })
    }

    pub fn targets(&self) -> impl Iterator<Item = Object> + '_ {
        // SAFETY: as in `pop`.
        (0..self.len()).map(|index| unsafe { self.base.add(index).read() }.target())
    }
}

/// What comes next from a [`Stack`]. Each waits here while its target's header is brought into the cache.
pub struct Lookahead<T> {
    waiting: [T; 16],
    taken: usize,
    added: usize,
}

impl<T: Work + Default> Lookahead<T> {
    pub fn new() -> Lookahead<T> {
        Lookahead { waiting: Default::default(), taken: 0, added: 0 }
    }

    #[inline(always)]
    pub fn next(&mut self, stack: &mut Stack<T>) -> Option<T> {
        let room = self.waiting.len();
        while self.added - self.taken < room
            && let Some(work) = stack.pop()
        {
            work.target().prefetch();
            self.waiting[self.added % room] = work;
            self.added += 1;
        }
        (self.taken < self.added).then_some(())?;
        self.taken += 1;
        Some(self.waiting[(self.taken - 1) % room])
    }

    pub fn put_back(self, stack: &mut Stack<T>) {
        (self.taken..self.added).for_each(|index| stack.push(self.waiting[index % self.waiting.len()]));
    }
}
