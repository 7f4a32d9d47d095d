//! Compiles one function to code that depends on nothing else in the program, so it can be cached.

use anyhow::{Context as _, Result, anyhow, bail};
use cranelift_codegen::binemit::Reloc;
use cranelift_codegen::control::ControlPlane;
use cranelift_codegen::ir::{ExternalName, LibCall};
use cranelift_codegen::isa::{self, OwnedTargetIsa};
use cranelift_codegen::settings::{self, Configurable};
use cranelift_codegen::{Context, FinalizedMachExceptionHandler, FinalizedRelocTarget};
use ir::{Cpu, Function, Pos, Symbol, Target};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::{Xxh3, xxh3_128};

use crate::translate::{Translated, translate};

/// The code generator for one target.
pub struct Backend {
    pub(crate) isa: OwnedTargetIsa,
    pub(crate) target: Target,
    pub(crate) cpu: Cpu,
    /// Covers everything besides the function that decides its code.
    fingerprint: u128,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct MachineCode {
    pub(crate) bytes: Vec<u8>,
    pub(crate) relocations: Vec<Relocation>,
    pub(crate) calls: Vec<Call>,
    /// The offsets where the source position changes.
    pub(crate) lines: Vec<(u32, Pos)>,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Relocation {
    pub offset: u32,
    /// An index into [`RELOCATION_KINDS`].
    pub kind: u8,
    pub target: Reference,
    pub addend: i64,
}

pub(crate) const RELOCATION_KINDS: [Reloc; 6] = [
    Reloc::Abs8,
    Reloc::X86CallPCRel4,
    Reloc::X86PCRel4,
    Reloc::Arm64Call,
    Reloc::Aarch64AdrPrelPgHi21,
    Reloc::Aarch64AddAbsLo12Nc,
];

#[derive(Clone, Copy, PartialEq, Eq, Hash, Debug, Serialize, Deserialize)]
pub(crate) enum Reference {
    Function(Symbol),
    Runtime(Symbol),
    Data(Symbol),
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Call {
    pub return_offset: u32,
    /// An index into the function's positions, which are not part of the cache key.
    pub pos: Option<Pos>,
    /// The handler's offset, and the size of the frame.
    pub handler: Option<(u32, u32)>,
}

impl MachineCode {
    pub fn size(&self) -> usize {
        self.bytes.len()
    }
}

impl Backend {
    pub fn new(cpu: Cpu, optimizes: bool) -> Result<Backend> {
        let target = cpu.target();
        let mut flags = settings::builder();
        flags.set("opt_level", if optimizes { "speed" } else { "none" })?;
        flags.set("enable_verifier", "false")?;
        flags.set("unwind_info", "false")?;
        flags.enable("preserve_frame_pointers")?;
        flags.enable("enable_pinned_reg")?;
        let mut builder = isa::lookup_by_name(&format!("{target}-unknown-linux-gnu"))?;
        let features: &[&str] = match cpu {
            Cpu::X86_64V2 => &[cpu.word()],
            Cpu::X86_64V3 | Cpu::X86_64V4 => &[cpu.word(), "has_avx"],
            Cpu::Armv8 => &[],
            Cpu::Armv81 => &["has_lse"],
        };
        features.iter().try_for_each(|feature| builder.enable(feature))?;
        let isa = builder.finish(settings::Flags::new(flags))?;
        let sources = [include_str!("compile.rs"), include_str!("translate.rs"), include_str!("operations.rs")];
        let description = format!("{} {cpu} {optimizes} {}", cranelift_codegen::VERSION, sources.concat());
        Ok(Backend { isa, target, cpu, fingerprint: xxh3_128(description.as_bytes()) })
    }

    pub fn cpu(&self) -> Cpu {
        self.cpu
    }

    /// Functions with equal keys compile to the same code. Names and source positions do not count.
    pub fn key(&self, function: &Function) -> u128 {
        let mut hasher = Xxh3::new();
        hasher.update(&self.fingerprint.to_le_bytes());
        let contents = (function.result, function.hints.inlining, &function.blocks, &function.values);
        hasher.update(&postcard::to_stdvec(&contents).expect("writing to memory cannot fail"));
        hasher.digest128()
    }

    pub(crate) fn run_cranelift(&self, translated: Translated) -> Result<(Context, Vec<Reference>)> {
        let mut context = Context::for_function(translated.function);
        let compiled = context.compile(&*self.isa, &mut ControlPlane::default());
        compiled.map_err(|error| anyhow!("{:?}", error.inner))?;
        Ok((context, translated.references))
    }

    pub fn compile(&self, function: &Function) -> Result<MachineCode> {
        let compiled = self.run_cranelift(translate(function, &*self.isa));
        compiled
            .and_then(|(context, references)| machine_code(&context, &references))
            .with_context(|| format!("compiling `{}`", function.name))
    }
}

pub(crate) fn machine_code(context: &Context, references: &[Reference]) -> Result<MachineCode> {
    let buffer = &context.compiled_code().context("Cranelift left no code")?.buffer;
    let mut relocations = Vec::new();
    for relocation in buffer.relocs() {
        let target = match relocation.target {
            FinalizedRelocTarget::ExternalName(ExternalName::User(name)) => {
                references[context.func.params.user_named_funcs()[name].index as usize]
            }
            FinalizedRelocTarget::ExternalName(ExternalName::LibCall(LibCall::FmaF32)) => {
                Reference::Runtime("ark_fmaf".into())
            }
            FinalizedRelocTarget::ExternalName(ExternalName::LibCall(LibCall::FmaF64)) => {
                Reference::Runtime("ark_fma".into())
            }
            ref other => bail!("the code needs {other:?}, which the runtime lacks"),
        };
        let kind =
            RELOCATION_KINDS.iter().position(|&kind| kind == relocation.kind).context("unknown kind of relocation")?;
        relocations.push(Relocation { offset: relocation.offset, kind: kind as u8, target, addend: relocation.addend });
    }
    let calls = buffer.call_sites().map(|site| {
        let handler = site.exception_handlers.iter().find_map(|handler| match *handler {
            FinalizedMachExceptionHandler::Default(offset) => Some(offset),
            _ => None,
        });
        Call {
            return_offset: site.ret_addr,
            pos: pos_at(context, site.ret_addr - 1),
            handler: handler.zip(site.frame_offset),
        }
    });
    let located = buffer.get_srclocs_sorted().iter().filter(|range| !range.loc.is_default());
    let mut lines: Vec<(u32, Pos)> = located.map(|range| (range.start, Pos::from_u32(range.loc.bits()))).collect();
    lines.dedup_by_key(|&mut (_, pos)| pos);
    Ok(MachineCode { bytes: buffer.data().to_vec(), relocations, calls: calls.collect(), lines })
}

/// The source position of the code at an offset.
pub(crate) fn pos_at(context: &Context, offset: u32) -> Option<Pos> {
    let ranges = context.compiled_code()?.buffer.get_srclocs_sorted();
    let range = ranges.get(ranges.partition_point(|range| range.end <= offset))?;
    (range.start <= offset && !range.loc.is_default()).then(|| Pos::from_u32(range.loc.bits()))
}
