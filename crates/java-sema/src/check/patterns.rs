//! Patterns, the scope of their variables, and switches (JLS 6.3.1, 14.11, 14.30).

use std::rc::Rc;
use std::sync::Arc;

use base_db::TextRange;
use java_syntax::ast::{self, AstNode};
use java_syntax::{SyntaxKind, SyntaxNode};

use super::coverage;
use super::scope::Entry;
use super::statements::can_complete;
use super::type_names::is_var;
use super::{Checker, Operand, Poly, range_of};
use crate::{
    BinaryOp, Case, ClassKind, Component, Constant, ExprId, ExprKind, Flags, Label, LocalId, LocalKind, Name, Pattern,
    PatternKind, Prim, Stmt, StmtKind, Switch, Symbol, Target, Ty, UnaryOp, known,
};

impl Pattern {
    pub fn bindings(&self, found: &mut Vec<LocalId>) {
        match &self.kind {
            PatternKind::Type(local) => found.extend(local),
            PatternKind::Record(components) => {
                components.iter().for_each(|component| component.pattern.bindings(found))
            }
        }
    }
}

impl Checker<'_> {
    /// The pattern variables that have been matched when `condition` is `sense`.
    fn matched(&self, condition: ExprId, sense: bool, found: &mut Vec<LocalId>) {
        match self.body[condition].kind {
            ExprKind::InstanceOf(_, ref pattern) if sense => pattern.bindings(found),
            ExprKind::Unary(UnaryOp::Not, operand) => self.matched(operand, !sense, found),
            ExprKind::Binary { op, left, right, .. } if op == if sense { BinaryOp::And } else { BinaryOp::Or } => {
                self.matched(left, sense, found);
                self.matched(right, sense, found);
            }
            _ => {}
        }
    }

    pub(super) fn has_bindings(&self, condition: ExprId) -> bool {
        let mut found = Vec::new();
        [true, false].into_iter().for_each(|sense| self.matched(condition, sense, &mut found));
        !found.is_empty()
    }

    pub(super) fn bind_matched(&mut self, condition: ExprId, sense: bool) {
        let mut found = Vec::new();
        self.matched(condition, sense, &mut found);
        found.into_iter().for_each(|local| self.bind(local));
    }

    pub(super) fn assuming<R>(&mut self, condition: ExprId, sense: bool, check: impl FnOnce(&mut Self) -> R) -> R {
        self.scoped(|this| {
            this.bind_matched(condition, sense);
            check(this)
        })
    }

    pub(super) fn instance_of(&mut self, syntax: &ast::InstanceOfExpr) -> ExprId {
        let (value, range) = (self.value(syntax.expr()), range_of(syntax));
        let mut subject = self.ty(value);
        if !subject.is_reference() {
            self.error("type-mismatch", range, format!("`instanceof` needs an object, but this is `{subject}`"));
            subject = Ty::ERROR;
        }
        let pattern = match syntax.pattern() {
            Some(pattern) => self.pattern(&pattern, subject),
            None => {
                let ty = self.value_type(syntax.ty());
                self.type_test(subject, ty, PatternKind::Type(None), range)
            }
        };
        let id = self.add(ExprKind::InstanceOf(value, Box::new(pattern)), Ty::BOOLEAN, range);
        self.assuming(id, true, |_| ());
        id
    }

    fn type_test(&mut self, subject: Ty, mut ty: Ty, kind: PatternKind, range: TextRange) -> Pattern {
        let problem = if subject == ty || subject.has_error() || ty.has_error() {
            None
        } else if !subject.is_reference() || !ty.is_reference() || !self.env.is_castable(subject, ty) {
            Some(format!("`{subject}` can never be `{ty}`"))
        } else {
            (!self.env.is_checked_cast(subject, ty))
                .then(|| format!("the type arguments of `{ty}` cannot be tested at run time"))
        };
        if let Some(problem) = problem {
            self.error("invalid-pattern", range, problem);
            ty = Ty::ERROR;
        }
        let is_unconditional = !ty.is_error() && self.env.is_subtype(subject, self.env.erasure(ty));
        Pattern { ty, kind, is_unconditional, range }
    }

    fn pattern(&mut self, syntax: &ast::Pattern, subject: Ty) -> Pattern {
        let range = range_of(syntax);
        let record = match syntax {
            ast::Pattern::RecordPattern(record) => record,
            ast::Pattern::TypePattern(pattern) => {
                let is_nested = syntax.syntax().parent().is_some_and(|it| it.kind() == SyntaxKind::RECORD_PATTERN);
                let ty = match pattern.ty().filter(|ty| !is_nested || !is_var(ty)) {
                    None => self.env.project_upward(subject),
                    written => self.value_type(written),
                };
                let local = self.named_local(pattern.name(), ty, LocalKind::Binding, range);
                self.body.locals[local.0 as usize].is_final =
                    self.variable_modifiers(pattern.modifiers(), "LOCAL_VARIABLE", None);
                let local = Some(local).filter(|&local| &*self.body[local].name != "_");
                return self.type_test(subject, ty, PatternKind::Type(local), range);
            }
        };
        let mut ty = self.value_type(record.ty());
        let class = ty.class_id().filter(|&class| self.env.shape(class).kind == ClassKind::Record);
        if let Some(class) = class.filter(|_| self.env.is_raw(ty)) {
            ty = self.env.narrow(self.env.capture(subject), class);
        }
        let members = class.map(|class| self.env.members(class)).unwrap_or_default();
        let fields: Vec<_> = members.instance_fields().collect();
        let is_valid = class.is_some() && fields.len() == record.patterns().count();
        if !is_valid && !ty.is_error() {
            let problem =
                if class.is_some() { format!("has {} components", fields.len()) } else { "is not a record".to_owned() };
            self.error("invalid-pattern", range, format!("`{ty}` {problem}"));
        }
        let (site, mut components) = (self.env.capture(ty), Vec::new());
        for (index, nested) in record.patterns().enumerate() {
            let field = fields.get(index).filter(|_| is_valid);
            let ty = field.map_or(Ty::ERROR, |field| self.env.project_upward(self.env.field_type(site, field)));
            let pattern = self.pattern(&nested, ty);
            match field.and_then(|field| members.accessor(field.name)) {
                Some(accessor) => components.push(Component { accessor: Arc::clone(accessor), ty, pattern }),
                None => {
                    let mut bindings = Vec::new();
                    pattern.bindings(&mut bindings);
                    bindings.into_iter().for_each(|local| self.push(Entry::Local(local)));
                }
            }
        }
        self.type_test(subject, if is_valid { ty } else { Ty::ERROR }, PatternKind::Record(components), range)
    }

    pub(super) fn switch_stmt(&mut self, syntax: &ast::SwitchStmt) -> StmtKind {
        let (selector, target) = (self.value(syntax.selector()), self.new_target());
        StmtKind::Switch(self.switch(syntax.syntax(), selector, target, Entry::Switch(target)))
    }

    pub(super) fn switch_expr(&mut self, syntax: &ast::SwitchExpr) -> Operand {
        let (selector, target, range) = (self.value(syntax.selector()), self.new_target(), range_of(syntax));
        let slot = self.results.len();
        self.results.push(Vec::new());
        let switch = self.switch(syntax.syntax(), selector, target, Entry::SwitchExpr(target, slot));
        let values = std::mem::take(&mut self.results[slot]);
        if values.is_empty() {
            self.error("invalid-switch", range, "a `switch` expression must give a value in some case");
        }
        Operand {
            id: self.add(ExprKind::Switch(switch), Ty::ERROR, range),
            poly: Some(Rc::new(Poly::Branches(values))),
        }
    }

    fn switch(&mut self, syntax: &SyntaxNode, selector: ExprId, target: Target, entry: Entry) -> Box<Switch> {
        let (mut subject, range) = (self.ty(selector), self.body[selector].range);
        if subject.prim().is_some_and(|prim| !prim.is_integral() || prim == Prim::Long) {
            self.error("invalid-switch", range, format!("cannot switch on `{subject}`"));
            subject = Ty::ERROR;
        }
        let is_expression = matches!(entry, Entry::SwitchExpr(..));
        let written: Vec<_> = syntax.children().filter_map(ast::SwitchCase::cast).collect();
        if let Some(pair) = written.windows(2).find(|it| it[0].arrow_token().is_some() != it[1].arrow_token().is_some())
        {
            self.error("invalid-switch", range_of(&pair[1]), "a `switch` cannot mix `->` and `:`");
        }
        let errors = self.body.diagnostics.len();
        let mut cases: Vec<Case> = Vec::new();
        self.scoped(|this| {
            this.push(entry);
            for (index, case) in written.iter().enumerate() {
                let falls_in = index > 0
                    && case.arrow_token().is_none()
                    && written[index - 1].stmts().last().is_none_or(|it| can_complete(&it));
                let case = this.case(case, subject, (target, is_expression), falls_in, &cases);
                cases.push(case);
            }
        });
        let labels = || cases.iter().flat_map(|case| &case.labels);
        let is_classic =
            self.env.unboxed(subject).is_some() || subject == known().string || self.enum_of(subject).is_some();
        let is_enhanced = !is_classic || labels().any(|label| matches!(label, Label::Null | Label::Pattern(_)));
        let is_exhaustive = is_expression || (is_enhanced && !subject.is_error());
        let has_bad_label = self.body.diagnostics[errors..]
            .iter()
            .any(|it| matches!(it.code, "invalid-label" | "invalid-pattern" | "unknown-type"));
        if is_exhaustive
            && !subject.is_error()
            && !has_bad_label
            && let Some(missing) = coverage::missing(&self.env, subject, &cases)
        {
            let help = "add the missing cases, or `default`";
            self.error_with_help("not-exhaustive", range, format!("this `switch` does not cover {missing}"), help);
        }
        Box::new(Switch { target, selector, cases, is_exhaustive })
    }

    fn enum_of(&self, ty: Ty) -> Option<crate::ClassId> {
        self.env.upper_bound(ty).class_id().filter(|&class| self.env.shape(class).kind == ClassKind::Enum)
    }

    fn case(
        &mut self,
        syntax: &ast::SwitchCase,
        subject: Ty,
        exit: (Target, bool),
        falls_in: bool,
        earlier: &[Case],
    ) -> Case {
        let (outer, range) = (self.scope, range_of(syntax));
        let mut labels = Vec::new();
        let written = syntax.labels().map(|label| (range_of(&label), Some(label)));
        for (range, label) in written.chain(syntax.default_token().map(|token| (token.text_range(), None))) {
            let label = label.map_or(Some(Label::Default), |label| self.label(&label, subject));
            let Some(label) = label else { continue };
            if let Some(problem) = coverage::conflict(&self.env, &label, earlier, &labels) {
                self.error("dominated-label", range, problem);
            }
            labels.push(label);
        }
        let mut bindings = Vec::new();
        let patterns = labels.iter().filter_map(|label| if let Label::Pattern(it) = label { Some(it) } else { None });
        let pattern_count = patterns.inspect(|pattern| pattern.bindings(&mut bindings)).count();
        let has_null = labels.iter().any(|label| matches!(label, Label::Null));
        if !bindings.is_empty() && (falls_in || labels.len() > 1) {
            self.error(
                "invalid-label",
                range,
                "another case can reach this pattern, which would leave its variables unset",
            );
        } else if (1..labels.len()).contains(&pattern_count)
            || (has_null && !matches!(labels[..], [_] | [Label::Null, Label::Default]))
        {
            self.error("invalid-label", range, "these labels cannot share a `case`");
        }
        bindings.iter().for_each(|&local| self.bind(local));
        let guard = syntax.guard().map(|guard| {
            let condition = self.scoped(|this| {
                this.push(Entry::Guard);
                this.assigned(guard.expr(), Ty::BOOLEAN)
            });
            if pattern_count == 0 || self.body[condition].constant == Some(Constant::Boolean(false)) {
                self.error("invalid-label", range_of(&guard), "a guard needs a pattern, and cannot be `false`");
            }
            self.bind_matched(condition, true);
            condition
        });
        let guard = guard.filter(|&guard| self.body[guard].constant != Some(Constant::Boolean(true)));
        let mut body = Vec::new();
        match (syntax.arrow_token(), syntax.stmts().next(), exit) {
            (Some(_), Some(ast::Stmt::ExprStmt(stmt)), (_, true)) => {
                body.push(Stmt { kind: self.yield_stmt(stmt.expr(), range), range: range_of(&stmt) });
            }
            (arrow, _, (target, _)) => {
                syntax.stmts().for_each(|stmt| self.statement(&stmt, &mut body));
                body.extend(arrow.map(|arrow| Stmt { kind: StmtKind::EndCase(target), range: arrow.text_range() }));
            }
        }
        // Pattern variables end with their case, but declarations last to the end of the switch.
        self.scope = outer;
        for stmt in &body {
            if let StmtKind::Local(local, _) = stmt.kind {
                self.push(Entry::Local(local));
            }
        }
        Case { labels, guard, body, range }
    }

    fn label(&mut self, syntax: &ast::CaseLabel, subject: Ty) -> Option<Label> {
        let (expr, range) = match syntax {
            ast::CaseLabel::Pattern(pattern) if subject.is_reference() => {
                return Some(Label::Pattern(self.pattern(pattern, subject)));
            }
            ast::CaseLabel::Pattern(pattern) => {
                return self.bad_label(range_of(pattern), format!("a pattern cannot match `{subject}`"));
            }
            ast::CaseLabel::Expr(expr) => (expr, range_of(expr)),
        };
        if let ast::Expr::NameExpr(name) = expr
            && let Some(name) = name.name().as_ref().map(Name::of)
            && let Some(class) = self.enum_of(subject).filter(|_| !subject.is_error())
        {
            let Some(field) = self.env.members(class).enum_constants().find(|field| field.name == name).cloned() else {
                let message = format!("`{class}` has no constant `{name}`");
                self.unknown_name("invalid-label", range, name, message, &self.field_names(class));
                return None;
            };
            self.refer(range, Symbol::Field(Arc::clone(&field)));
            return Some(Label::Enum(field));
        }
        let value = (!subject.is_error()).then(|| self.value(Some(expr.clone())))?;
        let (value, selects) =
            (&self.body[value], self.env.unboxed(subject).filter(|prim| prim.is_integral() && *prim != Prim::Long));
        match (&value.kind, value.constant.clone()) {
            _ if value.ty.is_error() => None,
            _ if value.ty == Ty::NULL && subject.is_reference() => Some(Label::Null),
            _ if !self.env.is_assignable(value.ty, value.constant.as_ref(), self.env.upper_bound(subject)) => {
                self.bad_label(range, format!("expected `{subject}`, but this is `{}`", value.ty))
            }
            (ExprKind::Field { field, .. }, _) if field.flags.contains(Flags::ENUM_CONSTANT) => {
                Some(Label::Enum(Arc::clone(field)))
            }
            (_, Some(constant)) if selects.is_some() || self.env.erasure(subject) == known().string => {
                Some(Label::Constant(constant))
            }
            (_, Some(_)) => self.bad_label(range, format!("a constant cannot match `{subject}`; use a pattern")),
            (_, None) => self.bad_label(range, "a `case` label must be a constant or a pattern".to_owned()),
        }
    }

    fn bad_label(&mut self, range: TextRange, message: String) -> Option<Label> {
        self.error("invalid-label", range, message);
        None
    }
}
