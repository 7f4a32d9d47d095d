//! What needs AArch64 assembly.

use core::arch::{asm, global_asm};

pub type Vector = core::arch::aarch64::uint8x16_t;

pub const SYS_EXIT: usize = 93;
pub const SYS_EXIT_GROUP: usize = 94;
pub const SYS_SIGNAL_ACTION: usize = 134;
pub const SYS_SIGNAL_MASK: usize = 135;
pub const SYS_SIGNAL_DESCRIPTOR: usize = 74;
pub const SYS_KILL: usize = 129;
pub const SYS_EXECUTE: usize = 221;
pub const SYS_CLOCK: usize = 113;
pub const SYS_CLONE: usize = 220;

global_asm!(
    ".pushsection .text._start,\"ax\",@progbits",
    ".globl _start",
    "_start:",
    "mov x29, xzr",
    "mov x0, sp",
    "bl {start}",
    ".popsection",
    start = sym super::start,
);

/// Rust's atomics ask this which instructions they may use. No answer leaves them the portable ones.
#[unsafe(no_mangle)]
extern "C" fn getauxval(_: usize) -> usize {
    0
}

/// The registers that a call keeps.
pub type Registers = [usize; 18];

/// Saves the registers that may hold the callers' references, and gives the stack pointer.
#[inline(always)]
pub fn save_registers(registers: &mut Registers) -> usize {
    let stack_pointer;
    // SAFETY: it writes only `registers`.
    unsafe {
        asm!(
            "stp x19, x20, [x0]", "stp x21, x22, [x0, 16]", "stp x23, x24, [x0, 32]",
            "stp x25, x26, [x0, 48]", "stp x27, x28, [x0, 64]",
            "stp d8, d9, [x0, 80]", "stp d10, d11, [x0, 96]", "stp d12, d13, [x0, 112]", "stp d14, d15, [x0, 128]",
            "mov x0, sp",
            inout("x0") registers.as_mut_ptr() => stack_pointer,
            options(nostack, preserves_flags),
        );
    }
    stack_pointer
}

#[inline(always)]
pub fn prefetch(address: usize) {
    // SAFETY: a prefetch cannot fault.
    unsafe { asm!("prfm pstl1keep, [{}]", in(reg) address, options(nomem, nostack, preserves_flags)) };
}

#[inline(always)]
pub fn frame_pointer() -> usize {
    let frame;
    // SAFETY: it reads a register.
    unsafe { asm!("mov {}, x29", out(reg) frame, options(nomem, nostack, preserves_flags)) };
    frame
}

/// # Safety
/// The addresses must be those of a handler in a live frame of compiled code.
pub unsafe fn resume(code: usize, stack_pointer: usize, frame: usize, thread: usize) -> ! {
    // SAFETY: the caller's promise. A handler expects only these registers.
    unsafe {
        asm!(
            "mov sp, x3", "mov x29, x4", "br x2",
            in("x2") code, in("x3") stack_pointer, in("x4") frame, in("x21") thread,
            options(noreturn),
        )
    }
}

/// # Safety
/// `stack_top` must be the aligned end of an unused stack.
pub unsafe fn run_on_stack(stack_top: usize, entry: extern "C" fn(usize) -> !, argument: usize) -> ! {
    // SAFETY: the caller's promise.
    unsafe {
        asm!("mov sp, x2", "mov x29, xzr", "blr x1", in("x0") argument, in("x1") entry, in("x2") stack_top, options(noreturn))
    }
}

/// Leaves this stack, with its state at `saved`, for the one whose state is `context`. A new one is given `argument`.
///
/// # Safety
/// `context` must come from this function or from [`super::new_context`], and be used once.
#[inline(always)]
pub unsafe fn switch(saved: *mut usize, context: usize, argument: usize) {
    // SAFETY: the caller's promise. Every register is either restored or declared lost.
    unsafe {
        asm!(
            "stp x19, x29, [sp, -16]!", "adr x9, 2f", "str x9, [sp, -16]!", "mov x9, sp", "str x9, [x1]",
            "mov sp, x2", "mov x29, xzr", "ldr x9, [sp], 16", "br x9",
            "2:", "ldp x19, x29, [sp], 16",
            in("x0") argument, in("x1") saved, in("x2") context,
            out("x20") _, out("x21") _, out("x22") _, out("x23") _, out("x24") _,
            out("x25") _, out("x26") _, out("x27") _, out("x28") _, clobber_abi("C"),
        )
    }
}

/// # Safety
/// As [`super::spawn`].
pub unsafe fn clone(
    flags: usize,
    stack_top: usize,
    alive: *mut u32,
    entry: extern "C" fn(usize) -> !,
    argument: usize,
) -> isize {
    let result;
    // SAFETY: the child never returns into this frame.
    unsafe {
        asm!(
            "svc 0", "cbnz x0, 2f",
            "mov x29, xzr", "mov x0, x10", "blr x9",
            "2:",
            inout("x0") flags => result, in("x1") stack_top, in("x2") 0, in("x3") 0, in("x4") alive,
            in("x8") SYS_CLONE, in("x9") entry, in("x10") argument,
            options(nostack),
        );
    }
    result
}

/// # Safety
/// Whatever that system call needs.
pub unsafe fn system_call(number: usize, args: [usize; 4]) -> isize {
    let result;
    // SAFETY: the caller's promise.
    unsafe {
        asm!(
            "svc 0",
            in("x8") number, inout("x0") args[0] => result, in("x1") args[1], in("x2") args[2], in("x3") args[3],
            options(nostack),
        );
    }
    result
}

pub fn exit(call: usize, code: i32) -> ! {
    // SAFETY: both exit calls end the thread.
    unsafe { asm!("svc 0", in("x8") call, in("x0") code, options(noreturn, nostack)) }
}

#[inline(always)]
pub fn with_wide_vectors(body: impl FnOnce()) {
    body();
}

/// The processor that the program was built for, unless this one is as good.
pub fn lacking_processor(level: u32) -> Option<&'static str> {
    const AT_HWCAP: usize = 16;
    const ATOMICS: usize = 1 << 8;
    let first = super::arguments().count() + super::environment().count() + 3;
    let stack = super::INITIAL_STACK.load(core::sync::atomic::Ordering::Relaxed).cast::<usize>();
    // SAFETY: the kernel's pairs follow the environment, and end with a zero key.
    let pairs = (first..).step_by(2).map(|index| unsafe { (*stack.add(index), *stack.add(index + 1)) });
    let mut pairs = pairs.take_while(|&(key, _)| key != 0);
    (level > 0 && !pairs.any(|(key, bits)| key == AT_HWCAP && bits & ATOMICS != 0)).then_some("armv8.1-a")
}

/// Where a signal's handler returns to.
#[unsafe(naked)]
pub extern "C" fn return_from_signal() {
    core::arch::naked_asm!("mov x8, #139", "svc #0")
}
