//! The characters that one atom of a pattern matches. `regress` is asked about each, once.

use alloc::boxed::Box;
use alloc::vec::Vec;

use regress::Regex;

use super::{IGNORE_CASE, UNICODE, UNICODE_SETS, parse, units_of};

/// The long s and the kelvin sign have no other case outside Unicode mode, but `regress` gives them one.
pub const FOLDED_TO_ASCII: [u32; 2] = [0x17F, 0x212A];
const CASE_BIT: u32 = 0x20;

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
    /// It is empty if the first page tells all.
    atom: Vec<u16>,
    flags: u32,
    parsed: Option<Regex>,
}

impl Set {
    pub fn new(atom: &[u16], flags: u32) -> Set {
        let mut set =
            Set { latin1: [Verdict::Unknown; PAGE], higher: Vec::new(), atom: Vec::new(), flags, parsed: None };
        match *atom {
            [unit @ ..256] if unit == b'\\'.into() || (unit != b'.'.into() && flags & IGNORE_CASE == 0) => {
                set.latin1 = [Verdict::Outsider; PAGE];
                set.latin1[usize::from(unit)] = Verdict::Member;
            }
            _ => set.atom = atom.into(),
        }
        set
    }

    #[inline(always)]
    pub fn has(&mut self, code: u32) -> bool {
        match self.latin1.get(code as usize) {
            Some(Verdict::Member) => true,
            Some(Verdict::Outsider) => false,
            _ => !self.atom.is_empty() && self.learn(code),
        }
    }

    fn verdict(&mut self, code: u32) -> &mut Verdict {
        let (number, index) = (code as usize / PAGE, code as usize % PAGE);
        self.higher.resize_with(self.higher.len().max(number), || None);
        match number.checked_sub(1) {
            Some(higher) => &mut self.higher[higher].get_or_insert_with(|| Box::new([Verdict::Unknown; PAGE]))[index],
            None => &mut self.latin1[index],
        }
    }

    #[inline(never)]
    fn learn(&mut self, code: u32) -> bool {
        if *self.verdict(code) == Verdict::Unknown {
            let is_member = match self.flags & (UNICODE | UNICODE_SETS) {
                0 if FOLDED_TO_ASCII.contains(&code) => self.has_exactly(code),
                0 if self.flags & IGNORE_CASE != 0 && ['s', 'k'].map(u32::from).contains(&(code | CASE_BIT)) => {
                    let [lower, upper] = [code | CASE_BIT, code & !CASE_BIT].map(|case| self.has_exactly(case));
                    if self.atom.starts_with(&[b'['.into(), b'^'.into()]) { lower && upper } else { lower || upper }
                }
                _ => self.is_found_in(units_of(code, &mut [0; 2])),
            };
            *self.verdict(code) = if is_member { Verdict::Member } else { Verdict::Outsider };
        }
        *self.verdict(code) == Verdict::Member
    }

    fn has_exactly(&self, code: u32) -> bool {
        let mut exact = Set::new(&self.atom, self.flags & !IGNORE_CASE);
        if exact.atom.is_empty() { exact.has(code) } else { exact.is_found_in(&[code as u16]) }
    }

    /// Whether the atom, as a pattern, matches a text.
    pub fn is_found_in(&mut self, units: &[u16]) -> bool {
        self.parsed =
            self.parsed.take().or_else(|| parse(&self.atom, self.flags).ok().filter(|_| !self.atom.is_empty()));
        self.parsed.as_ref().is_some_and(|atom| match self.flags & (UNICODE | UNICODE_SETS) {
            0 => atom.find_from_ucs2(units, 0).next().is_some(),
            _ => atom.find_from_utf16(units, 0).next().is_some(),
        })
    }
}
