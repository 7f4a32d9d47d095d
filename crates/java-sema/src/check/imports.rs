//! What a file's package and imports bring into scope (JLS 7.5).

use std::sync::Arc;

use itertools::Itertools;
use java_syntax::ast;
use smallvec::SmallVec;

use super::{Checker, range_of};
use crate::outline::{Import, ImportKind};
use crate::{ClassId, Env, Field, Flags, Method, Name, Platform, Symbol, jdk, library};

/// The embedded library's packages that are in other modules than `java.base`.
const OUTSIDE_BASE: [&str; 2] = ["java.awt", "java.util.logging"];

/// The packages that `import module` brings in.
fn module_packages(env: &Env<'_>, module: &str) -> Option<Vec<Name>> {
    match env.unit.platform {
        Platform::Jdk | Platform::Extended if jdk::installed().is_some() => jdk::installed()?.exported_packages(module),
        _ => {
            let classes = library::installed().filter(|_| matches!(module, "java.base" | "java.se"))?.names("java.");
            let packages = classes.filter_map(|name| Some(name.rsplit_once('.')?.0));
            let is_base = |package: &&str| !OUTSIDE_BASE.iter().any(|it| package.starts_with(it));
            Some(packages.filter(|it| module == "java.se" || is_base(it)).dedup().unique().map(Name::new).collect())
        }
    }
}

fn dotted(path: &[Name]) -> Name {
    Name::new(&path.iter().map(|name| name.as_str()).collect::<SmallVec<[_; 8]>>().join("."))
}

impl Checker<'_> {
    /// The class that a fully qualified name means.
    fn canonical_class(&self, path: &[Name]) -> Option<ClassId> {
        let top_level = |end: usize| ClassId(dotted(&path[..end]));
        let is_likely = |&end: &usize| end == path.len() || path[end - 1].starts_with(char::is_uppercase);
        let end = (2..=path.len()).filter(is_likely).find(|&end| self.env.exists(top_level(end)));
        let end = end.or_else(|| (2..=path.len()).rfind(|&end| self.env.exists_anywhere(top_level(end))))?;
        path[end..].iter().try_fold(top_level(end), |outer, &name| self.env.member_classes_named(outer, name).pop())
    }

    /// The classes that static imports take `name` from: by name, or else on demand.
    fn static_imports(&self, name: Name, is_on_demand: bool) -> impl Iterator<Item = ClassId> {
        let imports = self.env.outline.imports.iter().filter(|it| it.kind == ImportKind::Static);
        let by_name = imports.clone().filter(move |it| !is_on_demand && !it.is_on_demand).filter_map(move |it| {
            let (last, class) = it.path.split_last()?;
            self.canonical_class((*last == name).then_some(class)?)
        });
        let resolve = || imports.filter(|it| it.is_on_demand).filter_map(|it| self.canonical_class(&it.path)).collect();
        let on_demand = is_on_demand.then(|| self.opened_classes.get_or_init(resolve));
        by_name.chain(on_demand.into_iter().flatten().copied())
    }

    fn is_importable(&self, owner: ClassId, flags: Flags) -> bool {
        flags.is_static() && self.env.is_accessible(None, owner, flags, None)
    }

    fn imported<T: PartialEq>(&self, name: Name, find: impl Fn(ClassId) -> Vec<T>) -> Vec<T> {
        let mut found = Vec::new();
        for is_on_demand in [false, true] {
            for item in self.static_imports(name, is_on_demand).flat_map(&find) {
                if !found.contains(&item) {
                    found.push(item);
                }
            }
            if !found.is_empty() {
                break;
            }
        }
        found
    }

    pub(super) fn imported_fields(&self, name: Name) -> Vec<Arc<Field>> {
        let is_importable = |field: &Arc<Field>| self.is_importable(field.class, field.flags);
        self.imported(name, |class| self.env.fields_named(class, name).into_iter().filter(is_importable).collect())
    }

    /// Overloads from imports of both kinds compete, unless they have the same parameters.
    pub(super) fn imported_methods(&self, name: Name) -> Vec<Arc<Method>> {
        let mut found: Vec<Arc<Method>> = Vec::new();
        for is_on_demand in [false, true] {
            let by_name = found.len();
            for class in self.static_imports(name, is_on_demand) {
                for method in self.env.methods_named(class, name).iter() {
                    let is_shadowed =
                        found.contains(method) || found[..by_name].iter().any(|it| it.params == method.params);
                    if self.is_importable(method.class, method.flags) && !is_shadowed {
                        found.push(Arc::clone(method));
                    }
                }
            }
        }
        found
    }

    /// The classes that a simple name means outside all classes. More than one is an ambiguity.
    pub(super) fn file_type(&mut self, name: Name) -> Vec<ClassId> {
        if let Some(found) = self.file_types.get(&name) {
            return found.clone();
        }
        let found = self.find_file_type(name);
        self.file_types.insert(name, found.clone());
        found
    }

    fn find_file_type(&self, name: Name) -> Vec<ClassId> {
        let (env, outline) = (&self.env, self.env.outline);
        let sibling = ClassId(outline.package.join(name));
        let by_name = outline.imports.iter().filter(|it| !it.is_on_demand && it.path.last() == Some(&name));
        let declared = outline.classes.get(&sibling).filter(|class| !class.shape.flags.contains(Flags::IMPLICIT));
        let named =
            declared.map(|_| sibling).or_else(|| by_name.into_iter().find_map(|it| self.canonical_class(&it.path)));
        let is_sibling = || env.exists(sibling) && !env.shape(sibling).flags.contains(Flags::IMPLICIT);
        if let Some(class) = named.or_else(|| is_sibling().then_some(sibling)) {
            return vec![class];
        }
        let in_package = |package: Name| {
            Some(ClassId(package.join(name))).filter(|&class| env.exists(class) && env.is_class_accessible(None, class))
        };
        let on_demand = |import: &Import| {
            let in_class = || {
                let class = self.canonical_class(&import.path)?;
                // Inherited classes need headers, which may be the very thing that is being resolved.
                let member = match self.checks_bounds && import.kind == ImportKind::Static {
                    true => env.member_classes_named(class, name).pop(),
                    false => env.shape(class).member_classes.contains(&name).then(|| class.member(name)),
                };
                member.filter(|&member| env.is_class_accessible(None, member))
            };
            if env.package_exists(dotted(&import.path)) { in_package(dotted(&import.path)) } else { in_class() }
        };
        let imports = |is_module: bool| {
            outline.imports.iter().filter(move |it| it.is_on_demand && (it.kind == ImportKind::Module) == is_module)
        };
        let mut found: Vec<_> =
            imports(false).filter_map(on_demand).chain(in_package(Name::new("java.lang"))).collect();
        if found.is_empty() {
            let packages = imports(true).filter_map(|import| module_packages(env, &dotted(&import.path))).flatten();
            found.extend(packages.filter_map(in_package));
        }
        // The files of a named package are compiled together. Those in a plain folder may have nothing in common.
        let may_be_auxiliary = found.is_empty() || !(outline.package.is_empty() || env.unit.file.is_library(env.db));
        if may_be_auxiliary && !env.package_exists(name) && env.exists_anywhere(sibling) && is_sibling() {
            return vec![sibling];
        }
        found.into_iter().unique().collect()
    }

    /// Whether `name` is imported from something that does not exist, which is reported at the import.
    pub(super) fn has_broken_import(&self, name: Name) -> bool {
        self.env.outline.imports.iter().any(|import| match import.is_on_demand {
            true => !self.import_source_exists(import),
            false => import.path.last() == Some(&name) && !self.imports_something(import),
        })
    }

    fn import_source_exists(&self, import: &Import) -> bool {
        match import.kind {
            ImportKind::Module => module_packages(&self.env, &dotted(&import.path)).is_some(),
            ImportKind::Type if self.env.package_exists(dotted(&import.path)) => true,
            _ => self.canonical_class(&import.path).is_some(),
        }
    }

    fn imports_something(&self, import: &Import) -> bool {
        let Some((&name, outer)) = import.path.split_last() else { return true };
        let is_member = |class| {
            self.env.fields_named(class, name).iter().any(|field| self.is_importable(field.class, field.flags))
                || self
                    .env
                    .methods_named(class, name)
                    .iter()
                    .any(|method| self.is_importable(method.class, method.flags))
        };
        match (import.kind, self.canonical_class(&import.path)) {
            (ImportKind::Static, Some(class)) if self.env.shape(class).flags.is_static() => true,
            (ImportKind::Static, _) => self.canonical_class(outer).is_some_and(is_member),
            (_, class) => class.is_some(),
        }
    }

    pub(super) fn check_import(&mut self, decl: &ast::ImportDecl, position: usize) {
        let (import, Some(path)) = (Import::of(decl), decl.path()) else { return };
        let (range, full_name) = (range_of(&path), dotted(&import.path));
        let mut is_found =
            if import.is_on_demand { self.import_source_exists(&import) } else { self.imports_something(&import) };
        for (index, token) in path.segments().enumerate().filter(|_| import.kind != ImportKind::Module) {
            let prefix = &import.path[..=index];
            if let Some(class) =
                (!self.env.package_exists(dotted(prefix))).then(|| self.canonical_class(prefix)).flatten()
            {
                self.one_class(&[class], full_name, token.text_range());
                let is_canonical = class.name().replace('$', ".") == dotted(prefix).replace('$', ".");
                is_found &= is_canonical || (import.kind == ImportKind::Static && prefix.len() == import.path.len());
            } else if import.kind == ImportKind::Static && prefix.len() == import.path.len() {
                let field = self.imported_fields(prefix[index]).pop().map(Symbol::Field);
                let symbol = field.or_else(|| self.imported_methods(prefix[index]).pop().map(Symbol::Method));
                symbol.into_iter().for_each(|symbol| self.refer(token.text_range(), symbol));
            }
        }
        if !is_found {
            return self.error("unknown-import", range, format!("cannot find `{full_name}` to import"));
        }
        let class_of = |import: &Import| (!import.is_on_demand).then(|| self.canonical_class(&import.path)).flatten();
        let (Some(class), Some(&name)) = (class_of(&import), import.path.last()) else { return };
        let earlier = self.env.outline.imports[..position].iter();
        let earlier = earlier.filter(|it| it.path.last() == Some(&name) && it.kind == ImportKind::Type);
        let own =
            Some(ClassId(self.env.outline.package.join(name))).filter(|it| self.env.outline.classes.contains_key(it));
        if let Some(other) = earlier.filter_map(class_of).chain(own).find(|&other| other != class) {
            self.error(
                "duplicate-declaration",
                range,
                format!("`{name}` already means `{}` in this file", other.name()),
            );
        }
    }
}
