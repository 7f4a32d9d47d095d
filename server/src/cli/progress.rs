//! One line on the terminal that says what a long build is doing.

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

/// Work that ends sooner shows nothing.
const PATIENCE: Duration = Duration::from_millis(400);
const TICK: Duration = Duration::from_millis(100);
const ERASE_LINE: &str = "\r\x1b[K";

/// Dropping it erases the line.
#[derive(Default)]
pub struct Progress(Mutex<Option<(Sender<String>, JoinHandle<()>)>>);

impl Progress {
    pub fn show(&self, phase: &str) {
        if !io::stderr().is_terminal() || std::env::var_os("TERM").is_some_and(|kind| kind == "dumb") {
            return;
        }
        let mut painter = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let (phases, _) = painter.get_or_insert_with(|| {
            let (sender, receiver) = mpsc::channel();
            (sender, thread::spawn(move || paint(&receiver)))
        });
        _ = phases.send(phase.to_owned());
    }

    /// Makes way for other output, until the next phase begins.
    pub fn erase(&self) {
        if let Some((phases, painter)) = self.0.lock().unwrap_or_else(PoisonError::into_inner).take() {
            drop(phases);
            _ = painter.join();
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.erase();
    }
}

fn paint(phases: &Receiver<String>) {
    let (start, mut phase, mut is_painted) = (Instant::now(), String::new(), false);
    loop {
        match phases.recv_timeout(TICK) {
            Ok(next) => phase = next,
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => break,
        }
        if start.elapsed() >= PATIENCE {
            eprint!("{ERASE_LINE}{:5.1} s  {phase}", start.elapsed().as_secs_f64());
            is_painted = true;
        }
    }
    if is_painted {
        eprint!("{ERASE_LINE}");
    }
}
