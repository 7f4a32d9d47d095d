//! Help while typing: completion, signatures and inlay hints.

use std::sync::Arc;

use base_db::{Db, SourceFile, TextRange, TextSize};
use itertools::Itertools;
use java_sema::editor::{self, Region, Scope};
use java_sema::{ClassId, ExprKind, ImportKind, Method, Name, Symbol, Ty, file_outline, syntax_tree};
use java_syntax::{SyntaxKind::*, SyntaxNode, SyntaxToken};
use syntax::Kind as _;

use super::names::kind_of;
use super::{child, code_range, name_of, tokens};
use crate::completion::word_start;
use crate::{Completion, InlayHint, InlayKind, Signature, SignatureHelp, SymbolKind};

const KEYWORDS: &str = "abstract assert boolean break byte case catch char class continue default do double else enum \
    extends false final finally float for if implements import instanceof int interface long new null package permits \
    private protected public record return sealed short static super switch synchronized this throw throws true try \
    var void volatile when while yield";

/// The last token that starts before `offset` and is not trivia.
fn token_before(root: &SyntaxNode, mut offset: TextSize) -> Option<SyntaxToken> {
    loop {
        let token = root.token_at_offset(offset).left_biased().filter(|token| token.text_range().start() < offset)?;
        if !token.kind().is_trivia() {
            return Some(token);
        }
        offset = token.text_range().start();
    }
}

fn is_in_text(root: &SyntaxNode, offset: TextSize) -> bool {
    root.token_at_offset(offset).left_biased().is_some_and(|token| match token.kind() {
        INTEGER | FLOATING => true,
        COMMENT if token.text().starts_with("//") => true,
        kind => matches!(kind, COMMENT | STRING | TEXT_BLOCK | CHARACTER) && offset < token.text_range().end(),
    })
}

/// What stands before a dot.
enum Qualifier {
    Value(Ty),
    Class(ClassId),
    Package(Name),
}

fn qualifier(db: &dyn Db, file: SourceFile, scope: &Scope<'_>, dot: &SyntaxToken) -> Option<Qualifier> {
    let end = token_before(&syntax_tree(db, file), dot.text_range().start())?.text_range().end();
    let range = TextRange::new(code_range(&dot.parent()?).start().min(end), end);
    let text = &file.text(db)[range];
    let value = editor::expression_at(db, file, range).filter(|&(_, found, ty)| found == range && !ty.is_error());
    if let Some((_, _, ty)) = value {
        return Some(Qualifier::Value(ty));
    }
    // Before a declaration on the next line, a variable and its dot read as the start of a type.
    let variable = scope.symbols.iter().find_map(|symbol| match symbol {
        Symbol::Local(local) if *scope.body[*local].name == *text => Some(scope.body[*local].ty),
        Symbol::Field(field) if *field.name == *text => Some(field.ty),
        _ => None,
    });
    let class = || match editor::occurrence_at(db, file, range.end()).map(|name| name.symbol) {
        Some(Symbol::Class(class)) => Some(class),
        _ => classes_in_scope(db, file, scope)
            .into_iter()
            .find(|class| class.to_string().rsplit('.').next() == Some(text)),
    };
    Some(
        variable
            .map(Qualifier::Value)
            .or_else(|| class().map(Qualifier::Class))
            .unwrap_or(Qualifier::Package(Name::new(text))),
    )
}

fn is_static(symbol: &Symbol) -> bool {
    match symbol {
        Symbol::Field(field) => field.flags.is_static(),
        Symbol::Method(method) => method.flags.is_static(),
        _ => true,
    }
}

fn package_classes(scope: &Scope<'_>, package: Name) -> Vec<ClassId> {
    let classes = scope.env.top_level_classes(package).into_iter().map(|name| ClassId(package.join(name)));
    classes.filter(|&class| scope.env.exists(class) && scope.env.is_class_accessible(scope.class, class)).collect()
}

/// The classes that the file's declarations, its imports and its package bring into scope.
fn classes_in_scope(db: &dyn Db, file: SourceFile, scope: &Scope<'_>) -> Vec<ClassId> {
    let outline = file_outline(db, file);
    let own = outline.classes.values().filter(|it| it.shape.outer.is_none()).map(|it| it.shape.id);
    let mut classes = own.collect_vec();
    for import in &outline.imports {
        match (import.kind, import.is_on_demand) {
            (ImportKind::Type, true) => {
                classes.extend(package_classes(scope, Name::new(&import.path.iter().join("."))))
            }
            (ImportKind::Type, false) => classes.extend(class_named(scope, &import.path)),
            (ImportKind::Module, _) => classes.extend(package_classes(scope, Name::new("java.util"))),
            (ImportKind::Static, _) => {}
        }
    }
    classes.extend([outline.package, Name::new("java.lang")].into_iter().flat_map(|it| package_classes(scope, it)));
    classes.into_iter().unique().collect()
}

fn class_named(scope: &Scope<'_>, path: &[Name]) -> Option<ClassId> {
    let mut spellings = (1..=path.len()).rev().map(|top| {
        path[top..].iter().fold(ClassId::new(&path[..top].iter().join(".")), |outer, &name| outer.member(name))
    });
    spellings.find(|&class| scope.env.exists(class))
}

/// What a name without a qualifier can mean, other than a top-level class.
fn symbols_in_scope(db: &dyn Db, file: SourceFile, scope: &Scope<'_>) -> Vec<Symbol> {
    let mut symbols = scope.symbols.clone();
    for import in file_outline(db, file).imports.iter().filter(|import| import.kind == ImportKind::Static) {
        let (path, name) = import.path.split_at(import.path.len().saturating_sub(usize::from(!import.is_on_demand)));
        let members = class_named(scope, path).map(|class| scope.env.visible_members(Ty::raw(class), scope.class));
        let is_imported = |member: &Symbol| is_static(member) && name.iter().all(|name| label(scope, member) == **name);
        symbols.extend(members.into_iter().flatten().filter(is_imported));
    }
    symbols
}

/// The members of a qualifier, and the type that their signatures are seen from.
fn members(scope: &Scope<'_>, qualifier: &Qualifier, only_static: bool) -> (Vec<Symbol>, Option<Ty>) {
    match *qualifier {
        Qualifier::Value(ty) => {
            let mut members = scope.env.visible_members(ty, scope.class);
            members.retain(|member| !is_static(member));
            (members, Some(scope.env.upper_bound(ty)))
        }
        Qualifier::Class(class) => {
            let mut members = scope.env.visible_members(Ty::raw(class), scope.class);
            members.retain(|member| !only_static || is_static(member));
            (members, None)
        }
        Qualifier::Package(package) => (package_classes(scope, package).into_iter().map(Symbol::Class).collect(), None),
    }
}

fn label(scope: &Scope<'_>, symbol: &Symbol) -> String {
    match symbol {
        Symbol::Class(class) => scope.env.shape(*class).name.to_string(),
        Symbol::TypeVar(var) => var.to_string(),
        Symbol::Field(field) => field.name.to_string(),
        Symbol::Method(method) if method.is_constructor() => method.class.to_string(),
        Symbol::Method(method) => method.name.to_string(),
        Symbol::Local(local) => scope.body[*local].name.to_string(),
    }
}

/// A method's parameters and its result, with the type arguments of `site` filled in.
fn describe(scope: &Scope<'_>, site: Option<Ty>, method: &Arc<Method>) -> (Vec<String>, Ty) {
    let Some(signature) = site.filter(|_| !method.is_varargs()).map(|site| scope.env.signature(site, method)) else {
        return (method.parameter_labels(), method.result);
    };
    (
        signature.params.iter().zip(&method.param_names).map(|(ty, name)| format!("{ty} {name}")).collect(),
        signature.result,
    )
}

fn region_at(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<Region<'_>> {
    editor::regions(db, file, Some(offset)).next()
}

pub(super) fn completions(db: &dyn Db, file: SourceFile, offset: TextSize) -> (Vec<Completion>, bool) {
    let root = syntax_tree(db, file);
    if is_in_text(&root, offset) {
        return (Vec::new(), false);
    }
    let (scope, region) = (editor::scope_at(db, file, offset), region_at(db, file, offset));
    let dot =
        token_before(&root, word_start(file.text(db), offset)).filter(|token| matches!(token.kind(), DOT | COLON2));
    let qualifier = dot.as_ref().and_then(|dot| qualifier(db, file, &scope, dot));
    let (symbols, site) = match dot.as_ref().zip(qualifier.as_ref()) {
        Some((dot, qualifier)) => members(&scope, qualifier, dot.kind() == DOT),
        None => {
            let classes = classes_in_scope(db, file, &scope).into_iter().map(Symbol::Class);
            (symbols_in_scope(db, file, &scope).into_iter().chain(classes).collect(), None)
        }
    };
    let item = |symbol: &Symbol| {
        let detail = match symbol {
            Symbol::Class(class) => class.package().to_owned(),
            Symbol::TypeVar(_) => String::new(),
            Symbol::Field(field) => site.map_or(field.ty, |site| scope.env.field_type(site, field)).to_string(),
            Symbol::Local(local) => scope.body[*local].ty.to_string(),
            Symbol::Method(method) => {
                let (parameters, result) = describe(&scope, site, method);
                format!("{result} {}({})", method.name, parameters.join(", "))
            }
        };
        // Finding a class's declaration means reading its file, which is too much for all that are in scope.
        let is_member = matches!(symbol, Symbol::Field(_) | Symbol::Method(_));
        let declaration = region.filter(|_| is_member).and_then(|region| region.declaration(db, symbol));
        Completion {
            detail,
            declaration,
            ..Completion::new(label(&scope, symbol), Some(kind_of(&scope.env, &scope.body, symbol).0))
        }
    };
    let mut items = symbols.iter().map(item).collect_vec();
    match qualifier {
        None => items.extend(Completion::keywords(KEYWORDS)),
        Some(Qualifier::Class(_)) => items.push(Completion::new("class", None)),
        Some(Qualifier::Value(ty)) if ty.element().is_some() => {
            items.insert(0, Completion::new("length", Some(SymbolKind::Field)))
        }
        Some(_) => {}
    }
    (items, dot.is_none())
}

pub(super) fn signature_help(db: &dyn Db, file: SourceFile, offset: TextSize) -> Option<SignatureHelp> {
    let is_written = |token: &SyntaxToken, kind| token.kind() == kind && token.text_range().end() <= offset;
    let around = token_before(&syntax_tree(db, file), offset)?.parent_ancestors();
    let mut around = around.take_while(|node| !matches!(node.kind(), BLOCK | CLASS_BODY));
    let list = around.find(|node| node.kind() == ARG_LIST && !tokens(node).any(|token| is_written(&token, R_PAREN)))?;
    let (call, scope) = (list.parent()?, editor::scope_at(db, file, offset));
    let keyword = || tokens(&call).find(|token| matches!(token.kind(), THIS_KW | SUPER_KW));
    let name = name_of(&call).or_else(|| name_of(&child(&call, CLASS_TYPE)?)).or_else(keyword)?;
    let chosen = editor::occurrence_at(db, file, name.text_range().start()).map(|name| name.symbol);
    let (candidates, site) = match tokens(&call).find(|token| token.kind() == DOT) {
        _ if call.kind() != CALL_EXPR => {
            let methods = scope.env.members(chosen.as_ref()?.owner()?);
            (methods.methods.iter().filter(|it| it.is_constructor()).cloned().map(Symbol::Method).collect(), None)
        }
        Some(dot) => members(&scope, &qualifier(db, file, &scope, &dot)?, true),
        None => (symbols_in_scope(db, file, &scope), None),
    };
    let (region, written) = (region_at(db, file, offset)?, tokens(&list).filter(|it| is_written(it, COMMA)).count());
    let overloads = candidates.iter().filter_map(|symbol| match symbol {
        Symbol::Method(method) if method.is_constructor() || *method.name == *name.text() => Some((symbol, method)),
        _ => None,
    });
    let overloads = overloads.collect_vec();
    let fit = |&(symbol, method): &(&Symbol, &Arc<Method>)| {
        (method.params.len() <= written && !method.is_varargs(), !chosen.as_ref().is_some_and(|it| it.is_same(symbol)))
    };
    let active_signature = overloads.iter().position_min_by_key(|overload| fit(overload))?;
    let active = overloads[active_signature].1;
    let signatures = overloads.iter().map(|&(symbol, method)| {
        let (parameters, result) = describe(&scope, site, method);
        let result = if method.is_constructor() { String::new() } else { format!("{result} ") };
        let documentation = region.declaration(db, symbol).and_then(|name| editor::documentation(db, name));
        Signature::new(&(result + &label(&scope, symbol)), &parameters, "", documentation)
    });
    let active_parameter =
        if active.is_varargs() { written.min(active.params.len().saturating_sub(1)) } else { written };
    Some(SignatureHelp { signatures: signatures.collect(), active_signature, active_parameter })
}

pub(super) fn inlay_hints(db: &dyn Db, file: SourceFile, within: TextRange) -> Vec<InlayHint> {
    let (root, mut hints) = (syntax_tree(db, file), Vec::new());
    let is_inferred = |name: TextRange| {
        let declaration = root.token_at_offset(name.start()).right_biased().filter(|it| it.text_range() == name);
        let previous = declaration.and_then(|_| token_before(&root, name.start()));
        previous.is_some_and(|token| token.text() == "var")
    };
    for Region { body, start, .. } in editor::regions(db, file, None) {
        for local in body.locals.iter().filter(|local| !local.ty.has_error() && is_inferred(local.range + start)) {
            hints.push(InlayHint {
                offset: local.range.end() + start,
                kind: InlayKind::Type,
                text: local.ty.to_string(),
            });
        }
        for expr in &body.exprs {
            let (ExprKind::Call(call) | ExprKind::New(call) | ExprKind::ConstructorCall(call)) = &expr.kind else {
                continue;
            };
            let pairs = call.args.iter().map(|&argument| &body[argument]).zip(&call.method.param_names);
            for (argument, name) in
                pairs.filter(|(argument, _)| matches!(argument.kind, ExprKind::Literal) && !argument.range.is_empty())
            {
                hints.push(InlayHint {
                    offset: argument.range.start() + start,
                    kind: InlayKind::Parameter,
                    text: name.to_string(),
                });
            }
        }
    }
    hints.retain(|hint| within.contains_inclusive(hint.offset));
    hints.sort_by_key(|hint| hint.offset);
    hints.dedup();
    hints
}
