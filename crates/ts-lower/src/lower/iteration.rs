//! `for...of`, `for...in` and the iteration behind array patterns.
//!
//! An array whose iterator is the built-in one is indexed. Anything else is read through a cursor,
//! which gives a hole at the end and makes no result objects for the built-in collections.

use ir::dynamic::DynamicOp;
use ir::{Binary, Compare, Constant, Dynamic, Kind, Ty, Value, Variable};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::Lowerer;

#[derive(Clone, Copy)]
pub(super) struct Iteration {
    subject: Value,
    is_indexed: Value,
    /// Null if it is indexed.
    cursor: Value,
    index: Variable,
}

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn open_iteration(&mut self, subject: Value) -> Iteration {
        // The library's own lists do not heed a program's changes to `Array.prototype`.
        let is_own_list = self.struct_of(subject).is_some_and(|class| class.item == ir::dynamic::ARRAY);
        let (subject, index, zero) = (self.boxed(subject), self.b.variable(Ty::I32), self.b.constant(0));
        self.b.set(index, zero);
        let is_indexed = if is_own_list { self.b.constant(true) } else { self.helper("iteratesByIndex", &[subject]) };
        let cursor = self.choose(
            is_indexed,
            |this| this.b.constant(Constant::Null),
            |this| this.helper("openCursor", &[subject]),
        );
        Iteration { subject, is_indexed, cursor, index }
    }

    /// Gives the next value, or goes to `done`.
    pub(super) fn step(&mut self, iteration: Iteration, done: ir::Block) -> Value {
        let by_index = |this: &mut Self| {
            let index = this.b.get(iteration.index);
            let length = this.get_named(iteration.subject, "length");
            let has_more = this.dynamic(DynamicOp::Lt, &[index, length]);
            this.b.require(has_more, done);
            let next = this.b.binary_with(Binary::Add, index, 1);
            this.b.set(iteration.index, next);
            this.dynamic(DynamicOp::Get, &[iteration.subject, index])
        };
        self.choose(iteration.is_indexed, by_index, |this| {
            let value = this.helper("stepCursor", &[iteration.cursor]);
            this.unless_hole(value, done)
        })
    }

    fn unless_hole(&mut self, value: Value, done: ir::Block) -> Value {
        let has_value = self.is_not(Kind::Hole, value);
        self.b.require(has_value, done);
        value
    }

    /// The value at a position of a pattern, or `undefined`. The constant index lets the optimiser tell a tuple's parts apart.
    pub(super) fn step_or_undefined(&mut self, iteration: Iteration, position: usize) -> Value {
        let [index, next] = [position, position + 1].map(|position| self.b.constant(position as i32));
        self.b.set(iteration.index, next);
        let by_index = |this: &mut Self| this.dynamic(DynamicOp::Get, &[iteration.subject, index]);
        self.choose(iteration.is_indexed, by_index, |this| this.helper("stepOrUndefined", &[iteration.cursor]))
    }

    /// An array of the values that are left.
    pub(super) fn remaining(&mut self, iteration: Iteration) -> Value {
        let index = self.b.get(iteration.index);
        self.helper("remainingValues", &[iteration.subject, index, iteration.cursor])
    }

    /// Closes the cursor however `body` is left, unless it has ended.
    pub(super) fn closing(&mut self, iteration: Iteration, body: impl FnOnce(&mut Self)) {
        self.with_cleanup(body, |this, exception| {
            let has_cursor = this.not(iteration.is_indexed);
            this.when(has_cursor, |this| _ = this.helper("closeCursor", &[iteration.cursor, exception]));
        });
    }

    /// The turns of a loop. `next` gives each value, or goes to the block that it is given.
    fn turns(&mut self, node: Node<'a>, next: impl FnOnce(&mut Self, ir::Block) -> Value) {
        let (head, exit) = (self.b.new_block(), self.b.new_block());
        self.b.switch_to(head);
        let value = next(self, exit);
        self.enter_scope(self.scopes.opened_by(node));
        let target = node.nth(0).nth(0);
        self.as_target(node, exit, Some(head), |this| {
            this.with_resources([target].into_iter(), |this| {
                match target.child(VAR_DECL).filter(|_| target.kind() == VAR_LIST) {
                    Some(declaration) => this.bind_declared(declaration, value),
                    None => this.assign_to(target, value),
                }
                this.statement(node.last());
            });
        });
        self.b.jump(head);
        self.b.switch_to(exit);
    }

    fn loop_subject(&mut self, node: Node<'a>) -> Value {
        let scope = self.scopes.opened_by(node);
        let mut bindings = scope.into_iter().flat_map(|scope| self.scopes.scopes[scope].names.values());
        if bindings.any(|&id| self.scopes.bindings[id].is_checked) {
            self.enter_scope(scope);
        }
        self.value(node.nth(1))
    }

    pub(super) fn for_of(&mut self, node: Node<'a>) {
        let subject = self.loop_subject(node);
        if node.has(Flags::AWAIT) {
            return self.for_await(node, subject);
        }
        if let Some(source) = crate::syntax::reference_text(node.nth(1)).filter(|_| self.program.reads_errors()) {
            let source = self.string(&source);
            self.helper("requireIterable", &[subject, source]);
        }
        let iteration = self.open_iteration(subject);
        self.closing(iteration, |this| this.turns(node, |this, done| this.step(iteration, done)));
    }

    fn for_await(&mut self, node: Node<'a>, subject: Value) {
        let iterator = self.helper("openAsyncIterator", &[subject]);
        let next = |this: &mut Self, done| {
            let promise = this.helper("requestNext", &[iterator]);
            let result = this.await_value(promise);
            let value = this.helper("receiveNext", &[iterator, result]);
            this.unless_hole(value, done)
        };
        self.with_cleanup(
            |this| this.turns(node, next),
            |this, exception| {
                let closed = this.b.new_block();
                let failure = this.catching(closed, |this| {
                    let promise = this.helper("requestReturn", &[iterator]);
                    this.unless_hole(promise, closed);
                    let result = this.await_value(promise);
                    this.helper("requireIteratorResult", &[result]);
                });
                // An exception from the body wins over one from closing.
                let is_only_failure = this.b.compare_with(Compare::Eq, exception, Constant::Null);
                this.b.require(is_only_failure, closed);
                this.b.throw(failure);
                this.b.switch_to(closed);
            },
        );
    }

    pub(super) fn for_in(&mut self, node: Node<'a>) {
        let subject = self.loop_subject(node);
        let keys = self.helper("openKeys", &[subject]);
        self.turns(node, |this, done| {
            let key = this.helper("nextKey", &[keys]);
            this.unless_hole(key, done)
        });
    }

    /// An array of a list's values, which may have holes and spreads.
    pub(super) fn array_of(&mut self, elements: &[Node<'a>]) -> Value {
        let plain = elements.iter().take_while(|element| element.kind() != SPREAD_EXPR).count().min(256);
        let element = |this: &mut Self, node: Node<'a>| match node.kind() {
            HOLE_EXPR => this.b.constant(Dynamic::Hole),
            _ => this.value(node),
        };
        let values: Vec<Value> = elements[..plain].iter().map(|&node| element(self, node)).collect();
        let array = self.dynamic(DynamicOp::NewArray, &values);
        for &node in &elements[plain..] {
            let is_spread = node.kind() == SPREAD_EXPR;
            let value = element(self, if is_spread { node.nth(0) } else { node });
            self.at(node, |this| this.helper(if is_spread { "appendAll" } else { "append" }, &[array, value]));
        }
        array
    }
}
