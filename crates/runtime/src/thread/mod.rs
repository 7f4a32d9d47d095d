//! A thread's state, and how it starts and ends.

mod fiber;
mod list;
mod safepoints;
mod scheduler;
mod stack;

use core::sync::atomic::AtomicU32;
use core::sync::atomic::Ordering::Relaxed;

use abi::ThreadHead;

pub use self::fiber::wake_one;
pub use self::list::{Threads, is_alone};
use self::stack::{MAIN_STACK, OVERFLOW_STACK, Stack};
use crate::api::{bigint, locks};
use crate::heap::{self, Mutator};
use crate::object::Object;
use crate::platform::{self, arch, fatal};

static mut MAIN: *mut Thread = core::ptr::null_mut();

// SAFETY: the compiler defines it.
unsafe extern "C" {
    fn ark_enter(thread: *mut ThreadHead, function: usize) -> !;
}

#[repr(C)]
pub struct Thread {
    pub head: ThreadHead,
    /// The program's object for this thread. Compiled code can read it.
    pub object: Option<Object>,
    /// Differs from that of every other live thread.
    pub serial: u32,
    pub locks: locks::Holder,
    pub mutator: Mutator,
    pub scratch: bigint::Scratch,
    fiber: Option<fiber::Fiber>,
    state: AtomicU32,
    /// Zeroed by the kernel when the thread has ended.
    alive: AtomicU32,
    /// Where it is in [`Threads::live`].
    index: usize,
    function: usize,
    stack: Stack,
    /// The frame that last passed the limit. Handlers below it belong to the code that reports that.
    overflowed_at: usize,
    /// Zero before the thread starts.
    saved_stack_pointer: usize,
    saved_registers: arch::Registers,
}

impl Thread {
    fn set_stack(&mut self, stack: Stack) {
        (self.stack, self.head.stack_limit) = (stack, stack.limit());
    }

    /// Takes back the room that an overflow was given, once a handler is clear of it.
    pub fn unwound_to(&mut self, stack_pointer: usize) {
        if stack_pointer >= self.overflowed_at {
            self.head.stack_limit = self.stack.limit();
        }
    }
}

extern "C" fn begin(thread: usize) -> ! {
    // SAFETY: the argument is this thread's own state, and `function` is compiled code.
    unsafe {
        let thread = &mut *(thread as *mut Thread);
        thread.unblock();
        thread.swap_blocks_with_carrier();
        ark_enter(&raw mut thread.head, thread.function)
    }
}

pub fn run_main() -> ! {
    let thread = heap::HEAP.lock().threads.add(crate::unwind::CODE.main, None);
    let stack = Stack::new(MAIN_STACK).unwrap_or_else(|| fatal("there is no memory for the stack"));
    // SAFETY: no other thread exists yet, and the stack is new.
    unsafe {
        MAIN = thread;
        (*thread).set_stack(stack);
        arch::run_on_stack(stack.top, begin, thread as usize)
    }
}

/// Runs `function`, which takes nothing and must catch everything, in a new thread whose
/// [`ark_thread_object`] is `object`. A `stack_size` of 0 is the default. Gives false if the system refuses.
#[unsafe(no_mangle)]
extern "C" fn ark_thread_start(
    thread: &mut Thread,
    function: usize,
    object: Option<Object>,
    stack_size: usize,
) -> bool {
    let mut heap = thread.lock(&heap::HEAP);
    heap.threads.free_ended();
    // Frames here can be larger than a JVM's, so a size that was chosen for one is doubled.
    let Some(stack) = Stack::new(stack_size.min(1 << 40) * 2) else { return false };
    let new = heap.threads.add_beside(thread, function, object);
    // SAFETY: `free_ended` keeps the stack and the flag until the kernel has cleared it.
    unsafe {
        (*new).set_stack(stack);
        let started = platform::spawn(stack.top, &(*new).alive, begin, new as usize);
        if !started {
            (*new).alive.store(0, Relaxed);
            heap.threads.remove(&*new);
            heap.threads.ended.push(new);
        }
        started
    }
}

/// Called when a thread's function has returned. The first thread takes the process with it.
#[unsafe(no_mangle)]
extern "C" fn ark_thread_end(thread: &mut Thread) -> ! {
    // SAFETY: it is written once, before other threads start.
    if core::ptr::eq(thread, unsafe { MAIN }) {
        crate::api::process::ark_exit(thread, 0);
    }
    locks::return_unused_id(thread);
    if let Some(fiber) = &thread.fiber {
        (fiber.end)(thread);
    }
    let mut heap = thread.lock(&heap::HEAP);
    heap.adopt(&mut thread.mutator);
    heap.threads.remove(thread);
    heap.threads.ended.push(thread);
    drop(heap);
    platform::exit_thread()
}

#[unsafe(no_mangle)]
extern "C" fn ark_thread_object(thread: &Thread) -> Option<Object> {
    thread.object
}

#[unsafe(no_mangle)]
extern "C" fn ark_thread_set_object(thread: &mut Thread, object: Option<Object>) {
    thread.object = object;
}

/// Lowers the stack limit, so that the exception for an overflow can be built.
#[unsafe(no_mangle)]
extern "C" fn ark_stack_overflow(thread: &mut Thread) {
    if thread.head.stack_limit != thread.stack.limit() {
        fatal("the stack overflowed while an overflow was being reported");
    }
    thread.overflowed_at = arch::frame_pointer() + 1;
    thread.head.stack_limit -= OVERFLOW_STACK;
}
