//! Splits one line of IR text into tokens.

use std::iter::Peekable;
use std::str::CharIndices;

use super::is_name_letter;
use crate::{Symbol, Text};

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Token<'a> {
    /// A keyword, a local name, a number or `->`.
    Word(&'a str),
    Name(Symbol),
    Text(Text),
    Mark(char),
}

type Letters<'a> = Peekable<CharIndices<'a>>;

pub(super) fn tokens(line: &str) -> Result<Vec<Token<'_>>, String> {
    let is_word_letter = |letter: char| is_name_letter(letter) || matches!(letter, '-' | '>');
    let mut letters = line.char_indices().peekable();
    let mut tokens = Vec::new();
    while let Some((start, letter)) = letters.next() {
        let run_end = |letters: &mut Letters<'_>| {
            while letters.next_if(|&(_, letter)| is_word_letter(letter)).is_some() {}
            letters.peek().map_or(line.len(), |&(end, _)| end)
        };
        tokens.push(match letter {
            ';' => break,
            '"' => Token::Text(quoted(&mut letters)?),
            '@' if letters.next_if(|&(_, letter)| letter == '"').is_some() => {
                Token::Name(String::from_utf16_lossy(&quoted(&mut letters)?.units()).as_str().into())
            }
            '@' => Token::Name(line[start + 1..run_end(&mut letters)].into()),
            _ if letter.is_whitespace() => continue,
            _ if is_word_letter(letter) => Token::Word(&line[start..run_end(&mut letters)]),
            _ => Token::Mark(letter),
        });
    }
    Ok(tokens)
}

/// Reads up to the closing quote.
fn quoted(letters: &mut Letters<'_>) -> Result<Text, String> {
    let mut next = || letters.next().map(|(_, letter)| letter).ok_or("the string has no closing quote");
    let mut units = Vec::new();
    loop {
        let letter = match next()? {
            '"' => return Ok(Text::from_units(units)),
            '\\' => match next()? {
                'n' => '\n',
                'u' => {
                    let digits = (0..4).map(|_| next()).collect::<Result<String, _>>()?;
                    units.push(u16::from_str_radix(&digits, 16).map_err(|_| "`\\u` takes four hex digits")?);
                    continue;
                }
                escaped => escaped,
            },
            letter => letter,
        };
        units.extend_from_slice(letter.encode_utf16(&mut [0; 2]));
    }
}
