//! Stopping threads for a pause.
//!
//! A thread is either running, or blocked with its registers saved. A pause waits until all the
//! others are blocked, and a blocked thread cannot run again during one.

use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::{Relaxed, SeqCst};

use super::{Thread, Threads};
use crate::api::console;
use crate::object::Object;
use crate::platform::arch;
use crate::sync::{self, Guard, Mutex};

const RUNNING: u32 = 0;
pub(super) const BLOCKED: u32 = 1;

/// 1 while a pause is wanted or under way.
static PAUSING: AtomicU32 = AtomicU32::new(0);

impl Threads {
    /// Runs `pause` with every thread stopped. `current` is the caller's.
    #[inline(never)]
    pub fn stop_all(&self, current: &mut Thread, pause: &mut dyn FnMut(&mut [&mut Thread])) {
        current.saved_stack_pointer = arch::save_registers(&mut current.saved_registers);
        PAUSING.store(1, SeqCst);
        // SAFETY: the list holds live threads, and until they are blocked only their atomics are touched.
        let others =
            || self.live.iter().filter(|&&thread| !core::ptr::eq(thread, current)).map(|&thread| unsafe { &*thread });
        others().for_each(|thread| thread.poll().store(1, Relaxed));
        for thread in others() {
            while thread.state.load(SeqCst) == RUNNING {
                sync::wait(&thread.state, RUNNING, None);
            }
            thread.poll().store(0, Relaxed);
        }
        // SAFETY: the pointers are distinct, and their owners are now blocked or in this call.
        pause(unsafe { core::slice::from_raw_parts_mut(self.live.as_ptr().cast_mut().cast(), self.live.len()) });
        PAUSING.store(0, SeqCst);
        if self.live.len() > 1 {
            sync::wake(&PAUSING, u32::MAX);
        }
    }
}

impl Thread {
    fn poll(&self) -> &AtomicU32 {
        // SAFETY: compiled code reads the word atomically too.
        unsafe { AtomicU32::from_ptr((&raw const self.head.poll).cast_mut()) }
    }

    /// Runs something that may wait, letting pauses go ahead meanwhile. It must not touch references,
    /// though it may use the plain contents of objects that the caller holds.
    #[inline(never)]
    pub fn blocking<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        self.saved_stack_pointer = arch::save_registers(&mut self.saved_registers);
        self.block();
        let result = wait();
        self.unblock();
        result
    }

    /// As [`Thread::blocking`], for a wait in the system that only another thread or process may end.
    /// That may take what this program has printed, so it is written first.
    pub fn in_system<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        let set_in_system = self.fiber.as_ref().map_or::<fn(bool), _>(|_| (), |fiber| fiber.set_in_system);
        set_in_system(true);
        let result = self.blocking(|| {
            console::flush();
            wait()
        });
        set_in_system(false);
        result
    }

    pub(super) fn block(&self) {
        self.state.store(BLOCKED, SeqCst);
        if PAUSING.load(SeqCst) != 0 {
            sync::wake(&self.state, 1);
        }
    }

    pub(super) fn unblock(&self) {
        self.state.store(RUNNING, SeqCst);
        while PAUSING.load(SeqCst) != 0 {
            self.block();
            sync::wait(&PAUSING, 1, None);
            self.state.store(RUNNING, SeqCst);
        }
    }

    /// Takes a lock whose holder may be waiting for a pause, or making one.
    pub fn lock<'a, T>(&mut self, mutex: &'a Mutex<T>) -> Guard<'a, T> {
        mutex.try_lock().unwrap_or_else(|| self.blocking(|| mutex.lock()))
    }

    /// Calls `visit` with every word of a stopped thread that might be a reference.
    pub fn for_each_word(&self, mut visit: impl FnMut(usize)) {
        let stack = match self.saved_stack_pointer {
            0 => &[],
            // SAFETY: that part of the stack is in use, and its thread is stopped.
            start => unsafe { core::slice::from_raw_parts(start as *const usize, (self.stack.top - start) / 8) },
        };
        let fields = [self.head.exception, self.object.map_or(0, Object::address)];
        [stack, &self.saved_registers, &fields].into_iter().flatten().for_each(|&word| visit(word));
    }
}

#[unsafe(no_mangle)]
extern "C" fn ark_safepoint(thread: &mut Thread) {
    thread.blocking(|| ());
}

/// Comes just before [`ark_enter_c`]. It is a leaf of its own, so the registers are still the caller's.
#[unsafe(no_mangle)]
extern "C" fn ark_save_registers(thread: &mut Thread) {
    thread.saved_stack_pointer = arch::save_registers(&mut thread.saved_registers);
}

/// Lets pauses go ahead until [`ark_leave_c`]. The caller keeps what it passes to C on its stack, and
/// uses no other reference meanwhile.
#[unsafe(no_mangle)]
extern "C" fn ark_enter_c(thread: &mut Thread) {
    thread.block();
}

#[unsafe(no_mangle)]
extern "C" fn ark_leave_c(thread: &mut Thread) {
    thread.unblock();
}
