//! Joins both front ends' items into one program, and adds the code that crosses between them.
//!
//! That code is ordinary `hir` marked as library code, so the optimiser copies it for each hot call, sees
//! through its tests and inlines what is left. Like the front ends it makes an item only when asked.
//!
//! A Java object reaches TypeScript in a *wrapper*, which the object remembers, so that identity holds.
//! A TypeScript value reaches Java in an *adapter*. `crates/stdlib/ts/border` has what needs no types.

mod adapters;
mod c_calls;
mod collections;
mod dispatch;
mod glue;
mod rewrite;
mod script_calls;
mod to_java;
mod to_script;
mod type_arguments;
mod views;

use std::cell::RefCell;
use std::rc::Rc;

use base_db::{Db, Language, SourceFile};
use indexmap::IndexSet;
use ir::{Item, Source, Symbol, Unavailable};
use java_sema::{ClassId, Env, Unit};
use rustc_hash::{FxHashMap, FxHashSet};

use self::glue::Glue;
use self::script_calls::ScriptClass;
use crate::{Parts, locate};

const JAVA_EXPORT: &str = "border.class:";
const C_EXPORT: &str = "border.c:";

type Made = Result<Item, Unavailable>;
type Definition<'db> = Rc<dyn Fn(&Linker<'db>, Symbol) -> Made + 'db>;

pub struct Linker<'db> {
    db: &'db dyn Db,
    pub(crate) parts: Parts,
    pub(crate) env: Env<'db>,
    script: Option<ts_lower::Program<'db>>,
    java: Option<Box<dyn Source + 'db>>,
    definitions: RefCell<FxHashMap<Symbol, Definition<'db>>>,
    /// All that TypeScript can name. No code is made for a Java member with any other name.
    words: FxHashSet<Symbol>,
    stubs: FxHashMap<ClassId, ScriptClass>,
    /// For a TypeScript class's prototype, the class of its instances' adapters.
    adapter_classes: FxHashMap<Symbol, Symbol>,
    /// The classes that C may see the fields of.
    pub(crate) c_structs: IndexSet<ClassId>,
}

/// What the names of the items for a `java:` or `c:` module's exports start with.
pub fn export_prefix(specifier: &str) -> Option<Symbol> {
    let prefix = match specifier.split_once(':')? {
        ("java", "") => JAVA_EXPORT.to_owned(),
        ("java", name) => format!("{JAVA_EXPORT}{}.", name.split('/').next()?).replace(":.", ":"),
        ("c", _) => format!("{C_EXPORT}{specifier}:"),
        _ => return None,
    };
    Some(prefix.as_str().into())
}

fn path_of(db: &dyn Db, file: SourceFile) -> Symbol {
    file.path(db).to_string_lossy().as_ref().into()
}

impl<'db> Linker<'db> {
    /// `script` starts from the script roots of `parts`, and `java` from its Java entry.
    pub fn new(
        db: &'db dyn Db,
        parts: Parts,
        mut script: Option<ts_lower::Program<'db>>,
        java: Option<Box<dyn Source + 'db>>,
    ) -> Linker<'db> {
        if parts.files.iter().any(|file| file.is_generated(db)) {
            script.iter_mut().for_each(|script| script.allow_calls_from_java(!parts.java_modules.is_empty()));
        }
        let home =
            parts.java_entry.unwrap_or_else(|| locate::anchor(db, &base_db::Project::containing(db, parts.entry).root));
        let mut linker = Linker {
            db,
            env: Env::new(db, Unit { file: home, platform: java_sema::build_platform(db, &parts.java_files(db)) }),
            words: script.iter().filter(|_| java.is_some()).flat_map(|script| script.words()).collect(),
            parts,
            script,
            java,
            definitions: RefCell::default(),
            stubs: FxHashMap::default(),
            adapter_classes: FxHashMap::default(),
            c_structs: IndexSet::new(),
        };
        linker.define_c_functions();
        if linker.is_mixed() {
            linker.words.extend(["toString", "equals", "hashCode"].map(Symbol::from));
            linker.define_stubs();
            linker.find_adapted_classes();
            linker.define_support();
        }
        linker
    }

    fn is_mixed(&self) -> bool {
        self.script.is_some() && self.java.is_some()
    }

    fn starts_in_java(&self) -> bool {
        self.parts.entry.language(self.db) == Some(Language::Java)
    }

    fn script(&self) -> &ts_lower::Program<'db> {
        self.script.as_ref().expect("only a program with TypeScript in it crosses to that")
    }

    fn is_named(&self, name: &str) -> bool {
        self.words.contains(&Symbol::from(name))
    }

    /// Registers how to make the item `name`, unless that is known.
    fn define(&self, name: impl AsRef<str>, make: impl Fn(&Linker<'db>, Symbol) -> Made + 'db) -> Symbol {
        let name = Symbol::from(name.as_ref());
        self.definitions.borrow_mut().entry(name).or_insert_with(|| Rc::new(make));
        name
    }

    fn define_item(&self, item: Item) -> Symbol {
        self.define(item.name(), move |_, _| Ok(item.clone()))
    }

    fn define_function(
        &self,
        name: impl AsRef<str>,
        params: &[ir::Ty],
        result: ir::Ty,
        body: impl Fn(&mut Glue<'_, 'db>) + 'db,
    ) -> Symbol {
        let params = params.to_vec();
        self.define(name, move |linker, name| {
            let mut glue = Glue::new(linker, name, &params, result);
            body(&mut glue);
            Ok(Item::Function(glue.b.finish()))
        })
    }

    /// A function that cannot be built, so that a call of it is an error at that place.
    fn unsupported(&self, reason: String) -> Symbol {
        self.define(format!("border.unsupported: {reason}"), move |_, _| Err(Unavailable::Unsupported(reason.clone())))
    }

    fn java_item(&self, name: Symbol) -> Made {
        self.java.as_ref().map_or(Err(Unavailable::Unknown), |java| java.item(name))
    }

    /// Java's `main` and hooks serve if the program starts there. Its hooks also serve a mixed one.
    fn is_javas(&self, name: Symbol) -> bool {
        self.java.is_some() && (name.starts_with("hook.") || name == ir::names::MAIN && self.starts_in_java())
    }
}

impl Source for Linker<'_> {
    fn item(&self, name: Symbol) -> Made {
        let definition = self.definitions.borrow().get(&name).cloned();
        if let Some(make) = definition {
            return make(self, name);
        }
        let script = self.script.as_ref().filter(|_| !self.is_javas(name));
        match script.map_or(Err(Unavailable::Unknown), |script| script.item(name)) {
            Ok(item) if self.is_mixed() => Ok(self.rewrite_script_item(item)),
            Err(Unavailable::Unknown) => match (name.strip_prefix(JAVA_EXPORT), name.strip_prefix(C_EXPORT)) {
                (Some(class), _) => self.java_export(name, class),
                (_, Some(export)) => self.c_export(name, export),
                _ => self.rewrite_java_item(self.java_item(name)?),
            },
            other => other,
        }
    }

    fn warnings(&self) -> Vec<(ir::Position, String)> {
        self.script.iter().flat_map(Source::warnings).chain(self.java.iter().flat_map(|java| java.warnings())).collect()
    }
}
