//! Which files make up a program.

use std::path::Path;

use base_db::{Db, Project, ProjectError, SourceFile};

use crate::front_end;

/// The files that a check of `folder` starts from.
pub fn project_files(db: &dyn Db, folder: &Path) -> Vec<SourceFile> {
    front_end::install_libraries();
    front_end::ALL.iter().flat_map(|front_end| front_end.project_files(db, folder)).collect()
}

/// The file that the project's program starts in.
pub fn project_entry(db: &dyn Db, project: &Project) -> Result<SourceFile, ProjectError> {
    project.entry(db, |file| front_end::of(db, file).is_some_and(|front_end| front_end.declares_main(db, file)))
}
