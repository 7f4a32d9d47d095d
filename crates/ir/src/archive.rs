//! The binary form: named values that are decoded one at a time, with no work to open it.
//!
//! An archive is a count, an index of `(name hash, offset)` in order of hash, and postcard records.
//! It is only ever read by the compiler that wrote it.

use serde::Serialize;
use serde::de::DeserializeOwned;
use xxhash_rust::xxh3::xxh3_64;

use crate::{Item, Source, Symbol, Unavailable};

const COUNT_SIZE: usize = size_of::<u32>();
const HASH_SIZE: usize = size_of::<u64>();
const ENTRY_SIZE: usize = HASH_SIZE + size_of::<u32>();

/// Encodes values under their names, which must differ.
pub fn write<N: AsRef<str>, T: Serialize>(entries: impl IntoIterator<Item = (N, T)>) -> Vec<u8> {
    let (mut index, mut records) = (Vec::new(), Vec::new());
    for (name, value) in entries {
        index.push((xxh3_64(name.as_ref().as_bytes()), records.len() as u32, name));
        records = postcard::to_extend(&value, records).expect("writing to memory cannot fail");
    }
    index.sort_unstable_by_key(|&(hash, ..)| hash);
    if let Some(pair) = index.windows(2).find(|pair| pair[0].0 == pair[1].0) {
        panic!("`{}` is in the archive twice", pair[0].2.as_ref());
    }
    let mut bytes = (index.len() as u32).to_le_bytes().to_vec();
    for (hash, offset, _) in index {
        bytes.extend(hash.to_be_bytes());
        bytes.extend(offset.to_le_bytes());
    }
    bytes.extend(records);
    bytes
}

/// What [`write`] made. An archive of [`Item`]s is a [`Source`].
#[derive(Clone, Copy)]
pub struct Archive<'a> {
    index: &'a [[u8; ENTRY_SIZE]],
    records: &'a [u8],
}

impl<'a> Archive<'a> {
    pub fn new(bytes: &'a [u8]) -> Archive<'a> {
        let (count, rest) = bytes.split_first_chunk::<COUNT_SIZE>().expect("an archive starts with its count");
        let (index, records) = rest.split_at(u32::from_le_bytes(*count) as usize * ENTRY_SIZE);
        Archive { index: index.as_chunks().0, records }
    }

    pub fn contains(&self, name: &str) -> bool {
        self.record(name).is_some()
    }

    pub fn get<T: DeserializeOwned>(&self, name: &str) -> Option<T> {
        self.record(name).map(|record| postcard::from_bytes(record).expect("the archive holds this type"))
    }

    fn record(&self, name: &str) -> Option<&'a [u8]> {
        let hash = xxh3_64(name.as_bytes()).to_be_bytes();
        let found = self.index.binary_search_by(|entry| entry[..HASH_SIZE].cmp(&hash)).ok()?;
        Some(&self.records[u32::from_le_bytes(*self.index[found].last_chunk()?) as usize..])
    }
}

impl Source for Archive<'_> {
    fn item(&self, name: Symbol) -> Result<Item, Unavailable> {
        self.get(&name).ok_or(Unavailable::Unknown)
    }
}
