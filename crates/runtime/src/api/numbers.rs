//! Mathematical functions, and conversions between numbers and text.

use crate::object::Object;
use crate::string::{self, Units};
use crate::thread::Thread;

macro_rules! from_libm {
    ($($name:ident = $function:ident($($argument:ident),*),)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name($($argument: f64),*) -> f64 {
            libm::$function($($argument),*)
        }
    )*};
}

from_libm! {
    ark_tan = tan(x),
    ark_asin = asin(x), ark_acos = acos(x), ark_atan = atan(x), ark_atan2 = atan2(y, x),
    ark_exp = exp(x), ark_expm1 = expm1(x), ark_pow = pow(x, y),
    ark_log2 = log2(x),
    ark_fma = fma(x, y, z), ark_cbrt = cbrt(x), ark_remainder = remainder(x, y),
}

#[unsafe(no_mangle)]
extern "C" fn ark_fmaf(x: f32, y: f32, z: f32) -> f32 {
    libm::fmaf(x, y, z)
}

/// `%` on doubles. Most operands are whole numbers, which one integer division settles.
#[unsafe(no_mangle)]
extern "C" fn ark_fmod(dividend: f64, divisor: f64) -> f64 {
    let (whole_dividend, whole_divisor) = (dividend as i64, divisor as i64);
    let is_exact = |whole: i64, number: f64| whole as f64 == number && whole != i64::MAX;
    if whole_divisor > 0 && is_exact(whole_dividend, dividend) && is_exact(whole_divisor, divisor) {
        return ((whole_dividend % whole_divisor) as f64).copysign(dividend);
    }
    libm::fmod(dividend, divisor)
}

/// The shortest text that reads back as the same double, in JavaScript's format.
#[unsafe(no_mangle)]
extern "C" fn ark_double_to_string(thread: &mut Thread, number: f64) -> Object {
    let mut digits = [0; 20];
    match short_decimal(number, &mut digits) {
        Some(text) => string::from_latin1(thread, text),
        None => string::from_latin1(thread, ryu_js::Buffer::new().format(number).as_bytes()),
    }
}

/// Prints a number such as a price, with one to four decimals. No other text of up to 15 digits reads back as it.
fn short_decimal(number: f64, buffer: &mut [u8; 20]) -> Option<&[u8]> {
    let scaled = Some(number.abs()).filter(|&size| size < 1e10).map(|size| (size * 1e4 + 0.5) as i64)?;
    let (mut whole, mut fraction) = (scaled / 10_000, scaled % 10_000);
    if fraction == 0 || scaled as f64 / 1e4 != number.abs() {
        return None;
    }
    let (mut start, mut end) = (buffer.len() - 5, buffer.len());
    for place in (start + 1..end).rev() {
        buffer[place] = b'0' + (fraction % 10) as u8;
        end -= usize::from(end == place + 1 && fraction % 10 == 0);
        fraction /= 10;
    }
    buffer[start] = b'.';
    while buffer[start] == b'.' || whole > 0 {
        start -= 1;
        buffer[start] = b'0' + (whole % 10) as u8;
        whole /= 10;
    }
    buffer[start - 1] = b'-';
    Some(&buffer[start - usize::from(number < 0.0)..end])
}

/// As [`ark_double_to_string`], for a float.
#[unsafe(no_mangle)]
extern "C" fn ark_float_to_string(thread: &mut Thread, number: f32) -> Object {
    string::from_latin1(thread, ryu_js::Buffer::new().format(number).as_bytes())
}

fn parse<T: core::str::FromStr>(text: Object, start: u32, end: u32) -> Option<T> {
    let Units::Latin1(bytes) = string::units(text) else { return None };
    let digits = bytes.get(start as usize..end as usize)?;
    // Rust also reads words such as `inf`, which neither language does.
    let is_decimal = digits.last().is_some_and(|last| !last.is_ascii_alphabetic());
    core::str::from_utf8(digits).ok().filter(|_| is_decimal)?.parse().ok()
}

/// Reads a signed decimal with an optional exponent from part of a Latin-1 string, or gives NaN.
#[unsafe(no_mangle)]
extern "C" fn ark_parse_double(text: Object, start: u32, end: u32) -> f64 {
    parse(text, start, end).unwrap_or(f64::NAN)
}

#[unsafe(no_mangle)]
extern "C" fn ark_parse_float(text: Object, start: u32, end: u32) -> f32 {
    parse(text, start, end).unwrap_or(f32::NAN)
}
