//! Says why a call cannot be made.

use super::*;

/// The part of a call to underline: the method's name, or else the callee.
fn callee_name(call: Node<'_>) -> Node<'_> {
    match call.nth(0) {
        _ if call.is(NEW_EXPR) => call,
        callee if callee.is(MEMBER_EXPR) => callee.last(),
        callee => callee,
    }
}

impl<'a> Checker<'a> {
    /// Gives the type of a call whose callee has no signature for it.
    pub(super) fn report_not_callable(&mut self, call: Node<'a>, callee: Type<'a>) -> Type<'a> {
        let (members, function) = (self.apparent_members(callee), self.global_type("Function", &[]));
        let (number, message) = match call.is(NEW_EXPR) {
            _ if self.has_undeclared_members(callee) => return self.t.error,
            true if !members.calls.is_empty() && !self.options.no_implicit_any => return self.t.any,
            true if !members.calls.is_empty() => (7009, "{} is a function, not a class"),
            true => (2351, "{} cannot be used with `new`"),
            false if callee.includes(function) && callee.variants().all(|it| self.is_function_object(it)) => {
                return self.t.any;
            }
            false if !members.constructs.is_empty() => (2348, "{} must be called with `new`"),
            false if !callee.is(Is::UNION | Is::NEVER) && self.is_assignable(callee, function) => return self.t.any,
            false => (2349, "{} cannot be called"),
        };
        self.error_about(if call.is(NEW_EXPR) { call.nth(0) } else { callee_name(call) }, number, message, &[callee])
    }

    pub(super) fn check_constructible(&mut self, call: Node<'a>, signature: Signature<'a>) -> bool {
        if signature.is_abstract {
            self.error(call, 2511, "an abstract class cannot be instantiated");
            return false;
        }
        let Some(constructor) = signature.declaration.filter(|it| it.has(Flags::PRIVATE | Flags::PROTECTED)) else {
            return true;
        };
        let owner = self.symbol_of(constructor.parent());
        let is_heir = |class| {
            let instance = self.param_type(class);
            owner.is_some_and(|owner| self.inherits(instance, owner))
        };
        let is_private = constructor.has(Flags::PRIVATE);
        let is_allowed = constructor.parent().contains(call)
            || !is_private && call.ancestors().filter(|it| it.kind().is_class()).any(is_heir);
        if !is_allowed {
            self.error(
                call,
                if is_private { 2673 } else { 2674 },
                format!("this constructor is {}", if is_private { "private" } else { "protected" }),
            );
        }
        is_allowed
    }

    /// Reports the fault, and gives a signature to carry on with.
    pub(super) fn report_failed_call(&mut self, site: &Site<'a>, candidates: &[Signature<'a>]) -> Signature<'a> {
        let is_partly_declared = candidates[0].declaration.is_some_and(|node| self.is_partly_declared(node));
        let last = site.rejected.iter().copied().rfind(|&it| self.takes_arguments(it, &site.arguments));
        let mismatch = last.and_then(|last| self.mismatch(site, last, Relation::Assignable, Mode::empty()));
        match mismatch {
            // Node's own functions may have forms that our declarations lack, but none takes a wrong primitive.
            Some((_, ty, wanted))
                if is_partly_declared && !(ty.is(Is::PRIMITIVE - Is::STRING_LIKE) && wanted.is(Is::PRIMITIVE)) => {}
            None if is_partly_declared && site.arguments.len() >= candidates[0].required => {}
            Some((node, ty, wanted)) if node == site.node => _ = self.check_assignable(ty, wanted, node, None, 2684),
            Some((node, ty, wanted)) => {
                _ = self.check_assignable(
                    ty,
                    wanted,
                    node,
                    Some(node),
                    if site.rejected.len() > 1 { 2769 } else { 2345 },
                )
            }
            None => self.report_wrong_shape(site, candidates),
        }
        for argument in argument_nodes(site.node) {
            self.check_expecting(argument, self.t.error, None, Mode::empty());
        }
        match candidates {
            [only] if only.type_params.is_empty() => *only,
            _ => {
                let anything = self.array_of(self.t.error);
                let rest = self.property("arguments", Trait::empty(), anything);
                self.returning(SignatureData { has_rest: true, ..self.new_signature(&[rest]) }, self.t.error)
            }
        }
    }

    /// The number of arguments or of type arguments is wrong, or a type argument breaks its constraint.
    fn report_wrong_shape(&mut self, site: &Site<'a>, candidates: &[Signature<'a>]) {
        let (given, list) = (site.arguments.len(), site.node.child(TYPE_ARG_LIST));
        let mut fitting = if site.rejected.is_empty() { candidates.to_vec() } else { site.rejected.clone() };
        fitting.retain(|&it| !site.rejected.is_empty() || self.takes_type_arguments(it, site.type_arguments.len()));
        if let Some(list) = list {
            if fitting.is_empty() {
                let wanted = plural(candidates[0].type_params.len(), "type argument");
                self.error(list, 2558, format!("expected {wanted}, but got {}", site.type_arguments.len()));
                return;
            }
            if let Some(&right_count) = fitting.iter().rfind(|&&it| self.takes_arguments(it, &site.arguments)) {
                return self.check_type_arguments(site.node, right_count.0.type_params);
            }
        }
        if let Some(spread) = site.arguments.iter().find(|argument| argument.is_spread) {
            self.error(spread.node, 2556, "only a tuple can be spread here, since this is not a rest parameter");
            return;
        }
        let least = fitting.iter().map(|&it| self.required_count(it)).min().unwrap_or(0);
        let most = fitting
            .iter()
            .map(|&it| if self.has_open_rest(it) { usize::MAX } else { self.param_count(it) })
            .max()
            .unwrap_or(0);
        let (number, wanted) = match most {
            _ if (least..=most).contains(&given) => (2575, "another number of arguments".to_owned()),
            usize::MAX => (2555, format!("at least {}", plural(least, "argument"))),
            _ if least == most => (2554, plural(most, "argument")),
            _ => (2554, format!("{least} to {most} arguments")),
        };
        let place = site.arguments.get(most).map_or(callee_name(site.node), |extra| extra.node);
        self.error(place, number, format!("expected {wanted}, but got {given}"));
    }
}
