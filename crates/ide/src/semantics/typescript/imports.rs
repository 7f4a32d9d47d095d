//! Adding imports, sorting them, and keeping them right when files move.

use std::path::{Path, PathBuf};

use base_db::{Db, Edit, Language, SourceFile, TextRange, TextSize};
use itertools::Itertools;
use ts_sema::{Purpose, Resolved, Shape};
use ts_syntax::{Flags, Node, SyntaxKind::*};

use super::names::{imported_names, kind_of};
use super::tree_of;
use crate::semantics::Importable;
use crate::semantics::edits::{insert, refill, replace};
use crate::{SymbolKind, workspace_files};

/// What a file declares with `export`, other than its default.
#[salsa::tracked(returns(deref))]
fn exported_names(db: &dyn Db, file: SourceFile) -> Vec<(String, SymbolKind)> {
    let exports = tree_of(db, file).root().children().filter(|it| it.has(Flags::EXPORT) && !it.has(Flags::DEFAULT));
    let declarations = exports.flat_map(|statement| statement.items(VAR_LIST).chain([statement]));
    declarations
        .filter_map(|it| Some((it.child(NAME)?.text().to_owned(), kind_of(it))))
        .unique_by(|it| it.0.clone())
        .collect()
}

fn relative_sources(db: &dyn Db, file: SourceFile) -> impl Iterator<Item = Node<'_>> {
    let is_source = |node: &Node<'_>| {
        node.is(MODULE_SOURCE) || node.is(LITERAL) && node.is_string() && node.parent().parent().is(IMPORT_CALL)
    };
    tree_of(db, file).nodes().filter(move |node| is_source(node) && node.spelling().starts_with('.'))
}

/// How `from` names `target`, with the kind of extension that `model` has.
fn specifier(from: &Path, target: &Path, model: &str) -> String {
    let folder = from.parent().unwrap_or(from);
    let shared = folder.iter().zip(target).take_while(|(ours, theirs)| ours == theirs).count();
    let up = "../".repeat(folder.iter().count() - shared);
    let down = target.iter().skip(shared).map(|part| part.to_string_lossy()).join("/");
    let path = format!("{}{down}", if up.is_empty() { "./" } else { &up });
    let Some((stem, extension)) = path.rsplit_once('.').filter(|(_, extension)| *extension != "json") else {
        return path;
    };
    let stem = stem.strip_suffix(".d").unwrap_or(stem);
    match model.rsplit_once('.').map(|(_, extension)| extension) {
        Some("ts" | "mts" | "cts" | "tsx") => path,
        Some("js" | "mjs" | "cjs" | "jsx") => format!("{stem}.{}", extension.replace("tsx", "js").replace("ts", "js")),
        _ => stem.strip_suffix("/index").unwrap_or(stem).to_owned(),
    }
}

pub(super) fn importables(db: &dyn Db, file: SourceFile, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Importable> {
    let model = relative_sources(db, file).next().map_or(".ts".into(), Shape::spelling);
    let mut found = Vec::new();
    for other in workspace_files(db, Some(file))
        .into_iter()
        .filter(|&it| it != file && it.language(db) == Some(Language::TypeScript))
    {
        found.extend(exported_names(db, other).iter().filter(|(name, _)| is_wanted(name)).map(|(name, kind)| {
            Importable { name: name.clone(), kind: *kind, origin: specifier(file.path(db), other.path(db), &model) }
        }));
    }
    found
}

pub(super) fn add(db: &dyn Db, file: SourceFile, Importable { name, kind, origin }: &Importable) -> Edit {
    let (tree, is_type) = (tree_of(db, file), matches!(kind, SymbolKind::Interface | SymbolKind::TypeAlias));
    let (imports, marker) = (tree.root().all(IMPORT_DECL), if is_type { "type " } else { "" });
    let can_hold = |import: &Node<'_>| {
        import.child(MODULE_SOURCE).is_some_and(|source| source.spelling() == *origin)
            && (is_type || !import.has(Flags::TYPE_ONLY))
    };
    if let Some(last) = imports.clone().filter(can_hold).find_map(|import| import.all(IMPORT_SPECIFIER).next_back()) {
        let marker = if last.parent().has(Flags::TYPE_ONLY) { "" } else { marker };
        return insert(db, file, last.end().into(), &format!(", {marker}{name}"));
    }
    let last = imports.last();
    let quote = if last.is_some_and(|import| import.text().contains('\'')) { '\'' } else { '"' };
    let line = format!("import {marker}{{ {name} }} from {quote}{origin}{quote};");
    let text = tree.text();
    match last.map(|import| import.end().into()).or(text
        .lines()
        .next()
        .filter(|it| it.starts_with("#!"))
        .map(TextSize::of))
    {
        Some(end) => insert(db, file, end, &format!("\n{line}")),
        None => insert(db, file, 0.into(), &format!("{line}\n\n")),
    }
}

/// The text of an import without some of its names. None if no name is left.
pub(super) fn without<'a>(import: Node<'a>, is_dropped: &dyn Fn(Node<'a>) -> bool) -> Option<String> {
    let source = import.child(MODULE_SOURCE).filter(|_| imported_names(import).any(is_dropped));
    let Some(source) = source else { return Some(import.text().to_owned()) };
    let kept = imported_names(import).filter(|&name| !is_dropped(name)).map(Node::parent);
    let (named, others): (Vec<_>, Vec<_>) = kept.partition(|part| part.is(IMPORT_SPECIFIER));
    let braces = (!named.is_empty()).then(|| format!("{{ {} }}", named.iter().map(|part| part.text()).join(", ")));
    let parts = others.iter().map(|part| part.text()).chain(braces.as_deref()).join(", ");
    let marker = if import.has(Flags::TYPE_ONLY) { "type " } else { "" };
    let rest = &import.text()[(source.start() - import.start()) as usize..];
    (!parts.is_empty()).then(|| format!("import {marker}{parts} from {rest}"))
}

/// An import that is there only for its effects keeps its place among the others.
pub(super) fn organize(db: &dyn Db, file: SourceFile) -> Vec<Edit> {
    let unused = ts_sema::check_file(db, file).iter().filter(|it| it.code == "unused");
    let unused: Vec<TextRange> = unused.filter_map(|it| Some(it.place()?.range)).collect();
    let is_movable = |statement: &Node<'_>| statement.is(IMPORT_DECL) && imported_names(*statement).next().is_some();
    let mut edits = Vec::new();
    for (_, run) in tree_of(db, file).root().children().chunk_by(is_movable).into_iter().filter(|run| run.0) {
        let mut imports = run.collect_vec();
        let places = imports.iter().map(|import| import.range()).collect_vec();
        imports.sort_by_key(|import| {
            import.child(MODULE_SOURCE).map(Shape::spelling).map(|it| (it.starts_with('.'), it.to_lowercase()))
        });
        let texts = imports.into_iter().filter_map(|import| without(import, &|name| unused.contains(&name.range())));
        edits.extend(refill(db, file, &places, texts.collect()));
    }
    edits
}

pub(super) fn follow_move(db: &dyn Db, file: SourceFile, moved: &dyn Fn(&Path) -> Option<PathBuf>) -> Vec<Edit> {
    let own = moved(file.path(db));
    let edit = |source: Node<'_>| {
        let old = source.spelling();
        let Resolved::File(target) = ts_sema::resolve_module(db, file, &old, Purpose::Types)? else { return None };
        let other = moved(target.path(db));
        own.as_ref().or(other.as_ref())?;
        let new = specifier(own.as_deref().unwrap_or(file.path(db)), other.as_deref().unwrap_or(target.path(db)), &old);
        let quote = &source.text()[..1];
        (new != old).then(|| replace(file, source.range(), format!("{quote}{new}{quote}")))
    };
    relative_sources(db, file).filter_map(edit).collect()
}
