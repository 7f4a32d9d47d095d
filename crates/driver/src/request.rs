//! What a caller can ask of a build, and what can go wrong.

use std::path::PathBuf;

use ir::text::Listing;
use ir::{Symbol, Target};
pub use opt::{Profile, Remark, Unbuildable};

#[derive(Clone, Debug)]
pub struct Options {
    pub target: Target,
    /// The usual one for the target, unless it is given.
    pub cpu: Option<ir::Cpu>,
    pub profile: Profile,
    /// Where machine code is kept between runs.
    pub cache_folder: Option<PathBuf>,
    /// Leaves out the symbol table and the line tables.
    pub strip: bool,
    /// C sources, objects and libraries, or `-lNAME`. With any, the system's C compiler does the linking.
    pub link: Vec<PathBuf>,
}

/// Follows a build. It is called from several threads.
pub trait Observer: Sync {
    /// A phase begins, which ends the one before.
    fn phase(&self, _name: &'static str) {}

    /// Asked often; once it is true the build ends with [`BuildError::Cancelled`].
    fn is_cancelled(&self) -> bool {
        false
    }
}

impl Observer for () {}

#[derive(Debug)]
pub enum BuildError {
    /// The program reaches things that cannot be built.
    Unbuildable(Vec<Unbuildable>),
    Cancelled,
    /// A fault of the machine, the request or the compiler.
    Failed(anyhow::Error),
}

impl From<anyhow::Error> for BuildError {
    fn from(error: anyhow::Error) -> BuildError {
        BuildError::Failed(error)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Stage {
    Hir,
    Mir,
    Lir,
    Clif,
    Asm,
    Dot,
}

impl Stage {
    pub const ALL: [Stage; 6] = [Stage::Hir, Stage::Mir, Stage::Lir, Stage::Clif, Stage::Asm, Stage::Dot];

    pub fn name(self) -> &'static str {
        ["hir", "mir", "lir", "clif", "asm", "dot"][self as usize]
    }
}

/// Which functions to show.
#[derive(Clone, Debug)]
pub enum Selection {
    /// One function, compiled as a root with unknown arguments.
    Preview(Symbol),
    /// The copies that the real build makes of one function.
    Copies(Symbol),
    /// The real build's functions whose names contain the text.
    Matching(String),
    /// The real build's functions, apart from the libraries'.
    Program,
}

#[derive(Clone, Debug)]
pub struct EmitRequest {
    pub stage: Stage,
    pub selection: Selection,
    /// For `mir` and `dot`, shows the functions as this pass left them.
    pub pass: Option<String>,
}

#[derive(Clone, Default, Debug)]
pub struct Emitted {
    pub listing: Listing,
    /// The passes that ran, in order.
    pub passes: Vec<&'static str>,
    /// What those passes did and left undone in the selected functions.
    pub remarks: Vec<Remark>,
}
