//! The properties, signatures and index signatures of object types.

use super::*;

/// Members being collected. The first property of each name wins.
#[derive(Default)]
pub(super) struct MemberSet<'a> {
    pub(super) properties: IndexMap<&'a str, Property<'a>, FxBuildHasher>,
    pub(super) calls: Vec<Signature<'a>>,
    pub(super) constructs: Vec<Signature<'a>>,
    pub(super) indexes: Vec<IndexInfo<'a>>,
}

impl<'a> MemberSet<'a> {
    pub(super) fn add(&mut self, property: Property<'a>) {
        self.properties.entry(property.0.name).or_insert(property);
    }

    fn inherit(&mut self, base: &Members<'a>) {
        base.properties.iter().for_each(|&property| self.add(property));
        let new = base.indexes.iter().filter(|info| self.indexes.iter().all(|own| own.key != info.key)).collect_vec();
        self.indexes.extend(new);
    }
}

pub(super) fn traits_of(node: Node<'_>) -> Trait {
    let pairs = [
        (Flags::OPTIONAL, Trait::OPTIONAL),
        (Flags::READONLY, Trait::READONLY),
        (Flags::PRIVATE, Trait::PRIVATE),
        (Flags::PROTECTED, Trait::PROTECTED),
        (Flags::ABSTRACT, Trait::ABSTRACT),
        (Flags::STATIC, Trait::STATIC),
        (Flags::ACCESSOR, Trait::ACCESSOR),
    ];
    let kind = match node.kind() {
        METHOD => Trait::METHOD,
        GETTER | SETTER => Trait::ACCESSOR,
        _ => Trait::empty(),
    };
    pairs.into_iter().filter(|pair| node.has(pair.0)).fold(kind, |traits, pair| traits | pair.1)
}

impl<'a> Checker<'a> {
    pub(super) fn finish_members(&self, set: &MemberSet<'a>) -> Members<'a> {
        let members = self.members_from(&set.properties.values().copied().collect_vec(), &set.indexes);
        Members { calls: self.slice(&set.calls), constructs: self.slice(&set.constructs), ..members }
    }

    #[inline]
    pub(super) fn members(&mut self, ty: Type<'a>) -> &'a Members<'a> {
        ty.members.get().unwrap_or_else(|| self.resolve_members(ty))
    }

    fn resolve_members(&mut self, ty: Type<'a>) -> &'a Members<'a> {
        // A type whose members depend on themselves has none, as far as that inner use can tell.
        ty.members.set(Some(self.no_members));
        let members = match ty.kind {
            Kind::Reference(target, _) | Kind::Deferred(target, _) => self.reference_members(ty, target),
            Kind::Anonymous(written) => {
                let (declared, mapper) = (self.literal_members(written.node), self.mapper_of(written));
                let is_generic = written.arguments.is_empty() || written.arguments == self.used_params(written.node);
                if is_generic { *declared } else { self.instantiate_members(declared, mapper) }
            }
            Kind::ValueOf(symbol, arguments) => {
                let params =
                    if arguments.is_empty() { arguments } else { self.used_params_of_any(symbol.declarations) };
                let generic = self.intern(Is::OBJECT | propagated(params), Kind::ValueOf(symbol, params));
                let declared = if generic == ty { self.value_members(symbol) } else { *self.members(generic) };
                if generic == ty {
                    declared
                } else {
                    self.instantiate_members(&declared, self.mapper(params, arguments))
                }
            }
            Kind::Built { members, origin: Some(origin), arguments: Some(arguments) } => {
                let params = self.outer_params(origin);
                self.instantiate_members(members.0, self.mapper(params, arguments))
            }
            Kind::Built { members, .. } => *members,
            Kind::Mapped(_) => self.mapped_members(ty),
            Kind::Union(_) => self.union_members(ty),
            Kind::Intersection(_) => self.intersection_members(ty),
            _ => Members::default(),
        };
        let members = self.keep(members);
        let is_partial = ty.declared_by().is_some_and(|symbol| symbol.bases.get().is_none());
        ty.members.set((!is_partial).then_some(members));
        members
    }

    fn reference_members(&mut self, ty: Type<'a>, target: Target<'a>) -> Members<'a> {
        let arguments = self.arguments(ty);
        let this = match ty.kind {
            Kind::Reference(_, all) if all.len() > arguments.len() => all[arguments.len()],
            _ => ty,
        };
        let Target::Declared(symbol) = target else { return self.tuple_members(ty, this) };
        ty.members.set(None);
        let (declared, params, own_this) =
            (self.declared_members(symbol), self.all_params(symbol), self.this_type(symbol));
        ty.members.set(Some(declared));
        self.instantiate_members(declared, self.keep(Mapping::With(own_this, this, self.mapper(params, arguments))))
    }

    /// The same instance, but with `this` for the `this` type in its members.
    pub(super) fn with_this(&mut self, ty: Type<'a>, this: Type<'a>) -> Type<'a> {
        match (ty.kind, ty.target()) {
            (Kind::Intersection(parts), _) => {
                let parts: TypeVec<'a> = parts.iter().map(|&part| self.with_this(part, this)).collect();
                self.intersection(&parts)
            }
            (Kind::Reference(target, all), _) if all.len() > self.arity(target) => ty,
            (_, Some(target)) if ty != this => {
                let arguments = self.arguments(ty);
                self.reference(target, &[arguments, &[this]].concat())
            }
            _ => ty,
        }
    }

    /// The members of a class or interface, inherited ones included.
    fn declared_members(&mut self, symbol: Symbol<'a>) -> &'a Members<'a> {
        if let Some(members) = symbol.members.get() {
            return members;
        }
        symbol.members.set(Some(self.no_members));
        let owners = symbol.declarations.iter().filter(|node| node.kind().is_class() || node.is(INTERFACE_DECL));
        let mut set = self.collect_members(&owners.copied().collect_vec(), false);
        symbol.members.set(Some(self.keep(self.finish_members(&set))));
        let (bases, this) = (self.bases(symbol), self.this_type(symbol));
        for &base in bases {
            if base.is(Is::ANY) {
                set.indexes.push(IndexInfo { key: self.t.string, value: self.t.error, readonly: false });
                continue;
            }
            let base = self.constraint_or_self(base);
            let base = self.with_this(base, this);
            let inherited = self.members(base);
            set.inherit(inherited);
            set.calls.extend(inherited.calls);
            set.constructs.extend(inherited.constructs);
        }
        let members = if bases.is_empty() {
            symbol.members.get().unwrap_or(self.no_members)
        } else {
            self.keep(self.finish_members(&set))
        };
        symbol.members.set(symbol.bases.get().map(|_| members));
        members
    }

    fn literal_members(&mut self, node: Node<'a>) -> &'a Members<'a> {
        memo!(self.literal_members[node], {
            let mut set =
                if node.is(OBJECT_TYPE) { self.collect_members(&[node], false) } else { MemberSet::default() };
            if !node.is(OBJECT_TYPE) {
                let signature = self.signature_of(node);
                if node.is(CONSTRUCTOR_TYPE) {
                    set.constructs.push(signature)
                } else {
                    set.calls.push(signature)
                }
                self.add_assigned_properties(&mut set, node);
            }
            self.keep(self.finish_members(&set))
        })
    }

    pub(super) fn declared_property(&self, name: &'a str, declarations: &[Node<'a>]) -> Property<'a> {
        let mut traits = traits_of(declarations[0]);
        if declarations[0].is(GETTER) && !declarations.iter().any(|node| node.is(SETTER)) {
            traits |= Trait::READONLY;
        }
        let declarations = self.slice(declarations);
        self.lazy_property(name, traits, declarations, Source::Declared)
    }

    fn collect_members(&mut self, owners: &[Node<'a>], statics: bool) -> MemberSet<'a> {
        let mut set = MemberSet::default();
        let mut named: IndexMap<&'a str, SmallVec<[Node<'a>; 2]>, FxBuildHasher> = IndexMap::default();
        for member in
            owners.iter().flat_map(|owner| owner.members()).filter(|member| member.has(Flags::STATIC) == statics)
        {
            match member.kind() {
                CALL_SIGNATURE => set.calls.push(self.signature_of(member)),
                CONSTRUCT_SIGNATURE => set.constructs.push(self.signature_of(member)),
                INDEX_SIGNATURE => {
                    let Some(key) = member.params().next().and_then(Node::ty) else { continue };
                    let (keys, value) = (self.type_from(key), member.ty().map_or(self.t.any, |ty| self.type_from(ty)));
                    set.indexes.extend(keys.variants().map(|key| IndexInfo {
                        key,
                        value,
                        readonly: member.has(Flags::READONLY),
                    }));
                }
                CONSTRUCTOR => {
                    for param in member.params().filter(|param| param.has(Flags::PARAMETER_PROPERTY)) {
                        named.entry(self.name_of(param.name().unwrap_or(param))).or_default().push(param);
                    }
                }
                _ => {
                    if let Some(name) = member.name().and_then(|name| self.key_of(name)) {
                        named.entry(name).or_default().push(member);
                    } else if let Some(name) = member.child(COMPUTED_NAME).filter(|name| name.nth(0).is_entity_name()) {
                        // A key that is not a constant stands for any key of its kind.
                        let key = if self.key_type_of_name(name).may_be(Is::SYMBOL_LIKE) {
                            self.t.symbol
                        } else {
                            self.t.string
                        };
                        set.indexes.push(IndexInfo { key, value: self.t.error, readonly: false });
                    }
                }
            }
        }
        set.properties
            .extend(named.iter().map(|(&name, declarations)| (name, self.declared_property(name, declarations))));
        set
    }

    /// The members of a function, class, enum or namespace as a value.
    fn value_members(&mut self, symbol: Symbol<'a>) -> Members<'a> {
        let class = symbol.class();
        let mut set = class.map(|class| self.collect_members(&[class], true)).unwrap_or_default();
        set.calls = self.overloads(symbol.declarations.iter().copied().filter(|node| node.kind().is_function()));
        if symbol.is(Meaning::NAMESPACE) {
            self.add_exports(&mut set, symbol);
        }
        if symbol.is(Meaning::FUNCTION) && !symbol.parts.is_empty() {
            self.add_assigned_properties(&mut set, symbol.declarations[0]);
        }
        if let Some(class) = class {
            let any_arguments = vec![self.t.any; self.own_params(symbol).len()];
            let prototype = self.apply_symbol(symbol, &any_arguments);
            set.add(self.property("prototype", Trait::METHOD, prototype));
            set.constructs = self.constructors(symbol, class);
            if let Some(heritage) = class.base_class() {
                let is_refused = symbol.inheritance_depth.get() > MAX_INHERITANCE_DEPTH;
                let base = if is_refused { self.t.error } else { self.base_constructor(heritage) };
                set.indexes.extend(base.is(Is::ANY).then_some(IndexInfo {
                    key: self.t.string,
                    value: self.t.error,
                    readonly: false,
                }));
                let base = self.apparent(base);
                set.inherit(self.members(base));
            }
        }
        self.finish_members(&set)
    }

    fn add_exports(&mut self, set: &mut MemberSet<'a>, owner: Symbol<'a>) {
        for (&name, &symbol) in self.exports(owner).iter().filter(|(name, _)| !matches!(**name, "*" | EXPORT_EQUALS)) {
            let is_lexical_global = owner == self.global_this && symbol.is(Meaning::LET | Meaning::CLASS | Meaning::ENUM)
// Our declarations write as classes what are properties of the global object.
&& !symbol.declarations.iter().any(|&node| self.file_of(node).source.is_library(self.db));
            if !is_lexical_global && self.has_meaning(symbol, Meaning::VALUE) {
                let is_fixed =
                    symbol.is(Meaning::ENUM_MEMBER) || symbol.value_declaration().is_some_and(Shape::is_constant);
                let traits = if is_fixed { Trait::READONLY } else { Trait::empty() };
                let (declarations, source) = (symbol.0.declarations, Source::Export(symbol));
                set.add(self.lazy_property(name, traits, declarations, source));
            }
        }
        if owner.is(Meaning::ENUM) && self.declared_type(owner).may_be(Is::NUMBER_LIKE) {
            set.indexes.push(IndexInfo { key: self.t.number, value: self.t.string, readonly: true });
        }
    }

    /// Adds the properties that statements such as `f.cache = []` give a function.
    fn add_assigned_properties(&mut self, set: &mut MemberSet<'a>, function: Node<'a>) {
        let mut named: IndexMap<&'a str, Vec<Node<'a>>> = IndexMap::new();
        for assignment in self.property_assignments(function) {
            let target = assignment.nth(0);
            if let Some(name) = self.accessed_name(target) {
                named.entry(name).or_default().push(assignment);
            }
        }
        for (name, assignments) in named {
            set.add(self.declared_property(name, &assignments));
        }
    }

    pub(super) fn property_assignments(&mut self, function: Node<'a>) -> Vec<Node<'a>> {
        let holder = if function.is(FUNCTION_DECL) { function } else { function.parent() };
        let is_named_closure = holder.is(VAR_DECL) && holder.is_constant() && function.is_closure();
        if !holder.is(FUNCTION_DECL) && !is_named_closure {
            return Vec::new();
        }
        let (symbol, writes) = (self.symbol_of(holder), self.file_of(holder).module.writes(holder.headline().text()));
        let is_definition = |name: &Node<'a>| {
            let assignment = name.parent().parent();
            name.parent().is_access()
                && assignment.is_operation(ASSIGN_EXPR, EQ)
                && name.flow_container() == holder.flow_container()
        };
        writes
            .filter(is_definition)
            .filter(|&name| self.referenced_value(name) == symbol)
            .map(|name| name.parent().parent())
            .collect()
    }

    /// The type whose members a value of `ty` has: a constraint for a type parameter, `String` for a string.
    pub(super) fn apparent(&mut self, ty: Type<'a>) -> Type<'a> {
        if ty.is(Is::OBJECT) && !ty.is_mapped() {
            return ty;
        }
        // In `T & {}`, the other parts may rule out some variants of `T`'s constraint.
        if ty.is(Is::INTERSECTION)
            && ty.parts().iter().any(|&it| it.is(Is::OPAQUE) && self.constraint_or_self(it).is(Is::UNION))
        {
            let bound = self.constraint_or_self(ty);
            return if bound == ty { ty } else { self.apparent(bound) };
        }
        let bound = if ty.is(Is::INSTANTIABLE) { self.base_constraint(ty).unwrap_or(self.t.unknown) } else { ty };
        let wrappers = [
            (Is::STRING_LIKE, "String"),
            (Is::NUMBER_LIKE, "Number"),
            (Is::BIGINT_LIKE, "BigInt"),
            (Is::BOOLEAN_LIKE, "Boolean"),
            (Is::SYMBOL_LIKE, "Symbol"),
        ];
        match wrappers.into_iter().find(|wrapper| bound.is(wrapper.0)) {
            Some((_, name)) => self.global_type(name, &[]),
            None if bound.is_mapped() => self.apparent_mapped(bound),
            None if bound.is(Is::NON_PRIMITIVE) || bound.is(Is::UNKNOWN) && !self.options.strict_null_checks => {
                self.t.empty
            }
            None if bound != ty => self.with_this(bound, ty),
            None => bound,
        }
    }

    pub(super) fn reduced_apparent(&mut self, ty: Type<'a>) -> Type<'a> {
        let ty = self.reduced(ty);
        let ty = self.apparent(ty);
        self.reduced(ty)
    }

    /// A property that values of `ty` have, which may come from `Object` or `Function`.
    pub(super) fn property_of(&mut self, ty: Type<'a>, name: &'a str) -> Option<Property<'a>> {
        let ty = self.reduced_apparent(ty);
        if ty.is(Is::UNION) {
            return self.union_property(ty, name).filter(|property| !property.is(Trait::PARTIAL));
        }
        if !ty.is(Is::STRUCTURED) {
            return None;
        }
        let members = self.members(ty);
        members.get(name).or_else(|| {
            let function = match (self.options.strict_bind_call_apply, members.calls, members.constructs) {
                (_, [], []) if ty != self.t.any_function => None,
                (true, [_, ..], _) => Some("CallableFunction"),
                (true, _, [_, ..]) => Some("NewableFunction"),
                _ => Some("Function"),
            };
            function.into_iter().chain(["Object"]).find_map(|holder| {
                let holder = self.global_type(holder, &[]);
                self.members(holder).get(name)
            })
        })
    }

    pub(super) fn type_of_property_named(&mut self, ty: Type<'a>, name: &'a str) -> Option<Type<'a>> {
        self.property_of(ty, name).map(|property| self.type_of(property))
    }

    /// The type of a property, or else of the index signature that covers its name.
    pub(super) fn property_or_index(&mut self, ty: Type<'a>, name: &'a str) -> Option<Type<'a>> {
        self.type_of_property_named(ty, name)
            .or_else(|| self.index_for_name(ty, name).map(|info| self.or_missing(info.value)))
    }

    pub(super) fn apparent_members(&mut self, ty: Type<'a>) -> &'a Members<'a> {
        let ty = self.reduced_apparent(ty);
        self.members(ty)
    }

    pub(super) fn signatures(&mut self, ty: Type<'a>, construct: bool) -> &'a [Signature<'a>] {
        self.apparent_members(ty).signatures(construct)
    }

    /// The one signature of a type that is a plain function and nothing more.
    pub(super) fn single_signature(&mut self, ty: Type<'a>, construct: bool) -> Option<Signature<'a>> {
        let members = ty.is(Is::OBJECT).then(|| self.members(ty))?;
        let is_bare =
            members.properties.is_empty() && members.indexes.is_empty() && members.signatures(!construct).is_empty();
        members.signatures(construct).iter().copied().exactly_one().ok().filter(|_| is_bare)
    }

    /// The value of the index signature for exactly `key`.
    pub(super) fn index_value(&mut self, ty: Type<'a>, key: Type<'a>) -> Option<Type<'a>> {
        self.apparent_members(ty).indexes.iter().find(|info| info.key == key).map(|info| info.value)
    }

    pub(super) fn index_covers(&mut self, declared: Type<'a>, key: Type<'a>) -> bool {
        self.is_assignable(key, declared)
            || declared == self.t.string && self.is_assignable(key, self.t.number)
            || declared == self.t.number
                && (key.as_str().is_some_and(is_numeric_name)
                    || matches!(key.kind, Kind::Template(["", ""], [hole]) if hole.is(Is::NUMBER)))
    }

    /// The index signature that applies to `key`. The one for strings counts only if no other does.
    pub(super) fn index_for(&mut self, ty: Type<'a>, key: Type<'a>) -> Option<IndexInfo<'a>> {
        let mut found: SmallVec<[IndexInfo<'a>; 2]> = self.apparent_members(ty).indexes.into();
        found.retain(|info| self.index_covers(info.key, key));
        if found.len() > 1 {
            found.retain(|info| info.key != self.t.string);
        }
        let value = self.intersection(&found.iter().map(|info| info.value).collect::<TypeVec<'a>>());
        found.first().map(|&first| IndexInfo { value, ..first })
    }

    pub(super) fn index_for_name(&mut self, ty: Type<'a>, name: &'a str) -> Option<IndexInfo<'a>> {
        if self.apparent_members(ty).indexes.is_empty() || name.starts_with(PRIVATE_KEY) {
            return None;
        }
        let key = if name.starts_with(SYMBOL_KEY) { self.t.symbol } else { self.string_literal(name) };
        self.index_for(ty, key)
    }

    /// Whether it is `{}`, however written.
    pub(super) fn is_empty_object(&self, ty: Type<'a>) -> bool {
        match ty.kind {
            Kind::Anonymous(written) => written.node.first().is_none(),
            Kind::Built { members, .. } => members.is_empty() && ty != self.t.any_function,
            _ => false,
        }
    }
}

pub(super) fn is_numeric_name(name: &str) -> bool {
    name.starts_with(|c: char| c.is_ascii_digit() || matches!(c, '-' | 'I' | 'N'))
        && name.parse().is_ok_and(|number| value::number_to_string(number) == name)
}
