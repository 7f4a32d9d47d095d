//! Checks again only the function bodies that have changed.
//!
//! A new checker has to find its types anew, so one for each body would make a file's first check several times
//! slower. Instead `whole_check` covers the file and depends only on its frame: the text outside the bodies of its
//! outermost private functions. While the frame stays, its findings are moved to where their code now is, and a
//! body whose text is no longer the one that it saw gets a `body_check` of its own.

use std::sync::Arc;

use base_db::{Db, Diagnostic, SourceFile, TextRange, TextSize};
use ts_syntax::{Node, SyntaxKind::*};

use crate::checker::{Findings, Use};
use crate::outline::{bound_module, digest, digest_without, private_body};
use crate::shape::Shape;
use crate::with_checker;

/// The functions that can be checked alone, in order. A constructor cannot, since its class's fields depend on it.
fn separate_functions(root: Node<'_>) -> Vec<Node<'_>> {
    fn collect<'a>(holder: Node<'a>, found: &mut Vec<Node<'a>>) {
        for node in holder.children() {
            match node.kind() {
                MODULE_DECL | CLASS_DECL | VAR_STMT | VAR_LIST | VAR_DECL | PROPERTY => collect(node, found),
                BLOCK if holder.is(MODULE_DECL) => collect(node, found),
                FUNCTION_DECL | METHOD | GETTER | SETTER | ARROW_FUNCTION if private_body(node).is_some() => {
                    found.push(node);
                }
                _ => {}
            }
        }
    }
    let mut found = Vec::new();
    collect(root, &mut found);
    found
}

/// Where one of the separate functions is, and a digest of its body's text.
#[derive(Clone, Copy)]
struct Body {
    function: TextRange,
    range: TextRange,
    digest: u64,
}

impl Body {
    fn of(function: Node<'_>) -> Body {
        let body = function.last();
        Body { function: function.range(), range: body.range(), digest: digest(body.text()) }
    }
}

/// The bodies of one version of a file.
#[derive(Clone)]
struct Layout(Arc<[Body]>);

impl Layout {
    fn of(root: Node<'_>) -> Layout {
        Layout(separate_functions(root).into_iter().map(Body::of).collect())
    }

    /// The body that `offset` is in.
    fn body_at(&self, offset: TextSize) -> Option<usize> {
        let index = self.0.partition_point(|body| body.range.end() <= offset);
        self.0.get(index).filter(|body| body.range.contains(offset)).map(|_| index)
    }

    /// The body that a diagnostic comes from. A missing `return` is shown on the signature.
    fn source_of(&self, diagnostic: &Diagnostic) -> Option<usize> {
        let start = diagnostic.place()?.range.start();
        let index = self.0.partition_point(|body| body.range.end() <= start);
        let body = self.0.get(index)?;
        let range = if diagnostic.code == "missing-return" { body.function } else { body.range };
        range.contains(start).then_some(index)
    }

    /// Where `offset` is in another version with the same frame. It must not be in a body that differs.
    fn translate(&self, offset: TextSize, other: &Layout) -> TextSize {
        match self.0.partition_point(|body| body.range.end() <= offset).checked_sub(1) {
            Some(before) => other.0[before].range.end() + (offset - self.0[before].range.end()),
            None => offset,
        }
    }
}

#[salsa::tracked(no_eq)]
fn current_layout(db: &dyn Db, file: SourceFile) -> Layout {
    Layout::of(bound_module(db, file).tree.root())
}

#[salsa::tracked(returns(copy))]
fn frame_digest(db: &dyn Db, file: SourceFile) -> u64 {
    let tree = &bound_module(db, file).tree;
    digest_without(tree, separate_functions(tree.root()).into_iter().map(Node::last))
}

#[salsa::tracked(returns(copy))]
fn body_digest(db: &dyn Db, file: SourceFile, index: usize) -> Option<u64> {
    current_layout(db, file).0.get(index).map(|body| body.digest)
}

/// Findings, with the version of the file that their positions are in.
struct Checked {
    layout: Layout,
    findings: Findings,
}

#[salsa::tracked(no_eq)]
fn whole_check(db: &dyn Db, file: SourceFile) -> Checked {
    frame_digest(db, file);
    with_checker(db, file, |checker| Checked {
        layout: Layout::of(checker.root(file)),
        findings: checker.check_file(file),
    })
}

#[salsa::tracked(no_eq)]
fn body_check(db: &dyn Db, file: SourceFile, index: usize) -> Checked {
    frame_digest(db, file);
    body_digest(db, file, index);
    with_checker(db, file, |checker| {
        let root = checker.root(file);
        let function = separate_functions(root).get(index).copied();
        Checked { layout: Layout::of(root), findings: function.map(|it| checker.check_body(it)).unwrap_or_default() }
    })
}

impl Checked {
    /// Adds what comes from the bodies that `is_wanted` accepts to `all`. `None` stands for the frame.
    fn add_to(&self, all: &mut Findings, now: &Layout, is_wanted: impl Fn(Option<usize>) -> bool) {
        let (layout, Findings { diagnostics, uses }) = (&self.layout, &self.findings);
        let moved = |offset| layout.translate(offset, now);
        let diagnostics = diagnostics.iter().filter(|it| is_wanted(layout.source_of(it)));
        all.diagnostics.extend(diagnostics.map(|it| it.clone().moved(moved)));
        let uses = uses.iter().filter(|it| is_wanted(layout.body_at(it.user)));
        all.uses.extend(uses.map(|it| Use { user: moved(it.user), declaration: moved(it.declaration), ..*it }));
    }
}

/// What the checker finds in `file` as it is now.
pub(crate) fn findings(db: &dyn Db, file: SourceFile) -> Findings {
    let (whole, now, mut all) = (whole_check(db, file), current_layout(db, file), Findings::default());
    let has_changed = |index: usize| whole.layout.0[index].digest != now.0[index].digest;
    whole.add_to(&mut all, now, |source| !source.is_some_and(has_changed));
    for index in (0..now.0.len()).filter(|&index| has_changed(index)) {
        body_check(db, file, index).add_to(&mut all, now, |source| source == Some(index));
    }
    all
}
