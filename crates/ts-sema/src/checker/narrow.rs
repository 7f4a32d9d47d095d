//! What a condition says about the reference that a flow walk follows.

use std::ops::Range;

use super::*;

/// How many `const` conditions may stand for one another.
const MAX_INLINED: u8 = 5;

impl<'a> Walk<'_, 'a> {
    /// `ty` where `test` is truthy, or falsy if not `holds`.
    pub(super) fn narrow(&mut self, ty: Type<'a>, test: Node<'a>, holds: bool) -> Type<'a> {
        let (outer, parent) = (test.with_parens(), test.with_parens().parent());
        let tests_presence = parent.has(Flags::OPTIONAL) && parent.kind().is_expr()
            || matches!(parent.operator(), QUESTION2 | QUESTION2_EQ);
        if tests_presence && parent.nth(0) == outer {
            return self.narrow_by_facts(ty, test, if holds { Facts::PRESENT } else { Facts::NULLISH });
        }
        match test.kind() {
            PAREN_EXPR | NON_NULL_EXPR | SATISFIES_EXPR => self.narrow(ty, test.nth(0), holds),
            SEQUENCE_EXPR => self.narrow(ty, test.last(), holds),
            PREFIX_EXPR if test.operator() == BANG => self.narrow(ty, test.nth(0), !holds),
            BINARY_EXPR => self.narrow_by_operator(ty, test, holds),
            CALL_EXPR => self.narrow_by_call(ty, test, holds),
            ASSIGN_EXPR => {
                let ty = self.narrow(ty, test.nth(1), holds);
                self.narrow_by_truth(ty, test.nth(0), holds)
            }
            NAME_REF if !self.matches(test) => {
                let Some(value) = self.aliased_condition(test) else { return self.narrow_by_truth(ty, test, holds) };
                self.inlined += 1;
                let narrowed = self.narrow(ty, value, holds);
                self.inlined -= 1;
                self.narrow_by_truth(narrowed, test, holds)
            }
            _ => self.narrow_by_truth(ty, test, holds),
        }
    }

    /// The initialiser of a `const` that has no annotation.
    fn constant_declaration(&mut self, name: Node<'a>) -> Option<Node<'a>> {
        let declaration = self.c.referenced_value(name)?.value_declaration()?;
        (declaration.is_constant() && declaration.root_declaration().ty().is_none()).then_some(declaration)
    }

    fn aliased_condition(&mut self, name: Node<'a>) -> Option<Node<'a>> {
        let value = self
            .constant_declaration(name)
            .filter(|it| it.is(VAR_DECL) && it.end() <= name.start() && self.inlined < MAX_INLINED)?
            .expr()?;
        self.c.is_constant_reference(self.reference).then_some(value)
    }

    fn narrow_by_truth(&mut self, ty: Type<'a>, test: Node<'a>, holds: bool) -> Type<'a> {
        self.narrow_by_facts(ty, test, if holds { Facts::TRUTHY } else { Facts::FALSY })
    }

    /// `ty` where the value of `test` has one of `facts`.
    fn narrow_by_facts(&mut self, mut ty: Type<'a>, test: Node<'a>, facts: Facts) -> Type<'a> {
        if self.matches(test) {
            return self.c.narrow_to_facts(ty, facts);
        }
        if !facts.intersects(Facts::FALSY | Facts::UNDEFINED) && self.is_in_chain(test) {
            ty = self.c.non_nullable(ty);
        }
        self.narrow_by_discriminant(ty, test, |walk, value| walk.c.with_facts(value, facts))
    }

    /// Whether the reference is what some `?.` in `node` tests, or comes before one.
    pub(super) fn is_in_chain(&mut self, mut node: Node<'a>) -> bool {
        while node.has(Flags::CHAIN) {
            node = node.nth(0);
            if self.matches(node) {
                return true;
            }
        }
        false
    }

    /// The property of the reference that `node` reads, directly or through a constant.
    fn property_read_by(&mut self, node: Node<'a>) -> Option<&'a str> {
        let node = value_part(node);
        if node.is_access() {
            return self.matches(node.nth(0)).then(|| self.c.accessed_name(node))?;
        }
        let declaration = match self.subject.path.pattern() {
            _ if !node.is(NAME_REF) => return None,
            Some(pattern) => {
                let element = self.c.referenced_value(node)?.value_declaration().filter(|it| it.parent() == pattern)?;
                let by_place = pattern.is(ARRAY_PATTERN) || pattern.is(PARAM_LIST);
                return if by_place {
                    Some(self.c.text(element.place_in_parent().to_string()))
                } else {
                    self.c.key_of(element.binding_key()?)
                };
            }
            None => self.constant_declaration(node)?,
        };
        match declaration.expr() {
            Some(value) => (declaration.is(VAR_DECL) && value.is_access()).then(|| self.property_read_by(value))?,
            None => {
                let whole = declaration.parent().parent().expr().filter(|_| declaration.parent().is(OBJECT_PATTERN))?;
                self.matches(whole).then(|| self.c.key_of(declaration.binding_key()?))?
            }
        }
    }

    /// Keeps the variants whose discriminant, which `access` reads, survives `narrow`.
    fn narrow_by_discriminant(
        &mut self,
        ty: Type<'a>,
        access: Node<'a>,
        narrow: impl FnOnce(&mut Self, Type<'a>) -> Type<'a>,
    ) -> Type<'a> {
        let declared = self.subject.declared;
        let Some(name) = (declared.is(Is::UNION) || ty.is(Is::UNION)).then(|| self.property_read_by(access)).flatten()
        else {
            return ty;
        };
        let union = if ty.variants().all(|variant| declared.includes(variant)) { declared } else { ty };
        let (union, present) = (self.c.without(union, Is::NULLISH), self.c.without(ty, Is::NULLISH));
        let is_discriminant = self.c.is_discriminant(union, name);
        let Some(mut value) = is_discriminant.then(|| self.c.type_of_property_named(present, name)).flatten() else {
            return ty;
        };
        if present != ty && access.has(Flags::CHAIN) {
            value = self.c.or_undefined(value);
        }
        let narrowed = narrow(self, value);
        self.c.filter(ty, |c, variant| match c.property_or_index(variant, name) {
            _ if narrowed.is(Is::NEVER) => false,
            Some(own)
                if own.is(Is::STRING_LITERAL) && narrowed.variants().all(|it| it.flags - Is::FRESH == own.flags) =>
            {
                narrowed.includes(own) || narrowed.includes(c.fresh(own))
            }
            Some(own) => !own.is(Is::NEVER) && c.overlaps(narrowed, own),
            None => true,
        })
    }

    fn narrow_by_operator(&mut self, ty: Type<'a>, test: Node<'a>, holds: bool) -> Type<'a> {
        let (left, right) = (test.nth(0), test.nth(1));
        match test.operator() {
            EQ2 | EQ3 | NOT_EQ | NOT_EQ2 => {
                let (equal, strict) =
                    (holds == matches!(test.operator(), EQ2 | EQ3), matches!(test.operator(), EQ3 | NOT_EQ2));
                let narrowed = self.narrow_by_comparison(ty, left, right, equal, strict);
                if narrowed == ty { self.narrow_by_comparison(ty, right, left, equal, strict) } else { narrowed }
            }
            INSTANCEOF_KW if self.matches(left) => self.narrow_by_instance(ty, right, holds),
            INSTANCEOF_KW if holds && self.is_in_chain(left) => self.c.non_nullable(ty),
            IN_KW => self.narrow_by_in(ty, left, right, holds),
            operator @ (AMP2 | PIPE2) => {
                let decides = operator == PIPE2;
                let going_on = self.narrow(ty, left, !decides);
                let by_right = self.narrow(going_on, right, holds);
                let by_left = if holds == decides { self.narrow(ty, left, holds) } else { self.c.t.never };
                self.c.union(&[by_left, by_right])
            }
            _ => ty,
        }
    }

    fn narrow_by_comparison(
        &mut self,
        mut ty: Type<'a>,
        operand: Node<'a>,
        other: Node<'a>,
        equal: bool,
        strict: bool,
    ) -> Type<'a> {
        let (operand, other) = (value_part(operand), other.skip_parens());
        if operand.is_operation(PREFIX_EXPR, TYPEOF_KW) {
            let facts = other.is_string().then(|| typeof_facts(&other.spelling())).flatten();
            return facts.map_or(ty, |facts| {
                self.narrow_by_typeof(ty, operand.nth(0), if equal { facts } else { Facts::KINDS - facts }, equal)
            });
        }
        if self.matches(operand) {
            let value = self.c.flow_operand(other);
            return self.c.narrow_by_equality(ty, value, equal, strict);
        }
        if self.is_in_chain(operand) {
            let value = self.c.flow_operand(other);
            let absent = if strict { Is::UNDEFINED } else { Is::NULLISH };
            if value.variants().all(|it| if equal { !it.is(Is::TOP | absent) } else { it.is(absent) }) {
                ty = self.c.non_nullable(ty);
            }
        }
        if matches!(other.operator(), TRUE_KW | FALSE_KW) && !operand.is_access() && !operand.is(NAME_REF) {
            return self.narrow(ty, operand, equal == (other.operator() == TRUE_KW));
        }
        if equal && operand.is(MEMBER_EXPR) && operand.last().text() == "constructor" && self.matches(operand.nth(0)) {
            let class = self.c.flow_operand(other);
            let instance = self.c.type_of_property_named(class, "prototype").filter(|it| !it.is(Is::ANY));
            return instance.map_or(ty, |instance| {
                if ty.is(Is::ANY) { instance } else { self.c.filter(ty, |c, it| c.is_subtype(it, instance)) }
            });
        }
        self.narrow_by_discriminant(ty, operand, |walk, discriminant| {
            let value = walk.c.flow_operand(other);
            walk.c.narrow_by_equality(discriminant, value, equal, strict)
        })
    }

    /// `ty` where `operand` is of one of `kinds`. If `positive`, the kinds were named, and not ruled out.
    fn narrow_by_typeof(&mut self, mut ty: Type<'a>, operand: Node<'a>, kinds: Facts, positive: bool) -> Type<'a> {
        let narrow = |c: &mut Checker<'a>, ty| {
            if positive { c.narrow_to_kinds(ty, kinds) } else { c.narrow_to_facts(ty, kinds) }
        };
        if self.matches(operand) {
            return narrow(self.c, ty);
        }
        if !kinds.contains(Facts::UNDEFINED) && self.is_in_chain(value_part(operand)) {
            ty = self.c.non_nullable(ty);
        }
        self.narrow_by_discriminant(ty, operand, |walk, value| narrow(walk.c, value))
    }

    fn narrow_by_in(&mut self, ty: Type<'a>, key: Node<'a>, object: Node<'a>, holds: bool) -> Type<'a> {
        if key.is(PRIVATE_NAME_REF) {
            let class =
                key.enclosing_class().filter(|_| self.matches(object)).and_then(|class| self.c.symbol_of(class));
            let instance = class.map(|class| self.c.declared_type(class));
            return instance.map_or(ty, |instance| self.c.narrow_to_candidate(ty, instance, holds, true));
        }
        let own = self
            .subject
            .path
            .split_last()
            .filter(|&(_, length)| self.c.options.exact_optional && self.matches_prefix(object, length));
        if own.is_none() && !self.matches(object) {
            return ty;
        }
        let key_type = self.c.flow_operand(key);
        let Some(name) = self.c.key_name(key_type) else { return ty };
        if let Some((own, _)) = own {
            return if own == name && holds { self.c.without_missing(ty) } else { ty };
        }
        let may_be = |c: &mut Checker<'a>, variant, present: bool| match c.property_of(variant, name) {
            Some(property) => present || property.is_optional(),
            None => !present || c.index_for_name(variant, name).is_some(),
        };
        if ty.variants().any(|variant| may_be(self.c, variant, true)) {
            return self.c.filter(ty, |c, variant| may_be(c, variant, holds));
        }
        let record = self.c.global_type("Record", &[key_type.plain(), self.c.t.unknown]);
        if holds { self.c.intersection(&[ty, record]) } else { ty }
    }

    fn narrow_by_instance(&mut self, ty: Type<'a>, class: Node<'a>, holds: bool) -> Type<'a> {
        let class = self.c.flow_operand(class);
        let custom =
            self.c.type_of_property_named(class, "\0hasInstance").and_then(|test| self.c.single_signature(test, false));
        if let Some(guarded) = custom.and_then(|test| self.c.predicate(test)?.ty) {
            return self.c.narrow_to_candidate(ty, guarded, holds, true);
        }
        let instance = self.c.map(class, |c, class| {
            c.type_of_property_named(class, "prototype").filter(|it| !it.is(Is::ANY)).unwrap_or_else(|| {
                let results = c.signatures(class, true).iter().map(|&it| c.erased(it)).collect_vec();
                let results = results.into_iter().map(|it| c.return_type(it)).collect_vec();
                if results.is_empty() { c.t.empty } else { c.union(&results) }
            })
        });
        let says_nothing = class.is(Is::ANY)
            || ty.is(Is::ANY) && self.c.is_any_object(instance)
            || !holds && (!instance.is(Is::OBJECT) || instance == self.c.t.empty);
        if class == self.c.t.error && holds {
            class
        } else if says_nothing {
            ty
        } else {
            self.c.narrow_to_candidate(ty, instance, holds, true)
        }
    }

    fn narrow_by_call(&mut self, ty: Type<'a>, call: Node<'a>, holds: bool) -> Type<'a> {
        let callee = call.nth(0).skip_parens();
        let mut subjects = call.last().children().chain(callee.is_access().then(|| callee.nth(0)));
        let is_involved =
            subjects.any(|it| self.matches(it) || self.is_in_chain(it) || it.is_access() && self.matches(it.nth(0)));
        let predicate =
            is_involved.then(|| self.c.effect_of(call)).flatten().and_then(|signature| self.c.predicate(signature));
        let ty = if holds && self.is_in_chain(call) { self.c.non_nullable(ty) } else { ty };
        match predicate.filter(|it| !it.asserts && (holds || !call.has(Flags::CHAIN))) {
            Some(predicate) => self.narrow_by_predicate(ty, call, predicate, holds),
            None => ty,
        }
    }

    pub(super) fn narrow_by_effect(&mut self, ty: Type<'a>, call: Node<'a>) -> Type<'a> {
        let Some(signature) = self.c.effect_of(call) else { return ty };
        match self.c.predicate(signature) {
            _ if self.c.ends_flow(call, signature) => self.c.t.unreachable,
            Some(predicate) if predicate.asserts => self.narrow_by_predicate(ty, call, predicate, true),
            _ => ty,
        }
    }

    fn narrow_by_predicate(
        &mut self,
        mut ty: Type<'a>,
        call: Node<'a>,
        predicate: Predicate<'a>,
        holds: bool,
    ) -> Type<'a> {
        let receiver = Some(call.nth(0).skip_parens()).filter(|callee| callee.is_access()).map(|callee| callee.nth(0));
        let Some(argument) = predicate.subject.map_or(receiver, |place| call.last().children().nth(place)) else {
            return ty;
        };
        let Some(candidate) = predicate.ty else { return self.narrow(ty, argument, true) };
        if ty.is(Is::ANY) && self.c.is_any_object(candidate) {
            return ty;
        }
        if self.matches(argument) {
            return self.c.narrow_to_candidate(ty, candidate, holds, false);
        }
        let is_present = if holds {
            !self.c.has_facts(candidate, Facts::UNDEFINED)
        } else {
            candidate.variants().all(|it| it.is(Is::NULLISH))
        };
        if is_present && self.is_in_chain(argument) {
            ty = self.c.non_nullable(ty);
        }
        self.narrow_by_discriminant(ty, argument, |walk, value| {
            walk.c.narrow_to_candidate(value, candidate, holds, false)
        })
    }

    /// `ty` where one of `clauses` matched. If there are none, no clause did.
    pub(super) fn narrow_by_switch(&mut self, mut ty: Type<'a>, switch: Node<'a>, clauses: Range<usize>) -> Type<'a> {
        let subject = switch.nth(0).skip_parens();
        if subject.operator() == TRUE_KW {
            return self.narrow_by_true_switch(ty, switch, clauses);
        }
        let is_typeof = subject.is_operation(PREFIX_EXPR, TYPEOF_KW);
        let operand = if is_typeof { subject.nth(0) } else { subject };
        if !self.matches(operand) && !self.is_in_chain(operand) && self.property_read_by(operand).is_none() {
            return ty;
        }
        let all = self.c.case_types(switch);
        let (chosen, others) = (&all[clauses.clone()], all[..clauses.start].iter().chain(&all[clauses.end..]));
        let is_default = chosen.is_empty() || chosen.contains(&None);
        if is_typeof {
            let kinds = |case: &Option<Type<'a>>| typeof_facts(case.as_ref()?.as_str()?);
            let kinds = if is_default {
                Facts::KINDS - others.filter_map(kinds).collect()
            } else {
                chosen.iter().filter_map(kinds).collect()
            };
            return self.narrow_by_typeof(ty, operand, kinds, !is_default);
        }
        let narrow = |c: &mut Checker<'a>, ty: Type<'a>| {
            let matched = c.union(&chosen.iter().flatten().copied().collect_vec());
            let matched = if matched.is(Is::NEVER) { matched } else { c.narrow_by_equality(ty, matched, true, true) };
            let unmatched = all
                .iter()
                .flatten()
                .filter(|_| is_default)
                .fold(ty, |ty, &case| c.narrow_by_equality(ty, case, false, true));
            if is_default { c.union(&[matched, unmatched]) } else { matched }
        };
        if self.matches(subject) {
            return narrow(self.c, ty);
        }
        if !is_default && !chosen.iter().flatten().any(|case| case.is(Is::UNDEFINED)) && self.is_in_chain(subject) {
            ty = self.c.non_nullable(ty);
        }
        self.narrow_by_discriminant(ty, subject, |walk, value| narrow(walk.c, value))
    }

    fn narrow_by_true_switch(&mut self, ty: Type<'a>, switch: Node<'a>, clauses: Range<usize>) -> Type<'a> {
        let tests = switch.all(CASE_CLAUSE).map(Node::expr).collect_vec();
        let chosen = &tests[clauses.clone()];
        let is_default = chosen.is_empty() || chosen.contains(&None);
        let failed = tests[..clauses.start].iter().chain(if is_default { &tests[clauses.end..] } else { &[] });
        let ty = failed.flatten().fold(ty, |ty, &test| self.narrow(ty, test, false));
        let outcomes = chosen.iter().flatten().map(|&test| self.narrow(ty, test, true)).collect_vec();
        if is_default { ty } else { self.c.union(&outcomes) }
    }
}

impl<'a> Checker<'a> {
    /// `Object` and `Function` say too little to narrow `any`.
    fn is_any_object(&mut self, ty: Type<'a>) -> bool {
        self.is_global(ty, "Object") || self.is_global(ty, "Function")
    }

    /// Whether a reference cannot change, so that a condition saved earlier still holds for it.
    fn is_constant_reference(&mut self, node: Node<'a>) -> bool {
        match node.kind() {
            NAME_REF => self.referenced_value(node).is_some_and(|symbol| self.last_assignment(symbol).is_none()),
            MEMBER_EXPR | INDEX_EXPR => {
                self.is_constant_reference(node.nth(0)) && {
                    let owner = self.flow_operand(node.nth(0));
                    self.accessed_name(node)
                        .and_then(|name| self.property_of(owner, name))
                        .is_some_and(|it| it.is(Trait::READONLY))
                }
            }
            kind => matches!(kind, THIS_EXPR | OBJECT_PATTERN | ARRAY_PATTERN | PARAM),
        }
    }

    fn narrow_by_equality(&mut self, ty: Type<'a>, value: Type<'a>, equal: bool, strict: bool) -> Type<'a> {
        if ty.is(Is::ANY) || value.is(Is::NULLISH) && !self.options.strict_null_checks {
            return ty;
        }
        if value.is(Is::NULLISH) {
            let facts = if strict { self.facts(value) & Facts::NULLISH } else { Facts::NULLISH };
            return self.narrow_to_facts(ty, if equal { facts } else { Facts::KINDS - facts });
        }
        if !equal {
            let is_value = |c: &mut Self, it: Type<'a>| {
                c.constraint_or_self(it).factors().any(|unit| unit.is(Is::UNIT) && c.overlaps(unit, value))
            };
            return if value.is(Is::UNIT) { self.filter(ty, |c, variant| !is_value(c, variant)) } else { ty };
        }
        if strict && (ty.is(Is::UNKNOWN) || ty.variants().any(|variant| self.is_empty_object(variant))) {
            let known =
                self.map(value, |c, it| if it.is(Is::OBJECT) && !c.is_empty_object(it) { c.t.object } else { it });
            if known.variants().all(|it| it.is(Is::PRIMITIVE | Is::NON_PRIMITIVE)) {
                return known;
            }
        }
        let coerces = |it: Type<'a>| it.is(Is::NUMBER | Is::STRING | Is::BOOLEAN_LIKE);
        let kept =
            self.filter(ty, |c, variant| c.overlaps(variant, value) || !strict && coerces(variant) && coerces(value));
        self.map(kept, |c, variant| match variant.is(Is::STRING | Is::NUMBER | Is::BIGINT | Is::TEMPLATE) {
            true => Some(c.filter(value, |c, it| c.primitive_of(it) == c.primitive_of(variant)))
                .filter(|it| it.is_literal_union())
                .unwrap_or(variant),
            false => variant,
        })
    }

    /// `ty` where `typeof` says that it is one of `kinds`.
    fn narrow_to_kinds(&mut self, ty: Type<'a>, kinds: Facts) -> Type<'a> {
        if ty.is(Is::ANY) && kinds.intersects(Facts::OBJECT | Facts::FUNCTION) {
            return ty;
        }
        let (function, t) = (self.global_type("Function", &[]), &self.t);
        let implied = [t.string, t.number, t.bigint, t.boolean, t.symbol, t.object, function, t.undefined, t.null];
        let mut results = TypeVec::new();
        for (kind, implied) in Facts::KINDS.iter().zip(implied).filter(|(kind, _)| kinds.contains(*kind)) {
            results.push(self.map(ty, |c, variant| {
                if c.is_related(variant, implied, Relation::StrictSubtype) {
                    c.with_facts(variant, kind)
                } else if c.is_subtype(implied, variant) {
                    implied
                } else if c.has_facts(variant, kind) {
                    c.intersection(&[variant, implied])
                } else {
                    c.t.never
                }
            }));
        }
        self.union(&results)
    }

    /// `ty` where a value is, or is not, a `candidate`. `by_ancestry` is for `instanceof`.
    fn narrow_to_candidate(&mut self, ty: Type<'a>, candidate: Type<'a>, holds: bool, by_ancestry: bool) -> Type<'a> {
        if !holds {
            if ty == self.t.error || candidate == self.t.error {
                return ty;
            }
            if by_ancestry || ty == candidate {
                return self.filter(ty, |c, variant| ty != candidate && !c.is_derived_from(variant, candidate));
            }
            let matching = self.narrow_to_candidate(ty, candidate, true, false);
            return self.filter(ty, |_, variant| !matching.includes(variant));
        }
        if ty.is(Is::TOP) || ty == candidate || candidate == self.t.error {
            return if ty == self.t.error { ty } else { candidate };
        }
        let is_within = |c: &mut Self, inner, outer| {
            if by_ancestry { c.is_derived_from(inner, outer) } else { c.is_subtype(inner, outer) }
        };
        let narrowed = self.map(candidate, |c, wanted| {
            let related = c.map(ty, |c, variant| match () {
                _ if if by_ancestry {
                    c.is_derived_from(variant, wanted)
                } else {
                    c.is_related(variant, wanted, Relation::StrictSubtype)
                } =>
                {
                    variant
                }
                _ if is_within(c, wanted, variant) => wanted,
                _ if is_within(c, variant, wanted) => variant,
                _ => c.t.never,
            });
            if !related.is(Is::NEVER) {
                return related;
            }
            c.map(ty, |c, variant| {
                let bound = c.base_constraint(variant).unwrap_or(c.t.unknown);
                if variant.may_be(Is::INSTANTIABLE) && (bound.is(Is::UNKNOWN) || is_within(c, wanted, bound)) {
                    c.intersection(&[variant, wanted])
                } else {
                    c.t.never
                }
            })
        });
        match () {
            _ if !narrowed.is(Is::NEVER) => narrowed,
            _ if self.is_subtype(candidate, ty) => candidate,
            _ if self.is_assignable(ty, candidate) => ty,
            _ if self.is_assignable(candidate, ty) => candidate,
            _ => self.intersection(&[ty, candidate]),
        }
    }

    /// A function of one `return` that is true exactly when a parameter has a narrower type is a type guard.
    pub(super) fn infer_predicate(&mut self, signature: Signature<'a>, function: Node<'a>) -> Option<Predicate<'a>> {
        let body = function.body().filter(|_| {
            !function.has(Flags::ASYNC | Flags::STAR) && !signature.params.is_empty() && !function.is(CONSTRUCTOR)
        })?;
        if self.is_inferring_return(signature) || !self.return_type(signature).is(Is::BOOLEAN) {
            return None;
        }
        let test =
            if body.is(BLOCK) { function.in_body(RETURN_STMT).into_iter().exactly_one().ok()?.first()? } else { body };
        let flow = self.file_of(test).module.flow_at(test);
        function.params().enumerate().filter(|(_, param)| !param.has(Flags::REST)).find_map(|(place, param)| {
            let symbol = self.symbol_of(param).filter(|&symbol| self.last_assignment(symbol).is_none())?;
            let declared = Some(self.type_of_symbol(symbol)).filter(|ty| !ty.is(Is::BOOLEAN))?;
            let before = self.flow_type_at(param, flow, declared, declared);
            let subject = self.subject_for(param, declared)?;
            let mut walk = self.walker_for(param, subject);
            let when_true = Some(walk.narrow(before, test, true)).filter(|&ty| ty != declared)?;
            let is_exact = before == declared && walk.narrow(when_true, test, false).is(Is::NEVER);
            is_exact.then_some(Predicate { asserts: false, subject: Some(place), ty: Some(when_true) })
        })
    }
}
