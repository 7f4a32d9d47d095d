//! Brings objects into the cache ahead of their use, for the sorts of both languages.

use crate::object::Object;

/// For the elements of an array of references or values in `start..end`, as far as it has those.
#[unsafe(no_mangle)]
extern "C" fn ark_prefetch_elements(array: Object, start: u32, end: u32) {
    let indexes = start as usize..array.length().min(end as usize);
    indexes.filter_map(|index| array.element_slot(index).target()).for_each(Object::prefetch);
}
