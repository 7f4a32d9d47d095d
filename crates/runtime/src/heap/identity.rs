//! Keeps an object from moving once the program has taken its address for a hash.

use crate::object::Object;

/// An object's address, which is its own for as long as it lives.
#[unsafe(no_mangle)]
extern "C" fn ark_identity(object: Option<Object>) -> usize {
    object.into_iter().for_each(Object::pin);
    object.map_or(0, Object::address)
}

/// Makes the bits of a dynamic value its own for as long as it lives.
#[unsafe(no_mangle)]
extern "C" fn ark_pin(value: u64) {
    if (value >> 32) as u32 >= abi::tag::FIRST_REFERENCE {
        // SAFETY: the low half of such a value is a reference.
        ark_identity(unsafe { Object::at(value as u32 as usize) });
    }
}
