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
    let print = |digits: usize| -> String {
        if exponential { format!("{number:.digits$e}") } else { format!("{number:.digits$}") }
    };
    let digits = digits as usize;
    let mantissa_end = |text: &str| text.find('e').unwrap_or(text.len());
    let ends_in_half =
        |text: &str, extra: usize| text[mantissa_end(text) - extra..mantissa_end(text)].trim_end_matches('0') == "5";
    let (mut text, longer) = (print(digits).into_bytes(), print(digits + 1));
    // A tie is printed with an even last digit. Where that was down, the digit can go up with no carry.
    let last = mantissa_end(&longer) - if digits == 0 { 3 } else { 2 };
    if ends_in_half(&longer, 1)
        && longer.as_bytes()[last] % 2 == 0
        && ends_in_half(&print(digits + TIE_DIGITS), TIE_DIGITS)
    {
        text[last] += 1;
    }
    string::from_latin1(thread, &text)
}
