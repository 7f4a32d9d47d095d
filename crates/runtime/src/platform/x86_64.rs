//! What needs x86-64 assembly.

use core::arch::x86_64::__cpuid_count;
use core::arch::{asm, global_asm};
use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;

pub type Vector = core::arch::x86_64::__m256i;

pub const SYS_EXIT: usize = 60;
pub const SYS_EXIT_GROUP: usize = 231;
pub const SYS_SIGNAL_ACTION: usize = 13;
pub const SYS_SIGNAL_MASK: usize = 14;
pub const SYS_SIGNAL_DESCRIPTOR: usize = 289;
pub const SYS_KILL: usize = 62;
pub const SYS_EXECUTE: usize = 59;
pub const SYS_CLOCK: usize = 228;
pub const SYS_CLONE: usize = 56;

global_asm!(
    ".pushsection .text._start,\"ax\",@progbits",
    ".globl _start",
    "_start:",
    "xor ebp, ebp",
    "mov rdi, rsp",
    "call {start}",
    ".popsection",
    start = sym super::start,
);

/// The registers that a call keeps.
pub type Registers = [usize; 6];

/// Saves the registers that may hold the callers' references, and gives the stack pointer.
#[inline(always)]
pub fn save_registers(registers: &mut Registers) -> usize {
    let stack_pointer;
    // SAFETY: it writes only `registers`.
    unsafe {
        asm!(
            "mov [rax], rbx", "mov [rax + 8], rbp", "mov [rax + 16], r12",
            "mov [rax + 24], r13", "mov [rax + 32], r14", "mov [rax + 40], r15",
            "mov rax, rsp",
            inout("rax") registers.as_mut_ptr() => stack_pointer,
            options(nostack, preserves_flags),
        );
    }
    stack_pointer
}

#[inline(always)]
pub fn prefetch(address: usize) {
    // SAFETY: a prefetch cannot fault.
    unsafe { asm!("prefetcht0 [{}]", in(reg) address, options(nomem, nostack, preserves_flags)) };
}

#[inline(always)]
pub fn frame_pointer() -> usize {
    let frame;
    // SAFETY: it reads a register.
    unsafe { asm!("mov {}, rbp", out(reg) frame, options(nomem, nostack, preserves_flags)) };
    frame
}

/// # Safety
/// The addresses must be those of a handler in a live frame of compiled code.
pub unsafe fn resume(code: usize, stack_pointer: usize, frame: usize, thread: usize) -> ! {
    // SAFETY: the caller's promise. A handler expects only these registers.
    unsafe {
        asm!(
            "mov rsp, rcx", "mov rbp, rdx", "jmp rax",
            in("rax") code, in("rcx") stack_pointer, in("rdx") frame, in("r15") thread,
            options(noreturn),
        )
    }
}

/// # Safety
/// `stack_top` must be the aligned end of an unused stack.
pub unsafe fn run_on_stack(stack_top: usize, entry: extern "C" fn(usize) -> !, argument: usize) -> ! {
    // SAFETY: the caller's promise.
    unsafe {
        asm!("mov rsp, rcx", "xor ebp, ebp", "call rax", in("rax") entry, in("rcx") stack_top, in("rdi") argument, options(noreturn))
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
            "push rbx", "push rbp", "lea rax, [rip + 2f]", "push rax", "mov [rsi], rsp",
            "mov rsp, rdx", "xor ebp, ebp", "pop rax", "jmp rax",
            "2:", "pop rbp", "pop rbx",
            in("rdi") argument, in("rsi") saved, in("rdx") context,
            out("r12") _, out("r13") _, out("r14") _, out("r15") _, clobber_abi("C"),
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
            "syscall", "test eax, eax", "jnz 2f",
            "xor ebp, ebp", "mov rdi, r13", "call r12",
            "2:",
            inout("rax") SYS_CLONE => result, in("rdi") flags, in("rsi") stack_top, in("rdx") 0, in("r10") alive,
            in("r8") 0, in("r12") entry, in("r13") argument, out("rcx") _, out("r11") _,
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
            "syscall",
            inout("rax") number => result, in("rdi") args[0], in("rsi") args[1], in("rdx") args[2], in("r10") args[3],
            out("rcx") _, out("r11") _,
            options(nostack),
        );
    }
    result
}

pub fn exit(call: usize, code: i32) -> ! {
    // SAFETY: both exit calls end the thread.
    unsafe { asm!("syscall", in("rax") call, in("rdi") code, options(noreturn, nostack)) }
}

static HAS_AVX2: AtomicBool = AtomicBool::new(false);

/// Runs `body` with the widest vectors that the processor has. The runtime itself asks only for x86-64-v2.
#[inline(always)]
pub fn with_wide_vectors(body: impl FnOnce()) {
    #[target_feature(enable = "avx2")]
    fn widely(body: impl FnOnce()) {
        body();
    }
    // SAFETY: the processor has the feature.
    if HAS_AVX2.load(Relaxed) { unsafe { widely(body) } } else { body() }
}

/// The processor that the program was built for, unless this one is as good.
#[allow(unused_unsafe, reason = "`cpuid` is safe only in newer compilers")]
pub fn lacking_processor(level: u32) -> Option<&'static str> {
    const V2: u32 = 1 | 1 << 9 | 1 << 13 | 1 << 19 | 1 << 20 | 1 << 23;
    const V3: u32 = 1 << 12 | 1 << 22 | 1 << 27 | 1 << 28 | 1 << 29;
    const V3_EXTENDED: u32 = 1 << 3 | 1 << 5 | 1 << 8;
    const V4_EXTENDED: u32 = 1 << 16 | 1 << 17 | 1 << 28 | 1 << 30 | 1 << 31;
    let has = |bits: u32, wanted: u32| bits & wanted == wanted;
    // SAFETY: every x86-64 has the first leaf. One with AVX has the seventh too, and `xgetbv` is among the bits tested.
    let (basic, extended, saved) = unsafe {
        let basic = __cpuid_count(1, 0).ecx;
        let mut saved = 0;
        if has(basic, V3) {
            asm!("xgetbv", in("ecx") 0, out("eax") saved, out("edx") _, options(nomem, nostack));
        }
        (basic, if saved == 0 { 0 } else { __cpuid_count(7, 0).ebx }, saved)
    };
    let is_v3 = has(extended, V3_EXTENDED) && has(saved, 0x06);
    HAS_AVX2.store(is_v3, Relaxed);
    match level {
        4.. => (!(is_v3 && has(extended, V4_EXTENDED) && has(saved, 0xE0))).then_some("x86-64-v4"),
        3 => (!is_v3).then_some("x86-64-v3"),
        _ => (!has(basic, V2)).then_some("x86-64-v2"),
    }
}

/// Where a signal's handler returns to.
#[unsafe(naked)]
pub extern "C" fn return_from_signal() {
    core::arch::naked_asm!("mov eax, 15", "syscall")
}
