//! A JDK's `lib/modules`: an index of resources, and then their bytes.

use std::collections::BTreeMap;
use std::fs::File;
use std::os::unix::fs::FileExt;
use std::path::Path;

use crate::Reader;

const MAGIC: usize = 0xcafe_dada;
const HEADER_BYTES: usize = 28;

/// The attributes of a location, in the order of their numbers.
#[derive(Clone, Copy)]
enum Attribute {
    Module = 1,
    Folder,
    Name,
    Extension,
    Offset,
    CompressedSize,
    Size,
}

pub struct Image {
    file: File,
    /// The offset and size of each class by its package and then its name. A module's
    /// `module-info` is under the module's name, in the unnamed package.
    packages: BTreeMap<String, BTreeMap<String, (usize, usize)>>,
}

fn read(file: &File, offset: usize, length: usize) -> Option<Vec<u8>> {
    (offset.checked_add(length)? as u64 <= file.metadata().ok()?.len()).then_some(())?;
    let mut bytes = vec![0; length];
    file.read_exact_at(&mut bytes, offset as u64).ok().map(|()| bytes)
}

impl Image {
    pub fn open(path: &Path) -> Option<Image> {
        let file = File::open(path).ok()?;
        let header = read(&file, 0, HEADER_BYTES)?;
        let word = |index: usize| Reader(&header[4 * index..]).little_endian(4);
        let (count, locations_size, strings_size) = (word(4)?, word(5)?, word(6)?);
        (word(0)? == MAGIC).then_some(())?;
        let index = read(&file, HEADER_BYTES + 4 * count, 4 * count + locations_size + strings_size)?;
        let data_start = HEADER_BYTES + 4 * count + index.len();
        let (offsets, rest) = index.split_at(4 * count);
        let (locations, strings) = rest.split_at(locations_size);
        let mut packages = BTreeMap::<_, BTreeMap<_, _>>::new();
        for offset in offsets.chunks(4) {
            let (mut location, mut values) = (Reader(locations.get(Reader(offset).little_endian(4)?..)?), [0; 8]);
            while let Some(head) = location.big_endian(1).filter(|head| head >> 3 != 0) {
                *values.get_mut(head >> 3)? = location.big_endian((head & 7) + 1)?;
            }
            let value = |attribute: Attribute| values[attribute as usize];
            let text =
                |attribute| std::ffi::CStr::from_bytes_until_nul(strings.get(value(attribute)..)?).ok()?.to_str().ok();
            if text(Attribute::Extension)? == "class" && value(Attribute::CompressedSize) == 0 {
                let package = text(Attribute::Folder)?.replace('/', ".");
                let name = text(if package.is_empty() { Attribute::Module } else { Attribute::Name })?;
                let place = (data_start.checked_add(value(Attribute::Offset))?, value(Attribute::Size));
                packages.entry(package).or_default().insert(name.to_owned(), place);
            }
        }
        Some(Image { file, packages })
    }

    pub fn class(&self, package: &str, name: &str) -> Option<Vec<u8>> {
        let &(offset, size) = self.packages.get(package)?.get(name)?;
        read(&self.file, offset, size)
    }

    /// Each package with the names of its classes, in order.
    pub fn packages(&self) -> impl Iterator<Item = (&str, impl Iterator<Item = &str>)> {
        self.packages.iter().map(|(package, classes)| (package.as_str(), classes.keys().map(String::as_str)))
    }

    pub fn module_info(&self, module: &str) -> Option<Vec<u8>> {
        self.class("", module)
    }

    /// Whether there is a class in `package` or in one below it.
    pub fn has_package(&self, package: &str) -> bool {
        let below = format!("{package}.");
        self.packages.contains_key(package)
            || self.packages.range(below.clone()..).next().is_some_and(|(name, _)| name.starts_with(&below))
    }
}
