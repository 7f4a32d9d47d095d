//! Turns a valid pattern into a [`Machine`]. Only its structure is read here: `regress` says what each atom matches.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::machine::{Anchor, Machine, Step};
use super::reader::Reader;
use super::set::Set;
use super::{DOT_ALL, IGNORE_CASE, MULTILINE, STICKY, UNICODE_SETS, parse};

/// A class that may hold strings has one of these in its text.
const SIGNS_OF_STRINGS: [&str; 4] = ["\\q{", "{RGI_", "{Basic_Emoji", "{Emoji_Keycap"];
/// In characters, the longest string that a property such as `RGI_Emoji` has, with room to spare.
const LONGEST_EMOJI: u32 = 16;

/// Steps whose jumps are relative, so that they can be put anywhere.
#[derive(Default)]
struct Piece {
    steps: Vec<Step>,
    consumes: bool,
}

struct Compiler<'a> {
    reader: Reader<'a>,
    /// In a lookbehind.
    is_backward: bool,
    names: Vec<&'a [u16]>,
    sets: Vec<Set>,
    /// For an atom and the flags that it is under.
    set_numbers: BTreeMap<(Vec<u16>, u32), u32>,
    /// How many groups have begun, the whole match included.
    groups: u32,
    marks: u32,
}

pub fn machine(source: &[u16], flags: u32) -> Result<Machine, regress::Error> {
    parse(source, flags)?;
    let reader = Reader { rest: source, flags };
    let names = reader.group_names();
    let (marks, sets, set_numbers) = (2 * names.len() as u32, Vec::new(), BTreeMap::new());
    let mut compiler = Compiler { reader, is_backward: false, names, sets, set_numbers, groups: 1, marks };
    let mut steps = compiler.alternatives().steps;
    steps.push(Step::Accept);
    Ok(Machine::new(steps, compiler.sets, compiler.marks as usize, flags & STICKY != 0, reader.is_unicode()))
}

fn units(text: &str) -> Vec<u16> {
    text.encode_utf16().collect()
}

fn test(steps: impl Into<Vec<Step>>) -> Piece {
    Piece { steps: steps.into(), consumes: false }
}

impl Compiler<'_> {
    fn has(&self, flag: u32) -> bool {
        self.reader.flags & flag != 0
    }

    fn new_mark(&mut self) -> u32 {
        self.marks += 1;
        self.marks - 1
    }

    fn set(&mut self, atom: &[u16]) -> u32 {
        let flags = self.reader.flags & !MULTILINE;
        *self.set_numbers.entry((atom.to_vec(), flags)).or_insert_with(|| {
            self.sets.push(Set::new(atom, flags));
            self.sets.len() as u32 - 1
        })
    }

    fn alternatives(&mut self) -> Piece {
        let (mut all, mut exits) = (Piece { steps: Vec::new(), consumes: true }, Vec::new());
        loop {
            let choice = self.sequence();
            let is_last = !self.reader.eat("|");
            all.steps.extend((!is_last).then_some(Step::Either(0, choice.steps.len() as i32 + 1)));
            all.steps.extend(choice.steps);
            all.consumes &= choice.consumes;
            if is_last {
                break;
            }
            exits.push(all.steps.len());
            all.steps.push(Step::Accept);
        }
        exits.into_iter().for_each(|exit| all.steps[exit] = Step::Jump((all.steps.len() - exit - 1) as i32));
        all
    }

    fn sequence(&mut self) -> Piece {
        let mut terms = Vec::new();
        while !matches!(self.reader.peek(0), None | Some('|' | ')')) {
            let (earlier_groups, atom) = (self.groups, self.atom());
            terms.push(match self.reader.quantifier() {
                Some(counts) => {
                    let is_lazy = self.reader.eat("?");
                    self.repeated(atom, counts, is_lazy, earlier_groups)
                }
                None => atom,
            });
        }
        if self.is_backward {
            terms.reverse();
        }
        Piece {
            consumes: terms.iter().any(|term| term.consumes),
            steps: terms.into_iter().flat_map(|term| term.steps).collect(),
        }
    }

    fn atom(&mut self) -> Piece {
        let lines = self.has(MULTILINE);
        match ["^", "$", "\\b", "\\B", "("].into_iter().find(|text| self.reader.eat(text)) {
            Some("^") => return test([Step::Anchor(if lines { Anchor::LineStart } else { Anchor::Start })]),
            Some("$") => return test([Step::Anchor(if lines { Anchor::LineEnd } else { Anchor::End })]),
            Some("(") => return self.group(),
            Some(boundary) => {
                return test([Step::Anchor(Anchor::Boundary(self.set(&units("\\w")), boundary == "\\b"))]);
            }
            None => {}
        }
        if let Some(groups) = self.referenced_groups() {
            let twice = self.has(IGNORE_CASE).then(|| self.set(&units("^([^]*)\\1$")));
            return test(Vec::from_iter(groups.into_iter().map(|group| Step::Again {
                group,
                twice,
                is_backward: self.is_backward,
            })));
        }
        let atom = self.reader.atom();
        let is_in_atom = |sign: &&str| atom.windows(sign.len()).any(|part| part == units(sign));
        if self.has(UNICODE_SETS) && SIGNS_OF_STRINGS.iter().any(is_in_atom) {
            return self.strings(atom);
        }
        self.character(atom)
    }

    fn character(&mut self, atom: &[u16]) -> Piece {
        let step = if self.is_backward { Step::OneBefore } else { Step::One };
        Piece { steps: [step(self.set(atom))].into(), consumes: true }
    }

    /// Takes as much as one of the class's strings could be, and then less and less, until it is one.
    fn strings(&mut self, class: &[u16]) -> Piece {
        let (mark, any) = (self.new_mark(), self.character(&units("[^]")));
        let mut steps = self.repeated(any, (0, LONGEST_EMOJI + class.len() as u32), false, self.groups).steps;
        steps.insert(0, Step::Mark(mark));
        steps.push(Step::Spans { set: self.set(&[&units("^"), class, &units("$")].concat()), mark });
        test(steps)
    }

    /// Takes a back reference. Of the groups that share a name, at most one has matched.
    fn referenced_groups(&mut self) -> Option<Vec<u32>> {
        let mut ahead = self.reader;
        let groups = if ahead.eat("\\k<") {
            let wanted = Reader::unescaped(ahead.name());
            Vec::from_iter(
                (0..)
                    .zip(&self.names)
                    .filter(|(_, name)| Reader::unescaped(name) == wanted && !name.is_empty())
                    .map(|(group, _)| group),
            )
        } else {
            (ahead.eat("\\") && ahead.peek(0) != Some('0')).then_some(())?;
            Vec::from_iter(ahead.number().filter(|&group| (group as usize) < self.names.len()))
        };
        self.reader = Some(ahead).filter(|_| !groups.is_empty())?;
        Some(groups)
    }

    fn group(&mut self) -> Piece {
        let outer = (self.reader.flags, self.is_backward);
        let look = ["?=", "?!", "?<=", "?<!"].into_iter().find(|opening| self.reader.eat(opening));
        let is_named = look.is_none() && self.reader.eat("?<");
        let captures = look.is_none() && (is_named || !self.reader.eat("?"));
        match look {
            Some(opening) => self.is_backward = opening.contains('<'),
            None if is_named => _ = self.reader.name(),
            None if !captures => self.modifiers(),
            None => {}
        }
        let marks = [2 * self.groups, 2 * self.groups + 1];
        self.groups += u32::from(captures);
        let mut body = self.alternatives();
        self.reader.eat(")");
        (self.reader.flags, self.is_backward) = outer;
        if let Some(opening) = look {
            body.steps.push(Step::Accept);
            body.steps.insert(0, Step::Look { length: body.steps.len() as u32, is_wanted: opening.ends_with('=') });
            return test(body.steps);
        }
        if captures {
            body.steps.insert(0, Step::Mark(marks[usize::from(self.is_backward)]));
            body.steps.push(Step::Mark(marks[usize::from(!self.is_backward)]));
        }
        body
    }

    /// Reads the flags that a group sets and clears, and the colon after them.
    fn modifiers(&mut self) {
        let mut clears = false;
        while let Some(letter) = ["i", "m", "s", "-"].into_iter().find(|letter| self.reader.eat(letter)) {
            let flag = match letter {
                "i" => IGNORE_CASE,
                "m" => MULTILINE,
                "s" => DOT_ALL,
                _ => 0,
            };
            clears |= letter == "-";
            self.reader.flags = if clears { self.reader.flags & !flag } else { self.reader.flags | flag };
        }
        self.reader.eat(":");
    }

    fn repeated(&mut self, mut body: Piece, (least, most): (u32, u32), is_lazy: bool, earlier_groups: u32) -> Piece {
        let consumes = least > 0 && body.consumes;
        if let (&[Step::One(set)], false) = (&body.steps[..], is_lazy) {
            return Piece { steps: [Step::Many { set, least, most }].into(), consumes };
        }
        let choose =
            |again: i32, done: i32| if is_lazy { Step::Either(done, again) } else { Step::Either(again, done) };
        // Each round starts with its groups unmatched.
        body.steps.splice(0..0, (2 * earlier_groups..2 * self.groups).filter(|_| most > 1).map(Step::Unmark));
        if consumes && (least, most) == (1, u32::MAX) {
            body.steps.push(choose(-1 - body.steps.len() as i32, 0));
            return body;
        }
        let count = (!matches!((least, most), (0, 1 | u32::MAX))).then(|| self.new_mark());
        if !body.consumes {
            let start = self.new_mark();
            body.steps.insert(0, Step::Mark(start));
            body.steps.extend(count.map(|mark| Step::JumpIfBelow { mark, limit: least, distance: 1 }));
            body.steps.push(Step::Moved(start));
        }
        let length = body.steps.len() as i32;
        let (before, after) = match count {
            None if most == 1 => (Vec::from([choose(0, length)]), None),
            None => (Vec::from([choose(0, length + 1)]), Some(Step::Jump(-2 - length))),
            Some(mark) => {
                let below = |limit: u32, distance: i32| Step::JumpIfBelow { mark, limit, distance };
                let counting = [Step::Unmark(mark), Step::Increment(mark), below(least, 3), below(most, 1)];
                (
                    [&counting[..], &[Step::Jump(length + 2), choose(0, length + 1)]].concat(),
                    Some(Step::Jump(-6 - length)),
                )
            }
        };
        Piece { steps: before.into_iter().chain(body.steps).chain(after).collect(), consumes }
    }
}
