//! The form that the runtime takes in a program that is linked with a C library.
//!
//! That library then starts the process and its threads, so that its own state is set up in each. The
//! driver compiles `hosted.c`, which calls the functions here and supplies the [`Host`].

use core::ffi::c_char;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicPtr, AtomicU32};

use super::{INITIAL_STACK, arch};

pub type Entry = extern "C" fn(usize) -> !;

/// The same as `struct host` in `hosted.c`.
#[repr(C)]
pub struct Host {
    /// As [`super::spawn`].
    pub spawn: unsafe extern "C" fn(stack_top: usize, alive: &AtomicU32, entry: Entry, argument: usize) -> bool,
    pub exit_thread: extern "C" fn() -> !,
    pub exit_process: extern "C" fn(code: i32) -> !,
    /// Appends to C's standard output, and then flushes that if asked to. Gives 0 or an error number.
    pub write_output: unsafe extern "C" fn(bytes: *const u8, length: usize, flushes: bool) -> i32,
}

static HOST: AtomicPtr<Host> = AtomicPtr::new(core::ptr::null_mut());

pub fn host() -> Option<&'static Host> {
    // SAFETY: it is null or a constant of the executable.
    unsafe { HOST.load(Relaxed).as_ref() }
}

/// Runs before any C constructor, so that nothing else can take the heap's addresses.
#[unsafe(no_mangle)]
extern "C" fn ark_hosted_prepare(arguments: *mut *const c_char, host: &'static Host) {
    INITIAL_STACK.store(arguments.wrapping_sub(1), Relaxed);
    HOST.store(core::ptr::from_ref(host).cast_mut(), Relaxed);
    super::prepare();
}

#[unsafe(no_mangle)]
extern "C" fn ark_hosted_main() -> ! {
    crate::thread::run_main()
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ark_hosted_run(stack_top: usize, entry: Entry, argument: usize) -> ! {
    // SAFETY: the host passes on what `spawn` was given.
    unsafe { arch::run_on_stack(stack_top, entry, argument) }
}
