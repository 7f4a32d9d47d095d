//! The system calls that only Node's modules need. A negative result is a negated error number.

use alloc::vec::Vec;

use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::fd::IntoRawFd;
use rustix::fs::{self, AtFlags, CWD, Mode, OFlags, StatxFlags, Timestamps};
use rustix::net::{self, AddressFamily, SocketFlags, SocketType};
use rustix::process::{Pid, PidfdFlags, pidfd_open};
use rustix::termios::{self, InputModes, LocalModes, OptionalActions};

use crate::api::console::{borrow, flush, to_status};
use crate::object::Object;
use crate::platform::arch;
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

/// A terminal's rows above its 16 bits of columns, or 0.
#[unsafe(no_mangle)]
extern "C" fn ark_js_terminal_size(descriptor: i32) -> u32 {
    termios::tcgetwinsize(borrow(descriptor)).map_or(0, |size| u32::from(size.ws_row) << 16 | u32::from(size.ws_col))
}

#[unsafe(no_mangle)]
extern "C" fn ark_js_is_aarch64() -> bool {
    cfg!(target_arch = "aarch64")
}

/// Fills an `f64` array with the fields of Node's `Stats`, in their order. An empty path means the descriptor.
#[unsafe(no_mangle)]
extern "C" fn ark_js_status(descriptor: i32, path: Object, follows_links: bool, output: Object) -> i64 {
    let folder = if descriptor < 0 { CWD } else { borrow(descriptor) };
    let mut flags = if follows_links { AtFlags::empty() } else { AtFlags::SYMLINK_NOFOLLOW };
    flags.set(AtFlags::EMPTY_PATH, descriptor >= 0);
    done(fs::statx(folder, &*path_bytes(path), flags, StatxFlags::BASIC_STATS | StatxFlags::BTIME).map(|it| {
        let (device, special) =
            (fs::makedev(it.stx_dev_major, it.stx_dev_minor), fs::makedev(it.stx_rdev_major, it.stx_rdev_minor));
        let [mode, links, user, group, block] =
            [it.stx_mode.into(), it.stx_nlink, it.stx_uid, it.stx_gid, it.stx_blksize].map(u64::from);
        let counts = [device, mode, links, user, group, special, block, it.stx_ino, it.stx_size, it.stx_blocks];
        let times = [it.stx_atime, it.stx_mtime, it.stx_ctime, it.stx_btime];
        let times = times.map(|time| time.tv_sec as f64 * 1e3 + f64::from(time.tv_nsec) / 1e6);
        let values = counts.map(|count| count as f64).into_iter().chain(times);
        // SAFETY: the caller passes an `f64` array of its own.
        unsafe { output.elements::<f64>() }.iter_mut().zip(values).for_each(|(slot, value)| *slot = value);
    }))
}

#[unsafe(no_mangle)]
extern "C" fn ark_js_hard_link(existing: Object, link: Object) -> i64 {
    done(fs::link(&*path_bytes(existing), &*path_bytes(link)))
}

#[unsafe(no_mangle)]
extern "C" fn ark_js_sync(descriptor: i32) -> i64 {
    done(fs::fsync(borrow(descriptor)))
}

/// An id of -1 is left as it is.
#[unsafe(no_mangle)]
extern "C" fn ark_js_set_owner(path: Object, user: u32, group: u32) -> i64 {
    let (user, group) =
        ((user != u32::MAX).then(|| fs::Uid::from_raw(user)), (group != u32::MAX).then(|| fs::Gid::from_raw(group)));
    done(fs::chown(&*path_bytes(path), user, group))
}

/// Gives the mask that it replaces.
#[unsafe(no_mangle)]
extern "C" fn ark_js_set_mask(mask: u32) -> u32 {
    rustix::process::umask(Mode::from_raw_mode(mask)).as_raw_mode()
}

/// Makes a terminal pass on each key at once and unechoed, or whole lines again.
#[unsafe(no_mangle)]
extern "C" fn ark_js_set_raw(descriptor: i32, is_raw: bool) -> i64 {
    done(termios::tcgetattr(borrow(descriptor)).and_then(|mut modes| {
        modes.local_modes.set(LocalModes::ICANON | LocalModes::ECHO | LocalModes::ISIG | LocalModes::IEXTEN, !is_raw);
        modes.input_modes.set(InputModes::ICRNL | InputModes::IXON, !is_raw);
        termios::tcsetattr(borrow(descriptor), OptionalActions::Drain, &modes)
    }))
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

/// As `kill`: a negative `target` is a group, and signal 0 only tests that it exists.
#[unsafe(no_mangle)]
extern "C" fn ark_js_send_signal(thread: &mut Thread, target: i32, signal: i32) -> i64 {
    thread.blocking(flush);
    // SAFETY: the call takes no pointer.
    unsafe { arch::system_call(arch::SYS_KILL, [target as usize, signal as usize, 0, 0]) as i64 }
}

/// A descriptor that becomes readable when a child has ended.
#[unsafe(no_mangle)]
extern "C" fn ark_js_child_descriptor(child: i32) -> i64 {
    let child = Pid::from_raw(child.max(0)).ok_or(rustix::io::Errno::INVAL);
    to_status(child.and_then(|child| pidfd_open(child, PidfdFlags::empty())).map(|it| it.into_raw_fd() as usize))
}

/// Two connected sockets, the first shifted above the second's 32 bits.
#[unsafe(no_mangle)]
extern "C" fn ark_js_socket_pair() -> i64 {
    let pair = net::socketpair(AddressFamily::UNIX, SocketType::STREAM, SocketFlags::CLOEXEC, None);
    to_status(pair.map(|(first, second)| (first.into_raw_fd() as usize) << 32 | second.into_raw_fd() as usize))
}
