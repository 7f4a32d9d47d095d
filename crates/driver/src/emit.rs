//! Prints functions at one stage of the build, for `--emit` and for previews.

use std::collections::HashSet;

use anyhow::anyhow;
use ir::{Function, Source, Symbol, names};
use opt::{Layout, Lowering, PASSES, Pass, Program, Root, original_name};

use crate::pipeline::{WORKERS, backend};
use crate::{BuildError, EmitRequest, Emitted, Observer, Options, Selection, Stage};

pub fn emit(
    source: &dyn Source,
    options: &Options,
    request: &EmitRequest,
    observer: &dyn Observer,
) -> Result<Emitted, BuildError> {
    if let Some(pass) = request.pass.as_deref().filter(|&pass| Pass::named(pass).is_none()) {
        let names: Vec<&str> = PASSES.iter().map(|pass| pass.name).collect();
        return Err(anyhow!("there is no pass `{pass}`; the passes are {}", names.join(", ")).into());
    }
    let root = match request.selection {
        Selection::Preview(function) => Root::Preview(function),
        _ => Root::Entry(names::MAIN.into()),
    };
    let mut program = Program::load(source, root, &|| observer.is_cancelled()).map_err(BuildError::Unbuildable)?;
    let own_files: HashSet<Symbol> =
        program.functions.values().filter(|function| !function.hints.library).flat_map(files_of).collect();
    let passes = opt::passes(options.profile).map(|pass| pass.name).collect();
    let mut emitted = Emitted { passes, ..Emitted::default() };
    if request.stage != Stage::Hir {
        program.collect_remarks();
        let last = request.pass.as_deref().filter(|_| matches!(request.stage, Stage::Mir | Stage::Dot));
        let mut is_done = false;
        let goes_on =
            |pass: &Pass| !std::mem::replace(&mut is_done, Some(pass.name) == last) && !observer.is_cancelled();
        WORKERS.install(|| opt::optimize(&mut program, options.profile, goes_on));
        emitted.remarks = program.take_remarks();
    }

    if observer.is_cancelled() {
        return Err(BuildError::Cancelled);
    }
    let layout = matches!(request.stage, Stage::Lir | Stage::Clif | Stage::Asm).then(|| Layout::new(&mut program));
    let (backend, listing) = (backend(options)?, &mut emitted.listing);
    for function in program.functions.values().filter(|function| is_selected(&request.selection, function, &own_files))
    {
        if !listing.text.is_empty() {
            listing.push_line("", None);
        }
        let lowering = layout.as_ref().map(|layout| Lowering {
            program: &program,
            layout,
            profile: options.profile,
            target: options.target,
        });
        let lowered = lowering.map(|lowering| opt::lower(function, lowering));
        let function = lowered.as_ref().unwrap_or(function);
        match request.stage {
            Stage::Hir | Stage::Mir | Stage::Lir => listing.push_function(function),
            Stage::Dot => listing.push_line(ir::text::graph(function).trim_end(), None),
            Stage::Clif => backend.list_clif(function, listing),
            Stage::Asm => backend.list_assembly(function, listing)?,
        }
    }
    Ok(emitted)
}

fn files_of(function: &Function) -> impl Iterator<Item = Symbol> {
    function.positions.values().map(|position| position.file)
}

fn is_selected(selection: &Selection, function: &Function, own_files: &HashSet<Symbol>) -> bool {
    match selection {
        Selection::Preview(name) => function.name == *name,
        Selection::Copies(name) => original_name(function.name) == *name,
        Selection::Matching(text) => function.name.contains(text.as_str()),
        Selection::Program => !function.hints.library || files_of(function).any(|file| own_files.contains(&file)),
    }
}
