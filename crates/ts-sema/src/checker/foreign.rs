//! What the other languages ask about a type, and how a Java type is recognised.

use super::*;

/// Starts the name of a property that marks a generated declaration as a Java class or a subtype of it.
/// A class's own comes first.
pub const JAVA_BRAND: &str = "java class ";

/// As much of a type as another language can express.
pub enum Form<'a> {
    /// `void`, `undefined` or `never`.
    Nothing,
    Boolean,
    Number,
    BigInt,
    String,
    Param(&'a str),
    Array(Type<'a>),
    Iterable(Type<'a>),
    Function(Signature<'a>),
    Other,
}

impl<'a> Signature<'a> {
    pub fn required_count(self) -> usize {
        self.required
    }
}

impl<'a> Checker<'a> {
    /// The property that makes `ty` the Java class that it is.
    pub(super) fn java_brand(&mut self, ty: Type<'a>) -> Option<Property<'a>> {
        let first = ty.declared_by()?.declarations.first()?.members().next()?.name()?;
        first.text().get(1..)?.starts_with(JAVA_BRAND).then(|| self.property_of(ty, self.name_of(first)))?
    }

    /// The properties of a Java type that decide how `source` fits it. If there are none, its call signature does.
    pub(super) fn java_parts(&mut self, source: Type<'a>, target: Type<'a>, brand: Property<'a>) -> &'a [Property<'a>] {
        let wanted = self.members(target);
        match self.property_of(source, brand.0.name) {
            _ if !wanted.calls.is_empty()
                && (source == self.t.any_function || !self.signatures(source, false).is_empty()) =>
            {
                &[]
            }
            Some(_) => std::slice::from_ref(self.keep(brand)),
            None => wanted.properties,
        }
    }

    /// `ty` without `null` and `undefined`, and whether it had each.
    pub fn split_nullish(&mut self, ty: Type<'a>) -> (Type<'a>, bool, bool) {
        let (has_null, has_undefined) = (ty.has_variant(Is::NULL), ty.has_variant(Is::VOID_LIKE));
        let present =
            if has_null || has_undefined { self.filter(ty, |_, it| !it.is(Is::NULL | Is::VOID_LIKE)) } else { ty };
        (present, has_null, has_undefined)
    }

    /// The class, interface or alias that `ty` is an instance of, with its own type arguments.
    pub fn named_type(&mut self, ty: Type<'a>) -> Option<(Symbol<'a>, Vec<Type<'a>>)> {
        if let Kind::Param(param) = ty.kind
            && param.declaration.is_some_and(|node| !node.is(TYPE_PARAM))
        {
            let class = self.declared_constraint(ty)?;
            return self.named_type(class);
        }
        let Some(symbol) = ty.declared_by() else { return ty.alias.get().map(|it| (it.0, it.1.to_vec())) };
        let (own, arguments) = (self.own_params(symbol).len(), self.arguments(ty));
        Some((symbol, arguments[arguments.len() - own..].to_vec()))
    }

    pub fn form_of(&mut self, ty: Type<'a>) -> Form<'a> {
        let is_all = |flags| ty.variants().all(|variant| variant.factors().any(|factor| factor.is(flags)));
        match ty.kind {
            _ if is_all(Is::VOID_LIKE) => Form::Nothing,
            _ if is_all(Is::BOOLEAN_LIKE) => Form::Boolean,
            _ if is_all(Is::NUMBER_LIKE) => Form::Number,
            _ if is_all(Is::BIGINT_LIKE) => Form::BigInt,
            _ if is_all(Is::STRING_LIKE) => Form::String,
            Kind::Param(param) => Form::Param(param.0.name),
            _ if !ty.is(Is::OBJECT) => Form::Other,
            _ => (self.element_of_array(ty).map(Form::Array))
                .or_else(|| self.single_signature(ty, false).map(Form::Function))
                .or_else(|| self.iteration_of(ty, false).map(|iteration| Form::Iterable(iteration.yields)))
                .unwrap_or(Form::Other),
        }
    }

    /// The one number or string that `ty` has, as it is written.
    pub fn literal_text(&self, ty: Type<'a>) -> Option<String> {
        ty.as_number().map(|number| format!("{number:?}")).or_else(|| ty.as_str().map(|text| format!("{text:?}")))
    }

    /// The type of the instances of a class, an interface or an alias.
    pub fn instance_type(&mut self, symbol: Symbol<'a>) -> Type<'a> {
        self.declared_type(symbol)
    }

    /// What a class or interface extends, and then what it implements.
    pub fn heritage_types(&mut self, symbol: Symbol<'a>) -> Vec<Type<'a>> {
        let implemented = symbol.0.declarations.iter().flat_map(|it| it.items(IMPLEMENTS_CLAUSE));
        let implemented = implemented.map(|it| self.type_from(it)).collect_vec();
        let bases = if symbol.is(Meaning::CLASS | Meaning::INTERFACE) { self.bases(symbol) } else { &[] };
        bases.iter().chain(&implemented).flat_map(|ty| ty.factors()).collect()
    }

    pub fn construct_signatures(&mut self, ty: Type<'a>) -> &'a [Signature<'a>] {
        self.signatures(ty, true)
    }

    pub fn type_param_names(&mut self, signature: Signature<'a>) -> Vec<&'a str> {
        let name = |&param: &Type<'a>| if let Form::Param(name) = self.form_of(param) { Some(name) } else { None };
        signature.0.type_params.iter().filter_map(name).collect()
    }

    /// The properties that any code may use, each with whether it can be assigned.
    pub fn public_properties(&mut self, ty: Type<'a>) -> Vec<(Property<'a>, bool)> {
        let is_public = |it: &Property<'a>| !it.is(Trait::HIDDEN) && !it.name.starts_with([SYMBOL_KEY, PRIVATE_KEY]);
        self.members(ty).properties.iter().copied().filter(is_public).map(|it| (it, !it.is(Trait::READONLY))).collect()
    }
}
