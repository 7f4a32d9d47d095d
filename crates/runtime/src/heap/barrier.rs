//! The slow path of the write barrier, and bulk copies that need it.

use core::sync::atomic::AtomicU8;
use core::sync::atomic::Ordering::{AcqRel, Relaxed};

use abi::memory::{LOG_TABLE, LOG_TABLE_SHIFT};

use super::HEAP;
use super::pacing::LONGEST_LOG;
use super::pause::Depth;
use crate::object::{Object, RUN_VALUES, Slot};
use crate::thread::Thread;

/// How many elements are copied between two chances of a pause.
const COPY_STEP: usize = 1024;

/// The byte of the log table for a slot, and the slot's bit in it.
pub(super) fn log_bit(slot: Slot) -> (&'static AtomicU8, u8) {
    // SAFETY: the table is mapped for every address that can hold an object.
    let byte = unsafe { AtomicU8::from_ptr((LOG_TABLE + (slot.address() >> LOG_TABLE_SHIFT)) as *mut u8) };
    (byte, 1 << (slot.address() / size_of::<abi::Reference>() % 8))
}

/// Records a field of an old object that is about to be written. There may be a pause first.
#[unsafe(no_mangle)]
extern "C" fn ark_log_write(thread: &mut Thread, slot: Slot) {
    if thread.mutator.epoch.written.len() > LONGEST_LOG.load(Relaxed) {
        empty_log(thread, [slot.address(); 2]);
    }
    log(thread, slot);
}

/// The pause finds `kept` on the stack, since the caller may hold no other pointer to those objects.
#[cold]
#[inline(never)]
fn empty_log(thread: &mut Thread, kept: [usize; 2]) {
    let root = core::hint::black_box(kept);
    thread.lock(&HEAP).pause(thread, Depth::Slice);
    core::hint::black_box(&root);
}

#[inline(always)]
fn log(thread: &mut Thread, slot: Slot) {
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
}

/// How many of these elements are logged already, at least. A queue moves the same ones again and again.
fn logged_prefix(array: Object, first: usize, count: usize) -> usize {
    let per_byte = (1 << LOG_TABLE_SHIFT) >> array.class().element_shift;
    let full = if per_byte == 8 { u8::MAX } else { 0x55 };
    let mut logged = 0;
    while logged < count {
        let (byte, bit) = log_bit(array.element_slot(first + logged));
        let flags = byte.load(Relaxed);
        if flags & bit == 0 {
            break;
        }
        logged += if flags == full && bit == 1 { per_byte } else { 1 };
    }
    logged.min(count)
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
    let copy = |start: usize, count: usize| {
        let [source, destination] =
            [(from, from_index), (to, to_index)].map(|(array, first)| array.element_slot(first + start).address());
        // SAFETY: the caller has checked the bounds.
        unsafe { core::ptr::copy(source as *const u8, destination as *mut u8, count << to.class().element_shift) };
    };
    if !to.is_old() {
        return copy(0, count);
    }
    let steps = count.div_ceil(COPY_STEP);
    for step in 0..steps {
        let start = COPY_STEP * if from == to && from_index < to_index { steps - 1 - step } else { step };
        let length = COPY_STEP.min(count - start);
        if thread.mutator.epoch.written.len() > LONGEST_LOG.load(Relaxed) {
            empty_log(thread, [from.address(), to.address()]);
        }
        let first = start + logged_prefix(to, to_index + start, length);
        for index in first..start + length {
            let (source, slot) = (from.element_slot(from_index + index), to.element_slot(to_index + index));
            // Another thread could store a reference in either between this test and the copy.
            if from == to || source.target().is_some() || slot.target().is_some() || !crate::thread::is_alone() {
                log(thread, slot);
            }
        }
        copy(start, length);
    }
}

/// Stores a value that is no reference to the elements in `start..end`, and gives where it stopped. That is early
/// if it comes near a reference, whose overwriting must be logged.
#[unsafe(no_mangle)]
extern "C" fn ark_fill_values(array: Object, start: u32, end: u32, value: u64) -> u32 {
    let mut done = start;
    crate::platform::arch::with_wide_vectors(|| {
        while end - done >= RUN_VALUES as u32 && array.element_slot(done as usize).starts_primitive_run() {
            let run = array.element_slot(done as usize).address() as *mut [u64; RUN_VALUES];
            // SAFETY: the caller has checked the bounds.
            unsafe { run.write([value; RUN_VALUES]) };
            done += RUN_VALUES as u32;
        }
    });
    done
}
