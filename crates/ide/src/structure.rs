//! Folding and selection ranges, from the shape of the tree alone.

use base_db::{Db, SourceFile, TextRange, TextSize};
use rowan::{NodeOrToken, SyntaxKind};

use crate::semantics::{self, SyntaxClass};

/// Any language's tree, with its kinds left as numbers.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
enum Untyped {}

impl rowan::Language for Untyped {
    type Kind = SyntaxKind;

    fn kind_from_raw(raw: SyntaxKind) -> SyntaxKind {
        raw
    }

    fn kind_to_raw(kind: SyntaxKind) -> SyntaxKind {
        kind
    }
}

type Node = rowan::SyntaxNode<Untyped>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FoldKind {
    /// From an opening bracket to its closing one, both included.
    Brackets,
    Comments,
    Imports,
}

/// The ranges that span several lines.
pub fn folding_ranges(db: &dyn Db, file: SourceFile) -> Vec<(TextRange, FoldKind)> {
    let Some(language) = semantics::of(db, file) else { return Vec::new() };
    let (text, mut folds) = (file.text(db), Vec::new());
    for node in Node::new_root(language.tree(db, file)).descendants() {
        let (mut open, mut run): (Vec<TextRange>, Option<(TextRange, FoldKind)>) = (Vec::new(), None);
        for child in node.children_with_tokens() {
            let (range, class) = (child.text_range(), language.classify(child.kind()));
            let continued = match class {
                SyntaxClass::Comment => Some(FoldKind::Comments),
                SyntaxClass::Import => Some(FoldKind::Imports),
                SyntaxClass::Whitespace => continue,
                _ => None,
            };
            folds.extend(run.take_if(|(_, kind)| Some(*kind) != continued));
            run = continued.map(|kind| (run.map_or(range, |(start, _)| start.cover(range)), kind));
            match class {
                SyntaxClass::OpeningBracket => open.push(range),
                SyntaxClass::ClosingBracket => {
                    folds.extend(open.pop().map(|start| (start.cover(range), FoldKind::Brackets)))
                }
                _ => {}
            }
        }
        folds.extend(run);
    }
    folds.retain(|&(range, _)| text[range].contains(['\n', '\r']));
    folds.sort_by_key(|(range, _)| range.start());
    folds
}

/// The ranges around an offset, from the token outwards.
pub fn selection_ranges(db: &dyn Db, file: SourceFile, offset: TextSize) -> Vec<TextRange> {
    let Some(language) = semantics::of(db, file) else { return Vec::new() };
    let root = Node::new_root(language.tree(db, file));
    let is_word = |token: &rowan::SyntaxToken<Untyped>| {
        token.text().starts_with(|first: char| first.is_alphanumeric() || first == '_')
    };
    let token = root.token_at_offset(offset.min(root.text_range().end())).max_by_key(is_word);
    let around = std::iter::successors(token.map(NodeOrToken::<Node, _>::Token), |element| {
        element.parent().map(NodeOrToken::Node)
    });
    let mut ranges: Vec<TextRange> = around.map(|element| element.text_range()).collect();
    ranges.dedup();
    ranges
}
