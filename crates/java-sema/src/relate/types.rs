//! Types made from other types: erasure, supertypes, capture and least upper bounds (JLS 4, 5.1.10).

use crate::{ClassId, Env, Prim, Ty, TyKind, TypeVar, Types, known};

impl Env<'_> {
    /// The declared bound of a type variable.
    pub fn bound(&self, var: &TypeVar) -> Ty {
        let find = |params: &[crate::TypeParam]| {
            params.iter().find(|param| matches!(param.var.kind(), TyKind::Var(it) if it == var)).map(|it| it.bound)
        };
        let bound = match var.method {
            Some(index) => self.members(var.class).methods.get(index as usize).and_then(|it| find(&it.type_params)),
            None => find(&self.header(var.class).type_params),
        };
        bound.unwrap_or(known().object)
    }

    /// The direct upper bound of a variable or wildcard. Other types have none.
    pub(crate) fn direct_bound(&self, ty: Ty) -> Option<Ty> {
        Some(match *ty.kind() {
            TyKind::Var(ref var) => self.bound(var),
            TyKind::Extends(bound) => bound,
            TyKind::Super(_) | TyKind::Infer(_) => known().object,
            TyKind::Capture { id, of, index } => {
                let written = self.direct_bound(of.args()[index as usize])?;
                let declared = self.direct_bound(*self.shape(of.class_id()?).type_vars.get(index as usize)?)?;
                if declared == known().object {
                    return Some(written);
                }
                let declared = self.as_member_of(capture_with(of, id), declared);
                // Comparing classes and not types keeps recursive bounds from being unfolded for ever.
                let mut parts = written.parts();
                for part in declared.parts() {
                    if !parts.iter().any(|&other| self.is_erased_subtype(other, part)) {
                        parts.retain(|other| other.class_id().is_none() || !self.is_erased_subtype(part, *other));
                        parts.push(part);
                    }
                }
                Ty::intersection(parts)
            }
            _ => return None,
        })
    }

    fn is_erased_subtype(&self, sub: Ty, sup: Ty) -> bool {
        let is_shallow = |ty: Ty| !matches!(ty.kind(), TyKind::Capture { .. });
        is_shallow(sub) && sup.class_id().is_some_and(|class| self.as_super(sub, class).is_some())
    }

    pub(crate) fn lower_bound(&self, ty: Ty) -> Option<Ty> {
        match *ty.kind() {
            TyKind::Capture { of, index, .. } => self.lower_bound(of.args()[index as usize]),
            TyKind::Super(bound) => Some(bound),
            _ => None,
        }
    }

    /// The class, array or intersection type whose members a value of type `ty` has.
    pub fn upper_bound(&self, mut ty: Ty) -> Ty {
        while let Some(bound) = self.direct_bound(ty) {
            ty = bound;
        }
        ty
    }

    pub fn erasure(&self, ty: Ty) -> Ty {
        match ty.kind() {
            TyKind::Class(id, args) if !args.is_empty() => Ty::raw(*id),
            TyKind::Array(element) if element.is_reference() => self.erasure(*element).array(),
            TyKind::Intersection(parts) => self.erasure(parts[0]),
            _ => self.direct_bound(ty).map_or(ty, |bound| self.erasure(bound)),
        }
    }

    pub fn is_raw(&self, ty: Ty) -> bool {
        matches!(ty.kind(), TyKind::Class(id, args) if args.is_empty() && !self.shape(*id).type_vars.is_empty())
    }

    /// What `member`, written inside the class of `owner`, is for that particular parameterization.
    pub(crate) fn as_member_of(&self, owner: Ty, member: Ty) -> Ty {
        let TyKind::Class(id, args) = owner.kind() else { return member };
        let shape = self.shape(*id);
        match (shape.type_vars.is_empty(), args.is_empty()) {
            (true, _) => member,
            (_, true) => self.erasure(member),
            _ => member.substitute(&shape.type_vars, args),
        }
    }

    /// The supertype of `ty` that has the class `target`.
    pub fn as_super(&self, ty: Ty, target: ClassId) -> Option<Ty> {
        match ty.kind() {
            TyKind::Class(id, _) if *id == target => Some(ty),
            TyKind::Class(id, _) => {
                let found = *self.ancestors(*id).get(&target)?;
                Some(self.as_member_of(ty, found))
            }
            TyKind::Array(_) => array_supertypes().into_iter().find(|ty| ty.class_id() == Some(target)),
            TyKind::Intersection(parts) => parts.iter().find_map(|&part| self.as_super(part, target)),
            _ => self.as_super(self.direct_bound(ty)?, target),
        }
    }

    /// The primitive type that a value of `ty` is, or can be unboxed to.
    pub fn unboxed(&self, ty: Ty) -> Option<Prim> {
        ty.prim().or_else(|| self.upper_bound(ty).parts().iter().find_map(|part| part.wrapped()))
    }

    pub fn is_checked_exception(&self, ty: Ty) -> bool {
        !self.is_subtype(ty, known().runtime_exception) && !self.is_subtype(ty, known().error)
    }

    pub fn capture(&self, ty: Ty) -> Ty {
        if !ty.has_wildcard_args() {
            return ty;
        }
        self.captures.set(self.captures.get() + 1);
        capture_with(ty, self.captures.get())
    }

    /// The nearest supertype of `ty` that mentions no capture, which is what `var` declares.
    pub fn project_upward(&self, ty: Ty) -> Ty {
        self.project(ty, &mut Vec::new())
    }

    fn project(&self, ty: Ty, active: &mut Vec<Ty>) -> Ty {
        if !ty.has_capture() {
            return ty;
        } else if active.contains(&ty) {
            return known().object;
        }
        active.push(ty);
        let mut argument = |arg: Ty| match self.lower_bound(arg) {
            _ if !arg.has_capture() => arg,
            Some(lower) if !lower.has_capture() => Ty::new(TyKind::Super(lower)),
            _ => Ty::new(TyKind::Extends(self.project(arg, active))),
        };
        let projected = match ty.kind() {
            TyKind::Class(id, args) => Ty::class(*id, args.iter().map(|&arg| argument(arg))),
            TyKind::Array(element) => self.project(*element, active).array(),
            TyKind::Intersection(parts) => Ty::intersection(parts.iter().map(|&it| self.project(it, active)).collect()),
            _ => self.project(self.direct_bound(ty).unwrap_or(known().object), active),
        };
        active.pop();
        projected
    }

    /// The greatest lower bound, unless it would need two unrelated classes.
    pub(crate) fn glb(&self, types: &[Ty]) -> Option<Ty> {
        let mut parts = Types::new();
        for ty in types.iter().flat_map(|ty| ty.parts()) {
            if !parts.iter().any(|&part| self.is_subtype(part, ty)) {
                parts.retain(|part| !self.is_subtype(ty, *part));
                if !parts.iter().any(|&part| part.class_id().is_some() && self.is_erased_subtype(part, ty)) {
                    parts.retain(|part| !self.is_erased_subtype(ty, *part));
                    parts.push(ty);
                }
            }
        }
        let is_interface = |ty: &Ty| ty.class_id().is_some_and(|id| self.shape(id).is_interface());
        parts.sort_by_key(is_interface);
        let is_class = |ty: &&Ty| !is_interface(ty) && self.direct_bound(**ty).is_none();
        (parts.iter().filter(is_class).count() <= 1).then(|| Ty::intersection(parts))
    }

    /// The least upper bound of reference types (JLS 4.10.4).
    pub(crate) fn lub(&self, types: &[Ty]) -> Ty {
        self.lub_within(types, 0)
    }

    fn lub_within(&self, types: &[Ty], depth: u32) -> Ty {
        let types: Types = types.iter().copied().filter(|&ty| ty != Ty::NULL).collect();
        let Some(&first) = types.first() else { return Ty::NULL };
        if types.iter().any(|ty| ty.is_error()) {
            return Ty::ERROR;
        }
        let candidates = types.iter().filter(|ty| !ty.has_capture()).chain(&types);
        if let Some(&top) = candidates.into_iter().find(|&&top| types.iter().all(|&ty| self.is_subtype(ty, top))) {
            return top;
        }
        let elements = types.iter().map(|&ty| self.upper_bound(ty).element().filter(|it| it.is_reference()));
        if let Some(elements) = elements.collect::<Option<Types>>() {
            return self.lub_within(&elements, depth).array();
        }
        let mut shared = Vec::new();
        for part in self.upper_bound(first).parts() {
            match self.upper_bound(part).class_id() {
                Some(id) => shared.extend(self.ancestor_ids(id)),
                None => shared.extend(array_supertypes().iter().filter_map(|ty| ty.class_id())),
            }
        }
        shared.retain(|&class| types.iter().all(|&ty| self.as_super(ty, class).is_some()));
        let is_minimal = |class: ClassId| shared.iter().all(|&other| other == class || !self.is_subclass(other, class));
        let minimal = itertools::Itertools::unique(shared.iter().copied().filter(|&class| is_minimal(class)));
        let merge = |class| {
            let supertypes = types.iter().filter_map(|&ty| self.as_super(ty, class));
            supertypes.reduce(|left, right| {
                let args = left.args().iter().zip(right.args());
                Ty::class(class, args.map(|(&left, &right)| self.containing_argument(left, right, depth)))
            })
        };
        Ty::intersection(minimal.filter_map(merge).collect())
    }

    /// The least type argument that contains both. The true answer may be infinite, so it is cut off.
    fn containing_argument(&self, left: Ty, right: Ty, depth: u32) -> Ty {
        let bound = |ty: Ty| self.direct_bound(ty).filter(|_| ty.is_wildcard()).unwrap_or(ty);
        match (left.kind(), right.kind()) {
            _ if left == right => left,
            _ if depth >= 2 => known().wildcard,
            (&TyKind::Super(lower), _) if self.is_subtype(lower, self.lower_bound(right).unwrap_or(right)) => left,
            (_, &TyKind::Super(lower)) if self.is_subtype(lower, self.lower_bound(left).unwrap_or(left)) => right,
            _ => Ty::new(TyKind::Extends(self.lub_within(&[bound(left), bound(right)], depth + 1))),
        }
    }
}

fn array_supertypes() -> [Ty; 3] {
    [known().object, known().serializable, known().cloneable]
}

fn capture_with(of: Ty, id: u32) -> Ty {
    let TyKind::Class(class, args) = of.kind() else { return of };
    let capture = |(index, arg): (u32, &Ty)| match arg.is_wildcard() {
        true => Ty::new(TyKind::Capture { id, of, index }),
        false => *arg,
    };
    Ty::class(*class, (0..).zip(args).map(capture))
}
