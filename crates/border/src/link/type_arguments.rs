//! Type arguments at run time.
//!
//! A number that goes into a `List<Integer>` must become an `Integer`, but erasure has lost that. So where a
//! signature names a type's arguments, the wrapper or adapter keeps them as a `JavaType`: a tree whose nodes
//! convert values. It is null where nothing is known, and a number is then a `Double`.

use ir::{Class, Constant, Item, Object, Symbol, Value};
use itertools::Itertools;
use java_lower::names;
use java_sema::{ClassId, Env, Ty, TyKind, known};

use super::Linker;
use super::glue::{Glue, reference_field};

pub(super) const JAVA_TYPE: &str = "js.JavaType";
pub(super) const CONVERT: &str = "convert";
pub(super) const ACCEPTS: &str = "accepts";
const ARGUMENTS: [&str; 3] = ["first", "second", "third"];

/// The `JavaType` of a receiver, and the type variable that each of its arguments is for.
#[derive(Clone, Default)]
pub(super) struct Bindings {
    pub variables: Vec<Option<Ty>>,
    pub value: Option<Value>,
}

/// A wrapper does not know which supertype its arguments were written for, so a variable is bound only if
/// it has the same place in all of them.
pub(super) fn bound_variables(env: &Env<'_>, classes: &[ClassId]) -> Vec<Option<Ty>> {
    let is_generic = |&&class: &&ClassId| env.ancestors(class).values().any(|ty| !ty.args().is_empty());
    let Ok(&class) = classes.iter().filter(is_generic).exactly_one() else { return Vec::new() };
    let ancestors = env.ancestors(class);
    let keeps_place =
        |place: usize, var: Ty| ancestors.values().all(|ty| ty.args().get(place).is_none_or(|&it| it == var));
    let variables = env.shape(class).type_vars.clone().into_iter().take(ARGUMENTS.len()).enumerate();
    variables.map(|(place, var)| keeps_place(place, var).then_some(var)).collect()
}

impl Bindings {
    fn place_of(&self, var: Ty) -> Option<(Value, usize)> {
        self.value.zip(self.variables.iter().position(|&it| it == Some(var)))
    }

    fn mentioned_in(&self, ty: Ty) -> bool {
        let ty = without_wildcard(ty);
        self.place_of(ty).is_some() || ty.args().iter().any(|&argument| self.mentioned_in(argument))
    }
}

fn without_wildcard(ty: Ty) -> Ty {
    if let TyKind::Extends(bound) | TyKind::Super(bound) = ty.kind() { *bound } else { ty }
}

impl Linker<'_> {
    pub(super) fn java_type_class(&self, name: &str, methods: Vec<(Symbol, Symbol)>) -> Symbol {
        self.define_item(Item::Class(Class {
            name: name.into(),
            parent: Some(JAVA_TYPE.into()),
            methods,
            ..Class::default()
        }))
    }

    fn converter(&self, erased: Ty) -> Symbol {
        let name = format!("border.converter:{}", names::type_name(erased));
        let convert =
            self.define_function(format!("{name}$convert"), &[ir::Ty::Ref, ir::Ty::Val], ir::Ty::Ref, move |glue| {
                let converted = glue.reference_to_java(glue.b.param(1), erased, glue.b.param(0));
                glue.b.ret(Some(converted));
            });
        let accepts =
            self.define_function(format!("{name}$accepts"), &[ir::Ty::Ref, ir::Ty::Val], ir::Ty::Bool, move |glue| {
                let fits = glue.fits(glue.b.param(1), erased);
                glue.b.ret(Some(fits));
            });
        self.java_type_class(&name, vec![(CONVERT.into(), convert), (ACCEPTS.into(), accepts)])
    }

    /// The tree for what is known of `ty` at build time.
    fn static_type(&self, ty: Ty) -> Option<Symbol> {
        let ty = without_wildcard(ty);
        if ty == known().object || !matches!(ty.kind(), TyKind::Class(..) | TyKind::Array(_)) {
            return None;
        }
        let (erased, arguments) =
            (self.env.erasure(ty), ty.args().iter().map(|&it| self.static_type(it)).collect_vec());
        let shown = arguments.iter().map(|it| it.map_or("?", |it| it.as_str())).join(",");
        let name = format!("border.type:{}<{shown}>", names::type_name(erased)).as_str().into();
        let fields =
            ARGUMENTS.iter().zip(arguments).filter_map(|(&field, it)| Some((field.into(), Constant::Object(it?))));
        let object = Object { name, class: self.converter(erased), fields: fields.collect(), ..Object::default() };
        Some(self.define_item(Item::Object(object)))
    }
}

impl Glue<'_, '_> {
    /// The `JavaType` that a value of type `ty` takes across with it.
    pub fn type_arguments(&mut self, ty: Ty, bindings: &Bindings) -> Value {
        let says_something = |&it: &Ty| bindings.mentioned_in(it) || self.linker.static_type(it).is_some();
        let is_same_place =
            |(place, &it): (usize, &Ty)| bindings.place_of(without_wildcard(it)).is_some_and(|it| it.1 == place);
        match bindings.value {
            _ if bindings.place_of(ty).is_some() => self.java_type(ty, bindings),
            _ if !ty.args().iter().any(says_something) => self.null(),
            Some(own)
                if ty.args().len() == bindings.variables.len() && ty.args().iter().enumerate().all(is_same_place) =>
            {
                own
            }
            _ => self.java_type(ty, bindings),
        }
    }

    pub fn java_type(&mut self, ty: Ty, bindings: &Bindings) -> Value {
        let ty = without_wildcard(ty);
        if let Some((own, place)) = bindings.place_of(ty) {
            let place = self.int(place);
            return self.helper("typeArgument", ir::Ty::Ref, &[own, place]);
        }
        let known = self.b.constant(self.linker.static_type(ty).map_or(Constant::Null, Constant::Object));
        let Some(own) = bindings.value.filter(|_| bindings.mentioned_in(ty)) else { return known };
        let is_bound = self.is_present(own);
        let allocate = |glue: &mut Self| {
            let arguments =
                ty.args().iter().take(ARGUMENTS.len()).map(|&it| glue.java_type(it, bindings)).collect_vec();
            let made = glue.b.new_object(glue.linker.converter(glue.env.erasure(ty)));
            for (field, argument) in ARGUMENTS.into_iter().zip(arguments) {
                glue.b.store(reference_field(JAVA_TYPE, field), &[made], argument);
            }
            made
        };
        self.choose(is_bound, false, allocate, |_| known)
    }

    /// Whether a type variable's own `JavaType` says how to convert to it.
    pub fn is_bound(&self, ty: Ty, bindings: &Bindings) -> bool {
        bindings.place_of(ty).is_some()
    }
}
