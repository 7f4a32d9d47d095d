//! Whether two types are the same in structure.

use super::*;

impl<'a> Relater<'_, 'a> {
    pub(super) fn may_be_identical(&self, source: Type<'a>, target: Type<'a>) -> bool {
        source.flags & Is::KINDS == target.flags & Is::KINDS && !source.is(Is::LITERAL | Is::UNIQUE_SYMBOL | Is::PARAM)
    }

    fn all_identical(&mut self, sources: &[Type<'a>], targets: &[Type<'a>]) -> bool {
        sources.len() == targets.len()
            && sources.iter().zip(targets).all(|(&source, &target)| self.relate(source, target))
    }

    pub(super) fn identical(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        match (source.kind, target.kind) {
            (Kind::Intrinsic(..), _) => true,
            _ if source.is(Is::COMPOUND) => [(source, target), (target, source)].into_iter().all(|(from, to)| {
                from.parts().iter().all(|&part| to.parts().iter().any(|&other| self.relate(part, other)))
            }),
            (Kind::Keyof(left), Kind::Keyof(right)) => self.relate(left, right),
            (Kind::StringMapping(name, left), Kind::StringMapping(other, right)) => {
                name == other && self.relate(left, right)
            }
            (Kind::Indexed(a, b), Kind::Indexed(c, d)) => self.all_identical(&[a, b], &[c, d]),
            (Kind::Template(texts, left), Kind::Template(other, right)) => {
                texts == other && self.all_identical(left, right)
            }
            (Kind::Conditional(left), Kind::Conditional(right)) => {
                let [left, right] =
                    [left, right].map(|it| [&[self.c.checked_type(it)][..], &self.c.conditional_parts(it)].concat());
                self.all_identical(&left, &right)
            }
            _ if source.target().is_some() && source.target() == target.target() => {
                let (left, right) = (self.c.arguments(source), self.c.arguments(target));
                self.all_identical(left, right)
                    || !self.c.is_array_or_tuple(source) && self.identical_members(source, target)
            }
            _ if self.c.is_generic_mapped(source) || self.c.is_generic_mapped(target) => {
                source.is_mapped()
                    && target.is_mapped()
                    && self.c.optionality(source) == self.c.optionality(target)
                    && self.mapped_types(source, target)
            }
            _ => source.is(Is::OBJECT) && self.identical_members(source, target),
        }
    }

    fn identical_members(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        let (own, other) = (self.c.members(source), self.c.members(target));
        let sizes = |it: &Members<'a>| [it.properties.len(), it.calls.len(), it.constructs.len(), it.indexes.len()];
        let mut signatures = own.calls.iter().chain(own.constructs).zip(other.calls.iter().chain(other.constructs));
        sizes(own) == sizes(other)
            && own
                .properties
                .iter()
                .all(|&mine| other.get(mine.name).is_some_and(|theirs| self.identical_properties(mine, theirs)))
            && signatures.all(|(&mine, &theirs)| self.identical_signatures(mine, theirs))
            && own.indexes.iter().all(|mine| {
                other
                    .indexes
                    .iter()
                    .any(|it| (it.key, it.readonly) == (mine.key, mine.readonly) && self.relate(mine.value, it.value))
            })
    }

    fn identical_properties(&mut self, source: Property<'a>, target: Property<'a>) -> bool {
        let types = [source, target].map(|property| self.c.type_of(property));
        !(source.traits ^ target.traits).intersects(Trait::OPTIONAL | Trait::READONLY | Trait::HIDDEN)
            && (!source.is(Trait::HIDDEN) || source.declaration() == target.declaration())
            && self.relate(types[0], types[1])
    }

    fn identical_signatures(&mut self, source: Signature<'a>, target: Signature<'a>) -> bool {
        if source.type_params.len() != target.type_params.len() {
            return false;
        }
        let source = self.c.apply_signature(source, target.type_params);
        let [left, right] = [source, target].map(|it| [self.c.params_from(it, 0), self.c.return_type(it)]);
        self.all_identical(&left, &right)
    }
}
