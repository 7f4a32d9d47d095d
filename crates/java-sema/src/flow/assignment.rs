//! Reachability, definite assignment and effective finality, in one walk (JLS 4.12.4, 14.22, 16).
//!
//! The walk tracks either a body's locals or a class's blank final fields, since only the second
//! needs more than one member. Where control cannot be, every variable is both assigned and unassigned.

use std::sync::Arc;

use base_db::{Diagnostic, TextRange, TextSize};
use smallvec::SmallVec;

use super::{Part, error};
use crate::{
    BinaryOp, Body, ClassId, Code, Constant, Env, ExprId, ExprKind, Field, Flags, Label, LocalId, Name, Node, Pattern,
    Stmt, StmtKind, Switch, Target, Try, Ty, UnaryOp,
};

#[derive(Clone, PartialEq)]
struct Bits(SmallVec<[u64; 2]>);

impl Bits {
    fn filled(count: usize, value: bool) -> Bits {
        Bits(smallvec::smallvec![if value { u64::MAX } else { 0 }; count.div_ceil(64)])
    }

    fn get(&self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 != 0
    }

    fn set(&mut self, index: usize, value: bool) {
        self.0[index / 64] = self.0[index / 64] & !(1 << (index % 64)) | u64::from(value) << (index % 64);
    }

    fn combine(&mut self, other: &Bits, combine: fn(u64, u64) -> u64) {
        self.0.iter_mut().zip(&other.0).for_each(|(word, other)| *word = combine(*word, *other));
    }
}

#[derive(Clone)]
struct State {
    assigned: Bits,
    unassigned: Bits,
    is_reachable: bool,
}

impl State {
    fn join(&mut self, other: &State) {
        self.assigned.combine(&other.assigned, |a, b| a & b);
        self.unassigned.combine(&other.unassigned, |a, b| a & b);
        self.is_reachable |= other.is_reachable;
    }

    /// The state after this and then a `finally` block that ends in `finally`.
    fn then(&mut self, finally: &State) {
        if !finally.is_reachable {
            return self.clone_from(finally);
        }
        self.assigned.combine(&finally.assigned, |a, b| a | b);
        self.unassigned.combine(&finally.unassigned, |a, b| a & b);
    }
}

#[derive(Clone, Copy, PartialEq)]
enum Exit {
    Break(Target),
    Continue(Target),
    /// With the value, for a switch that is a condition.
    Yield(Target, bool),
    Return,
}

struct Walker<'a> {
    env: &'a Env<'a>,
    body: &'a Body,
    offset: TextSize,
    /// The variables are these fields if there are any, and else the locals.
    fields: &'a [Arc<Field>],
    count: usize,
    state: State,
    exits: Vec<(Exit, State)>,
    /// What has not been assigned since the innermost `try` began.
    untouched: Bits,
    reassigned: Bits,
    /// Classes are entered once, and only when locals are tracked.
    enters_classes: bool,
    diagnostics: Vec<Diagnostic>,
}

pub(super) fn check_locals<'a>(env: &'a Env<'a>, body: &'a Body, captures: &[(LocalId, TextRange)]) -> Vec<Diagnostic> {
    let mut walker = Walker::new(env, body, &[]);
    walker.code(&body.code);
    for &(local, range) in captures.iter().filter(|(local, _)| !body[*local].is_final) {
        if walker.reassigned.get(local.0 as usize) {
            let message = format!("`{}` is assigned more than once, so it cannot be used here", body[local].name);
            let diagnostic = error(env, "not-effectively-final", range, message);
            walker.diagnostics.push(diagnostic.help("copy it into a variable that does not change"));
        }
    }
    walker.diagnostics
}

pub(super) fn can_complete<'a>(env: &'a Env<'a>, body: &'a Body, stmt: &'a Stmt) -> bool {
    let mut walker = Walker { enters_classes: false, ..Walker::new(env, body, &[]) };
    walker.stmt(stmt);
    walker.state.is_reachable
}

pub(super) fn check_final_fields<'a>(
    env: &'a Env<'a>,
    class: ClassId,
    parts: &[Part<'a>],
    name: TextRange,
) -> Vec<Diagnostic> {
    let mut diagnostics = Vec::new();
    for is_static in [true, false] {
        let is_blank = |field: &&Arc<Field>| field.flags.is_final() && !field.flags.contains(Flags::HAS_VALUE);
        let members = env.members(class);
        let fields: Vec<_> =
            members.fields.iter().filter(is_blank).filter(|it| it.flags.is_static() == is_static).cloned().collect();
        let Some(first) = parts.first().filter(|_| !fields.is_empty()) else { continue };
        let mut walker = Walker::new(env, first.body, &fields);
        (0..fields.len()).for_each(|field| walker.declare(field));
        let (constructors, initializers): (Vec<&Part<'_>>, _) =
            parts.iter().partition(|it| matches!(it.code, Code::Method { .. }));
        for part in initializers.into_iter().filter(|part| part.code.is_static() == is_static) {
            (walker.body, walker.offset) = (part.body, part.offset);
            part.code.roots().into_iter().for_each(|root| walker.node(root));
        }
        let (initialized, mut has_constructor) = (walker.state.clone(), false);
        for part in constructors.into_iter().filter(|_| !is_static) {
            let Code::Method { method, block, .. } = part.code else { continue };
            has_constructor |= method.is_constructor();
            if method.is_constructor() && !method.flags.contains(Flags::COMPACT) {
                (walker.body, walker.offset, walker.state) = (part.body, part.offset, initialized.clone());
                walker.stmt(block);
                walker.arrive(Exit::Return);
                walker.require_fields(method.member.map(|_| closing_brace(block) + part.offset), name);
            }
        }
        if !has_constructor {
            walker.require_fields(None, name);
        }
        diagnostics.append(&mut walker.diagnostics);
    }
    diagnostics
}

fn closing_brace(block: &Stmt) -> TextRange {
    TextRange::new(block.range.end().checked_sub(1.into()).unwrap_or_default(), block.range.end())
}

impl<'a> Walker<'a> {
    fn new(env: &'a Env<'a>, body: &'a Body, fields: &'a [Arc<Field>]) -> Walker<'a> {
        let count = if fields.is_empty() { body.locals.len() } else { fields.len() };
        let (all, none) = (Bits::filled(count, true), Bits::filled(count, false));
        Walker {
            env,
            body,
            offset: 0.into(),
            fields,
            count,
            state: State { assigned: all.clone(), unassigned: none.clone(), is_reachable: true },
            exits: Vec::new(),
            untouched: all,
            reassigned: none,
            enters_classes: fields.is_empty(),
            diagnostics: Vec::new(),
        }
    }

    fn report(&mut self, code: &'static str, range: TextRange, message: impl Into<String>) {
        let diagnostic = error(self.env, code, range + self.offset, message);
        // A loop may be walked twice.
        if !self.diagnostics.contains(&diagnostic) {
            self.diagnostics.push(diagnostic);
        }
    }

    /// Reachability is reported with the locals, and not again with the fields.
    fn report_flow(&mut self, code: &'static str, range: TextRange, message: &str) {
        if self.fields.is_empty() {
            self.report(code, range, message);
        }
    }

    fn require_fields(&mut self, constructor_end: Option<TextRange>, class_name: TextRange) {
        for field in (0..self.count).filter(|&it| !self.state.assigned.get(it)).map(|it| &self.fields[it]) {
            let declaration = || crate::queries::field_range(self.env, field);
            let range = constructor_end.or_else(declaration).unwrap_or(class_name);
            let message = format!("the final field `{}` may not be given a value", field.name);
            self.diagnostics.push(error(self.env, "unassigned-variable", range, message));
        }
    }

    fn nowhere(&self, is_reachable: bool) -> State {
        State { assigned: Bits::filled(self.count, true), unassigned: Bits::filled(self.count, true), is_reachable }
    }

    fn leave(&mut self, exit: Option<Exit>) {
        let nowhere = self.nowhere(false);
        let state = std::mem::replace(&mut self.state, nowhere);
        self.exits.extend(exit.map(|exit| (exit, state)));
    }

    fn arrive(&mut self, exit: Exit) {
        self.exits.extract_if(.., |it| it.0 == exit).for_each(|(_, state)| self.state.join(&state));
    }

    fn declare(&mut self, variable: usize) {
        self.state.assigned.set(variable, false);
        self.state.unassigned.set(variable, true);
        self.untouched.set(variable, true);
    }

    fn define(&mut self, local: LocalId) {
        if self.fields.is_empty() {
            self.state.assigned.set(local.0 as usize, true);
            self.state.unassigned.set(local.0 as usize, false);
        }
    }

    /// The tracked variable that an expression names, with its name and whether it is final.
    fn variable(&self, id: ExprId) -> Option<(usize, Name, bool)> {
        match &self.body[id].kind {
            &ExprKind::Local(it) if self.fields.is_empty() => {
                Some((it.0 as usize, self.body[it].name, self.body[it].is_final))
            }
            ExprKind::Field { receiver, field }
                if receiver.is_none_or(|it| matches!(self.body[it].kind, ExprKind::This(_))) =>
            {
                let is_same = |it: &Arc<Field>| (it.class, it.name) == (field.class, field.name);
                Some((self.fields.iter().position(is_same)?, field.name, true))
            }
            _ => None,
        }
    }

    fn assign(&mut self, target: ExprId) {
        let Some((variable, name, is_final)) = self.variable(target) else { return };
        if !self.state.unassigned.get(variable) {
            self.reassigned.set(variable, true);
            if is_final {
                self.report(
                    "invalid-assignment",
                    self.body[target].range,
                    format!("`{name}` is final, and may already have a value"),
                );
            }
        }
        self.state.assigned.set(variable, true);
        self.state.unassigned.set(variable, false);
        self.untouched.set(variable, false);
    }

    /// Walks code that runs at some other time, and tells whether it can reach its end.
    fn detached(&mut self, params: &[LocalId], roots: &[Node<'a>]) -> bool {
        let (state, exits) = (self.state.clone(), std::mem::take(&mut self.exits));
        (self.state.unassigned, self.state.is_reachable) = (Bits::filled(self.count, false), true);
        params.iter().for_each(|&param| self.define(param));
        roots.iter().for_each(|&root| self.node(root));
        self.exits = exits;
        std::mem::replace(&mut self.state, state).is_reachable
    }

    fn code(&mut self, code: &'a Code) {
        let params = if let Code::Method { params, .. } = code { &params[..] } else { &[] };
        match (code, self.detached(params, &code.roots())) {
            (Code::Method { method, block, .. }, true) => self.require_return(method.result, block),
            (Code::Initializer { block, .. }, false) => {
                self.report_flow("unreachable-code", block.range, "an initializer must be able to finish")
            }
            _ => {}
        }
    }

    fn require_return(&mut self, result: Ty, block: &Stmt) {
        if result != Ty::VOID && !result.is_error() {
            self.report_flow(
                "missing-return",
                closing_brace(block),
                &format!("this can end without returning `{result}`"),
            );
        }
    }

    fn class(&mut self, class: ClassId) {
        let is_inside = |id: ClassId| {
            let shape = self.env.shape(id);
            id == class || (shape.nesting == crate::Nesting::Member && shape.outer == Some(class))
        };
        let classes: Vec<_> =
            self.body.classes.iter().filter(|it| self.enters_classes && is_inside(it.shape.id)).collect();
        for inner in classes {
            if inner.shape.id == class {
                inner.code.iter().for_each(|code| self.code(code))
            } else {
                self.class(inner.shape.id)
            }
        }
    }

    fn node(&mut self, node: Node<'a>) {
        match node {
            Node::Expr(id) => self.expr(id),
            Node::Stmt(stmt) => self.stmt(stmt),
        }
    }

    fn children(&mut self, node: Node<'a>) {
        self.body.for_each_child(node, &mut |child| self.node(child));
    }

    fn expr(&mut self, id: ExprId) {
        let expr = &self.body[id];
        if let Some((variable, name, _)) =
            self.variable(id).filter(|it| !self.state.assigned.get(it.0) && expr.constant.is_none())
        {
            self.report("unassigned-variable", expr.range, format!("`{name}` may not have been given a value yet"));
            self.state.assigned.set(variable, true);
        }
        match &expr.kind {
            ExprKind::Binary { op: BinaryOp::And | BinaryOp::Or, .. }
            | ExprKind::Conditional { .. }
            | ExprKind::Switch(_) => {
                let when_false = self.condition(id);
                self.state.join(&when_false);
            }
            &ExprKind::Assign { target, value } => {
                self.children(Node::Expr(target));
                self.expr(value);
                self.assign(target);
            }
            &ExprKind::Update { target, .. } => {
                self.children(Node::Expr(id));
                self.assign(target);
            }
            ExprKind::Lambda(lambda) => {
                lambda.bound.into_iter().for_each(|(_, value)| self.expr(value));
                if self.detached(&lambda.params, &[Node::Stmt(&lambda.body)]) {
                    self.require_return(lambda.result, &lambda.body);
                }
            }
            kind => {
                self.children(Node::Expr(id));
                match kind {
                    ExprKind::InstanceOf(_, pattern) => self.define_bindings(pattern),
                    ExprKind::New(call) if call.inherited.is_some() => self.class(call.method.class),
                    ExprKind::ConstructorCall(call)
                        if self.fields.first().is_some_and(|it| it.class == call.method.class) =>
                    {
                        (self.state.assigned, self.state.unassigned) =
                            (Bits::filled(self.count, true), Bits::filled(self.count, false));
                    }
                    _ => {}
                }
            }
        }
    }

    fn define_bindings(&mut self, pattern: &Pattern) {
        let mut bindings = Vec::new();
        pattern.bindings(&mut bindings);
        bindings.into_iter().for_each(|local| self.define(local));
    }

    /// Leaves the state for when the value is true, and returns the one for when it is false.
    fn condition(&mut self, id: ExprId) -> State {
        let expr = &self.body[id];
        match (&expr.constant, &expr.kind) {
            (Some(Constant::Boolean(value)), _) => {
                let impossible = self.nowhere(self.state.is_reachable);
                if *value { impossible } else { std::mem::replace(&mut self.state, impossible) }
            }
            (_, &ExprKind::Unary(UnaryOp::Not, operand)) => self.negated(operand),
            (_, &ExprKind::Binary { op: BinaryOp::And, left, right, .. }) => {
                let mut when_false = self.condition(left);
                when_false.join(&self.condition(right));
                when_false
            }
            (_, &ExprKind::Binary { op: BinaryOp::Or, left, right, .. }) => {
                let when_true = self.negated(left);
                let when_false = self.condition(right);
                self.state.join(&when_true);
                when_false
            }
            (_, &ExprKind::Conditional { condition, then_value, else_value }) => {
                let otherwise = self.condition(condition);
                let mut when_false = self.condition(then_value);
                let when_true = std::mem::replace(&mut self.state, otherwise);
                when_false.join(&self.condition(else_value));
                self.state.join(&when_true);
                when_false
            }
            (_, ExprKind::Switch(switch)) => {
                let was_reachable = self.state.is_reachable;
                self.switch(switch);
                self.arrive(Exit::Break(switch.target));
                if let Some(last) = switch.cases.last().filter(|_| self.state.is_reachable) {
                    self.report_flow(
                        "missing-return",
                        last.range,
                        "a case of this `switch` can end without giving a value",
                    );
                }
                let [when_false, when_true] = [false, true].map(|value| {
                    self.state = self.nowhere(was_reachable);
                    self.arrive(Exit::Yield(switch.target, value));
                    self.state.clone()
                });
                self.state = when_true;
                when_false
            }
            _ => {
                self.expr(id);
                self.state.clone()
            }
        }
    }

    fn negated(&mut self, id: ExprId) -> State {
        let when_false = self.condition(id);
        std::mem::replace(&mut self.state, when_false)
    }

    fn stmt(&mut self, stmt: &'a Stmt) {
        if !self.state.is_reachable && !matches!(stmt.kind, StmtKind::EndCase(_)) {
            self.report_flow("unreachable-code", stmt.range, "this statement can never run");
            self.state.is_reachable = true;
            let reported = self.diagnostics.len();
            self.stmt(stmt);
            self.diagnostics.truncate(reported);
            return self.state.is_reachable &= !matches!(stmt.kind, StmtKind::Block(_));
        }
        match &stmt.kind {
            StmtKind::Block(stmts) => self.stmts(stmts),
            &StmtKind::Local(local, value) => {
                if self.fields.is_empty() {
                    self.declare(local.0 as usize);
                }
                value.into_iter().for_each(|value| self.expr(value));
                value.into_iter().for_each(|_| self.define(local));
            }
            &StmtKind::Class(class) => self.class(class),
            StmtKind::If { condition, then_branch, else_branch } => {
                let otherwise = self.condition(*condition);
                self.stmt(then_branch);
                let after_then = std::mem::replace(&mut self.state, otherwise);
                else_branch.iter().for_each(|branch| self.stmt(branch));
                self.state.join(&after_then);
            }
            StmtKind::Loop { target, condition, tests_first, body, update } => self.repeat(*target, |this| {
                let test = |this: &mut Self| {
                    let value = condition.map_or(Some(Constant::Boolean(true)), |it| this.body[it].constant.clone());
                    let mut when_false = condition.map_or(this.nowhere(false), |it| this.condition(it));
                    when_false.is_reachable &= value != Some(Constant::Boolean(true));
                    this.state.is_reachable &= value != Some(Constant::Boolean(false));
                    when_false
                };
                let when_false = tests_first.then(|| test(this));
                this.stmt(body);
                this.arrive(Exit::Continue(*target));
                update.iter().for_each(|stmt| this.children(Node::Stmt(stmt)));
                when_false.unwrap_or_else(|| test(this))
            }),
            StmtKind::ForEach { target, variable, iterable, body, .. } => {
                self.expr(*iterable);
                self.repeat(*target, |this| {
                    let when_empty = this.state.clone();
                    this.define(*variable);
                    this.stmt(body);
                    this.arrive(Exit::Continue(*target));
                    when_empty
                });
            }
            StmtKind::Labeled(target, body) => {
                self.stmt(body);
                self.arrive(Exit::Break(*target));
            }
            StmtKind::Switch(switch) => {
                self.switch(switch);
                self.arrive(Exit::Break(switch.target));
            }
            &StmtKind::Break(target) | &StmtKind::EndCase(target) => self.leave(Some(Exit::Break(target))),
            &StmtKind::Continue(target) => self.leave(Some(Exit::Continue(target))),
            &StmtKind::Yield(target, value) => {
                let when_false = self.condition(value);
                self.exits.push((Exit::Yield(target, false), when_false));
                self.leave(Some(Exit::Yield(target, true)));
            }
            StmtKind::Return(_) | StmtKind::Throw(_) => {
                self.children(Node::Stmt(stmt));
                self.leave(matches!(stmt.kind, StmtKind::Return(_)).then_some(Exit::Return));
            }
            StmtKind::Assert { condition, message } => {
                let before = self.state.clone();
                let when_true = self.negated(*condition);
                message.iter().for_each(|&message| self.expr(message));
                self.state = before;
                self.state.unassigned.combine(&when_true.unassigned, |a, b| a & b);
            }
            StmtKind::Try(stmt) => self.try_stmt(stmt),
            StmtKind::Expr(_) | StmtKind::Synchronized(..) => self.children(Node::Stmt(stmt)),
        }
    }

    /// After unreachable code, the rest of its block is taken to be unreachable too, with no more reports.
    fn stmts(&mut self, stmts: &'a [Stmt]) {
        for stmt in stmts {
            let was_reachable = self.state.is_reachable;
            self.stmt(stmt);
            if !was_reachable {
                return self.leave(None);
            }
        }
    }

    /// `pass` walks a loop once, ends at its back edge, and returns the state for leaving by its test.
    fn repeat(&mut self, target: Target, pass: impl Fn(&mut Self) -> State) {
        let mut entry = self.state.clone();
        let mut after = pass(self);
        let before = entry.unassigned.clone();
        entry.unassigned.combine(&self.state.unassigned, |a, b| a & b);
        if entry.unassigned != before {
            self.state = entry;
            after = pass(self);
        }
        self.state = after;
        self.arrive(Exit::Break(target));
    }

    fn switch(&mut self, switch: &'a Switch) {
        self.expr(switch.selector);
        let mut entry = self.state.clone();
        self.leave(None);
        for case in &switch.cases {
            self.state.join(&entry);
            for label in &case.labels {
                if let Label::Pattern(pattern) = label {
                    self.define_bindings(pattern);
                }
            }
            case.guard.into_iter().for_each(|guard| _ = self.condition(guard));
            self.stmts(&case.body);
            for stmt in case.body.iter().filter(|_| self.fields.is_empty()) {
                if let StmtKind::Local(local, _) = stmt.kind {
                    entry.assigned.set(local.0 as usize, false);
                    entry.unassigned.set(local.0 as usize, true);
                }
            }
        }
        let has_default =
            switch.cases.iter().flat_map(|case| &case.labels).any(|label| matches!(label, Label::Default));
        if !has_default && !switch.is_exhaustive {
            self.state.join(&entry);
        }
    }

    fn try_stmt(&mut self, stmt: &'a Try) {
        let (mut anywhere, first_exit) = (self.state.clone(), self.exits.len());
        let outer = std::mem::replace(&mut self.untouched, Bits::filled(self.count, true));
        for resource in &stmt.resources {
            self.expr(resource.value);
            self.define(resource.local);
        }
        self.stmt(&stmt.block);
        let mut after = self.state.clone();
        anywhere.unassigned.combine(&self.untouched, |a, b| a & b);
        for catch in &stmt.catches {
            self.state = anywhere.clone();
            self.define(catch.local);
            self.stmt(&catch.block);
            after.join(&self.state);
        }
        if let Some(finally) = &stmt.finally {
            anywhere.unassigned.combine(&self.untouched, |a, b| a & b);
            let mut exits = self.exits.split_off(first_exit);
            self.state = anywhere;
            self.stmt(finally);
            exits.iter_mut().map(|exit| &mut exit.1).chain([&mut after]).for_each(|state| state.then(&self.state));
            self.exits.append(&mut exits);
        }
        self.untouched.combine(&outer, |a, b| a & b);
        self.state = after;
    }
}
