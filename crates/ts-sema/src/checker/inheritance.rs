//! What classes and interfaces extend.

use super::*;

impl<'a> Checker<'a> {
    /// The types that a class or interface extends, in terms of its own parameters.
    pub(super) fn bases(&mut self, symbol: Symbol<'a>) -> Types<'a> {
        if let Some(bases) = symbol.bases.get() {
            return bases;
        }
        self.guarded(Goal::Bases(symbol.declarations[0]), |c| {
            let mut bases = TypeVec::new();
            for &declaration in symbol.declarations {
                bases.extend(declaration.items(EXTENDS_CLAUSE).map(|heritage| c.base(symbol, declaration, heritage)));
            }
            symbol.bases.set(Some(c.slice(&bases)));
        });
        symbol.bases.get().unwrap_or_default()
    }

    /// One of the bases of `symbol`, or the error type if that would make its ancestry endless or too long.
    fn base(&mut self, symbol: Symbol<'a>, declaration: Node<'a>, heritage: Node<'a>) -> Type<'a> {
        let is_interface = declaration.is(INTERFACE_DECL);
        let base = if is_interface { self.type_from(heritage) } else { self.base_instance(heritage) };
        let mut depth = 1;
        for parent in base.factors().filter_map(Type::declared_by) {
            self.bases(parent);
            parent.is_extended.set(true);

            depth = depth.max(parent.inheritance_depth.get() + 1);
        }
        symbol.inheritance_depth.set(depth.max(symbol.inheritance_depth.get()));
        if depth == MAX_INHERITANCE_DEPTH + 1 {
            let message = format!(
                "`{}` inherits through more than {MAX_INHERITANCE_DEPTH} levels, which is the limit",
                symbol.name
            );
            self.error(declaration, 2589, message)
        } else if depth > MAX_INHERITANCE_DEPTH {
            self.t.error
        } else if symbol.is_extended.get() && self.inherits(base, symbol) {
            self.error(declaration, if is_interface { 2310 } else { 2506 }, format!("`{}` extends itself", symbol.name))
        } else {
            self.reduced(base)
        }
    }

    /// Whether one of the bases that are `written` for `symbol` makes its ancestry endless or too long.
    pub(super) fn has_refused_base(&mut self, symbol: Symbol<'a>, written: &[Type<'a>]) -> bool {
        symbol.inheritance_depth.get() > MAX_INHERITANCE_DEPTH
            || self.bases(symbol).contains(&self.t.error) && written.iter().any(|&base| self.inherits(base, symbol))
    }

    /// Whether `test` holds for a part of `ty`, or of something that it extends.
    pub(super) fn has_ancestor(&mut self, ty: Type<'a>, test: impl Fn(&mut Self, Type<'a>) -> bool) -> bool {
        let (mut pending, mut forks): (TypeVec<'a>, _) = (ty.factors().collect(), FxHashSet::default());
        while let Some(part) = pending.pop() {
            if test(self, part) {
                return true;
            }
            let Some(symbol) = part.declared_by() else { continue };
            let parents = self.bases(symbol).iter().flat_map(|base| base.factors());
            // The ways to one ancestor multiply only where they fork.
            if parents.clone().nth(1).is_none() || forks.insert(symbol) {
                pending.extend(parents);
            }
        }
        false
    }

    /// Whether `ty` is an instance of `ancestor` or of something that extends it.
    pub(super) fn inherits(&mut self, ty: Type<'a>, ancestor: Symbol<'a>) -> bool {
        self.has_ancestor(ty, |_, part| part.declared_by() == Some(ancestor))
    }

    /// The value that a class extends.
    pub(super) fn base_constructor(&mut self, heritage: Node<'a>) -> Type<'a> {
        self.guarded(Goal::Bases(heritage), |c| c.type_of_expr(heritage.nth(0))).unwrap_or(self.t.error)
    }

    /// The base's construct signatures that fit the type arguments after `extends`, with those applied.
    pub(super) fn base_signatures(&mut self, heritage: Node<'a>) -> Vec<Signature<'a>> {
        let (base, arguments) = (self.base_constructor(heritage), self.type_arguments_at(heritage));
        let signatures = self.signatures(base, true).iter().copied();
        let fitting = signatures
            .filter(|it| (self.required_params(it.0.type_params)..=it.type_params.len()).contains(&arguments.len()));
        fitting.collect_vec().into_iter().map(|signature| self.apply_signature(signature, &arguments)).collect()
    }

    fn base_instance(&mut self, heritage: Node<'a>) -> Type<'a> {
        let base = self.base_constructor(heritage);
        match base.kind {
            Kind::ValueOf(class, []) if class.is(Meaning::CLASS) => self.type_reference(heritage, class),
            _ if base.is(Is::NULL) => self.t.empty,
            _ => self.base_signatures(heritage).first().map_or(self.t.error, |&signature| self.return_type(signature)),
        }
    }
}
