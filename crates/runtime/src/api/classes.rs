//! Subtype tests on classes that are not known at build time, and class initialisation.

use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::{AcqRel, Acquire, Release};

use abi::initialization::{DONE, FAILED, NOT_STARTED};

use crate::object::descriptor;
use crate::sync;
use crate::thread::{self, Thread};

#[unsafe(no_mangle)]
extern "C" fn ark_is_subclass(class: u32, supertype: u32) -> bool {
    let list = descriptor(class).supertypes as usize as *const u32;
    // SAFETY: the list ends with a zero.
    (0..).map(|index| unsafe { *list.add(index) }).take_while(|&entry| entry != 0).any(|entry| entry == supertype)
}

/// Gives `NOT_STARTED` if the caller must now run the initialiser, `DONE` if it may go on, or `FAILED`.
#[unsafe(no_mangle)]
extern "C" fn ark_initialization_begin(thread: &mut Thread, state: &AtomicU32) -> u32 {
    let running_here = FAILED + 1 + thread.serial;
    loop {
        match state.compare_exchange(NOT_STARTED, running_here, AcqRel, Acquire) {
            Ok(_) => return NOT_STARTED,
            Err(outcome @ (DONE | FAILED)) => return outcome,
            Err(runner) if runner == running_here => return DONE,
            Err(runner) => thread.in_system(|| sync::wait(state, runner, None)),
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn ark_initialization_end(state: &AtomicU32, outcome: u32) {
    state.store(outcome, Release);
    if !thread::is_alone() {
        sync::wake(state, u32::MAX);
    }
}
