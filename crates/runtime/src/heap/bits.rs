//! Tables that are reserved whole and cost memory only where they are touched.

use core::ops::{Index, IndexMut};

use crate::platform::{self, fatal};

/// A table of `T`s that start as all zero bits. Indexes come from heap addresses, for which it is sized.
pub struct Table<T>(pub(super) *mut T);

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
