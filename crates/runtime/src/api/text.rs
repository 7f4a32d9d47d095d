//! Bulk operations on strings and bytes.

use crate::object::Object;
use crate::string;
use crate::thread::Thread;

#[unsafe(no_mangle)]
extern "C" fn ark_strings_equal(left: Object, right: Object) -> bool {
    string::units(left) == string::units(right)
}

/// Decodes UTF-8, with U+FFFD for what is malformed.
#[unsafe(no_mangle)]
unsafe extern "C" fn ark_string_from_utf8(thread: &mut Thread, bytes: *const u8, length: u32) -> Object {
    // SAFETY: the caller passes part of an array.
    string::from_utf8(thread, unsafe { core::slice::from_raw_parts(bytes, length as usize) })
}

/// Makes a string of 16-bit units, as Latin-1 if they all fit.
#[unsafe(no_mangle)]
unsafe extern "C" fn ark_string_from_utf16(thread: &mut Thread, units: *const u16, length: u32) -> Object {
    // SAFETY: the caller passes part of an array.
    string::from_utf16(thread, unsafe { core::slice::from_raw_parts(units, length as usize) })
}
