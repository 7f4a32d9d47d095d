//! Jumps, and the cleanups that they must run on their way: `finally`, closing iterators and `using`.
//!
//! A cleanup is lowered once. Each way into it sets a number, which picks the way on afterwards.

use ir::{Block, Compare, Constant, Kind, Symbol, Ty, Value, Variable};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::Lowerer;
use crate::syntax::name_of;

pub(super) enum Control {
    Target { labels: Vec<Symbol>, is_breakable: bool, exit: Block, next_turn: Option<Block> },
    Cleanup { entry: Block, route: Variable, result: Variable, exits: Vec<Destination> },
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Destination {
    /// A block, with how many controls are around it.
    Block(Block, usize),
    Return,
}

const THROWN: i32 = -1;

/// The labels that a statement has.
fn labels_of(statement: Node<'_>) -> Vec<Symbol> {
    statement
        .ancestors()
        .take_while(|parent| parent.kind() == LABELED_STMT)
        .map(|parent| name_of(parent.nth(0)))
        .collect()
}

impl<'a> Lowerer<'_, 'a> {
    /// Lowers code in which `break` and `continue` can name `statement`.
    pub(super) fn as_target(
        &mut self,
        statement: Node<'a>,
        exit: Block,
        next_turn: Option<Block>,
        lower: impl FnOnce(&mut Self),
    ) {
        let is_breakable = statement.kind().is_loop() || statement.kind() == SWITCH_STMT;
        self.controls.push(Control::Target { labels: labels_of(statement), is_breakable, exit, next_turn });
        lower(self);
        self.controls.pop();
    }

    pub(super) fn break_or_continue(&mut self, statement: Node<'a>) {
        let (label, is_break) = (statement.first().map(name_of), statement.kind() == BREAK_STMT);
        let destination = self.controls.iter().enumerate().rev().find_map(|(depth, control)| match control {
            Control::Target { labels, is_breakable, exit, next_turn } => {
                let block = if is_break { Some(*exit) } else { *next_turn };
                block
                    .filter(|_| label.map_or(*is_breakable, |label| labels.contains(&label)))
                    .map(|block| Destination::Block(block, depth))
            }
            Control::Cleanup { .. } => None,
        });
        match destination {
            Some(destination) => self.go_to(destination, None),
            None => _ = self.unsupported("this jump has no target"),
        }
    }

    pub(super) fn return_value(&mut self, value: Value) {
        let value = self.coerce(value, self.result_type());
        self.go_to(Destination::Return, Some(value));
    }

    fn go_to(&mut self, destination: Destination, value: Option<Value>) {
        let depth = if let Destination::Block(_, depth) = destination { depth } else { 0 };
        for control in self.controls[depth..].iter_mut().rev() {
            if let Control::Cleanup { entry, route, result, exits } = control {
                let known = exits.iter().position(|&exit| exit == destination);
                let number = self.b.constant(known.unwrap_or(exits.len()) as i32);
                exits.extend(known.is_none().then_some(destination));
                self.b.set(*route, number);
                value.into_iter().for_each(|value| self.b.set(*result, value));
                return self.b.jump(*entry);
            }
        }
        match (destination, value) {
            (Destination::Block(block, _), _) => self.b.jump(block),
            (Destination::Return, Some(value)) => self.leave_function(value),
            (Destination::Return, None) => unreachable!("a return has a value"),
        }
    }

    /// Lowers `body` with a handler, and continues in that. Gives the exception.
    pub(super) fn catching(&mut self, after: Block, body: impl FnOnce(&mut Self)) -> Value {
        let (start, handler) = (self.b.new_block(), self.b.new_cold_block());
        self.b.switch_to(start);
        let outer = self.b.set_handler(Some(handler));
        body(self);
        self.b.set_handler(outer);
        self.b.jump(after);
        self.b.switch_to(handler);
        self.b.caught()
    }

    /// Runs `cleanup` however `body` is left. It is given the exception, or null.
    pub(super) fn with_cleanup(&mut self, body: impl FnOnce(&mut Self), cleanup: impl FnOnce(&mut Self, Value)) {
        let (entry, after) = (self.b.new_block(), self.b.new_block());
        let [route, result, exception] = [Ty::I32, self.result_type().ty(), Ty::Ref].map(|ty| self.b.variable(ty));
        let (depth, null) = (self.controls.len(), self.b.constant(Constant::Null));
        self.b.set(exception, null);
        let unset = self.b.constant(Constant::zero(self.result_type().ty()));
        self.b.set(result, unset);
        self.controls.push(Control::Cleanup { entry, route, result, exits: Vec::new() });
        let caught = self.catching(entry, |this| {
            body(this);
            if this.b.is_open() {
                this.go_to(Destination::Block(after, depth), None);
            }
        });
        let Some(Control::Cleanup { exits, .. }) = self.controls.pop() else { unreachable!("controls nest") };
        let thrown = self.b.constant(THROWN);
        self.b.set(exception, caught);
        self.b.set(route, thrown);
        self.b.switch_to(entry);
        let (pending, number) = (self.b.get(exception), self.b.get(route));
        cleanup(self, pending);
        for (index, destination) in exits.into_iter().enumerate() {
            let is_taken = self.b.compare_with(Compare::Eq, number, index as i32);
            self.when(is_taken, |this| {
                let value = (destination == Destination::Return).then(|| this.b.get(result));
                this.go_to(destination, value);
            });
        }
        self.b.throw(pending);
        self.b.switch_to(after);
    }

    pub(super) fn try_statement(&mut self, node: Node<'a>) {
        let guarded = |this: &mut Self| {
            let Some(clause) = node.child(CATCH_CLAUSE) else { return this.statement(node.nth(0)) };
            let after = this.b.new_block();
            let exception = this.catching(after, |this| this.statement(node.nth(0)));
            this.enter_scope(this.scopes.opened_by(clause));
            if let Some(pattern) = clause.child(VAR_DECL).and_then(Node::name) {
                // The library can ask for the wrapper itself, by its type.
                let is_raw = matches!(this.program.annotated_type(pattern.parent()), Some(crate::types::Type::Ref(_)));
                let value = if is_raw { exception } else { this.helper("caughtValue", &[exception]) };
                this.bind(pattern, value);
            }
            this.statement(clause.last());
            this.b.switch_to(after);
        };
        match node.child(FINALLY_CLAUSE) {
            Some(clause) => self.with_cleanup(guarded, |this, _| this.statement(clause.last())),
            None => guarded(self),
        }
    }

    /// Lowers code among whose declarations, which are `lists`, there may be `using` ones.
    pub(super) fn with_resources(&mut self, lists: impl Iterator<Item = Node<'a>>, body: impl FnOnce(&mut Self)) {
        let lists: Vec<Node<'a>> = lists.filter(|list| list.operator() == USING_KW).collect();
        if lists.is_empty() {
            return body(self);
        }
        let resources = self.helper("newResources", &[]);
        self.resources.push(resources);
        self.with_cleanup(body, |this, exception| {
            this.helper("startDisposal", &[resources, exception]);
            let (again, done) = (this.b.new_block(), this.b.new_block());
            this.b.switch_to(again);
            let pending = this.helper("disposeUntilAwait", &[resources]);
            if lists.iter().any(|list| list.has(Flags::AWAIT)) {
                let must_wait = this.is_not(Kind::Hole, pending);
                this.b.require(must_wait, done);
                let failure = this.catching(again, |this| _ = this.await_value(pending));
                this.helper("startDisposal", &[resources, failure]);
                this.b.jump(again);
            }
            this.b.switch_to(done);
            this.helper("finishDisposal", &[resources]);
        });
        self.resources.pop();
    }
}
