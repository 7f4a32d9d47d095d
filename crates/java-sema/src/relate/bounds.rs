//! Subtyping and type inference (JLS 4.10 and 18.2 to 18.4).
//!
//! They are one algorithm: relating types that mention inference variables adds bounds to a set,
//! and relating proper types is the same walk with nothing to add. Each new bound is incorporated
//! at once, so an operation returns `false` as soon as the set is contradictory.

use crate::{Env, Ty, TyKind, Types, known};

/// Subtyping with wildcards is undecidable, so a walk that goes this deep is answered with "no".
const MAX_RELATION_DEPTH: u32 = 60;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bound {
    Equal,
    Lower,
    Upper,
}

#[derive(Clone)]
struct Variable {
    ty: Ty,
    bounds: smallvec::SmallVec<[(Bound, Ty); 4]>,
    is_thrown: bool,
    value: Option<Ty>,
}

#[derive(Clone, Default)]
pub(crate) struct Bounds {
    variables: Vec<Variable>,
    depth: u32,
    /// Whether some argument fitted only by an unchecked conversion from a raw type.
    pub(crate) is_unchecked: bool,
}

impl Env<'_> {
    pub fn is_subtype(&self, sub: Ty, sup: Ty) -> bool {
        sub == sup || Bounds::default().subtype(self, sub, sup)
    }
}

impl Bounds {
    pub(crate) fn declare(&mut self, ty: Ty) {
        self.variables.push(Variable { ty, bounds: Default::default(), is_thrown: false, value: None });
    }

    pub(crate) fn has(&self, variable: Ty) -> bool {
        self.index(variable).is_some()
    }

    /// Adds the variables of a nested call, which are disjoint from these.
    pub(crate) fn merge(&mut self, other: &Bounds) {
        self.variables.extend(other.variables.iter().cloned());
    }

    fn index(&self, ty: Ty) -> Option<usize> {
        matches!(ty.kind(), TyKind::Infer(_)).then(|| self.variables.iter().position(|it| it.ty == ty))?
    }

    pub(crate) fn mark_thrown(&mut self, ty: Ty) {
        if let Some(index) = self.index(ty) {
            self.variables[index].is_thrown = true;
        }
    }

    pub(crate) fn bounds_of(&self, variable: Ty) -> &[(Bound, Ty)] {
        self.index(variable).map_or(&[], |index| &self.variables[index].bounds)
    }

    /// `ty` with the variables that are solved so far filled in.
    pub(crate) fn apply(&self, ty: Ty) -> Ty {
        if ty.is_proper() { ty } else { ty.map(&mut |variable| self.variables[self.index(variable)?].value) }
    }

    /// Runs `relate`, and undoes it if it fails.
    pub(crate) fn attempt(&mut self, relate: impl FnOnce(&mut Bounds) -> bool) -> bool {
        let saved = self.clone();
        let holds = relate(self);
        if !holds {
            *self = saved;
        }
        holds
    }

    fn nested(&mut self, relate: impl FnOnce(&mut Bounds) -> bool) -> bool {
        self.depth += 1;
        let holds = self.depth < MAX_RELATION_DEPTH && relate(self);
        self.depth -= 1;
        holds
    }

    /// Compatibility in a loose invocation context: with boxing and unchecked conversion.
    pub(crate) fn compatible(&mut self, env: &Env<'_>, from: Ty, to: Ty) -> bool {
        let (from, to) = (self.apply(from), self.apply(to));
        match (from.prim(), to.prim()) {
            _ if from.is_error() || to.is_error() => self.poison(to),
            _ if from == Ty::VOID || to == Ty::VOID => false,
            (Some(from), Some(to)) => from.widens_to(to),
            (Some(from), None) => self.subtype(env, from.boxed(), to),
            (None, Some(to)) if self.has(from) => self.equal(env, from, to.boxed()),
            (None, Some(to)) => env.unboxed(from).is_some_and(|from| from.widens_to(to)),
            (None, None) if is_unchecked_conversion(env, from, to) => {
                self.is_unchecked = true;
                true
            }
            (None, None) => self.subtype(env, from, to),
        }
    }

    /// Solves the variables in `ty` as errors, so that a wrong argument causes no second report.
    fn poison(&mut self, ty: Ty) -> bool {
        for index in ty.variables().into_iter().filter_map(|variable| self.index(variable)).collect::<Vec<_>>() {
            self.variables[index].value.get_or_insert(Ty::ERROR);
        }
        true
    }

    pub(crate) fn subtype(&mut self, env: &Env<'_>, sub: Ty, sup: Ty) -> bool {
        self.subtype_capturing(env, sub, sup, true)
    }

    fn subtype_capturing(&mut self, env: &Env<'_>, sub: Ty, sup: Ty, captures: bool) -> bool {
        let (sub, sup) = (self.apply(sub), self.apply(sup));
        if sub == sup {
            return true;
        }
        match (sub.kind(), sup.kind()) {
            (TyKind::Error, _) | (_, TyKind::Error) => true,
            (TyKind::Prim(sub), TyKind::Prim(sup)) => sub.widens_to(*sup),
            _ if !sub.is_reference() || !sup.is_reference() => false,
            (TyKind::Null, _) => true,
            _ if sup == known().object => true,
            (TyKind::Infer(_), _) => self.add(env, sub, Bound::Upper, sup),
            (_, TyKind::Infer(_)) => self.add(env, sup, Bound::Lower, sub),
            (_, TyKind::Intersection(parts)) => parts.iter().all(|&part| self.subtype(env, sub, part)),
            (TyKind::Array(sub), TyKind::Array(sup)) if sub.is_reference() => self.subtype(env, *sub, *sup),
            (_, TyKind::Class(class, args)) => {
                let can_capture = captures && sub.is_proper() && !args.is_empty();
                let sub =
                    if can_capture && !contains_trivially(sub, sup) { env.capture(env.upper_bound(sub)) } else { sub };
                let Some(found) = env.as_super(sub, *class) else {
                    return sub.class_id().is_some_and(|id| env.has_unknown_ancestor(id));
                };
                if found.args().is_empty() {
                    return args.is_empty();
                }
                let mut pairs = found.args().iter().zip(args);
                self.nested(|bounds| pairs.all(|(&inner, &outer)| bounds.contained(env, inner, outer)))
            }
            _ => {
                let uppers = env.direct_bound(sub).map_or_else(|| sub.parts(), Ty::parts);
                let mut relate = |sub, sup| self.attempt(|bounds| bounds.nested(|it| it.subtype(env, sub, sup)));
                uppers.into_iter().any(|upper| upper != sub && relate(upper, sup))
                    || env.lower_bound(sup).is_some_and(|lower| relate(sub, lower))
            }
        }
    }

    fn contained(&mut self, env: &Env<'_>, inner: Ty, outer: Ty) -> bool {
        match (inner.kind(), outer.kind()) {
            _ if inner == outer => true,
            (&TyKind::Extends(inner), &TyKind::Extends(outer)) => self.subtype_capturing(env, inner, outer, false),
            (TyKind::Super(_), &TyKind::Extends(outer)) => self.equal(env, known().object, outer),
            (_, &TyKind::Extends(outer)) => self.subtype_capturing(env, inner, outer, false),
            (TyKind::Extends(_), TyKind::Super(_)) => false,
            (&TyKind::Super(inner), &TyKind::Super(outer)) => self.subtype_capturing(env, outer, inner, false),
            // Bounding a variable by the capture itself would lose what is known of it.
            (_, &TyKind::Super(outer)) => {
                let inner = env.lower_bound(inner).filter(|_| self.has(outer)).unwrap_or(inner);
                self.subtype_capturing(env, outer, inner, false)
            }
            _ => self.equal(env, inner, outer),
        }
    }

    pub(crate) fn equal(&mut self, env: &Env<'_>, left: Ty, right: Ty) -> bool {
        let (left, right) = (self.apply(left), self.apply(right));
        let is_type = |ty: Ty| ty.is_reference() && !ty.is_wildcard();
        match (left.kind(), right.kind()) {
            _ if left == right => true,
            (TyKind::Error, _) | (_, TyKind::Error) => true,
            (TyKind::Infer(_), _) => is_type(right) && self.add(env, left, Bound::Equal, right),
            (_, TyKind::Infer(_)) => is_type(left) && self.add(env, right, Bound::Equal, left),
            (TyKind::Class(left_id, left), TyKind::Class(right_id, right)) => {
                left_id == right_id
                    && left.len() == right.len()
                    && left.iter().zip(right).all(|(&left, &right)| self.equal(env, left, right))
            }
            (&TyKind::Array(left), &TyKind::Array(right))
            | (&TyKind::Extends(left), &TyKind::Extends(right))
            | (&TyKind::Super(left), &TyKind::Super(right)) => self.equal(env, left, right),
            (TyKind::Capture { id, index, .. }, TyKind::Capture { id: other_id, index: other_index, .. }) => {
                (id, index) == (other_id, other_index)
            }
            (TyKind::Intersection(_), TyKind::Intersection(_)) => {
                self.subtype(env, left, right) && self.subtype(env, right, left)
            }
            _ => false,
        }
    }

    /// Adds a bound and everything that it implies (JLS 18.3).
    fn add(&mut self, env: &Env<'_>, variable: Ty, kind: Bound, ty: Ty) -> bool {
        let Some(index) = self.index(variable) else { return true };
        if self.variables[index].bounds.contains(&(kind, ty)) {
            return true;
        }
        let others = self.variables[index].bounds.clone();
        self.variables[index].bounds.push((kind, ty));
        if kind == Bound::Equal && ty.is_proper() {
            return self.instantiate(env, index, ty);
        }
        let mirrored = [Bound::Equal, Bound::Upper, Bound::Lower][kind as usize];
        self.nested(|bounds| {
            bounds.add(env, ty, mirrored, variable)
                && others.into_iter().all(|other| bounds.incorporate(env, (kind, ty), other))
        })
    }

    fn incorporate(&mut self, env: &Env<'_>, first: (Bound, Ty), second: (Bound, Ty)) -> bool {
        match (first, second) {
            ((Bound::Equal, left), (Bound::Equal, right)) => self.equal(env, left, right),
            ((Bound::Lower, _), (Bound::Lower, _)) => true,
            ((Bound::Upper, left), (Bound::Upper, right)) => self.share_parameterizations(env, left, right),
            ((Bound::Lower, sub), (_, sup))
            | ((_, sup), (Bound::Lower, sub))
            | ((Bound::Equal, sub), (Bound::Upper, sup))
            | ((Bound::Upper, sup), (Bound::Equal, sub)) => {
                is_unchecked_conversion(env, self.apply(sub), self.apply(sup)) || self.subtype(env, sub, sup)
            }
        }
    }

    /// A type has one parameterization of each generic class, so two of its upper bounds must agree.
    fn share_parameterizations(&mut self, env: &Env<'_>, left: Ty, right: Ty) -> bool {
        let (Some(class), Some(_)) = (left.class_id(), right.class_id()) else { return true };
        env.ancestor_ids(class).all(|shared| match (env.as_super(right, shared), env.as_super(left, shared)) {
            (Some(right), Some(left)) => (left.args().iter().zip(right.args()))
                .all(|(&left, &right)| left.is_wildcard() || right.is_wildcard() || self.equal(env, left, right)),
            _ => true,
        })
    }

    fn instantiate(&mut self, env: &Env<'_>, index: usize, value: Ty) -> bool {
        self.variables[index].value = Some(value);
        let own = std::mem::take(&mut self.variables[index].bounds);
        let mut changed = Vec::new();
        for other in 0..self.variables.len() {
            let mut bounds = std::mem::take(&mut self.variables[other].bounds);
            bounds.retain(|&mut (kind, ty)| {
                let applied = self.apply(ty);
                changed.extend((applied != ty).then_some((self.variables[other].ty, kind, applied)));
                applied == ty
            });
            self.variables[other].bounds = bounds;
        }
        own.into_iter().all(|bound| self.incorporate(env, (Bound::Equal, value), bound))
            && changed.into_iter().all(|(variable, kind, ty)| match kind {
                Bound::Equal => self.equal(env, variable, ty),
                _ if self.apply(variable) == variable => self.add(env, variable, kind, ty),
                _ => self.incorporate(env, (Bound::Equal, variable), (kind, ty)),
            })
    }

    /// The unsolved variables in `types`, and those that their bounds lead to.
    pub(crate) fn dependencies(&self, types: &[Ty]) -> Types {
        let mut found = Types::new();
        let mut pending = Types::from_slice(types);
        while let Some(ty) = pending.pop() {
            for variable in self.apply(ty).variables() {
                if self.has(variable) && !found.contains(&variable) {
                    found.push(variable);
                    pending.extend(self.bounds_of(variable).iter().map(|bound| bound.1).filter(|ty| !ty.is_proper()));
                }
            }
        }
        found
    }

    /// Solves the variables in `types`, and tells whether there is a solution (JLS 18.4).
    pub(crate) fn resolve(&mut self, env: &Env<'_>, types: &[Ty]) -> bool {
        let mut holds = true;
        loop {
            // The smallest closed set is a group of variables that depend only on each other.
            let groups = self.dependencies(types).into_iter().map(|variable| self.dependencies(&[variable]));
            let Some(group) = groups.min_by_key(Types::len) else { return holds };
            if !self.attempt(|bounds| bounds.solve_some(env, &group)) {
                holds &= self.solve_recursive(env, &group);
            }
        }
    }

    /// Whether some variable has several upper bounds, which incorporation does not compare.
    pub(crate) fn may_be_unsolvable(&self) -> bool {
        self.variables.iter().any(|variable| self.proper_bounds(variable.ty, Bound::Upper).len() > 1)
    }

    pub(crate) fn resolve_all(&mut self, env: &Env<'_>) -> bool {
        let all: Vec<_> = self.variables.iter().map(|variable| variable.ty).collect();
        // Each is resolved even after a failure, so that none is left in a type.
        all.into_iter().filter(|&variable| !self.resolve(env, &[variable])).count() == 0
    }

    fn proper_bounds(&self, variable: Ty, wanted: Bound) -> Types {
        let bounds = self.bounds_of(variable).iter();
        bounds.filter(|(kind, ty)| *kind == wanted && ty.is_proper()).map(|bound| bound.1).collect()
    }

    /// Solves the variables that have lower bounds, or if none has, those with the best upper bounds.
    fn solve_some(&mut self, env: &Env<'_>, group: &[Ty]) -> bool {
        let this = &*self;
        let having =
            |kind| group.iter().map(move |&it| (it, this.proper_bounds(it, kind))).filter(|it| !it.1.is_empty());
        let mut values: Vec<_> =
            having(Bound::Lower).map(|(variable, lower)| (variable, Some(env.lub(&lower)))).collect();
        if values.is_empty() {
            let from_upper = |(variable, upper): (Ty, Types)| {
                let is_thrown = self.index(variable).is_some_and(|index| self.variables[index].is_thrown);
                let unchecked = known().runtime_exception;
                let prefers_unchecked = is_thrown && upper.iter().all(|&bound| env.is_subtype(unchecked, bound));
                (variable, if prefers_unchecked { Some(unchecked) } else { env.glb(&upper) })
            };
            values.extend(having(Bound::Upper).map(from_upper));
        }
        if values.is_empty() {
            values.push((group[0], Some(known().object)));
        }
        values.into_iter().all(|(variable, value)| {
            self.apply(variable) != variable || value.is_some_and(|value| self.equal(env, variable, value))
        })
    }

    /// For bounds such as `T extends Comparable<T>` that no named type has to meet: their erasure
    /// stands in for the fresh type variable that the specification makes.
    fn solve_recursive(&mut self, env: &Env<'_>, group: &[Ty]) -> bool {
        let mut holds = true;
        for &variable in group {
            let uppers = self.bounds_of(variable).iter().filter(|(kind, ty)| *kind != Bound::Lower && !self.has(*ty));
            let uppers: Types = uppers.map(|&(_, ty)| if ty.is_proper() { ty } else { env.erasure(ty) }).collect();
            let value = env.glb(&uppers);
            let lowers = self.proper_bounds(variable, Bound::Lower);
            holds &= value.is_some_and(|value| lowers.iter().all(|&lower| env.is_loosely_compatible(lower, value)));
            if let Some(index) = self.index(variable) {
                self.variables[index].value = Some(value.unwrap_or(Ty::ERROR));
            }
        }
        holds
    }
}

/// Whether the arguments can be compared as written, so that capturing would only make work.
fn contains_trivially(sub: Ty, sup: Ty) -> bool {
    sub.class_id() == sup.class_id()
        && sub.args().iter().zip(sup.args()).all(|(inner, outer)| inner == outer || *outer == known().wildcard)
}

/// Whether `from` has only a raw form of the parameterized type `to` as a supertype (JLS 5.1.9).
pub(crate) fn is_unchecked_conversion(env: &Env<'_>, from: Ty, to: Ty) -> bool {
    match (from.kind(), to.kind()) {
        (&TyKind::Array(from), &TyKind::Array(to)) => is_unchecked_conversion(env, from, to),
        (TyKind::Infer(_), _) => false,
        (_, TyKind::Class(class, args)) if !args.is_empty() => {
            env.as_super(from, *class).is_some_and(|found| found.args().is_empty())
        }
        _ => false,
    }
}
