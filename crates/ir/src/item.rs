//! The named parts of a program, and where they come from.

use std::sync::Arc;

use indexmap::IndexMap;
use serde::{Deserialize, Serialize};

use crate::dynamic::{Properties, Shape};
use crate::{Constant, Function, Storage, Symbol, keyword_enum};

/// Gives a program's items on demand. The build asks once for each name that it reaches.
///
/// All kinds of item share one namespace. [`crate::names`] lists those that the compiler asks for by itself.
pub trait Source {
    fn item(&self, name: Symbol) -> Result<Item, Unavailable>;

    /// A source that keeps its items between builds gives the same one again, which spares copying and comparing it.
    fn shared_item(&self, name: Symbol) -> Result<Arc<Item>, Unavailable> {
        self.item(name).map(Arc::new)
    }

    /// The places, in the items given so far, that could not be built and throw instead, each with the reason.
    fn warnings(&self) -> Vec<(crate::Position, String)> {
        Vec::new()
    }
}

/// Why a [`Source`] has no item for a name.
#[derive(Clone, PartialEq, Eq, Debug)]
pub enum Unavailable {
    /// The name means nothing to this source.
    Unknown,
    /// It cannot be built, for a reason that is shown to the user at the nearest call in their own code.
    Unsupported(String),
}

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub enum Item {
    Function(Function),
    Class(Class),
    Global(Global),
    Object(Object),
    Shape(Shape),
}

impl Item {
    pub fn name(&self) -> Symbol {
        match self {
            Item::Function(function) => function.name,
            Item::Class(class) => class.name,
            Item::Global(global) => global.name,
            Item::Object(object) => object.name,
            Item::Shape(shape) => shape.name,
        }
    }
}

/// A set of items, such as a file of IR text.
#[derive(Clone, Default, PartialEq, Eq, Debug)]
pub struct Module {
    pub items: IndexMap<Symbol, Item>,
}

impl FromIterator<Item> for Module {
    fn from_iter<I: IntoIterator<Item = Item>>(items: I) -> Module {
        Module { items: items.into_iter().map(|item| (item.name(), item)).collect() }
    }
}

impl Source for Module {
    fn item(&self, name: Symbol) -> Result<Item, Unavailable> {
        self.items.get(&name).cloned().ok_or(Unavailable::Unknown)
    }
}

#[derive(Clone, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Class {
    pub name: Symbol,
    pub kind: ClassKind,
    pub parent: Option<Symbol>,
    pub interfaces: Vec<Symbol>,
    /// The fields that it adds to its parent's.
    pub fields: Vec<Field>,
    /// Selectors and the functions that it declares for them. A class that declares none takes its
    /// nearest ancestor's, and then that of its most specific interface. A function is asked for only
    /// once the selector is called and such a class is instantiated.
    pub methods: Vec<(Symbol, Symbol)>,
    /// Makes it an array, which has room for one field of four bytes. An array of a subtype is a
    /// subtype, without being declared one.
    pub element: Option<Element>,
    /// A function `() -> void` that `initialize` runs once. It initialises the parent itself.
    pub initializer: Option<Symbol>,
    /// The static object that `mirror` gives. It is asked for only if the program uses `mirror`.
    pub mirror: Option<Symbol>,
    /// The dynamic function that runs when an instance is called; see [`crate::dynamic`].
    pub callable: Option<Symbol>,
}

keyword_enum! {
    #[derive(Default)]
    ClassKind {
        /// Its fields may be reordered. It counts as instantiated once `new`, `new_array` or a static object names it.
        #[default]
        Class = "class",
        Interface = "interface",
        /// Laid out as `#[repr(C)]` after its parent, for the runtime to read, write and allocate. It
        /// counts as instantiated as soon as it is named.
        Struct = "struct",
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Field {
    pub name: Symbol,
    pub storage: Storage,
    /// The collector zeroes the field once nothing else reaches its target.
    pub weak: bool,
}

impl Field {
    pub fn new(name: impl Into<Symbol>, storage: Storage) -> Field {
        Field { name: name.into(), storage, weak: false }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Element {
    pub storage: Storage,
    /// For references, the class that `can_hold` asks of them; none allows any.
    pub class: Option<Symbol>,
}

#[derive(Clone, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Global {
    pub name: Symbol,
    pub storage: Storage,
    pub initial: Constant,
}

/// An object in the executable's data. It can be written to, and is never freed.
#[derive(Clone, Default, PartialEq, Eq, Debug, Serialize, Deserialize)]
pub struct Object {
    pub name: Symbol,
    pub class: Symbol,
    /// The fields that are not zero. A name means the most derived field that has it.
    pub fields: Vec<(Symbol, Constant)>,
    pub elements: Vec<Constant>,
    /// For a dynamic object, its own properties, from which its `shape` and `overflow` are made.
    pub properties: Option<Properties>,
}

impl Object {
    pub fn field(&self, name: &str) -> Option<Constant> {
        self.fields.iter().find(|(field, _)| *field == name).map(|&(_, value)| value)
    }
}
