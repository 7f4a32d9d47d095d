//! The memoized questions about source classes, and checking a whole file.

use std::sync::Arc;

use base_db::{Db, Diagnostic, FileRange, SourceFile, TextRange};
use indexmap::IndexSet;
use java_syntax::SyntaxNode;
use java_syntax::ast::{self, AstNode};

use crate::check::Checker;
use crate::outline::{ClassSyntax, file_layout, member_syntax, parse, syntax_tree};
use crate::{Body, ClassId, Constant, Env, Field, Header, Members, Name, Platform, Shape, Unit, flow, jdk, limits};

fn from_outline<R: Default>(
    db: &dyn Db,
    unit: Unit,
    id: ClassId,
    resolve: fn(&mut Checker<'_>, &Shape, &ClassSyntax) -> R,
) -> Arc<R> {
    let mut checker = Checker::new(Env::new(db, unit));
    let Some(class) = checker.env.outline.classes.get(&id) else { return Arc::default() };
    checker.enter_outer_classes(id);
    Arc::new(resolve(&mut checker, &class.shape, &ClassSyntax(SyntaxNode::new_root(class.skeleton.clone()))))
}

/// A header that can only be resolved through itself has an unknown superclass.
#[salsa::tracked(returns(clone), cycle_result = cyclic_header)]
pub(crate) fn class_header(db: &dyn Db, unit: Unit, id: ClassId) -> Arc<Header> {
    from_outline(db, unit, id, |checker, shape, class| checker.header(shape, class))
}

fn cyclic_header(_db: &dyn Db, _key: salsa::Id, _unit: Unit, _id: ClassId) -> Arc<Header> {
    Arc::new(Header { superclass: Some(crate::Ty::ERROR), ..Header::default() })
}

#[salsa::tracked(returns(clone))]
pub(crate) fn class_members(db: &dyn Db, unit: Unit, id: ClassId) -> Arc<Members> {
    from_outline(db, unit, id, |checker, shape, class| checker.members(shape, class))
}

pub(crate) fn member_node(db: &dyn Db, file: SourceFile, class: ClassId, member: u32) -> Option<ast::Member> {
    ast::Member::cast(SyntaxNode::new_root(member_syntax(db, file, class, member)?))
}

/// Fields whose values depend on each other are not constants.
#[salsa::tracked(returns(clone), cycle_result = cyclic_constant)]
pub(crate) fn field_constant(db: &dyn Db, unit: Unit, class: ClassId, member: u32, name: Name) -> Option<Constant> {
    let members = class_members(db, unit, class);
    let field = members.fields.iter().find(|field| field.name == name)?;
    Checker::new(Env::new(db, unit)).member_field_value(field, &member_node(db, unit.file, class, member)?)
}

fn cyclic_constant(_db: &dyn Db, _key: salsa::Id, _: Unit, _: ClassId, _member: u32, _name: Name) -> Option<Constant> {
    None
}

/// The checked code of one member of a top-level or member class, or with `None`, of its implicit constructor.
///
/// It reads the member's own text and outlines, so an edit in another body does not run it again.
#[salsa::tracked(returns(ref), no_eq)]
pub fn member_body(db: &dyn Db, unit: Unit, class: ClassId, member: Option<u32>) -> Body {
    let mut checker = Checker::new(Env::new(db, unit));
    checker.check_member(class, member.and_then(|index| Some((index, member_node(db, unit.file, class, index)?))));
    checker.into_body()
}

/// The imports, signatures and annotations of a file. Its ranges count from the start of the file.
#[salsa::tracked(returns(ref), no_eq)]
pub fn declarations(db: &dyn Db, file: SourceFile, platform: Platform) -> Body {
    let unit = Unit { file, platform };
    let mut checker = Checker::new(Env::new(db, unit));
    checker.check_declarations(&syntax_tree(db, unit.file));
    checker.into_body()
}

/// A member that may hold code, and the part of the file that its body's ranges count from.
#[derive(Clone, Copy)]
pub struct MemberPlace {
    pub class: ClassId,
    pub member: Option<u32>,
    pub range: TextRange,
}

/// The members of `class` in order, and then its implicit constructor.
pub fn member_places(db: &dyn Db, file: SourceFile, class: ClassId) -> Vec<MemberPlace> {
    let Some(layout) = file_layout(db, file).get(&class) else { return Vec::new() };
    let is_class = |green: &java_syntax::GreenNode| green.kind().0 == java_syntax::SyntaxKind::CLASS_DECL as u16;
    let members = (0..).zip(&layout.members).filter(|(_, (_, green))| !is_class(green));
    let places = members.map(|(index, (start, green))| (Some(index), TextRange::at(*start, green.text_len())));
    places.chain([(None, layout.name)]).map(|(member, range)| MemberPlace { class, member, range }).collect()
}

/// Where a top-level or member class's field is declared in the file of `env`.
pub(crate) fn field_range(env: &Env<'_>, field: &Field) -> Option<TextRange> {
    let (start, green) = file_layout(env.db, env.unit.file).get(&field.class)?.members.get(field.member? as usize)?;
    let name = |it: ast::Declarator| it.name().filter(|name| Name::of(name) == field.name);
    Some(
        SyntaxNode::new_root(green.clone()).children().filter_map(ast::Declarator::cast).find_map(name)?.text_range()
            + start,
    )
}

#[derive(PartialEq, Eq)]
pub struct Checked {
    pub diagnostics: Vec<Diagnostic>,
    /// The other source files that this one names classes of.
    pub uses: Vec<SourceFile>,
    /// A class is past a limit, so nothing else in the file was checked.
    pub(crate) is_refused: bool,
}

#[salsa::tracked(returns(ref))]
pub fn check_unit(db: &dyn Db, file: SourceFile, platform: Platform) -> Checked {
    let unit = Unit { file, platform };
    let env = Env::new(db, unit);
    for (&class, layout) in file_layout(db, file) {
        if let Some(problem) = limits::of_class(&env, class) {
            let refusal = Diagnostic::error(limits::CODE, problem).at(FileRange::new(file, layout.name));
            return Checked { diagnostics: vec![refusal], uses: Vec::new(), is_refused: true };
        }
    }
    let declared = declarations(db, file, platform);
    let (mut diagnostics, mut uses) = (declared.diagnostics.clone(), IndexSet::<_>::from_iter(declared.uses.clone()));
    for (&class, layout) in file_layout(db, unit.file) {
        let mut parts = Vec::new();
        for place in member_places(db, unit.file, class) {
            let (body, offset) = (member_body(db, unit, class, place.member), place.range.start());
            diagnostics
                .extend(body.diagnostics.iter().map(|diagnostic| diagnostic.clone().moved(|inner| offset + inner)));
            uses.extend(&body.uses);
            env.enter(body);
            parts.push(flow::Part { body, code: &body.code, offset });
        }
        diagnostics.extend(flow::check_construction(&env, class, &parts, layout.name));
    }
    diagnostics.sort_by_key(|diagnostic| diagnostic.place().map(|place| place.range.start()));
    diagnostics.dedup();
    Checked { diagnostics, uses: uses.into_iter().collect(), is_refused: false }
}

/// The platform that describes `file` best: the embedded library, unless only the JDK makes sense of it.
pub fn unit_of(db: &dyn Db, file: SourceFile) -> Unit {
    let embedded = Unit::embedded(file);
    let has_errors = check_unit(db, file, Platform::Embedded).diagnostics.iter().any(Diagnostic::is_error);
    let is_user_code = !file.is_library(db);
    if has_errors && is_user_code && jdk::installed().is_some() {
        Unit { file, platform: Platform::Jdk }
    } else {
        embedded
    }
}

/// Kept apart from the tree, which is dropped when many files are read, so that asking again parses nothing.
#[salsa::tracked(returns(ref))]
fn syntax_errors(db: &dyn Db, file: SourceFile) -> Vec<java_syntax::SyntaxError> {
    parse(db, file).errors.clone()
}

/// All that is wrong in `file`. Where its syntax is broken, nothing else on those lines is reported.
pub fn check_file(db: &dyn Db, file: SourceFile) -> Vec<Diagnostic> {
    let errors = syntax_errors(db, file);
    let syntax = errors.iter().map(|it| Diagnostic::error("syntax", &it.message).at(FileRange::new(file, it.range)));
    let line = |offset| base_db::line_index(db, file).line(offset);
    let is_independent = |diagnostic: &&Diagnostic| {
        let follows_from = |error: &java_syntax::SyntaxError| {
            diagnostic.place().is_some_and(|place| line(place.range.start()) == line(error.range.start()))
        };
        errors.is_empty()
            || !(errors.iter().any(follows_from) || matches!(diagnostic.code, "missing-return" | "unreachable-code"))
    };
    let class_path = crate::class_path::unreadable_jars(db, crate::locate::search_path(db, file));
    let class_path =
        class_path.map(|it| Diagnostic::error("class-path", it).at(FileRange::new(file, TextRange::default())));
    class_path
        .chain(syntax)
        .chain(check_unit(db, file, unit_of(db, file).platform).diagnostics.iter().filter(is_independent).cloned())
        .collect()
}

/// The platform that the program in `files` is built against. The JDK is opened only if it may be needed.
pub fn build_platform(db: &dyn Db, files: &[SourceFile]) -> Platform {
    let needs_more = |&file: &SourceFile| {
        !base_db::class_path(db, file).is_empty()
            || check_unit(db, file, Platform::Embedded).diagnostics.iter().any(Diagnostic::is_error)
    };
    if files.iter().any(needs_more) { Platform::Extended } else { Platform::Embedded }
}

/// `entry`, and the source files that it needs directly or not.
pub fn reached_files(db: &dyn Db, entry: SourceFile) -> Vec<SourceFile> {
    let mut files = IndexSet::from([entry]);
    let mut next = 0;
    while let Some(&file) = files.get_index(next) {
        files.extend(&check_unit(db, file, Platform::Embedded).uses);
        next += 1;
    }
    files.into_iter().collect()
}
