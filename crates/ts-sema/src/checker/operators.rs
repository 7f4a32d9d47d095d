//! Unary and binary operators.

use super::*;

fn spelled(operator: SyntaxKind) -> &'static str {
    syntax::Kind::describe(operator)
}

/// Whether the syntax alone says that an expression is truthy or falsy.
fn known_truth(node: Node<'_>) -> Option<bool> {
    let node = node.skip_wrappers();
    match (node.kind(), node.operator()) {
        (LITERAL, NUMBER) => (![0.0, 1.0].contains(&value::number_value(node.text()))).then_some(true),
        (ARRAY_EXPR | ARROW_FUNCTION | CLASS_EXPR | FUNCTION_EXPR | OBJECT_EXPR | JSX_ELEMENT, _)
        | (LITERAL, REGEX | BIGINT) => Some(true),
        (LITERAL, NULL_KW) | (PREFIX_EXPR, VOID_KW) => Some(false),
        (NAME_REF, _) => (node.text() == "undefined").then_some(false),
        (CONDITIONAL_EXPR, _) => known_truth(node.nth(1)).filter(|&truth| known_truth(node.nth(2)) == Some(truth)),
        _ => node.is_string().then(|| node.text().len() > 2),
    }
}

/// Whether the syntax alone says that an expression is nullish or is not.
fn known_nullness(node: Node<'_>) -> Option<bool> {
    let node = node.skip_wrappers();
    match (node.kind(), node.operator()) {
        (LITERAL, NULL_KW) => Some(true),
        (NAME_REF, _) => (node.text() == "undefined").then_some(true),
        (CONDITIONAL_EXPR, _) => known_nullness(node.nth(1)).filter(|&it| known_nullness(node.nth(2)) == Some(it)),
        (BINARY_EXPR, PIPE2 | AMP2 | QUESTION2) | (PREFIX_EXPR, VOID_KW) => None,
        (
            LITERAL | TEMPLATE_EXPR | BINARY_EXPR | PREFIX_EXPR | ARRAY_EXPR | OBJECT_EXPR | ARROW_FUNCTION
            | FUNCTION_EXPR | CLASS_EXPR,
            _,
        ) => Some(false),
        _ => None,
    }
}

impl<'a> Checker<'a> {
    pub(super) fn check_condition(&mut self, node: Node<'a>) {
        let ty = self.current_type_of(node);
        self.check_testable(ty, node);
    }

    fn check_testable(&mut self, ty: Type<'a>, node: Node<'a>) {
        if ty.is(Is::VOID) {
            self.error(node, 1345, "a value of type `void` cannot be tested");
        } else if let Some(truth) = known_truth(node) {
            self.error(
                node,
                if truth { 2872 } else { 2873 },
                format!("this is always {}", if truth { "truthy" } else { "falsy" }),
            );
        }
    }

    /// Reports `if (f)` or `if (promise)` where the value always exists and `body` does not use it.
    pub(super) fn check_forgotten_call(&mut self, test: Node<'a>, body: Node<'a>) {
        let Some(&ty) = self.caches.nodes.get(&test).filter(|ty| ty.is(Is::OBJECT) && self.options.strict_null_checks)
        else {
            return;
        };
        let name = if test.is(MEMBER_EXPR) { test.last() } else { test };
        let is_used = || body.descendants().any(|part| part.kind().is_name() && part.text() == name.text());
        if self.is_global(ty, "Promise") && !is_used() {
            self.error(test, 2801, "this promise is always truthy; `await` it");
        } else if test.is_entity_name() && !self.members(ty).calls.is_empty() && !is_used() {
            self.error(test, 2774, "this function always exists; call it");
        }
    }

    pub(super) fn check_unary(&mut self, node: Node<'a>) -> Type<'a> {
        let (operand, operator) = (node.nth(0), node.operator());
        let ty = self.check(operand);
        let literal = match (operator, ty.value().filter(|_| operand.is(LITERAL))) {
            (MINUS, Some(Value::Number(bits))) => self.number_literal(-f64::from_bits(bits)),
            (MINUS, Some(Value::BigInt(digits))) => self.literal(Value::BigInt(self.text(format!("-{digits}"))), None),
            (PLUS, Some(Value::Number(_))) => ty,
            (VOID_KW, _) => self.t.undefined_value,
            (TYPEOF_KW, _) => {
                let names = ["string", "number", "bigint", "boolean", "symbol", "undefined", "object", "function"];
                let names = names.map(|name| self.string_literal(name));
                self.union(&names)
            }
            (BANG, _) => {
                self.check_testable(ty, operand);
                let facts = self.facts(ty) & (Facts::TRUTHY | Facts::FALSY);
                if facts == Facts::TRUTHY || facts == Facts::FALSY {
                    self.truth(facts == Facts::FALSY)
                } else {
                    self.t.boolean
                }
            }
            (DELETE_KW, _) => self.check_delete(operand.skip_parens()),
            _ => return self.check_numeric_unary(node, ty),
        };
        self.fresh(literal)
    }

    fn check_numeric_unary(&mut self, node: Node<'a>, ty: Type<'a>) -> Type<'a> {
        let (operand, operator) = (node.nth(0), node.operator());
        let ty = self.check_present(ty, operand);
        let bound = self.constraint_or_self(ty);
        if matches!(operator, PLUS2 | MINUS2) {
            if self.check_numeric(ty, operand, 2356) {
                self.check_assignment_target(operand);
            }
        } else if bound.may_be(Is::SYMBOL_LIKE) || operator == PLUS && bound.may_be(Is::BIGINT_LIKE) {
            self.error_about(operand, 2469, &format!("{} cannot be applied to {{}}", spelled(operator)), &[ty]);
        }
        match () {
            _ if ty == self.t.pending || ty == self.t.error => ty,
            _ if operator == PLUS || !bound.may_be(Is::BIGINT_LIKE) => self.t.number,
            _ if bound.may_be(Is::NUMBER_LIKE) => self.union(&[self.t.number, self.t.bigint]),
            _ => self.t.bigint,
        }
    }

    fn check_delete(&mut self, operand: Node<'a>) -> Type<'a> {
        if !operand.is_access() {
            self.error(operand, 2703, "only a property can be deleted");
        } else if operand.last().is(PRIVATE_NAME) {
            self.error(operand, 18011, "a private member cannot be deleted");
        } else if self.options.strict_null_checks
            && let Some(name) = self.accessed_name(operand)
        {
            let (base, _) = self.check_base(operand);
            let ty = self
                .property_of(base, name)
                .filter(|it| !it.is(Trait::OPTIONAL | Trait::READONLY))
                .map(|it| self.type_of(it));
            if ty.is_some_and(|ty| !ty.is(Is::TOP | Is::NEVER) && !self.has_facts(ty, Facts::UNDEFINED)) {
                self.error(operand, 2790, "only an optional property can be deleted");
            }
        }
        self.t.boolean
    }

    fn is_numeric(&mut self, ty: Type<'a>) -> bool {
        ty.is(Is::NUMBER_LIKE) || {
            let numeric = self.union(&[self.t.number, self.t.bigint]);
            self.is_assignable(ty, numeric)
        }
    }

    fn check_numeric(&mut self, ty: Type<'a>, node: Node<'a>, number: u32) -> bool {
        let is_numeric = self.is_numeric(ty);
        if !is_numeric {
            self.error_about(node, number, "arithmetic needs a number or a bigint, and this is {}", &[ty]);
        }
        is_numeric
    }

    pub(super) fn check_binary(&mut self, node: Node<'a>, mode: Mode) -> Type<'a> {
        let types = [0, 1].map(|place| self.check_in(node.nth(place), mode));
        self.apply_operator(node, node.operator(), types)
    }

    /// The result of a binary operator, which may be part of the compound assignment `node`.
    pub(super) fn apply_operator(&mut self, node: Node<'a>, operator: SyntaxKind, types: [Type<'a>; 2]) -> Type<'a> {
        let ([left, right], operands) = (types, [node.nth(0), node.nth(1)]);
        match operator {
            AMP2 | PIPE2 | QUESTION2 => self.apply_logical(operands[0], operator, left, right),
            EQ2 | EQ3 | NOT_EQ | NOT_EQ2 => {
                if !left.is(Is::NULLISH) && !right.is(Is::NULLISH) && !self.overlaps(left, right) {
                    self.error_about(
                        node,
                        2367,
                        "{} and {} have no value in common, so this comparison is always the same",
                        &types,
                    );
                } else if operands
                    .iter()
                    .any(|it| matches!(it.kind(), OBJECT_EXPR | ARRAY_EXPR | FUNCTION_EXPR | CLASS_EXPR))
                {
                    self.error(node, 2839, "a new object is never equal to another");
                } else if operands.iter().any(|it| it.text() == "NaN") {
                    self.error(node, 2845, "`NaN` is never equal to anything; use `Number.isNaN`");
                }
                self.t.boolean
            }
            INSTANCEOF_KW => {
                if !left.is(Is::NEVER) && left.variants().all(|it| it.is(Is::PRIMITIVE)) {
                    self.error_about(
                        operands[0],
                        2358,
                        "{} is not an object, so it is an instance of nothing",
                        &[left],
                    );
                }
                let function = self.global_type("Function", &[]);
                if !self.is_assignable(right, function) && self.property_of(right, "\0hasInstance").is_none() {
                    self.error_about(operands[1], 2359, "`instanceof` needs a class, and this is {}", &[right]);
                }
                self.t.boolean
            }
            IN_KW => {
                for (place, wanted) in [(0, self.property_key()), (1, self.t.object)] {
                    let ty = self.check_present(types[place], operands[place]);
                    self.check_assignable(ty, wanted, operands[place], None, 2322);
                }
                self.t.boolean
            }
            _ if types.contains(&self.t.pending) => self.t.pending,
            PLUS => self.apply_plus(node, types),
            _ => {
                let types = [0, 1].map(|place| self.check_present(types[place], operands[place]));
                if matches!(operator, LT | GT | LT_EQ | GT_EQ) {
                    self.apply_ordering(node, types)
                } else {
                    self.apply_arithmetic(node, operator, types)
                }
            }
        }
    }

    fn apply_logical(&mut self, operand: Node<'a>, operator: SyntaxKind, left: Type<'a>, right: Type<'a>) -> Type<'a> {
        if operator != QUESTION2 {
            self.check_testable(left, operand);
        } else if let Some(is_nullish) = known_nullness(operand) {
            self.error(
                operand,
                if is_nullish { 2871 } else { 2869 },
                format!("this is {} nullish", if is_nullish { "always" } else { "never" }),
            );
        }
        match operator {
            AMP2 if self.has_facts(left, Facts::TRUTHY) => {
                let falsy = if self.options.strict_null_checks { self.falsy_part(left) } else { self.t.never };
                self.union(&[falsy, right])
            }
            PIPE2 | QUESTION2
                if self.has_facts(left, if operator == PIPE2 { Facts::FALSY } else { Facts::NULLISH }) =>
            {
                let kept = self.narrow_to_facts(left, if operator == PIPE2 { Facts::TRUTHY } else { Facts::PRESENT });
                self.best_union(&[kept, right])
            }
            _ => left,
        }
    }

    fn bad_operands(&mut self, node: Node<'a>, types: [Type<'a>; 2]) -> Type<'a> {
        let types = types.map(|ty| self.base_of_literals(ty));
        self.error_about(
            node,
            2365,
            &format!("{} cannot be applied to {{}} and {{}}", spelled(node.operator())),
            &types,
        )
    }

    fn apply_plus(&mut self, node: Node<'a>, mut types: [Type<'a>; 2]) -> Type<'a> {
        let is = |c: &mut Self, ty: Type<'a>, primitive| {
            !ty.is(Is::TOP | Is::NULLISH | Is::VOID) && c.is_assignable(ty, primitive)
        };
        if types.iter().all(|ty| ty.is(Is::NUMBER_LIKE)) {
            return self.t.number;
        }
        if !types.iter().any(|&ty| self.is_assignable(ty, self.t.string)) {
            types = [0, 1].map(|place| self.check_present(types[place], node.nth(place)));
        }
        if let Some(numeric) =
            [self.t.number, self.t.bigint].into_iter().find(|&numeric| types.iter().all(|&ty| is(self, ty, numeric)))
        {
            return numeric;
        }
        match types.into_iter().find(|ty| ty.is(Is::ANY)) {
            _ if types.iter().any(|&ty| self.constraint_or_self(ty).may_be(Is::SYMBOL_LIKE)) => {
                self.bad_operands(node, types)
            }
            _ if types.iter().any(|&ty| is(self, ty, self.t.string)) => self.t.string,
            Some(any) => any,
            None => self.bad_operands(node, types),
        }
    }

    fn apply_ordering(&mut self, node: Node<'a>, types: [Type<'a>; 2]) -> Type<'a> {
        let [left, right] = types.map(|ty| self.map(ty, |c, it| c.primitive_of(it)));
        let is_ordered = match [left, right].map(|ty| self.is_numeric(ty)) {
            _ if left.may_be(Is::SYMBOL_LIKE) || right.may_be(Is::SYMBOL_LIKE) => false,
            _ if left.is(Is::ANY) || right.is(Is::ANY) => true,
            [false, false] => self.overlaps(left, right),
            [left, right] => left && right,
        };
        if !is_ordered {
            self.bad_operands(node, types);
        }
        self.t.boolean
    }

    fn apply_arithmetic(&mut self, node: Node<'a>, operator: SyntaxKind, types: [Type<'a>; 2]) -> Type<'a> {
        let are_numeric =
            [(0, 2362), (1, 2363)].map(|(place, number)| self.check_numeric(types[place], node.nth(place), number));
        match () {
            _ if types.contains(&self.t.error) || are_numeric.contains(&false) => self.t.error,
            _ if !types.iter().any(|&ty| self.constraint_or_self(ty).may_be(Is::BIGINT_LIKE)) => self.t.number,
            _ if operator != USHR && types.iter().all(|&ty| self.is_assignable(ty, self.t.bigint)) => self.t.bigint,
            _ => self.bad_operands(node, types),
        }
    }
}
