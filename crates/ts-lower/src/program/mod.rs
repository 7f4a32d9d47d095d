//! A program's modules, and the items that they lower to.
//!
//! Whatever mentions an item registers a [`Definition`] under its name, and the item is made when
//! the build asks for that name.

mod bases;
mod classes;
mod constants;
mod foreign;
mod items;
mod library;
mod modules;
mod source_text;
mod structs;
mod usage;

use std::cell::RefCell;
use std::rc::Rc;

use indexmap::IndexMap;
use ir::{Dynamic, Item, Position, Symbol, Unavailable};
use rustc_hash::{FxBuildHasher, FxHashMap};
use ts_syntax::{Node, Tree};

pub(crate) use classes::StaticClass;
pub(crate) use constants::fold;
pub use library::{Library, compile_library, read_library};
pub(crate) use modules::{Dependency, Module, Referent};
pub use modules::{ModuleSource, Resolution};
pub(crate) use structs::Struct;

use crate::scope::{BindingId, FunctionId, Scopes, Surroundings};
use crate::types::Type;
use crate::{layout, lower, syntax};

pub(crate) type ModuleId = usize;

/// A binding of some module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct BindingRef(pub ModuleId, pub BindingId);

/// A function of some module.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct FunctionRef(pub ModuleId, pub FunctionId);

/// How to make an item.
#[derive(Clone)]
pub(crate) enum Definition<'a> {
    Ready(Item),
    Unsupported(String),
    RunProgram,
    /// The code of a function, in the form that function objects have.
    Callable(FunctionRef),
    /// The code of a library function, with the machine types that it declares.
    Direct(FunctionRef),
    ClosureClass(FunctionRef),
    FunctionInfo(FunctionRef),
    /// The one object of a function that captures nothing and is made once.
    FunctionObject(FunctionRef),
    Global(BindingRef),
    ClassConstructor(ModuleId, Node<'a>),
    ClassPrototype(ModuleId, Node<'a>),
    PrivateName(BindingRef),
    /// An object or array literal at the top level of the library, with the struct that it is, if any.
    Literal(ModuleId, Node<'a>, Option<Symbol>),
    Struct(Symbol),
    ModuleRecord(ModuleId),
    Namespace(ModuleId),
    /// The method that reads a namespace's exports.
    NamespaceReader(ModuleId),
    /// A function that gives one export.
    ExportReader(Referent),
}

/// Given a module's path and the offset of a property's name, tells whether the property is one of Node's or the language's.
pub type MemberTest<'a> = Box<dyn Fn(&str, u32) -> bool + 'a>;

/// A program, or the library.
pub struct Program<'a> {
    pub(crate) modules: Vec<Module<'a>>,
    /// Absent while the library itself is compiled.
    library: Option<Library<'a>>,
    /// The top-level declarations of the library's scripts, which share one scope.
    script_names: IndexMap<Symbol, (ModuleId, Node<'a>), FxBuildHasher>,
    definitions: RefCell<IndexMap<Symbol, Definition<'a>, FxBuildHasher>>,
    static_classes: RefCell<FxHashMap<Node<'a>, Option<Rc<StaticClass>>>>,
    constants: RefCell<FxHashMap<BindingRef, Option<Dynamic>>>,
    enum_members: RefCell<FxHashMap<Node<'a>, Option<Dynamic>>>,
    structs: RefCell<FxHashMap<Symbol, Rc<Struct<'a>>>>,
    /// The machine types of the library's local bindings, for the closures that capture them.
    pub(crate) binding_types: RefCell<FxHashMap<BindingRef, Type>>,
    /// Java may ask for a module to be evaluated at any time.
    pub(crate) is_called_from_java: bool,
    usage: usage::Usage,
    is_host_member: Option<MemberTest<'a>>,
    /// What has been lowered to code that throws.
    warnings: RefCell<Vec<(Position, String)>>,
    /// What is wrong with the library.
    problems: RefCell<Vec<String>>,
}

impl<'a> Program<'a> {
    /// Loads the modules that `roots` reach, the first of which is the entry. `resolve` takes a module's path, a specifier and
    /// whether it is `require`d.
    pub fn new(
        roots: Vec<ModuleSource<'a>>,
        resolve: &dyn Fn(&str, &str, bool) -> Option<Resolution<'a>>,
        library: Library<'a>,
    ) -> Program<'a> {
        let program = Program::with_modules(modules::load(roots, resolve, false), Some(library));
        program.define(layout::RUN_PROGRAM, || Definition::RunProgram);
        // A preview asks for a function that nothing has mentioned.
        for function in 0..program.modules[0].scopes().functions.len() {
            program.callable(FunctionRef(0, function));
        }
        program
    }

    /// Makes a use of a member that Node has and the library lacks an error. Only types can tell which those are.
    pub fn with_member_test(self, is_host_member: MemberTest<'a>) -> Program<'a> {
        Program { is_host_member: Some(is_host_member), ..self }
    }

    /// Whether nothing but Node itself would give an object the property that `name` reads.
    pub(crate) fn is_missing_member(&self, module: ModuleId, name: Node<'_>) -> bool {
        let (Some(library), Some(is_host_member)) = (self.library, &self.is_host_member) else { return false };
        let (module, key) = (&self.modules[module], syntax::name_of(name));
        // The checker is slow beside the other tests, and few names get as far.
        !module.is_dependency
            && module.tree.dialect().types
            && !self.supplies_key(key)
            && !library.has_key(key)
            && is_host_member(&module.path, name.start())
    }

    pub(crate) fn warn(&self, position: Position, message: &str) {
        self.warnings.borrow_mut().push((position, message.to_owned()));
    }

    fn with_modules(modules: Vec<Module<'a>>, library: Option<Library<'a>>) -> Program<'a> {
        Program {
            modules,
            library,
            script_names: IndexMap::default(),
            definitions: RefCell::default(),
            static_classes: RefCell::default(),
            constants: RefCell::default(),
            enum_members: RefCell::default(),
            structs: RefCell::default(),
            binding_types: RefCell::default(),
            is_called_from_java: false,
            usage: usage::Usage::default(),
            is_host_member: None,
            warnings: RefCell::default(),
            problems: RefCell::default(),
        }
    }

    pub(crate) fn is_library(&self) -> bool {
        self.library.is_none()
    }

    pub(crate) fn scopes(&self, module: ModuleId) -> &Scopes<'a> {
        self.modules[module].scopes()
    }

    /// Registers how to make the item `name`, unless that is known.
    pub(crate) fn define(&self, name: &str, definition: impl FnOnce() -> Definition<'a>) -> Symbol {
        let name = Symbol::from(name);
        if !self.definitions.borrow().contains_key(&name) {
            let definition = definition();
            self.definitions.borrow_mut().insert(name, definition);
        }
        name
    }

    pub(crate) fn define_item(&self, item: Item) -> Symbol {
        self.define(&item.name(), || Definition::Ready(item))
    }

    /// A function that cannot be built, so that a call of it is an error at that place.
    pub(crate) fn unsupported(&self, module: ModuleId, node: Node<'_>, message: &str) -> Symbol {
        if self.is_library() {
            let module = &self.modules[module];
            self.problems.borrow_mut().push(format!("{}:{}: {message}", module.label, module.line(node)));
        }
        self.define(&format!("unsupported: {message}"), || Definition::Unsupported(message.to_owned()))
    }

    /// A name for something that belongs to `node`, which an edit elsewhere leaves alone.
    pub(crate) fn site_name(&self, module: ModuleId, node: Node<'_>) -> String {
        let scopes = self.scopes(module);
        let function = &scopes.functions[scopes.function_around(node)];
        format!("{}:{}+{}", self.modules[module].label, function.path, node.start() - function.node.start())
    }

    pub(crate) fn function_name(&self, FunctionRef(module, function): FunctionRef) -> String {
        format!("{}:{}", self.modules[module].label, self.scopes(module).functions[function].path)
    }

    pub(crate) fn function_node(&self, FunctionRef(module, function): FunctionRef) -> Node<'a> {
        self.scopes(module).functions[function].node
    }

    pub(crate) fn function_ref(&self, module: ModuleId, node: Node<'_>) -> FunctionRef {
        FunctionRef(module, self.scopes(module).function_of(node).expect("every function has a scope"))
    }

    pub(crate) fn callable(&self, function: FunctionRef) -> Symbol {
        self.define(&self.function_name(function), || Definition::Callable(function))
    }

    pub(crate) fn closure_class(&self, function: FunctionRef) -> Symbol {
        self.define(&format!("{}$closure", self.function_name(function)), || Definition::ClosureClass(function))
    }

    pub(crate) fn function_object(&self, function: FunctionRef) -> Dynamic {
        let name = format!("{}$object", self.function_name(function));
        Dynamic::Object(self.define(&name, || Definition::FunctionObject(function)))
    }

    fn binding_name(&self, BindingRef(module, binding): BindingRef) -> String {
        let scopes = self.scopes(module);
        let (binding, label) = (&scopes.bindings[binding], &self.modules[module].label);
        match scopes.scopes[binding.scope].node {
            class if class.kind().is_class() => format!("{label}:{}.{}", syntax::function_name(class), binding.name),
            _ => format!("{label}:{}", binding.name),
        }
    }

    pub(crate) fn global(&self, binding: BindingRef) -> Symbol {
        self.define(&format!("{}$global", self.binding_name(binding)), || Definition::Global(binding))
    }

    pub(crate) fn module_record(&self, module: ModuleId) -> Symbol {
        self.define(&format!("{}:$record", self.modules[module].label), || Definition::ModuleRecord(module))
    }

    pub(crate) fn namespace(&self, module: ModuleId) -> Dynamic {
        let name = format!("{}:$namespace", self.modules[module].label);
        Dynamic::Object(self.define(&name, || Definition::Namespace(module)))
    }

    fn make(&self, name: Symbol, definition: Definition<'a>) -> Result<Item, Unavailable> {
        Ok(match definition {
            Definition::Ready(item) => item,
            Definition::Unsupported(message) => return Err(Unavailable::Unsupported(message)),
            Definition::RunProgram => Item::Function(lower::run_program(self)),
            Definition::Callable(function) => Item::Function(lower::callable(self, name, function)),
            Definition::Direct(function) => Item::Function(lower::direct(self, name, function)),
            Definition::NamespaceReader(module) => Item::Function(lower::namespace_reader(self, name, module)),
            Definition::ExportReader(export) => Item::Function(lower::export_reader(self, name, export)),
            Definition::ClosureClass(function) => self.make_closure_class(name, function),
            Definition::FunctionInfo(function) => self.make_function_info(name, function),
            Definition::FunctionObject(function) => self.make_function_object(name, function),
            Definition::Global(binding) => self.make_global(name, binding),
            Definition::ClassConstructor(module, class) => self.make_constructor(name, module, class),
            Definition::ClassPrototype(module, class) => self.make_prototype(name, module, class),
            Definition::PrivateName(binding) => self.make_private_name(name, binding),
            Definition::Literal(module, node, class) => self.make_literal(name, module, node, class),
            Definition::Struct(class) => self.make_struct(name, class),
            Definition::ModuleRecord(module) => self.make_module_record(name, module),
            Definition::Namespace(module) => self.make_namespace(name, module),
        })
    }
}

impl ir::Source for Program<'_> {
    fn item(&self, name: Symbol) -> Result<Item, Unavailable> {
        let definition = self.definitions.borrow().get(&name).cloned();
        match (definition, self.library) {
            (Some(definition), _) => self.make(name, definition),
            (None, Some(library)) => library.item(name, self.computes_built_in_names()),
            (None, None) => Err(Unavailable::Unknown),
        }
    }

    fn warnings(&self) -> Vec<(Position, String)> {
        self.warnings.borrow().clone()
    }
}

/// The name of the innermost function around `offset`, in a program whose entry is this file.
pub fn function_at(path: &str, tree: &Tree, offset: u32) -> Symbol {
    let scopes = Scopes::new(tree, Surroundings::default());
    let around = scopes.functions.iter().filter(|function| function.node.range().contains_inclusive(offset.into()));
    let innermost = around.rev().min_by_key(|function| function.node.range().len()).unwrap_or(&scopes.functions[0]);
    format!("{}:{}", modules::label(path, path), innermost.path).as_str().into()
}
