//! What other files can see of a file. Edits that change none of it stop here.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use base_db::{Db, SourceFile};
use rustc_hash::FxHashMap;
use smol_str::SmolStr;
use ts_syntax::{Node, SyntaxKind::*};

use crate::binder::{GLOBALS, Module};
use crate::config::config_of;
use crate::resolve::{Purpose, Resolved, is_commonjs, resolve_module};
use crate::shape::Shape;

#[salsa::tracked(no_eq)]
pub(crate) fn bound_module(db: &dyn Db, file: SourceFile) -> Arc<Module> {
    let tree = Arc::clone(&crate::parse(db, file).compact);
    let is_module = || config_of(db, file).folder.is_none() || is_commonjs(db, file) == Some(false);
    let always_module = !tree.dialect().declarations && is_module();
    Arc::new(Module::bind(tree, always_module))
}

/// A bound file that compares equal as long as its declarations read the same.
///
/// The digest leaves out each body whose function states its return type, since no type that another file can
/// reach depends on such a body. Typing in one gives an equal outline, and salsa keeps every other file's
/// results. In return, whoever reads `module` through an outline must keep no position or node from it.
#[derive(Debug)]
pub(crate) struct Outline {
    pub(crate) module: Arc<Module>,
    digest: u64,
}

impl PartialEq for Outline {
    fn eq(&self, other: &Self) -> bool {
        self.digest == other.digest
    }
}

#[salsa::tracked]
pub(crate) fn file_outline(db: &dyn Db, file: SourceFile) -> Outline {
    let module = Arc::clone(bound_module(db, file));
    let (mut hasher, text) = (DefaultHasher::new(), module.tree.text());
    module.is_module.hash(&mut hasher);
    if !file.is_built_in(db) {
        // Going backwards meets an outer body before those inside it.
        let mut end = text.len();
        for body in module.tree.nodes().rev().filter_map(private_body) {
            if let Some(visible) = text.get(body.end() as usize..end) {
                visible.hash(&mut hasher);
                end = body.start() as usize;
            }
        }
        text[..end].hash(&mut hasher);
    }
    Outline { digest: hasher.finish(), module }
}

fn private_body(node: Node<'_>) -> Option<Node<'_>> {
    let is_private = match node.kind() {
        CONSTRUCTOR => node.parent().all(PROPERTY).all(|field| field.ty().or(field.expr()).is_some()),
        kind => kind == SETTER || kind.is_function() && node.ty().is_some(),
    };
    is_private.then(|| node.body())?
}

/// How a file joins a program: what it refers to, and the globals that it adds.
#[derive(Debug, PartialEq)]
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

#[salsa::tracked]
pub(crate) fn file_header(db: &dyn Db, file: SourceFile) -> Header {
    let module = bound_module(db, file);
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
    Header {
        jsx_runtime,
        imports,
        imported_files,
        references,
        is_module: module.is_module,
        globals: module.exports(GLOBALS).keys().cloned().collect(),
    }
}

fn reference(comment: &str) -> Option<(SmolStr, SmolStr)> {
    let (name, rest) = comment.strip_prefix("///")?.trim_start().strip_prefix("<reference")?.split_once('=')?;
    Some((name.trim().into(), rest.split(['"', '\'']).nth(1)?.into()))
}

/// The files whose types `file` imports directly.
pub fn imported_files(db: &dyn Db, file: SourceFile) -> &[SourceFile] {
    &file_header(db, file).imported_files
}
