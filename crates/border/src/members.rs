//! What TypeScript sees of a Java class. The declarations and the code that runs both follow this.

use std::sync::Arc;

use indexmap::IndexMap;
use itertools::Itertools;
use java_sema::{ClassId, ClassKind, Env, Field, Flags, Name, Prim, Signature, Ty, known};

pub(crate) fn is_visible(env: &Env<'_>, class: ClassId) -> bool {
    class.package() != "ark.internal"
        && env.exists(class)
        && env.enclosing_classes(class).all(|class| env.shape(class).flags.contains(Flags::PUBLIC))
}

/// The public methods of `class`, each name's in the order in which they are tried.
pub(crate) fn methods(env: &Env<'_>, class: ClassId, are_static: bool) -> IndexMap<Name, Vec<Signature>> {
    let is_wanted = |flags: Flags| flags.contains(Flags::PUBLIC) && flags.is_static() == are_static;
    let site = env.shape(class).this_type();
    let overloads = |name: Name| {
        let all = env.methods_named(class, name);
        let signatures = all.iter().filter(|it| is_wanted(it.flags)).map(|it| env.signature(site, it));
        (name, in_order(env, signatures.unique_by(|it| env.erased_params(it))))
    };
    let names = env.method_names(class, |method| is_wanted(method.flags)).into_iter();
    names.filter(|name| !is_reserved(name, are_static)).map(overloads).filter(|(_, all)| !all.is_empty()).collect()
}

/// The public fields of `class` that no method hides.
pub(crate) fn fields(env: &Env<'_>, class: ClassId, are_static: bool) -> Vec<Arc<Field>> {
    let all = env.ancestor_ids(class).flat_map(|owner| env.members(owner).fields.clone()).unique_by(|it| it.name);
    let is_wanted = |flags: Flags| flags.contains(Flags::PUBLIC) && flags.is_static() == are_static;
    all.filter(|field| is_wanted(field.flags) && !is_reserved(&field.name, are_static))
        .filter(|field| !env.methods_named(class, field.name).iter().any(|method| is_wanted(method.flags)))
        .collect()
}

fn is_reserved(name: &str, is_static: bool) -> bool {
    name == "constructor" || is_static && name == "prototype"
}

pub(crate) fn constructors(env: &Env<'_>, class: ClassId) -> Vec<Signature> {
    let shape = env.shape(class);
    if shape.flags.is_abstract() || shape.outer_instance().is_some() || is_primitive(Ty::raw(class)) {
        return Vec::new();
    }
    let members = env.members(class);
    let public = members.methods_named(known().init).filter(|it| it.flags.contains(Flags::PUBLIC));
    in_order(env, public.map(Signature::declared))
}

pub(crate) fn member_classes(env: &Env<'_>, class: ClassId) -> Vec<ClassId> {
    let shape = env.shape(class);
    shape.member_classes.iter().map(|&name| class.member(name)).filter(|&it| is_visible(env, it)).collect()
}

/// Whether the class's instances cross as TypeScript's primitives.
pub(crate) fn is_primitive(ty: Ty) -> bool {
    ty == known().string || ty.wrapped().is_some()
}

/// The classes that TypeScript's primitives become where nothing asks for another.
pub(crate) fn default_boxes() -> [Ty; 4] {
    [known().string, Prim::Double.boxed(), Prim::Boolean.boxed(), Prim::Long.boxed()]
}

/// Whether TypeScript may write its own implementation of `class`.
pub(crate) fn is_open_interface(env: &Env<'_>, class: ClassId) -> bool {
    let shape = env.shape(class);
    shape.kind == ClassKind::Interface && !shape.flags.contains(Flags::SEALED)
}

/// The method of a functional interface, unless the interface says what an object is and not what it does.
pub(crate) fn function_of(env: &Env<'_>, class: ClassId) -> Option<Signature> {
    const OBJECTS: [&str; 4] =
        ["java.lang.Iterable", "java.lang.Comparable", "java.lang.AutoCloseable", "java.io.Flushable"];
    let function = env.function_type(env.shape(class).this_type())?;
    let is_object = OBJECTS.iter().any(|&name| env.is_subclass(class, ClassId::new(name)));
    (!is_object).then_some(function)
}

/// What calling an instance of `class` does, if that is clear.
pub(crate) fn call_of(env: &Env<'_>, class: ClassId) -> Option<Signature> {
    if env.shape(class).is_interface() {
        return function_of(env, class);
    }
    let functions = env.ancestor_ids(class).filter(|&it| is_visible(env, it)).filter_map(|it| function_of(env, it));
    let function = functions.unique_by(|it| it.method.name).exactly_one().ok()?;
    Some(env.signature(env.shape(class).this_type(), &function.method))
}

/// The typed arrays that can be an array of `element`. The first is what such an array is seen as.
pub(crate) fn typed_arrays(element: Ty) -> &'static [&'static str] {
    match element.prim() {
        Some(Prim::Byte) => &["Int8Array", "Uint8Array"],
        Some(Prim::Short) => &["Int16Array"],
        Some(Prim::Char) => &["Uint16Array"],
        Some(Prim::Int) => &["Int32Array"],
        Some(Prim::Long) => &["BigInt64Array"],
        Some(Prim::Float) => &["Float32Array"],
        Some(Prim::Double) => &["Float64Array"],
        Some(Prim::Boolean) | None => &[],
    }
}

/// The more specific overloads come first, as a whole number suits `int` better than `double`.
fn in_order(env: &Env<'_>, signatures: impl Iterator<Item = Signature>) -> Vec<Signature> {
    let key = |signature: &Signature| {
        let looseness: usize = env.erased_params(signature).into_iter().map(|ty| looseness(env, ty)).sum();
        (signature.method.is_varargs(), signature.params.len(), looseness)
    };
    signatures.sorted_by_cached_key(key).collect()
}

fn looseness(env: &Env<'_>, ty: Ty) -> usize {
    const BOXED: usize = 10;
    const CLASS: usize = 100;
    const OBJECT: usize = 200;
    let of_primitive = |prim| match prim {
        Prim::Boolean | Prim::Int | Prim::Long => 0,
        Prim::Double => 1,
        Prim::Float | Prim::Char => 2,
        Prim::Short => 3,
        Prim::Byte => 4,
    };
    match (ty.prim(), ty.wrapped(), ty.element(), ty.class_id()) {
        (Some(prim), ..) => of_primitive(prim),
        (_, Some(prim), ..) => BOXED + of_primitive(prim),
        (.., Some(element), _) => looseness(env, element),
        _ if ty == known().string => 0,
        (.., Some(class)) if ty != known().object => match function_of(env, class) {
            Some(function) => CLASS + 2 * function.params.len() + usize::from(function.result == Ty::VOID),
            None => CLASS.saturating_sub(env.ancestors(class).len()),
        },
        _ => OBJECT,
    }
}
