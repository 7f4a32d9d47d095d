//! A generated program as the choices that made it, so that it can shrink and stay valid.

use std::fmt;

use super::{Language, grammar};

#[derive(Clone, PartialEq)]
pub enum Tree {
    Text(&'static str),
    Number(u64),
    Choice {
        rule: &'static str,
        parts: Vec<Tree>,
    },
    /// Statements, none of which needs another.
    Body(Vec<Tree>),
}

impl Tree {
    /// Shrinks the tree, outermost parts first, for as long as `still_fails` holds.
    pub fn reduce(&mut self, language: Language, still_fails: &mut dyn FnMut(&Tree) -> bool) {
        // Bodies go first, since dropping a statement saves trying each of its expressions.
        for only_bodies in [true, true, false] {
            let mut paths = std::collections::VecDeque::from([Vec::new()]);
            while let Some(path) = paths.pop_front() {
                while (!only_bodies || matches!(self.at(&path), Tree::Body(_)))
                    && self.shrink_at(&path, language, still_fails)
                {}
                paths.extend((0..self.at(&path).children().len()).map(|index| [&path[..], &[index]].concat()));
            }
        }
    }

    fn shrink_at(&mut self, path: &[usize], language: Language, still_fails: &mut dyn FnMut(&Tree) -> bool) -> bool {
        let original = self.at(path).clone();
        for smaller in original.smaller(language) {
            *self.at(path) = smaller;
            if still_fails(self) {
                return true;
            }
        }
        *self.at(path) = original;
        false
    }

    fn smaller(&self, language: Language) -> Vec<Tree> {
        match self {
            Tree::Body(statements) if !statements.is_empty() => {
                let replace = |index: usize, by: &[Tree]| {
                    Tree::Body([&statements[..index], by, &statements[index + 1..]].concat())
                };
                let without = (0..statements.len()).filter(|_| statements.len() > 1).map(|index| replace(index, &[]));
                let unwrapped = statements.iter().enumerate().flat_map(|(index, statement)| {
                    let bodies = statement
                        .children()
                        .iter()
                        .filter(|part| matches!(part, Tree::Body(inner) if !inner.is_empty()));
                    bodies.map(move |body| replace(index, body.children()))
                });
                [Tree::Body(Vec::new())].into_iter().chain(without).chain(unwrapped).collect()
            }
            Tree::Choice { rule, parts } if !["program", "statement"].contains(rule) && parts.len() > 1 => {
                let operands =
                    parts.iter().filter(|part| matches!(part, Tree::Choice { rule: inner, .. } if inner == rule));
                let simplest = Some(Tree::simplest(language, rule)).filter(|simplest| simplest != self);
                simplest.into_iter().chain(operands.cloned()).collect()
            }
            _ => Vec::new(),
        }
    }

    fn simplest(language: Language, rule: &'static str) -> Tree {
        let (first, rest) = grammar::split(language.grammar().rules[rule].templates[0]);
        let rest = rest.flat_map(|(name, text)| [Tree::simplest(language, name), Tree::Text(text)]);
        Tree::Choice { rule, parts: [Tree::Text(first)].into_iter().chain(rest).collect() }
    }

    fn children(&self) -> &[Tree] {
        match self {
            Tree::Choice { parts, .. } | Tree::Body(parts) => parts,
            Tree::Text(_) | Tree::Number(_) => &[],
        }
    }

    fn at(&mut self, path: &[usize]) -> &mut Tree {
        match (self, path) {
            (Tree::Choice { parts, .. } | Tree::Body(parts), [first, rest @ ..]) => parts[*first].at(rest),
            (tree, _) => tree,
        }
    }
}

impl fmt::Display for Tree {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Tree::Text(text) => f.write_str(text),
            Tree::Number(number) => write!(f, "{number}"),
            Tree::Choice { parts, .. } => parts.iter().try_for_each(|part| write!(f, "{part}")),
            Tree::Body(statements) => statements.iter().try_for_each(|statement| write!(f, "\n{statement}")),
        }
    }
}
