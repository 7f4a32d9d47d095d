//! The entries of a jar, found through its zip directory.

use std::collections::BTreeMap;

use crate::Reader;

const DIRECTORY_END: &[u8] = b"PK\x05\x06";
const DIRECTORY_ENTRY: &[u8] = b"PK\x01\x02";
const DEFLATED: usize = 8;
const VERSIONS: &str = "META-INF/versions/";

const CHECKSUM_TABLE: [u32; 256] = {
    let (mut table, mut step) = ([0; 256], 0);
    while step < 256 * 8 {
        let value = if step % 8 == 0 { step as u32 / 8 } else { table[step / 8] };
        table[step / 8] = (value >> 1) ^ ((value & 1) * 0xedb8_8320);
        step += 1;
    }
    table
};

#[derive(Clone, Debug, PartialEq, Eq)]
struct Entry {
    method: usize,
    checksum: usize,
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

fn checksum(bytes: &[u8]) -> u32 {
    !bytes.iter().fold(!0, |sum, &byte| (sum >> 8) ^ CHECKSUM_TABLE[usize::from(sum as u8 ^ byte)])
}

impl Jar {
    /// In a multi-release jar, each name leads to its newest entry that is no newer than `release`.
    pub fn index(bytes: &[u8], release: u32) -> Option<Jar> {
        let end = bytes.windows(4).rposition(|window| window == DIRECTORY_END)?;
        let (mut record, mut entries) = (bytes.get(field(bytes, end + 16, 4)?..)?, BTreeMap::new());
        while record.starts_with(DIRECTORY_ENTRY) {
            let [method, name, extra, comment] = [10, 28, 30, 32].map(|offset| field(record, offset, 2));
            let [checksum, stored_size, size, header_offset] = [16, 20, 24, 42].map(|offset| field(record, offset, 4));
            let entry = Entry {
                method: method?,
                checksum: checksum?,
                stored_size: stored_size?,
                size: size?,
                header_offset: header_offset?,
            };
            entries.insert(String::from_utf8_lossy(record.get(46..46 + name?)?).into_owned(), entry);
            record = record.get(46 + name? + extra? + comment?..)?;
        }
        let mut jar = Jar(entries);
        if jar.has_prefix(VERSIONS) && jar.attribute(bytes, "Multi-Release").is_some_and(|it| it == "true") {
            for version in 9..=release {
                let prefix = format!("{VERSIONS}{version}/");
                let newer =
                    jar.0.iter().filter_map(|(name, it)| Some((name.strip_prefix(&prefix)?.to_owned(), it.clone())));
                jar.0.extend(newer.collect::<Vec<_>>());
            }
        }
        Some(jar)
    }

    /// An attribute in the main section of the manifest.
    pub fn attribute(&self, bytes: &[u8], name: &str) -> Option<String> {
        let manifest = self.read(bytes, "META-INF/MANIFEST.MF")?;
        let text = String::from_utf8_lossy(&manifest).replace("\r\n", "\n").replace("\n ", "");
        let mut attributes = text.lines().take_while(|line| !line.is_empty()).filter_map(|line| line.split_once(':'));
        attributes.find(|it| it.0.eq_ignore_ascii_case(name)).map(|it| it.1.trim().to_owned())
    }

    /// The names of its files.
    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str).filter(|name| !name.ends_with('/') && !name.starts_with(VERSIONS))
    }

    pub fn contains(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn read(&self, bytes: &[u8], name: &str) -> Option<Vec<u8>> {
        let entry = self.0.get(name)?;
        let header = bytes.get(entry.header_offset..)?;
        let stored = header.get(30 + field(header, 26, 2)? + field(header, 28, 2)?..)?.get(..entry.stored_size)?;
        let contents = match entry.method {
            DEFLATED => miniz_oxide::inflate::decompress_to_vec_with_limit(stored, entry.size).ok(),
            _ => Some(stored.to_vec()),
        };
        contents.filter(|contents| checksum(contents) as usize == entry.checksum)
    }

    /// The rest of each entry's name that starts with `prefix`.
    pub fn names_after<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a str> {
        self.0.range(prefix.to_owned()..).map_while(move |(name, _)| name.strip_prefix(prefix))
    }

    pub fn has_prefix(&self, prefix: &str) -> bool {
        self.names_after(prefix).next().is_some()
    }
}
