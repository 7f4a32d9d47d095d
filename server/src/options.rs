//! The choices that a build takes, as users spell them on the command line, in `ark.toml` and over LSP.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use base_db::{Db, Language, Manifest, Project, SourceFile, normalize};
pub use driver::{Profile, Stage};
pub use ir::{Cpu, Target};

pub const HOST: Target = if cfg!(target_arch = "aarch64") { Target::Aarch64 } else { Target::X86_64 };

/// One of a few named values.
pub trait Choice: Copy + 'static {
    /// What messages call it.
    const KIND: &str;
    const VALUES: &[Self];

    fn spelling(self) -> &'static str;

    fn is_spelled(self, text: &str) -> bool {
        text == self.spelling()
    }

    fn spellings() -> Vec<&'static str> {
        Self::VALUES.iter().map(|value| value.spelling()).collect()
    }

    fn parse(text: &str) -> Result<Self> {
        let value = Self::VALUES.iter().copied().find(|value| value.is_spelled(text));
        value.ok_or_else(|| anyhow!("unknown {} `{text}`; choose one of {}", Self::KIND, Self::spellings().join(", ")))
    }
}

impl Choice for Target {
    const KIND: &str = "target";
    const VALUES: &[Target] = Target::ALL;

    fn spelling(self) -> &'static str {
        self.word()
    }

    /// Executables use no C library, so every Linux triple of an architecture means the same.
    fn is_spelled(self, text: &str) -> bool {
        let system = text.strip_prefix(self.word()).map(|rest| rest.replace("-unknown-", "-").replace("-pc-", "-"));
        matches!(system.as_deref(), Some("" | "-linux" | "-linux-gnu" | "-linux-musl"))
    }
}

impl Choice for Cpu {
    const KIND: &str = "processor";
    const VALUES: &[Cpu] = Cpu::ALL;

    fn spelling(self) -> &'static str {
        self.word()
    }
}

impl Choice for Profile {
    const KIND: &str = "profile";
    const VALUES: &[Profile] = &[Profile::Release, Profile::Dev];

    fn spelling(self) -> &'static str {
        match self {
            Profile::Release => "release",
            Profile::Dev => "dev",
        }
    }
}

impl Choice for Stage {
    const KIND: &str = "stage";
    const VALUES: &[Stage] = &Stage::ALL;

    fn spelling(self) -> &'static str {
        self.name()
    }
}

/// What `--emit` can print.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Emission {
    Stage(Stage),
    Declarations,
    Header,
}

impl Choice for Emission {
    const KIND: &str = Stage::KIND;
    const VALUES: &[Emission] = &{
        use Emission::Stage as At;
        let [hir, mir, lir, clif, asm, dot] = Stage::ALL;
        [At(hir), At(mir), At(lir), At(clif), At(asm), At(dot), Emission::Declarations, Emission::Header]
    };

    fn spelling(self) -> &'static str {
        match self {
            Emission::Stage(stage) => stage.spelling(),
            Emission::Declarations => "dts",
            Emission::Header => "header",
        }
    }
}

/// What the user asked for. `ark.toml` fills the gaps.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    pub targets: Vec<Target>,
    pub profile: Option<Profile>,
    pub output: Option<PathBuf>,
    pub strip: bool,
    pub cpu: Option<Cpu>,
    /// Added to those in `ark.toml`.
    pub link: Vec<PathBuf>,
}

/// A program and every decision about how to build it.
#[derive(Clone, Debug)]
pub struct Plan {
    pub entry: SourceFile,
    pub profile: Profile,
    pub strip: bool,
    pub cpu: Option<Cpu>,
    /// C sources, objects and libraries, or `-lNAME`.
    pub link: Vec<PathBuf>,
    /// Never empty.
    pub targets: Vec<Target>,
    output: PathBuf,
}

impl Plan {
    pub fn new(
        db: &dyn Db,
        entry: SourceFile,
        project: &Project,
        manifest: Manifest,
        choices: Choices,
    ) -> Result<Plan> {
        let mut targets = choices.targets;
        if targets.is_empty() {
            targets = manifest
                .targets
                .iter()
                .map(|name| Target::parse(name))
                .collect::<Result<_>>()
                .context("in ark.toml")?;
        }
        if targets.is_empty() {
            targets.push(HOST);
        }
        let profile = match (choices.profile, manifest.profile) {
            (None, Some(name)) => Profile::parse(&name).context("in ark.toml")?,
            (chosen, _) => chosen.unwrap_or(Profile::Release),
        };
        let output = choices.output.or(manifest.output.map(|output| project.root.join(output)));
        let output = output.unwrap_or_else(|| default_output(entry.path(db), &project.root));
        ensure!(Language::of(&output).is_none(), "the output {} would be taken for a source file", output.display());
        let listed = manifest.link.iter().map(|input| link_input(&project.root, input));
        let link =
            choices.link.iter().map(|input| link_input(Path::new("."), input)).chain(listed).collect::<Result<_>>()?;
        Ok(Plan {
            entry,
            profile,
            link,
            strip: choices.strip,
            cpu: choices.cpu,
            targets,
            output: normalize(&output).into_owned(),
        })
    }

    /// With several targets, each executable's name ends in its target's.
    pub fn output(&self, target: Target) -> PathBuf {
        let mut path = self.output.clone().into_os_string();
        if self.targets.len() > 1 {
            path.push(format!("-{target}"));
        }
        path.into()
    }
}

/// A file's absolute path, or `-lNAME` as it is.
fn link_input(folder: &Path, input: &Path) -> Result<PathBuf> {
    if input.to_string_lossy().starts_with("-l") {
        return Ok(input.to_owned());
    }
    let path = std::path::absolute(folder.join(input))?;
    ensure!(path.is_file(), "cannot link {}: there is no such file", input.display());
    Ok(path)
}

fn default_output(entry: &Path, root: &Path) -> PathBuf {
    root.join("build").join(entry.file_stem().unwrap_or_default().to_ascii_lowercase())
}
