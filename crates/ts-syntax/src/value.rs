//! The values that literal tokens stand for. Strings are UTF-16 and keep lone surrogates.

use std::borrow::Cow;

use crate::lexer::is_line_break;

/// The code point and length of the escape that follows `\u`.
pub(crate) fn unicode_escape(rest: &str) -> Option<(u32, usize)> {
    let Some(braced) = rest.strip_prefix('{') else { return Some((hex(rest.get(..4)?)?, 4)) };
    let length = braced.find(|c: char| !c.is_ascii_hexdigit()).filter(|&at| braced[at..].starts_with('}'))?;
    Some((hex(&braced[..length]).filter(|&code| code <= 0x10_ffff)?, length + 2))
}

fn hex(digits: &str) -> Option<u32> {
    u32::from_str_radix(digits, 16).ok().filter(|_| !digits.starts_with('+'))
}

pub(crate) fn radix_prefix(text: &str) -> Option<u32> {
    match text.as_bytes() {
        [b'0', b'x' | b'X', ..] => Some(16),
        [b'0', b'o' | b'O', ..] => Some(8),
        [b'0', b'b' | b'B', ..] => Some(2),
        _ => None,
    }
}

pub(crate) fn is_legacy_octal(text: &str) -> bool {
    text.len() > 1 && text.starts_with('0') && text.bytes().all(|byte| matches!(byte, b'0'..=b'7'))
}

/// Text with its escapes replaced.
#[derive(Default, Debug)]
pub struct Cooked {
    pub units: Vec<u16>,
    /// An escape was malformed, and was left out.
    pub malformed: bool,
    /// There was an octal escape, `\8` or `\9`, which only sloppy strings allow.
    pub legacy: bool,
}

pub fn cook(mut rest: &str) -> Cooked {
    let mut cooked = Cooked::default();
    while let Some((plain, escape)) = rest.split_once('\\') {
        cooked.units.extend(plain.encode_utf16());
        rest = &escape[cook_escape(escape, &mut cooked)..];
    }
    cooked.units.extend(rest.encode_utf16());
    cooked
}

/// Appends the escape that `escape` starts with, and gives its length.
fn cook_escape(escape: &str, cooked: &mut Cooked) -> usize {
    let Some(first) = escape.chars().next() else { return 0 };
    let decoded = match first {
        'b' => Some((8, 1)),
        't' => Some((9, 1)),
        'n' => Some((10, 1)),
        'v' => Some((11, 1)),
        'f' => Some((12, 1)),
        'r' => Some((13, 1)),
        'x' => escape.get(1..3).and_then(hex).map(|code| (code, 3)),
        'u' => unicode_escape(&escape[1..]).map(|(code, length)| (code, length + 1)),
        '0'..='7' => {
            let most = if first <= '3' { 3 } else { 2 };
            let length = escape.bytes().take(most).take_while(|byte| matches!(byte, b'0'..=b'7')).count();
            cooked.legacy |= first != '0' || escape[1..].starts_with(|c: char| c.is_ascii_digit());
            u32::from_str_radix(&escape[..length], 8).ok().map(|code| (code, length))
        }
        _ if escape.starts_with("\r\n") => return 2,
        _ if is_line_break(first) => return first.len_utf8(),
        _ => {
            cooked.legacy |= first.is_ascii_digit();
            Some((first.into(), first.len_utf8()))
        }
    };
    let Some((code, length)) = decoded else {
        cooked.malformed = true;
        return 1;
    };
    match char::from_u32(code) {
        Some(c) => cooked.units.extend_from_slice(c.encode_utf16(&mut [0; 2])),
        None => cooked.units.push(code as u16),
    }
    length
}

/// A string token without its quotes.
pub fn unquote(token: &str) -> &str {
    let (quote, rest) = token.split_at(token.len().min(1));
    rest.strip_suffix(quote).unwrap_or(rest)
}

/// The value of a string token.
pub fn string_value(token: &str) -> Vec<u16> {
    cook(unquote(token)).units
}

/// A name, or the inside of a string, with its escapes replaced. Lone surrogates become U+FFFD.
pub fn unescape(text: &str) -> Cow<'_, str> {
    if text.contains('\\') { String::from_utf16_lossy(&cook(text).units).into() } else { text.into() }
}

/// The raw value of a template chunk: no delimiters, and every line break as LF.
pub fn template_raw(token: &str) -> Cow<'_, str> {
    let rest = token.get(1..).unwrap_or_default();
    let raw = rest.strip_suffix('`').or(rest.strip_suffix("${")).unwrap_or(rest);
    if raw.contains('\r') { raw.replace("\r\n", "\n").replace('\r', "\n").into() } else { raw.into() }
}

/// The cooked value of a template chunk, or `None` if it has an escape that only tagged templates allow.
pub fn template_cooked(token: &str) -> Option<Vec<u16>> {
    let cooked = cook(&template_raw(token));
    (!cooked.malformed && !cooked.legacy).then_some(cooked.units)
}

/// The value of a number token, correctly rounded.
pub fn number_value(token: &str) -> f64 {
    if radix_prefix(token).is_some() || is_legacy_octal(token) {
        return bigint_value(token).parse().unwrap_or(0.0);
    }
    token.parse().or_else(|_| token.replace('_', "").parse()).unwrap_or(0.0)
}

/// The value of a bigint or integer token, in decimal digits.
pub fn bigint_value(token: &str) -> String {
    const LIMB: u64 = 1_000_000_000;
    let (radix, digits) = match radix_prefix(token) {
        Some(radix) => (radix, &token[2..]),
        None if is_legacy_octal(token) => (8, token),
        None => return token.chars().filter(char::is_ascii_digit).collect(),
    };
    let mut limbs = vec![0];
    for digit in digits.chars().filter_map(|c| c.to_digit(radix)) {
        let mut carry = u64::from(digit);
        for limb in &mut limbs {
            carry += *limb * u64::from(radix);
            (*limb, carry) = (carry % LIMB, carry / LIMB);
        }
        limbs.extend((carry > 0).then_some(carry));
    }
    let top = limbs.pop().unwrap_or(0).to_string();
    limbs.iter().rev().fold(top, |text, limb| text + &format!("{limb:09}"))
}

/// The pattern and flags of a regular expression token.
pub fn regex_parts(token: &str) -> (&str, &str) {
    let rest = token.get(1..).unwrap_or_default();
    rest.rsplit_once('/').unwrap_or((rest, ""))
}

/// A number as JavaScript prints it, which is also its text as a property name.
pub fn number_to_string(value: f64) -> String {
    if value == 0.0 {
        "0".into()
    } else if value.is_infinite() {
        if value > 0.0 { "Infinity" } else { "-Infinity" }.into()
    } else if value.abs() >= 1e21 {
        format!("{value:e}").replace('e', "e+")
    } else if value.abs() < 1e-6 {
        format!("{value:e}")
    } else {
        value.to_string()
    }
}
