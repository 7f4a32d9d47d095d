//! Process-wide interning, which makes names and types `Copy` and their comparison one instruction.
//!
//! Interned values are never freed: there are only as many as the sources have distinct names and
//! types. They hash by address, so nothing that reaches output may iterate over a map keyed by them.

use std::cell::Cell;
use std::fmt;
use std::hash::{BuildHasher, Hash, Hasher};
use std::sync::LazyLock;

use dashmap::DashSet;
use rustc_hash::FxBuildHasher;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

const RECENT_COUNT: usize = 4096;

pub(crate) struct Interner<T: ?Sized + 'static>(LazyLock<DashSet<&'static T, FxBuildHasher>>);

/// What one thread has lately interned, by hash. Most values recur, and finding them here takes no lock.
pub(crate) struct Recent<T: ?Sized + 'static>([Cell<Option<&'static T>>; RECENT_COUNT]);

impl<T: ?Sized + Eq + Hash> Recent<T> {
    pub(crate) const fn new() -> Self {
        Recent([const { Cell::new(None) }; RECENT_COUNT])
    }

    pub(crate) fn get(&self, value: &T, all: &Interner<T>) -> Option<&'static T> {
        let slot = &self.0[FxBuildHasher.hash_one(value) as usize % RECENT_COUNT];
        slot.get().filter(|&recent| recent == value).or_else(|| all.get(value).inspect(|&found| slot.set(Some(found))))
    }
}

impl<T: ?Sized + Eq + Hash> Interner<T> {
    pub(crate) const fn new() -> Self {
        Interner(LazyLock::new(DashSet::default))
    }

    pub(crate) fn get(&self, value: &T) -> Option<&'static T> {
        self.0.get(value).map(|found| *found)
    }

    /// Adds `value`, or returns the equal one that another thread has just added.
    pub(crate) fn insert(&self, value: Box<T>) -> &'static T {
        let value = &*Box::leak(value);
        self.0.insert(value);
        self.get(value).unwrap_or(value)
    }
}

/// An identifier, or a qualified name with dots.
#[derive(Clone, Copy, Eq)]
pub struct Name(&'static str);

impl Name {
    pub fn new(text: &str) -> Name {
        static NAMES: Interner<str> = Interner::new();
        thread_local!(static RECENT: Recent<str> = const { Recent::new() });
        Name(RECENT.with(|recent| recent.get(text, &NAMES)).unwrap_or_else(|| NAMES.insert(text.into())))
    }

    pub(crate) fn of(token: &java_syntax::SyntaxToken) -> Name {
        Name::new(&java_syntax::literal::identifier(token.text()))
    }

    pub fn as_str(self) -> &'static str {
        self.0
    }

    /// `self.member`, or just `member` in the unnamed package.
    pub fn join(self, member: Name) -> Name {
        if self.0.is_empty() { member } else { Name::new(&[self.0, member.0].join(".")) }
    }
}

impl std::ops::Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        self.0
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Name) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.as_ptr().hash(state);
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.0.serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Name, D::Error> {
        <&str>::deserialize(deserializer).map(Name::new)
    }
}
