//! What is known of a generic type before it is instantiated.

use super::*;

/// How many constraints of constraints are followed.
const MAX_CONSTRAINT_DEPTH: u32 = 30;

impl<'a> Checker<'a> {
    /// Whether looking up a property must wait for instantiation.
    pub(super) fn is_generic_object(&mut self, ty: Type<'a>) -> bool {
        match ty.kind {
            _ if !ty.is(Is::HAS_VARIABLES) => false,
            Kind::Union(parts) | Kind::Intersection(parts) => parts.iter().any(|&part| self.is_generic_object(part)),
            Kind::Substitution(base, constraint) => self.is_generic_object(base) || self.is_generic_object(constraint),
            _ => ty.is(Is::OPAQUE) || ty.is_generic_tuple() || self.is_generic_mapped(ty),
        }
    }

    /// Whether using it as a key must wait for instantiation.
    pub(super) fn is_generic_key(&self, ty: Type<'a>) -> bool {
        match ty.kind {
            _ if !ty.is(Is::HAS_VARIABLES) => false,
            Kind::Union(parts) | Kind::Intersection(parts) => parts.iter().any(|&part| self.is_generic_key(part)),
            Kind::Substitution(base, constraint) => self.is_generic_key(base) || self.is_generic_key(constraint),
            _ => ty.is(Is::INSTANTIABLE) && !self.is_pattern_literal(ty),
        }
    }

    pub(super) fn is_generic(&mut self, ty: Type<'a>) -> bool {
        self.is_generic_key(ty) || self.is_generic_object(ty)
    }

    /// What a type parameter extends, as declared or as its `infer` implies.
    pub(super) fn declared_constraint(&mut self, param: Type<'a>) -> Option<Type<'a>> {
        let Kind::Param(data) = param.kind else { return None };
        if let Some(constraint) = data.constraint.get() {
            return constraint;
        }
        let compute = |c: &mut Self| match (data.original.get(), c.param_part(param, TYPE_CONSTRAINT)) {
            (Some((original, mapper)), _) => {
                c.declared_constraint(original).map(|constraint| c.instantiate(constraint, mapper))
            }
            (None, Some(node)) => Some(match c.type_from(node) {
                ty if ty != c.t.any => ty,
                _ if node.parent().parent().parent().is(MAPPED_TYPE) => c.property_key(),
                _ => c.t.unknown,
            }),
            (None, None) => c.implied_constraint(param, data.declaration?.parent()),
        };
        let constraint = self.guarded(Goal::Constraint(param), compute)?;
        data.constraint.set(Some(constraint));
        constraint
    }

    fn implied_constraint(&mut self, param: Type<'a>, infer: Node<'a>) -> Option<Type<'a>> {
        let place = Some(infer).filter(|node| node.is(INFER_TYPE))?.with_parens();
        let parent = place.parent();
        match parent.kind() {
            TYPE_ARG_LIST => {
                let symbol = self.resolve_entity(parent.parent().nth(0), Meaning::TYPE, false)?;
                let params = self.own_params(symbol);
                let constraint = self.declared_constraint(*params.get(place.place_in_parent())?)?;
                let given = self.type_arguments_at(parent.parent());
                let arguments = self.fill_defaults(params, &given);
                Some(self.instantiate(constraint, self.mapper(params, arguments)))
                    .filter(|&constraint| constraint != param)
            }
            PARAM | TUPLE_ELEMENT if parent.has(Flags::REST) => Some(self.array_of(self.t.unknown)),
            TEMPLATE_TYPE => Some(self.t.string),
            TYPE_CONSTRAINT if parent.parent().parent().is(MAPPED_TYPE) => Some(self.property_key()),
            _ => None,
        }
    }

    /// `string | number | symbol`.
    pub(super) fn property_key(&mut self) -> Type<'a> {
        self.union(&[self.t.string, self.t.number, self.t.symbol])
    }

    /// One step towards `base_constraint`.
    pub(super) fn constraint(&mut self, ty: Type<'a>) -> Option<Type<'a>> {
        match ty.kind {
            Kind::Param(_) => self.declared_constraint(ty).filter(|_| !self.has_circular_constraint(ty)),
            Kind::Indexed(object, index) => {
                if let Some(substituted) = self.substitute_mapped_access(object, index) {
                    return Some(substituted);
                }
                let by_index = self
                    .simplified_or_constraint(index)
                    .and_then(|index| self.indexed_access(object, index, Access::empty(), None));
                by_index.or_else(|| {
                    self.simplified_or_constraint(object)
                        .and_then(|object| self.indexed_access(object, index, Access::empty(), None))
                })
            }
            Kind::Conditional(written) => {
                self.distributive_constraint(written).or_else(|| Some(self.either_branch(written)))
            }
            _ => self.base_constraint(ty),
        }
    }

    pub(super) fn has_circular_constraint(&mut self, param: Type<'a>) -> bool {
        let (mut pending, mut seen) = (TypeVec::from_iter(self.declared_constraint(param)), TypeVec::new());
        while let Some(next) = pending.pop() {
            if next.is(Is::PARAM | Is::COMPOUND) && next.is(Is::HAS_VARIABLES) && !seen.contains(&next) {
                seen.push(next);
                pending.extend(next.parts().iter().copied().chain(self.declared_constraint(next)));
            }
        }
        seen.contains(&param)
    }

    /// A simpler form of `ty` if it has one, and else its constraint. Never `ty` itself.
    pub(super) fn simplified_or_constraint(&mut self, ty: Type<'a>) -> Option<Type<'a>> {
        Some(self.simplified(ty, false))
            .filter(|&simple| simple != ty)
            .or_else(|| self.constraint(ty))
            .filter(|&it| it != ty)
    }

    /// The least non-generic type that every instantiation is assignable to. `None` if nothing is known.
    pub(super) fn base_constraint(&mut self, ty: Type<'a>) -> Option<Type<'a>> {
        if !ty.is(Is::HAS_VARIABLES) || !ty.is(Is::INSTANTIABLE | Is::COMPOUND) && !ty.is_generic_tuple() {
            return Some(ty);
        }
        if let Some(&constraint) = self.caches.base_constraints.get(&ty) {
            return constraint;
        }
        if self.constraint_depth >= MAX_CONSTRAINT_DEPTH {
            return None;
        }
        self.constraint_depth += 1;
        let constraint = self.guarded(Goal::BaseConstraint(ty), |c| {
            let simple = c.simplified(ty, false);
            if simple == ty { c.compute_base_constraint(ty) } else { c.base_constraint(simple) }
        });
        self.constraint_depth -= 1;
        self.caches.base_constraints.insert(ty, constraint?);
        constraint?
    }

    pub(super) fn constraint_or_self(&mut self, ty: Type<'a>) -> Type<'a> {
        self.base_constraint(ty).unwrap_or(ty)
    }

    fn compute_base_constraint(&mut self, ty: Type<'a>) -> Option<Type<'a>> {
        let next = match ty.kind {
            Kind::Union(parts) | Kind::Intersection(parts) | Kind::Template(_, parts) => {
                let bounds: TypeVec<'a> = parts.iter().filter_map(|&part| self.base_constraint(part)).collect();
                return match (ty.kind, bounds.len() == parts.len()) {
                    (Kind::Intersection(_), _) => (!bounds.is_empty()).then(|| self.intersection(&bounds)),
                    (Kind::Template(texts, _), true) => Some(self.template(texts, &bounds)),
                    (Kind::Template(..), false) => Some(self.t.string),
                    (_, complete) => complete.then(|| self.union(&bounds)),
                };
            }
            Kind::Keyof(_) => self.property_key(),
            Kind::StringMapping(name, operand) => {
                return Some(
                    self.base_constraint(operand).map_or(self.t.string, |bound| self.string_mapping(name, bound)),
                );
            }
            Kind::Indexed(object, index) => match self.substitute_mapped_access(object, index) {
                Some(substituted) => substituted,
                None => {
                    let (object, index) = (self.base_constraint(object)?, self.base_constraint(index)?);
                    self.indexed_access(object, index, Access::empty(), None)?
                }
            },
            Kind::Substitution(base, constraint) => self.intersection(&[constraint, base]),
            Kind::Param(_) => self.declared_constraint(ty)?,
            Kind::Conditional(_) => self.constraint(ty)?,
            _ => {
                let mut elements = self.elements(ty);
                for (_, element) in elements.iter_mut().filter(|it| it.0 == Slot::Variadic) {
                    let bound = self.constraint_or_self(*element);
                    if bound.variants().all(|it| self.is_array_or_tuple(it) && !it.is_generic_tuple()) {
                        *element = bound;
                    }
                }
                return Some(self.tuple(&elements, self.is_readonly_list(ty)));
            }
        };
        self.base_constraint(next)
    }

    /// An equal type in a form that is easier to relate.
    pub(super) fn simplified(&mut self, ty: Type<'a>, writing: bool) -> Type<'a> {
        let Kind::Indexed(object, index) = ty.kind else {
            return if let Kind::Conditional(written) = ty.kind {
                self.simplified_conditional(written).unwrap_or(ty)
            } else {
                ty
            };
        };
        let key = (if writing { Derived::SimplifiedForWriting } else { Derived::Simplified }, ty);
        if let Some(&simple) = self.caches.derived.get(&key) {
            return simple;
        }
        self.caches.derived.insert(key, ty);
        let (object, index) = (self.simplified(object, writing), self.simplified(index, writing));
        let simple = self.simplified_access(object, index, writing).unwrap_or(ty);
        self.caches.derived.insert(key, simple);
        simple
    }

    pub(super) fn simplified_access(&mut self, object: Type<'a>, index: Type<'a>, writing: bool) -> Option<Type<'a>> {
        let pairs = if index.is(Is::UNION) {
            index.variants().map(|index| (object, index)).collect_vec()
        } else if object.is(Is::COMPOUND) && !index.is(Is::INSTANTIABLE) && !self.defers_keys(object) {
            object.parts().iter().map(|&object| (object, index)).collect()
        } else if object.is_generic_tuple() && index.is(Is::NUMBER_LIKE) {
            let start = if index.is(Is::NUMBER) { 0 } else { object.slots().map_or(0, fixed_length) };
            return self.element_slice(object, start, 0, writing);
        } else if self.is_generic_mapped(object) && !self.renames_keys(object) {
            let substituted = self.mapped_value_at(object, index);
            return Some(self.map(substituted, |c, variant| c.simplified(variant, writing)));
        } else {
            return None;
        };
        let access = |(object, index)| {
            let ty = self.index_type(object, index);
            self.simplified(ty, writing)
        };
        let types = pairs.into_iter().map(access).collect_vec();
        Some(if writing || object.is(Is::INTERSECTION) && !index.is(Is::UNION) {
            self.intersection(&types)
        } else {
            self.union(&types)
        })
    }

    /// `{ [P in K]: T }[I]` for a generic `I`, as `T` with `I` for `P`.
    pub(super) fn substitute_mapped_access(&mut self, object: Type<'a>, index: Type<'a>) -> Option<Type<'a>> {
        let Kind::Mapped(Written { node, .. }) = object.kind else { return None };
        let is_plain = !node.has(Flags::REQUIRED) && node.child(MAPPED_NAME).is_none();
        (is_plain && self.is_generic_key(index) && !self.is_generic_mapped(object))
            .then(|| self.mapped_value_at(object, index))
    }
}
