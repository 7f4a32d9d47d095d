//! What is known about a class, the same whether it comes from source, the library or a class file.
//!
//! It comes in three parts, each needing only the earlier parts of other classes: the [`Shape`]
//! needs no name resolution, the [`Header`] resolves supertypes, and [`Members`] the signatures.

use std::fmt;
use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::{Constant, Name, Ty, Types, known};

/// A class's binary name, such as `java.util.Map$Entry`.
///
/// A local class is `Outer$3-1Name`: the first local class in member 3, whatever other members hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct ClassId(pub Name);

impl ClassId {
    pub fn new(binary_name: &str) -> ClassId {
        ClassId(Name::new(binary_name))
    }

    pub fn name(self) -> &'static str {
        self.0.as_str()
    }

    pub fn package(self) -> &'static str {
        self.name().rsplit_once('.').map_or("", |(package, _)| package)
    }

    pub fn without_package(self) -> &'static str {
        self.name().rsplit_once('.').map_or(self.name(), |(_, rest)| rest)
    }

    pub fn member(self, name: Name) -> ClassId {
        ClassId::new(&format!("{}${name}", self.0))
    }
}

impl fmt::Display for ClassId {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = self.without_package();
        match name.rsplit_once('-').map(|(_, local)| local.trim_start_matches(|it: char| it.is_ascii_digit())) {
            Some("") => f.write_str("{anonymous class}"),
            local => write!(f, "{}", local.unwrap_or(name).split('$').format(".")),
        }
    }
}

bitflags::bitflags! {
    /// Modifiers, implied ones included. The low bits are those of `java.lang.reflect.Modifier`.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
    pub struct Flags: u32 {
        const PUBLIC = 0x1;
        const PRIVATE = 0x2;
        const PROTECTED = 0x4;
        const STATIC = 0x8;
        const FINAL = 0x10;
        const SYNCHRONIZED = 0x20;
        const VOLATILE = 0x40;
        const TRANSIENT = 0x80;
        const NATIVE = 0x100;
        const ABSTRACT = 0x400;
        const STRICTFP = 0x800;
        const DEFAULT = 1 << 16;
        const SEALED = 1 << 17;
        const NON_SEALED = 1 << 18;
        const VARARGS = 1 << 19;
        const ENUM_CONSTANT = 1 << 20;
        /// Not written in the source, like a default constructor or a record's accessor.
        const IMPLICIT = 1 << 21;
        /// A field with an initializer, or an annotation's element with a default.
        const HAS_VALUE = 1 << 22;
        /// A record's canonical constructor.
        const CANONICAL = 1 << 23;
        /// A canonical constructor that assigns the fields by itself.
        const COMPACT = 1 << 24;
        const REPEATABLE = 1 << 25;
        const RUNTIME_VISIBLE = 1 << 26;
        /// A class with a static initializer block.
        const STATIC_CODE = 1 << 27;
        const ACCESS = 0x7;
    }
}

impl Flags {
    /// The modifiers among the access flags of a class in a class file. Other bits mean something else there.
    pub(crate) fn of_compiled_class(bits: u16) -> Flags {
        Flags::from_bits_truncate(bits.into()) & (Flags::ACCESS | Flags::STATIC | Flags::FINAL | Flags::ABSTRACT)
    }

    pub fn of_compiled_field(bits: u16) -> Flags {
        let modifiers = Flags::ACCESS | Flags::STATIC | Flags::FINAL | Flags::VOLATILE | Flags::TRANSIENT;
        Flags::from_bits_truncate(bits.into()) & modifiers
    }

    pub fn of_compiled_method(bits: u16) -> Flags {
        Flags::of_compiled_class(bits) | Flags::from_bits_truncate(bits.into()) & (Flags::SYNCHRONIZED | Flags::NATIVE)
    }

    pub fn is_static(self) -> bool {
        self.contains(Flags::STATIC)
    }

    pub fn is_final(self) -> bool {
        self.contains(Flags::FINAL)
    }

    pub fn is_abstract(self) -> bool {
        self.contains(Flags::ABSTRACT)
    }

    pub fn is_private(self) -> bool {
        self.contains(Flags::PRIVATE)
    }

    /// From 0 for private to 3 for public.
    pub fn visibility(self) -> usize {
        [Flags::PRIVATE, Flags::empty(), Flags::PROTECTED]
            .iter()
            .position(|&it| self & Flags::ACCESS == it)
            .unwrap_or(3)
    }

    pub fn visibility_name(self) -> &'static str {
        ["private", "package-private", "protected", "public"][self.visibility()]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum ClassKind {
    Class,
    Interface,
    Enum,
    Record,
    Annotation,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Nesting {
    TopLevel,
    Member,
    Local,
    Anonymous,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Shape {
    pub id: ClassId,
    pub name: Name,
    pub kind: ClassKind,
    pub flags: Flags,
    pub nesting: Nesting,
    pub outer: Option<ClassId>,
    pub member_classes: Vec<Name>,
    /// The type variables of the classes that it is an inner member of, and then its own.
    pub type_vars: Types,
    pub outer_type_vars: usize,
    /// The `ElementType`s that an annotation is limited to.
    pub targets: Option<Vec<Name>>,
}

impl Shape {
    /// A public class with nothing in it.
    pub fn plain(id: ClassId) -> Shape {
        Shape {
            id,
            name: Name::new(id.without_package()),
            kind: ClassKind::Class,
            flags: Flags::PUBLIC,
            nesting: Nesting::TopLevel,
            outer: None,
            member_classes: Vec::new(),
            type_vars: Types::new(),
            outer_type_vars: 0,
            targets: None,
        }
    }

    pub fn is_interface(&self) -> bool {
        matches!(self.kind, ClassKind::Interface | ClassKind::Annotation)
    }

    /// The class of which each instance of this member class has an enclosing instance.
    pub fn outer_instance(&self) -> Option<ClassId> {
        self.outer.filter(|_| self.nesting == Nesting::Member && !self.flags.is_static())
    }

    pub fn own_type_vars(&self) -> &[Ty] {
        &self.type_vars[self.outer_type_vars..]
    }

    /// The type of `this` inside the class.
    pub fn this_type(&self) -> Ty {
        Ty::class(self.id, self.type_vars.iter().copied())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TypeParam {
    pub var: Ty,
    /// `Object`, one type or an intersection.
    pub bound: Ty,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Header {
    pub type_params: Vec<TypeParam>,
    /// Absent for `Object` and for interfaces.
    pub superclass: Option<Ty>,
    pub interfaces: Vec<Ty>,
    /// As written; see [`Env::permitted_subclasses`](crate::Env::permitted_subclasses).
    pub permits: Vec<ClassId>,
}

impl Header {
    pub fn supertypes(&self) -> impl Iterator<Item = Ty> {
        self.superclass.into_iter().chain(self.interfaces.iter().copied())
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Members {
    /// A record's instance fields are its components.
    pub fields: Vec<Arc<Field>>,
    /// With the constructors.
    pub methods: Vec<Arc<Method>>,
}

impl Members {
    pub fn instance_fields(&self) -> impl Iterator<Item = &Arc<Field>> {
        self.fields.iter().filter(|field| !field.flags.is_static())
    }

    pub fn enum_constants(&self) -> impl Iterator<Item = &Arc<Field>> {
        self.fields.iter().filter(|field| field.flags.contains(Flags::ENUM_CONSTANT))
    }

    pub fn methods_named(&self, name: Name) -> impl Iterator<Item = &Arc<Method>> {
        self.methods.iter().filter(move |method| method.name == name)
    }

    pub fn accessor(&self, name: Name) -> Option<&Arc<Method>> {
        self.methods_named(name).find(|method| method.params.is_empty())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Field {
    pub class: ClassId,
    pub name: Name,
    pub flags: Flags,
    pub ty: Ty,
    /// The position of its declaration in the class body, if it has one there.
    pub member: Option<u32>,
    /// Filled in for compiled classes only; see [`Env::field_constant`](crate::Env::field_constant).
    pub constant: Option<Constant>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Method {
    pub class: ClassId,
    pub name: Name,
    pub flags: Flags,
    pub type_params: Vec<TypeParam>,
    pub params: Types,
    pub param_names: Vec<Name>,
    pub result: Ty,
    pub throws: Types,
    /// The position of its declaration in the class body, if it has one there.
    pub member: Option<u32>,
}

impl Method {
    pub fn is_constructor(&self) -> bool {
        self.name == known().init
    }

    pub(crate) fn written_params(&self) -> impl Iterator<Item = String> {
        self.params.iter().enumerate().map(|(index, ty)| match ty.element() {
            Some(element) if self.is_varargs() && index + 1 == self.params.len() => format!("{element}..."),
            _ => ty.to_string(),
        })
    }

    pub fn is_varargs(&self) -> bool {
        self.flags.contains(Flags::VARARGS)
    }
}

/// As `name(int, String...)`.
impl fmt::Display for Method {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = if self.is_constructor() { self.class.to_string() } else { self.name.to_string() };
        write!(f, "{name}({})", self.written_params().format(", "))
    }
}
