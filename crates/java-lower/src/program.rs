//! A whole program as a source of items: the user's classes lowered on demand, then the library's.

use std::cell::{OnceCell, RefCell};
use std::sync::Arc;

use base_db::{Db, SourceFile, TextSize};
use ir::{Builder, Constant, Item, Source, Symbol, Text, Unavailable};
use java_sema::{ClassId, Code, Env, Origin, Ty, Unit, file_outline, member_body, member_places};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use crate::bytecode::{self, Absent};
use crate::emitter::UNSUPPORTED;
use crate::intrinsics::{USER_CLASSES, USER_LITERALS, USER_MAIN, USER_RESOURCES};
use crate::names::{self, named_type};
use crate::reflection::{self, Mentions};
use crate::{calls, lower_class, mirrors, resources};

/// The library functions that the compiler's fixed names stand for, with their parameters.
const ALIASES: [(&str, &str, &[ir::Ty]); 5] = [
    (ir::names::MAIN, "Launcher::run()", &[]),
    (ir::names::STACK_OVERFLOW, "Checks::stackOverflow()", &[]),
    (ir::names::OUT_OF_MEMORY, "Checks::outOfMemory()", &[]),
    (ir::names::INITIALIZER_THREW, "Checks::initializerThrew(java.lang.Throwable)", &[ir::Ty::Ref]),
    (ir::names::INITIALIZER_FAILED, "Checks::initializerFailed(long)", &[ir::Ty::I64]),
];

type SharedItems = FxHashMap<Symbol, Arc<Item>>;

pub struct Program<'db, Library> {
    env: Env<'db>,
    files: Vec<SourceFile>,
    mentions: OnceCell<Mentions>,
    library: Library,
    /// What has been made so far that has no source.
    items: RefCell<FxHashMap<Symbol, Item>>,
    lowered: RefCell<FxHashMap<ClassId, Option<&'db SharedItems>>>,
    /// The items that were lowered ahead. A build asks for most of them, and this is the quickest way to each.
    ahead: FxHashMap<Symbol, &'db Arc<Item>>,
    absent: Absent,
}

/// Kept from build to build, until the class's file changes or a declaration that it uses.
#[salsa::tracked(returns(ref), no_eq)]
fn class_items(db: &dyn Db, unit: Unit, class: ClassId) -> SharedItems {
    lower_class(db, unit, class).into_iter().map(|item| (item.name(), Arc::new(item))).collect()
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
        Program::of_files(db, entry, java_sema::reached_files(db, entry), library)
    }

    /// `files` are all of the program's, some of which only another language may reach.
    pub fn of_files(db: &'db dyn Db, entry: SourceFile, files: Vec<SourceFile>, library: Library) -> Self {
        Program {
            env: Env::new(db, Unit { file: entry, platform: java_sema::build_platform(db, &files) }),
            files,
            mentions: OnceCell::new(),
            library,
            items: RefCell::default(),
            lowered: RefCell::default(),
            ahead: FxHashMap::default(),
            absent: Absent::default(),
        }
    }

    /// Lowers the classes of the program's own files on all threads, ahead of the demand for them.
    pub fn lowered_ahead(mut self) -> Self {
        let (db, platform) = (self.env.db, self.env.unit.platform);
        let files = Vec::from_iter(self.files.iter().copied().filter(|file| !file.is_built_in(db)));
        files.par_iter().for_each_with(db.snapshot(), |db, &file| {
            file_outline(db, file)
                .classes
                .keys()
                .for_each(|&class| _ = class_items(db, Unit { file, platform }, class));
        });
        for file in files {
            for &class in file_outline(db, file).classes.keys() {
                let is_chosen = matches!(self.env.origin(class), Some(Origin::Source(origin)) if origin == file);
                if is_chosen && self.library.shared_item(class.name().into()).is_err() {
                    let items = class_items(db, Unit { file, platform }, class);
                    self.ahead.extend(items.iter().map(|(&name, item)| (name, item)));
                }
            }
        }
        self
    }

    /// An entry that declares nothing stands for the first jar on its class path.
    fn main_class(&self) -> Option<ClassId> {
        match self.env.outline.classes.is_empty() {
            true => self.env.manifest_main_class(),
            false => main_class(self.env.db, self.env.unit.file),
        }
    }

    /// Calls the `main` method, on a new instance if it is not static.
    fn user_main(&self) -> Result<ir::Function, Unavailable> {
        let env = &self.env;
        let found = self.main_class().and_then(|class| Some((class, env.main_method(class)?)));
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

    /// A function that gives an array of `values`.
    fn gather(name: &str, array: &str, values: impl IntoIterator<Item = Constant>) -> [Item; 2] {
        let (object, elements) = (names::member(name, "array"), values.into_iter().collect());
        let mut b = Builder::new(name, &[], ir::Ty::Ref);
        let value = b.constant(Constant::Object(object));
        b.ret(Some(value));
        let array = ir::Object { name: object, class: array.into(), elements, ..Default::default() };
        [Item::Function(b.finish()), Item::Object(array)]
    }

    fn mentions(&self) -> &Mentions {
        self.mentions.get_or_init(|| Mentions::collect(&self.env, &self.files, self.main_class()))
    }

    /// The items behind `name`, if it is one of the tables that describe the whole program.
    fn table(&self, name: &str) -> Option<[Item; 2]> {
        const STRINGS: &str = "java.lang.String[]";
        Some(match name {
            USER_CLASSES => {
                let mirrors = self.mentions().findable.iter().map(|&it| Constant::Object(names::mirror(Ty::raw(it))));
                Self::gather(name, "java.lang.Class[]", mirrors)
            }
            USER_LITERALS => Self::gather(name, STRINGS, self.mentions().own_words().map(|it| Text::new(it).into())),
            USER_RESOURCES => {
                let texts = resources::all(&self.env, self.mentions().own_words())
                    .into_iter()
                    .flat_map(|(name, bytes)| [Text::new(&name), Text::from_units(bytes.into_iter().map(u16::from))]);
                Self::gather(name, STRINGS, texts.map(Constant::from))
            }
            _ => return None,
        })
    }

    fn user_item(&self, name: Symbol, owner: &str) -> Result<Arc<Item>, Unavailable> {
        let member_class =
            owner.split_once('-').and_then(|(member, _)| member.rsplit_once('$')).map_or(owner, |it| it.0);
        let class = ClassId::new(member_class);
        let add = |items: Vec<Item>| self.items.borrow_mut().extend(items.into_iter().map(|item| (item.name(), item)));
        let from_source = *self.lowered.borrow_mut().entry(class).or_insert_with(|| match self.env.origin(class)? {
            Origin::Source(file) => Some(class_items(self.env.db, Unit { file, ..self.env.unit }, class)),
            _ => None,
        });
        if let Some(item) = from_source.and_then(|items| items.get(&name)) {
            return Ok(Arc::clone(item));
        }
        if !self.items.borrow().contains_key(&name) {
            if let Some(damage) =
                self.env.damage(class).filter(|_| !matches!(self.env.origin(class), Some(Origin::Source(_))))
            {
                return Err(Unavailable::Unsupported(damage));
            }
            let table = self.table(&name).map(Vec::from);
            let reflective = table.or_else(|| reflection::lower(&self.env, || self.mentions(), class, name));
            add(reflective.map_or_else(|| bytecode::lower(&self.env, &self.absent, class, name), Ok)?);
            add(self.absent.items(class));
        }
        self.items.borrow().get(&name).cloned().map(Arc::new).ok_or(Unavailable::Unknown)
    }
}

impl<Library: Source> Source for Program<'_, Library> {
    fn warnings(&self) -> Vec<(ir::Position, String)> {
        let nowhere = ir::Position { scope: "".into(), file: "".into(), line: 0, start: 0, end: 0, caller: None };
        self.absent.summary().map(|summary| (nowhere, summary)).into_iter().collect()
    }

    fn item(&self, name: Symbol) -> Result<Item, Unavailable> {
        self.shared_item(name).map(Arc::unwrap_or_clone)
    }

    fn shared_item(&self, name: Symbol) -> Result<Arc<Item>, Unavailable> {
        if let Some(&item) = self.ahead.get(&name) {
            return Ok(Arc::clone(item));
        } else if let Some(reason) = name.strip_prefix(UNSUPPORTED) {
            return Err(Unavailable::Unsupported(reason.to_owned()));
        } else if let Some(&(_, target, params)) = ALIASES.iter().find(|alias| alias.0 == name) {
            let mut b = Builder::new(name, params, ir::Ty::Void);
            let args = b.function().params().to_vec();
            b.call(names::support(target), ir::Ty::Void, &args);
            b.ret(None);
            return Ok(Item::Function(b.finish()).into());
        }
        let (owner, member) = name.split_once("::").unwrap_or((&name, ""));
        let is_structural = owner.ends_with("[]") || (member == "class" && !named_type(owner).is_reference());
        let item = match (name.as_str(), member) {
            (USER_MAIN, _) => Item::Function(self.user_main()?),
            (_, "class") if is_structural => Item::Object(mirrors::structural(named_type(owner))),
            (_, "") if is_structural => Item::Class(mirrors::array_class(named_type(&owner[..owner.len() - 2]))),
            _ => return self.library.shared_item(name).or_else(|_| self.user_item(name, owner)),
        };
        Ok(item.into())
    }
}
