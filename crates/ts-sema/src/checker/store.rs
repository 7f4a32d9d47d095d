//! Makes and interns types, and holds the built-in ones.

use super::*;

pub(super) fn new_type<'a>(arena: &'a Bump, flags: Is, kind: Kind<'a>) -> Type<'a> {
    thread_local!(static SERIAL: Cell<u64> = const { Cell::new(0) });
    let serial = SERIAL.replace(SERIAL.get() + 1);
    let (members, twin, alias) = Default::default();
    Id(arena.alloc(TypeData { flags, kind, digest: digest(kind), serial, members, twin, alias }))
}

/// The regular form of a literal, linked with its fresh form.
fn new_literal<'a>(arena: &'a Bump, flags: Is, kind: Kind<'a>) -> Type<'a> {
    let (regular, fresh) = (new_type(arena, flags, kind), new_type(arena, flags | Is::FRESH, kind));
    regular.twin.set(Some(fresh));
    fresh.twin.set(Some(regular));
    regular
}

pub(super) struct Builtins<'a> {
    pub(super) any: Type<'a>,
    /// The `any` of something that is wrong or that the checker cannot decide. It causes no further errors.
    pub(super) error: Type<'a>,
    /// The `any` of a variable whose type follows its assignments.
    pub(super) auto: Type<'a>,
    /// The `any` that stands for every type parameter when asking whether a test could ever pass.
    pub(super) wildcard: Type<'a>,
    pub(super) unknown: Type<'a>,
    pub(super) undefined: Type<'a>,
    /// The `undefined` of an absent property, which differs under `exactOptionalPropertyTypes`.
    pub(super) missing: Type<'a>,
    pub(super) null: Type<'a>,
    /// What the expressions `undefined` and `null` have, which widens without `strictNullChecks`.
    pub(super) undefined_value: Type<'a>,
    pub(super) null_value: Type<'a>,
    pub(super) void: Type<'a>,
    pub(super) string: Type<'a>,
    pub(super) number: Type<'a>,
    pub(super) bigint: Type<'a>,
    pub(super) symbol: Type<'a>,
    pub(super) object: Type<'a>,
    pub(super) never: Type<'a>,
    /// The `never` of something that is not known yet. It causes no errors and no inferences.
    pub(super) pending: Type<'a>,
    /// The `never` of an empty array's elements.
    pub(super) no_element: Type<'a>,
    pub(super) unreachable: Type<'a>,
    pub(super) yes: Type<'a>,
    pub(super) no: Type<'a>,
    pub(super) boolean: Type<'a>,
    /// `{}`.
    pub(super) empty: Type<'a>,
    /// Stands for a function whose parameters wait for inference.
    pub(super) any_function: Type<'a>,
}

impl<'a> Builtins<'a> {
    pub(super) fn new(arena: &'a Bump, options: Options) -> Self {
        let variant = |flags, name, number| new_type(arena, flags, Kind::Intrinsic(name, number));
        let make = |flags, name| variant(flags, name, 0);
        let truth = |value| new_literal(arena, Is::BOOLEAN_LITERAL, Kind::Literal(Value::Boolean(value), None));
        let object = |flags| {
            let members = Id(&*arena.alloc(Members::default()));
            new_type(arena, Is::OBJECT | flags, Kind::Built { members, origin: None, arguments: None })
        };
        let (undefined, null, yes, no) =
            (make(Is::UNDEFINED, "undefined"), make(Is::NULL, "null"), truth(true), truth(false));
        let widening =
            |ty: Type<'a>, name| if options.strict_null_checks { ty } else { variant(ty.flags | Is::WIDENS, name, 2) };
        let both = arena.alloc(if yes.digest < no.digest { [yes, no] } else { [no, yes] });
        Self {
            any: make(Is::ANY, "any"),
            error: variant(Is::ANY, "any", 1),
            auto: variant(Is::ANY | Is::NON_INFERRABLE, "any", 2),
            wildcard: variant(Is::ANY, "any", 3),
            unknown: make(Is::UNKNOWN, "unknown"),
            undefined,
            missing: if options.exact_optional { variant(Is::UNDEFINED, "undefined", 1) } else { undefined },
            null,
            undefined_value: widening(undefined, "undefined"),
            null_value: widening(null, "null"),
            void: make(Is::VOID, "void"),
            string: make(Is::STRING, "string"),
            number: make(Is::NUMBER, "number"),
            bigint: make(Is::BIGINT, "bigint"),
            symbol: make(Is::SYMBOL, "symbol"),
            object: make(Is::NON_PRIMITIVE, "object"),
            never: make(Is::NEVER, "never"),
            pending: variant(Is::NEVER | Is::NON_INFERRABLE, "never", 1),
            no_element: variant(Is::NEVER, "never", 2),
            unreachable: variant(Is::NEVER, "never", 3),
            yes,
            no,
            boolean: new_type(arena, Is::UNION | Is::BOOLEAN, Kind::Union(both)),
            empty: object(Is::empty()),
            any_function: object(Is::NON_INFERRABLE),
        }
    }
}

pub(super) fn propagated(types: &[Type<'_>]) -> Is {
    types.iter().fold(Is::empty(), |flags, ty| flags | ty.flags & Is::PROPAGATING)
}

impl<'a> Checker<'a> {
    pub(super) fn keep<T>(&self, value: T) -> &'a T {
        self.arena.alloc(value)
    }

    pub(super) fn slice<T: Copy>(&self, items: &[T]) -> &'a [T] {
        self.arena.alloc_slice_copy(items)
    }

    pub(super) fn text(&self, text: impl Into<Cow<'a, str>>) -> &'a str {
        match text.into() {
            Cow::Borrowed(text) => text,
            Cow::Owned(text) => self.arena.alloc_str(&text),
        }
    }

    pub(super) fn name_of(&self, node: Node<'a>) -> &'a str {
        self.text(node.spelling())
    }

    pub(super) fn list(&mut self, types: &[Type<'a>]) -> Types<'a> {
        if types.is_empty() {
            return &[];
        }
        self.caches.lists.get(types).copied().unwrap_or_else(|| {
            let list = self.slice(types);
            self.caches.lists.insert(list);
            list
        })
    }

    pub(super) fn intern(&mut self, flags: Is, kind: Kind<'a>) -> Type<'a> {
        *self.caches.types.entry(kind).or_insert_with(|| new_type(self.arena, flags, kind))
    }

    pub(super) fn literal(&mut self, value: Value<'a>, member: Option<Symbol<'a>>) -> Type<'a> {
        let flags = match value {
            Value::Boolean(value) => return self.truth(value),
            Value::String(_) => Is::STRING_LITERAL,
            Value::BigInt(_) => Is::BIGINT_LITERAL,
            Value::Number(_) | Value::Computed => Is::NUMBER_LITERAL,
        };
        let (flags, kind) = (member.map_or(flags, |_| flags | Is::ENUM_LITERAL), Kind::Literal(value, member));
        *self.caches.types.entry(kind).or_insert_with(|| new_literal(self.arena, flags, kind))
    }

    pub(super) fn truth(&self, value: bool) -> Type<'a> {
        if value { self.t.yes } else { self.t.no }
    }

    pub(super) fn string_literal(&mut self, text: &'a str) -> Type<'a> {
        self.literal(Value::String(text), None)
    }

    pub(super) fn number_literal(&mut self, number: f64) -> Type<'a> {
        self.literal(Value::Number((number + 0.0).to_bits()), None)
    }

    pub(super) fn fresh(&self, ty: Type<'a>) -> Type<'a> {
        if ty.is(Is::LITERAL) && !ty.is(Is::FRESH) { ty.twin.get().unwrap_or(ty) } else { ty }
    }

    /// The type with no fresh literals among its variants.
    pub(super) fn regular(&mut self, ty: Type<'a>) -> Type<'a> {
        self.map(ty, |_, variant| variant.plain())
    }

    pub(super) fn reference(&mut self, target: Target<'a>, arguments: &[Type<'a>]) -> Type<'a> {
        let arguments = self.list(arguments);
        self.intern(Is::OBJECT | propagated(arguments), Kind::Reference(target, arguments))
    }

    pub(super) fn type_param(&mut self, name: &'a str, declaration: Option<Node<'a>>, copy: u32) -> Type<'a> {
        let param = TypeParamData { declaration, name, copy, original: Cell::new(None), constraint: Cell::new(None) };
        new_type(self.arena, Is::PARAM | Is::HAS_VARIABLES, Kind::Param(Id(self.keep(param))))
    }

    pub(super) fn property(&self, name: &'a str, traits: Trait, ty: Type<'a>) -> Property<'a> {
        let ty = Cell::new(Some(ty));
        Id(self.keep(PropertyData { name, traits, declarations: &[], key: None, source: Source::Known, ty }))
    }

    /// A property whose type is read from `source` when it is needed.
    pub(super) fn lazy_property(
        &self,
        name: &'a str,
        traits: Trait,
        declarations: &'a [Node<'a>],
        source: Source<'a>,
    ) -> Property<'a> {
        Id(self.keep(PropertyData { name, traits, declarations, key: None, source, ty: Cell::new(None) }))
    }

    /// A copy of `property` with other traits and another type.
    pub(super) fn retyped(&self, property: Property<'a>, traits: Trait, ty: Type<'a>) -> Property<'a> {
        Id(self.keep(PropertyData { traits, source: Source::Known, ty: Cell::new(Some(ty)), ..*property }))
    }

    pub(super) fn members_from(&self, properties: &[Property<'a>], indexes: &[IndexInfo<'a>]) -> Members<'a> {
        const SEARCHED_IN_ORDER: usize = 8;
        let size = if properties.len() > SEARCHED_IN_ORDER { (properties.len() * 2).next_power_of_two() } else { 0 };
        let table = self.arena.alloc_slice_fill_copy(size, 0);
        for (place, property) in (1..).zip(properties).filter(|_| size > 0) {
            let mut slot = digest(property.name) as usize & (size - 1);
            while table[slot] != 0 {
                slot = (slot + 1) & (size - 1);
            }
            table[slot] = place;
        }
        let digest = properties.iter().take(4).fold(0, |sum, it| digest((sum, it.name, it.ty.get())));
        Members {
            properties: self.slice(properties),
            table,
            indexes: self.slice(indexes),
            digest,
            ..Members::default()
        }
    }

    /// An object type with `members`, whose types may mention the type parameters around `origin`.
    pub(super) fn built(&mut self, members: Members<'a>, origin: Option<Node<'a>>, flags: Is) -> Type<'a> {
        let is_closed = origin.is_some_and(|node| self.outer_params(node).is_empty());
        let flags = if is_closed { flags - Is::HAS_VARIABLES } else { flags | Is::HAS_VARIABLES };
        new_type(
            self.arena,
            Is::OBJECT | flags,
            Kind::Built { members: Id(self.keep(members)), origin, arguments: None },
        )
    }

    pub(super) fn function_type(&mut self, signature: Signature<'a>, construct: bool) -> Type<'a> {
        let (one, none) = (self.slice(&[signature]), Members::default());
        self.built(
            if construct { Members { constructs: one, ..none } } else { Members { calls: one, ..none } },
            None,
            Is::empty(),
        )
    }

    /// An instance of a global interface, or the error type if the library lacks it.
    pub(super) fn global_type(&mut self, name: &'static str, arguments: &[Type<'a>]) -> Type<'a> {
        match self.global(name).filter(|symbol| symbol.is(Meaning::INTERFACE | Meaning::CLASS | Meaning::TYPE_ALIAS)) {
            Some(symbol) => self.apply_symbol(symbol, arguments),
            None => self.t.error,
        }
    }

    pub(super) fn is_global(&mut self, ty: Type<'a>, name: &'static str) -> bool {
        ty.declared_by().is_some_and(|symbol| symbol.name == name && Some(symbol) == self.global(name))
    }
}
