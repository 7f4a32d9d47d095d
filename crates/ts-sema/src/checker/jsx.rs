//! JSX: an element's attributes and children are one object, which must fit its tag's properties.

use super::*;

/// The children that count. Text that is only white space around a line break does not.
fn children_of(element: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let is_layout = |text: &str| text.trim().is_empty() && text.contains('\n');
    element
        .all(JSX_CHILD)
        .filter(move |child| child.expr().is_some() || child.operator() == JSX_TEXT && !is_layout(child.text()))
}

fn is_intrinsic(tag: Node<'_>) -> bool {
    tag.is(NAME_REF) && (tag.text().starts_with(char::is_lowercase) || tag.text().contains(['-', ':']))
}

impl<'a> Checker<'a> {
    /// A type in the `JSX` namespace, which the runtime module, the factory or the global scope has.
    pub(super) fn jsx_type(&mut self, place: Node<'a>, name: &'a str, arguments: &[Type<'a>]) -> Option<Type<'a>> {
        let source = self.file_of(place).source;
        let owner = match file_header(self.db, source).jsx_runtime {
            Some(runtime) => {
                let runtime = self.load(runtime);
                Some(self.symbol(runtime, FILE))
            }
            None => {
                let factory = self.lookup(place, &self.program.config.jsx_factory, Meaning::ANY);
                factory.inspect(|&it| self.note_use(place, it)).and_then(|it| self.follow(it, Meaning::NAMESPACE))
            }
        };
        let namespace = owner.and_then(|owner| self.export(owner, "JSX")).or_else(|| self.global("JSX"))?;
        let namespace = self.follow(namespace, Meaning::NAMESPACE)?;
        let symbol = self.export(namespace, name)?;
        let symbol = self.follow(symbol, Meaning::TYPE)?;
        Some(self.apply_symbol(symbol, arguments))
    }

    /// The properties that an element is checked against. The first call does that check.
    pub(super) fn jsx_props(&mut self, element: Node<'a>) -> Type<'a> {
        if let Some(&props) = self.caches.jsx_props.get(&element) {
            return props;
        }
        self.caches.jsx_props.insert(element, self.t.error);
        let props = self.afresh(|c| c.resolve_element(element));
        self.caches.jsx_props.insert(element, props);
        props
    }

    fn resolve_element(&mut self, element: Node<'a>) -> Type<'a> {
        let tag = element
            .nth(0)
            .expr()
            .filter(|_| self.jsx_type(element, "Element", &[]).is_some() || !is_intrinsic(element.nth(0).nth(0)));
        let candidates = tag.map(|tag| self.element_signatures(tag)).unwrap_or_default();
        let mut last = None;
        for &candidate in &candidates {
            let props = self.infer_props(element, candidate);
            let attributes = self.check_attributes(element, props, None, Mode::empty());
            if self.is_assignable(attributes, props) {
                return props;
            }
            last = Some((attributes, props));
        }
        let Some((attributes, props)) = last else {
            self.check_attributes(element, self.t.error, None, Mode::empty());
            return self.t.error;
        };
        self.report_attributes(element, attributes, props);
        props
    }

    /// For each way to use a tag, a signature whose one parameter is the properties.
    fn element_signatures(&mut self, tag: Node<'a>) -> Vec<Signature<'a>> {
        let taking = |c: &mut Self, props, type_params| {
            let params = [c.property("props", Trait::empty(), props)];
            c.returning(SignatureData { type_params, ..c.new_signature(&params) }, c.t.void)
        };
        if is_intrinsic(tag) {
            let Some(elements) = self.jsx_type(tag, "IntrinsicElements", &[]) else { return Vec::new() };
            let props = self.property_or_index(elements, self.name_of(tag));
            if props.is_none() {
                self.error(tag, 2339, format!("there is no element `<{}>`", tag.text()));
            }
            return props.into_iter().map(|props| taking(self, props, &[])).collect();
        }
        let component = self.type_of_expr(tag);
        let component = self.check_present(component, tag);
        let members = self.apparent_members(component);
        // A union of components, or of tags' names, has no one signature.
        if component.may_be(Is::ANY | Is::STRING_LIKE | Is::INSTANTIABLE | Is::UNION) {
            return Vec::new();
        }
        if !members.is_callable() && !self.is_global(component, "Function") {
            self.error_about(tag, 2604, "{} is not a component", &[component]);
        }
        let is_class = !members.constructs.is_empty();
        let signatures = members.signatures(is_class).iter();
        signatures
            .map(|&signature| {
                let props = self.component_props(tag, component, signature, is_class);
                taking(self, props, signature.0.type_params)
            })
            .collect()
    }

    fn component_props(
        &mut self,
        tag: Node<'a>,
        component: Type<'a>,
        signature: Signature<'a>,
        is_class: bool,
    ) -> Type<'a> {
        let instance = is_class.then(|| self.return_type(signature));
        let holder = instance.and_then(|_| self.jsx_type(tag, "ElementAttributesProperty", &[]));
        let key = holder.and_then(|holder| self.members(holder).properties.first());
        let declared = match instance.zip(key) {
            Some((instance, key)) => self.type_of_property_named(instance, key.0.name).unwrap_or(self.t.error),
            None => self.param_at(signature, 0).unwrap_or(self.t.unknown),
        };
        let mut parts =
            vec![self.jsx_type(tag, "LibraryManagedAttributes", &[component, declared]).unwrap_or(declared)];
        parts.extend(self.jsx_type(tag, "IntrinsicAttributes", &[]));
        parts.extend(instance.and_then(|instance| self.jsx_type(tag, "IntrinsicClassAttributes", &[instance])));
        self.intersection(&parts)
    }

    fn infer_props(&mut self, element: Node<'a>, signature: Signature<'a>) -> Type<'a> {
        let (props, params) = (self.type_of(signature.params[0]), signature.0.type_params);
        let mut arguments = self.type_arguments_at(element.nth(0));
        if arguments.is_empty() && !params.is_empty() {
            let inference = self.new_inference(params, Some(signature));
            for mode in [Mode::SKIP_SENSITIVE | Mode::SKIP_GENERIC_FUNCTIONS, Mode::empty()] {
                let attributes = self.check_attributes(element, props, Some(inference), mode | Mode::INFERRING);
                self.infer(inference, attributes, props, Priority::empty());
            }
            arguments = self.inferred_types(inference);
        }
        let applied = self.apply_signature(signature, &arguments);
        self.type_of(applied.params[0])
    }

    fn check_attributes(
        &mut self,
        element: Node<'a>,
        props: Type<'a>,
        inference: Option<&'a Inference<'a>>,
        mode: Mode,
    ) -> Type<'a> {
        self.expectations.push((element, props, inference));
        let (mut set, mut flags, mut spread) = (MemberSet::default(), Is::empty(), None);
        let mode = mode | Mode::TENTATIVE;
        for attribute in element.nth(0).all(JSX_ATTRIBUTE) {
            if attribute.has(Flags::REST) {
                let own = self.object_from(&mut set, &mut Vec::new(), element, flags);
                let so_far = self.spread(spread.unwrap_or(self.t.empty), own, element, Trait::empty());
                let ty = self.check_in(attribute.last(), mode & Mode::INFERRING);
                spread = Some(if self.is_spreadable(ty) {
                    self.spread(so_far, ty, attribute, Trait::empty())
                } else {
                    self.t.error
                });
                continue;
            }
            let ty = attribute.expr().map_or(self.t.yes, |value| self.check_part(value, mode));
            let name = self.name_of(attribute.nth(0));
            // A name that no property could have without quotes, such as `data-id`, is never excess.
            let traits = if name.contains(['-', ':']) { Trait::SPREAD } else { Trait::empty() };
            let property = PropertyData {
                declarations: self.slice(&[attribute]),
                ..PropertyData::clone(&self.property(name, traits, ty))
            };
            set.properties.insert(name, Id(self.keep(property)));
            flags |= propagated(&[ty]);
        }
        if let Some(children) = self.check_children(element, props, mode) {
            set.properties.insert("children", self.property("children", Trait::empty(), children));
            flags |= propagated(&[children]);
        }
        let own = self.object_from(&mut set, &mut Vec::new(), element, flags);
        inference.into_iter().for_each(|inference| _ = inference.sites.take());
        self.expectations.pop();
        spread.map_or(own, |spread| self.spread(spread, own, element, Trait::empty()))
    }

    fn check_part(&mut self, value: Node<'a>, mode: Mode) -> Type<'a> {
        let ty = self.check_stored(value, mode);
        self.note_site(value, ty, mode);
        ty
    }

    fn check_children(&mut self, element: Node<'a>, props: Type<'a>, mode: Mode) -> Option<Type<'a>> {
        let types = children_of(element)
            .map(|child| child.expr().map_or(self.t.string, |value| self.check_part(value, mode)))
            .collect_vec();
        if types.len() <= 1 {
            return types.first().copied();
        }
        if self.property_expectation(props, "children").is_some_and(|wanted| wanted.variants().any(Type::is_tuple)) {
            return Some(self.tuple(&types.into_iter().map(|ty| (Slot::Required, ty)).collect_vec(), false));
        }
        let any_child = self.union(&types);
        Some(self.array_of(any_child))
    }

    /// What is expected of the value of an attribute or a child.
    pub(super) fn jsx_expectation(&mut self, part: Node<'a>) -> Option<Type<'a>> {
        let element = if part.is(JSX_CHILD) { part.parent() } else { part.parent().parent() };
        let trial = self.expectations.iter().rfind(|entry| entry.0 == element).map(|entry| entry.1);
        let props = trial.unwrap_or_else(|| self.jsx_props(element));
        if part.has(Flags::REST) {
            return Some(props);
        }
        let props = self.select_props(element, props);
        let wanted =
            self.property_expectation(props, if part.is(JSX_CHILD) { "children" } else { self.name_of(part.nth(0)) })?;
        let is_one_of_many = part.is(JSX_CHILD) && children_of(element).nth(1).is_some();
        Some(self.map(wanted, |c, it| {
            if is_one_of_many && c.is_array_like(it) { c.iterated_type(it, false, None) } else { it }
        }))
    }

    /// The variants of a union of properties that an element's constant and absent attributes select.
    fn select_props(&mut self, element: Node<'a>, props: Type<'a>) -> Type<'a> {
        let mut tests = Vec::new();
        let properties = if props.is(Is::UNION) { self.members(props).properties } else { Default::default() };
        for property in properties {
            let (name, attributes) = (property.0.name, element.nth(0).all(JSX_ATTRIBUTE));
            let given =
                match attributes.clone().find(|it| it.name().is_some_and(|it| it.text() == name)).map(Node::expr) {
                    Some(None) => Some(self.t.yes),
                    Some(Some(value)) => value.is(LITERAL).then(|| self.check(value)),
                    None => (property.is_optional()
                        && name != "children"
                        && !attributes.clone().any(|it| it.has(Flags::REST)))
                    .then_some(self.t.undefined),
                };
            tests.extend(given.filter(|_| self.is_discriminant(props, name)).map(|ty| (name, ty)));
        }
        if tests.is_empty() { props } else { self.discriminate(props, &tests) }
    }

    /// Reports at the attributes or the child that are wrong, or else at the tag.
    fn report_attributes(&mut self, element: Node<'a>, attributes: Type<'a>, props: Type<'a>) {
        let named = element.nth(0).all(JSX_ATTRIBUTE).filter_map(|it| Some((it.name()?.text(), it.nth(0), it.expr())));
        let only_child = children_of(element).exactly_one().ok().map(|child| ("children", child, child.expr()));
        let mut fits = true;
        for (name, place, value) in named.chain(only_child) {
            if let Some((given, wanted)) =
                self.type_of_property_named(attributes, name).zip(self.part_wanted(attributes, props, name))
            {
                fits &= self.check_assignable(given, wanted, place, value, 2322);
            }
        }
        if fits {
            self.check_assignable(attributes, props, element.nth(0).nth(0), None, 2322);
        }
    }
}
