//! Reports a failed assignment at the innermost part of the value that is wrong, and says how it is wrong.

use super::*;

/// How many levels of a nested mismatch are spelt out.
const MAX_STEPS: usize = 6;

impl<'a> Checker<'a> {
    /// Reports at `place`, or inside `value` if it is a literal, unless `source` is assignable to `target`.
    pub(super) fn check_assignable(
        &mut self,
        source: Type<'a>,
        target: Type<'a>,
        place: Node<'a>,
        value: Option<Node<'a>>,
        number: u32,
    ) -> bool {
        if self.is_assignable(source, target) {
            return true;
        }
        if !self.is_reported(place) || value.is_some_and(|value| self.report_inside(value, source, target)) {
            return false;
        }
        if let Some(excess) =
            source.is(Is::FRESH).then(|| self.excess_property(source, target, Relation::Assignable)).flatten()
        {
            let own = excess
                .declaration()
                .filter(|it| place.parent().contains(*it) || value.is_some_and(|value| value.contains(*it)));
            let known = target.variants().flat_map(|variant| self.members(variant).properties).map(|it| it.0.name);
            let similar = did_you_mean(excess.name, known.collect_vec());
            let message = format!("`{}` has no property `{}`", self.display(target), excess.label());
            self.error_with_fix(own.map_or(place, |member| member.nth(0)), 2353, message, similar);
            return false;
        }
        let shown =
            if target.has_variant(Is::LITERAL | Is::STRING_PATTERN) { source } else { self.widen_literals(source) };
        let (own, wanted) = (self.display(shown), self.display(target));
        let message = match number {
            2345 => format!("this argument is `{own}`, but the parameter is `{wanted}`"),
            2769 => format!("no overload fits: this argument is `{own}`, and the last overload takes `{wanted}`"),
            2684 => format!("this call's `this` is `{own}`, but the function needs `{wanted}`"),
            1360 | 2344 => format!("`{own}` does not satisfy `{wanted}`"),
            2415 | 2417 | 2420 | 2430 => format!("`{own}` is not a valid `{wanted}`"),
            _ => format!("`{own}` is not assignable to `{wanted}`"),
        };
        let reason = self.reason(source, target);
        self.report(place, number, message, |diagnostic, _| reason.into_iter().fold(diagnostic, Diagnostic::help));
        false
    }

    /// Reports the parts of a literal or arrow function that do not fit, and tells whether there were any.
    fn report_inside(&mut self, value: Node<'a>, source: Type<'a>, target: Type<'a>) -> bool {
        if target.may_be(Is::CONDITIONAL) || target.is(Is::PRIMITIVE | Is::NEVER) {
            return false;
        }
        let mut parts = Vec::new();
        match value.kind() {
            PAREN_EXPR | SEQUENCE_EXPR | ASSIGN_EXPR => return self.report_inside(value.last(), source, target),
            AS_EXPR if value.is_const_assertion() => return self.report_inside(value.nth(0), source, target),
            OBJECT_EXPR => {
                for member in value.children().filter(|member| !member.is(SPREAD_PROPERTY)) {
                    let name = member.name().unwrap_or(member.nth(0));
                    let own = self.key_of(name).and_then(|key| Some((key, self.type_of_property_named(source, key)?)));
                    parts.extend(
                        own.map(|(key, ty)| (name, member.is(PROPERTY_ASSIGNMENT).then(|| member.last()), key, ty)),
                    );
                }
            }
            ARRAY_EXPR => {
                for (place, element) in value.children().enumerate().take_while(|(_, element)| !element.is(SPREAD_EXPR))
                {
                    let key = self.text(place.to_string());
                    let expected = self.part_wanted(source, target, key).unwrap_or(self.t.any);
                    parts.push((
                        element,
                        Some(element),
                        key,
                        self.check_expecting(element, expected, None, Mode::empty()),
                    ));
                }
            }
            ARROW_FUNCTION if value.params().all(|param| param.ty().is_none()) => {
                return self.report_in_arrow(value, source, target);
            }
            _ => {}
        }
        let faults = parts.into_iter().filter(|&(place, value, key, ty)| {
            self.part_wanted(source, target, key)
                .is_some_and(|wanted| !wanted.is(Is::INDEXED) && !self.check_assignable(ty, wanted, place, value, 2322))
        });
        faults.count() > 0
    }

    fn report_in_arrow(&mut self, arrow: Node<'a>, source: Type<'a>, target: Type<'a>) -> bool {
        let (Some(body), Some(own)) = (arrow.expr(), self.single_signature(source, false)) else { return false };
        let target = self.non_nullable(target);
        let wanted = self.signatures(target, false).iter().map(|&it| self.return_type(it)).collect_vec();
        let (own, wanted) = (self.return_type(own), self.union(&wanted));
        !wanted.is(Is::NEVER | Is::VOID) && !self.check_assignable(own, wanted, body, Some(body), 2322)
    }

    pub(super) fn part_wanted(&mut self, source: Type<'a>, target: Type<'a>, key: &'a str) -> Option<Type<'a>> {
        let of = |c: &mut Self, ty: Type<'a>| match c.property_of(ty, key) {
            Some(property) => Some(c.write_type_of(property)),
            None => c.index_for_name(ty, key).filter(|_| !ty.is_tuple()).map(|info| info.value),
        };
        of(self, target).or_else(|| self.best_variant(source, target).and_then(|best| of(self, best)))
    }

    /// The variant of a union that `source` was most likely meant to be.
    fn best_variant(&mut self, source: Type<'a>, union: Type<'a>) -> Option<Type<'a>> {
        let members = (union.is(Is::UNION) && source.is(Is::STRUCTURED)).then(|| self.members(source))?;
        let candidates = self.discriminate_by_members(union, members).variants().filter(|it| it.is(Is::STRUCTURED));
        candidates.max_by_key(|&it| {
            let shared = members.properties.iter().filter(|own| self.members(it).get(own.name).is_some()).count();
            (
                self.is_array_or_tuple(it) == self.is_array_or_tuple(source),
                self.members(it).is_callable() == members.is_callable(),
                shared,
            )
        })
    }

    /// Follows a mismatch inwards, and describes where it ends.
    fn reason(&mut self, mut source: Type<'a>, mut target: Type<'a>) -> Option<String> {
        let mut path = String::new();
        let at = |path: &str, text: String| {
            if path.is_empty() { text } else { format!("in `{}`, {text}", path.trim_start_matches('.')) }
        };
        for step in 0..MAX_STEPS {
            if let Some(variant) = source
                .variants()
                .find(|&it| source.is(Is::UNION) && !source.is(Is::BOOLEAN) && !self.is_assignable(it, target))
            {
                source = variant;
                continue;
            }
            target = self.best_variant(source, target).unwrap_or(target);
            if source.is(Is::STRUCTURED) && target.is(Is::STRUCTURED) && !self.is_array_or_tuple(target) {
                let wanted = self
                    .members(target)
                    .properties
                    .iter()
                    .filter(|it| !it.is_optional() && self.property_of(source, it.0.name).is_none());
                let missing = wanted.take(4).map(|it| format!("`{}`", it.label())).collect_vec();
                if !missing.is_empty() {
                    return Some(at(
                        &path,
                        format!("{} {} missing", missing.join(", "), if missing.len() == 1 { "is" } else { "are" }),
                    ));
                }
            }
            match self.first_difference(source, target) {
                Some((name, own, wanted)) => (source, target, path) = (own, wanted, path + &name),
                None if step == 0 => return None,
                None => break,
            }
        }
        Some(at(&path, format!("`{}` is not assignable to `{}`", self.display(source), self.display(target))))
    }

    /// A part of `source` that does not fit the same part of `target`, and the step that leads to it.
    fn first_difference(&mut self, source: Type<'a>, target: Type<'a>) -> Option<(String, Type<'a>, Type<'a>)> {
        let mut parts = Vec::new();
        if let Some((_, own, wanted)) = self.shared_origin(source, target).filter(|_| source.target().is_some()) {
            let step = if self.is_array(source) { "[]" } else { "<…>" };
            parts.extend(own.iter().zip(wanted).map(|(&own, &wanted)| (step.to_owned(), own, wanted)));
        } else if let Some((own, wanted)) =
            self.single_signature(source, false).zip(self.single_signature(target, false))
        {
            parts.extend(
                self.param_pairs(own, wanted)
                    .into_iter()
                    .enumerate()
                    .map(|(place, it)| (format!("(parameter {})", place + 1), it.1, it.0)),
            );
            parts.push(("()".to_owned(), self.return_type(own), self.return_type(wanted)));
        } else if source.is(Is::STRUCTURED) && target.is(Is::STRUCTURED) {
            for &property in self.members(target).properties {
                parts.extend(
                    self.type_of_property_named(source, property.0.name)
                        .map(|own| (format!(".{}", property.label()), own, self.type_of(property))),
                );
            }
        }
        parts.into_iter().find(|part| !self.is_assignable(part.1, part.2))
    }
}
