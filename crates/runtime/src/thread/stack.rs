//! The memory that a thread's frames live in.

use crate::platform;

pub const MAIN_STACK: usize = 8 << 20;
const LEAST_STACK: usize = 1 << 20;
/// Room below the limit for functions that do not check it, and for the runtime.
const UNCHECKED_STACK: usize = 384 << 10;
/// Room to build the exception for an overflow.
pub const OVERFLOW_STACK: usize = 128 << 10;

#[derive(Clone, Copy, Default)]
pub struct Stack {
    bottom: usize,
    pub top: usize,
}

impl Stack {
    /// Has at least `size` bytes above its limit. They cost nothing until they are used.
    pub fn new(size: usize) -> Option<Stack> {
        let size = size.max(LEAST_STACK).checked_next_multiple_of(64 << 10)? + UNCHECKED_STACK + OVERFLOW_STACK;
        let bottom = platform::reserve(0, size)?;
        platform::set_huge_pages(bottom, size, false);
        Some(Stack { bottom, top: bottom + size })
    }

    pub fn limit(self) -> usize {
        self.bottom + UNCHECKED_STACK + OVERFLOW_STACK
    }

    /// # Safety
    /// Nothing may use the stack again.
    pub unsafe fn free(self) {
        // SAFETY: the caller's promise.
        unsafe { platform::unmap(self.bottom, self.top - self.bottom) };
    }
}
