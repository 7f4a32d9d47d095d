//! Assignments, destructuring ones included.

use super::*;

impl<'a> Checker<'a> {
    pub(super) fn check_assignment(&mut self, node: Node<'a>, mode: Mode) -> Type<'a> {
        let (target, value) = (node.nth(0), node.nth(1));
        if node.operator() == EQ && matches!(target.kind(), ARRAY_EXPR | OBJECT_EXPR) {
            let ty = self.check_in(value, mode);
            if node.assigner().is_none() {
                self.assign_to(target, ty);
            }
            return ty;
        }
        let own = self.check(target);
        let given = if mode.is_empty() && !self.is_in_open_loop() {
            self.type_of_expr(value)
        } else {
            self.check_in(value, mode)
        };
        let operator = node.operator().without_assignment();
        let is_logical = operator.is_some_and(crate::shape::is_logical);
        let read = if is_logical { self.flow_type(target, own, own, None) } else { own };
        let result = operator.map_or(given, |operator| self.apply_operator(node, operator, [read, given]));
        if self.check_assignment_target(target) && node.assigner().is_none() {
            let stored = if is_logical { given } else { result };
            let wanted = if operator.is_some() && !is_logical && own.is(Is::NUMBER_LIKE | Is::STRING_LIKE) {
                self.base_of_literals(own)
            } else {
                own
            };
            self.check_assignable(stored, wanted, target, Some(value).filter(|_| stored == given), 2322);
        }
        result
    }

    pub(super) fn check_assignment_target(&mut self, target: Node<'a>) -> bool {
        let inner = target.skip_wrappers();
        let is_valid = matches!(inner.kind(), NAME_REF | MISSING_EXPR) || inner.is_access() && !inner.has(Flags::CHAIN);
        if !is_valid {
            self.error(target, 2364, "only a variable or a property can be assigned to");
        }
        is_valid
    }

    /// Checks that a value of type `ty` can be stored in `target`, which may be a pattern.
    pub(super) fn assign_to(&mut self, target: Node<'a>, ty: Type<'a>) {
        match target.kind() {
            HOLE_EXPR => {}
            ARRAY_EXPR | OBJECT_EXPR => {
                for part in target.children() {
                    let value = self.part_for(part, ty);
                    self.assign_to(part, value);
                }
            }
            SPREAD_EXPR | SPREAD_PROPERTY | PROPERTY_ASSIGNMENT => self.assign_to(target.last(), ty),
            ASSIGN_EXPR | SHORTHAND_PROPERTY => {
                let ty = self.with_default(target, ty);
                self.assign_to(target.nth(0), ty);
            }
            _ => {
                let wanted = self.check(target);
                if self.check_assignment_target(target) {
                    self.check_assignable(ty, wanted, target, None, 2322);
                }
            }
        }
    }

    fn with_default(&mut self, target: Node<'a>, ty: Type<'a>) -> Type<'a> {
        let Some(default) = target.children().nth(1) else { return ty };
        let types = [self.with_facts(ty, Facts::NOT_UNDEFINED), self.check(default)];
        self.union(&types)
    }

    /// What an element or property of a pattern receives from `whole`.
    fn part_for(&mut self, part: Node<'a>, whole: Type<'a>) -> Type<'a> {
        let value = if part.is(PROPERTY_ASSIGNMENT) { part.last() } else { part };
        let has_default = value.is(ASSIGN_EXPR) || value.is(SHORTHAND_PROPERTY) && value.children().len() > 1;
        let access = if has_default { Access::EXPRESSION | Access::MAY_BE_ABSENT } else { Access::EXPRESSION };
        match part.kind() {
            _ if whole.is(Is::ANY) => whole,
            HOLE_EXPR => self.t.undefined,
            SPREAD_PROPERTY => {
                let keys = part.parent().children().filter(|it| *it != part).filter_map(Node::first).collect_vec();
                self.rest_type(whole, &keys, part)
            }
            PROPERTY_ASSIGNMENT | SHORTHAND_PROPERTY => {
                let ty = self.destructured_property(whole, part.nth(0), access);
                self.narrow_destructured(part, ty)
            }
            kind if kind.is_member() => self.t.error,
            kind => self.destructured_element(whole, part, kind == SPREAD_EXPR, access),
        }
    }

    /// What a target inside a destructuring assignment receives.
    pub(super) fn destructured_value(&mut self, target: Node<'a>) -> Type<'a> {
        let parent = target.parent();
        let outer = match parent.kind() {
            ASSIGN_EXPR if parent.assigner().is_none() => return self.flow_operand(parent.nth(1)),
            FOR_INIT => return self.loop_variable_type(parent.parent()),
            _ if target.assigner().is_none() && !target.kind().is_member() => return self.t.error,
            _ => self.destructured_value(parent),
        };
        match parent.kind() {
            ARRAY_EXPR | OBJECT_EXPR => self.part_for(target, outer),
            ASSIGN_EXPR | SHORTHAND_PROPERTY => self.with_default(parent, outer),
            _ => outer,
        }
    }
}
