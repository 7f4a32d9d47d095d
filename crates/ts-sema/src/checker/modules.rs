//! Imports and exports.

use super::*;

impl<'a> Checker<'a> {
    /// What an import stands for in `meaning`, or the symbol itself if it is none. `None` if the import is broken.
    pub(super) fn follow(&mut self, mut symbol: Symbol<'a>, meaning: Meaning) -> Option<Symbol<'a>> {
        // A circle comes back to a landmark that is moved ever more rarely (Brent's method).
        let (mut landmark, mut hops) = (symbol, 0u32);
        while !symbol.is(meaning) && symbol.is(Meaning::ALIAS) {
            symbol = self.alias_target(symbol).filter(|&target| target != landmark)?;
            hops += 1;
            landmark = if hops.is_power_of_two() { symbol } else { landmark };
        }
        Some(symbol)
    }

    /// One step of `follow`.
    pub(super) fn alias_target(&mut self, alias: Symbol<'a>) -> Option<Symbol<'a>> {
        if let Some(target) = alias.target.get() {
            return target;
        }
        alias.target.set(Some(None));
        let target = alias.declarations.iter().find_map(|&declaration| self.target_of(declaration));
        alias.target.set(Some(target));
        target
    }

    fn target_of(&mut self, node: Node<'a>) -> Option<Symbol<'a>> {
        let source = node.parent().child(MODULE_SOURCE);
        match node.kind() {
            DEFAULT_IMPORT => self.import(source?, "default", node),
            IMPORT_SPECIFIER | EXPORT_SPECIFIER if source.is_some() => {
                self.import(source?, self.name_of(node.nth(0)), node.nth(0))
            }
            NAMESPACE_IMPORT | NAMESPACE_EXPORT => self.module_value(source?),
            IMPORT_EQUALS_DECL if node.last().is(MODULE_SOURCE) => self.module_value(node.last()),
            IMPORT_EQUALS_DECL => {
                let meaning = if node.last().is(NAME_REF) { Meaning::NAMESPACE } else { Meaning::ANY };
                self.resolve_entity(node.last(), meaning, true)
            }
            EXPORT_ASSIGNMENT if node.nth(0).is(MEMBER_EXPR) => self
                .resolve_entity(node.nth(0), Meaning::ANY, false)
                .or_else(|| Some(Id(self.keep(self.new_symbol("default", Meaning::PROPERTY, &[node]))))),
            EXPORT_SPECIFIER | EXPORT_ASSIGNMENT => {
                let name = node.nth(0);
                let found = self.lookup(name, self.name_of(name), Meaning::ANY);
                match found {
                    Some(symbol) => self.note_use(name, symbol),
                    None if name.text() == "undefined" => {}
                    None => self.report_unknown_name(name, Meaning::ANY),
                }
                found
            }
            NAMESPACE_EXPORT_DECL => self.symbol_of(node.parent()).and_then(|module| self.assigned_export(module)),
            _ => None,
        }
    }

    /// The module that a specifier names. `None` if it has no types, and then everything from it is `any`.
    pub(super) fn module(&mut self, source: Node<'a>) -> Option<Symbol<'a>> {
        memo!(self.references[source], self.find_module(source))
    }

    fn find_module(&mut self, source: Node<'a>) -> Option<Symbol<'a>> {
        let (specifier, from) = (self.name_of(source), self.file_of(source).source);
        let resolved = file_header(self.db, from).imports.get(specifier);
        let is_relative = specifier.starts_with(['.', '/']);
        // What `--emit dts` wrote is for other tools, and may be out of date.
        let declared = (!is_relative && !specifier.starts_with("java:"))
            .then(|| self.global(self.text(format!("\"{specifier}\""))))
            .flatten();
        let target = match (declared, resolved) {
            (Some(module), Some(Resolved::Builtin(name)))
                if !module.declarations.iter().any(|&it| !self.file_of(it).module.is_module) =>
            {
                library::node_module(self.db, name)?
            }
            (Some(module), _) => {
                return module.declarations.iter().any(|it| it.child(BLOCK).is_some()).then_some(module);
            }
            (None, Some(Resolved::File(target))) => *target,
            (None, Some(Resolved::Builtin(name))) => library::node_module(self.db, name)?,
            (None, None) => {
                let patterns = self.program.globals.keys().filter(|name| name.starts_with('"') && name.contains('*'));
                let pattern = best_match(patterns.map(|name| (name.trim_matches('"'), name)), specifier);
                if let Some((name, _)) = pattern {
                    return self.global(name).filter(|module| module.declarations[0].child(BLOCK).is_some());
                }
                let is_untyped = [Purpose::Import, Purpose::Require]
                    .iter()
                    .any(|&it| resolve_module(self.db, from, specifier, it).is_some());
                if !is_untyped {
                    self.error(source, 2307, format!("cannot find the module `{specifier}`"));
                }
                return None;
            }
        };
        if is_relative {
            self.check_extension(source, specifier);
        }
        let file = self.load(target);
        if !file.module.is_module && source.parent().children().len() > 1 && source.parent().is(IMPORT_DECL) {
            self.error(source, 2306, format!("`{specifier}` is not a module"));
        }
        file.module.is_module.then(|| self.symbol(file, FILE))
    }

    /// A `tsconfig.json` may need a relative import's extension, and may forbid TypeScript's own.
    fn check_extension(&mut self, source: Node<'a>, specifier: &str) {
        let (config, extension) = (&self.program.config, specifier.rsplit('.').next().unwrap_or_default());
        let is_erased =
            source.has(Flags::AMBIENT) || source.parent().has(Flags::TYPE_ONLY) || source.parent().is(IMPORT_TYPE);
        if matches!(extension, "ts" | "tsx" | "mts" | "cts") {
            if config.folder.is_some()
                && !is_erased
                && !self.options.imports_typescript
                && !self.options.rewrites_extensions
            {
                self.error(
                    source,
                    5097,
                    format!("a path can end in `.{extension}` only with `allowImportingTsExtensions`"),
                );
            }
        } else if config.resolves_as_node
            && !matches!(extension, "js" | "jsx" | "mjs" | "cjs" | "json")
            && crate::is_commonjs(self.db, self.file_of(source).source) == Some(false)
        {
            self.error(source, 2835, "Node needs the file's extension here, such as `.js`");
        }
    }

    /// The module, or what its `export =` gives.
    fn assigned_export(&mut self, module: Symbol<'a>) -> Option<Symbol<'a>> {
        self.own_export(module, EXPORT_EQUALS).map_or(Some(module), |assigned| self.follow(assigned, Meaning::ANY))
    }

    pub(super) fn module_value(&mut self, source: Node<'a>) -> Option<Symbol<'a>> {
        let module = self.module(source)?;
        self.assigned_export(module)
    }

    fn import(&mut self, source: Node<'a>, name: &'a str, place: Node<'a>) -> Option<Symbol<'a>> {
        let module = self.module(source)?;
        let value = self.assigned_export(module)?;
        if let Some(found) = self.export(value, name).or_else(|| self.own_export(module, name)) {
            return Some(found);
        }
        if name == "default" && (value != module || module.declarations.iter().any(|it| it.has(Flags::AMBIENT))) {
            return Some(value);
        }
        if value != module {
            let whole = self.type_of_symbol(value);
            let ty = if whole.is(Is::ANY) { Some(whole) } else { self.type_of_property_named(whole, name) };
            if let Some(ty) = ty {
                let symbol = self.new_symbol(name, Meaning::PROPERTY, &[]);
                symbol.value_type.set(Some(ty));
                return Some(Id(self.keep(symbol)));
            }
        }
        if !self.is_open_ended(module) {
            let similar = did_you_mean(name, self.exports(value).keys().copied()).filter(|_| name != "default");
            let number = if name == "default" { 1192 } else { 2305 };
            self.error_with_fix(place, number, format!("{} does not export `{name}`", source.text()), similar);
        }
        None
    }

    /// The sources of a module's `export *` declarations.
    fn star_sources(module: Symbol<'a>) -> impl Iterator<Item = Node<'a>> {
        let bodies = module.0.declarations.iter().map(|&node| if node.is(MODULE_DECL) { node.last() } else { node });
        let stars = bodies.flat_map(|body| body.all(EXPORT_DECL)).filter(|export| export.has(Flags::STAR));
        stars.filter_map(|export| export.child(MODULE_SOURCE))
    }

    /// Whether a module may have exports that the checker cannot see: our own declarations of Node's API are partial.
    pub(super) fn is_open_ended(&mut self, module: Symbol<'a>) -> bool {
        module.declarations.iter().any(|&node| self.is_partly_declared(node)) || self.exports(module).contains_key("*")
    }

    pub(super) fn is_partly_declared(&self, node: Node<'a>) -> bool {
        library::is_host_file(self.db, self.file_of(node).source)
    }

    pub(super) fn export(&mut self, module: Symbol<'a>, name: &'a str) -> Option<Symbol<'a>> {
        self.own_export(module, name).or_else(|| self.exports(module).get(name).copied())
    }

    /// All that a module exports, through `export *` too. The name `*` is there if one of those has no types.
    pub(super) fn exports(&mut self, module: Symbol<'a>) -> Rc<Exports<'a>> {
        if let Some(exports) = self.caches.exports.get(&module) {
            return Rc::clone(exports);
        }
        let (mut exports, mut modules, mut next) =
            (Exports::default(), IndexSet::<_, FxBuildHasher>::from_iter([module]), 0);
        while let Some(&current) = modules.get_index(next) {
            for name in self.own_export_names(current).into_iter().filter(|&name| next == 0 || name != "default") {
                if let Some(symbol) = self.own_export(current, name) {
                    exports.entry(name).or_insert(symbol);
                }
            }
            for source in Self::star_sources(current) {
                match self.module_value(source) {
                    Some(found) => _ = modules.insert(found),
                    None => _ = exports.insert("*", current),
                }
            }
            next += 1;
        }
        let exports = Rc::new(exports);
        self.caches.exports.insert(module, Rc::clone(&exports));
        exports
    }

    /// Whether an import passes through an `import type` or `export type`.
    pub(super) fn is_type_only(&mut self, mut symbol: Symbol<'a>) -> bool {
        let is_sound = self.follow(symbol, Meaning::ANY).is_some();
        while is_sound && symbol.meaning == Meaning::ALIAS {
            if symbol.declarations.iter().any(|node| node.has(Flags::TYPE_ONLY) || node.parent().has(Flags::TYPE_ONLY))
            {
                return true;
            }
            symbol = self.alias_target(symbol).unwrap_or(symbol);
        }
        false
    }

    pub(super) fn check_import_or_export(&mut self, statement: Node<'a>) {
        if let Some(source) =
            statement.child(MODULE_SOURCE).filter(|_| statement.children().len() > 1 || statement.has(Flags::STAR))
        {
            self.module(source);
        }
        for node in statement.children().chain([statement]) {
            let Some(alias) = self.symbol_of(node).filter(|symbol| symbol.is(Meaning::ALIAS)) else { continue };
            let Some(target) = self.alias_target(alias).and_then(|it| self.follow(it, Meaning::ANY)) else { continue };
            let name = node.headline().text();
            let clashes = [Meaning::VALUE, Meaning::TYPE].iter().any(|&it| alias.is(it) && target.is(it));
            if clashes && !statement.is(EXPORT_DECL) {
                self.error(node, 2440, format!("the import of `{name}` conflicts with a declaration in this file"));
            }
            let is_erased = node.has(Flags::TYPE_ONLY | Flags::AMBIENT) || statement.has(Flags::TYPE_ONLY);
            if self.options.verbatim_modules && !is_erased && !target.is(Meaning::VALUE) && node != statement {
                let number = if statement.is(IMPORT_DECL) { 1484 } else { 1205 };
                self.error(node, number, format!("`{name}` is a type, so it needs the `type` modifier here"));
            }
        }
    }
}

pub(super) type Exports<'a> = IndexMap<&'a str, Symbol<'a>, FxBuildHasher>;
