//! The C functions that a program declares: Java's `static native` methods, and the exports of `c:` modules.

pub(crate) mod header;

use base_db::{Db, FileRange, Language, SourceFile};
use ir::{Storage, Symbol};
use java_lower::names;
use java_sema::editor::Region;
use java_sema::{ClassId, Env, Flags, Platform, Ty, Unit, known};
use ts_sema::{Checker, Entity, Form, Shape, Type};
use ts_syntax::{Node, SyntaxKind::*};

use crate::parts::foreign_imports;
use crate::stubs::java_class_of;

/// A number as C has it. A `u32` or a `u64` has the storage of its signed twin.
#[derive(Clone, Copy, PartialEq)]
pub(crate) struct Scalar {
    pub storage: Storage,
    pub is_unsigned: bool,
}

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum CType {
    Void,
    Scalar(Scalar),
    /// A 64-bit integer that TypeScript has as a `bigint`.
    BigInt {
        is_unsigned: bool,
    },
    String,
    /// A pointer to the first element.
    Array(Scalar),
    Object(ClassId),
}

#[derive(Clone)]
pub(crate) struct Prototype {
    pub params: Vec<(String, CType)>,
    pub result: CType,
}

#[derive(Clone, PartialEq)]
pub(crate) enum Declarer {
    /// The name of the method's function.
    Java(Symbol),
    /// The module's specifier.
    Script(String),
}

#[derive(Clone)]
pub(crate) struct CFunction {
    pub symbol: String,
    pub declarer: Declarer,
    pub place: FileRange,
    /// Or why C cannot be called with its types.
    pub prototype: Result<Prototype, String>,
}

const fn scalar(storage: Storage, is_unsigned: bool) -> Scalar {
    Scalar { storage, is_unsigned }
}

/// Each number's name in a header, its typed array, and the other aliases that TypeScript may name it by.
pub(crate) const SCALARS: [(Scalar, &str, &str, &[&str]); 10] = [
    (scalar(Storage::I8, false), "int8_t", "Int8Array", &["i8"]),
    (scalar(Storage::U8, true), "uint8_t", "Uint8Array", &["u8"]),
    (scalar(Storage::I16, false), "int16_t", "Int16Array", &["i16", "short"]),
    (scalar(Storage::U16, true), "uint16_t", "Uint16Array", &["u16"]),
    (scalar(Storage::I32, false), "int32_t", "Int32Array", &["i32", "int"]),
    (scalar(Storage::I32, true), "uint32_t", "Uint32Array", &["u32", "uint", "unsigned"]),
    (scalar(Storage::I64, false), "int64_t", "BigInt64Array", &["i64", "long", "ssize_t"]),
    (scalar(Storage::I64, true), "uint64_t", "BigUint64Array", &["u64", "ulong", "size_t"]),
    (scalar(Storage::F32, false), "float", "Float32Array", &["f32"]),
    (scalar(Storage::F64, false), "double", "Float64Array", &["f64"]),
];

impl Scalar {
    pub fn of(storage: Storage) -> Scalar {
        scalar(storage, matches!(storage, Storage::U8 | Storage::U16))
    }

    /// Its name in C, and its typed array.
    pub fn names(self) -> (&'static str, &'static str) {
        SCALARS.iter().find(|entry| entry.0 == self).map_or(("bool", ""), |entry| (entry.1, entry.2))
    }
}

/// The functions that a Java file declares, or that a TypeScript file can import.
pub(crate) fn functions(db: &dyn Db, file: SourceFile) -> Vec<CFunction> {
    match file.language(db) {
        Some(Language::Java) if !file.is_library(db) && file.text(db).contains("native") => native_methods(db, file),
        Some(Language::TypeScript) if !foreign_imports(db, file, "c:").is_empty() => imported_functions(db, file),
        _ => Vec::new(),
    }
}

fn native_methods(db: &dyn Db, file: SourceFile) -> Vec<CFunction> {
    let unit = Unit::embedded(file);
    let (env, body) = (Env::new(db, unit), java_sema::declarations(db, file, Platform::Embedded));
    let methods = env.outline.classes.keys().flat_map(|&class| env.members(class).methods.clone());
    let function = |method: std::sync::Arc<java_sema::Method>| {
        let params =
            method.param_names.iter().zip(&method.params).map(|(name, &ty)| Ok((name.to_string(), of_java(&env, ty)?)));
        let prototype = prototype(params.collect(), of_java(&env, method.result));
        let (symbol, declarer) = (method.name.to_string(), Declarer::Java(names::function(&env, &method)));
        let place = Region { unit, body, start: 0.into() }.declaration(db, &java_sema::Symbol::Method(method))?;
        Some(CFunction { symbol, declarer, place, prototype })
    };
    methods.filter(|method| method.flags.contains(Flags::STATIC | Flags::NATIVE)).filter_map(function).collect()
}

fn prototype(params: Result<Vec<(String, CType)>, String>, result: Result<CType, String>) -> Result<Prototype, String> {
    match result? {
        CType::Array(_) | CType::Object(_) => Err("a C function can give only a number, a boolean or a string".into()),
        result => Ok(Prototype { params: params?, result }),
    }
}

fn of_java(env: &Env<'_>, ty: Ty) -> Result<CType, String> {
    let ty = env.erasure(ty);
    Ok(match (ty.element(), ty.class_id()) {
        _ if ty == Ty::VOID => CType::Void,
        _ if ty == known().string => CType::String,
        _ if ty.prim().is_some() => CType::Scalar(Scalar::of(names::storage(ty))),
        (Some(element), _) if element.prim().is_some() => CType::Array(Scalar::of(names::storage(element))),
        (_, Some(class)) => CType::Object(class),
        _ => return Err(format!("C cannot be passed a `{ty}`; pass an object that holds it")),
    })
}

fn imported_functions(db: &dyn Db, file: SourceFile) -> Vec<CFunction> {
    ts_sema::with_checker(db, file, |checker| {
        let mut functions = Vec::new();
        for specifier in foreign_imports(db, file, "c:") {
            let source = checker.name_at(file, specifier.range().start() + base_db::TextSize::new(1));
            let Some(Entity::Symbol(module)) = source.and_then(|source| checker.entity_at(source)) else { continue };
            for (name, entity) in checker.exports_of(module) {
                let Some(declaration) = entity.declarations().iter().find(|it| it.is(FUNCTION_DECL)) else { continue };
                let prototype = match entity.declarations().len() {
                    1 => declared_prototype(checker, *declaration),
                    _ => Err("a C function cannot be overloaded".to_owned()),
                };
                let (declarer, place) =
                    (Declarer::Script(specifier.spelling().into_owned()), checker.definitions(entity)[0].name);
                functions.push(CFunction { symbol: name.to_owned(), declarer, place, prototype });
            }
        }
        functions
    })
}

fn declared_prototype<'a>(checker: &mut Checker<'a>, function: Node<'a>) -> Result<Prototype, String> {
    let param = |param: Node<'a>| match (param.name(), param.ty()) {
        (Some(name), Some(ty)) if !param.has(ts_syntax::Flags::REST | ts_syntax::Flags::OPTIONAL) => {
            let ty = of_script(checker, ty)?;
            (ty != CType::Void)
                .then(|| (name.text().to_owned(), ty))
                .ok_or(format!("C cannot be passed `{}`", param.text()))
        }
        _ => Err("each parameter of a C function needs a type, and none can be left out".to_owned()),
    };
    let params = function.items(PARAM_LIST).map(param).collect();
    prototype(
        params,
        function.ty().ok_or("a C function needs a result type".to_owned()).and_then(|ty| of_script(checker, ty)),
    )
}

/// The first alias on the way from `node` to `number` or `bigint` that names one of C's numbers.
fn aliased_scalar<'a>(checker: &mut Checker<'a>, node: Node<'a>) -> Option<Scalar> {
    const MOST_ALIASES: usize = 16;
    let aliased = |&node: &Node<'a>| {
        let name = node.first().filter(|_| node.is(TYPE_REF))?;
        let entity = checker.entity_at(if name.is(MEMBER_EXPR) { name.last() } else { name })?;
        entity.declarations().iter().find(|it| it.is(TYPE_ALIAS_DECL)).map(|alias| alias.last())
    };
    std::iter::successors(Some(node), aliased).take(MOST_ALIASES).find_map(|node| {
        let name = node.text().rsplit('.').next()?;
        SCALARS.iter().find(|entry| entry.1 == name || entry.3.contains(&name)).map(|entry| entry.0)
    })
}

fn of_script<'a>(checker: &mut Checker<'a>, node: Node<'a>) -> Result<CType, String> {
    let ty: Type<'a> = checker.type_at(node);
    let (ty, is_nullable, _) = checker.split_nullish(ty);
    let (named, alias) = (checker.named_type(ty).map(|it| it.0), aliased_scalar(checker, node));
    let array = |name: &str| SCALARS.iter().find(|it| it.2 == name || name == "Buffer" && it.2 == "Uint8Array");
    let found = match checker.form_of(ty) {
        Form::String => Some(CType::String),
        Form::Nothing | Form::Boolean | Form::Number | Form::BigInt if is_nullable => None,
        Form::Nothing => Some(CType::Void),
        Form::Boolean => Some(CType::Scalar(Scalar::of(Storage::Bool))),
        Form::Number => Some(CType::Scalar(alias.unwrap_or(Scalar::of(Storage::F64)))),
        Form::BigInt if alias.is_some_and(|alias| alias.storage != Storage::I64) => None,
        Form::BigInt => Some(CType::BigInt { is_unsigned: alias.is_some_and(|alias| alias.is_unsigned) }),
        _ => named.and_then(|it| java_class_of(it).map(CType::Object).or(array(it.name).map(|it| CType::Array(it.0)))),
    };
    found.ok_or_else(|| format!("C has no type for `{}`", node.text()))
}
