//! The table that `--timings` prints.

use std::io::{self, Write};
use std::sync::{Mutex, PoisonError};
use std::time::Instant;

/// A sequence of phases, each of which lasts until the next begins.
#[derive(Default)]
pub struct Timings {
    starts: Mutex<Vec<(String, Instant)>>,
}

impl Timings {
    pub fn begin(&self, phase: &str) {
        self.starts.lock().unwrap_or_else(PoisonError::into_inner).push((phase.to_owned(), Instant::now()));
    }

    pub fn print(&self) {
        let (starts, now) = (self.starts.lock().unwrap_or_else(PoisonError::into_inner), Instant::now());
        let ends = starts.iter().skip(1).map(|&(_, start)| start).chain([now]);
        let phases = starts.iter().zip(ends).map(|((phase, start), end)| (phase.as_str(), end - *start));
        for (phase, duration) in phases.chain(starts.first().map(|&(_, start)| ("total", now - start))) {
            _ = writeln!(io::stderr(), "{:>10.1} ms  {phase}", duration.as_secs_f64() * 1000.0);
        }
    }
}
