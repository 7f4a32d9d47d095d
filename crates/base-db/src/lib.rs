//! What every analysis stands on: the salsa database, files, projects and diagnostics.
//!
//! Queries never touch the file system themselves. They call [`file_at`], [`path_kind`],
//! [`list_directory`] or [`read_bytes`], which record what was asked, so that creating, changing
//! or deleting a file invalidates exactly the queries that looked at it.

mod database;
mod diagnostic;
mod files;
pub mod fixture;
mod generated;
mod lines;
mod paths;
mod project;
mod source;
mod suggest;
mod system;

pub use rowan::{TextRange, TextSize};

pub use crate::database::{ANALYSIS_STACK_BYTES, Database, Db};
pub use crate::diagnostic::{Diagnostic, Edit, FileRange, Fix, Label, Severity};
pub use crate::files::{Files, file_at, library_file, list_directory, path_kind, read_bytes};
pub use crate::generated::{Border, border, generated_file, install_border};
pub use crate::lines::{Encoding, LineIndex, Position, line_index};
pub use crate::paths::{is_dependency, normalize};
pub use crate::project::{
    IMPORTED_NAME, MANIFEST_NAME, MAVEN_SOURCES, MAVEN_TESTS, Manifest, Project, ProjectError, Workspace, class_path,
    java_source_roots, source_files_under,
};
pub use crate::source::{LIBRARY_ROOT, Language, MAX_SOURCE_BYTES, ReadError, SourceFile, Text};
pub use crate::suggest::did_you_mean;
pub use crate::system::{DirectoryEntry, PathKind};
