//! Regular expressions. Compiled patterns live in a bounded cache, so none needs freeing.
//!
//! `regress` checks a pattern and knows its classes. A [`Machine`] does the matching, which is quicker, and `regress` can
//! lose count of a loop that is inside another.

mod compile;
mod machine;
mod reader;
mod set;

use alloc::boxed::Box;
use alloc::vec::Vec;

use regress::{Flags, Regex};

use self::machine::Machine;
use super::strings::widened;
use crate::api::text::ark_string_hash;
use crate::object::Object;
use crate::string::{self, Units};
use crate::sync::Mutex;
use crate::thread::Thread;

/// The bits of `flags`, as the library numbers them.
const IGNORE_CASE: u32 = 4;
const MULTILINE: u32 = 8;
const DOT_ALL: u32 = 16;
const UNICODE: u32 = 32;
const UNICODE_SETS: u32 = 64;
const STICKY: u32 = 128;

const SETS: usize = 128;
const WAYS: usize = 4;

/// A code point in UTF-16. It may be a lone surrogate.
fn units_of(code: u32, room: &mut [u16; 2]) -> &[u16] {
    room[0] = code as u16;
    let length = char::from_u32(code).map_or(1, |letter| letter.encode_utf16(room).len());
    &room[..length]
}

struct Compiled {
    source: Vec<u16>,
    /// The source, if that is static, which spares the comparison.
    literal: Option<Object>,
    flags: u32,
    machine: Machine,
}

/// Each set holds its most recently compiled pattern first.
static CACHE: Mutex<[[Option<Box<Compiled>>; WAYS]; SETS]> = Mutex::new([const { [const { None }; WAYS] }; SETS]);

fn parse(source: &[u16], flags: u32) -> Result<Regex, regress::Error> {
    let has = |flag: u32| flags & flag != 0;
    let options = Flags {
        icase: has(IGNORE_CASE),
        multiline: has(MULTILINE),
        dot_all: has(DOT_ALL),
        unicode: has(UNICODE | UNICODE_SETS),
        unicode_sets: has(UNICODE_SETS),
        ..Flags::default()
    };
    let pattern: Vec<u32> = match options.unicode {
        true => char::decode_utf16(source.iter().copied())
            .map(|letter| letter.map_or_else(|error| error.unpaired_surrogate().into(), u32::from))
            .collect(),
        false => source.iter().map(|&unit| unit.into()).collect(),
    };
    Regex::from_unicode(pattern.iter().copied(), options)
}

fn with_machine<T>(source: Object, flags: u32, act: impl FnOnce(&mut Machine) -> T) -> Result<T, regress::Error> {
    let set = &mut CACHE.lock()[ark_string_hash(source) as usize % SETS];
    let is_source = |known: &[u16]| match string::units(source) {
        Units::Latin1(bytes) => {
            known.len() == bytes.len() && known.iter().zip(bytes).all(|(&unit, &byte)| unit == byte.into())
        }
        Units::Utf16(units) => known == units,
    };
    let literal = source.is_static().then_some(source);
    let is_wanted =
        |known: &Compiled| known.flags == flags && (known.literal == Some(source) || is_source(&known.source));
    if let Some(found) = set.iter_mut().flatten().find(|known| is_wanted(known)) {
        return Ok(act(&mut found.machine));
    }
    let source = widened(source);
    let machine = compile::machine(&source, flags)?;
    set.rotate_right(1);
    Ok(act(&mut set[0].insert(Box::new(Compiled { source, literal, flags, machine })).machine))
}

/// What is wrong with a pattern, or null.
#[unsafe(no_mangle)]
extern "C" fn ark_js_regexp_error(thread: &mut Thread, source: Object, flags: u32) -> Option<Object> {
    let error = with_machine(source, flags, |_| ()).err()?;
    Some(string::from_utf8(thread, error.text.as_bytes()))
}

/// Searches from `start` for a valid pattern. On a match, fills an `i32` array with each group's start and end, or -1.
#[unsafe(no_mangle)]
extern "C" fn ark_js_regexp_match(source: Object, flags: u32, text: Object, start: u32, bounds: Object) -> bool {
    // SAFETY: the caller passes an array of this type.
    let bounds = unsafe { bounds.elements::<i32>() };
    let search = |machine: &mut Machine| match string::units(text) {
        Units::Latin1(bytes) => machine.search(bytes, start as usize, bounds),
        Units::Utf16(units) => machine.search(units, start as usize, bounds),
    };
    with_machine(source, flags, search).unwrap_or(false)
}
