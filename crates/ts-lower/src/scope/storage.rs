//! Decides where each binding is kept, and which uses must check that it is initialised.
//!
//! Both follow from when a use can first happen, as an offset in the function that declares the
//! binding. A use in a closure cannot happen before the closure is made. A function declaration is
//! made just before the first statement that needs it, so it usually captures values and not cells.

use super::*;

const NEVER: u32 = u32::MAX;

/// A use of a binding that the module declares.
#[derive(Clone, Copy)]
struct Resolved<'a> {
    at: Use<'a>,
    binding: BindingId,
    /// The outermost function around the use that is inside the binding's own.
    closure: Option<FunctionId>,
}

pub(super) fn choose<'a>(scopes: &mut Scopes<'a>, uses: &[Use<'a>], surroundings: Surroundings) {
    let uses = resolve(scopes, uses);
    let first_reads = first_reads(scopes, &uses, surroundings);
    for (id, &first_read) in first_reads.iter().enumerate() {
        let binding = &scopes.bindings[id];
        let is_shared = binding.is_exported || surroundings.is_library || binding.function.is_some();
        let is_global = binding.scope == MODULE_SCOPE && (is_shared || binding.kind == BindingKind::Class)
            || is_in_top_level_class(scopes, binding);
        let ready = match binding.kind {
            BindingKind::Function => creation_point(scopes, binding, first_read),
            _ => binding.ready,
        };
        let binding = &mut scopes.bindings[id];
        binding.ready = ready;
        binding.is_checked = binding.is_exported && surroundings.is_cyclic && has_dead_zone(binding);
        if is_global {
            binding.storage = Storage::Global;
        }
    }
    for resolved in uses {
        place(scopes, resolved, &first_reads, surroundings);
    }
}

fn resolve<'a>(scopes: &mut Scopes<'a>, uses: &[Use<'a>]) -> Vec<Resolved<'a>> {
    let mut resolved = Vec::with_capacity(uses.len());
    for &at in uses {
        let Some(mut id) = scopes.lookup(at.scope, at.name) else {
            scopes.free.push((at.node, at.name, at.is_write));
            continue;
        };
        let mut is_write = at.is_write;
        if scopes.bindings[id].kind == BindingKind::Member {
            (id, is_write) = (scopes.declared_in(scopes.bindings[id].scope, CONTAINER).unwrap_or(id), false);
        }
        let owner = scopes.scopes[scopes.bindings[id].scope].function;
        let functions =
            std::iter::successors(Some(scopes.scopes[at.scope].function), |&id| scopes.functions[id].parent);
        let closure = functions.take_while(|&function| function != owner).last();
        let binding = &mut scopes.bindings[id];
        binding.is_used = true;
        binding.is_exported |= at.node.kind() == EXPORT_SPECIFIER;
        binding.is_written |= is_write && binding.kind != BindingKind::Const;
        if at.node.kind() != EXPORT_SPECIFIER {
            resolved.push(Resolved { at: Use { is_write, ..at }, binding: id, closure });
        }
    }
    // Each turn of a loop has its own copy of a `let`, so an update between turns changes no captured one.
    let mut changes: FxHashSet<BindingId> = FxHashSet::default();
    for &Resolved { at, binding, closure } in &resolved {
        let owner = scopes.scopes[scopes.bindings[binding].scope].node;
        let within = |part| owner.child(part).is_some_and(|part| part.contains(at.node));
        let in_head = owner.kind() == FOR_STMT && (within(FOR_UPDATE) || within(FOR_TEST) || within(FOR_INIT));
        if if closure.is_some() { at.is_write || in_head } else { at.is_write && !(in_head && within(FOR_UPDATE)) } {
            changes.insert(binding);
        }
    }
    for &Resolved { binding, closure, .. } in &resolved {
        let data = &mut scopes.bindings[binding];
        let is_loop_variable = scopes.scopes[data.scope].node.kind() == FOR_STMT;
        if closure.is_some() && data.is_written && (!is_loop_variable || changes.contains(&binding)) {
            data.storage = Storage::Cell;
        }
    }
    resolved
}

/// For each binding, the earliest offset at which it can be read, given that a gated function runs
/// only after its gate is read.
fn first_reads(scopes: &Scopes<'_>, uses: &[Resolved<'_>], surroundings: Surroundings) -> Vec<u32> {
    let mut reads = vec![Vec::new(); scopes.bindings.len()];
    let mut starts: Vec<(u32, BindingId)> = Vec::new();
    for resolved in uses {
        let closure = resolved.closure.map(|closure| &scopes.functions[closure]);
        match closure.and_then(|closure| closure.gate) {
            Some(gate) => reads[gate].push(resolved.binding),
            None => starts.push((closure.map_or(resolved.at.node, |closure| closure.node).start(), resolved.binding)),
        }
    }
    for (id, binding) in scopes.bindings.iter().enumerate() {
        let scope = scopes.scopes[binding.scope].node;
        let is_hoisted = binding.kind == BindingKind::Function && (binding.is_written || scope.kind() == SWITCH_STMT);
        if is_hoisted || binding.is_exported && surroundings.is_cyclic {
            starts.push((scope.start(), id));
        }
    }
    starts.sort_unstable();
    let mut first = vec![NEVER; scopes.bindings.len()];
    for (offset, start) in starts {
        let mut pending = vec![start];
        while let Some(binding) = pending.pop() {
            if first[binding] == NEVER {
                first[binding] = offset;
                pending.append(&mut reads[binding]);
            }
        }
    }
    first
}

/// The start of the statement before which a declared function is made.
fn creation_point(scopes: &Scopes<'_>, binding: &Binding<'_>, first_read: u32) -> u32 {
    if binding.scope == MODULE_SCOPE || scopes.scopes[binding.scope].node.kind() == SWITCH_STMT {
        return 0;
    }
    let block = binding.declaration.ancestors().find(|parent| parent.kind() != LABELED_STMT);
    let statement = block.and_then(|block| block.children().find(|statement| statement.end() > first_read));
    statement.map_or(NEVER, Node::start)
}

fn is_in_top_level_class(scopes: &Scopes<'_>, binding: &Binding<'_>) -> bool {
    let scope = &scopes.scopes[binding.scope];
    scope.node.kind() == CLASS_DECL && scope.parent == Some(MODULE_SCOPE)
}

fn has_dead_zone(binding: &Binding<'_>) -> bool {
    use BindingKind::*;
    matches!(binding.kind, Let | Const | Class | Parameter | Implicit)
}

fn place(scopes: &mut Scopes<'_>, resolved: Resolved<'_>, first_reads: &[u32], surroundings: Surroundings) {
    let Resolved { at, binding: id, closure } = resolved;
    let binding = &scopes.bindings[id];
    let is_top_level = binding.scope == MODULE_SCOPE;
    let own_function = binding.function.filter(|_| !binding.is_written && !is_top_level);
    let is_recursion = own_function.is_some() && closure == own_function;
    let is_early = !is_recursion && is_early(scopes, resolved, first_reads);
    let in_own_class = binding.kind == BindingKind::Class && closure.is_some() && binding.declaration.contains(at.node);
    if is_early && has_dead_zone(binding) && !in_own_class && !(is_top_level && surroundings.is_library) {
        scopes.checked_uses.insert((at.node.index(), id));
        scopes.bindings[id].is_checked = true;
    }
    let binding = &mut scopes.bindings[id];
    if closure.is_none() || binding.storage == Storage::Global {
        return;
    }
    if is_top_level {
        binding.storage = Storage::Global;
        return;
    }
    if is_early || binding.kind == BindingKind::Hidden && binding.declaration.kind() != OBJECT_EXPR {
        binding.storage = Storage::Cell;
    }
    let last = if is_recursion { closure } else { Some(scopes.scopes[binding.scope].function) };
    let mut function = Some(scopes.scopes[at.scope].function);
    while let Some(current) = function.filter(|_| function != last) {
        let current = &mut scopes.functions[current];
        if current.captures.contains(&id) {
            break;
        }
        current.captures.push(id);
        function = current.parent;
    }
}

/// Whether the use, or the making of its closure, may come before the binding is initialised.
fn is_early(scopes: &Scopes<'_>, resolved: Resolved<'_>, first_reads: &[u32]) -> bool {
    let (binding, node) = (&scopes.bindings[resolved.binding], resolved.at.node);
    if binding.kind == BindingKind::Implicit && !binding.declaration.contains(node) {
        return false;
    }
    let closure = resolved.closure.map(|closure| &scopes.functions[closure]);
    let gate = closure.and_then(|closure| closure.gate);
    let offset = match gate.map(|gate| (&scopes.bindings[gate], first_reads[gate])) {
        Some((gate, first_read)) if gate.scope == MODULE_SCOPE => first_read.max(gate.ready),
        Some((gate, _)) => gate.ready,
        None => closure.map_or(node, |closure| closure.node).start(),
    };
    if binding.kind == BindingKind::Function {
        let is_made_first = closure.is_some_and(|closure| closure.node.start() < binding.declaration.start());
        return gate.is_some() && (offset < binding.ready || offset == binding.ready && is_made_first);
    }
    let may_be_skipped = || {
        let clause = binding.declaration.ancestors().find(|parent| parent.kind() == CASE_CLAUSE);
        clause.is_some_and(|clause| offset >= clause.end())
    };
    offset < binding.ready || scopes.scopes[binding.scope].node.kind() == SWITCH_STMT && may_be_skipped()
}
