//! Types, properties and signatures.
//!
//! All of them live in the checker's arena and are passed as plain references. Types are interned, so equal
//! references mean the same type. What is costly, such as members or a return type, is filled in on first use.

use std::hash::{Hash, Hasher};
use std::ops::Deref;

use super::*;

/// A reference into the arena that is compared by address.
pub struct Id<'a, T>(pub(super) &'a T);

impl<T> Clone for Id<'_, T> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<T> Copy for Id<'_, T> {}

impl<T> PartialEq for Id<'_, T> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl<T> Eq for Id<'_, T> {}

impl<T> Deref for Id<'_, T> {
    type Target = T;

    #[inline]
    fn deref(&self) -> &T {
        self.0
    }
}

impl<T: Hash> Hash for Id<'_, T> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.0.hash(state);
    }
}

macro_rules! hash_by {
    ($($name:ident: $($field:ident),*;)*) => {$(
        impl Hash for $name<'_> {
            #[inline]
            fn hash<H: Hasher>(&self, state: &mut H) {
                $(self.$field.hash(state);)*
            }
        }
    )*};
}

hash_by! {
    SymbolData: digest;
    TypeParamData: declaration, copy;
    Members: digest;
    SignatureData: declaration;
}

/// Copies of a type parameter share a digest, so tables need the serial too. `digest` leaves it out.
impl Hash for TypeData<'_> {
    #[inline]
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest);
        state.write_i64(self.serial as i64);
    }
}

pub type Type<'a> = Id<'a, TypeData<'a>>;
pub type Symbol<'a> = Id<'a, SymbolData<'a>>;
pub type Property<'a> = Id<'a, PropertyData<'a>>;
pub type Signature<'a> = Id<'a, SignatureData<'a>>;
pub(super) type Types<'a> = &'a [Type<'a>];
pub(super) type TypeVec<'a> = SmallVec<[Type<'a>; 8]>;
pub(super) type Lazy<T> = Cell<Option<T>>;

bitflags::bitflags! {
    /// What kind of type it is, and above `KINDS` what it is like or contains. Unions sort in this order.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    pub(super) struct Is: u64 {
        const ANY = 1;
        const UNKNOWN = 1 << 1;
        const UNDEFINED = 1 << 2;
        const NULL = 1 << 3;
        const VOID = 1 << 4;
        const STRING = 1 << 5;
        const NUMBER = 1 << 6;
        const BIGINT = 1 << 7;
        const SYMBOL = 1 << 8;
        const STRING_LITERAL = 1 << 9;
        const NUMBER_LITERAL = 1 << 10;
        const BIGINT_LITERAL = 1 << 11;
        const BOOLEAN_LITERAL = 1 << 12;
        const UNIQUE_SYMBOL = 1 << 13;
        const NON_PRIMITIVE = 1 << 14;
        const NEVER = 1 << 15;
        const PARAM = 1 << 16;
        const OBJECT = 1 << 17;
        const KEYOF = 1 << 18;
        const TEMPLATE = 1 << 19;
        const STRING_MAPPING = 1 << 20;
        const SUBSTITUTION = 1 << 21;
        const INDEXED = 1 << 22;
        const CONDITIONAL = 1 << 23;
        const UNION = 1 << 24;
        const INTERSECTION = 1 << 25;
        const KINDS = (1 << 26) - 1;

        const ENUM_LITERAL = 1 << 26;
        /// The union of `true` and `false`.
        const BOOLEAN = 1 << 27;
        /// A literal as an expression has it: it widens, or is checked for excess properties.
        const FRESH = 1 << 28;
        const OBJECT_LITERAL = 1 << 29;
        /// Implied by a binding pattern.
        const PATTERN = 1 << 30;
        const HAS_VARIABLES = 1 << 31;
        /// Holds a placeholder for a function that has not been typed yet.
        const NON_INFERRABLE = 1 << 32;
        /// Holds an object literal, or a `null` that widens to `any`.
        const WIDENS = 1 << 33;
        const PROPAGATING = Self::HAS_VARIABLES.bits() | Self::NON_INFERRABLE.bits() | Self::WIDENS.bits();

        const TOP = Self::ANY.bits() | Self::UNKNOWN.bits();
        const NULLISH = Self::UNDEFINED.bits() | Self::NULL.bits();
        const VOID_LIKE = Self::UNDEFINED.bits() | Self::VOID.bits();
        const KEY_LITERAL = Self::STRING_LITERAL.bits() | Self::NUMBER_LITERAL.bits() | Self::UNIQUE_SYMBOL.bits();
        const LITERAL = Self::STRING_LITERAL.bits() | Self::NUMBER_LITERAL.bits() | Self::BIGINT_LITERAL.bits()
            | Self::BOOLEAN_LITERAL.bits();
        const UNIT = Self::LITERAL.bits() | Self::UNIQUE_SYMBOL.bits() | Self::NULLISH.bits();
        const STRING_PATTERN = Self::TEMPLATE.bits() | Self::STRING_MAPPING.bits();
        const STRING_LIKE = Self::STRING.bits() | Self::STRING_LITERAL.bits() | Self::STRING_PATTERN.bits();
        const NUMBER_LIKE = Self::NUMBER.bits() | Self::NUMBER_LITERAL.bits();
        const BIGINT_LIKE = Self::BIGINT.bits() | Self::BIGINT_LITERAL.bits();
        const BOOLEAN_LIKE = Self::BOOLEAN.bits() | Self::BOOLEAN_LITERAL.bits();
        const SYMBOL_LIKE = Self::SYMBOL.bits() | Self::UNIQUE_SYMBOL.bits();
        const PRIMITIVE = Self::STRING_LIKE.bits() | Self::NUMBER_LIKE.bits() | Self::BIGINT_LIKE.bits()
            | Self::BOOLEAN_LIKE.bits() | Self::SYMBOL_LIKE.bits() | Self::VOID.bits() | Self::NULLISH.bits();
        const COMPOUND = Self::UNION.bits() | Self::INTERSECTION.bits();
        const VARIABLE = Self::PARAM.bits() | Self::INDEXED.bits();
        /// Stands for a type of any kind until it is instantiated.
        const OPAQUE = Self::VARIABLE.bits() | Self::CONDITIONAL.bits() | Self::SUBSTITUTION.bits();
        const INSTANTIABLE = Self::OPAQUE.bits() | Self::KEYOF.bits() | Self::STRING_PATTERN.bits();
        const STRUCTURED = Self::OBJECT.bits() | Self::COMPOUND.bits();
    }

    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub(super) struct Trait: u16 {
        const OPTIONAL = 1;
        const READONLY = 1 << 1;
        const METHOD = 1 << 2;
        const ACCESSOR = 1 << 3;
        const PRIVATE = 1 << 4;
        const PROTECTED = 1 << 5;
        const ABSTRACT = 1 << 6;
        const STATIC = 1 << 7;
        /// Some members of the union lack it.
        const PARTIAL = 1 << 8;
        /// It came into an object literal by a spread, so it is never excess.
        const SPREAD = 1 << 9;
        const HIDDEN = Self::PRIVATE.bits() | Self::PROTECTED.bits();
    }
}

pub struct TypeData<'a> {
    pub(super) flags: Is,
    pub(super) kind: Kind<'a>,
    /// A hash of `kind`, which orders unions.
    pub(super) digest: u64,
    /// Larger for a type that was made later.
    pub(super) serial: u64,
    pub(super) members: Lazy<&'a Members<'a>>,
    /// The same type with the other freshness.
    pub(super) twin: Lazy<Type<'a>>,
    /// The type alias or enum that first named it, with its arguments.
    pub(super) alias: Lazy<&'a (Symbol<'a>, Types<'a>)>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Kind<'a> {
    /// A built-in type. The number tells apart those that print alike.
    Intrinsic(&'static str, u8),
    /// With the member that declares it, if it is an enum's.
    Literal(Value<'a>, Option<Symbol<'a>>),
    UniqueSymbol(Node<'a>),
    Union(Types<'a>),
    Intersection(Types<'a>),
    /// An instance of a class or interface, or a tuple. One argument more than the target takes is its `this`.
    Reference(Target<'a>, Types<'a>),
    /// A reference inside a type alias, whose arguments are read late so that the alias can contain itself.
    Deferred(Target<'a>, Written<'a>),
    /// An object type, function type or function.
    Anonymous(Written<'a>),
    /// A function, class, enum or namespace as a value.
    ValueOf(Symbol<'a>, Types<'a>),
    /// An object type that the checker put together. Its arguments are for the type parameters around `origin`.
    Built {
        members: Id<'a, Members<'a>>,
        origin: Option<Node<'a>>,
        arguments: Option<Types<'a>>,
    },
    Mapped(Written<'a>),
    /// An array that started empty, with the elements that have been added so far.
    Evolving(Type<'a>),
    Param(Id<'a, TypeParamData<'a>>),
    Keyof(Type<'a>),
    Indexed(Type<'a>, Type<'a>),
    Conditional(Written<'a>),
    /// Texts, with one type between each two.
    Template(&'a [&'a str], Types<'a>),
    StringMapping(&'a str, Type<'a>),
    /// A type that is known to satisfy a constraint here. With `unknown` for that, it is `NoInfer`.
    Substitution(Type<'a>, Type<'a>),
}

/// A node, with arguments for the type parameters around it that it uses.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Written<'a> {
    pub(super) node: Node<'a>,
    pub(super) arguments: Types<'a>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Value<'a> {
    String(&'a str),
    /// The bits of a float.
    Number(u64),
    BigInt(&'a str),
    Boolean(bool),
    /// An enum member whose value is not a constant.
    Computed,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Target<'a> {
    Declared(Symbol<'a>),
    Tuple { slots: &'a [Slot], readonly: bool },
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Slot {
    Required,
    Optional,
    /// `...T[]`, whose argument is `T`.
    Rest,
    /// `...T`, whose argument is the generic array type itself.
    Variadic,
}

pub(super) struct TypeParamData<'a> {
    /// For `this`, the class or interface.
    pub(super) declaration: Option<Node<'a>>,
    pub(super) name: &'a str,
    /// Tells apart copies of one declared parameter.
    pub(super) copy: u32,
    /// What it is a copy of, and how that one's constraint and default carry over.
    pub(super) original: Lazy<(Type<'a>, Mapper<'a>)>,
    pub(super) constraint: Lazy<Option<Type<'a>>>,
}

pub struct SymbolData<'a> {
    pub name: &'a str,
    pub meaning: Meaning,
    pub declarations: &'a [Node<'a>],
    pub(super) digest: u64,
    /// The files' own symbols that were merged into it.
    pub(super) parts: &'a [(&'a File<'a>, SymbolId)],
    pub(super) value_type: Lazy<Type<'a>>,
    pub(super) declared_type: Lazy<Type<'a>>,
    pub(super) type_params: Lazy<Types<'a>>,
    pub(super) bases: Lazy<Types<'a>>,
    /// The length of its longest chain of bases, once those are known.
    pub(super) inheritance_depth: Cell<u32>,
    /// It is among the bases that are known so far.
    pub(super) is_extended: Cell<bool>,
    /// A class's or interface's members, in terms of its own parameters.
    pub(super) members: Lazy<&'a Members<'a>>,
    pub(super) target: Lazy<Option<Symbol<'a>>>,
}

/// A property or a parameter. The key of a symbol starts with `SYMBOL_KEY`, and of a private name `PRIVATE_KEY`.
#[derive(Clone)]
pub struct PropertyData<'a> {
    pub(super) name: &'a str,
    pub(super) traits: Trait,
    pub declarations: &'a [Node<'a>],
    /// The literal type of its name, where a declaration does not tell.
    pub(super) key: Option<Type<'a>>,
    pub(super) source: Source<'a>,
    pub(super) ty: Lazy<Type<'a>>,
}

pub(super) const SYMBOL_KEY: char = '\0';
pub(super) const PRIVATE_KEY: char = '\u{1}';

/// Where a property's type comes from.
#[derive(Clone, Copy)]
pub(super) enum Source<'a> {
    Known,
    Declared,
    Export(Symbol<'a>),
    Instantiated(Property<'a>, Mapper<'a>),
    /// The template of a mapped type, for a key. The flag says to remove `undefined`.
    Mapped(Type<'a>, Type<'a>, bool),
    /// Inferred by undoing a mapped type on a property.
    Reversed(Property<'a>, Type<'a>),
    Union(&'a [Property<'a>]),
    Intersection(&'a [Property<'a>]),
}

#[derive(Clone, Copy)]
pub(super) struct IndexInfo<'a> {
    pub(super) key: Type<'a>,
    pub(super) value: Type<'a>,
    pub(super) readonly: bool,
}

#[derive(Clone, Copy, Default)]
pub(super) struct Members<'a> {
    pub(super) properties: &'a [Property<'a>],
    /// An open-addressed table of one more than each property's place. Empty if there are few properties.
    pub(super) table: &'a [u32],
    pub(super) calls: &'a [Signature<'a>],
    pub(super) constructs: &'a [Signature<'a>],
    pub(super) indexes: &'a [IndexInfo<'a>],
    pub(super) digest: u64,
}

#[derive(Clone)]
pub struct SignatureData<'a> {
    pub declaration: Option<Node<'a>>,
    pub(super) type_params: Types<'a>,
    pub(super) this: Option<Property<'a>>,
    pub params: &'a [Property<'a>],
    pub(super) required: usize,
    pub has_rest: bool,
    pub(super) is_abstract: bool,
    pub(super) origin: Origin<'a>,
    pub(super) result: Lazy<Type<'a>>,
    pub(super) predicate: Lazy<Option<Predicate<'a>>>,
    pub(super) erased: Lazy<Signature<'a>>,
}

#[derive(Clone, Copy)]
pub(super) enum Origin<'a> {
    Declared,
    Instantiated(Signature<'a>, Mapper<'a>),
    Union(&'a [Signature<'a>]),
}

#[derive(Clone, Copy)]
pub(super) struct Predicate<'a> {
    pub(super) asserts: bool,
    /// The parameter's place, or `None` for `this`.
    pub(super) subject: Option<usize>,
    pub(super) ty: Option<Type<'a>>,
}

impl<'a> Type<'a> {
    #[inline]
    pub(super) fn is(self, flags: Is) -> bool {
        self.flags.intersects(flags)
    }

    /// The members of a union, or the type alone. `never` has none.
    #[inline]
    pub(super) fn variants(self) -> impl DoubleEndedIterator<Item = Type<'a>> + Clone {
        let (many, one) = match self.kind {
            Kind::Union(types) => (types, None),
            _ => (&[][..], Some(self).filter(|ty| !ty.is(Is::NEVER))),
        };
        many.iter().copied().chain(one)
    }

    /// The members of a union or intersection, and of anything else none.
    #[inline]
    pub(super) fn parts(self) -> Types<'a> {
        if let Kind::Union(types) | Kind::Intersection(types) = self.kind { types } else { &[] }
    }

    /// The members of an intersection, or the type alone.
    pub(super) fn factors(self) -> impl Iterator<Item = Type<'a>> + Clone {
        let many = if self.is(Is::INTERSECTION) { self.parts() } else { &[] };
        many.iter().copied().chain(many.is_empty().then_some(self))
    }

    /// Whether it, or a member at any depth of its unions and intersections, has one of `flags`.
    pub(super) fn may_be(self, flags: Is) -> bool {
        self.is(flags) || self.parts().iter().any(|part| part.may_be(flags))
    }

    pub(super) fn has_variant(self, flags: Is) -> bool {
        self.variants().any(|variant| variant.is(flags))
    }

    pub(super) fn target(self) -> Option<Target<'a>> {
        if let Kind::Reference(target, _) | Kind::Deferred(target, _) = self.kind { Some(target) } else { None }
    }

    /// The class or interface that it is an instance of.
    pub(super) fn declared_by(self) -> Option<Symbol<'a>> {
        if let Target::Declared(symbol) = self.target()? { Some(symbol) } else { None }
    }

    pub(super) fn slots(self) -> Option<&'a [Slot]> {
        if let Target::Tuple { slots, .. } = self.target()? { Some(slots) } else { None }
    }

    pub(super) fn is_tuple(self) -> bool {
        self.slots().is_some()
    }

    pub(super) fn is_generic_tuple(self) -> bool {
        self.slots().is_some_and(|slots| slots.contains(&Slot::Variadic))
    }

    pub(super) fn value(self) -> Option<Value<'a>> {
        if let Kind::Literal(value, _) = self.kind { Some(value) } else { None }
    }

    pub(super) fn as_str(self) -> Option<&'a str> {
        if let Value::String(text) = self.value()? { Some(text) } else { None }
    }

    pub(super) fn as_number(self) -> Option<f64> {
        if let Value::Number(bits) = self.value()? { Some(f64::from_bits(bits)) } else { None }
    }

    pub(super) fn is_mapped(self) -> bool {
        matches!(self.kind, Kind::Mapped(_))
    }

    pub(super) fn is_no_infer(self) -> bool {
        matches!(self.kind, Kind::Substitution(_, constraint) if constraint.is(Is::UNKNOWN))
    }

    /// Whether it has only single values, as `"a" | 1 | undefined` has.
    pub(super) fn is_literal_union(self) -> bool {
        !self.is(Is::NEVER) && self.variants().all(|variant| variant.is(Is::UNIT))
    }

    /// A literal without its freshness. Other types stay as they are.
    #[inline]
    pub(super) fn plain(self) -> Self {
        if self.is(Is::FRESH) && self.is(Is::LITERAL) { self.twin.get().unwrap_or(self) } else { self }
    }

    /// The node that a type is declared by or was made for.
    pub(super) fn node(self) -> Option<Node<'a>> {
        match self.kind {
            Kind::Anonymous(written) | Kind::Mapped(written) | Kind::Conditional(written) => Some(written.node),
            Kind::Built { origin, .. } => origin,
            Kind::Param(param) => param.declaration,
            Kind::ValueOf(symbol, _) => symbol.declarations.first().copied(),
            _ => self.declared_by()?.declarations.first().copied(),
        }
    }
}

impl Slot {
    pub(super) fn is_variable(self) -> bool {
        matches!(self, Self::Rest | Self::Variadic)
    }

    pub(super) fn is_required(self) -> bool {
        matches!(self, Self::Required | Self::Variadic)
    }
}

impl<'a> Symbol<'a> {
    pub(super) fn is(self, meaning: Meaning) -> bool {
        self.meaning.intersects(meaning)
    }

    /// The declaration that gives its value.
    pub(super) fn value_declaration(self) -> Option<Node<'a>> {
        let values = self.declarations.iter().copied();
        let is_value = |node: &Node<'a>| {
            !matches!(node.kind(), INTERFACE_DECL | TYPE_ALIAS_DECL | TYPE_PARAM | IMPORT_SPECIFIER | DEFAULT_IMPORT)
        };
        values.filter(is_value).min_by_key(|node| node.is(MODULE_DECL))
    }

    pub(super) fn class(self) -> Option<Node<'a>> {
        self.declarations.iter().copied().find(|node| node.kind().is_class())
    }
}

impl<'a> Property<'a> {
    #[inline]
    pub(super) fn is(self, traits: Trait) -> bool {
        self.traits.intersects(traits)
    }

    pub(super) fn declaration(self) -> Option<Node<'a>> {
        self.declarations.first().copied()
    }

    /// Its name as it is written.
    pub fn label(self) -> Cow<'a, str> {
        let bare = || self.0.name[1..].split('@').next().unwrap_or_default();
        match self.name.chars().next() {
            Some(SYMBOL_KEY) if !self.name.contains('@') => format!("[Symbol.{}]", bare()).into(),
            Some(SYMBOL_KEY) => format!("[{}]", bare()).into(),
            Some(PRIVATE_KEY) => bare().into(),
            _ => self.0.name.into(),
        }
    }

    pub fn is_optional(self) -> bool {
        self.is(Trait::OPTIONAL)
    }

    pub fn is_method(self) -> bool {
        self.is(Trait::METHOD)
    }
}

impl<'a> Members<'a> {
    pub(super) fn get(&self, name: &str) -> Option<Property<'a>> {
        if self.table.is_empty() {
            return self.properties.iter().copied().find(|property| property.name == name);
        }
        let mut slot = digest(name) as usize;
        loop {
            let place = self.table[slot & (self.table.len() - 1)].checked_sub(1)?;
            if self.properties[place as usize].name == name {
                return Some(self.properties[place as usize]);
            }
            slot = slot.wrapping_add(1);
        }
    }

    pub(super) fn signatures(&self, construct: bool) -> &'a [Signature<'a>] {
        if construct { self.constructs } else { self.calls }
    }

    pub(super) fn is_callable(&self) -> bool {
        !self.calls.is_empty() || !self.constructs.is_empty()
    }

    pub(super) fn is_empty(&self) -> bool {
        self.properties.is_empty() && !self.is_callable() && self.indexes.is_empty()
    }
}

/// A hash of content alone, which is the same whatever order types were made in.
#[inline]
pub(super) fn digest(value: impl Hash) -> u64 {
    let mut hasher = ContentHasher::default();
    value.hash(&mut hasher);
    hasher.finish()
}

#[derive(Default)]
struct ContentHasher(rustc_hash::FxHasher);

impl Hasher for ContentHasher {
    fn finish(&self) -> u64 {
        self.0.finish()
    }

    fn write(&mut self, bytes: &[u8]) {
        self.0.write(bytes);
    }

    fn write_u64(&mut self, value: u64) {
        self.0.write_u64(value);
    }

    /// Only a type's serial is written as an `i64`.
    fn write_i64(&mut self, _serial: i64) {}
}
