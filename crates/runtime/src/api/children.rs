//! Child processes and pipes. A negative result is a negated error number.

use alloc::vec::Vec;
use core::ptr::null;

use rustix::fd::AsRawFd;
use rustix::io::{self, Errno, Result, retry_on_intr};
use rustix::pipe::{PipeFlags, pipe_with};
use rustix::process::{self, Pid, Signal, WaitOptions};

use super::console::{self, borrow};
use super::files::bytes;
use super::status::{descriptor_pair, done, status};
use crate::object::Object;
use crate::platform;
use crate::thread::Thread;

/// A pipe's reading end, shifted above its writing end's 32 bits.
#[unsafe(no_mangle)]
extern "C" fn ark_pipe_create() -> i64 {
    descriptor_pair(pipe_with(PipeFlags::CLOEXEC))
}

/// Where each of the zero-terminated strings in `strings` starts, and then a null.
fn pointers(strings: &[u8]) -> Vec<*const u8> {
    strings.split_inclusive(|&byte| byte == 0).map(<[u8]>::as_ptr).chain([null()]).collect()
}

/// Turns a new process into the program. It must not allocate, since other threads' locks stay held.
fn become_program(path: &[u8], lists: [&[*const u8]; 2], folder: &[u8], streams: [i32; 3]) -> Result<()> {
    // A stream may be one of the descriptors that are about to be replaced.
    let [input, output, errors] = streams.map(|stream| io::fcntl_dupfd_cloexec(borrow(stream), 3));
    rustix::stdio::dup2_stdin(input?)?;
    rustix::stdio::dup2_stdout(output?)?;
    rustix::stdio::dup2_stderr(errors?)?;
    if let Some(folder) = core::ffi::CStr::from_bytes_until_nul(folder).ok().filter(|it| !it.is_empty()) {
        process::chdir(folder)?;
    }
    // SAFETY: the path is zero-terminated, and the lists end with a null.
    Err(Errno::from_raw_os_error(unsafe { platform::execute(path.as_ptr(), lists[0].as_ptr(), lists[1].as_ptr()) }))
}

/// Starts the executable at `path`, and gives its process id.
///
/// Each of the `arguments` and of the `environment`'s entries ends with `\0`. An empty `folder` is the current one.
#[unsafe(no_mangle)]
extern "C" fn ark_child_spawn(
    thread: &mut Thread,
    path: Object,
    arguments: Object,
    environment: Object,
    folder: Object,
    streams: Object,
) -> i64 {
    let [mut path, arguments, environment, mut folder] = [path, arguments, environment, folder].map(bytes);
    path.push(0);
    folder.push(0);
    // SAFETY: the caller passes an `i32` array of its own, with the child's input, output and errors.
    let streams = core::array::from_fn(|index| unsafe { streams.elements::<i32>() }[index]);
    let lists = [pointers(&arguments), pointers(&environment)];
    status(thread.in_system(|| {
        // The child reports a failure here. Success closes it.
        let (reader, writer) = pipe_with(PipeFlags::CLOEXEC)?;
        let child = platform::fork();
        if child == 0 {
            let failure = become_program(&path, [&lists[0], &lists[1]], &folder, streams).err();
            let _ = console::write_all(writer.as_raw_fd(), &[failure.map_or(0, Errno::raw_os_error) as u8]);
            platform::exit_process(127);
        }
        drop(writer);
        let mut failure = [0];
        if child > 0 && retry_on_intr(|| io::read(&reader, &mut failure))? > 0 {
            process::waitpid(Pid::from_raw(child as i32), WaitOptions::empty())?;
            return Ok(-i64::from(failure[0]));
        }
        Ok(child as i64)
    }))
}

/// Waits for a child to end. Gives its exit code, or 256 plus the signal that ended it.
#[unsafe(no_mangle)]
extern "C" fn ark_child_wait(thread: &mut Thread, child: i32) -> i64 {
    let ended = thread.in_system(|| retry_on_intr(|| process::waitpid(Pid::from_raw(child), WaitOptions::empty())));
    status(ended.map(|ended| {
        let code =
            |(_, it): (Pid, process::WaitStatus)| it.exit_status().or(it.terminating_signal().map(|it| 256 + it));
        ended.and_then(code).unwrap_or(0).into()
    }))
}

#[unsafe(no_mangle)]
extern "C" fn ark_child_signal(child: i32, signal: i32) -> i64 {
    let target = Pid::from_raw(child.max(0)).zip(Signal::from_named_raw(signal)).ok_or(Errno::INVAL);
    done(target.and_then(|(child, signal)| process::kill_process(child, signal)))
}

/// How many bytes can be read from a pipe or a socket without waiting.
#[unsafe(no_mangle)]
extern "C" fn ark_bytes_waiting(descriptor: i32) -> i64 {
    status(io::ioctl_fionread(borrow(descriptor)).map(|count| count as i64))
}
