//! Checks classes and interfaces against themselves and against what they inherit.

use itertools::EitherOrBoth;

use super::*;

type Groups<'a> = IndexMap<(&'a str, bool), Vec<Node<'a>>, FxBuildHasher>;

impl<'a> Checker<'a> {
    pub(super) fn check_class(&mut self, node: Node<'a>) {
        let Some(symbol) = self.symbol_of(node) else { return };
        let (instance, statics) = (self.declared_type(symbol), self.type_of_symbol(symbol));
        self.check_member_names(node);
        self.check_overloads(&node.all(CONSTRUCTOR).collect_vec());
        let base = self.bases(symbol).first().copied().filter(|base| !base.is(Is::ANY));
        if let Some(heritage) = node.base_class() {
            self.check_extends(node, heritage);
            if let Some(base) = base.filter(|_| heritage.text() != "null") {
                if self.check_conformance(node, symbol, base, 2415) {
                    self.check_static_side(node, heritage, statics);
                }
                self.check_overrides(node, symbol, base);
            }
        } else {
            for member in node.members().filter(|member| member.has(Flags::OVERRIDE)) {
                self.error(member, 4112, "`override` needs a class that extends another");
            }
        }
        for heritage in node.items(IMPLEMENTS_CLAUSE) {
            let ty = self.check_heritage_type(heritage);
            self.check_conformance(node, symbol, ty, 2420);
        }
        self.check_index_constraints(node, instance, false);
        self.check_index_constraints(node, statics, true);
        self.check_fields_are_set(node);
        self.check_merged_params(node, symbol);
    }

    fn check_heritage_type(&mut self, heritage: Node<'a>) -> Type<'a> {
        self.check_type_node(heritage);
        let ty = self.type_from(heritage);
        let bound = self.constraint_or_self(ty);
        if bound.factors().all(|it| it.is(Is::OBJECT | Is::NON_PRIMITIVE | Is::ANY)) && !self.is_generic_mapped(ty) {
            return ty;
        }
        self.error_about(heritage, 2312, "{} is not an object type with known members", &[ty])
    }

    fn check_extends(&mut self, class: Node<'a>, heritage: Node<'a>) {
        let base = self.base_constructor(heritage);
        if base.is(Is::ANY | Is::NULL) {
            return;
        }
        let Some(&first) = self.signatures(base, true).first() else {
            self.error_about(heritage, 2507, "{} is not a class or a constructor", &[base]);
            return;
        };
        self.check_type_arguments(heritage, first.0.type_params);
        if !matches!(base.kind, Kind::ValueOf(..)) && self.base_signatures(heritage).is_empty() {
            self.error_about(heritage, 2508, "{} has no constructor for this many type arguments", &[base]);
        }
        if first.declaration.is_some_and(|it| it.has(Flags::PRIVATE) && !it.parent().contains(class)) {
            self.error(heritage, 2675, "this class cannot be extended, since its constructor is private");
        }
        for constructor in class.all(CONSTRUCTOR).filter(|it| it.body().is_some()) {
            if !constructor.in_body(CALL_EXPR).iter().any(|call| call.nth(0).is(SUPER_EXPR)) {
                self.error(constructor, 2377, "the constructor of a derived class must call `super(...)`");
            }
        }
    }

    fn check_static_side(&mut self, class: Node<'a>, heritage: Node<'a>, statics: Type<'a>) {
        let base = self.base_constructor(heritage);
        let inherited = Members { constructs: &[], calls: &[], ..*self.apparent_members(base) };
        let inherited = self.built(inherited, None, Is::empty());
        if class.members().any(|member| member.has(Flags::STATIC)) && !self.is_assignable(statics, inherited) {
            self.error_about(class, 2417, "the static members of this class do not fit those of {}", &[base]);
        }
    }

    /// Checks that a class or interface is assignable to its base, and blames its own members where it can.
    fn check_conformance(&mut self, node: Node<'a>, symbol: Symbol<'a>, base: Type<'a>, number: u32) -> bool {
        let (instance, this) = (self.declared_type(symbol), self.this_type(symbol));
        let (own, wanted) = (self.with_this(instance, this), self.with_this(base, this));
        if self.is_assignable(own, wanted) || self.has_undeclared_members(base) {
            return true;
        }
        let mut is_blamed = false;
        for member in node.members().filter(|member| !member.has(Flags::STATIC) && node.kind().is_class()) {
            let Some(name) = member.name().and_then(|name| self.key_of(name)) else { continue };
            if let Some((own, wanted)) =
                self.type_of_property_named(own, name).zip(self.type_of_property_named(wanted, name))
            {
                is_blamed |= !self.check_assignable(own, wanted, member, None, 2416);
            }
        }
        if !is_blamed {
            self.check_assignable(own, wanted, node, None, number);
        }
        false
    }

    fn check_overrides(&mut self, node: Node<'a>, symbol: Symbol<'a>, base: Type<'a>) {
        let (instance, mut missing) = (self.declared_type(symbol), Vec::new());
        let own = self.members(instance);
        for &inherited in self.apparent_members(base).properties {
            let Some(member) = own.get(inherited.name).and_then(Property::declaration) else { continue };
            let of_class = inherited.declaration().is_some_and(|it| it.is(PARAM) || it.parent().kind().is_class());
            let (was, is) = (
                inherited.traits & (Trait::METHOD | Trait::ACCESSOR),
                traits_of(member) & (Trait::METHOD | Trait::ACCESSOR),
            );
            if !node.contains(member) {
                missing.extend(
                    (inherited.is(Trait::ABSTRACT) && Some(member) == inherited.declaration())
                        .then(|| format!("`{}`", inherited.label())),
                );
            } else if of_class
                && was != is
                && !inherited.is(Trait::PRIVATE)
                && !(inherited.is(Trait::ABSTRACT) && is != Trait::METHOD)
                && (was != Trait::METHOD || is == Trait::ACCESSOR)
            {
                let kind = |traits| {
                    if traits == Trait::METHOD {
                        "a method"
                    } else if traits == Trait::ACCESSOR {
                        "an accessor"
                    } else {
                        "a field"
                    }
                };
                self.error(
                    member,
                    2610,
                    format!(
                        "`{}` is {} in the base class, so it cannot be {} here",
                        inherited.label(),
                        kind(was),
                        kind(is)
                    ),
                );
            }
        }
        if !missing.is_empty() && !node.has(Flags::ABSTRACT) {
            self.error(node, 2515, format!("this class must implement the abstract {}", missing.join(", ")));
        }
        let base_statics = node.base_class().map_or(self.t.error, |heritage| self.base_constructor(heritage));
        for member in node.members().filter(|member| !member.is(CONSTRUCTOR) && !member.has(Flags::AMBIENT)) {
            let Some(name) = member.name().and_then(|name| self.key_of(name)) else { continue };
            match self.property_of(if member.has(Flags::STATIC) { base_statics } else { base }, name) {
                None if member.has(Flags::OVERRIDE) && !self.has_undeclared_members(base) => {
                    _ = self.error_about(member, 4113, "{} has no such member to override", &[base])
                }
                Some(inherited)
                    if self.options.no_implicit_override
                        && !member.has(Flags::OVERRIDE)
                        && !inherited.is(Trait::ABSTRACT) =>
                {
                    self.error_about(member, 4114, "this needs `override`, since {} has it too", &[base]);
                }
                _ => {}
            }
        }
    }

    /// Reports members that cannot share their name, and checks the overloads of those that can.
    pub(super) fn check_member_names(&mut self, node: Node<'a>) {
        let mut groups = Groups::default();
        let fields = node.all(CONSTRUCTOR).flat_map(Shape::params).filter(|param| param.has(Flags::PARAMETER_PROPERTY));
        for member in node.members().filter(|member| !member.is(CONSTRUCTOR)).chain(fields) {
            if let Some(name) = member.name().and_then(|name| self.key_of(name)) {
                groups.entry((name, member.has(Flags::STATIC))).or_default().push(member);
            }
        }
        for members in groups.values() {
            let kinds = members.iter().map(|member| member.kind()).collect_vec();
            if kinds.iter().all(|&kind| kind == METHOD) {
                if node.kind().is_class() {
                    self.check_overloads(members);
                }
            } else if !matches!(*kinds, [_] | [GETTER, SETTER] | [SETTER, GETTER]) {
                for &member in members {
                    self.error(member, 2300, format!("`{}` is declared more than once", member.headline().text()));
                }
            }
        }
        for same in node
            .all(INDEX_SIGNATURE)
            .into_group_map_by(|it| (it.has(Flags::STATIC), it.params().next().and_then(Node::ty).map(Node::text)))
            .values()
        {
            same.iter()
                .filter(|_| same.len() > 1)
                .for_each(|&it| _ = self.error(it, 2374, "there is another index signature for this key"));
        }
    }

    /// Each property and index signature must fit the index signatures that cover its key.
    pub(super) fn check_index_constraints(&mut self, node: Node<'a>, ty: Type<'a>, statics: bool) {
        let members = self.members(ty);
        let signature_for = |c: &mut Self, key| {
            let own = node.all(INDEX_SIGNATURE).filter(|it| it.has(Flags::STATIC) == statics);
            own.into_iter()
                .find(|it| it.params().next().and_then(Node::ty).is_some_and(|it| c.type_from(it).includes(key)))
        };
        for info in members.indexes.iter().filter(|info| !info.value.is(Is::ANY)) {
            let own_index = signature_for(self, info.key);
            let properties =
                members.properties.iter().filter(|it| it.name != "prototype" && !it.name.starts_with(PRIVATE_KEY));
            let named = properties
                .map(|&it| {
                    (
                        if it.name.starts_with(SYMBOL_KEY) { self.t.symbol } else { self.string_literal(it.0.name) },
                        it.declaration().filter(|it| node.contains(*it)),
                        self.type_of(it),
                    )
                })
                .collect_vec();
            let indexed = members
                .indexes
                .iter()
                .filter(|it| it.key != info.key)
                .map(|it| (it.key, signature_for(self, it.key), it.value))
                .collect_vec();
            for (key, declaration, value) in named.into_iter().chain(indexed) {
                if let Some(place) = declaration.or(own_index)
                    && self.index_covers(info.key, key)
                    && !self.is_assignable(value, info.value)
                {
                    self.error_about(
                        place,
                        2411,
                        "the member {} is {}, but the index signature allows only {}",
                        &[key, value, info.value],
                    );
                }
            }
        }
    }

    fn check_fields_are_set(&mut self, class: Node<'a>) {
        if !self.options.strict_null_checks || !self.options.strict_property_initialization {
            return;
        }
        let constructor = class.all(CONSTRUCTOR).find(|it| it.body().is_some());
        let is_exempt = Flags::STATIC | Flags::ABSTRACT | Flags::DEFINITE | Flags::AMBIENT;
        for field in class.all(PROPERTY).filter(|field| field.expr().is_none() && !field.has(is_exempt)) {
            let Some(name) = field.name().filter(|name| !name.is(LITERAL_NAME)).and_then(|name| self.key_of(name))
            else {
                continue;
            };
            let ty = self.type_of_declaration(field);
            if !ty.has_variant(Is::TOP | Is::UNDEFINED)
                && constructor.is_none_or(|it| self.field_type_after(it, name, ty).has_variant(Is::UNDEFINED))
            {
                self.error(
                    field,
                    2564,
                    format!(
                        "`{}` has no initialiser, and the constructor does not always assign it",
                        field.headline().text()
                    ),
                );
            }
        }
    }

    /// The declarations of one class or interface must agree on its type parameters.
    fn check_merged_params(&mut self, node: Node<'a>, symbol: Symbol<'a>) {
        let declarations = symbol.0.declarations.iter().filter(|it| it.is(INTERFACE_DECL) || it.kind().is_class());
        let is_unlike = |other: &Node<'a>| {
            node.items(TYPE_PARAM_LIST).zip_longest(other.items(TYPE_PARAM_LIST)).any(|pair| match pair {
                EitherOrBoth::Both(own, theirs) => {
                    let [own_bound, bound] =
                        [own, theirs].map(|it| it.child(TYPE_CONSTRAINT).map(|it| self.type_from(it.nth(0))));
                    // Our own declarations need not name their parameters as others' do.
                    let is_renamed =
                        own.nth(0).text() != theirs.nth(0).text() && !self.file_of(theirs).source.is_library(self.db);
                    is_renamed
                        || own_bound
                            .zip(bound)
                            .is_some_and(|(own, bound)| !self.is_related(own, bound, Relation::Identity))
                }
                EitherOrBoth::Left(extra) | EitherOrBoth::Right(extra) => self.symbol_of(extra).is_some_and(|it| {
                    let param = self.declared_type(it);
                    self.param_part(param, TYPE_DEFAULT).is_none()
                }),
            })
        };
        if declarations.filter(|other| **other != node).any(is_unlike) {
            self.error(
                node,
                2428,
                format!("all the declarations of `{}` must have the same type parameters", symbol.name),
            );
        }
    }

    pub(super) fn check_interface(&mut self, node: Node<'a>) {
        let Some(symbol) = self.symbol_of(node) else { return };
        let instance = self.declared_type(symbol);
        self.check_member_names(node);
        self.bases(symbol);
        let bases = node.items(EXTENDS_CLAUSE).map(|heritage| self.check_heritage_type(heritage)).collect_vec();
        if !self.has_refused_base(symbol, &bases) {
            bases.into_iter().for_each(|base| _ = self.check_conformance(node, symbol, base, 2430));
        }
        self.check_index_constraints(node, instance, false);
        self.check_merged_params(node, symbol);
        for field in node.all(PROPERTY).filter(|_| symbol.declarations.len() > 1) {
            let first = field
                .name()
                .and_then(|name| self.key_of(name))
                .and_then(|name| self.members(instance).get(name)?.declaration());
            if let Some(first) = first.filter(|first| first.is(PROPERTY) && first.parent() != node) {
                self.check_redeclared_type(first, field, 2717);
            }
        }
    }
}
