//! A file's syntax tree, and its outline: what other files, and its own bodies, can see of it.

use std::sync::Arc;

use base_db::{Db, SourceFile, TextRange, TextSize};
use indexmap::IndexMap;
use java_syntax::ast::{self, AstNode};
use java_syntax::rowan::{GreenNodeData, Language as _, NodeOrToken};
use java_syntax::{GreenNode, Language, Parse, SyntaxKind, SyntaxNode, SyntaxToken, T};
use rustc_hash::FxBuildHasher;

use crate::{ClassId, ClassKind, Flags, Name, Nesting, Shape, Ty, TyKind, TypeVar};

#[salsa::tracked(returns(ref), lru = 256)]
pub fn parse(db: &dyn Db, file: SourceFile) -> Parse {
    java_syntax::parse(file.text(db))
}

pub fn syntax_tree(db: &dyn Db, file: SourceFile) -> SyntaxNode {
    SyntaxNode::new_root(parse(db, file).green.clone())
}

#[derive(Debug, PartialEq, Eq)]
pub struct Outline {
    pub package: Name,
    pub imports: Vec<Import>,
    /// Top-level and member classes, each after its outer class.
    pub classes: IndexMap<ClassId, ClassOutline, FxBuildHasher>,
}

#[derive(Debug, PartialEq, Eq)]
pub struct ClassOutline {
    pub shape: Arc<Shape>,
    /// The declaration without bodies, initializers or trivia.
    pub(crate) skeleton: GreenNode,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ImportKind {
    Type,
    Static,
    Module,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Import {
    pub kind: ImportKind,
    pub path: Vec<Name>,
    pub is_on_demand: bool,
}

impl Import {
    pub(crate) fn of(decl: &ast::ImportDecl) -> Import {
        let kind = match (decl.static_token(), decl.module_token()) {
            (Some(_), _) => ImportKind::Static,
            (_, Some(_)) => ImportKind::Module,
            _ => ImportKind::Type,
        };
        let path = decl.path().iter().flat_map(ast::Path::segments).map(|token| Name::of(&token)).collect();
        Import { kind, path, is_on_demand: decl.star_token().is_some() || kind == ImportKind::Module }
    }
}

/// What other files can see of `file`: its imports, its classes and their members' signatures.
///
/// Runs after every edit, but holds no offsets, comments or bodies. Typing in a body therefore gives
/// an equal outline, and salsa keeps all that was computed from the old one. Signatures stay syntax,
/// so that one piece of code resolves them for other files, for diagnostics and for local classes.
#[salsa::tracked(returns(ref))]
pub fn file_outline(db: &dyn Db, file: SourceFile) -> Outline {
    let root = SyntaxNode::new_root(skeleton(&parse(db, file).green));
    let package = package_of(&root);
    let mut imports: Vec<_> = root.children().filter_map(ast::ImportDecl::cast).map(|it| Import::of(&it)).collect();
    let mut classes = IndexMap::default();
    for (shape, class) in declared_classes(db, file, &root) {
        if class.0 == root {
            let path = vec![Name::new("java"), Name::new("base")];
            imports.push(Import { kind: ImportKind::Module, path, is_on_demand: true });
        }
        classes.entry(shape.id).or_insert(ClassOutline { shape, skeleton: class.0.green().to_owned() });
    }
    Outline { package, imports, classes }
}

fn package_of(root: &SyntaxNode) -> Name {
    let path = root.children().find_map(ast::PackageDecl::cast).and_then(|decl| decl.path());
    path.iter().flat_map(ast::Path::segments).fold(Name::new(""), |package, token| package.join(Name::of(&token)))
}

fn skeleton(node: &GreenNodeData) -> GreenNode {
    let parent = Language::kind_from_raw(node.kind());
    let mut children = Vec::with_capacity(node.children().len());
    for child in node.children() {
        match (child, Language::kind_from_raw(child.kind())) {
            (_, SyntaxKind::WHITESPACE | SyntaxKind::COMMENT | SyntaxKind::ERROR) => {}
            (NodeOrToken::Token(token), _) => children.push(token.to_owned().into()),
            (NodeOrToken::Node(child), kind) if kind == SyntaxKind::BLOCK || parent == SyntaxKind::ENUM_CONSTANT => {
                children.push(GreenNode::new(child.kind(), []).into());
            }
            (_, kind) if parent == SyntaxKind::DECLARATOR && kind != SyntaxKind::DIMS => {}
            (NodeOrToken::Node(child), _) => children.push(skeleton(child).into()),
        }
    }
    GreenNode::new(node.kind(), children)
}

/// Where each class's members are in the file.
pub(crate) type Layout = IndexMap<ClassId, ClassLayout, FxBuildHasher>;

#[derive(Debug, PartialEq, Eq)]
pub(crate) struct ClassLayout {
    pub(crate) name: TextRange,
    pub(crate) members: Vec<(TextSize, GreenNode)>,
}

#[salsa::tracked(returns(ref), lru = 256)]
pub(crate) fn file_layout(db: &dyn Db, file: SourceFile) -> Layout {
    let mut layout = Layout::default();
    for (shape, class) in declared_classes(db, file, &syntax_tree(db, file)) {
        let place = |member: ast::Member| (member.syntax().text_range().start(), member.syntax().green().to_owned());
        let members = class.members().map(place).collect();
        layout.entry(shape.id).or_insert(ClassLayout { name: class.name_range(), members });
    }
    layout
}

/// The text of one member without its position, which is all that stops edits elsewhere in the file.
#[salsa::tracked(returns(clone))]
pub(crate) fn member_syntax(db: &dyn Db, file: SourceFile, class: ClassId, member: u32) -> Option<GreenNode> {
    Some(file_layout(db, file).get(&class)?.members.get(member as usize)?.1.clone())
}

/// The top-level and member classes under `root`, duplicates included.
pub(crate) fn declared_classes(db: &dyn Db, file: SourceFile, root: &SyntaxNode) -> Vec<(Arc<Shape>, ClassSyntax)> {
    let mut classes = Vec::new();
    let package = package_of(root);
    if root.children().any(|node| matches!(node.kind(), SyntaxKind::METHOD_DECL | SyntaxKind::FIELD_DECL)) {
        let name = Name::new(&file.path(db).file_stem().unwrap_or_default().to_string_lossy());
        ClassSyntax(root.clone()).collect(ClassId(package.join(name)), Nesting::TopLevel, None, &mut classes);
        return classes;
    }
    for class in root.children().filter_map(ast::ClassDecl::cast) {
        if let Some(name) = class.name() {
            let id = ClassId(package.join(Name::of(&name)));
            ClassSyntax(class.syntax().clone()).collect(id, Nesting::TopLevel, None, &mut classes);
        }
    }
    classes
}

/// A class declaration, the body of an anonymous class, or a compact source file.
#[derive(Clone)]
pub(crate) struct ClassSyntax(pub(crate) SyntaxNode);

impl ClassSyntax {
    pub(crate) fn decl(&self) -> Option<ast::ClassDecl> {
        ast::ClassDecl::cast(self.0.clone())
    }

    pub(crate) fn members(&self) -> impl Iterator<Item = ast::Member> + use<> {
        let body = self.decl().and_then(|decl| decl.body());
        body.as_ref().map_or(&self.0, AstNode::syntax).children().filter_map(ast::Member::cast)
    }

    pub(crate) fn name_range(&self) -> TextRange {
        let name = self.decl().and_then(|decl| decl.name());
        name.map_or(TextRange::empty(self.0.text_range().start()), |name| name.text_range())
    }

    /// Appends this class and its member classes.
    pub(crate) fn collect(
        self,
        id: ClassId,
        nesting: Nesting,
        outer: Option<&Shape>,
        classes: &mut Vec<(Arc<Shape>, ClassSyntax)>,
    ) {
        let shape = Arc::new(self.shape(id, nesting, outer));
        classes.push((Arc::clone(&shape), self.clone()));
        for (name, member) in self.member_classes() {
            member.collect(id.member(name), Nesting::Member, Some(&shape), classes);
        }
    }

    fn member_classes(&self) -> impl Iterator<Item = (Name, ClassSyntax)> + use<> {
        self.members().filter_map(|member| match member {
            ast::Member::ClassDecl(decl) => Some((Name::of(&decl.name()?), ClassSyntax(decl.syntax().clone()))),
            _ => None,
        })
    }

    fn shape(&self, id: ClassId, nesting: Nesting, outer: Option<&Shape>) -> Shape {
        let member_classes = self.member_classes().map(|(name, _)| name).collect();
        let mut shape = Shape { nesting, outer: outer.map(|outer| outer.id), member_classes, ..Shape::plain(id) };
        let is_static_block = |member| matches!(member, ast::Member::Initializer(it) if it.modifiers().is_some());
        let static_code = if self.members().any(is_static_block) { Flags::STATIC_CODE } else { Flags::empty() };
        let Some(decl) = self.decl() else {
            shape.flags = static_code
                | if nesting == Nesting::Anonymous { Flags::empty() } else { Flags::FINAL | Flags::IMPLICIT };
            return shape;
        };
        shape.name = decl.name().map_or(shape.name, |name| Name::of(&name));
        let has_body = |member| matches!(member, ast::Member::EnumConstant(constant) if constant.body().is_some());
        (shape.kind, shape.flags) = match decl.keyword().map(|keyword| keyword.kind()) {
            Some(T![interface]) if decl.at_token().is_some() => (ClassKind::Annotation, Flags::ABSTRACT),
            Some(T![interface]) => (ClassKind::Interface, Flags::ABSTRACT),
            Some(T![enum]) => {
                (ClassKind::Enum, if self.members().any(has_body) { Flags::SEALED } else { Flags::FINAL })
            }
            Some(T![record]) => (ClassKind::Record, Flags::FINAL),
            _ => (ClassKind::Class, Flags::empty()),
        };
        shape.flags |= modifier_flags(decl.modifiers()) | static_code;
        if shape.kind != ClassKind::Class && nesting != Nesting::TopLevel {
            shape.flags |= Flags::STATIC;
        }
        if nesting == Nesting::Member && outer.is_some_and(Shape::is_interface) {
            shape.flags |= Flags::STATIC | Flags::PUBLIC;
        }
        if let Some(outer) = outer.filter(|_| shape.outer_instance().is_some()) {
            (shape.type_vars, shape.outer_type_vars) = (outer.type_vars.clone(), outer.type_vars.len());
        }
        shape.type_vars.extend(type_vars(decl.type_params(), id, None).map(|(var, _)| var));
        if shape.kind == ClassKind::Annotation {
            decl.modifiers().iter().flat_map(ast::Modifiers::annotations).for_each(|it| meta_annotate(&mut shape, &it));
        }
        shape
    }
}

/// Reads `@Target` and its like by their spelling, since a shape resolves no names.
fn meta_annotate(shape: &mut Shape, annotation: &ast::Annotation) {
    let tokens = annotation.syntax().descendants_with_tokens().filter_map(NodeOrToken::into_token);
    let mut words = tokens.filter(|token| token.kind() == SyntaxKind::IDENT).map(|token| Name::of(&token));
    match annotation.class_type().and_then(|ty| ty.name()).as_ref().map(SyntaxToken::text) {
        Some("Target") => shape.targets = Some(words.filter(|word| !word.contains(char::is_lowercase)).collect()),
        Some("Repeatable") => shape.flags |= Flags::REPEATABLE,
        Some("Retention") if words.any(|word| &*word == "RUNTIME") => shape.flags |= Flags::RUNTIME_VISIBLE,
        _ => {}
    }
}

pub(crate) fn type_vars(
    params: Option<ast::TypeParams>,
    class: ClassId,
    method: Option<u32>,
) -> impl Iterator<Item = (Ty, ast::TypeParam)> {
    params.into_iter().flat_map(|params| params.type_params()).filter_map(move |param| {
        Some((Ty::new(TyKind::Var(TypeVar { name: Name::of(&param.name()?), class, method })), param))
    })
}

pub(crate) fn modifier_flag(keyword: SyntaxKind) -> Flags {
    match keyword {
        T![public] => Flags::PUBLIC,
        T![private] => Flags::PRIVATE,
        T![protected] => Flags::PROTECTED,
        T![static] => Flags::STATIC,
        T![final] => Flags::FINAL,
        T![synchronized] => Flags::SYNCHRONIZED,
        T![volatile] => Flags::VOLATILE,
        T![transient] => Flags::TRANSIENT,
        T![native] => Flags::NATIVE,
        T![abstract] => Flags::ABSTRACT,
        T![strictfp] => Flags::STRICTFP,
        T![default] => Flags::DEFAULT,
        T![sealed] => Flags::SEALED,
        SyntaxKind::NON_SEALED_KW => Flags::NON_SEALED,
        _ => Flags::empty(),
    }
}

pub(crate) fn modifier_flags(modifiers: Option<ast::Modifiers>) -> Flags {
    modifiers.iter().flat_map(ast::Modifiers::keywords).map(|keyword| modifier_flag(keyword.kind())).collect()
}
