//! Everything that a C library would otherwise provide: start-up, threads, memory and exit.

mod allocator;
#[cfg_attr(target_arch = "x86_64", path = "x86_64.rs")]
#[cfg_attr(target_arch = "aarch64", path = "aarch64.rs")]
pub mod arch;
mod bytes;
mod hosted;
pub mod signals;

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
    prepare();
    crate::thread::run_main()
}

fn prepare() {
    if let Some(processor) = arch::lacking_processor(crate::unwind::CODE.cpu_level) {
        fail_with(&["this processor lacks ", processor, ", which the program was built for; see ark-lsp's --cpu"]);
    }
    // As in HotSpot and Node, writing to a closed pipe is an error that the program can see.
    signals::ignore_broken_pipes(true);
    crate::heap::initialize();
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

pub fn set_huge_pages(address: usize, size: usize, are_wanted: bool) {
    let advice = if are_wanted { Advice::LinuxHugepage } else { Advice::LinuxNoHugepage };
    // SAFETY: the advice changes no contents. It is only advice, so failure does not matter.
    let _ = unsafe { mm::madvise(address as *mut c_void, size, advice) };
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

/// The state from which [`arch::switch`] starts `entry`.
///
/// # Safety
/// `stack_top` must be the aligned end of an unused stack.
pub unsafe fn new_context(stack_top: usize, entry: extern "C" fn(usize) -> !) -> usize {
    // SAFETY: the caller's promise.
    unsafe { *((stack_top - 16) as *mut usize) = entry as usize };
    stack_top - 16
}

/// The monotonic clock. `rustix` reads it sooner, but would add 2 KB to every executable.
pub fn microseconds() -> u64 {
    const MONOTONIC: usize = 1;
    let mut time = [0u64; 2];
    // SAFETY: the call writes seconds and nanoseconds there.
    unsafe { arch::system_call(arch::SYS_CLOCK, [MONOTONIC, time.as_mut_ptr() as usize, 0, 0]) };
    time[0] * 1_000_000 + time[1] / 1000
}

/// Copies the process, with the calling thread alone. Gives the child's id, 0 in the child, or a negated error number.
pub fn fork() -> isize {
    const SIGCHLD: usize = 17;
    // SAFETY: the child has its own copy of all memory.
    unsafe { arch::system_call(arch::SYS_CLONE, [SIGCHLD, 0, 0, 0]) }
}

/// Replaces the process with a program that blocks and ignores no signal. Returns only an error number.
///
/// # Safety
/// As for `execve`.
pub unsafe fn execute(path: *const u8, arguments: *const *const u8, environment: *const *const u8) -> i32 {
    const SET_MASK: usize = 2;
    signals::ignore_broken_pipes(false);
    // SAFETY: the empty set outlives the first call, and the second is the caller's promise.
    unsafe {
        arch::system_call(arch::SYS_SIGNAL_MASK, [SET_MASK, core::ptr::from_ref(&0u64) as usize, 0, 8]);
        -arch::system_call(arch::SYS_EXECUTE, [path as usize, arguments as usize, environment as usize, 0]) as i32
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
    fail_with(&[message])
}

#[cold]
fn fail_with(message: &[&str]) -> ! {
    crate::api::console::flush_if_free();
    for part in ["fatal error: "].iter().chain(message).chain(&["\n"]) {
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
