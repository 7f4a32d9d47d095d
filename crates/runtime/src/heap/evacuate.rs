//! Moves the small young objects that survive a pause next to each other.
//!
//! They then share cache lines, and the young space comes back whole. An object moves at most once, and not at all if
//! a stack or a global points to it, or if the program may have kept its address.

use abi::Elements;
use abi::header::INTERNED;
use abi::memory::HEAP_END;

use super::Collector;
use super::allocate::Holes;
use super::bits::Table;
use super::space::{LINE, LINES, START};
use crate::object::{Object, PROGRAM};
use crate::platform;

/// These two have no other use until an object has a count.
pub const PINNED: u16 = abi::header::MARK;
const FORWARDED: u16 = abi::header::SPILLED;

/// Where a moved object's old copy has the new address. Its class and length stay, so its region can be walked.
const NEW_ADDRESS: i32 = 12;
const DENSE_PERCENT: usize = 50;

/// Where one pause puts the objects that it moves.
pub struct Evacuation {
    holes: Holes,
    /// The shortest hole, in lines, of a block that may be taken.
    least_lines: usize,
    /// C code can follow references while a pause goes on.
    is_allowed: bool,
}

impl Evacuation {
    /// A recount has forgotten which lines are in use, so it can trust only the blocks that were empty.
    pub fn new(is_recount: bool, is_worthwhile: bool) -> Evacuation {
        Evacuation {
            holes: Holes::default(),
            least_lines: if is_recount { LINES } else { 1 },
            is_allowed: is_worthwhile && platform::host().is_none(),
        }
    }
}

/// How closely the survivors lay that could have moved. Where they fill their lines, moving them gains nothing, and loses
/// the order that they were made in.
pub struct Density {
    /// For each line, the last pause that found a survivor in it, as a number that wraps.
    stamps: Table<u8>,
    stamp: u8,
    /// These two count the earlier pauses too, at half the weight each time.
    bytes: usize,
    lines: usize,
}

impl Density {
    pub const fn new() -> Density {
        Density { stamps: Table::UNRESERVED, stamp: 0, bytes: 0, lines: 0 }
    }

    pub fn reserve(&mut self) {
        self.stamps = Table::new((HEAP_END - START) / LINE);
    }

    #[inline(always)]
    fn note(&mut self, object: Object, size: usize) {
        let stamp = core::mem::replace(&mut self.stamps[(object.address() - START) / LINE], self.stamp);
        self.lines += usize::from(stamp != self.stamp);
        self.bytes += size;
    }

    /// Begins a pause, and gives whether the earlier ones say that it should move objects.
    pub fn begin_pause(&mut self) -> bool {
        let is_sparse = 100 * self.bytes <= DENSE_PERCENT * LINE * self.lines;
        (self.stamp, self.bytes, self.lines) = (self.stamp % u8::MAX + 1, self.bytes / 2, self.lines / 2);
        is_sparse
    }
}

/// A typed array points into its storage, which may be any array of numbers.
fn may_move(object: Object, size: usize) -> bool {
    let is_string = || [PROGRAM.latin1_class, PROGRAM.utf16_class].contains(&object.class_handle());
    (NEW_ADDRESS as usize..=LINE).contains(&size) && (object.class().elements != Elements::Plain || is_string())
}

impl Object {
    /// Keeps it where it is. An old object stays there anyway.
    pub(super) fn pin(self) {
        if !self.is_old() {
            self.set_state(self.state() | PINNED);
        }
    }
}

impl Collector {
    /// Where an object with no count will stay.
    #[inline(always)]
    pub(super) fn settle(&mut self, object: Object, evacuation: &mut Evacuation) -> Object {
        let (state, size) = (object.state(), object.size());
        if state & FORWARDED != 0 {
            // SAFETY: this pause has put the address of the copy there.
            return unsafe { Object::at_unchecked(*object.field::<u32>(NEW_ADDRESS) as usize) };
        }
        if state & (PINNED | INTERNED) != 0 || !may_move(object, size) {
            return object;
        }
        self.density.note(object, size);
        if !evacuation.is_allowed {
            return object;
        }
        if !evacuation.holes.seek(size) {
            let Some(block) = self.space.take_crowded_block(evacuation.least_lines) else { return object };
            evacuation.holes = Holes::of(&self.space, block);
            evacuation.holes.seek(size);
        }
        let address = evacuation.holes.advance(size).start;
        // SAFETY: the lines are free, and the world is stopped. Every reference to the old copy is on its way here.
        unsafe {
            core::ptr::copy_nonoverlapping(object.field::<u8>(0), address as *mut u8, size);
            object.set_state(FORWARDED);
            *object.field(NEW_ADDRESS) = address as u32;
            Object::at_unchecked(address)
        }
    }
}
