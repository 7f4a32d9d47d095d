//! The project's fixtures, which are what the fuzzers mutate.

use std::fs;
use std::path::{Path, PathBuf};

pub struct Sample {
    pub path: PathBuf,
    pub text: String,
}

pub fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../../test-fixtures")
}

/// The files below `folder` that have one of `extensions`, in path order.
pub fn samples(folder: &Path, extensions: &[&str]) -> Vec<Sample> {
    let mut samples = Vec::new();
    for path in entries(folder) {
        if path.is_dir() {
            samples.extend(self::samples(&path, extensions));
        } else if extensions.iter().any(|&wanted| path.extension().is_some_and(|it| it == wanted)) {
            samples.extend(fs::read_to_string(&path).map(|text| Sample { path, text }));
        }
    }
    samples
}

pub fn entries(folder: &Path) -> Vec<PathBuf> {
    let listing = fs::read_dir(folder).expect("the fixtures are in the checkout");
    let mut paths: Vec<_> = listing.flatten().map(|entry| entry.path()).collect();
    paths.sort();
    paths
}

pub fn pick<'a, T>(random: &mut fastrand::Rng, all: &'a [T]) -> &'a T {
    &all[random.usize(..all.len())]
}
