//! The system calls that only Node's modules need. A negative result is a negated error number.

use alloc::vec::Vec;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{self, AtFlags, CWD, Mode, OFlags, Timestamps};

use crate::api::console::{borrow, flush, to_status};
use crate::object::Object;
use crate::string;
use crate::thread::Thread;

fn path_bytes(path: Object) -> Vec<u8> {
    let mut bytes = Vec::new();
    string::units(path).encode_utf8(char::REPLACEMENT_CHARACTER, &mut bytes);
    bytes
}

fn done(result: rustix::io::Result<()>) -> i64 {
    to_status(result.map(|()| 0))
}

fn timespec(milliseconds: f64) -> Timespec {
    let seconds = libm::floor(milliseconds / 1e3);
    Timespec { tv_sec: seconds as i64, tv_nsec: ((milliseconds - seconds * 1e3) * 1e6) as _ }
}

/// Waits on pairs of a descriptor and its events, and puts what happened in each second number's high
/// half. A negative timeout is for ever.
#[unsafe(no_mangle)]
extern "C" fn ark_js_poll(thread: &mut Thread, requests: Object, count: u32, milliseconds: i32) {
    // SAFETY: the caller passes an `i32` array of its own.
    let pairs = &mut unsafe { requests.elements::<i32>() }.as_chunks_mut::<2>().0[..count as usize];
    let request = |&[descriptor, events]: &[i32; 2]| {
        PollFd::from_borrowed_fd(borrow(descriptor), PollFlags::from_bits_truncate(events as u16))
    };
    let mut polled: Vec<PollFd<'_>> = pairs.iter().map(request).collect();
    // An interrupted wait only makes the loop go round again.
    let _ = thread.blocking(|| {
        flush();
        poll(&mut polled, (milliseconds >= 0).then(|| timespec(milliseconds.into())).as_ref())
    });
    pairs.iter_mut().zip(polled).for_each(|(pair, polled)| pair[1] = i32::from(polled.revents().bits()) << 16);
}

#[unsafe(no_mangle)]
extern "C" fn ark_js_set_non_blocking(descriptor: i32) -> i64 {
    done(fs::fcntl_setfl(borrow(descriptor), OFlags::NONBLOCK))
}

#[unsafe(no_mangle)]
extern "C" fn ark_js_set_mode(path: Object, mode: u32) -> i64 {
    done(fs::chmod(&*path_bytes(path), Mode::from_raw_mode(mode)))
}

/// The times are in milliseconds.
#[unsafe(no_mangle)]
extern "C" fn ark_js_set_times(path: Object, accessed: f64, modified: f64) -> i64 {
    let times = Timestamps { last_access: timespec(accessed), last_modification: timespec(modified) };
    done(fs::utimensat(CWD, &*path_bytes(path), &times, AtFlags::empty()))
}

#[unsafe(no_mangle)]
extern "C" fn ark_js_remove(path: Object, is_folder: bool) -> i64 {
    done(fs::unlinkat(CWD, &*path_bytes(path), if is_folder { AtFlags::REMOVEDIR } else { AtFlags::empty() }))
}

#[unsafe(no_mangle)]
extern "C" fn ark_js_change_folder(path: Object) -> i64 {
    done(rustix::process::chdir(&*path_bytes(path)))
}

#[unsafe(no_mangle)]
extern "C" fn ark_js_process_id() -> i32 {
    rustix::process::getpid().as_raw_nonzero().get()
}

/// The columns of a terminal, or 0.
#[unsafe(no_mangle)]
extern "C" fn ark_js_terminal_columns(descriptor: i32) -> u32 {
    rustix::termios::tcgetwinsize(borrow(descriptor)).map_or(0, |size| size.ws_col.into())
}

#[unsafe(no_mangle)]
extern "C" fn ark_js_is_aarch64() -> bool {
    cfg!(target_arch = "aarch64")
}
