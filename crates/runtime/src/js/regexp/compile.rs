//! Turns the everyday kind of pattern into a [`Machine`].
//!
//! Only the structure is read here, and the pattern is known to be valid. `regress` says which characters each
//! atom matches. Patterns with back references or lookarounds are left to it altogether.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::machine::{Anchor, Machine, Set, Step};
use super::{IGNORE_CASE, MULTILINE, STICKY, UNICODE, UNICODE_SETS, compile};

const MOST_STEPS: usize = 2000;
const DEEPEST_GROUP: u32 = 32;

/// Steps whose jumps are relative, so that they can be repeated.
#[derive(Default)]
struct Piece {
    steps: Vec<Step>,
    consumes: bool,
}

struct Compiler<'a> {
    rest: &'a [u16],
    flags: u32,
    sets: Vec<Set>,
    groups: u16,
    /// Those of all the groups, and then those of the loops so far.
    marks: u16,
    depth: u32,
}

/// `bounds` is twice the number of groups, the whole match included.
pub fn machine(source: &[u16], flags: u32, bounds: usize) -> Option<Box<Machine>> {
    let marks = u16::try_from(bounds).ok()?;
    let mut compiler = Compiler { rest: source, flags, sets: Vec::new(), groups: 1, marks, depth: 0 };
    let mut steps = compiler.alternatives().filter(|_| flags & UNICODE_SETS == 0)?.steps;
    steps.push(Step::Accept);
    Some(Box::new(Machine::new(steps, compiler.sets, compiler.marks.into(), flags & STICKY != 0)))
}

impl Compiler<'_> {
    fn peek(&self, offset: usize) -> Option<char> {
        char::from_u32((*self.rest.get(offset)?).into())
    }

    fn eat(&mut self, text: &str) -> bool {
        let is_next = text.chars().enumerate().all(|(offset, letter)| self.peek(offset) == Some(letter));
        self.rest = &self.rest[if is_next { text.len() } else { 0 }..];
        is_next
    }

    /// How many units there are up to and with the first `end` that is not escaped.
    fn length_through(&self, end: char) -> Option<usize> {
        let mut length = 0;
        while self.peek(length)? != end {
            length += if self.peek(length)? == '\\' { 2 } else { 1 };
        }
        Some(length + 1)
    }

    fn alternatives(&mut self) -> Option<Piece> {
        let mut choices = Vec::from([self.sequence()?]);
        while self.eat("|") {
            choices.push(self.sequence()?);
        }
        let mut all = choices.pop()?;
        while let Some(mut first) = choices.pop().filter(|_| all.steps.len() <= MOST_STEPS) {
            first.steps.push(Step::Jump(all.steps.len() as i32));
            first.steps.insert(0, Step::Either(0, first.steps.len() as i32));
            all.steps.splice(0..0, first.steps);
            all.consumes &= first.consumes;
        }
        (all.steps.len() <= MOST_STEPS).then_some(all)
    }

    fn sequence(&mut self) -> Option<Piece> {
        let mut sequence = Piece::default();
        while !self.rest.is_empty() && !matches!(self.peek(0)?, '|' | ')') {
            let earlier_groups = self.groups;
            let atom = self.atom()?;
            let term = self.quantified(atom, earlier_groups).filter(|_| sequence.steps.len() <= MOST_STEPS)?;
            sequence.steps.extend(term.steps);
            sequence.consumes |= term.consumes;
        }
        Some(sequence)
    }

    fn atom(&mut self) -> Option<Piece> {
        let lines = self.flags & MULTILINE != 0;
        let anchors = [
            ("^", if lines { Anchor::LineStart } else { Anchor::Start }),
            ("$", if lines { Anchor::LineEnd } else { Anchor::End }),
            ("\\b", Anchor::Boundary(true)),
            ("\\B", Anchor::Boundary(false)),
        ];
        if let Some((_, anchor)) = anchors.into_iter().find(|(text, _)| self.eat(text)) {
            return Some(Piece { steps: [Step::Anchor(anchor)].into(), consumes: false });
        }
        if self.eat("(") {
            return self.group();
        }
        let length = match (self.peek(0)?, self.peek(1)) {
            ('[', _) => self.length_through(']')?,
            ('\\', Some('p' | 'P')) if self.flags & UNICODE != 0 => self.length_through('}')?,
            ('\\', Some('0'..='9' | 'c' | 'k' | 'u' | 'x') | None) | ('{', _) => return None,
            ('\\', _) => 2,
            _ => 1,
        };
        let text = self.rest.split_off(..length)?;
        self.sets.push(match *text {
            [unit @ ..256] if unit != u16::from(b'.') && self.flags & IGNORE_CASE == 0 => Set::of_byte(unit as u8),
            _ => Set::of_atom(compile(text, self.flags & !STICKY).ok()?),
        });
        Some(Piece { steps: [Step::One(u16::try_from(self.sets.len() - 1).ok()?)].into(), consumes: true })
    }

    fn group(&mut self) -> Option<Piece> {
        let number = (!self.eat("?:")).then_some(self.groups);
        if number.is_some() && self.eat("?") {
            (self.eat("<") && !matches!(self.peek(0)?, '=' | '!')).then_some(())?;
            self.rest = &self.rest[self.length_through('>')?..];
        }
        self.groups += u16::from(number.is_some());
        self.depth += 1;
        (self.depth <= DEEPEST_GROUP && usize::from(self.groups) <= MOST_STEPS).then_some(())?;
        let mut body = self.alternatives().filter(|_| self.eat(")"))?;
        self.depth -= 1;
        if let Some(number) = number {
            body.steps.insert(0, Step::Mark(2 * number));
            body.steps.push(Step::Mark(2 * number + 1));
        }
        Some(body)
    }

    fn number(&mut self) -> Option<u32> {
        let mut number = self.peek(0)?.to_digit(10).map(|_| 0u32)?;
        while let Some(digit) = self.peek(0).and_then(|letter| letter.to_digit(10)) {
            number = number.saturating_mul(10).saturating_add(digit);
            self.rest = &self.rest[1..];
        }
        Some(number)
    }

    fn quantified(&mut self, mut body: Piece, earlier_groups: u16) -> Option<Piece> {
        let (least, most) = match ["*", "+", "?", "{"].into_iter().find(|sign| self.eat(sign)) {
            None => return Some(body),
            Some("*") => (0, u32::MAX),
            Some("+") => (1, u32::MAX),
            Some("?") => (0, 1),
            Some(_) => {
                let least = self.number()?;
                let most = if self.eat(",") { self.number().unwrap_or(u32::MAX) } else { least };
                self.eat("}").then_some((least, most))?
            }
        };
        let (is_lazy, consumes) = (self.eat("?"), least > 0 && body.consumes);
        if let (&[Step::One(set)], false) = (&body.steps[..], is_lazy) {
            return Some(Piece { steps: [Step::Many { set, least, most }].into(), consumes });
        }
        // Each round starts with its groups unmatched.
        body.steps.splice(0..0, (2 * earlier_groups..2 * self.groups).filter(|_| most > 1).map(Step::Unmark));
        let optional = if most == u32::MAX { 1 } else { most - least } as usize;
        ((least as usize + optional) * (body.steps.len() + 1) <= MOST_STEPS).then_some(())?;
        let mut steps = body.steps.repeat(least as usize);
        if !body.consumes {
            body.steps.insert(0, Step::Mark(self.marks));
            body.steps.push(Step::Moved(self.marks));
            self.marks = self.marks.checked_add(1)?;
        }
        let length = body.steps.len();
        for left in (1..=optional).rev() {
            let to_end = (left * (length + 1) - usize::from(most != u32::MAX)) as i32;
            steps.push(if is_lazy { Step::Either(to_end, 0) } else { Step::Either(0, to_end) });
            steps.extend(&body.steps);
        }
        steps.extend((most == u32::MAX).then_some(Step::Jump(-2 - length as i32)));
        Some(Piece { steps, consumes })
    }
}
