//! The result of a system call as one number. A negative one is a negated error number.

use rustix::fd::{IntoRawFd, OwnedFd};
use rustix::io::Result;

pub fn status(result: Result<i64>) -> i64 {
    result.unwrap_or_else(|error| -i64::from(error.raw_os_error()))
}

pub fn done(result: Result<()>) -> i64 {
    status(result.map(|()| 0))
}

pub fn descriptor(result: Result<OwnedFd>) -> i64 {
    status(result.map(|file| file.into_raw_fd().into()))
}

/// The first is shifted above the second's 32 bits.
pub fn descriptor_pair(result: Result<(OwnedFd, OwnedFd)>) -> i64 {
    status(result.map(|(first, second)| i64::from(first.into_raw_fd()) << 32 | i64::from(second.into_raw_fd())))
}
