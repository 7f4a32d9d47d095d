//! The lock in every object's header, and the waiting that the libraries build the rest on.
//!
//! A lock holds its owner's id and no depth: a nested `lock` is told that it took nothing, and its
//! `unlock` does nothing.

use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicBool, AtomicU16, AtomicU32};

use abi::header;
use rustix::thread::futex::Timespec;

use super::console;
use crate::object::Object;
use crate::sync;
use crate::thread::{MOST_THREADS, Thread};

const OWNER: u16 = MOST_THREADS;
const CONTENDED: u16 = !OWNER;
const SPINS: u32 = 40;

/// By thread id: whether that thread is asleep until it can take a lock.
static IS_BLOCKED: [AtomicBool; OWNER as usize + 1] = [const { AtomicBool::new(false) }; _];

fn lock_of(object: Object) -> &'static AtomicU16 {
    // SAFETY: every object has a header, and the caller keeps this one alive.
    unsafe { AtomicU16::from_ptr(object.field(header::LOCK)) }
}

/// The aligned word that holds the lock, for the kernel to wait on. Its other half rarely changes.
fn futex_of(object: Object) -> &'static AtomicU32 {
    // SAFETY: as above.
    unsafe { AtomicU32::from_ptr(object.field(header::STATE)) }
}

/// Gives false if the thread held the lock already.
#[unsafe(no_mangle)]
extern "C" fn ark_lock(thread: &mut Thread, object: Object) -> bool {
    let lock = lock_of(object);
    for _ in 0..SPINS {
        match lock.compare_exchange(0, thread.id, Acquire, Relaxed) {
            Ok(_) => return true,
            Err(holder) if holder & OWNER == thread.id => return false,
            Err(_) => core::hint::spin_loop(),
        }
    }
    while let Err(holder) = lock.compare_exchange(0, thread.id | CONTENDED, Acquire, Relaxed) {
        if lock.compare_exchange(holder, holder | CONTENDED, Relaxed, Relaxed).is_ok() {
            let word = u32::from(holder | CONTENDED) << 16 | u32::from(object.state());
            let is_blocked = &IS_BLOCKED[usize::from(thread.id & OWNER)];
            is_blocked.store(true, Relaxed);
            thread.blocking(|| sync::wait(futex_of(object), word, None));
            is_blocked.store(false, Relaxed);
        }
    }
    true
}

#[unsafe(no_mangle)]
extern "C" fn ark_unlock(object: Object) {
    if lock_of(object).swap(0, Release) & CONTENDED != 0 {
        sync::wake(futex_of(object), 1);
    }
}

#[unsafe(no_mangle)]
extern "C" fn ark_monitor_is_held(thread: &Thread, object: Object) -> bool {
    lock_of(object).load(Relaxed) & OWNER == thread.id
}

/// The thread's id, for [`ark_monitor_blocks`].
#[unsafe(no_mangle)]
extern "C" fn ark_thread_id(thread: &Thread) -> u32 {
    thread.id.into()
}

#[unsafe(no_mangle)]
extern "C" fn ark_monitor_blocks(thread_id: u32) -> bool {
    IS_BLOCKED[usize::from(thread_id as u16 & OWNER)].load(Relaxed)
}

/// Gives up a lock that the thread holds, at any depth, in order to wait.
#[unsafe(no_mangle)]
extern "C" fn ark_monitor_release(object: Object) {
    ark_unlock(object);
}

#[unsafe(no_mangle)]
extern "C" fn ark_monitor_acquire(thread: &mut Thread, object: Object) {
    ark_lock(thread, object);
}

/// Sleeps while an `i32` holds `expected`, for at most so long unless that is negative. It may wake early.
#[unsafe(no_mangle)]
extern "C" fn ark_wait(thread: &mut Thread, word: &AtomicU32, expected: u32, nanoseconds: i64) {
    let timeout = Timespec { tv_sec: nanoseconds / 1_000_000_000, tv_nsec: nanoseconds % 1_000_000_000 };
    thread.blocking(|| {
        console::flush();
        sync::wait(word, expected, (nanoseconds >= 0).then_some(&timeout));
    });
}

/// Wakes up to `count` of the threads that wait on an `i32`.
#[unsafe(no_mangle)]
extern "C" fn ark_wake(word: &AtomicU32, count: u32) {
    sync::wake(word, count);
}

#[unsafe(no_mangle)]
extern "C" fn ark_yield(thread: &mut Thread) {
    thread.blocking(rustix::thread::sched_yield);
}
