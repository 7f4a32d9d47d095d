//! Binds a file: its symbols, its scopes and its flow graph, in one walk and with no other file.
//!
//! Members of classes and object types get no symbols. Their names can be computed, so the checker reads them
//! from the tree when it needs them.

mod declarations;
mod flow;

use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap};
use smallvec::SmallVec;
use smol_str::SmolStr;
use ts_syntax::{Flags, Node, SyntaxKind::*, Tree};

pub(crate) use flow::{Flow, FlowId, UNREACHABLE};

use crate::shape::Shape;

bitflags::bitflags! {
    /// What a symbol is. A set of these also says which meaning of a name is wanted.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    pub struct Meaning: u16 {
        /// A `var` or a parameter.
        const VAR = 1;
        /// A `let`, `const` or `using`.
        const LET = 1 << 1;
        const FUNCTION = 1 << 2;
        const CLASS = 1 << 3;
        const INTERFACE = 1 << 4;
        const ENUM = 1 << 5;
        const ENUM_MEMBER = 1 << 6;
        const VALUE_MODULE = 1 << 7;
        const TYPE_MODULE = 1 << 8;
        const TYPE_PARAM = 1 << 9;
        const TYPE_ALIAS = 1 << 10;
        /// An import or a re-export.
        const ALIAS = 1 << 11;
        /// The value of `export default` or `export =`, or a property imported by name.
        const PROPERTY = 1 << 12;

        const VARIABLE = Self::VAR.bits() | Self::LET.bits();
        const MODULE = Self::VALUE_MODULE.bits() | Self::TYPE_MODULE.bits();
        const NAMESPACE = Self::MODULE.bits() | Self::ENUM.bits();
        const VALUE = Self::VARIABLE.bits() | Self::FUNCTION.bits() | Self::CLASS.bits() | Self::ENUM.bits()
            | Self::ENUM_MEMBER.bits() | Self::VALUE_MODULE.bits() | Self::PROPERTY.bits();
        const TYPE = Self::CLASS.bits() | Self::INTERFACE.bits() | Self::ENUM.bits() | Self::ENUM_MEMBER.bits()
            | Self::TYPE_PARAM.bits() | Self::TYPE_ALIAS.bits();
        const ANY = Self::VALUE.bits() | Self::TYPE.bits() | Self::NAMESPACE.bits();
    }
}

pub(crate) type SymbolId = u32;
pub(crate) type Table = IndexMap<SmolStr, SymbolId, FxBuildHasher>;

/// The symbol whose exports are this file's globals. A module declared by name is among them, in quotes.
pub(crate) const GLOBALS: SymbolId = 1;
/// The file itself, if it is a module.
pub(crate) const FILE: SymbolId = 2;
pub(crate) const EXPORT_EQUALS: &str = "export=";

#[derive(Debug)]
pub(crate) struct BoundSymbol {
    pub(crate) name: SmolStr,
    pub(crate) meaning: Meaning,
    pub(crate) declarations: SmallVec<[u32; 2]>,
    /// The symbol that exports this one, through which it merges with other files' declarations. Zero for a local.
    pub(crate) owner: SymbolId,
    exports: u32,
}

/// What is known of one node. Zero is none, in each field.
#[derive(Clone, Copy, Debug, Default)]
struct Links {
    symbol: SymbolId,
    locals: u32,
    flow: FlowId,
}

#[derive(Debug)]
pub(crate) struct Module {
    pub(crate) tree: Arc<Tree>,
    pub(crate) is_module: bool,
    pub(crate) symbols: Vec<BoundSymbol>,
    tables: Vec<Table>,
    links: Vec<Links>,
    pub(crate) flows: Vec<Flow>,
    /// The flow at the end of a function's body or of a `case`.
    ends: FxHashMap<u32, FlowId>,
    /// The flow after a constructor or static block, by any path.
    exits: FxHashMap<u32, FlowId>,
    /// By name, the references that are assigned to or whose properties are.
    writes: FxHashMap<SmolStr, Vec<u32>>,
    /// Pairs of declarations that cannot share their name, the earlier first.
    pub(crate) conflicts: Vec<(u32, u32)>,
}

impl Module {
    pub(crate) fn bind(tree: Arc<Tree>, always_module: bool) -> Self {
        let root = tree.root();
        let mut binder = Binder {
            module: Module {
                tree: Arc::clone(&tree),
                is_module: always_module || root.children().any(is_module_syntax),
                symbols: Vec::new(),
                tables: vec![Table::default()],
                links: vec![Links::default(); tree.node_count()],
                flows: vec![Flow::Unreachable, Flow::Start(None)],
                ends: FxHashMap::default(),
                exits: FxHashMap::default(),
                writes: FxHashMap::default(),
                conflicts: Vec::new(),
            },
            function: root,
            block: root,
            exports_all: false,
            flow: 1,
            targets: flow::Targets::default(),
        };
        binder.file(root);
        binder.module.symbols.shrink_to_fit();
        binder.module.tables.shrink_to_fit();
        binder.module.flows.shrink_to_fit();
        binder.module
    }

    pub(crate) fn symbol_of(&self, declaration: Node<'_>) -> Option<SymbolId> {
        Some(self.links[declaration.index() as usize].symbol).filter(|&symbol| symbol != 0)
    }

    pub(crate) fn locals(&self, scope: Node<'_>) -> &Table {
        &self.tables[self.links[scope.index() as usize].locals as usize]
    }

    pub(crate) fn exports(&self, symbol: SymbolId) -> &Table {
        &self.tables[self.symbols[symbol as usize].exports as usize]
    }

    /// The flow just before a reference, statement or closure.
    pub(crate) fn flow_at(&self, node: Node<'_>) -> FlowId {
        self.links[node.index() as usize].flow
    }

    /// The edges into a join or a loop.
    pub(crate) fn edges(&self, flow: FlowId) -> &[FlowId] {
        if let Flow::Join(edges) | Flow::Loop(edges) = &self.flows[flow as usize] { edges } else { &[] }
    }

    pub(crate) fn flow_at_end(&self, node: Node<'_>) -> FlowId {
        self.ends.get(&node.index()).copied().unwrap_or(UNREACHABLE)
    }

    pub(crate) fn flow_at_exit(&self, node: Node<'_>) -> FlowId {
        self.exits.get(&node.index()).copied().unwrap_or(UNREACHABLE)
    }

    pub(crate) fn all_writes(&self) -> impl Iterator<Item = Node<'_>> {
        self.writes.values().flatten().map(|&index| self.tree.node(index))
    }

    pub(crate) fn writes(&self, name: &str) -> impl Iterator<Item = Node<'_>> {
        self.writes.get(name).into_iter().flatten().map(|&index| self.tree.node(index))
    }
}

pub(crate) fn is_module_syntax(statement: Node<'_>) -> bool {
    match statement.kind() {
        IMPORT_DECL | EXPORT_DECL | EXPORT_ASSIGNMENT => true,
        _ => statement.has(Flags::EXPORT) || statement.is(IMPORT_EQUALS_DECL) && statement.last().is(MODULE_SOURCE),
    }
}

struct Binder<'t> {
    module: Module,
    /// The scope of `var`s.
    function: Node<'t>,
    /// The scope of everything else.
    block: Node<'t>,
    /// In an ambient module with no export list, every declaration is exported.
    exports_all: bool,
    flow: FlowId,
    targets: flow::Targets<'t>,
}

impl<'t> Binder<'t> {
    fn links(&mut self, node: Node<'t>) -> &mut Links {
        &mut self.module.links[node.index() as usize]
    }

    fn children(&mut self, node: Node<'t>) {
        for child in node.children() {
            self.node(child);
        }
    }

    fn node(&mut self, node: Node<'t>) {
        let kind = node.kind();
        self.links(node).flow = self.flow;
        if node.first().is_none() && !kind.is_stmt() {
            return;
        }
        if !kind.is_expr() || matches!(kind, FUNCTION_EXPR | CLASS_EXPR) {
            self.declare_node(node);
        }
        let outer = (self.function, self.block, self.exports_all);
        match kind {
            MODULE_DECL => self.enter_module(node),
            BLOCK if node.parent() == self.function && !self.function.is(SOURCE_FILE) => {}
            BLOCK | FOR_STMT | FOR_IN_STMT | FOR_OF_STMT | SWITCH_STMT | CATCH_CLAUSE => self.block = node,
            _ if kind.is_signature() || kind == STATIC_BLOCK => (self.function, self.block) = (node, node),
            _ => {}
        }
        self.flow_through(node);
        (self.function, self.block, self.exports_all) = outer;
    }
}
