//! Relates two instantiations of one declaration by their arguments alone.
//!
//! A parameter's variance is measured once, by comparing the declaration's structure for marker types.

use super::*;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::checker) struct Variance {
    covariant: bool,
    contravariant: bool,
    /// The parameter has no effect at all.
    independent: bool,
    /// It passes through a construct for which markers mislead, so a mismatch must be confirmed by structure.
    unreliable: bool,
}

impl Variance {
    const COVARIANT: Self = Self { covariant: true, contravariant: false, independent: false, unreliable: false };

    pub(in crate::checker) fn is_contravariant(self) -> bool {
        self.contravariant && !self.covariant
    }
}

impl<'a> Checker<'a> {
    /// For two instantiations of one class, interface or alias: its generic form, and both lists of arguments.
    pub(in crate::checker) fn shared_origin(
        &mut self,
        source: Type<'a>,
        target: Type<'a>,
    ) -> Option<(Type<'a>, Types<'a>, Types<'a>)> {
        match (source.kind, target.kind) {
            (Kind::Anonymous(left), Kind::Anonymous(right))
            | (Kind::Mapped(left), Kind::Mapped(right))
            | (Kind::Conditional(left), Kind::Conditional(right)) => {
                let is_alias = left.node == right.node && left.node.with_parens().parent().is(TYPE_ALIAS_DECL);
                is_alias.then(|| (self.type_from(left.node), left.arguments, right.arguments))
            }
            _ => {
                let symbol = source.declared_by().filter(|&symbol| target.declared_by() == Some(symbol))?;
                Some((self.declared_type(symbol), self.arguments(source), self.arguments(target)))
            }
        }
    }

    /// `None` while they are being measured.
    pub(in crate::checker) fn variances(&mut self, generic: Type<'a>) -> Option<&'a [Variance]> {
        if self.is_array(generic) {
            return Some(&[Variance::COVARIANT]);
        }
        if let Some(&known) = self.caches.variances.get(&generic) {
            return known;
        }
        self.caches.variances.insert(generic, None);
        let params = self.shared_origin(generic, generic).map_or(&[][..], |origin| origin.1);
        let (outer_flag, outer_start) =
            (self.saw_unreliable, std::mem::replace(&mut self.goals_start, self.goals.len()));
        let variances = params.iter().map(|&param| self.measure(generic, param)).collect_vec();
        (self.saw_unreliable, self.goals_start) = (outer_flag, outer_start);
        let variances = Some(self.slice(&variances));
        self.caches.variances.insert(generic, variances);
        variances
    }

    fn measure(&mut self, generic: Type<'a>, param: Type<'a>) -> Variance {
        if let Some(node) = param.node().filter(|node| node.is(TYPE_PARAM) && node.has(Flags::IN | Flags::OUT)) {
            return Variance {
                covariant: !node.has(Flags::IN),
                contravariant: !node.has(Flags::OUT),
                ..Variance::COVARIANT
            };
        }
        self.variance_by_structure(generic, param)
    }

    /// Whether the structure bears out a parameter's `in` or `out`.
    pub(in crate::checker) fn honours_annotation(&mut self, generic: Type<'a>, param: Type<'a>) -> bool {
        let (stated, actual) = (self.measure(generic, param), self.variance_by_structure(generic, param));
        (actual.covariant || !stated.covariant) && (actual.contravariant || !stated.contravariant)
    }

    fn variance_by_structure(&mut self, generic: Type<'a>, param: Type<'a>) -> Variance {
        let [wide, narrow, other] = self.markers.map(|marker| {
            let marked = self.instantiate(generic, self.mapper(self.slice(&[param]), self.slice(&[marker])));
            self.caches.marked.insert(marked);
            marked
        });
        self.saw_unreliable = false;
        let (covariant, contravariant) = (self.is_assignable(narrow, wide), self.is_assignable(wide, narrow));
        let independent = covariant && contravariant && self.is_assignable(other, wide);
        Variance { covariant, contravariant, independent, unreliable: self.saw_unreliable }
    }
}

impl<'a> Relater<'_, 'a> {
    /// `None` if the arguments do not settle it.
    pub(super) fn by_variance(&mut self, source: Type<'a>, target: Type<'a>, within: Within) -> Option<bool> {
        let (generic, sources, targets) = self.c.shared_origin(source, target)?;
        if self.c.caches.marked.contains(&source) && self.c.caches.marked.contains(&target) && !self.c.is_array(source)
        {
            return None;
        }
        let Some(variances) = self.c.variances(generic) else {
            self.is_provisional = true;
            return Some(true);
        };
        let is_unreliable = variances.iter().any(|variance| variance.unreliable);
        self.c.saw_unreliable |= is_unreliable && source.is(Is::HAS_VARIABLES);
        let mut pairs = variances.iter().zip(sources.iter().zip(targets));
        let holds = pairs.all(|(variance, (&source, &target))| match (variance.covariant, variance.contravariant) {
            _ if variance.independent && !variance.unreliable => true,
            (true, true) if variance.unreliable => {
                source == target || self.is_lenient() && (source.is(Is::ANY) || target.is(Is::ANY))
            }
            (true, true) => self.relate_within(source, target, within) || self.relate_within(target, source, within),
            (true, false) => self.relate_within(source, target, within),
            (false, true) => self.relate_within(target, source, within),
            (false, false) => self.relate_within(source, target, within) && self.relate_within(target, source, within),
        });
        let may_fit_anyway = is_unreliable
            || source.is(Is::CONDITIONAL)
            || targets.iter().any(|it| it.is(Is::VOID | Is::ANY)) && !self.c.is_array(source);
        (holds || !may_fit_anyway).then_some(holds)
    }
}
