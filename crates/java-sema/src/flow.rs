//! Checks on finished code that follow its control flow (JLS 11.2, 14.22, 16).

mod assignment;
mod exceptions;

use base_db::{Diagnostic, FileRange, TextRange, TextSize};

pub(crate) use self::exceptions::thrown_by_lambda;
use crate::{Body, ClassId, Code, Env, ExprKind, LocalId, StmtKind};

/// A member's code, and where in the file the ranges of its body count from.
#[derive(Clone, Copy)]
pub(crate) struct Part<'a> {
    pub(crate) body: &'a Body,
    pub(crate) code: &'a Code,
    pub(crate) offset: TextSize,
}

fn error(env: &Env<'_>, code: &'static str, range: TextRange, message: impl Into<String>) -> Diagnostic {
    Diagnostic::error(code, message).at(FileRange::new(env.unit.file, range))
}

/// `captures` are the uses of locals that must be effectively final.
pub(crate) fn check_body(env: &Env<'_>, body: &Body, captures: &[(LocalId, TextRange)]) -> Vec<Diagnostic> {
    let mut diagnostics = assignment::check_locals(env, body, captures);
    exceptions::check_code(env, body, &body.code, &mut diagnostics);
    for class in &body.classes {
        let parts: Vec<_> = class.code.iter().map(|code| Part { body, code, offset: 0.into() }).collect();
        diagnostics.extend(check_construction(env, class.shape.id, &parts, class.name_range));
        class.code.iter().for_each(|code| exceptions::check_code(env, body, code, &mut diagnostics));
    }
    diagnostics
}

/// The checks that span a class's initializers and constructors.
pub(crate) fn check_construction(
    env: &Env<'_>,
    class: ClassId,
    parts: &[Part<'_>],
    name: TextRange,
) -> Vec<Diagnostic> {
    let mut diagnostics = assignment::check_final_fields(env, class, parts, name);
    parts.iter().for_each(|part| exceptions::check_instance_initializer(env, class, part, &mut diagnostics));
    let delegations: Vec<_> = parts.iter().filter_map(|part| Some((part, delegation(part)?))).collect();
    for (part, (start, call)) in &delegations {
        let next =
            |member: &Option<u32>| delegations.iter().find(|it| it.1.0 == *member).map(|it| it.1.1.method.member);
        if std::iter::successors(Some(call.method.member), next).take(delegations.len()).any(|member| member == *start)
        {
            diagnostics.push(error(
                env,
                "invalid-constructor",
                call.name_range + part.offset,
                "this constructor calls itself",
            ));
            break;
        }
    }
    diagnostics
}

/// The position of a constructor that calls `this(…)`, and that call.
fn delegation<'a>(part: &Part<'a>) -> Option<(Option<u32>, &'a crate::Call)> {
    let Code::Method { method, block: crate::Stmt { kind: StmtKind::Block(stmts), .. }, .. } = part.code else {
        return None;
    };
    stmts.iter().take_while(|_| method.is_constructor()).find_map(|stmt| match stmt.kind {
        StmtKind::Expr(id) => match &part.body[id].kind {
            ExprKind::ConstructorCall(call) if call.method.class == method.class => Some((method.member, &**call)),
            _ => None,
        },
        _ => None,
    })
}
