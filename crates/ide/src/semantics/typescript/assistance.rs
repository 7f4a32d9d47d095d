//! Help while typing: completion, signatures and inlay hints.

use base_db::{Db, SourceFile, TextRange, TextSize};
use ts_sema::{Checker, Entity, Meaning, Shape, documentation_of};
use ts_syntax::{Node, SyntaxKind::*, Token, Tree};

use super::names::kind_of_entity;
use super::{declared_names, nodes_around};
use crate::completion::word_start;
use crate::{Completion, InlayHint, InlayKind, Signature, SignatureHelp};

const KEYWORDS: &str = "abstract as async await break case catch class const continue declare default delete do else \
    enum export extends false finally for from function if implements import in instanceof interface let namespace \
    new null of override private protected public readonly return satisfies static super switch this throw true try \
    type typeof using var void while yield";
const TYPE_KEYWORDS: &str =
    "any bigint boolean infer keyof never null number object readonly string symbol typeof undefined unknown void";

fn token_before(tree: &Tree, offset: TextSize) -> Option<Token> {
    tree.tokens()[..tree.tokens().partition_point(|token| token.start < offset.into())].last().copied()
}

fn range_of(token: Token) -> TextRange {
    TextRange::new(token.start.into(), token.end.into())
}

fn is_in_text(tree: &Tree, offset: TextSize) -> bool {
    let at = u32::from(offset);
    let in_literal = token_before(tree, offset).is_some_and(|token| match token.kind {
        NUMBER => at <= token.end,
        kind => matches!(kind, STRING | TEMPLATE_CHUNK | REGEX) && at < token.end,
    });
    let holds = |(start, comment): (u32, &str)| {
        start < at && at < start + comment.len() as u32 + u32::from(comment.starts_with("//"))
    };
    in_literal || tree.comments(tree.gap_before(at)).any(holds)
}

pub(super) fn completions(
    db: &dyn Db,
    checker: &mut Checker<'_>,
    file: SourceFile,
    offset: TextSize,
) -> (Vec<Completion>, bool) {
    let tree = checker.root(file).tree();
    if is_in_text(tree, offset) {
        return (Vec::new(), false);
    }
    let (place, start) = (tree.covering(TextRange::empty(offset)), word_start(tree.text(), offset));
    let members = token_before(tree, start).and_then(|previous| members_after(checker, tree, previous));
    let wants_type = place.kind().is_type() || place.parent().is(TYPE_REF);
    let are_members = members.is_some();
    let entities = members.unwrap_or_else(|| {
        let meaning = if wants_type { Meaning::TYPE | Meaning::NAMESPACE } else { Meaning::ANY };
        checker.entities_in_scope(place, meaning).into_iter().map(|(name, entity)| (name.to_owned(), entity)).collect()
    });
    let mut items = Vec::new();
    for (label, entity) in entities {
        let (kind, declaration) = (kind_of_entity(entity), declared_names(checker, [entity]).first().copied());
        let mut item = Completion { declaration, ..Completion::new(label, Some(kind)) };
        // The types of all globals would take longer than everything else here.
        if !kind.is_type() && (are_members || declaration.is_some_and(|name| !name.file.is_library(db))) {
            let ty = checker.type_of_entity(entity);
            item.detail = checker.display(ty);
        }
        items.push(item);
    }
    if !are_members {
        items.extend(Completion::keywords(if wants_type { TYPE_KEYWORDS } else { KEYWORDS }));
    }
    (items, !are_members)
}

/// What may follow a dot, or start an element of an import or of an object literal whose type is known.
fn members_after<'a>(checker: &mut Checker<'a>, tree: &'a Tree, previous: Token) -> Option<Vec<(String, Entity<'a>)>> {
    let holder = tree.covering(range_of(previous));
    let exports = |checker: &mut Checker<'a>, name: Node<'a>| match checker.entity_at(name)? {
        Entity::Symbol(module) if Meaning::MODULE.contains(module.meaning) => {
            Some(checker.exports_of(module).into_iter().map(|(name, entity)| (name.to_owned(), entity)).collect())
        }
        _ => None,
    };
    let ty = match (previous.kind, holder.kind()) {
        (DOT | QUESTION_DOT, MEMBER_EXPR) => {
            let object = holder.first()?;
            if let Some(exported) = object.is(NAME_REF).then(|| exports(checker, object)).flatten() {
                return Some(exported);
            }
            checker.type_at(object)
        }
        (DOT, _) => return Some(Vec::new()),
        (L_BRACE | COMMA, IMPORT_DECL | EXPORT_DECL) => return exports(checker, holder.child(MODULE_SOURCE)?),
        (L_BRACE | COMMA, OBJECT_EXPR) => checker.expected_type(holder)?,
        _ => return None,
    };
    let mut members = checker.properties_at(ty, holder);
    if holder.is(OBJECT_EXPR) {
        let is_written = |name: &str| holder.members().any(|member| member.name().is_some_and(|it| it.text() == name));
        let is_objects_own = |member: Entity<'a>| {
            member.declarations().iter().any(|it| it.parent().name().is_some_and(|owner| owner.text() == "Object"))
        };
        members.retain(|&member| !is_written(&member.name()) && !is_objects_own(member));
        members.first()?;
    }
    Some(members.into_iter().map(|member| (member.name().into_owned(), member)).collect())
}

pub(super) fn signature_help(checker: &mut Checker<'_>, file: SourceFile, offset: TextSize) -> Option<SignatureHelp> {
    let (tree, at) = (checker.root(file).tree(), u32::from(offset));
    let is_open =
        |list: &Node<'_>| list.is(ARG_LIST) && !list.tokens().any(|token| token.kind == R_PAREN && token.end <= at);
    let around = nodes_around(tree, range_of(token_before(tree, offset)?));
    let list = around.take_while(|node| !node.kind().is_stmt()).find(is_open)?;
    let call = Some(list.parent()).filter(|call| matches!(call.kind(), CALL_EXPR | NEW_EXPR))?;
    let name = callee_name(call);
    let (overloads, active_signature) = checker.signatures_of_call(call);
    let written = list.tokens().filter(|token| token.kind == COMMA && token.end <= at).count();
    let chosen = *overloads.get(active_signature)?;
    let describe = |overload: ts_sema::Signature<'_>| overload.declaration.and_then(documentation_of);
    let mut signatures = Vec::new();
    for overload in overloads {
        let parameters: Vec<_> =
            (0..overload.params.len()).map(|place| checker.display_param(overload, place)).collect();
        let result = checker.result_of(overload);
        signatures.push(Signature::new(
            name,
            &parameters,
            &format!(": {}", checker.display(result)),
            describe(overload),
        ));
    }
    let active_parameter = if chosen.has_rest { written.min(chosen.params.len().saturating_sub(1)) } else { written };
    Some(SignatureHelp { signatures, active_signature, active_parameter })
}

fn callee_name(call: Node<'_>) -> &str {
    let callee = call.nth(0);
    let name = if callee.is(MEMBER_EXPR) { callee.last() } else { callee };
    if name.kind().is_name() { name.text() } else { "" }
}

pub(super) fn inlay_hints(checker: &mut Checker<'_>, file: SourceFile, within: TextRange) -> Vec<InlayHint> {
    let mut hints = Vec::new();
    let states_its_type = |value: Node<'_>| {
        matches!(value.kind(), LITERAL | NEW_EXPR | AS_EXPR | OBJECT_EXPR) || value.kind().is_function()
    };
    for node in checker.root(file).tree().nodes().filter(|node| node.range().intersect(within).is_some()) {
        match node.kind() {
            VAR_DECL | PARAM if node.ty().is_none() && !node.expr().is_some_and(states_its_type) => {
                let Some(name) = node.child(NAME) else { continue };
                let ty = checker.type_at(name);
                let hint = InlayHint { offset: name.end().into(), kind: InlayKind::Type, text: checker.display(ty) };
                hints.extend(Some(hint).filter(|hint| hint.text != "any"));
            }
            CALL_EXPR | NEW_EXPR if node.items(ARG_LIST).any(|argument| argument.is(LITERAL)) => {
                let (overloads, chosen) = checker.signatures_of_call(node);
                let Some(signature) = overloads.get(chosen) else { continue };
                let fixed =
                    signature.params.iter().take(signature.params.len().saturating_sub(signature.has_rest.into()));
                let pairs = node.items(ARG_LIST).take_while(|argument| !argument.is(SPREAD_EXPR)).zip(fixed);
                hints.extend(pairs.filter(|(argument, _)| argument.is(LITERAL)).map(|(argument, parameter)| {
                    InlayHint {
                        offset: argument.start().into(),
                        kind: InlayKind::Parameter,
                        text: parameter.label().into_owned(),
                    }
                }));
            }
            _ => {}
        }
    }
    hints.sort_by_key(|hint| hint.offset);
    hints
}
