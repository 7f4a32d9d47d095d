//! Java's classes as TypeScript declarations.
//!
//! Each top-level class is a module, which is written only when a name leads to it. A class lists all its
//! members, inherited ones too, since Java's overloading breaks TypeScript's rules for `extends`. A brand
//! property for each supertype carries the subtyping instead, and makes the classes nominal.

mod types;

use std::fmt::Write;

use base_db::Db;
use indexmap::IndexSet;
use itertools::Itertools;
use java_sema::{ClassId, Env, Flags, Signature, Symbol, known};
use ts_sema::JAVA_BRAND;

use self::types::{Position, TypeWriter};
use crate::Parts;
use crate::generated::{Generated, Link};
use crate::locate::{self, JavaModule};
use crate::members;

#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Dialect {
    /// For our checker, which lets a function be a functional interface and an object lack default methods.
    Checked,
    /// For other tools, where unions and optional methods must say the same.
    Portable,
}

/// The module's text, and the top-level classes that it refers to.
pub(crate) fn module(db: &dyn Db, module: &JavaModule, dialect: Dialect) -> (Generated, IndexSet<ClassId>) {
    let (env, mut out) = (&locate::signatures(db, &module.root), Generated::default());
    let specifier = |class| JavaModule::of_class(&module.root, class).specifier();
    let Some(class) = module.class else {
        let classes: IndexSet<ClassId> = module.classes(env).collect();
        for &class in &classes {
            out.line(&format!("export {{ {} }} from {:?};", class.without_package(), specifier(class)));
        }
        return (out, classes);
    };
    let types = TypeWriter { env, dialect, home: class, imports: IndexSet::new() };
    let mut writer = ClassWriter { env, out, types };
    writer.class(class, "");
    let ClassWriter { mut out, types, .. } = writer;
    for &import in &types.imports {
        let (name, alias) = (import.without_package(), types::alias(import));
        out.line(&format!("import type {{ {name} as {alias} }} from {:?};", specifier(import)));
    }
    (out, types.imports)
}

/// Ambient modules for all that the program's `java:` imports lead to.
pub fn portable_declarations(db: &dyn Db, parts: &Parts) -> String {
    let mut pending = parts.java_modules.clone();
    let (mut text, mut written) =
        ("// Written by `ark-lsp --emit dts`. It belongs in the Java source root.\n".to_owned(), IndexSet::new());
    while let Some(next) = pending.pop() {
        if written.insert(next.specifier()) {
            let (generated, imports) = module(db, &next, Dialect::Portable);
            let body = generated.text.lines().format_with("", |line, show| show(&format_args!("  {line}\n")));
            _ = write!(text, "\ndeclare module {:?} {{\n{body}}}\n", next.specifier());
            pending.extend(imports.into_iter().rev().map(|class| JavaModule::of_class(&next.root, class)));
        }
    }
    text
}

struct ClassWriter<'a, 'db> {
    env: &'a Env<'db>,
    out: Generated,
    types: TypeWriter<'a, 'db>,
}

impl ClassWriter<'_, '_> {
    fn class(&mut self, class: ClassId, indent: &str) {
        let (env, shape, inner) = (self.env, self.env.shape(class), format!("{indent}  "));
        let declare = if indent.is_empty() && self.types.dialect == Dialect::Checked { "declare " } else { "" };
        let keyword = if shape.flags.is_abstract() { "abstract class" } else { "class" };
        let params = self.types.class_params(class);
        let link = || Some(Link::Java(Symbol::Class(class)));
        self.out.declare(&format!("{indent}export {declare}{keyword} "), &shape.name, &format!("{params} {{"), link());
        self.brands(class, &inner);
        self.constructors(class, &inner);
        for are_static in [true, false] {
            self.fields(class, are_static, &inner);
            for overloads in members::methods(env, class, are_static).values() {
                self.method(class, overloads, &inner);
            }
        }
        self.protocols(class, &inner);
        self.out.line(&format!("{indent}}}"));
        if let Some(function) = members::call_of(env, class) {
            let call = self.types.callback(&function, ":");
            if self.types.dialect == Dialect::Checked {
                self.out.declare(
                    &format!("{indent}export interface "),
                    &shape.name,
                    &format!("{params} {{ {call} }}"),
                    link(),
                );
            }
        }
        let nested = members::member_classes(env, class);
        if !nested.is_empty() {
            self.out.declare(&format!("{indent}export {declare}namespace "), &shape.name, " {", link());
            nested.into_iter().for_each(|member| self.class(member, &inner));
            self.out.line(&format!("{indent}}}"));
        }
    }

    /// An interface's are optional, so that TypeScript can implement it.
    fn brands(&mut self, class: ClassId, indent: &str) {
        let mark = if members::is_open_interface(self.env, class) { "?" } else { "" };
        for (&id, &ancestor) in self.env.ancestors(class).iter().filter(|it| members::is_visible(self.env, *it.0)) {
            let arguments = self.types.arguments(ancestor, Position::Result).join(", ");
            self.out.line(&format!("{indent}readonly \"{JAVA_BRAND}{}\"{mark}: [{arguments}];", id.name()));
        }
    }

    fn constructors(&mut self, class: ClassId, indent: &str) {
        let constructors = members::constructors(self.env, class);
        if constructors.is_empty() {
            self.out.line(&format!("{indent}protected constructor();"));
        }
        for constructor in constructors {
            let params = self.types.without_own_params(&constructor);
            let link = Link::Java(Symbol::Method(constructor.method));
            self.out.declare(indent, "constructor", &format!("({params});"), Some(link));
        }
    }

    fn fields(&mut self, class: ClassId, are_static: bool, indent: &str) {
        let site = self.env.shape(class).this_type();
        for field in members::fields(self.env, class, are_static) {
            let modifiers = [(are_static, "static "), (field.flags.is_final(), "readonly ")];
            let modifiers: String = modifiers.into_iter().filter_map(|(has, word)| has.then_some(word)).collect();
            let ty = self.types.write(self.env.field_type(site, &field), Position::Result);
            let name = field.name;
            let link = Link::Java(Symbol::Field(field));
            self.out.declare(&format!("{indent}{modifiers}"), &name, &format!(": {ty};"), Some(link));
        }
    }

    fn method(&mut self, class: ClassId, overloads: &[Signature], indent: &str) {
        let env = self.env;
        let must_be_written = |it: &Signature| it.method.flags.is_abstract() && !env.is_object_method(&it.method);
        let is_interface = env.shape(class).is_interface();
        let is_abstract = is_interface && overloads.iter().any(must_be_written);
        let (modifier, mark) = match overloads[0].method.flags.contains(Flags::STATIC) {
            true => ("static ", ""),
            false if is_abstract => ("abstract ", ""),
            false if self.types.has_optional_defaults(class) => ("", "?"),
            false
                if is_interface
                    && self.types.dialect == Dialect::Portable
                    && overloads.iter().all(|it| env.is_object_method(&it.method)) =>
            {
                ("", "?")
            }
            false => ("", ""),
        };
        // What TypeScript implements is given its arguments by Java.
        let position = if is_abstract && self.types.has_own_implementations(class) {
            Position::Result
        } else {
            Position::Argument
        };
        for signature in overloads {
            let (name, text) = (signature.method.name, self.types.signature(signature, position));
            let link = Link::Java(Symbol::Method(signature.method.clone()));
            self.out.declare(&format!("{indent}{modifier}"), &name, &format!("{mark}{text};"), Some(link));
        }
    }

    /// What `for…of` and `using` need.
    fn protocols(&mut self, class: ClassId, indent: &str) {
        let supertype = |ty: java_sema::Ty| self.env.as_super(self.env.shape(class).this_type(), ty.class_id()?);
        let (iterable, closeable) = (supertype(known().iterable), supertype(known().auto_closeable));
        let mark = if self.types.has_optional_defaults(class) { "?" } else { "" };
        let (symbol, iterator) = (self.types.global("Symbol"), self.types.global("IterableIterator"));
        if let Some(iterable) = iterable {
            let element = self.types.arguments(iterable, Position::Result).join("");
            self.out.line(&format!("{indent}[{symbol}.iterator]{mark}(): {iterator}<{element}>;"));
        }
        if closeable.is_some() {
            self.out.line(&format!("{indent}[{symbol}.dispose]{mark}(): void;"));
        }
    }
}
