//! What `java_sema` knows, in the terms that the shared features use.

mod assistance;
mod fixes;
mod imports;
mod names;

use std::path::{Path, PathBuf};

use base_db::{Db, Diagnostic, Edit, FileRange, Fix, SourceFile, TextRange, TextSize};
use java_sema::{Symbol, editor};
use java_syntax::{SyntaxKind, SyntaxKind::*, SyntaxNode, SyntaxToken};
use rowan::{GreenNode, Language as _};
use syntax::Kind as _;

use super::{Declaration, Importable, Occurrence, Semantics, SyntaxClass};
use crate::front_end::Java;
use crate::symbols::find_declarations;
use crate::{Completion, InlayHint, SignatureHelp};

/// A node's own tokens, without trivia.
fn tokens(node: &SyntaxNode) -> impl Iterator<Item = SyntaxToken> + use<> {
    node.children_with_tokens().filter_map(|child| child.into_token()).filter(|token| !token.kind().is_trivia())
}

fn name_of(node: &SyntaxNode) -> Option<SyntaxToken> {
    tokens(node).find(|token| token.kind() == IDENT)
}

fn child(node: &SyntaxNode, kind: SyntaxKind) -> Option<SyntaxNode> {
    node.children().find(|child| child.kind() == kind)
}

fn has_modifier(declaration: &SyntaxNode, keyword: SyntaxKind) -> bool {
    child(declaration, MODIFIERS).is_some_and(|modifiers| tokens(&modifiers).any(|token| token.kind() == keyword))
}

/// The range without the comments and whitespace that a node starts with.
fn code_range(node: &SyntaxNode) -> TextRange {
    let first = node.descendants_with_tokens().filter_map(|it| it.into_token()).find(|it| !it.kind().is_trivia());
    first.map_or(node.text_range(), |first| TextRange::new(first.text_range().start(), node.text_range().end()))
}

/// The nodes around the token that starts `place`, innermost first.
fn nodes_around(db: &dyn Db, place: FileRange) -> impl Iterator<Item = SyntaxNode> + use<> {
    let token = java_sema::syntax_tree(db, place.file).token_at_offset(place.range.start()).right_biased();
    token.into_iter().flat_map(|token| token.parent_ancestors())
}

impl Semantics for Java {
    fn tree(&self, db: &dyn Db, file: SourceFile) -> GreenNode {
        java_sema::parse(db, file).green.clone()
    }

    fn classify(&self, kind: rowan::SyntaxKind) -> SyntaxClass {
        match java_syntax::Language::kind_from_raw(kind) {
            WHITESPACE => SyntaxClass::Whitespace,
            COMMENT => SyntaxClass::Comment,
            IMPORT_DECL => SyntaxClass::Import,
            L_BRACE | L_PAREN => SyntaxClass::OpeningBracket,
            R_BRACE | R_PAREN => SyntaxClass::ClosingBracket,
            _ => SyntaxClass::Other,
        }
    }

    fn declarations(&self, db: &dyn Db, file: SourceFile) -> Vec<Declaration> {
        names::declarations(&java_sema::syntax_tree(db, file))
    }

    fn occurrences(&self, db: &dyn Db, file: SourceFile, within: TextRange, spelled: Option<&str>) -> Vec<Occurrence> {
        super::with_origins(db, names::occurrences(db, file, within, spelled))
    }

    fn type_definition(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Vec<FileRange> {
        Vec::from_iter(names::type_definition(db, file, offset))
    }

    fn supertypes(&self, db: &dyn Db, declaration: FileRange) -> Vec<FileRange> {
        let name = editor::occurrence_at(db, declaration.file, declaration.range.start());
        let Some(editor::Occurrence { region, symbol: Symbol::Class(class), .. }) = name else { return Vec::new() };
        let header = region.env(db).header(class);
        header.supertypes().filter_map(|ty| region.declaration(db, &Symbol::Class(ty.class_id()?))).collect()
    }

    fn overrides(&self, db: &dyn Db, member: FileRange, inherited: FileRange) -> bool {
        let method_at = |name: FileRange| match editor::occurrence_at(db, name.file, name.range.start())? {
            editor::Occurrence { region, symbol: Symbol::Method(method), .. } => Some((region, method)),
            _ => None,
        };
        method_at(member).zip(method_at(inherited)).is_some_and(|((region, own), (_, other))| {
            !other.flags.is_private() && region.env(db).are_override_equivalent(own.class, &own, &other)
        })
    }

    fn completions(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> (Vec<Completion>, bool) {
        assistance::completions(db, file, offset)
    }

    fn signature_help(&self, db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<SignatureHelp> {
        assistance::signature_help(db, file, offset)
    }

    fn inlay_hints(&self, db: &dyn Db, file: SourceFile, within: TextRange) -> Vec<InlayHint> {
        assistance::inlay_hints(db, file, within)
    }

    fn importables(&self, db: &dyn Db, file: SourceFile, is_wanted: &dyn Fn(&str) -> bool) -> Vec<Importable> {
        imports::importables(db, file, is_wanted)
    }

    fn import_edit(&self, db: &dyn Db, file: SourceFile, importable: &Importable) -> Edit {
        imports::add(db, file, &format!("{}.{}", importable.origin, importable.name))
    }

    fn is_unresolved_name(&self, diagnostic: &Diagnostic) -> bool {
        matches!(diagnostic.code, "unknown-type" | "unknown-name")
    }

    fn generating_fixes(&self, db: &dyn Db, diagnostic: &Diagnostic) -> Vec<Fix> {
        Vec::from_iter(fixes::fix(db, diagnostic))
    }

    fn unnecessary_code(&self, db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
        fixes::unused_code(db, file)
    }

    fn organize_imports(&self, db: &dyn Db, file: SourceFile) -> Vec<Edit> {
        imports::organize(db, file)
    }

    fn edits_for_move(&self, db: &dyn Db, file: SourceFile, moved: &dyn Fn(&Path) -> Option<PathBuf>) -> Vec<Edit> {
        imports::follow_move(db, file, moved)
    }

    fn is_valid_name(&self, name: &str) -> bool {
        name.starts_with(|first: char| !first.is_numeric())
            && name.chars().all(|letter| letter.is_alphanumeric() || matches!(letter, '_' | '$'))
            && name != "_"
            && SyntaxKind::from_keyword(name).is_none()
    }

    fn entry_point(&self, db: &dyn Db, file: SourceFile) -> Option<TextRange> {
        java_lower::main_class(db, file)?;
        let mains = find_declarations(db, file, |declaration| declaration.name == "main" && declaration.has_body);
        mains.first().map(|main| main.declaration.name_range)
    }
}
