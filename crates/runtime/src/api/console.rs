//! Reading and writing descriptors, with standard output buffered.
//!
//! The buffer is written before anything else that the outside can see: other writes, reads, waits
//! and the exit, by a signal too. On a terminal it is written at once.

use alloc::vec::Vec;

use rustix::event::{PollFd, PollFlags, Timespec};
use rustix::fd::BorrowedFd;
use rustix::io::{Errno, Result};

use super::status::{done, status};
use crate::object::Object;
use crate::string;
use crate::sync::Mutex;
use crate::thread::Thread;

pub const STDOUT: i32 = 1;
pub const STDERR: i32 = 2;
const BUFFER_SIZE: usize = 32 << 10;

struct Output {
    pending: Vec<u8>,
    is_terminal: Option<bool>,
    /// Why a flush failed, until the next write reports it.
    failure: Option<Errno>,
}

static OUTPUT: Mutex<Output> = Mutex::new(Output { pending: Vec::new(), is_terminal: None, failure: None });

pub fn borrow(descriptor: i32) -> BorrowedFd<'static> {
    // SAFETY: a number that is not open only makes the call fail.
    unsafe { BorrowedFd::borrow_raw(if descriptor < 0 { i32::MAX } else { descriptor }) }
}

pub fn write_all(descriptor: i32, mut bytes: &[u8]) -> Result<()> {
    let descriptor = borrow(descriptor);
    while !bytes.is_empty() {
        match rustix::io::write(descriptor, bytes) {
            Ok(count) => bytes = &bytes[count..],
            Err(Errno::INTR) => {}
            // Whoever shares the descriptor may have made it non-blocking.
            Err(Errno::AGAIN) => drop(rustix::event::poll(&mut [PollFd::new(&descriptor, PollFlags::OUT)], None)),
            Err(error) => return Err(error),
        }
    }
    Ok(())
}

impl Output {
    fn flush(&mut self) {
        self.failure = self.pass_on(true).err().or(self.failure);
    }

    /// Where there is a C library its buffer takes the place of ours, which keeps both writers in order.
    fn pass_on(&mut self, flushes: bool) -> Result<()> {
        // SAFETY: the host only reads the bytes.
        let hosted = crate::platform::host()
            .map(|host| unsafe { (host.write_output)(self.pending.as_ptr(), self.pending.len(), flushes) });
        let result = match hosted {
            None => write_all(STDOUT, &self.pending),
            Some(0) => Ok(()),
            Some(error) => Err(Errno::from_raw_os_error(error)),
        };
        self.pending.clear();
        result
    }
}

/// Writes what is buffered. Call it while blocked.
pub fn flush() {
    OUTPUT.lock().flush();
}

/// As [`flush`], for a caller that may already hold the buffer.
pub fn flush_if_free() {
    if let Some(mut output) = OUTPUT.try_lock() {
        output.flush();
    }
}

/// As [`flush_if_free`], for a signal's handler, which must not wait long for a reader that has stopped.
pub fn flush_before_dying() {
    // A pipe that has any room takes this much without blocking.
    const PIECE: usize = 4096;
    const PATIENCE: Timespec = Timespec { tv_sec: 1, tv_nsec: 0 };
    let (Some(output), descriptor) = (OUTPUT.try_lock(), borrow(STDOUT)) else { return };
    let has_room = || rustix::event::poll(&mut [PollFd::new(&descriptor, PollFlags::OUT)], Some(&PATIENCE)) == Ok(1);
    let _ = output.pending.chunks(PIECE).all(|piece| has_room() && write_all(STDOUT, piece).is_ok());
}

fn write(thread: &mut Thread, descriptor: i32, append: impl FnOnce(&mut Vec<u8>)) -> i64 {
    let result = if descriptor == STDOUT {
        let mut output = thread.lock(&OUTPUT);
        append(&mut output.pending);
        let is_terminal = *output.is_terminal.get_or_insert_with(|| {
            super::interrupts::catch();
            rustix::termios::isatty(borrow(STDOUT))
        });
        if let Some(failure) = output.failure.take() {
            output.pending.clear();
            Err(failure)
        } else if is_terminal || output.pending.len() >= BUFFER_SIZE || crate::platform::host().is_some() {
            thread.blocking(move || output.pass_on(is_terminal))
        } else {
            Ok(())
        }
    } else {
        let mut bytes = Vec::new();
        append(&mut bytes);
        thread.in_system(|| write_all(descriptor, &bytes))
    };
    done(result)
}

/// Writes a string as UTF-8, with `replacement` for each lone surrogate. Gives 0 or a negated error number.
#[unsafe(no_mangle)]
extern "C" fn ark_write_string(thread: &mut Thread, descriptor: i32, text: Object, replacement: u32) -> i64 {
    let replacement = char::from_u32(replacement).unwrap_or(char::REPLACEMENT_CHARACTER);
    write(thread, descriptor, |output| string::units(text).encode_utf8(replacement, output))
}

/// Writes all the bytes. Gives 0 or a negated error number.
#[unsafe(no_mangle)]
unsafe extern "C" fn ark_write_bytes(thread: &mut Thread, descriptor: i32, bytes: *const u8, length: u32) -> i64 {
    // SAFETY: the caller passes part of an array.
    write(thread, descriptor, |output| {
        output.extend_from_slice(unsafe { core::slice::from_raw_parts(bytes, length as usize) })
    })
}

/// Gives how many bytes it read, or a negated error number.
#[unsafe(no_mangle)]
unsafe extern "C" fn ark_read_bytes(thread: &mut Thread, descriptor: i32, bytes: *mut u8, length: u32) -> i64 {
    // SAFETY: the caller passes part of an array.
    let buffer = unsafe { core::slice::from_raw_parts_mut(bytes, length as usize) };
    status(thread.in_system(|| {
        rustix::io::retry_on_intr(|| rustix::io::read(borrow(descriptor), &mut *buffer)).map(|count| count as i64)
    }))
}

#[unsafe(no_mangle)]
extern "C" fn ark_flush(thread: &mut Thread) {
    thread.blocking(flush);
}

#[unsafe(no_mangle)]
extern "C" fn ark_is_terminal(descriptor: i32) -> bool {
    rustix::termios::isatty(borrow(descriptor))
}
