//! `--watch`: one database lives on, so each round redoes only what a change has touched.

use std::process::{Child, ExitCode};
use std::sync::mpsc;
use std::time::Instant;

use anyhow::{Context, Result};
use base_db::Database;

use crate::watcher;

/// How a round ended.
pub struct Round {
    pub has_errors: bool,
    /// What `--run` has started.
    pub program: Option<Child>,
}

/// Does a round now and after each change, until the process is interrupted.
pub fn repeat(db: &mut Database, round: impl Fn(&Database) -> Result<Round>) -> Result<ExitCode> {
    let (watcher, (sender, changes)) = (watcher::Handle::default(), mpsc::channel());
    watcher.start(db.shared_files(), move |paths| _ = sender.send(paths)).context("cannot watch the disk")?;
    loop {
        let start = Instant::now();
        let Round { has_errors, program } = round(db).unwrap_or_else(|error| {
            eprintln!("error: {error:#}");
            Round { has_errors: true, program: None }
        });
        let outcome = if has_errors { "failed" } else { "done" };
        eprintln!("{outcome} in {:.2} s; watching for changes", start.elapsed().as_secs_f64());
        watcher.follow_analysis();
        while !db.refresh(&changes.recv().context("the disk is no longer watched")?) {}
        db.refresh(&changes.try_iter().flatten().collect::<Vec<_>>());
        if let Some(mut outdated) = program {
            outdated.kill().and_then(|()| outdated.wait()).context("cannot stop the program")?;
        }
    }
}
