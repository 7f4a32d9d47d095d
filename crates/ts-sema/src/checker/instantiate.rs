//! Substitutes types for type parameters.
//!
//! Instantiating an object type only substitutes in its arguments. Its members follow when they are needed.

use super::*;

pub(super) type Mapper<'a> = &'a Mapping<'a>;

pub(super) enum Mapping<'a> {
    List(Types<'a>, Types<'a>),
    /// One pair, ahead of another mapper.
    With(Type<'a>, Type<'a>, Mapper<'a>),
    /// The first, and then the second on its result.
    Then(Mapper<'a>, Mapper<'a>),
    /// What has been inferred so far. With the flag, each parameter that is asked for becomes final.
    Inferred(&'a Inference<'a>, bool),
    /// Every parameter becomes the wildcard.
    Permissive,
    /// Every parameter loses its constraint.
    Restrictive,
}

impl<'a> Checker<'a> {
    pub(super) fn mapper(&self, params: Types<'a>, arguments: Types<'a>) -> Mapper<'a> {
        self.keep(Mapping::List(params, arguments))
    }

    pub(super) fn mapper_of(&mut self, written: Written<'a>) -> Mapper<'a> {
        let params = if written.arguments.is_empty() { &[] } else { self.used_params(written.node) };
        self.mapper(params, written.arguments)
    }

    /// The type of a part of `written`'s node.
    pub(super) fn part_of(&mut self, written: Written<'a>, part: Node<'a>) -> Type<'a> {
        let (ty, mapper) = (self.type_from(part), self.mapper_of(written));
        self.instantiate(ty, mapper)
    }

    fn map_param(&mut self, param: Type<'a>, mapper: Mapper<'a>) -> Type<'a> {
        match *mapper {
            Mapping::List(params, arguments) => {
                params.iter().zip(arguments).find(|pair| *pair.0 == param).map_or(param, |pair| *pair.1)
            }
            Mapping::With(from, to, _) if from == param => to,
            Mapping::With(_, _, rest) => self.map_param(param, rest),
            Mapping::Then(first, second) => {
                let mapped = self.map_param(param, first);
                self.instantiate(mapped, second)
            }
            Mapping::Inferred(inference, fix) => self.inferred_for(inference, param, fix),
            Mapping::Permissive => self.t.wildcard,
            Mapping::Restrictive => match param.kind {
                Kind::Param(data) if self.declared_constraint(param).is_some() => {
                    memo!(self.derived[(Derived::Unconstrained, param)], {
                        self.type_param(data.0.name, None, param.digest as u32)
                    })
                }
                _ => param,
            },
        }
    }

    pub(super) fn permissive(&mut self, ty: Type<'a>) -> Type<'a> {
        if ty.is(Is::HAS_VARIABLES) {
            memo!(self.derived[(Derived::Permissive, ty)], self.instantiate(ty, self.keep(Mapping::Permissive)))
        } else {
            ty
        }
    }

    fn restrictive(&mut self, ty: Type<'a>) -> Type<'a> {
        if ty.is(Is::HAS_VARIABLES) {
            memo!(self.derived[(Derived::Restrictive, ty)], self.instantiate(ty, self.keep(Mapping::Restrictive)))
        } else {
            ty
        }
    }

    /// Whether `source` is assignable to `target` whatever their type parameters are, constraints aside.
    pub(super) fn is_always_assignable(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        let (source, target) = (self.restrictive(source), self.restrictive(target));
        self.is_assignable(source, target)
    }

    /// Whether some arguments for their type parameters could make `source` assignable to `target`.
    pub(super) fn may_be_assignable(&mut self, source: Type<'a>, target: Type<'a>) -> bool {
        let (source, target) = (self.permissive(source), self.permissive(target));
        self.is_assignable(source, target)
    }

    pub(super) fn instantiate_all(&mut self, types: &[Type<'a>], mapper: Mapper<'a>) -> TypeVec<'a> {
        types.iter().map(|&ty| self.instantiate(ty, mapper)).collect()
    }

    fn instantiate_list(&mut self, types: Types<'a>, mapper: Mapper<'a>) -> Types<'a> {
        let changed = self.instantiate_all(types, mapper);
        if *changed == *types { types } else { self.list(&changed) }
    }

    #[inline]
    pub(super) fn instantiate(&mut self, ty: Type<'a>, mapper: Mapper<'a>) -> Type<'a> {
        if !ty.is(Is::HAS_VARIABLES) {
            return ty;
        }
        if ty.is(Is::PARAM) {
            return self.map_param(ty, mapper);
        }
        if let Err(error) = self.spend() {
            return error;
        }
        self.budget.depth += 1;
        let result = self.substitute(ty, mapper);
        self.budget.depth -= 1;
        result
    }

    fn substitute(&mut self, ty: Type<'a>, mapper: Mapper<'a>) -> Type<'a> {
        match ty.kind {
            Kind::Union(parts) | Kind::Intersection(parts) | Kind::Reference(_, parts) | Kind::Template(_, parts) => {
                let changed = self.instantiate_all(parts, mapper);
                match ty.kind {
                    _ if *changed == *parts => ty,
                    Kind::Reference(target, _) => self.apply_target(target, &changed),
                    Kind::Template(texts, _) => self.template(texts, &changed),
                    Kind::Union(_) => self.union(&changed),
                    _ => self.intersection(&changed),
                }
            }
            Kind::Deferred(_, old) | Kind::Anonymous(old) | Kind::Mapped(old) | Kind::Conditional(old) => {
                let new = Written { node: old.node, arguments: self.instantiate_list(old.arguments, mapper) };
                match ty.kind {
                    _ if std::ptr::eq(new.arguments, old.arguments) => ty,
                    Kind::Deferred(target, _) => {
                        self.intern(Is::OBJECT | propagated(new.arguments), Kind::Deferred(target, new))
                    }
                    Kind::Anonymous(_) => self.anonymous(new),
                    Kind::Mapped(_) => memo!(self.evaluated[new], self.instantiate_mapped(new)),
                    _ => self.distribute_conditional(new, false),
                }
            }
            Kind::ValueOf(symbol, arguments) => {
                let arguments = self.instantiate_list(arguments, mapper);
                self.intern(Is::OBJECT | propagated(arguments), Kind::ValueOf(symbol, arguments))
            }
            Kind::Built { members, origin: Some(origin), arguments } => {
                let old = arguments.unwrap_or_else(|| self.outer_params(origin));
                let new = self.instantiate_list(old, mapper);
                let kind = Kind::Built { members, origin: Some(origin), arguments: Some(new) };
                if new == old { ty } else { self.intern(Is::OBJECT | propagated(new), kind) }
            }
            Kind::Built { members, .. } => {
                let members = self.instantiate_members(members.0, mapper);
                self.built(members, None, Is::empty())
            }
            Kind::Keyof(operand) | Kind::StringMapping(_, operand) => {
                let operand = self.instantiate(operand, mapper);
                if let Kind::StringMapping(name, _) = ty.kind {
                    self.string_mapping(name, operand)
                } else {
                    self.keyof(operand)
                }
            }
            Kind::Indexed(first, second) | Kind::Substitution(first, second) => {
                let (first, second) = (self.instantiate(first, mapper), self.instantiate(second, mapper));
                if ty.is(Is::INDEXED) {
                    self.index_type(first, second)
                } else {
                    self.instantiate_substitution(first, second, ty.is_no_infer())
                }
            }
            _ => ty,
        }
    }

    pub(super) fn instantiate_property(&self, property: Property<'a>, mapper: Mapper<'a>) -> Property<'a> {
        if property.ty.get().is_some_and(|ty| !ty.is(Is::HAS_VARIABLES)) && !property.is(Trait::ACCESSOR) {
            return property;
        }
        Id(self.keep(PropertyData { source: Source::Instantiated(property, mapper), ty: Cell::new(None), ..*property }))
    }

    fn instantiate_properties(&self, properties: &[Property<'a>], mapper: Mapper<'a>) -> &'a [Property<'a>] {
        self.arena.alloc_slice_fill_iter(properties.iter().map(|&property| self.instantiate_property(property, mapper)))
    }

    pub(super) fn instantiate_members(&mut self, members: &Members<'a>, mapper: Mapper<'a>) -> Members<'a> {
        let [calls, constructs] = [members.calls, members.constructs].map(|signatures| {
            let signatures =
                signatures.iter().map(|&signature| self.instantiate_signature(signature, mapper, false)).collect_vec();
            self.slice(&signatures)
        });
        let indexes = members
            .indexes
            .iter()
            .map(|&info| IndexInfo { value: self.instantiate(info.value, mapper), ..info })
            .collect_vec();
        let properties = self.instantiate_properties(members.properties, mapper);
        Members { properties, calls, constructs, indexes: self.slice(&indexes), ..*members }
    }

    /// New type parameters in place of `params`, and `mapper` extended to use them.
    pub(super) fn copy_params(&mut self, params: Types<'a>, mapper: Mapper<'a>) -> (Types<'a>, Mapper<'a>) {
        let copy = |param: &Type<'a>| match param.kind {
            Kind::Param(data) => self.type_param(data.0.name, data.declaration, data.copy.wrapping_add(1)),
            _ => *param,
        };
        let copies: TypeVec<'a> = params.iter().map(copy).collect();
        let mapper =
            params.iter().zip(&copies).fold(mapper, |rest, (&from, &to)| self.keep(Mapping::With(from, to, rest)));
        for (&original, copy) in params.iter().zip(&copies) {
            if let Kind::Param(data) = copy.kind {
                data.original.set(Some((original, mapper)));
            }
        }
        (self.slice(&copies), mapper)
    }

    /// Unless `mapper` `applies` the signature's own type parameters, the result has copies of them.
    pub(super) fn instantiate_signature(
        &mut self,
        signature: Signature<'a>,
        mapper: Mapper<'a>,
        applies: bool,
    ) -> Signature<'a> {
        let (type_params, mapper) = self.copy_params(if applies { &[] } else { signature.0.type_params }, mapper);
        let (result, predicate, erased) = Default::default();
        Id(self.keep(SignatureData {
            type_params,
            this: signature.this.map(|this| self.instantiate_property(this, mapper)),
            params: self.instantiate_properties(signature.params, mapper),
            origin: Origin::Instantiated(signature, mapper),
            result,
            predicate,
            erased,
            ..*signature
        }))
    }

    /// The signature for these type arguments.
    pub(super) fn apply_signature(&mut self, signature: Signature<'a>, arguments: &[Type<'a>]) -> Signature<'a> {
        if signature.type_params.is_empty() {
            return signature;
        }
        let arguments = self.fill_defaults(signature.0.type_params, arguments);
        let key = (std::ptr::from_ref(signature.0), arguments);
        memo!(
            self.applied_signatures[key],
            self.instantiate_signature(signature, self.mapper(signature.0.type_params, arguments), true)
        )
    }

    /// The signature with `any` for each of its type parameters.
    pub(super) fn erased(&mut self, signature: Signature<'a>) -> Signature<'a> {
        lazy!(signature.erased, self.apply_signature(signature, &vec![self.t.any; signature.type_params.len()]))
    }

    /// The signature with each type parameter's constraint for it.
    pub(super) fn at_constraints(&mut self, signature: Signature<'a>) -> Signature<'a> {
        let params = signature.0.type_params;
        let erase = self.mapper(params, self.slice(&vec![self.t.any; params.len()]));
        let mut bounds: TypeVec<'a> =
            params.iter().map(|&param| self.constraint(param).unwrap_or(self.t.unknown)).collect();
        // One constraint may name another parameter, and that one's a third.
        let to_bounds = self.mapper(params, self.slice(&bounds));
        for _ in 1..params.len() {
            if bounds.iter().any(|bound| bound.is(Is::HAS_VARIABLES)) {
                bounds = self.instantiate_all(&bounds, to_bounds);
            }
        }
        let bounds = self.instantiate_all(&bounds, erase);
        self.apply_signature(signature, &bounds)
    }
}
