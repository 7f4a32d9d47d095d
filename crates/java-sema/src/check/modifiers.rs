//! Which modifiers may go where, and together.

use java_syntax::ast;

use super::Checker;
use crate::Flags;
use crate::outline::modifier_flag;

/// A modifier of the first set cannot be written together with a different one of the second.
const EXCLUSIVE: [(Flags, Flags); 5] = [
    (Flags::ACCESS, Flags::ACCESS),
    (Flags::FINAL, Flags::ABSTRACT.union(Flags::VOLATILE)),
    (Flags::SEALED.union(Flags::NON_SEALED), Flags::SEALED.union(Flags::NON_SEALED).union(Flags::FINAL)),
    (Flags::DEFAULT, Flags::ABSTRACT.union(Flags::STATIC).union(Flags::PRIVATE)),
    (Flags::NATIVE, Flags::ABSTRACT.union(Flags::STRICTFP)),
];

pub(super) const NEEDS_A_BODY: Flags =
    Flags::PRIVATE.union(Flags::STATIC).union(Flags::SYNCHRONIZED).union(Flags::STRICTFP);

impl Checker<'_> {
    /// Reports the keywords that are not `allowed`, and returns all that are written.
    pub(super) fn modifiers(&mut self, modifiers: Option<&ast::Modifiers>, allowed: Flags) -> Flags {
        let mut seen = Flags::empty();
        for keyword in modifiers.into_iter().flat_map(ast::Modifiers::keywords) {
            let flag = modifier_flag(keyword.kind());
            let clashes = |&(first, second): &(Flags, Flags)| {
                (first.contains(flag) && seen.intersects(second)) || (second.contains(flag) && seen.intersects(first))
            };
            let problem = match () {
                _ if seen.contains(flag) => Some("is repeated"),
                _ if !allowed.contains(flag) => Some("is not allowed here"),
                _ => EXCLUSIVE.iter().any(clashes).then_some("contradicts a modifier before it"),
            };
            if let Some(problem) = problem {
                self.error("invalid-modifier", keyword.text_range(), format!("`{}` {problem}", keyword.text()));
            }
            seen |= flag;
        }
        seen
    }

    /// Checks the modifiers of a local variable or parameter, and tells whether it is `final`.
    pub(super) fn variable_modifiers(
        &mut self,
        modifiers: Option<ast::Modifiers>,
        target: &str,
        owner: Option<&crate::Symbol>,
    ) -> bool {
        let Some(modifiers) = modifiers else { return false };
        self.annotations(modifiers.annotations(), &[target, "LOCAL_VARIABLE", "TYPE_USE"], owner);
        self.modifiers(Some(&modifiers), Flags::FINAL).is_final()
    }
}
