//! Which code can run, given calls that never return and switches that cover every case.

use super::*;

impl<'a> Checker<'a> {
    /// Whether some path from the start of the body reaches `flow`, which is in the file of `place`.
    pub(super) fn is_reachable(&mut self, place: Node<'a>, flow: FlowId) -> bool {
        self.has_path(
            place,
            flow,
            |c, node| match node.kind() {
                CALL_EXPR => c.effect_of(node).is_some_and(|signature| c.ends_flow(node, signature)),
                _ => c.is_exhaustive(node),
            },
            true,
        )
    }

    /// Whether `flow` can be reached without a call of `super`.
    pub(super) fn may_precede_super(&mut self, place: Node<'a>, flow: FlowId) -> bool {
        self.has_path(place, flow, |_, node| node.is(CALL_EXPR) && node.nth(0).is(SUPER_EXPR), false)
    }

    /// Searches backwards for the start, but not through a call or an unmatched switch that `blocks`.
    fn has_path(
        &mut self,
        place: Node<'a>,
        flow: FlowId,
        blocks: fn(&mut Self, Node<'a>) -> bool,
        remember: bool,
    ) -> bool {
        let (module, root) = (self.file_of(place).module, place.tree().root());
        let (mut pending, mut seen): (SmallVec<[FlowId; 8]>, _) = (smallvec![flow], FxHashSet::default());
        while let Some(next) = pending.pop() {
            let step = &module.flows[next as usize];
            if matches!(step, Flow::Start(_)) || remember && self.last_reachable == Some((root, next)) {
                self.last_reachable = if remember { Some((root, flow)) } else { self.last_reachable };
                return true;
            }
            match *step {
                Flow::Call { call: node, .. } | Flow::Switch { statement: node, start: 0, end: 0, .. }
                    if blocks(self, module.tree.node(node)) => {}
                Flow::Join(_) if seen.insert(next) => pending.extend(module.edges(next).iter().rev().copied()),
                Flow::Loop(_) => pending.extend(module.edges(next).first().copied()),
                Flow::Reduce { edges, before, .. } => {
                    pending.extend(self.has_path(place, before, blocks, false).then_some(edges))
                }
                _ => pending.extend(step.before()),
            }
        }
        false
    }

    /// Whether a function can run off the end of its body.
    pub(super) fn can_finish(&mut self, function: Node<'a>) -> bool {
        self.is_reachable(function, self.file_of(function).module.flow_at_end(function))
    }

    pub(super) fn ends_flow(&mut self, call: Node<'a>, signature: Signature<'a>) -> bool {
        match self.predicate(signature) {
            Some(Predicate { asserts: true, subject: Some(place), ty: None }) => {
                call.last().children().nth(place).is_some_and(|it| it.text() == "false")
            }
            _ => self.return_type(signature).is(Is::NEVER),
        }
    }

    /// The signature of a call that is a type guard, asserts something or never returns.
    pub(super) fn effect_of(&mut self, call: Node<'a>) -> Option<Signature<'a>> {
        memo!(self.effects[call], self.compute_effect(call))
    }

    fn compute_effect(&mut self, call: Node<'a>) -> Option<Signature<'a>> {
        let callee = call.nth(0);
        let ty = match callee.kind() {
            SUPER_EXPR => return None,
            _ if call.parent().is(EXPR_STMT) || call.parent().is(SEQUENCE_EXPR) => self.explicit_type(callee)?,
            _ => self.flow_operand(callee),
        };
        let ty = self.non_nullable(ty);
        let has_effect = |c: &mut Self, signature: Signature<'a>| {
            let result = signature.declaration.and_then(Node::ty);
            let is_plain = result.is_some_and(|it| !it.is(TYPE_PREDICATE) && !c.type_from(it).is(Is::NEVER));
            !is_plain && (result.is_some() || c.predicate(signature).is_some())
        };
        let signature = match *self.signatures(ty, false) {
            [only] if only.type_params.is_empty() => only,
            ref all if all.iter().any(|&signature| has_effect(self, signature)) => {
                self.resolve_call(call, Mode::empty())?
            }
            _ => return None,
        };
        has_effect(self, signature).then_some(signature)
    }

    /// The type of a dotted name, if annotations alone give it. Statements then need no inference to be skipped.
    fn explicit_type(&mut self, node: Node<'a>) -> Option<Type<'a>> {
        let is_explicit = |declaration: Option<Node<'a>>| {
            declaration.is_none_or(|it| {
                !matches!(it.kind(), VAR_DECL | PARAM | PROPERTY | BINDING_ELEMENT | PROPERTY_ASSIGNMENT)
                    || it.ty().is_some()
                    || it.declaring_loop().is_some()
            })
        };
        match node.kind() {
            NAME_REF => {
                let symbol = self.referenced_value(node)?;
                let symbol = self.follow(symbol, Meaning::VALUE)?;
                is_explicit(symbol.value_declaration()).then(|| self.type_of_symbol(symbol))
            }
            THIS_EXPR => self.declared_this(node.this_container()),
            SUPER_EXPR => Some(self.check(node)),
            MEMBER_EXPR => {
                let (owner, name) = (self.explicit_type(node.nth(0))?, self.key_of(node.last())?);
                self.property_of(owner, name).filter(|it| is_explicit(it.declaration())).map(|it| self.type_of(it))
            }
            PAREN_EXPR => self.explicit_type(node.nth(0)),
            _ => None,
        }
    }

    /// The type of each clause's test. That of `default` is `None`.
    pub(super) fn case_types(&mut self, switch: Node<'a>) -> &'a [Option<Type<'a>>] {
        memo!(self.cases[switch], {
            let types = switch
                .all(CASE_CLAUSE)
                .map(|clause| clause.expr().map(|test| self.flow_operand(test).plain()))
                .collect_vec();
            self.slice(&types)
        })
    }

    pub(super) fn is_exhaustive(&mut self, switch: Node<'a>) -> bool {
        if let Some(&known) = self.caches.exhaustive.get(&switch) {
            return known;
        }
        self.caches.exhaustive.insert(switch, false);
        let (subject, cases) = (switch.nth(0).skip_parens(), self.case_types(switch));
        let is_exhaustive = if subject.is_operation(PREFIX_EXPR, TYPEOF_KW) {
            let covered = cases.iter().filter_map(|case| typeof_facts(case.as_ref()?.as_str()?)).collect();
            let ty = self.type_of_expr(subject.nth(0));
            !self.has_facts(ty, Facts::KINDS - covered)
        } else {
            let ty = self.type_of_expr(subject);
            let ty = self.constraint_or_self(ty);
            ty == self.t.error
                || ty.is_literal_union()
                    && ty.variants().all(|variant| {
                        cases
                            .iter()
                            .flatten()
                            .any(|&case| case == variant.plain() || case.is(variant.flags & Is::NULLISH))
                    })
        };
        self.caches.exhaustive.insert(switch, is_exhaustive);
        is_exhaustive
    }
}

/// The values for which `typeof` gives `name`.
pub(super) fn typeof_facts(name: &str) -> Option<Facts> {
    Some(match name {
        "string" => Facts::STRING,
        "number" => Facts::NUMBER,
        "bigint" => Facts::BIGINT,
        "boolean" => Facts::BOOLEAN,
        "symbol" => Facts::SYMBOL,
        "undefined" => Facts::UNDEFINED,
        "object" => Facts::OBJECT | Facts::NULL,
        "function" => Facts::FUNCTION,
        _ => return None,
    })
}
