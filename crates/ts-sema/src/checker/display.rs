//! Prints types and signatures as they would be written.

use super::*;

/// Past this depth of nesting or this many members, the rest is `...`.
const MAX_DEPTH: usize = 4;
const MAX_ITEMS: usize = 12;

impl<'a> Checker<'a> {
    pub fn display(&mut self, ty: Type<'a>) -> String {
        self.print(ty, 0)
    }

    /// Like `display`, but it shows what an alias stands for and not its name.
    pub(super) fn display_expanded(&mut self, ty: Type<'a>) -> String {
        self.print_structure(ty, 0)
    }

    /// `<T>(a: T): R`.
    pub fn display_signature(&mut self, signature: Signature<'a>) -> String {
        self.print_signature(signature, ":", 0)
    }

    /// `name?: T`, for the parameter at `place`.
    pub fn display_param(&mut self, signature: Signature<'a>, place: usize) -> String {
        self.print_param(signature, place, 0)
    }

    fn print(&mut self, ty: Type<'a>, depth: usize) -> String {
        match ty.alias.get() {
            Some((symbol, arguments)) => self.print_applied(symbol.name, arguments, depth),
            None => self.print_structure(ty, depth),
        }
    }

    fn print_applied(&mut self, name: &str, arguments: &[Type<'a>], depth: usize) -> String {
        if arguments.is_empty() {
            name.to_owned()
        } else {
            format!("{name}<{}>", arguments.iter().map(|&it| self.print(it, depth + 1)).join(", "))
        }
    }

    /// With parentheses if an operator next to it would take it apart.
    fn print_operand(&mut self, ty: Type<'a>, depth: usize) -> String {
        let is_function = matches!(ty.kind, Kind::Anonymous(_) | Kind::Built { .. }) && self.members(ty).is_callable();
        let is_loose = ty.alias.get().is_none()
            && !ty.is(Is::BOOLEAN)
            && (is_function || ty.is(Is::COMPOUND | Is::CONDITIONAL | Is::KEYOF));
        if is_loose { format!("({})", self.print(ty, depth)) } else { self.print(ty, depth) }
    }

    fn print_structure(&mut self, ty: Type<'a>, depth: usize) -> String {
        let inner = depth + 1;
        match ty.kind {
            Kind::Intrinsic(name, _) => name.to_owned(),
            Kind::Param(param) => param.name.to_owned(),
            Kind::Literal(_, Some(member)) if member.is(Meaning::ENUM) => member.name.to_owned(),
            Kind::Literal(_, Some(member)) => {
                format!("{}.{}", member.declarations[0].parent().headline().text(), member.name)
            }
            Kind::Literal(Value::String(text), _) => format!("{text:?}"),
            Kind::Literal(Value::BigInt(digits), _) => format!("{digits}n"),
            Kind::Literal(Value::Boolean(value), _) => value.to_string(),
            Kind::Literal(..) => value::number_to_string(ty.as_number().unwrap_or_default()),
            Kind::UniqueSymbol(node) => format!("typeof {}", node.headline().text()),
            _ if depth > MAX_DEPTH => "...".to_owned(),
            Kind::Union(_) => self.print_union(ty, depth),
            Kind::Intersection(parts) => parts.iter().map(|&part| self.print_operand(part, depth)).join(" & "),
            Kind::Reference(..) | Kind::Deferred(..) => self.print_reference(ty, depth),
            Kind::Evolving(element) => format!("{}[]", self.print_operand(element, inner)),
            Kind::ValueOf(symbol, _) if symbol.is(Meaning::CLASS | Meaning::NAMESPACE) => {
                format!(
                    "typeof {}",
                    if symbol.name.is_empty() {
                        if symbol.class().is_some() { "(anonymous class)" } else { "module" }
                    } else {
                        symbol.name
                    }
                )
            }
            Kind::Keyof(operand) => format!("keyof {}", self.print_operand(operand, inner)),
            Kind::Indexed(object, index) => {
                format!("{}[{}]", self.print_operand(object, inner), self.print(index, inner))
            }
            Kind::Conditional(written) => {
                let (checked, [bound, when_true, when_false]) =
                    (self.checked_type(written), self.conditional_parts(written));
                let [checked, bound, when_true, when_false] =
                    [checked, bound, when_true, when_false].map(|it| self.print(it, inner));
                format!("{checked} extends {bound} ? {when_true} : {when_false}")
            }
            Kind::Template(texts, holes) => {
                let holes = holes.iter().map(|&hole| format!("${{{}}}", self.print(hole, inner)));
                format!("`{}`", texts.iter().map(|text| (*text).to_owned()).interleave(holes).join(""))
            }
            Kind::StringMapping(name, operand) => self.print_applied(name, &[operand], depth),
            Kind::Substitution(base, _) => self.print(base, depth),
            Kind::Mapped(_) if self.is_generic_mapped(ty) => {
                let parts = [self.mapped_param(ty), self.mapped_constraint(ty), self.mapped_template(ty)];
                let [param, keys, template] = parts.map(|part| self.print(part, inner));
                format!("{{ [{param} in {keys}]: {template} }}")
            }
            _ => self.print_object(ty, depth),
        }
    }

    /// Unions have no order of their own, so they print sorted, with `null` and `undefined` last.
    fn print_union(&mut self, union: Type<'a>, depth: usize) -> String {
        let is_boolean = union.variants().filter(|variant| variant.is(Is::BOOLEAN_LITERAL)).count() == 2;
        let print = |variant: Type<'a>| {
            let text = match variant.is(Is::INTERSECTION) {
                _ if is_boolean && variant.is(Is::BOOLEAN_LITERAL) => "boolean".to_owned(),
                true => self.print(variant, depth),
                false => self.print_operand(variant, depth),
            };
            (
                (variant.is(Is::NULLISH), variant.is(Is::UNDEFINED), variant.flags & Is::KINDS),
                variant.as_number().map(|it| it as i64),
                text,
            )
        };
        let texts = union.variants().take(MAX_ITEMS * 4).map(print).sorted().map(|it| it.2).dedup().collect_vec();
        abridged(texts).join(" | ")
    }

    fn print_reference(&mut self, ty: Type<'a>, depth: usize) -> String {
        let readonly = if self.is_readonly_list(ty) { "readonly " } else { "" };
        if let Some(element) = self.element_of_array(ty) {
            return format!("{readonly}{}[]", self.print_operand(element, depth + 1));
        }
        if let Some(symbol) = ty.declared_by() {
            let (own, arguments) = (self.own_params(symbol).len(), self.arguments(ty));
            let name = symbol.declarations[0].child(NAME).map_or("(anonymous class)", Node::text);
            return self.print_applied(name, &arguments[arguments.len() - own..], depth);
        }
        let arguments = self.arguments(ty).iter().copied();
        let print = |(slot, ty)| match slot {
            Slot::Required => self.print(ty, depth + 1),
            Slot::Optional => {
                let ty = self.present(ty);
                format!("{}?", self.print_operand(ty, depth + 1))
            }
            Slot::Rest => format!("...{}[]", self.print_operand(ty, depth + 1)),
            Slot::Variadic => format!("...{}", self.print(ty, depth + 1)),
        };
        let elements = ty.slots().unwrap_or_default().iter().copied().zip(arguments).map(print).collect();
        format!("{readonly}[{}]", abridged(elements).join(", "))
    }

    fn print_object(&mut self, ty: Type<'a>, depth: usize) -> String {
        for (construct, prefix) in [(false, ""), (true, "new ")] {
            if let Some(signature) = self.single_signature(ty, construct) {
                return format!("{prefix}{}", self.print_signature(signature, " =>", depth + 1));
            }
        }
        let members = self.members(ty);
        let mut parts = members.calls.iter().map(|&it| self.print_signature(it, ":", depth + 1)).collect_vec();
        parts.extend(members.constructs.iter().map(|&it| format!("new {}", self.print_signature(it, ":", depth + 1))));
        parts.extend(
            members
                .indexes
                .iter()
                .map(|it| format!("[key: {}]: {}", self.print(it.key, depth), self.print(it.value, depth + 1))),
        );
        for &property in members.properties.iter().take(MAX_ITEMS + 1) {
            let readonly = if property.is(Trait::READONLY) { "readonly " } else { "" };
            parts.push(format!("{readonly}{}", self.print_property(property, depth + 1)));
        }
        if parts.is_empty() { "{}".to_owned() } else { format!("{{ {} }}", abridged(parts).join("; ")) }
    }

    pub(super) fn print_property(&mut self, property: Property<'a>, depth: usize) -> String {
        let ty = self.type_of(property);
        let (ty, mark) =
            if property.is_optional() && !ty.is(Is::UNDEFINED) { (self.present(ty), "?") } else { (ty, "") };
        format!("{}{mark}: {}", property.label(), self.print(ty, depth))
    }

    fn print_param(&mut self, signature: Signature<'a>, place: usize, depth: usize) -> String {
        let rest = if signature.has_rest && place + 1 == signature.params.len() { "..." } else { "" };
        format!("{rest}{}", self.print_property(signature.params[place], depth))
    }

    pub(super) fn print_type_params(&mut self, params: Types<'a>, depth: usize) -> String {
        let print = |&param: &Type<'a>| match self.declared_constraint(param) {
            Some(constraint) => format!("{} extends {}", self.print(param, depth), self.print(constraint, depth + 1)),
            None => self.print(param, depth),
        };
        if params.is_empty() { String::new() } else { format!("<{}>", params.iter().map(print).join(", ")) }
    }

    fn print_signature(&mut self, signature: Signature<'a>, arrow: &str, depth: usize) -> String {
        let type_params = self.print_type_params(signature.0.type_params, depth);
        let params = (0..signature.params.len()).map(|place| self.print_param(signature, place, depth)).join(", ");
        let result = match self.predicate(signature) {
            _ if self.is_inferring_return(signature) => "...".to_owned(),
            Some(Predicate { asserts, subject, ty }) => {
                let (asserts, subject) = (
                    if asserts { "asserts " } else { "" },
                    subject.map_or("this", |place| signature.0.params[place].0.name),
                );
                format!(
                    "{asserts}{subject}{}",
                    ty.map(|ty| format!(" is {}", self.print(ty, depth))).unwrap_or_default()
                )
            }
            None => {
                let result = self.return_type(signature);
                self.print(result, depth)
            }
        };
        format!("{type_params}({params}){arrow} {result}")
    }
}

fn abridged(mut items: Vec<String>) -> Vec<String> {
    if items.len() > MAX_ITEMS {
        items.truncate(MAX_ITEMS);
        items.push("...".to_owned());
    }
    items
}
