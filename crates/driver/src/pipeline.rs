//! Runs the stages in order.

use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use codegen::{Backend, Compiled, MachineCode, StaticData};
use ir::{Cpu, Function, Source, names};
use opt::{Layout, Lowering, Profile, Program, Rebuilder, Root};
use rayon::prelude::*;
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::cache::CodeCache;
use crate::hosted::{self, Import};
use crate::{BuildError, Observer, Options, link};

/// Builds have their own threads, so that the editor's work never waits in a queue behind one.
pub(crate) static WORKERS: LazyLock<ThreadPool> = LazyLock::new(|| {
    let builder = ThreadPoolBuilder::new().stack_size(64 << 20).thread_name(|index| format!("build-{index}"));
    builder.build().expect("the system can start threads")
});

/// The last `dev` build's functions, with the processor that their code is for.
static LAST_DEV_BUILD: Mutex<Option<(Cpu, Rebuilder<Arc<MachineCode>>)>> = Mutex::new(None);

/// Compiles the program that starts at [`names::MAIN`] to the bytes of an executable.
pub fn build(source: &dyn Source, options: &Options, observer: &dyn Observer) -> Result<Vec<u8>, BuildError> {
    link::runtime_objects(options.target)?;
    let build = Build { options, observer, backend: backend(options)? };
    build.begin("lowering")?;
    if options.profile == Profile::Release {
        return build.release(source);
    }
    // A build that runs beside another starts afresh, and so does the one after a panic.
    let last = || LAST_DEV_BUILD.lock().unwrap_or_else(PoisonError::into_inner);
    let kept = last().take().filter(|&(cpu, _)| cpu == build.backend.cpu());
    let mut rebuilder = kept.map(|(_, rebuilder)| rebuilder).unwrap_or_default();
    let built = build.dev(source, &mut rebuilder);
    *last() = Some((build.backend.cpu(), rebuilder));
    built
}

struct Build<'a> {
    options: &'a Options,
    observer: &'a dyn Observer,
    backend: Backend,
}

impl Build<'_> {
    fn go_on(&self) -> Result<(), BuildError> {
        if self.observer.is_cancelled() { Err(BuildError::Cancelled) } else { Ok(()) }
    }

    fn begin(&self, phase: &'static str) -> Result<(), BuildError> {
        self.observer.phase(phase);
        self.go_on()
    }

    fn release(&self, source: &dyn Source) -> Result<Vec<u8>, BuildError> {
        let loaded = Program::load(source, Root::Entry(names::MAIN.into()), &|| self.observer.is_cancelled());
        self.begin("optimising")?;
        let mut program = loaded.map_err(BuildError::Unbuildable)?;
        let imports = hosted::imports(&program, self.options)?;
        WORKERS.install(|| opt::optimize(&mut program, Profile::Release, |_| !self.observer.is_cancelled()));

        self.begin("generating code")?;
        let layout = WORKERS.install(|| Layout::new(&mut program));
        let lowering =
            Lowering { program: &program, layout: &layout, profile: Profile::Release, target: self.options.target };
        let cache = CodeCache::open(self.options, &program);
        let functions = program.functions.par_iter().map(|(&name, function)| {
            let code = ir::while_compiling(name, || self.compile(&opt::lower(function, lowering), &cache))?;
            Ok(Compiled { name, function, code })
        });
        let functions = WORKERS.install(|| functions.collect::<Result<Vec<_>, BuildError>>())?;
        let linked = self.link(&functions, &layout, &imports, cache);
        // Freeing a large program takes about as long as linking it.
        WORKERS.spawn(move || drop(program));
        linked
    }

    fn dev(&self, source: &dyn Source, rebuilder: &mut Rebuilder<Arc<MachineCode>>) -> Result<Vec<u8>, BuildError> {
        let loaded = rebuilder.load(source, &|| self.observer.is_cancelled());
        self.begin("optimising")?;
        loaded.map_err(BuildError::Unbuildable)?;
        let imports = hosted::imports(rebuilder.program(), self.options)?;
        WORKERS.install(|| rebuilder.optimize());

        self.begin("generating code")?;
        let cache = if rebuilder.is_warm() {
            CodeCache::in_memory()
        } else {
            CodeCache::open(self.options, rebuilder.program())
        };
        let (functions, layout) =
            WORKERS.install(|| rebuilder.generate(self.options.target, |function| self.compile(function, &cache)))?;
        let compiled = |(name, function, code)| Compiled { name, function, code: Arc::clone(code) };
        self.link(&Vec::from_iter(functions.into_iter().map(compiled)), layout, &imports, cache)
    }

    fn compile(&self, function: &Function, cache: &CodeCache) -> Result<Arc<MachineCode>, BuildError> {
        self.go_on()?;
        Ok(cache.get_or_compile(self.backend.key(function), || self.backend.compile(function))?)
    }

    fn link(
        &self,
        functions: &[Compiled<'_>],
        layout: &Layout,
        imports: &[Import],
        cache: CodeCache,
    ) -> Result<Vec<u8>, BuildError> {
        self.begin("linking")?;
        let (options, address_of) = (self.options, |name| layout.address(name));
        let data =
            StaticData { bytes: &layout.data, function_addresses: &layout.function_addresses, address_of: &address_of };
        let (object, ()) = WORKERS.join(|| self.backend.object_file(functions, &data), || cache.save());
        match options.link.is_empty() {
            true => Ok(link::link(options.target, object?, options.strip)?),
            false => hosted::link(&object?, imports, options),
        }
    }
}

pub(crate) fn backend(options: &Options) -> anyhow::Result<Backend> {
    let cpu = options.cpu.unwrap_or(Cpu::usual_for(options.target));
    anyhow::ensure!(cpu.target() == options.target, "{cpu} is not a processor of the target {}", options.target);
    Backend::new(cpu, options.profile == Profile::Release)
}
