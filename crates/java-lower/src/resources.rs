//! The files that a program can read through its class loader, which are embedded if it tries to.

use std::path::{Path, PathBuf};

use base_db::{PathKind, Project, path_kind, read_bytes};
use itertools::Itertools;
use java_sema::{Env, files_below};

const SERVICES: &str = "META-INF/services/";
const MAVEN_RESOURCES: &str = "src/main/resources";

/// The project's resource folder, and the entry's source root.
fn folders(env: &Env<'_>) -> [PathBuf; 2] {
    [Project::containing(env.db, env.unit.file).root.join(MAVEN_RESOURCES), env.source_root().to_owned()]
}

fn is_resource(name: &str) -> bool {
    !name.ends_with(".class") && !name.ends_with(".java") && !name.starts_with("META-INF/maven/")
}

/// Each resource's name and contents, for those that `wanted` accepts. A name may occur several times.
///
/// A source root may hold anything, so only its services and the files in `beside_sources` count.
fn find(env: &Env<'_>, beside_sources: Vec<String>, wanted: impl Fn(&str) -> bool) -> Vec<(String, Vec<u8>)> {
    let [resources, sources] = folders(env);
    let services = files_below(env.db, &sources.join(SERVICES)).into_iter().map(|it| format!("{SERVICES}{it}"));
    let read = |folder: &Path, name: String| {
        let path = folder.join(&name);
        (wanted(&name) && path_kind(env.db, &path) == Some(PathKind::File)).then_some(())?;
        Some((name, read_bytes(env.db, &path).ok()?.to_vec()))
    };
    let own = files_below(env.db, &resources).into_iter().filter_map(|name| read(&resources, name));
    let beside = services.chain(beside_sources).unique().filter_map(|name| read(&sources, name));
    let packed = env.class_path_names().into_iter().filter(|name| wanted(name));
    let packed = packed.flat_map(|name| env.class_path_files(&name).into_iter().map(move |it| (name.clone(), it)));
    own.chain(beside).chain(packed).collect()
}

/// All resources. Of the files beside the sources, those count that one of `words` names.
pub(crate) fn all<'w>(env: &Env<'_>, words: impl Iterator<Item = &'w str>) -> Vec<(String, Vec<u8>)> {
    let is_plain =
        |word: &&str| !word.contains("..") && word.chars().all(|it| it.is_alphanumeric() || "/._-".contains(it));
    let package = env.outline.package.replace('.', "/");
    let spellings = |word: &str| {
        let names = [word.to_owned(), format!("{package}/{word}"), word.replace('.', "/") + ".properties"];
        names.map(|name| name.trim_start_matches('/').to_owned())
    };
    find(env, words.filter(is_plain).flat_map(spellings).collect(), is_resource)
}

/// The class names that `ServiceLoader` may ask for.
pub(crate) fn service_providers(env: &Env<'_>) -> Vec<String> {
    let mut providers = Vec::new();
    for (_, bytes) in find(env, Vec::new(), |name| name.starts_with(SERVICES)) {
        let text = String::from_utf8_lossy(&bytes);
        providers.extend(text.lines().filter_map(|line| line.split('#').next()).map(|it| it.trim().to_owned()));
    }
    providers
}
