//! A backtracking matcher that allocates nothing, and tests Latin-1 characters by tables.

use alloc::vec::Vec;

use regress::Regex;

type Table = [bool; 256];

/// The units that one atom matches.
pub struct Set {
    latin1: Table,
    /// Asked about the other units, if it can match any.
    atom: Option<Regex>,
}

impl Set {
    pub fn of_byte(only: u8) -> Set {
        Set { latin1: core::array::from_fn(|byte| byte == only.into()), atom: None }
    }

    pub fn of_atom(atom: Regex) -> Set {
        Set { latin1: core::array::from_fn(|byte| matches(&atom, byte as u16)), atom: Some(atom) }
    }

    #[inline(always)]
    fn has(&self, unit: u16) -> bool {
        let other = || self.atom.as_ref().is_some_and(|atom| matches(atom, unit));
        self.latin1.get(usize::from(unit)).copied().unwrap_or_else(other)
    }
}

#[inline(never)]
fn matches(atom: &Regex, unit: u16) -> bool {
    atom.find_from_ucs2(&[unit], 0).next().is_some()
}

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    End,
    LineStart,
    LineEnd,
    /// Whether a word must start or end here, or must not.
    Boundary(bool),
}

/// Jumps count from the next step.
#[derive(Clone, Copy)]
pub enum Step {
    One(u16),
    /// Takes as many as it can.
    Many {
        set: u16,
        least: u32,
        most: u32,
    },
    /// Tries the first way, and then the second.
    Either(i32, i32),
    Jump(i32),
    /// Notes the position. The first marks are the groups' starts and ends.
    Mark(u16),
    Unmark(u16),
    /// Fails at the position of a mark, which ends a loop whose body has matched nothing.
    Moved(u16),
    Anchor(Anchor),
    Accept,
}

/// What to do when a way fails.
enum Fallback {
    /// Goes on at a step from `position`, and then from each earlier one down to `earliest`.
    Retry {
        step: u32,
        position: u32,
        earliest: u32,
    },
    Restore {
        mark: u16,
        value: i32,
    },
}

pub struct Machine {
    steps: Vec<Step>,
    sets: Vec<Set>,
    /// The Latin-1 characters that a match can start with.
    starts: Table,
    /// A match can only start where the search does.
    is_anchored: bool,
    marks: Vec<i32>,
    fallbacks: Vec<Fallback>,
}

fn jump(next: usize, distance: i32) -> usize {
    next.wrapping_add_signed(distance as isize)
}

impl Anchor {
    fn holds<T: Copy + Into<u16>>(self, text: &[T], position: usize) -> bool {
        let [before, after] =
            [position.wrapping_sub(1), position].map(|index| text.get(index).map(|&unit| unit.into()));
        let is_break = |side: Option<u16>| matches!(side, None | Some(0x0A | 0x0D | 0x2028 | 0x2029));
        let is_word = |side: Option<u16>| {
            matches!(side.map(u8::try_from), Some(Ok(b'0'..=b'9' | b'A'..=b'Z' | b'_' | b'a'..=b'z')))
        };
        match self {
            Anchor::Start => before.is_none(),
            Anchor::End => after.is_none(),
            Anchor::LineStart => is_break(before),
            Anchor::LineEnd => is_break(after),
            Anchor::Boundary(is_wanted) => (is_word(before) != is_word(after)) == is_wanted,
        }
    }
}

impl Machine {
    pub fn new(steps: Vec<Step>, sets: Vec<Set>, marks: usize, is_sticky: bool) -> Machine {
        let (mut starts, mut seen, mut pending) = ([false; 256], alloc::vec![false; steps.len()], Vec::from([0]));
        let mut allow = |set: &Table| starts.iter_mut().zip(set).for_each(|(start, member)| *start |= member);
        while let Some(index) = pending.pop() {
            let next = index + 1;
            match steps[index] {
                _ if core::mem::replace(&mut seen[index], true) => {}
                Step::One(set) => allow(&sets[usize::from(set)].latin1),
                Step::Many { set, least, .. } => {
                    allow(&sets[usize::from(set)].latin1);
                    pending.extend((least == 0).then_some(next));
                }
                Step::Either(first, second) => pending.extend([jump(next, first), jump(next, second)]),
                Step::Jump(distance) => pending.push(jump(next, distance)),
                Step::Mark(_) | Step::Unmark(_) | Step::Moved(_) | Step::Anchor(_) => pending.push(next),
                Step::Accept => allow(&[true; 256]),
            }
        }
        let is_anchored = is_sticky || matches!(steps[0], Step::Anchor(Anchor::Start));
        Machine { steps, sets, starts, is_anchored, marks: alloc::vec![-1; marks], fallbacks: Vec::new() }
    }

    /// On a match, `bounds` holds each group's start and end, or -1.
    pub fn search<T: Copy + Into<u16>>(&mut self, text: &[T], start: usize, bounds: &mut [i32]) -> bool {
        for start in start..if self.is_anchored { start } else { text.len() } + 1 {
            if text.get(start).and_then(|&unit| self.starts.get(usize::from(unit.into()))) != Some(&false)
                && let Some(end) = self.match_at(text, start)
            {
                bounds.iter_mut().zip(&mut self.marks).for_each(|(bound, mark)| *bound = core::mem::replace(mark, -1));
                (bounds[0], bounds[1]) = (start as i32, end as i32);
                return true;
            }
        }
        false
    }

    /// Gives the end of the match. A failure leaves the marks as they were.
    fn match_at<T: Copy + Into<u16>>(&mut self, text: &[T], mut position: usize) -> Option<usize> {
        let Machine { steps, sets, marks, fallbacks, .. } = self;
        fallbacks.clear();
        let retry = |step: usize, position: usize, earliest: usize| Fallback::Retry {
            step: step as u32,
            position: position as u32,
            earliest: earliest as u32,
        };
        let mut next = 0;
        loop {
            let step = steps[next];
            next += 1;
            let passes = match step {
                Step::One(set) => {
                    position += 1;
                    text.get(position - 1).is_some_and(|&unit| sets[usize::from(set)].has(unit.into()))
                }
                Step::Many { set, least, most } => {
                    let (set, earliest) = (&sets[usize::from(set)], position + least as usize);
                    let room = &text[position..text.len().min(position + most as usize)];
                    position += room.iter().position(|&unit| !set.has(unit.into())).unwrap_or(room.len());
                    if position > earliest {
                        fallbacks.push(retry(next, position - 1, earliest));
                    }
                    position >= earliest
                }
                Step::Either(first, second) => {
                    fallbacks.push(retry(jump(next, second), position, position));
                    next = jump(next, first);
                    true
                }
                Step::Jump(distance) => {
                    next = jump(next, distance);
                    true
                }
                Step::Mark(mark) | Step::Unmark(mark) => {
                    let value = if matches!(step, Step::Mark(_)) { position as i32 } else { -1 };
                    let value = core::mem::replace(&mut marks[usize::from(mark)], value);
                    fallbacks.push(Fallback::Restore { mark, value });
                    true
                }
                Step::Moved(mark) => marks[usize::from(mark)] != position as i32,
                Step::Anchor(anchor) => anchor.holds(text, position),
                Step::Accept => return Some(position),
            };
            if !passes {
                (next, position) = fall_back(fallbacks, marks)?;
            }
        }
    }
}

/// The step and the position to go on from.
fn fall_back(fallbacks: &mut Vec<Fallback>, marks: &mut [i32]) -> Option<(usize, usize)> {
    loop {
        match fallbacks.pop()? {
            Fallback::Restore { mark, value } => marks[usize::from(mark)] = value,
            Fallback::Retry { step, position, earliest } => {
                if position > earliest {
                    fallbacks.push(Fallback::Retry { step, position: position - 1, earliest });
                }
                return Some((step as usize, position as usize));
            }
        }
    }
}
