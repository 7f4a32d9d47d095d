//! Tables that are reserved whole and cost memory only where they are touched.

use core::ops::{Index, IndexMut};

use abi::Reference;
use abi::memory::HEAP_END;

use crate::object::{Object, Slot};
use crate::platform::{self, fatal};

/// A table of `T`s that start as all zero bits. Indexes come from heap addresses, for which it is sized.
pub struct Table<T>(*mut T);

impl<T> Table<T> {
    pub const UNRESERVED: Table<T> = Table(core::ptr::null_mut());

    pub fn new(length: usize) -> Table<T> {
        Table(
            platform::reserve(0, length * size_of::<T>())
                .unwrap_or_else(|| fatal("there is no address space for the heap")) as *mut T,
        )
    }
}

impl<T> Index<usize> for Table<T> {
    type Output = T;

    fn index(&self, index: usize) -> &T {
        // SAFETY: the table covers the whole heap.
        unsafe { &*self.0.add(index) }
    }
}

impl<T> IndexMut<usize> for Table<T> {
    fn index_mut(&mut self, index: usize) -> &mut T {
        // SAFETY: the table covers the whole heap.
        unsafe { &mut *self.0.add(index) }
    }
}

/// A set of small numbers.
pub struct Bits(Table<u64>);

impl Bits {
    pub const UNRESERVED: Bits = Bits(Table::UNRESERVED);

    pub fn new(length: usize) -> Bits {
        Bits(Table::new(length / 64 + 1))
    }

    pub fn contains(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    pub fn insert(&mut self, index: usize) {
        self.0[index / 64] |= 1 << (index % 64);
    }

    pub fn remove(&mut self, index: usize) {
        self.0[index / 64] &= !(1 << (index % 64));
    }

    /// The least member in `start..end`.
    pub fn first_in(&self, start: usize, end: usize) -> Option<usize> {
        let mut index = start;
        while index < end {
            let word = self.0[index / 64] >> (index % 64);
            if word != 0 {
                return Some(index + word.trailing_zeros() as usize).filter(|&found| found < end);
            }
            index = (index | 63) + 1;
        }
        None
    }

    /// The greatest member in `start..end`.
    pub fn last_in(&self, start: usize, mut end: usize) -> Option<usize> {
        while end > start {
            let word = self.0[(end - 1) / 64] << (63 - (end - 1) % 64);
            if word != 0 {
                return Some(end - 1 - word.leading_zeros() as usize).filter(|&found| found >= start);
            }
            end = (end - 1) & !63;
        }
        None
    }
}

/// A stack of objects that never reallocates, so that a loop can keep its top in a register.
pub struct Stack {
    base: *mut Reference,
    top: *mut Reference,
}

impl Stack {
    pub const UNRESERVED: Stack = Stack { base: core::ptr::null_mut(), top: core::ptr::null_mut() };

    /// It has room for every reference that the heap can hold, twice over.
    pub fn new() -> Stack {
        let base = Table::<Reference>::new(2 * HEAP_END / size_of::<Reference>()).0;
        Stack { base, top: base }
    }

    /// Moves the stack into a local variable. The caller puts it back.
    pub fn take(&mut self) -> Stack {
        core::mem::replace(self, Stack::UNRESERVED)
    }

    pub fn len(&self) -> usize {
        (self.top as usize - self.base as usize) / size_of::<Reference>()
    }

    pub fn clear(&mut self) {
        self.top = self.base;
    }

    pub fn is_empty(&self) -> bool {
        self.top == self.base
    }

    #[inline(always)]
    pub fn push(&mut self, object: Object) {
        // SAFETY: the reservation has room.
        unsafe {
            self.top.write(object.reference());
            self.top = self.top.add(1);
        }
    }

    /// Pushes what the slot points to, if anything.
    #[inline(always)]
    pub fn push_target(&mut self, slot: Slot) {
        slot.target().into_iter().for_each(|target| self.push(target));
    }

    #[inline(always)]
    pub fn pop(&mut self) -> Option<Object> {
        // SAFETY: everything below the top was pushed, and is an object that its count keeps.
        (!self.is_empty()).then(|| unsafe {
            self.top = self.top.sub(1);
            Object::at_unchecked(self.top.read() as usize)
        })
    }

    pub fn iter(&self) -> impl Iterator<Item = Object> + '_ {
        // SAFETY: as in `pop`.
        (0..self.len()).map(|index| unsafe { Object::at_unchecked(self.base.add(index).read() as usize) })
    }
}

/// The objects that come next from a [`Stack`]. Each waits here while its header is brought into the cache.
pub struct Lookahead {
    objects: [Option<Object>; 16],
    taken: usize,
    added: usize,
}

impl Lookahead {
    pub fn new() -> Lookahead {
        Lookahead { objects: [None; _], taken: 0, added: 0 }
    }

    #[inline(always)]
    pub fn next(&mut self, stack: &mut Stack) -> Option<Object> {
        let room = self.objects.len();
        while self.added - self.taken < room
            && let Some(object) = stack.pop()
        {
            object.prefetch();
            self.objects[self.added % room] = Some(object);
            self.added += 1;
        }
        (self.taken < self.added).then_some(())?;
        self.taken += 1;
        self.objects[(self.taken - 1) % room]
    }

    pub fn put_back(self, stack: &mut Stack) {
        let waiting = (self.taken..self.added).filter_map(|index| self.objects[index % self.objects.len()]);
        waiting.for_each(|object| stack.push(object));
    }
}
