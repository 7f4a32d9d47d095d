//! The text that stands for a compiled class in the editor: its source if that is at hand, and else an outline.

use std::hash::BuildHasher;

use base_db::{SourceFile, library_file};
use itertools::Itertools;
use rustc_hash::FxBuildHasher;

use super::{class_heading, clause, modifiers, type_params};
use crate::{ClassId, ClassKind, Env, Flags, Method, library};

const INDENT: &str = "    ";

pub(super) fn file_of(env: &Env<'_>, class: ClassId) -> SourceFile {
    let class = env.top_level(class);
    let name = class.name().replace('.', "/") + ".java";
    if let Some(text) = library::installed().and_then(|library| (library.source)(&name)) {
        return library_file(env.db, &name, text);
    }
    let text = env.attached_source(&name).unwrap_or_else(|| {
        let package = Some(class.package()).filter(|it| !it.is_empty()).map(|it| format!("package {it};\n\n"));
        format!("// An outline, from the class file.\n{}{}", package.unwrap_or_default(), outline(env, class, 0))
    });
    // Two versions of a class must not share a file.
    library_file(env.db, &format!("classes/{:016x}/{name}", FxBuildHasher.hash_one(&text)), text)
}

fn method_line(env: &Env<'_>, method: &Method) -> String {
    let name = match method.is_constructor() {
        true => env.shape(method.class).name.to_string(),
        false => format!("{} {}", method.result, method.name),
    };
    let (generic, throws) = (type_params(&method.type_params) + " ", clause("throws", method.throws.iter().copied()));
    let (params, end) = (method.parameter_labels().join(", "), if method.flags.is_abstract() { ";" } else { " { }" });
    format!("{}{}{name}({params}){throws}{end}", modifiers(method.flags), generic.trim_start())
}

fn outline(env: &Env<'_>, class: ClassId, depth: usize) -> String {
    let (shape, members) = (env.shape(class), env.members(class));
    let constants =
        (shape.kind == ClassKind::Enum).then(|| members.enum_constants().map(|it| it.name).join(", ") + ";");
    let is_component = |flags: Flags| shape.kind == ClassKind::Record && !flags.is_static();
    let fields = members.fields.iter().filter(|it| !it.flags.contains(Flags::ENUM_CONSTANT) && !is_component(it.flags));
    let fields = fields.map(|it| format!("{}{} {};", modifiers(it.flags), it.ty, it.name));
    let lines = constants.into_iter().chain(fields).chain(members.methods.iter().map(|it| method_line(env, it)));
    let components = members.instance_fields().map(|it| format!("{} {}", it.ty, it.name));
    let components = (shape.kind == ClassKind::Record).then(|| format!("({})", components.format(", ")));
    let inner = shape.member_classes.iter().map(|&name| outline(env, class.member(name), depth + 1));
    let (indent, heading) =
        (INDENT.repeat(depth), class_heading(env, class, &shape.name, &components.unwrap_or_default()));
    let (lines, inner) = (lines.map(|line| format!("{indent}{INDENT}{line}\n")).join(""), inner.format(""));
    format!("{indent}{heading} {{\n{lines}{inner}{indent}}}\n")
}
