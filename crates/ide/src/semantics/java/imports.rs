//! Adding imports, sorting them, and keeping them right when files move.

use std::path::{Path, PathBuf};

use base_db::{Db, Edit, Language, SourceFile, TextRange, TextSize};
use itertools::Itertools;
use java_sema::{ClassId, Env, Flags, Origin, Symbol, Unit, editor, file_outline, syntax_tree};
use java_syntax::{SyntaxKind::*, SyntaxNode, SyntaxToken};

use super::fixes::SingleMentions;
use super::names::class_kind;
use super::{child, code_range, tokens};
use crate::semantics::Importable;
use crate::semantics::edits::{delete, insert, refill, replace};
use crate::workspace_files;

fn imports(root: &SyntaxNode) -> impl Iterator<Item = SyntaxNode> + use<> {
    root.children().filter(|node| node.kind() == IMPORT_DECL)
}

/// The name that an import brings into scope, unless it brings many.
pub(super) fn imported_name(import: &SyntaxNode) -> Option<SyntaxToken> {
    let is_single = !tokens(import).any(|token| matches!(token.kind(), STAR | MODULE_KW));
    tokens(&child(import, PATH)?).last().filter(|name| is_single && name.kind() == IDENT)
}

pub(super) fn importables(db: &dyn Db, file: SourceFile, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Importable> {
    let env = Env::new(db, Unit::embedded(file));
    let sources =
        workspace_files(db, Some(file)).into_iter().filter(|other| other.language(db) == Some(Language::Java));
    let own = sources.flat_map(|other| file_outline(db, other).classes.keys().map(|class| class.name()));
    let wanted =
        own.chain(editor::library_class_names()).filter(|name| name.rsplit(['.', '$']).next().is_some_and(is_wanted));
    let shapes = wanted.unique().map(ClassId::new).filter(|&class| env.exists(class)).map(|class| env.shape(class));
    let importable = shapes.filter(|shape| shape.flags.contains(Flags::PUBLIC) && !shape.id.package().is_empty());
    let describe = |shape: &java_sema::Shape| Importable {
        name: shape.name.to_string(),
        kind: class_kind(shape.kind),
        origin: shape.outer.map_or(shape.id.package().to_owned(), |outer| format!("{}.{outer}", outer.package())),
    };
    importable.map(|shape| describe(&shape)).collect()
}

/// Puts the import before the first one that sorts after it.
pub(super) fn add(db: &dyn Db, file: SourceFile, path: &str) -> Edit {
    let (root, line) = (syntax_tree(db, file), format!("import {path};"));
    let ranges = imports(&root).map(|import| code_range(&import)).collect_vec();
    let next = ranges.iter().find(|&&range| file.text(db)[range] > *line);
    match (next, ranges.last(), child(&root, PACKAGE_DECL)) {
        (Some(next), ..) => insert(db, file, next.start(), &format!("{line}\n")),
        (_, Some(last), _) => insert(db, file, last.end(), &format!("\n{line}")),
        (.., Some(package)) => insert(db, file, package.text_range().end(), &format!("\n\n{line}")),
        _ => insert(db, file, 0.into(), &format!("{line}\n\n")),
    }
}

pub(super) fn organize(db: &dyn Db, file: SourceFile) -> Vec<Edit> {
    let (root, single) = (syntax_tree(db, file), SingleMentions::new(file.text(db)));
    let places = imports(&root).map(|import| code_range(&import)).collect_vec();
    let used = imports(&root).filter(|import| !imported_name(import).is_some_and(|name| single.contains(&name)));
    let texts = used.map(|import| file.text(db)[code_range(&import)].to_owned());
    refill(
        db,
        file,
        &places,
        texts.sorted_by_key(|text| (!text.starts_with("import static "), text.clone())).dedup().collect(),
    )
}

/// The package that a file is in once it has moved, if the folders tell.
fn package_after(db: &dyn Db, file: SourceFile, moved: &dyn Fn(&Path) -> Option<PathBuf>) -> String {
    let package = file_outline(db, file).package;
    let implied = || {
        let depth = package.split('.').filter(|segment| !segment.is_empty()).count();
        let (root, path) = (file.path(db).ancestors().nth(depth + 1)?, moved(file.path(db))?);
        let root = moved(root).unwrap_or_else(|| root.to_owned());
        Some(path.parent()?.strip_prefix(root).ok()?.iter().map(|part| part.to_string_lossy()).join("."))
    };
    implied().unwrap_or_else(|| package.to_string())
}

pub(super) fn follow_move(db: &dyn Db, file: SourceFile, moved: &dyn Fn(&Path) -> Option<PathBuf>) -> Vec<Edit> {
    let (root, text, mut edits) = (syntax_tree(db, file), file.text(db), Vec::new());
    let (old_package, package) = (file_outline(db, file).package, package_after(db, file, moved));
    if *old_package != *package {
        edits.push(match child(&root, PACKAGE_DECL).map(|declaration| code_range(&declaration)) {
            Some(range) if package.is_empty() => delete(db, file, range),
            Some(range) => replace(file, range, format!("package {package};")),
            None => insert(db, file, 0.into(), &format!("package {package};\n\n")),
        });
    }
    let env = Env::new(db, Unit::embedded(file));
    let uses =
        editor::regions(db, file, None).flat_map(editor::Region::occurrences).filter_map(|name| match name.symbol {
            Symbol::Class(class) if text[name.range] == *class.without_package() => Some((class, name.range)),
            _ => None,
        });
    for (class, ranges) in uses.into_group_map().into_iter().sorted_by_key(|(class, _)| class.name()) {
        let Some(Origin::Source(home)) = env.origin(class) else { continue };
        let (new_package, prefix) = (package_after(db, home, moved), format!("{}.", class.package()));
        let has_moved = new_package != class.package();
        let qualified = ranges.iter().filter_map(|range| {
            let before = text[..range.start().into()].strip_suffix(&prefix).filter(|_| prefix != ".")?;
            Some(TextRange::new(TextSize::of(before), range.start()))
        });
        let qualified = qualified.unique().collect_vec();
        if has_moved && !new_package.is_empty() {
            edits.extend(qualified.iter().map(|&range| replace(file, range, format!("{new_package}."))));
        }
        let loses_sight = new_package != package && (has_moved || class.package() == &*old_package);
        if qualified.is_empty() && loses_sight && !new_package.is_empty() {
            edits.push(add(db, file, &format!("{new_package}.{class}")));
        }
    }
    edits
}
