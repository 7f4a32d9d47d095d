//! Turns parser events into a green tree, and decides which node holds each piece of trivia.
//!
//! Trivia goes outside nodes, so a node's range is that of its tokens. The exception is a
//! declaration, which takes the comments directly above it.

use std::fmt::Write;

use rowan::{GreenNode, GreenToken, Language, NodeOrToken, SyntaxKind, SyntaxNode, WalkEvent};

use crate::parser::{Event, Trivia};
use crate::{Kind, Lexer};

const TOKEN_CACHE_SIZE: usize = 1024;

struct Builder<'a, K> {
    text: &'a str,
    trivia: &'a [Trivia<K>],
    offset: u32,
    open: Vec<(K, usize)>,
    children: Vec<NodeOrToken<GreenNode, GreenToken>>,
    /// Direct-mapped: most tokens repeat, and sharing them saves an allocation each.
    token_cache: Vec<Option<GreenToken>>,
}

pub(crate) fn build<L: Lexer>(text: &str, events: &mut [Event<L::Kind>], trivia: &[Trivia<L::Kind>]) -> GreenNode {
    let token_cache = vec![None; TOKEN_CACHE_SIZE];
    let mut builder = Builder { text, trivia, offset: 0, open: Vec::new(), children: Vec::new(), token_cache };
    let mut wrappers = Vec::new();
    for index in 0..events.len() {
        match events[index] {
            Event::Start { kind, mut parent } => {
                wrappers.extend(kind);
                while parent != 0 {
                    let consumed = Event::Start { kind: None, parent: 0 };
                    let Event::Start { kind, parent: next } = std::mem::replace(&mut events[parent as usize], consumed)
                    else {
                        unreachable!("a node was preceded and then rewound");
                    };
                    wrappers.extend(kind);
                    parent = next;
                }
                while let Some(kind) = wrappers.pop() {
                    let is_empty = wrappers.is_empty() && matches!(events.get(index + 1), Some(Event::Finish));
                    if !builder.open.is_empty() && !is_empty {
                        builder.trivia_before_node(L::owns_leading_comments(kind));
                    }
                    builder.open.push((kind, builder.children.len()));
                }
            }
            Event::Token { kind, start, end } => {
                builder.take_trivia(builder.pending_trivia());
                debug_assert_eq!(builder.offset, start);
                builder.token(kind, end);
            }
            Event::Finish => builder.finish_node(),
        }
    }
    builder.children.pop().and_then(NodeOrToken::into_node).expect("the grammar makes a root node")
}

impl<K: Kind> Builder<'_, K> {
    fn pending_trivia(&self) -> usize {
        let mut offset = self.offset;
        self.trivia.iter().take_while(|trivia| std::mem::replace(&mut offset, trivia.end) == trivia.start).count()
    }

    fn take_trivia(&mut self, count: usize) {
        let (taken, rest) = self.trivia.split_at(count);
        self.trivia = rest;
        for trivia in taken {
            self.token(trivia.kind, trivia.end);
        }
    }

    fn trivia_before_node(&mut self, owns_comments: bool) {
        let mut outside = self.pending_trivia();
        if owns_comments {
            for (index, trivia) in self.trivia[..outside].iter().enumerate().rev() {
                if trivia.kind == K::WHITESPACE {
                    if self.text[trivia.start as usize..trivia.end as usize].matches('\n').count() > 1 {
                        break;
                    }
                } else if self.starts_line(trivia.start) || self.text[trivia.start as usize..].starts_with("/**") {
                    outside = index;
                }
            }
        }
        self.take_trivia(outside);
    }

    fn starts_line(&self, offset: u32) -> bool {
        let before = self.text[..offset as usize].trim_end_matches([' ', '\t']);
        before.is_empty() || before.ends_with(['\n', '\r'])
    }

    fn token(&mut self, kind: K, end: u32) {
        let text = &self.text[self.offset as usize..end as usize];
        self.offset = end;
        let raw = SyntaxKind(kind.to_raw());
        let hash = text.bytes().take(8).fold(text.len(), |hash, byte| hash.wrapping_mul(31) ^ usize::from(byte));
        let token = match &mut self.token_cache[hash % TOKEN_CACHE_SIZE] {
            Some(token) if token.kind() == raw && token.text() == text => token,
            slot => slot.insert(GreenToken::new(raw, text)),
        };
        self.children.push(token.clone().into());
    }

    fn finish_node(&mut self) {
        let (kind, first_child) = self.open.pop().expect("every finish has a start");
        if self.open.is_empty() {
            self.take_trivia(self.pending_trivia());
            if (self.offset as usize) < self.text.len() {
                self.token(K::ERROR, self.text.len() as u32);
            }
        }
        let node = GreenNode::new(SyntaxKind(kind.to_raw()), self.children.drain(first_child..));
        self.children.push(node.into());
    }
}

/// A tree on one line, as `KIND[token KIND[token]]` without trivia, for tests.
pub fn debug_tree<L: Language<Kind: Kind>>(root: &SyntaxNode<L>) -> String {
    let mut out = String::new();
    for event in root.preorder_with_tokens() {
        let space = if out.is_empty() || out.ends_with('[') { "" } else { " " };
        let _ = match event {
            WalkEvent::Enter(NodeOrToken::Node(node)) => write!(out, "{space}{:?}[", node.kind()),
            WalkEvent::Enter(NodeOrToken::Token(token)) if !token.kind().is_trivia() => write!(out, "{space}{token}"),
            WalkEvent::Leave(NodeOrToken::Node(_)) => write!(out, "]"),
            _ => Ok(()),
        };
    }
    out
}
