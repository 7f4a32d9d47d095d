//! Early errors in expressions and literals.

use super::*;

impl<'a> Scan<'a> {
    pub(super) fn expression(&mut self, node: Node<'a>) {
        match node.kind() {
            AWAIT_EXPR => self.awaiting(node),
            YIELD_EXPR => self.forbid(
                !node.enclosing_function().is_some_and(|it| it.has(Flags::STAR)),
                node,
                1163,
                "`yield` can only be used in a generator",
            ),
            BINARY_EXPR if is_logical(node.operator()) => {
                let is_other = |it: Node<'a>| {
                    it.is(BINARY_EXPR)
                        && is_logical(it.operator())
                        && (it.operator() == QUESTION2) != (node.operator() == QUESTION2)
                };
                self.forbid(
                    node.children().any(is_other),
                    node,
                    5076,
                    "`??` cannot be mixed with `||` or `&&` without parentheses",
                );
            }
            BINARY_EXPR if node.operator() == STAR2 => {
                let left = node.nth(0);
                let is_unary = matches!(left.kind(), PREFIX_EXPR | AWAIT_EXPR | TYPE_ASSERTION)
                    && !matches!(left.operator(), PLUS2 | MINUS2);
                self.forbid(is_unary, left, 17006, "this needs parentheses before `**`");
            }
            PREFIX_EXPR => self.forbid(
                self.is_strict && node.operator() == DELETE_KW && node.nth(0).is(NAME_REF),
                node,
                1102,
                "a variable cannot be deleted",
            ),
            LITERAL if node.operator() == NUMBER => {
                self.forbid(
                    self.is_strict && matches!(node.text().as_bytes(), [b'0', b'0'..=b'9', ..]),
                    node,
                    1121,
                    "a number cannot start with `0`; octal is written `0o`",
                );
            }
            LITERAL if node.operator() == STRING && node.has(Flags::ESCAPED) && !node.parent().is(JSX_ATTRIBUTE) => {
                let cooked = value::cook(value::unquote(node.text()));
                self.forbid(
                    cooked.malformed || cooked.legacy && self.is_strict,
                    node,
                    1125,
                    "this string has an invalid escape",
                );
            }
            LITERAL if node.operator() == REGEX => {
                let (pattern, flags) = value::regex_parts(node.text());
                let has_long_escape = pattern.replace(r"\\", "").contains(r"\u{");
                self.forbid(
                    self.is_typed && has_long_escape && !flags.contains(['u', 'v']),
                    node,
                    1538,
                    r"`\u{...}` needs the `u` flag",
                );
                let is_valid = flags.chars().all(|flag| "dgimsuvy".contains(flag) && flags.matches(flag).count() == 1)
                    && !(flags.contains('u') && flags.contains('v'));
                self.forbid(!is_valid, node, 1499, "these flags are not valid");
                let flags = regress::Flags { no_opt: true, ..flags.into() };
                if let Err(error) = regress::Regex::with_flags(pattern, flags) {
                    self.add(
                        node,
                        1507,
                        &format!("this regular expression is not valid: {}", error.text.to_lowercase()),
                    );
                }
            }
            TEMPLATE_EXPR if !node.parent().is(TAGGED_TEMPLATE) && node.text().contains('\\') => {
                let mut chunks =
                    node.tokens().map(|token| &node.tree().text()[token.start as usize..token.end as usize]);
                self.forbid(
                    chunks.any(|chunk| value::template_cooked(chunk).is_none()),
                    node,
                    1125,
                    "this template has an invalid escape",
                );
            }
            TAGGED_TEMPLATE => {
                self.forbid(node.has(Flags::CHAIN), node, 1358, "a tagged template cannot be part of an optional chain")
            }
            META_PROPERTY if node.operator() == NEW_KW => self.forbid(
                node.this_container().is(SOURCE_FILE),
                node,
                17013,
                "`new.target` can only be used in a function",
            ),
            SUPER_EXPR => self.forbid(
                !matches!(node.parent().kind(), MEMBER_EXPR | INDEX_EXPR | CALL_EXPR),
                node,
                1034,
                "`super` must be called, or have a member read",
            ),
            EXTENDS_CLAUSE => self.forbid(
                node.parent().kind().is_class() && node.children().len() > 1,
                node.last(),
                1174,
                "a class can extend only one class",
            ),
            INFER_TYPE => self.forbid(
                !node.ancestors().any(|it| it.is(CONDITIONAL_TYPE) && it.nth(1).contains(node)),
                node,
                1338,
                "`infer` can only be used after a conditional type's `extends`",
            ),
            _ => {}
        }
    }

    pub(super) fn literal(&mut self, node: Node<'a>) {
        let is_target = node.assigner().is_some();
        let mut seen = HashSet::new();
        for part in node.children() {
            let is_rest = is_target && matches!(part.kind(), SPREAD_EXPR | SPREAD_PROPERTY);
            self.forbid(
                is_rest && (part != node.last() || node.has(Flags::TRAILING_COMMA)),
                part,
                2462,
                "nothing can follow a rest element",
            );
            self.forbid(
                !is_target && part.is(SHORTHAND_PROPERTY) && part.children().len() > 1,
                part,
                1312,
                "a property's value follows `:`, not `=`",
            );
            if !is_target && node.is(OBJECT_EXPR) && !part.is(SPREAD_PROPERTY) && !part.nth(0).is(COMPUTED_NAME) {
                self.forbid(
                    part.has(Flags::OPTIONAL | Flags::PARAMETER_PROPERTY | Flags::STATIC),
                    part,
                    1042,
                    "a member of an object literal cannot have this modifier",
                );
                let name = part.nth(0).spelling();
                let sides = [!part.is(SETTER), !part.is(GETTER)].into_iter().enumerate().filter(|side| side.1);
                let is_repeated = sides.filter(|side| !seen.insert((name.clone(), side.0))).count() > 0;
                self.forbid(is_repeated && self.is_typed, part.nth(0), 1117, "this object has that property already");
            }
        }
    }

    pub(super) fn awaiting(&mut self, node: Node<'a>) {
        let is_own = |it: &Node<'a>| {
            it.kind().is_function() && !it.name().is_some_and(|name| name.contains(node))
                || it.is(STATIC_BLOCK)
                || it.is(PROPERTY) && it.expr().is_some_and(|it| it.contains(node))
        };
        match node.ancestors().find(is_own) {
            Some(function) => self.forbid(
                !function.has(Flags::ASYNC),
                node,
                1308,
                "`await` can only be used in an async function or at the top of a module",
            ),
            None => {
                self.forbid(!self.is_module, node, 1375, "`await` can be at the top of a file only if it is a module")
            }
        }
    }
}
