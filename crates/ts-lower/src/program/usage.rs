//! What the whole program's syntax says that it may do, which decides what the executable has to carry.

use std::cell::OnceCell;

use ir::Symbol;
use rustc_hash::FxHashSet;
use ts_syntax::Node;
use ts_syntax::SyntaxKind::*;

use super::{Module, ModuleId, Program};
use crate::syntax::{bare, name_of};

/// Each answer is found when it is first asked for.
#[derive(Default)]
pub(super) struct Usage {
    /// The globals that the program may replace or change. It may do so to all if `globalThis` is one.
    exposed_globals: OnceCell<FxHashSet<Symbol>>,
    reads_errors: OnceCell<bool>,
    reads_source: OnceCell<bool>,
    escapes_types: OnceCell<bool>,
    computes_built_in_names: OnceCell<bool>,
    own_keys: OnceCell<FxHashSet<Symbol>>,
}

impl Program<'_> {
    /// Whether the program may print some error's `message`, so that exact wording may matter.
    pub(crate) fn reads_errors(&self) -> bool {
        let reads = |node: Node<'_>| {
            let is_printed =
                || node.ancestors().take(3).any(|outer| matches!(outer.kind(), ARG_LIST | TEMPLATE_EXPR | RETURN_STMT));
            node.kind() == MEMBER_EXPR
                && node.nth(1).text() == "message"
                && node.parent().kind() != MEMBER_EXPR
                && is_printed()
        };
        *self
            .usage
            .reads_errors
            .get_or_init(|| !self.is_library() && self.modules.iter().any(|module| module.tree.nodes().any(reads)))
    }

    /// Whether the program may replace a global, or for `console` its methods.
    pub(crate) fn is_exposed(&self, global: &str) -> bool {
        let exposed = self.usage.exposed_globals.get_or_init(|| {
            let is_called_on = |node: Node<'_>| {
                let (access, call) = (node.parent(), node.parent().parent());
                access.kind() == MEMBER_EXPR && call.kind() == CALL_EXPR && call.nth(0) == access
            };
            let uses = self.modules.iter().flat_map(|module| &module.scopes().free);
            let exposing = uses.filter(|&&(node, name, is_write)| {
                is_write || matches!(name.as_str(), "globalThis" | "global") || name == "console" && !is_called_on(node)
            });
            exposing.map(|&(_, name, _)| name).collect()
        });
        !self.is_library() && [global, "globalThis", "global"].into_iter().any(|name| exposed.contains(&name.into()))
    }

    /// Whether the program may turn one of this module's functions into text.
    pub(crate) fn reads_source(&self, module: ModuleId) -> bool {
        let own = || self.modules.iter().filter(|module| !module.is_dependency);
        !self.is_library()
            && (!self.modules[module].is_dependency
                && *self.usage.escapes_types.get_or_init(|| own().any(escapes_types))
                || *self.usage.reads_source.get_or_init(|| self.modules.iter().any(prints_functions)))
    }

    /// Whether the program may reach a built-in property whose name is nowhere in its text.
    pub(crate) fn computes_built_in_names(&self) -> bool {
        let computes = |node: Node<'_>| match node.kind() {
            INDEX_EXPR => {
                let key = bare(node.nth(1));
                let is_joined = key.kind() == TEMPLATE_EXPR || key.kind() == BINARY_EXPR && key.children().any(is_text);
                is_joined && node.parent().kind() == CALL_EXPR
            }
            MEMBER_EXPR => matches!(node.nth(1).text(), "getOwnPropertyNames" | "getOwnPropertyDescriptors"),
            _ => false,
        };
        let may_compute = |module: &Module<'_>| module.is_dependency || module.tree.nodes().any(computes);
        *self.usage.computes_built_in_names.get_or_init(|| self.modules.iter().any(may_compute))
    }

    /// Whether some module declares, assigns or tests for a property of this name.
    pub(crate) fn supplies_key(&self, name: Symbol) -> bool {
        let keys = || self.modules.iter().flat_map(|module| module.tree.nodes()).filter_map(supplied_key).collect();
        self.usage.own_keys.get_or_init(keys).contains(&name)
    }
}

fn is_text(node: Node<'_>) -> bool {
    node.kind() == LITERAL && node.operator() == STRING
}

/// The key that a node gives to some object, or asks whether one has.
pub(super) fn supplied_key(node: Node<'_>) -> Option<Symbol> {
    let key = match node.kind() {
        kind if kind.is_member() || matches!(kind, PARAM | ENUM_MEMBER) => node.name().or(node.first())?,
        ASSIGN_EXPR if bare(node.nth(0)).kind() == MEMBER_EXPR => bare(node.nth(0)).last(),
        BINARY_EXPR if node.operator() == IN_KW && is_text(node.nth(0)) => node.nth(0),
        _ => return None,
    };
    (matches!(key.kind(), NAME | NAME_REF) || key.operator() == STRING).then(|| name_of(key))
}

/// Whether a function could be anywhere in this module without its types showing it.
fn escapes_types(module: &Module<'_>) -> bool {
    let is_loose = |node: Node<'_>| node.kind() == KEYWORD_TYPE && matches!(node.text(), "any" | "unknown" | "never");
    !module.tree.dialect().types || module.tree.nodes().any(is_loose) || module.tree.text().contains("@ts-")
}

/// Whether a module makes text of something that it also uses or declares as a function.
fn prints_functions(module: &Module<'_>) -> bool {
    let last_name = |node: Node<'_>| {
        let node = bare(node);
        matches!(node.kind(), NAME_REF | MEMBER_EXPR)
            .then(|| name_of(if node.kind() == NAME_REF { node } else { node.last() }))
    };
    let may_hold_function = |declaration: Node<'_>| {
        let is_callable = |ty: Node<'_>| ty.kind() == FUNCTION_TYPE || ty.text() == "Function";
        declaration.ty().is_some_and(is_callable) || declaration.expr().is_some_and(|value| is_code(bare(value)))
    };
    let (mut functions, mut printed) = (FxHashSet::default(), Vec::new());
    for node in module.tree.nodes() {
        match node.kind() {
            CALL_EXPR | NEW_EXPR => {
                functions.extend(last_name(node.nth(0)));
                printed.extend(
                    node.items(ARG_LIST).filter(|_| matches!(node.nth(0).text(), "String" | "structuredClone")),
                );
            }
            PREFIX_EXPR if node.operator() == TYPEOF_KW && node.parent().last().text().contains("function") => {
                functions.extend(last_name(node.nth(0)));
            }
            MEMBER_EXPR if node.last().text() == "toString" => printed.push(node.nth(0)),
            TEMPLATE_EXPR => printed.extend(node.children()),
            BINARY_EXPR if node.operator() == PLUS && node.children().any(is_text) => printed.extend(node.children()),
            VAR_DECL | PARAM | PROPERTY | PROPERTY_ASSIGNMENT if may_hold_function(node) => {
                functions.extend(node.name().filter(|name| name.kind() == NAME).map(name_of));
            }
            _ if is_code(node) => functions.extend(node.child(NAME).map(name_of)),
            // Whoever has this can borrow its `toString`.
            _ if node.kind() == MEMBER_EXPR && node.text() == "Function.prototype" => return true,
            _ => {}
        }
    }
    let is_function = |node: Node<'_>| {
        is_code(bare(node)) || last_name(node).is_some_and(|name| name == "constructor" || functions.contains(&name))
    };
    printed.into_iter().any(is_function)
}

fn is_code(node: Node<'_>) -> bool {
    node.kind().is_function() || node.kind().is_class()
}
