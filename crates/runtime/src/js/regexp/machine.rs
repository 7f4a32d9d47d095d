//! A backtracking matcher, which runs the steps that a pattern is compiled to.

use alloc::vec::Vec;

use super::set::{FOLDED_TO_ASCII, Set};

/// A unit of a string, in either of its encodings.
pub trait Unit: Copy + Eq + Into<u16> + Into<u32> {}
impl Unit for u8 {}
impl Unit for u16 {}

/// Finding out what a match can start with takes about as long as this many attempts.
const COST_OF_STARTS: usize = 1000;

#[derive(Clone, Copy)]
pub enum Anchor {
    Start,
    End,
    LineStart,
    LineEnd,
    /// Whether a run of this set must start or end here, or must not.
    Boundary(u32, bool),
}

/// Jumps count from the next step. A *mark* holds a position or a count, and the first are the groups' starts and ends.
#[derive(Clone, Copy)]
pub enum Step {
    /// Takes a character of a set.
    One(u32),
    /// As `One`, going backwards.
    OneBefore(u32),
    /// Takes as many as it can.
    Many {
        set: u32,
        least: u32,
        most: u32,
    },
    /// Tries the first way, and then the second.
    Either(i32, i32),
    Jump(i32),
    /// Notes the position.
    Mark(u32),
    /// Makes a mark -1.
    Unmark(u32),
    /// Fails at the position of a mark, which ends a loop whose body has matched nothing.
    Moved(u32),
    Increment(u32),
    /// Jumps if a count is below a limit.
    JumpIfBelow {
        mark: u32,
        limit: u32,
        distance: i32,
    },
    /// Takes what a group has matched. Where case is ignored, the set's pattern matches any text that is written twice.
    Again {
        group: u32,
        twice: Option<u32>,
        is_backward: bool,
    },
    /// The set's pattern must match the text between a mark and here.
    Spans {
        set: u32,
        mark: u32,
    },
    /// The next so many steps, which end in `Accept`, must match here, or must not.
    Look {
        length: u32,
        is_wanted: bool,
    },
    Anchor(Anchor),
    Accept,
}

/// What to do when a way fails.
#[derive(Clone, Copy)]
enum Fallback {
    /// Goes on at a step from `position`, and then from each earlier one down to `earliest`.
    Retry {
        step: u32,
        position: u32,
        earliest: u32,
    },
    Restore {
        mark: u32,
        value: i32,
    },
}

pub struct Machine {
    steps: Vec<Step>,
    sets: Vec<Set>,
    /// The Latin-1 characters that a match may start with.
    starts: [bool; 256],
    attempts: usize,
    /// A match can only start where the search does.
    is_anchored: bool,
    is_unicode: bool,
    marks: Vec<i32>,
    fallbacks: Vec<Fallback>,
}

fn jump(next: usize, distance: i32) -> usize {
    next.wrapping_add_signed(distance as isize)
}

fn widened<T: Unit>(units: &[T]) -> impl Iterator<Item = u16> + '_ {
    units.iter().map(|&unit| unit.into())
}

impl Machine {
    pub fn new(steps: Vec<Step>, sets: Vec<Set>, marks: usize, is_sticky: bool, is_unicode: bool) -> Machine {
        let is_anchored = is_sticky || matches!(steps[0], Step::Anchor(Anchor::Start));
        let (starts, marks) = ([true; 256], alloc::vec![-1; marks]);
        Machine { steps, sets, starts, attempts: 0, is_anchored, is_unicode, marks, fallbacks: Vec::new() }
    }

    #[cold]
    fn learn_starts(&mut self) {
        let (mut starts, mut seen, mut pending) = ([false; 256], alloc::vec![false; self.steps.len()], Vec::from([0]));
        let mut allow =
            |set: &mut Set| starts.iter_mut().zip(0..).for_each(|(start, code)| *start = *start || set.has(code));
        while let Some(index) = pending.pop() {
            let next = index + 1;
            match self.steps[index] {
                _ if core::mem::replace(&mut seen[index], true) => {}
                Step::One(set) => allow(&mut self.sets[set as usize]),
                Step::Many { set, least, .. } => {
                    allow(&mut self.sets[set as usize]);
                    pending.extend((least == 0).then_some(next));
                }
                Step::Either(first, second) => pending.extend([jump(next, first), jump(next, second)]),
                Step::Jump(distance) => pending.push(jump(next, distance)),
                Step::JumpIfBelow { distance, .. } => pending.extend([next, jump(next, distance)]),
                Step::Look { length, .. } => pending.push(next + length as usize),
                Step::Mark(_) | Step::Unmark(_) | Step::Moved(_) | Step::Increment(_) | Step::Anchor(_) => {
                    pending.push(next)
                }
                Step::Accept | Step::Again { .. } | Step::OneBefore(_) | Step::Spans { .. } => return,
            }
        }
        self.starts = starts;
    }

    /// On a match, `bounds` holds each group's start and end, or -1.
    pub fn search<T: Unit>(&mut self, text: &[T], start: usize, bounds: &mut [i32]) -> bool {
        let mut next = start - usize::from(self.splits_pair(text, start));
        let last = if self.is_anchored { next } else { text.len() };
        while next <= last {
            let start = if self.is_anchored { next } else { next + self.distance_to_start(&text[next..]) };
            next = start + 1;
            if self.splits_pair(text, start) {
                continue;
            }
            self.attempts += 1;
            if self.attempts == COST_OF_STARTS {
                self.learn_starts();
            }
            self.fallbacks.clear();
            if let Some(end) = self.run(text, 0, start) {
                bounds.iter_mut().zip(&mut self.marks).for_each(|(bound, mark)| *bound = core::mem::replace(mark, -1));
                (bounds[0], bounds[1]) = (start as i32, end as i32);
                return true;
            }
        }
        false
    }

    /// How many units no match can start with. Testing several at once takes fewer branches.
    #[inline(always)]
    fn distance_to_start<T: Unit>(&self, text: &[T]) -> usize {
        let may_start = |&unit: &T| self.starts.get(Into::<u32>::into(unit) as usize).is_none_or(|&may| may);
        if text.first().is_none_or(may_start) {
            return 0;
        }
        let is_barren = |group: &&[T; 8]| !group.iter().fold(false, |any, unit| any | may_start(unit));
        let skipped = 8 * text.as_chunks().0.iter().take_while(is_barren).count();
        skipped + text[skipped..].iter().take_while(|unit| !may_start(unit)).count()
    }

    /// The code point of the surrogate pair at a position, if one is there and the pattern takes it as one.
    #[inline(always)]
    fn pair_at<T: Unit>(&self, text: &[T], position: usize) -> Option<u32> {
        let pair = text.get(position..).filter(|_| size_of::<T>() > 1 && self.is_unicode)?;
        char::decode_utf16(widened(pair)).next()?.ok().map(u32::from).filter(|&code| code > 0xFFFF)
    }

    #[inline(always)]
    fn splits_pair<T: Unit>(&self, text: &[T], position: usize) -> bool {
        self.pair_at(text, position.wrapping_sub(1)).is_some()
    }

    /// How many units the character at a position takes, if it is in the set.
    #[inline(always)]
    fn take<T: Unit>(&mut self, set: u32, text: &[T], position: usize) -> Option<usize> {
        let (code, length) = match self.pair_at(text, position) {
            Some(code) => (code, 2),
            None => ((*text.get(position)?).into(), 1),
        };
        self.sets[set as usize].has(code).then_some(length)
    }

    fn holds<T: Unit>(&mut self, anchor: Anchor, text: &[T], position: usize) -> bool {
        let [before, after] =
            [position.wrapping_sub(1), position].map(|index| text.get(index).map(|&unit| unit.into()));
        let is_break = |side: Option<u32>| matches!(side, None | Some(0x0A | 0x0D | 0x2028 | 0x2029));
        match anchor {
            Anchor::Start => before.is_none(),
            Anchor::End => after.is_none(),
            Anchor::LineStart => is_break(before),
            Anchor::LineEnd => is_break(after),
            Anchor::Boundary(set, is_wanted) => {
                let [before, after] =
                    [before, after].map(|side| side.is_some_and(|code| self.sets[set as usize].has(code)));
                (before != after) == is_wanted
            }
        }
    }

    /// The position after a group's text is taken again.
    #[inline(never)]
    fn again<T: Unit>(&mut self, step: Step, text: &[T], position: usize) -> Option<usize> {
        let Step::Again { group, twice, is_backward } = step else { return None };
        let [Ok(start), Ok(end)] = [0, 1].map(|side| usize::try_from(self.marks[2 * group as usize + side])) else {
            return Some(position);
        };
        let beyond = if is_backward { position.checked_sub(end - start)? } else { position + (end - start) };
        let (earlier, here) = (&text[start..end], text.get(position.min(beyond)..position.max(beyond))?);
        let is_whole = !self.splits_pair(text, beyond);
        let is_caseless = |unit: u16| !self.is_unicode && FOLDED_TO_ASCII.contains(&unit.into());
        let may_fold = widened(earlier).zip(widened(here)).all(|(a, b)| a == b || !(is_caseless(a) || is_caseless(b)));
        let twice = twice.filter(|_| may_fold);
        let is_alike =
            |twice: u32| self.sets[twice as usize].is_found_in(&Vec::from_iter(widened(earlier).chain(widened(here))));
        (is_whole && (earlier == here || twice.is_some_and(is_alike))).then_some(beyond)
    }

    /// Whether the steps from `first` match. What they have marked stays, but no other way through them is tried.
    #[inline(never)]
    fn looks<T: Unit>(&mut self, text: &[T], first: usize, position: usize) -> bool {
        let outer = self.fallbacks.len();
        let is_found = self.run(text, first, position).is_some();
        let inner = self.fallbacks.split_off(outer);
        self.fallbacks.extend(inner.into_iter().filter(|fallback| matches!(fallback, Fallback::Restore { .. })));
        is_found
    }

    #[inline(always)]
    fn set_mark(&mut self, mark: u32, value: i32) {
        let value = core::mem::replace(&mut self.marks[mark as usize], value);
        self.fallbacks.push(Fallback::Restore { mark, value });
    }

    #[inline(always)]
    fn retry_later(&mut self, step: usize, position: usize, earliest: usize) {
        self.fallbacks.push(Fallback::Retry {
            step: step as u32,
            position: position as u32,
            earliest: earliest as u32,
        });
    }

    /// Where the fewest and the most characters that a `Many` may take end.
    #[inline(always)]
    fn many<T: Unit>(&mut self, set: u32, [least, most]: [u32; 2], text: &[T], start: usize) -> Option<(usize, usize)> {
        if size_of::<T>() == 1 || !self.is_unicode {
            let (set, room) = (&mut self.sets[set as usize], &text[start..text.len().min(start + most as usize)]);
            let count = room.iter().position(|&unit| !set.has(unit.into())).unwrap_or(room.len());
            return (count >= least as usize).then_some((start + least as usize, start + count));
        }
        let earliest = (0..least).try_fold(start, |at, _| Some(at + self.take(set, text, at)?))?;
        let latest =
            (least..most).try_fold(earliest, |at, _| self.take(set, text, at).map(|length| at + length).ok_or(at));
        Some((earliest, latest.unwrap_or_else(|end| end)))
    }

    /// Gives the end of the match. A failure leaves the marks as they were.
    fn run<T: Unit>(&mut self, text: &[T], mut next: usize, mut position: usize) -> Option<usize> {
        let outer = self.fallbacks.len();
        loop {
            let step = self.steps[next];
            next += 1;
            let stays_if = |holds: bool| holds.then_some(position);
            let reached = match step {
                Step::One(set) => self.take(set, text, position).map(|length| position + length),
                Step::OneBefore(set) => position.checked_sub(1).and_then(|last| {
                    let start = last - usize::from(self.splits_pair(text, last));
                    self.take(set, text, start).map(|_| start)
                }),
                Step::Many { set, least, most } => {
                    self.many(set, [least, most], text, position).map(|(earliest, latest)| {
                        if latest > earliest {
                            self.retry_later(next, latest - 1, earliest);
                        }
                        latest
                    })
                }
                Step::Either(first, second) => {
                    self.retry_later(jump(next, second), position, position);
                    next = jump(next, first);
                    continue;
                }
                Step::Jump(distance) => {
                    next = jump(next, distance);
                    continue;
                }
                Step::JumpIfBelow { mark, limit, distance } => {
                    next = jump(next, if self.marks[mark as usize] as u32 >= limit { 0 } else { distance });
                    continue;
                }
                Step::Mark(mark) | Step::Unmark(mark) => {
                    self.set_mark(mark, if matches!(step, Step::Mark(_)) { position as i32 } else { -1 });
                    continue;
                }
                Step::Increment(mark) => {
                    self.set_mark(mark, self.marks[mark as usize] + 1);
                    continue;
                }
                Step::Moved(mark) => stays_if(self.marks[mark as usize] != position as i32),
                Step::Again { .. } => self.again(step, text, position),
                Step::Spans { set, mark } => {
                    let start = self.marks[mark as usize] as usize;
                    let span = Vec::from_iter(widened(&text[start.min(position)..start.max(position)]));
                    stays_if(self.sets[set as usize].is_found_in(&span))
                }
                Step::Look { length, is_wanted } => {
                    next += length as usize;
                    stays_if(self.looks(text, next - length as usize, position) == is_wanted)
                }
                Step::Anchor(anchor) => stays_if(self.holds(anchor, text, position)),
                Step::Accept => return Some(position),
            };
            (next, position) = match reached {
                Some(position) => (next, position),
                None => self.fall_back(text, outer)?,
            };
        }
    }

    /// The step and the position to go on from, unless only the `outer` fallbacks are left.
    #[inline(always)]
    fn fall_back<T: Unit>(&mut self, text: &[T], outer: usize) -> Option<(usize, usize)> {
        while self.fallbacks.len() > outer {
            match self.fallbacks.pop()? {
                Fallback::Restore { mark, value } => self.marks[mark as usize] = value,
                Fallback::Retry { step, position, earliest } => {
                    if position > earliest {
                        self.fallbacks.push(Fallback::Retry { step, position: position - 1, earliest });
                    }
                    if !self.splits_pair(text, position as usize) {
                        return Some((step as usize, position as usize));
                    }
                }
            }
        }
        None
    }
}
