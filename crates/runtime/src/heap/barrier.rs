//! The slow path of the write barrier, and bulk copies that need it.

use core::sync::atomic::AtomicU8;
use core::sync::atomic::Ordering::{AcqRel, Relaxed};

use abi::memory::{LOG_TABLE, LOG_TABLE_SHIFT};

use crate::object::{Object, Slot};
use crate::thread::Thread;

/// A longer log asks for a pause, which keeps pauses short.
const LONGEST_LOG: usize = 128 << 10;

/// The byte of the log table for a slot, and the slot's bit in it.
pub(super) fn log_bit(slot: Slot) -> (&'static AtomicU8, u8) {
    // SAFETY: the table is mapped for every address that can hold an object.
    let byte = unsafe { AtomicU8::from_ptr((LOG_TABLE + (slot.address() >> LOG_TABLE_SHIFT)) as *mut u8) };
    (byte, 1 << (slot.address() / size_of::<abi::Reference>() % 8))
}

/// Records a field of an old object that is about to be written. It is not a safepoint.
#[unsafe(no_mangle)]
extern "C" fn ark_log_write(thread: &mut Thread, slot: Slot) {
    let (byte, bit) = log_bit(slot);
    let flags = byte.load(Relaxed);
    if flags & bit != 0 {
        return;
    }
    // Nobody writes before the bit is set, so the thread that sets it has read the value that the last pause counted.
    let overwritten = slot.target();
    if crate::thread::is_alone() {
        byte.store(flags | bit, Relaxed);
    } else if byte.fetch_or(bit, AcqRel) & bit != 0 {
        return;
    }
    let epoch = &mut thread.mutator.epoch;
    epoch.written.push(slot);
    epoch.overwritten.extend(overwritten);
    if epoch.written.len() > LONGEST_LOG {
        (thread.mutator.wants_pause, thread.head.limit) = (true, 0);
    }
}

/// The barrier, for the runtime's own stores to a `ref` or `val` in `object`.
#[inline]
#[allow(dead_code, reason = "used by the library's functions")]
pub fn before_write(thread: &mut Thread, object: Object, slot: Slot) {
    if object.is_old() {
        ark_log_write(thread, slot);
    }
}

/// Copies between arrays of references or of values, which may be the same array.
#[unsafe(no_mangle)]
extern "C" fn ark_copy_traced(
    thread: &mut Thread,
    from: Object,
    from_index: u32,
    to: Object,
    to_index: u32,
    count: u32,
) {
    let (from_index, to_index, count) = (from_index as usize, to_index as usize, count as usize);
    if to.is_old() {
        (to_index..to_index + count).for_each(|index| ark_log_write(thread, to.element_slot(index)));
    }
    let (source, destination) = (from.element_slot(from_index).address(), to.element_slot(to_index).address());
    // SAFETY: the caller has checked the bounds.
    unsafe { core::ptr::copy(source as *const u8, destination as *mut u8, count << to.class().element_shift) };
}
