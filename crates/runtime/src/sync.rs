//! A futex and a lock on top of it.

use core::cell::UnsafeCell;
use core::ops::{Deref, DerefMut};
use core::sync::atomic::Ordering::{Acquire, Relaxed, Release, SeqCst};
use core::sync::atomic::{AtomicU32, compiler_fence};

use rustix::thread::futex::{self, Flags, Timespec};

use crate::thread::is_alone;

/// Sleeps while `word` holds `expected`, for at most so many nanoseconds. It may wake for no reason.
pub fn wait(word: &AtomicU32, expected: u32, timeout: Option<i64>) {
    let timeout = timeout.map(|time| Timespec { tv_sec: time / 1_000_000_000, tv_nsec: time % 1_000_000_000 });
    // Each error means that the caller should look at the word again.
    let _ = futex::wait(word, Flags::PRIVATE, expected, timeout.as_ref());
}

pub fn wake(word: &AtomicU32, count: u32) {
    let _ = futex::wake(word, Flags::PRIVATE, count.min(i32::MAX as u32));
}

const FREE: u32 = 0;
const HELD: u32 = 1;
const CONTENDED: u32 = 2;

/// Tries a lock a few times, since most holders need far less time than a sleep would take. The waits double, which
/// leaves the lock's cache line with its holder.
pub fn spin_until(mut takes_lock: impl FnMut() -> bool) -> bool {
    (2..9).any(|round| {
        (0..1 << round).for_each(|_| core::hint::spin_loop());
        takes_lock()
    })
}

pub struct Mutex<T> {
    state: AtomicU32,
    value: UnsafeCell<T>,
}

// SAFETY: only the holder of the lock reaches the value, and no value here is tied to a thread.
unsafe impl<T> Sync for Mutex<T> {}

pub struct Guard<'a, T>(&'a Mutex<T>);

impl<T> Mutex<T> {
    pub const fn new(value: T) -> Mutex<T> {
        Mutex { state: AtomicU32::new(FREE), value: UnsafeCell::new(value) }
    }

    pub fn try_lock(&self) -> Option<Guard<'_, T>> {
        // Until a second thread is started, plain accesses do, and cost far less.
        if is_alone() && self.state.load(Relaxed) == FREE {
            self.state.store(HELD, Relaxed);
            // A signal's handler on this thread must see the lock held before anything changes.
            compiler_fence(SeqCst);
            return Some(Guard(self));
        }
        self.state.compare_exchange(FREE, HELD, Acquire, Relaxed).ok().map(|_| Guard(self))
    }

    pub fn lock(&self) -> Guard<'_, T> {
        self.try_lock().unwrap_or_else(|| {
            wait_for_lock(&self.state);
            Guard(self)
        })
    }
}

#[cold]
fn wait_for_lock(state: &AtomicU32) {
    if spin_until(|| state.load(Relaxed) == FREE && state.compare_exchange(FREE, HELD, Acquire, Relaxed).is_ok()) {
        return;
    }
    while state.swap(CONTENDED, Acquire) != FREE {
        wait(state, CONTENDED, None);
    }
}

impl<T> Drop for Guard<'_, T> {
    fn drop(&mut self) {
        if is_alone() {
            compiler_fence(Release);
            self.0.state.store(FREE, Relaxed);
        } else if self.0.state.swap(FREE, Release) == CONTENDED {
            wake(&self.0.state, 1);
        }
    }
}

impl<T> Deref for Guard<'_, T> {
    type Target = T;

    fn deref(&self) -> &T {
        // SAFETY: the lock is held.
        unsafe { &*self.0.value.get() }
    }
}

impl<T> DerefMut for Guard<'_, T> {
    fn deref_mut(&mut self) -> &mut T {
        // SAFETY: the lock is held.
        unsafe { &mut *self.0.value.get() }
    }
}
