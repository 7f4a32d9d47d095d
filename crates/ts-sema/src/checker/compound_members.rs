//! The members of unions and intersections.

use super::*;

impl<'a> Checker<'a> {
    fn combined_property(&self, parts: &[Property<'a>], traits: Trait, source: Source<'a>) -> Property<'a> {
        let declarations = parts.iter().flat_map(|part| part.declarations).copied().dedup().collect_vec();
        let declarations = self.slice(&declarations);
        Id(self.keep(PropertyData { traits, declarations, source, ty: Cell::new(None), ..*parts[0] }))
    }

    /// The property as the union's variants have it, marked partial if some lack it.
    pub(super) fn union_property(&mut self, union: Type<'a>, name: &'a str) -> Option<Property<'a>> {
        memo!(self.union_properties[(union, name)], self.compute_union_property(union, name))
    }

    fn compute_union_property(&mut self, union: Type<'a>, name: &'a str) -> Option<Property<'a>> {
        let (mut parts, mut implied, mut partial) = (Vec::new(), Vec::new(), Trait::empty());
        for variant in union.variants() {
            let variant = self.reduced_apparent(variant);
            if let Some(property) = self.property_of(variant, name) {
                parts.extend((parts.last() != Some(&property)).then_some(property));
            } else if let Some(info) = self.index_for_name(variant, name) {
                let rest = variant.slots().map(|slots| self.element_slice(variant, fixed_length(slots), 0, false));
                let value = rest.map_or(info.value, |rest| rest.unwrap_or(self.t.undefined));
                implied.push(self.property(name, if info.readonly { Trait::READONLY } else { Trait::empty() }, value));
            } else if variant.is(Is::OBJECT_LITERAL) {
                implied.push(self.property(name, Trait::empty(), self.t.undefined));
            } else if !variant.is(Is::NEVER) {
                partial = Trait::PARTIAL;
            }
        }
        let first = *parts.first()?;
        if parts.iter().any(|part| part.is(Trait::HIDDEN))
            && parts.iter().any(|part| part.declaration() != first.declaration())
        {
            return None;
        }
        parts.extend(implied);
        if parts.len() == 1 && partial.is_empty() {
            return Some(first);
        }
        let traits = parts.iter().fold(partial, |traits, part| traits | part.traits) - Trait::METHOD;
        Some(self.combined_property(&parts, traits, Source::Union(self.slice(&parts))))
    }

    pub(super) fn union_members(&mut self, union: Type<'a>) -> Members<'a> {
        let each = union.variants().map(|variant| self.apparent_members(variant)).collect_vec();
        let mut set = MemberSet::default();
        for members in each.iter().take_while_inclusive(|members| !members.indexes.is_empty()) {
            for property in members.properties {
                self.union_property(union, property.0.name)
                    .filter(|it| !it.is(Trait::PARTIAL))
                    .into_iter()
                    .for_each(|it| set.add(it));
            }
        }
        for info in each[0].indexes {
            let infos: Option<Vec<_>> =
                each.iter().map(|members| members.indexes.iter().find(|other| other.key == info.key)).collect();
            if let Some(infos) = infos {
                let value = self.union(&infos.iter().map(|info| info.value).collect_vec());
                set.indexes.push(IndexInfo { key: info.key, value, readonly: infos.iter().any(|info| info.readonly) });
            }
        }
        set.calls = self.union_signatures(&each.iter().map(|members| members.calls).collect_vec());
        if set.calls.is_empty() {
            set.calls.extend(self.signatures_on_merged_array(union).into_iter().flatten());
        }
        set.constructs = self.union_signatures(&each.iter().map(|members| members.constructs).collect_vec());
        self.finish_members(&set)
    }

    /// A generic method of `A[] | B[]` is called as that of `(A | B)[]`.
    fn signatures_on_merged_array(&mut self, methods: Type<'a>) -> Option<&'a [Signature<'a>]> {
        let method = methods.variants().map(Type::node).all_equal_value().ok()?.filter(|node| node.is(METHOD))?;
        let element = |it: Type<'a>| if let Kind::ValueOf(_, [element, ..]) = it.kind { Some(*element) } else { None };
        let elements: TypeVec<'a> = methods.variants().map(element).collect::<Option<_>>()?;
        let element = (method.parent().headline().text() == "ArrayQueries").then(|| self.union(&elements))?;
        let array = self.array_of(element);
        let merged = self.type_of_property_named(array, method.headline().text())?;
        Some(self.signatures(merged, false))
    }

    /// The signatures by which every one of `lists` can be called.
    fn union_signatures(&mut self, lists: &[&'a [Signature<'a>]]) -> Vec<Signature<'a>> {
        if lists.iter().any(|list| list.is_empty()) {
            return Vec::new();
        }
        let mut shared: Vec<Signature<'a>> = Vec::new();
        for &signature in lists.iter().copied().flatten() {
            if shared.iter().any(|&known| self.same_params(known, signature, false)) {
                continue;
            }
            let matching = |list: &&[Signature<'a>]| {
                [false, true]
                    .into_iter()
                    .find_map(|partly| list.iter().copied().find(|&other| self.same_params(other, signature, partly)))
            };
            if let Some(matches) = lists.iter().map(matching).collect::<Option<Vec<_>>>() {
                shared.push(self.with_results_of(SignatureData::clone(&signature), &matches));
            }
        }
        if !shared.is_empty() || lists.iter().filter(|list| list.len() > 1).count() > 1 {
            return shared;
        }
        let main = lists.iter().position_max_by_key(|list| list.len()).unwrap_or(0);
        let others = || lists.iter().enumerate().filter(|(place, _)| *place != main).map(|(_, list)| list[0]);
        lists[main]
            .iter()
            .filter_map(|&first| {
                others().try_fold(first, |sum, other| self.combine_signatures(sum, other, Self::intersection))
            })
            .collect()
    }

    /// `signature`, returning what any of `all` returns.
    pub(super) fn with_results_of(&mut self, signature: SignatureData<'a>, all: &[Signature<'a>]) -> Signature<'a> {
        let all = all.iter().map(|&other| self.apply_signature(other, signature.type_params)).collect_vec();
        let (result, predicate, erased) = Default::default();
        Id(self.keep(SignatureData { origin: Origin::Union(self.slice(&all)), result, predicate, erased, ..signature }))
    }

    /// What a function must take to stand for both of two overloads.
    pub(super) fn either_signature(&mut self, left: Signature<'a>, right: Signature<'a>) -> Option<Signature<'a>> {
        let are_alike = self.options.no_implicit_any && left.type_params.len() == right.type_params.len();
        are_alike.then(|| self.combine_signatures(left, right, Self::union))?
    }

    /// The signature whose parameters are those of both, put together by `combine`.
    fn combine_signatures(
        &mut self,
        left: Signature<'a>,
        right: Signature<'a>,
        combine: fn(&mut Self, &[Type<'a>]) -> Type<'a>,
    ) -> Option<Signature<'a>> {
        let type_params = if left.type_params.is_empty() { right.0.type_params } else { left.0.type_params };
        if !right.type_params.is_empty() && right.type_params.len() != type_params.len() {
            return None;
        }
        let right = self.apply_signature(right, type_params);
        let longest = self.param_count(left).max(self.param_count(right));
        let has_rest = self.has_open_rest(left) || self.has_open_rest(right);
        let mut params = Vec::new();
        for place in 0..longest + usize::from(has_rest) {
            let types = [left, right].map(|signature| self.param_at(signature, place).unwrap_or(self.t.unknown));
            let ty = combine(self, &types);
            let ty = if place == longest { self.array_of(ty) } else { ty };
            params.push(self.property(
                left.params.get(place).map_or("argument", |param| param.0.name),
                Trait::empty(),
                ty,
            ));
        }
        let required = self.required_count(left).max(self.required_count(right));
        let combined = SignatureData {
            type_params,
            params: self.slice(&params),
            required,
            has_rest,
            ..SignatureData::clone(&left)
        };
        Some(self.with_results_of(combined, &[left, right]))
    }

    pub(super) fn intersection_members(&mut self, ty: Type<'a>) -> Members<'a> {
        let mut set = MemberSet::default();
        let mut named: IndexMap<&'a str, SmallVec<[Property<'a>; 2]>, FxBuildHasher> = IndexMap::default();
        let (mut mixins, mut ordinary) = (Vec::new(), Vec::new());
        for &part in ty.parts() {
            let part = if part.is(Is::INSTANTIABLE) { self.constraint_or_self(part) } else { part };
            let part = self.apparent(part);
            let part = self.with_this(part, ty);
            let members = self.members(part);
            for &property in members.properties {
                named.entry(property.0.name).or_default().push(property);
            }
            set.calls.extend(members.calls);
            match *members.constructs {
                [only] if self.takes_anything(only) && only.type_params.is_empty() => mixins.push(only),
                _ => ordinary.extend(members.constructs),
            }
            for &info in members.indexes {
                match set.indexes.iter().position(|known| known.key == info.key) {
                    Some(place) => {
                        set.indexes[place].value = self.intersection(&[set.indexes[place].value, info.value])
                    }
                    None => set.indexes.push(info),
                }
            }
        }
        set.calls.dedup_by(|later, earlier| later.declaration == earlier.declaration && later.params == earlier.params);
        set.constructs = self.mix_constructors(ordinary, mixins);
        for parts in named.into_values() {
            let shared = parts.iter().fold(Trait::all(), |traits, part| traits & part.traits);
            let traits =
                parts.iter().fold(shared, |traits, part| traits | part.traits & (Trait::PRIVATE | Trait::ACCESSOR));
            let is_single = parts.iter().all_equal();
            set.add(if is_single {
                parts[0]
            } else {
                self.combined_property(&parts, traits, Source::Intersection(self.slice(&parts)))
            });
        }
        self.finish_members(&set)
    }

    /// A constructor that takes `...any[]` adds its instance to what the others construct.
    fn mix_constructors(
        &mut self,
        mut ordinary: Vec<Signature<'a>>,
        mut mixins: Vec<Signature<'a>>,
    ) -> Vec<Signature<'a>> {
        if ordinary.is_empty() && !mixins.is_empty() {
            ordinary.push(mixins.remove(0));
        }
        for signature in ordinary.iter_mut().filter(|_| !mixins.is_empty()) {
            let results = [*signature].iter().chain(&mixins).map(|&it| self.return_type(it)).collect_vec();
            let result = self.intersection(&results);
            *signature = self.returning(SignatureData::clone(signature), result);
        }
        ordinary
    }
}
