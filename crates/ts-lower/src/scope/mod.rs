//! The scopes of one module: what each name means, where it is kept, and what each function captures.
//!
//! `this`, `new.target`, `arguments`, private names and the objects that `super` starts from are
//! bindings like any other, under names that no program can declare.

mod collect;
mod sloppy;
mod storage;
mod tables;

use indexmap::IndexMap;
use ir::Symbol;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Node, Tree};

use crate::syntax;

pub const THIS: &str = "this";
pub const NEW_TARGET: &str = "new.target";
pub const ARGUMENTS: &str = "arguments";
/// The prototype of the nearest class, or the nearest object literal with methods.
pub const HOME: &str = "%home";
/// The nearest class's constructor.
pub const CLASS: &str = "%class";
/// The private name that an instance has if it has the class's private methods.
pub const BRAND: &str = "%brand";
pub const STATIC_BRAND: &str = "%static brand";
pub const DECORATIONS: &str = "%decorations";
/// The object of the nearest namespace or enum.
pub const CONTAINER: &str = "%container";

/// The binding that holds a field's computed key, or the private name behind an `accessor`.
pub fn field_key_name(member: Node<'_>) -> Symbol {
    format!("%key{}", member.start() - member.parent().start()).as_str().into()
}

/// The binding that `super.name` starts from at `node`.
pub fn home_name(node: Node<'_>) -> &'static str {
    let is_owner =
        |node: &Node<'_>| matches!(node.kind(), METHOD | GETTER | SETTER | CONSTRUCTOR | PROPERTY | STATIC_BLOCK);
    if node.ancestors().find(is_owner).is_some_and(syntax::is_static) { CLASS } else { HOME }
}

pub type ScopeId = usize;
pub type BindingId = usize;
pub type FunctionId = usize;

pub const MODULE_SCOPE: ScopeId = 0;
pub const MODULE_FUNCTION: FunctionId = 0;

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum BindingKind {
    Var,
    Let,
    Const,
    Parameter,
    Function,
    Class,
    Import,
    /// A property of the scope's [`CONTAINER`].
    Member,
    /// `this`, `new.target` or `arguments`.
    Implicit,
    /// Made by the lowering, and set before any use.
    Hidden,
}

#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Storage {
    /// A variable, which closures copy.
    Local,
    /// A heap cell, which closures share.
    Cell,
    Global,
}

pub struct Binding<'a> {
    pub name: Symbol,
    pub kind: BindingKind,
    pub scope: ScopeId,
    pub declaration: Node<'a>,
    /// The offset from which it is certainly initialised.
    pub ready: u32,
    pub is_used: bool,
    pub is_written: bool,
    pub is_exported: bool,
    /// Some use may come too early, so it starts as a hole.
    pub is_checked: bool,
    pub storage: Storage,
    /// The function that it always holds.
    pub function: Option<FunctionId>,
}

pub struct Scope<'a> {
    pub node: Node<'a>,
    pub parent: Option<ScopeId>,
    pub function: FunctionId,
    pub names: IndexMap<Symbol, BindingId, FxBuildHasher>,
    holds_vars: bool,
}

pub struct FunctionScope<'a> {
    /// A function, the class for a constructor, or the file.
    pub node: Node<'a>,
    pub parent: Option<FunctionId>,
    /// Holds `this` and the parameters. For a constructor, the parameters are in a scope within it.
    pub scope: ScopeId,
    /// Unique in the module, and free of positions.
    pub path: String,
    pub captures: Vec<BindingId>,
    /// It is not in strict mode.
    pub is_sloppy: bool,
    /// Its parameters are cells that its `arguments` object shares.
    pub maps_arguments: bool,
    /// A binding that must be read before the function can run.
    gate: Option<BindingId>,
}

/// What the analysis needs to know of the rest of the program.
#[derive(Clone, Copy, Default)]
pub struct Surroundings {
    /// Its exports may be used before it has run.
    pub is_cyclic: bool,
    /// It has no code to run, and all its top-level names are static.
    pub is_library: bool,
    /// It is a script, so strict only where it says so.
    pub is_script: bool,
}

#[derive(Default)]
pub struct Scopes<'a> {
    pub scopes: Vec<Scope<'a>>,
    pub bindings: Vec<Binding<'a>>,
    pub functions: Vec<FunctionScope<'a>>,
    /// The uses of names that the module does not declare, and whether they assign.
    pub free: Vec<(Node<'a>, Symbol, bool)>,
    /// By node: the scope that it is in.
    enclosing: Vec<u32>,
    opened: FxHashMap<u32, ScopeId>,
    function_ids: FxHashMap<u32, FunctionId>,
    checked_uses: FxHashSet<(u32, BindingId)>,
    /// By the declaration of a function in a block: the `var` that it also assigns.
    hoisted: FxHashMap<u32, BindingId>,
    /// The members and elements that are assigned or deleted.
    changed: FxHashSet<u32>,
    tables: FxHashMap<BindingId, tables::Table<'a>>,
}

/// One use of a name.
#[derive(Clone, Copy)]
struct Use<'a> {
    node: Node<'a>,
    scope: ScopeId,
    name: Symbol,
    is_write: bool,
}

impl<'a> Scopes<'a> {
    pub fn new(tree: &'a Tree, surroundings: Surroundings) -> Scopes<'a> {
        let (mut scopes, uses) = collect::collect(tree, surroundings);
        storage::choose(&mut scopes, &uses, surroundings);
        sloppy::map_arguments(&mut scopes, &uses);
        if !surroundings.is_library {
            tables::find(&mut scopes, &uses);
        }
        scopes
    }

    pub fn lookup(&self, scope: ScopeId, name: Symbol) -> Option<BindingId> {
        let mut outwards = std::iter::successors(Some(scope), |&scope| self.scopes[scope].parent);
        outwards.find_map(|scope| self.scopes[scope].names.get(&name).copied())
    }

    /// What `name` means at `node`.
    pub fn resolve(&self, node: Node<'_>, name: impl Into<Symbol>) -> Option<BindingId> {
        self.lookup(self.enclosing[node.index() as usize] as ScopeId, name.into())
    }

    pub fn declared_in(&self, scope: ScopeId, name: impl Into<Symbol>) -> Option<BindingId> {
        self.scopes[scope].names.get(&name.into()).copied()
    }

    /// The scope that `node` opens. A class opens that of its private names.
    pub fn opened_by(&self, node: Node<'_>) -> Option<ScopeId> {
        self.opened.get(&node.index()).copied()
    }

    pub fn function_of(&self, node: Node<'_>) -> Option<FunctionId> {
        self.function_ids.get(&node.index()).copied()
    }

    /// The function whose code `node` is part of.
    pub fn function_around(&self, node: Node<'_>) -> FunctionId {
        self.scopes[self.enclosing[node.index() as usize] as ScopeId].function
    }

    /// The `var` that a function in a block is also assigned to, outside strict mode.
    pub fn hoisted_variable(&self, function: Node<'_>) -> Option<BindingId> {
        self.hoisted.get(&function.index()).copied()
    }

    /// The expression that `object.name` always has the value of, where `object` names a table that is ready.
    pub fn table_member(&self, object: Node<'_>, name: Symbol) -> Option<Node<'a>> {
        let id = self.resolve(object, syntax::name_of(object)).filter(|&id| !self.needs_check(object, id))?;
        self.tables.get(&id)?.get(&syntax::string(&name)).copied()
    }

    /// Whether the binding may be uninitialised at this use.
    pub fn needs_check(&self, node: Node<'_>, binding: BindingId) -> bool {
        self.checked_uses.contains(&(node.index(), binding))
    }
}
