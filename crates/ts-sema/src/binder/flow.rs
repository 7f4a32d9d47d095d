//! Builds the flow graph. Its edges point backwards, from a use to what can have narrowed or assigned it.

use std::mem::{replace, take};

use super::*;
use crate::shape::is_logical;

pub(crate) type FlowId = u32;
pub(crate) const UNREACHABLE: FlowId = 0;

/// Nodes of the tree are given by index.
#[derive(Debug)]
pub(crate) enum Flow {
    Unreachable,
    /// The start of a body, with its function if that is created where it stands.
    Start(Option<u32>),
    Join(SmallVec<[FlowId; 4]>),
    /// The first edge enters the loop, and the others come back to it.
    Loop(SmallVec<[FlowId; 4]>),
    Assignment {
        target: u32,
        before: FlowId,
    },
    Condition {
        test: u32,
        holds: bool,
        before: FlowId,
    },
    /// One of the clauses `start..end` matched. If that range is empty, none did.
    Switch {
        statement: u32,
        start: u32,
        end: u32,
        before: FlowId,
    },
    /// A call that may assert something or never return.
    Call {
        call: u32,
        before: FlowId,
    },
    /// A `push` or an element assignment, which may grow the type of an empty array.
    Mutation {
        change: u32,
        before: FlowId,
    },
    /// Going back from here through a `finally` block, `join` has only the edges of `edges`.
    Reduce {
        join: FlowId,
        edges: FlowId,
        before: FlowId,
    },
}

impl Flow {
    /// The one step that leads to this one.
    pub(crate) fn before(&self) -> Option<FlowId> {
        match *self {
            Self::Unreachable | Self::Start(_) | Self::Join(_) | Self::Loop(_) => None,
            Self::Assignment { before, .. } | Self::Condition { before, .. } | Self::Switch { before, .. } => {
                Some(before)
            }
            Self::Call { before, .. } | Self::Mutation { before, .. } | Self::Reduce { before, .. } => Some(before),
        }
    }
}

/// Where each kind of jump goes.
#[derive(Default)]
pub(super) struct Targets<'t> {
    break_to: Option<FlowId>,
    continue_to: Option<FlowId>,
    return_to: Option<FlowId>,
    throw_to: Option<FlowId>,
    /// Labelled statements, with their `break` and `continue` targets.
    labels: Vec<(Node<'t>, FlowId, Option<FlowId>)>,
}

fn is_narrowable_reference(node: Node<'_>) -> bool {
    match node.kind() {
        NAME_REF | THIS_EXPR | SUPER_EXPR | META_PROPERTY => true,
        MEMBER_EXPR | PAREN_EXPR | NON_NULL_EXPR | ASSIGN_EXPR => is_narrowable_reference(node.nth(0)),
        INDEX_EXPR => {
            let key = node.nth(1);
            (key.is(LITERAL) || key.is_string() || key.is_entity_name()) && is_narrowable_reference(node.nth(0))
        }
        SEQUENCE_EXPR => is_narrowable_reference(node.last()),
        _ => false,
    }
}

fn can_narrow(test: Node<'_>) -> bool {
    match test.kind() {
        PAREN_EXPR | NON_NULL_EXPR | SATISFIES_EXPR => can_narrow(test.nth(0)),
        PREFIX_EXPR => matches!(test.operator(), BANG | TYPEOF_KW) && can_narrow(test.nth(0)),
        BINARY_EXPR => {
            matches!(test.operator(), EQ2 | EQ3 | NOT_EQ | NOT_EQ2 | INSTANCEOF_KW | IN_KW | AMP2 | PIPE2 | QUESTION2)
                && test.children().any(can_narrow)
        }
        SEQUENCE_EXPR => can_narrow(test.last()),
        CALL_EXPR => true,
        _ => is_narrowable_reference(test) || test.has(Flags::CHAIN),
    }
}

fn is_dotted_name(node: Node<'_>) -> bool {
    matches!(node.kind(), NAME_REF | THIS_EXPR | SUPER_EXPR)
        || matches!(node.kind(), MEMBER_EXPR | PAREN_EXPR) && is_dotted_name(node.nth(0))
}

fn short_circuits(node: Node<'_>) -> bool {
    match node.kind() {
        BINARY_EXPR => is_logical(node.operator()),
        ASSIGN_EXPR => node.operator().without_assignment().is_some_and(is_logical),
        _ => node.has(Flags::CHAIN),
    }
}

impl<'t> Binder<'t> {
    fn push(&mut self, flow: Flow) -> FlowId {
        self.module.flows.push(flow);
        self.module.flows.len() as FlowId - 1
    }

    fn join(&mut self) -> FlowId {
        self.push(Flow::Join(SmallVec::new()))
    }

    fn edge(&mut self, join: FlowId, from: FlowId) {
        if let Flow::Join(edges) | Flow::Loop(edges) = &mut self.module.flows[join as usize]
            && from != UNREACHABLE
            && edges.last() != Some(&from)
        {
            edges.push(from);
        }
    }

    fn jump(&mut self, target: Option<FlowId>) {
        let from = replace(&mut self.flow, UNREACHABLE);
        target.into_iter().for_each(|target| self.edge(target, from));
    }

    fn settled(&self, join: FlowId) -> FlowId {
        match &self.module.flows[join as usize] {
            Flow::Join(edges) if edges.len() <= 1 => edges.first().copied().unwrap_or(UNREACHABLE),
            _ => join,
        }
    }

    /// Continues at `join`, which the current flow also reaches.
    fn arrive(&mut self, join: FlowId) {
        self.edge(join, self.flow);
        self.flow = self.settled(join);
    }

    /// Appends a step that a `catch` block may observe.
    fn step(&mut self, step: impl FnOnce(FlowId) -> Flow) {
        if self.flow != UNREACHABLE {
            self.flow = self.push(step(self.flow));
            self.targets.throw_to.into_iter().for_each(|target| self.edge(target, self.flow));
        }
    }

    /// Sends the flow after `test` to the two outcomes.
    fn branch(&mut self, test: Node<'t>, on_true: FlowId, on_false: FlowId) {
        let before = replace(&mut self.flow, UNREACHABLE);
        let is_nullish_test = test.parent().operator() == QUESTION2 || test.parent().has(Flags::OPTIONAL);
        let narrows = before != UNREACHABLE && can_narrow(test);
        for (holds, target, never) in [(true, on_true, FALSE_KW), (false, on_false, TRUE_KW)] {
            if !test.is_operation(LITERAL, never) || is_nullish_test {
                let from =
                    if narrows { self.push(Flow::Condition { test: test.index(), holds, before }) } else { before };
                self.edge(target, from);
            }
        }
    }

    fn condition(&mut self, test: Node<'t>, on_true: FlowId, on_false: FlowId) {
        let mut inner = test.skip_parens();
        let mut outcomes = (on_true, on_false);
        while inner.is_operation(PREFIX_EXPR, BANG) {
            (inner, outcomes) = (inner.nth(0).skip_parens(), (outcomes.1, outcomes.0));
        }
        if short_circuits(inner) {
            return self.short_circuit(inner, outcomes.0, outcomes.1);
        }
        self.node(test);
        self.branch(test, on_true, on_false);
    }

    fn short_circuit(&mut self, node: Node<'t>, on_true: FlowId, on_false: FlowId) {
        self.links(node).flow = self.flow;
        if node.has(Flags::CHAIN) {
            self.chain(node, on_false);
            return self.branch(node, on_true, on_false);
        }
        let (left, right, between) = (node.nth(0), node.nth(1), self.join());
        match node.operator() {
            AMP2 | AMP2_EQ => self.condition(left, between, on_false),
            _ => self.condition(left, on_true, between),
        }
        self.arrive(between);
        if node.is(BINARY_EXPR) {
            return self.condition(right, on_true, on_false);
        }
        self.node(right);
        self.assign(left);
        self.branch(node, on_true, on_false);
    }

    /// An optional chain, which goes to `skipped` at each `?.` that finds nothing.
    fn chain(&mut self, link: Node<'t>, skipped: FlowId) {
        let (mut parts, base) = (link.children().skip(1), link.nth(0));
        if base.has(Flags::CHAIN) {
            self.chain(base, skipped)
        } else {
            self.node(base)
        }
        if link.has(Flags::OPTIONAL) {
            let present = self.join();
            self.branch(base, present, skipped);
            self.arrive(present);
        }
        self.links(link).flow = self.flow;
        parts.by_ref().for_each(|part| self.node(part));
    }

    fn assign(&mut self, target: Node<'t>) {
        match target.kind() {
            ARRAY_EXPR | OBJECT_EXPR | OBJECT_PATTERN | ARRAY_PATTERN => {
                target.children().for_each(|it| self.assign(it))
            }
            SPREAD_EXPR | SPREAD_PROPERTY | SHORTHAND_PROPERTY | ASSIGN_EXPR | PAREN_EXPR | NON_NULL_EXPR => {
                self.assign(target.nth(0));
            }
            PROPERTY_ASSIGNMENT => self.assign(target.last()),
            VAR_DECL | BINDING_ELEMENT => match target.name() {
                Some(pattern) if pattern.is_pattern() => self.assign(pattern),
                _ => self.step(|before| Flow::Assignment { target: target.index(), before }),
            },
            _ => {
                let name = if target.is_access() { target.nth(0) } else { target };
                if name.is(NAME_REF) {
                    self.module.writes.entry(name.spelling().into()).or_default().push(name.index());
                }
                if is_narrowable_reference(target) {
                    self.step(|before| Flow::Assignment { target: target.index(), before });
                }
            }
        }
    }

    pub(super) fn flow_through(&mut self, node: Node<'t>) {
        match node.kind() {
            _ if short_circuits(node) => {
                let after = self.join();
                self.short_circuit(node, after, after);
                self.arrive(after);
            }
            IF_STMT | CONDITIONAL_EXPR => {
                let (on_true, on_false, after) = (self.join(), self.join(), self.join());
                self.condition(node.nth(0), on_true, on_false);
                for (place, start) in [(1, on_true), (2, on_false)] {
                    self.arrive(start);
                    node.children().nth(place).into_iter().for_each(|branch| self.node(branch));
                    self.jump(Some(after));
                }
                self.arrive(after);
            }
            SWITCH_STMT => self.switch(node),
            TRY_STMT => self.try_statement(node),
            LABELED_STMT => {
                let after = self.join();
                self.targets.labels.push((node, after, None));
                self.node(node.last());
                self.targets.labels.pop();
                self.arrive(after);
            }
            BREAK_STMT | CONTINUE_STMT => {
                let Targets { break_to, continue_to, labels, .. } = &self.targets;
                let (break_to, continue_to) = match node.first() {
                    Some(name) => (labels.iter().rfind(|label| label.0.nth(0).text() == name.text()))
                        .map_or((None, None), |label| (Some(label.1), label.2)),
                    None => (*break_to, *continue_to),
                };
                if let Some(target) = if node.is(BREAK_STMT) { break_to } else { continue_to } {
                    self.jump(Some(target));
                }
            }
            kind if kind.is_loop() => self.repeat(node),
            kind if kind.is_function() || matches!(kind, STATIC_BLOCK | MODULE_DECL) => self.body(node),
            PROPERTY if node.expr().is_some() => self.body(node),
            _ => {
                self.children(node);
                self.effect(node);
            }
        }
    }

    /// What a node does once its parts have run.
    fn effect(&mut self, node: Node<'t>) {
        match node.kind() {
            RETURN_STMT => self.jump(self.targets.return_to),
            THROW_STMT => self.jump(None),
            VAR_DECL if node.expr().is_some() || node.declaring_loop().is_some() => self.assign(node),
            PREFIX_EXPR | POSTFIX_EXPR if matches!(node.operator(), PLUS2 | MINUS2) => self.assign(node.nth(0)),
            PREFIX_EXPR if node.operator() == DELETE_KW && node.nth(0).is(MEMBER_EXPR) => self.assign(node.nth(0)),
            ASSIGN_EXPR if node.assigner().is_none() => {
                let target = node.nth(0);
                self.assign(target);
                if node.operator() == EQ && target.is(INDEX_EXPR) && target.nth(0).is(NAME_REF) {
                    self.step(|before| Flow::Mutation { change: node.index(), before });
                }
            }
            CALL_EXPR => {
                let (callee, parent) = (node.nth(0), node.parent());
                let is_statement = parent.is(EXPR_STMT) || parent.is(SEQUENCE_EXPR) && parent.parent().is(EXPR_STMT);
                if callee.is(SUPER_EXPR) || is_statement && is_dotted_name(callee) {
                    self.step(|before| Flow::Call { call: node.index(), before });
                }
                if callee.is(MEMBER_EXPR)
                    && callee.nth(0).is(NAME_REF)
                    && matches!(callee.last().text(), "push" | "unshift")
                {
                    self.step(|before| Flow::Mutation { change: node.index(), before });
                }
            }
            _ => {}
        }
    }

    /// A function or another body. One that runs where it stands continues the flow around it.
    fn body(&mut self, node: Node<'t>) {
        let runs_here =
            node.is(STATIC_BLOCK) || node.immediate_call().is_some() && !node.has(Flags::ASYNC | Flags::STAR);
        let (outer_flow, outer_targets) = (self.flow, take(&mut self.targets));
        if !runs_here {
            let in_expression = node.kind().is_function() && (node.kind().is_expr() || node.parent().kind().is_expr());
            self.flow = self.push(Flow::Start(in_expression.then_some(node.index())));
        }
        let exit = (runs_here || node.is(CONSTRUCTOR)).then(|| self.join());
        self.targets.return_to = exit;
        self.children(node);
        if node.child(BLOCK).is_some() {
            self.module.ends.insert(node.index(), self.flow);
        }
        if let Some(exit) = exit {
            self.arrive(exit);
            self.module.exits.insert(node.index(), self.flow);
        }
        self.targets = outer_targets;
        if !runs_here {
            self.flow = outer_flow;
        }
    }

    fn repeat(&mut self, node: Node<'t>) {
        let (body, test) = match node.kind() {
            DO_STMT => (node.nth(0), Some(node.nth(1))),
            WHILE_STMT => (node.last(), Some(node.nth(0))),
            _ => (node.last(), node.child(FOR_TEST).map(|test| test.nth(0))),
        };
        let iterates = matches!(node.kind(), FOR_IN_STMT | FOR_OF_STMT);
        let once = if iterates { node.expr() } else { node.child(FOR_INIT) };
        once.into_iter().for_each(|part| self.node(part));
        let (enter, next, after) = (self.join(), self.join(), self.join());
        let head = if self.flow == UNREACHABLE { UNREACHABLE } else { self.push(Flow::Loop(SmallVec::new())) };
        self.arrive(head);
        if iterates {
            self.edge(after, self.flow);
            for target in node.items(FOR_INIT) {
                self.node(target);
                if target.kind().is_expr() {
                    self.assign(target);
                }
            }
        } else if let Some(test) = test.filter(|_| !node.is(DO_STMT)) {
            self.condition(test, enter, after);
            self.arrive(enter);
        }
        let mut labelled = node;
        for label in self.targets.labels.iter_mut().rev() {
            if label.0 == labelled.parent() {
                (labelled, label.2) = (label.0, Some(next));
            }
        }
        let outer = (self.targets.break_to.replace(after), self.targets.continue_to.replace(next));
        self.node(body);
        (self.targets.break_to, self.targets.continue_to) = outer;
        self.arrive(next);
        match test.filter(|_| node.is(DO_STMT)) {
            Some(test) => self.condition(test, head, after),
            None => {
                node.child(FOR_UPDATE).into_iter().for_each(|update| self.node(update));
                self.jump(Some(head));
            }
        }
        self.arrive(after);
    }

    fn switch(&mut self, node: Node<'t>) {
        self.node(node.nth(0));
        let (before, after, statement) = (self.flow, self.join(), node.index());
        let outer = self.targets.break_to.replace(after);
        let matched = |binder: &mut Self, start, end| match before {
            UNREACHABLE => UNREACHABLE,
            _ => binder.push(Flow::Switch { statement, start, end, before }),
        };
        let (mut start, mut falling) = (0, UNREACHABLE);
        for (end, clause) in (1..).zip(node.all(CASE_CLAUSE)) {
            self.flow = before;
            clause.expr().into_iter().for_each(|test| self.node(test));
            if !clause.children().any(|child| child.kind().is_stmt()) && clause != node.last() {
                continue;
            }
            let entry = self.join();
            self.flow = matched(self, replace(&mut start, end), end);
            self.edge(entry, falling);
            self.arrive(entry);
            clause.children().filter(|child| child.kind().is_stmt()).for_each(|statement| self.node(statement));
            falling = self.flow;
            self.module.ends.insert(clause.index(), falling);
        }
        if node.all(CASE_CLAUSE).all(|clause| clause.expr().is_some()) {
            let unmatched = matched(self, 0, 0);
            self.edge(after, unmatched);
        }
        (self.flow, self.targets.break_to) = (falling, outer);
        self.arrive(after);
    }

    fn try_statement(&mut self, node: Node<'t>) {
        let (outer_return, outer_throw) = (self.targets.return_to, self.targets.throw_to);
        let (normal, returned, mut thrown) = (self.join(), self.join(), self.join());
        let finally = node.child(FINALLY_CLAUSE);
        self.targets.return_to = finally.map_or(outer_return, |_| Some(returned));
        for part in [node.first(), node.child(CATCH_CLAUSE)].into_iter().flatten() {
            if part.is(CATCH_CLAUSE) {
                self.arrive(thrown);
                thrown = self.join();
            }
            self.edge(thrown, self.flow);
            self.targets.throw_to = Some(thrown);
            self.node(part);
            self.jump(Some(normal));
        }
        (self.targets.return_to, self.targets.throw_to) = (outer_return, outer_throw);
        let Some(finally) = finally else { return self.arrive(normal) };
        let join = self.join();
        for edges in [normal, thrown, returned] {
            self.edge(join, self.settled(edges));
        }
        self.flow = if self.settled(join) == UNREACHABLE { UNREACHABLE } else { join };
        self.node(finally);
        let (before, after) = (replace(&mut self.flow, UNREACHABLE), self.join());
        for (edges, target) in [(returned, outer_return), (thrown, outer_throw), (normal, Some(after))] {
            if let Some(target) = target.filter(|_| before != UNREACHABLE && self.settled(edges) != UNREACHABLE) {
                let reduced = self.push(Flow::Reduce { join, edges, before });
                self.edge(target, reduced);
            }
        }
        self.arrive(after);
    }
}
