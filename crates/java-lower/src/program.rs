//! A whole program as a source of items: the user's classes lowered on demand, then the library's.

use std::cell::RefCell;

use base_db::{Db, SourceFile, TextSize};
use ir::{Builder, Constant, Item, Source, Symbol, Unavailable};
use itertools::Itertools;
use java_sema::{ClassId, Code, Env, Origin, Ty, Unit, file_outline, member_body, member_places};
use rustc_hash::{FxHashMap, FxHashSet};

use crate::bytecode::{self, Absent};
use crate::emitter::UNSUPPORTED;
use crate::intrinsics::{USER_CLASSES, USER_LITERALS, USER_MAIN};
use crate::names::{self, named_type};
use crate::{calls, lower_class, mirrors};

/// The library functions that the compiler's fixed names stand for, with their parameters.
const ALIASES: [(&str, &str, &[ir::Ty]); 5] = [
    (ir::names::MAIN, "Launcher::run()", &[]),
    (ir::names::STACK_OVERFLOW, "Checks::stackOverflow()", &[]),
    (ir::names::OUT_OF_MEMORY, "Checks::outOfMemory()", &[]),
    (ir::names::INITIALIZER_THREW, "Checks::initializerThrew(java.lang.Throwable)", &[ir::Ty::Ref]),
    (ir::names::INITIALIZER_FAILED, "Checks::initializerFailed(long)", &[ir::Ty::I64]),
];

pub struct Program<'db, Library> {
    env: Env<'db>,
    library: Library,
    items: RefCell<FxHashMap<Symbol, Item>>,
    lowered: RefCell<FxHashSet<ClassId>>,
    absent: Absent,
}

/// The class that launching `file` starts: its first, or the one named after it, or any with a `main`.
pub fn main_class(db: &dyn Db, file: SourceFile) -> Option<ClassId> {
    let env = Env::new(db, Unit::embedded(file));
    let classes = || env.outline.classes.values().map(|class| &class.shape);
    let named = classes().filter(|shape| file.path(db).file_stem() == Some(shape.name.as_str().as_ref()));
    classes()
        .take(1)
        .chain(named)
        .chain(classes())
        .map(|shape| shape.id)
        .find(|&class| env.main_method(class).is_some())
}

/// The name of the function that holds `offset`.
pub fn function_at(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<Symbol> {
    let mut places = file_outline(db, file).classes.keys().flat_map(|&class| member_places(db, file, class));
    let place = places.find(|place| place.range.contains_inclusive(offset))?;
    let unit = Unit::embedded(file);
    match &member_body(db, unit, place.class, place.member).code {
        Code::None => None,
        Code::Method { method, .. } => Some(names::function(&Env::new(db, unit), method)),
        code if code.is_static() => Some(names::member(place.class.name(), "<clinit>()")),
        _ => Some(calls::field_initializer(place.class)),
    }
}

impl<'db, Library: Source> Program<'db, Library> {
    pub fn new(db: &'db dyn Db, entry: SourceFile, library: Library) -> Self {
        Program {
            env: Env::new(db, Unit::embedded(entry)),
            library,
            items: RefCell::default(),
            lowered: RefCell::default(),
            absent: Absent::default(),
        }
    }

    /// Calls the `main` method, on a new instance if it is not static.
    fn user_main(&self) -> Result<ir::Function, Unavailable> {
        let env = &self.env;
        let found = main_class(env.db, env.unit.file).and_then(|class| Some((class, env.main_method(class)?)));
        let (class, method) =
            found.ok_or_else(|| Unavailable::Unsupported("no class in this file has a `main` method".into()))?;
        let (mut b, mut args) = (Builder::new(USER_MAIN, &[], ir::Ty::Void), Vec::new());
        if env.needs_initializing(class) {
            b.emit(ir::Op::Initialize(class.name().into()), ir::Ty::Void, &[]);
        }
        if !method.flags.is_static() {
            if env.members(class).accessor(java_sema::known().init).is_none() || env.shape(class).flags.is_abstract() {
                return Err(Unavailable::Unsupported(format!(
                    "`{class}` has an instance `main`, but cannot be made without arguments"
                )));
            }
            args.push(b.new_object(class.name()));
            b.call(names::member(class.name(), "<init>()"), ir::Ty::Void, &args);
        }
        if !method.params.is_empty() {
            args.push(b.call(names::support("Launcher::arguments()"), ir::Ty::Ref, &[]));
        }
        b.call(names::function(env, &method), ir::Ty::Void, &args);
        b.ret(None);
        Ok(b.finish())
    }

    /// A function that gives an array of what `find` collects from each of the program's classes.
    fn gather(&self, name: &str, array: &str, find: impl Fn(SourceFile, ClassId) -> Vec<Constant>) -> Item {
        let files = java_sema::reached_files(self.env.db, self.env.unit.file).into_iter();
        let classes =
            files.flat_map(|file| file_outline(self.env.db, file).classes.keys().map(move |&class| (file, class)));
        let values: Vec<_> = classes.flat_map(|(file, class)| find(file, class)).unique().collect();
        let mut b = Builder::new(name, &[], ir::Ty::Ref);
        let length = b.constant(values.len() as i32);
        let array = b.new_array(array, length);
        for (index, value) in (0..).zip(values) {
            let (index, value) = (b.constant(Constant::I32(index)), b.constant(value));
            b.store(ir::Access::element(ir::Storage::Ref), &[array, index], value);
        }
        b.ret(Some(array));
        Item::Function(b.finish())
    }

    fn string_literals(&self, file: SourceFile, class: ClassId) -> Vec<Constant> {
        let places = member_places(self.env.db, file, class).into_iter();
        let exprs = places.flat_map(|place| &member_body(self.env.db, Unit::embedded(file), class, place.member).exprs);
        exprs
            .filter_map(|expr| expr.constant.as_ref().map(names::constant))
            .filter(|it| it.ty() == ir::Ty::Ref)
            .collect()
    }

    fn user_item(&self, name: Symbol, owner: &str) -> Option<Item> {
        let member_class =
            owner.split_once('-').and_then(|(member, _)| member.rsplit_once('$')).map_or(owner, |it| it.0);
        let class = ClassId::new(member_class);
        if self.lowered.borrow_mut().insert(class)
            && let Some(Origin::Source(file)) = self.env.origin(class)
        {
            self.items
                .borrow_mut()
                .extend(lower_class(self.env.db, file, class).into_iter().map(|item| (item.name(), item)));
        }
        if !self.items.borrow().contains_key(&name) {
            let mut items = bytecode::lower(&self.env, &self.absent, class, name);
            items.extend(self.absent.items(class));
            self.items.borrow_mut().extend(items.into_iter().map(|item| (item.name(), item)));
        }
        self.items.borrow().get(&name).cloned()
    }
}

impl<Library: Source> Source for Program<'_, Library> {
    fn item(&self, name: Symbol) -> Result<Item, Unavailable> {
        if let Some(reason) = name.strip_prefix(UNSUPPORTED) {
            return Err(Unavailable::Unsupported(reason.to_owned()));
        } else if let Some(&(_, target, params)) = ALIASES.iter().find(|alias| alias.0 == name) {
            let mut b = Builder::new(name, params, ir::Ty::Void);
            let args = b.function().params().to_vec();
            b.call(names::support(target), ir::Ty::Void, &args);
            b.ret(None);
            return Ok(Item::Function(b.finish()));
        }
        let (owner, member) = name.split_once("::").unwrap_or((&name, ""));
        let is_structural = owner.ends_with("[]") || (member == "class" && !named_type(owner).is_reference());
        match (name.as_str(), member) {
            (USER_MAIN, _) => self.user_main().map(Item::Function),
            (USER_CLASSES, _) => Ok(self.gather(USER_CLASSES, "java.lang.Class[]", |_, class| {
                vec![Constant::Object(names::mirror(Ty::raw(class)))]
            })),
            (USER_LITERALS, _) => {
                Ok(self.gather(USER_LITERALS, "java.lang.String[]", |file, class| self.string_literals(file, class)))
            }
            (_, "class") if is_structural => Ok(Item::Object(mirrors::structural(named_type(owner)))),
            (_, "") if is_structural => Ok(Item::Class(mirrors::array_class(named_type(&owner[..owner.len() - 2])))),
            _ => self.library.item(name).or_else(|_| self.user_item(name, owner).ok_or(Unavailable::Unknown)),
        }
    }
}
