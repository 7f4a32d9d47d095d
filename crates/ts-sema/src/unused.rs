//! Finds what is declared and never read. It is an error if the project asks for that, and otherwise a hint.

use base_db::{Diagnostic, FileRange, Severity, SourceFile};
use rustc_hash::FxHashSet;
use ts_syntax::{Flags, Node, SyntaxKind::*};

use crate::binder::{FILE, Module};
use crate::checker::Use;
use crate::shape::{Shape, Write};
use crate::{codes, config::Options};

/// The declarations in `module` that none of `uses` reads.
pub(crate) fn unused(file: SourceFile, module: &Module, options: Options, uses: &[Use]) -> Vec<Diagnostic> {
    let (tree, mut found) = (&*module.tree, Vec::new());
    if tree.root().has(Flags::AMBIENT) {
        return found;
    }
    let used: FxHashSet<_> = uses.iter().map(|it| (u32::from(it.declaration), it.is_member)).collect();
    for bound in module.symbols[FILE as usize + 1..].iter().filter(|bound| bound.owner == 0) {
        let node = tree.node(bound.declarations[0]);
        if !used.contains(&(node.start(), false)) && !is_exempt(node) && !is_mentioned(node) {
            let is_parameter = node.root_declaration().is(PARAM) || node.is(TYPE_PARAM);
            let is_error = if is_parameter { options.no_unused_parameters } else { options.no_unused_locals };
            found.push(report(file, node, is_error));
        }
    }
    let is_candidate = |node: &Node<'_>| {
        matches!(node.kind(), PROPERTY | METHOD | GETTER | PARAM)
            && !node.has(Flags::AMBIENT)
            && (node.has(Flags::PRIVATE) || node.first().is_some_and(|name| name.is(PRIVATE_NAME)))
    };
    for member in tree.nodes().filter(is_candidate) {
        if !used.contains(&(member.start(), true)) && !is_mentioned(member) {
            found.push(report(file, member, options.no_unused_locals));
        }
    }
    found
}

/// Whether the name occurs where the checker does not look: in a string key, a skipped branch or a doc link.
fn is_mentioned(declaration: Node<'_>) -> bool {
    let name = declaration.headline().text();
    let is_updated = |node: Node<'_>| node.parent().write_kind() == Write::Compound && node.text() == name;
    let is_quoted =
        |node: Node<'_>| node.is_string() && node.spelling() == name || node.kind().is_name() && is_updated(node);
    declaration.kind().is_member() && declaration.parent().descendants().any(is_quoted)
        || matches!(declaration.kind(), IMPORT_SPECIFIER | DEFAULT_IMPORT)
            && declaration.tree().text().contains(&format!("{{@link {name}"))
}

fn report(file: SourceFile, node: Node<'_>, is_error: bool) -> Diagnostic {
    let name = if node.is(IMPORT_SPECIFIER) { node.last() } else { node.name().unwrap_or(node) };
    let diagnostic = codes::error(6133, format!("`{}` is never read", name.text()));
    let severity = if is_error { diagnostic.severity } else { Severity::Hint };
    Diagnostic { severity, ..diagnostic }.at(FileRange::new(file, name.headline().range())).unnecessary()
}

fn is_exempt(node: Node<'_>) -> bool {
    let (root, parent) = (node.root_declaration(), node.parent());
    let is_marked = node.name().is_some_and(|name| name.text().starts_with('_'))
        || node.is(IMPORT_SPECIFIER) && node.last().text().starts_with('_');
    let omits_from_rest = parent.is(OBJECT_PATTERN) && parent.last().has(Flags::REST) && parent.last() != node;
    match root.kind() {
        _ if node.has(Flags::AMBIENT | Flags::DEFAULT | Flags::PARAMETER_PROPERTY) || omits_from_rest => true,
        PARAM => is_marked || node.operator() == THIS_KW || root.parent().parent().body().is_none(),
        VAR_DECL => {
            parent.is(CATCH_CLAUSE)
                || root.variable_keyword() == Some(USING_KW)
                || is_marked && (node != root || root.declaring_loop().is_some())
        }
        TYPE_PARAM => {
            is_marked || parent.is(MAPPED_TYPE) || matches!(parent.parent().kind(), INTERFACE_DECL | CLASS_DECL)
        }
        kind => is_marked && !kind.is_stmt() || matches!(kind, FUNCTION_EXPR | CLASS_EXPR),
    }
}
