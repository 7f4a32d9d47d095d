//! Statements.

use ir::dynamic::DynamicOp;
use ir::{Block, Dynamic, Kind, Value};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::Lowerer;
use crate::program::{Dependency, Referent};
use crate::scope::{self, BindingKind, MODULE_SCOPE, ScopeId};
use crate::syntax::{self, is_erased};
use crate::types::Type;

/// A `switch` with fewer cases is as quick without a table.
const FEWEST_TABLE_CASES: usize = 4;

impl<'a> Lowerer<'_, 'a> {
    /// The statements of a file or a block, in its scope, which has been entered.
    pub(super) fn statements(&mut self, block: Node<'a>) {
        self.statements_in(self.scopes.opened_by(block), block.children().collect());
    }

    pub(super) fn statements_in(&mut self, scope: Option<ScopeId>, statements: Vec<Node<'a>>) {
        let mut functions = self.declared_functions(scope);
        let narrowed = self.narrowed.len();
        self.with_resources(statements.iter().filter_map(|statement| statement.child(VAR_LIST)), |this| {
            for &statement in &statements {
                while let Some((_, function)) = functions.pop_if(|&mut (ready, _)| ready <= statement.start()) {
                    this.make_declared_function(function);
                }
                this.statement(statement);
            }
        });
        self.narrowed.truncate(narrowed);
    }

    /// The scope's function declarations, each with the offset at which it is made, the first last.
    fn declared_functions(&self, scope: Option<ScopeId>) -> Vec<(u32, usize)> {
        let names = scope
            .filter(|&scope| scope != MODULE_SCOPE)
            .into_iter()
            .flat_map(|scope| self.scopes.scopes[scope].names.values());
        let functions = names.filter(|&&id| self.scopes.bindings[id].kind == BindingKind::Function);
        let mut functions: Vec<_> = functions.map(|&id| (self.scopes.bindings[id].ready, id)).collect();
        functions.sort_unstable_by_key(|&(ready, id)| {
            std::cmp::Reverse((ready, self.scopes.bindings[id].declaration.start()))
        });
        functions
    }

    fn make_declared_function(&mut self, binding: usize) {
        let closure = self.closure(self.scopes.bindings[binding].declaration);
        self.initialize(binding, closure);
    }

    pub(super) fn statement(&mut self, node: Node<'a>) {
        if !is_erased(node) {
            self.at(node, |this| this.plain_statement(node));
        }
    }

    fn plain_statement(&mut self, node: Node<'a>) {
        match node.kind() {
            BLOCK => {
                self.enter_scope(self.scopes.opened_by(node));
                self.statements(node);
            }
            VAR_STMT => node.all(VAR_LIST).for_each(|list| self.variables(list)),
            EXPR_STMT => _ = self.expr(node.nth(0)),
            IF_STMT => self.if_statement(node),
            DO_STMT | WHILE_STMT | FOR_STMT => {
                self.enter_scope(self.scopes.opened_by(node));
                self.with_resources(node.items(FOR_INIT), |this| this.plain_loop(node));
            }
            FOR_IN_STMT => self.for_in(node),
            FOR_OF_STMT => self.for_of(node),
            BREAK_STMT | CONTINUE_STMT => self.break_or_continue(node),
            RETURN_STMT => match node.expr() {
                Some(value) => {
                    let value = self.expr(value);
                    self.return_explicitly(value);
                }
                None => self.return_undefined(),
            },
            THROW_STMT => {
                let value = self.value(node.nth(0));
                self.helper(if self.program.is_library() { "rethrow" } else { "throwValue" }, &[value]);
            }
            TRY_STMT => self.try_statement(node),
            SWITCH_STMT => self.switch(node),
            LABELED_STMT
                if node.last().kind().is_loop() || matches!(node.last().kind(), LABELED_STMT | SWITCH_STMT) =>
            {
                self.statement(node.last());
            }
            LABELED_STMT => {
                let exit = self.b.new_block();
                self.as_target(node.last(), exit, None, |this| this.statement(node.last()));
                self.b.switch_to(exit);
            }
            FUNCTION_DECL => {
                self.hoist_function(node);
                self.export_from_namespace(node);
            }
            CLASS_DECL => {
                self.class(node);
                self.export_from_namespace(node);
            }
            ENUM_DECL | MODULE_DECL => self.container(node),
            IMPORT_EQUALS_DECL => self.alias(node),
            EXPORT_ASSIGNMENT if self.program.modules[self.module].path.ends_with(".json") => self.json_module(node),
            EXPORT_ASSIGNMENT => self.declare(node, "default", node.nth(0)),
            IMPORT_DECL if node.children().len() == 1 => {
                if let Some(missing @ (Dependency::Missing(_) | Dependency::AddOn(_))) =
                    self.program.modules[self.module].dependency(node)
                {
                    self.read_referent(self.program.whole_module(missing));
                }
            }
            WITH_STMT => _ = self.unsupported("`with` is not supported"),
            _ => {}
        }
    }

    /// `import name = target`. It is dropped unless it is used, since the target may be only a type.
    fn alias(&mut self, node: Node<'a>) {
        let name = syntax::name_of(node.nth(0));
        let Some(id) = self.scopes.resolve(node, name) else { return };
        let is_value = |root: Node<'a>| {
            !matches!(self.program.resolve(self.module, root, syntax::name_of(root)), None | Some(Referent::Missing(_)))
        };
        let is_needed = self.scopes.bindings[id].is_used || node.has(Flags::EXPORT);
        if let Some(target) =
            node.expr().filter(|target| is_needed && target.descendants().next().is_some_and(is_value))
        {
            self.declare(node, &name, target);
            self.export_from_namespace(node);
        }
    }

    /// Initialises a binding from an expression, which is not evaluated if it is a static function.
    fn declare(&mut self, at: Node<'a>, name: &str, initializer: Node<'a>) {
        let Some(id) = self.scopes.resolve(at, name) else { return };
        let value = match self.program.binding_constant(self.own(id)) {
            Some(constant) if self.scopes.bindings[id].function.is_some() => self.b.constant(constant),
            _ => self.expr(initializer),
        };
        self.initialize(id, value);
    }

    pub(super) fn export_from_namespace(&mut self, node: Node<'a>) {
        if node.has(Flags::EXPORT) && node.parent().kind() != SOURCE_FILE {
            let name = syntax::name_of(syntax::member_name(node));
            let operands = [self.read_name(node, scope::CONTAINER), self.string(&name), self.read_name(node, name)];
            self.dynamic(DynamicOp::Set, &operands);
        }
    }

    fn variables(&mut self, list: Node<'a>) {
        for declaration in list.all(VAR_DECL) {
            let pattern = syntax::member_name(declaration);
            let value = match declaration.expr() {
                Some(value)
                    if self.scopes.function_of(syntax::bare(value)).is_some() && self.is_plain_constant(pattern) =>
                {
                    self.declare(pattern, &syntax::name_of(pattern), value);
                    continue;
                }
                Some(value) => self.expr(value),
                None if list.operator() == VAR_KW => continue,
                None => match self.program.annotated_type(declaration).filter(|&ty| ty != Type::VAL) {
                    Some(ty) => self.b.constant(ir::Constant::zero(ty.ty())),
                    None => self.undefined(),
                },
            };
            self.at(declaration, |this| this.bind_declared(declaration, value));
        }
    }

    fn is_plain_constant(&self, pattern: Node<'a>) -> bool {
        let binding =
            (pattern.kind() == NAME).then(|| self.scopes.resolve(pattern, syntax::name_of(pattern))).flatten();
        binding.is_some_and(|id| self.scopes.bindings[id].kind == BindingKind::Const)
            && pattern.parent().parent().operator() == CONST_KW
    }

    pub(super) fn bind_declared(&mut self, declaration: Node<'a>, value: Value) {
        let list = declaration.parent();
        if let (USING_KW, Some(&resources)) = (list.operator(), self.resources.last()) {
            let is_async = self.b.constant(list.has(Flags::AWAIT));
            self.helper("useResource", &[resources, value, is_async]);
        }
        self.bind(syntax::member_name(declaration), value);
    }

    fn if_statement(&mut self, node: Node<'a>) {
        let (condition, [then, otherwise, after]) = (node.nth(0), [(); 3].map(|()| self.b.new_block()));
        self.branch_on(condition, then, otherwise);
        self.b.switch_to(then);
        self.assuming(condition, true, |this| this.statement(node.nth(1)));
        let leaves = !self.b.is_open();
        self.b.jump(after);
        self.b.switch_to(otherwise);
        self.assuming(condition, false, |this| node.children().skip(2).for_each(|branch| this.statement(branch)));
        self.b.switch_to(after);
        if leaves && node.parent().kind() == BLOCK {
            self.assume(condition, false);
        }
    }

    fn plain_loop(&mut self, node: Node<'a>) {
        let (test, body) = match node.kind() {
            DO_STMT => (Some(node.nth(1)), node.nth(0)),
            WHILE_STMT => (Some(node.nth(0)), node.nth(1)),
            _ => (node.child(FOR_TEST).and_then(Node::expr), node.last()),
        };
        for init in node.items(FOR_INIT) {
            if init.kind() == VAR_LIST { self.variables(init) } else { _ = self.expr(init) }
        }
        let scope = self.scopes.opened_by(node);
        self.renew_cells(scope);
        let [head, turn, next_turn, exit] = [(); 4].map(|()| self.b.new_block());
        self.b.jump(if node.kind() == DO_STMT { turn } else { head });
        self.b.switch_to(head);
        match test {
            Some(test) => self.branch_on(test, turn, exit),
            None => self.b.jump(turn),
        }
        self.b.switch_to(turn);
        self.as_target(node, exit, Some(next_turn), |this| this.statement(body));
        self.b.switch_to(next_turn);
        self.renew_cells(scope);
        node.items(FOR_UPDATE).for_each(|update| _ = self.expr(update));
        self.b.jump(head);
        self.b.switch_to(exit);
    }

    fn switch(&mut self, node: Node<'a>) {
        let subject = self.expr(node.nth(0));
        let scope = self.scopes.opened_by(node);
        self.enter_scope(scope);
        self.declared_functions(scope)
            .into_iter()
            .rev()
            .for_each(|(_, function)| self.make_declared_function(function));
        let exit = self.b.new_block();
        let clauses: Vec<(Node<'a>, Block)> =
            node.all(CASE_CLAUSE).map(|clause| (clause, self.b.new_block())).collect();
        let default = clauses.iter().find(|(clause, _)| clause.expr().is_none()).map_or(exit, |&(_, block)| block);
        let tests: Vec<(Node<'a>, Block)> =
            clauses.iter().filter_map(|&(clause, block)| Some((clause.expr()?, block))).collect();
        self.jump_through_table(subject, &tests, default);
        for (test, block) in tests {
            let (value, next) = (self.expr(test), self.b.new_block());
            let matches = self.strict_equals(subject, value);
            self.b.branch(matches, block, next);
            self.b.switch_to(next);
        }
        self.b.jump(default);
        self.as_target(node, exit, None, |this| {
            for (clause, block) in clauses {
                this.b.switch_to(block);
                this.statements_in(None, clause.children().filter(|child| child.kind().is_stmt()).collect());
            }
        });
        self.b.switch_to(exit);
    }

    /// If every case is an integer, jumps at once for a subject that is one. Others go on to the comparisons.
    fn jump_through_table(&mut self, subject: Value, tests: &[(Node<'a>, Block)], default: Block) {
        let mut cases: Vec<(i32, Block)> = Vec::new();
        for &(test, block) in tests {
            let Some(Dynamic::Int(case)) = self.program.constant(self.module, test) else { return };
            cases.push((case, block));
        }
        cases.sort_by_key(|&(case, _)| case);
        cases.dedup_by_key(|&mut (case, _)| case);
        if cases.len() >= FEWEST_TABLE_CASES {
            let subject = self.boxed(subject);
            let is_int = self.b.is(Kind::Int, subject);
            self.when(is_int, |this| {
                let number = this.b.unbox(Kind::Int, subject);
                this.b.switch(number, &cases, default);
            });
        }
    }
}
