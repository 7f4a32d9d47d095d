//! The rules for declarations: classes, their supertypes, fields and methods (JLS 7 to 9).

use std::sync::Arc;

use base_db::TextRange;
use java_syntax::ast::{self, AstNode};
use java_syntax::{SyntaxKind, SyntaxNode};
use rustc_hash::FxHashSet;

use super::modifiers::NEEDS_A_BODY;
use super::scope::{Entry, MemberKind};
use super::{Checker, range_of};
use crate::outline::{ClassSyntax, declared_classes};
use crate::{ClassId, ClassKind, Flags, Header, Members, Method, Name, Nesting, Shape, Symbol, Ty, known};

const RESERVED_TYPE_NAMES: [&str; 6] = ["var", "yield", "record", "sealed", "permits", "_"];
const RESERVED_COMPONENT_NAMES: [&str; 8] =
    ["clone", "finalize", "getClass", "hashCode", "notify", "notifyAll", "toString", "wait"];

impl Checker<'_> {
    /// Checks everything in a file but the code in its members.
    pub(crate) fn check_declarations(&mut self, root: &SyntaxNode) {
        self.checks_bounds = true;
        for (position, import) in root.children().filter_map(ast::ImportDecl::cast).enumerate() {
            self.check_import(&import, position);
        }
        if let Some(decl) = root.children().find_map(ast::PackageDecl::cast) {
            self.check_package(&decl);
        }
        let mut seen = FxHashSet::default();
        for (shape, class) in declared_classes(self.env.db, self.env.unit.file, root) {
            if seen.insert(shape.id) {
                self.scoped(|this| {
                    this.enter_outer_classes(shape.id);
                    this.check_class(&shape, &class);
                });
            } else if shape.nesting == Nesting::TopLevel {
                self.duplicate(class.name_range(), format!("the class `{}`", shape.name));
            }
        }
    }

    fn check_package(&mut self, decl: &ast::PackageDecl) {
        let (env, package) = (&self.env, self.env.outline.package);
        let is_info_file = env.unit.file.path(env.db).ends_with("package-info.java");
        if package.starts_with("java.")
            && crate::locate::is_platform_package(env.unit.platform, package)
            && !env.path.holds_a_module(env.db)
        {
            self.invalid_declaration(range_of(decl), format!("the package `{package}` belongs to the platform"));
        } else if let Some(modifiers) = decl.modifiers().filter(|_| !is_info_file) {
            self.invalid_declaration(range_of(&modifiers), "a package's annotations go in `package-info.java`");
        } else {
            self.annotations(decl.modifiers().iter().flat_map(ast::Modifiers::annotations), &["PACKAGE"], None);
        }
    }

    /// A parameter called `this` only gives the receiver's type a place for annotations (JLS 8.4).
    fn check_receiver(&mut self, shape: &Shape, method: &Method, receiver: &ast::ReceiverParam) {
        self.modifiers(receiver.modifiers().as_ref(), Flags::empty());
        self.annotations(receiver.modifiers().iter().flat_map(ast::Modifiers::annotations), &["TYPE_USE"], None);
        let class =
            if method.is_constructor() { shape.outer.filter(|_| !shape.flags.is_static()) } else { Some(shape.id) };
        let expected = class.filter(|_| !method.flags.is_static()).map(|class| self.env.shape(class).this_type());
        let (ty, has) = (self.value_type(receiver.ty()), |kind| {
            receiver.syntax().children_with_tokens().any(|it| it.kind() == kind)
        });
        if (Some(ty) != expected && !ty.is_error())
            || has(SyntaxKind::ELLIPSIS)
            || (has(SyntaxKind::DOT) && !method.is_constructor())
        {
            self.invalid_declaration(range_of(receiver), format!("`{method}` has no such receiver"));
        }
    }

    fn invalid_declaration(&mut self, range: TextRange, message: impl Into<String>) {
        self.error("invalid-declaration", range, message);
    }

    fn duplicate(&mut self, range: TextRange, what: String) {
        self.error("duplicate-declaration", range, format!("{what} is already declared"));
    }

    /// The scope must be the one that the class is declared in.
    pub(super) fn check_class(&mut self, shape: &Shape, class: &ClassSyntax) {
        self.header(shape, class);
        self.members(shape, class);
        let (header, members, range) = (self.env.header(shape.id), self.env.members(shape.id), class.name_range());
        match class.decl() {
            Some(decl) => self.check_class_decl(shape, &header, &decl, range),
            None if shape.flags.contains(Flags::IMPLICIT) && self.env.main_method(shape.id).is_none() => {
                self.invalid_declaration(range, "a file with methods outside a class must have a `main` method");
            }
            None => {}
        }
        self.push(Entry::Class(shape.id));
        let mut field_names = FxHashSet::default();
        for (component, field) in
            class.decl().and_then(|it| it.components()).iter().flat_map(|it| it.params()).zip(&members.fields)
        {
            let symbol = Symbol::Field(Arc::clone(field));
            let places = ["RECORD_COMPONENT", "FIELD", "METHOD", "PARAMETER", "TYPE_USE"];
            self.annotated(component.modifiers(), Flags::empty(), &places, &symbol);
            self.declare(component.name(), symbol);
            if !field_names.insert(field.name) || RESERVED_COMPONENT_NAMES.contains(&&*field.name) {
                self.invalid_declaration(
                    range_of(&component),
                    format!("a component cannot be called `{}` here", field.name),
                );
            }
        }
        let (mut class_names, mut methods) = (FxHashSet::default(), members.methods.iter().enumerate());
        for (index, member) in (0..).zip(class.members()) {
            self.declare_member(&member, index, &members);
            self.scoped(|this| match &member {
                ast::Member::MethodDecl(decl) => methods.next().into_iter().for_each(|(position, method)| {
                    this.check_method(shape, method, decl);
                    this.check_distinct(method, &members.methods[..position], decl);
                }),
                ast::Member::ClassDecl(decl) => {
                    if let Some(name) = decl.name().filter(|name| !class_names.insert(Name::of(name))) {
                        this.duplicate(name.text_range(), format!("the class `{name}`"));
                    }
                }
                ast::Member::Initializer(decl) => {
                    let is_static = this.modifiers(decl.modifiers().as_ref(), Flags::STATIC).is_static();
                    if shape.is_interface() || (shape.kind == ClassKind::Record && !is_static) {
                        this.invalid_declaration(range_of(decl), "this kind of class cannot have such an initializer");
                    }
                }
                _ => this.check_fields(shape, &members, &member, index, &mut field_names),
            });
        }
        self.check_inheritance(shape, range);
        self.leave();
    }

    fn annotated(
        &mut self,
        modifiers: Option<ast::Modifiers>,
        allowed: Flags,
        places: &[&str],
        symbol: &Symbol,
    ) -> Vec<(&'static str, TextRange)> {
        self.modifiers(modifiers.as_ref(), allowed);
        self.annotations(modifiers.iter().flat_map(ast::Modifiers::annotations), places, Some(symbol))
    }

    fn check_class_decl(&mut self, shape: &Shape, header: &Header, decl: &ast::ClassDecl, range: TextRange) {
        let (id, sealing) = (shape.id, Flags::SEALED | Flags::NON_SEALED);
        self.declare(decl.name(), Symbol::Class(id));
        let by_kind = match shape.kind {
            ClassKind::Class => Flags::ABSTRACT | Flags::FINAL | sealing,
            ClassKind::Interface => Flags::ABSTRACT | sealing,
            ClassKind::Annotation => Flags::ABSTRACT,
            ClassKind::Record => Flags::FINAL,
            ClassKind::Enum => Flags::empty(),
        };
        let allowed = match (shape.nesting, shape.outer.map(|outer| self.env.shape(outer).is_interface())) {
            (Nesting::TopLevel, _) => by_kind | Flags::PUBLIC,
            (Nesting::Member, Some(true)) => by_kind | Flags::PUBLIC | Flags::STATIC,
            (Nesting::Member, _) => by_kind | Flags::ACCESS | Flags::STATIC,
            _ => by_kind - sealing,
        };
        let places = ["TYPE", "TYPE_USE", if shape.kind == ClassKind::Annotation { "ANNOTATION_TYPE" } else { "TYPE" }];
        for (name, range) in self.annotated(decl.modifiers(), allowed | Flags::STRICTFP, &places, &Symbol::Class(id)) {
            if name == "java.lang.FunctionalInterface" && self.env.functional_method(id).is_none() {
                self.error(
                    "invalid-annotation",
                    range,
                    format!("`{id}` is not an interface with exactly one abstract method"),
                );
            }
        }
        let extended = decl.extends_clause().map_or(0, |clause| clause.types().count());
        let may_extend =
            [(ClassKind::Class, 1), (ClassKind::Interface, usize::MAX)].iter().find(|it| it.0 == shape.kind);
        let is_special = matches!(shape.kind, ClassKind::Enum | ClassKind::Annotation);
        let file_stem = self.env.unit.file.path(self.env.db).file_stem().unwrap_or_default();
        let is_misnamed =
            shape.nesting == Nesting::TopLevel && shape.flags.contains(Flags::PUBLIC) && file_stem != &*shape.name;
        let problems = [
            (RESERVED_TYPE_NAMES.contains(&&*shape.name), "has a name that is reserved"),
            (
                self.env.enclosing_classes(id).skip(1).any(|it| {
                    self.env.shape(it).name == shape.name && !self.env.shape(it).flags.contains(Flags::IMPLICIT)
                }),
                "has the name of a class around it",
            ),
            (is_misnamed && self.env.main_method(id).is_none(), "is public, so its file must be named after it"),
            (extended > may_extend.map_or(0, |it| it.1), "cannot extend these types"),
            (shape.is_interface() && decl.implements_clause().is_some(), "is an interface, so write `extends`"),
            (is_special && decl.type_params().is_some(), "cannot have type parameters"),
            (
                !shape.type_vars.is_empty()
                    && self.env.as_super(shape.this_type(), known().throwable.class_id().unwrap_or(id)).is_some(),
                "is generic, so it cannot be an exception",
            ),
            (
                decl.permits_clause().is_some() && !shape.flags.contains(Flags::SEALED),
                "has `permits`, so it must be `sealed`",
            ),
        ];
        if let Some((_, problem)) = problems.iter().find(|problem| problem.0) {
            self.invalid_declaration(range, format!("`{id}` {problem}"));
        }
        self.check_supertypes(shape, header, range);
    }

    fn check_supertypes(&mut self, shape: &Shape, header: &Header, range: TextRange) {
        let (env, id) = (&self.env, shape.id);
        let supertypes: Vec<ClassId> = header.supertypes().filter_map(Ty::class_id).collect();
        let is_sealed = |class: ClassId| env.shape(class).flags.contains(Flags::SEALED);
        let problem_with = |(position, &supertype): (usize, &ClassId)| {
            let is_reserved = [known().enum_base, known().record_base].contains(&Ty::raw(supertype));
            let depends =
                env.enclosing_classes(supertype).take_while(|&it| shape.nesting != Nesting::Local || it == supertype);
            let problem = match () {
                _ if depends.into_iter().any(|class| env.is_subclass(class, id)) => "would inherit from itself through",
                _ if supertypes[..position].contains(&supertype) => "repeats",
                _ if env.shape(supertype).flags.is_final() => "cannot extend the final class",
                _ if is_reserved && shape.kind == ClassKind::Class => "cannot directly extend",
                _ if is_sealed(supertype)
                    && !env.permitted_subclasses(supertype).contains(&id)
                    && !self.is_local_family(supertype, shape) =>
                {
                    "is not permitted to extend the sealed"
                }
                _ if is_sealed(supertype)
                    && !shape.flags.intersects(Flags::FINAL | Flags::SEALED | Flags::NON_SEALED) =>
                {
                    "must be `final`, `sealed` or `non-sealed`, since it extends the sealed"
                }
                _ => return None,
            };
            Some(format!("`{id}` {problem} `{supertype}`"))
        };
        let is_subclass =
            |&class: &ClassId| env.header(class).supertypes().any(|ty| ty.class_id() == Some(id) || ty.is_error());
        let problem = supertypes.iter().enumerate().find_map(problem_with).or_else(|| {
            if shape.flags.contains(Flags::NON_SEALED) && !supertypes.iter().any(|&it| is_sealed(it)) {
                Some(format!("`{id}` is `non-sealed`, but has no sealed supertype"))
            } else if let Some(other) = header.permits.iter().find(|class| !is_subclass(class)) {
                Some(format!("`{id}` permits `{other}`, which does not extend it"))
            } else {
                let is_childless =
                    shape.kind != ClassKind::Enum && is_sealed(id) && env.permitted_subclasses(id).is_empty();
                (is_childless && env.origin(id).is_some()).then(|| format!("`{id}` is sealed, but has no subclasses"))
            }
        });
        problem.into_iter().for_each(|problem| self.error("invalid-supertype", range, problem));
    }

    /// Whether both classes are members of local classes, whose subclasses no outline lists.
    fn is_local_family(&self, supertype: ClassId, subclass: &Shape) -> bool {
        self.env.origin(supertype).is_none() && subclass.nesting == Nesting::Member
    }

    fn check_fields(
        &mut self,
        shape: &Shape,
        members: &Members,
        member: &ast::Member,
        index: u32,
        names: &mut FxHashSet<Name>,
    ) {
        let (modifiers, allowed) = match member {
            ast::Member::FieldDecl(decl) if shape.is_interface() => {
                (decl.modifiers(), Flags::PUBLIC | Flags::STATIC | Flags::FINAL)
            }
            ast::Member::FieldDecl(decl) => {
                (decl.modifiers(), Flags::ACCESS | Flags::STATIC | Flags::FINAL | Flags::TRANSIENT | Flags::VOLATILE)
            }
            _ => (member.syntax().children().find_map(ast::Modifiers::cast), Flags::empty()),
        };
        let declarators = member.syntax().children().filter(|node| node.kind() == SyntaxKind::DECLARATOR);
        let mut ranges = declarators.map(|node| node.text_range());
        let first = members.fields.partition_point(|field| field.member < Some(index));
        for (position, field) in members.fields[first..].iter().take_while(|it| it.member == Some(index)).enumerate() {
            let range = ranges.next().unwrap_or(range_of(member));
            if position == 0 {
                self.annotated(modifiers.clone(), allowed, &["FIELD", "TYPE_USE"], &Symbol::Field(Arc::clone(field)));
            }
            if !names.insert(field.name) {
                self.duplicate(range, format!("the field `{}`", field.name));
            } else if shape.kind == ClassKind::Record && !field.flags.is_static() {
                self.invalid_declaration(range, "a record's only instance fields are its components");
            } else if &*field.name == "_" {
                self.invalid_declaration(range, "a field cannot be called `_`");
            }
        }
    }

    fn check_method(&mut self, shape: &Shape, method: &Arc<Method>, decl: &ast::MethodDecl) {
        let range = decl.name().map_or(range_of(decl), |name| name.text_range());
        let (symbol, flags, is_constructor) =
            (Symbol::Method(Arc::clone(method)), method.flags, method.is_constructor());
        self.declare(decl.name(), symbol.clone());
        self.push(Entry::Member { is_static: false, kind: MemberKind::Signature });
        if let Some(receiver) = decl.param_list().and_then(|list| list.receiver_param()) {
            self.scoped(|this| {
                method.type_params.iter().for_each(|param| this.push(Entry::TypeVar(param.var)));
                this.check_receiver(shape, method, &receiver);
            });
        }
        let allowed = match shape.kind {
            ClassKind::Enum if is_constructor => Flags::PRIVATE,
            _ if is_constructor => Flags::ACCESS,
            ClassKind::Annotation => Flags::PUBLIC | Flags::ABSTRACT,
            ClassKind::Interface => {
                Flags::PUBLIC | Flags::ABSTRACT | Flags::DEFAULT | (NEEDS_A_BODY - Flags::SYNCHRONIZED)
            }
            ClassKind::Record => Flags::ACCESS | Flags::FINAL | NEEDS_A_BODY,
            _ => Flags::ACCESS | Flags::ABSTRACT | Flags::FINAL | Flags::NATIVE | NEEDS_A_BODY,
        };
        let place = if is_constructor { "CONSTRUCTOR" } else { "METHOD" };
        let places = [place, if is_constructor || method.result != Ty::VOID { "TYPE_USE" } else { place }];
        let annotations = self.annotated(decl.modifiers(), allowed, &places, &symbol);
        let annotation = |name: &str| annotations.iter().find(|it| it.0 == name).map(|it| it.1);
        let (has_body, is_bodiless) = (decl.body().is_some(), flags.intersects(Flags::ABSTRACT | Flags::NATIVE));
        let is_element = shape.kind == ClassKind::Annotation;
        let is_overridable = !is_constructor && !flags.intersects(Flags::STATIC | Flags::FINAL | Flags::PRIVATE);
        let problems = [
            (
                is_constructor && decl.name().is_some_and(|it| Name::of(&it) != shape.name),
                "needs a result type, or the name of its class",
            ),
            (
                is_constructor && (shape.is_interface() || shape.flags.contains(Flags::IMPLICIT)),
                "cannot be declared in this kind of class",
            ),
            (
                is_constructor && decl.param_list().is_none() && shape.kind != ClassKind::Record,
                "needs a parameter list",
            ),
            (
                flags.is_abstract() && flags.intersects(NEEDS_A_BODY),
                "is abstract, so it cannot have its other modifiers",
            ),
            (has_body && is_bodiless, "is abstract or native, so it cannot have a body"),
            (!has_body && !is_bodiless && decl.semicolon_token().is_some(), "needs a body, or `abstract`"),
            (flags.contains(Flags::HAS_VALUE) && !is_element, "is not in an annotation, so it cannot have a `default`"),
            (
                is_element && !(method.params.is_empty() && method.throws.is_empty() && method.type_params.is_empty()),
                "can have no parameters or `throws`",
            ),
            (
                is_element
                    && (!self.is_element_type(method.result)
                        || self.env.is_object_method(method)
                        || &*method.name == "clone"),
                "cannot be an annotation's element",
            ),
            (
                is_element && self.annotation_contains(method.result, shape.id, &mut Vec::new()),
                "makes its annotation contain itself",
            ),
            (method.param_names.iter().any(|name| &**name == "_"), "needs a name for each parameter"),
            (method.result.element() == Some(Ty::VOID), "cannot return an array of `void`"),
            (method.throws.iter().any(|&ty| !self.env.is_subtype(ty, known().throwable)), "can only throw exceptions"),
            (
                annotation("java.lang.SafeVarargs").is_some() && (!method.is_varargs() || is_overridable),
                "cannot be `@SafeVarargs`",
            ),
        ];
        let problem = problems.iter().find(|problem| problem.0).map(|problem| problem.1);
        if let Some(problem) = problem.or_else(|| self.record_problem(shape, method)) {
            self.invalid_declaration(range, format!("`{method}` {problem}"));
        }
        if let Some(value) = decl.default_value() {
            let value = self.element_value(Some(value), method.result);
            self.body.element_defaults.push((symbol, value));
        }
        if !is_constructor {
            self.check_overrides(shape, method, range, annotation("java.lang.Override"));
        }
    }

    fn annotation_contains(&self, ty: Ty, wanted: ClassId, seen: &mut Vec<ClassId>) -> bool {
        let is_new = |class: &ClassId| self.env.shape(*class).kind == ClassKind::Annotation && !seen.contains(class);
        let Some(class) = ty.element().unwrap_or(ty).class_id().filter(is_new) else { return false };
        seen.push(class);
        class == wanted
            || self.env.members(class).methods.iter().any(|it| self.annotation_contains(it.result, wanted, seen))
    }

    fn record_problem(&self, shape: &Shape, method: &Method) -> Option<&'static str> {
        let members = (shape.kind == ClassKind::Record).then(|| self.env.members(shape.id))?;
        let is_plain = method.throws.is_empty() && method.type_params.is_empty() && !method.flags.is_static();
        let mut components = members.fields.iter().filter(|field| field.member.is_none());
        if method.flags.contains(Flags::CANONICAL) {
            let declared = method.param_names.iter().copied().zip(method.params.iter().copied());
            let matches = components.map(|field| (field.name, field.ty)).eq(declared);
            let is_valid = is_plain && matches && method.flags.visibility() >= shape.flags.visibility();
            return (!is_valid).then_some("must match the record's components and access, with no `throws`");
        }
        let component = components.find(|field| field.name == method.name && method.params.is_empty())?;
        let is_valid = is_plain && method.result == component.ty && method.flags.contains(Flags::PUBLIC);
        (!is_valid).then_some("is an accessor, so it must be public and return its component's type")
    }

    fn check_distinct(&mut self, method: &Arc<Method>, earlier: &[Arc<Method>], decl: &ast::MethodDecl) {
        let members = self.env.members(method.class);
        let implied =
            members.methods.iter().rev().take_while(|it| it.member.is_none()).filter(|it| it.flags.is_static());
        let clashes = |other: &&Arc<Method>| other.name == method.name && self.have_same_erasure(method, other);
        if let Some(other) = earlier.iter().chain(implied).find(clashes) {
            self.duplicate(decl.name().map_or(range_of(decl), |name| name.text_range()), format!("`{other}`"));
        }
    }

    pub(super) fn have_same_erasure(&self, first: &Method, second: &Method) -> bool {
        let is_same = |(&a, &b): (&Ty, &Ty)| !a.is_error() && self.env.erasure(a) == self.env.erasure(b);
        first.params.len() == second.params.len() && first.params.iter().zip(&second.params).all(is_same)
    }
}
