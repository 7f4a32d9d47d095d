//! Threads, and stopping them for a pause.
//!
//! A thread is either running, or blocked with its registers saved. A pause waits until all the
//! others are blocked, and a blocked thread cannot run again during one.

mod fiber;
mod scheduler;
mod stack;

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::sync::atomic::Ordering::{Acquire, Relaxed, SeqCst};
use core::sync::atomic::{AtomicBool, AtomicU32};

use abi::ThreadHead;

pub use self::fiber::wake_one;
use self::stack::{MAIN_STACK, OVERFLOW_STACK, Stack};
use crate::api::{bigint, locks};
use crate::heap::{self, Mutator};
use crate::object::Object;
use crate::platform::{self, arch, fatal};
use crate::sync::{self, Guard, Mutex};

const RUNNING: u32 = 0;
const BLOCKED: u32 = 1;

/// 1 while a pause is wanted or under way.
static PAUSING: AtomicU32 = AtomicU32::new(0);
static ALONE: AtomicBool = AtomicBool::new(true);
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

/// Every thread that has not ended, and the ended ones whose stacks are still to be freed.
pub struct Threads {
    live: Vec<*mut Thread>,
    ended: Vec<*mut Thread>,
    last_serial: u32,
}

impl Threads {
    pub const fn new() -> Threads {
        Threads { live: Vec::new(), ended: Vec::new(), last_serial: 0 }
    }

    /// Adds a thread that has no stack yet, and is blocked until it starts.
    fn add(&mut self, function: usize, object: Option<Object>) -> *mut Thread {
        self.last_serial = (self.last_serial + 1) % (1 << 31);
        let thread = Box::into_raw(Box::new(Thread {
            head: ThreadHead {
                cursor: 0,
                limit: 0,
                stack_limit: 0,
                exception: 0,
                allocated: 0,
                poll: 0,
                is_main: self.live.is_empty(),
                is_alone: is_alone(),
            },
            object,
            serial: self.last_serial,
            locks: locks::Holder::default(),
            mutator: Mutator::default(),
            scratch: Default::default(),
            fiber: None,
            state: AtomicU32::new(BLOCKED),
            alive: AtomicU32::new(1),
            index: self.live.len(),
            function,
            stack: Stack::default(),
            overflowed_at: 0,
            saved_stack_pointer: 0,
            saved_registers: Default::default(),
        }));
        self.live.push(thread);
        thread
    }

    fn add_beside(&mut self, current: &mut Thread, function: usize, object: Option<Object>) -> *mut Thread {
        ALONE.store(false, Relaxed);
        current.head.is_alone = false;
        self.add(function, object)
    }

    fn remove(&mut self, thread: &Thread) {
        self.live.swap_remove(thread.index);
        // SAFETY: the list holds live threads, and only its holder uses their indexes.
        self.live.get(thread.index).into_iter().for_each(|&moved| unsafe { (*moved).index = thread.index });
    }

    /// Whether the thread with this object is asleep until it can take a lock.
    pub fn waits_for_lock(&self, object: Object) -> bool {
        // SAFETY: the list holds live threads.
        let mut threads = self.live.iter().map(|&thread| unsafe { &*thread });
        threads.any(|thread| thread.object == Some(object) && thread.locks.is_waiting.load(Relaxed))
    }

    fn free_ended(&mut self) {
        // SAFETY: once `alive` is zero, nothing uses the thread or its stack.
        self.ended.retain(|&thread| unsafe {
            let has_left = (*thread).alive.load(Acquire) == 0;
            if has_left {
                Box::from_raw(thread).stack.free();
            }
            !has_left
        });
    }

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

    fn set_stack(&mut self, stack: Stack) {
        (self.stack, self.head.stack_limit) = (stack, stack.limit());
    }

    /// Takes back the room that an overflow was given, once a handler is clear of it.
    pub fn unwound_to(&mut self, stack_pointer: usize) {
        if stack_pointer >= self.overflowed_at {
            self.head.stack_limit = self.stack.limit();
        }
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
    pub fn in_system<T>(&mut self, wait: impl FnOnce() -> T) -> T {
        let set_in_system = self.fiber.as_ref().map_or::<fn(bool), _>(|_| (), |fiber| fiber.set_in_system);
        set_in_system(true);
        let result = self.blocking(wait);
        set_in_system(false);
        result
    }

    fn block(&self) {
        self.state.store(BLOCKED, SeqCst);
        if PAUSING.load(SeqCst) != 0 {
            sync::wake(&self.state, 1);
        }
    }

    fn unblock(&self) {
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

/// Whether no second thread has ever been started.
pub fn is_alone() -> bool {
    ALONE.load(Relaxed)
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

/// Lowers the stack limit, so that the exception for an overflow can be built.
#[unsafe(no_mangle)]
extern "C" fn ark_stack_overflow(thread: &mut Thread) {
    if thread.head.stack_limit != thread.stack.limit() {
        fatal("the stack overflowed while an overflow was being reported");
    }
    thread.overflowed_at = arch::frame_pointer() + 1;
    thread.head.stack_limit -= OVERFLOW_STACK;
}
