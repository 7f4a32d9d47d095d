//! Widening: from the type of an expression to that of the variable it initialises.

use super::*;

impl<'a> Checker<'a> {
    /// `string` for a string literal, and so on. An enum member gives its primitive too.
    pub(super) fn primitive_of(&self, ty: Type<'a>) -> Type<'a> {
        let t = &self.t;
        let families = [
            (Is::STRING_LIKE, t.string),
            (Is::NUMBER_LIKE, t.number),
            (Is::BIGINT_LIKE, t.bigint),
            (Is::BOOLEAN_LIKE, t.boolean),
            (Is::SYMBOL_LIKE, t.symbol),
        ];
        families.into_iter().find(|family| ty.is(family.0)).map_or(ty, |family| family.1)
    }

    /// The enum that a member's type belongs to.
    pub(super) fn enum_of(&mut self, ty: Type<'a>) -> Option<Symbol<'a>> {
        let Kind::Literal(_, Some(member)) = ty.kind else { return None };
        if member.is(Meaning::ENUM) { Some(member) } else { self.symbol_of(member.declarations[0].parent()) }
    }

    /// The type with each literal replaced by its primitive or its enum.
    pub(super) fn base_of_literals(&mut self, ty: Type<'a>) -> Type<'a> {
        self.map(ty, |c, variant| match c.enum_of(variant) {
            Some(symbol) => c.declared_type(symbol),
            None if variant.is(Is::UNIQUE_SYMBOL) => variant,
            None => c.primitive_of(variant),
        })
    }

    /// Like `base_of_literals`, for fresh literals only.
    pub(super) fn widen_literals(&mut self, ty: Type<'a>) -> Type<'a> {
        self.map(ty, |c, variant| if variant.is(Is::FRESH) { c.base_of_literals(variant) } else { variant })
    }

    pub(super) fn widen_symbols(&mut self, ty: Type<'a>) -> Type<'a> {
        self.map(ty, |c, variant| if variant.is(Is::UNIQUE_SYMBOL) { c.t.symbol } else { variant })
    }

    /// Widens literals unless the place that they go to expects literals of their kind.
    pub(super) fn widen_for(&mut self, ty: Type<'a>, expected: Option<Type<'a>>) -> Type<'a> {
        if !ty.has_variant(Is::LITERAL | Is::UNIQUE_SYMBOL) {
            return ty;
        }
        if expected.is_some_and(|expected| self.expects_literal(expected, ty)) {
            return self.regular(ty);
        }
        let ty = self.widen_literals(ty);
        self.widen_symbols(ty)
    }

    pub(super) fn expects_literal(&mut self, expected: Type<'a>, ty: Type<'a>) -> bool {
        if expected.is(Is::COMPOUND) {
            return expected.parts().iter().any(|&part| self.expects_literal(part, ty));
        }
        let constraint = if expected.is(Is::OPAQUE) { self.base_constraint(expected) } else { None };
        let families = [Is::STRING_LIKE, Is::NUMBER_LIKE, Is::BIGINT_LIKE, Is::BOOLEAN_LITERAL, Is::SYMBOL_LIKE];
        families.into_iter().filter(|&family| ty.may_be(family & Is::UNIT)).any(|family| match constraint {
            Some(constraint) => constraint.may_be(family),
            None => {
                expected.is(family & (Is::UNIT | Is::STRING_PATTERN))
                    || family == Is::STRING_LIKE && expected.is(Is::KEYOF)
            }
        })
    }

    /// Ends the special treatment of object literals, and without `strictNullChecks` turns `null` into `any`.
    pub(super) fn widen(&mut self, ty: Type<'a>) -> Type<'a> {
        if !ty.is(Is::WIDENS) { ty } else { memo!(self.derived[(Derived::Widened, ty)], self.widen_among(ty, &[])) }
    }

    /// Object literals in one union each get the properties of their `siblings`, as absent.
    fn widen_among(&mut self, ty: Type<'a>, siblings: &[Type<'a>]) -> Type<'a> {
        match ty.kind {
            _ if !ty.is(Is::WIDENS) => ty,
            Kind::Intrinsic(..) => self.t.any,
            Kind::Union(variants) => {
                let siblings = if siblings.is_empty() { variants } else { siblings };
                let widened: TypeVec<'a> =
                    variants.iter().map(|&variant| self.widen_among(variant, siblings)).collect();
                if widened.iter().any(|&it| self.is_empty_object(it)) {
                    self.best_union(&widened)
                } else {
                    self.union(&widened)
                }
            }
            Kind::Intersection(parts) | Kind::Reference(_, parts) => {
                let widened: TypeVec<'a> = parts.iter().map(|&part| self.widen(part)).collect();
                ty.target()
                    .map(|target| self.reference(target, &widened))
                    .unwrap_or_else(|| self.intersection(&widened))
            }
            Kind::Built { origin, .. } => self.widen_object(ty, origin, siblings),
            _ => ty,
        }
    }

    fn widen_object(&mut self, ty: Type<'a>, origin: Option<Node<'a>>, siblings: &[Type<'a>]) -> Type<'a> {
        let members = self.members(ty);
        let siblings: Vec<_> =
            siblings.iter().filter(|it| it.is(Is::OBJECT_LITERAL)).map(|&it| self.members(it)).collect();
        let mut properties = members.properties.to_vec();
        for property in &mut properties {
            if let Some(ty) = property.ty.get().filter(|ty| ty.is(Is::WIDENS)) {
                let cousins = siblings.iter().filter_map(|sibling| sibling.get(property.name)?.ty.get());
                let widened = self.widen_among(ty, &cousins.flat_map(Type::variants).collect_vec());
                *property = self.retyped(*property, property.traits, widened);
            }
        }
        let others = siblings.iter().flat_map(|sibling| sibling.properties).filter(|it| members.get(it.name).is_none());
        for &other in others.filter(|it| !it.is(Trait::SPREAD)).unique_by(|it| it.0.name) {
            properties.push(self.retyped(other, Trait::OPTIONAL, self.t.missing));
        }
        let indexes =
            members.indexes.iter().map(|&info| IndexInfo { value: self.widen(info.value), ..info }).collect_vec();
        self.built(self.members_from(&properties, &indexes), origin, ty.flags & Is::NON_INFERRABLE)
    }

    /// An object literal that is no longer checked for excess properties.
    pub(super) fn stale(&mut self, ty: Type<'a>) -> Type<'a> {
        let (Kind::Built { origin, .. }, true) = (ty.kind, ty.is(Is::FRESH)) else { return ty };
        lazy!(ty.twin, {
            let mut members = *self.members(ty);
            let stale =
                |&property: &Property<'a>| match property.ty.get().filter(|ty| ty.is(Is::FRESH) && ty.is(Is::OBJECT)) {
                    Some(inner) => {
                        let inner = self.stale(inner);
                        self.retyped(property, property.traits, inner)
                    }
                    None => property,
                };
            let properties = members.properties.iter().map(stale).collect_vec();
            members.properties = self.slice(&properties);
            self.built(members, origin, ty.flags - Is::FRESH)
        })
    }
}
