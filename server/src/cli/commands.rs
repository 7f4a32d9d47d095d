//! `--check`, `--build`, `--run` and `--emit`.

use std::io::{self, Write};
use std::mem::ManuallyDrop;
use std::path::{Path, PathBuf};
use std::process::{Child, ExitCode};
use std::sync::atomic::AtomicBool;
use std::{env, fs};

use anyhow::{Context, Result, bail, ensure};
use base_db::{Database, Diagnostic, Language, Manifest, Project, SourceFile, file_at};
use driver::Selection;

use super::arguments::{Arguments, Task};
use super::progress::Progress;
use super::render::{MessageFormat, Renderer};
use super::timings::Timings;
use super::watch::{self, Round};
use super::{SOURCE_ERRORS, run};
use crate::cache;
use crate::compile::{Compilation, Failure, View};
use crate::options::{Choices, Emission, HOST, Plan};

/// What PATH names.
struct Subject {
    project: Project,
    /// Absent when PATH is a folder.
    file: Option<SourceFile>,
}

struct Batch<'a> {
    db: &'a Database,
    arguments: &'a Arguments,
    task: Task,
    timings: Timings,
    progress: Progress,
}

pub fn execute(task: Task, arguments: &Arguments) -> Result<ExitCode> {
    // The process is about to end, and freeing every tree one by one would only delay that.
    let mut db = ManuallyDrop::new(Database::on_disk());
    let entries = arguments.classpath.iter().flatten().filter(|entry| !entry.is_empty());
    let class_path: Vec<_> =
        entries.map(|entry| resolve(Path::new(entry))).collect::<Result<_>>().context("the class path is wrong")?;
    if arguments.classpath.is_some() {
        db.set_class_path(class_path.clone());
    }
    let given = arguments.path.as_deref().unwrap_or(Path::new("."));
    let subject = match given.extension().is_some_and(|it| it == "jar") {
        true => open_jar(&mut db, &resolve(given)?, class_path)?,
        false => find_subject(&mut db, given)?,
    };
    let round = |db: &Database| {
        Batch { db, arguments, task, timings: Timings::default(), progress: Progress::default() }.round(&subject)
    };
    if arguments.watch {
        return watch::repeat(&mut db, round);
    }
    Ok(if round(&db)?.has_errors { SOURCE_ERRORS.into() } else { ExitCode::SUCCESS })
}

/// An empty source stands for the jar, which comes first on the class path.
fn open_jar(db: &mut Database, jar: &Path, class_path: Vec<PathBuf>) -> Result<Subject> {
    let needed = ide::runnable_jar(db, jar).map_err(anyhow::Error::msg)?;
    db.set_class_path([vec![jar.to_owned()], needed, class_path].concat());
    let entry = jar.with_extension("java");
    db.set_buffer(&entry, "");
    Ok(Subject { project: Project { root: jar.parent().unwrap_or(jar).to_owned() }, file: file_at(db, &entry) })
}

pub(super) fn resolve(path: &Path) -> Result<PathBuf> {
    fs::canonicalize(path).with_context(|| format!("cannot open {}", path.display()))
}

fn find_subject(db: &mut Database, given: &Path) -> Result<Subject> {
    let path = resolve(given)?;
    if path.is_dir() {
        db.set_roots(vec![path.clone()]);
        return Ok(Subject { project: Project { root: path }, file: None });
    }
    let file = Language::of(&path).and_then(|_| file_at(db, &path));
    let file = file.with_context(|| format!("{} is not a Java, TypeScript or JavaScript file", given.display()))?;
    Ok(Subject { project: Project::containing(db, file), file: Some(file) })
}

impl Batch<'_> {
    fn round(&self, subject: &Subject) -> Result<Round> {
        let round = match self.perform(subject) {
            Ok(program) => Round { has_errors: false, program },
            Err(Failure::Source(all)) => self.report(&all).map(|()| Round { has_errors: true, program: None })?,
            Err(Failure::Environment(error)) => return Err(error),
            Err(Failure::Cancelled) => bail!("the build was cancelled"),
        };
        if round.program.is_none() {
            self.print_timings();
        }
        Ok(round)
    }

    fn perform(&self, subject: &Subject) -> Result<Option<Child>, Failure> {
        self.timings.begin("finding files");
        let manifest = subject.project.manifest(self.db)?;
        let cache = cache::folder(self.arguments.cache_dir.clone());
        let (timings, progress) = (&self.timings, &self.progress);
        let on_phase = |phase: &str| {
            timings.begin(phase);
            progress.show(phase);
        };
        let compilation =
            Compilation { db: self.db, cancelled: &AtomicBool::new(false), on_phase: &on_phase, cache: &cache };
        if self.task == Task::Check {
            self.report(&compilation.check(&self.files_to_check(subject)?)?)?;
            return Ok(None);
        }
        if self.task == Task::Emit(Emission::Declarations) {
            self.print(&ide::java_declarations(self.db, &self.files_to_check(subject)?))?;
            return Ok(None);
        }
        let plan = self.plan(subject, manifest)?;
        if self.arguments.watch {
            // What the database has read is what is watched.
            for file in plan.link.iter().filter_map(|file| std::path::absolute(file).ok()) {
                _ = base_db::read_bytes(self.db, &file);
            }
        }
        self.report(&compilation.check(&[plan.entry])?)?;
        match self.task {
            Task::Emit(Emission::Header | Emission::Declarations) => self.print(&ide::c_header(self.db, plan.entry))?,
            Task::Emit(Emission::Stage(stage)) => {
                let selection = self.arguments.function.clone().map_or(Selection::Program, Selection::Matching);
                let view = View {
                    stage,
                    pass: self.arguments.pass.as_deref(),
                    target: plan.targets[0],
                    profile: plan.profile,
                    selection,
                };
                let text = compilation.emit(plan.entry, view)?.listing.text;
                self.print(&text)?;
                if text.is_empty() {
                    let reason = "Those that are unused or inlined are gone; `--profile dev` inlines less";
                    _ = writeln!(io::stderr(), "note: there is no function to print. {reason}.");
                }
            }
            Task::Run => {
                let (executable, warnings) = compilation.build(&plan, HOST)?;
                self.report(&warnings)?;
                self.print_timings();
                let Arguments { ref program_arguments, watch, .. } = *self.arguments;
                return Ok(Some(run::start(&executable, plan.entry.path(self.db), program_arguments, &cache, watch)?));
            }
            Task::Build | Task::Check => self.report(&compilation.write_outputs(&plan)?)?,
        }
        Ok(None)
    }

    fn files_to_check(&self, subject: &Subject) -> Result<Vec<SourceFile>> {
        let root = &subject.project.root;
        let files = subject.file.map_or_else(|| ide::project_files(self.db, root), |file| vec![file]);
        ensure!(!files.is_empty(), "found no Java or TypeScript files in {}", root.display());
        Ok(files)
    }

    fn plan(&self, subject: &Subject, manifest: Manifest) -> Result<Plan> {
        let Arguments { target, profile, strip, ref output, .. } = *self.arguments;
        if let Some(foreign) = target.filter(|&target| self.task == Task::Run && target != HOST) {
            bail!("this machine cannot run {foreign} programs; use --build and an emulator");
        }
        let entry = subject.file.map_or_else(|| ide::project_entry(self.db, &subject.project), Ok)?;
        let output = output.as_deref().map(std::path::absolute).transpose()?;
        Plan::new(
            self.db,
            entry,
            &subject.project,
            manifest,
            Choices {
                targets: target.into_iter().collect(),
                profile,
                output,
                strip,
                cpu: self.arguments.cpu,
                link: self.arguments.link.clone(),
            },
        )
    }

    /// Diagnostics are the result of a check. Other tasks keep standard output for their own.
    fn report(&self, diagnostics: &[Diagnostic]) -> Result<()> {
        if diagnostics.is_empty() {
            return Ok(());
        }
        self.progress.erase();
        let format = self.arguments.message_format;
        // GitHub looks for a file from the top of the checkout, wherever the step runs.
        let checkout = env::var_os("GITHUB_WORKSPACE").filter(|_| format == MessageFormat::Github);
        let base = checkout.map_or_else(env::current_dir, fs::canonicalize).unwrap_or_default();
        let text = Renderer { db: self.db, base: &base }.render(diagnostics, format);
        match (self.task, format) {
            (Task::Check, MessageFormat::Human) => anstream::stdout().write_all(text.as_bytes())?,
            (Task::Check, _) => io::stdout().write_all(text.as_bytes())?,
            _ => anstream::stderr().write_all(text.as_bytes())?,
        }
        Ok(())
    }

    fn print(&self, text: &str) -> Result<()> {
        self.progress.erase();
        Ok(io::stdout().write_all(text.as_bytes())?)
    }

    fn print_timings(&self) {
        self.progress.erase();
        if self.arguments.timings {
            self.timings.print();
        }
    }
}
