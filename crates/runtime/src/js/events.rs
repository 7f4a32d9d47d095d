//! The event loop's wait, and the descriptors that it waits on. A negative result is a negated error number.

use alloc::vec::Vec;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fs::{self, OFlags};
use rustix::net::{self, AddressFamily, SocketFlags, SocketType};
use rustix::process::{Pid, PidfdFlags, pidfd_open};

use crate::api::console::{borrow, flush};
use crate::api::status::{descriptor, descriptor_pair, done};
use crate::object::Object;
use crate::platform::arch;
use crate::thread::Thread;

pub(super) fn timespec(milliseconds: f64) -> Timespec {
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
    let file = borrow(descriptor);
    done(fs::fcntl_getfl(file).and_then(|flags| fs::fcntl_setfl(file, flags | OFlags::NONBLOCK)))
}

/// Holds back the signals whose bits, counted from signal 1, are set, and has `descriptor` report them. With -1 it makes one.
#[unsafe(no_mangle)]
extern "C" fn ark_js_catch_signals(descriptor: i32, signals: u64) -> i64 {
    const SET_MASK: usize = 2;
    let (set, flags) = (core::ptr::from_ref(&signals) as usize, (OFlags::CLOEXEC | OFlags::NONBLOCK).bits() as usize);
    // SAFETY: both calls only read the set, which outlives them.
    unsafe {
        arch::system_call(arch::SYS_SIGNAL_MASK, [SET_MASK, set, 0, 8]);
        arch::system_call(arch::SYS_SIGNAL_DESCRIPTOR, [descriptor as usize, set, 8, flags]) as i64
    }
}

/// A descriptor that becomes readable when a child has ended.
#[unsafe(no_mangle)]
extern "C" fn ark_js_child_descriptor(child: i32) -> i64 {
    let child = Pid::from_raw(child.max(0)).ok_or(rustix::io::Errno::INVAL);
    descriptor(child.and_then(|child| pidfd_open(child, PidfdFlags::empty())))
}

/// Two connected sockets, the first shifted above the second's 32 bits.
#[unsafe(no_mangle)]
extern "C" fn ark_js_socket_pair() -> i64 {
    descriptor_pair(net::socketpair(AddressFamily::UNIX, SocketType::STREAM, SocketFlags::CLOEXEC, None))
}
