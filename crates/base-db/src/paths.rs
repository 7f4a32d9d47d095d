//! One spelling for each path.

use std::borrow::Cow;
use std::path::{Component, Path, PathBuf};

/// `path` without `.` and `..`. Symbolic links are not consulted, so the file need not exist.
pub fn normalize(path: &Path) -> Cow<'_, Path> {
    let mut names = path.as_os_str().as_encoded_bytes().split(|&byte| byte == b'/').skip(1);
    if names.all(|name| !matches!(name, b"" | b"." | b"..")) {
        return Cow::Borrowed(path);
    }
    let mut normal = PathBuf::new();
    for component in path.components() {
        match component {
            Component::CurDir => {}
            Component::ParentDir if normal.has_root() || normal.file_name().is_some() => _ = normal.pop(),
            other => normal.push(other),
        }
    }
    Cow::Owned(normal)
}

/// Whether `path` belongs to an installed package.
pub fn is_dependency(path: &Path) -> bool {
    path.iter().any(|name| name == "node_modules")
}

/// Whether the normal `path` is inside `folder`. Comparing bytes is many times faster than comparing components.
pub(crate) fn is_below(path: &Path, folder: &str) -> bool {
    path.as_os_str().as_encoded_bytes().strip_prefix(folder.as_bytes()).is_some_and(|rest| rest.starts_with(b"/"))
}
