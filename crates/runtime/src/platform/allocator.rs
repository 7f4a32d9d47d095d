//! The allocator behind the runtime's own `Vec`s and `Box`es, which are not in the collected heap.

use core::alloc::{GlobalAlloc, Layout};
use core::ptr::null_mut;

use dlmalloc::Dlmalloc;

use crate::sync::Mutex;

struct Pages;

// SAFETY: `alloc` gives fresh zeroed mappings, and `free` is given only those.
unsafe impl dlmalloc::Allocator for Pages {
    fn alloc(&self, size: usize) -> (*mut u8, usize, u32) {
        super::reserve(0, size).map_or((null_mut(), 0, 0), |start| (start as *mut u8, size, 0))
    }

    fn remap(&self, _: *mut u8, _: usize, _: usize, _: bool) -> *mut u8 {
        null_mut()
    }

    fn free_part(&self, start: *mut u8, old_size: usize, new_size: usize) -> bool {
        self.free(start.wrapping_add(new_size), old_size - new_size)
    }

    fn free(&self, start: *mut u8, size: usize) -> bool {
        // SAFETY: dlmalloc has finished with the range.
        unsafe { super::unmap(start as usize, size) }
    }

    fn can_release_part(&self, _: u32) -> bool {
        true
    }

    fn allocates_zeros(&self) -> bool {
        true
    }

    fn page_size(&self) -> usize {
        // The largest page size of either target.
        64 << 10
    }
}

struct Allocator(Mutex<Dlmalloc<Pages>>);

#[global_allocator]
static ALLOCATOR: Allocator = Allocator(Mutex::new(Dlmalloc::new_with_allocator(Pages)));

// SAFETY: each call passes its own contract on to dlmalloc, under the lock.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: as above.
        unsafe { self.0.lock().malloc(layout.size(), layout.align()) }
    }

    unsafe fn dealloc(&self, start: *mut u8, layout: Layout) {
        // SAFETY: as above.
        unsafe { self.0.lock().free(start, layout.size(), layout.align()) }
    }
}
