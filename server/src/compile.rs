//! Joins the front ends to the driver. The command line and the server both compile through here.

use std::fmt;
use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};

use base_db::{Db, Diagnostic, SourceFile};
use driver::{BuildError, EmitRequest, Emitted, Options, Selection, Unbuildable};

use crate::options::{Plan, Profile, Stage, Target};

pub struct Compilation<'a> {
    pub db: &'a dyn Db,
    pub cancelled: &'a AtomicBool,
    /// Told the name of each phase as it begins.
    pub on_phase: &'a (dyn Fn(&str) + Sync),
    pub cache: &'a Path,
}

pub enum Failure {
    /// At least one of these is an error.
    Source(Vec<Diagnostic>),
    Environment(anyhow::Error),
    Cancelled,
}

pub struct View<'a> {
    pub stage: Stage,
    pub pass: Option<&'a str>,
    pub target: Target,
    pub profile: Profile,
    pub selection: Selection,
}

impl Compilation<'_> {
    /// Checks `roots` and all that they reach, and returns the warnings.
    pub fn check(&self, roots: &[SourceFile]) -> Result<Vec<Diagnostic>, Failure> {
        (self.on_phase)("checking");
        let diagnostics = ide::check_files(self.db, roots, self.cancelled).ok_or(Failure::Cancelled)?;
        if diagnostics.iter().any(Diagnostic::is_error) { Err(Failure::Source(diagnostics)) } else { Ok(diagnostics) }
    }

    /// The executable of a program that has passed `check`, and the warnings about it.
    pub fn build(&self, plan: &Plan, target: Target) -> Result<(Vec<u8>, Vec<Diagnostic>), Failure> {
        let source = ide::ir_source(self.db, plan.entry, false).map_err(Failure::Source)?;
        let options =
            Options { cpu: plan.cpu, strip: plan.strip, link: plan.link.clone(), ..self.options(target, plan.profile) };
        let observer = Observer { cancelled: self.cancelled, on_phase: self.on_phase };
        let executable = driver::build(&*source, &options, &observer).map_err(|error| self.failure(error))?;
        Ok((executable, ide::build_warnings(self.db, &*source)))
    }

    /// Builds for every target of `plan`, and writes nothing unless all succeed. Gives the warnings.
    pub fn write_outputs(&self, plan: &Plan) -> Result<Vec<Diagnostic>, Failure> {
        let executables = plan.targets.iter().map(|&target| self.build(plan, target)).collect::<Result<Vec<_>, _>>()?;
        if self.cancelled.load(Ordering::Relaxed) {
            return Err(Failure::Cancelled);
        }
        (self.on_phase)("writing");
        for (&target, (executable, _)) in plan.targets.iter().zip(&executables) {
            driver::output::write_executable(&plan.output(target), executable)?;
        }
        Ok(executables.into_iter().next().map(|(_, warnings)| warnings).unwrap_or_default())
    }

    pub fn emit(&self, entry: SourceFile, view: View) -> Result<Emitted, Failure> {
        (self.on_phase)("compiling");
        let source =
            ide::ir_source(self.db, entry, matches!(view.selection, Selection::Preview(_))).map_err(Failure::Source)?;
        let request = EmitRequest { stage: view.stage, selection: view.selection, pass: view.pass.map(str::to_owned) };
        let observer = Observer { cancelled: self.cancelled, on_phase: self.on_phase };
        driver::emit(&*source, &self.options(view.target, view.profile), &request, &observer)
            .map_err(|error| self.failure(error))
    }

    fn options(&self, target: Target, profile: Profile) -> Options {
        Options {
            target,
            cpu: None,
            profile,
            cache_folder: Some(self.cache.join("code")),
            strip: false,
            link: Vec::new(),
        }
    }

    fn failure(&self, error: BuildError) -> Failure {
        match error {
            BuildError::Unbuildable(all) => Failure::Source(all.into_iter().map(|one| self.diagnose(one)).collect()),
            BuildError::Cancelled => Failure::Cancelled,
            BuildError::Failed(error) => Failure::Environment(error),
        }
    }

    fn diagnose(&self, unbuildable: Unbuildable) -> Diagnostic {
        let mut places = unbuildable.chain.iter().filter_map(|position| ide::source_place(self.db, position));
        let diagnostic = Diagnostic::error("unbuildable", unbuildable.message);
        let diagnostic = places.next().into_iter().fold(diagnostic, Diagnostic::at);
        places.fold(diagnostic, |diagnostic, caller| diagnostic.label(caller, "reached from here"))
    }
}

/// The part of a compilation that other threads may see.
struct Observer<'a> {
    cancelled: &'a AtomicBool,
    on_phase: &'a (dyn Fn(&str) + Sync),
}

impl driver::Observer for Observer<'_> {
    fn phase(&self, name: &'static str) {
        (self.on_phase)(name);
    }

    fn is_cancelled(&self) -> bool {
        self.cancelled.load(Ordering::Relaxed)
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Failure {
        Failure::Environment(error)
    }
}

impl From<Box<Diagnostic>> for Failure {
    fn from(diagnostic: Box<Diagnostic>) -> Failure {
        Failure::Source(vec![*diagnostic])
    }
}

/// One line, for an editor's message.
impl fmt::Display for Failure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Failure::Source(diagnostics) => {
                let mut errors = diagnostics.iter().filter(|diagnostic| diagnostic.is_error());
                f.write_str(errors.next().map_or("the source has errors", |first| &first.message))?;
                match errors.count() {
                    0 => Ok(()),
                    more => write!(f, " (and {more} more)"),
                }
            }
            Failure::Environment(error) => write!(f, "{error:#}"),
            Failure::Cancelled => f.write_str("the build was cancelled"),
        }
    }
}
