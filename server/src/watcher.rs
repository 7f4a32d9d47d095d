//! Watches the disk, for `--watch` and for the server, since not every editor does.
//!
//! Only folders that analysis has looked into are watched, and none recursively. That leaves out
//! build outputs and most of `node_modules`, and takes in dependencies outside the workspace.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver, Sender};
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

use base_db::Files;
use notify::{Event, RecommendedWatcher, RecursiveMode, Watcher};

/// Saving a file or switching branches causes a burst of events, which are handled together.
const SETTLE_TIME: Duration = Duration::from_millis(20);

enum Message {
    Disk(Event),
    Analyzed,
}

#[derive(Default)]
pub struct Handle(OnceLock<Sender<Message>>);

impl Handle {
    /// From now on, tells `on_change` which of the paths that `files` has consulted may have changed.
    pub fn start(&self, files: Arc<Files>, on_change: impl Fn(Vec<PathBuf>) + Send + 'static) -> notify::Result<()> {
        let (sender, receiver) = mpsc::channel();
        if self.0.set(sender.clone()).is_err() {
            return Ok(());
        }
        let watcher = notify::recommended_watcher(move |event: notify::Result<Event>| {
            // Our own reads are reported too.
            _ = event.ok().filter(|event| !event.kind.is_access()).map(|event| sender.send(Message::Disk(event)));
        })?;
        let (watched, wanted) = Default::default();
        let watches = Watches { files, watcher, watched, wanted, consulted_count: 0 };
        thread::spawn(move || watches.run(&on_change, &receiver));
        Ok(())
    }

    /// Starts watching whatever analysis has newly looked at.
    pub fn follow_analysis(&self) {
        _ = self.0.get().map(|sender| sender.send(Message::Analyzed));
    }
}

struct Watches {
    files: Arc<Files>,
    watcher: RecommendedWatcher,
    watched: HashSet<PathBuf>,
    /// The consulted folders and those above them, whether or not they exist.
    wanted: HashSet<PathBuf>,
    consulted_count: usize,
}

impl Watches {
    fn run(mut self, on_change: &dyn Fn(Vec<PathBuf>), messages: &Receiver<Message>) {
        while let Ok(first) = messages.recv() {
            thread::sleep(SETTLE_TIME);
            let mut changed = Vec::new();
            for message in [first].into_iter().chain(messages.try_iter()) {
                match message {
                    Message::Disk(event) if event.need_rescan() => changed.push(PathBuf::from("/")),
                    Message::Disk(event) => changed.extend(event.paths),
                    Message::Analyzed => {}
                }
            }
            changed.retain(|path| self.wanted.contains(path) || self.files.has_consulted(path));
            let replaced: Vec<&PathBuf> = changed.iter().filter(|path| self.wanted.contains(*path)).collect();
            // A folder that was deleted or moved has taken its watch, and those below it, along.
            self.watched.retain(|folder| !replaced.iter().any(|replaced| folder.starts_with(replaced)));
            if !replaced.is_empty() || self.consulted_count != self.files.consulted_count() {
                // These folders may have changed between being read and being watched.
                changed.extend(self.watch_new_folders());
            }
            if !changed.is_empty() {
                on_change(changed);
            }
        }
    }

    fn watch_new_folders(&mut self) -> Vec<PathBuf> {
        self.consulted_count = self.files.consulted_count();
        let mut added = Vec::new();
        for folder in self.files.consulted_directories() {
            if self.watched.contains(&folder) {
                continue;
            }
            self.wanted.extend(folder.ancestors().map(Path::to_owned));
            // A missing folder's creation shows in the nearest one above it.
            if let Some(existing) = folder.ancestors().find(|folder| folder.is_dir())
                && self.watched.insert(existing.to_owned())
            {
                match self.watcher.watch(existing, RecursiveMode::NonRecursive) {
                    Ok(()) => added.push(existing.to_owned()),
                    Err(error) => eprintln!("changes in {} will go unnoticed: {error}", existing.display()),
                }
            }
        }
        added
    }
}
