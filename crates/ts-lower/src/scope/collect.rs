//! The walk that finds a module's scopes, declarations and uses of names.

use ts_syntax::Flags;

use super::*;
use crate::syntax::{bare, bound_names, is_erased, name_of};

pub(super) fn collect(tree: &Tree, surroundings: Surroundings) -> (Scopes<'_>, Vec<Use<'_>>) {
    let scopes = Scopes { enclosing: vec![0; tree.node_count()], ..Scopes::default() };
    let mut walk =
        Walk { scopes, uses: Vec::new(), scope: MODULE_SCOPE, paths: FxHashMap::default(), in_blocks: Vec::new() };
    let root = tree.root();
    let path = "<module>".to_owned();
    let is_sloppy = surroundings.is_script && !ts_syntax::says_strict(root);
    walk.scopes.functions.push(FunctionScope::new(root, None, MODULE_SCOPE, path, is_sloppy));
    walk.scopes.function_ids.insert(root.index(), MODULE_FUNCTION);
    walk.scopes.opened.insert(root.index(), MODULE_SCOPE);
    let names = IndexMap::default();
    walk.scopes.scopes.push(Scope { node: root, parent: None, function: MODULE_FUNCTION, names, holds_vars: true });
    walk.children(root);
    walk.hoist_block_functions();
    (walk.scopes, walk.uses)
}

struct Walk<'a> {
    scopes: Scopes<'a>,
    uses: Vec<Use<'a>>,
    scope: ScopeId,
    /// How many functions have asked for each path.
    paths: FxHashMap<String, u32>,
    /// The functions that sloppy code declares in blocks, with those blocks.
    in_blocks: Vec<(Node<'a>, ScopeId)>,
}

impl<'a> FunctionScope<'a> {
    fn new(node: Node<'a>, parent: Option<FunctionId>, scope: ScopeId, path: String, is_sloppy: bool) -> Self {
        FunctionScope { node, parent, scope, path, captures: Vec::new(), is_sloppy, maps_arguments: false, gate: None }
    }
}

impl<'a> Walk<'a> {
    fn current_function(&self) -> FunctionId {
        self.scopes.scopes[self.scope].function
    }

    fn within(&mut self, node: Node<'a>, holds_vars: bool, walk: impl FnOnce(&mut Self)) {
        let (outer, function, id) = (self.scope, self.current_function(), self.scopes.scopes.len());
        self.scopes.scopes.push(Scope { node, parent: Some(outer), function, names: IndexMap::default(), holds_vars });
        self.scopes.opened.entry(node.index()).or_insert(id);
        self.scope = id;
        walk(self);
        self.scope = outer;
    }

    fn within_function(&mut self, node: Node<'a>, walk: impl FnOnce(&mut Self)) {
        let (parent, id) = (self.current_function(), self.scopes.functions.len());
        let path = self.function_path(node, parent);
        self.scopes.function_ids.insert(node.index(), id);
        let is_sloppy = self.scopes.functions[parent].is_sloppy
            && !node.ancestors().chain([node]).any(|outer| outer.kind().is_class())
            && !node.child(BLOCK).is_some_and(ts_syntax::says_strict);
        self.within(node, false, |this| {
            let scope = this.scope;
            this.scopes.functions.push(FunctionScope::new(node, Some(parent), scope, path, is_sloppy));
            this.scopes.scopes[scope].function = id;
            walk(this);
        });
    }

    fn function_path(&mut self, node: Node<'a>, parent: FunctionId) -> String {
        let mut path = syntax::function_name(node);
        if path.is_empty() {
            path = "<anonymous>".into();
        }
        if node.kind().is_member() && node.parent().kind().is_class() {
            path = format!("{}.{path}", syntax::function_name(node.parent()));
        }
        if parent != MODULE_FUNCTION {
            let outer = &self.scopes.functions[parent].path;
            // Deep nesting must not make names grow without bound.
            path = format!("{}.{path}", &outer[outer.floor_char_boundary(outer.len().saturating_sub(80))..]);
        }
        // The optimiser marks the functions that it makes with those two characters.
        let path = path.replace(" #", "#");
        let count = self.paths.entry(path.clone()).or_default();
        *count += 1;
        if *count == 1 { path } else { format!("{path}~{count}") }
    }

    fn declare(&mut self, name: impl Into<Symbol>, kind: BindingKind, declaration: Node<'a>, ready: u32) -> BindingId {
        let (name, mut scope) = (name.into(), self.scope);
        if kind == BindingKind::Var {
            while !self.scopes.scopes[scope].holds_vars {
                scope = self.scopes.scopes[scope].parent.unwrap_or(MODULE_SCOPE);
            }
            let outer = self.scopes.scopes[scope].parent.and_then(|outer| self.scopes.declared_in(outer, name));
            let is_body = self.scopes.scopes[scope].node.parent().kind().is_function();
            if let Some(id) = outer.filter(|&id| is_body && self.scopes.bindings[id].kind == BindingKind::Parameter) {
                return id;
            }
        }
        if let Some(id) = self.scopes.declared_in(scope, name) {
            let binding = &mut self.scopes.bindings[id];
            if kind == BindingKind::Function {
                binding.is_written |= binding.kind == BindingKind::Var;
                (binding.kind, binding.declaration) = (kind, declaration);
            }
            return id;
        }
        let id = self.scopes.bindings.len();
        self.scopes.bindings.push(Binding {
            name,
            kind,
            scope,
            declaration,
            ready,
            is_used: false,
            is_written: false,
            is_exported: false,
            is_checked: false,
            storage: Storage::Local,
            function: None,
        });
        self.scopes.scopes[scope].names.insert(name, id);
        id
    }

    /// Declares what a statement names. A namespace reads an exported name to make it a property.
    fn declare_statement(&mut self, node: Node<'a>, kind: BindingKind) -> BindingId {
        let name = node.name().map_or("default".into(), name_of);
        let id = self.declare(name, kind, node, node.end());
        if node.has(Flags::EXPORT) && self.scope != MODULE_SCOPE {
            self.refer(node, name, false);
            self.refer(node, CONTAINER, false);
        }
        self.scopes.bindings[id].is_exported |= node.has(Flags::EXPORT) && self.scope == MODULE_SCOPE;
        id
    }

    fn hide(&mut self, name: impl Into<Symbol>, declaration: Node<'a>) {
        self.declare(name, BindingKind::Hidden, declaration, 0);
    }

    fn refer(&mut self, node: Node<'a>, name: impl Into<Symbol>, is_write: bool) {
        self.uses.push(Use { node, scope: self.scope, name: name.into(), is_write });
    }

    fn mark(&mut self, node: Node<'a>) {
        self.scopes.enclosing[node.index() as usize] = self.scope as u32;
    }

    fn children(&mut self, node: Node<'a>) {
        node.children().for_each(|child| self.node(child));
    }

    fn node(&mut self, node: Node<'a>) {
        self.mark(node);
        if is_erased(node) {
            return;
        }
        match node.kind() {
            NAME_REF | PRIVATE_NAME | PRIVATE_NAME_REF => self.refer(node, name_of(node), false),
            THIS_EXPR => self.refer(node, THIS, false),
            META_PROPERTY if node.operator() == NEW_KW => self.refer(node, NEW_TARGET, false),
            SUPER_EXPR if !syntax::is_super_call(node.parent()) => {
                self.refer(node, THIS, false);
                self.refer(node, home_name(node), false);
            }
            SUPER_EXPR if syntax::is_in_arrow(node) => {
                self.refer(node, THIS, true);
                self.refer(node, NEW_TARGET, false);
                self.refer(node, CLASS, false);
            }
            ASSIGN_EXPR => {
                self.target(node.nth(0));
                self.node(node.nth(1));
            }
            PREFIX_EXPR | POSTFIX_EXPR if matches!(node.operator(), PLUS2 | MINUS2) => self.target(node.nth(0)),
            PREFIX_EXPR if node.operator() == DELETE_KW => {
                self.scopes.changed.insert(bare(node.nth(0)).index());
                self.children(node);
            }
            FOR_INIT if node.parent().kind() != FOR_STMT && node.expr().is_some() => self.target(node.nth(0)),
            BLOCK => self.within(node, node.parent().kind().is_function(), |this| this.children(node)),
            FOR_STMT | FOR_IN_STMT | FOR_OF_STMT | CATCH_CLAUSE => self.within(node, false, |this| this.children(node)),
            SWITCH_STMT => {
                self.node(node.nth(0));
                self.within(node, false, |this| node.children().skip(1).for_each(|clause| this.node(clause)));
            }
            OBJECT_EXPR if node.children().any(|member| member.kind().is_function()) => {
                self.within(node, false, |this| {
                    this.hide(HOME, node);
                    this.children(node);
                })
            }
            VAR_DECL => self.variable(node),
            PARAM => {
                for name in node.name().into_iter().flat_map(bound_names) {
                    self.declare(name_of(name), BindingKind::Parameter, node, node.end());
                }
                self.children(node);
            }
            FUNCTION_DECL => {
                let binding = self.declare_statement(node, BindingKind::Function);
                self.function(node);
                self.tie(binding, node, true);
                let is_plain = !node.has(Flags::ASYNC | Flags::STAR);
                if is_plain
                    && self.scopes.functions[self.current_function()].is_sloppy
                    && !self.scopes.scopes[self.scope].holds_vars
                {
                    self.in_blocks.push((node, self.scope));
                }
            }
            FUNCTION_EXPR if node.child(NAME).is_some() => self.within(node.nth(0), false, |this| {
                let binding = this.declare(name_of(node.nth(0)), BindingKind::Const, node, 0);
                this.function(node);
                this.tie(binding, node, false);
            }),
            FUNCTION_EXPR | ARROW_FUNCTION | METHOD | GETTER | SETTER => self.function(node),
            CLASS_DECL => {
                let binding = self.declare_statement(node, BindingKind::Class);
                self.class(node, Some(binding));
            }
            CLASS_EXPR => self.class(node, None),
            ENUM_DECL | MODULE_DECL => self.container(node),
            IMPORT_DECL => {
                let imports =
                    |child: &Node<'_>| matches!(child.kind(), DEFAULT_IMPORT | NAMESPACE_IMPORT | IMPORT_SPECIFIER);
                for import in node.children().filter(imports).filter(|import| !is_erased(*import)) {
                    self.declare(name_of(import.last()), BindingKind::Import, import, 0);
                }
            }
            IMPORT_EQUALS_DECL => {
                let is_module = node.child(MODULE_SOURCE).is_some();
                self.declare_statement(node, if is_module { BindingKind::Import } else { BindingKind::Const });
                self.children(node);
            }
            EXPORT_ASSIGNMENT => {
                let binding = self.declare("default", BindingKind::Const, node, node.end());
                self.scopes.bindings[binding].is_exported = true;
                self.children(node);
            }
            EXPORT_DECL if node.child(MODULE_SOURCE).is_some() => {}
            EXPORT_SPECIFIER => self.refer(node, name_of(node.nth(0)), false),
            _ => self.children(node),
        }
    }

    fn hoist_block_functions(&mut self) {
        for (function, block) in std::mem::take(&mut self.in_blocks) {
            let name = name_of(function.nth(0));
            if let (true, Some(outside)) =
                (sloppy::is_hoisted(&self.scopes, block, name), self.scopes.scopes[block].parent)
            {
                self.scope = block;
                self.refer(function, name, false);
                self.scope = outside;
                self.refer(function, name, true);
                let variable = self.declare(name, BindingKind::Var, function, 0);
                self.scopes.hoisted.insert(function.index(), variable);
            }
        }
    }

    /// Walks what is assigned to.
    fn target(&mut self, node: Node<'a>) {
        let node = bare(node);
        self.mark(node);
        match node.kind() {
            NAME_REF => self.refer(node, name_of(node), true),
            ARRAY_EXPR | OBJECT_EXPR | SPREAD_EXPR | SPREAD_PROPERTY => {
                node.children().for_each(|part| self.target(part))
            }
            PROPERTY_ASSIGNMENT => {
                self.node(node.nth(0));
                self.target(node.nth(1));
            }
            SHORTHAND_PROPERTY => {
                self.target(node.nth(0));
                node.children().skip(1).for_each(|default| self.node(default));
            }
            _ => {
                self.scopes.changed.insert(node.index());
                self.node(node);
            }
        }
    }

    /// Records that a binding starts as a function, and whether that runs only once the binding is read.
    fn tie(&mut self, binding: BindingId, function: Node<'a>, is_gate: bool) {
        let id = self.scopes.function_ids[&function.index()];
        self.scopes.bindings[binding].function = Some(id);
        self.scopes.functions[id].gate = is_gate.then_some(binding);
    }

    fn variable(&mut self, node: Node<'a>) {
        let (list, statement) = (node.parent(), node.parent().parent());
        let is_exported = statement.kind() == VAR_STMT && statement.has(Flags::EXPORT);
        let kind = match list.operator() {
            _ if list.kind() == CATCH_CLAUSE => BindingKind::Let,
            _ if is_exported && self.scope != MODULE_SCOPE => BindingKind::Member,
            VAR_KW => BindingKind::Var,
            LET_KW => BindingKind::Let,
            _ => BindingKind::Const,
        };
        let is_loop_head = statement.kind() == FOR_INIT && statement.parent().kind() != FOR_STMT;
        let ready = if is_loop_head { statement.parent().nth(1).end() } else { node.end() };
        let mut declared = None;
        for name in node.name().into_iter().flat_map(bound_names) {
            let binding = self.declare(name_of(name), kind, node, ready);
            self.scopes.bindings[binding].is_exported |= is_exported && kind != BindingKind::Member;
            if matches!(kind, BindingKind::Var | BindingKind::Member) {
                self.refer(name, name_of(name), true);
            }
            declared = (name.parent() == node).then_some(binding);
        }
        self.children(node);
        let function = node.expr().map(bare).filter(|value| syntax::is_function_value(*value));
        if let (Some(binding), Some(function), BindingKind::Const) = (declared, function, kind) {
            self.tie(binding, function, self.scope == MODULE_SCOPE);
        }
    }

    fn function(&mut self, node: Node<'a>) {
        let is_outside = |child: &Node<'_>| matches!(child.kind(), DECORATOR | COMPUTED_NAME | PRIVATE_NAME | NAME);
        node.children().filter(is_outside).for_each(|child| self.node(child));
        self.within_function(node, |this| {
            node.child(PARAM_LIST).into_iter().for_each(|params| this.node(params));
            if node.kind() != ARROW_FUNCTION {
                for name in [THIS, NEW_TARGET, ARGUMENTS] {
                    this.declare(name, BindingKind::Implicit, node, 0);
                }
            }
            node.body().into_iter().for_each(|body| this.node(body));
        });
    }

    fn class(&mut self, node: Node<'a>, binding: Option<BindingId>) {
        node.all(DECORATOR).for_each(|decorator| self.node(decorator));
        let first_function = self.scopes.functions.len();
        let members = syntax::class_members(node);
        self.within(node, false, |this| {
            if let (CLASS_EXPR, Some(name)) = (node.kind(), node.child(NAME)) {
                this.declare(name_of(name), BindingKind::Class, node, node.end());
            }
            [HOME, CLASS, BRAND, STATIC_BRAND, DECORATIONS].into_iter().for_each(|name| this.hide(name, node));
            node.child(EXTENDS_CLAUSE).into_iter().for_each(|clause| this.node(clause));
            members.clone().for_each(|member| this.class_member(member));
            this.within_function(node, |this| this.constructor(node));
        });
        let runs_code = |member: Node<'_>| syntax::is_static(member) && !member.kind().is_function();
        if self.scope == MODULE_SCOPE && !members.clone().any(runs_code) && !syntax::is_decorated(node) {
            let functions = self.scopes.functions[first_function..].iter_mut();
            functions
                .filter(|function| function.node == node || function.node.parent() == node)
                .for_each(|function| function.gate = binding);
        }
    }

    /// Walks the parts of a member that are evaluated with the class.
    fn class_member(&mut self, member: Node<'a>) {
        self.mark(member);
        let name = syntax::member_name(member);
        if name.kind() == PRIVATE_NAME {
            self.hide(name_of(name), member);
        }
        if member.kind().is_function() {
            return self.function(member);
        }
        if member.kind() == PROPERTY {
            self.hide(field_key_name(member), member);
            member.all(DECORATOR).chain([name]).for_each(|child| self.node(child));
        }
        if syntax::is_static(member) {
            self.within(member, true, |this| {
                this.declare(THIS, BindingKind::Implicit, member, 0);
                member.body().into_iter().for_each(|body| this.node(body));
            });
        }
    }

    /// The constructor, which also initialises the fields.
    fn constructor(&mut self, class: Node<'a>) {
        let constructor = syntax::constructor_of(class);
        let calls_super =
            |statement: &Node<'_>| statement.kind() == EXPR_STMT && syntax::is_super_call(statement.nth(0));
        let first_call = constructor.and_then(|constructor| constructor.items(BLOCK).find(calls_super));
        let ready = syntax::base_of(class).map_or(0, |_| first_call.map_or(u32::MAX, Node::end));
        self.declare(THIS, BindingKind::Implicit, constructor.unwrap_or(class), constructor.map_or(0, |_| ready));
        self.declare(NEW_TARGET, BindingKind::Implicit, class, 0);
        self.declare(ARGUMENTS, BindingKind::Implicit, class, 0);
        if syntax::is_decorated(class) {
            self.refer(class, DECORATIONS, false);
        }
        for member in syntax::class_members(class).filter(|member| !syntax::is_static(*member)) {
            let name = syntax::member_name(member);
            let is_accessor = member.has(Flags::ACCESSOR);
            if name.kind() == PRIVATE_NAME {
                self.refer(
                    member,
                    if member.kind() == PROPERTY && !is_accessor { name_of(name) } else { BRAND.into() },
                    false,
                );
            }
            if member.kind() == PROPERTY {
                if is_accessor || name.kind() == COMPUTED_NAME {
                    self.refer(member, field_key_name(member), false);
                }
                member.expr().into_iter().for_each(|value| self.node(value));
            }
        }
        if let Some(constructor) = constructor {
            self.mark(constructor);
            self.within(constructor, false, |this| this.children(constructor));
        }
    }

    /// An enum or a namespace. Its body sees the exports of every declaration that it merges with.
    fn container(&mut self, node: Node<'a>) {
        let name = name_of(syntax::member_name(node));
        let is_first = self.scopes.declared_in(self.scope, name).is_none();
        let binding = self.declare_statement(node, BindingKind::Let);
        if is_first {
            self.scopes.bindings[binding].ready = node.nth(0).end();
        }
        self.refer(node.nth(0), name, false);
        self.mark(node.nth(0));
        self.within(node, true, |this| {
            this.hide(CONTAINER, node);
            match node.kind() {
                ENUM_DECL => node.all(ENUM_MEMBER).for_each(|member| this.node(member)),
                _ => syntax::namespace_statements(node).for_each(|statement| this.node(statement)),
            }
            let merges = |other: &Node<'_>| other.kind() == node.kind() && other.name().map(name_of) == Some(name);
            for other in node.parent().children().filter(merges) {
                let exports =
                    syntax::namespace_statements(other).filter(|item| item.has(Flags::EXPORT) && !is_erased(*item));
                for item in exports.chain(other.all(ENUM_MEMBER)) {
                    let patterns = item.items(VAR_LIST).chain([item]).filter_map(Node::name);
                    let names =
                        patterns.flat_map(|name| if name.kind().is_name() { vec![name] } else { bound_names(name) });
                    names.for_each(|name| _ = this.declare(name_of(name), BindingKind::Member, item, 0));
                }
            }
        });
    }
}
