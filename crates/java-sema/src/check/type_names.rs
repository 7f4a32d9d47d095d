//! Resolves written types.

use base_db::TextRange;
use itertools::Itertools;
use java_syntax::ast::{self, AstNode};
use java_syntax::{SyntaxKind, T};

use super::{Checker, range_of};
use crate::{ClassId, Name, Prim, Ty, TyKind, Types, known};

/// What the part of a name before a `.` means.
#[derive(Clone, Copy)]
pub(super) enum Qualifier {
    Type(Ty),
    Package(Name),
}

pub(super) fn is_var(ty: &ast::Type) -> bool {
    matches!(ty, ast::Type::ClassType(_)) && ty.syntax().green().children().len() == 1 && ty.syntax().text() == "var"
}

pub(super) fn is_diamond(ty: &ast::ClassType) -> bool {
    ty.type_args().is_some_and(|args| args.types().next().is_none())
}

impl Checker<'_> {
    /// The type of a variable, a cast and so on: anything but `void`.
    pub(super) fn value_type(&mut self, ty: Option<ast::Type>) -> Ty {
        let Some(syntax) = ty else { return Ty::ERROR };
        let ty = self.result_type(&syntax);
        if ty == Ty::VOID {
            self.error("invalid-type", range_of(&syntax), "`void` can only be the result of a method");
            return Ty::ERROR;
        }
        ty
    }

    pub(super) fn with_dims(&mut self, ty: Ty, dims: Option<ast::Dims>) -> Ty {
        dims.iter().for_each(|dims| self.type_annotations(dims.syntax()));
        ty.array_of_depth(dims.map_or(0, |dims| dims.count()))
    }

    pub(super) fn reference_type(&mut self, syntax: ast::Type) -> Ty {
        let range = range_of(&syntax);
        let ty = self.value_type(Some(syntax));
        let Some(prim) = ty.prim() else { return ty };
        let help = format!("use `{}`", prim.boxed());
        self.error_with_help("invalid-type", range, format!("a reference type is needed here, not `{ty}`"), help);
        Ty::ERROR
    }

    pub(super) fn result_type(&mut self, syntax: &ast::Type) -> Ty {
        if !matches!(syntax, ast::Type::ClassType(_)) {
            self.type_annotations(syntax.syntax());
        }
        match syntax {
            ast::Type::PrimitiveType(ty) => match ty.keyword() {
                Some(keyword) if keyword.kind() == T![void] => Ty::VOID,
                keyword => {
                    let is_written = |prim: &Prim| keyword.as_ref().is_some_and(|it| it.text() == prim.keyword());
                    Prim::ALL.into_iter().find(is_written).map_or(Ty::ERROR, Prim::ty)
                }
            },
            ast::Type::ClassType(ty) => {
                if is_diamond(ty) {
                    self.error("invalid-type", range_of(ty), "`<>` can only follow `new`");
                }
                self.class_type(ty)
            }
            ast::Type::ArrayType(ty) => self.value_type(ty.element()).array(),
            ast::Type::WildcardType(ty) => match ty.bound().map(|bound| self.reference_type(bound)) {
                Some(bound) if ty.super_token().is_some() => Ty::new(TyKind::Super(bound)),
                Some(bound) => Ty::new(TyKind::Extends(bound)),
                None => known().wildcard,
            },
            ast::Type::IntersectionType(ty) => self.intersection_type(ty.types()),
            ast::Type::UnionType(ty) => {
                self.error("invalid-type", range_of(ty), "only a `catch` can have alternative types");
                Ty::ERROR
            }
        }
    }

    pub(super) fn intersection_type(&mut self, syntax: impl Iterator<Item = ast::Type>) -> Ty {
        let mut parts = Types::new();
        for part in syntax {
            let range = range_of(&part);
            let ty = self.reference_type(part);
            let is_interface = ty.class_id().is_some_and(|id| self.env.shape(id).is_interface());
            if ty.is_error() {
                return ty;
            } else if parts.first().is_some_and(|first| !is_interface || first.class_id().is_none()) {
                self.error(
                    "invalid-type",
                    range,
                    "only an interface can follow `&`, and only after a class or interface",
                );
            } else if parts.iter().any(|other| other.class_id() == ty.class_id()) {
                self.error("invalid-type", range, format!("`{ty}` is repeated"));
            } else {
                parts.push(ty);
            }
        }
        Ty::intersection(parts)
    }

    /// A diamond gives the raw type.
    pub(super) fn class_type(&mut self, syntax: &ast::ClassType) -> Ty {
        let meaning = self.class_type_or_package(syntax);
        self.require_type(meaning, syntax.name().map_or(range_of(syntax), |name| name.text_range()))
    }

    pub(super) fn require_type(&mut self, meaning: Qualifier, range: TextRange) -> Ty {
        let path = match meaning {
            Qualifier::Type(ty) => return ty,
            Qualifier::Package(path) => path,
        };
        let first = Name::new(path.split('.').next().unwrap_or_default());
        if &*path == "var" {
            self.error("invalid-type", range, "`var` can only declare a local variable with a value");
        } else if !(self.has_broken_import(first) || (self.checks_bounds && self.may_inherit_anything())) {
            let mut candidates: Vec<_> = self.env.outline.classes.values().map(|class| class.shape.name).collect();
            candidates.extend(self.env.outline.imports.iter().filter_map(|import| import.path.last()));
            candidates.extend(self.env.top_level_classes(Name::new("java.lang")));
            let imports = self.env.importable_classes(path);
            self.unknown_name("unknown-type", range, path, format!("cannot find the class `{path}`"), &candidates);
            let help = imports.iter().map(|class| format!("add `import {};`", class.name().replace('$', ".")));
            self.body.diagnostics.last_mut().into_iter().for_each(|it| it.help.extend(help.clone()));
        }
        Ty::ERROR
    }

    fn class_type_or_package(&mut self, syntax: &ast::ClassType) -> Qualifier {
        self.type_annotations(syntax.syntax());
        let qualifier = syntax.qualifier().map(|qualifier| self.class_type_or_package(&qualifier));
        let Some(token) = syntax.name() else { return Qualifier::Type(Ty::ERROR) };
        match self.type_or_package(qualifier, Name::of(&token), token.text_range()) {
            Qualifier::Type(ty) => {
                let outer = match qualifier {
                    // As in javac, a type variable hands no type arguments to a class that is selected from it.
                    Some(Qualifier::Type(outer)) if matches!(outer.kind(), TyKind::Var(_)) => Some(known().object),
                    Some(Qualifier::Type(outer)) => Some(outer),
                    _ => None,
                };
                Qualifier::Type(self.parameterize(ty, outer, syntax))
            }
            package if syntax.type_args().is_some() => Qualifier::Type(self.require_type(package, token.text_range())),
            package => package,
        }
    }

    /// One step of a type's name. Classes come out raw.
    pub(super) fn type_or_package(&mut self, qualifier: Option<Qualifier>, name: Name, range: TextRange) -> Qualifier {
        let (found, path) = match qualifier {
            None => (self.simple_type(name, range), name),
            Some(Qualifier::Type(outer)) => return Qualifier::Type(self.member_type(outer, name, range)),
            Some(Qualifier::Package(package)) => {
                let class = ClassId(package.join(name));
                let exists =
                    self.env.exists(class) || (!self.env.package_exists(class.0) && self.env.exists_anywhere(class));
                (self.one_class(&[class][..usize::from(exists)], name, range), class.0)
            }
        };
        found.map_or(Qualifier::Package(path), Qualifier::Type)
    }

    pub(super) fn member_type(&mut self, outer: Ty, name: Name, range: TextRange) -> Ty {
        let declared = std::iter::successors(Some(outer), |ty| self.declared_bounds.get(ty).copied()).last();
        let owners = self.env.upper_bound(declared.unwrap_or(outer)).parts();
        let owners = owners.iter().filter_map(|owner| owner.class_id());
        let classes = owners.flat_map(|owner| self.env.member_classes_named(owner, name)).unique().collect_vec();
        self.one_class(&classes, name, range).unwrap_or_else(|| {
            if !outer.is_error() {
                let candidates =
                    outer.class_id().map(|id| self.env.shape(id).member_classes.clone()).unwrap_or_default();
                self.unknown_name("unknown-type", range, name, format!("`{outer}` has no class `{name}`"), &candidates);
            }
            Ty::ERROR
        })
    }

    /// The type arguments that an inner class takes from the class around it. None if that is raw.
    pub(super) fn outer_type_args(&self, class: ClassId, outer: Option<Ty>) -> &'static [Ty] {
        let shape = self.env.shape(class);
        let Some(owner) = shape.outer.filter(|_| shape.outer_type_vars > 0) else { return &[] };
        let lexical = || {
            let (class, reach) = self.enclosing_classes().find(|&(class, _)| self.env.is_subclass(class, owner))?;
            (!reach.is_static).then(|| self.env.shape(class).this_type())
        };
        outer.or_else(lexical).and_then(|outer| self.env.as_super(outer, owner)).map_or(&[], Ty::args)
    }

    pub(super) fn parameterize(&mut self, ty: Ty, outer: Option<Ty>, syntax: &ast::ClassType) -> Ty {
        let written = syntax.type_args();
        let args = self.type_args(written.clone());
        let shape = ty.class_id().map(|class| self.env.shape(class));
        let (expected, range) = (shape.as_ref().map_or(0, |shape| shape.own_type_vars().len()), range_of(syntax));
        if !ty.is_error() && written.is_some() && (expected == 0 || (expected != args.len() && !args.is_empty())) {
            let message = format!("`{ty}` takes {expected} type arguments, not {}", args.len());
            self.error("wrong-type-arguments", range, message);
            return Ty::ERROR;
        }
        let Some(shape) = shape else { return ty };
        let outer_args = self.outer_type_args(shape.id, outer);
        let is_outer_explicit = outer.is_some_and(|outer| !outer.args().is_empty()) && syntax.qualifier().is_some();
        if is_outer_explicit && (shape.flags.is_static() || (expected > 0 && written.is_none())) {
            self.error(
                "wrong-type-arguments",
                range,
                format!("`{ty}` cannot be selected from a type with arguments here"),
            );
        }
        if outer_args.len() + args.len() != shape.type_vars.len() {
            if !args.is_empty() {
                self.error(
                    "wrong-type-arguments",
                    range,
                    format!("`{ty}` has type arguments, but its outer class has none"),
                );
            }
            return ty;
        }
        let ty = Ty::class(shape.id, outer_args.iter().chain(&args).copied());
        if self.checks_bounds && !args.is_empty() {
            self.check_type_arguments(ty, range);
        }
        ty
    }

    pub(super) fn type_args(&mut self, args: Option<ast::TypeArgs>) -> Types {
        args.iter().flat_map(ast::TypeArgs::types).map(|arg| self.reference_type(arg)).collect()
    }

    /// JLS 4.5.
    fn check_type_arguments(&mut self, ty: Ty, range: TextRange) {
        let Some(class) = ty.class_id() else { return };
        let (env, header) = (&self.env, self.env.header(class));
        let is_outside = |(param, arg): &(&crate::TypeParam, &Ty)| {
            let bound = env.as_member_of(ty, param.bound);
            match *arg.kind() {
                _ if param.bound == known().object || bound.is_wildcard() => false,
                TyKind::Extends(upper) => !env.is_castable(upper, bound),
                TyKind::Super(lower) => {
                    lower.is_closed() && bound.is_closed() && !env.is_subtype(lower, env.erasure(bound))
                }
                _ => !env.is_subtype(**arg, bound),
            }
        };
        if let Some((param, arg)) = header.type_params.iter().rev().zip(ty.args().iter().rev()).find(is_outside) {
            let message = format!("`{arg}` is not within the bound `{} extends {}`", param.var, param.bound);
            self.error("wrong-type-arguments", range, message);
        }
    }

    /// Checks the annotations that are direct children of `node`, as annotations on a type.
    pub(super) fn type_annotations(&mut self, node: &java_syntax::SyntaxNode) {
        let is_annotation = |kind: java_syntax::rowan::SyntaxKind| kind.0 == SyntaxKind::ANNOTATION as u16;
        if self.checks_bounds && node.green().children().any(|child| is_annotation(child.kind())) {
            // After a method's type parameters, an annotation may still be the method's own.
            let is_result = node.parent().is_some_and(|parent| parent.kind() == SyntaxKind::METHOD_DECL);
            let places: &[&str] = match node.kind() {
                SyntaxKind::TYPE_PARAM => &["TYPE_PARAMETER", "TYPE_USE"],
                _ if is_result => &["METHOD", "TYPE_USE"],
                _ => &["TYPE_USE"],
            };
            self.annotations(node.children().filter_map(ast::Annotation::cast), places, None);
        }
    }
}
