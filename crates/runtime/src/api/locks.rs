//! The lock in every object's header, and the waiting that the libraries build the rest on.
//!
//! A lock holds its owner's id and no depth: a nested `lock` is told that it took nothing, and its
//! `unlock` does nothing.

use alloc::vec::Vec;
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release};
use core::sync::atomic::{AtomicBool, AtomicU16, AtomicU32};

use abi::header;

use super::console;
use crate::heap::HEAP;
use crate::object::Object;
use crate::platform::fatal;
use crate::sync::{Mutex, spin_until};
use crate::thread::{Thread, wake_one};

/// Ids share 16 bits of a header with one flag, and 0 means unlocked.
const OWNER: u16 = 0x7FFF;
const CONTENDED: u16 = !OWNER;

/// The ids that were given back, and the highest that was ever given out.
static IDS: Mutex<(Vec<u16>, u16)> = Mutex::new((Vec::new(), 0));

/// A thread's part in locking. It has an id only once it needs one, so that threads can outnumber ids.
#[derive(Default)]
pub struct Holder {
    id: u16,
    held: u32,
    pub is_waiting: AtomicBool,
}

impl Holder {
    fn id(&mut self) -> u16 {
        if self.id == 0 {
            self.id = take_id();
        }
        self.id
    }
}

#[cold]
fn take_id() -> u16 {
    let (free, last) = &mut *IDS.lock();
    free.pop().unwrap_or_else(|| {
        *last = if *last < OWNER { *last + 1 } else { fatal("more than 32,767 threads hold locks at once") };
        *last
    })
}

pub fn return_unused_id(thread: &mut Thread) {
    if thread.locks.held == 0 && thread.locks.id != 0 {
        IDS.lock().0.push(core::mem::take(&mut thread.locks.id));
    }
}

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
    let (lock, id) = (lock_of(object), thread.locks.id());
    match lock.compare_exchange(0, id, Acquire, Relaxed) {
        Ok(_) => {}
        Err(holder) if holder & OWNER == id => return false,
        Err(_) => wait_for_lock(thread, object),
    }
    thread.locks.held += 1;
    true
}

#[cold]
fn wait_for_lock(thread: &mut Thread, object: Object) {
    let lock = lock_of(object);
    if spin_until(|| lock.load(Relaxed) == 0 && lock.compare_exchange(0, thread.locks.id, Acquire, Relaxed).is_ok()) {
        return;
    }
    while let Err(holder) = lock.compare_exchange(0, thread.locks.id() | CONTENDED, Acquire, Relaxed) {
        if lock.compare_exchange(holder, holder | CONTENDED, Relaxed, Relaxed).is_ok() {
            let word = u32::from(holder | CONTENDED) << 16 | u32::from(object.state());
            thread.locks.is_waiting.store(true, Relaxed);
            thread.wait(futex_of(object), word, None);
            thread.locks.is_waiting.store(false, Relaxed);
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn ark_unlock(thread: &mut Thread, object: Object) {
    thread.locks.held -= 1;
    if lock_of(object).swap(0, Release) & CONTENDED != 0 {
        wake_one(futex_of(object));
    }
}

#[unsafe(no_mangle)]
extern "C" fn ark_monitor_is_held(thread: &Thread, object: Object) -> bool {
    thread.locks.held > 0 && lock_of(object).load(Relaxed) & OWNER == thread.locks.id
}

/// Whether the thread that has `object` as its own is asleep until it can take a lock.
#[unsafe(no_mangle)]
extern "C" fn ark_monitor_blocks(thread: &mut Thread, object: Object) -> bool {
    thread.lock(&HEAP).threads.waits_for_lock(object)
}

/// Gives up a lock that the thread holds, at any depth, in order to wait.
#[unsafe(no_mangle)]
extern "C" fn ark_monitor_release(thread: &mut Thread, object: Object) {
    ark_unlock(thread, object);
}

#[unsafe(no_mangle)]
extern "C" fn ark_monitor_acquire(thread: &mut Thread, object: Object) {
    ark_lock(thread, object);
}

/// Sleeps while an `i32` holds `expected`, for at most so long unless that is negative. It may wake early.
#[unsafe(no_mangle)]
extern "C" fn ark_wait(thread: &mut Thread, word: &AtomicU32, expected: u32, nanoseconds: i64) {
    thread.blocking(console::flush);
    thread.wait(word, expected, (nanoseconds >= 0).then_some(nanoseconds));
}

/// Wakes one of the threads that wait on an `i32`.
#[unsafe(no_mangle)]
extern "C" fn ark_wake(word: &AtomicU32) {
    wake_one(word);
}

#[unsafe(no_mangle)]
extern "C" fn ark_yield(thread: &mut Thread) {
    thread.yield_now();
}
