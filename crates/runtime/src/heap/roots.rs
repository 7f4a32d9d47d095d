//! Finds what the stacks and the globals point to.
//!
//! Stacks are scanned conservatively: a word is a root if its low half points into an object and its high
//! half is zero or a tag, which covers boxed values and derived pointers but not text or doubles.
//! Old objects are found through the bitmap of starts. Young ones are in no bitmap, to keep allocation
//! short, so their regions are walked.

use alloc::vec::Vec;
use core::ops::Range;

use abi::pointer;

use super::Collector;
use super::space::START;
use crate::object::{Object, PROGRAM, Slot};
use crate::thread::Thread;

/// The objects of a young region, in order.
pub(super) fn young_objects(region: Range<usize>) -> impl Iterator<Item = Object> {
    let mut address = region.start;
    core::iter::from_fn(move || {
        // SAFETY: a region holds whole objects and then zeros, and a zero class ends the walk.
        let object = (address < region.end).then(|| unsafe { Object::at_unchecked(address) })?;
        address += (object.class_handle() != 0).then(|| object.size())?;
        Some(object)
    })
}

impl Collector {
    pub(super) fn find_roots(&mut self, threads: &[&mut Thread]) {
        let (mut candidates, mut words) = (Vec::new(), 0);
        let heap = START..self.space.end();
        for thread in threads {
            thread.for_each_word(|word| {
                words += 1;
                let low = word as u32;
                if matches!((word >> 32) as i32, -16..=0) && heap.contains(&(low as usize)) {
                    match self.space.object_around(low as usize) {
                        // A stale word may point to an object that the trace has found dead and begun to take apart.
                        Some(old) => self.roots.extend(Some(old).filter(|&old| !self.trace.is_condemned(old))),
                        None => candidates.push(low),
                    }
                }
            });
        }
        self.pacing.fixed_bytes = words * size_of::<usize>();
        super::pacing::sort(&mut candidates);
        candidates.dedup();

        for region in &self.epoch.regions {
            let first = candidates.partition_point(|&candidate| (candidate as usize) < region.start);
            let mut objects = young_objects(region.clone());
            let mut covered = region.start;
            for candidate in candidates[first..].iter().map(|&low| low as usize).take_while(|&low| low < region.end) {
                if candidate >= covered {
                    let Some(object) = objects.find(|object| candidate < object.address() + object.size()) else {
                        break;
                    };
                    covered = object.address() + object.size();
                    self.roots.push(object);
                }
            }
        }

        for (range, step, flag) in [(PROGRAM.reference_globals, 4, 0), (PROGRAM.value_globals, 8, pointer::VALUE)] {
            self.roots
                .extend((range.start..range.end).step_by(step).filter_map(|address| Slot(address | flag).target()));
        }
    }
}

/// Zeroes the stack that the caller's next call will use, so that no word of a dead frame is a root.
#[unsafe(no_mangle)]
extern "C" fn ark_clear_stack() {
    core::hint::black_box(&mut [0usize; 48]);
}
