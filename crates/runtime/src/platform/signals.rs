//! What a process does about a signal.

use core::ptr::{from_mut, from_ref};

use super::arch;

const BROKEN_PIPE: usize = 13;
/// `SIGHUP`, `SIGINT` and `SIGTERM`.
pub const ENDING: [usize; 3] = [1, 2, 15];

const DEFAULT: usize = 0;
const IGNORE: usize = 1;

/// Gives a signal one of the two actions above, or the address of an `extern "C" fn(i32)`.
///
/// # Safety
/// A function must be fit to run between any two instructions of any thread.
pub unsafe fn set_action(signal: usize, action: usize) {
    // SA_RESTORER, SA_RESTART and SA_NODEFER.
    const FLAGS: usize = 0x0400_0000 | 0x1000_0000 | 0x4000_0000;
    let record = [action, FLAGS, arch::return_from_signal as *const () as usize, 0];
    // SAFETY: the record outlives the call.
    unsafe { arch::system_call(arch::SYS_SIGNAL_ACTION, [signal, from_ref(&record) as usize, 0, 8]) };
}

/// Whether nothing has been said about a signal yet, by `nohup` or by C code for instance.
pub fn has_default_action(signal: usize) -> bool {
    let mut old = [0usize; 4];
    // SAFETY: the call only fills the record.
    unsafe { arch::system_call(arch::SYS_SIGNAL_ACTION, [signal, 0, from_mut(&mut old) as usize, 8]) };
    old[0] == DEFAULT
}

pub fn ignore_broken_pipes(ignores: bool) {
    // SAFETY: neither action is a function.
    unsafe { set_action(BROKEN_PIPE, if ignores { IGNORE } else { DEFAULT }) };
}

/// Ends the process as if it had never caught `signal`.
pub fn die_of(signal: usize) {
    // SAFETY: the action is no function, and `kill` takes no pointer.
    unsafe {
        set_action(signal, DEFAULT);
        arch::system_call(arch::SYS_KILL, [rustix::process::getpid().as_raw_nonzero().get() as usize, signal, 0, 0]);
    }
}
