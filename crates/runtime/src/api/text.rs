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

/// How many units two strings of one class start with in common. It may count past the shorter one's end.
fn common_units(left: Object, right: Object) -> usize {
    let shift = usize::from(matches!(units(left), Units::Utf16(_)));
    let count = (left.length().min(right.length()) << shift).div_ceil(8);
    // SAFETY: objects are aligned to a word, and take whole words.
    let words = |text: Object| unsafe { core::slice::from_raw_parts(text.field::<u64>(abi::array::ELEMENTS), count) };
    let mut differences = words(left).iter().zip(words(right)).map(|(left, right)| left ^ right).enumerate();
    let first = differences.find(|&(_, bits)| bits != 0);
    first.map_or(count * 8, |(index, bits)| index * 8 + bits.trailing_zeros() as usize / 8) >> shift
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
