//! The list of threads.

use alloc::boxed::Box;
use alloc::vec::Vec;
use core::sync::atomic::Ordering::{Acquire, Relaxed};
use core::sync::atomic::{AtomicBool, AtomicU32};

use abi::ThreadHead;

use super::Thread;
use super::safepoints::BLOCKED;
use super::stack::Stack;
use crate::api::locks;
use crate::heap::Mutator;
use crate::object::Object;

static ALONE: AtomicBool = AtomicBool::new(true);

/// Whether no second thread has ever been started.
pub fn is_alone() -> bool {
    ALONE.load(Relaxed)
}

/// Every thread that has not ended, and the ended ones whose stacks are still to be freed.
pub struct Threads {
    pub(super) live: Vec<*mut Thread>,
    pub(super) ended: Vec<*mut Thread>,
    last_serial: u32,
}

impl Threads {
    pub const fn new() -> Threads {
        Threads { live: Vec::new(), ended: Vec::new(), last_serial: 0 }
    }

    /// Adds a thread that has no stack yet, and is blocked until it starts.
    pub(super) fn add(&mut self, function: usize, object: Option<Object>) -> *mut Thread {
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

    pub(super) fn add_beside(&mut self, current: &mut Thread, function: usize, object: Option<Object>) -> *mut Thread {
        ALONE.store(false, Relaxed);
        current.head.is_alone = false;
        self.add(function, object)
    }

    pub(super) fn remove(&mut self, thread: &Thread) {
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

    pub(super) fn free_ended(&mut self) {
        // SAFETY: once `alive` is zero, nothing uses the thread or its stack.
        self.ended.retain(|&thread| unsafe {
            let has_left = (*thread).alive.load(Acquire) == 0;
            if has_left {
                Box::from_raw(thread).stack.free();
            }
            !has_left
        });
    }
}
