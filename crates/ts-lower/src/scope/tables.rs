//! Finds *tables*: `const` objects of literals, whose members the module only ever reads by name. They stand in for enums.

use ir::Dynamic;

use super::*;
use crate::syntax::{bare, is_wrapper, name_of, plain_key, string};

/// The expression that gives each member.
pub(super) type Table<'a> = FxHashMap<Dynamic, Node<'a>>;

pub(super) fn find<'a>(scopes: &mut Scopes<'a>, uses: &[Use<'a>]) {
    let candidates = scopes.bindings.iter().enumerate().filter_map(|(id, binding)| Some((id, table(binding)?)));
    let mut tables: FxHashMap<BindingId, Table<'a>> = candidates.collect();
    for (at, id) in uses.iter().filter_map(|at| Some((at, scopes.lookup(at.scope, at.name)?))) {
        let keeps = |table: &Table<'_>| read_key(scopes, at.node).is_some_and(|key| table.contains_key(&key));
        if !tables.get(&id).is_none_or(keeps) {
            tables.remove(&id);
        }
    }
    scopes.tables = tables;
}

fn table<'a>(binding: &Binding<'a>) -> Option<Table<'a>> {
    let declaration = binding.declaration;
    let is_private = binding.kind == BindingKind::Const && !binding.is_exported;
    (is_private && declaration.kind() == VAR_DECL && declaration.name()?.kind() == NAME).then_some(())?;
    let object = Some(bare(declaration.expr()?)).filter(|value| value.kind() == OBJECT_EXPR)?;
    let is_literal =
        |part: Node<'_>| matches!(part.kind(), LITERAL | PREFIX_EXPR | BINARY_EXPR) && part.operator() != REGEX;
    let entry = |member: Node<'a>| {
        let value = (member.kind() == PROPERTY_ASSIGNMENT).then(|| bare(member.nth(1)))?;
        let key = plain_key(member.nth(0)).filter(|&key| key != string("__proto__"))?;
        (is_literal(value) && value.descendants().all(is_literal)).then_some((key, value))
    };
    object.children().map(entry).collect()
}

/// The key, if `object` is used in `object.key`, and that is neither assigned nor deleted.
fn read_key(scopes: &Scopes<'_>, object: Node<'_>) -> Option<Dynamic> {
    let member = object.ancestors().find(|&outer| outer != object && !is_wrapper(outer))?;
    let is_read = member.kind() == MEMBER_EXPR && !scopes.changed.contains(&member.index());
    is_read.then(|| string(&name_of(member.nth(1))))
}
