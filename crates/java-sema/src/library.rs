//! The embedded class library's outlines: their binary form, and the one installed copy.
//!
//! The image is an index and one record for each class, which is decoded when first asked for.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use crate::{ClassId, Env, Header, Members, Shape};

/// A class that needs no more name resolution, from the library or from a class file.
#[derive(Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CompiledClass {
    pub shape: Arc<Shape>,
    pub header: Arc<Header>,
    pub members: Arc<Members>,
}

/// The binary record of the source class `id`, for [`write_image`].
pub fn encode_class(env: &Env<'_>, id: ClassId) -> Vec<u8> {
    let mut members = Members::clone(&env.members(id));
    for field in &mut members.fields {
        Arc::make_mut(field).constant = env.initial_value(field);
    }
    let header = Header { permits: env.permitted_subclasses(id), ..Header::clone(&env.header(id)) };
    let class = CompiledClass { shape: env.shape(id), header: Arc::new(header), members: Arc::new(members) };
    postcard::to_stdvec(&class).expect("classes serialize")
}

pub fn write_image(mut classes: Vec<(ClassId, Vec<u8>)>) -> Vec<u8> {
    classes.sort_by_key(|(id, _)| id.name());
    postcard::to_stdvec(&classes).expect("classes serialize")
}

pub(crate) struct Library {
    /// Sorted by name.
    records: Vec<(&'static str, &'static [u8])>,
    decoded: Vec<OnceLock<Arc<CompiledClass>>>,
    pub(crate) source: fn(&str) -> Option<String>,
}

static LIBRARY: OnceLock<Library> = OnceLock::new();

/// Makes `image` the class library of this process. `source` gives the text of `java/lang/String.java`.
///
/// The library is built by this crate, so it cannot be linked into it. Later calls change nothing.
pub fn install(image: &'static [u8], source: fn(&str) -> Option<String>) {
    LIBRARY.get_or_init(|| {
        let records: Vec<_> = postcard::from_bytes(image).expect("the embedded library is well formed");
        Library { decoded: records.iter().map(|_| OnceLock::new()).collect(), records, source }
    });
}

pub(crate) fn installed() -> Option<&'static Library> {
    LIBRARY.get()
}

impl Library {
    pub(crate) fn class(&self, id: ClassId) -> Option<Arc<CompiledClass>> {
        let index = self.records.binary_search_by_key(&id.name(), |(name, _)| name).ok()?;
        let decode = || postcard::from_bytes(self.records[index].1).expect("the embedded library is well formed");
        Some(Arc::clone(self.decoded[index].get_or_init(decode)))
    }

    /// The binary names that start with `prefix`.
    pub(crate) fn names<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'static str> + 'a {
        let first = self.records.partition_point(|(name, _)| *name < prefix);
        self.records[first..].iter().map(|(name, _)| *name).take_while(move |name| name.starts_with(prefix))
    }
}
