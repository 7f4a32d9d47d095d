//! What generated typed nodes are built from.

use rowan::{Language, SyntaxNode, SyntaxToken};

pub use rowan::ast::support::children;
pub use rowan::ast::{AstChildren, AstNode, AstPtr, SyntaxNodePtr};

/// The child of type `N` that has `index` others before it.
pub fn child<N: AstNode>(parent: &SyntaxNode<N::Language>, index: usize) -> Option<N> {
    parent.children().filter_map(N::cast).nth(index)
}

/// The first token directly in `parent` that has one of `kinds`.
pub fn token<L: Language>(parent: &SyntaxNode<L>, kinds: &[L::Kind]) -> Option<SyntaxToken<L>> {
    let is_wanted = |child: rowan::NodeOrToken<_, &rowan::GreenTokenData>| {
        child.into_token().is_some_and(|token| kinds.contains(&L::kind_from_raw(token.kind())))
    };
    // Searching the green node first allocates nothing when the token is absent, as most are.
    let index = parent.green().children().position(is_wanted)?;
    parent.children_with_tokens().nth(index)?.into_token()
}
