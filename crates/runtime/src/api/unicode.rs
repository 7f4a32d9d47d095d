//! Properties of code points.

use unicode_general_category::get_general_category;

/// The abbreviations of the general categories, in the order that Java numbers them.
const CATEGORIES: &[u8] = b"CnLuLlLtLmLoMnMeMcNdNlNoZsZlZpCcCf--CoCsPdPsPePcPoSmScSkSoPiPf";

/// The position of the code point's general category in [`CATEGORIES`].
#[unsafe(no_mangle)]
extern "C" fn ark_unicode_category(code_point: u32) -> u32 {
    let other = if (0xd800..0xe000).contains(&code_point) { "Cs" } else { "Cn" };
    let name = char::from_u32(code_point).map_or(other, |letter| get_general_category(letter).abbreviation());
    CATEGORIES.chunks(2).position(|category| category == name.as_bytes()).unwrap_or(0) as u32
}

fn mapped<I: Iterator<Item = char>>(code_point: u32, index: u32, map: fn(char) -> I) -> u32 {
    match char::from_u32(code_point) {
        Some(letter) => map(letter).nth(index as usize).map_or(0, u32::from),
        None if index == 0 => code_point,
        None => 0,
    }
}

/// Code point `index` of the full upper-case mapping, or 0 past its end.
#[unsafe(no_mangle)]
extern "C" fn ark_unicode_upper(code_point: u32, index: u32) -> u32 {
    mapped(code_point, index, char::to_uppercase)
}

#[unsafe(no_mangle)]
extern "C" fn ark_unicode_lower(code_point: u32, index: u32) -> u32 {
    mapped(code_point, index, char::to_lowercase)
}
