//! Java's types and signatures in TypeScript's words.

use indexmap::IndexSet;
use itertools::Itertools;
use java_sema::{ClassId, Env, Origin, Prim, Signature, Ty, TyKind, TypeParam, known};

use super::Dialect;
use crate::locate::Stub;
use crate::members;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Position {
    /// TypeScript gives the value, so the type is all that can be converted.
    Argument,
    /// Java gives the value. As in Java, a reference may be null without its type saying so.
    Result,
}

pub(super) struct TypeWriter<'a, 'db> {
    pub env: &'a Env<'db>,
    pub dialect: Dialect,
    /// The top-level class that is being declared.
    pub home: ClassId,
    pub imports: IndexSet<ClassId>,
}

/// The name under which another module's class is imported.
pub(super) fn alias(class: ClassId) -> String {
    format!("${}", class.name().replace('.', "$"))
}

fn primitive(prim: Prim) -> &'static str {
    match prim {
        Prim::Boolean => "boolean",
        Prim::Char => "string",
        Prim::Long => "bigint",
        Prim::Byte | Prim::Short | Prim::Int | Prim::Float | Prim::Double => "number",
    }
}

impl TypeWriter<'_, '_> {
    pub fn global(&self, name: &str) -> String {
        if self.home.without_package() == name { format!("globalThis.{name}") } else { name.to_owned() }
    }

    /// Whether programs are likely to implement the interface themselves.
    pub fn has_own_implementations(&self, class: ClassId) -> bool {
        members::is_open_interface(self.env, class)
            && (!class.name().starts_with("java.") || self.env.functional_method(class).is_some())
    }

    pub fn has_optional_defaults(&self, class: ClassId) -> bool {
        self.dialect == Dialect::Portable && self.has_own_implementations(class)
    }

    pub fn write(&mut self, ty: Ty, position: Position) -> String {
        let present = self.present(ty, position);
        let is_nullable = matches!(ty.kind(), TyKind::Class(..) | TyKind::Array(_)) && present != "unknown";
        if is_nullable && position == Position::Argument { present + " | null" } else { present }
    }

    fn present(&mut self, ty: Ty, position: Position) -> String {
        match ty.kind() {
            TyKind::Prim(prim) => primitive(*prim).to_owned(),
            TyKind::Void => "void".to_owned(),
            TyKind::Var(var) => var.name.to_string(),
            TyKind::Array(element) => self.array(*element, position),
            TyKind::Class(class, _) => self.class(*class, ty, position),
            TyKind::Intersection(parts) => self.present(parts[0], position),
            _ => "any".to_owned(),
        }
    }

    fn array(&mut self, element: Ty, position: Position) -> String {
        match (members::typed_arrays(element), position) {
            ([], Position::Result) => format!("({})[]", self.present(element, position)),
            ([], Position::Argument) => format!("readonly ({})[]", self.write(element, position)),
            ([first, ..], Position::Result) => (*first).to_owned(),
            (all, Position::Argument) => all.join(" | "),
        }
    }

    /// TypeScript's primitives that are instances of `class`.
    fn primitives_in(&self, class: ClassId) -> impl Iterator<Item = &'static str> {
        let is_inside = move |ty: &Ty| ty.class_id().is_some_and(|id| self.env.is_subclass(id, class));
        members::default_boxes().into_iter().filter(is_inside).map(|ty| ty.wrapped().map_or("string", primitive))
    }

    fn class(&mut self, class: ClassId, ty: Ty, position: Position) -> String {
        if members::is_primitive(ty) {
            return ty.wrapped().map_or("string", primitive).to_owned();
        } else if ty == known().object || !members::is_visible(self.env, class) {
            return "unknown".to_owned();
        } else if ty == known().void {
            return "void".to_owned();
        }
        let arguments = self.arguments(ty, position);
        let arguments = if arguments.is_empty() { String::new() } else { format!("<{}>", arguments.join(", ")) };
        if position == Position::Argument && Ty::raw(class) == known().iterable {
            return self.global("Iterable") + &arguments;
        }
        let named = self.name(class) + &arguments;
        let function = members::function_of(self.env, class).and_then(|_| self.env.function_type(ty));
        let named = match (self.dialect, position, function) {
            (Dialect::Portable, Position::Argument, Some(function)) if function.type_params.is_empty() => {
                format!("{named} | ({})", self.callback(&function, " =>"))
            }
            (_, Position::Result, _) if self.has_optional_defaults(class) => format!("Required<{named}>"),
            _ => named,
        };
        self.primitives_in(class).map(str::to_owned).chain([named]).join(" | ")
    }

    fn name(&mut self, class: ClassId) -> String {
        let top = self.env.top_level(class);
        let nested = class.name()[top.name().len()..].replace('$', ".");
        let stub =
            if let Some(Origin::Source(file)) = self.env.origin(top) { Stub::of(self.env.db, file) } else { None };
        match stub {
            Some(stub) => {
                let path = stub.script.path(self.env.db);
                let relative = path.strip_prefix(&stub.root).ok().filter(|_| self.dialect == Dialect::Portable);
                let path = relative.map_or(path.display().to_string(), |path| format!("./{}", path.display()));
                if nested.is_empty() { format!("typeof import({path:?})") } else { format!("import({path:?}){nested}") }
            }
            None => {
                self.imports.insert(top);
                alias(top) + &nested
            }
        }
    }

    /// A raw type's arguments are `any`. Only a function is contravariant, so elsewhere `? super T` is too.
    pub fn arguments(&mut self, ty: Ty, position: Position) -> Vec<String> {
        let Some(class) = ty.class_id() else { return Vec::new() };
        let count = self.env.shape(class).type_vars.len();
        let is_function = count > 0 && members::function_of(self.env, class).is_some();
        let argument = |index| match ty.args().get(index).map(|&argument: &Ty| (argument, argument.kind())) {
            Some((argument, _)) if argument == known().wildcard && position == Position::Argument => "any".to_owned(),
            Some((_, TyKind::Super(_))) if !is_function => "any".to_owned(),
            Some((_, TyKind::Extends(bound) | TyKind::Super(bound))) => self.type_argument(*bound),
            Some((argument, _)) => self.type_argument(argument),
            None => "any".to_owned(),
        };
        (0..count).map(argument).collect()
    }

    fn type_argument(&mut self, ty: Ty) -> String {
        let text = self.present(ty, Position::Result);
        text.strip_prefix("Required<").and_then(|inner| inner.strip_suffix('>')).map_or(text.clone(), str::to_owned)
    }

    pub fn class_params(&mut self, class: ClassId) -> String {
        let (shape, header) = (self.env.shape(class), self.env.header(class));
        let outer =
            shape.type_vars[..shape.outer_type_vars].iter().map(|&var| TypeParam { var, bound: known().object });
        self.type_params(&outer.chain(header.type_params.iter().cloned()).collect_vec(), false)
    }

    /// A class's parameters have no bounds, since its raw and wildcard types could not meet them.
    fn type_params(&mut self, params: &[TypeParam], are_bounded: bool) -> String {
        let write = |param: &TypeParam| {
            let bound = param.bound.parts()[0];
            let admits_primitives = bound.class_id().is_some_and(|class| self.primitives_in(class).next().is_some());
            match are_bounded && !admits_primitives {
                true => format!("{} extends {}", param.var, self.type_argument(bound)),
                false => param.var.to_string(),
            }
        };
        if params.is_empty() { String::new() } else { format!("<{}>", params.iter().map(write).join(", ")) }
    }

    fn params(&mut self, signature: &Signature, position: Position) -> String {
        let last = signature.params.len().checked_sub(1).filter(|_| signature.method.is_varargs());
        let write = |(index, &ty): (usize, &Ty)| {
            let name = signature.method.param_names.get(index).map_or(format!("arg{index}"), ToString::to_string);
            let name = if ts_syntax::SyntaxKind::from_keyword(&name).is_some() || name == "arguments" {
                name + "_"
            } else {
                name
            };
            match ty.element().filter(|_| Some(index) == last) {
                Some(element) => format!("...{name}: ({})[]", self.write(element, position)),
                None => format!("{name}: {}", self.write(ty, position)),
            }
        };
        signature.params.iter().enumerate().map(write).join(", ")
    }

    /// `<T>(a: T): R`
    pub fn signature(&mut self, signature: &Signature, position: Position) -> String {
        let type_params = self.type_params(&signature.type_params, true);
        format!(
            "{type_params}({}): {}",
            self.params(signature, position),
            self.write(signature.result, Position::Result)
        )
    }

    /// The parameters of a constructor, which in TypeScript can have no type parameters of its own.
    pub fn without_own_params(&mut self, signature: &Signature) -> String {
        let erased = || Signature { params: self.env.erased_params(signature), ..signature.clone() };
        let signature = if signature.type_params.is_empty() { signature.clone() } else { erased() };
        self.params(&signature, Position::Argument)
    }

    /// The signature of a function that stands for a functional interface.
    pub fn callback(&mut self, function: &Signature, arrow: &str) -> String {
        let type_params = self.type_params(&function.type_params, true);
        let params = self.params(function, Position::Result);
        format!("{type_params}({params}){arrow} {}", self.type_argument(function.result))
    }
}
