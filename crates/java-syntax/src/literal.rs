//! The values of literal and identifier tokens. Text is UTF-16, since Java's may hold lone surrogates.

use std::borrow::Cow;

/// Why a literal has no value.
pub type Malformed = &'static str;

/// The code unit and length of the `\uXXXX` escape that starts `text`.
pub(crate) fn unicode_escape(text: &str) -> Option<(u16, usize)> {
    let digits = text.strip_prefix("\\u")?.trim_start_matches('u');
    let hex = digits.get(..4).filter(|hex| hex.bytes().all(|byte| byte.is_ascii_hexdigit()))?;
    Some((u16::from_str_radix(hex, 16).ok()?, text.len() - digits.len() + 4))
}

/// Format characters, which may appear in a name and are not part of it.
pub(crate) fn is_ignorable(letter: char) -> bool {
    matches!(letter, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{2064}' | '\u{feff}')
}

fn translate_unicode_escapes(mut text: &str) -> Vec<u16> {
    let mut units = Vec::with_capacity(text.len());
    while let Some((plain, _)) = text.split_once('\\') {
        units.extend(plain.encode_utf16());
        text = &text[plain.len()..];
        let (unit, length) = unicode_escape(text).unwrap_or((b'\\'.into(), 1));
        let repeats = if text.starts_with("\\\\") { 2 } else { 1 };
        units.extend(std::iter::repeat_n(unit, repeats));
        text = &text[length * repeats..];
    }
    units.extend(text.encode_utf16());
    units
}

/// The name that an identifier token spells.
pub fn identifier(text: &str) -> Cow<'_, str> {
    if text.bytes().all(|byte| byte.is_ascii() && byte != b'\\') {
        return text.into();
    }
    String::from_utf16_lossy(&translate_unicode_escapes(text)).replace(is_ignorable, "").into()
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Number {
    Int(i32),
    Long(i64),
    Float(f32),
    Double(f64),
}

fn without_underscores(text: &str, radix: u32) -> Result<String, Malformed> {
    let is_digit = |letter: char| letter.is_digit(radix.max(10));
    let mut pieces = text.split('_').filter(|piece| !piece.is_empty());
    let ends_well = text.split('_').rev().skip(1).all(|piece| piece.is_empty() || piece.ends_with(is_digit));
    let starts_well = pieces.by_ref().skip(1).all(|piece| piece.starts_with(is_digit));
    if text.starts_with('_') || text.ends_with('_') || !ends_well || !starts_well {
        return Err("an underscore in a number must stand between digits");
    }
    Ok(text.replace('_', ""))
}

/// The value of an integer literal. The magnitude of the smallest value is allowed only after `-`.
pub fn integer(text: &str, is_negated: bool) -> Result<Number, Malformed> {
    if let (false, Ok(value)) = (text.starts_with('0') && text.len() > 1, text.parse()) {
        return Ok(Number::Int(value));
    }
    let text = identifier(text).to_ascii_lowercase();
    let digits = text.trim_end_matches('l');
    let is_long = digits.len() < text.len();
    let (radix, digits) = match digits.as_bytes() {
        [b'0', b'x', ..] => (16, &digits[2..]),
        [b'0', b'b', ..] => (2, &digits[2..]),
        [b'0', _, ..] => (8, digits),
        _ => (10, digits),
    };
    let digits = without_underscores(digits, radix)?;
    if digits.is_empty() || !digits.chars().all(|letter| letter.is_digit(radix)) {
        return Err("this number has missing or wrong digits for its base");
    }
    let all_bits = if is_long { u64::MAX } else { u32::MAX.into() };
    let largest = if radix == 10 { all_bits / 2 + u64::from(is_negated) } else { all_bits };
    match u64::from_str_radix(&digits, radix) {
        Ok(value) if value <= largest && is_long => Ok(Number::Long(value as i64)),
        Ok(value) if value <= largest => Ok(Number::Int(value as i32)),
        _ if is_long => Err("this number is too large for `long`"),
        _ => Err("this number is too large for `int`; add `L` to make it a `long`"),
    }
}

pub fn floating(text: &str) -> Result<Number, Malformed> {
    const MALFORMED: Malformed = "this floating-point number is malformed";
    let text = identifier(text).to_ascii_lowercase();
    let is_float = text.ends_with('f');
    let text = text.strip_suffix(['f', 'd']).unwrap_or(&text);
    let (value, significand) = if let Some(hex) = text.strip_prefix("0x") {
        let hex = without_underscores(hex, 16)?;
        let (significand, exponent) = hex.split_once('p').ok_or(MALFORMED)?;
        (hex_floating(significand, exponent, is_float).ok_or(MALFORMED)?, significand.to_owned())
    } else {
        let text = without_underscores(text, 10)?;
        let value = if is_float { text.parse::<f32>().map(f64::from) } else { text.parse() };
        (value.map_err(|_| MALFORMED)?, text.split('e').next().unwrap_or_default().to_owned())
    };
    if value.is_infinite() || (is_float && (value as f32).is_infinite()) {
        Err("this number is too large for its type")
    } else if value == 0.0 && significand.contains(|letter| !matches!(letter, '0' | '.')) {
        Err("this number is too small for its type")
    } else {
        Ok(if is_float { Number::Float(value as f32) } else { Number::Double(value) })
    }
}

/// Rounds once, to the precision of the literal's own type.
fn hex_floating(significand: &str, exponent: &str, is_float: bool) -> Option<f64> {
    let (whole, fraction) = significand.split_once('.').unwrap_or((significand, ""));
    let mut exponent = exponent.parse::<i128>().ok()?.clamp(-1 << 40, 1 << 40) as i64 - 4 * fraction.len() as i64;
    let mut bits = None;
    for digit in whole.chars().chain(fraction.chars()) {
        let (digit, so_far) = (u128::from(digit.to_digit(16)?), bits.unwrap_or(0u128));
        let is_full = so_far >> 100 != 0;
        bits = Some(if is_full { so_far | u128::from(digit != 0) } else { so_far << 4 | digit });
        exponent += if is_full { 4 } else { 0 };
    }
    let mut bits = bits?;
    let (precision, least_exponent) = if is_float { (24, -149) } else { (53, -1074) };
    let excess = (i64::from(128 - bits.leading_zeros()) - precision).max(least_exponent - exponent).clamp(0, 120);
    if excess > 0 {
        let half = 1u128 << (excess - 1);
        bits = (bits + half - 1 + (bits >> excess & 1)) >> excess;
    }
    let exponent = (exponent + excess).clamp(-1100, 1100) as i32;
    Some(bits as f64 * 2f64.powi(exponent / 2) * 2f64.powi(exponent - exponent / 2))
}

pub fn character(text: &str) -> Result<u16, Malformed> {
    match string(text)?[..] {
        [unit] => Ok(unit),
        _ => Err("a character literal holds exactly one character; use double quotes for a string"),
    }
}

pub fn string(text: &str) -> Result<Vec<u16>, Malformed> {
    let units = translate_unicode_escapes(text);
    unescape(units.get(1..units.len() - 1).unwrap_or_default())
}

pub fn text_block(text: &str) -> Result<Vec<u16>, Malformed> {
    let units = translate_unicode_escapes(&text.replace("\r\n", "\n").replace('\r', "\n"));
    let newline = u16::from(b'\n');
    let is_text = |unit: &u16| !char::from_u32((*unit).into()).is_some_and(|it| it.is_whitespace() && it != '\u{a0}');
    let content = units.get(3..units.len().saturating_sub(3)).unwrap_or_default();
    let lines: Vec<_> = content.split(|&unit| unit == newline).collect();
    let [opening, rest @ .., last] = &lines[..] else { return Err("a text block starts with `\"\"\"` and a new line") };
    if opening.iter().any(is_text) {
        return Err("a text block starts with `\"\"\"` and a new line");
    }
    let last_indent = last.iter().position(is_text).unwrap_or(last.len());
    let indent = rest.iter().filter_map(|line| line.iter().position(is_text)).fold(last_indent, usize::min);
    let stripped =
        lines[1..].iter().map(|line| line.iter().rposition(is_text).map_or(&[][..], |end| &line[indent..=end]));
    unescape(&stripped.collect::<Vec<_>>().join(&newline))
}

fn unescape(units: &[u16]) -> Result<Vec<u16>, Malformed> {
    let mut out = Vec::with_capacity(units.len());
    let mut units = units.iter().copied().peekable();
    while let Some(unit) = units.next() {
        if unit != u16::from(b'\\') {
            out.push(unit);
            continue;
        }
        out.push(u16::from(match units.next().and_then(|unit| u8::try_from(unit).ok()) {
            Some(b'b') => 8,
            Some(b't') => b'\t',
            Some(b'n') => b'\n',
            Some(b'f') => 12,
            Some(b'r') => b'\r',
            Some(b's') => b' ',
            Some(b'\n') => continue,
            Some(quote @ (b'"' | b'\'' | b'\\')) => quote,
            Some(first @ b'0'..=b'7') => {
                let octal = std::iter::from_fn(|| units.next_if(|unit| (0x30..0x38).contains(unit)));
                let more = if first <= b'3' { 2 } else { 1 };
                octal.take(more).fold(first - b'0', |value, digit| value * 8 + (digit as u8 - b'0'))
            }
            _ => return Err("this escape sequence is not valid; write `\\\\` for a backslash"),
        }));
    }
    Ok(out)
}
