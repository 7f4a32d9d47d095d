//! Regular expressions. Compiled patterns live in a bounded cache, so none needs freeing.
//!
//! `regress` matches every pattern. One that is used much gets a quicker [`Machine`] if it can. So does one that
//! repeats several groups, at once, since `regress` can lose count of a loop that is inside another.

mod compile;
mod machine;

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
/// Making a machine takes about as long as `regress` does over this many characters.
const MACHINE_COST: usize = 4000;
/// In characters, likewise.
const SEARCH_COST: usize = 20;

struct Compiled {
    source: Vec<u16>,
    flags: u32,
    regex: Regex,
    /// What its searches have cost, in characters.
    effort: usize,
    machine: Option<Box<Machine>>,
}

/// Each set holds its most recently compiled pattern first.
static CACHE: Mutex<[[Option<Box<Compiled>>; WAYS]; SETS]> = Mutex::new([const { [const { None }; WAYS] }; SETS]);

fn compile(source: &[u16], flags: u32) -> Result<Regex, regress::Error> {
    let has = |flag: u32| flags & flag != 0;
    let options = Flags {
        icase: has(IGNORE_CASE),
        multiline: has(MULTILINE),
        dot_all: has(DOT_ALL),
        unicode: has(UNICODE | UNICODE_SETS),
        unicode_sets: has(UNICODE_SETS),
        ..Flags::default()
    };
    let mut pattern: Vec<u32> = match options.unicode {
        true => char::decode_utf16(source.iter().copied())
            .map(|letter| letter.map_or_else(|error| error.unpaired_surrogate().into(), u32::from))
            .collect(),
        false => source.iter().map(|&unit| unit.into()).collect(),
    };
    // An empty last alternative matches wherever the rest fails, which stops the search at its start.
    pattern.extend("|()".chars().map(u32::from).filter(|_| has(STICKY)));
    Regex::from_unicode(pattern.iter().copied(), options)
}

fn with_regex<T>(source: Object, flags: u32, act: impl FnOnce(Result<&mut Compiled, regress::Error>) -> T) -> T {
    let set = &mut CACHE.lock()[ark_string_hash(source) as usize % SETS];
    let is_source = |known: &[u16]| match string::units(source) {
        Units::Latin1(bytes) => {
            known.len() == bytes.len() && known.iter().zip(bytes).all(|(&unit, &byte)| unit == byte.into())
        }
        Units::Utf16(units) => known == units,
    };
    if let Some(found) = set.iter_mut().flatten().find(|known| known.flags == flags && is_source(&known.source)) {
        return act(Ok(found));
    }
    let source = widened(source);
    let is_repeat = |pair: &&[u16]| pair[0] == b')'.into() && b"*+?{".map(u16::from).contains(&pair[1]);
    let effort = if source.windows(2).filter(is_repeat).count() > 1 { MACHINE_COST - 1 } else { 0 };
    match compile(&source, flags) {
        Ok(regex) => {
            set.rotate_right(1);
            act(Ok(set[0].insert(Box::new(Compiled { source, flags, regex, effort, machine: None }))))
        }
        Err(error) => act(Err(error)),
    }
}

/// What is wrong with a pattern, or null.
#[unsafe(no_mangle)]
extern "C" fn ark_js_regexp_error(thread: &mut Thread, source: Object, flags: u32) -> Option<Object> {
    let error = with_regex(source, flags & !STICKY, |regex| regex.err())?;
    Some(string::from_utf8(thread, error.text.as_bytes()))
}

/// As [`ark_js_regexp_match`], for any string. Gives 1 for a match, 0 for none, or -1 if there is no machine for it.
#[unsafe(no_mangle)]
extern "C" fn ark_js_regexp_run(source: Object, flags: u32, text: Object, start: u32, bounds: Object) -> i32 {
    // SAFETY: the caller passes an array of this type.
    let bounds = unsafe { bounds.elements::<i32>() };
    let search = |compiled: &mut Compiled| {
        if compiled.effort < MACHINE_COST {
            compiled.effort += SEARCH_COST + text.length();
            if compiled.effort >= MACHINE_COST {
                compiled.machine = compile::machine(&compiled.source, flags, bounds.len());
            }
        }
        let machine = compiled.machine.as_mut()?;
        match string::units(text) {
            Units::Latin1(bytes) => Some(machine.search(bytes, start as usize, bounds)),
            Units::Utf16(units) => (flags & UNICODE == 0).then(|| machine.search(units, start as usize, bounds)),
        }
    };
    with_regex(source, flags, |compiled| compiled.ok().and_then(search)).map_or(-1, i32::from)
}

/// Searches 16-bit units from `start`. On a match, fills an `i32` array with each group's start and end, or -1.
#[unsafe(no_mangle)]
extern "C" fn ark_js_regexp_match(source: Object, flags: u32, text: Object, start: u32, bounds: Object) -> bool {
    // SAFETY: the caller passes arrays of these types.
    let (text, bounds) = unsafe { (&*text.elements::<u16>(), bounds.elements::<i32>()) };
    let found = with_regex(source, flags, |regex| match flags & (UNICODE | UNICODE_SETS) {
        0 => regex.ok()?.regex.find_from_ucs2(text, start as usize).next(),
        _ => regex.ok()?.regex.find_from_utf16(text, start as usize).next(),
    });
    let Some(found) = found.filter(|found| flags & STICKY == 0 || found.captures.last() == Some(&None)) else {
        return false;
    };
    for (pair, group) in bounds.as_chunks_mut::<2>().0.iter_mut().zip(found.groups()) {
        *pair = group.map_or([-1; 2], |range| [range.start as i32, range.end as i32]);
    }
    true
}
