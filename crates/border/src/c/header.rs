//! The C header for a program: its functions' prototypes, and the layouts of the objects that they are passed.

use std::fmt::Write;

use indexmap::IndexSet;
use ir::{Field, Item, Source, Storage};
use itertools::Itertools;
use java_sema::ClassId;

use super::{CType, Scalar};
use crate::Linker;

const PREAMBLE: &str = "\
/* Written by `ark-lsp --emit header`. */
#pragma once

#include <assert.h>
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern \"C\" {
#endif

/* A field that refers to another object, or 0. Objects never move, but C must not keep their addresses. */
typedef uint32_t ark_reference;
#define ARK_OBJECT(type, reference) ((const type *)(uintptr_t)(reference))
";

const C_WORDS: &str = "auto bool const delete extern friend goto inline namespace operator register restrict signed \
    sizeof struct template typedef union unsigned using virtual";

fn identifier(name: &str) -> String {
    let name = name.replace(|letter: char| !letter.is_alphanumeric(), "_");
    if C_WORDS.split_whitespace().any(|word| word == name) { name + "_" } else { name }
}

/// Up to the name that is declared.
fn spelled(ty: CType, structs: &IndexSet<ClassId>) -> String {
    match ty {
        CType::Void => "void ".to_owned(),
        CType::Scalar(scalar) => format!("{} ", scalar.names().0),
        CType::BigInt { is_unsigned } => spelled(CType::Scalar(Scalar { storage: Storage::I64, is_unsigned }), structs),
        CType::String => "const char *".to_owned(),
        CType::Array(element) => format!("{} *", element.names().0),
        CType::Object(class) if structs.contains(&class) => format!("const {} *", identifier(class.name())),
        CType::Object(_) => "const void *".to_owned(),
    }
}

pub fn c_header(linker: &Linker<'_>) -> String {
    let (mut text, structs) = (PREAMBLE.to_owned(), &linker.c_structs);
    let (length, elements) = (abi::array::LENGTH, abi::array::ELEMENTS);
    _ = writeln!(text, "#define ARK_LENGTH(array) (*(const int32_t *)((uintptr_t)(array) + {length}))");
    _ = writeln!(text, "#define ARK_ELEMENTS(type, array) ((type *)((uintptr_t)(array) + {elements}))\n");
    for &class in structs {
        write_struct(&mut text, linker, class);
    }
    let prototypes = linker.parts.c_functions.iter().map(|function| match &function.prototype {
        Ok(prototype) => {
            let params = prototype.params.iter().map(|(name, ty)| spelled(*ty, structs) + &identifier(name)).join(", ");
            let params = if params.is_empty() { "void" } else { &params };
            format!("{}{}({params});", spelled(prototype.result, structs), function.symbol)
        }
        Err(reason) => format!("/* {}: {reason}. */", function.symbol),
    });
    text + &prototypes.unique().map(|line| line + "\n").join("") + "\n#ifdef __cplusplus\n}\n#endif\n"
}

/// Each field with the class that declares it, the superclasses' first.
fn all_fields(linker: &Linker<'_>, class: ir::Symbol) -> Vec<(ClassId, Field)> {
    let Ok(Item::Class(item)) = linker.item(class) else { return Vec::new() };
    let inherited = item.parent.map(|parent| all_fields(linker, parent)).unwrap_or_default();
    inherited.into_iter().chain(item.fields.into_iter().map(|field| (ClassId::new(&class), field))).collect()
}

fn write_struct(text: &mut String, linker: &Linker<'_>, class: ClassId) {
    let (name, mut end, mut checks) = (identifier(class.name()), abi::header::SIZE, String::new());
    let mut taken = IndexSet::new();
    _ = writeln!(text, "typedef struct {name} {{\n    uint64_t ark_header;");
    for (owner, field) in all_fields(linker, class.name().into()) {
        let member = std::iter::successors(Some(identifier(&field.name)), |it| Some(format!("{it}_")));
        let member = member.into_iter().find(|it| taken.insert(it.clone())).unwrap_or_default();
        let declared = linker.env.members(owner).fields.iter().find(|it| *it.name == *field.name).map(|it| it.ty);
        let (ty, note) = match field.storage {
            Storage::Ref => ("ark_reference", declared.map(|ty| format!(" /* {ty} */"))),
            Storage::Val => ("uint64_t", None),
            storage => (Scalar::of(storage).names().0, None),
        };
        let offset = end.next_multiple_of(field.storage.size());
        end = offset + field.storage.size();
        _ = writeln!(text, "    {ty} {member};{}", note.unwrap_or_default());
        _ = writeln!(checks, "static_assert(offsetof({name}, {member}) == {offset}, \"the layout differs\");");
    }
    _ = writeln!(text, "}} {name};\n{checks}");
}
