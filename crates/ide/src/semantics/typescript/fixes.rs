//! Fixes that write or remove code.

use base_db::{Db, Diagnostic, FileRange, Fix, SourceFile, TextRange, TextSize};
use ts_sema::{Checker, Entity, Shape, with_checker};
use ts_syntax::{Node, SyntaxKind::*};

use super::{imports, nodes_around, tree_of};
use crate::semantics::edits::{add_lines, removal, replace};

pub(super) fn fix(db: &dyn Db, diagnostic: &Diagnostic) -> Option<Fix> {
    let FileRange { file, range } = diagnostic.place()?;
    with_checker(db, file, |checker| {
        let mut around = nodes_around(checker.root(file).tree(), range);
        match diagnostic.code {
            "unused" => remove(db, file, around.next()?),
            "invalid-inheritance" => implement_members(db, checker, around.find(|node| node.kind().is_class())?),
            "missing-return" => {
                let last = around.find(|node| node.kind().is_function())?.body()?.children().next_back()?;
                add_cases(db, checker, Some(last).filter(|last| last.is(SWITCH_STMT))?)
            }
            // The usual guard against a forgotten case gives the subject to something that takes `never`.
            "type-mismatch" | "argument-mismatch" => {
                add_cases(db, checker, around.find(|&node| is_default(node))?.parent())
            }
            _ => None,
        }
    })
}

fn is_default(node: Node<'_>) -> bool {
    node.is(CASE_CLAUSE) && node.expr().is_none()
}

fn closing_brace(block: Node<'_>) -> Option<TextSize> {
    block.tokens().last().filter(|token| token.kind == R_BRACE).map(|token| token.start.into())
}

fn implement_members<'a>(db: &dyn Db, checker: &mut Checker<'a>, class: Node<'a>) -> Option<Fix> {
    let mut lines = String::new();
    for member in checker.missing_members(class) {
        let (name, ty) = (member.label(), checker.type_of_entity(Entity::Property(member)));
        lines += &match checker.call_signatures(ty).first().filter(|_| member.is_method()) {
            Some(&signature) => {
                format!(
                    "{name}{} {{\n\tthrow new Error(\"not implemented\");\n}}\n",
                    checker.display_signature(signature)
                )
            }
            None => format!("{name}: {};\n", checker.display(ty)),
        };
    }
    let place = FileRange::new(checker.source_file(class), class.range());
    add_lines(db, place, closing_brace(class)?, "implement the missing members", &lines)
}

fn add_cases<'a>(db: &dyn Db, checker: &mut Checker<'a>, switch: Node<'a>) -> Option<Fix> {
    let mut lines = String::new();
    for value in checker.missing_cases(switch) {
        lines += &format!("case {}:\n\tthrow new Error(\"not implemented\");\n", checker.display(value));
    }
    let default = switch.children().find(|&clause| is_default(clause)).map(|clause| clause.start().into());
    let place = FileRange::new(checker.source_file(switch), switch.range());
    add_lines(db, place, default.or(closing_brace(switch))?, "add the missing cases", &lines)
}

/// Whether evaluating a node does more than give a value.
fn acts(node: Node<'_>) -> bool {
    match node.kind() {
        CALL_EXPR | NEW_EXPR | TAGGED_TEMPLATE | IMPORT_CALL | AWAIT_EXPR | YIELD_EXPR | ASSIGN_EXPR | POSTFIX_EXPR => {
            true
        }
        PREFIX_EXPR => matches!(node.operator(), PLUS2 | MINUS2 | DELETE_KW),
        _ => false,
    }
}

fn remove(db: &dyn Db, file: SourceFile, name: Node<'_>) -> Option<Fix> {
    let (declaration, title) = (name.parent(), format!("remove `{}`", name.text()));
    let whole = match declaration.kind() {
        IMPORT_SPECIFIER | DEFAULT_IMPORT | NAMESPACE_IMPORT => {
            let import = declaration.parent();
            match imports::without(import, &|other| other == name) {
                Some(text) => return Some(Fix { title, edits: vec![replace(file, import.range(), text)] }),
                None => import,
            }
        }
        VAR_DECL => {
            let statement = declaration.parent().parent();
            (statement.is(VAR_STMT) && declaration.parent().children().len() == 1).then_some(())?;

            if let Some(value) =
                declaration.expr().filter(|value| !value.kind().is_function() && value.descendants().any(acts))
            {
                let binding = TextRange::new(statement.start().into(), value.start().into());
                return (!value.text().starts_with('{'))
                    .then(|| Fix { title, edits: vec![replace(file, binding, "")] });
            }
            statement
        }
        kind if kind.is_stmt() || kind.is_member() => declaration,
        _ => return None,
    };
    Some(removal(db, name.text(), FileRange::new(file, whole.range())))
}

/// The statements after a jump. Declarations that are hoisted, or that are only types, still count there.
pub(super) fn unreachable_code(db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
    let jumps = |node: &Node<'_>| matches!(node.kind(), RETURN_STMT | THROW_STMT | BREAK_STMT | CONTINUE_STMT);
    let runs = |node: &Node<'_>| !matches!(node.kind(), FUNCTION_DECL | INTERFACE_DECL | TYPE_ALIAS_DECL | EMPTY_STMT);
    let blocks = tree_of(db, file).nodes().filter(|node| matches!(node.kind(), BLOCK | CASE_CLAUSE));
    let statements = blocks.flat_map(|block| block.children().skip_while(move |it| !jumps(it)).skip(1).filter(runs));
    let hint = |statement: Node<'_>| {
        let place = FileRange::new(file, statement.range());
        let fix = Fix { title: "remove the unreachable code".into(), ..removal(db, "", place) };
        Diagnostic::hint("unreachable-code", "this statement can never run").at(place).fix(fix).unnecessary()
    };
    statements.map(hint).collect()
}
