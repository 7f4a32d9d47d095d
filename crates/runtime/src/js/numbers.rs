//! Numbers with a given count of digits.

use alloc::format;
use alloc::string::String;

use crate::object::Object;
use crate::string;
use crate::thread::Thread;

/// More than any double has after a digit that is followed only by zeros so far.
const TIE_DIGITS: usize = 40;

/// A finite number that is not negative, with so many digits after the point. Ties round up.
#[unsafe(no_mangle)]
extern "C" fn ark_js_format_digits(thread: &mut Thread, number: f64, digits: u32, exponential: bool) -> Object {
    let print = |number: f64, digits: usize| -> String {
        if exponential { format!("{number:.digits$e}") } else { format!("{number:.digits$}") }
    };
    let ends_in_half = |extra: usize| {
        let text = print(number, digits as usize + extra);
        let mantissa = text.split('e').next().unwrap_or_default();
        mantissa[mantissa.len() - extra..].trim_end_matches('0') == "5"
    };
    let is_tie = ends_in_half(1) && ends_in_half(TIE_DIGITS);
    string::from_latin1(thread, print(if is_tie { number.next_up() } else { number }, digits as usize).as_bytes())
}
