//! The text that `Function.prototype.toString` gives: a module's own, with its types blanked as Node blanks them.

use ir::Text;
use ts_syntax::SyntaxKind::*;
use ts_syntax::{Node, Tree};

use crate::syntax::is_erased;

pub(super) struct SourceText {
    pub text: Text,
    /// The end of each character that is not ASCII, in bytes and in UTF-16 units.
    wide_ends: Vec<(u32, u32)>,
}

impl SourceText {
    pub fn new(tree: &Tree) -> SourceText {
        let mut is_blank = vec![false; tree.text().len()];
        if tree.dialect().types {
            blank_types(tree.root(), &mut is_blank);
        }
        let (mut units, mut wide_ends) = (Vec::new(), Vec::new());
        for (offset, character) in tree.text().char_indices() {
            let shown = if is_blank[offset] && !character.is_whitespace() { ' ' } else { character };
            units.extend_from_slice(shown.encode_utf16(&mut [0; 2]));
            if !character.is_ascii() {
                wide_ends.push(((offset + character.len_utf8()) as u32, units.len() as u32));
            }
        }
        SourceText { text: Text::from_units(units), wide_ends }
    }

    /// Where the function starts and ends in `text`.
    pub fn range_of(&self, function: Node<'_>) -> [i32; 2] {
        let is_modifier = |kind| {
            matches!(
                kind,
                EXPORT_KW | DEFAULT_KW | STATIC_KW | PUBLIC_KW | PROTECTED_KW | PRIVATE_KW | OVERRIDE_KW | ABSTRACT_KW
            )
        };
        let keyword = function.tokens().find(|token| !is_modifier(token.kind)).map(|token| token.start);
        let start = keyword.into_iter().chain(function.first().map(Node::start)).min().unwrap_or(function.start());
        [start, function.end()].map(|offset| {
            let before = &self.wide_ends[..self.wide_ends.partition_point(|&(end, _)| end <= offset)];
            before.last().map_or(offset, |&(bytes, units)| units + offset - bytes) as i32
        })
    }
}

fn blank_types(node: Node<'_>, is_blank: &mut [bool]) {
    if is_erased(node) {
        return is_blank[node.start() as usize..node.end() as usize].fill(true);
    }
    let annotates = node.kind().is_function() || matches!(node.kind(), VAR_DECL | PARAM | PROPERTY | NON_NULL_EXPR);
    for token in node.tokens() {
        let is_type_syntax = match token.kind {
            COLON | QUESTION | BANG => annotates,
            AS_KW | SATISFIES_KW => node.kind().is_expr(),
            kind => matches!(kind, PUBLIC_KW | PROTECTED_KW | PRIVATE_KW | READONLY_KW | OVERRIDE_KW),
        };
        is_blank[token.start as usize..token.end as usize].fill(is_type_syntax);
    }
    node.children().for_each(|child| blank_types(child, is_blank));
}
