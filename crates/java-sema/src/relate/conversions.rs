//! Which types convert to which, in assignments and casts (JLS 5).

use super::bounds::Bounds;
use crate::{ClassId, Constant, Env, Flags, Prim, Ty, TyKind, known};

impl Env<'_> {
    pub fn is_loosely_compatible(&self, from: Ty, to: Ty) -> bool {
        from == to || Bounds::default().compatible(self, from, to)
    }

    /// Assignment also narrows an `int` constant to a type that can hold it.
    pub(crate) fn is_assignable(&self, from: Ty, constant: Option<&Constant>, to: Ty) -> bool {
        let narrows = |constant: &Constant| match to.prim().or(to.wrapped()) {
            Some(narrow @ (Prim::Byte | Prim::Short | Prim::Char)) => {
                matches!(constant, Constant::Int(_)) && constant.convert(narrow).as_ref() == Some(constant)
            }
            _ => false,
        };
        self.is_loosely_compatible(from, to) || constant.is_some_and(narrows)
    }

    pub fn is_castable(&self, from: Ty, to: Ty) -> bool {
        match (from.prim(), to.prim()) {
            (Some(from), Some(to)) => from.is_numeric() == to.is_numeric(),
            _ if self.is_loosely_compatible(from, to) => from != Ty::VOID,
            (None, Some(to)) => from != Ty::NULL && self.is_subtype(to.boxed(), self.relaxed(from)),
            _ => from.is_reference() && to.is_reference() && self.may_overlap(from, to, 0),
        }
    }

    fn relaxed(&self, ty: Ty) -> Ty {
        if ty.is_closed() { ty } else { self.erasure(ty) }
    }

    /// Whether some object could have both reference types.
    fn may_overlap(&self, left: Ty, right: Ty, depth: u32) -> bool {
        let (left, right) = (self.upper_bound(left), self.upper_bound(right));
        match (left.kind(), right.kind()) {
            _ if left == right || left.has_error() || right.has_error() || depth > 4 => true,
            (TyKind::Intersection(parts), _) => parts.iter().all(|&part| self.may_overlap(part, right, depth)),
            (_, TyKind::Intersection(_)) => self.may_overlap(right, left, depth),
            (&TyKind::Array(left), &TyKind::Array(right)) => {
                left.is_reference() && right.is_reference() && self.may_overlap(left, right, depth)
            }
            (&TyKind::Class(left_id, _), &TyKind::Class(right_id, _)) => {
                let arguments_agree = |shared| match (self.as_super(left, shared), self.as_super(right, shared)) {
                    (Some(left), Some(right)) => (left.args().iter().zip(right.args()))
                        .all(|(&left, &right)| self.arguments_may_overlap(left, right, depth + 1)),
                    _ => true,
                };
                !self.are_disjoint(left_id, right_id, 0) && self.ancestor_ids(left_id).all(arguments_agree)
            }
            _ => self.is_subtype(left, right) || self.is_subtype(right, left),
        }
    }

    fn arguments_may_overlap(&self, left: Ty, right: Ty, depth: u32) -> bool {
        let is_exact = |ty: Ty| self.direct_bound(ty).is_none();
        // Whether the least type that `low` can stand for may be within the upper bound of `high`.
        let fits_under = |low: Ty, high: Ty| match self.lower_bound(low).or(is_exact(low).then_some(low)) {
            Some(low) if is_exact(low) => self.upper_bound(high).parts().into_iter().all(|high| {
                self.is_subtype(self.erasure(low), self.erasure(high)) && self.may_overlap(low, high, depth)
            }),
            _ => true,
        };
        if is_exact(left) && is_exact(right) && left.is_closed() && right.is_closed() {
            return left == right || left.has_error() || right.has_error();
        }
        fits_under(left, right) && fits_under(right, left) && self.may_overlap(left, right, depth)
    }

    /// JLS 5.1.6.1.
    fn are_disjoint(&self, left: ClassId, right: ClassId, depth: u32) -> bool {
        if depth > 20 || self.is_subclass(left, right) || self.is_subclass(right, left) {
            return false;
        }
        let excludes = |class: ClassId, other: ClassId| {
            let flags = self.shape(class).flags;
            let is_disjoint = |&subclass: &ClassId| self.are_disjoint(subclass, other, depth + 1);
            flags.is_final()
                || (flags.contains(Flags::SEALED) && self.permitted_subclasses(class).iter().all(is_disjoint))
        };
        let are_classes = !self.shape(left).is_interface() && !self.shape(right).is_interface();
        (are_classes || excludes(left, right) || excludes(right, left))
            && !self.has_unknown_ancestor(left)
            && !self.has_unknown_ancestor(right)
    }

    /// What is known of the type arguments of a value of type `from` once its class is found to be `class`.
    pub(crate) fn narrow(&self, from: Ty, class: ClassId) -> Ty {
        fn bind(pattern: Ty, actual: Ty, found: &mut Vec<(Ty, Ty)>) {
            match (pattern.kind(), actual.kind()) {
                (TyKind::Var(_), _) => found.push((pattern, actual)),
                (&TyKind::Array(pattern), &TyKind::Array(actual)) => bind(pattern, actual, found),
                _ if pattern.class_id() == actual.class_id() => {
                    pattern.args().iter().zip(actual.args()).for_each(|(&part, &actual)| bind(part, actual, found));
                }
                _ => {}
            }
        }
        let mut found = Vec::new();
        for (&id, &ancestor) in self.ancestors(class).iter().filter(|(_, ancestor)| !ancestor.args().is_empty()) {
            if let Some(actual) = self.as_super(from, id) {
                bind(ancestor, actual, &mut found);
            }
        }
        let value = |var: &Ty| found.iter().find(|(other, _)| other == var).map_or(known().wildcard, |pair| pair.1);
        Ty::class(class, self.shape(class).type_vars.iter().map(value))
    }

    /// Whether a test of the class alone proves that a value of type `from` has type `to` (JLS 5.1.6.2).
    pub(crate) fn is_checked_cast(&self, from: Ty, to: Ty) -> bool {
        to.is_reifiable()
            || self.is_subtype(from, to)
            || match (self.upper_bound(from).element(), to.kind()) {
                (Some(from), &TyKind::Array(to)) => self.is_checked_cast(from, to),
                (_, TyKind::Class(class, args)) => {
                    // The arguments of an enclosing class are usually not written, and are taken on trust.
                    let outer = self.shape(*class).outer_type_vars;
                    let known_args = args[..outer].iter().chain(&self.narrow(from, *class).args()[outer..]);
                    self.is_subtype(Ty::class(*class, known_args.copied()), to)
                }
                _ => false,
            }
    }
}
