//! What `ts_sema` knows, in the terms that the shared features use.

mod assistance;
mod fixes;
mod imports;
mod names;

use std::path::{Path, PathBuf};

use base_db::{Db, Diagnostic, Edit, FileRange, Fix, SourceFile, TextRange, TextSize};
use rowan::{GreenNode, Language as _};
use ts_sema::{Checker, Entity, with_checker};
use ts_syntax::{Node, SyntaxKind, SyntaxKind::*, Tree};

use super::{Declaration, Importable, Occurrence, Semantics, SyntaxClass};
use crate::front_end::TypeScript;
use crate::{Completion, InlayHint, SignatureHelp};

fn tree_of(db: &dyn Db, file: SourceFile) -> &Tree {
    ts_sema::parse(db, file).compact()
}

fn declared_names<'a>(checker: &Checker<'a>, entities: impl IntoIterator<Item = Entity<'a>>) -> Vec<FileRange> {
    entities.into_iter().flat_map(|entity| checker.definitions(entity)).map(|definition| definition.name).collect()
}

/// The innermost node around `range`, and then the nodes around that.
fn nodes_around(tree: &Tree, range: TextRange) -> impl Iterator<Item = Node<'_>> {
    let node = tree.covering(range);
    std::iter::once(node).chain(node.ancestors())
}

impl Semantics for TypeScript {
    fn tree(&self, db: &dyn Db, file: SourceFile) -> GreenNode {
        ts_sema::parse(db, file).syntax().green().to_owned()
    }

    fn classify(&self, kind: rowan::SyntaxKind) -> SyntaxClass {
        match ts_syntax::Language::kind_from_raw(kind) {
            WHITESPACE => SyntaxClass::Whitespace,
            COMMENT => SyntaxClass::Comment,
            IMPORT_DECL => SyntaxClass::Import,
            L_BRACE | L_BRACKET | L_PAREN => SyntaxClass::OpeningBracket,
            R_BRACE | R_BRACKET | R_PAREN => SyntaxClass::ClosingBracket,
            _ => SyntaxClass::Other,
        }
    }

    fn declarations(&self, db: &dyn Db, file: SourceFile) -> Vec<Declaration> {
        names::declarations(tree_of(db, file).root())
    }

    fn occurrences(&self, db: &dyn Db, file: SourceFile, within: TextRange, spelled: Option<&str>) -> Vec<Occurrence> {
        super::with_origins(db, with_checker(db, file, |checker| names::occurrences(checker, file, within, spelled)))
    }

    fn type_definition(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Vec<FileRange> {
        with_checker(db, file, |checker| {
            let ty = checker.name_at(file, offset).map(|name| checker.type_at(name));
            let entities = ty.map(|ty| checker.type_definitions(ty)).unwrap_or_default();
            declared_names(checker, entities)
        })
    }

    fn supertypes(&self, db: &dyn Db, FileRange { file, range }: FileRange) -> Vec<FileRange> {
        with_checker(db, file, |checker| {
            let entity = checker.name_at(file, range.start()).and_then(|name| checker.entity_at(name));
            let Some(Entity::Symbol(symbol)) = entity else { return Vec::new() };
            let supertypes = checker.supertypes(symbol);
            declared_names(checker, supertypes.into_iter().map(Entity::Symbol))
        })
    }

    fn overrides(&self, db: &dyn Db, member: FileRange, _inherited: FileRange) -> bool {
        !super::text_of(db, member).starts_with('#')
    }

    fn completions(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> (Vec<Completion>, bool) {
        with_checker(db, file, |checker| assistance::completions(db, checker, file, offset))
    }

    fn signature_help(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<SignatureHelp> {
        with_checker(db, file, |checker| assistance::signature_help(checker, file, offset))
    }

    fn inlay_hints(&self, db: &dyn Db, file: SourceFile, within: TextRange) -> Vec<InlayHint> {
        with_checker(db, file, |checker| assistance::inlay_hints(checker, file, within))
    }

    fn importables(&self, db: &dyn Db, file: SourceFile, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Importable> {
        imports::importables(db, file, is_wanted)
    }

    fn import_edit(&self, db: &dyn Db, file: SourceFile, importable: &Importable) -> Edit {
        imports::add(db, file, importable)
    }

    fn is_unresolved_name(&self, diagnostic: &Diagnostic) -> bool {
        diagnostic.code == "unknown-name"
    }

    fn generating_fixes(&self, db: &dyn Db, diagnostic: &Diagnostic) -> Vec<Fix> {
        Vec::from_iter(fixes::fix(db, diagnostic))
    }

    fn unnecessary_code(&self, db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
        fixes::unreachable_code(db, file)
    }

    fn organize_imports(&self, db: &dyn Db, file: SourceFile) -> Vec<Edit> {
        imports::organize(db, file)
    }

    fn edits_for_move(&self, db: &dyn Db, file: SourceFile, moved: &dyn Fn(&Path) -> Option<PathBuf>) -> Vec<Edit> {
        imports::follow_move(db, file, moved)
    }

    fn is_valid_name(&self, name: &str) -> bool {
        let mut letters = name.strip_prefix('#').unwrap_or(name).chars();
        letters.next().is_some_and(ts_syntax::is_identifier_start)
            && letters.all(ts_syntax::is_identifier_part)
            && SyntaxKind::from_keyword(name).is_none()
    }

    /// Any module can be run, but only one that does something at its top level is worth it.
    fn entry_point(&self, db: &dyn Db, file: SourceFile) -> Option<TextRange> {
        let acts =
            |statement: &Node<'_>| matches!(statement.kind(), EXPR_STMT | TRY_STMT) || statement.kind().is_loop();
        tree_of(db, file).root().children().find(acts).map(|statement| TextRange::empty(statement.start().into()))
    }
}
