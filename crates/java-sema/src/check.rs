//! Turns syntax into checked code, with diagnostics.
//!
//! One [`Checker`] serves signatures and bodies alike, since a body may declare classes. It visits
//! each piece of syntax once: an expression whose type depends on its target waits as an
//! [`Operand`] until overload resolution has chosen that target, and nothing is checked speculatively.

mod annotations;
mod calls;
mod classes;
mod code;
mod coverage;
mod expressions;
mod functions;
mod imports;
mod inference;
mod modifiers;
mod operators;
mod overloads;
mod overriding;
mod patterns;
mod scope;
mod signatures;
mod statements;
mod type_names;

use std::cell::OnceCell;
use std::rc::Rc;

use base_db::{Diagnostic, FileRange, Fix, TextRange};
use java_syntax::ast::AstNode;
use java_syntax::{Language, SyntaxToken};
use rustc_hash::FxHashMap;

use self::scope::{Scope, ScopeId};
use crate::{Body, ClassId, Constant, Env, Expr, ExprId, ExprKind, LocalId, Name, Reference, Symbol, Ty, limits};

pub(crate) struct Checker<'db> {
    pub(crate) env: Env<'db>,
    pub(crate) body: Body,
    scopes: Vec<Scope>,
    scope: ScopeId,
    /// What names mean at the file's level.
    file_types: FxHashMap<Name, Vec<ClassId>>,
    /// The classes whose static members are all imported.
    opened_classes: OnceCell<Vec<ClassId>>,
    /// Type arguments are checked against their bounds only when all headers can be asked for.
    checks_bounds: bool,
    /// The bounds of the type variables declared here, which cannot be asked for while their signature is resolved.
    declared_bounds: FxHashMap<Ty, Ty>,
    /// The values that each lambda and switch expression gives.
    results: Vec<Vec<Operand>>,
    /// Uses of locals that must be effectively final.
    captures: Vec<(LocalId, TextRange)>,
    /// What the names of local classes start with.
    local_prefix: String,
    local_classes: u32,
    /// A place whose scope the editor wants, and the last scope that was seen at or before it.
    pub(crate) probe: Option<base_db::TextSize>,
    probed: Option<(base_db::TextSize, ScopeId)>,
    targets: u32,
    variables: u32,
}

/// An expression that may still be waiting for its target type.
#[derive(Clone)]
struct Operand {
    id: ExprId,
    poly: Option<Rc<Poly>>,
}

enum Poly {
    Call(inference::PendingCall),
    Function(functions::Function),
    /// A conditional or a switch, each of whose values meets the target by itself.
    Branches(Vec<Operand>),
}

impl From<ExprId> for Operand {
    fn from(id: ExprId) -> Operand {
        Operand { id, poly: None }
    }
}

fn range_of(node: &impl AstNode<Language = Language>) -> TextRange {
    node.syntax().text_range()
}

impl<'db> Checker<'db> {
    pub(crate) fn new(env: Env<'db>) -> Checker<'db> {
        Checker {
            env,
            body: Body::default(),
            scopes: vec![Scope::ROOT],
            scope: ScopeId::ROOT,
            file_types: FxHashMap::default(),
            opened_classes: OnceCell::new(),
            checks_bounds: false,
            declared_bounds: FxHashMap::default(),
            results: Vec::new(),
            captures: Vec::new(),
            local_prefix: String::new(),
            local_classes: 0,
            probe: None,
            probed: None,
            targets: 0,
            variables: 0,
        }
    }

    pub(crate) fn into_body(mut self) -> Body {
        self.body.uses = self.env.uses.take();
        self.body
    }

    fn place(&self, range: TextRange) -> FileRange {
        FileRange::new(self.env.unit.file, range)
    }

    fn error(&mut self, code: &'static str, range: TextRange, message: impl Into<String>) {
        self.report(Diagnostic::error(code, message).at(self.place(range)));
    }

    fn error_with_help(&mut self, code: &'static str, range: TextRange, message: String, help: impl Into<String>) {
        self.report(Diagnostic::error(code, message).at(self.place(range)).help(help));
    }

    /// Reports a name that means nothing, with the likeliest of `candidates` as a fix.
    fn unknown_name(&mut self, code: &'static str, range: TextRange, name: Name, message: String, candidates: &[Name]) {
        let similar = base_db::did_you_mean(&name, candidates.iter().map(|candidate| candidate.as_str()));
        let place = self.place(range);
        self.report(Diagnostic::error(code, message).at(place).fix(similar.map(|name| Fix::replace(place, name))));
    }

    fn report(&mut self, diagnostic: Diagnostic) {
        self.body.diagnostics.push(diagnostic);
    }

    fn refer(&mut self, range: TextRange, symbol: Symbol) {
        self.body.references.push(Reference { range, symbol, is_declaration: false });
    }

    fn declare(&mut self, name: Option<SyntaxToken>, symbol: Symbol) {
        self.body.references.extend(name.map(|name| Reference {
            range: name.text_range(),
            symbol,
            is_declaration: true,
        }));
    }

    fn add(&mut self, kind: ExprKind, ty: Ty, range: TextRange) -> ExprId {
        self.add_with_value(kind, ty, None, range)
    }

    fn add_with_value(&mut self, kind: ExprKind, ty: Ty, constant: Option<Constant>, range: TextRange) -> ExprId {
        self.body.exprs.push(Expr { kind, ty, constant, range });
        ExprId(self.body.exprs.len() as u32 - 1)
    }

    /// The type of a call or a field at `range`: `ty` captured, unless substitution has made it too large.
    fn member_use_type(&mut self, ty: Ty, range: TextRange) -> Ty {
        let Some(problem) = limits::of_type(ty) else { return self.env.capture(ty) };
        // The calls around this one were inferred with it, and are as large.
        if self.body.diagnostics.last().is_none_or(|last| last.code != limits::CODE) {
            self.error(limits::CODE, range, problem);
        }
        Ty::ERROR
    }

    fn invalid(&mut self, parts: impl IntoIterator<Item = ExprId>, range: TextRange) -> ExprId {
        self.add(ExprKind::Error(parts.into_iter().collect()), Ty::ERROR, range)
    }

    fn ty(&self, id: ExprId) -> Ty {
        self.body[id].ty
    }
}
