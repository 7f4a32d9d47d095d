//! Files and folders. Paths are strings, and a negative result is a negated error number.

use alloc::vec::Vec;

use rustix::fs::{self, Access, AtFlags, CWD, Mode, OFlags, SeekFrom, Timespec, Timestamps};
use rustix::io::Errno;

use super::console::borrow;
use super::status::{descriptor, done, status};
use crate::object::Object;
use crate::string;
use crate::thread::Thread;

const NANOSECONDS: i64 = 1_000_000_000;

pub(super) fn bytes(path: Object) -> Vec<u8> {
    string::units(path).to_utf8('?')
}

/// `flags` has a bit for each of: read, write, create, only if new, truncate, append, sync. Gives a descriptor.
#[unsafe(no_mangle)]
extern "C" fn ark_file_open(thread: &mut Thread, path: Object, flags: u32, mode: u32) -> i64 {
    let access = [OFlags::RDONLY, OFlags::RDONLY, OFlags::WRONLY, OFlags::RDWR][flags as usize & 3];
    let options = (2..).zip([OFlags::CREATE, OFlags::EXCL, OFlags::TRUNC, OFlags::APPEND, OFlags::SYNC]);
    let flags = options.filter(|(bit, _)| flags >> bit & 1 != 0).fold(access | OFlags::CLOEXEC, |all, it| all | it.1);
    let path = bytes(path);
    descriptor(thread.in_system(|| fs::open(&*path, flags, Mode::from_raw_mode(mode))))
}

/// Closes a file or a socket, which the caller must not use again.
#[unsafe(no_mangle)]
unsafe extern "C" fn ark_file_close(descriptor: i32) {
    // SAFETY: the caller owns the descriptor.
    unsafe { rustix::io::close(descriptor) }
}

/// Moves from the start (0), the current place (1) or the end (2), and gives the new offset.
#[unsafe(no_mangle)]
extern "C" fn ark_file_seek(descriptor: i32, offset: i64, origin: u32) -> i64 {
    let place = [SeekFrom::Start(offset as u64), SeekFrom::Current(offset), SeekFrom::End(offset)][origin as usize % 3];
    status(fs::seek(borrow(descriptor), place).map(|offset| offset as i64))
}

#[unsafe(no_mangle)]
extern "C" fn ark_file_truncate(descriptor: i32, length: u64) -> i64 {
    done(fs::ftruncate(borrow(descriptor), length))
}

#[unsafe(no_mangle)]
extern "C" fn ark_file_sync(thread: &mut Thread, descriptor: i32) -> i64 {
    done(thread.in_system(|| fs::fsync(borrow(descriptor))))
}

/// Fills an `i64` array with the mode, size, device, inode, and the nanoseconds of the last change and read.
#[unsafe(no_mangle)]
extern "C" fn ark_file_status(path: Object, follows_links: bool, output: Object) -> i64 {
    let flags = if follows_links { AtFlags::empty() } else { AtFlags::SYMLINK_NOFOLLOW };
    done(fs::statat(CWD, &*bytes(path), flags).map(|it| {
        let times = [(it.st_mtime, it.st_mtime_nsec), (it.st_atime, it.st_atime_nsec)];
        let times = times.map(|(seconds, rest)| seconds.saturating_mul(NANOSECONDS).saturating_add(rest as i64));
        let values = [it.st_mode.into(), it.st_size, it.st_dev as i64, it.st_ino as i64].into_iter().chain(times);
        // SAFETY: the caller passes an `i64` array of its own.
        unsafe { output.elements::<i64>() }.iter_mut().zip(values).for_each(|(slot, value)| *slot = value);
    }))
}

/// `wanted` is 4 to read, 2 to write and 1 to run.
#[unsafe(no_mangle)]
extern "C" fn ark_file_access(path: Object, wanted: u32) -> i64 {
    done(fs::access(&*bytes(path), Access::from_bits_truncate(wanted as _)))
}

#[unsafe(no_mangle)]
extern "C" fn ark_file_set_modified(path: Object, nanoseconds: i64) -> i64 {
    let last_modification =
        Timespec { tv_sec: nanoseconds.div_euclid(NANOSECONDS), tv_nsec: nanoseconds.rem_euclid(NANOSECONDS) };
    let times = Timestamps { last_access: Timespec { tv_sec: 0, tv_nsec: fs::UTIME_OMIT }, last_modification };
    done(fs::utimensat(CWD, &*bytes(path), &times, AtFlags::empty()))
}

/// Removes a file, a link or an empty folder.
#[unsafe(no_mangle)]
extern "C" fn ark_file_remove(path: Object) -> i64 {
    let path = bytes(path);
    done(fs::unlink(&*path).or_else(|error| if error == Errno::ISDIR { fs::rmdir(&*path) } else { Err(error) }))
}

#[unsafe(no_mangle)]
extern "C" fn ark_file_rename(from: Object, to: Object) -> i64 {
    done(fs::rename(&*bytes(from), &*bytes(to)))
}

#[unsafe(no_mangle)]
extern "C" fn ark_link_create(target: Object, link: Object) -> i64 {
    done(fs::symlink(&*bytes(target), &*bytes(link)))
}

/// What a symbolic link points to, or null.
#[unsafe(no_mangle)]
extern "C" fn ark_link_target(thread: &mut Thread, link: Object) -> Option<Object> {
    Some(string::from_utf8(thread, fs::readlink(&*bytes(link), Vec::new()).ok()?.to_bytes()))
}

#[unsafe(no_mangle)]
extern "C" fn ark_directory_create(path: Object, mode: u32) -> i64 {
    done(fs::mkdir(&*bytes(path), Mode::from_raw_mode(mode)))
}

/// The names in an open folder, each followed by `/`, or null if it is not one.
#[unsafe(no_mangle)]
extern "C" fn ark_directory_list(thread: &mut Thread, descriptor: i32) -> Option<Object> {
    let mut names = Vec::new();
    for entry in fs::Dir::read_from(borrow(descriptor)).ok()? {
        match entry.ok()?.file_name().to_bytes() {
            b"." | b".." => {}
            name => names.extend(name.iter().chain(b"/")),
        }
    }
    Some(string::from_utf8(thread, &names))
}

#[unsafe(no_mangle)]
extern "C" fn ark_directory_current(thread: &mut Thread) -> Option<Object> {
    Some(string::from_utf8(thread, rustix::process::getcwd(Vec::new()).ok()?.to_bytes()))
}
