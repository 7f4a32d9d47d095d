//! Signatures: their parameters by position, their results and their predicates.

use super::*;

impl<'a> Checker<'a> {
    pub(super) fn new_signature(&self, params: &[Property<'a>]) -> SignatureData<'a> {
        let (declaration, this, result, predicate, erased) = Default::default();
        let (params, origin) = (self.slice(params), Origin::Declared);
        SignatureData {
            declaration,
            type_params: &[],
            this,
            params,
            required: 0,
            has_rest: false,
            is_abstract: false,
            origin,
            result,
            predicate,
            erased,
        }
    }

    pub(super) fn returning(&self, signature: SignatureData<'a>, result: Type<'a>) -> Signature<'a> {
        Id(self.keep(SignatureData { result: Cell::new(Some(result)), erased: Cell::new(None), ..signature }))
    }

    pub(super) fn signature_of(&mut self, node: Node<'a>) -> Signature<'a> {
        memo!(self.signatures[node], {
            let property = |param: Node<'a>| {
                let traits =
                    if param.has(Flags::OPTIONAL) || param.expr().is_some() { Trait::OPTIONAL } else { Trait::empty() };
                let name = param.name().map_or("", Node::text);
                self.lazy_property(name, traits, self.slice(&[param]), Source::Declared)
            };
            let (params, this) = (node.params().map(property).collect_vec(), node.this_param().map(property));
            let given = node.immediate_call().map_or(usize::MAX, |call| call.last().children().len());
            let is_required = |(place, param): (usize, Node<'a>)| {
                !params[place].is_optional() && !param.has(Flags::REST) && (place < given || param.ty().is_some())
            };
            let owner = if node.is(CONSTRUCTOR) { node.parent() } else { node };
            let type_params = match node.is(CONSTRUCTOR).then(|| self.symbol_of(owner)).flatten() {
                Some(class) => self.own_params(class),
                None => self.caches.adopted_params.get(&node).copied().unwrap_or_else(|| self.params_of(node)),
            };
            Id(self.keep(SignatureData {
                declaration: Some(node),
                type_params,
                this,
                required: node.params().enumerate().positions(is_required).last().map_or(0, |last| last + 1),
                has_rest: node.params().next_back().is_some_and(|last| last.has(Flags::REST)),
                is_abstract: owner.has(Flags::ABSTRACT) && !node.is(METHOD),
                ..self.new_signature(&params)
            }))
        })
    }

    /// The signatures that callers see: the overloads if there are any, and else the implementation.
    pub(super) fn overloads(&mut self, declarations: impl Iterator<Item = Node<'a>>) -> Vec<Signature<'a>> {
        let visible = declarations.enumerate().filter(|(place, node)| *place == 0 || node.body().is_none());
        visible.map(|(_, node)| self.signature_of(node)).collect()
    }

    pub(super) fn constructors(&mut self, symbol: Symbol<'a>, class: Node<'a>) -> Vec<Signature<'a>> {
        let declared = self.overloads(class.all(CONSTRUCTOR));
        if !declared.is_empty() {
            return declared;
        }
        let inherited = class.base_class().map(|heritage| self.base_signatures(heritage)).unwrap_or_default();
        let mut signatures = inherited.iter().map(|signature| SignatureData::clone(signature)).collect_vec();
        if signatures.is_empty() {
            let anything = self.array_of(self.t.error);
            let params = class.base_class().map(|_| self.property("arguments", Trait::empty(), anything));
            signatures.push(SignatureData { has_rest: params.is_some(), ..self.new_signature(params.as_slice()) });
        }
        let (type_params, instance, is_abstract) =
            (self.own_params(symbol), self.declared_type(symbol), class.has(Flags::ABSTRACT));
        signatures
            .into_iter()
            .map(|it| self.returning(SignatureData { type_params, is_abstract, ..it }, instance))
            .collect()
    }

    pub(super) fn return_type(&mut self, signature: Signature<'a>) -> Type<'a> {
        if let Some(ty) = signature.result.get() {
            return ty;
        }
        let ty = match (signature.origin, signature.declaration) {
            (Origin::Instantiated(original, mapper), _) => {
                let ty = self.return_type(original);
                self.instantiate(ty, mapper)
            }
            (Origin::Union(all), _) => {
                let types: TypeVec<'a> = all.iter().map(|&signature| self.return_type(signature)).collect();
                self.best_union(&types)
            }
            (Origin::Declared, Some(node)) => {
                let compute = |c: &mut Self| {
                    c.annotated_return_type(node).unwrap_or_else(|| c.infer_return_type(node, Mode::empty()))
                };
                self.guarded(Goal::Return(node), compute).unwrap_or_else(|| self.circular_return(node))
            }
            (Origin::Declared, None) => self.t.error,
        };
        lazy!(signature.result, ty)
    }

    fn circular_return(&mut self, function: Node<'a>) -> Type<'a> {
        let calls_itself = |it: Node<'a>| {
            it.is(CALL_EXPR)
                && it.nth(0).text() == function.headline().text()
                && it.enclosing_function() == Some(function)
        };
        let is_direct = function.in_body(RETURN_STMT).into_iter().flat_map(Node::descendants).any(calls_itself);
        if self.options.no_implicit_any && function.ty().is_none() && is_direct {
            self.error(function, 7023, "this function needs a return type, since its result depends on itself");
        }
        self.t.error
    }

    pub(super) fn annotated_return_type(&mut self, function: Node<'a>) -> Option<Type<'a>> {
        let annotation = match function.kind() {
            CONSTRUCTOR => return self.symbol_of(function.parent()).map(|class| self.declared_type(class)),
            GETTER => {
                function.ty().or_else(|| accessor_pair(function).into_iter().find_map(|it| it.params().next()?.ty()))
            }
            _ => function.ty(),
        };
        annotation.map(|annotation| self.type_from(annotation))
    }

    pub(super) fn predicate(&mut self, signature: Signature<'a>) -> Option<Predicate<'a>> {
        if let Some(predicate) = signature.predicate.get() {
            return predicate;
        }
        signature.predicate.set(Some(None));
        let predicate = match signature.origin {
            Origin::Instantiated(original, mapper) => {
                self.predicate(original).map(|it| Predicate { ty: it.ty.map(|ty| self.instantiate(ty, mapper)), ..it })
            }
            Origin::Union(all) => {
                let each: Vec<_> = all.iter().map(|&signature| self.predicate(signature)).collect::<Option<_>>()?;
                let types: TypeVec<'a> =
                    each.iter().map(|it| it.ty.filter(|_| it.subject == each[0].subject)).collect::<Option<_>>()?;
                Some(Predicate { ty: Some(self.union(&types)), ..each[0] })
            }
            Origin::Declared => self.declared_predicate(signature),
        };
        signature.predicate.set(Some(predicate));
        predicate
    }

    fn declared_predicate(&mut self, signature: Signature<'a>) -> Option<Predicate<'a>> {
        let function = signature.declaration?;
        let Some(node) = function.ty() else { return self.infer_predicate(signature, function) };
        let name = node.first().filter(|_| node.is(TYPE_PREDICATE))?.text();
        let subject =
            if name == "this" { None } else { Some(signature.params.iter().position(|param| param.name == name)?) };
        Some(Predicate { asserts: node.has(Flags::ASSERTS), subject, ty: node.ty().map(|ty| self.type_from(ty)) })
    }

    /// The type of the rest parameter.
    pub(super) fn rest_of(&mut self, signature: Signature<'a>) -> Option<Type<'a>> {
        signature.params.last().filter(|_| signature.has_rest).map(|&rest| self.type_of(rest))
    }

    fn plain_count(signature: Signature<'a>) -> usize {
        signature.params.len() - usize::from(signature.has_rest)
    }

    /// How many parameters come before any open-ended rest, with those of a rest tuple.
    pub(super) fn param_count(&mut self, signature: Signature<'a>) -> usize {
        Self::plain_count(signature) + self.rest_of(signature).and_then(Type::slots).map_or(0, fixed_length)
    }

    pub(super) fn has_open_rest(&mut self, signature: Signature<'a>) -> bool {
        self.rest_of(signature).is_some_and(|rest| rest.slots().is_none_or(|slots| fixed_length(slots) < slots.len()))
    }

    /// `(...args: any[])`.
    pub(super) fn takes_anything(&mut self, signature: Signature<'a>) -> bool {
        let rest = self.rest_of(signature).filter(|_| signature.params.len() == 1);
        rest.is_some_and(|rest| self.element_of_array(rest).unwrap_or(rest).is(Is::ANY))
    }

    /// How many arguments a call needs. Trailing `void` parameters may be left out.
    pub(super) fn required_count(&mut self, signature: Signature<'a>) -> usize {
        let in_tuple = self
            .rest_of(signature)
            .and_then(Type::slots)
            .map_or(0, |slots| slots.iter().take_while(|slot| **slot == Slot::Required).count());
        let mut count = if in_tuple > 0 { Self::plain_count(signature) + in_tuple } else { signature.required };
        while count > 0 && self.may_be_void(signature, count - 1) {
            count -= 1;
        }
        count
    }

    fn may_be_void(&mut self, signature: Signature<'a>, place: usize) -> bool {
        // Reading the type of a parameter with no annotation could fix it before its context is known.
        let is_unannotated = signature
            .params
            .get(place)
            .is_some_and(|it| it.ty.get().is_none() && it.declaration().is_some_and(|it| it.ty().is_none()));
        !is_unannotated && self.param_at(signature, place).is_some_and(|ty| ty.has_variant(Is::VOID))
    }

    pub(super) fn param_at(&mut self, signature: Signature<'a>, place: usize) -> Option<Type<'a>> {
        let Some(index) = place.checked_sub(Self::plain_count(signature)) else {
            return Some(self.type_of(signature.params[place]));
        };
        let rest = self.rest_of(signature)?;
        if let Some(element) = self.element_of_array(rest) {
            return Some(element);
        }
        let index_type = self.number_literal(index as f64);
        rest.slots()
            .is_none_or(|slots| index < slots.len() || fixed_length(slots) < slots.len())
            .then(|| self.index_type(rest, index_type))
    }

    /// What the open-ended rest takes, as one array or tuple.
    pub(super) fn open_rest(&mut self, signature: Signature<'a>) -> Option<Type<'a>> {
        let rest = self.rest_of(signature)?;
        match rest.slots() {
            None if rest.is(Is::ANY) => Some(self.array_of(rest)),
            None => Some(rest),
            Some(slots) => (fixed_length(slots) < slots.len()).then(|| self.slice_tuple(rest, fixed_length(slots), 0)),
        }
    }

    /// An open-ended rest that is not a plain array, so that its arguments must be matched together.
    pub(super) fn generic_rest(&mut self, signature: Signature<'a>) -> Option<Type<'a>> {
        self.open_rest(signature).filter(|&rest| !self.is_array(rest))
    }

    /// The parameters from `start` on, as a tuple or array.
    pub(super) fn params_from(&mut self, signature: Signature<'a>, start: usize) -> Type<'a> {
        let (count, required, rest) =
            (self.param_count(signature), self.required_count(signature), self.open_rest(signature));
        if let Some(rest) = rest.filter(|_| start >= count) {
            let element = if start == count { return rest } else { self.index_type(rest, self.t.number) };
            return self.array_of(element);
        }
        let slot = |place| if place < required { Slot::Required } else { Slot::Optional };
        let mut elements = (start..count)
            .map(|place| (slot(place), self.param_at(signature, place).unwrap_or(self.t.any)))
            .collect_vec();
        elements.extend(rest.map(|rest| (Slot::Variadic, rest)));
        self.tuple(&elements, false)
    }

    /// Whether two signatures take the same arguments. If `partly`, `source` may also take fewer.
    pub(super) fn same_params(&mut self, source: Signature<'a>, target: Signature<'a>, partly: bool) -> bool {
        let shape = |c: &mut Self, it| (c.required_count(it), c.param_count(it), c.has_open_rest(it));
        let (own, other) = (shape(self, source), shape(self, target));
        if source.type_params.len() != target.type_params.len() || !(own == other || partly && own.0 <= other.0) {
            return false;
        }
        let source = self.apply_signature(source, target.type_params);
        (0..other.1 + usize::from(other.2)).all(|place| {
            let [mine, theirs] = [source, target].map(|it| self.param_at(it, place).unwrap_or(self.t.any));
            self.is_related(theirs, mine, if partly { Relation::Subtype } else { Relation::Identity })
        })
    }
}
