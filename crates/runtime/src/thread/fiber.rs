//! Virtual threads. Each has a stack of its own, and runs on whichever carrier is free until it waits.

use core::mem::swap;
use core::sync::atomic::AtomicU32;

use super::scheduler::{self, Request};
use super::{Thread, begin};
use crate::api::locks;
use crate::heap::HEAP;
use crate::object::Object;
use crate::platform::{self, arch};

/// What a virtual thread has beyond any other.
pub struct Fiber {
    /// Where [`arch::switch`] left it, or zero before it starts.
    context: usize,
    carrier: *mut Carrier,
    /// These are reached through pointers, so that a program with no virtual thread has no scheduler.
    pub set_in_system: fn(bool),
    pub end: fn(&mut Thread) -> !,
}

/// A system thread that runs virtual ones.
pub struct Carrier {
    context: usize,
    request: Request,
    /// Never runs. Between virtual threads it keeps the blocks that they allocate in, where a pause finds them.
    keeper: *mut Thread,
}

impl Carrier {
    pub fn new() -> Carrier {
        Carrier { context: 0, request: Request::Yield, keeper: HEAP.lock().threads.add(0, None) }
    }

    /// Runs a virtual thread, which has its stack, until it asks for something.
    ///
    /// # Safety
    /// No other carrier may be running it.
    pub unsafe fn run(&mut self, thread: *mut Thread) -> Request {
        // SAFETY: the caller's promise. A pause reads none of these fields.
        unsafe {
            let fiber = (*thread).fiber.as_mut().unwrap_unchecked();
            fiber.carrier = self;
            if fiber.context == 0 {
                fiber.context = platform::new_context((*thread).stack.top, begin);
            }
            arch::switch(&raw mut self.context, fiber.context, thread as usize);
        }
        self.request
    }
}

impl Thread {
    /// Takes the carrier's blocks, or gives them back. No pause can be under way while this thread is running.
    pub(super) fn swap_blocks_with_carrier(&mut self) {
        let Some(fiber) = &self.fiber else { return };
        // SAFETY: only the thread that is on a carrier uses its keeper.
        let keeper = unsafe { &mut *(*fiber.carrier).keeper };
        swap(&mut self.mutator, &mut keeper.mutator);
        swap(&mut self.head.cursor, &mut keeper.head.cursor);
        swap(&mut self.head.limit, &mut keeper.head.limit);
    }

    fn switch_to_carrier(thread: *mut Thread, request: Request) {
        // SAFETY: the thread is virtual, and its carrier waits in `Carrier::run`.
        unsafe {
            let fiber = (*thread).fiber.as_mut().unwrap_unchecked();
            (*fiber.carrier).request = request;
            arch::switch(&raw mut fiber.context, (*fiber.carrier).context, 0);
        }
    }

    /// Frees the carrier until `request` is met.
    fn suspend(&mut self, request: Request) {
        locks::return_unused_id(self);
        self.swap_blocks_with_carrier();
        let this = &raw mut *self;
        self.blocking(|| Thread::switch_to_carrier(this, request));
        self.swap_blocks_with_carrier();
    }

    /// Sleeps while `word` holds `expected`, for at most so many nanoseconds. It may wake early.
    pub fn wait(&mut self, word: &AtomicU32, expected: u32, timeout: Option<i64>) {
        if self.fiber.is_some() {
            self.suspend(Request::Wait { word, expected, timeout });
        } else {
            self.blocking(|| crate::sync::wait(word, expected, timeout));
        }
    }

    pub fn yield_now(&mut self) {
        if self.fiber.is_some() {
            self.suspend(Request::Yield);
        } else {
            self.blocking(rustix::thread::sched_yield);
        }
    }
}

/// Wakes one of the threads, of either kind, that [`Thread::wait`] on `word`.
pub fn wake_one(word: &AtomicU32) {
    if !scheduler::wake_one(word) {
        crate::sync::wake(word, 1);
    }
}

fn end(thread: &mut Thread) -> ! {
    let mut heap = thread.lock(&HEAP);
    thread.swap_blocks_with_carrier();
    heap.threads.remove(thread);
    drop(heap);
    Thread::switch_to_carrier(thread, Request::End);
    unreachable!()
}

/// As `ark_thread_start`, for a virtual thread.
#[unsafe(no_mangle)]
extern "C" fn ark_thread_start_virtual(thread: &mut Thread, function: usize, object: Option<Object>) {
    let new = thread.lock(&HEAP).threads.add_beside(thread, function, object);
    let fiber = Fiber { context: 0, carrier: core::ptr::null_mut(), set_in_system: scheduler::set_in_system, end };
    // SAFETY: it has not started, and a pause does not read this field.
    unsafe { (*new).fiber = Some(fiber) };
    scheduler::start(new);
}
