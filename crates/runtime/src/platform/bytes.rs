//! The memory functions that Rust expects of a C library. All follow C's contracts.
//!
//! Short lengths use two overlapping accesses and no loop, since most strings are short.

use core::arch::asm;
use core::mem::MaybeUninit;

use super::arch::{Vector, with_wide_vectors};

const VECTOR: usize = size_of::<Vector>();

/// Stops the optimiser from turning a loop back into a call of the function that it is in.
#[inline(always)]
fn opaque() {
    // SAFETY: it is empty.
    unsafe { asm!("", options(nostack, preserves_flags)) }
}

#[inline(always)]
unsafe fn read<T>(start: *const u8, offset: usize) -> T {
    // SAFETY: callers stay within the range that they were given.
    unsafe { start.add(offset).cast::<T>().read_unaligned() }
}

#[inline(always)]
unsafe fn write<T>(start: *mut u8, offset: usize, value: T) {
    // SAFETY: callers stay within the range that they were given.
    unsafe { start.add(offset).cast::<T>().write_unaligned(value) }
}

/// Copies between one and two `T`s' worth of bytes.
#[inline(always)]
unsafe fn copy_ends<T>(to: *mut u8, from: *const u8, length: usize) {
    let last = length - size_of::<T>();
    // SAFETY: both accesses are within `length`, and both reads come before the writes.
    unsafe {
        let (head, tail) = (read::<MaybeUninit<T>>(from, 0), read::<MaybeUninit<T>>(from, last));
        write(to, 0, head);
        write(to, last, tail);
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memmove(to: *mut u8, from: *const u8, length: usize) -> *mut u8 {
    // SAFETY: every offset is within `length`. The loops run in the direction that is safe for an
    // overlap, and the ends that they leave are read first.
    unsafe {
        match length {
            0 => {}
            1 => *to = *from,
            2..4 => copy_ends::<u16>(to, from, length),
            4..8 => copy_ends::<u32>(to, from, length),
            8..16 => copy_ends::<u64>(to, from, length),
            16..=32 => copy_ends::<u128>(to, from, length),
            _ => with_wide_vectors(
                #[inline(always)]
                move || {
                    let last = length - VECTOR;
                    let (head, tail) = (read::<Vector>(from, 0), read::<Vector>(from, last));
                    let forwards = (to as usize).wrapping_sub(from as usize) >= length;
                    // Aligned stores never tear an element that another thread is reading.
                    let first = VECTOR - to as usize % VECTOR;
                    let steps = (length - first) / VECTOR;
                    let copy = |step: usize| {
                        write(to, first + step * VECTOR, read::<Vector>(from, first + step * VECTOR));
                        opaque();
                    };
                    let (fours, rest) = (0..steps / 4, steps / 4 * 4..steps);
                    if forwards {
                        fours.for_each(|four| (0..4).for_each(|part| copy(4 * four + part)));
                        rest.for_each(copy);
                    } else {
                        rest.rev().for_each(copy);
                        fours.rev().for_each(|four| (0..4).rev().for_each(|part| copy(4 * four + part)));
                    }
                    write(to, 0, head);
                    write(to, last, tail);
                },
            ),
        }
    }
    to
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memcpy(to: *mut u8, from: *const u8, length: usize) -> *mut u8 {
    // SAFETY: the same contract. The pointer is hidden so that the call is not turned into `memcpy`.
    unsafe { core::hint::black_box(memmove as unsafe extern "C" fn(_, _, _) -> _)(to, from, length) }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memset(to: *mut u8, byte: i32, length: usize) -> *mut u8 {
    // SAFETY: every offset is within `length`, and any bytes make a vector.
    unsafe {
        if length < VECTOR {
            for offset in 0..length {
                *to.add(offset) = byte as u8;
                opaque();
            }
            return to;
        }
        with_wide_vectors(
            #[inline(always)]
            move || {
                let pattern: Vector = core::mem::transmute([byte as u8; VECTOR]);
                let mut offset = 0;
                while offset + 4 * VECTOR <= length {
                    (0..4).for_each(|part| write(to, offset + part * VECTOR, pattern));
                    offset += 4 * VECTOR;
                    opaque();
                }
                (0..4).for_each(|part| write(to, (offset + part * VECTOR).min(length - VECTOR), pattern));
            },
        );
    }
    to
}

#[unsafe(no_mangle)]
unsafe extern "C" fn memcmp(left: *const u8, right: *const u8, length: usize) -> i32 {
    let mut offset = 0;
    // SAFETY: every offset is within `length`.
    unsafe {
        while offset + 8 <= length && read::<u64>(left, offset) == read::<u64>(right, offset) {
            offset += 8;
        }
        while offset < length && *left.add(offset) == *right.add(offset) {
            offset += 1;
            opaque();
        }
        if offset == length { 0 } else { i32::from(*left.add(offset)) - i32::from(*right.add(offset)) }
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn bcmp(left: *const u8, right: *const u8, length: usize) -> i32 {
    #[inline(always)]
    unsafe fn differ<T: PartialEq>(left: *const u8, right: *const u8, offset: usize) -> bool {
        // SAFETY: `bcmp` stays within `length`.
        unsafe { read::<T>(left, offset) != read::<T>(right, offset) }
    }
    // SAFETY: every offset is within `length`.
    i32::from(unsafe {
        match length {
            0 => false,
            1..4 => [0, length / 2, length - 1].into_iter().any(|offset| differ::<u8>(left, right, offset)),
            4..8 => differ::<u32>(left, right, 0) | differ::<u32>(left, right, length - 4),
            8..16 => differ::<u64>(left, right, 0) | differ::<u64>(left, right, length - 8),
            _ => {
                (0..length / 16).any(|step| differ::<u128>(left, right, step * 16))
                    || differ::<u128>(left, right, length - 16)
            }
        }
    })
}

#[unsafe(no_mangle)]
unsafe extern "C" fn strlen(text: *const u8) -> usize {
    let mut length = 0;
    // SAFETY: the text ends with a zero.
    while unsafe { text.add(length).read_volatile() } != 0 {
        length += 1;
    }
    length
}
