//! What the code that joins TypeScript to other languages needs of a program.

use ir::{Class, Constant, Dynamic, Item, Object, Symbol, Text};
use ts_syntax::SyntaxKind::CLASS_DECL;

use super::{Definition, Dependency, ModuleId, Program, Referent};
use crate::layout::{self, function_kind};
use crate::syntax;

pub(super) fn export(prefix: Symbol, name: &str) -> Referent {
    Referent::Constant(Dynamic::Object(format!("{prefix}{name}").as_str().into()))
}

impl Program<'_> {
    fn module_at(&self, path: Symbol) -> Option<ModuleId> {
        self.modules.iter().position(|module| module.path == path)
    }

    /// Lets Java evaluate modules. If they call Java too, any of them may be entered before it has finished.
    pub fn allow_calls_from_java(&mut self, may_reenter: bool) {
        self.is_called_from_java = true;
        self.modules.iter_mut().filter(|_| may_reenter).for_each(super::Module::assume_cyclic);
    }

    /// The static `ModuleRecord` of the module at `path`.
    pub fn record_at(&self, path: Symbol) -> Option<Symbol> {
        Some(self.module_record(self.module_at(path)?))
    }

    /// A function `() -> val` that gives an export of a module that has been evaluated.
    pub fn export_reader(&self, path: Symbol, name: &str) -> Option<Symbol> {
        let module = self.module_at(path)?;
        let export = self.export(Dependency::Module(module), name.into())?;
        Some(self.define(&format!("{}:{name}$export", self.modules[module].label), || Definition::ExportReader(export)))
    }

    /// The prototype of the top-level class `name`, if that is static data.
    pub fn prototype_of(&self, path: Symbol, name: &str) -> Option<Symbol> {
        let module = self.module_at(path)?;
        let class = self.modules[module].tree.root().all(CLASS_DECL).find(|&it| syntax::function_name(it) == name)?;
        Some(self.static_class(module, class)?.prototype)
    }

    /// Every name and string in the program, which is all that it can use as a key without computing one.
    pub fn words(&self) -> impl Iterator<Item = Symbol> {
        let nodes = self.modules.iter().flat_map(|module| module.tree.nodes());
        nodes
            .filter(|node| node.kind().is_name() || node.operator() == ts_syntax::SyntaxKind::STRING)
            .map(syntax::name_of)
    }

    /// A constant that the class library declares.
    pub fn library_value(&self, name: &str) -> Dynamic {
        self.library_constant(name).unwrap_or_else(|| panic!("the library has no `{name}`"))
    }

    /// The static object `name`, for a function or a class whose code is `callable`. A class still needs its properties.
    pub fn foreign_function(
        &self,
        name: Symbol,
        shown: &str,
        length: usize,
        callable: Symbol,
        is_class: bool,
    ) -> Object {
        let kind = if is_class { function_kind::CONSTRUCTOR | function_kind::CLASS } else { 0 };
        let facts =
            [("name", Text::new(shown).into()), ("length", Constant::I32(length as i32)), ("kind", kind.into())];
        let info = super::items::object(format!("{name}$info").as_str().into(), layout::FUNCTION_INFO, &facts);
        let class = Class {
            name: format!("{name}$closure").as_str().into(),
            parent: Some(if is_class { layout::CONSTRUCTOR } else { layout::FUNCTION }.into()),
            mirror: Some(self.define_item(info)),
            callable: Some(callable),
            ..Class::default()
        };
        let shape = self.library_value("functionShape").payload().filter(|_| !is_class);
        let fields = Vec::from_iter(shape.map(|shape| ("shape".into(), shape)));
        Object { name, class: self.define_item(Item::Class(class)), fields, ..Object::default() }
    }
}
