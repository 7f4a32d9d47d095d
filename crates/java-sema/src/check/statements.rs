//! Statements (JLS 14). Reachability and definite assignment are left to `flow`.

use base_db::TextRange;
use java_syntax::ast::{self, AstNode};
use java_syntax::rowan::WalkEvent;
use java_syntax::{SyntaxKind, SyntaxNode, SyntaxToken, T};

use super::expressions::{Receiver, without_parens};
use super::overloads::Invocation;
use super::scope::{Entry, MemberKind};
use super::type_names::is_var;
use super::{Checker, range_of};
use crate::{
    Catch, ExprId, ExprKind, Flags, LocalId, LocalKind, Name, Resource, Stmt, StmtKind, Target, Try, Ty, Types, known,
};

pub(super) fn is_statement_expression(expr: &ast::Expr) -> bool {
    match expr {
        ast::Expr::PrefixExpr(prefix) => prefix.operator().is_some_and(|it| matches!(it.kind(), T![++] | T![--])),
        ast::Expr::CallExpr(_) | ast::Expr::NewExpr(_) | ast::Expr::AssignExpr(_) | ast::Expr::PostfixExpr(_) => true,
        ast::Expr::ConstructorCall(_) => true,
        _ => false,
    }
}

/// The nodes in a statement, but for those in expressions and local classes.
pub(super) fn own_statements(root: &SyntaxNode) -> impl Iterator<Item = SyntaxNode> + use<> {
    let mut walk = root.preorder();
    std::iter::from_fn(move || {
        loop {
            match walk.next()? {
                WalkEvent::Enter(node) if ast::Expr::can_cast(node.kind()) || node.kind() == SyntaxKind::CLASS_DECL => {
                    walk.skip_subtree();
                }
                WalkEvent::Enter(node) => return Some(node),
                WalkEvent::Leave(_) => {}
            }
        }
    })
}

/// Whether an unlabeled `break` leaves this very loop or switch.
fn has_break(stmt: &SyntaxNode) -> bool {
    use SyntaxKind::*;
    let is_target =
        |node: &SyntaxNode| matches!(node.kind(), WHILE_STMT | DO_STMT | FOR_STMT | FOR_EACH_STMT | SWITCH_STMT);
    let mut breaks = own_statements(stmt).filter_map(ast::BreakStmt::cast);
    breaks.any(|it| it.label().is_none() && it.syntax().ancestors().find(is_target).as_ref() == Some(stmt))
}

/// "Can complete normally" from syntax alone, for the rules that need it before types are known.
pub(super) fn can_complete(stmt: &ast::Stmt) -> bool {
    let completes = |stmt: Option<ast::Stmt>| stmt.is_none_or(|stmt| can_complete(&stmt));
    let block = |block: Option<ast::Block>| completes(block.map(Into::into));
    let can_end = |test: Option<ast::Expr>| {
        test.is_some_and(|test| without_parens(test).syntax().text() != "true") || has_break(stmt.syntax())
    };
    match stmt {
        ast::Stmt::ReturnStmt(_) | ast::Stmt::ThrowStmt(_) | ast::Stmt::BreakStmt(_) => false,
        ast::Stmt::ContinueStmt(_) | ast::Stmt::YieldStmt(_) => false,
        ast::Stmt::Block(block) => completes(block.stmts().last()),
        ast::Stmt::IfStmt(stmt) => completes(stmt.else_branch()) || completes(stmt.then_branch()),
        ast::Stmt::WhileStmt(stmt) => can_end(stmt.condition()),
        ast::Stmt::DoStmt(stmt) => can_end(stmt.condition()),
        ast::Stmt::ForStmt(stmt) => can_end(stmt.condition()),
        ast::Stmt::SynchronizedStmt(stmt) => block(stmt.block()),
        ast::Stmt::LabeledStmt(labeled) => {
            let label = labeled.label().map(|label| Name::of(&label));
            let mut breaks = own_statements(stmt.syntax()).filter_map(ast::BreakStmt::cast);
            completes(labeled.body()) || breaks.any(|stmt| stmt.label().map(|it| Name::of(&it)) == label)
        }
        ast::Stmt::TryStmt(stmt) => {
            (block(stmt.block()) || stmt.catch_clauses().any(|catch| block(catch.block())))
                && block(stmt.finally_clause().and_then(|finally| finally.block()))
        }
        ast::Stmt::SwitchStmt(switch) => {
            let has_pattern = |case: &ast::SwitchCase| case.labels().any(|it| matches!(it, ast::CaseLabel::Pattern(_)));
            let is_total = switch.switch_cases().any(|case| case.default_token().is_some() || has_pattern(&case));
            let arrows = switch.switch_cases().filter(|case| case.arrow_token().is_some());
            let mut ends = arrows.chain(switch.switch_cases().last());
            !is_total || ends.any(|case| completes(case.stmts().last())) || has_break(stmt.syntax())
        }
        _ => true,
    }
}

impl Checker<'_> {
    pub(super) fn block(&mut self, block: Option<ast::Block>, fallback: TextRange) -> Stmt {
        let mut stmts = Vec::new();
        let range = block.as_ref().map_or(fallback, range_of);
        self.note_scope(range.start());
        self.scoped(|this| block.iter().flat_map(ast::Block::stmts).for_each(|stmt| this.statement(&stmt, &mut stmts)));
        Stmt { kind: StmtKind::Block(stmts), range }
    }

    /// The body of an `if`, a loop or a label.
    fn nested(&mut self, syntax: Option<ast::Stmt>, fallback: TextRange) -> Box<Stmt> {
        let mut stmts = Vec::new();
        if let Some(syntax) = &syntax {
            if matches!(syntax, ast::Stmt::LocalDecl(_) | ast::Stmt::ClassDecl(_)) {
                self.error("invalid-statement", range_of(syntax), "a declaration here needs braces around it");
            }
            self.scoped(|this| this.statement(syntax, &mut stmts));
        }
        Box::new(match <[Stmt; 1]>::try_from(stmts) {
            Ok([only]) => only,
            Err(stmts) => Stmt { kind: StmtKind::Block(stmts), range: fallback },
        })
    }

    pub(super) fn new_target(&mut self) -> Target {
        self.targets += 1;
        Target(self.targets)
    }

    pub(super) fn statement(&mut self, syntax: &ast::Stmt, out: &mut Vec<Stmt>) {
        self.plain_statement(syntax, out);
        self.note_scope(range_of(syntax).end());
    }

    fn plain_statement(&mut self, syntax: &ast::Stmt, out: &mut Vec<Stmt>) {
        let range = range_of(syntax);
        let kind = match syntax {
            ast::Stmt::Block(block) => return out.push(self.block(Some(block.clone()), range)),
            ast::Stmt::LocalDecl(decl) => {
                let declared = self.local_decl(decl, LocalKind::Variable).into_iter();
                return out.extend(declared.map(|(local, value)| Stmt { kind: StmtKind::Local(local, value), range }));
            }
            ast::Stmt::ClassDecl(decl) => self.local_class(decl).map_or(StmtKind::Block(Vec::new()), StmtKind::Class),
            ast::Stmt::EmptyStmt(_) => StmtKind::Block(Vec::new()),
            ast::Stmt::ExprStmt(stmt) => {
                let value = self.expr(stmt.expr());
                if stmt.expr().is_some_and(|expr| !is_statement_expression(&expr)) && !self.ty(value).is_error() {
                    self.error("invalid-statement", range, "this expression does nothing, so it cannot be a statement");
                }
                StmtKind::Expr(value)
            }
            ast::Stmt::IfStmt(stmt) => self.if_stmt(stmt),
            ast::Stmt::WhileStmt(stmt) => self.loop_stmt(syntax, stmt.condition(), stmt.body(), None),
            ast::Stmt::DoStmt(stmt) => self.loop_stmt(syntax, stmt.condition(), stmt.body(), None),
            ast::Stmt::ForStmt(stmt) => self.scoped(|this| {
                let mut stmts = Vec::new();
                stmt.init().iter().flat_map(ast::ForInit::stmts).for_each(|init| this.statement(&init, &mut stmts));
                stmts.push(Stmt { kind: this.loop_stmt(syntax, stmt.condition(), stmt.body(), stmt.update()), range });
                StmtKind::Block(stmts)
            }),
            ast::Stmt::ForEachStmt(stmt) => self.scoped(|this| this.for_each(stmt)),
            ast::Stmt::LabeledStmt(stmt) => self.scoped(|this| this.labeled(stmt)),
            ast::Stmt::BreakStmt(stmt) => self.jump(stmt.label(), true, range),
            ast::Stmt::ContinueStmt(stmt) => self.jump(stmt.label(), false, range),
            ast::Stmt::YieldStmt(stmt) => self.yield_stmt(stmt.expr(), range),
            ast::Stmt::ReturnStmt(stmt) => self.return_stmt(stmt),
            ast::Stmt::ThrowStmt(stmt) => {
                let value = self.value(stmt.expr());
                StmtKind::Throw(self.assign(&value.into(), known().throwable))
            }
            ast::Stmt::AssertStmt(stmt) => StmtKind::Assert {
                condition: self.assigned(stmt.condition(), Ty::BOOLEAN),
                message: stmt.message().map(|message| self.value(Some(message))),
            },
            ast::Stmt::SynchronizedStmt(stmt) => {
                let lock = self.value(stmt.expr());
                if !self.ty(lock).is_reference() || self.ty(lock) == Ty::NULL {
                    self.error("type-mismatch", self.body[lock].range, "only an object can be locked");
                }
                StmtKind::Synchronized(lock, Box::new(self.block(stmt.block(), range)))
            }
            ast::Stmt::TryStmt(stmt) => self.try_stmt(stmt),
            ast::Stmt::SwitchStmt(stmt) => self.switch_stmt(stmt),
        };
        out.push(Stmt { kind, range });
    }

    fn local_decl(&mut self, decl: &ast::LocalDecl, kind: LocalKind) -> Vec<(LocalId, Option<ExprId>)> {
        let is_final = self.variable_modifiers(decl.modifiers(), "LOCAL_VARIABLE", None);
        let written = decl.ty().filter(|ty| !is_var(ty)).map(|ty| self.value_type(Some(ty)));
        let declare = |(index, declarator): (usize, ast::Declarator)| {
            let (range, value) = (range_of(&declarator), declarator.initializer());
            // Until it is inferred, a `var` has the type `void`, which any use reports.
            let ty = written.map_or(Ty::VOID, |ty| self.with_dims(ty, declarator.dims()));
            let local = self.named_local(declarator.name(), ty, kind, range);
            self.bind(local);
            if value.is_none()
                && (kind == LocalKind::Resource || declarator.name().is_some_and(|name| name.text() == "_"))
            {
                self.error("invalid-declaration", range, "this variable needs a value");
            }
            let (ty, value) = match written {
                Some(_) => (ty, value.map(|value| self.assigned(Some(value), ty))),
                None => {
                    let value = value.map(|value| self.value(Some(value)));
                    let ty = value.map(|value| self.env.project_upward(self.ty(value))).filter(|&ty| ty != Ty::NULL);
                    if ty.is_none() || index > 0 || declarator.dims().is_some() {
                        self.error(
                            "cannot-infer",
                            range,
                            "`var` declares one variable, with a value whose type is known",
                        );
                    }
                    (ty.unwrap_or(Ty::ERROR), value)
                }
            };
            let constant = value.filter(|_| is_final).and_then(|value| self.constant_as(value, ty));
            let declared = &mut self.body.locals[local.0 as usize];
            (declared.ty, declared.constant, declared.is_final) = (ty, constant, is_final || declared.is_final);
            (local, value)
        };
        decl.declarators().enumerate().map(declare).collect()
    }

    fn if_stmt(&mut self, stmt: &ast::IfStmt) -> StmtKind {
        let (condition, range) = (self.assigned(stmt.condition(), Ty::BOOLEAN), range_of(stmt));
        let then_branch = self.assuming(condition, true, |this| this.nested(stmt.then_branch(), range));
        let else_branch =
            stmt.else_branch().map(|it| self.assuming(condition, false, |this| this.nested(Some(it), range)));
        if self.has_bindings(condition) {
            let [after_then, after_else] =
                [stmt.then_branch(), stmt.else_branch()].map(|it| it.is_none_or(|it| can_complete(&it)));
            if after_then != after_else {
                self.bind_matched(condition, after_then);
            }
        }
        StmtKind::If { condition, then_branch, else_branch }
    }

    /// The target of the loop that is being entered, which its label has chosen if it has one.
    fn loop_target(&mut self, stmt: &SyntaxNode) -> Target {
        let is_labeled = stmt.parent().is_some_and(|parent| parent.kind() == SyntaxKind::LABELED_STMT);
        let target_of = |entry: &Entry| if let Entry::Label(_, _, it) = entry { *it } else { None };
        let chosen = self.entries().take_while(|_| is_labeled).find_map(|(entry, _)| target_of(entry));
        chosen.unwrap_or_else(|| self.new_target())
    }

    fn loop_stmt(
        &mut self,
        stmt: &ast::Stmt,
        test: Option<ast::Expr>,
        body: Option<ast::Stmt>,
        update: Option<ast::ForUpdate>,
    ) -> StmtKind {
        let (target, tests_first) = (self.loop_target(stmt.syntax()), !matches!(stmt, ast::Stmt::DoStmt(_)));
        let condition = test.map(|test| self.assigned(Some(test), Ty::BOOLEAN));
        let mut updates = Vec::new();
        let body = self.scoped(|this| {
            condition.filter(|_| tests_first).into_iter().for_each(|condition| this.bind_matched(condition, true));
            update.iter().flat_map(ast::ForUpdate::stmts).for_each(|update| this.statement(&update, &mut updates));
            this.push(Entry::Loop(target));
            this.nested(body, range_of(stmt))
        });
        if let Some(condition) = condition.filter(|&it| self.has_bindings(it) && !has_break(stmt.syntax())) {
            self.bind_matched(condition, false);
        }
        StmtKind::Loop { target, condition, tests_first, body, update: updates }
    }

    fn for_each(&mut self, stmt: &ast::ForEachStmt) -> StmtKind {
        let (target, iterable) = (self.loop_target(stmt.syntax()), self.value(stmt.iterable()));
        let (ty, range) = (self.ty(iterable), self.body[iterable].range);
        let bound = self.env.capture(self.env.upper_bound(ty));
        let as_iterable = known().iterable.class_id().and_then(|iterable| self.env.as_super(bound, iterable));
        let element = bound.element().or(as_iterable.map(|it| it.args().first().copied().unwrap_or(known().object)));
        if element.is_none() && !ty.is_error() {
            self.error("type-mismatch", range, format!("`for` needs an array or an `Iterable`, but this is `{ty}`"));
        }
        let element = element.unwrap_or(Ty::ERROR);
        let Some(param) = stmt.param() else { return StmtKind::Expr(iterable) };
        let is_inferred = param.ty().is_some_and(|ty| is_var(&ty));
        let declared = if is_inferred { self.env.project_upward(element) } else { self.param_type(&param) };
        if !self.env.is_loosely_compatible(element, declared) {
            self.error("type-mismatch", range, format!("expected elements of `{declared}`, but these are `{element}`"));
        }
        let variable = self.parameter(&param, declared);
        self.push(Entry::Loop(target));
        StmtKind::ForEach { target, variable, iterable, element, body: self.nested(stmt.body(), range_of(stmt)) }
    }

    fn labeled(&mut self, stmt: &ast::LabeledStmt) -> StmtKind {
        use SyntaxKind::*;
        let (name, range) = (stmt.label().as_ref().map_or(Name::new(""), Name::of), range_of(stmt));
        let same_code =
            self.entries().take_while(|(entry, _)| !matches!(entry, Entry::Lambda(_) | Entry::Member { .. }));
        if same_code.into_iter().any(|(entry, _)| matches!(entry, Entry::Label(other, ..) if *other == name)) {
            self.error("duplicate-declaration", range, format!("the label `{name}` is already in use"));
        }
        let labeled = std::iter::successors(Some(stmt.syntax().clone()), SyntaxNode::last_child);
        let kind = labeled.map(|node| node.kind()).find(|&kind| kind != LABELED_STMT);
        let is_loop = matches!(kind, Some(WHILE_STMT | DO_STMT | FOR_STMT | FOR_EACH_STMT));
        let (target, looping) = (self.new_target(), is_loop.then(|| self.loop_target(stmt.syntax())));
        self.push(Entry::Label(name, target, looping));
        StmtKind::Labeled(target, self.nested(stmt.body(), range))
    }

    fn jump(&mut self, label: Option<SyntaxToken>, is_break: bool, range: TextRange) -> StmtKind {
        let name = label.as_ref().map(Name::of);
        let found = self.entries().find_map(|(entry, _)| match *entry {
            Entry::Lambda(_) | Entry::Member { .. } | Entry::SwitchExpr(..) => Some(None),
            Entry::Label(label, target, looping) if Some(label) == name => {
                Some(if is_break { Some(target) } else { looping })
            }
            Entry::Loop(target) if name.is_none() => Some(Some(target)),
            Entry::Switch(target) if name.is_none() && is_break => Some(Some(target)),
            _ => None,
        });
        let message = match (found.flatten(), name) {
            (Some(target), _) => return if is_break { StmtKind::Break(target) } else { StmtKind::Continue(target) },
            (None, Some(name)) => {
                format!("there is no {} labeled `{name}` around this", if is_break { "statement" } else { "loop" })
            }
            (None, None) if is_break => "`break` must be directly inside a loop or a `switch` statement".to_owned(),
            (None, None) => "`continue` must be directly inside a loop".to_owned(),
        };
        self.error("invalid-jump", range, message);
        StmtKind::Block(Vec::new())
    }

    pub(super) fn yield_stmt(&mut self, value: Option<ast::Expr>, range: TextRange) -> StmtKind {
        let value = self.operand(value);
        let Some(Entry::SwitchExpr(target, slot)) = self.result_receiver() else {
            self.error("invalid-jump", range, "`yield` must be inside a `switch` expression");
            return StmtKind::Expr(self.finish(&value, Some(Ty::ERROR)));
        };
        self.results[slot].push(value.clone());
        StmtKind::Yield(target, value.id)
    }

    fn result_receiver(&self) -> Option<Entry> {
        let mut entries = self.entries().map(|(entry, _)| entry);
        entries.find(|entry| matches!(entry, Entry::Lambda(_) | Entry::Member { .. } | Entry::SwitchExpr(..))).cloned()
    }

    fn return_stmt(&mut self, stmt: &ast::ReturnStmt) -> StmtKind {
        let value = stmt.expr().map(|value| self.operand(Some(value)));
        let is_early = self.entries().find_map(|(entry, _)| match entry {
            Entry::Construction { is_early } => Some(*is_early),
            _ => matches!(entry, Entry::Member { .. }).then_some(false),
        });
        let problem = match (self.result_receiver(), &value) {
            (Some(Entry::Lambda(slot)), _) => {
                self.results[slot].extend(value.clone());
                return StmtKind::Return(value.map(|value| value.id));
            }
            (Some(Entry::Member { kind: MemberKind::Method(method), .. }), _) => match &value {
                _ if method.flags.contains(Flags::COMPACT) || is_early == Some(true) => {
                    "this constructor cannot return here".to_owned()
                }
                None if method.result == Ty::VOID || method.result.is_error() => return StmtKind::Return(None),
                None => format!("this must return `{}`", method.result),
                Some(_) if method.result == Ty::VOID => format!("`{method}` cannot return a value"),
                Some(value) => return StmtKind::Return(Some(self.assign(value, method.result))),
            },
            _ => "`return` cannot leave an initializer or a `switch` expression".to_owned(),
        };
        self.error("invalid-return", range_of(stmt), problem);
        StmtKind::Return(value.map(|value| self.finish(&value, Some(Ty::ERROR))))
    }

    fn try_stmt(&mut self, stmt: &ast::TryStmt) -> StmtKind {
        let range = range_of(stmt);
        let (resources, block) = self.scoped(|this| {
            let written = stmt.resources().into_iter().flat_map(|resources| resources.stmts());
            (written.filter_map(|resource| this.resource(&resource)).collect(), this.block(stmt.block(), range))
        });
        let catches =
            stmt.catch_clauses().filter_map(|clause| self.scoped(|this| this.catch_clause(&clause))).collect();
        let finally = stmt.finally_clause().map(|clause| self.block(clause.block(), range));
        StmtKind::Try(Box::new(Try { resources, block, catches, finally }))
    }

    fn resource(&mut self, syntax: &ast::Stmt) -> Option<Resource> {
        let range = range_of(syntax);
        let (local, value) = match syntax {
            ast::Stmt::LocalDecl(decl) => {
                self.local_decl(decl, LocalKind::Resource).pop().and_then(|it| Some((it.0, it.1?)))?
            }
            _ => {
                let value = self.value(syntax.syntax().children().find_map(ast::Expr::cast));
                match &self.body[value].kind {
                    &ExprKind::Local(local) => self.captures.push((local, range)),
                    ExprKind::This(_) | ExprKind::Error(_) => {}
                    ExprKind::Field { field, .. } if field.flags.is_final() => {}
                    _ => self.error("invalid-statement", range, "a resource must be a declaration or a final variable"),
                }
                (self.hidden_local(self.ty(value), range), value)
            }
        };
        let (receiver, references) = (self.read(local), self.body.references.len());
        let ty = self.ty(receiver);
        if !self.env.is_subtype(ty, known().auto_closeable) {
            self.error("type-mismatch", range, format!("a resource must be `AutoCloseable`, but this is `{ty}`"));
            self.body[receiver].ty = Ty::ERROR;
        }
        let (name, name_range) = (Name::new("close"), self.body[local].range);
        let (type_args, args, range) = (Types::new(), Vec::new(), TextRange::empty(range.start()));
        let close = self.call_on(
            Receiver::Value(receiver),
            Invocation { name, name_range, range, type_args, args, anonymous: None },
        );
        self.body.references.truncate(references);
        Some(Resource { local, value, close: self.finish(&close, None) })
    }

    fn catch_clause(&mut self, clause: &ast::CatchClause) -> Option<Catch> {
        let param = clause.param()?;
        let written: Vec<_> = match param.ty()? {
            ast::Type::UnionType(union) => union.types().collect(),
            single => vec![single],
        };
        let mut types: Vec<(Ty, TextRange)> = Vec::new();
        for syntax in written {
            let range = range_of(&syntax);
            let mut ty = self.value_type(Some(syntax));
            let is_related =
                |other: Ty| !other.is_error() && (self.env.is_subtype(ty, other) || self.env.is_subtype(other, ty));
            let problem = match types.iter().find(|other| is_related(other.0)) {
                _ if ty.is_error() => None,
                _ if !ty.is_closed() || !self.env.is_subtype(ty, known().throwable) => {
                    Some("is not a class of exceptions".to_owned())
                }
                other => other.map(|(other, _)| format!("overlaps `{other}` in the same `catch`")),
            };
            if let Some(problem) = problem {
                self.error("invalid-catch", range, format!("`{ty}` {problem}"));
                ty = Ty::ERROR;
            }
            types.push((ty, range));
        }
        let local = self.parameter(&param, self.env.lub(&types.iter().map(|pair| pair.0).collect::<Types>()));
        if types.len() > 1 {
            let local = &mut self.body.locals[local.0 as usize];
            (local.kind, local.is_final) = (LocalKind::MultiCatch, true);
        }
        Some(Catch { types, local, block: self.block(clause.block(), range_of(clause)) })
    }
}
