//! What only Node's `fs` asks of files. A negative result is a negated error number.

use alloc::vec::Vec;

use rustix::fs::{self, AtFlags, CWD, Mode, StatxFlags, Timestamps};

use super::events::timespec;
use crate::api::console::borrow;
use crate::api::status::done;
use crate::object::Object;
use crate::string;

fn path_bytes(path: Object) -> Vec<u8> {
    string::units(path).to_utf8(char::REPLACEMENT_CHARACTER)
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
