//! Runs the stages in order.

use std::sync::LazyLock;

use codegen::{Backend, Compiled, StaticData};
use ir::{Cpu, Source, names};
use opt::{Layout, Lowering, Profile, Program, Root};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::cache::CodeCache;
use crate::{BuildError, Observer, Options, hosted, link};

/// Builds have their own threads, so that the editor's work never waits in a queue behind one.
pub(crate) static WORKERS: LazyLock<ThreadPool> = LazyLock::new(|| {
    let builder = ThreadPoolBuilder::new().stack_size(64 << 20).thread_name(|index| format!("build-{index}"));
    builder.build().expect("the system can start threads")
});

/// Compiles the program that starts at [`names::MAIN`] to the bytes of an executable.
pub fn build(source: &dyn Source, options: &Options, observer: &dyn Observer) -> Result<Vec<u8>, BuildError> {
    link::runtime_objects(options.target)?;
    let backend = backend(options)?;
    let begin = |phase: &'static str| {
        observer.phase(phase);
        if observer.is_cancelled() { Err(BuildError::Cancelled) } else { Ok(()) }
    };
    begin("lowering")?;
    let loaded = Program::load(source, Root::Entry(names::MAIN.into()), &|| observer.is_cancelled());
    begin("optimising")?;
    let mut program = loaded.map_err(BuildError::Unbuildable)?;
    let imports = hosted::imports(&program, options)?;
    WORKERS.install(|| opt::optimize(&mut program, options.profile, |_| !observer.is_cancelled()));

    begin("generating code")?;
    let layout = WORKERS.install(|| Layout::new(&mut program));
    let lowering = Lowering { program: &program, layout: &layout, profile: options.profile, target: options.target };
    let cache = CodeCache::open(options, &program);
    let compile = |function: &ir::Function| {
        if observer.is_cancelled() {
            return Err(BuildError::Cancelled);
        }
        let function = opt::lower(function, lowering);
        let code = cache.get_or_compile(backend.key(&function), || backend.compile(&function))?;
        Ok(Compiled { function, code })
    };
    let functions: Vec<Compiled> = WORKERS.install(|| {
        program.functions.par_values().map(|it| ir::while_compiling(it.name, || compile(it))).collect::<Result<_, _>>()
    })?;

    begin("linking")?;
    let address_of = |name| layout.address(name);
    let data =
        StaticData { bytes: &layout.data, function_addresses: &layout.function_addresses, address_of: &address_of };
    let (object, ()) = WORKERS.join(|| backend.object_file(&functions, &data), || cache.save());
    // Freeing a large program takes about as long as linking it.
    WORKERS.spawn(move || drop((program, functions)));
    match options.link.is_empty() {
        true => Ok(link::link(options.target, &object?, options.strip)?),
        false => hosted::link(&object?, &imports, options),
    }
}

pub(crate) fn backend(options: &Options) -> anyhow::Result<Backend> {
    let cpu = options.cpu.unwrap_or(Cpu::usual_for(options.target));
    anyhow::ensure!(cpu.target() == options.target, "{cpu} is not a processor of the target {}", options.target);
    Backend::new(cpu, options.profile == Profile::Release)
}
