//! Walks frame pointers, to throw exceptions and to make stack traces.

use core::ffi::CStr;

use abi::{CallSite, CodeTable, Frame, Handler, NO_FRAME, Scope};

use crate::object::Object;
use crate::platform::{arch, fatal};
use crate::string;
use crate::thread::Thread;

// SAFETY: the compiler defines this symbol with this layout, and it is read-only.
unsafe extern "C" {
    #[link_name = "ark_code"]
    pub safe static CODE: CodeTable;
}

fn at_offset<T>(offset: u32) -> *const T {
    (&raw const CODE as usize + offset as usize) as *const T
}

fn table<T>(range: abi::Range) -> &'static [T] {
    // SAFETY: each range of the code table is asked for with the type that it documents.
    unsafe { core::slice::from_raw_parts(at_offset(range.start), (range.end - range.start) as usize / size_of::<T>()) }
}

/// For each caller, from `frame`'s outwards: the offset in the code that it resumes at, and its frame pointer.
fn callers(mut frame: usize) -> impl Iterator<Item = (u32, usize)> {
    core::iter::from_fn(move || {
        // SAFETY: all code keeps frame pointers, and each thread starts with a null one.
        let [caller, return_address] = unsafe { *(frame as *const [usize; 2]).as_ref()? };
        frame = caller;
        Some((return_address.wrapping_sub(CODE.code) as u32, caller))
    })
}

#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn ark_throw(thread: &mut Thread, exception: Object) -> ! {
    thread.head.exception = exception.address();
    let handlers: &[Handler] = table(CODE.handlers);
    for (offset, frame) in callers(arch::frame_pointer()) {
        if let Ok(index) = handlers.binary_search_by_key(&offset, |handler| handler.return_offset) {
            let stack_pointer = frame - handlers[index].frame_size as usize;
            thread.unwound_to(stack_pointer);
            let code = CODE.code + handlers[index].handler_offset as usize;
            // SAFETY: the table pairs that handler with this call, whose frame is live.
            unsafe { arch::resume(code, stack_pointer, frame, &raw mut *thread as usize) }
        }
    }
    fatal("an exception reached the end of a thread")
}

/// Fills an `i32` array with the frames of the current stack, innermost first, and gives how many it wrote.
#[unsafe(no_mangle)]
#[inline(never)]
extern "C" fn ark_stack_capture(output: Object) -> i32 {
    let (calls, frames): (&[CallSite], &[Frame]) = (table(CODE.calls), table(CODE.frames));
    let present = |frame: u32| (frame != NO_FRAME).then_some(frame);
    let found = callers(arch::frame_pointer()).flat_map(|(offset, _)| {
        let site = calls.partition_point(|call| call.offset <= offset).checked_sub(1);
        let innermost = site.and_then(|site| present(calls[site].frame));
        core::iter::successors(innermost, move |&frame| present(frames[frame as usize].caller))
    });
    // SAFETY: the caller passes an `i32` array of its own.
    unsafe { output.elements::<u32>() }.iter_mut().zip(found).map(|(slot, frame)| *slot = frame).count() as i32
}

fn frame(index: u32) -> &'static Frame {
    &table(CODE.frames)[index as usize]
}

fn scope_text(thread: &mut Thread, index: u32, part: fn(&Scope) -> u32) -> Object {
    let offset = part(&table(CODE.scopes)[frame(index).scope as usize]);
    // SAFETY: the offsets of a scope are those of zero-terminated strings.
    string::from_utf8(thread, unsafe { CStr::from_ptr(at_offset(offset)) }.to_bytes())
}

/// The function's name in a frame that [`ark_stack_capture`] gave.
#[unsafe(no_mangle)]
extern "C" fn ark_frame_function(thread: &mut Thread, frame: u32) -> Object {
    scope_text(thread, frame, |scope| scope.name)
}

/// The file's name, without its folder.
#[unsafe(no_mangle)]
extern "C" fn ark_frame_file(thread: &mut Thread, frame: u32) -> Object {
    scope_text(thread, frame, |scope| scope.file)
}

#[unsafe(no_mangle)]
extern "C" fn ark_frame_line(index: u32) -> u32 {
    frame(index).line
}
