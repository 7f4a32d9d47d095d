//! A backtracking matcher for Latin-1 text, which allocates nothing and tests each character by a table.

use alloc::vec::Vec;

/// By character: whether an atom matches it.
pub type Set = [bool; 256];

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
    /// Notes the position as a group's start or end.
    Mark(u16),
    Unmark(u16),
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
        bound: u16,
        value: i32,
    },
}

pub struct Machine {
    steps: Vec<Step>,
    sets: Vec<Set>,
    /// The characters that a match can start with.
    starts: Set,
    /// A match can only start where the search does.
    is_anchored: bool,
    fallbacks: Vec<Fallback>,
}

fn jump(next: usize, distance: i32) -> usize {
    next.wrapping_add_signed(distance as isize)
}

impl Anchor {
    fn holds(self, text: &[u8], position: usize) -> bool {
        let (before, after) = (text.get(position.wrapping_sub(1)), text.get(position));
        let is_word = |side: Option<&u8>| side.is_some_and(|&byte| byte.is_ascii_alphanumeric() || byte == b'_');
        match self {
            Anchor::Start => before.is_none(),
            Anchor::End => after.is_none(),
            Anchor::LineStart => matches!(before, None | Some(b'\n' | b'\r')),
            Anchor::LineEnd => matches!(after, None | Some(b'\n' | b'\r')),
            Anchor::Boundary(is_wanted) => (is_word(before) != is_word(after)) == is_wanted,
        }
    }
}

impl Machine {
    pub fn new(steps: Vec<Step>, sets: Vec<Set>, is_sticky: bool) -> Machine {
        let (mut starts, mut seen, mut pending) = ([false; 256], alloc::vec![false; steps.len()], Vec::from([0]));
        let mut allow = |set: &Set| starts.iter_mut().zip(set).for_each(|(start, member)| *start |= member);
        while let Some(index) = pending.pop() {
            let next = index + 1;
            match steps[index] {
                _ if core::mem::replace(&mut seen[index], true) => {}
                Step::One(set) => allow(&sets[usize::from(set)]),
                Step::Many { set, least, .. } => {
                    allow(&sets[usize::from(set)]);
                    pending.extend((least == 0).then_some(next));
                }
                Step::Either(first, second) => pending.extend([jump(next, first), jump(next, second)]),
                Step::Jump(distance) => pending.push(jump(next, distance)),
                Step::Mark(_) | Step::Unmark(_) | Step::Anchor(_) => pending.push(next),
                Step::Accept => allow(&[true; 256]),
            }
        }
        let is_anchored = is_sticky || matches!(steps[0], Step::Anchor(Anchor::Start));
        Machine { steps, sets, starts, is_anchored, fallbacks: Vec::new() }
    }

    /// On a match, `bounds` holds each group's start and end, or -1.
    pub fn search(&mut self, text: &[u8], start: usize, bounds: &mut [i32]) -> bool {
        bounds.iter_mut().skip(2).for_each(|bound| *bound = -1);
        for start in start..if self.is_anchored { start } else { text.len() } + 1 {
            if text.get(start).is_none_or(|&byte| self.starts[usize::from(byte)])
                && let Some(end) = self.match_at(text, start, bounds)
            {
                (bounds[0], bounds[1]) = (start as i32, end as i32);
                return true;
            }
        }
        false
    }

    /// Gives the end of the match. A failure leaves `bounds` as they were.
    fn match_at(&mut self, text: &[u8], mut position: usize, bounds: &mut [i32]) -> Option<usize> {
        let Machine { steps, sets, fallbacks, .. } = self;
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
                    text.get(position - 1).is_some_and(|&byte| sets[usize::from(set)][usize::from(byte)])
                }
                Step::Many { set, least, most } => {
                    let (set, earliest) = (&sets[usize::from(set)], position + least as usize);
                    let room = &text[position..text.len().min(position + most as usize)];
                    position += room.iter().position(|&byte| !set[usize::from(byte)]).unwrap_or(room.len());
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
                Step::Mark(bound) | Step::Unmark(bound) => {
                    let value = if matches!(step, Step::Mark(_)) { position as i32 } else { -1 };
                    let value = core::mem::replace(&mut bounds[usize::from(bound)], value);
                    fallbacks.push(Fallback::Restore { bound, value });
                    true
                }
                Step::Anchor(anchor) => anchor.holds(text, position),
                Step::Accept => return Some(position),
            };
            if !passes {
                (next, position) = fall_back(fallbacks, bounds)?;
            }
        }
    }
}

/// The step and the position to go on from.
fn fall_back(fallbacks: &mut Vec<Fallback>, bounds: &mut [i32]) -> Option<(usize, usize)> {
    loop {
        match fallbacks.pop()? {
            Fallback::Restore { bound, value } => bounds[usize::from(bound)] = value,
            Fallback::Retry { step, position, earliest } => {
                if position > earliest {
                    fallbacks.push(Fallback::Retry { step, position: position - 1, earliest });
                }
                return Some((step as usize, position as usize));
            }
        }
    }
}
