//! The limits that keep a few lines of types from taking all the time and memory. `docs/limits.md` states them.

use super::*;

const MAX_INSTANTIATION_DEPTH: u32 = 100;
/// For one expression or statement, as is the next.
const MAX_INSTANTIATIONS: u32 = 5_000_000;
const MAX_NEW_TYPES: usize = 1_000_000;
/// How often a conditional type may continue as another in a branch.
pub(super) const MAX_TAIL_CALLS: usize = 1_000;
/// The most variants that distributing an intersection, a template or a tuple may make.
pub(super) const MAX_VARIANTS: usize = 100_000;
/// The most variants that spreading unions into an object may make.
pub(super) const MAX_SPREAD_VARIANTS: usize = 10_000;
pub(super) const MAX_TUPLE_LENGTH: usize = 10_000;
pub(super) const MAX_TEXT_BYTES: usize = 1 << 20;
/// Each class or interface holds all the members that it inherits.
pub(super) const MAX_INHERITANCE_DEPTH: u32 = 1_000;

/// What the current expression or statement has spent on instantiation.
#[derive(Default)]
pub(super) struct Budget {
    pub(super) depth: u32,
    instantiations: u32,
    /// How many types there were when it began.
    earlier_types: usize,
}

/// How many variants there are among all the ways to pick one of each of `types`.
pub(super) fn combinations<'a>(types: impl IntoIterator<Item = Type<'a>>) -> usize {
    types.into_iter().map(|ty| ty.variants().count()).fold(1, usize::saturating_mul)
}

impl<'a> Checker<'a> {
    pub(super) fn renew_budget(&mut self) {
        (self.budget.instantiations, self.budget.earlier_types) = (0, self.caches.types.len());
    }

    /// Pays for one instantiation, or gives the error type that must stand for its result.
    #[inline]
    pub(super) fn spend(&mut self) -> Result<(), Type<'a>> {
        let Budget { depth, instantiations, earlier_types } = self.budget;
        if self.caches.types.len() - earlier_types > MAX_NEW_TYPES {
            return Err(self.too_complex(2589, "this type's instantiation makes too many types, and may be infinite"));
        }
        if depth >= MAX_INSTANTIATION_DEPTH || instantiations >= MAX_INSTANTIATIONS {
            // The branches that wait would each go as deep again.
            self.budget.instantiations = MAX_INSTANTIATIONS;
            return Err(self.too_deep());
        }
        self.budget.instantiations += 1;
        Ok(())
    }

    pub(super) fn too_deep(&mut self) -> Type<'a> {
        self.too_complex(2589, "this type's instantiation is too deep, and may be infinite")
    }

    pub(super) fn too_many_variants(&mut self) -> Type<'a> {
        self.too_complex(2590, "this union has too many members to represent")
    }

    /// Reports at the current expression or statement, once however many of its parts fail.
    #[cold]
    pub(super) fn too_complex(&mut self, number: u32, message: &str) -> Type<'a> {
        let Some(node) = self.current_node else { return self.t.error };
        let place = self.place(node.headline());
        let last = self.findings.get(&place.file).and_then(|findings| findings.diagnostics.last());
        let is_repeated = last.is_some_and(|last| last.place() == Some(place) && last.tsc_number == Some(number));
        if is_repeated { self.t.error } else { self.error(node, number, message) }
    }
}
