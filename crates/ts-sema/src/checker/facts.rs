//! What tests of truthiness, nullness and `typeof` can say about a type's values.

use super::*;

bitflags::bitflags! {
    /// A type has a fact if it holds for at least one of its values.
    #[derive(Clone, Copy, PartialEq)]
    pub(super) struct Facts: u16 {
        const STRING = 1;
        const NUMBER = 1 << 1;
        const BIGINT = 1 << 2;
        const BOOLEAN = 1 << 3;
        const SYMBOL = 1 << 4;
        const OBJECT = 1 << 5;
        const FUNCTION = 1 << 6;
        const UNDEFINED = 1 << 7;
        const NULL = 1 << 8;
        const TRUTHY = 1 << 9;
        const FALSY = 1 << 10;

        const NULLISH = Self::UNDEFINED.bits() | Self::NULL.bits();
        const PRESENT = (1 << 7) - 1;
        const NOT_UNDEFINED = Self::PRESENT.bits() | Self::NULL.bits();
        const NOT_NULL = Self::PRESENT.bits() | Self::UNDEFINED.bits();
        const KINDS = Self::PRESENT.bits() | Self::NULLISH.bits();
    }
}

impl<'a> Checker<'a> {
    pub(super) fn facts(&mut self, ty: Type<'a>) -> Facts {
        let ty = if ty.is(Is::INTERSECTION | Is::INSTANTIABLE) {
            self.base_constraint(ty).unwrap_or(self.t.unknown)
        } else {
            ty
        };
        let either = Facts::TRUTHY | Facts::FALSY;
        let facts = match ty.kind {
            Kind::Union(parts) => return parts.iter().fold(Facts::empty(), |facts, &part| facts | self.facts(part)),
            Kind::Intersection(parts) => match parts.iter().find(|part| part.is(Is::PRIMITIVE)) {
                Some(&primitive) => self.facts(primitive),
                None if parts.iter().any(|&part| self.is_function_object(part)) => Facts::FUNCTION | Facts::TRUTHY,
                None => Facts::OBJECT | Facts::TRUTHY,
            },
            Kind::Literal(value, _) => {
                let is_falsy =
                    matches!(value, Value::String("") | Value::Number(0) | Value::BigInt("0") | Value::Boolean(false));
                let truth = if value == Value::Computed {
                    either
                } else if is_falsy {
                    Facts::FALSY
                } else {
                    Facts::TRUTHY
                };
                let kind = if ty.is(Is::BOOLEAN_LITERAL) {
                    Facts::BOOLEAN
                } else {
                    self.facts(self.primitive_of(ty)) - either
                };
                kind | truth
            }
            _ if ty.is(Is::STRING_LIKE) => Facts::STRING | either,
            _ if ty.is(Is::NUMBER) => Facts::NUMBER | either,
            _ if ty.is(Is::BIGINT) => Facts::BIGINT | either,
            _ if ty.is(Is::SYMBOL_LIKE) => Facts::SYMBOL | Facts::TRUTHY,
            _ if ty.is(Is::VOID_LIKE) => return Facts::UNDEFINED | Facts::FALSY,
            _ if ty.is(Is::NULL) => return Facts::NULL | Facts::FALSY,
            _ if ty.is(Is::NEVER) => return Facts::empty(),
            _ if ty.is(Is::TOP) => Facts::all(),
            _ if self.is_empty_object(ty) && !ty.is(Is::OBJECT_LITERAL) => Facts::PRESENT | either,
            _ if !self.is_array_or_tuple(ty) && self.is_function_object(ty) => Facts::FUNCTION | Facts::TRUTHY,
            _ => Facts::OBJECT | Facts::TRUTHY,
        };
        if self.options.strict_null_checks { facts } else { facts | Facts::NULLISH | Facts::FALSY }
    }

    pub(super) fn has_facts(&mut self, ty: Type<'a>, facts: Facts) -> bool {
        self.facts(ty).intersects(facts)
    }

    /// The variants that have one of `facts`.
    pub(super) fn with_facts(&mut self, ty: Type<'a>, facts: Facts) -> Type<'a> {
        self.filter(ty, |c, variant| c.has_facts(variant, facts))
    }

    /// Like `with_facts`, but it also takes `unknown` apart and marks type parameters as not nullish.
    pub(super) fn narrow_to_facts(&mut self, ty: Type<'a>, facts: Facts) -> Type<'a> {
        if !self.options.strict_null_checks {
            return self.with_facts(ty, facts);
        }
        let whole = if ty.is(Is::UNKNOWN) { self.unknown_union() } else { ty };
        let kept = self.with_facts(whole, facts);
        let allowed = if facts.contains(Facts::FALSY) { Facts::NULLISH } else { facts & Facts::NULLISH };
        if kept == whole && ty.is(Is::UNKNOWN)
            || allowed == Facts::NULLISH
            || !facts.intersects(Facts::PRESENT | Facts::TRUTHY)
        {
            return if kept == whole { ty } else { kept };
        }
        self.map(kept, |c, variant| {
            let own = if variant.is(Is::INSTANTIABLE | Is::INTERSECTION) { c.facts(variant) } else { Facts::empty() };
            if !own.intersects(Facts::NULLISH - allowed) {
                return variant;
            }
            let others = [(Facts::NULL, c.t.null), (Facts::UNDEFINED, c.t.undefined)]
                .into_iter()
                .filter(|it| (own & allowed).contains(it.0));
            let remaining = c.union(&others.map(|it| it.1).chain([c.t.empty]).collect_vec());
            c.intersection(&[variant, remaining])
        })
    }

    /// `{} | null | undefined`, which has the values of `unknown`.
    pub(super) fn unknown_union(&mut self) -> Type<'a> {
        self.union(&[self.t.empty, self.t.null, self.t.undefined])
    }

    pub(super) fn non_nullable(&mut self, ty: Type<'a>) -> Type<'a> {
        if ty.is(Is::OBJECT) || !self.options.strict_null_checks {
            ty
        } else {
            self.narrow_to_facts(ty, Facts::PRESENT)
        }
    }

    /// The values for which `ty && other` does not go on to `other`.
    pub(super) fn falsy_part(&mut self, ty: Type<'a>) -> Type<'a> {
        self.map(ty, |c, variant| match variant.flags & Is::KINDS {
            Is::STRING => c.string_literal(""),
            Is::NUMBER => c.number_literal(0.0),
            Is::BIGINT => c.literal(Value::BigInt("0"), None),
            _ if variant.is(Is::TOP) || variant.is(Is::UNIT | Is::VOID) && !c.has_facts(variant, Facts::TRUTHY) => {
                variant
            }
            _ => c.t.never,
        })
    }
}
