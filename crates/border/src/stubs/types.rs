//! TypeScript's types in Java's words. What Java cannot express is `Object`.

use std::path::PathBuf;

use base_db::Db;
use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use java_sema::{ClassId, Name, Origin, Prim};
use ts_sema::{Checker, Entity, Form, JAVA_BRAND, Signature, Symbol, Type};

use super::{Conversion, angled, exported_types, is_java_name};
use crate::locate::{self, Stub};
use crate::members::typed_arrays;

const OBJECT: &str = "java.lang.Object";
/// A type that nests deeper, as one that contains itself does, ends in `Object`.
const DEEPEST: usize = 6;

#[derive(Clone, Default)]
pub(super) struct JavaType {
    pub text: String,
    pub erased: String,
    pub has_undefined: bool,
    is_array: bool,
}

impl JavaType {
    fn new(text: String) -> JavaType {
        JavaType { erased: text.split('<').next().unwrap_or_default().to_owned(), text, ..JavaType::default() }
    }

    pub fn conversion(&self) -> Conversion {
        Conversion { null_is_undefined: self.has_undefined, is_array: self.is_array }
    }
}

fn boxed(text: &str) -> String {
    let prim = Prim::ALL.into_iter().find(|prim| prim.keyword() == text).and_then(|prim| prim.boxed().class_id());
    prim.map_or(if text == "void" { OBJECT } else { text }, |class| class.name()).to_owned()
}

/// The Java class that a generated declaration stands for.
pub(crate) fn java_class_of(symbol: Symbol<'_>) -> Option<ClassId> {
    let brand = symbol.declarations.first()?.members().next()?.name()?.text();
    Some(ClassId::new(brand.trim_matches('"').strip_prefix(JAVA_BRAND)?))
}

pub(super) struct TypeWriter<'c, 'a> {
    pub db: &'c dyn Db,
    pub checker: &'c mut Checker<'a>,
    pub root: PathBuf,
    home: ClassId,
    /// The type parameters that the Java text may name.
    pub scope: Vec<&'a str>,
    /// The declarations of interfaces for functions that `java.util.function` has none for.
    pub own_interfaces: IndexSet<String>,
    depth: usize,
}

impl<'c, 'a> TypeWriter<'c, 'a> {
    pub fn new(db: &'c dyn Db, checker: &'c mut Checker<'a>, stub: &Stub) -> Self {
        let (root, home) = (stub.root.clone(), stub.class);
        TypeWriter { db, checker, root, home, scope: Vec::new(), own_interfaces: IndexSet::new(), depth: 0 }
    }

    pub fn is_stub(&self, origin: &Origin) -> bool {
        matches!(origin, Origin::Source(file) if file.is_generated(self.db))
    }

    pub fn write(&mut self, ty: Type<'a>) -> JavaType {
        let written = self.write_result(ty);
        if written.text == "void" { JavaType { has_undefined: true, ..JavaType::new(OBJECT.into()) } } else { written }
    }

    pub fn write_result(&mut self, ty: Type<'a>) -> JavaType {
        let (present, has_null, has_undefined) = self.checker.split_nullish(ty);
        self.depth += 1;
        let mut written = if self.depth > DEEPEST { JavaType::new(OBJECT.into()) } else { self.present(present) };
        self.depth -= 1;
        if has_null || has_undefined && written.text != "void" {
            written = JavaType { text: boxed(&written.text), erased: boxed(&written.erased), ..written };
        }
        JavaType { has_undefined: has_undefined && (!has_null || written.text == OBJECT), ..written }
    }

    fn argument(&mut self, ty: Type<'a>) -> String {
        boxed(&self.write(ty).text)
    }

    /// What iterating over `ty` gives, as a type argument.
    pub fn element_of(&mut self, ty: Type<'a>) -> String {
        match self.checker.form_of(ty) {
            Form::Array(element) | Form::Iterable(element) => self.argument(element),
            _ => OBJECT.to_owned(),
        }
    }

    fn present(&mut self, ty: Type<'a>) -> JavaType {
        let form = self.checker.form_of(ty);
        let is_object = !matches!(form, Form::Nothing | Form::Boolean | Form::Number | Form::BigInt | Form::String);
        if let Some(named) = is_object.then(|| self.class(ty).map(|it| it.1).or_else(|| self.typed_array(ty))).flatten()
        {
            return JavaType::new(named);
        }
        JavaType::new(match form {
            Form::Nothing => "void".to_owned(),
            Form::Boolean => "boolean".to_owned(),
            Form::Number => "double".to_owned(),
            Form::BigInt => "long".to_owned(),
            Form::String => "java.lang.String".to_owned(),
            Form::Param(name) if self.scope.contains(&name) => {
                return JavaType { erased: OBJECT.to_owned(), ..JavaType::new(name.to_owned()) };
            }
            Form::Array(element) => {
                return JavaType {
                    is_array: true,
                    ..JavaType::new(format!("java.util.List<{}>", self.argument(element)))
                };
            }
            Form::Iterable(element) => format!("java.lang.Iterable<{}>", self.argument(element)),
            Form::Function(signature) if !signature.has_rest => self.function(signature),
            Form::Param(_) | Form::Function(_) | Form::Other => OBJECT.to_owned(),
        })
    }

    /// A Java class, or the stub of an exported class or interface.
    pub fn class(&mut self, ty: Type<'a>) -> Option<(ClassId, String)> {
        let (symbol, arguments) = self.checker.named_type(ty)?;
        let class = java_class_of(symbol).or_else(|| {
            let declaration = *symbol.declarations.first()?;
            let (name, _) = exported_types(declaration.tree().root()).find(|(_, node)| *node == declaration)?;
            let module = locate::class_of_script(self.db, &self.root, self.checker.source_file(declaration))?;
            Some(module.member(Name::new(name)))
        })?;
        let arguments = angled(arguments.into_iter().map(|argument| self.argument(argument)).collect_vec());
        Some((class, class.name().replace('$', ".") + &arguments))
    }

    fn typed_array(&mut self, ty: Type<'a>) -> Option<String> {
        let (symbol, _) = self.checker.named_type(ty)?;
        let name = if symbol.name == "Buffer" { "Uint8Array" } else { symbol.name };
        let element = Prim::ALL.into_iter().find(|prim| typed_arrays(prim.ty()).contains(&name))?;
        Some(format!("{}[]", element.keyword()))
    }

    /// By name. An optional one loses its `undefined`, since an overload without it says that.
    pub fn params(&mut self, signature: Signature<'a>) -> IndexMap<String, JavaType> {
        let mut params = IndexMap::new();
        for (index, &param) in signature.params.iter().enumerate() {
            let ty = self.checker.type_of_entity(Entity::Property(param));
            let (present, has_null, _) = self.checker.split_nullish(ty);
            let written = match self.checker.form_of(present) {
                form if signature.has_rest && index + 1 == signature.params.len() => {
                    let element = if let Form::Array(element) = form {
                        self.write(element)
                    } else {
                        JavaType::new(OBJECT.into())
                    };
                    JavaType { text: element.text + "...", erased: element.erased + "[]", ..JavaType::default() }
                }
                _ if index >= signature.required_count() && !has_null => {
                    JavaType { has_undefined: true, ..self.write(present) }
                }
                _ => self.write(ty),
            };
            let name = Some(param.label().into_owned()).filter(|name| is_java_name(name) && !params.contains_key(name));
            params.insert(name.unwrap_or_else(|| format!("arg{index}")), written);
        }
        params
    }

    /// The interface that takes and gives `double` unboxed wherever there is one, so that `x -> 1` fits.
    fn function(&mut self, signature: Signature<'a>) -> String {
        let params = self.params(signature).into_values().map(|ty| ty.text).collect_vec();
        let result = self.checker.result_of(signature);
        let result = self.write_result(result).text;
        let numbers = params.iter().all(|param| param == "double");
        let (name, takes_params, takes_result) = match (params.len(), numbers, result.as_str()) {
            (0, _, "void") => return "java.lang.Runnable".to_owned(),
            (0, _, "boolean") => ("BooleanSupplier", false, false),
            (0, _, "double") => ("DoubleSupplier", false, false),
            (0, ..) => ("Supplier", false, true),
            (1, true, "void") => ("DoubleConsumer", false, false),
            (1, true, "boolean") => ("DoublePredicate", false, false),
            (1, true, "double") => ("DoubleUnaryOperator", false, false),
            (1, true, _) => ("DoubleFunction", false, true),
            (1, _, "void") => ("Consumer", true, false),
            (1, _, "boolean") => ("Predicate", true, false),
            (1, _, "double") => ("ToDoubleFunction", true, false),
            (1, ..) => ("Function", true, true),
            (2, true, "double") => ("DoubleBinaryOperator", false, false),
            (2, _, "void") => ("BiConsumer", true, false),
            (2, _, "boolean") => ("BiPredicate", true, false),
            (2, _, "double") => ("ToDoubleBiFunction", true, false),
            (2, ..) => ("BiFunction", true, true),
            _ => return self.own_interface(&params, &result),
        };
        let arguments = params.iter().filter(|_| takes_params).chain(takes_result.then_some(&result));
        format!("java.util.function.{name}{}", angled(arguments.map(|it| boxed(it))))
    }

    fn own_interface(&mut self, params: &[String], result: &str) -> String {
        let (name, method, gives) = match result {
            "void" => ("Consumer", "void accept", None),
            "double" => ("ToDoubleFunction", "double applyAsDouble", None),
            _ => ("Function", "R apply", Some(result)),
        };
        let (name, indexes) = (format!("{name}{}", params.len()), 1..=params.len());
        let variables = angled(indexes.clone().map(|index| format!("T{index}")).chain(gives.map(|_| "R".to_owned())));
        let declared = indexes.map(|index| format!("T{index} arg{index}")).join(", ");
        self.own_interfaces.insert(format!("  public interface {name}{variables} {{ {method}({declared}); }}"));
        format!("{}.{name}{}", self.home.name(), angled(params.iter().map(String::as_str).chain(gives).map(boxed)))
    }
}
