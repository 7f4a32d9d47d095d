//! Searching, comparing and making strings, for both languages. Indexes are in bounds.

use crate::object::Object;
use crate::string::{self, Units, units};
use crate::thread::Thread;

/// Runs `body` with the names bound to the units of two strings, whatever their widths.
macro_rules! with_units {
    ($left:ident, $right:ident => $body:expr) => {
        match (units($left), units($right)) {
            (Units::Latin1($left), Units::Latin1($right)) => $body,
            (Units::Latin1($left), Units::Utf16($right)) => $body,
            (Units::Utf16($left), Units::Latin1($right)) => $body,
            (Units::Utf16($left), Units::Utf16($right)) => $body,
        }
    };
}

/// The words that hold a string's first so many bytes.
fn words<'a>(text: Object, bytes: usize) -> &'a [u64] {
    // SAFETY: objects are aligned to a word, and take whole words.
    unsafe { core::slice::from_raw_parts(text.field::<u64>(abi::array::ELEMENTS), bytes.div_ceil(8)) }
}

/// How many units two strings of one class start with in common. It may count past the shorter one's end.
fn common_units(left: Object, right: Object) -> usize {
    let shift = usize::from(matches!(units(left), Units::Utf16(_)));
    let bytes = left.length().min(right.length()) << shift;
    let mut differences =
        words(left, bytes).iter().zip(words(right, bytes)).map(|(left, right)| left ^ right).enumerate();
    let first = differences.find(|&(_, bits)| bits != 0);
    first.map_or(bytes, |(index, bits)| index * 8 + bits.trailing_zeros() as usize / 8) >> shift
}

#[unsafe(no_mangle)]
extern "C" fn ark_strings_equal(left: Object, right: Object) -> bool {
    let is_alike = left.class_handle() == right.class_handle() && left.length() == right.length();
    is_alike && common_units(left, right) >= left.length()
}

/// The difference of the first units that differ, or else of the lengths.
#[unsafe(no_mangle)]
extern "C" fn ark_strings_compare(left: Object, right: Object) -> i32 {
    fn compare<A: Copy + Into<i32>, B: Copy + Into<i32>>(left: &[A], right: &[B], from: usize) -> i32 {
        let mut differences = left.iter().zip(right).skip(from).map(|(&left, &right)| left.into() - right.into());
        differences.find(|&difference| difference != 0).unwrap_or(left.len() as i32 - right.len() as i32)
    }
    let equal = if left.class_handle() == right.class_handle() { common_units(left, right) } else { 0 };
    with_units!(left, right => compare(left, right, equal))
}

/// Java's hash of a string, which is cached in it.
#[unsafe(no_mangle)]
pub extern "C" fn ark_string_hash(text: Object) -> i32 {
    // SAFETY: every string has this field, and a race stores the same number.
    let cached = unsafe { &mut *text.field::<u32>(abi::array::STRING_HASH) };
    if *cached == 0 {
        *cached = match units(text) {
            Units::Latin1(bytes) => hash_of_words(words(text, bytes.len()), bytes.len()),
            Units::Utf16(wide) => {
                wide.iter().fold(0, |hash: u32, &unit| hash.wrapping_mul(31).wrapping_add(unit.into()))
            }
        };
    }
    *cached as i32
}

/// Takes eight units at a time, in pairs and then in fours, so that a short string costs no hard branch.
fn hash_of_words(words: &[u64], length: usize) -> u32 {
    const POWERS: [u32; 9] = [1, 31, 961, 29_791, 923_521, 28_629_151, 887_503_681, 1_742_810_335, 2_487_512_833];
    words.iter().enumerate().fold(0, |hash: u32, (index, &word)| {
        let count = (length - index * 8).min(8);
        let word = word << (64 - 8 * count);
        let pairs = (word & 0x00FF_00FF_00FF_00FF) * 31 + (word >> 8 & 0x00FF_00FF_00FF_00FF);
        let fours = (pairs & 0x0000_FFFF_0000_FFFF) * 961 + (pairs >> 16 & 0x0000_FFFF_0000_FFFF);
        let all = (fours as u32).wrapping_mul(POWERS[4]).wrapping_add((fours >> 32) as u32);
        hash.wrapping_mul(POWERS[count]).wrapping_add(all)
    })
}

fn starts_with<A: Copy + Into<u16>, B: Copy + Into<u16>>(text: &[A], prefix: &[B]) -> bool {
    text.len() >= prefix.len() && text.iter().zip(prefix).all(|(&left, &right)| left.into() == right.into())
}

#[unsafe(no_mangle)]
extern "C" fn ark_string_occurs_at(text: Object, pattern: Object, at: u32) -> bool {
    with_units!(text, pattern => starts_with(&text[at as usize..], pattern))
}

/// Gives -1 if it does not occur from `from` on.
#[unsafe(no_mangle)]
extern "C" fn ark_string_index_of(text: Object, pattern: Object, mut from: u32) -> i32 {
    let first = match units(pattern) {
        Units::Latin1([]) => return from as i32,
        Units::Latin1(bytes) => bytes[0].into(),
        Units::Utf16(wide) => wide[0],
    };
    let distance_to_first = |from: usize| match units(text) {
        Units::Latin1(bytes) => memchr::memchr(first.try_into().ok()?, &bytes[from..]),
        Units::Utf16(wide) => wide[from..].iter().position(|&unit| unit == first),
    };
    while let Some(distance) = distance_to_first(from as usize) {
        from += distance as u32;
        if pattern.length() == 1 || ark_string_occurs_at(text, pattern, from) {
            return from as i32;
        }
        from += 1;
    }
    -1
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
