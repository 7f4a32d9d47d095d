//! Strings as C functions take and give them: UTF-8 with a zero at the end.

use core::ffi::{CStr, c_char};

use crate::object::Object;
use crate::string;
use crate::thread::Thread;

/// A Latin-1 string whose elements are those bytes.
#[unsafe(no_mangle)]
extern "C" fn ark_string_to_c(thread: &mut Thread, text: Object) -> Object {
    let mut bytes = string::units(text).to_utf8(char::REPLACEMENT_CHARACTER);
    bytes.push(0);
    string::from_latin1(thread, &bytes)
}

#[unsafe(no_mangle)]
unsafe extern "C" fn ark_string_from_c(thread: &mut Thread, text: *const c_char) -> Option<Object> {
    // SAFETY: the C function was declared to give a string or null.
    (!text.is_null()).then(|| string::from_utf8(thread, unsafe { CStr::from_ptr(text) }.to_bytes()))
}
