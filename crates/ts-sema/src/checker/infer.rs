//! Gathers candidates for type parameters by walking a source type and a target type side by side.

use std::mem::replace;

use super::*;

struct Walker<'c, 'a> {
    c: &'c mut Checker<'a>,
    inference: &'a Inference<'a>,
    root: Type<'a>,
    priority: Priority,
    /// The strongest priority of any inference made so far. `None` if a cycle cut the walk short.
    achieved: Option<Priority>,
    contravariant: bool,
    bivariant: bool,
    /// The wildcard or the error type is being spread to every parameter inside the target.
    spreading: Option<Type<'a>>,
    visited: FxHashMap<(Type<'a>, Type<'a>), Option<Priority>>,
    sources: TypeVec<'a>,
    targets: TypeVec<'a>,
}

impl<'a> Checker<'a> {
    pub(super) fn infer(
        &mut self,
        inference: &'a Inference<'a>,
        source: Type<'a>,
        target: Type<'a>,
        priority: Priority,
    ) {
        self.walker(inference, target, priority).walk(source, target);
    }

    pub(super) fn infer_contravariantly(&mut self, inference: &'a Inference<'a>, source: Type<'a>, target: Type<'a>) {
        self.walker(inference, target, Priority::empty()).against(source, target);
    }

    fn walker(&mut self, inference: &'a Inference<'a>, root: Type<'a>, priority: Priority) -> Walker<'_, 'a> {
        let (contravariant, bivariant, spreading, visited, sources, targets) = Default::default();
        Walker {
            c: self,
            inference,
            root,
            priority,
            achieved: Some(Priority::NONE_YET),
            contravariant,
            bivariant,
            spreading,
            visited,
            sources,
            targets,
        }
    }

    /// The types of the parameters that correspond.
    pub(super) fn param_pairs(
        &mut self,
        source: Signature<'a>,
        target: Signature<'a>,
    ) -> SmallVec<[(Type<'a>, Type<'a>); 4]> {
        let mut pairs = SmallVec::new();
        pairs.extend(source.this.zip(target.this).map(|(own, this)| (self.type_of(own), self.type_of(this))));
        let limit = if self.has_open_rest(source) { usize::MAX } else { self.param_count(source) };
        let count = self.param_count(target).min(limit);
        for place in 0..count {
            pairs.extend(self.param_at(source, place).zip(self.param_at(target, place)));
        }
        pairs.extend(self.open_rest(target).map(|rest| (self.params_from(source, count), rest)));
        pairs
    }

    /// The return types, or the types of matching predicates. `None` if the target's has nothing to infer.
    pub(super) fn result_pair(&mut self, source: Signature<'a>, target: Signature<'a>) -> Option<(Type<'a>, Type<'a>)> {
        if let Some(wanted) = self.predicate(target)
            && let Some(own) = self.predicate(source)
            && own.subject == wanted.subject
        {
            return own.ty.zip(wanted.ty);
        }
        let wanted = self.return_type(target);
        wanted.is(Is::HAS_VARIABLES).then(|| (self.return_type(source), wanted))
    }

    /// The `T` for which `{ [P in keyof T]: ... }` would give `source`.
    fn reverse_mapped(&mut self, source: Type<'a>, mapped: Type<'a>) -> Option<Type<'a>> {
        if self.is_array_or_tuple(source) {
            let is_optional = mapped.node().is_some_and(|node| node.has(Flags::OPTIONAL));
            let slot = |slot| if is_optional && slot == Slot::Optional { Slot::Required } else { slot };
            let elements: Vec<_> = self
                .elements(source)
                .into_iter()
                .map(|(own, ty)| {
                    let is_mapped_alike = own == Slot::Variadic && ty.node() == mapped.node();
                    Some((slot(own), if is_mapped_alike { self.mapped_source(ty)? } else { self.unmap(ty, mapped)? }))
                })
                .collect::<Option<_>>()?;
            return Some(self.tuple(&elements, self.is_readonly_list(source)));
        }
        let (members, by_string) = (self.apparent_members(source), self.index_value(source, self.t.string));
        if by_string.is_none() && (members.properties.is_empty() || !self.is_partly_inferable(source)) {
            return None;
        }
        let added = mapped.node().map_or(Trait::empty(), traits_of);
        let reverse = |&property: &Property<'a>| {
            let (traits, source) =
                ((property.traits & (Trait::OPTIONAL | Trait::READONLY)) - added, Source::Reversed(property, mapped));
            Id(self.keep(PropertyData { traits, source, ty: Cell::new(None), ..*property }))
        };
        let properties = members.properties.iter().map(reverse).collect_vec();
        let index = by_string.map(|value| IndexInfo {
            key: self.t.string,
            value: self.unmap(value, mapped).unwrap_or(self.t.unknown),
            readonly: false,
        });
        let members = Id(self.keep(self.members_from(&properties, index.as_slice())));
        Some(new_type(self.arena, Is::OBJECT, Kind::Built { members, origin: None, arguments: None }))
    }

    fn is_partly_inferable(&mut self, ty: Type<'a>) -> bool {
        !ty.is(Is::NON_INFERRABLE)
            || ty.is(Is::OBJECT_LITERAL)
                && self
                    .members(ty)
                    .properties
                    .iter()
                    .filter_map(|it| it.ty.get())
                    .any(|it| self.is_partly_inferable(it))
            || ty.is_tuple() && self.arguments(ty).iter().any(|&it| self.is_partly_inferable(it))
    }

    /// The `T[P]` for which the template of `mapped` would give `value`.
    pub(super) fn unmap(&mut self, value: Type<'a>, mapped: Type<'a>) -> Option<Type<'a>> {
        let infer = |c: &mut Self| {
            let (whole, key, template) = (c.mapped_source(mapped)?, c.mapped_param(mapped), c.mapped_template(mapped));
            let part = c.index_type(whole, key);
            let inference = c.new_inference(c.slice(&[part]), None);
            c.infer(inference, value, template, Priority::empty());
            let ty = c.combine_candidates(inference.evidence[0].get()).unwrap_or(c.t.unknown);
            Some(c.widen(ty))
        };
        self.guarded(Goal::Mapped(mapped, value), infer).flatten()
    }
}

impl<'a> Walker<'_, 'a> {
    fn weakly(&mut self, source: Type<'a>, target: Type<'a>, priority: Priority) {
        let outer = self.priority;
        self.priority |= priority;
        self.walk(source, target);
        self.priority = outer;
    }

    fn against(&mut self, source: Type<'a>, target: Type<'a>) {
        self.contravariant ^= true;
        self.walk(source, target);
        self.contravariant ^= true;
    }

    fn walk(&mut self, mut source: Type<'a>, mut target: Type<'a>) {
        if !target.is(Is::HAS_VARIABLES) || target.is_no_infer() {
            return;
        }
        if source == self.c.t.wildcard || source == self.c.t.error {
            let outer = self.spreading.replace(source);
            self.walk(target, target);
            self.spreading = outer;
            return;
        }
        if let (Some(own), Some(other)) = (source.alias.get(), target.alias.get())
            && own.0 == other.0
            && target.is(Is::COMPOUND)
            && source != target
        {
            own.1.iter().zip(other.1).for_each(|(&source, &target)| self.walk(source, target));
            return;
        }
        if source == target && source.is(Is::COMPOUND) {
            return source.parts().iter().for_each(|&part| self.walk(part, part));
        }
        if target.is(Is::UNION)
            || target.is(Is::INTERSECTION) && !source.is(Is::UNION) && target.may_be(Is::INSTANTIABLE)
        {
            let Some(rest) = self.match_members(source, target) else { return };
            (source, target) = rest;
        }
        target = self.c.actual_variable(target);
        if target.is(Is::VARIABLE) {
            if let Some(cell) = self.inference.evidence_for(target) {
                return self.add_candidate(cell, source, target);
            }
            let simple = self.c.simplified(target, false);
            if simple != target {
                self.walk(source, simple);
            }
        }
        if !self.same_forms(source, target) {
            self.different_forms(source, target);
        }
    }

    /// Pairs off the members that both sides have, and gives what remains of each.
    fn match_members(&mut self, source: Type<'a>, target: Type<'a>) -> Option<(Type<'a>, Type<'a>)> {
        let is_union = target.is(Is::UNION);
        let mut sources: TypeVec<'a> =
            if source.is(target.flags & Is::COMPOUND) { source.parts().into() } else { smallvec![source] };
        let mut targets = TypeVec::from_slice(target.parts());
        for closely in [false, true].into_iter().take(1 + usize::from(is_union)) {
            let mut matched = (TypeVec::new(), TypeVec::new());
            for (&target, &source) in targets.iter().cartesian_product(&sources) {
                let is_match = match closely {
                    true => source.is(Is::OBJECT) && source.node().is_some() && source.node() == target.node(),
                    false => {
                        source == target
                            || !target.is(Is::HAS_VARIABLES) && {
                                target.is(Is::STRING | Is::NUMBER) && self.c.primitive_of(source) == target
                                    || self.c.is_related(source, target, Relation::Identity)
                            }
                    }
                };
                if is_match {
                    self.walk(source, target);
                    matched.0.push(source);
                    matched.1.push(target);
                }
            }
            sources.retain(|it| !matched.0.contains(it));
            targets.retain(|it| !matched.1.contains(it));
        }
        match (is_union, sources.is_empty(), targets.is_empty()) {
            (_, _, true) | (false, true, _) => None,
            (true, true, _) => {
                let rest = self.c.union(&targets);
                self.weakly(source, rest, Priority::SPECULATIVE_TUPLE);
                None
            }
            (true, ..) => Some((self.c.union(&sources), self.c.union(&targets))),
            (false, ..) => Some((self.c.intersection(&sources), self.c.intersection(&targets))),
        }
    }

    fn add_candidate(&mut self, cell: &Cell<Evidence<'a>>, source: Type<'a>, param: Type<'a>) {
        if source.is(Is::NON_INFERRABLE) {
            return;
        }
        let mut evidence = cell.get();
        if !evidence.is_fixed && self.priority <= evidence.priority {
            if self.priority < evidence.priority {
                evidence = Evidence { priority: self.priority, arity: evidence.arity, ..Evidence::NONE };
            }
            let candidate = self.spreading.unwrap_or(source);
            let list = if self.contravariant && !self.bivariant {
                &mut evidence.contra_candidates
            } else {
                &mut evidence.candidates
            };
            if !list.contains(&candidate) {
                *list = self.c.slice(&list.iter().copied().chain([candidate]).collect::<TypeVec<'a>>());
            }
            evidence.top_level &=
                self.priority.contains(Priority::RETURN_TYPE) || self.c.stands_alone_in(param, self.root, 0);
            cell.set(evidence);
            self.inference.reconsider();
        }
        self.achieved = self.achieved.min(Some(self.priority));
    }

    /// Walks two types that are built in the same way, and tells whether they are.
    fn same_forms(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        match (source.kind, target.kind) {
            (Kind::Keyof(source), Kind::Keyof(target)) => self.against(source, target),
            (Kind::Indexed(object, index), Kind::Indexed(other_object, other_index)) => {
                self.walk(object, other_object);
                self.walk(index, other_index);
            }
            (Kind::StringMapping(name, source), Kind::StringMapping(other, target)) if name == other => {
                self.walk(source, target)
            }
            (Kind::Deferred(..), Kind::Deferred(..)) => return false,
            _ => return self.by_arguments(source, target),
        }
        true
    }

    fn by_arguments(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        let (variances, sources, targets) = match self.c.shared_origin(source, target) {
            Some((generic, sources, targets)) => (self.c.variances(generic), sources, targets),
            None if self.c.is_array(source) && self.c.is_array(target)
                || source.is_tuple() && source.slots() == target.slots() =>
            {
                (None, self.c.arguments(source), self.c.arguments(target))
            }
            None => return false,
        };
        for (place, (&source, &target)) in sources.iter().zip(targets).enumerate() {
            if variances.is_some_and(|all| all[place].is_contravariant()) {
                self.against(source, target)
            } else {
                self.walk(source, target)
            }
        }
        true
    }

    fn different_forms(&mut self, source: Type<'a>, target: Type<'a>) {
        match (source.kind, target.kind) {
            (_, Kind::Keyof(operand)) if source.is_literal_union() || source.is(Is::STRING) => {
                let names = source
                    .variants()
                    .filter_map(|it| it.as_str())
                    .map(|name| self.c.property(name, Trait::empty(), self.c.t.any))
                    .collect_vec();
                let index =
                    source.is(Is::STRING).then_some(IndexInfo { key: source, value: self.c.t.empty, readonly: false });
                let object = self.c.built(self.c.members_from(&names, index.as_slice()), None, Is::empty());
                self.contravariant ^= true;
                self.weakly(object, operand, Priority::LITERAL_KEYOF);
                self.contravariant ^= true;
            }
            (Kind::Substitution(base, constraint), _) => {
                self.walk(base, target);
                let both = self.c.intersection(&[constraint, base]);
                self.weakly(both, target, Priority::SUBSTITUTE);
            }
            (_, Kind::Conditional(_)) => self.once(source, target, Self::conditional),
            (_, Kind::Union(targets)) => self.union(source, targets),
            (_, Kind::Intersection(targets)) => self.each(source, targets, true),
            (Kind::Union(sources), _) => sources.iter().for_each(|&source| self.walk(source, target)),
            (_, Kind::Template(texts, holes)) => self.template(source, texts, holes),
            _ => {
                let mut source = self.c.reduced(source);
                let hides_constraint =
                    self.priority.contains(Priority::NO_CONSTRAINTS) && source.is(Is::INTERSECTION | Is::INSTANTIABLE);
                if !hides_constraint && !self.c.is_generic_mapped(target) {
                    source = self.c.apparent(source);
                    if source.is(Is::UNION) {
                        return self.walk(source, target);
                    }
                }
                if source.is(Is::OBJECT | Is::INTERSECTION | Is::OPAQUE) && target.is(Is::OBJECT) {
                    self.once(source, target, Self::objects);
                }
            }
        }
    }

    /// Walks a pair unless it was walked before, or both types keep growing.
    fn once(&mut self, source: Type<'a>, target: Type<'a>, walk: fn(&mut Self, Type<'a>, Type<'a>)) {
        if let Some(&achieved) = self.visited.get(&(source, target)) {
            self.achieved = self.achieved.min(achieved);
            return;
        }
        self.visited.insert((source, target), None);
        let outer = self.achieved.replace(Priority::NONE_YET);
        self.sources.push(source);
        self.targets.push(target);
        if self.c.is_expanding(source, &self.sources, 2) && self.c.is_expanding(target, &self.targets, 2)
            || self.targets.len() > 50
        {
            self.achieved = None;
        } else {
            walk(self, source, target);
        }
        self.sources.pop();
        self.targets.pop();
        self.visited.insert((source, target), self.achieved);
        self.achieved = self.achieved.min(outer);
    }

    fn is_param(&self, ty: Type<'a>) -> bool {
        self.inference.params.contains(&ty)
    }

    /// A bare parameter in a union gets what no other member takes.
    fn union(&mut self, source: Type<'a>, targets: &[Type<'a>]) {
        let (params, others): (TypeVec<'a>, TypeVec<'a>) =
            targets.iter().copied().partition(|&target| self.is_param(target));
        let (mut unmatched, mut is_circular): (TypeVec<'a>, _) = (source.variants().collect(), false);
        for (&target, variant) in others.iter().cartesian_product(source.variants()) {
            let outer = self.achieved.replace(Priority::NONE_YET);
            self.walk(variant, target);
            unmatched.retain(|it| *it != variant || self.achieved != Some(self.priority));
            is_circular |= self.achieved.is_none();
            self.achieved = self.achieved.min(outer);
        }
        if let ([param], false, false) = (&*params, is_circular, unmatched.is_empty()) {
            let rest = self.c.union(&unmatched);
            return self.walk(rest, *param);
        }
        params.into_iter().for_each(|param| self.weakly(source, param, Priority::NAKED_IN_UNION));
    }

    fn each(&mut self, source: Type<'a>, targets: &[Type<'a>], is_intersection: bool) {
        let (params, others): (TypeVec<'a>, TypeVec<'a>) =
            targets.iter().copied().partition(|&target| self.is_param(target));
        others.into_iter().for_each(|target| self.walk(source, target));
        if !is_intersection || params.len() == 1 {
            params.into_iter().for_each(|param| self.weakly(source, param, Priority::NAKED_IN_UNION));
        }
    }

    fn conditional(&mut self, source: Type<'a>, target: Type<'a>) {
        let Kind::Conditional(written) = target.kind else { return };
        let parts = self.c.conditional_parts(written);
        if let Kind::Conditional(own) = source.kind {
            let checked = [own, written].map(|written| self.c.checked_type(written));
            self.walk(checked[0], checked[1]);
            return self.c.conditional_parts(own).into_iter().zip(parts).for_each(|(own, part)| self.walk(own, part));
        }
        let outer = self.priority;
        self.priority.set(
            Priority::CONTRAVARIANT_CONDITIONAL,
            self.contravariant || outer.contains(Priority::CONTRAVARIANT_CONDITIONAL),
        );
        self.each(source, &parts[1..], false);
        self.priority = outer;
    }

    fn template(&mut self, source: Type<'a>, texts: &'a [&'a str], holes: Types<'a>) {
        let nothing = || texts.iter().all(|text| text.is_empty());
        let Some(parts) =
            self.c.match_template(source, texts).or_else(|| nothing().then(|| smallvec![self.c.t.never; holes.len()]))
        else {
            return;
        };
        for (part, &hole) in parts.into_iter().zip(holes) {
            let bound = self.is_param(hole).then(|| self.c.base_constraint(hole)).flatten();
            let literal = part.as_str().zip(bound).and_then(|(text, bound)| self.c.literal_printed_as(text, bound));
            self.walk(literal.unwrap_or(part), hole);
        }
    }

    fn objects(&mut self, source: Type<'a>, target: Type<'a>) {
        if self.by_arguments(source, target) {
            return;
        }
        if self.c.is_generic_mapped(source) && self.c.is_generic_mapped(target) {
            for part in [Checker::mapped_constraint, Checker::mapped_template] {
                let (own, other) = (part(self.c, source), part(self.c, target));
                self.walk(own, other);
            }
        }
        if target.is_mapped() && target.node().is_some_and(|node| node.child(MAPPED_NAME).is_none()) {
            let keys = self.c.mapped_constraint(target);
            if self.mapped(source, target, keys) {
                return;
            }
        }
        if source.is(Is::OPAQUE) && self.priority.contains(Priority::NO_CONSTRAINTS) {
            return;
        }
        let source = self.c.apparent(source);
        if source.is(Is::UNION) {
            return self.walk(source, target);
        }
        if self.c.is_array_or_tuple(source) && target.is_tuple() {
            return self.tuples(source, target);
        }
        if self.c.is_array_or_tuple(source) && self.c.is_array(target) {
            return self.indexes(source, target);
        }
        let java_parts = self.c.java_brand(target).map(|brand| self.c.java_parts(source, target, brand));
        if java_parts.is_none() && self.lacks_property(source, target) && self.lacks_property(target, source) {
            return;
        }
        for &property in java_parts.unwrap_or(self.c.members(target).properties) {
            if let Some(own) = self.c.property_of(source, property.0.name) {
                let wanted = self.c.type_of(property);
                if wanted.is(Is::HAS_VARIABLES) {
                    let own = self.c.type_of(own);
                    let (own, wanted) = (self.c.without_missing(own), self.c.without_missing(wanted));
                    self.walk(own, wanted);
                }
            }
        }
        self.signatures(source, target, false);
        self.signatures(source, target, true);
        self.indexes(source, target);
    }

    fn lacks_property(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        self.c.members(target).properties.iter().filter(|it| !it.is_optional()).any(|&wanted| {
            self.c.property_of(source, wanted.0.name).is_none_or(|own| {
                let wanted = Some(self.c.type_of(wanted)).filter(|ty| ty.is(Is::UNIT));
                wanted.is_some_and(|wanted| {
                    !self.c.type_of(own).is(Is::ANY) && self.c.type_of(own).plain() != wanted.plain()
                })
            })
        })
    }

    fn mapped(&mut self, source: Type<'a>, target: Type<'a>, keys: Type<'a>) -> bool {
        match keys.kind {
            Kind::Union(parts) | Kind::Intersection(parts) => {
                parts.iter().filter(|&&part| self.mapped(source, target, part)).count() > 0
            }
            Kind::Keyof(whole) => {
                let is_open = self.inference.evidence_for(whole).is_some_and(|cell| !cell.get().is_fixed);
                let reversed =
                    |c: &mut Checker<'a>| memo!(c.reversed[(source, target)], c.reverse_mapped(source, target));
                if let Some(ty) = (is_open && !source.is(Is::PATTERN)).then(|| reversed(self.c)).flatten() {
                    self.weakly(
                        ty,
                        whole,
                        if source.is(Is::NON_INFERRABLE) {
                            Priority::PARTIAL_HOMOMORPHIC
                        } else {
                            Priority::HOMOMORPHIC
                        },
                    );
                }
                true
            }
            Kind::Param(_) => {
                let own_keys = self.c.keyof(source);
                self.weakly(own_keys, keys, Priority::MAPPED_KEYS);
                if !self.c.constraint(keys).is_some_and(|bound| self.mapped(source, target, bound)) {
                    let members = self.c.apparent_members(source);
                    let values = members
                        .properties
                        .iter()
                        .map(|&it| self.c.type_of(it))
                        .chain(members.indexes.iter().map(|it| it.value))
                        .collect_vec();
                    let (value, template) = (self.c.union(&values), self.c.mapped_template(target));
                    self.walk(value, template);
                }
                true
            }
            _ => false,
        }
    }

    fn tuples(&mut self, source: Type<'a>, target: Type<'a>) {
        let (own, wanted) = (self.c.elements(source), self.c.elements(target));
        let (own_slots, slots) = (source.slots().unwrap_or(&[Slot::Rest]), target.slots().unwrap_or_default());
        let start = fixed_length(own_slots).min(fixed_length(slots));
        let end = if fixed_length(slots) < slots.len() {
            fixed_end(own_slots).min(fixed_end(slots)).min(own.len() - start)
        } else {
            0
        };
        let ends = own.iter().rev().zip(wanted.iter().rev()).take(end);
        own.iter().zip(&wanted).take(start).chain(ends).for_each(|(own, wanted)| self.walk(own.1, wanted.1));
        match (&own[start..own.len() - end], &wanted[start..wanted.len() - end]) {
            (&[(Slot::Rest, element)], middle) => {
                for &(slot, ty) in middle {
                    let part = if slot == Slot::Variadic { self.c.array_of(element) } else { element };
                    self.walk(part, ty);
                }
            }
            (_, &[(Slot::Rest, ty)]) => {
                self.c.element_slice(source, start, end, false).into_iter().for_each(|part| self.walk(part, ty))
            }
            (_, &[(Slot::Variadic, ty)]) => {
                let part = self.c.slice_tuple(source, start, end);
                self.weakly(
                    part,
                    ty,
                    if slots.ends_with(&[Slot::Optional]) { Priority::SPECULATIVE_TUPLE } else { Priority::empty() },
                );
            }
            (middle, &[(Slot::Variadic, first), (second_slot, second)]) if second_slot.is_variable() => {
                let by_bound = self.c.base_constraint(first).and_then(Type::slots).map(fixed_length);
                if let Some(arity) = self.inference.evidence_for(first).and_then(|cell| cell.get().arity).or(by_bound) {
                    let head = self.c.slice_tuple(source, start, end + middle.len().saturating_sub(arity));
                    let tail = self.c.slice_tuple(source, start + arity, end);
                    let second = if second_slot == Slot::Rest { self.c.array_of(second) } else { second };
                    self.walk(head, first);
                    self.walk(tail, second);
                }
            }
            _ => {}
        }
    }

    /// Matches signatures from the last, since the last overload is usually the most general.
    fn signatures(&mut self, source: Type<'a>, target: Type<'a>, construct: bool) {
        let (own, wanted) =
            (self.c.members(source).signatures(construct), self.c.members(target).signatures(construct));
        for (place, &signature) in wanted.iter().enumerate().filter(|_| !own.is_empty()) {
            let (source, target) = (
                self.c.at_constraints(own[(own.len() + place).saturating_sub(wanted.len())]),
                self.c.erased(signature),
            );
            let is_method = target.declaration.is_some_and(|node| matches!(node.kind(), METHOD | CONSTRUCTOR));
            let is_bivariant = self.bivariant || is_method;
            let outer = replace(&mut self.bivariant, is_bivariant);
            let is_strict = self.c.options.strict_function_types || self.priority.contains(Priority::ALWAYS_STRICT);
            let is_placeholder = source.declaration.is_none() && source.params.is_empty() && !construct;
            if !is_placeholder {
                for (own, wanted) in self.c.param_pairs(source, target) {
                    if is_strict { self.against(own, wanted) } else { self.walk(own, wanted) }
                }
            }
            self.bivariant = outer;
            self.c.result_pair(source, target).into_iter().for_each(|(own, wanted)| self.walk(own, wanted));
        }
    }

    fn indexes(&mut self, source: Type<'a>, target: Type<'a>) {
        let priority = if source.is_mapped() && target.is_mapped() { Priority::HOMOMORPHIC } else { Priority::empty() };
        for info in self.c.members(target).indexes {
            let values =
                if self.c.has_implicit_index(source) { self.c.values_under(source, info.key) } else { TypeVec::new() };
            let implied = (!values.is_empty()).then(|| self.c.union(&values));
            let declared = self.c.index_for(source, info.key).map(|own| own.value);
            implied.into_iter().chain(declared).for_each(|value| self.weakly(value, info.value, priority));
        }
    }
}
