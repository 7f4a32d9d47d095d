//! The slow path of allocation: finding the next stretch of free lines.

use core::ops::Range;

use abi::{array, header};

use super::pause::Depth;
use super::space::{BLOCK, LINE, Space, block_address};
use super::{Collector, HEAP, Heap};
use crate::object::{self, Object};
use crate::platform::fatal;
use crate::thread::Thread;

/// Memory is zeroed this much at a time, so that it is still in the nearest cache when it is used.
/// It also keeps short the walk that finds a small young object from a pointer into it.
const STRETCH: usize = 4 << 10;
/// From this size up, an object takes whole blocks.
const LARGE: usize = BLOCK / 2;

/// From this size up, compiled code makes an array of references old at once, so that no one pause has to count it all.
const BORN_OLD: usize = abi::allocation::BORN_OLD as usize;

/// The free lines of a block that one thread is allocating into.
#[derive(Default)]
pub struct Holes {
    block_address: usize,
    free_lines: u128,
    /// What is left of the current hole.
    rest: Range<usize>,
}

impl Holes {
    pub fn of(space: &Space, block: usize) -> Holes {
        Holes { block_address: block_address(block), free_lines: space.free_lines(block), rest: 0..0 }
    }

    /// Moves on, if need be, until the current hole has room. Gives false at the end of the block.
    #[inline]
    pub fn seek(&mut self, size: usize) -> bool {
        while self.rest.len() < size {
            if self.free_lines == 0 {
                return false;
            }
            let first = self.free_lines.trailing_zeros();
            let end = first + (self.free_lines >> first).trailing_ones();
            self.free_lines &= u128::MAX.checked_shl(end).unwrap_or(0);
            self.rest = self.block_address + first as usize * LINE..self.block_address + end as usize * LINE;
        }
        true
    }

    /// Takes up to `size` bytes from the current hole.
    #[inline]
    pub fn advance(&mut self, size: usize) -> Range<usize> {
        let taken = self.rest.start..self.rest.end.min(self.rest.start + size);
        self.rest.start = taken.end;
        taken
    }

    /// As `advance`, and zeroes them.
    fn take(&mut self, size: usize) -> Range<usize> {
        let taken = self.advance(size);
        // SAFETY: the lines are free, and the block is this thread's.
        unsafe { core::ptr::write_bytes(taken.start as *mut u8, 0, taken.len()) };
        taken
    }
}

/// Allocates from the blocks that the thread already has.
fn take_own_blocks(thread: &mut Thread, size: usize, stretch: usize) -> Option<usize> {
    let Thread { head, mutator, .. } = thread;
    // Only what fits in a line may skip holes, or a few larger objects would waste them all.
    if mutator.small.rest.len() >= size || (size <= LINE && mutator.small.seek(size)) {
        let region = mutator.small.take(size.max(stretch));
        if region.end - (region.start + size) >= head.limit.saturating_sub(head.cursor) {
            (head.cursor, head.limit) = (region.start + size, region.end);
        }
        mutator.epoch.regions.push(region.clone());
        return Some(region.start);
    }
    (size > LINE && mutator.medium.seek(size)).then(|| {
        let region = mutator.medium.take(size);
        mutator.epoch.regions.push(region.clone());
        region.start
    })
}

impl Heap {
    fn take_new_blocks(&mut self, thread: &mut Thread, size: usize, stretch: usize) -> Option<usize> {
        let collector = &mut self.collector;
        if size >= LARGE {
            let start = collector.space.take_large(size)?;
            collector.pacing.allocated += size.next_multiple_of(BLOCK);
            collector.work_between_pauses(size);
            thread.mutator.epoch.regions.push(start..start + size);
            return Some(start);
        }
        let block = collector.space.take_roomy_block(size.div_ceil(LINE))?;
        let holes = Holes::of(&collector.space, block);
        let room = holes.free_lines.count_ones() as usize * LINE;
        collector.pacing.allocated += room;
        collector.work_between_pauses(room);
        *(if size <= LINE { &mut thread.mutator.small } else { &mut thread.mutator.medium }) = holes;
        take_own_blocks(thread, size, stretch)
    }
}

/// Gives the address of `size` zeroed bytes, or zero if the heap is full. The caller writes the
/// header and any length before its next safepoint.
#[unsafe(no_mangle)]
extern "C" fn ark_allocate(thread: &mut Thread, size: usize) -> usize {
    if !thread.mutator.wants_pause
        && size < LARGE
        && let Some(address) = take_own_blocks(thread, size, STRETCH)
    {
        return address;
    }
    let mut heap = thread.lock(&HEAP);
    if size > heap.collector.space.most_bytes() {
        return 0;
    }
    let is_due = match &mut heap.collector.stress {
        Some(stress) => stress.is_due(),
        None => thread.mutator.wants_pause || heap.collector.pacing.is_due(size),
    };
    if is_due {
        heap.pause(thread, Depth::Slice);
    }
    // Under stress nothing is left to bump into, so every allocation comes back here.
    let stressed = heap.collector.stress.is_some();
    let stretch = if stressed { 0 } else { STRETCH };
    let kept = if stressed && size < LARGE { take_own_blocks(thread, size, stretch) } else { None };
    let address = kept.or_else(|| heap.take_new_blocks(thread, size, stretch)).or_else(|| {
        heap.pause(thread, Depth::Everything);
        heap.take_new_blocks(thread, size, stretch)
    });
    thread.mutator.wants_pause = stressed;
    address.unwrap_or_else(|| {
        heap.collector.space.open_reserve(true);
        0
    })
}

/// Makes a new array of references old, if it is long. Its header and length must have been written.
#[unsafe(no_mangle)]
extern "C" fn ark_age_array(thread: &mut Thread, array: Object) {
    let (collector, size) = (&mut thread.lock(&HEAP).collector, array.size());
    // Waiting for the lock may have let a pause promote it.
    if size >= BORN_OLD && !array.is_old() {
        thread.mutator.epoch.regions.retain(|region| region.start != array.address());
        array.set_state(collector.trace.marked | 1);
        collector.space.add(array, size);
        collector.roots.push(array);
    }
}

/// Whether an old array that is being shifted should be copied to so many young bytes, and they are to spare.
pub fn wants_queue_copied(thread: &mut Thread, size: usize) -> bool {
    let Collector { space, pacing, .. } = &mut thread.lock(&HEAP).collector;
    space.old_bytes + pacing.allocated + 4 * size < space.most_bytes() && pacing.wants_queue_copied(size)
}

/// Allocates for the runtime, which cannot throw.
#[inline]
fn allocate(thread: &mut Thread, class: u32, size: usize) -> Object {
    let mut address = thread.head.cursor;
    if address + size <= thread.head.limit {
        thread.head.cursor += size;
    } else {
        address = ark_allocate(thread, size);
    }
    // SAFETY: the memory is fresh, and becomes an object once it has a class.
    unsafe {
        let object = Object::at(address).unwrap_or_else(|| fatal("the heap is full"));
        *object.field(header::CLASS) = class;
        object
    }
}

/// A zeroed instance of the class with this handle.
#[inline]
pub fn new_object(thread: &mut Thread, class: u32) -> Object {
    allocate(thread, class, object::descriptor(class).size as usize)
}

#[inline]
pub fn new_array(thread: &mut Thread, class: u32, length: usize) -> Object {
    let length = i32::try_from(length).unwrap_or_else(|_| fatal("an array or a string is too long"));
    let array = allocate(thread, class, object::array_size(object::descriptor(class), length as usize));
    // SAFETY: the class is an array's.
    unsafe { *array.field(array::LENGTH) = length };
    array
}
