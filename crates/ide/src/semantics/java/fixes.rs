//! Fixes that write or remove code.

use base_db::{Db, Diagnostic, FileRange, Fix, SourceFile, TextRange};
use itertools::Itertools;
use java_sema::editor::{self, Region};
use java_sema::{ClassId, ClassKind, Env, Flags, LocalKind, Ty, syntax_tree};
use java_syntax::{SyntaxKind::*, SyntaxNode, SyntaxToken};
use rustc_hash::FxHashMap;

use super::{child, code_range, has_modifier, imports, name_of, nodes_around, tokens};
use crate::semantics::edits::{add_lines, removal};

const NOT_IMPLEMENTED: &str = "throw new UnsupportedOperationException(\"not implemented\");";

pub(super) fn fix(db: &dyn Db, diagnostic: &Diagnostic) -> Option<Fix> {
    match diagnostic.code {
        "missing-implementation" => implement_methods(db, diagnostic.place()?),
        "not-exhaustive" => add_cases(db, diagnostic.place()?),
        "unreachable-code" => {
            Some(Fix { title: "remove the unreachable code".into(), ..removal(db, "", diagnostic.place()?) })
        }
        _ => None,
    }
}

fn add_to_block(db: &dyn Db, file: SourceFile, block: &SyntaxNode, title: &str, lines: &str) -> Option<Fix> {
    let closing = tokens(block).last().filter(|token| token.kind() == R_BRACE)?;
    add_lines(db, FileRange::new(file, code_range(block)), closing.text_range().start(), title, lines)
}

fn implement_methods(db: &dyn Db, name: FileRange) -> Option<Fix> {
    let body = nodes_around(db, name).find_map(|node| child(&node, CLASS_BODY))?;
    let region = editor::regions(db, name.file, Some(name.range.start())).next()?;
    let local = region.body.classes.iter().find(|class| class.name_range + region.start == name.range);
    let named = || editor::occurrence_at(db, name.file, name.range.start())?.symbol.owner();
    let class = local.map(|class| class.shape.id).or_else(named)?;
    let env = region.env(db);
    let (site, mut lines) = (env.shape(class).this_type(), String::new());
    for method in env.abstract_methods(class).iter().unique_by(|method| method.to_string()) {
        let signature = env.signature(site, method);
        let parameters =
            signature.params.iter().zip(&method.param_names).map(|(ty, name)| format!("{ty} {name}")).join(", ");
        let generic = match signature.type_params.iter().map(|it| format!("{} extends {}", it.var, it.bound)).join(", ")
        {
            none if none.is_empty() => none,
            list => format!("<{}> ", list.replace(" extends Object", "")),
        };
        let access = if method.flags.contains(Flags::PROTECTED) { "protected" } else { "public" };
        lines += &format!(
            "\n@Override\n{access} {generic}{} {}({parameters}) {{\n\t{NOT_IMPLEMENTED}\n}}\n",
            signature.result, method.name
        );
    }
    add_to_block(db, name.file, &body, "implement the missing methods", &lines)
}

/// The classes that a value of a sealed type can have, apart from their subclasses.
fn concrete_subclasses(env: &Env<'_>, class: ClassId) -> Vec<ClassId> {
    let is_sealed = |&class: &ClassId| env.shape(class).flags.contains(Flags::SEALED | Flags::ABSTRACT);
    let (mut classes, mut next) = (vec![class], 0);
    while let Some(class) = classes.get(next).copied() {
        let below = env.permitted_subclasses(class).into_iter().filter(|it| is_sealed(&class) && !classes.contains(it));
        classes.extend(below.collect_vec());
        next += 1;
    }
    classes.into_iter().skip(1).filter(|class| !is_sealed(class)).collect()
}

fn add_cases(db: &dyn Db, selector: FileRange) -> Option<Fix> {
    let switch = nodes_around(db, selector).find(|node| matches!(node.kind(), SWITCH_STMT | SWITCH_EXPR))?;
    let (region, _, ty) = editor::expression_at(db, selector.file, selector.range)?;
    let (env, cases) = (region.env(db), switch.children().filter(|node| node.kind() == SWITCH_CASE).collect_vec());
    let labels = cases.iter().filter(|case| child(case, GUARD).is_none()).flat_map(SyntaxNode::children);
    let labels = labels.filter(|label| matches!(label.kind(), NAME_EXPR | FIELD_EXPR | TYPE_PATTERN | RECORD_PATTERN));
    let names = labels.filter_map(|label| name_of(&child(&label, CLASS_TYPE).unwrap_or(label)));
    let handled = names.map(|name| name.text().to_owned()).collect_vec();
    let is_missing = |name: &str| !handled.iter().any(|it| it == name);
    let mut missing = match env.upper_bound(ty).class_id() {
        Some(class) if env.shape(class).kind == ClassKind::Enum => env
            .members(class)
            .enum_constants()
            .filter(|it| is_missing(&it.name))
            .map(|it| format!("case {}", it.name))
            .collect(),
        Some(class) => {
            let classes = concrete_subclasses(&env, class).into_iter().filter(|&it| is_missing(&env.shape(it).name));
            classes.map(|class| format!("case {} _", Ty::raw(class))).collect()
        }
        None => Vec::new(),
    };
    if missing.is_empty() {
        missing.push("default".to_owned());
    }
    let separator = if cases.iter().flat_map(tokens).any(|token| token.kind() == COLON) { ":" } else { " ->" };
    let lines = missing.iter().map(|label| format!("{label}{separator} {NOT_IMPLEMENTED}")).join("\n");
    add_to_block(db, selector.file, &switch, "add the missing cases", &lines)
}

/// The names that occur only once in a file, comments included. Whatever declares one is unused.
pub(super) struct SingleMentions<'a>(FxHashMap<&'a str, bool>);

impl<'a> SingleMentions<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        let mut words = FxHashMap::default();
        for word in text
            .split(|letter: char| !letter.is_alphanumeric() && !matches!(letter, '_' | '$'))
            .filter(|it| !it.is_empty())
        {
            words.entry(word).and_modify(|is_single| *is_single = false).or_insert(true);
        }
        SingleMentions(words)
    }

    pub(super) fn contains(&self, name: &SyntaxToken) -> bool {
        self.0.get(name.text()) == Some(&true)
    }
}

pub(super) fn unused_code(db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
    let (root, single) = (syntax_tree(db, file), SingleMentions::new(file.text(db)));
    let mut unused: Vec<(SyntaxToken, Option<TextRange>)> = Vec::new();
    for import in root.children().filter(|node| node.kind() == IMPORT_DECL) {
        unused.extend(
            imports::imported_name(&import)
                .filter(|name| single.contains(name))
                .map(|name| (name, Some(code_range(&import)))),
        );
    }
    let mut pending = root.children().collect_vec();
    while let Some(member) = pending.pop() {
        pending.extend(child(&member, CLASS_BODY).iter().flat_map(SyntaxNode::children));
        // A framework may reach what is annotated.
        let is_annotated = child(&member, MODIFIERS).is_some_and(|it| child(&it, ANNOTATION).is_some());
        if has_modifier(&member, PRIVATE_KW) && !is_annotated {
            let names = name_of(&member)
                .into_iter()
                .chain(member.children().filter(|it| it.kind() == DECLARATOR).filter_map(|it| name_of(&it)));
            let names = names.filter(|name| single.contains(name) && name.text() != "serialVersionUID");
            unused.extend(names.map(|name| (name.clone(), removable(&name))));
        }
    }
    for Region { body, start, .. } in editor::regions(db, file, None) {
        for local in body.locals.iter().filter(|local| !local.is_read && local.kind == LocalKind::Variable) {
            let name = root.token_at_offset(local.range.start() + start).right_biased();
            let is_declarator = |name: &SyntaxToken| name.parent().is_some_and(|it| it.kind() == DECLARATOR);
            let name = name.filter(|name| name.text() == &*local.name && name.text() != "_" && is_declarator(name));
            unused.extend(name.map(|name| (name.clone(), removable(&name).filter(|_| !local.is_assigned))));
        }
    }
    let hint = |(name, whole): (SyntaxToken, Option<TextRange>)| {
        let fix = whole.map(|whole| removal(db, name.text(), FileRange::new(file, whole)));
        let hint = Diagnostic::hint("unused", format!("`{}` is never read", name.text()));
        hint.at(FileRange::new(file, name.text_range())).fix(fix).unnecessary()
    };
    unused.into_iter().map(hint).collect()
}

/// What to delete with the declaration of `name`, if that takes no other variable and no effect with it.
fn removable(name: &SyntaxToken) -> Option<TextRange> {
    let declaration = name.parent()?;
    if declaration.kind() != DECLARATOR {
        return Some(declaration.text_range());
    }
    let whole = declaration.parent()?;
    let is_alone =
        whole.children().filter(|it| it.kind() == DECLARATOR).count() == 1 && whole.parent()?.kind() != FOR_INIT;
    let value = declaration.children().find(|it| it.kind() != DIMS);
    let acts = |node: SyntaxNode| match node.kind() {
        PREFIX_EXPR => tokens(&node).any(|operator| matches!(operator.kind(), PLUS2 | MINUS2)),
        kind => matches!(kind, CALL_EXPR | NEW_EXPR | ASSIGN_EXPR | POSTFIX_EXPR),
    };
    match value.filter(|value| value.descendants().any(acts)) {
        None => Some(code_range(&whole)),
        Some(value) if whole.kind() == LOCAL_DECL && acts(value.clone()) => {
            Some(TextRange::new(code_range(&whole).start(), code_range(&value).start()))
        }
        Some(_) => None,
    }
    .filter(|_| is_alone)
}
