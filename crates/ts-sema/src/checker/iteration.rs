//! What iterating over a value or awaiting it gives.

use super::*;

#[derive(Clone, Copy)]
pub(super) struct Iteration<'a> {
    pub(super) yields: Type<'a>,
    pub(super) returns: Type<'a>,
    pub(super) next: Type<'a>,
}

impl<'a> Checker<'a> {
    /// What a loop or a spread gets from `ty`. If there is a `place`, a value that is not iterable is reported there.
    pub(super) fn iterated_type(&mut self, ty: Type<'a>, is_async: bool, place: Option<Node<'a>>) -> Type<'a> {
        match (self.iteration_of(ty, is_async), place) {
            (Some(iteration), _) => iteration.yields,
            (None, Some(place)) if ty != self.t.pending && !self.has_undeclared_members(ty) => {
                self.error_about(place, if is_async { 2504 } else { 2488 }, "{} is not iterable", &[ty])
            }
            _ => self.t.error,
        }
    }

    pub(super) fn loop_variable_type(&mut self, statement: Node<'a>) -> Type<'a> {
        let Some(subject) = statement.expr() else { return self.t.error };
        let ty = self.current_type_of(subject);
        if statement.is(FOR_OF_STMT) {
            let ty = self.check_present(ty, subject);
            return self.iterated_type(ty, statement.has(Flags::AWAIT), Some(subject));
        }
        let ty = self.without(ty, Is::NULLISH);
        let keys = if ty.is(Is::HAS_VARIABLES) { self.keyof(ty) } else { self.t.string };
        if keys.is(Is::PARAM | Is::KEYOF) { self.global_type("Extract", &[keys, self.t.string]) } else { self.t.string }
    }

    /// With `is_async`, an ordinary iterable counts too, and its values are awaited.
    pub(super) fn iteration_of(&mut self, ty: Type<'a>, is_async: bool) -> Option<Iteration<'a>> {
        let plain = |c: &Self, yields| Iteration { yields, returns: c.t.undefined, next: c.t.unknown };
        if ty.is(Is::ANY) {
            return Some(Iteration { yields: ty, returns: ty, next: ty });
        }
        if !is_async && self.is_array_or_tuple(ty) {
            let element = self.element_slice(ty, 0, 0, false).unwrap_or(self.t.never);
            return Some(plain(self, element));
        }
        memo!(
            self.iterations[(ty, is_async)],
            match self.reduced(ty) {
                ty if ty.is(Is::UNION) => ty
                    .variants()
                    .map(|it| self.iteration_of(it, is_async))
                    .collect::<Option<Vec<_>>>()
                    .and_then(|all| self.any_iteration(&all)),
                ty if is_async => self
                    .by_protocol(ty, true)
                    .or_else(|| self.iteration_of(ty, false))
                    .map(|it| Iteration { yields: self.awaited(it.yields), ..it }),
                ty if ty.is(Is::INTERSECTION) && ty.factors().all(|it| self.is_array(it)) => {
                    let element = self.index_type(ty, self.t.number);
                    Some(plain(self, element))
                }
                ty if ty.is(Is::STRING_LIKE) => Some(plain(self, self.t.string)),
                ty => self.by_protocol(ty, false),
            }
        )
    }

    fn any_iteration(&mut self, all: &[Iteration<'a>]) -> Option<Iteration<'a>> {
        let [yields, returns, next] =
            [0, 1, 2].map(|part| all.iter().map(|it| [it.yields, it.returns, it.next][part]).collect_vec());
        (!all.is_empty()).then(|| Iteration {
            yields: self.union(&yields),
            returns: self.union(&returns),
            next: self.intersection(&next),
        })
    }

    /// The library's iterator types state the answer in their arguments.
    fn by_arguments(&mut self, ty: Type<'a>) -> Option<Iteration<'a>> {
        let name = ty.declared_by().filter(|it| self.file_of(it.declarations[0]).source.is_built_in(self.db))?.0.name;
        let is_iterator = name.ends_with("Iterator")
            || name.ends_with("Iterable")
            || name.ends_with("Generator")
            || name.ends_with("IteratorObject");
        match *self.arguments(ty) {
            [yields, returns, next] if is_iterator => Some(Iteration { yields, returns, next }),
            [yields] if is_iterator => Some(Iteration {
                yields,
                returns: self.global_type("BuiltinIteratorReturn", &[]),
                next: self.t.unknown,
            }),
            _ => None,
        }
    }

    /// What calling the method `name` gives, and what it takes first.
    fn method_types(&mut self, ty: Type<'a>, name: &'a str) -> Option<(Type<'a>, Option<Type<'a>>)> {
        let method = self.property_of(ty, name).filter(|it| !it.is_optional()).map(|it| self.type_of(it))?;
        if method.is(Is::ANY) {
            return Some((method, None));
        }
        let signatures = self.signatures(method, false);
        let results = signatures.iter().map(|&it| self.return_type(it)).collect_vec();
        let first = self.param_at(*signatures.first()?, 0);
        Some((self.intersection(&results), first))
    }

    fn by_protocol(&mut self, ty: Type<'a>, is_async: bool) -> Option<Iteration<'a>> {
        let key = if is_async { "\0asyncIterator" } else { "\0iterator" };
        self.property_of(ty, key)?;
        self.by_arguments(ty)
            .or_else(|| self.method_types(ty, key).and_then(|(iterator, _)| self.iterator_types(iterator, is_async)))
    }

    fn iterator_types(&mut self, iterator: Type<'a>, is_async: bool) -> Option<Iteration<'a>> {
        if let Some(known) = iterator
            .is(Is::ANY)
            .then(|| self.iteration_of(iterator, false))
            .flatten()
            .or_else(|| self.by_arguments(iterator))
        {
            return Some(known);
        }
        let (result, next) = self.method_types(iterator, "next")?;
        let result = if is_async { self.awaited(result) } else { result };
        let [yields, returns] = [self.t.no, self.t.yes].map(|done| {
            let matching = self.filter(result, |c, it| {
                c.type_of_property_named(it, "done").map_or(done == c.t.no, |it| c.is_assignable(done, it))
            });
            self.type_of_property_named(matching, "value").or(result.is(Is::ANY).then_some(result))
        });
        yields.or(returns)?;
        Some(Iteration {
            yields: yields.unwrap_or(self.t.never),
            returns: returns.unwrap_or(self.t.void),
            next: next.unwrap_or(self.t.unknown),
        })
    }

    /// What the body of a generator that returns `ty` may yield and return, and is sent.
    pub(super) fn generator_types(&mut self, ty: Type<'a>, is_async: bool) -> Option<Iteration<'a>> {
        let each = ty
            .variants()
            .filter_map(|it| self.by_protocol(it, is_async).or_else(|| self.iterator_types(it, is_async)))
            .collect_vec();
        self.any_iteration(&each)
    }

    /// What a promise or other thenable resolves to.
    fn promised(&mut self, ty: Type<'a>) -> Option<Type<'a>> {
        if self.is_global(ty, "Promise") {
            return Some(self.arguments(ty)[0]);
        }
        let (_, callback) = (!ty.is(Is::PRIMITIVE)).then(|| self.method_types(ty, "then"))??;
        let callback = self.without(callback?, Is::NULLISH);
        let values = self
            .signatures(callback, false)
            .iter()
            .map(|&it| self.param_at(it, 0).unwrap_or(self.t.never))
            .collect_vec();
        (!values.is_empty()).then(|| self.best_union(&values))
    }

    /// Whether it is generic and could turn out to be a promise.
    fn may_be_thenable(&mut self, ty: Type<'a>) -> bool {
        let is_awaited = matches!(ty.kind, Kind::Conditional(it) if it.node.parent().headline().text() == "Awaited");
        !is_awaited
            && self.is_generic_object(ty)
            && self.base_constraint(ty).is_none_or(|bound| {
                bound.variants().any(|it| {
                    it.is(Is::TOP | Is::NON_PRIMITIVE)
                        || self.is_empty_object(it)
                        || self.property_of(it, "then").is_some()
                })
            })
    }

    /// Like `awaited`, but a type parameter stays as it is and does not become `Awaited<T>`.
    pub(super) fn awaited_loosely(&mut self, ty: Type<'a>) -> Type<'a> {
        self.map(ty, |c, ty| {
            if let Kind::Conditional(written) = ty.kind
                && written.node.parent().headline().text() == "Awaited"
            {
                return written.arguments[0];
            }
            if ty.is(Is::ANY | Is::PRIMITIVE) || c.may_be_thenable(ty) {
                return ty;
            }
            if let Some(&known) = c.caches.derived.get(&(Derived::Awaited, ty)) {
                return known;
            }
            c.caches.derived.insert((Derived::Awaited, ty), c.t.error);
            let awaited = c.promised(ty).map_or(ty, |value| {
                c.guarded(Goal::Arguments(value), |c| c.awaited_loosely(value)).unwrap_or(c.t.error)
            });
            c.caches.derived.insert((Derived::Awaited, ty), awaited);
            awaited
        })
    }

    pub(super) fn awaited(&mut self, ty: Type<'a>) -> Type<'a> {
        let awaited = self.awaited_loosely(ty);
        self.map(awaited, |c, it| if c.may_be_thenable(it) { c.global_type("Awaited", &[it]) } else { it })
    }
}
