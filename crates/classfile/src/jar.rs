//! The entries of a jar, found through its zip directory.

use std::collections::BTreeMap;

use crate::Reader;

const DIRECTORY_END: &[u8] = b"PK\x05\x06";
const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";
const DEFLATED: usize = 8;

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    method: usize,
    stored_size: usize,
    size: usize,
    header_offset: usize,
}

/// An index, which is used together with the bytes that it was made from.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Jar(BTreeMap<String, Entry>);

fn field(record: &[u8], offset: usize, width: usize) -> Option<usize> {
    Reader(record.get(offset..)?).little_endian(width)
}

impl Jar {
    pub fn index(bytes: &[u8]) -> Option<Jar> {
        let end = bytes.windows(4).rposition(|window| window == DIRECTORY_END)?;
        let (mut record, mut entries) = (bytes.get(field(bytes, end + 16, 4)?..)?, BTreeMap::new());
        while record.starts_with(DIRECTORY_ENTRY) {
            let [method, name, extra, comment] = [10, 28, 30, 32].map(|offset| field(record, offset, 2));
            let [stored_size, size, header_offset] = [20, 24, 42].map(|offset| field(record, offset, 4));
            let entry =
                Entry { method: method?, stored_size: stored_size?, size: size?, header_offset: header_offset? };
            entries.insert(String::from_utf8_lossy(record.get(46..46 + name?)?).into_owned(), entry);
            record = record.get(46 + name? + extra? + comment?..)?;
        }
        Some(Jar(entries))
    }

    pub fn read(&self, bytes: &[u8], name: &str) -> Option<Vec<u8>> {
        let entry = self.0.get(name)?;
        let header = bytes.get(entry.header_offset..)?;
        let stored = header.get(30 + field(header, 26, 2)? + field(header, 28, 2)?..)?.get(..entry.stored_size)?;
        match entry.method {
            DEFLATED => miniz_oxide::inflate::decompress_to_vec_with_limit(stored, entry.size).ok(),
            _ => Some(stored.to_vec()),
        }
    }

    pub fn has_prefix(&self, prefix: &str) -> bool {
        self.0.range(prefix.to_owned()..).next().is_some_and(|(name, _)| name.starts_with(prefix))
    }
}
