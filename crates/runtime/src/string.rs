//! Reads and makes the strings that both languages share.

use alloc::string::String;
use alloc::vec::Vec;

use crate::heap;
use crate::object::{Object, PROGRAM};
use crate::thread::Thread;

/// A string's code units. UTF-16 is used only if some unit is above 255.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Units<'a> {
    Latin1(&'a [u8]),
    Utf16(&'a [u16]),
}

/// The units of `string`, which must be one. Pointing into a string keeps it alive.
pub fn units<'a>(string: Object) -> Units<'a> {
    // SAFETY: the class tells the element type, and strings never change.
    unsafe {
        if string.class_handle() == PROGRAM.latin1_class {
            Units::Latin1(string.elements())
        } else {
            Units::Utf16(string.elements())
        }
    }
}

impl Units<'_> {
    pub fn to_utf8(self, replacement: char) -> Vec<u8> {
        let mut bytes = Vec::new();
        self.encode_utf8(replacement, &mut bytes);
        bytes
    }

    /// Appends the text as UTF-8, with `replacement` for each lone surrogate.
    pub fn encode_utf8(self, replacement: char, output: &mut Vec<u8>) {
        let mut push = |letter: char| output.extend_from_slice(letter.encode_utf8(&mut [0; 4]).as_bytes());
        match self {
            Units::Latin1(bytes) if bytes.is_ascii() => output.extend_from_slice(bytes),
            Units::Latin1(bytes) => bytes.iter().for_each(|&byte| push(byte.into())),
            Units::Utf16(units) => {
                char::decode_utf16(units.iter().copied()).for_each(|c| push(c.unwrap_or(replacement)))
            }
        }
    }
}

fn filled<T>(thread: &mut Thread, class: u32, length: usize, fill: impl FnOnce(&mut [T])) -> Object {
    let string = heap::new_array(thread, class, length);
    // SAFETY: the callers pair each class with its element type, and the string is not shared yet.
    fill(unsafe { string.elements() });
    string
}

pub fn from_latin1(thread: &mut Thread, bytes: &[u8]) -> Object {
    filled(thread, PROGRAM.latin1_class, bytes.len(), |output| output.copy_from_slice(bytes))
}

pub fn from_utf16(thread: &mut Thread, units: &[u16]) -> Object {
    if units.iter().fold(0, |all, unit| all | unit) > 0xFF {
        return filled(thread, PROGRAM.utf16_class, units.len(), |output| output.copy_from_slice(units));
    }
    let narrow = |output: &mut [u8]| output.iter_mut().zip(units).for_each(|(byte, &unit)| *byte = unit as u8);
    filled(thread, PROGRAM.latin1_class, units.len(), narrow)
}

/// Malformed bytes become U+FFFD.
pub fn from_utf8(thread: &mut Thread, bytes: &[u8]) -> Object {
    if bytes.is_ascii() {
        return from_latin1(thread, bytes);
    }
    from_utf16(thread, &String::from_utf8_lossy(bytes).encode_utf16().collect::<Vec<_>>())
}
