//! Ctrl-C and the other signals that ask a process to end.

use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicBool, AtomicU32};

use super::console;
use crate::platform::signals;
use crate::sync;
use crate::thread::Thread;

static IS_DEFERRED: AtomicBool = AtomicBool::new(false);
/// The signal that has come since they were deferred, or zero.
static RECEIVED: AtomicU32 = AtomicU32::new(0);

/// From now on such a signal writes the buffered output before it ends the process.
#[cold]
pub fn catch() {
    for signal in signals::ENDING.into_iter().filter(|&signal| signals::has_default_action(signal)) {
        // SAFETY: the handler neither allocates nor waits for a lock.
        unsafe { signals::set_action(signal, handle as *const () as usize) };
    }
}

extern "C" fn handle(signal: i32) {
    if IS_DEFERRED.load(Relaxed) {
        RECEIVED.store(signal as u32, Relaxed);
        sync::wake(&RECEIVED, 1);
    } else {
        console::flush_before_dying();
        signals::die_of(signal as usize);
    }
}

/// Leaves ending the process to the thread that calls [`ark_await_interrupt`].
#[unsafe(no_mangle)]
extern "C" fn ark_defer_interrupts() {
    IS_DEFERRED.store(true, Relaxed);
    catch();
}

/// Gives the signal's number.
#[unsafe(no_mangle)]
extern "C" fn ark_await_interrupt(thread: &mut Thread) -> u32 {
    while RECEIVED.load(Relaxed) == 0 {
        thread.blocking(|| sync::wait(&RECEIVED, 0, None));
    }
    RECEIVED.load(Relaxed)
}
