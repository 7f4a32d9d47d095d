//! Checks type syntax: arguments against constraints, keys against objects.

use super::*;

impl<'a> Checker<'a> {
    pub(super) fn check_type_node(&mut self, node: Node<'a>) {
        let ty = self.type_from(node);
        match node.kind() {
            TYPE_REF | HERITAGE if node.child(TYPE_ARG_LIST).is_some() && ty != self.t.error => {
                if let Some(symbol) = self.resolve_entity(node.nth(0), Meaning::TYPE, false) {
                    let params = self.own_params(symbol);
                    self.check_type_arguments(node, params);
                }
            }
            INDEXED_TYPE => _ = self.check_generic_access(ty, node),
            OBJECT_TYPE => {
                self.check_member_names(node);
                self.check_index_constraints(node, ty, false);
            }
            MAPPED_TYPE => {
                if node.ty().is_none() && self.options.no_implicit_any {
                    self.error(node, 7039, "this mapped type needs a type for its properties");
                }
                let wanted = self.property_key();
                if let Some(keys) = node.child(MAPPED_NAME).or(node.nth(0).child(TYPE_CONSTRAINT)).and_then(Node::first)
                {
                    let given = self.type_from(keys);
                    self.check_assignable(given, wanted, keys, None, 2322);
                }
            }
            TEMPLATE_TYPE => {
                let t = &self.t;
                let wanted = self.union(&[t.string, t.number, t.bigint, t.boolean, t.null, t.undefined]);
                for hole in node.children() {
                    let given = self.type_from(hole);
                    self.check_assignable(given, wanted, hole, None, 2322);
                }
            }
            TUPLE_TYPE => self.check_tuple_type(node),
            _ => {}
        }
    }

    fn check_tuple_type(&mut self, node: Node<'a>) {
        let (mut after_rest, mut after_optional) = (false, false);
        for element in node.children() {
            let ty = self.type_from(element.last());
            let is_open = element.has(Flags::REST)
                && (self.is_array(ty) || ty.slots().is_some_and(|slots| slots.contains(&Slot::Rest)));
            if element.has(Flags::REST) && !ty.is(Is::CONDITIONAL) && !self.is_array_like(ty) {
                self.error_about(element, 2574, "only an array type can be spread, and this is {}", &[ty]);
            } else if after_rest && (is_open || element.has(Flags::OPTIONAL)) {
                self.error(element, 1265, "only required elements can follow a rest element");
            } else if after_optional && !element.has(Flags::REST | Flags::OPTIONAL) {
                self.error(element, 1257, "a required element cannot follow an optional one");
            }
            after_rest |= is_open;
            after_optional |= element.has(Flags::OPTIONAL);
        }
    }

    /// The place of the first argument that breaks its parameter's constraint, and that constraint.
    pub(super) fn broken_constraint(&mut self, params: Types<'a>, given: &[Type<'a>]) -> Option<(usize, Type<'a>)> {
        let arguments = (!given.is_empty()).then(|| self.fill_defaults(params, given))?;
        let mapper = self.mapper(params, arguments);
        params.iter().zip(given).enumerate().find_map(|(place, (&param, &argument))| {
            let constraint = self.constraint(param)?;
            let constraint = self.instantiate(constraint, mapper);
            let with_this = self.with_this(constraint, argument);
            (!self.is_assignable(argument, constraint) && !self.is_assignable(argument, with_this))
                .then_some((place, constraint))
        })
    }

    pub(super) fn check_type_arguments(&mut self, node: Node<'a>, params: Types<'a>) {
        let given = self.type_arguments_at(node);
        if let Some((place, constraint)) = self.broken_constraint(params, &given) {
            self.check_assignable(
                given[place],
                constraint,
                node.items(TYPE_ARG_LIST).nth(place).unwrap_or(node),
                None,
                2344,
            );
        }
    }

    pub(super) fn check_type_param(&mut self, node: Node<'a>) {
        let param = self.param_type(node);
        if self.has_circular_constraint(param) {
            self.error(node.last(), 2313, format!("the constraint of `{}` is circular", node.nth(0).text()));
        }
        if node.has(Flags::IN) != node.has(Flags::OUT) {
            let generic = self.param_type(node.parent().parent());
            if generic.is(Is::OBJECT) && !self.honours_annotation(generic, param) {
                self.error(node, 2636, format!("`{}` is not used as its variance annotation says", node.nth(0).text()));
            }
        }
        if node.parent().is(TYPE_PARAM_LIST)
            && node.parent().children().take(node.place_in_parent()).any(|it| it.nth(0).text() == node.nth(0).text())
        {
            self.error(node, 2300, format!("`{}` is declared more than once", node.nth(0).text()));
        }
        if let (Some(written), Some(default), Some(constraint)) =
            (node.child(TYPE_DEFAULT), self.default_of(param), self.constraint(param))
        {
            let constraint = self.instantiate(constraint, self.mapper(self.slice(&[param]), self.slice(&[default])));
            self.check_assignable(default, constraint, written.nth(0), None, 2344);
        }
    }
}
