//! The process's arguments, environment, clocks and exit.

use rustix::time::{ClockId, clock_gettime};

use super::console;
use crate::object::Object;
use crate::thread::Thread;
use crate::{heap, platform, string};

/// Argument `index`, where 0 is the program's name, or null past the last.
#[unsafe(no_mangle)]
extern "C" fn ark_argument(thread: &mut Thread, index: u32) -> Option<Object> {
    platform::arguments().nth(index as usize).map(|text| string::from_utf8(thread, text.to_bytes()))
}

/// Entry `index` of the environment as `NAME=value`, or null past the last.
#[unsafe(no_mangle)]
extern "C" fn ark_environment(thread: &mut Thread, index: u32) -> Option<Object> {
    platform::environment().nth(index as usize).map(|text| string::from_utf8(thread, text.to_bytes()))
}

#[unsafe(no_mangle)]
pub extern "C" fn ark_exit(thread: &mut Thread, code: i32) -> ! {
    thread.blocking(console::flush);
    thread.lock(&heap::HEAP).report();
    platform::exit_process(code)
}

fn nanoseconds(clock: ClockId) -> i64 {
    let time = clock_gettime(clock);
    time.tv_sec * 1_000_000_000 + time.tv_nsec
}

/// Nanoseconds since some moment in the past.
#[unsafe(no_mangle)]
pub extern "C" fn ark_time_monotonic() -> i64 {
    nanoseconds(ClockId::Monotonic)
}

/// Nanoseconds since 1970.
#[unsafe(no_mangle)]
extern "C" fn ark_time_wall() -> i64 {
    nanoseconds(ClockId::Realtime)
}

#[unsafe(no_mangle)]
pub extern "C" fn ark_processor_count() -> u32 {
    rustix::thread::sched_getaffinity(None).map_or(1, |set| set.count())
}
