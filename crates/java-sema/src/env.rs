//! The classes that one file can see, behind one interface whatever they come from.

use std::cell::{Cell, OnceCell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use base_db::{Db, SourceFile};
use indexmap::IndexMap;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};

use crate::locate::{self, Origin, SearchPath};
use crate::{
    Body, ClassId, Constant, Field, Flags, Header, Members, Method, Name, Outline, Shape, Ty, Unit, file_outline,
    known, library, queries,
};

/// Answers questions about classes and types. It caches, so keep one for the length of a job.
pub struct Env<'db> {
    pub db: &'db dyn Db,
    pub unit: Unit,
    pub outline: &'db Outline,
    pub(crate) path: SearchPath,
    classes: RefCell<FxHashMap<ClassId, Option<Rc<Class>>>>,
    /// The other source files that classes were found in.
    pub(crate) uses: RefCell<Vec<SourceFile>>,
    pub(crate) captures: Cell<u32>,
}

/// A class's supertypes, each as the parameterization that it has there.
pub type Ancestors = IndexMap<ClassId, Ty, FxBuildHasher>;

pub(crate) struct Class {
    /// Absent for a local class, and for one that a signature names but that does not exist.
    origin: Option<Origin>,
    shape: Arc<Shape>,
    header: OnceCell<Arc<Header>>,
    members: OnceCell<Arc<Members>>,
    ancestors: OnceCell<Rc<Ancestors>>,
    needs_initializing: OnceCell<bool>,
    pub(crate) methods: RefCell<FxHashMap<Name, Rc<[Arc<Method>]>>>,
    pub(crate) functional_method: OnceCell<Option<Arc<Method>>>,
}

impl Class {
    fn new(origin: Option<Origin>, shape: Arc<Shape>) -> Class {
        Class {
            origin,
            shape,
            header: OnceCell::new(),
            members: OnceCell::new(),
            ancestors: OnceCell::new(),
            needs_initializing: OnceCell::new(),
            methods: RefCell::default(),
            functional_method: OnceCell::new(),
        }
    }
}

impl<'db> Env<'db> {
    pub fn new(db: &'db dyn Db, unit: Unit) -> Env<'db> {
        Env {
            db,
            unit,
            outline: file_outline(db, unit.file),
            path: locate::search_path(db, unit.file),
            classes: RefCell::default(),
            uses: RefCell::default(),
            captures: Cell::new(0),
        }
    }

    /// Makes the classes that are local to `body` known.
    pub fn enter(&self, body: &Body) {
        for class in &body.classes {
            self.define_local(&class.shape, &class.header, &class.members);
        }
    }

    pub(crate) fn define_local(&self, shape: &Arc<Shape>, header: &Arc<Header>, members: &Arc<Members>) {
        let (header, members) = (Arc::clone(header).into(), Arc::clone(members).into());
        let class = Class { header, members, ..Class::new(None, Arc::clone(shape)) };
        self.classes.borrow_mut().insert(shape.id, Some(Rc::new(class)));
    }

    fn load(&self, id: ClassId, origin: Origin) -> Rc<Class> {
        let shape = match &origin {
            Origin::Source(file) => {
                if *file != self.unit.file && !self.uses.borrow().contains(file) {
                    self.uses.borrow_mut().push(*file);
                }
                &file_outline(self.db, *file).classes[&id].shape
            }
            Origin::Compiled(class) => &class.shape,
        };
        Rc::new(Class::new(Some(origin.clone()), Arc::clone(shape)))
    }

    fn find(&self, id: ClassId) -> Option<Rc<Class>> {
        if let Some(found) = self.classes.borrow().get(&id) {
            return found.clone();
        }
        let origin = match self.outline.classes.contains_key(&id) {
            true => Some(Origin::Source(self.unit.file)),
            false => locate::locate_class(self.db, self.path, self.unit.platform, id),
        };
        let found = origin.map(|origin| self.load(id, origin));
        self.classes.borrow_mut().insert(id, found.clone());
        found
    }

    /// Whether `id` can be found by its name alone.
    pub fn exists(&self, id: ClassId) -> bool {
        self.find(id).is_some_and(|class| class.origin.is_some())
    }

    pub(crate) fn exists_anywhere(&self, id: ClassId) -> bool {
        self.class(id).origin.is_some()
    }

    pub(crate) fn package_exists(&self, package: Name) -> bool {
        self.outline.package.strip_prefix(&*package).is_some_and(|rest| rest.is_empty() || rest.starts_with('.'))
            || locate::package_exists(self.db, self.path, self.unit.platform, package)
    }

    pub(crate) fn class(&self, id: ClassId) -> Rc<Class> {
        self.find(id).unwrap_or_else(|| {
            let class = match locate::locate_auxiliary_class(self.db, self.path, id) {
                Some(file) => self.load(id, Origin::Source(file)),
                None => Rc::new(Class::new(None, Arc::new(Shape::plain(id)))),
            };
            self.classes.borrow_mut().insert(id, Some(Rc::clone(&class)));
            class
        })
    }

    pub fn origin(&self, id: ClassId) -> Option<Origin> {
        self.class(id).origin.clone()
    }

    /// The file, with its code, of a class that is compiled from bytecode.
    pub fn class_file(&self, id: ClassId) -> Option<&'db classfile::ClassFile> {
        let may_be_there = (self.unit.platform == crate::Platform::Extended || !self.path.entries().is_empty())
            && matches!(self.origin(id), Some(Origin::Compiled(_)));
        may_be_there.then(|| crate::class_path::class_file(self.db, self.path, id)).flatten()
    }

    /// The folder that the file's package implies.
    pub fn source_root(&self) -> &std::path::Path {
        self.path.own_root()
    }

    pub fn shape(&self, id: ClassId) -> Arc<Shape> {
        Arc::clone(&self.class(id).shape)
    }

    pub fn header(&self, id: ClassId) -> Arc<Header> {
        let class = self.class(id);
        Arc::clone(class.header.get_or_init(|| match &class.origin {
            Some(Origin::Source(file)) => queries::class_header(self.db, Unit { file: *file, ..self.unit }, id),
            Some(Origin::Compiled(class)) => Arc::clone(&class.header),
            None => Arc::default(),
        }))
    }

    pub fn members(&self, id: ClassId) -> Arc<Members> {
        let class = self.class(id);
        Arc::clone(class.members.get_or_init(|| match &class.origin {
            Some(Origin::Source(file)) => queries::class_members(self.db, Unit { file: *file, ..self.unit }, id),
            Some(Origin::Compiled(class)) => Arc::clone(&class.members),
            None => Arc::default(),
        }))
    }

    /// The class's own type, its superclasses up to `Object`, and then all of their interfaces.
    ///
    /// Each class appears once, so nothing that walks this list can be trapped by cyclic inheritance.
    pub fn ancestors(&self, id: ClassId) -> Rc<Ancestors> {
        let class = self.class(id);
        if let Some(ancestors) = class.ancestors.get() {
            return Rc::clone(ancestors);
        }
        let found = self.first_ancestors(id, usize::MAX);
        Rc::clone(class.ancestors.get_or_init(|| found.into()))
    }

    /// No more than `most` of the class's [`ancestors`](Env::ancestors).
    pub(crate) fn first_ancestors(&self, id: ClassId, most: usize) -> Ancestors {
        let add = |found: &mut Ancestors, ty: Ty| {
            let new = ty.class_id().filter(|class| found.len() < most && !found.contains_key(class));
            new.inspect(|&class| _ = found.insert(class, ty))
        };
        let mut found = Ancestors::with_capacity_and_hasher(7, FxBuildHasher);
        let mut next = Some(self.shape(id).this_type());
        while let Some(ty) = next {
            let superclass = add(&mut found, ty).and_then(|class| self.header(class).superclass);
            next = superclass.map(|superclass| self.as_member_of(ty, superclass));
        }
        add(&mut found, known().object);
        let mut next = 0;
        while let Some((&class, &ty)) = found.get_index(next) {
            for &interface in &self.header(class).interfaces {
                add(&mut found, self.as_member_of(ty, interface));
            }
            next += 1;
        }
        found
    }

    pub fn is_subclass(&self, class: ClassId, ancestor: ClassId) -> bool {
        class == ancestor || self.ancestors(class).contains_key(&ancestor)
    }

    /// Whether one of the class's supertypes could not be resolved, so that it may have any member.
    pub fn has_unknown_ancestor(&self, class: ClassId) -> bool {
        let mut ancestors = self.ancestor_ids(class);
        ancestors.any(|id| self.header(id).supertypes().any(Ty::is_error))
    }

    pub fn ancestor_ids(&self, class: ClassId) -> impl Iterator<Item = ClassId> + use<> {
        let ancestors = self.ancestors(class);
        (0..ancestors.len()).filter_map(move |index| Some(*ancestors.get_index(index)?.0))
    }

    /// The class itself, and then the classes around it.
    pub fn enclosing_classes(&self, class: ClassId) -> impl Iterator<Item = ClassId> {
        std::iter::successors(Some(class), |&class| self.shape(class).outer)
    }

    pub fn top_level(&self, class: ClassId) -> ClassId {
        self.enclosing_classes(class).last().unwrap_or(class)
    }

    /// The subclasses of a sealed class: those it names, or else those in its file.
    pub fn permitted_subclasses(&self, id: ClassId) -> Vec<ClassId> {
        let permits = self.header(id).permits.clone();
        match self.origin(id) {
            Some(Origin::Source(file)) if permits.is_empty() && self.shape(id).flags.contains(Flags::SEALED) => {
                let extends = |&other: &ClassId| self.header(other).supertypes().any(|ty| ty.class_id() == Some(id));
                file_outline(self.db, file).classes.keys().copied().filter(extends).collect()
            }
            _ => permits,
        }
    }

    /// The method that launching `class` runs (JLS 12.1.4).
    pub fn main_method(&self, class: ClassId) -> Option<Arc<Method>> {
        let methods = self.methods_named(class, Name::new("main"));
        let candidates = methods.iter().filter(|method| !method.flags.is_private() && method.result == Ty::VOID);
        let taking = |params: &[Ty]| candidates.clone().find(|method| method.params[..] == *params);
        taking(&[known().string.array()]).or_else(|| taking(&[])).cloned()
    }

    /// The simple names of the classes in a package, as far as file names and indexes tell.
    pub fn top_level_classes(&self, package: Name) -> Vec<Name> {
        let prefix = format!("{package}.");
        let compiled = library::installed().into_iter().flat_map(|library| library.names(&prefix));
        let compiled = compiled.map(|name| &name[prefix.len()..]).filter(|name| !name.contains(['.', '$']));
        let sources =
            self.path.source_files(self.db, &package).filter_map(|file| file.path(self.db).file_stem()?.to_str());
        sources
            .chain(compiled)
            .map(Name::new)
            .chain(crate::class_path::top_level_classes(self.db, self.path, &package))
            .collect()
    }

    /// The library's public classes with this simple name.
    pub fn importable_classes(&self, name: Name) -> Vec<ClassId> {
        let names = library::installed().into_iter().flat_map(|library| library.names("java."));
        let matching =
            names.filter(|binary| binary.strip_suffix(&*name).is_some_and(|rest| rest.ends_with(['.', '$'])));
        matching.map(ClassId::new).filter(|&class| self.shape(class).flags.contains(Flags::PUBLIC)).collect()
    }

    /// The value of a constant variable (JLS 4.12.4).
    pub fn field_constant(&self, field: &Field) -> Option<Constant> {
        field.flags.is_final().then(|| self.initial_value(field))?
    }

    /// The value of a field's initializer, if that is a constant expression.
    pub fn initial_value(&self, field: &Field) -> Option<Constant> {
        let can_be_constant =
            field.flags.contains(Flags::HAS_VALUE) && (field.ty.prim().is_some() || field.ty == known().string);
        match can_be_constant.then(|| self.origin(field.class)).flatten() {
            Some(Origin::Source(file)) => {
                queries::field_constant(self.db, Unit { file, ..self.unit }, field.class, field.member?, field.name)
            }
            _ => field.constant.clone(),
        }
    }

    /// The supertypes that are initialized before `class`, in order, as far as they have code to run (JLS 12.4.2).
    pub fn initialized_before(&self, class: ClassId) -> Vec<ClassId> {
        fn interfaces(env: &Env<'_>, class: ClassId, seen: &mut FxHashSet<ClassId>, found: &mut Vec<ClassId>) {
            for interface in env.header(class).interfaces.iter().filter_map(|ty| ty.class_id()) {
                if seen.insert(interface) {
                    interfaces(env, interface, seen, found);
                    let has_default = env.members(interface).methods.iter().any(|it| it.flags.contains(Flags::DEFAULT));
                    found.extend((has_default && env.has_static_code(interface)).then_some(interface));
                }
            }
        }
        let superclass = self.header(class).superclass.and_then(Ty::class_id);
        let mut found: Vec<_> =
            superclass.filter(|&it| !self.is_subclass(it, class) && self.needs_initializing(it)).into_iter().collect();
        if !self.shape(class).is_interface() {
            interfaces(self, class, &mut FxHashSet::from_iter([class]), &mut found);
        }
        found
    }

    /// Whether any code runs when the class is initialized.
    pub fn needs_initializing(&self, class: ClassId) -> bool {
        *self
            .class(class)
            .needs_initializing
            .get_or_init(|| self.has_static_code(class) || !self.initialized_before(class).is_empty())
    }

    /// Whether initializing the class itself takes more than giving its fields constant values.
    pub fn has_static_code(&self, class: ClassId) -> bool {
        let is_computed = |field: &Arc<Field>| {
            field.flags.contains(Flags::STATIC | Flags::HAS_VALUE) && self.initial_value(field).is_none()
        };
        self.shape(class).flags.contains(Flags::STATIC_CODE) || self.members(class).fields.iter().any(is_computed)
    }
}
