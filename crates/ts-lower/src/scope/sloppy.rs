//! What names mean differently outside strict mode.

use ts_syntax::Flags;

use super::*;

/// Whether a function that is declared in the block `scope` is also a `var`, which no outer `let` may shadow.
pub(super) fn is_hoisted(scopes: &Scopes<'_>, scope: ScopeId, name: Symbol) -> bool {
    let function = scopes.scopes[scope].function;
    let outer = std::iter::successors(scopes.scopes[scope].parent, |&scope| scopes.scopes[scope].parent);
    let mut namesakes = outer.take_while(|&scope| scopes.scopes[scope].function == function).filter_map(|scope| {
        Some((&scopes.bindings[scopes.declared_in(scope, name)?], scopes.scopes[scope].holds_vars))
    });
    namesakes
        .all(|(binding, holds_vars)| holds_vars && matches!(binding.kind, BindingKind::Var | BindingKind::Function))
}

/// Shares parameters with `arguments`, in the functions where a change to one could show in the other.
pub(super) fn map_arguments(scopes: &mut Scopes<'_>, uses: &[Use<'_>]) {
    for at in uses.iter().filter(|at| at.name == ARGUMENTS) {
        let binding = scopes.lookup(at.scope, at.name).map(|id| &scopes.bindings[id]);
        let Some(binding) = binding.filter(|binding| binding.kind == BindingKind::Implicit) else { continue };
        let (scope, parameters) = (&scopes.scopes[binding.scope], syntax::parameters(binding.declaration));
        let is_simple =
            |param: &Node<'_>| param.nth(0).kind() == NAME && param.expr().is_none() && !param.has(Flags::REST);
        let named: Vec<BindingId> =
            scope.names.values().copied().filter(|&id| scopes.bindings[id].kind == BindingKind::Parameter).collect();
        let may_differ = !only_reads(at.node) || named.iter().any(|&id| scopes.bindings[id].is_written);
        let function = &mut scopes.functions[scope.function];
        if function.is_sloppy && may_differ && parameters.iter().all(is_simple) {
            function.maps_arguments = true;
            named.into_iter().for_each(|id| scopes.bindings[id].storage = Storage::Cell);
        }
    }
}

/// Whether this use of `arguments` certainly leaves its elements as they are.
fn only_reads(arguments: Node<'_>) -> bool {
    let (user, outer) = (arguments.parent(), arguments.parent().parent());
    match user.kind() {
        MEMBER_EXPR => true,
        INDEX_EXPR => !matches!(outer.kind(), ASSIGN_EXPR | PREFIX_EXPR | POSTFIX_EXPR) || outer.nth(0) != user,
        ARG_LIST => {
            let callee = outer.nth(0).text();
            callee.ends_with("slice.call") || callee.ends_with(".apply") && user.first() != Some(arguments)
        }
        kind => kind == SPREAD_EXPR,
    }
}
