//! Starts a built program that has not been written anywhere.

use std::ffi::OsString;
use std::fs::{self, File, Permissions};
use std::io::{self, Write};
use std::os::fd::AsRawFd;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::CommandExt;
use std::path::Path;
use std::process::{Child, Command};

use anyhow::{Context, Result};

/// Without `as_child` this process becomes the program, so that streams, signals and the exit code are simply its own.
///
/// Either folder may be read-only or mounted `noexec`, so both are tried.
pub fn start(executable: &[u8], name: &Path, arguments: &[OsString], cache: &Path, as_child: bool) -> Result<Child> {
    let start_from = |folder: &Path| {
        let file = unlinked_executable(executable, folder)?;
        let mut command = Command::new(format!("/proc/self/fd/{}", file.as_raw_fd()));
        command.arg0(name).args(arguments);
        if as_child { command.spawn() } else { Err(command.exec()) }
    };
    start_from(&std::env::temp_dir()).or_else(|_| start_from(cache)).context("cannot start the built program")
}

/// A file with no name, since no process of ours is left to delete it afterwards.
fn unlinked_executable(bytes: &[u8], folder: &Path) -> io::Result<File> {
    fs::create_dir_all(folder)?;
    let mut file = tempfile::Builder::new().permissions(Permissions::from_mode(0o700)).tempfile_in(folder)?;
    file.write_all(bytes)?;
    // Linux refuses to execute a file that is open for writing.
    File::open(file.path())
}
