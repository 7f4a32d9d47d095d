//! Big integers for both languages. One is an array of the fewest `i32`s, and at least one, that hold it in
//! two's complement, the least significant first. A result has the class of the first operand.
//!
//! `num_bigint` does the work that takes longer than converting to and from its numbers.

mod limbs;

use alloc::vec::Vec;
use core::mem::take;

use num_bigint::{BigInt, Sign};
use num_traits::ToPrimitive;

use crate::heap;
use crate::object::Object;
use crate::string::{self, Units};
use crate::thread::Thread;

/// In words. With a factor, a divisor or a quotient this short, the schoolbook is as quick as anything.
const SHORT: usize = 96;

/// A thread's room for operands and a result.
pub type Scratch = [Vec<u64>; 3];

fn words<'a>(number: Object) -> &'a [u32] {
    // SAFETY: it is an array of 32-bit words that never changes.
    unsafe { number.elements() }
}

fn is_negative(words: &[u32]) -> bool {
    words.last().is_some_and(|&top| (top as i32) < 0)
}

/// The value, if it fits.
#[inline(always)]
fn small(number: Object) -> Option<i128> {
    let limb = |low: u32, high: u32| u64::from(high) << 32 | u64::from(low);
    match *words(number) {
        [only] => Some((only as i32).into()),
        [low, high] => Some((limb(low, high) as i64).into()),
        [low, high, top] => Some(i128::from(top as i32) << 64 | i128::from(limb(low, high))),
        [low, high, third, top] => Some(i128::from(limb(third, top) as i64) << 64 | i128::from(limb(low, high))),
        _ => None,
    }
}

/// The result of an operation on two small numbers, if they are and it is.
#[inline(always)]
fn small_result(left: Object, right: Object, operation: impl FnOnce(i128, i128) -> Option<i128>) -> Option<i128> {
    operation(small(left)?, small(right)?)
}

/// Appends the number, extended to so many limbs.
fn load(limbs: &mut Vec<u64>, number: Object, length: usize) {
    let ((pairs, odd), end) = (words(number).as_chunks::<2>(), limbs.len() + length);
    limbs.extend(pairs.iter().map(|&[low, high]| u64::from(high) << 32 | u64::from(low)));
    limbs.extend(odd.iter().map(|&top| top as i32 as u64));
    limbs.resize(end, u64::from(is_negative(words(number))).wrapping_neg());
}

/// Gives whether the number is negative.
fn load_magnitude(limbs: &mut Vec<u64>, number: Object) -> bool {
    load(limbs, number, number.length().div_ceil(2));
    let is_negative = is_negative(words(number));
    if is_negative {
        limbs::negate(limbs);
    }
    limbs.pop_if(|top| *top == 0);
    is_negative
}

fn store(thread: &mut Thread, like: Object, limbs: &[u64]) -> Object {
    // SAFETY: both targets are little-endian.
    let mut words = unsafe { core::slice::from_raw_parts(limbs.as_ptr().cast::<i32>(), limbs.len() * 2) };
    while let [.., below, top] = *words
        && top == below >> 31
    {
        words = &words[..words.len() - 1];
    }
    let number = heap::new_array(thread, like.class_handle(), words.len());
    // SAFETY: it is a new array of 32-bit words.
    unsafe { number.elements() }.copy_from_slice(words);
    number
}

#[inline(always)]
fn store_small(thread: &mut Thread, like: Object, value: i128) -> Object {
    let length = (128 - (value ^ (value >> 127)).leading_zeros() as usize) / 32 + 1;
    let number = heap::new_array(thread, like.class_handle(), length);
    let limbs = number.field::<u64>(abi::array::ELEMENTS);
    // SAFETY: the array is new, and takes whole limbs. With only one, the second store replaces the first.
    unsafe {
        *limbs.add(usize::from(length > 2)) = (value >> 64) as u64;
        *limbs = value as u64;
    }
    number
}

/// Turns a magnitude into two's complement.
fn give_sign(limbs: &mut Vec<u64>, is_negative: bool) {
    limbs.push(0);
    if is_negative {
        limbs::negate(limbs);
    }
}

/// Makes the number that `fill` leaves, in two's complement, in the first of three empty buffers.
fn compute(thread: &mut Thread, like: Object, fill: impl FnOnce(&mut Scratch)) -> Object {
    thread.scratch.iter_mut().for_each(Vec::clear);
    fill(&mut thread.scratch);
    let result = take(&mut thread.scratch[0]);
    let number = store(thread, like, &result);
    thread.scratch[0] = result;
    number
}

fn read(number: Object) -> BigInt {
    match is_negative(words(number)) {
        true => !BigInt::new(Sign::Plus, words(number).iter().map(|word| !word).collect()),
        false => BigInt::from_slice(Sign::Plus, words(number)),
    }
}

fn write(thread: &mut Thread, like: Object, value: &BigInt) -> Object {
    let mut limbs = value.magnitude().to_u64_digits();
    give_sign(&mut limbs, value.sign() == Sign::Minus);
    store(thread, like, &limbs)
}

fn combine(limbs: &mut [u64], others: &[u64], operation: impl Fn(u64, u64) -> u64) {
    limbs.iter_mut().zip(others).for_each(|(limb, &other)| *limb = operation(*limb, other));
}

fn subtract(limbs: &mut [u64], others: &mut [u64]) {
    others.iter_mut().for_each(|other| *other = !*other);
    limbs::add(limbs, others, true);
}

/// Defines operations that take both numbers at one length.
macro_rules! limbwise {
    ($($name:ident = $small:expr, $apply:expr;)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name(thread: &mut Thread, left: Object, right: Object) -> Object {
            if let Some(result) = small_result(left, right, $small) {
                return store_small(thread, left, result);
            }
            compute(thread, left, |[result, other, _]| {
                let length = left.length().max(right.length()) / 2 + 1;
                load(result, left, length);
                load(other, right, length);
                $apply(result, other);
            })
        }
    )*};
}

limbwise! {
    ark_bigint_add = i128::checked_add, |left, right| limbs::add(left, right, false);
    ark_bigint_subtract = i128::checked_sub, subtract;
    ark_bigint_and = |left, right| Some(left & right), |left, right| combine(left, right, |left, right| left & right);
    ark_bigint_or = |left, right| Some(left | right), |left, right| combine(left, right, |left, right| left | right);
    ark_bigint_xor = |left, right| Some(left ^ right), |left, right| combine(left, right, |left, right| left ^ right);
}

#[unsafe(no_mangle)]
extern "C" fn ark_bigint_multiply(thread: &mut Thread, left: Object, right: Object) -> Object {
    let multiply = |first: i128, second: i128| match (i64::try_from(first), i64::try_from(second)) {
        (Ok(first), Ok(second)) => Some(i128::from(first) * i128::from(second)),
        _ => first.checked_mul(second),
    };
    if let Some(product) = small_result(left, right, multiply) {
        return store_small(thread, left, product);
    }
    let (long, short) = if left.length() < right.length() { (right, left) } else { (left, right) };
    if short.length() > SHORT {
        return write(thread, left, &(read(left) * read(right)));
    }
    compute(thread, left, |[product, first, second]| {
        let is_negative = load_magnitude(first, long) != load_magnitude(second, short);
        product.resize(first.len() + second.len(), 0);
        limbs::multiply(product, first, second);
        give_sign(product, is_negative);
    })
}

/// The divisor must not be zero. Division truncates.
fn divide(thread: &mut Thread, left: Object, right: Object, wants_remainder: bool) -> Object {
    let divide = |first: i128, second: i128| match (u64::try_from(first), u64::try_from(second)) {
        (Ok(first), Ok(second)) => Some(if wants_remainder { first % second } else { first / second }.into()),
        _ if wants_remainder => first.checked_rem(second),
        _ => first.checked_div(second),
    };
    if let Some(result) = small_result(left, right, divide) {
        return store_small(thread, left, result);
    }
    if right.length().min(left.length().saturating_sub(right.length())) > SHORT {
        let (dividend, divisor) = (read(left), read(right));
        return write(thread, left, &if wants_remainder { dividend % divisor } else { dividend / divisor });
    }
    compute(thread, left, |[result, divisor, _]| {
        let (is_negative, flips_sign) = (load_magnitude(result, left), load_magnitude(divisor, right));
        result.resize(result.len().max(divisor.len()) + 1, 0);
        limbs::divide(result, divisor);
        if wants_remainder {
            result.truncate(divisor.len())
        } else {
            drop(result.drain(..divisor.len()))
        }
        give_sign(result, is_negative != (flips_sign && !wants_remainder));
    })
}

#[unsafe(no_mangle)]
extern "C" fn ark_bigint_divide(thread: &mut Thread, left: Object, right: Object) -> Object {
    divide(thread, left, right, false)
}

#[unsafe(no_mangle)]
extern "C" fn ark_bigint_remainder(thread: &mut Thread, left: Object, right: Object) -> Object {
    divide(thread, left, right, true)
}

/// Shifts left, or right for a negative count.
#[unsafe(no_mangle)]
extern "C" fn ark_bigint_shift(thread: &mut Thread, number: Object, count: i32) -> Object {
    let (whole_limbs, bits) = (count.unsigned_abs() as usize / 64, count.unsigned_abs() % 64);
    let length = number.length().div_ceil(2) + 1;
    match (small(number), count) {
        (Some(0), _) => number,
        (Some(value), 0..128) if value << count >> count == value => store_small(thread, number, value << count),
        (Some(value), ..0) => store_small(thread, number, value >> count.unsigned_abs().min(127)),
        (_, 0..) => compute(thread, number, |[result, ..]| {
            result.resize(whole_limbs, 0);
            load(result, number, length);
            limbs::shift_left(&mut result[whole_limbs..], bits);
        }),
        (_, ..0) => compute(thread, number, |[result, ..]| {
            load(result, number, length);
            let sign = result[length - 1];
            result.drain(..whole_limbs.min(length - 1));
            limbs::shift_right(result, bits, sign);
        }),
    }
}

#[unsafe(no_mangle)]
extern "C" fn ark_bigint_power(thread: &mut Thread, base: Object, exponent: u32) -> Object {
    match small(base).and_then(|base| base.checked_pow(exponent)) {
        Some(power) => store_small(thread, base, power),
        None => write(thread, base, &read(base).pow(exponent)),
    }
}

/// The exponent must not be negative, and the modulus must be positive.
#[unsafe(no_mangle)]
extern "C" fn ark_bigint_modular_power(thread: &mut Thread, base: Object, exponent: Object, modulus: Object) -> Object {
    write(thread, base, &read(base).modpow(&read(exponent), &read(modulus)))
}

#[unsafe(no_mangle)]
extern "C" fn ark_bigint_to_double(number: Object) -> f64 {
    small(number).map_or_else(|| read(number).to_f64().unwrap_or(f64::NAN), |value| value as f64)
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
