//! The declarations in a file, and what each of its names stands for.

use base_db::{FileRange, SourceFile, TextRange, TextSize};
use ts_sema::{Checker, Entity, Shape};
use ts_syntax::{Flags, Node, SyntaxKind::*};

use super::declared_names;
use crate::{Declaration, Occurrence, Role, Symbol, SymbolKind};

/// The function that a declaration is, or that it is initialised with.
fn function_of(declaration: Node<'_>) -> Option<Node<'_>> {
    let value = matches!(declaration.kind(), VAR_DECL | PROPERTY | PROPERTY_ASSIGNMENT).then(|| declaration.expr());
    Some(value.flatten().unwrap_or(declaration)).filter(|node| node.kind().is_function())
}

pub(super) fn kind_of(declaration: Node<'_>) -> SymbolKind {
    match declaration.kind() {
        SOURCE_FILE | MODULE_DECL => SymbolKind::Namespace,
        CLASS_DECL | CLASS_EXPR => SymbolKind::Class,
        INTERFACE_DECL => SymbolKind::Interface,
        ENUM_DECL => SymbolKind::Enum,
        ENUM_MEMBER => SymbolKind::EnumMember,
        TYPE_ALIAS_DECL => SymbolKind::TypeAlias,
        TYPE_PARAM => SymbolKind::TypeParameter,
        FUNCTION_DECL | FUNCTION_EXPR => SymbolKind::Function,
        VAR_DECL if function_of(declaration).is_some() => SymbolKind::Function,
        METHOD => SymbolKind::Method,
        CONSTRUCTOR => SymbolKind::Constructor,
        kind if kind.is_member() || declaration.has(Flags::PARAMETER_PROPERTY) => SymbolKind::Field,
        PARAM => SymbolKind::Parameter,
        _ => SymbolKind::Variable,
    }
}

pub(super) fn kind_of_entity(entity: Entity<'_>) -> SymbolKind {
    entity.declarations().first().map_or(SymbolKind::Field, |&declaration| kind_of(declaration))
}

/// The declarations inside `node`. Variables count only outside functions.
pub(super) fn declarations(node: Node<'_>) -> Vec<Declaration> {
    let mut found = Vec::new();
    for child in node.children() {
        let is_listed = match child.kind() {
            FUNCTION_DECL | CLASS_DECL | INTERFACE_DECL | ENUM_DECL | TYPE_ALIAS_DECL | MODULE_DECL => true,
            ENUM_MEMBER | METHOD | GETTER | SETTER | CONSTRUCTOR | PROPERTY => true,
            VAR_DECL => function_of(child).is_some() || child.enclosing_function().is_none(),
            _ => false,
        };
        let Some(name) = child.name().filter(|name| is_listed && name.kind().is_name() && !name.text().is_empty())
        else {
            // The members of a parameter's or a variable's type are not the outline's.
            found.extend(if child.kind().is_type() && !node.is(TYPE_ALIAS_DECL) {
                Vec::new()
            } else {
                declarations(child)
            });
            continue;
        };
        let function = function_of(child);
        let detail = function.map_or(child.ty(), |function| function.child(PARAM_LIST));
        found.push(Declaration {
            name: name.text().to_owned(),
            kind: kind_of(child),
            name_range: name.range(),
            range: child.range(),
            detail: detail.and_then(|it| it.text().lines().next()).unwrap_or_default().to_owned(),
            has_body: function.is_some_and(|function| function.body().is_some()),
            is_static: child.has(Flags::STATIC),
            children: declarations(child),
        });
    }
    found
}

/// The names that a file's imports bind.
pub(super) fn imported_names(import: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    let parts =
        import.children().filter(|part| matches!(part.kind(), DEFAULT_IMPORT | NAMESPACE_IMPORT | IMPORT_SPECIFIER));
    parts.filter_map(|part| part.children().next_back())
}

pub(super) fn occurrences(
    checker: &mut Checker<'_>,
    file: SourceFile,
    within: TextRange,
    spelled: Option<&str>,
) -> Vec<Occurrence> {
    let root = checker.root(file);
    let is_renamed = |name: &Node<'_>| !name.parent().is(IMPORT_SPECIFIER) || name.parent().first() != Some(*name);
    let aliases: Vec<_> = root.all(IMPORT_DECL).flat_map(imported_names).filter(is_renamed).collect();
    let is_wanted = |node: &Node<'_>| {
        matches!(node.kind(), NAME | NAME_REF | PRIVATE_NAME | PRIVATE_NAME_REF)
            && spelled.is_none_or(|text| node.range().len() == TextSize::of(text) && node.text() == text)
            && node.range().intersect(within).is_some_and(|shared| !shared.is_empty())
            && !(node.parent().is(PARAM) && node.text() == "this")
    };
    let mut found = Vec::new();
    for name in root.tree().nodes().filter(is_wanted) {
        let Some(entity) = checker.entity_at(name) else { continue };
        let mut own = occurrence(checker, name, entity);
        let alias = aliases.iter().find(|alias| alias.text() == name.text() && entity.name() != name.text());
        if let Some(alias) = alias.filter(|&&alias| checker.entity_at(alias) == Some(entity)) {
            own.symbol.declarations = vec![FileRange::new(file, alias.range())];
            own.symbol.is_local = true;
        }
        if let Some(property) = checker.shorthand_property(name) {
            let rename_affixes = (String::new(), format!(": {}", name.text()));
            found.push(Occurrence { rename_affixes, ..occurrence(checker, name, property) });
            own.rename_affixes.0 = format!("{}: ", name.text());
        }
        found.push(own);
    }
    found
}

fn occurrence<'a>(checker: &Checker<'a>, name: Node<'a>, entity: Entity<'a>) -> Occurrence {
    let (kind, declarations) = (kind_of_entity(entity), declared_names(checker, [entity]));
    let is_declared = |test: fn(Node<'a>) -> bool| entity.declarations().first().is_some_and(|&it| test(it));
    let is_member = matches!(kind, SymbolKind::Field | SymbolKind::Method);
    let whole = if name.parent().is(MEMBER_EXPR) && !name.is(NAME_REF) { name.parent() } else { name };
    let role = match whole.parent().kind() {
        _ if declarations.contains(&FileRange::new(checker.source_file(name), name.range())) => Role::Declaration,
        IMPORT_SPECIFIER | EXPORT_SPECIFIER | DEFAULT_IMPORT | NAMESPACE_IMPORT => Role::Import,
        CALL_EXPR | NEW_EXPR | TAGGED_TEMPLATE if whole.parent().first() == Some(whole) => Role::Call,
        _ if whole.assigner().is_some() => Role::Write,
        _ => Role::Read,
    };
    let symbol = Symbol {
        kind,
        declarations,
        is_static: is_declared(|it| it.has(Flags::STATIC)),
        is_readonly: is_declared(|it| it.has(Flags::READONLY) || it.is(VAR_DECL) && it.is_constant()),
        is_local: !is_member && is_declared(|it| it.enclosing_function().is_some()),
    };
    Occurrence { range: name.range(), symbol, role, rename_affixes: Default::default() }
}
