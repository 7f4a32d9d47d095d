//! Takes the first element off an array of values without moving the others, so that `shift` takes constant time.
//!
//! The array's header moves forward over that element. Nothing in the collector points to a young array, so only a
//! young one can be changed in this way. An old one is copied first, which happens once between two pauses at most.

use abi::{ClassDescriptor, Elements, array, header};

use crate::heap;
use crate::object::Object;
use crate::thread::Thread;

/// The class of what the header leaves behind, since a young region is walked from object to object.
static FILLER: ClassDescriptor = ClassDescriptor {
    size: size_of::<u64>() as u32,
    elements: Elements::None,
    element_shift: 0,
    pointer_count: 0,
    pointers: 0,
    supertypes: 0,
    element_class: 0,
    mirror: 0,
    id: 0,
};

/// Gives the array that takes the place of `values`, whose first `used` elements matter, or null if they are better moved.
/// There must be one at least, and the caller must hold the only reference.
#[unsafe(no_mangle)]
extern "C" fn ark_js_without_first(thread: &mut Thread, values: Object, used: u32) -> Option<Object> {
    let (class, room, used) = (values.class_handle(), values.length(), used as usize);
    if values.is_old() {
        let room = room.min(used + used / 2);
        let copy =
            heap::wants_queue_copied(thread, room * size_of::<u64>()).then(|| heap::new_array(thread, class, room))?;
        // SAFETY: both hold values. The copy is young, so it needs no barrier.
        unsafe { copy.elements::<u64>()[..used - 1].copy_from_slice(&values.elements()[1..used]) };
        return Some(copy);
    }
    // SAFETY: the filler and the shorter array take up exactly the memory of `values`, and no pause can come between.
    unsafe {
        let rest = Object::at_unchecked(values.address() + size_of::<u64>());
        *values.field::<u64>(header::CLASS) = (&raw const FILLER) as u64;
        *rest.field::<u64>(header::CLASS) = class.into();
        *rest.field::<u64>(array::LENGTH) = room as u64 - 1;
        Some(rest)
    }
}
