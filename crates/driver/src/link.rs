//! Links a program's object file with the embedded runtime, in this process and in memory.

use std::collections::HashMap;
use std::fs::File;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use abi::memory::{DATA_SECTION, DATA_START};
use anyhow::{Context, Result, anyhow, ensure};
use ir::Target;
use libwild::error::Result as WildResult;
use libwild::{Args, FileSystem, FileType, InputFileData, Linker, OutputFileData, OutputOptions};

mod runtimes {
    include!(concat!(env!("OUT_DIR"), "/runtimes.rs"));
}

/// The runtime's object files for `target`. Fails, naming the fix, if this ark-lsp was built without them.
pub fn runtime_objects(target: Target) -> Result<&'static [&'static [u8]]> {
    let objects = match target {
        Target::X86_64 => runtimes::X86_64,
        Target::Aarch64 => runtimes::AARCH64,
    };
    ensure!(
        !objects.is_empty(),
        "this ark-lsp has no runtime for {target}: run `cargo xtask setup` in its source folder \
         (or `rustup target add {target}-unknown-linux-gnu`) and build it again"
    );
    Ok(objects)
}

/// A static executable that holds what is reachable from the runtime's `_start`. Calls share no state.
///
/// It has a symbol table and line tables unless `strip` is set.
pub fn link(target: Target, object: Vec<u8>, strip: bool) -> Result<Vec<u8>> {
    let mut inputs = vec![("program.o".to_owned(), Input::Program(object.into()))];
    for (index, object) in runtime_objects(target)?.iter().enumerate() {
        inputs.push((format!("runtime-{index}.o"), Input::Runtime(object)));
    }
    let emulation = match target {
        Target::X86_64 => "elf_x86_64",
        Target::Aarch64 => "aarch64linux",
    };
    let data_address = format!("--section-start={DATA_SECTION}={DATA_START:#x}");
    let mut words =
        vec!["wild", "-m", emulation, "-static", "-no-pie", "--gc-sections", "-z", "noexecstack", "-z", "norelro"];
    words.extend([data_address.as_str()].into_iter().chain(strip.then_some("--strip-all")));
    words.extend(inputs.iter().map(|(name, _)| name.as_str()));

    let executable = Arc::new(OnceLock::new());
    let memory = Memory {
        inputs: inputs.iter().map(|(name, input)| (name.into(), input.clone())).collect(),
        executable: Arc::clone(&executable),
    };
    run_linker(&words, memory).map_err(|error| anyhow!("linking failed: {}", error.to_string()))?;
    Arc::into_inner(executable).and_then(OnceLock::into_inner).context("the linker wrote no executable")
}

fn run_linker(words: &[&str], memory: Memory) -> WildResult {
    let mut arguments = Args::new(|| words.iter())?;
    arguments.parse(|| words.iter())?;
    Linker::with_file_system(memory).run(&arguments).map(drop)
}

/// The only files that the linker sees.
struct Memory {
    inputs: HashMap<PathBuf, Input>,
    executable: Arc<OnceLock<Vec<u8>>>,
}

#[derive(Clone, Debug)]
enum Input {
    Program(Arc<Vec<u8>>),
    Runtime(&'static [u8]),
}

struct Output {
    bytes: Vec<u8>,
    destination: Arc<OnceLock<Vec<u8>>>,
}

impl Memory {
    fn input(&self, path: &Path) -> io::Result<&Input> {
        let input = path.file_name().and_then(|name| self.inputs.get(Path::new(name)));
        input.ok_or_else(|| io::ErrorKind::NotFound.into())
    }
}

fn unsupported() -> WildResult {
    Err(io::Error::from(io::ErrorKind::Unsupported).into())
}

impl FileSystem for Memory {
    type Input = Input;
    type Output = Output;

    fn open_input(&self, path: &Path, _populate: bool) -> WildResult<(Input, Option<Arc<File>>)> {
        Ok((self.input(path)?.clone(), None))
    }

    fn file_type(&self, path: &Path) -> WildResult<FileType> {
        Ok(self.input(path).map(|_| FileType::File)?)
    }

    fn canonicalize(&self, path: &Path) -> WildResult<PathBuf> {
        Ok(path.to_owned())
    }

    fn remove_file(&self, _path: &Path) -> WildResult {
        unsupported()
    }

    fn rename_file(&self, _from: &Path, _to: &Path) -> WildResult {
        unsupported()
    }

    fn create_output(&self, _path: Arc<Path>, options: OutputOptions) -> WildResult<Output> {
        Ok(Output { bytes: vec![0; usize::try_from(options.size)?], destination: Arc::clone(&self.executable) })
    }

    fn write_auxiliary(&self, _path: &Path, _bytes: &[u8]) -> WildResult {
        unsupported()
    }
}

impl InputFileData for Input {
    fn bytes(&self) -> &[u8] {
        match self {
            Input::Program(bytes) => bytes,
            Input::Runtime(bytes) => bytes,
        }
    }
}

impl OutputFileData for Output {
    fn bytes(&self) -> &[u8] {
        &self.bytes
    }

    fn bytes_mut(&mut self) -> &mut [u8] {
        &mut self.bytes
    }

    fn finish(self) -> WildResult {
        self.destination.set(self.bytes).or_else(|_| unsupported())
    }
}
