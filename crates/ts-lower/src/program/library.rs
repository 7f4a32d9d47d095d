//! Compiles the class library to an archive, and reads that archive.
//!
//! Beside the items, the archive holds what a program's lowering must know: the globals, the exports
//! of Node's modules, the static classes, and the signatures of the functions that it calls.

use std::collections::BTreeSet;
use std::path::Path;

use base_db::{LIBRARY_ROOT, normalize};
use ir::archive::{self, Archive};
use ir::{Dynamic, Item, Symbol, Unavailable};
use serde::{Deserialize, Serialize};
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Dialect, Flags, Node, Tree};

use super::{Definition, Dependency, ModuleSource, Program, Resolution, StaticClass, modules, usage};
use crate::syntax::{member_name, name_of, pragma, pragma_word};
use crate::types::Signature;

#[derive(Serialize, Deserialize)]
enum Record {
    Item(Item),
    Value(Dynamic),
    Class(StaticClass),
    Signature(Signature),
}

/// What [`compile_library`] made.
#[derive(Clone, Copy)]
pub struct Library<'a>(Archive<'a>);

impl<'a> Library<'a> {
    pub fn new(bytes: &'a [u8]) -> Library<'a> {
        Library(Archive::new(bytes))
    }

    /// If `is_whole`, an object other than the global one keeps the properties that no code names.
    pub(super) fn item(self, name: Symbol, is_whole: bool) -> Result<Item, Unavailable> {
        let Some(Record::Item(mut item)) = self.0.get(&name) else { return Err(Unavailable::Unknown) };
        if let Item::Object(ir::Object { properties: Some(properties), .. }) = &mut item
            && is_whole
            && self.value("constant globalObject") != Some(Dynamic::Object(name))
        {
            properties.own.iter_mut().for_each(|property| property.optional = false);
        }
        Ok(item)
    }

    /// Whether the library gives any object a property of this name.
    pub(super) fn has_key(self, name: Symbol) -> bool {
        self.value(&format!("key {name}")).is_some()
    }

    fn value(self, key: &str) -> Option<Dynamic> {
        if let Record::Value(value) = self.0.get(key)? { Some(value) } else { None }
    }

    pub(super) fn global(self, name: Symbol) -> Option<Dynamic> {
        self.value(&format!("global {name}"))
    }

    /// An export of one of Node's modules, or with `*` its namespace.
    pub(super) fn export(self, module: Symbol, name: &str) -> Option<Dynamic> {
        self.value(&format!("export {module} {name}"))
    }

    /// Whether one of its objects, or a prototype of that, has a property. Only static data can say no.
    pub(super) fn may_have(self, object: Dynamic, name: Symbol) -> bool {
        let Dynamic::Object(object) = object else { return true };
        let Ok(Item::Object(ir::Object { properties: Some(properties), .. })) = self.item(object, false) else {
            return true;
        };
        properties.own.iter().any(|property| property.key == crate::syntax::string(&name))
            || properties.prototype.is_some_and(|prototype| self.may_have(Dynamic::Object(prototype), name))
    }

    pub(super) fn class(self, constructor: Symbol) -> Option<StaticClass> {
        if let Record::Class(class) = self.0.get(&format!("class {constructor}"))? { Some(class) } else { None }
    }
}

impl Program<'_> {
    /// A constant that one of the library's scripts declares.
    pub(crate) fn library_constant(&self, name: &str) -> Option<Dynamic> {
        match self.library {
            Some(library) => library.value(&format!("constant {name}")),
            None => self.binding_constant(self.script_binding(name.into())?),
        }
    }

    /// A function that one of the library's scripts declares.
    pub(crate) fn helper(&self, name: &str) -> Option<Signature> {
        match self.library.map(|library| library.0.get(&format!("function {name}"))) {
            Some(Some(Record::Signature(signature))) => Some(signature),
            Some(_) => None,
            None => self
                .script_names
                .get(&Symbol::from(name))
                .and_then(|&(module, node)| self.function_signature(module, node)),
        }
    }

    /// Whether `object` is one of the library's, and has no such property.
    pub(crate) fn lacks(&self, object: Dynamic, name: Symbol) -> bool {
        self.library.is_some_and(|library| !library.may_have(object, name))
    }

    fn declare_scripts(&mut self) {
        for (id, module) in self.modules.iter().enumerate() {
            for error in module.tree.errors() {
                let line = module.line(module.tree.covering(error.range));
                self.problems.get_mut().push(format!("{}:{line}: {}", module.label, error.message));
            }
            let statements = module
                .tree
                .root()
                .children()
                .filter(|&node| !module.has_module_syntax || pragma(node, "global").is_some());
            let declarations = statements.flat_map(|statement| statement.items(VAR_LIST).chain([statement]));
            let is_value = |node: &Node<'_>| matches!(node.kind(), VAR_DECL | FUNCTION_DECL | CLASS_DECL | ENUM_DECL);
            for node in declarations.filter(is_value) {
                let name = name_of(member_name(node));
                if self.script_names.insert(name, (id, node)).is_some() {
                    self.problems.get_mut().push(format!(
                        "{}:{}: `{name}` is declared twice",
                        module.label,
                        module.line(node)
                    ));
                }
            }
        }
    }

    /// The records that are not items. Making them mentions every item that a program can start from.
    fn interface(&self) -> Vec<(String, Record)> {
        let mut records = Vec::new();
        for (&name, &(module, node)) in &self.script_names {
            self.struct_named(name);
            if node.kind() == FUNCTION_DECL {
                records.extend(
                    self.function_signature(module, node)
                        .map(|found| (format!("function {name}"), Record::Signature(found))),
                );
            } else {
                records.extend(
                    self.library_constant(&name).map(|value| (format!("constant {name}"), Record::Value(value))),
                );
            }
        }
        if let Some(&(module, declaration)) = self.script_names.get(&Symbol::from("globalObject")) {
            for property in declaration.items(OBJECT_EXPR).filter(|member| !member.kind().is_function()) {
                let value = self.required_value(module, property.last(), None);
                records.push((format!("global {}", name_of(member_name(property))), Record::Value(value)));
            }
        }
        for (id, module) in self.modules.iter().enumerate().filter(|(_, module)| module.has_module_syntax) {
            let public = module.path.as_str().split_once("/node/").and_then(|(_, name)| name.strip_suffix(".ts"));
            let Some(public) = public.filter(|name| !name.starts_with("internal/")) else { continue };
            let mut exports = self.exports(id);
            exports.retain(|(name, _)| *name != "default");
            exports.extend(
                self.export(Dependency::Module(id), "default".into()).map(|default| ("default".into(), default)),
            );
            for (name, referent) in exports {
                records.extend(
                    self.referent_constant(&referent)
                        .map(|value| (format!("export {public} {name}"), Record::Value(value))),
                );
            }
            records.push((format!("export {public} *"), Record::Value(self.namespace(id))));
        }
        records.extend(self.keys().into_iter().map(|key| (format!("key {key}"), Record::Value(Dynamic::Bool(true)))));
        records
    }

    /// The names of all the properties that the library may make.
    fn keys(&self) -> BTreeSet<Symbol> {
        let is_internal = |node: &Node<'_>| match node.kind() {
            PARAM => !node.has(Flags::PARAMETER_PROPERTY),
            kind => kind.is_member() && pragma(node.parent(), "struct").is_some(),
        };
        let nodes = || self.modules.iter().flat_map(|module| module.tree.nodes());
        let declared = nodes().filter(|node| !is_internal(node)).filter_map(usage::supplied_key);
        let quoted = nodes().filter(|node| node.kind() == LITERAL && node.operator() == STRING).map(name_of);
        let exported = (0..self.modules.len()).flat_map(|module| self.exports(module)).map(|(name, _)| name);
        let aliases = nodes().filter(|node| node.kind() == METHOD).filter_map(|method| pragma_word(method, "alias"));
        declared
            .chain(aliases.map(Symbol::from))
            .chain(quoted.filter(|text| text.chars().all(ts_syntax::is_identifier_part)))
            .chain(exported)
            .collect()
    }
}

/// Lowers the library's files, given by their paths from its root, or lists what is wrong with them.
pub fn compile_library(files: &[(String, String)]) -> Result<Vec<u8>, Vec<String>> {
    let trees: Vec<Tree> = files.iter().map(|(_, text)| ts_syntax::parse(text.as_str(), Dialect::TYPESCRIPT)).collect();
    let paths = files.iter().map(|(path, _)| Symbol::from(format!("{LIBRARY_ROOT}/ts/{path}").as_str()));
    let sources: Vec<ModuleSource<'_>> = paths
        .zip(&trees)
        .map(|(path, tree)| ModuleSource { path, tree, is_commonjs: Some(false), has_legacy_decorators: false })
        .collect();
    let resolve = |from: &str, specifier: &str, _: bool| {
        let path = Path::new(from).parent()?.join(specifier);
        let path = normalize(&path);
        sources.iter().copied().find(|source| Path::new(source.path.as_str()) == path).map(Resolution::File)
    };
    let mut program = Program::with_modules(modules::load(sources.clone(), &resolve, true), None);
    program.declare_scripts();
    if !program.problems.get_mut().is_empty() {
        return Err(program.problems.take());
    }
    let mut records = program.interface();
    for index in 0.. {
        let next = program.definitions.borrow().get_index(index).map(|(&name, definition)| (name, definition.clone()));
        let Some((name, definition)) = next else { break };
        if let Definition::ClassConstructor(module, node) = definition {
            records.extend(
                program
                    .static_class(module, node)
                    .map(|class| (format!("class {name}"), Record::Class((*class).clone()))),
            );
        }
        let Ok(item) = program.make(name, definition) else { continue };
        if let Item::Function(function) = &item
            && cfg!(debug_assertions)
        {
            program.problems.borrow_mut().extend(ir::verify(function).err().map(|invalid| invalid.to_string()));
        }
        records.push((name.to_string(), Record::Item(item)));
    }
    let problems = program.problems.take();
    if problems.is_empty() { Ok(archive::write(records)) } else { Err(problems) }
}

/// The `.ts` files under a folder, as [`compile_library`] takes them.
pub fn read_library(root: &Path) -> std::io::Result<Vec<(String, String)>> {
    let (mut files, mut pending) = (Vec::new(), vec![root.to_path_buf()]);
    while let Some(path) = pending.pop() {
        if path.is_dir() {
            std::fs::read_dir(&path)?.try_for_each(|entry| entry.map(|entry| pending.push(entry.path())))?;
        } else if path.extension().is_some_and(|extension| extension == "ts") {
            files.push((
                path.strip_prefix(root).unwrap_or(&path).display().to_string(),
                std::fs::read_to_string(&path)?,
            ));
        }
    }
    files.sort();
    Ok(files)
}
