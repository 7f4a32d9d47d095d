//! Resolves a class's header and its members' signatures, and adds the members that are implied.

use std::sync::Arc;

use java_syntax::ast::{self, AstNode};
use rustc_hash::FxHashMap;

use super::scope::{Entry, MemberKind};
use super::{Checker, range_of};
use crate::outline::{ClassSyntax, modifier_flags, type_vars};
use crate::{ClassId, ClassKind, Field, Flags, Header, Members, Method, Name, Shape, Ty, TypeParam, Types, known};

impl Checker<'_> {
    /// The scope must be the one that the class is declared in.
    pub(crate) fn header(&mut self, shape: &Shape, class: &ClassSyntax) -> Header {
        let superclass = match shape.kind {
            ClassKind::Class => Some(known().object).filter(|object| object.class_id() != Some(shape.id)),
            ClassKind::Enum => known().enum_base.class_id().map(|base| Ty::class(base, [shape.this_type()])),
            ClassKind::Record => Some(known().record_base),
            ClassKind::Interface | ClassKind::Annotation => None,
        };
        let mut header = Header { superclass, ..Header::default() };
        let Some(decl) = class.decl() else { return header };
        self.scoped(|this| {
            this.push(Entry::ClassHeader(shape.id));
            header.type_params = this.type_params(type_vars(decl.type_params(), shape.id, None).collect());
            let extended =
                this.supertypes(decl.extends_clause().iter().flat_map(|it| it.types()), shape.is_interface());
            header.interfaces = this.supertypes(decl.implements_clause().iter().flat_map(|it| it.types()), true);
            match shape.kind {
                ClassKind::Interface => header.interfaces = extended,
                ClassKind::Annotation => header.interfaces = vec![known().annotation],
                ClassKind::Class => header.superclass = extended.first().copied().or(superclass),
                _ => {}
            }
            let permits = decl.permits_clause().into_iter().flat_map(|clause| clause.types());
            header.permits = permits.filter_map(|ty| this.reference_type(ty).class_id()).collect();
        });
        header
    }

    fn supertypes(&mut self, written: impl Iterator<Item = ast::Type>, wants_interfaces: bool) -> Vec<Ty> {
        let supertype = |syntax: ast::Type| {
            let range = range_of(&syntax);
            let ty = self.reference_type(syntax);
            let problem = match ty.class_id().map(|id| self.env.shape(id).is_interface()) {
                _ if ty.is_error() => return ty,
                Some(true) if !wants_interfaces => "is an interface, so write `implements`",
                Some(false) if wants_interfaces => "is a class, but an interface is needed here",
                Some(_) if ty.has_wildcard_args() => "has a wildcard, so it cannot be inherited from",
                Some(_) => return ty,
                None => "is not a class or an interface",
            };
            self.error("invalid-supertype", range, format!("`{ty}` {problem}"));
            Ty::ERROR
        };
        written.map(supertype).collect()
    }

    /// The variables must be in scope already, since bounds may mention them.
    fn type_params(&mut self, vars: Vec<(Ty, ast::TypeParam)>) -> Vec<TypeParam> {
        let (mut params, mut bounds) = (Vec::new(), FxHashMap::default());
        self.declared_bounds.extend(vars.iter().map(|(var, _)| (*var, known().object)));
        for (var, syntax) in vars {
            self.type_annotations(syntax.syntax());
            let mut bound = self.intersection_type(syntax.bounds());
            let chain = |first| std::iter::successors(Some(first), |ty| bounds.get(ty).copied());
            if let Some(problem) = crate::limits::of_bounds(var, chain(bound)) {
                self.error(crate::limits::CODE, range_of(&syntax), problem);
                bound = known().object;
            }
            let problem = if chain(bound).any(|ty| ty == var) {
                Some("is its own bound")
            } else if bounds.contains_key(&var) {
                Some("is declared twice")
            } else {
                bound.element().map(|_| "cannot have an array as its bound")
            };
            if let Some(problem) = problem {
                self.error("invalid-type", range_of(&syntax), format!("`{var}` {problem}"));
                bound = known().object;
            }
            self.declare(syntax.name(), crate::Symbol::TypeVar(var));
            self.declared_bounds.insert(var, *bounds.entry(var).or_insert(bound));
            params.push(TypeParam { var, bound });
        }
        params
    }

    pub(crate) fn members(&mut self, shape: &Shape, class: &ClassSyntax) -> Members {
        let mut members = Members::default();
        self.scoped(|this| {
            this.push(Entry::Class(shape.id));
            let components = class.decl().and_then(|decl| decl.components());
            let mut canonical = implicit_method(shape.id, &known().init, shape.flags & Flags::ACCESS, Ty::VOID);
            this.params(components, &mut canonical);
            for (&ty, &name) in canonical.params.iter().zip(&canonical.param_names) {
                let flags = Flags::PRIVATE | Flags::FINAL | Flags::IMPLICIT;
                members.fields.push(Arc::new(Field { class: shape.id, name, flags, ty, member: None, constant: None }));
            }
            for (index, member) in (0..).zip(class.members()) {
                this.scoped(|this| this.member_signature(shape, &member, index, &canonical, &mut members));
            }
            add_implicit_members(shape, canonical, &mut members);
        });
        members
    }

    fn member_signature(
        &mut self,
        shape: &Shape,
        member: &ast::Member,
        index: u32,
        canonical: &Method,
        out: &mut Members,
    ) {
        let (class, constant_flags) = (shape.id, Flags::PUBLIC | Flags::STATIC | Flags::FINAL);
        let mut add_field = |name: Option<java_syntax::SyntaxToken>, flags, ty| {
            let name = name.as_ref().map_or(Name::new(""), Name::of);
            out.fields.push(Arc::new(Field { class, name, flags, ty, member: Some(index), constant: None }));
        };
        match member {
            ast::Member::EnumConstant(constant) => {
                add_field(constant.name(), constant_flags | Flags::ENUM_CONSTANT | Flags::HAS_VALUE, Ty::raw(class));
            }
            ast::Member::FieldDecl(decl) => {
                let mut flags = modifier_flags(decl.modifiers());
                flags |= if shape.is_interface() { constant_flags } else { Flags::empty() };
                self.push(Entry::Member { is_static: flags.is_static(), kind: MemberKind::Signature });
                let ty = self.value_type(decl.ty());
                for declarator in decl.declarators() {
                    flags.set(Flags::HAS_VALUE, declarator.eq_token().is_some());
                    add_field(declarator.name(), flags, self.with_dims(ty, declarator.dims()));
                }
            }
            ast::Member::MethodDecl(decl) => {
                let method = self.method_signature(shape, decl, out.methods.len() as u32, canonical);
                out.methods.push(Arc::new(Method { member: Some(index), ..method }));
            }
            ast::Member::ClassDecl(_) | ast::Member::Initializer(_) => {}
        }
    }

    fn method_signature(&mut self, shape: &Shape, decl: &ast::MethodDecl, position: u32, canonical: &Method) -> Method {
        let (mut flags, result) = (modifier_flags(decl.modifiers()), decl.result());
        if shape.is_interface() && !flags.is_private() {
            flags |= if flags.intersects(Flags::STATIC | Flags::DEFAULT) {
                Flags::PUBLIC
            } else {
                Flags::PUBLIC | Flags::ABSTRACT
            };
        } else if shape.kind == ClassKind::Enum && result.is_none() {
            flags |= Flags::PRIVATE;
        }
        flags.set(Flags::HAS_VALUE, decl.default_token().is_some());
        let name = decl.name().filter(|_| result.is_some()).map_or(known().init, |name| Name::of(&name));
        let mut method = Method { flags, ..implicit_method(shape.id, &name, Flags::empty(), Ty::VOID) };
        self.push(Entry::Member { is_static: flags.is_static(), kind: MemberKind::Signature });
        let vars: Vec<_> = type_vars(decl.type_params(), shape.id, Some(position)).collect();
        vars.iter().for_each(|(var, _)| self.push(Entry::TypeVar(*var)));
        method.type_params = self.type_params(vars);
        if let Some(result) = result {
            let result = self.result_type(&result);
            method.result = self.with_dims(result, decl.dims());
        }
        self.params(decl.param_list(), &mut method);
        method.throws =
            decl.throws_clause().iter().flat_map(|it| it.types()).map(|ty| self.reference_type(ty)).collect();
        if shape.kind == ClassKind::Record && method.is_constructor() {
            if decl.param_list().is_none() {
                (method.params, method.param_names) = (canonical.params.clone(), canonical.param_names.clone());
                method.flags |= Flags::COMPACT | (canonical.flags & Flags::VARARGS);
            }
            // Erasure would need the members that are being made here, but only for a method's own variables.
            let erase = |&ty: &Ty| if method.type_params.is_empty() { self.env.erasure(ty) } else { ty };
            let is_canonical = method.params.iter().map(erase).eq(canonical.params.iter().map(erase));
            method.flags.set(Flags::CANONICAL, is_canonical);
        }
        method
    }

    fn params(&mut self, list: Option<ast::ParamList>, method: &mut Method) {
        for param in list.iter().flat_map(ast::ParamList::params) {
            if method.is_varargs() {
                self.error("invalid-declaration", range_of(&param), "only the last parameter can have `...`");
            }
            method.flags.set(Flags::VARARGS, param.ellipsis_token().is_some());
            method.params.push(self.param_type(&param));
            method.param_names.push(param.name().as_ref().map_or(Name::new("_"), Name::of));
        }
    }

    pub(super) fn param_type(&mut self, param: &ast::Param) -> Ty {
        let (ty, is_varargs) = (self.value_type(param.ty()), param.ellipsis_token().is_some());
        if is_varargs && param.dims().is_some() {
            self.error(
                "invalid-declaration",
                range_of(param),
                "a parameter with `...` cannot have `[]` after its name",
            );
        }
        self.with_dims(ty, param.dims()).array_of_depth(is_varargs.into())
    }
}

pub(super) fn implicit_method(class: ClassId, name: &str, flags: Flags, result: Ty) -> Method {
    Method {
        class,
        name: Name::new(name),
        flags: flags | Flags::IMPLICIT,
        type_params: Vec::new(),
        params: Types::new(),
        param_names: Vec::new(),
        result,
        throws: Types::new(),
        member: None,
    }
}

fn add_implicit_members(shape: &Shape, mut constructor: Method, members: &mut Members) {
    let method = |name: &str, flags, result, param: Option<Ty>| Method {
        params: param.into_iter().collect(),
        param_names: param.map(|_| Name::new("value")).into_iter().collect(),
        ..implicit_method(shape.id, name, Flags::PUBLIC | flags, result)
    };
    let mut implied = Vec::new();
    let mut needs_constructor = !shape.is_interface() && members.methods_named(known().init).next().is_none();
    match shape.kind {
        ClassKind::Enum => {
            constructor.flags = Flags::PRIVATE | Flags::IMPLICIT;
            implied.push(method("values", Flags::STATIC, shape.this_type().array(), None));
            implied.push(method("valueOf", Flags::STATIC, shape.this_type(), Some(known().string)));
        }
        ClassKind::Record => {
            constructor.flags |= Flags::CANONICAL | Flags::COMPACT;
            needs_constructor = !members.methods.iter().any(|method| method.flags.contains(Flags::CANONICAL));
            implied.push(method("toString", Flags::FINAL, known().string, None));
            implied.push(method("hashCode", Flags::FINAL, Ty::INT, None));
            implied.push(method("equals", Flags::FINAL, Ty::BOOLEAN, Some(known().object)));
            let components = members.fields.iter().filter(|field| field.member.is_none());
            implied.extend(components.map(|field| method(&field.name, Flags::empty(), field.ty, None)));
            implied.retain(|implied| members.methods_named(implied.name).all(|it| it.params != implied.params));
        }
        _ => {}
    }
    implied.extend((needs_constructor && shape.nesting != crate::Nesting::Anonymous).then_some(constructor));
    members.methods.extend(implied.into_iter().map(Arc::new));
}
