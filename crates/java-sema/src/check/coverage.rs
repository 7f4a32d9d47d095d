//! Whether a switch's labels cover its selector, and whether one hides another (JLS 14.11.1, 14.30.3).
//!
//! Coverage splits the first column of a matrix of patterns by the ways its type can be inhabited,
//! after Maranget, "Warnings for pattern matching" (JFP 2007).

use crate::{Case, ClassKind, Constant, Env, Field, Flags, Label, Pattern, PatternKind, Ty, known};

#[derive(Clone, Copy)]
enum Cell<'a> {
    Any,
    Pattern(&'a Pattern),
    Enum(&'a Field),
}

type Row<'a> = Vec<Cell<'a>>;

/// A description of values that no case matches.
pub(super) fn missing(env: &Env<'_>, subject: Ty, cases: &[Case]) -> Option<String> {
    let labels = cases.iter().filter(|case| case.guard.is_none()).flat_map(|case| &case.labels);
    let rows: Vec<Row<'_>> = labels
        .filter_map(|label| match label {
            Label::Default => Some(vec![Cell::Any]),
            Label::Pattern(pattern) => Some(vec![Cell::Pattern(pattern)]),
            Label::Enum(field) => Some(vec![Cell::Enum(field)]),
            Label::Null | Label::Constant(_) => None,
        })
        .collect();
    uncovered(env, &[subject], &rows)
}

fn uncovered<'a>(env: &Env<'_>, types: &[Ty], rows: &[Row<'a>]) -> Option<String> {
    let Some((&ty, rest)) = types.split_first() else { return rows.is_empty().then(String::new) };
    let is_total = |cell: Cell<'_>| match cell {
        Cell::Any => true,
        Cell::Pattern(it) => matches!(it.kind, PatternKind::Type(_)) && env.is_subtype(ty, env.erasure(it.ty)),
        Cell::Enum(_) => false,
    };
    let rest_where = |matches: &dyn Fn(Cell<'a>) -> bool| {
        let rows: Vec<_> =
            rows.iter().filter(|row| is_total(row[0]) || matches(row[0])).map(|row| row[1..].to_vec()).collect();
        uncovered(env, rest, &rows)
    };
    rest_where(&|_| false)?;
    let whole = Some(format!("every `{ty}`"));
    let bound = env.upper_bound(ty);
    let narrowed = |ty: Ty| uncovered(env, &[&[ty], rest].concat(), rows);
    let Some(class) = bound.class_id().filter(|_| !rows.iter().all(|row| is_total(row[0])) || rest.is_empty()) else {
        let mut parts = bound.parts().into_iter().filter(|&part| part != bound);
        return if parts.any(|part| narrowed(part).is_none()) { None } else { whole };
    };
    let (shape, members) = (env.shape(class), env.members(class));
    match shape.kind {
        ClassKind::Enum => members.enum_constants().find_map(|constant| {
            rest_where(&|cell| matches!(cell, Cell::Enum(it) if (it.class, it.name) == (class, constant.name)))?;
            Some(format!("`{}`", constant.name))
        }),
        ClassKind::Record => {
            let components = |cell: Cell<'a>| match cell {
                Cell::Pattern(Pattern { kind: PatternKind::Record(it), ty, .. }) if ty.class_id() == Some(class) => {
                    Some(it)
                }
                _ => None,
            };
            let Some(first) = rows.iter().find_map(|row| components(row[0])) else { return whole };
            let expand = |row: &Row<'a>| {
                let nested = components(row[0]).map(|it| it.iter().map(|it| Cell::Pattern(&it.pattern)).collect());
                Some([nested.or(is_total(row[0]).then(|| vec![Cell::Any; first.len()]))?, row[1..].to_vec()].concat())
            };
            let types: Vec<_> = first.iter().map(|component| component.ty).chain(rest.iter().copied()).collect();
            uncovered(env, &types, &rows.iter().filter_map(expand).collect::<Vec<_>>()).and(whole)
        }
        _ if shape.flags.contains(Flags::SEALED | Flags::ABSTRACT) => {
            let possible = |&subclass: &_| {
                !env.is_subclass(class, subclass)
                    && env.is_castable(ty, Ty::class(subclass, env.shape(subclass).type_vars.clone()))
            };
            env.permitted_subclasses(class).into_iter().filter(possible).find_map(|it| narrowed(env.narrow(ty, it)))
        }
        _ => whole,
    }
}

fn dominates(env: &Env<'_>, first: &Pattern, second: &Pattern) -> bool {
    !first.ty.is_error()
        && !second.ty.is_error()
        && env.is_subtype(env.erasure(second.ty), env.erasure(first.ty))
        && match (&first.kind, &second.kind) {
            (PatternKind::Type(_), _) => true,
            (PatternKind::Record(_), PatternKind::Type(_)) => false,
            (PatternKind::Record(first), PatternKind::Record(second)) => {
                first.iter().zip(second).all(|(first, second)| dominates(env, &first.pattern, &second.pattern))
            }
        }
}

/// Why `label` can never be chosen after the `earlier` cases and its `siblings`.
pub(super) fn conflict(env: &Env<'_>, label: &Label, earlier: &[Case], siblings: &[Label]) -> Option<&'static str> {
    const REPEATED: &str = "this label is repeated";
    const DOMINATED: &str = "an earlier label already matches everything that this one does";
    let unguarded = earlier.iter().filter(|case| case.guard.is_none()).flat_map(|case| &case.labels);
    unguarded.chain(siblings).find_map(|other| {
        let covers = |ty: Ty| {
            matches!(other, Label::Pattern(it) if matches!(it.kind, PatternKind::Type(_))
                && !it.ty.is_error()
                && (it.is_unconditional || env.is_subtype(ty, env.erasure(it.ty))))
        };
        match (other, label) {
            (Label::Default, Label::Default) | (Label::Null, Label::Null) => Some(REPEATED),
            (Label::Constant(first), Label::Constant(second)) => (first == second).then_some(REPEATED),
            (Label::Enum(first), Label::Enum(second)) => (first == second).then_some(REPEATED),
            (Label::Default, Label::Null | Label::Pattern(_)) => Some(DOMINATED),
            (Label::Pattern(first), Label::Pattern(second)) => dominates(env, first, second).then_some(DOMINATED),
            (_, Label::Enum(field)) => covers(field.ty).then_some(DOMINATED),
            (_, Label::Constant(Constant::String(_))) => covers(known().string).then_some(DOMINATED),
            (_, Label::Constant(_) | Label::Default) => covers(known().object).then_some(DOMINATED),
            _ => None,
        }
    })
}
