//! Predicts the static class that an `extends` clause names through a namespace, `require` or CommonJS's exports.
//! Any of those can be replaced while the program runs, so the class's definition tests the prediction.

use ir::{Dynamic, Symbol};
use ts_syntax::Node;
use ts_syntax::SyntaxKind::*;

use super::{BindingRef, Dependency, ModuleId, Program, Referent};
use crate::syntax::{self, bare, member_name, name_of, string};

/// Ends a cycle of names.
const MOST_STEPS: u32 = 12;

/// What an expression is expected to give.
enum Expected {
    Value(Dynamic),
    /// A module's namespace or `exports`.
    Exports(Dependency),
}

impl<'a> Program<'a> {
    pub(super) fn expected_base(&self, module: ModuleId, base: Node<'a>) -> Option<Dynamic> {
        self.value_of(self.expected(module, base, 0)?, 0)
    }

    fn expected(&self, module: ModuleId, node: Node<'a>, steps: u32) -> Option<Expected> {
        let (node, steps) = (bare(node), Some(steps + 1).filter(|&steps| steps < MOST_STEPS)?);
        match node.kind() {
            CALL_EXPR => self.modules[module].dependency(node).map(Expected::Exports),
            NAME_REF => match self.resolve(module, node, name_of(node)) {
                Some(referent) => self.expected_of(referent, steps),
                None => self.constant(module, node).map(Expected::Value),
            },
            MEMBER_EXPR => match self.constant(module, node) {
                Some(value) => Some(Expected::Value(value)),
                None => self.expected_member(module, node.nth(0), name_of(node.nth(1)), steps),
            },
            _ => None,
        }
    }

    fn expected_member(&self, module: ModuleId, object: Node<'a>, name: Symbol, steps: u32) -> Option<Expected> {
        let Expected::Exports(dependency) = self.expected(module, object, steps)? else { return None };
        self.expected_of(self.export(dependency, name)?, steps)
    }

    fn expected_of(&self, referent: Referent, steps: u32) -> Option<Expected> {
        match referent {
            Referent::Namespace(module) | Referent::CommonJsNamespace(module) | Referent::CommonJs(module, None) => {
                Some(Expected::Exports(Dependency::Module(module)))
            }
            Referent::CommonJs(module, name) => self.expected(module, self.exported(module, name)?, steps),
            Referent::Binding(binding) if self.binding_constant(binding).is_none() => {
                self.expected_variable(binding, steps)
            }
            _ => self.referent_constant(&referent).map(Expected::Value),
        }
    }

    fn expected_variable(&self, BindingRef(module, binding): BindingRef, steps: u32) -> Option<Expected> {
        let binding = &self.scopes(module).bindings[binding];
        let declaration = Some(binding.declaration).filter(|node| node.kind() == VAR_DECL)?;
        let (pattern, value) = (declaration.name()?, declaration.expr()?);
        if pattern.kind() != OBJECT_PATTERN {
            return self.expected(module, value, steps).filter(|_| pattern.kind() == NAME);
        }
        let element = pattern.children().find(|it| it.child(NAME).map(name_of) == Some(binding.name))?;
        let key = element.child(BINDING_KEY).unwrap_or(element).child(NAME)?;
        self.expected_member(module, value, name_of(key), steps)
    }

    /// A module that is used as a class has replaced its `exports`.
    fn value_of(&self, expected: Expected, steps: u32) -> Option<Dynamic> {
        match expected {
            Expected::Value(value) => Some(value),
            Expected::Exports(Dependency::Module(module)) => {
                self.value_of(self.expected(module, self.exported(module, None)?, steps)?, steps + 1)
            }
            Expected::Exports(dependency) => self.referent_constant(&self.required(dependency)),
        }
    }

    /// The expression that a CommonJS module's top level last assigns to an export, or with no name to all of them.
    fn exported(&self, module: ModuleId, name: Option<Symbol>) -> Option<Node<'a>> {
        let statements = self.modules[module].tree.root().all(EXPR_STMT).rev();
        statements.map(|statement| statement.nth(0)).filter(|node| node.kind() == ASSIGN_EXPR).find_map(|assignment| {
            let (target, value) = (assignment.nth(0), assignment.nth(1));
            let Some(name) = name else { return (target.text() == "module.exports").then_some(value) };
            if target.text() == "module.exports" {
                let is_data = |member: &Node<'_>| matches!(member.kind(), PROPERTY_ASSIGNMENT | SHORTHAND_PROPERTY);
                let is_named = |member: &Node<'_>| syntax::plain_key(member_name(*member)) == Some(string(&name));
                return value.children().filter(is_data).find(is_named).map(Node::last);
            }
            let is_export =
                target.kind() == MEMBER_EXPR && matches!(target.nth(0).text(), "exports" | "module.exports");
            (is_export && name_of(target.nth(1)) == name).then_some(value)
        })
    }
}
