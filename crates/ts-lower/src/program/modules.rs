//! Loads the module graph, and follows imports to what they name.

use std::cell::OnceCell;
use std::path::{Component, Path, PathBuf};

use base_db::LineIndex;
use indexmap::IndexMap;
use ir::{Dynamic, Symbol};
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Flags, Node, Tree};

use super::source_text::SourceText;
use super::{BindingRef, ModuleId, Program};
use crate::scope::{BindingKind, MODULE_SCOPE, Scopes, Surroundings};
use crate::syntax::{self, is_erased, name_of};

#[derive(Clone, Copy)]
pub struct ModuleSource<'a> {
    pub path: Symbol,
    pub tree: &'a Tree,
    /// Whether its extension or package makes it CommonJS, if either says.
    pub is_commonjs: Option<bool>,
    /// Its `tsconfig.json` asks for the decorators that came before the standard ones.
    pub has_legacy_decorators: bool,
}

pub enum Resolution<'a> {
    File(ModuleSource<'a>),
    /// One of Node's modules, named without `node:`.
    Builtin(String),
    /// A module in another language. Each export is the static object whose name is this and then the
    /// export's, and its namespace is this and then `*`.
    Foreign(Symbol),
    /// A native add-on.
    AddOn,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dependency {
    Module(ModuleId),
    Builtin(Symbol),
    Foreign(Symbol),
    Missing(Symbol),
    AddOn(Symbol),
}

#[derive(Clone, Copy)]
enum Export<'a> {
    Local(Symbol),
    /// The specifier or `* as name` of an `export ... from`.
    Forwarded(Node<'a>),
}

pub struct Module<'a> {
    pub path: Symbol,
    /// What its items' names start with.
    pub label: String,
    pub tree: &'a Tree,
    pub is_commonjs: bool,
    /// It is part of a package, and not of the project.
    pub is_dependency: bool,
    pub has_legacy_decorators: bool,
    pub has_module_syntax: bool,
    /// It has a top-level `await`.
    pub is_async: bool,
    /// The modules that run before it.
    pub imports: Vec<ModuleId>,
    /// It has an `import()` or a `require`.
    pub loads_later: bool,
    pub surroundings: Surroundings,
    /// By the node that names the module.
    dependencies: FxHashMap<u32, Dependency>,
    exports: IndexMap<Symbol, Export<'a>, FxBuildHasher>,
    lines: LineIndex,
    scopes: OnceCell<Scopes<'a>>,
    source_text: OnceCell<SourceText>,
}

/// What an import, or a name that a module does not declare, stands for.
#[derive(Clone, PartialEq)]
pub enum Referent {
    Binding(BindingRef),
    Constant(Dynamic),
    /// A property of one of the library's objects.
    Property(Dynamic, Symbol),
    Namespace(ModuleId),
    /// A CommonJS module's `exports`, or one of its properties.
    CommonJs(ModuleId, Option<Symbol>),
    /// What `import * as` makes of a CommonJS module.
    CommonJsNamespace(ModuleId),
    Missing(String),
}

impl<'a> Module<'a> {
    fn new(source: ModuleSource<'a>, label: String, is_library: bool) -> Module<'a> {
        let (tree, root) = (source.tree, source.tree.root());
        let is_module_statement = |statement: Node<'_>| {
            statement.has(Flags::EXPORT) || matches!(statement.kind(), IMPORT_DECL | EXPORT_DECL | EXPORT_ASSIGNMENT)
        };
        let has_module_syntax = root.children().any(is_module_statement);
        let awaits = |node: &Node<'_>| node.kind() == AWAIT_EXPR || node.has(Flags::AWAIT);
        let is_async =
            tree.nodes().filter(awaits).any(|node| !node.ancestors().any(|outer| outer.kind().is_function()));
        let requires = || tree.nodes().any(|node| node.kind() == CALL_EXPR && syntax::requested_module(node).is_some());
        let is_script = !has_module_syntax && !is_async && !is_library;
        let is_commonjs = is_script && source.is_commonjs.unwrap_or_else(|| !tree.dialect().types || requires());
        Module {
            path: source.path,
            label,
            tree,
            is_commonjs,
            is_dependency: source.path.contains("/node_modules/"),
            has_legacy_decorators: source.has_legacy_decorators,
            has_module_syntax,
            is_async,
            imports: Vec::new(),
            loads_later: false,
            surroundings: Surroundings {
                is_cyclic: false,
                is_library,
                is_script: is_commonjs && !tree.dialect().types,
            },
            dependencies: FxHashMap::default(),
            exports: exports_of(root),
            lines: LineIndex::new(tree.text()),
            scopes: OnceCell::new(),
            source_text: OnceCell::new(),
        }
    }

    pub fn scopes(&self) -> &Scopes<'a> {
        self.scopes.get_or_init(|| Scopes::new(self.tree, self.surroundings))
    }

    /// Must come before any code is lowered.
    pub(super) fn assume_cyclic(&mut self) {
        self.surroundings.is_cyclic = true;
        self.scopes.take();
    }

    pub(super) fn source_text(&self) -> &SourceText {
        self.source_text.get_or_init(|| SourceText::new(self.tree))
    }

    pub fn line(&self, node: Node<'_>) -> u32 {
        self.lines.line(node.start().into()) + 1
    }

    /// The module that a declaration, a `require` or an `import()` names.
    pub fn dependency(&self, node: Node<'_>) -> Option<Dependency> {
        self.dependencies.get(&node.index()).copied()
    }
}

fn exports_of(root: Node<'_>) -> IndexMap<Symbol, Export<'_>, FxBuildHasher> {
    let mut exports = IndexMap::default();
    for statement in root.children().filter(|statement| !is_erased(*statement)) {
        match statement.kind() {
            EXPORT_ASSIGNMENT => _ = exports.insert("default".into(), Export::Local("default".into())),
            EXPORT_DECL => {
                let forwards = statement.child(MODULE_SOURCE).is_some();
                for part in statement
                    .all(EXPORT_SPECIFIER)
                    .chain(statement.child(NAMESPACE_EXPORT))
                    .filter(|part| !is_erased(*part))
                {
                    let export = if forwards { Export::Forwarded(part) } else { Export::Local(name_of(part.nth(0))) };
                    exports.insert(name_of(part.last()), export);
                }
            }
            _ if statement.has(Flags::DEFAULT) => {
                exports.insert("default".into(), Export::Local(statement.name().map_or("default".into(), name_of)));
            }
            _ if statement.has(Flags::EXPORT) => {
                let patterns = statement.items(VAR_LIST).chain([statement]).filter_map(Node::name);
                exports.extend(
                    patterns.flat_map(syntax::bound_names).map(name_of).map(|name| (name, Export::Local(name))),
                );
            }
            _ => {}
        }
    }
    exports
}

/// `path` from the folder of `entry`.
pub(super) fn label(entry: &str, path: &str) -> String {
    let folder: Vec<Component<'_>> = Path::new(entry).parent().into_iter().flat_map(Path::components).collect();
    let shared = Path::new(path).components().zip(&folder).take_while(|(left, right)| left == *right).count();
    let up = folder[shared..].iter().map(|_| Component::ParentDir);
    up.chain(Path::new(path).components().skip(shared)).collect::<PathBuf>().display().to_string()
}

/// The roots, in order, and then all that they reach.
pub(super) fn load<'a>(
    roots: Vec<ModuleSource<'a>>,
    resolve: &dyn Fn(&str, &str, bool) -> Option<Resolution<'a>>,
    is_library: bool,
) -> Vec<Module<'a>> {
    let base =
        if is_library { Symbol::from(format!("{}/main.ts", base_db::LIBRARY_ROOT).as_str()) } else { roots[0].path };
    let mut sources: IndexMap<Symbol, ModuleSource<'a>, FxBuildHasher> =
        roots.into_iter().map(|root| (root.path, root)).collect();
    let mut modules = Vec::new();
    while let Some((_, &source)) = sources.get_index(modules.len()) {
        let label = format!("{}{}", if is_library { "library:" } else { "" }, label(&base, &source.path));
        let mut module = Module::new(source, label, is_library);
        for node in source.tree.nodes() {
            let (owner, specifier) = match node.kind() {
                MODULE_SOURCE if node.parent().kind().is_stmt() && !is_erased(node.parent()) => {
                    (node.parent(), Some(name_of(node)))
                }
                CALL_EXPR | IMPORT_CALL => (node, syntax::requested_module(node)),
                _ => continue,
            };
            let Some(specifier) = specifier else { continue };
            let dependency =
                match resolve(&source.path, &specifier, matches!(owner.kind(), CALL_EXPR | IMPORT_EQUALS_DECL)) {
                    Some(Resolution::File(file)) => Dependency::Module(sources.insert_full(file.path, file).0),
                    Some(Resolution::Builtin(name)) => Dependency::Builtin(name.as_str().into()),
                    Some(Resolution::Foreign(prefix)) => Dependency::Foreign(prefix),
                    Some(Resolution::AddOn) => Dependency::AddOn(specifier),
                    None => Dependency::Missing(specifier),
                };
            module.dependencies.insert(owner.index(), dependency);
            module.loads_later |= owner.kind().is_expr();
            if let (Dependency::Module(id), true) = (dependency, owner.kind().is_stmt()) {
                module.imports.push(id);
            }
        }
        modules.push(module);
    }
    if !is_library {
        mark_cycles(&mut modules);
    }
    modules
}

/// Marks the modules that are on or between cycles: what is left after stripping both ends of the graph.
fn mark_cycles(modules: &mut [Module<'_>]) {
    let imports: Vec<Vec<ModuleId>> = modules.iter().map(|module| module.imports.clone()).collect();
    let mut importers = vec![Vec::new(); modules.len()];
    imports.iter().enumerate().for_each(|(id, list)| list.iter().for_each(|&target| importers[target].push(id)));
    let remaining = |incoming: &[Vec<ModuleId>], outgoing: &[Vec<ModuleId>]| {
        let mut counts: Vec<usize> = incoming.iter().map(Vec::len).collect();
        let mut free: Vec<ModuleId> = (0..counts.len()).filter(|&id| counts[id] == 0).collect();
        while let Some(id) = free.pop() {
            for &next in &outgoing[id] {
                counts[next] -= 1;
                free.extend((counts[next] == 0).then_some(next));
            }
        }
        counts
    };
    let (forwards, backwards) = (remaining(&importers, &imports), remaining(&imports, &importers));
    for (id, module) in modules.iter_mut().enumerate() {
        module.surroundings.is_cyclic = forwards[id] > 0 && backwards[id] > 0;
    }
}

impl<'a> Program<'a> {
    /// The entry and what it imports, each after its imports.
    pub(crate) fn evaluation_order(&self) -> Vec<ModuleId> {
        let (mut order, mut seen, mut stack) = (Vec::new(), FxHashSet::from_iter([0]), vec![(0, 0)]);
        while let Some((module, next)) = stack.pop() {
            let Some(&import) = self.modules[module].imports.get(next) else {
                order.push(module);
                continue;
            };
            stack.push((module, next + 1));
            stack.extend(seen.insert(import).then_some((import, 0)));
        }
        order
    }

    /// What a binding stands for: itself, unless it is an import.
    pub(crate) fn referent(&self, binding: BindingRef) -> Referent {
        self.follow(binding, &mut Vec::new())
    }

    fn follow(&self, binding: BindingRef, seen: &mut Vec<(ModuleId, Symbol)>) -> Referent {
        let data = &self.scopes(binding.0).bindings[binding.1];
        if data.kind == BindingKind::Import {
            self.imported(binding.0, data.declaration, seen)
        } else {
            Referent::Binding(binding)
        }
    }

    /// What one part of an import or of an `export ... from` names.
    fn imported(&self, module: ModuleId, part: Node<'_>, seen: &mut Vec<(ModuleId, Symbol)>) -> Referent {
        let statement = if part.kind().is_stmt() { part } else { part.parent() };
        let dependency = self.modules[module].dependency(statement).unwrap_or(Dependency::Missing("".into()));
        let name = match part.kind() {
            IMPORT_EQUALS_DECL => return self.required(dependency),
            NAMESPACE_IMPORT | NAMESPACE_EXPORT => return self.whole_module(dependency),
            DEFAULT_IMPORT => "default".into(),
            _ => name_of(part.nth(0)),
        };
        self.export_of(dependency, name, seen).unwrap_or_else(|| match (self.whole_module(dependency), dependency) {
            (missing @ Referent::Missing(_), _) => missing,
            (_, Dependency::Builtin(module)) => {
                Referent::Missing(format!("`{name}` of `node:{module}` is not supported"))
            }
            _ => Referent::Missing(format!("the module has no value named `{name}`")),
        })
    }

    /// What `import * as` gives.
    pub(crate) fn whole_module(&self, dependency: Dependency) -> Referent {
        match dependency {
            Dependency::Module(module) if self.modules[module].is_commonjs => Referent::CommonJsNamespace(module),
            Dependency::Module(module) => Referent::Namespace(module),
            Dependency::Builtin(name) => match self.library.and_then(|library| library.export(name, "*")) {
                Some(namespace) => Referent::Constant(namespace),
                None => Referent::Missing(format!("`node:{name}` is not supported")),
            },
            Dependency::Foreign(prefix) => super::foreign::export(prefix, "*"),
            Dependency::Missing(name) => Referent::Missing(format!("cannot find the module `{name}`")),
            Dependency::AddOn(name) => {
                Referent::Missing(format!("`{name}` is a native add-on, which cannot be built in"))
            }
        }
    }

    /// What `require` gives.
    pub(crate) fn required(&self, dependency: Dependency) -> Referent {
        let assigns = |module: ModuleId| {
            let module = &self.modules[module];
            module.is_commonjs || module.tree.root().all(EXPORT_ASSIGNMENT).any(|node| node.operator() == EQ)
        };
        let default = match dependency {
            Dependency::Module(module) if !assigns(module) => self.export(dependency, "module.exports".into()),
            _ => self.export(dependency, "default".into()),
        };
        default.unwrap_or_else(|| self.whole_module(dependency))
    }

    pub(crate) fn export(&self, dependency: Dependency, name: Symbol) -> Option<Referent> {
        self.export_of(dependency, name, &mut Vec::new())
    }

    fn export_of(&self, dependency: Dependency, name: Symbol, seen: &mut Vec<(ModuleId, Symbol)>) -> Option<Referent> {
        let id = match dependency {
            Dependency::Module(id) => id,
            Dependency::Builtin(module) => {
                let library = self.library?;
                let inherited = || library.export(module, "default").filter(|&object| library.may_have(object, name));
                return library
                    .export(module, &name)
                    .map(Referent::Constant)
                    .or_else(|| Some(Referent::Property(inherited()?, name)));
            }
            Dependency::Foreign(prefix) => return (name != "default").then(|| super::foreign::export(prefix, &name)),
            Dependency::Missing(_) | Dependency::AddOn(_) => return None,
        };
        let module = &self.modules[id];
        if module.is_commonjs {
            return Some(Referent::CommonJs(id, (name != "default").then_some(name)));
        }
        if seen.contains(&(id, name)) {
            return None;
        }
        seen.push((id, name));
        match module.exports.get(&name) {
            Some(&Export::Local(local)) => match module.scopes().declared_in(MODULE_SCOPE, local) {
                Some(binding) => Some(self.follow(BindingRef(id, binding), seen)),
                None => self.script_binding(local).map(Referent::Binding),
            },
            Some(&Export::Forwarded(part)) => Some(self.imported(id, part, seen)),
            None if name == "default" => self.is_library().then_some(Referent::Namespace(id)),
            None => {
                // A CommonJS module may have any name, so it is asked last.
                let mut stars: Vec<Dependency> = self.star_exports(id).collect();
                stars.sort_by_key(|&star| matches!(star, Dependency::Module(id) if self.modules[id].is_commonjs));
                stars.into_iter().find_map(|star| self.export_of(star, name, seen))
            }
        }
    }

    fn star_exports(&self, module: ModuleId) -> impl Iterator<Item = Dependency> {
        let module = &self.modules[module];
        let stars = module.tree.root().all(EXPORT_DECL).filter(|statement| statement.has(Flags::STAR));
        stars.filter_map(|statement| module.dependency(statement))
    }

    /// A module's exported values, in the order that its namespace lists them.
    pub(crate) fn exports(&self, module: ModuleId) -> Vec<(Symbol, Referent)> {
        let (mut names, mut seen, mut pending) = (Vec::new(), FxHashSet::default(), vec![Dependency::Module(module)]);
        while let Some(dependency) = pending.pop() {
            if let Dependency::Module(id) = dependency
                && seen.insert(id)
            {
                names.extend(self.modules[id].exports.keys().copied());
                pending.extend(self.star_exports(id));
            }
        }
        names.sort_by(|left, right| left.encode_utf16().cmp(right.encode_utf16()));
        names.dedup();
        let exports = names.into_iter().filter_map(|name| Some((name, self.export(Dependency::Module(module), name)?)));
        exports.filter(|(_, referent)| !matches!(referent, Referent::Missing(_))).collect()
    }

    /// What a name means at `node`, unless it is a global.
    pub(crate) fn resolve(&self, module: ModuleId, node: Node<'_>, name: Symbol) -> Option<Referent> {
        match self.scopes(module).resolve(node, name) {
            Some(binding) => Some(self.referent(BindingRef(module, binding))),
            None => self.script_binding(name).map(Referent::Binding),
        }
    }

    pub(crate) fn script_binding(&self, name: Symbol) -> Option<BindingRef> {
        let &(module, _) = self.script_names.get(&name)?;
        Some(BindingRef(module, self.scopes(module).declared_in(MODULE_SCOPE, name)?))
    }
}
