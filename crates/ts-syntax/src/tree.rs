//! The compact form of a syntax tree, which the parser writes and the checker reads.
//!
//! It has the same nodes as the rowan tree, in flat arrays: a node is a small index that can key a table, is
//! shared between threads, and knows its modifiers and operator without a search. The rowan tree is built
//! from it for the files that an editor feature or the compiler asks for.

use std::hash::{self, BuildHasher};
use std::{fmt, ops::Range, sync::Arc};

use rowan::{GreenNode, GreenNodeBuilder, TextRange};
use rustc_hash::FxBuildHasher;

use crate::{Dialect, SyntaxError, SyntaxKind, lexer};

bitflags::bitflags! {
    /// A node's modifiers and marks.
    #[derive(Clone, Copy, Default, Debug, PartialEq, Eq, Hash)]
    pub struct Flags: u32 {
        const EXPORT = 1;
        const DEFAULT = 1 << 1;
        const DECLARE = 1 << 2;
        const ASYNC = 1 << 3;
        const STATIC = 1 << 4;
        const READONLY = 1 << 5;
        const ABSTRACT = 1 << 6;
        const PUBLIC = 1 << 7;
        const PROTECTED = 1 << 8;
        const PRIVATE = 1 << 9;
        const OVERRIDE = 1 << 10;
        const ACCESSOR = 1 << 11;
        const CONST = 1 << 12;
        const IN = 1 << 13;
        const OUT = 1 << 14;
        /// `?` on a declaration, or `?.` on an access or call.
        const OPTIONAL = 1 << 15;
        const REST = 1 << 16;
        const STAR = 1 << 17;
        const DEFINITE = 1 << 18;
        const TYPE_ONLY = 1 << 19;
        const AWAIT = 1 << 20;
        const ASSERTS = 1 << 21;
        /// `-readonly` in a mapped type.
        const MUTABLE = 1 << 22;
        /// `-?` in a mapped type.
        const REQUIRED = 1 << 23;
        /// An access or call at or after a `?.` in its chain.
        const CHAIN = 1 << 24;
        /// Inside a `declare`d declaration or a declaration file.
        const AMBIENT = 1 << 25;
        const TRAILING_COMMA = 1 << 26;
        /// A name or string whose text has a backslash.
        const ESCAPED = 1 << 27;
        const ACCESSIBILITY = Self::PUBLIC.bits() | Self::PROTECTED.bits() | Self::PRIVATE.bits();
        const PARAMETER_PROPERTY = Self::ACCESSIBILITY.bits() | Self::READONLY.bits() | Self::OVERRIDE.bits();
    }
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct NodeData {
    pub(crate) kind: SyntaxKind,
    pub(crate) operator: SyntaxKind,
    pub(crate) flags: Flags,
    pub(crate) start: u32,
    pub(crate) end: u32,
    pub(crate) parent: u32,
    /// Where its children end in `Tree::children`. They start where the previous node's end.
    pub(crate) children_end: u32,
    /// A hash of the path to it from the root.
    pub(crate) place: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Token {
    pub kind: SyntaxKind,
    pub start: u32,
    pub end: u32,
}

/// A parsed file. Nodes are numbered children first, so the root is the last.
#[derive(Debug)]
pub struct Tree {
    pub(crate) text: Arc<str>,
    pub(crate) dialect: Dialect,
    pub(crate) nodes: Vec<NodeData>,
    pub(crate) children: Vec<u32>,
    pub(crate) tokens: Vec<Token>,
    pub(crate) errors: Vec<SyntaxError>,
    /// The length of the text outside functions' bodies.
    pub(crate) frame_length: u32,
}

impl Tree {
    /// Gives the nodes their hashes. An edit in a function's body changes none outside it, so the checker orders
    /// types as it did in the results that it keeps.
    pub(crate) fn with_places(mut self) -> Self {
        let mut last_body = u32::MAX;
        self.frame_length = self.text.len() as u32;
        for index in (0..self.nodes.len()).rev() {
            let node = self.node(index as u32);
            if node.kind().is_function()
                && node.end() <= last_body
                && let Some(body) = node.body().map(Node::range)
            {
                last_body = body.start().into();
                self.frame_length -= u32::from(body.len());
            }
            let place = self.nodes[index].place;
            for (ordinal, child) in self.child_range(index as u32).enumerate() {
                self.nodes[self.children[child] as usize].place = FxBuildHasher.hash_one((place, ordinal)) as u32;
            }
        }
        self
    }

    #[inline]
    fn child_range(&self, index: u32) -> Range<usize> {
        let start = index.checked_sub(1).map_or(0, |previous| self.nodes[previous as usize].children_end);
        start as usize..self.nodes[index as usize].children_end as usize
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn dialect(&self) -> Dialect {
        self.dialect
    }

    pub fn errors(&self) -> &[SyntaxError] {
        &self.errors
    }

    /// Every token but whitespace and comments.
    pub fn tokens(&self) -> &[Token] {
        &self.tokens
    }

    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    pub fn node(&self, index: u32) -> Node<'_> {
        Node { tree: self, index }
    }

    pub fn nodes(&self) -> impl DoubleEndedIterator<Item = Node<'_>> {
        (0..self.nodes.len() as u32).map(|index| self.node(index))
    }

    pub fn root(&self) -> Node<'_> {
        self.node(self.nodes.len() as u32 - 1)
    }

    /// The innermost node that holds `range`. At a border between two, a name wins, and otherwise the later one.
    pub fn covering(&self, range: TextRange) -> Node<'_> {
        let mut node = self.root();
        loop {
            let holders = node.children().filter(|child| child.range().contains_range(range));
            match holders.max_by_key(|child| child.kind().is_name()) {
                Some(child) => node = child,
                None => return node,
            }
        }
    }

    /// The comments between two offsets that lie in the same stretch of trivia.
    pub fn comments(&self, gap: Range<u32>) -> impl Iterator<Item = (u32, &str)> {
        self.trivia(gap).filter(|piece| piece.0 == SyntaxKind::COMMENT).map(|(_, start, text)| (start, text))
    }

    /// The trivia before the token that starts at or after `offset`.
    pub fn gap_before(&self, offset: u32) -> Range<u32> {
        let next = self.tokens.partition_point(|token| token.start < offset);
        let start = next.checked_sub(1).map_or(0, |previous| self.tokens[previous].end);
        start..self.tokens.get(next).map_or(self.text.len() as u32, |token| token.start)
    }

    fn trivia(&self, mut gap: Range<u32>) -> impl Iterator<Item = (SyntaxKind, u32, &str)> {
        std::iter::from_fn(move || {
            let rest = self.text.get(gap.start as usize..gap.end as usize).filter(|rest| !rest.is_empty())?;
            let (kind, length) = lexer::trivia(rest);
            let length = if length == 0 { rest.len() } else { length };
            gap.start += length as u32;
            Some((kind, gap.start - length as u32, &rest[..length]))
        })
    }

    /// The lossless rowan form.
    pub fn green(&self) -> GreenNode {
        let mut writer = GreenWriter { tree: self, builder: GreenNodeBuilder::new(), next_token: 0, written: 0 };
        writer.node(self.root());
        writer.builder.finish()
    }
}

struct GreenWriter<'a> {
    tree: &'a Tree,
    builder: GreenNodeBuilder<'static>,
    next_token: usize,
    written: u32,
}

impl GreenWriter<'_> {
    fn node(&mut self, node: Node<'_>) {
        self.builder.start_node(rowan::SyntaxKind(node.kind() as u16));
        for child in node.children() {
            self.write_up_to(child.start());
            self.node(child);
        }
        self.write_up_to(node.end());
        self.builder.finish_node();
    }

    fn write_up_to(&mut self, offset: u32) {
        while let Some(&token) = self.tree.tokens.get(self.next_token).filter(|token| token.start < offset) {
            self.write_trivia(token.start);
            let text = &self.tree.text[token.start as usize..token.end as usize];
            self.builder.token(rowan::SyntaxKind(token.kind as u16), text);
            (self.next_token, self.written) = (self.next_token + 1, token.end);
        }
        self.write_trivia(offset);
    }

    fn write_trivia(&mut self, end: u32) {
        for (kind, _, text) in self.tree.trivia(self.written..end) {
            self.builder.token(rowan::SyntaxKind(kind as u16), text);
        }
        self.written = self.written.max(end);
    }
}

/// A node of a [`Tree`]. Nodes are equal if they are the same node of the same tree.
#[derive(Clone, Copy)]
pub struct Node<'a> {
    tree: &'a Tree,
    index: u32,
}

impl<'a> Node<'a> {
    #[inline]
    fn data(self) -> &'a NodeData {
        &self.tree.nodes[self.index as usize]
    }

    pub fn tree(self) -> &'a Tree {
        self.tree
    }

    pub fn index(self) -> u32 {
        self.index
    }

    #[inline]
    pub fn kind(self) -> SyntaxKind {
        self.data().kind
    }

    /// The kind of the token that tells nodes of this kind apart: an operator, a keyword or a literal.
    #[inline]
    pub fn operator(self) -> SyntaxKind {
        self.data().operator
    }

    pub fn flags(self) -> Flags {
        self.data().flags
    }

    /// Whether it has any of `flags`.
    #[inline]
    pub fn has(self, flags: Flags) -> bool {
        self.data().flags.intersects(flags)
    }

    pub fn start(self) -> u32 {
        self.data().start
    }

    pub fn end(self) -> u32 {
        self.data().end
    }

    pub fn range(self) -> TextRange {
        TextRange::new(self.start().into(), self.end().into())
    }

    #[inline]
    pub fn text(self) -> &'a str {
        &self.tree.text[self.start() as usize..self.end() as usize]
    }

    /// The root is its own parent.
    #[inline]
    pub fn parent(self) -> Self {
        self.tree.node(self.data().parent)
    }

    /// Its parent, grandparent and so on up to the root.
    pub fn ancestors(self) -> impl Iterator<Item = Self> {
        let up = |node: &Self| (node.kind() != SyntaxKind::SOURCE_FILE).then(|| node.parent());
        std::iter::successors(up(&self), up)
    }

    /// Whether `other` is this node or lies inside it.
    pub fn contains(self, other: Self) -> bool {
        std::ptr::eq(self.tree, other.tree)
            && other.index <= self.index
            && self.start() <= other.start()
            && other.end() <= self.end()
    }

    /// Every node inside it, children first, and then itself.
    pub fn descendants(self) -> impl DoubleEndedIterator<Item = Self> {
        let first = std::iter::successors(Some(self), |node| node.first()).last().unwrap_or(self);
        (first.index..=self.index).map(move |index| self.tree.node(index))
    }

    #[inline]
    pub fn children(self) -> impl DoubleEndedIterator<Item = Self> + ExactSizeIterator + Clone {
        self.tree.children[self.tree.child_range(self.index)].iter().map(move |&i| self.tree.node(i))
    }

    #[inline]
    pub fn first(self) -> Option<Self> {
        self.children().next()
    }

    /// The child at a place that the grammar always fills.
    #[inline]
    pub fn nth(self, place: usize) -> Self {
        self.children().nth(place).expect("the parser fills required children")
    }

    /// The last child, where the grammar always has one.
    pub fn last(self) -> Self {
        self.nth(self.children().len() - 1)
    }

    #[inline]
    pub fn child(self, kind: SyntaxKind) -> Option<Self> {
        self.children().find(|child| child.kind() == kind)
    }

    pub fn all(self, kind: SyntaxKind) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.children().filter(move |child| child.kind() == kind)
    }

    /// The children of its list of kind `list`, such as its parameters.
    pub fn items(self, list: SyntaxKind) -> impl DoubleEndedIterator<Item = Self> + Clone {
        self.child(list).into_iter().flat_map(Self::children)
    }

    /// Its first expression: an initialiser, an operand or an arrow function's value.
    pub fn expr(self) -> Option<Self> {
        self.children().find(|child| child.kind().is_expr())
    }

    /// Its first type: an annotation or a return type.
    pub fn ty(self) -> Option<Self> {
        self.children().find(|child| child.kind().is_type())
    }

    /// Its name or binding pattern.
    pub fn name(self) -> Option<Self> {
        use SyntaxKind::*;
        self.children().take_while(|child| !child.kind().is_stmt()).find(|child| {
            matches!(child.kind(), NAME | PRIVATE_NAME | LITERAL_NAME | COMPUTED_NAME | OBJECT_PATTERN | ARRAY_PATTERN)
        })
    }

    /// The members of a class, interface, object type or object literal.
    pub fn members(self) -> impl Iterator<Item = Self> + Clone {
        self.children().filter(|child| child.kind().is_member())
    }

    /// A function's block, or an arrow function's value.
    pub fn body(self) -> Option<Self> {
        self.children().next_back().filter(|last| last.kind() == SyntaxKind::BLOCK || last.kind().is_expr())
    }

    /// The expression inside any parentheses.
    pub fn skip_parens(mut self) -> Self {
        while matches!(self.kind(), SyntaxKind::PAREN_EXPR | SyntaxKind::PAREN_TYPE) {
            self = self.nth(0);
        }
        self
    }

    /// The outermost of the parentheses around it, or itself.
    pub fn with_parens(mut self) -> Self {
        while matches!(self.parent().kind(), SyntaxKind::PAREN_EXPR | SyntaxKind::PAREN_TYPE) {
            self = self.parent();
        }
        self
    }

    /// The tokens that are its own and not a child's.
    pub fn tokens(self) -> impl Iterator<Item = Token> {
        let starts = std::iter::once(self.start()).chain(self.children().map(Self::end));
        let ends = self.children().map(Self::start).chain([self.end()]);
        starts.zip(ends).flat_map(move |(start, end)| {
            let tokens = &self.tree.tokens[self.tree.tokens.partition_point(|token| token.start < start)..];
            tokens.iter().copied().take_while(move |token| token.start < end)
        })
    }
}

impl PartialEq for Node<'_> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.index == other.index && std::ptr::eq(self.tree, other.tree)
    }
}

impl Eq for Node<'_> {}

impl hash::Hash for Node<'_> {
    #[inline]
    fn hash<H: hash::Hasher>(&self, state: &mut H) {
        // Not the tree's address, so that hashes are the same in every run.
        state.write_u64(u64::from(self.tree.frame_length) << 32 | u64::from(self.data().place));
    }
}

impl fmt::Debug for Node<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:?}@{:?}", self.kind(), self.range())
    }
}
