//! A decorator is checked as a call, with the arguments that it gets from what it decorates.

use super::*;

impl<'a> Checker<'a> {
    pub(super) fn check_decorator(&mut self, decorator: Node<'a>) {
        self.type_of_expr(decorator.nth(0));
        let Some((_, wanted)) = self.decoration(decorator.parent()) else { return };
        let (result, _) = self.check_call(decorator, Mode::empty());
        let wanted = self.union(&[wanted, self.t.void]);
        self.check_assignable(result, wanted, decorator, None, 1270);
    }

    /// A decorator may leave out the last of its parameters.
    pub(super) fn decorator_arguments(
        &mut self,
        decorator: Node<'a>,
        candidates: &[Signature<'a>],
    ) -> SmallVec<[Argument<'a>; 4]> {
        let (target, is_legacy) = (decorator.parent(), self.options.legacy_decorators);
        let (types, _) = self.decoration(target).unwrap_or((Vec::new(), self.t.error));
        let taken = candidates.iter().map(|&it| if it.has_rest { usize::MAX } else { self.param_count(it) }).max();
        let least = if !is_legacy {
            1
        } else if target.is(PARAM) {
            3
        } else {
            2
        };
        let types = types.into_iter().take(taken.unwrap_or(0).max(least));
        types.map(|ty| Argument { node: decorator.nth(0), ty: Some(ty), is_spread: false }).collect()
    }

    /// What a decorator of `target` is given, and what it may give back instead.
    fn decoration(&mut self, target: Node<'a>) -> Option<(Vec<Type<'a>>, Type<'a>)> {
        let member = if target.is(PARAM) { target.parent().parent() } else { target };
        let class =
            if target.kind().is_class() { target } else { Some(member.parent()).filter(|it| it.kind().is_class())? };
        let symbol = self.symbol_of(class)?;
        let (constructor, is_legacy) = (self.type_of_symbol(symbol), self.options.legacy_decorators);
        if target == class {
            let context = (!is_legacy).then(|| self.global_type("ClassDecoratorContext", &[constructor]));
            return Some(([constructor].into_iter().chain(context).collect(), constructor));
        }
        let this =
            if member.has(Flags::STATIC) || member.is(CONSTRUCTOR) { constructor } else { self.declared_type(symbol) };
        let name = member.name()?;
        let label = if name.is(PRIVATE_NAME) { self.string_literal(name.text()) } else { self.key_type_of_name(name) };
        if target.is(PARAM) {
            let (key, place) =
                (if member.is(CONSTRUCTOR) { self.t.undefined } else { label }, target.place_in_parent());
            return is_legacy.then(|| (vec![this, key, self.number_literal(place as f64)], self.t.void));
        }
        let key = self.key_of(name)?;
        let value = self.type_of_property_named(this, key)?;
        if !is_legacy {
            return Some(self.standard_decoration(member, this, label, value));
        }
        let has_descriptor = !member.is(PROPERTY) || member.has(Flags::ACCESSOR);
        let descriptor = has_descriptor.then(|| self.global_type("TypedPropertyDescriptor", &[value]));
        Some(([this, label].into_iter().chain(descriptor).collect(), descriptor.unwrap_or(self.t.void)))
    }

    fn standard_decoration(
        &mut self,
        member: Node<'a>,
        this: Type<'a>,
        name: Type<'a>,
        value: Type<'a>,
    ) -> (Vec<Type<'a>>, Type<'a>) {
        let function = |c: &mut Self, takes_value: bool, receiver: Option<Type<'a>>, result| {
            let params = Vec::from_iter(takes_value.then(|| c.property("value", Trait::empty(), value)));
            let this = receiver.map(|receiver| c.property("this", Trait::empty(), receiver));
            let signature =
                c.returning(SignatureData { this, required: params.len(), ..c.new_signature(&params) }, result);
            c.function_type(signature, false)
        };
        let (context, given, replacement) = match member.kind() {
            METHOD => ("ClassMethodDecoratorContext", value, None),
            GETTER => ("ClassGetterDecoratorContext", function(self, false, None, value), None),
            SETTER => ("ClassSetterDecoratorContext", function(self, true, None, self.t.void), None),
            _ if member.has(Flags::ACCESSOR) => {
                let [given, result] = ["ClassAccessorDecoratorTarget", "ClassAccessorDecoratorResult"]
                    .map(|name| self.global_type(name, &[this, value]));
                ("ClassAccessorDecoratorContext", given, Some(result))
            }
            _ => ("ClassFieldDecoratorContext", self.t.undefined, Some(function(self, true, Some(this), value))),
        };
        let is_private = member.name().is_some_and(|name| name.is(PRIVATE_NAME));
        let known =
            [("name", name), ("private", self.truth(is_private)), ("static", self.truth(member.has(Flags::STATIC)))];
        let known = self.members_from(&known.map(|(name, ty)| self.property(name, Trait::empty(), ty)), &[]);
        let parts = [self.global_type(context, &[this, value]), self.built(known, None, Is::empty())];
        (vec![given, self.intersection(&parts)], replacement.unwrap_or(given))
    }
}
