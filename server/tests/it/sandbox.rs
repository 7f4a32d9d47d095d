//! A scratch project to run ark-lsp in.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Output};

use tempfile::TempDir;

pub struct Sandbox {
    pub root: PathBuf,
    folder: TempDir,
}

impl Sandbox {
    /// The project's folder has a name that must be escaped in URIs.
    pub fn new(files: &[(&str, &str)]) -> Sandbox {
        let folder = tempfile::tempdir().unwrap();
        let sandbox = Sandbox { root: folder.path().canonicalize().unwrap().join("ünter dach"), folder };
        fs::create_dir(&sandbox.root).unwrap();
        for (name, text) in files {
            sandbox.write(name, text);
        }
        sandbox
    }

    pub fn write(&self, name: impl AsRef<Path>, contents: impl AsRef<[u8]>) {
        let path = self.root.join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
    }

    /// ark-lsp, with a cache of its own and no other program to call on.
    pub fn ark(&self) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_ark-lsp"));
        command.current_dir(&self.root).env("PATH", "").env("XDG_CACHE_HOME", self.folder.path().join("cache"));
        command
    }

    /// Runs a shell command that can find ark-lsp and the system's programs.
    pub fn shell(&self, line: &str) -> Finished {
        let folder = Path::new(env!("CARGO_BIN_EXE_ark-lsp")).parent().unwrap();
        let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
        let mut command = Command::new("/bin/sh");
        command.args(["-c", line]).current_dir(&self.root).env("PATH", path);
        command.env("XDG_CACHE_HOME", self.folder.path().join("cache")).output().unwrap().into()
    }

    /// Runs ark-lsp with space-separated `arguments`.
    pub fn run(&self, arguments: &str) -> Finished {
        self.ark().args(arguments.split_whitespace()).output().unwrap().into()
    }
}

#[derive(Debug)]
pub struct Finished {
    /// None if a signal ended it.
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Finished {
    fn from(output: Output) -> Finished {
        let text = |bytes: &[u8]| String::from_utf8_lossy(bytes).into_owned();
        Finished { code: output.status.code(), stdout: text(&output.stdout), stderr: text(&output.stderr) }
    }
}
