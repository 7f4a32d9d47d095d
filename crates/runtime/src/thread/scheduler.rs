//! Shares carriers among virtual threads, and keeps those that wait.
//!
//! As many carriers run as there are processors. One that enters a system call which may take long
//! stops counting, so that another takes its place. Nothing here waits for a pause while it holds the lock.

use alloc::boxed::Box;
use alloc::collections::{BTreeMap, BTreeSet, VecDeque};
use alloc::vec::Vec;
use core::sync::atomic::Ordering::{Relaxed, SeqCst};
use core::sync::atomic::{AtomicBool, AtomicU32};

use super::Thread;
use super::fiber::Carrier;
use super::stack::Stack;
use crate::api::process::{ark_processor_count, ark_time_monotonic};
use crate::platform::{self, fatal};
use crate::sync::{self, Mutex};

const MOST_SPARE_STACKS: usize = 256;
const NEVER: i64 = i64::MAX;

/// Why a virtual thread has left its carrier.
#[derive(Clone, Copy)]
pub enum Request {
    Yield,
    Wait { word: *const AtomicU32, expected: u32, timeout: Option<i64> },
    End,
}

/// The word that a thread waits on, and its place in the line.
type Ticket = (*const AtomicU32, u64);

struct Scheduler {
    ready: VecDeque<*mut Thread>,
    /// With their deadlines.
    waiting: BTreeMap<Ticket, (*mut Thread, i64)>,
    deadlines: BTreeSet<(i64, Ticket)>,
    tickets: u64,
    processors: u32,
    /// The carriers that are neither idle nor in a system call.
    active: u32,
    idle: u32,
    has_timer: bool,
}

static SCHEDULER: Mutex<Scheduler> = Mutex::new(Scheduler {
    ready: VecDeque::new(),
    waiting: BTreeMap::new(),
    deadlines: BTreeSet::new(),
    tickets: 0,
    processors: 0,
    active: 0,
    idle: 0,
    has_timer: false,
});
static IS_IN_USE: AtomicBool = AtomicBool::new(false);
static SPARE_STACKS: Mutex<Vec<Stack>> = Mutex::new(Vec::new());
/// How many idle carriers should go back to work.
static CALLS_TO_WORK: AtomicU32 = AtomicU32::new(0);
/// Changes when the earliest deadline does.
static EARLIER_DEADLINES: AtomicU32 = AtomicU32::new(0);

/// Starts a system thread that never ends.
fn spawn(entry: extern "C" fn(usize) -> !) {
    static ALIVE: AtomicU32 = AtomicU32::new(1);
    // SAFETY: the stack is never freed.
    if !Stack::new(0).is_some_and(|stack| unsafe { platform::spawn(stack.top, &ALIVE, entry, 0) }) {
        fatal("the system refused a thread to carry virtual threads");
    }
}

impl Scheduler {
    fn find_carrier(&mut self) {
        if self.ready.is_empty() || self.active >= self.processors {
            return;
        }
        self.active += 1;
        if self.idle == 0 {
            return spawn(carry);
        }
        self.idle -= 1;
        CALLS_TO_WORK.fetch_add(1, SeqCst);
        sync::wake(&CALLS_TO_WORK, 1);
    }

    fn add_waiter(&mut self, thread: *mut Thread, word: *const AtomicU32, timeout: Option<i64>) {
        self.tickets += 1;
        let ticket = (word, self.tickets);
        let deadline = timeout.map_or(NEVER, |timeout| ark_time_monotonic().saturating_add(timeout));
        self.waiting.insert(ticket, (thread, deadline));
        if deadline == NEVER {
            return;
        }
        self.deadlines.insert((deadline, ticket));
        if !core::mem::replace(&mut self.has_timer, true) {
            spawn(keep_time);
        } else if self.deadlines.first() == Some(&(deadline, ticket)) {
            EARLIER_DEADLINES.fetch_add(1, SeqCst);
            sync::wake(&EARLIER_DEADLINES, 1);
        }
    }

    fn wake(&mut self, ticket: Ticket) {
        let Some((thread, deadline)) = self.waiting.remove(&ticket) else { return };
        self.deadlines.remove(&(deadline, ticket));
        self.ready.push_back(thread);
        self.find_carrier();
    }

    /// Deals with the thread that has just left a carrier.
    fn serve(&mut self, thread: *mut Thread, request: Request) {
        match request {
            // SAFETY: the thread's stack keeps the word. A waker changes it before it takes this lock.
            Request::Wait { word, expected, timeout } if unsafe { (*word).load(SeqCst) } == expected => {
                self.add_waiter(thread, word, timeout)
            }
            Request::Wait { .. } | Request::Yield => self.ready.push_back(thread),
            Request::End => {}
        }
    }

    /// The next thread for a carrier, which is idle if there is none.
    fn next(&mut self) -> Option<*mut Thread> {
        let next = if self.active > self.processors { None } else { self.ready.pop_front() };
        if next.is_none() {
            self.active -= 1;
            self.idle += 1;
        }
        next
    }
}

/// # Safety
/// The thread must be ready, and taken from the queue.
unsafe fn run(carrier: &mut Carrier, thread: *mut Thread) -> Request {
    // SAFETY: the caller's promise. A thread that has ended is in no list, and has left its stack.
    unsafe {
        // A thread that is only queued needs no stack.
        if (*thread).stack.top == 0 {
            let spare = SPARE_STACKS.lock().pop();
            let stack = spare.or_else(|| Stack::new(0));
            (*thread).set_stack(stack.unwrap_or_else(|| fatal("there is no memory for a virtual thread's stack")));
        }
        let request = carrier.run(thread);
        if let Request::End = request {
            let (stack, mut spares) = (Box::from_raw(thread).stack, SPARE_STACKS.lock());
            if spares.len() < MOST_SPARE_STACKS { spares.push(stack) } else { stack.free() }
        }
        request
    }
}

extern "C" fn carry(_: usize) -> ! {
    let mut carrier = Carrier::new();
    loop {
        let mut next = SCHEDULER.lock().next();
        while let Some(thread) = next {
            // SAFETY: it came from the queue.
            let request = unsafe { run(&mut carrier, thread) };
            let mut scheduler = SCHEDULER.lock();
            scheduler.serve(thread, request);
            next = scheduler.next();
        }
        while CALLS_TO_WORK.fetch_update(SeqCst, SeqCst, |calls| calls.checked_sub(1)).is_err() {
            sync::wait(&CALLS_TO_WORK, 0, None);
        }
    }
}

extern "C" fn keep_time(_: usize) -> ! {
    loop {
        let (mut scheduler, now) = (SCHEDULER.lock(), ark_time_monotonic());
        while let Some(&(_, ticket)) = scheduler.deadlines.first().filter(|&&(deadline, _)| deadline <= now) {
            scheduler.wake(ticket);
        }
        let timeout = scheduler.deadlines.first().map(|&(deadline, _)| deadline - now);
        let changes = EARLIER_DEADLINES.load(SeqCst);
        drop(scheduler);
        sync::wait(&EARLIER_DEADLINES, changes, timeout);
    }
}

pub fn start(thread: *mut Thread) {
    let mut scheduler = SCHEDULER.lock();
    if !IS_IN_USE.load(Relaxed) {
        scheduler.processors = ark_processor_count();
        IS_IN_USE.store(true, SeqCst);
    }
    scheduler.ready.push_back(thread);
    scheduler.find_carrier();
}

/// Gives whether a virtual thread was waiting on `word`.
pub fn wake_one(word: *const AtomicU32) -> bool {
    if !IS_IN_USE.load(SeqCst) {
        return false;
    }
    let mut scheduler = SCHEDULER.lock();
    let first = scheduler.waiting.range((word, 0)..=(word, u64::MAX)).next().map(|(&ticket, _)| ticket);
    first.map(|ticket| scheduler.wake(ticket)).is_some()
}

/// Notes that the caller's carrier enters or leaves a system call that may take long.
pub fn set_in_system(enters: bool) {
    let mut scheduler = SCHEDULER.lock();
    scheduler.active = if enters { scheduler.active - 1 } else { scheduler.active + 1 };
    scheduler.find_carrier();
}
