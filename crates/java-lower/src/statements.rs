//! Statements. A `finally` block is copied to each way out of its `try`.

use ir::{Access, Block, Op, Value, Variable};
use java_sema::{ClassId, ExprId, LocalId, Resource, Stmt, StmtKind, Target, Try, Ty, known};

use crate::conversions::Typed;
use crate::emitter::{Emitter, Exit};
use crate::names::{class_symbol, storage};

/// Each level of `finally` within `finally` doubles the code. A class file could not hold this much either.
const MOST_BLOCKS: usize = 100_000;

/// What has to happen when control leaves a region, and the handler outside that region.
#[derive(Clone, Copy)]
pub(crate) struct Cleanup<'a> {
    action: Action<'a>,
    outer_handler: Option<Block>,
}

#[derive(Clone, Copy)]
enum Action<'a> {
    Nothing,
    Finally(&'a Stmt),
    Unlock(Value, Value),
    Close(&'a Resource),
}

impl<'a> Emitter<'a, '_> {
    pub(crate) fn stmt(&mut self, stmt: &'a Stmt) {
        let body = self.part.body;
        if !matches!(stmt.kind, StmtKind::Block(_)) {
            self.at(stmt.range);
        }
        match &stmt.kind {
            StmtKind::Block(stmts) => stmts.iter().for_each(|stmt| self.stmt(stmt)),
            &StmtKind::Local(local, value) => {
                let variable = self.variable(local);
                if let Some(value) = value {
                    let value = self.value(value, body[local].ty);
                    self.b.set(variable, value);
                }
            }
            &StmtKind::Class(class) => self.local_class(class, None),
            &StmtKind::Expr(value) => _ = self.expr(value),
            StmtKind::If { condition, then_branch, else_branch } => {
                let (otherwise, after) = (self.b.new_block(), self.b.new_block());
                self.require(*condition, true, otherwise);
                self.stmt(then_branch);
                self.b.jump(after);
                self.b.switch_to(otherwise);
                else_branch.iter().for_each(|branch| self.stmt(branch));
                self.b.switch_to(after);
            }
            StmtKind::Loop { target, condition, tests_first, body, update } => {
                let [head, next, after] = [(); 3].map(|()| self.b.new_block());
                self.b.switch_to(head);
                condition.filter(|_| *tests_first).into_iter().for_each(|it| self.require(it, true, after));
                self.loop_body(*target, body, [next, after]);
                self.b.switch_to(next);
                update.iter().for_each(|stmt| self.stmt(stmt));
                condition.filter(|_| !tests_first).into_iter().for_each(|it| self.require(it, true, after));
                self.b.jump(head);
                self.b.switch_to(after);
            }
            StmtKind::ForEach { target, variable, iterable, element, body } => {
                self.for_each(*target, (*variable, *element), *iterable, body);
            }
            StmtKind::Labeled(target, body) => {
                let after = self.b.new_block();
                self.with_exit(*target, after, None, None, |this| this.stmt(body));
                self.b.switch_to(after);
            }
            StmtKind::Switch(switch) => self.switch(switch, None),
            &StmtKind::Break(target)
            | &StmtKind::EndCase(target)
            | &StmtKind::Continue(target)
            | &StmtKind::Yield(target, _) => {
                let exit =
                    *self.exits.iter().rfind(|exit| exit.target == target).expect("the target encloses its jumps");
                if let (&StmtKind::Yield(_, value), Some((result, ty))) = (&stmt.kind, exit.result) {
                    let value = self.value(value, ty);
                    self.b.set(result, value);
                }
                self.clean_up(exit.cleanups);
                self.b.jump(
                    exit.next_iteration.filter(|_| matches!(stmt.kind, StmtKind::Continue(_))).unwrap_or(exit.after),
                );
            }
            &StmtKind::Return(value) => {
                let value = value.and_then(|value| {
                    if self.result == Ty::VOID {
                        self.expr(value);
                        return None;
                    }
                    Some(self.value(value, self.result))
                });
                self.clean_up(0);
                self.b.ret(value);
            }
            &StmtKind::Throw(value) => {
                let exception = self.value(value, known().throwable);
                self.at(stmt.range);
                self.check_operand(exception, value, |_| "throw exception".into());
                self.check_not_null(exception);
                self.b.throw(exception);
            }
            // Assertions are off, as they are on HotSpot by default.
            StmtKind::Assert { .. } => {}
            StmtKind::Synchronized(source, body) => {
                let lock = self.value(*source, known().object);
                self.check_operand(lock, *source, |_| "enter synchronized block".into());
                self.check_not_null(lock);
                self.locked(lock, |this| this.stmt(body));
            }
            StmtKind::Try(stmt) => match &stmt.finally {
                Some(finally) => self.protected(Action::Finally(finally), |this| this.try_catch(stmt)),
                None => self.try_catch(stmt),
            },
        }
    }

    pub(crate) fn with_exit(
        &mut self,
        target: Target,
        after: Block,
        next_iteration: Option<Block>,
        result: Option<(Variable, Ty)>,
        emit: impl FnOnce(&mut Self),
    ) {
        self.exits.push(Exit { target, after, next_iteration, result, cleanups: self.cleanups.len() });
        emit(self);
        self.exits.pop();
    }

    fn loop_body(&mut self, target: Target, body: &'a Stmt, [next, after]: [Block; 2]) {
        self.with_exit(target, after, Some(next), None, |this| this.stmt(body));
    }

    fn for_each(&mut self, target: Target, (variable, element): (LocalId, Ty), iterable: ExprId, body: &'a Stmt) {
        let iteration = |this: &mut Self, item: Typed, blocks| {
            let value = this.convert(item, element, this.part.body[variable].ty);
            this.define(variable, value);
            this.loop_body(target, body, blocks);
        };
        let written = self.env.erasure(self.part.body[iterable].ty);
        if let Some(ty) = written.element() {
            let array = self.value(iterable, written);
            self.check_temporary(array, iterable, "read the array length");
            self.check_not_null(array);
            let length = self.b.length(array);
            return self.count_up(length, |this, index, blocks| {
                let value = this.b.load(Access::element(storage(ty)), &[array, index]);
                iteration(this, Typed { value, ty }, blocks);
            });
        }
        let ty = if self.env.is_subtype(written, known().iterable) { written } else { known().iterable };
        let source = Typed { value: self.value(iterable, ty), ty };
        self.check_implicit_receiver(source.value, iterable, "iterator");
        let iterator = Typed {
            value: self.invoke_named(source, "iterator", &[]),
            ty: Ty::raw(ClassId::new("java.util.Iterator")),
        };
        let (head, after) = (self.b.new_block(), self.b.new_block());
        self.b.switch_to(head);
        let has_next = self.invoke_named(iterator, "hasNext", &[]);
        self.b.require(has_next, after);
        let value = self.invoke_named(iterator, "next", &[]);
        iteration(self, Typed { value, ty: known().object }, [head, after]);
        self.b.jump(head);
        self.b.switch_to(after);
    }

    /// Leaves the regions above `depth`, on one path: they stay in force for the code after it.
    fn clean_up(&mut self, depth: usize) {
        let (cleanups, handler) = (self.cleanups.clone(), self.b.handler_edge());
        while self.cleanups.len() > depth {
            let action = self.leave_region();
            self.perform(action);
        }
        self.cleanups = cleanups;
        self.b.set_handler_edge(handler);
    }

    fn leave_region(&mut self) -> Action<'a> {
        let cleanup = self.cleanups.pop().expect("a region is open");
        self.b.set_handler(cleanup.outer_handler);
        cleanup.action
    }

    fn perform(&mut self, action: Action<'a>) {
        match action {
            Action::Nothing => {}
            Action::Finally(_) if self.b.function().blocks.len() > MOST_BLOCKS => {
                self.unsupported(
                    "this method is too large once its `finally` blocks are copied; nest them less deeply",
                );
            }
            Action::Finally(block) => self.stmt(block),
            Action::Unlock(object, token) => _ = self.b.emit(Op::Unlock, ir::Ty::Void, &[object, token]),
            Action::Close(resource) => {
                let variable = self.variable(resource.local);
                let value = self.b.get(variable);
                let is_present = self.is_not_null(value);
                self.when(is_present, |this| _ = this.expr(resource.close));
            }
        }
    }

    /// Emits `attempt`, then `action` if it ends normally, and `recover` for an exception from it.
    fn region(&mut self, action: Action<'a>, attempt: impl FnOnce(&mut Self), recover: impl FnOnce(&mut Self, Value)) {
        let (handler, after) = (self.b.new_cold_block(), self.b.new_block());
        let outer_handler = self.b.set_handler(Some(handler));
        self.cleanups.push(Cleanup { action, outer_handler });
        attempt(self);
        self.leave_region();
        if self.b.is_open() {
            self.perform(action);
        }
        self.b.jump(after);
        self.b.switch_to(handler);
        let exception = self.b.caught();
        recover(self, exception);
        self.b.switch_to(after);
    }

    pub(crate) fn catching(&mut self, attempt: impl FnOnce(&mut Self), recover: impl FnOnce(&mut Self, Value)) {
        self.region(Action::Nothing, attempt, recover);
    }

    /// Emits `attempt`, with `action` on every way out of it.
    fn protected(&mut self, action: Action<'a>, attempt: impl FnOnce(&mut Self)) {
        self.region(action, attempt, |this, exception| {
            if let Action::Close(_) = action {
                let primary = Typed { value: exception, ty: known().throwable };
                this.catching(
                    |this| this.perform(action),
                    |this, later| _ = this.invoke_named(primary, "addSuppressed", &[later]),
                );
            } else {
                this.perform(action);
            }
            this.b.throw(exception);
        });
    }

    pub(crate) fn locked(&mut self, object: Value, emit: impl FnOnce(&mut Self)) {
        let token = self.b.emit(Op::Lock, ir::Ty::Bool, &[object]);
        self.protected(Action::Unlock(object, token), emit);
    }

    fn with_resources(&mut self, resources: &'a [Resource], block: &'a Stmt) {
        let Some((resource, rest)) = resources.split_first() else { return self.stmt(block) };
        let value = self.value(resource.value, self.part.body[resource.local].ty);
        self.define(resource.local, value);
        self.protected(Action::Close(resource), |this| this.with_resources(rest, block));
    }

    fn try_catch(&mut self, stmt: &'a Try) {
        if stmt.catches.is_empty() {
            return self.with_resources(&stmt.resources, &stmt.block);
        }
        let recover = |this: &mut Self, exception| {
            let after = this.b.new_block();
            for catch in &stmt.catches {
                let (matched, next) = (this.b.new_block(), this.b.new_block());
                for &(ty, _) in &catch.types {
                    let (is_match, other) = (this.b.is_instance(class_symbol(ty), exception), this.b.new_block());
                    this.b.branch(is_match, matched, other);
                    this.b.switch_to(other);
                }
                this.b.jump(next);
                this.b.switch_to(matched);
                this.define(catch.local, exception);
                this.stmt(&catch.block);
                this.b.jump(after);
                this.b.switch_to(next);
            }
            this.b.throw(exception);
            this.b.switch_to(after);
        };
        self.catching(|this| this.with_resources(&stmt.resources, &stmt.block), recover);
    }
}
