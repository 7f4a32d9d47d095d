//! Small random changes to text and to bytes.

use fastrand::Rng;

use crate::corpus::pick;

#[rustfmt::skip]
const ODD_TEXT: &[&str] = &[
    "(", ")", "{", "}", "[", "]", "<", ">", ";", ",", ".", "...", "?", ":", "=", "=>", "->", "::", "@", "#", "\"", "'", "`", "${", "\"\"\"", "/*", "//",
    "/", "\\", "\\u", "\\u0022", "\\u{", "\r", "\n", "\0", "é", "😀", "\u{2028}", "\u{feff}", "0x", "1e", "0", "-1", "99999999999999999999",
];

/// Changes `text` in one place, often with a piece of `donor`.
///
/// Most changes swap a word or move lines, since what still parses reaches furthest into the checkers.
pub fn text(random: &mut Rng, text: &str, donor: &str) -> String {
    let split: fn(&str) -> Vec<&str> =
        if random.u32(..4) == 0 { |text| text.split_inclusive('\n').collect() } else { tokens };
    let (mut pieces, others) = (split(text), split(donor));
    if pieces.is_empty() || others.is_empty() {
        return donor.to_owned();
    }
    let at = random.usize(..pieces.len());
    let end = pieces.len().min(at + random.usize(1..=4));
    match random.u32(..12) {
        0 | 1 => drop(pieces.drain(at..end)),
        2 => pieces.insert(at, ODD_TEXT[random.usize(..ODD_TEXT.len())]),
        3 => pieces.insert(random.usize(..pieces.len()), pieces[at]),
        4 | 5 => {
            let from = random.usize(..others.len());
            pieces.splice(at..at + random.usize(..2), others[from..].iter().copied().take(random.usize(1..=6)));
        }
        6 if random.u32(..4) == 0 => pieces.truncate(at),
        _ => {
            let is_word = |piece: &str| piece.starts_with(char::is_alphanumeric);
            let at = (at..pieces.len()).find(|&index| is_word(pieces[index])).unwrap_or(at);
            let near = &pieces[at.saturating_sub(200)..pieces.len().min(at + 200)];
            let source = if random.bool() { near } else { &others };
            let words: Vec<_> = source.iter().copied().filter(|piece| is_word(piece)).collect();
            pieces[at] = random.choice(words).unwrap_or_default();
        }
    }
    pieces.concat()
}

/// Words, and every other character alone.
fn tokens(text: &str) -> Vec<&str> {
    let (mut tokens, mut rest) = (Vec::new(), text);
    while let Some(first) = rest.chars().next() {
        let word = rest.find(|letter: char| !letter.is_alphanumeric()).unwrap_or(rest.len());
        let token;
        (token, rest) = rest.split_at(word.max(first.len_utf8()));
        tokens.push(token);
    }
    tokens
}

pub fn bytes(random: &mut Rng, bytes: &[u8]) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    for _ in 0..random.u32(1..=3) {
        let at = random.usize(..bytes.len());
        match random.u32(..10) {
            0 => bytes.insert(at, random.u8(..)),
            1 if at > 0 => drop(bytes.remove(at)),
            2 | 3 => bytes[at] = *pick(random, &[0, 1, 0x7f, 0x80, 0xff]),
            4..=6 => bytes[at] = bytes[at].wrapping_add_signed(random.i8(-3..=3)),
            7 => bytes[at] = *pick(random, &bytes),
            _ => bytes[at] = random.u8(..),
        }
    }
    bytes
}
