//! What other files, and a file's own functions, can see of it. Edits that change none of it stop here.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::Arc;

use base_db::{Db, SourceFile};
use itertools::Itertools;
use ts_syntax::{Flags, Node, SyntaxKind::*, Tree};

use crate::binder::Module;
use crate::config::config_of;
use crate::resolve::is_commonjs;
use crate::shape::Shape;

#[salsa::tracked(no_eq)]
pub(crate) fn bound_module(db: &dyn Db, file: SourceFile) -> Arc<Module> {
    let tree = Arc::clone(&crate::parse(db, file).compact);
    let always_module = !tree.dialect().declarations && is_module_by_place(db, file);
    Arc::new(Module::bind(tree, always_module))
}

/// Whether a source is a module even with no import or export.
pub(crate) fn is_module_by_place(db: &dyn Db, file: SourceFile) -> bool {
    config_of(db, file).folder.is_none() || is_commonjs(db, file) == Some(false)
}

/// A bound file that compares equal as long as its declarations read the same.
///
/// The digest leaves out each private body: one that no type outside it depends on. Typing in one gives an equal
/// outline, and salsa keeps every other file's results. In return, whoever reads `module` through an outline must
/// keep no position or node from it.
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
    if file.is_built_in(db) {
        return Outline { digest: 0, module };
    }
    let mut bodies: Vec<Node<'_>> = Vec::new();
    // Going backwards meets an outer function before those inside it.
    for function in module.tree.nodes().rev().filter(|node| node.kind().is_function()) {
        if bodies.last().is_none_or(|last| function.end() <= last.start()) {
            bodies.extend(private_body(function));
        }
    }
    let visible = digest_without(&module.tree, bodies.into_iter().rev());
    Outline { digest: digest((module.is_module, visible, assigned_from_afar(&module))), module }
}

pub(crate) fn digest(value: impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}

/// A digest of the text outside `bodies`, which are in order and apart.
pub(crate) fn digest_without<'a>(tree: &Tree, bodies: impl Iterator<Item = Node<'a>>) -> u64 {
    let (mut hasher, mut start) = (DefaultHasher::new(), 0);
    for body in bodies {
        tree.text()[start..body.start() as usize].hash(&mut hasher);
        start = body.end() as usize;
    }
    tree.text()[start..].hash(&mut hasher);
    hasher.finish()
}

/// The body of `function`, if its signature and its class's fields have their types without it.
pub(crate) fn private_body(function: Node<'_>) -> Option<Node<'_>> {
    let is_void = || !function.has(Flags::STAR) && function.in_body(RETURN_STMT).iter().all(|it| it.first().is_none());
    let is_private = match function.kind() {
        CONSTRUCTOR => function.parent().all(PROPERTY).all(|field| field.ty().or(field.expr()).is_some()),
        SETTER => true,
        _ if function.ty().is_some() => true,
        FUNCTION_DECL | METHOD => !function.is_object_method() && is_void(),
        _ => false,
    };
    is_private.then(|| function.body())?
}

/// The variables that a function assigns to and does not declare, each with the depth of its scope.
///
/// Closures do not narrow these, which is the one way in which a private body affects the code around it.
fn assigned_from_afar(module: &Module) -> Vec<(&str, usize)> {
    let mut found = Vec::new();
    for name in module.all_writes().filter(|name| name.assigner().is_some()) {
        let mut leaves_function = false;
        for scope in name.ancestors() {
            if module.locals(scope).contains_key(name.text()) || scope.is(SOURCE_FILE) {
                let is_outermost = || !scope.kind().is_function() && scope.enclosing_function().is_none();
                let is_visible = || is_outermost() || !is_in_private_body(scope);
                found.extend((leaves_function && is_visible()).then(|| (name.text(), scope.ancestors().count())));
                break;
            }
            leaves_function |= scope.kind().is_function();
        }
    }
    found.into_iter().sorted_unstable().dedup().collect()
}

fn is_in_private_body(scope: Node<'_>) -> bool {
    std::iter::once(scope).chain(scope.ancestors()).any(|it| it.kind().is_function() && private_body(it).is_some())
}
