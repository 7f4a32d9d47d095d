//! Walks a file and checks each statement.
//!
//! A statement is checked before what is inside its expressions, so a closure's parameters have their expected
//! types by the time that the walk reaches its body.

use super::*;

impl<'a> Checker<'a> {
    pub(super) fn visit(&mut self, node: Node<'a>) {
        let kind = node.kind();
        if node.first().is_none() && !matches!(kind, RETURN_STMT | THIS_TYPE) {
            return;
        }
        if !kind.is_expr()
            || matches!(kind, FUNCTION_EXPR | ARROW_FUNCTION | CLASS_EXPR | AS_EXPR | TYPE_ASSERTION | JSX_ELEMENT)
        {
            self.current_node = Some(node);
            self.renew_budget();
            self.check_node(node);
        }
        if kind != WITH_STMT {
            node.children().for_each(|child| self.visit(child));
        }
    }

    fn check_node(&mut self, node: Node<'a>) {
        match node.kind() {
            EXPR_STMT | THROW_STMT | FOR_UPDATE => _ = self.type_of_expr(node.nth(0)),
            DECORATOR => self.check_decorator(node),
            JSX_ELEMENT => _ = self.jsx_props(node),
            IF_STMT => {
                self.check_condition(node.nth(0));
                self.check_forgotten_call(node.nth(0), node.nth(1));
            }
            WHILE_STMT | DO_STMT | FOR_TEST => node.expr().into_iter().for_each(|test| self.check_condition(test)),
            FOR_INIT => self.check_loop_head(node),
            RETURN_STMT => self.check_return(node),
            SWITCH_STMT => self.check_switch(node),
            VAR_DECL | PARAM | PROPERTY | BINDING_ELEMENT => self.check_variable(node),
            AS_EXPR | TYPE_ASSERTION if !node.is_const_assertion() => self.check_cast(node),
            COMPUTED_NAME if !node.parent().is(BINDING_KEY) => self.check_member_key(node),
            CLASS_DECL | CLASS_EXPR => self.check_class(node),
            INTERFACE_DECL => self.check_interface(node),
            ENUM_DECL => self.check_enum(node),
            IMPORT_DECL | IMPORT_EQUALS_DECL | EXPORT_DECL => self.check_import_or_export(node),
            EXPORT_ASSIGNMENT if node.nth(0).is(NAME_REF) => self.check_import_or_export(node),
            EXPORT_ASSIGNMENT => _ = self.type_of_expr(node.nth(0)),
            TYPE_ALIAS_DECL => _ = self.param_type(node),
            TYPE_PARAM => self.check_type_param(node),
            kind if kind.is_signature() => self.check_function(node),
            kind if kind.is_type() => self.check_type_node(node),
            _ => {}
        }
        if node.kind().is_stmt() {
            self.db.unwind_if_revision_cancelled();
        }
    }

    fn check_member_key(&mut self, name: Node<'a>) {
        let (ty, member) = (self.check_computed_name(name), name.parent());
        let needs_constant = member.is(PROPERTY)
            || !member.parent().is(OBJECT_EXPR) && member.body().is_none() && !member.has(Flags::ABSTRACT);
        if needs_constant
            && ty != self.t.error
            && !name.nth(0).is_entity_name()
            && !name.nth(0).is(LITERAL)
            && self.key_name(ty).is_none()
        {
            self.error(name, 1166, "this member's name must be a literal or a name");
        }
    }

    fn check_loop_head(&mut self, head: Node<'a>) {
        let (statement, target) = (head.parent(), head.expr());
        let Some(subject) = statement.expr() else {
            return target.into_iter().for_each(|init| _ = self.type_of_expr(init));
        };
        let ty = self.loop_variable_type(statement);
        target.into_iter().for_each(|target| self.assign_to(target, ty));
        if statement.is(FOR_IN_STMT) {
            let ty = self.type_of_expr(subject);
            let ty = self.non_nullable(ty);
            if ty.is(Is::NEVER) || !self.is_assignable_to_kind(ty, Is::NON_PRIMITIVE | Is::OPAQUE) {
                self.error_about(subject, 2407, "`for ... in` needs an object, and this is {}", &[ty]);
            }
        }
    }

    /// What the `return`s of a function with this declared return type must give.
    pub(super) fn returned_part(&mut self, function: Node<'a>, declared: Type<'a>) -> Type<'a> {
        let is_async = function.has(Flags::ASYNC);
        let ty = if function.has(Flags::STAR) {
            self.generator_types(declared, is_async).map_or(self.t.error, |it| it.returns)
        } else {
            declared
        };
        if is_async { self.awaited_loosely(ty) } else { ty }
    }

    fn check_return(&mut self, node: Node<'a>) {
        let Some(function) = node.enclosing_function() else { return };
        match node.first() {
            Some(value) if function.is(SETTER) => _ = self.error(value, 2408, "a setter cannot return a value"),
            None if function.is(CONSTRUCTOR) => {}
            value => self.check_returned(function, node, value),
        }
    }

    pub(super) fn check_returned(&mut self, function: Node<'a>, place: Node<'a>, value: Option<Node<'a>>) {
        let ty = value.map_or(self.t.undefined, |value| self.type_of_expr(value));
        let Some(declared) = self.annotated_return_type(function) else { return };
        let wanted = self.returned_part(function, declared);
        let ty = if function.has(Flags::ASYNC) { self.awaited_loosely(ty) } else { ty };
        match value.map(Node::skip_parens).filter(|value| value.is(CONDITIONAL_EXPR)) {
            Some(choice) if !self.is_assignable(ty, wanted) => {
                choice.children().skip(1).for_each(|branch| self.check_returned(function, branch, Some(branch)));
            }
            _ => _ = self.check_assignable(ty, wanted, place, value, 2322),
        }
    }

    fn check_switch(&mut self, node: Node<'a>) {
        let subject = self.type_of_expr(node.nth(0));
        for clause in node.all(CASE_CLAUSE) {
            if let Some(test) = clause.expr() {
                let ty = self.type_of_expr(test);
                if !ty.is(Is::NULLISH) && !self.overlaps(subject, ty) {
                    self.error_about(test, 2678, "a value of type {} is never {}", &[subject, ty]);
                }
            }
            if self.options.no_fallthrough && clause != node.last() && self.can_finish(clause) {
                self.error(clause, 7029, "this case falls through to the next");
            }
        }
    }
}
