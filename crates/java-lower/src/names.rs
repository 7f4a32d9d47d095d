//! How Java's classes, members and types are spelled and represented in the IR.
//!
//! A class is its binary name and an array is `T[]`. A member is `Class::name`, followed for a
//! method by its erased parameter types, so the class that owns any name can be read off it.

use ir::{Storage, Symbol};
use itertools::Itertools;
use java_sema::{ClassId, Env, Field, Method, Prim, Ty, TyKind, known};

/// The field of an inner member class that holds its enclosing instance.
pub(crate) const OUTER: &str = "this$0";
pub const OBJECT: &str = "java.lang.Object";
pub(crate) const CLASS: &str = "java.lang.Class";
pub(crate) const ENUM: &str = "java.lang.Enum";

/// The name of an erased type.
pub fn type_name(ty: Ty) -> String {
    match ty.kind() {
        TyKind::Class(id, _) => id.name().to_owned(),
        TyKind::Array(element) => type_name(*element) + "[]",
        _ => ty.to_string(),
    }
}

/// The inverse of [`type_name`].
pub fn named_type(name: &str) -> Ty {
    let primitive = Prim::ALL.into_iter().find(|prim| prim.keyword() == name).map(Prim::ty);
    match name.strip_suffix("[]") {
        Some(element) => named_type(element).array(),
        None if name == "void" => Ty::VOID,
        None => primitive.unwrap_or_else(|| Ty::raw(ClassId::new(name))),
    }
}

/// The type itself, or what an array holds below all of its dimensions.
pub(crate) fn innermost(ty: Ty) -> Ty {
    ty.element().map_or(ty, innermost)
}

pub fn class_symbol(ty: Ty) -> Symbol {
    ty.class_id().map_or_else(|| type_name(ty).as_str().into(), |class| class.name().into())
}

pub fn member(class: &str, name: &str) -> Symbol {
    [class, name].join("::").as_str().into()
}

pub(crate) fn mirror(ty: Ty) -> Symbol {
    member(&type_name(ty), "class")
}

pub(crate) fn global(field: &Field) -> Symbol {
    member(field.class.name(), &field.name)
}

fn descriptor(env: &Env<'_>, method: &Method) -> String {
    format!("{}({})", method.name, method.params.iter().map(|&ty| type_name(env.erasure(ty))).format(","))
}

pub fn function(env: &Env<'_>, method: &Method) -> Symbol {
    member(method.class.name(), &descriptor(env, method))
}

/// A package-private method can be overridden only within its package, so that is part of its selector.
pub fn selector(env: &Env<'_>, method: &Method) -> Symbol {
    let descriptor = descriptor(env, method);
    if method.flags.visibility() == 1 { format!("{descriptor}/{}", method.class.package()) } else { descriptor }
        .as_str()
        .into()
}

/// A function of the library's `ark.internal` package, such as `Checks::nullPointer()`.
pub fn support(name: &str) -> Symbol {
    format!("ark.internal.{name}").as_str().into()
}

pub fn storage(ty: Ty) -> Storage {
    match ty.prim() {
        Some(Prim::Boolean) => Storage::Bool,
        Some(Prim::Byte) => Storage::I8,
        Some(Prim::Short) => Storage::I16,
        Some(Prim::Char) => Storage::U16,
        Some(Prim::Int) => Storage::I32,
        Some(Prim::Long) => Storage::I64,
        Some(Prim::Float) => Storage::F32,
        Some(Prim::Double) => Storage::F64,
        None => Storage::Ref,
    }
}

pub fn value_type(ty: Ty) -> ir::Ty {
    if ty == Ty::VOID { ir::Ty::Void } else { storage(ty).ty() }
}

pub fn constant(value: &java_sema::Constant) -> ir::Constant {
    match *value {
        java_sema::Constant::Boolean(value) => value.into(),
        java_sema::Constant::Int(value) => value.into(),
        java_sema::Constant::Long(value) => value.into(),
        java_sema::Constant::Float(bits) => ir::Constant::F32(bits),
        java_sema::Constant::Double(bits) => ir::Constant::F64(bits),
        java_sema::Constant::String(ref units) => ir::Text::from_units(units.iter().copied()).into(),
    }
}

/// Strings are allocated with their length, so their constructors are functions that return one.
pub(crate) fn is_string_factory(method: &Method) -> bool {
    method.is_constructor() && Some(method.class) == known().string.class_id()
}
