//! Where ark-lsp keeps files between runs.

use std::env;
use std::path::PathBuf;

/// Our folder in the user's cache, unless `chosen` names another. It may not exist yet.
pub fn folder(chosen: Option<PathBuf>) -> PathBuf {
    chosen.and_then(|path| std::path::absolute(path).ok()).unwrap_or_else(|| {
        let stated = env::var_os("XDG_CACHE_HOME").map(PathBuf::from).filter(|path| path.is_absolute());
        stated.or_else(|| Some(env::home_dir()?.join(".cache"))).unwrap_or_else(env::temp_dir).join("ark-lsp")
    })
}
