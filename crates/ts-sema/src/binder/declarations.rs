//! Enters declarations in their scopes, merging those that may share a name.

use super::*;

#[derive(Clone, Copy)]
enum Place<'t> {
    Locals(Node<'t>),
    Exports(SymbolId),
}

/// The meanings that cannot share a name with `meaning`.
fn excluded_by(meaning: Meaning) -> Meaning {
    match meaning {
        Meaning::VAR => Meaning::VALUE - Meaning::VAR,
        Meaning::LET | Meaning::PROPERTY => Meaning::VALUE,
        Meaning::FUNCTION => Meaning::VALUE - Meaning::FUNCTION - Meaning::VALUE_MODULE - Meaning::CLASS,
        Meaning::CLASS => {
            (Meaning::VALUE | Meaning::TYPE) - Meaning::VALUE_MODULE - Meaning::INTERFACE - Meaning::FUNCTION
        }
        Meaning::INTERFACE => Meaning::TYPE - Meaning::INTERFACE - Meaning::CLASS,
        Meaning::ENUM => (Meaning::VALUE | Meaning::TYPE) - Meaning::ENUM - Meaning::VALUE_MODULE,
        Meaning::VALUE_MODULE => Meaning::VARIABLE,
        Meaning::TYPE_ALIAS => Meaning::TYPE,
        Meaning::ENUM_MEMBER | Meaning::ALIAS => meaning,
        _ => Meaning::empty(),
    }
}

impl<'t> Binder<'t> {
    pub(super) fn file(&mut self, root: Node<'t>) {
        for name in ["", "globalThis", ""] {
            self.new_symbol(name, 0);
        }
        self.add_declaration(if self.module.is_module { FILE } else { GLOBALS }, root, Meaning::VALUE_MODULE);
        self.enter_module(root);
        self.children(root);
    }

    pub(super) fn enter_module(&mut self, node: Node<'t>) {
        (self.function, self.block) = (node, node);
        let body = node.child(BLOCK).filter(|_| node.is(MODULE_DECL)).unwrap_or(node);
        let lists_exports = || body.children().any(|it| matches!(it.kind(), EXPORT_DECL | EXPORT_ASSIGNMENT));
        self.exports_all = self.links(node).symbol == GLOBALS || node.has(Flags::AMBIENT) && !lists_exports();
    }

    fn new_symbol(&mut self, name: &str, owner: SymbolId) -> SymbolId {
        let declarations = SmallVec::new();
        let symbol = BoundSymbol { name: name.into(), meaning: Meaning::empty(), declarations, owner, exports: 0 };
        self.module.symbols.push(symbol);
        self.module.symbols.len() as SymbolId - 1
    }

    fn add_declaration(&mut self, id: SymbolId, node: Node<'t>, meaning: Meaning) {
        let symbol = &mut self.module.symbols[id as usize];
        symbol.meaning |= meaning;
        symbol.declarations.push(node.index());
        self.links(node).symbol = id;
    }

    fn table(&mut self, place: Place<'t>) -> &mut Table {
        let Module { tables, links, symbols, .. } = &mut self.module;
        let slot = match place {
            Place::Locals(scope) => &mut links[scope.index() as usize].locals,
            Place::Exports(owner) => &mut symbols[owner as usize].exports,
        };
        if *slot == 0 {
            *slot = tables.len() as u32;
            tables.push(Table::default());
        }
        &mut tables[*slot as usize]
    }

    fn declare(&mut self, place: Place<'t>, name: &str, node: Node<'t>, meaning: Meaning) -> SymbolId {
        let id = match self.table(place).get(name).copied() {
            Some(id) if !self.module.symbols[id as usize].meaning.intersects(excluded_by(meaning)) => id,
            Some(id) => {
                let earlier = &self.module.symbols[id as usize].declarations;
                self.module.conflicts.extend(earlier.iter().map(|&earlier| (earlier, node.index())));
                self.new_symbol(name, 0)
            }
            None => {
                let id = self.new_symbol(name, if let Place::Exports(owner) = place { owner } else { 0 });
                self.table(place).insert(name.into(), id);
                id
            }
        };
        self.add_declaration(id, node, meaning);
        id
    }

    /// The exports of the enclosing file or namespace.
    fn exports(&mut self) -> Place<'t> {
        match self.function.kind() {
            SOURCE_FILE | MODULE_DECL => Place::Exports(self.links(self.function).symbol),
            _ => Place::Locals(self.block),
        }
    }

    /// Declares `node` in `scope`, or as an export if `statement` is one.
    fn declare_named(&mut self, node: Node<'t>, statement: Node<'t>, scope: Node<'t>, meaning: Meaning) {
        let name = node.child(NAME).map(Shape::spelling).unwrap_or_default();
        if statement.has(Flags::DEFAULT) {
            let exports = self.exports();
            let id = self.declare(exports, "default", node, meaning);
            if !name.is_empty() && *self.table(Place::Locals(scope)).entry(name.as_ref().into()).or_insert(id) != id {
                self.declare(Place::Locals(scope), &name, node, meaning);
                let local = self.links(node).symbol;
                self.table(exports).insert("default".into(), local);
            }
            return;
        }
        let is_implicit = self.exports_all && (meaning != Meaning::ALIAS || self.links(scope).symbol == GLOBALS);
        let is_exported = scope == self.function && (statement.has(Flags::EXPORT) || is_implicit);
        let place = if is_exported { self.exports() } else { Place::Locals(scope) };
        self.declare(place, &name, node, meaning);
    }

    pub(super) fn declare_node(&mut self, node: Node<'t>) {
        let meaning = match node.kind() {
            VAR_DECL | PARAM | BINDING_ELEMENT if node.child(NAME).is_some() => return self.declare_variable(node),
            FUNCTION_DECL => Meaning::FUNCTION,
            CLASS_DECL => Meaning::CLASS,
            INTERFACE_DECL => Meaning::INTERFACE,
            TYPE_ALIAS_DECL => Meaning::TYPE_ALIAS,
            ENUM_DECL => Meaning::ENUM,
            IMPORT_EQUALS_DECL | DEFAULT_IMPORT | NAMESPACE_IMPORT => Meaning::ALIAS,
            MODULE_DECL if node.operator() == GLOBAL_KW => return self.links(node).symbol = GLOBALS,
            MODULE_DECL if node.nth(0).is(LITERAL_NAME) => {
                let name = format!("\"{}\"", node.nth(0).spelling());
                self.declare(Place::Exports(GLOBALS), &name, node, Meaning::VALUE_MODULE);
                return;
            }
            MODULE_DECL if node.is_instantiated() => Meaning::VALUE_MODULE,
            MODULE_DECL => Meaning::TYPE_MODULE,
            FUNCTION_EXPR | CLASS_EXPR => {
                let id = self.new_symbol(&node.child(NAME).map(Shape::spelling).unwrap_or_default(), 0);
                return self.add_declaration(
                    id,
                    node,
                    if node.is(CLASS_EXPR) { Meaning::CLASS } else { Meaning::FUNCTION },
                );
            }
            _ => return self.declare_part(node),
        };
        self.declare_named(node, node, self.block, meaning);
    }

    /// Declares what belongs to a larger declaration.
    fn declare_part(&mut self, node: Node<'t>) {
        let (place, name, meaning) = match node.kind() {
            TYPE_PARAM => (Place::Locals(type_param_scope(node)), node.nth(0).spelling(), Meaning::TYPE_PARAM),
            ENUM_MEMBER => {
                (Place::Exports(self.links(node.parent()).symbol), node.nth(0).spelling(), Meaning::ENUM_MEMBER)
            }
            IMPORT_SPECIFIER => (Place::Locals(self.block), node.last().spelling(), Meaning::ALIAS),
            EXPORT_SPECIFIER | NAMESPACE_EXPORT => (self.exports(), node.last().spelling(), Meaning::ALIAS),
            NAMESPACE_EXPORT_DECL => (Place::Exports(GLOBALS), node.nth(0).spelling(), Meaning::ALIAS),
            EXPORT_ASSIGNMENT => {
                let name = if node.operator() == EQ { EXPORT_EQUALS } else { "default" };
                let meaning = if node.nth(0).is_entity_name() { Meaning::ALIAS } else { Meaning::PROPERTY };
                (self.exports(), name.into(), meaning)
            }
            _ => return,
        };
        self.declare(place, &name, node, meaning);
    }

    fn declare_variable(&mut self, node: Node<'t>) {
        let root = node.root_declaration();
        match node.variable_keyword() {
            Some(VAR_KW) => self.declare_named(node, root.parent().parent(), self.function, Meaning::VAR),
            Some(_) => self.declare_named(node, root.parent().parent(), self.block, Meaning::LET),
            None => {
                let name = node.child(NAME).map(Shape::spelling).unwrap_or_default();
                let is_repeated = self.table(Place::Locals(self.block)).get(&*name).copied();
                let meaning = is_repeated.filter(|&id| self.module.symbols[id as usize].meaning == Meaning::VAR);
                self.declare(Place::Locals(self.block), &name, node, meaning.map_or(Meaning::VAR, |_| Meaning::LET));
            }
        }
    }
}

/// The declaration that a type parameter belongs to. That of an `infer` is the conditional type that tests it.
fn type_param_scope(param: Node<'_>) -> Node<'_> {
    let parent = param.parent();
    match parent.kind() {
        TYPE_PARAM_LIST => parent.parent(),
        INFER_TYPE => {
            let tests = |node: &Node<'_>| node.is(CONDITIONAL_TYPE) && node.nth(1).contains(param);
            param.ancestors().find(tests).unwrap_or(parent)
        }
        _ => parent,
    }
}
