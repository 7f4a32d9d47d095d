//! The file system as analysis sees it: open buffers laid over the disk. Nothing here is tracked.

use std::collections::BTreeMap;
use std::fs;
use std::ops::Bound;
use std::path::{Path, PathBuf};
use std::sync::{Arc, PoisonError, RwLock, RwLockReadGuard};

use crate::{LIBRARY_ROOT, MAX_SOURCE_BYTES, ReadError, Text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum PathKind {
    File,
    Directory,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct DirectoryEntry {
    pub name: String,
    /// What the entry is once symbolic links are followed.
    pub kind: PathKind,
    pub is_symlink: bool,
}

type Buffers = BTreeMap<PathBuf, Result<Text, ReadError>>;

pub(crate) struct System {
    has_disk: bool,
    buffers: RwLock<Buffers>,
}

impl System {
    pub(crate) fn new(has_disk: bool) -> System {
        System { has_disk, buffers: RwLock::default() }
    }

    /// Opens, changes or closes a buffer, and tells whether it was open before.
    pub(crate) fn set_buffer(&self, path: &Path, text: Option<&str>) -> bool {
        let mut buffers = self.buffers.write().unwrap_or_else(PoisonError::into_inner);
        match text {
            Some(text) => buffers.insert(path.to_owned(), Text::accept(text)).is_some(),
            None => buffers.remove(path).is_some(),
        }
    }

    pub(crate) fn buffers(&self) -> RwLockReadGuard<'_, Buffers> {
        self.buffers.read().unwrap_or_else(PoisonError::into_inner)
    }

    fn is_on_disk(&self, path: &Path) -> bool {
        self.has_disk && !path.starts_with(LIBRARY_ROOT)
    }

    pub(crate) fn kind(&self, path: &Path) -> Option<PathKind> {
        if let Some(buffer) = buffers_at_or_below(&self.buffers(), path).next() {
            return Some(if buffer == path { PathKind::File } else { PathKind::Directory });
        }
        self.is_on_disk(path).then(|| kind_of(fs::metadata(path).ok()?.file_type()))?
    }

    pub(crate) fn text(&self, path: &Path) -> Result<Text, ReadError> {
        if let Some(text) = self.buffers().get(path) {
            return text.clone();
        }
        if !self.is_on_disk(path) {
            return Err(std::io::Error::from(std::io::ErrorKind::NotFound).into());
        }
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() {
            return Err(ReadError::Io("it is not a regular file".to_owned()));
        }
        if metadata.len() > MAX_SOURCE_BYTES {
            return Err(ReadError::TooLarge);
        }
        Text::decode(&fs::read(path)?)
    }

    pub(crate) fn bytes(&self, path: &Path) -> Result<Arc<Vec<u8>>, ReadError> {
        match self.is_on_disk(path) && path.is_file() {
            true => Ok(Arc::new(fs::read(path)?)),
            false => Err(ReadError::Io("there is no such file".to_owned())),
        }
    }

    /// The entries of `directory`, sorted by name. Names that are not UTF-8 cannot be imported, and are left out.
    pub(crate) fn list(&self, directory: &Path) -> Vec<DirectoryEntry> {
        let mut entries = Vec::new();
        for buffer in buffers_at_or_below(&self.buffers(), directory) {
            let mut below = buffer.iter().skip(directory.iter().count());
            if let Some(name) = below.next().and_then(|name| name.to_str()) {
                let kind = if below.next().is_some() { PathKind::Directory } else { PathKind::File };
                entries.push(DirectoryEntry { name: name.to_owned(), kind, is_symlink: false });
            }
        }
        if self.is_on_disk(directory) {
            entries.extend(fs::read_dir(directory).into_iter().flatten().flatten().filter_map(disk_entry));
        }
        entries.sort_by(|left, right| left.name.cmp(&right.name));
        entries.dedup_by(|left, right| left.name == right.name);
        entries
    }
}

/// Paths sort component by component, so a folder's descendants directly follow it.
fn buffers_at_or_below<'a>(buffers: &'a Buffers, path: &'a Path) -> impl Iterator<Item = &'a Path> {
    let following = buffers.range::<Path, _>((Bound::Included(path), Bound::Unbounded));
    following.map(|(buffer, _)| buffer.as_path()).take_while(move |buffer| buffer.starts_with(path))
}

fn disk_entry(entry: fs::DirEntry) -> Option<DirectoryEntry> {
    let file_type = entry.file_type().ok()?;
    let is_symlink = file_type.is_symlink();
    let kind = kind_of(if is_symlink { fs::metadata(entry.path()).ok()?.file_type() } else { file_type })?;
    Some(DirectoryEntry { name: entry.file_name().into_string().ok()?, kind, is_symlink })
}

/// Pipes and devices count as absent: reading one could block for ever.
fn kind_of(file_type: fs::FileType) -> Option<PathKind> {
    if file_type.is_dir() { Some(PathKind::Directory) } else { file_type.is_file().then_some(PathKind::File) }
}
