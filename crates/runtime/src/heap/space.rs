//! The heap's memory: blocks of lines, and which of them hold old objects.
//!
//! Each line counts the old objects that touch it, and is free at zero. A large object takes whole
//! blocks, and leaves the rest of its last one to others, so there is no separate space for it.

use alloc::vec::Vec;

use abi::memory::{HEAP_END, HEAP_START, LOG_TABLE, LOG_TABLE_SHIFT};

use super::bits::{Bits, Table};
use super::pacing::LARGE_HEAP;
use crate::object::Object;
use crate::platform::{self, fatal};

/// The first block's address. A small heap stays on small pages, so that a small program stays small.
pub const START: usize = HUGE_PAGES - (256 << 10);
const HUGE_PAGES: usize = HEAP_START + (2 << 20);
pub const LINE: usize = 256;
pub const LINES: usize = u128::BITS as usize;
pub const BLOCK: usize = LINE * LINES;
const BLOCKS: usize = (HEAP_END - START) / BLOCK;
const GRANULE: usize = abi::OBJECT_ALIGN as usize;

/// Blocks with room are listed by the base-2 logarithm of their longest hole, so the last list has the empty ones.
const LISTS: usize = LINES.ilog2() as usize + 1;
const EMPTY: usize = LISTS - 1;
/// With less room than this, a block costs more in refills than it gives.
const FEWEST_FREE_LINES: u32 = 8;
/// With less room than this, a block scatters what is allocated together. It goes in the first list, which a small heap skips.
const ROOMY_LINES: u32 = 48;
/// Blocks beyond the limit, for building the exception that reports it.
const RESERVE_BLOCKS: usize = 32;
/// Pages can be larger than a block, so blocks go back to the system in aligned groups.
const DISCARD_GROUP: usize = 8;
const MOST_DISCARDS_IN_A_PAUSE: usize = 32;

#[derive(Clone, Copy)]
struct BlockState {
    /// One more than the list that the block is in, or zero.
    list: u8,
    /// It is in [`Space::changed`].
    changed: bool,
    /// It may hold something other than zeros.
    dirty: bool,
    /// The last old object that began in an earlier block and reached this one.
    covered_by: u32,
}

pub struct Space {
    line_counts: Table<u8>,
    /// The granules where old objects start.
    starts: Bits,
    blocks: Table<BlockState>,
    lists: [Bits; LISTS],
    /// No block below this is in the list.
    list_floors: [usize; LISTS],
    /// The blocks to list again at the end of the pause.
    changed: Vec<u32>,
    /// How many blocks have ever been used.
    frontier: usize,
    limit: usize,
    reserve_open: bool,
    dirty_empty_blocks: usize,
    pub old_bytes: usize,
    pub old_objects: usize,
}

pub fn block_address(block: usize) -> usize {
    START + block * BLOCK
}

/// The first list whose blocks all have a hole of so many lines.
fn list_for(lines: usize) -> usize {
    lines.next_power_of_two().ilog2() as usize
}

fn granule(address: usize) -> usize {
    (address - START) / GRANULE
}

impl Space {
    pub const fn new() -> Space {
        Space {
            line_counts: Table::UNRESERVED,
            starts: Bits::UNRESERVED,
            blocks: Table::UNRESERVED,
            lists: [Bits::UNRESERVED; LISTS],
            list_floors: [0; LISTS],
            changed: Vec::new(),
            frontier: 0,
            limit: 0,
            reserve_open: false,
            dirty_empty_blocks: 0,
            old_bytes: 0,
            old_objects: 0,
        }
    }

    pub fn reserve(&mut self, most_bytes: Option<usize>) {
        const _: () = assert!(LOG_TABLE + (HEAP_END >> LOG_TABLE_SHIFT) <= HEAP_START);
        if platform::reserve(LOG_TABLE, HEAP_END - LOG_TABLE).is_none() {
            fatal("there is no address space for the heap");
        }
        platform::set_huge_pages(HUGE_PAGES, HEAP_END - HUGE_PAGES, true);
        self.line_counts = Table::new(BLOCKS * LINES);
        self.starts = Bits::new(granule(HEAP_END));
        self.blocks = Table::new(BLOCKS);
        self.lists = core::array::from_fn(|_| Bits::new(BLOCKS));
        self.limit = most_bytes.map_or(BLOCKS, |bytes| bytes / BLOCK).min(BLOCKS - RESERVE_BLOCKS);
    }

    /// The end of the memory that has ever held an object.
    pub fn end(&self) -> usize {
        block_address(self.frontier)
    }

    pub fn peak_bytes(&self) -> usize {
        self.frontier * BLOCK
    }

    pub fn most_bytes(&self) -> usize {
        self.limit * BLOCK
    }

    pub fn open_reserve(&mut self, open: bool) {
        self.reserve_open = open;
    }

    fn usable_blocks(&self) -> usize {
        self.limit + if self.reserve_open { RESERVE_BLOCKS } else { 0 }
    }

    /// A mask of the block's free lines.
    #[inline(never)]
    pub fn free_lines(&self, block: usize) -> u128 {
        (0..LINES / 8).fold(0, |mask, group| {
            let counts =
                u64::from_le_bytes(core::array::from_fn(|line| self.line_counts[block * LINES + group * 8 + line]));
            // Counts are below 128, so this sets a byte's top bit where it is zero, and gathers those bits.
            let zeros = !(counts + 0x7F7F_7F7F_7F7F_7F7F) & 0x8080_8080_8080_8080;
            mask | u128::from((zeros >> 7).wrapping_mul(0x0102_0408_1020_4080) >> 56) << (group * 8)
        })
    }

    /// Takes a block that has a hole of at least so many lines, until the next pause. The longer its holes, the better.
    pub fn take_roomy_block(&mut self, lines: usize) -> Option<usize> {
        let skips_crowded = self.frontier < self.usable_blocks() && self.peak_bytes() < LARGE_HEAP;
        self.take_block(&mut (list_for(lines).max(skips_crowded.into())..LISTS).rev())
    }

    /// As `take_roomy_block`, but the shorter its holes, the better.
    pub fn take_crowded_block(&mut self, lines: usize) -> Option<usize> {
        self.take_block(&mut (list_for(lines)..LISTS))
    }

    #[inline(never)]
    fn take_block(&mut self, mut lists: &mut dyn Iterator<Item = usize>) -> Option<usize> {
        let end = self.frontier.min(self.usable_blocks());
        let can_grow = self.frontier < self.usable_blocks();
        let listed = (&mut lists).find_map(|list| {
            let found = self.lists[list].first_in(self.list_floors[list], end);
            self.list_floors[list] = found.unwrap_or(end);
            found
        });
        let block = listed.or(can_grow.then_some(self.frontier))?;
        self.claim(block);
        Some(block)
    }

    /// Takes zeroed memory for one object, in whole blocks.
    pub fn take_large(&mut self, size: usize) -> Option<usize> {
        let count = size.div_ceil(BLOCK);
        let mut first = self.list_floors[EMPTY];
        loop {
            first = self.lists[EMPTY].first_in(first, self.frontier).unwrap_or(self.frontier);
            match (first..self.frontier.min(first + count)).rfind(|&block| !self.lists[EMPTY].contains(block)) {
                Some(taken) => first = taken + 1,
                None => break,
            }
        }
        if first + count > self.usable_blocks() {
            return None;
        }
        let start = block_address(first);
        for block in first..first + count {
            if self.claim(block) {
                let address = block_address(block);
                // SAFETY: the block is empty and now ours.
                unsafe { core::ptr::write_bytes(address as *mut u8, 0, BLOCK.min(start + size - address)) };
            }
        }
        Some(start)
    }

    /// Gives whether the block was dirty.
    fn claim(&mut self, block: usize) -> bool {
        self.unlist(block);
        self.note_change(block);
        self.frontier = self.frontier.max(block + 1);
        core::mem::replace(&mut self.blocks[block].dirty, true)
    }

    fn unlist(&mut self, block: usize) {
        if let Some(list) = usize::from(core::mem::take(&mut self.blocks[block].list)).checked_sub(1) {
            self.lists[list].remove(block);
            self.dirty_empty_blocks -= usize::from(list == EMPTY && self.blocks[block].dirty);
        }
    }

    fn note_change(&mut self, block: usize) {
        if !core::mem::replace(&mut self.blocks[block].changed, true) {
            self.changed.push(block as u32);
        }
    }

    /// Lists the blocks that were allocated into or freed in, by the room that they have now.
    pub fn list_changed_blocks(&mut self) {
        while let Some(block) = self.changed.pop().map(|block| block as usize) {
            self.blocks[block].changed = false;
            self.unlist(block);
            let mut runs = self.free_lines(block);
            let free_lines = runs.count_ones();
            if free_lines < FEWEST_FREE_LINES {
                continue;
            }
            let mut list = 0;
            while list < EMPTY && free_lines >= ROOMY_LINES && runs & runs >> (1 << list) != 0 {
                runs &= runs >> (1 << list);
                list += 1;
            }
            self.lists[list].insert(block);
            self.list_floors[list] = self.list_floors[list].min(block);
            self.blocks[block].list = list as u8 + 1;
            self.dirty_empty_blocks += usize::from(list == EMPTY);
        }
    }

    /// Gives the highest empty blocks back to the system, until only about `kept_bytes` of them remain.
    pub fn discard_beyond(&mut self, kept_bytes: usize) {
        let (mut end, mut discards) = (self.frontier, 0);
        while self.dirty_empty_blocks * BLOCK > kept_bytes && discards < MOST_DISCARDS_IN_A_PAUSE {
            let Some(last) = self.lists[EMPTY].last_in(0, end) else { return };
            end = last - last % DISCARD_GROUP;
            let group = end..end + DISCARD_GROUP;
            let is_empty = group.clone().all(|block| self.lists[EMPTY].contains(block));
            let dirty = group.clone().filter(|&block| self.blocks[block].dirty).count();
            // SAFETY: the blocks are empty.
            if is_empty && dirty > 0 && unsafe { platform::discard(block_address(end), DISCARD_GROUP * BLOCK) } {
                group.for_each(|block| self.blocks[block].dirty = false);
                self.dirty_empty_blocks -= dirty;
                discards += 1;
            }
        }
    }

    #[inline(always)]
    fn lines_of(object: Object, size: usize) -> core::ops::Range<usize> {
        let offset = object.address() - START;
        offset / LINE..(offset + size - 1) / LINE + 1
    }

    /// Keeps a young object's memory.
    #[inline(always)]
    pub fn add(&mut self, object: Object, size: usize) {
        self.starts.insert(granule(object.address()));
        self.old_bytes += size;
        self.old_objects += 1;
        let lines = Self::lines_of(object, size);
        self.line_counts[lines.start] += 1;
        if lines.len() > 1 {
            for line in lines.skip(1) {
                self.line_counts[line] += 1;
                if line.is_multiple_of(LINES) {
                    self.blocks[line / LINES].covered_by = object.reference();
                }
            }
        }
    }

    #[inline(always)]
    pub fn remove(&mut self, object: Object, size: usize) {
        self.starts.remove(granule(object.address()));
        self.old_bytes -= size;
        self.old_objects -= 1;
        for line in Self::lines_of(object, size) {
            self.line_counts[line] -= 1;
            if self.line_counts[line] == 0 {
                self.note_change(line / LINES);
            }
        }
    }

    /// The old object that starts at `address`.
    pub fn object_at(&self, address: usize) -> Option<Object> {
        // SAFETY: the bit is set only for live objects.
        self.starts.contains(granule(address)).then(|| unsafe { Object::at_unchecked(address) })
    }

    /// The first old object from `address` on.
    pub fn next_object(&self, address: usize) -> Option<Object> {
        self.object_at(START + self.starts.first_in(granule(address), granule(self.end()))? * GRANULE)
    }

    /// The old object that `address`, which is below [`Space::end`], points into.
    pub fn object_around(&self, address: usize) -> Option<Object> {
        let block = (address - START) / BLOCK;
        let start = match self.starts.last_in(granule(block_address(block)), granule(address) + 1) {
            Some(start) => START + start * GRANULE,
            None => (self.blocks[block].covered_by as usize).max(START),
        };
        self.object_at(start).filter(|object| address < start + object.size())
    }
}
