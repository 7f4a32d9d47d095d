//! Which files of each language a program has.

use base_db::{Db, Language, SourceFile};
use indexmap::IndexSet;
use java_sema::{Origin, Platform};
use ts_sema::Shape;
use ts_syntax::{Node, SyntaxKind::*};

use crate::c::{self, CFunction};
use crate::locate::{self, JavaModule, Stub};

/// The specifiers in `file` that start with `scheme`.
pub(crate) fn foreign_imports<'db>(db: &'db dyn Db, file: SourceFile, scheme: &'static str) -> Vec<Node<'db>> {
    let text = file.text(db);
    let is_quoted = |(at, _): (usize, &str)| text[..at].ends_with(['"', '\'', '`']);
    if file.language(db) != Some(Language::TypeScript) || !text.match_indices(scheme).any(is_quoted) {
        return Vec::new();
    }
    let is_specifier =
        |node: &Node<'_>| node.is(MODULE_SOURCE) || node.is_string() && node.parent().parent().is(IMPORT_CALL);
    ts_sema::parse(db, file)
        .compact()
        .nodes()
        .filter(is_specifier)
        .filter(|it| it.spelling().starts_with(scheme))
        .collect()
}

fn java_imports(db: &dyn Db, file: SourceFile) -> impl Iterator<Item = (Node<'_>, JavaModule)> {
    let resolve = move |specifier: Node<'_>| JavaModule::resolve(db, file, specifier.spelling().strip_prefix("java:")?);
    foreign_imports(db, file, "java:").into_iter().filter_map(move |specifier| Some((specifier, resolve(specifier)?)))
}

/// The files in the other language that `file` refers to directly. A stub refers to its module.
pub fn foreign_files(db: &dyn Db, file: SourceFile) -> Vec<SourceFile> {
    let mut files = Vec::from_iter(Stub::of(db, file).map(|stub| stub.script));
    for (specifier, module) in java_imports(db, file) {
        let (env, statement) = (locate::signatures(db, &module.root), specifier.parent());
        let named: Vec<Node<'_>> = statement.all(IMPORT_SPECIFIER).chain(statement.all(EXPORT_SPECIFIER)).collect();
        let is_used = |name: &str| match named[..] {
            [] => !statement.is(IMPORT_DECL) || file.text(db).contains(name),
            _ => named.iter().any(|part| part.nth(0).spelling() == name),
        };
        let origins =
            module.classes(&env).filter(|class| is_used(class.without_package())).filter_map(|it| env.origin(it));
        files.extend(origins.filter_map(|origin| if let Origin::Source(file) = origin { Some(file) } else { None }));
    }
    files
}

/// All that some files reach, in any language.
pub struct Parts {
    pub(crate) entry: SourceFile,
    pub(crate) files: IndexSet<SourceFile>,
    pub(crate) java_modules: Vec<JavaModule>,
    pub(crate) c_functions: Vec<CFunction>,
    /// Where Java's classes are looked up from, if the program has any.
    pub java_entry: Option<SourceFile>,
    /// The TypeScript entry, and then the modules that Java calls.
    pub script_roots: Vec<SourceFile>,
}

impl Parts {
    /// `roots` must not be empty, and its first is the entry.
    pub fn reached_from(db: &dyn Db, roots: &[SourceFile]) -> Parts {
        let (entry, mut files, mut next) = (roots[0], IndexSet::from_iter(roots.iter().copied()), 0);
        while let Some(&file) = files.get_index(next) {
            files.extend(direct_references(db, file).iter().chain(&foreign_files(db, file)));
            next += 1;
        }
        let imports = files.iter().flat_map(|&file| java_imports(db, file).map(move |(_, module)| (file, module)));
        let imports: Vec<(SourceFile, JavaModule)> = imports.collect();
        let with_sources =
            imports.iter().find(|(file, module)| locate::source_root(db, *file, &module.package).is_some());
        let is_java = entry.language(db) == Some(Language::Java);
        let anchor = with_sources.or(imports.first()).map(|(_, module)| locate::anchor(db, &module.root));
        let called = files.iter().filter_map(|&file| Some(Stub::of(db, file)?.script));
        Parts {
            entry,
            c_functions: files.iter().flat_map(|&file| c::functions(db, file)).collect(),
            java_entry: if is_java { Some(entry) } else { anchor },
            script_roots: (!is_java).then_some(entry).into_iter().chain(called).collect(),
            java_modules: imports.into_iter().map(|(_, module)| module).collect(),
            files,
        }
    }

    /// A quick test that passes if `file` itself imports from the other language.
    pub fn may_cross(db: &dyn Db, file: SourceFile) -> bool {
        file.text(db).contains(if file.language(db) == Some(Language::Java) { " ts." } else { "java:" })
    }

    /// Whether `file` itself calls another language.
    pub fn is_at_border(db: &dyn Db, file: SourceFile) -> bool {
        !foreign_imports(db, file, "java:").is_empty()
            || !c::functions(db, file).is_empty()
            || Parts::may_cross(db, file) && direct_references(db, file).iter().any(|used| used.is_generated(db))
    }

    pub fn java_files(&self, db: &dyn Db) -> Vec<SourceFile> {
        self.files.iter().copied().filter(|file| file.language(db) == Some(Language::Java)).collect()
    }

    pub fn has_one_language(&self) -> bool {
        self.c_functions.is_empty() && (self.java_entry.is_none() || self.script_roots.is_empty())
    }
}

fn direct_references(db: &dyn Db, file: SourceFile) -> &[SourceFile] {
    match file.language(db) {
        Some(Language::Java) => &java_sema::check_unit(db, file, Platform::Embedded).uses,
        Some(Language::TypeScript) => ts_sema::imported_files(db, file),
        None => &[],
    }
}
