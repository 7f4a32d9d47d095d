//! Finds what names mean: scopes, globals and the merging of declarations.
//!
//! Nothing is merged in advance. A symbol is put together from the files that declare it when it is first used.

use super::*;

/// A file as one checker sees it.
pub(super) struct File<'a> {
    pub(super) source: SourceFile,
    pub(super) module: &'a Module,
    symbols: &'a [Lazy<Symbol<'a>>],
}

impl<'a> SymbolData<'a> {
    pub(super) fn new(name: &'a str, meaning: Meaning, declarations: &'a [Node<'a>]) -> Self {
        let (value_type, declared_type, type_params, bases, members, target) = Default::default();
        let digest = digest((name, declarations.first()));
        Self {
            name,
            meaning,
            declarations,
            digest,
            parts: &[],
            value_type,
            declared_type,
            type_params,
            bases,
            inheritance_depth: Cell::new(0),
            is_extended: Cell::new(false),
            members,
            target,
        }
    }
}

impl<'a> Checker<'a> {
    pub(super) fn load(&mut self, source: SourceFile) -> &'a File<'a> {
        if let Some(file) = self.caches.files.get(&source) {
            return file;
        }
        let module = &*file_outline(self.db, source).module;
        let symbols = self.arena.alloc_slice_fill_default(module.symbols.len());
        let file = self.keep(File { source, module, symbols });
        self.caches.files.insert(source, file);
        self.caches.trees.insert(std::ptr::from_ref(&*module.tree), file);
        file
    }

    #[inline]
    pub(super) fn file_of(&self, node: Node<'a>) -> &'a File<'a> {
        match self.current {
            Some(file) if std::ptr::eq(&*file.module.tree, node.tree()) => file,
            _ => self.caches.trees[&std::ptr::from_ref(node.tree())],
        }
    }

    pub(super) fn new_symbol(&self, name: &'a str, meaning: Meaning, declarations: &[Node<'a>]) -> SymbolData<'a> {
        SymbolData::new(name, meaning, self.slice(declarations))
    }

    fn merge(&mut self, parts: &[(&'a File<'a>, SymbolId)]) -> Option<Symbol<'a>> {
        let bound = |&(file, id): &(&'a File<'a>, SymbolId)| &file.module.symbols[id as usize];
        let first = parts.first()?;
        if let Some(symbol) = first.0.symbols[first.1 as usize].get() {
            return Some(symbol);
        }
        let parts: &[Part<'a>] = &parts.iter().copied().chain(self.additions_to(*first)).collect::<SmallVec<[_; 4]>>();
        let (mut meaning, mut declarations) = (Meaning::empty(), SmallVec::<[Node<'a>; 4]>::new());
        for part in parts {
            meaning |= bound(part).meaning;
            declarations.extend(bound(part).declarations.iter().map(|&index| part.0.module.tree.node(index)));
        }
        let data =
            SymbolData { parts: self.slice(parts), ..self.new_symbol(&bound(first).name, meaning, &declarations) };
        let symbol = Id(self.keep(data));
        parts.iter().for_each(|&(file, id)| file.symbols[id as usize].set(Some(symbol)));
        Some(symbol)
    }

    /// The merged symbol that a file's own symbol is a part of.
    pub(super) fn symbol(&mut self, file: &'a File<'a>, id: SymbolId) -> Symbol<'a> {
        if let Some(symbol) = file.symbols[id as usize].get() {
            return symbol;
        }
        if let Some((file, id)) = self.redirect_of((file, id)) {
            return self.symbol(file, id);
        }
        let bound = &file.module.symbols[id as usize];
        let mut parts: SmallVec<[_; 2]> = smallvec![(file, id)];
        let merged = match bound.owner {
            0 if id == GLOBALS => Some(self.global_this),
            0 if id == FILE => {
                for (source, name) in self.program.augmentations.get(&file.source).into_iter().flatten() {
                    let file = self.load(*source);
                    let addition = file.module.exports(GLOBALS).get(name).map(|&id| (file, id));
                    parts.extend(addition.filter(|&part| self.redirect_of(part).is_none()));
                }
                None
            }
            0 => None,
            GLOBALS => self.augmented_file(file, &bound.name).or_else(|| self.global(&bound.name)),
            owner => {
                let owner = self.symbol(file, owner);
                self.own_export(owner, &bound.name)
            }
        };
        let merged = merged.filter(|_| id == GLOBALS || file.symbols[id as usize].get().is_some());
        merged.or_else(|| self.merge(&parts)).expect("there is one part")
    }

    fn augmented_file(&mut self, file: &'a File<'a>, name: &str) -> Option<Symbol<'a>> {
        let specifier = name.strip_prefix('"')?.strip_suffix('"')?;
        let Resolved::File(target) = file_header(self.db, file.source).imports.get(specifier)? else { return None };
        let target = self.load(*target);
        Some(self.symbol(target, FILE))
    }

    pub(super) fn symbol_of(&mut self, declaration: Node<'a>) -> Option<Symbol<'a>> {
        let file = self.file_of(declaration);
        Some(self.symbol(file, file.module.symbol_of(declaration)?))
    }

    pub(super) fn global(&mut self, name: &'a str) -> Option<Symbol<'a>> {
        if let Some(&symbol) = self.caches.globals.get(name) {
            return symbol;
        }
        let mut parts: SmallVec<[_; 4]> = SmallVec::new();
        for &source in self.program.globals.get(name).into_iter().flatten() {
            let file = self.load(source);
            parts.extend(file.module.exports(GLOBALS).get(name).map(|&id| (file, id)));
        }
        let symbol = if name == "globalThis" { Some(self.global_this) } else { self.merge(&parts) };
        self.caches.globals.insert(name, symbol);
        symbol
    }

    /// A member that a namespace or module declares itself, and does not take from `export *`.
    pub(super) fn own_export(&mut self, owner: Symbol<'a>, name: &'a str) -> Option<Symbol<'a>> {
        if owner == self.global_this {
            return self.global(name);
        }
        let part = |&(file, id): &(&'a File<'a>, SymbolId)| Some((file, *file.module.exports(id).get(name)?));
        let parts = owner.parts.iter().filter_map(part).filter(|&part| self.redirect_of(part).is_none());
        self.merge(&parts.collect::<SmallVec<[_; 2]>>())
    }

    pub(super) fn own_export_names(&self, owner: Symbol<'a>) -> Vec<&'a str> {
        if owner == self.global_this {
            return self
                .program
                .globals
                .keys()
                .map(|name| name.as_str())
                .filter(|it| !it.starts_with('"'))
                .chain(["globalThis"])
                .sorted()
                .collect();
        }
        owner
            .0
            .parts
            .iter()
            .flat_map(|&(file, id)| file.module.exports(id).keys())
            .map(|it| it.as_str())
            .unique()
            .collect()
    }

    /// Whether a symbol, or what it imports, has `meaning`. A broken import has every meaning.
    pub(super) fn has_meaning(&mut self, symbol: Symbol<'a>, meaning: Meaning) -> bool {
        symbol.is(meaning) || symbol.is(Meaning::ALIAS) && self.follow(symbol, meaning).is_none_or(|it| it.is(meaning))
    }

    /// The symbol in scope at `place` that has `name` and `meaning`. Imports are not followed.
    pub(super) fn lookup(&mut self, place: Node<'a>, name: &'a str, meaning: Meaning) -> Option<Symbol<'a>> {
        let (file, mut child) = (self.file_of(place), place);
        for scope in place.ancestors() {
            let locals = file.module.locals(scope);
            if let Some(&id) = (!locals.is_empty()).then(|| locals.get(name)).flatten() {
                let symbol = self.symbol(file, id);
                if is_visible_from(scope, child, symbol) && self.has_meaning(symbol, meaning) {
                    return Some(symbol);
                }
            }
            let found = match scope.kind() {
                SOURCE_FILE | MODULE_DECL | ENUM_DECL => {
                    let wanted =
                        if scope.is(ENUM_DECL) { Meaning::ENUM_MEMBER } else { Meaning::all() - Meaning::ENUM_MEMBER };
                    let is_addition = scope.is(MODULE_DECL) && scope.nth(0).is(LITERAL_NAME) && file.module.is_module;
                    let own = file
                        .module
                        .symbol_of(scope)
                        .filter(|_| is_addition)
                        .and_then(|id| file.module.exports(id).get(name));
                    let export = own
                        .map(|&id| self.symbol(file, id))
                        .or_else(|| self.symbol_of(scope).and_then(|owner| self.own_export(owner, name)));
                    export.filter(|it| {
                        it.is(wanted)
                            && !it
                                .declarations
                                .iter()
                                .all(|it| matches!(it.kind(), EXPORT_SPECIFIER | NAMESPACE_EXPORT))
                    })
                }
                FUNCTION_EXPR | CLASS_EXPR => self.symbol_of(scope).filter(|symbol| symbol.name == name),
                _ => None,
            };
            if let Some(symbol) = found.filter(|&symbol| self.has_meaning(symbol, meaning)) {
                return Some(symbol);
            }
            child = scope;
        }
        self.global(name).filter(|&symbol| self.has_meaning(symbol, meaning))
    }

    /// The value that a name in an expression refers to. Imports are not followed, and nothing is reported.
    pub(super) fn referenced_value(&mut self, name: Node<'a>) -> Option<Symbol<'a>> {
        memo!(self.references[name], self.lookup(name, self.name_of(name), Meaning::VALUE))
    }

    /// What `a` or `a.b.c` declares, after imports. With `report`, a name that is not found is an error.
    pub(super) fn resolve_entity(&mut self, node: Node<'a>, meaning: Meaning, report: bool) -> Option<Symbol<'a>> {
        let symbol = match node.kind() {
            NAME_REF => {
                let found = self.lookup(node, self.name_of(node), meaning);
                if found.is_none() && report {
                    self.report_unknown_name(node, meaning);
                }
                found?
            }
            MEMBER_EXPR => {
                let outer =
                    if meaning == Meaning::VALUE { Meaning::NAMESPACE | Meaning::VALUE } else { Meaning::NAMESPACE };
                let owner = self.resolve_entity(node.nth(0), outer, report)?;
                self.resolve_member(owner, node.last(), meaning, report)?
            }
            _ => return None,
        };
        self.note_use(node, symbol);
        self.follow(symbol, meaning)
    }

    pub(super) fn resolve_member(
        &mut self,
        owner: Symbol<'a>,
        name: Node<'a>,
        meaning: Meaning,
        report: bool,
    ) -> Option<Symbol<'a>> {
        let found = self.export(owner, self.name_of(name)).filter(|&symbol| self.has_meaning(symbol, meaning));
        if found.is_none() && report && !self.is_open_ended(owner) {
            self.error(
                name,
                2694,
                format!("`{}` has no exported member `{}`", name.parent().nth(0).text(), name.text()),
            );
        }
        found
    }

    /// Every name in scope at `place`, innermost first.
    pub(super) fn names_in_scope(&mut self, place: Node<'a>) -> Vec<&'a str> {
        let mut names = Vec::new();
        for scope in std::iter::once(place).chain(place.ancestors()) {
            names.extend(self.file_of(scope).module.locals(scope).keys().map(|name| name.as_str()));
            if let Some(owner) =
                matches!(scope.kind(), SOURCE_FILE | MODULE_DECL).then(|| self.symbol_of(scope)).flatten()
            {
                names.extend(self.own_export_names(owner));
            }
        }
        names.extend(self.own_export_names(self.global_this));
        names
    }

    pub(super) fn report_unknown_name(&mut self, node: Node<'a>, meaning: Meaning) {
        let name = self.name_of(node);
        let (number, message) = match self.lookup(node, name, Meaning::ANY) {
            Some(found) if meaning.contains(Meaning::VALUE) && self.has_meaning(found, Meaning::TYPE) => {
                (2693, "is a type, not a value")
            }
            Some(_) if meaning.contains(Meaning::VALUE) => (2708, "is a namespace of types, not a value"),
            Some(_) if meaning == Meaning::NAMESPACE => (2702, "is not a namespace"),
            Some(found) if self.has_meaning(found, Meaning::VALUE - Meaning::VALUE_MODULE) => {
                (2749, "is a value; its type is written with `typeof`")
            }
            Some(_) => (2709, "is a namespace, not a type"),
            None if self.program.has_unknown_host && library::may_be_host_global(name) => return,
            None if self.program.globals.contains_key("process") && library::is_undeclared_node_global(name) => return,
            None => {
                let similar = self.is_reported(node).then(|| did_you_mean(name, self.names_in_scope(node))).flatten();
                return self.error_with_fix(node, 2304, format!("cannot find `{name}`"), similar);
            }
        };
        self.error(node, number, format!("`{name}` {message}"));
    }
}

/// Whether a local of `scope` can be seen from the part of it that is `child`.
fn is_visible_from<'a>(scope: Node<'a>, child: Node<'a>, symbol: Symbol<'a>) -> bool {
    match scope.kind() {
        CONDITIONAL_TYPE => child == scope.nth(2) || child == scope.nth(1),
        kind if kind.is_function() && Some(child) != scope.body() => {
            let is_in_head = |node: &Node<'a>| node.is(TYPE_PARAM) || node.root_declaration().is(PARAM);
            !matches!(child.kind(), COMPUTED_NAME | DECORATOR) && symbol.declarations.iter().any(is_in_head)
        }
        _ => true,
    }
}
