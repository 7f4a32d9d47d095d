//! What only Node's `process` and `tty` ask of the system. A negative result is a negated error number.

use rustix::termios::{self, InputModes, LocalModes, OptionalActions};

use crate::api::console::{borrow, flush};
use crate::api::status::done;
use crate::platform::arch;
use crate::thread::Thread;

#[unsafe(no_mangle)]
extern "C" fn ark_js_process_id() -> i32 {
    rustix::process::getpid().as_raw_nonzero().get()
}

#[unsafe(no_mangle)]
extern "C" fn ark_js_is_aarch64() -> bool {
    cfg!(target_arch = "aarch64")
}

/// As `kill`: a negative `target` is a group, and signal 0 only tests that it exists.
#[unsafe(no_mangle)]
extern "C" fn ark_js_send_signal(thread: &mut Thread, target: i32, signal: i32) -> i64 {
    thread.blocking(flush);
    // SAFETY: the call takes no pointer.
    unsafe { arch::system_call(arch::SYS_KILL, [target as usize, signal as usize, 0, 0]) as i64 }
}

/// A terminal's rows above its 16 bits of columns, or 0.
#[unsafe(no_mangle)]
extern "C" fn ark_js_terminal_size(descriptor: i32) -> u32 {
    termios::tcgetwinsize(borrow(descriptor)).map_or(0, |size| u32::from(size.ws_row) << 16 | u32::from(size.ws_col))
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
