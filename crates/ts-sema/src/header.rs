//! How a file joins a program. Most files say that in their first lines, so a program loads without parsing the rest.

use std::sync::Arc;

use base_db::{Db, Language, SourceFile};
use memchr::memmem;
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use ts_syntax::{Node, SyntaxKind::*};

use crate::binder::{GLOBALS, Module};
use crate::config::config_of;
use crate::outline::{bound_module, is_module_by_place};
use crate::parsed::dialect_of;
use crate::resolve::{Purpose, Resolved, resolve_module};
use crate::shape::Shape;

/// What a file refers to, and the globals that it adds.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Header {
    pub(crate) imports: FxHashMap<SmolStr, Resolved>,
    /// The files among `imports`, in source order.
    pub(crate) imported_files: Vec<SourceFile>,
    /// Each `/// <reference>`, as its attribute's name and value.
    pub(crate) references: Vec<(SmolStr, SmolStr)>,
    pub(crate) globals: Vec<SmolStr>,
    pub(crate) is_module: bool,
    /// The module that its JSX imports without saying so.
    pub(crate) jsx_runtime: Option<SourceFile>,
}

impl Header {
    pub(crate) fn may_add_globals(&self) -> bool {
        !self.is_module || !self.globals.is_empty() || !self.references.is_empty()
    }
}

#[salsa::tracked]
pub(crate) fn file_header(db: &dyn Db, file: SourceFile) -> Arc<Header> {
    let start = bound_start(db, file);
    let module = start.as_ref().unwrap_or_else(|| bound_module(db, file));
    let tree = &*module.tree;
    let (mut imports, mut imported_files) = (FxHashMap::default(), Vec::new());
    let specifier_of = |node| match Node::kind(node) {
        MODULE_SOURCE => Some(node),
        IMPORT_CALL => node.items(ARG_LIST).next().filter(|argument| argument.is_string()),
        MODULE_DECL if module.is_module => node.child(LITERAL_NAME),
        _ => None,
    };
    for specifier in tree.nodes().filter_map(specifier_of).map(Shape::spelling) {
        let resolved = match file.is_built_in(db) {
            true => crate::resolve::builtin_name(&specifier).map(|name| Resolved::Builtin(name.to_owned())),
            false => resolve_module(db, file, &specifier, Purpose::Types),
        };
        // Generated files add no globals, so they are left until a name leads there.
        if let Some(Resolved::File(target)) = resolved
            && !target.is_generated(db)
        {
            imported_files.push(target);
        }
        imports.extend(resolved.map(|resolved| (specifier.into(), resolved)));
    }
    let references = tree.comments(tree.gap_before(0)).filter_map(|(_, comment)| reference(comment)).collect();
    let runtime = tree.dialect().jsx.then(|| config_of(db, file).jsx_runtime.as_ref()).flatten();
    let jsx_runtime = match runtime.and_then(|runtime| resolve_module(db, file, runtime, Purpose::Types)) {
        Some(Resolved::File(runtime)) => Some(runtime),
        _ => None,
    };
    imported_files.extend(jsx_runtime);
    Arc::new(Header {
        jsx_runtime,
        imports,
        imported_files,
        references,
        is_module: module.is_module,
        globals: module.exports(GLOBALS).keys().cloned().collect(),
    })
}

/// The first statements of a module, if no later one can name a module or add a global.
fn bound_start(db: &dyn Db, file: SourceFile) -> Option<Module> {
    let (text, dialect) = (file.text(db), dialect_of(db, file));
    if dialect.declarations || file.language(db) != Some(Language::TypeScript) {
        return None;
    }
    let always_module = is_module_by_place(db, file);
    let first_export = (!always_module).then(|| text.find("export")).flatten();
    let through = last_linking_word(text).max(first_export).unwrap_or(0);
    // Past the middle, the whole tree is the better buy, since it is kept.
    let start = (through < text.len() / 2).then(|| ts_syntax::parse_start(file.shared_text(db), dialect, through))?;
    Some(Module::bind(Arc::new(start), always_module)).filter(|module| module.is_module)
}

/// Where the last `import`, `declare` or `from "…"` may be. Comments and strings can only make it later than it is.
fn last_linking_word(text: &str) -> Option<usize> {
    let last = |word: &str, may_follow: fn(&str) -> bool| {
        let starts = memmem::find_iter(text.as_bytes(), word);
        starts.filter(|start| may_follow(&text[start + word.len()..])).last()
    };
    let ends_word = |rest: &str| !rest.starts_with(ts_syntax::is_identifier_part);
    let starts_specifier = |rest: &str| rest.trim_start().starts_with(['"', '\'', '/', '\u{feff}']);
    last("import", ends_word).max(last("declare", ends_word)).max(last("from", starts_specifier))
}

fn reference(comment: &str) -> Option<(SmolStr, SmolStr)> {
    let (name, rest) = comment.strip_prefix("///")?.trim_start().strip_prefix("<reference")?.split_once('=')?;
    Some((name.trim().into(), rest.split(['"', '\'']).nth(1)?.into()))
}

/// The files whose types `file` imports directly.
pub fn imported_files(db: &dyn Db, file: SourceFile) -> &[SourceFile] {
    &file_header(db, file).imported_files
}
