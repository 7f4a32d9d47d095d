//! The declarations in a file, and what each of its names stands for.

use base_db::{Db, FileRange, SourceFile, TextRange, TextSize};
use itertools::Itertools;
use java_sema::editor::{self, Region};
use java_sema::{Body, ClassKind, Env, ExprKind, Flags, LocalKind, Symbol};
use java_syntax::ast::{self, AstNode};
use java_syntax::{SyntaxKind::*, SyntaxNode};
use rustc_hash::{FxHashMap, FxHashSet};

use super::{child, code_range, has_modifier, name_of, tokens};
use crate::{Declaration, Occurrence, Role, SymbolKind};

/// The declarations inside `node`, other than variables.
pub(super) fn declarations(node: &SyntaxNode) -> Vec<Declaration> {
    let mut found = Vec::new();
    for part in node.children() {
        match declaration(&part) {
            Some(declaration) => found.push(declaration),
            None => found.extend(declarations(&part)),
        }
    }
    found
}

fn declaration(node: &SyntaxNode) -> Option<Declaration> {
    let parent = node.parent()?;
    let written_type = |holder: &SyntaxNode| holder.children().find(|it| ast::Type::can_cast(it.kind()));
    let (kind, whole) = match node.kind() {
        CLASS_DECL => {
            let kind = tokens(node).find_map(|token| match token.kind() {
                INTERFACE_KW => Some(SymbolKind::Interface),
                ENUM_KW => Some(SymbolKind::Enum),
                RECORD_KW => Some(SymbolKind::Record),
                _ => None,
            });
            (kind.unwrap_or(SymbolKind::Class), node)
        }
        METHOD_DECL if written_type(node).is_some() => (SymbolKind::Method, node),
        METHOD_DECL => (SymbolKind::Constructor, node),
        ENUM_CONSTANT => (SymbolKind::EnumMember, node),
        DECLARATOR if parent.kind() == FIELD_DECL => (SymbolKind::Field, &parent),
        PARAM if parent.parent()?.kind() == CLASS_DECL => (SymbolKind::Field, node),
        _ => return None,
    };
    let name = name_of(node)?;
    let detail = child(node, PARAM_LIST).or_else(|| written_type(whole)).map(|it| it.to_string()).unwrap_or_default();
    Some(Declaration {
        name: name.text().to_owned(),
        kind,
        name_range: name.text_range(),
        range: code_range(whole),
        detail: detail.split_whitespace().join(" "),
        has_body: child(node, BLOCK).is_some(),
        is_static: has_modifier(whole, STATIC_KW),
        children: declarations(node),
    })
}

pub(super) fn class_kind(kind: ClassKind) -> SymbolKind {
    match kind {
        ClassKind::Class => SymbolKind::Class,
        ClassKind::Interface | ClassKind::Annotation => SymbolKind::Interface,
        ClassKind::Enum => SymbolKind::Enum,
        ClassKind::Record => SymbolKind::Record,
    }
}

pub(super) fn kind_of(env: &Env<'_>, body: &Body, symbol: &Symbol) -> (SymbolKind, Flags) {
    match symbol {
        Symbol::Class(class) => (class_kind(env.shape(*class).kind), Flags::empty()),
        Symbol::TypeVar(_) => (SymbolKind::TypeParameter, Flags::empty()),
        Symbol::Field(field) if field.flags.contains(Flags::ENUM_CONSTANT) => (SymbolKind::EnumMember, field.flags),
        Symbol::Field(field) => (SymbolKind::Field, field.flags),
        Symbol::Method(method) if method.is_constructor() => (SymbolKind::Constructor, Flags::empty()),
        Symbol::Method(method) => (SymbolKind::Method, method.flags - Flags::FINAL),
        Symbol::Local(local) => {
            let kind =
                if body[*local].kind == LocalKind::Parameter { SymbolKind::Parameter } else { SymbolKind::Variable };
            (kind, if body[*local].is_final { Flags::FINAL } else { Flags::empty() })
        }
    }
}

/// A constructor shares its class's name, and so counts the class's declaration as one of its own. An anonymous
/// class is in no hierarchy, so its methods do the same with those that they override.
fn declared_names(db: &dyn Db, region: Region<'_>, symbol: &Symbol) -> Vec<FileRange> {
    let namesakes = match symbol {
        Symbol::Method(method) if method.is_constructor() => vec![Symbol::Class(method.class)],
        Symbol::Method(method) if region.body.local_class(method.class).is_some() => {
            region.env(db).overridden(method.class, method).into_iter().map(Symbol::Method).collect()
        }
        _ => Vec::new(),
    };
    [symbol].into_iter().chain(&namesakes).filter_map(|symbol| region.declaration(db, symbol)).dedup().collect()
}

pub(super) fn occurrences(db: &dyn Db, file: SourceFile, within: TextRange, spelled: Option<&str>) -> Vec<Occurrence> {
    let text: &str = file.text(db);
    let is_wanted = |range: TextRange| {
        range.intersect(within).is_some_and(|shared| !shared.is_empty())
            && text.get(std::ops::Range::from(range)).is_some_and(|name| match spelled {
                Some(spelled) => name == spelled,
                None => !matches!(name, "this" | "super" | "new" | "var"),
            })
    };
    // Around one position, only the members there need checking.
    let position = (within.len() <= 2.into()).then(|| within.end().checked_sub(1.into())).flatten();
    let (mut found, mut members) = (Vec::new(), FxHashMap::default());
    let has_wanted =
        |region: &editor::Region<'_>| region.body.references.iter().any(|it| is_wanted(it.range + region.start));
    for region in editor::regions(db, file, position).filter(has_wanted) {
        let env = region.env(db);
        let written: FxHashSet<TextSize> = (region.body.exprs.iter())
            .filter_map(|expr| match expr.kind {
                ExprKind::Assign { target, .. } | ExprKind::Update { target, .. } => {
                    Some(region.body[target].range.end() + region.start)
                }
                _ => None,
            })
            .collect();
        for editor::Occurrence { range, symbol, is_declaration, .. } in
            region.occurrences().rev().filter(|it| is_wanted(it.range))
        {
            let (kind, flags) = kind_of(&env, region.body, &symbol);
            let key = match &symbol {
                Symbol::Class(class) => Some((*class, String::new())),
                Symbol::Field(field) => Some((field.class, field.name.to_string())),
                Symbol::Method(method) => Some((method.class, method.to_string())),
                Symbol::Local(_) | Symbol::TypeVar(_) => None,
            };
            let (is_local, find) = (key.is_none(), || declared_names(db, region, &symbol));
            let declarations = key.map_or_else(find, |key| members.entry(key).or_insert_with(find).clone());
            let role = match kind {
                _ if is_declaration => Role::Declaration,
                SymbolKind::Method | SymbolKind::Constructor => Role::Call,
                _ if written.contains(&range.end()) => Role::Write,
                _ => Role::Read,
            };
            let symbol = crate::Symbol {
                kind,
                declarations,
                is_static: flags.is_static(),
                is_readonly: flags.is_final(),
                is_local,
            };
            found.push(Occurrence { range, symbol, role, rename_affixes: Default::default() });
        }
    }
    // Of two meanings of one name the later is the more exact, and it was added first.
    found.sort_by_key(|it| it.range.start());
    found.dedup_by_key(|it| it.range);
    found
}

pub(super) fn type_definition(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<FileRange> {
    let editor::Occurrence { region, symbol, range, .. } = editor::occurrence_at(db, file, offset)?;
    let used = editor::expression_at(db, file, range).filter(|found| found.1.end() == range.end());
    let mut ty = match &symbol {
        Symbol::Class(_) | Symbol::TypeVar(_) => return region.declaration(db, &symbol),
        Symbol::Method(method) if method.is_constructor() => {
            return region.declaration(db, &Symbol::Class(method.class));
        }
        Symbol::Method(method) => editor::expression_at(db, file, range).map_or(method.result, |call| call.2),
        Symbol::Field(field) => used.map_or(field.ty, |access| access.2),
        Symbol::Local(local) => region.body[*local].ty,
    };
    while let Some(element) = ty.element() {
        ty = element;
    }
    region.declaration(db, &Symbol::Class(region.env(db).upper_bound(ty).class_id()?))
}
