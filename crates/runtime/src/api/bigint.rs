//! Big integers. One is an array of the fewest `i32`s, and at least one, that hold it in two's
//! complement, the least significant first. A result has the class of the first operand.

use alloc::vec::Vec;

use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;

use crate::heap;
use crate::object::Object;
use crate::string::{self, Units};
use crate::thread::Thread;

fn read(number: Object) -> BigInt {
    // SAFETY: it is an array of 32-bit words.
    let words = unsafe { &*number.elements::<u32>() };
    match words.last() {
        Some(&top) if (top as i32) < 0 => !BigInt::new(Sign::Plus, words.iter().map(|word| !word).collect()),
        _ => BigInt::from_slice(Sign::Plus, words),
    }
}

/// The value, if it has at most `words` words.
fn small(number: Object, words: usize) -> Option<i128> {
    // SAFETY: it is an array of `i32`.
    let (&top, rest) = unsafe { number.elements::<i32>() }.split_last().filter(|_| number.length() <= words)?;
    Some(rest.iter().rev().fold(top.into(), |value: i128, &word| value << 32 | i128::from(word as u32)))
}

/// Makes a number of `bits` bits and a sign, from its first words.
fn write_words(thread: &mut Thread, like: Object, bits: u64, words: impl Iterator<Item = u32>) -> Object {
    let number = heap::new_array(thread, like.class_handle(), bits as usize / 32 + 1);
    // SAFETY: it is a new array of 32-bit words.
    unsafe { number.elements::<u32>() }.iter_mut().zip(words).for_each(|(place, word)| *place = word);
    number
}

fn write(thread: &mut Thread, like: Object, value: &BigInt) -> Object {
    if value.sign() != Sign::Minus {
        return write_words(thread, like, value.bits(), value.iter_u32_digits());
    }
    let complement = !value;
    write_words(thread, like, complement.bits(), complement.iter_u32_digits().chain([0]).map(|word| !word))
}

fn write_small(thread: &mut Thread, like: Object, value: i128) -> Object {
    let bits = i128::BITS - (value ^ value >> 127).leading_zeros();
    write_words(thread, like, bits.into(), (0..4).map(|word| (value >> (32 * word)) as u32))
}

/// Defines operations on two numbers, each with a form for those that fit in 128 bits.
macro_rules! binary {
    ($($name:ident = $operator:tt, $small:expr;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name(thread: &mut Thread, left: Object, right: Object) -> Object {
            match small(left, 4).zip(small(right, 4)).and_then(|(left, right)| $small(left, right)) {
                Some(result) => write_small(thread, left, result),
                None => write(thread, left, &(read(left) $operator read(right))),
            }
        }
    )*};
}

// A divisor must not be zero. Division truncates.
binary! {
    ark_bigint_add = +, i128::checked_add;
    ark_bigint_subtract = -, i128::checked_sub;
    ark_bigint_multiply = *, i128::checked_mul;
    ark_bigint_divide = /, i128::checked_div;
    ark_bigint_remainder = %, i128::checked_rem;
    ark_bigint_and = &, |left: i128, right: i128| Some(left & right);
    ark_bigint_or = |, |left: i128, right: i128| Some(left | right);
    ark_bigint_xor = ^, |left: i128, right: i128| Some(left ^ right);
}

/// Shifts left, or right for a negative count.
#[unsafe(no_mangle)]
extern "C" fn ark_bigint_shift(thread: &mut Thread, number: Object, count: i32) -> Object {
    match (small(number, 2), small(number, 4), count) {
        (Some(value), _, 0..64) => write_small(thread, number, value << count),
        (_, Some(value), ..0) => write_small(thread, number, value >> count.unsigned_abs().min(127)),
        (.., 0..) => write(thread, number, &(read(number) << count)),
        _ => write(thread, number, &(read(number) >> count.unsigned_abs())),
    }
}

#[unsafe(no_mangle)]
extern "C" fn ark_bigint_power(thread: &mut Thread, base: Object, exponent: u32) -> Object {
    write(thread, base, &read(base).pow(exponent))
}

#[unsafe(no_mangle)]
extern "C" fn ark_bigint_to_double(number: Object) -> f64 {
    small(number, 2).map_or_else(|| read(number).to_f64().unwrap_or(f64::NAN), |value| value as i64 as f64)
}

#[unsafe(no_mangle)]
extern "C" fn ark_bigint_to_string(thread: &mut Thread, number: Object, radix: u32) -> Object {
    string::from_latin1(thread, read(number).to_str_radix(radix).as_bytes())
}

/// Reads digits with an optional sign, or gives null. The result has the class of `like`.
#[unsafe(no_mangle)]
extern "C" fn ark_bigint_parse(thread: &mut Thread, like: Object, text: Object, radix: u32) -> Option<Object> {
    let Units::Latin1(bytes) = string::units(text) else { return None };
    let digits: Vec<u8> = bytes.iter().map(|&byte| if byte == b'_' { b'?' } else { byte }).collect();
    Some(write(thread, like, &BigInt::parse_bytes(&digits, radix)?))
}
