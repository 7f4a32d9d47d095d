//! The characters that one atom of a pattern matches. `regress` is asked about each, once.

use alloc::boxed::Box;
use alloc::vec::Vec;

use regress::Regex;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Verdict {
    Unknown,
    Member,
    Outsider,
}

const PAGE: usize = 256;
type Page = [Verdict; PAGE];

pub struct Set {
    latin1: Page,
    higher: Vec<Option<Box<Page>>>,
    /// A pattern that is just the atom, unless the first page tells all.
    atom: Option<Regex>,
    is_unicode: bool,
}

impl Set {
    pub fn of_byte(only: u8) -> Set {
        let mut latin1 = [Verdict::Outsider; PAGE];
        latin1[usize::from(only)] = Verdict::Member;
        Set { latin1, higher: Vec::new(), atom: None, is_unicode: false }
    }

    pub fn of_atom(atom: Regex, is_unicode: bool) -> Set {
        Set { latin1: [Verdict::Unknown; PAGE], higher: Vec::new(), atom: Some(atom), is_unicode }
    }

    #[inline(always)]
    pub fn has(&mut self, code: u32) -> bool {
        match self.latin1.get(code as usize) {
            Some(Verdict::Member) => true,
            Some(Verdict::Outsider) => false,
            _ => self.atom.is_some() && self.learn(code),
        }
    }

    #[inline(never)]
    fn learn(&mut self, code: u32) -> bool {
        let (number, index) = (code as usize / PAGE, code as usize % PAGE);
        self.higher.resize_with(self.higher.len().max(number), || None);
        let page = match number.checked_sub(1) {
            Some(higher) => self.higher[higher].get_or_insert_with(|| Box::new([Verdict::Unknown; PAGE])),
            None => &mut self.latin1,
        };
        if page[index] == Verdict::Unknown {
            let mut units = [code as u16, 0];
            let length = char::from_u32(code).map_or(1, |letter| letter.encode_utf16(&mut units).len());
            let is_member = finds(self.atom.as_ref(), self.is_unicode, &units[..length]);
            page[index] = if is_member { Verdict::Member } else { Verdict::Outsider };
        }
        page[index] == Verdict::Member
    }

    /// Whether the atom's pattern matches a text.
    pub fn is_found_in(&self, units: &[u16]) -> bool {
        finds(self.atom.as_ref(), self.is_unicode, units)
    }
}

fn finds(atom: Option<&Regex>, is_unicode: bool, units: &[u16]) -> bool {
    atom.is_some_and(|atom| match is_unicode {
        true => atom.find_from_utf16(units, 0).next().is_some(),
        false => atom.find_from_ucs2(units, 0).next().is_some(),
    })
}
