//! Files that show one language's declarations in the other language's words.
//!
//! Each checker reads these as it reads any source, and knows nothing else of the other language. Their
//! text is a query, so an edit that leaves it equal goes no further. The crate that writes them needs
//! both checkers, so it is installed here at start-up and not linked in.

use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use crate::paths::is_below;
use crate::{Db, SourceFile, Text, library_file};

const FOLDER: &str = "generated";
const ROOT: &str = "/<library>/generated";

/// How a checker finds what another language declares.
pub trait Border: Sync {
    /// The text of a file that [`generated_file`] gave.
    fn text(&self, db: &dyn Db, file: SourceFile) -> String;

    /// The declarations for a `java:` or `c:` specifier.
    fn module(&self, db: &dyn Db, from: SourceFile, specifier: &str) -> Option<SourceFile>;

    /// The Java file for the TypeScript module that the class `binary_name` would belong to. Without
    /// `members` it only names classes, and then needs no checker.
    fn class(&self, db: &dyn Db, roots: &[PathBuf], binary_name: &str, members: bool) -> Option<SourceFile>;

    /// Whether a folder of TypeScript modules stands for this Java package.
    fn has_package(&self, db: &dyn Db, roots: &[PathBuf], package: &str) -> bool;
}

static BORDER: OnceLock<&dyn Border> = OnceLock::new();

/// Later calls change nothing.
pub fn install_border(border: &'static dyn Border) {
    BORDER.get_or_init(|| border);
}

pub fn border() -> Option<&'static dyn Border> {
    BORDER.get().copied()
}

/// The generated file that acts as if it were at the absolute `path`.
pub fn generated_file(db: &dyn Db, path: &Path) -> SourceFile {
    library_file(db, &format!("{FOLDER}{}", path.display()), Text::Generated)
}

#[salsa::tracked(returns(deref))]
pub(crate) fn generated_text(db: &dyn Db, file: SourceFile) -> String {
    border().map(|border| border.text(db, file)).unwrap_or_default()
}

impl SourceFile {
    pub fn is_generated(self, db: &dyn Db) -> bool {
        is_below(self.path(db), ROOT)
    }

    /// Whether it is a library file that was not generated.
    pub fn is_built_in(self, db: &dyn Db) -> bool {
        self.is_library(db) && !self.is_generated(db)
    }

    /// Where the file is among the project's, which for a generated file is not its path.
    pub fn home(self, db: &dyn Db) -> &Path {
        let path = self.path(db);
        let inner = self.is_generated(db).then(|| path.to_str()?.strip_prefix(ROOT)).flatten();
        inner.map_or(path, Path::new)
    }
}
