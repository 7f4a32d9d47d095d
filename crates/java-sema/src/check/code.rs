//! Checks the code in a class's members, and declares local and anonymous classes.

use std::sync::Arc;

use base_db::TextRange;
use java_syntax::SyntaxKind;
use java_syntax::ast::{self, AstNode};

use super::scope::{Entry, MemberKind};
use super::signatures::implicit_method;
use super::{Checker, range_of};
use crate::outline::{ClassSyntax, modifier_flags};
use crate::{
    ClassId, ClassKind, Code, Constant, Field, Flags, Header, LocalClass, LocalKind, Members, Method, Name, Nesting,
    Stmt, StmtKind, Symbol, Ty, flow, known, limits,
};

/// Whether the expression is made only of what constant expressions may hold.
fn looks_constant(expr: &ast::Expr) -> bool {
    use SyntaxKind::*;
    expr.syntax().descendants().all(|node| {
        matches!(
            node.kind(),
            LITERAL | NAME_EXPR | FIELD_EXPR | PAREN_EXPR | PREFIX_EXPR | BINARY_EXPR | CONDITIONAL_EXPR
        ) || matches!(node.kind(), CAST_EXPR | PRIMITIVE_TYPE | CLASS_TYPE)
    })
}

impl Checker<'_> {
    /// Checks one member of a top-level or member class. Without syntax, its implicit constructor.
    pub(crate) fn check_member(&mut self, class: ClassId, member: Option<(u32, ast::Member)>) {
        self.checks_bounds = true;
        self.local_prefix = format!("{}${}", class.name(), member.as_ref().map_or(0, |(index, _)| *index));
        self.enter_outer_classes(class);
        self.push(Entry::Class(class));
        self.body.code = match member {
            Some((index, member)) => self.member_code(class, index, &member),
            None => self.implicit_constructor(class, TextRange::default()),
        };
        let diagnostics = flow::check_body(&self.env, &self.body, &self.captures);
        self.body.diagnostics.extend(diagnostics);
    }

    fn member_code(&mut self, class: ClassId, index: u32, member: &ast::Member) -> Code {
        let members = self.env.members(class);
        let first_field = members.fields.iter().take_while(|field| field.member < Some(index)).count();
        self.scoped(|this| match member {
            ast::Member::MethodDecl(decl) => match members.methods.iter().find(|it| it.member == Some(index)) {
                Some(method) => this.method_code(method, decl),
                None => Code::None,
            },
            ast::Member::FieldDecl(decl) => {
                let declared = decl.declarators().zip(members.fields.iter().enumerate().skip(first_field));
                let values = declared.filter_map(|(declarator, (position, field))| {
                    let value = declarator.initializer()?;
                    let value = this.initializing(field.flags, position, |this| this.assigned(Some(value), field.ty));
                    Some((Arc::clone(field), value))
                });
                Code::Fields(values.collect())
            }
            ast::Member::EnumConstant(constant) => {
                let Some(field) = members.fields.get(first_field) else { return Code::None };
                let value = this.initializing(field.flags, first_field, |this| this.enum_constant(class, constant));
                Code::Fields(vec![(Arc::clone(field), value)])
            }
            ast::Member::Initializer(decl) => {
                let flags = modifier_flags(decl.modifiers());
                let block = this.initializing(flags, first_field, |this| this.block(decl.block(), range_of(decl)));
                Code::Initializer { is_static: flags.is_static(), block }
            }
            ast::Member::ClassDecl(_) => Code::None,
        })
    }

    fn initializing<R>(&mut self, flags: Flags, next_field: usize, check: impl FnOnce(&mut Self) -> R) -> R {
        self.scoped(|this| {
            this.push(Entry::Member { is_static: flags.is_static(), kind: MemberKind::Initializer { next_field } });
            check(this)
        })
    }

    /// The value of `field`, if its initializer is a constant expression. The class must be in scope.
    fn field_value(&mut self, field: &Field, member: &ast::Member) -> Option<Constant> {
        let ast::Member::FieldDecl(decl) = member else { return None };
        let declarator = decl.declarators().find(|it| it.name().is_some_and(|name| Name::of(&name) == field.name))?;
        let value = declarator.initializer().filter(looks_constant)?;
        let reported = (self.body.diagnostics.len(), self.body.references.len());
        let value = self.initializing(field.flags, usize::MAX, |this| this.assigned(Some(value), field.ty));
        self.body.diagnostics.truncate(reported.0);
        self.body.references.truncate(reported.1);
        self.constant_as(value, field.ty)
    }

    pub(crate) fn member_field_value(&mut self, field: &Field, member: &ast::Member) -> Option<Constant> {
        self.enter_outer_classes(field.class);
        self.push(Entry::Class(field.class));
        self.field_value(field, member)
    }

    fn enter_method(&mut self, method: &Arc<Method>) {
        self.push(Entry::Member { is_static: method.flags.is_static(), kind: MemberKind::Method(Arc::clone(method)) });
        method.type_params.iter().for_each(|param| self.push(Entry::TypeVar(param.var)));
    }

    /// The parameters of a constructor that does not write them.
    fn implied_params(&mut self, method: &Method, range: TextRange) -> Vec<crate::LocalId> {
        let declare = |(&name, &ty)| {
            let local = self.new_local(name, ty, LocalKind::Parameter, range);
            self.push(Entry::Local(local));
            local
        };
        method.param_names.iter().zip(&method.params).map(declare).collect()
    }

    fn method_code(&mut self, method: &Arc<Method>, decl: &ast::MethodDecl) -> Code {
        let name_range = decl.name().map_or(range_of(decl), |name| name.text_range());
        self.enter_method(method);
        let params = match decl.param_list() {
            Some(list) => list.params().zip(&method.params).map(|(param, &ty)| self.parameter(&param, ty)).collect(),
            None => self.implied_params(method, name_range),
        };
        self.body.parameters.push((Arc::clone(method), Vec::clone(&params)));
        let Some(body) = decl.body() else { return Code::None };
        let block = match method.is_constructor() {
            true => self.constructor_body(method, &body, name_range),
            false => self.block(Some(body), name_range),
        };
        Code::Method { method: Arc::clone(method), params, block }
    }

    pub(super) fn parameter(&mut self, param: &ast::Param, ty: Ty) -> crate::LocalId {
        let local = self.named_local(param.name(), ty, LocalKind::Parameter, range_of(param));
        self.body.locals[local.0 as usize].is_final =
            self.variable_modifiers(param.modifiers(), "PARAMETER", Some(&crate::Symbol::Local(local)));
        self.bind(local);
        local
    }

    fn constructor_body(&mut self, method: &Method, body: &ast::Block, name_range: TextRange) -> Stmt {
        let call_in = |stmt: &ast::Stmt| match stmt {
            ast::Stmt::ExprStmt(stmt) => stmt.syntax().children().find_map(ast::ConstructorCall::cast),
            _ => None,
        };
        let explicit = body.stmts().find_map(|stmt| call_in(&stmt));
        let keyword = explicit.as_ref().and_then(ast::ConstructorCall::keyword).map(|keyword| keyword.kind());
        let problem = match (self.env.shape(method.class).kind, method.flags.contains(Flags::CANONICAL), keyword) {
            (_, true, Some(_)) => Some("a canonical constructor cannot call another constructor"),
            (ClassKind::Record, false, None | Some(SyntaxKind::SUPER_KW)) => {
                Some("a record's other constructors must call `this(…)`")
            }
            (ClassKind::Enum, _, Some(SyntaxKind::SUPER_KW)) => Some("an enum's constructor cannot call `super(…)`"),
            _ => None,
        };
        problem.into_iter().for_each(|problem| self.error("invalid-constructor", name_range, problem));
        let mut stmts = Vec::new();
        match explicit {
            Some(_) => self.push(Entry::Construction { is_early: true }),
            None => stmts.extend(self.implicit_super_call(method.class, name_range)),
        }
        for stmt in body.stmts() {
            match explicit.as_ref().filter(|&call| call_in(&stmt).as_ref() == Some(call)) {
                Some(call) => {
                    let call = self.constructor_call(method.class, call);
                    stmts.push(Stmt { kind: StmtKind::Expr(call), range: range_of(&stmt) });
                    self.push(Entry::Construction { is_early: false });
                }
                None => self.statement(&stmt, &mut stmts),
            }
        }
        Stmt { kind: StmtKind::Block(stmts), range: range_of(body) }
    }

    fn implicit_constructor(&mut self, class: ClassId, range: TextRange) -> Code {
        let members = self.env.members(class);
        let Some(method) = members.methods_named(known().init).find(|it| it.member.is_none()) else {
            return Code::None;
        };
        self.scoped(|this| {
            this.enter_method(method);
            let params = this.implied_params(method, range);
            let block =
                Stmt { kind: StmtKind::Block(this.implicit_super_call(class, range).into_iter().collect()), range };
            Code::Method { method: Arc::clone(method), params, block }
        })
    }

    fn local_class_id(&mut self, name: &str) -> ClassId {
        self.local_classes += 1;
        ClassId::new(&format!("{}-{}{name}", self.local_prefix, self.local_classes))
    }

    pub(super) fn local_class(&mut self, decl: &ast::ClassDecl) -> Option<ClassId> {
        let name = Name::of(&decl.name()?);
        let is_duplicate = self.in_member(|entry| matches!(entry, Entry::LocalClass(other, _) if *other == name));
        let class = ClassSyntax(decl.syntax().clone());
        if is_duplicate {
            self.error(
                "duplicate-declaration",
                class.name_range(),
                format!("a class named `{name}` is already in scope"),
            );
        }
        let id = self.local_class_id(&name);
        self.push(Entry::LocalClass(name, id));
        self.declare_classes(id, class, None);
        Some(id)
    }

    /// Declares `new supertype(…) { … }`, and returns its constructor, which passes on to `inherited`.
    pub(super) fn anonymous_class(&mut self, body: &ast::ClassBody, supertype: Ty, inherited: &Method) -> Arc<Method> {
        let id = self.local_class_id("");
        let constructor = Arc::new(Method {
            params: inherited.params.iter().map(|&ty| self.env.erasure(ty)).collect(),
            param_names: inherited.param_names.clone(),
            ..implicit_method(id, &known().init, Flags::empty(), Ty::VOID)
        });
        self.declare_classes(id, ClassSyntax(body.syntax().clone()), Some((supertype, Arc::clone(&constructor))));
        constructor
    }

    fn declare_classes(&mut self, id: ClassId, syntax: ClassSyntax, anonymous: Option<(Ty, Arc<Method>)>) {
        let nesting = if anonymous.is_some() { Nesting::Anonymous } else { Nesting::Local };
        let mut classes = Vec::new();
        syntax.collect(id, nesting, self.class().map(|outer| self.env.shape(outer)).as_deref(), &mut classes);
        let (mut headers, no_members) = (vec![Arc::<Header>::default(); classes.len()], Arc::<Members>::default());
        classes.iter().for_each(|(shape, _)| self.env.define_local(shape, &headers[0], &no_members));
        let checks_bounds = std::mem::replace(&mut self.checks_bounds, false);
        let reported = (self.body.diagnostics.len(), self.body.references.len());
        for ((shape, syntax), slot) in classes.iter().zip(&mut headers) {
            let mut header = self.around_local(id, shape.id, |this| this.header(shape, syntax));
            match anonymous.as_ref().filter(|_| shape.id == id).map(|(supertype, _)| *supertype) {
                Some(ty) if ty.class_id().is_some_and(|id| self.env.shape(id).is_interface()) => {
                    header.interfaces.push(ty)
                }
                Some(ty) => header.superclass = Some(ty),
                None => {}
            }
            *slot = Arc::new(header);
            self.env.define_local(shape, slot, &no_members);
        }
        let mut refusals = Vec::new();
        for ((shape, syntax), slot) in classes.iter().zip(&mut headers) {
            if let Some(problem) = limits::of_class(&self.env, shape.id) {
                refusals.push((syntax.name_range(), problem));
                *slot = Arc::new(Header { superclass: Some(Ty::ERROR), interfaces: Vec::new(), ..Header::clone(slot) });
                self.env.define_local(shape, slot, &no_members);
            }
        }
        for ((shape, syntax), header) in classes.iter().zip(&headers) {
            let mut members = self.around_local(id, shape.id, |this| this.members(shape, syntax));
            members.methods.extend(anonymous.iter().filter(|_| shape.id == id).map(|(_, it)| Arc::clone(it)));
            self.env.define_local(shape, header, &Arc::new(members.clone()));
            self.around_local(id, shape.id, |this| this.local_constants(shape, header, members, syntax));
        }
        // `check_class` resolves the signatures again, now with their bounds, and reports on them.
        self.body.diagnostics.truncate(reported.0);
        self.body.references.truncate(reported.1);
        self.checks_bounds = checks_bounds;
        refusals.into_iter().for_each(|(range, problem)| self.error(limits::CODE, range, problem));
        let first_class = self.body.classes.len();
        for ((shape, syntax), header) in classes.iter().zip(headers) {
            let (members, name_range) = (self.env.members(shape.id), syntax.name_range());
            let shape = Arc::clone(shape);
            self.body.classes.push(LocalClass { shape, header, members, code: Vec::new(), name_range });
        }
        for (index, (shape, syntax)) in classes.iter().enumerate() {
            self.body.classes[first_class + index].code = self.around_local(id, shape.id, |this| {
                this.check_class(shape, syntax);
                this.push(Entry::Class(shape.id));
                let members = (0..).zip(syntax.members());
                let mut code: Vec<_> = members.map(|(index, it)| this.member_code(shape.id, index, &it)).collect();
                if shape.nesting != Nesting::Anonymous {
                    code.push(this.implicit_constructor(shape.id, syntax.name_range()));
                }
                code
            });
        }
    }

    fn local_constants(
        &mut self,
        shape: &Arc<crate::Shape>,
        header: &Arc<Header>,
        mut members: Members,
        syntax: &ClassSyntax,
    ) {
        self.push(Entry::Class(shape.id));
        for position in 0..members.fields.len() {
            let field = Arc::clone(&members.fields[position]);
            let member =
                field.member.filter(|_| field.flags.is_final()).and_then(|it| syntax.members().nth(it as usize));
            if let Some(value) = member.and_then(|member| self.field_value(&field, &member)) {
                Arc::make_mut(&mut members.fields[position]).constant = Some(value);
                self.env.define_local(shape, header, &Arc::new(members.clone()));
            }
        }
    }

    /// Runs `check` in the scope where `class` is declared: it is the local class `root`, or is inside it.
    fn around_local<R>(&mut self, root: ClassId, class: ClassId, check: impl FnOnce(&mut Self) -> R) -> R {
        let inside: Vec<_> = self.env.enclosing_classes(class).take_while(|&outer| outer != root).collect();
        self.scoped(|this| {
            let outer = inside.iter().rev().filter_map(|&inner| this.env.shape(inner).outer).collect::<Vec<_>>();
            outer.into_iter().for_each(|outer| this.push(Entry::Class(outer)));
            check(this)
        })
    }

    pub(super) fn declare_member(&mut self, member: &ast::Member, index: u32, members: &Members) {
        let mut fields = members.fields.iter().filter(|field| field.member == Some(index)).cloned().map(Symbol::Field);
        let names: Vec<_> = match member {
            ast::Member::FieldDecl(decl) => decl.declarators().map(|declarator| declarator.name()).collect(),
            ast::Member::EnumConstant(constant) => vec![constant.name()],
            _ => Vec::new(),
        };
        names.into_iter().zip(&mut fields).for_each(|(name, symbol)| self.declare(name, symbol));
    }
}
