//! Constant sets of token kinds, for lookahead and recovery.

use crate::Kind;

/// A bit set of token kinds. Build one with [`token_set!`](crate::token_set).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TokenSet([u64; 4]);

impl TokenSet {
    pub const EMPTY: TokenSet = TokenSet([0; 4]);

    pub const fn from_raw(kinds: &[u16]) -> TokenSet {
        let mut words = [0; 4];
        let mut index = 0;
        while index < kinds.len() {
            words[kinds[index] as usize / 64] |= 1 << (kinds[index] % 64);
            index += 1;
        }
        TokenSet(words)
    }

    pub const fn union(self, other: TokenSet) -> TokenSet {
        let (left, right) = (self.0, other.0);
        TokenSet([left[0] | right[0], left[1] | right[1], left[2] | right[2], left[3] | right[3]])
    }

    #[inline]
    pub fn contains(&self, kind: impl Kind) -> bool {
        let raw = usize::from(kind.to_raw());
        self.0.get(raw / 64).is_some_and(|word| word & (1 << (raw % 64)) != 0)
    }
}

/// `token_set![T![;], IDENT]` is a constant [`TokenSet`].
#[macro_export]
macro_rules! token_set {
    ($($kind:expr),* $(,)?) => { const { $crate::TokenSet::from_raw(&[$($kind as u16),*]) } };
}
