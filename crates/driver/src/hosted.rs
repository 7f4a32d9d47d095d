//! Links a program with C code. This is the only step that ever runs another program: the system's C compiler.

use std::env::consts::ARCH;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use abi::memory::{DATA_SECTION, DATA_START};
use anyhow::{Context, Result, anyhow};
use ir::{Op, Position, Target, names};
use object::elf::{FileHeader64, SHN_UNDEF, SHT_SYMTAB, Sym64};
use object::read::elf::{FileHeader, SectionHeader};
use object::{LittleEndian, pod};
use opt::{Program, Unbuildable};

use crate::{BuildError, Options, link};

/// What the runtime defines only because it usually has no C library.
const STAND_INS: [&str; 9] =
    ["_start", "memcpy", "memmove", "memset", "memcmp", "bcmp", "strlen", "getauxval", "_Unwind_Resume"];

/// A C function that the program calls.
pub(crate) struct Import {
    symbol: &'static str,
    declaration: Position,
}

impl Import {
    fn missing(&self, advice: &str) -> Unbuildable {
        Unbuildable { message: format!("the C function `{}` {advice}", self.symbol), chain: vec![self.declaration] }
    }
}

/// Looks before anything is inlined. Fails if there are some and nothing is linked that could define them.
pub(crate) fn imports(program: &Program, options: &Options) -> Result<Vec<Import>, BuildError> {
    let in_function = |function: &ir::Function| {
        function.values.values().find_map(|inst| match inst.op {
            Op::CallRuntime(name, _) => Some(Import {
                symbol: name.as_str().strip_prefix(names::C_PREFIX)?,
                declaration: function.positions[inst.pos?],
            }),
            _ => None,
        })
    };
    let imports: Vec<Import> = program.functions.values().filter_map(in_function).collect();
    if options.link.is_empty() && !imports.is_empty() {
        let advice = "is not linked; name the file that defines it with --link";
        return Err(BuildError::Unbuildable(imports.iter().map(|import| import.missing(advice)).collect()));
    }
    Ok(imports)
}

/// `ARK_CC` if that is set, and otherwise the usual compiler for the target.
fn compiler(target: Target) -> PathBuf {
    let usual = || if target.word() == ARCH { "cc".into() } else { format!("{target}-linux-gnu-gcc").into() };
    std::env::var_os("ARK_CC").unwrap_or_else(usual).into()
}

/// An executable that uses the system's C library.
pub(crate) fn link(object: &[u8], imports: &[Import], options: &Options) -> Result<Vec<u8>, BuildError> {
    let folder = tempfile::tempdir().context("cannot make a folder to link in")?;
    let (compiler, output) = (compiler(options.target), folder.path().join("program"));
    let mut command = Command::new(&compiler);
    command.env("LC_ALL", "C").args(["-O2", "-no-pie", "-pthread", "-Wl,--gc-sections,-z,noexecstack"]);
    command.arg(format!("-Wl,--section-start={DATA_SECTION}={DATA_START:#x}")).args(options.strip.then_some("-s"));
    command
        .arg("-o")
        .arg(&output)
        .args(write_inputs(folder.path(), object, options.target)?)
        .args(&options.link)
        .arg("-lm");
    let is_shared = |path: &&PathBuf| path.to_string_lossy().split('.').any(|part| part == "so");
    for folder in options.link.iter().filter(is_shared).filter_map(|library| library.parent()) {
        command.args(["-Xlinker", "-rpath", "-Xlinker"]).arg(folder);
    }
    let needed =
        || format!("--link needs a C compiler, and `{}` cannot be run; set ARK_CC to name another", compiler.display());
    let finished = command.output().with_context(needed)?;
    if finished.status.success() {
        return Ok(fs::read(&output).context("the C compiler wrote no executable")?);
    }
    let complaints = String::from_utf8_lossy(&finished.stderr);
    let names_it = |line: &str, symbol: &str| {
        line.contains("undefined") && line.rsplit([' ', '`', '\'']).find(|word| !word.is_empty()) == Some(symbol)
    };
    let missing = imports.iter().filter(|import| complaints.lines().any(|line| names_it(line, import.symbol)));
    let missing: Vec<Unbuildable> = missing.map(|import| import.missing("is in none of the linked files")).collect();
    Err(if missing.is_empty() {
        anyhow!("the C compiler failed:\n{}", complaints.trim_end()).into()
    } else {
        BuildError::Unbuildable(missing)
    })
}

fn write_inputs(folder: &Path, object: &[u8], target: Target) -> Result<Vec<PathBuf>> {
    let mut inputs =
        vec![("hosted.c".to_owned(), include_bytes!("hosted.c").to_vec()), ("program.o".to_owned(), object.to_vec())];
    for (index, object) in link::runtime_objects(target)?.iter().enumerate() {
        inputs.push((format!("runtime-{index}.o"), without_stand_ins(object)?));
    }
    inputs
        .into_iter()
        .map(|(name, bytes)| Ok(fs::write(folder.join(&name), bytes).map(|()| folder.join(name))?))
        .collect()
}

/// The object file with the stand-ins made undefined, so that the C library's own take their place.
fn without_stand_ins(object: &[u8]) -> Result<Vec<u8>> {
    let (mut patched, endian) = (object.to_vec(), LittleEndian);
    let sections = FileHeader64::<LittleEndian>::parse(object)?.sections(endian, object)?;
    let symbols = sections.symbols(endian, object, SHT_SYMTAB)?;
    let start = sections.section(symbols.section())?.sh_offset(endian) as usize;
    for (index, symbol) in symbols.iter().enumerate() {
        let name = symbols.symbol_name(endian, symbol)?;
        if STAND_INS.iter().any(|stand_in| stand_in.as_bytes() == name) {
            let mut undefined: Sym64<LittleEndian> =
                Sym64 { st_name: symbol.st_name, st_info: symbol.st_info, ..Default::default() };
            undefined.st_shndx.set(endian, SHN_UNDEF);
            patched[start + index * size_of_val(symbol)..][..size_of_val(symbol)]
                .copy_from_slice(pod::bytes_of(&undefined));
        }
    }
    Ok(patched)
}
