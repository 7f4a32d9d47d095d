//! Types. Operations that need to know about classes, such as subtyping, are on [`Env`](crate::Env).

use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::LazyLock;

use itertools::Itertools;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

use super::intern::{Interner, Recent};
use crate::{ClassId, Name};

/// In order of widening, but for `Char`, which nothing widens to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Prim {
    Boolean,
    Byte,
    Short,
    Char,
    Int,
    Long,
    Float,
    Double,
}

impl Prim {
    pub const ALL: [Prim; 8] =
        [Prim::Boolean, Prim::Byte, Prim::Short, Prim::Char, Prim::Int, Prim::Long, Prim::Float, Prim::Double];

    pub fn keyword(self) -> &'static str {
        ["boolean", "byte", "short", "char", "int", "long", "float", "double"][self as usize]
    }

    /// The letter that stands for this type in descriptors and in the names of array classes.
    pub fn letter(self) -> char {
        b"ZBSCIJFD"[self as usize].into()
    }

    pub const fn ty(self) -> Ty {
        Ty(&PRIMITIVES[self as usize])
    }

    pub fn boxed(self) -> Ty {
        known().boxes[self as usize]
    }

    pub fn is_numeric(self) -> bool {
        self != Prim::Boolean
    }

    pub fn is_integral(self) -> bool {
        (Prim::Byte..=Prim::Long).contains(&self)
    }

    pub fn widens_to(self, other: Prim) -> bool {
        self == other || (self.is_numeric() && self < other && other != Prim::Char)
    }

    /// The type that arithmetic on this one is done in.
    pub fn promoted(self) -> Prim {
        if self.is_numeric() { self.max(Prim::Int) } else { self }
    }
}

pub type Types = SmallVec<[Ty; 3]>;

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum TyKind {
    Prim(Prim),
    Void,
    Null,
    /// Stands for a type that has already been reported as wrong, and fits everywhere.
    Error,
    /// The arguments of enclosing instances' classes come first. A raw type has none.
    Class(ClassId, Types),
    Array(Ty),
    Var(TypeVar),
    /// `?` is `? extends Object`.
    Extends(Ty),
    Super(Ty),
    Intersection(Types),
    /// The capture of the wildcard at `index` in the class type `of`. One conversion has one `id`.
    Capture {
        id: u32,
        of: Ty,
        index: u32,
    },
    Infer(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct TypeVar {
    pub name: Name,
    pub class: ClassId,
    /// The position among the class's methods of the one that declares it, if the class does not.
    pub method: Option<u32>,
}

#[derive(PartialEq, Eq, Hash)]
struct TyData {
    kind: TyKind,
    contents: u8,
    size: u16,
}

const HAS_VAR: u8 = 1;
const HAS_INFER: u8 = 2;
const HAS_CAPTURE: u8 = 4;
const HAS_ERROR: u8 = 8;

const fn primitive(prim: Prim) -> TyData {
    TyData { kind: TyKind::Prim(prim), contents: 0, size: 1 }
}

static PRIMITIVES: [TyData; 8] = {
    use Prim::*;
    [
        primitive(Boolean),
        primitive(Byte),
        primitive(Short),
        primitive(Char),
        primitive(Int),
        primitive(Long),
        primitive(Float),
        primitive(Double),
    ]
};
static VOID: TyData = TyData { kind: TyKind::Void, contents: 0, size: 1 };
static NULL: TyData = TyData { kind: TyKind::Null, contents: 0, size: 1 };
static ERROR: TyData = TyData { kind: TyKind::Error, contents: HAS_ERROR, size: 1 };

/// An interned type.
#[derive(Clone, Copy, Eq)]
pub struct Ty(&'static TyData);

impl Ty {
    pub const VOID: Ty = Ty(&VOID);
    pub const NULL: Ty = Ty(&NULL);
    pub const ERROR: Ty = Ty(&ERROR);
    pub const BOOLEAN: Ty = Prim::Boolean.ty();
    pub const INT: Ty = Prim::Int.ty();

    pub fn new(kind: TyKind) -> Ty {
        static TYPES: Interner<TyData> = Interner::new();
        thread_local!(static RECENT: Recent<TyData> = const { Recent::new() });
        let contents = match &kind {
            TyKind::Prim(prim) => return prim.ty(),
            TyKind::Void => return Ty::VOID,
            TyKind::Null => return Ty::NULL,
            TyKind::Error | TyKind::Array(Ty(TyData { kind: TyKind::Error, .. })) => return Ty::ERROR,
            TyKind::Class(_, parts) | TyKind::Intersection(parts) => {
                parts.iter().fold(0, |all, ty| all | ty.0.contents)
            }
            TyKind::Array(part) | TyKind::Extends(part) | TyKind::Super(part) => part.0.contents,
            TyKind::Var(_) => HAS_VAR,
            TyKind::Capture { of, .. } => HAS_CAPTURE | of.0.contents,
            TyKind::Infer(_) => HAS_INFER,
        };
        let size = match &kind {
            TyKind::Class(_, parts) | TyKind::Intersection(parts) => {
                parts.iter().map(|part| part.size()).fold(1, u16::saturating_add)
            }
            TyKind::Array(part) | TyKind::Extends(part) | TyKind::Super(part) => part.size().saturating_add(1),
            TyKind::Capture { of, index, .. } => of.args().get(*index as usize).map_or(1, |it| it.size()),
            _ => 1,
        };
        let data = TyData { kind, contents, size };
        Ty(RECENT.with(|recent| recent.get(&data, &TYPES)).unwrap_or_else(|| TYPES.insert(Box::new(data))))
    }

    pub fn class(id: ClassId, args: impl IntoIterator<Item = Ty>) -> Ty {
        Ty::new(TyKind::Class(id, args.into_iter().collect()))
    }

    pub fn raw(id: ClassId) -> Ty {
        Ty::class(id, [])
    }

    pub fn array(self) -> Ty {
        Ty::new(TyKind::Array(self))
    }

    pub fn array_of_depth(self, depth: usize) -> Ty {
        (0..depth).fold(self, |element, _| element.array())
    }

    pub fn intersection(parts: Types) -> Ty {
        match parts[..] {
            [] => known().object,
            [only] => only,
            _ => Ty::new(TyKind::Intersection(parts)),
        }
    }

    pub fn kind(self) -> &'static TyKind {
        &self.0.kind
    }

    /// How many parts it has when it is written out, as far as a `u16` counts.
    pub(crate) fn size(self) -> u16 {
        self.0.size
    }

    pub fn prim(self) -> Option<Prim> {
        if let TyKind::Prim(prim) = self.kind() { Some(*prim) } else { None }
    }

    pub fn class_id(self) -> Option<ClassId> {
        if let TyKind::Class(id, _) = self.kind() { Some(*id) } else { None }
    }

    pub fn args(self) -> &'static [Ty] {
        if let TyKind::Class(_, args) = self.kind() { args } else { &[] }
    }

    pub fn element(self) -> Option<Ty> {
        if let TyKind::Array(element) = self.kind() { Some(*element) } else { None }
    }

    /// The parts of an intersection, or the type itself.
    pub fn parts(self) -> Types {
        if let TyKind::Intersection(parts) = self.kind() { parts.clone() } else { smallvec::smallvec![self] }
    }

    /// The primitive type that this very class wraps.
    pub fn wrapped(self) -> Option<Prim> {
        known().boxes.iter().position(|&wrapper| wrapper == self).map(|index| Prim::ALL[index])
    }

    pub fn boxed(self) -> Ty {
        self.prim().map_or(self, Prim::boxed)
    }

    pub fn is_reference(self) -> bool {
        !matches!(self.kind(), TyKind::Prim(_) | TyKind::Void)
    }

    pub fn is_error(self) -> bool {
        self == Ty::ERROR
    }

    pub fn is_wildcard(self) -> bool {
        matches!(self.kind(), TyKind::Extends(_) | TyKind::Super(_))
    }

    pub fn has_wildcard_args(self) -> bool {
        self.args().iter().any(|arg| arg.is_wildcard())
    }

    pub fn has_error(self) -> bool {
        self.0.contents & HAS_ERROR != 0
    }

    pub(crate) fn has_capture(self) -> bool {
        self.0.contents & HAS_CAPTURE != 0
    }

    /// Whether it mentions no inference variable.
    pub(crate) fn is_proper(self) -> bool {
        self.0.contents & HAS_INFER == 0
    }

    /// Whether it mentions no variable of any kind.
    pub(crate) fn is_closed(self) -> bool {
        self.0.contents & !HAS_ERROR == 0
    }

    /// Whether all of it is known at run time (JLS 4.7).
    pub fn is_reifiable(self) -> bool {
        match self.kind() {
            TyKind::Class(_, args) => args.iter().all(|&arg| arg == known().wildcard),
            TyKind::Array(element) => element.is_reifiable(),
            _ => self.is_closed(),
        }
    }

    /// Replaces the type and inference variables for which `replace` has an answer.
    pub(crate) fn map(self, replace: &mut impl FnMut(Ty) -> Option<Ty>) -> Ty {
        if self.0.contents & (HAS_VAR | HAS_INFER) == 0 {
            return self;
        }
        // A wildcard can only replace a whole type argument; anywhere else its bound stands in.
        let upper = |ty: Ty| match ty.kind() {
            TyKind::Extends(bound) => *bound,
            TyKind::Super(_) => known().object,
            _ => ty,
        };
        let kind = match self.kind() {
            TyKind::Class(id, args) => TyKind::Class(*id, args.iter().map(|arg| arg.map(replace)).collect()),
            TyKind::Intersection(parts) => {
                TyKind::Intersection(parts.iter().map(|it| upper(it.map(replace))).collect())
            }
            TyKind::Array(element) => TyKind::Array(upper(element.map(replace))),
            TyKind::Extends(bound) => TyKind::Extends(upper(bound.map(replace))),
            TyKind::Super(bound) => match bound.map(replace) {
                bound if matches!(bound.kind(), TyKind::Super(_)) => return bound,
                bound if bound.is_wildcard() => return known().wildcard,
                bound => TyKind::Super(bound),
            },
            &TyKind::Capture { id, of, index } => TyKind::Capture { id, of: of.map(replace), index },
            _ => return replace(self).unwrap_or(self),
        };
        if kind == *self.kind() { self } else { Ty::new(kind) }
    }

    pub fn substitute(self, vars: &[Ty], values: &[Ty]) -> Ty {
        self.map(&mut |var| values.get(vars.iter().position(|&other| other == var)?).copied())
    }

    /// The type and inference variables that it mentions.
    pub(crate) fn variables(self) -> Types {
        let mut found = Types::new();
        self.map(&mut |var| {
            found.push(var);
            None
        });
        found
    }
}

impl PartialEq for Ty {
    fn eq(&self, other: &Ty) -> bool {
        std::ptr::eq(self.0, other.0)
    }
}

impl Hash for Ty {
    fn hash<H: Hasher>(&self, state: &mut H) {
        std::ptr::hash(self.0, state);
    }
}

impl Serialize for Ty {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.kind().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Ty {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Ty, D::Error> {
        TyKind::deserialize(deserializer).map(Ty::new)
    }
}

/// As it would be written in source, with simple names.
impl fmt::Display for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.kind() {
            TyKind::Prim(prim) => f.write_str(prim.keyword()),
            TyKind::Void => f.write_str("void"),
            TyKind::Null => f.write_str("null"),
            TyKind::Error => f.write_str("{unknown}"),
            TyKind::Class(id, args) if args.is_empty() => write!(f, "{id}"),
            TyKind::Class(id, args) => write!(f, "{id}<{}>", args.iter().format(", ")),
            TyKind::Array(element) => write!(f, "{element}[]"),
            TyKind::Var(var) => write!(f, "{}", var.name),
            TyKind::Extends(bound) if *bound != known().object => write!(f, "? extends {bound}"),
            TyKind::Extends(_) | TyKind::Infer(_) => f.write_str("?"),
            TyKind::Super(bound) => write!(f, "? super {bound}"),
            TyKind::Intersection(parts) => write!(f, "{}", parts.iter().format(" & ")),
            TyKind::Capture { of, index, .. } => write!(f, "capture of {}", of.args()[*index as usize]),
        }
    }
}

impl fmt::Debug for Ty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

macro_rules! known_types {
    ($($field:ident: $name:literal,)*) => {
        /// The raw types and the names that the language itself refers to.
        pub struct Known {
            $(pub $field: Ty,)*
            pub boxes: [Ty; 8],
            /// `?`
            pub wildcard: Ty,
            /// What constructors are called.
            pub init: Name,
        }

        pub fn known() -> &'static Known {
            static KNOWN: LazyLock<Known> = LazyLock::new(|| {
                let class = |name: &str| Ty::raw(ClassId::new(name));
                let boxes = ["Boolean", "Byte", "Short", "Character", "Integer", "Long", "Float", "Double"];
                Known {
                    $($field: class($name),)*
                    boxes: boxes.map(|name| class(&format!("java.lang.{name}"))),
                    wildcard: Ty::new(TyKind::Extends(class("java.lang.Object"))),
                    init: Name::new("<init>"),
                }
            });
            &KNOWN
        }
    };
}

known_types! {
    object: "java.lang.Object",
    string: "java.lang.String",
    class: "java.lang.Class",
    void: "java.lang.Void",
    enum_base: "java.lang.Enum",
    record_base: "java.lang.Record",
    annotation: "java.lang.annotation.Annotation",
    throwable: "java.lang.Throwable",
    exception: "java.lang.Exception",
    runtime_exception: "java.lang.RuntimeException",
    error: "java.lang.Error",
    iterable: "java.lang.Iterable",
    auto_closeable: "java.lang.AutoCloseable",
    cloneable: "java.lang.Cloneable",
    serializable: "java.io.Serializable",
}
