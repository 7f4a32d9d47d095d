//! Checked exceptions (JLS 11.2).

use base_db::{Diagnostic, TextRange};

use super::{Part, error};
use crate::{Body, ClassId, Code, Env, ExprId, ExprKind, LocalId, Nesting, Node, StmtKind, Try, Ty, known};

type Thrown = Vec<(Ty, TextRange)>;

struct Walker<'a> {
    env: &'a Env<'a>,
    body: &'a Body,
    /// For each `catch` parameter in scope, the types that rethrowing it can throw.
    caught: Vec<(LocalId, Vec<Ty>)>,
    diagnostics: Vec<Diagnostic>,
}

fn walk<'a>(env: &'a Env<'a>, body: &'a Body, roots: &[Node<'a>]) -> (Thrown, Walker<'a>) {
    let (mut walker, mut thrown) = (Walker { env, body, caught: Vec::new(), diagnostics: Vec::new() }, Thrown::new());
    roots.iter().for_each(|&root| walker.visit(root, &mut thrown));
    (thrown, walker)
}

pub(crate) fn thrown_by_lambda<'a>(env: &'a Env<'a>, body: &'a Body, id: ExprId) -> Vec<Ty> {
    let ExprKind::Lambda(lambda) = &body[id].kind else { return Vec::new() };
    let thrown = walk(env, body, &[Node::Stmt(&lambda.body)]).0.into_iter().map(|(ty, _)| ty);
    thrown.filter(|&ty| env.is_checked_exception(ty)).collect()
}

/// What instance initializers throw is left to `check_instance_initializer`.
pub(super) fn check_code<'a>(env: &'a Env<'a>, body: &'a Body, code: &'a Code, out: &mut Vec<Diagnostic>) {
    let (thrown, mut walker) = walk(env, body, &code.roots());
    match code {
        Code::Method { method, .. } => walker.require_handled(thrown, &method.throws),
        _ if code.is_static() => walker.require_handled(thrown, &[]),
        _ => {}
    }
    out.append(&mut walker.diagnostics);
}

fn is_instance_initializer(code: &Code) -> bool {
    !code.is_static() && !matches!(code, Code::Method { .. })
}

pub(super) fn check_instance_initializer<'a>(
    env: &'a Env<'a>,
    class: ClassId,
    part: &Part<'a>,
    out: &mut Vec<Diagnostic>,
) {
    if !is_instance_initializer(part.code) || env.shape(class).nesting == Nesting::Anonymous {
        return;
    }
    let (mut thrown, mut walker) = walk(env, part.body, &part.code.roots());
    let members = env.members(class);
    let is_declared =
        |ty| members.methods_named(known().init).all(|it| it.throws.iter().any(|&it| env.is_subtype(ty, it)));
    thrown.retain(|&(ty, _)| !is_declared(ty));
    walker.diagnostics.clear();
    walker.require_handled(thrown.into_iter().map(|(ty, range)| (ty, range + part.offset)).collect(), &[]);
    out.append(&mut walker.diagnostics);
}

impl<'a> Walker<'a> {
    fn require_handled(&mut self, thrown: Thrown, allowed: &[Ty]) {
        let mut reported = None;
        for (ty, range) in thrown {
            let is_allowed = allowed.iter().any(|&allowed| self.env.is_subtype(ty, allowed));
            if !is_allowed && self.env.is_checked_exception(ty) && reported.replace(range) != Some(range) {
                let diagnostic = error(
                    self.env,
                    "unhandled-exception",
                    range,
                    format!("this can throw `{ty}`, which is not handled"),
                );
                self.diagnostics.push(diagnostic.help("catch it, or declare it with `throws`"));
            }
        }
    }

    fn visit(&mut self, node: Node<'a>, thrown: &mut Thrown) {
        let body = self.body;
        match node {
            Node::Expr(id) => match &body[id].kind {
                ExprKind::Lambda(lambda) => {
                    lambda.bound.into_iter().for_each(|(_, value)| self.visit(Node::Expr(value), thrown));
                    let mut inside = Thrown::new();
                    self.visit(Node::Stmt(&lambda.body), &mut inside);
                    return self.require_handled(inside, &lambda.throws);
                }
                ExprKind::Call(call) | ExprKind::New(call) | ExprKind::ConstructorCall(call) => {
                    thrown.extend(call.throws.iter().map(|&ty| (ty, call.name_range)));
                    let anonymous = call.inherited.as_ref().and_then(|_| body.local_class(call.method.class));
                    let initializers =
                        anonymous.iter().flat_map(|class| &class.code).filter(|it| is_instance_initializer(it));
                    thrown.extend(walk(self.env, body, &initializers.flat_map(Code::roots).collect::<Vec<_>>()).0);
                }
                ExprKind::Error(_) => thrown.push((Ty::ERROR, body[id].range)),
                _ => {}
            },
            Node::Stmt(stmt) => match &stmt.kind {
                StmtKind::Try(stmt) => return self.try_stmt(stmt, thrown),
                &StmtKind::Throw(value) => {
                    let is_rethrown = |local| {
                        matches!(body[value].kind, ExprKind::Local(it) if it == local) && !body[local].is_assigned
                    };
                    match self.caught.iter().find(|(local, _)| is_rethrown(*local)) {
                        Some((_, types)) => thrown.extend(types.iter().map(|&ty| (ty, stmt.range))),
                        None if self.env.is_subtype(body[value].ty, known().throwable) => {
                            thrown.push((body[value].ty, stmt.range))
                        }
                        None => {}
                    }
                }
                _ => {}
            },
        }
        body.for_each_child(node, &mut |child| self.visit(child, thrown));
    }

    fn try_stmt(&mut self, stmt: &'a Try, thrown: &mut Thrown) {
        let (env, mut inside, mut escaping) = (self.env, Thrown::new(), Thrown::new());
        let resources = stmt.resources.iter().flat_map(|resource| [resource.value, resource.close]).map(Node::Expr);
        resources.chain([Node::Stmt(&stmt.block)]).for_each(|node| self.visit(node, &mut inside));
        let mut earlier: Vec<Ty> = Vec::new();
        let is_caught =
            |ty: Ty, by: &[Ty]| !ty.is_error() && by.iter().any(|&it| !it.is_error() && env.is_subtype(ty, it));
        for catch in &stmt.catches {
            let mut rethrown = Vec::new();
            for &(ty, range) in &catch.types {
                let narrower = |&(other, _): &(Ty, TextRange)| match env.is_subtype(other, ty) {
                    true => Some(other),
                    false => env.is_subtype(ty, other).then_some(ty),
                };
                let overlap: Vec<_> = inside.iter().filter_map(narrower).collect();
                if is_caught(ty, &earlier) {
                    self.diagnostics.push(error(
                        env,
                        "invalid-catch",
                        range,
                        format!("`{ty}` is already caught above"),
                    ));
                } else if overlap.is_empty() && env.is_checked_exception(ty) && !env.is_subtype(known().exception, ty) {
                    self.diagnostics.push(error(
                        env,
                        "invalid-catch",
                        range,
                        format!("nothing in this `try` throws `{ty}`"),
                    ));
                }
                rethrown.extend(overlap.into_iter().filter(|&ty| !is_caught(ty, &earlier)));
            }
            earlier.extend(catch.types.iter().map(|pair| pair.0));
            self.caught.push((catch.local, rethrown));
            self.visit(Node::Stmt(&catch.block), &mut escaping);
            self.caught.pop();
        }
        let is_doubtful = earlier.contains(&Ty::ERROR);
        escaping.extend(inside.into_iter().filter(|&(ty, _)| !is_caught(ty, &earlier) && !is_doubtful));
        if let Some(finally) = &stmt.finally {
            self.visit(Node::Stmt(finally), thrown);
            if !super::assignment::can_complete(env, self.body, finally) {
                escaping.clear();
            }
        }
        thrown.append(&mut escaping);
    }
}
