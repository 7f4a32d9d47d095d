//! Enums and namespaces, which fill an object that their declarations share.

use ir::dynamic::DynamicOp;
use ir::{Dynamic, Value};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node};

use super::Lowerer;
use crate::layout;
use crate::scope;
use crate::syntax::{self, member_name, name_of};

impl<'a> Lowerer<'_, 'a> {
    pub(super) fn container(&mut self, node: Node<'a>) {
        let name = name_of(member_name(node));
        let Some(binding) = self.scopes.resolve(node, name) else { return };
        if self.scopes.bindings[binding].declaration == node {
            let shape = self.b.constant(self.program.literal_shape(&[], layout::SPARE_SLOTS));
            let mut object = self.b.dynamic(DynamicOp::NewObject, &[shape]);
            if node.has(Flags::EXPORT) && node.parent().kind() != SOURCE_FILE {
                // Another declaration of the outer namespace may have made it.
                let (outer, fresh) = (self.read_name(node, scope::CONTAINER), object);
                let earlier = self.get_named(outer, &name);
                object = self.short_circuit(QUESTION2, earlier, |_| fresh);
            }
            self.initialize(binding, object);
            self.export_from_namespace(node);
        }
        let (object, scope) = (self.read_name(node.nth(0), name), self.scopes.opened_by(node));
        self.enter_scope(scope);
        let container = scope.and_then(|scope| self.scopes.declared_in(scope, scope::CONTAINER));
        container.into_iter().for_each(|container| self.initialize(container, object));
        match node.kind() {
            ENUM_DECL => self.enum_members(node, object),
            _ => self.statements_in(scope, syntax::namespace_statements(node).collect()),
        }
    }

    fn enum_members(&mut self, node: Node<'a>, object: Value) {
        let mut previous = self.b.constant(Dynamic::Int(-1));
        for member in node.all(ENUM_MEMBER) {
            previous = match (self.program.enum_member(self.module, member), member.expr()) {
                (Some(known), _) => self.b.constant(known),
                (None, Some(value)) => self.value(value),
                (None, None) => self.dynamic(DynamicOp::Increment, &[previous]),
            };
            let key = self.key(member_name(member));
            self.helper("defineEnumMember", &[object, key, previous]);
        }
    }
}
