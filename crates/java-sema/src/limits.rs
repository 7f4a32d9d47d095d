//! The limits that keep the cost of checking in step with the size of the source. `docs/limits.md` states them.

use crate::{ClassId, Env, Ty};

pub(crate) const CODE: &str = "type-too-complex";

/// Every member of a class is compared with each of its supertypes.
const MAX_SUPERTYPES: usize = 1_000;

/// Types share their parts, so a few lines can make one that would take for ever to walk or to print.
const MAX_TYPE_SIZE: u16 = 10_000;

/// A subtype test follows a chain of bounds only a little further than this.
const MAX_BOUNDS: usize = 50;

/// What is wrong with the type variable `var`, if its bound, that one's bound and so on are too many.
pub(crate) fn of_bounds(var: Ty, mut chain: impl Iterator<Item = Ty>) -> Option<String> {
    chain.nth(MAX_BOUNDS).map(|_| format!("`{var}` has a chain of more than {MAX_BOUNDS} bounds, which is the limit"))
}

/// What is wrong with `ty`, if it is too large to work with.
pub(crate) fn of_type(ty: Ty) -> Option<String> {
    (ty.size() > MAX_TYPE_SIZE)
        .then(|| format!("this makes a type of more than {MAX_TYPE_SIZE} parts, which is the limit"))
}

/// What is wrong with `class`, if it inherits too much to be checked.
pub(crate) fn of_class(env: &Env<'_>, class: ClassId) -> Option<String> {
    let ancestors = env.first_ancestors(class, MAX_SUPERTYPES + 2);
    if ancestors.len() > MAX_SUPERTYPES + 1 {
        return Some(format!("`{class}` has more than {MAX_SUPERTYPES} supertypes, which is the limit"));
    }
    ancestors.values().copied().find_map(of_type)
}
