//! Method calls, `new` and constructor calls: which overloads compete, and on what receiver.

use std::sync::Arc;

use base_db::TextRange;
use java_syntax::T;
use java_syntax::ast;

use super::expressions::{Receiver, class_of};
use super::overloads::{Invocation, Selected};
use super::type_names::{Qualifier, is_diamond};
use super::{Checker, Operand, range_of};
use crate::{
    Call, ClassId, ClassKind, ExprId, ExprKind, Flags, Method, Name, Signature, Stmt, StmtKind, Ty, TyKind, Types,
    known,
};

type Arguments = (Option<ast::TypeArgs>, Option<ast::ArgList>);

#[derive(Clone, Copy, PartialEq)]
enum CallKind {
    Method,
    New,
    Constructor,
}

impl Checker<'_> {
    fn invocation(&mut self, name: Name, name_range: TextRange, range: TextRange, parts: Arguments) -> Invocation {
        let type_args = self.type_args(parts.0);
        if type_args.iter().any(|arg| arg.is_wildcard()) {
            self.error("wrong-type-arguments", name_range, "a call's type argument cannot be a wildcard");
        }
        let args = parts.1.iter().flat_map(ast::ArgList::args).map(|arg| self.operand(Some(arg))).collect();
        Invocation { name, name_range, range, type_args, args, anonymous: None }
    }

    pub(super) fn method_call(&mut self, syntax: &ast::CallExpr) -> Operand {
        let (range, receiver) = (range_of(syntax), syntax.receiver());
        let Some(token) = syntax.name() else { return self.invalid([], range).into() };
        let receiver = receiver.map(|syntax| match self.receiver(Some(syntax.clone())) {
            Receiver::Name(Qualifier::Package(path)) => Receiver::Value(self.unknown_value(path, range_of(&syntax))),
            receiver => receiver,
        });
        let call =
            self.invocation(Name::of(&token), token.text_range(), range, (syntax.type_args(), syntax.arg_list()));
        match receiver {
            Some(receiver) => self.call_on(receiver, call),
            None => self.unqualified_call(call),
        }
    }

    pub(super) fn candidates(&self, site: Ty, name: Name) -> Vec<Signature> {
        let mut found: Vec<Signature> = Vec::new();
        let sources = self.env.member_sources(site);
        let is_intersection = sources.len() > 1;
        for class in sources {
            for method in self.env.methods_named(class, name).iter() {
                let overrides = |first: &Arc<Method>, second: &Arc<Method>| {
                    first.params == second.params && self.env.is_subclass(first.class, second.class)
                };
                if is_intersection && found.iter().any(|other| overrides(&other.method, method)) {
                    continue;
                }
                found.retain(|other| !(is_intersection && overrides(method, &other.method)));
                let mut signature = self.env.signature(site, method);
                if &*name == "getClass" && method.params.is_empty() {
                    signature.result = class_of(Ty::new(TyKind::Extends(self.env.erasure(site))));
                }
                found.push(signature);
            }
        }
        found
    }

    fn unqualified_call(&mut self, call: Invocation) -> Operand {
        let name = call.name;
        let has_member = |class: ClassId| {
            self.env.methods_named(class, name).iter().any(|it| self.env.is_inherited(class, it.class, it.flags))
        };
        let found = self.enclosing_classes().find(|&(class, _)| has_member(class));
        let mut candidates = match found {
            Some((class, _)) => self.candidates(self.env.shape(class).this_type(), name),
            None => self.imported_methods(name).iter().map(Signature::declared).collect(),
        };
        if let Some((class, _)) = found {
            candidates.retain(|it| self.env.is_inherited(class, it.method.class, it.method.flags));
        } else if candidates.is_empty() {
            let classes: Vec<_> = self.enclosing_classes().map(|(class, _)| class).collect();
            let hidden = classes.iter().find_map(|&class| self.env.methods_named(class, name).first().cloned());
            if let Some(method) = hidden {
                self.inaccessible(&format!("`{method}`"), method.class, method.flags, call.name_range);
            } else if !self.has_broken_import(name) {
                self.unknown_method(&classes, &call, format!("cannot find the method `{name}`"));
            }
            return self.abandon(None, call);
        }
        let Some(selected) = self.choose(candidates, None, &call) else { return self.abandon(None, call) };
        let receiver = found.filter(|_| !selected.signature.method.flags.is_static());
        let receiver =
            receiver.map(|(class, reach)| self.this_of(class, reach, call.name_range, &|| format!("`{name}`")));
        self.bind_call(CallKind::Method, selected, receiver, false, call)
    }

    fn unknown_method(&mut self, classes: &[ClassId], call: &Invocation, message: String) {
        if !classes.iter().any(|&class| self.env.has_unknown_ancestor(class)) {
            let names: Vec<_> = classes.iter().flat_map(|&class| self.env.method_names(class, |_| true)).collect();
            self.unknown_name("unknown-method", call.name_range, call.name, message, &names);
        }
    }

    pub(super) fn call_on(&mut self, receiver: Receiver, call: Invocation) -> Operand {
        let (value, site) = self.site_of(receiver);
        let (name, bound) = (call.name, self.env.upper_bound(site));
        if let Some(array) = value.filter(|_| &*name == "clone" && call.args.is_empty() && bound.element().is_some()) {
            return self.add(ExprKind::ArrayClone(array), bound, call.range).into();
        }
        let site = if bound.has_wildcard_args() { self.env.capture(bound) } else { site };
        let candidates = self.candidates(site, name);
        if candidates.is_empty() {
            if !bound.is_error() {
                self.unknown_method(&self.env.member_sources(site), &call, format!("`{site}` has no method `{name}`"));
            }
            return self.abandon(value, call);
        }
        value.into_iter().for_each(|_| self.check_site_access(site, call.name_range));
        let is_super = matches!(receiver, Receiver::Super(..));
        let Some(selected) = self.choose(candidates, Some(site).filter(|_| !is_super), &call) else {
            return self.abandon(value, call);
        };
        let method = &selected.signature.method;
        let problem = match (value, method.flags.is_static()) {
            (None, false) => Some(("static-context", "is not static, so it needs an instance")),
            (Some(_), true) if self.env.shape(method.class).is_interface() => {
                Some(("static-context", "is a static method of an interface, so call it through the interface's name"))
            }
            _ if is_super && method.flags.is_abstract() => {
                Some(("abstract-call", "is abstract, so `super` cannot call it"))
            }
            _ if method.flags.is_private() && !is_super && site.class_id() != Some(method.class) => {
                Some(("inaccessible", "is private, so it is not inherited"))
            }
            _ => None,
        };
        if let Some((code, problem)) = problem {
            self.error(code, call.name_range, format!("`{method}` {problem}"));
        }
        self.bind_call(CallKind::Method, selected, value, is_super, call)
    }

    /// Gives up on a call, but still checks its arguments.
    pub(super) fn abandon(&mut self, receiver: Option<ExprId>, call: Invocation) -> Operand {
        let args: Vec<_> = call.args.iter().map(|arg| self.finish(arg, Some(Ty::ERROR))).collect();
        if let Some(body) = &call.anonymous {
            let constructor = super::signatures::implicit_method(ClassId::new(""), "", Flags::empty(), Ty::VOID);
            self.anonymous_class(body, Ty::ERROR, &constructor);
        }
        self.invalid(receiver.into_iter().chain(args), call.range).into()
    }

    fn bind_call(
        &mut self,
        kind: CallKind,
        selected: Selected,
        receiver: Option<ExprId>,
        is_super: bool,
        call: Invocation,
    ) -> Operand {
        let signature = &selected.signature;
        let bound = Call {
            method: Arc::clone(&signature.method),
            receiver,
            args: call.args.iter().map(|arg| arg.id).collect(),
            throws: signature.throws.iter().copied().filter(|ty| ty.is_proper()).collect(),
            is_super,
            inherited: None,
            name_range: call.name_range,
        };
        let kind = match kind {
            CallKind::Method => ExprKind::Call,
            CallKind::New => ExprKind::New,
            CallKind::Constructor => ExprKind::ConstructorCall,
        };
        let id = self.add(kind(Box::new(bound)), Ty::ERROR, call.range);
        self.pend_call(id, selected, call)
    }

    pub(super) fn new_expr(&mut self, syntax: &ast::NewExpr) -> Operand {
        let (range, outer) = (range_of(syntax), syntax.outer().map(|outer| self.value(Some(outer))));
        let Some(ast::Type::ClassType(written)) = syntax.ty() else {
            return self.misplaced(range, "`new` needs a class, or `[` for an array").into();
        };
        let name_range = written.name().map_or(range, |name| name.text_range());
        let ty = match (outer.map(|outer| self.env.upper_bound(self.ty(outer))), written.name()) {
            (Some(outer), Some(name)) => {
                let inner = self.member_type(outer, Name::of(&name), name_range);
                self.parameterize(inner, Some(outer), &written)
            }
            _ => self.class_type(&written),
        };
        let mut call = self.invocation(known().init, name_range, range, (syntax.type_args(), syntax.arg_list()));
        call.anonymous = syntax.body();
        self.instantiate(ty, is_diamond(&written), outer, call)
    }

    /// `new ty(…)`. With `infers`, the class's type arguments are inferred.
    pub(super) fn instantiate(&mut self, ty: Ty, infers: bool, outer: Option<ExprId>, call: Invocation) -> Operand {
        let shape = ty.class_id().map(|class| self.env.shape(class));
        let is_anonymous = call.anonymous.is_some();
        let problem = match &shape {
            _ if ty.is_error() => return self.abandon(outer, call),
            None => Some("is not a class, so it cannot be instantiated"),
            Some(shape) if shape.kind == ClassKind::Enum => Some("is an enum, so its constants are its only instances"),
            Some(shape) if shape.flags.is_abstract() && !is_anonymous => {
                Some("is abstract, so it cannot be instantiated")
            }
            Some(shape) if is_anonymous && shape.flags.intersects(Flags::FINAL | Flags::SEALED) => {
                Some("is final or sealed, so an anonymous class cannot extend it")
            }
            Some(shape) if ty.args().iter().skip(shape.outer_type_vars).any(|arg| arg.is_wildcard()) => {
                Some("has a wildcard, so it cannot be instantiated")
            }
            Some(_) if infers && !call.type_args.is_empty() => {
                Some("cannot have both `<>` and a constructor's type arguments")
            }
            Some(_) => None,
        };
        if let Some(problem) = problem {
            self.error("invalid-instantiation", call.name_range, format!("`{ty}` {problem}"));
            return self.abandon(outer, call);
        }
        let outer = self.outer_instance(ty, outer, call.name_range, false);
        self.construct(CallKind::New, ty, infers, outer, call)
    }

    pub(super) fn constructors(&self, ty: Ty, infers: bool, outer: Option<Ty>) -> Vec<Signature> {
        let Some(class) = ty.class_id() else { return Vec::new() };
        let shape = self.env.shape(class);
        let outer_args = self.outer_type_args(class, outer);
        let infers = infers && outer_args.len() == shape.outer_type_vars;
        let ty = if infers { Ty::class(class, outer_args.iter().chain(shape.own_type_vars()).copied()) } else { ty };
        let members =
            self.env.members(if shape.is_interface() { self.env.member_sources(known().object)[0] } else { class });
        let signature = |method| {
            let mut signature = Signature { result: ty, ..self.env.signature(ty, method) };
            if infers {
                signature.type_params.splice(0..0, self.env.header(class).type_params.iter().cloned());
            }
            signature
        };
        members.methods_named(known().init).map(signature).collect()
    }

    fn construct(&mut self, kind: CallKind, ty: Ty, infers: bool, outer: Option<ExprId>, call: Invocation) -> Operand {
        let candidates = self.constructors(ty, infers, outer.map(|outer| self.ty(outer)));
        // A protected constructor serves subclasses only to make their own instances.
        let is_for_subclass = call.anonymous.is_some() || kind == CallKind::Constructor;
        match self.choose(candidates, Some(ty).filter(|_| !is_for_subclass), &call) {
            Some(selected) => self.bind_call(kind, selected, outer, false, call),
            None => self.abandon(outer, call),
        }
    }

    /// The enclosing instance for a new instance of `ty`, if it is an inner member class.
    fn outer_instance(&mut self, ty: Ty, written: Option<ExprId>, range: TextRange, skips_own: bool) -> Option<ExprId> {
        let class = ty.class_id()?;
        let Some(owner) = self.env.shape(class).outer_instance() else {
            if written.is_some() {
                self.error(
                    "invalid-instantiation",
                    range,
                    format!("`{class}` is not an inner class, so it has no outer instance"),
                );
            }
            self.check_local_class_reach(class, range);
            return None;
        };
        if let Some(written) = written {
            if self.env.as_super(self.ty(written), owner).is_none() && !self.ty(written).is_error() {
                self.error("type-mismatch", range, format!("the outer instance must be a `{owner}`"));
            }
            return Some(written);
        }
        let flags = self.env.shape(class).flags;
        let has_member = |outer| self.env.is_subclass(outer, owner) && self.env.is_inherited(outer, owner, flags);
        let around = || self.enclosing_classes().skip(skips_own.into());
        let found = around().find(|&(outer, reach)| has_member(outer) && !reach.is_static);
        let found = found.or_else(|| around().find(|&(outer, _)| self.env.is_subclass(outer, owner)));
        let Some((outer, reach)) = found else {
            let message = format!("`{class}` is an inner class, so it needs an instance of `{owner}`");
            self.error_with_help("static-context", range, message, "make the class `static`, or write `outer.new …`");
            return None;
        };
        Some(self.this_of(outer, reach, range, &|| format!("the inner class `{class}`")))
    }

    /// A local class may capture variables, which a static class inside their scope cannot supply.
    fn check_local_class_reach(&mut self, class: ClassId, range: TextRange) {
        let is_declaration = |entry: &_| matches!(entry, super::scope::Entry::LocalClass(_, local) if *local == class);
        let is_cut_off = self.entries().any(|(entry, reach)| is_declaration(entry) && reach.is_static);
        if is_cut_off && !self.env.shape(class).flags.is_static() {
            self.error(
                "static-context",
                range,
                format!("the local class `{class}` cannot be instantiated from static code"),
            );
        }
    }

    pub(super) fn enum_constant(&mut self, class: ClassId, syntax: &ast::EnumConstant) -> ExprId {
        let name_range = syntax.name().map_or(range_of(syntax), |name| name.text_range());
        let mut call = self.invocation(known().init, name_range, range_of(syntax), (None, syntax.arg_list()));
        call.anonymous = syntax.body();
        if call.anonymous.is_none() {
            self.require_implemented(class, name_range);
        }
        let operand = self.construct(CallKind::New, Ty::raw(class), false, None, call);
        self.body.references.retain(|reference| reference.range != name_range);
        self.finish(&operand, None)
    }

    pub(super) fn constructor_call(&mut self, class: ClassId, syntax: &ast::ConstructorCall) -> ExprId {
        let outer = syntax.outer().map(|outer| self.value(Some(outer)));
        let (keyword, range) = (syntax.keyword(), range_of(syntax));
        let name_range = keyword.as_ref().map_or(range, |keyword| keyword.text_range());
        let call = self.invocation(known().init, name_range, range, (syntax.type_args(), syntax.arg_list()));
        if keyword.is_some_and(|keyword| keyword.kind() == T![super]) {
            return self.super_call(class, outer, call);
        }
        let operand = self.construct(CallKind::Constructor, self.env.shape(class).this_type(), false, None, call);
        self.finish(&operand, None)
    }

    pub(super) fn implicit_super_call(&mut self, class: ClassId, range: TextRange) -> Option<Stmt> {
        self.env.header(class).superclass?;
        let (call, references) =
            (self.invocation(known().init, range, range, (None, None)), self.body.references.len());
        let call = self.super_call(class, None, call);
        self.body.references.truncate(references);
        Some(Stmt { kind: StmtKind::Expr(call), range })
    }

    fn super_call(&mut self, class: ClassId, outer: Option<ExprId>, call: Invocation) -> ExprId {
        let superclass = self.env.header(class).superclass.unwrap_or(Ty::ERROR);
        let is_enum = self.env.shape(class).kind == ClassKind::Enum;
        // The name and the ordinal are passed along without being written.
        let operand = match self.constructors(superclass, false, None).pop() {
            Some(signature) if is_enum => {
                let selected = Selected::plain(Signature { params: Types::new(), ..signature });
                self.bind_call(CallKind::Constructor, selected, None, true, Invocation { args: Vec::new(), ..call })
            }
            Some(_) => {
                let outer = self.outer_instance(superclass, outer, call.name_range, true);
                self.construct(CallKind::Constructor, superclass, false, outer, call)
            }
            None => self.abandon(outer, call),
        };
        self.finish(&operand, None)
    }
}
