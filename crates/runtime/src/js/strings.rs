//! Copying and converting strings. Indexes are in bounds.

use alloc::string::String;
use alloc::vec::Vec;

use crate::heap;
use crate::object::{Object, PROGRAM};
use crate::string::{self, Units, units};
use crate::thread::Thread;

pub fn widened(text: Object) -> Vec<u16> {
    match units(text) {
        Units::Latin1(bytes) => bytes.iter().map(|&byte| byte.into()).collect(),
        Units::Utf16(wide) => wide.to_vec(),
    }
}

/// Copies all of `text` into a string that is being built, which is at least as wide.
#[unsafe(no_mangle)]
extern "C" fn ark_js_copy_text(text: Object, target: Object, at: u32) {
    let range = at as usize..at as usize + text.length();
    // SAFETY: the class tells the element type, and the target is not shared yet.
    unsafe {
        match units(text) {
            Units::Utf16(wide) => target.elements()[range].copy_from_slice(wide),
            Units::Latin1(bytes) if target.class_handle() == PROGRAM.latin1_class => {
                target.elements()[range].copy_from_slice(bytes)
            }
            Units::Latin1(bytes) => {
                target.elements::<u16>()[range].iter_mut().zip(bytes).for_each(|(unit, &byte)| *unit = byte.into())
            }
        }
    }
}

#[unsafe(no_mangle)]
extern "C" fn ark_js_change_case(thread: &mut Thread, text: Object, to_upper: bool) -> Object {
    if let Units::Latin1(bytes) = units(text)
        && bytes.is_ascii()
    {
        let changed = heap::new_array(thread, PROGRAM.latin1_class, bytes.len());
        // SAFETY: the string is new.
        let output = unsafe { changed.elements::<u8>() };
        output.copy_from_slice(bytes);
        if to_upper {
            output.make_ascii_uppercase()
        } else {
            output.make_ascii_lowercase()
        }
        return changed;
    }
    // Whole runs are converted, since a sigma's form depends on its neighbours.
    map_runs(thread, text, &|run| if to_upper { run.to_uppercase() } else { run.to_lowercase() })
}

/// Changes each run of the text between lone surrogates, which stay.
fn map_runs(thread: &mut Thread, text: Object, change: &dyn Fn(&str) -> String) -> Object {
    let (mut output, mut run) = (Vec::new(), String::new());
    let letters =
        char::decode_utf16(widened(text)).map(|letter| letter.map_err(|error| Some(error.unpaired_surrogate())));
    for letter in letters.chain([Err(None)]) {
        match letter {
            Ok(letter) => run.push(letter),
            Err(surrogate) => {
                output.extend(change(&run).encode_utf16().chain(surrogate));
                run.clear();
            }
        }
    }
    string::from_utf16(thread, &output)
}

/// The text in a normalisation form: composed or not, and with compatibility mappings or not.
#[unsafe(no_mangle)]
extern "C" fn ark_js_normalize(thread: &mut Thread, text: Object, composed: bool, compatible: bool) -> Object {
    use unicode_normalization::UnicodeNormalization;
    map_runs(thread, text, &|text| match (composed, compatible) {
        (true, false) => text.nfc().collect(),
        (false, false) => text.nfd().collect(),
        (true, true) => text.nfkc().collect(),
        (false, true) => text.nfkd().collect(),
    })
}
