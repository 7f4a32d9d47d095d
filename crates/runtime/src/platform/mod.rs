//! Everything that a C library would otherwise provide: start-up, threads, memory and exit.

mod allocator;
#[cfg_attr(target_arch = "x86_64", path = "x86_64.rs")]
#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
pub mod arch;
mod bytes;
mod hosted;

use core::ffi::{CStr, c_char, c_void};
use core::ptr::null_mut;
use core::sync::atomic::Ordering::Relaxed;
use core::sync::atomic::{AtomicPtr, AtomicU32};

use rustix::mm::{self, Advice, MapFlags, ProtFlags};

pub use self::hosted::host;

/// Where the kernel left the argument count, followed by the arguments and the environment.
static INITIAL_STACK: AtomicPtr<*const c_char> = AtomicPtr::new(null_mut());

extern "C" fn start(initial_stack: *mut *const c_char) -> ! {
    INITIAL_STACK.store(initial_stack, Relaxed);
    crate::heap::initialize();
    crate::thread::run_main()
}

fn strings_from(first: usize) -> impl Iterator<Item = &'static CStr> {
    // SAFETY: the kernel ends both lists with a null, and their strings last as long as the process.
    (first..)
        .map_while(|index| unsafe { (*INITIAL_STACK.load(Relaxed).add(index)).as_ref().map(|s| CStr::from_ptr(s)) })
}

/// The program's name, and then its arguments.
pub fn arguments() -> impl Iterator<Item = &'static CStr> {
    strings_from(1)
}

/// `NAME=value` entries.
pub fn environment() -> impl Iterator<Item = &'static CStr> {
    strings_from(arguments().count() + 2)
}

/// The whole number that an environment variable holds. `prefix` is its name and `=`.
pub fn numeric_setting(prefix: &[u8]) -> Option<usize> {
    let digits = environment().find_map(|entry| entry.to_bytes().strip_prefix(prefix))?;
    let push =
        |number: usize, &digit: &u8| number.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)? as usize);
    Some(digits.iter().try_fold(0, push).unwrap_or_else(|| fatal("an ARK_ variable must hold a whole number")))
}

/// Maps zeroed memory that costs nothing until it is touched, at `address` unless that is zero.
pub fn reserve(address: usize, size: usize) -> Option<usize> {
    let placement = if address == 0 { MapFlags::empty() } else { MapFlags::FIXED_NOREPLACE };
    let flags = MapFlags::PRIVATE | MapFlags::NORESERVE | placement;
    // SAFETY: a new mapping replaces nothing.
    let mapped = unsafe { mm::mmap_anonymous(address as *mut c_void, size, ProtFlags::READ | ProtFlags::WRITE, flags) };
    mapped.ok().map(|start| start as usize).filter(|&start| address == 0 || start == address)
}

/// # Safety
/// Nothing may use the range again.
pub unsafe fn unmap(address: usize, size: usize) -> bool {
    // SAFETY: the caller's promise.
    unsafe { mm::munmap(address as *mut c_void, size).is_ok() }
}

/// Gives whole pages back to the system. On success they read as zero.
///
/// # Safety
/// The range must hold nothing that is needed.
pub unsafe fn discard(address: usize, size: usize) -> bool {
    // SAFETY: the caller's promise.
    unsafe { mm::madvise(address as *mut c_void, size, Advice::LinuxDontNeed).is_ok() }
}

pub fn prefer_huge_pages(address: usize, size: usize) {
    // SAFETY: the advice changes no contents. It is only advice, so failure does not matter.
    let _ = unsafe { mm::madvise(address as *mut c_void, size, Advice::LinuxHugepage) };
}

/// Runs `entry(argument)` in a new thread. The kernel zeroes `alive` once it has left its stack.
///
/// # Safety
/// The stack and `alive` must stay mapped until then.
pub unsafe fn spawn(stack_top: usize, alive: &AtomicU32, entry: extern "C" fn(usize) -> !, argument: usize) -> bool {
    // CLONE_VM, FS, FILES, SIGHAND, THREAD, SYSVSEM and CHILD_CLEARTID.
    const FLAGS: usize = 0x100 | 0x200 | 0x400 | 0x800 | 0x1_0000 | 0x4_0000 | 0x20_0000;
    // SAFETY: the caller's promise.
    unsafe {
        match host() {
            Some(host) => (host.spawn)(stack_top, alive, entry, argument),
            None => arch::clone(FLAGS, stack_top, alive.as_ptr(), entry, argument) > 0,
        }
    }
}

pub fn exit_thread() -> ! {
    match host() {
        Some(host) => (host.exit_thread)(),
        None => arch::exit(arch::SYS_EXIT, 0),
    }
}

pub fn exit_process(code: i32) -> ! {
    match host() {
        Some(host) => (host.exit_process)(code),
        None => arch::exit(arch::SYS_EXIT_GROUP, code),
    }
}

/// Ends the process for a fault that the program cannot catch.
#[cold]
pub fn fatal(message: &str) -> ! {
    crate::api::console::flush_if_free();
    for part in ["fatal error: ", message, "\n"] {
        // SAFETY: the descriptor is only written to.
        let _ = rustix::io::write(unsafe { rustix::stdio::stderr() }, part.as_bytes());
    }
    exit_process(134)
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
    fatal("the runtime broke one of its own rules")
}

// The precompiled `core` and `alloc` name these, though nothing unwinds through Rust.
#[unsafe(no_mangle)]
extern "C" fn rust_eh_personality() {}

#[unsafe(no_mangle)]
extern "C" fn _Unwind_Resume() -> ! {
    fatal("a native exception was thrown")
}
