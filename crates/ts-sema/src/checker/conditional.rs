//! Conditional types.

use super::*;

/// How far a conditional type's test can be decided.
enum Outcome<'a> {
    Deferred,
    /// The branch at this place among the node's children, and the mapper for it.
    Branch(usize, Mapper<'a>),
    Done(Type<'a>),
}

impl<'a> Checker<'a> {
    /// If the checked type is a bare type parameter, its place among the node's parameters.
    pub(super) fn distributed_place(&mut self, node: Node<'a>) -> Option<usize> {
        let checked = self.type_from(node.nth(0));
        let checked = self.actual_variable(checked);
        self.used_params(node).iter().position(|&param| param == checked)
    }

    /// `for_constraint` asks for an upper bound, which takes in the true branch if the test could pass.
    pub(super) fn distribute_conditional(&mut self, written: Written<'a>, for_constraint: bool) -> Type<'a> {
        if let Some(&known) = self.caches.evaluated.get(&written).filter(|_| !for_constraint) {
            return known;
        }
        let place = self.distributed_place(written.node);
        let ty = match place.map(|place| (place, self.reduced(written.arguments[place]))) {
            Some((place, checked)) if checked.is(Is::UNION | Is::NEVER) => self.map(checked, |c, variant| {
                let written = c.with_argument(written, place, variant);
                c.distribute_conditional(written, for_constraint)
            }),
            _ => self.conditional(written, for_constraint),
        };
        if !for_constraint {
            self.caches.evaluated.insert(written, ty);
        }
        ty
    }

    pub(super) fn conditional(&mut self, mut written: Written<'a>, for_constraint: bool) -> Type<'a> {
        let mut results = TypeVec::new();
        for _ in 0..MAX_TAIL_CALLS {
            let result = match self.decide(written, for_constraint, &mut results) {
                Outcome::Done(ty) => ty,
                Outcome::Deferred => self.intern(Is::CONDITIONAL | Is::HAS_VARIABLES, Kind::Conditional(written)),
                Outcome::Branch(place, mapper) => {
                    let branch = self.type_from(written.node.nth(place));
                    if let Kind::Conditional(next) = branch.kind {
                        let arguments = self.instantiate_all(next.arguments, mapper);
                        written = Written { node: next.node, arguments: self.list(&arguments) };
                        if self
                            .distributed_place(next.node)
                            .is_none_or(|place| !arguments[place].is(Is::UNION | Is::NEVER))
                        {
                            continue;
                        }
                    }
                    self.instantiate(branch, mapper)
                }
            };
            results.push(result);
            return self.union(&results);
        }
        self.too_deep()
    }

    /// Where both branches are possible, the true one is added to `also`.
    fn decide(&mut self, written: Written<'a>, for_constraint: bool, also: &mut TypeVec<'a>) -> Outcome<'a> {
        let (node, mapper) = (written.node, self.mapper_of(written));
        let (checked, declared_bound) = (self.checked_type(written), self.type_from(node.nth(1)));
        let mut bound = self.instantiate(declared_bound, mapper);
        if let Some(special) = [self.t.error, self.t.wildcard].into_iter().find(|&it| checked == it || bound == it) {
            return Outcome::Done(special);
        }
        let [left, right] = [0, 1].map(|place| node.nth(place).skip_parens());
        let is_simple =
            |it: Node<'a>| it.is(TUPLE_TYPE) && it.children().all(|it| !it.has(Flags::REST | Flags::OPTIONAL));
        let compares_tuples = is_simple(left) && is_simple(right) && left.children().len() == right.children().len();
        let must_wait = |c: &mut Self, ty| {
            c.is_generic(ty) || compares_tuples && c.arguments(ty).iter().any(|&it| c.is_generic(it))
        };
        if must_wait(self, checked) {
            return Outcome::Deferred;
        }
        let (infers, mut true_mapper) = (self.params_of(node), mapper);
        if !infers.is_empty() {
            let inference = self.new_inference(infers, None);
            inference.outer.set(Some(mapper));
            self.infer(inference, checked, bound, Priority::NO_CONSTRAINTS | Priority::ALWAYS_STRICT);
            let inferred = self.inferred_types(inference);
            true_mapper =
                infers.iter().zip(inferred).fold(mapper, |rest, (&from, to)| self.keep(Mapping::With(from, to, rest)));
            bound = self.instantiate(declared_bound, true_mapper);
        }
        if must_wait(self, bound) {
            return Outcome::Deferred;
        }
        if !bound.is(Is::TOP) && (checked.is(Is::ANY) || !self.may_be_assignable(checked, bound)) {
            if checked.is(Is::ANY) || for_constraint && bound.variants().any(|it| self.may_be_assignable(it, checked)) {
                let when_true = self.type_from(node.nth(2));
                also.push(self.instantiate(when_true, true_mapper));
            }
            return Outcome::Branch(3, mapper);
        }
        if bound.is(Is::TOP) || self.is_always_assignable(checked, bound) {
            Outcome::Branch(2, true_mapper)
        } else {
            Outcome::Deferred
        }
    }

    pub(super) fn checked_type(&mut self, written: Written<'a>) -> Type<'a> {
        let (checked, mapper) = (self.type_from(written.node.nth(0)), self.mapper_of(written));
        let checked = self.actual_variable(checked);
        self.instantiate(checked, mapper)
    }

    /// The bound, the true branch and the false branch.
    pub(super) fn conditional_parts(&mut self, written: Written<'a>) -> [Type<'a>; 3] {
        [1, 2, 3].map(|place| self.part_of(written, written.node.nth(place)))
    }

    pub(super) fn either_branch(&mut self, written: Written<'a>) -> Type<'a> {
        let [_, mut when_true, when_false] = self.conditional_parts(written);
        let infers = self.params_of(written.node);
        if !infers.is_empty() {
            let inference = self.new_inference(infers, None);
            inference.outer.set(Some(self.mapper_of(written)));
            when_true = self.instantiate(when_true, self.keep(Mapping::Inferred(inference, true)));
        }
        match (when_true.is(Is::ANY), when_false.is(Is::ANY)) {
            (true, _) => when_false,
            (_, true) => when_true,
            _ => self.union(&[when_true, when_false]),
        }
    }

    /// The type for the constraint of the checked type parameter.
    pub(super) fn distributive_constraint(&mut self, written: Written<'a>) -> Option<Type<'a>> {
        let place = self.distributed_place(written.node)?;
        let checked = written.arguments[place];
        let bound = self.simplified_or_constraint(checked)?;
        let written = self.with_argument(written, place, bound);
        Some(self.distribute_conditional(written, true)).filter(|ty| !ty.is(Is::NEVER))
    }

    /// `T extends U ? T : never` and its opposite, where the answer is the same for every `T`.
    pub(super) fn simplified_conditional(&mut self, written: Written<'a>) -> Option<Type<'a>> {
        let is_never = |&place: &usize| {
            let branch = self.type_from(written.node.nth(place));
            branch.is(Is::NEVER) || branch.is(Is::PARAM) && self.part_of(written, written.node.nth(place)).is(Is::NEVER)
        };
        let never_place = [3, 2].into_iter().find(is_never)?;
        let (checked, bound) = (self.checked_type(written), self.part_of(written, written.node.nth(1)));
        let kept = self.part_of(written, written.node.nth(5 - never_place));
        let bare = if let Kind::Substitution(base, _) = kept.kind { base } else { kept };
        if self.actual_variable(bare) != self.actual_variable(checked) {
            return None;
        }
        let passes = self.is_always_assignable(checked, bound);
        let is_decided = passes || self.intersection(&[checked, bound]).is(Is::NEVER);
        is_decided.then_some(if passes == (never_place == 3) { kept } else { self.t.never })
    }
}
