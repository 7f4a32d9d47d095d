//! Lambdas and method references (JLS 15.13, 15.27).
//!
//! A body is checked once, as soon as its parameter types are known; the values that it returns wait
//! for their target like any operand. A method reference becomes the lambda that makes its call.

use std::cell::OnceCell;
use std::rc::Rc;

use base_db::TextRange;
use java_syntax::ast::{self, AstNode};
use java_syntax::{SyntaxKind, T};

use super::expressions::Receiver;
use super::overloads::{Invocation, Phase, Resolution};
use super::scope::{Entry, ScopeId};
use super::statements::{can_complete, is_statement_expression, own_statements};
use super::type_names::{Qualifier, is_var};
use super::{Checker, Operand, Poly, range_of};
use crate::relate::bounds::Bounds;
use crate::{ExprId, ExprKind, Lambda, LocalId, LocalKind, Name, Signature, Stmt, StmtKind, Ty, Types, known};

pub(super) struct Function {
    source: Source,
    scope: ScopeId,
    /// The values that the body returns, once it is checked.
    results: OnceCell<Vec<Operand>>,
}

enum Source {
    Lambda { syntax: ast::LambdaExpr, arity: usize, explicit: Option<Types>, fits_void: bool, fits_value: bool },
    Reference(Reference),
}

struct Reference {
    receiver: Receiver,
    name: Name,
    name_range: TextRange,
    type_args: Types,
    candidates: Vec<Signature>,
    is_exact: bool,
}

impl Function {
    /// Whether its parameter types are known without a target.
    pub(super) fn is_explicit(&self) -> bool {
        match &self.source {
            Source::Lambda { explicit, .. } => explicit.is_some(),
            Source::Reference(reference) => reference.is_exact,
        }
    }

    pub(super) fn results(&self) -> &[Operand] {
        self.results.get().map_or(&[], Vec::as_slice)
    }

    pub(super) fn exact_result(&self) -> Option<Ty> {
        match &self.source {
            Source::Reference(reference) if reference.is_exact => Some(reference.candidates[0].result),
            _ => None,
        }
    }

    /// Whether it could implement `signature`, going by shape alone (JLS 15.12.2.1).
    fn may_fit(&self, signature: &Signature) -> bool {
        let count = signature.params.len();
        match &self.source {
            &Source::Lambda { arity, fits_void, fits_value, .. } => {
                arity == count && if signature.result == Ty::VOID { fits_void } else { fits_value }
            }
            Source::Reference(reference) => {
                let takes = |it: &Signature| it.method.is_varargs() || it.params.len() + reference.skipped(it) == count;
                reference.candidates.is_empty() || reference.candidates.iter().any(takes)
            }
        }
    }
}

impl Reference {
    fn named_type(&self) -> Option<Ty> {
        if let Receiver::Name(Qualifier::Type(ty)) = self.receiver { Some(ty) } else { None }
    }

    /// One if the function's first parameter is the method's receiver.
    fn skipped(&self, signature: &Signature) -> usize {
        let method = &signature.method;
        usize::from(self.named_type().is_some() && !method.flags.is_static() && !method.is_constructor())
    }
}

impl Checker<'_> {
    fn function(&mut self, source: Source, range: TextRange) -> Operand {
        let function = Function { source, scope: self.scope, results: OnceCell::new() };
        Operand { id: self.invalid([], range), poly: Some(Rc::new(Poly::Function(function))) }
    }

    pub(super) fn lambda(&mut self, syntax: &ast::LambdaExpr) -> Operand {
        let params: Vec<_> = syntax.param_list().iter().flat_map(ast::ParamList::params).collect();
        let style = |param: &ast::Param| param.ty().map(|ty| is_var(&ty));
        if params.windows(2).any(|pair| style(&pair[0]) != style(&pair[1])) {
            self.error(
                "invalid-lambda",
                range_of(syntax),
                "a lambda's parameters must all have types, all `var`, or neither",
            );
        }
        let is_explicit = params.iter().all(|param| style(param) == Some(false));
        let explicit = is_explicit.then(|| params.iter().map(|param| self.param_type(param)).collect());
        let (fits_void, fits_value) = match (syntax.block(), syntax.expr()) {
            (Some(block), _) => {
                let returns = own_statements(block.syntax()).filter_map(ast::ReturnStmt::cast);
                let values: Vec<_> = returns.map(|stmt| stmt.expr().is_some()).collect();
                (
                    !values.contains(&true),
                    !values.contains(&false) && (!values.is_empty() || !can_complete(&block.into())),
                )
            }
            (None, expr) => (expr.is_none_or(|expr| is_statement_expression(&expr)), true),
        };
        let source = Source::Lambda { syntax: syntax.clone(), arity: params.len(), explicit, fits_void, fits_value };
        self.function(source, range_of(syntax))
    }

    pub(super) fn method_reference(&mut self, syntax: &ast::MethodRef) -> Operand {
        let (range, token) = (range_of(syntax), syntax.name());
        let is_new = token.as_ref().is_some_and(|token| token.kind() == T![new]);
        let receiver = match syntax.target() {
            Some(target) if is_new && target.syntax().kind() != SyntaxKind::TYPE_EXPR => {
                Receiver::Name(Qualifier::Type(self.named_class(target)))
            }
            target => match self.receiver(target) {
                Receiver::Name(Qualifier::Package(path)) => Receiver::Value(self.unknown_value(path, range)),
                receiver => receiver,
            },
        };
        let Some(token) = token else { return self.invalid([], range).into() };
        let name = if is_new { known().init } else { Name::of(&token) };
        let (_, site) = self.site_of(receiver);
        let type_args = self.type_args(syntax.type_args());
        let mut candidates = match site.element().filter(|_| is_new || &*name == "clone") {
            Some(_) => {
                let class = self.env.member_sources(site)[0];
                let method = super::signatures::implicit_method(class, &name, crate::Flags::PUBLIC, site);
                vec![Signature {
                    params: is_new.then_some(Ty::INT).into_iter().collect(),
                    ..Signature::declared(&method.into())
                }]
            }
            None if is_new => self.constructors(site, false, None),
            None => self.candidates(self.env.capture(site), name),
        };
        candidates.retain(|candidate| self.can_call(candidate, None));
        let is_raw = matches!(receiver, Receiver::Name(_)) && self.env.is_raw(site);
        let is_exact =
            matches!(&candidates[..], [only] if !is_raw && !only.method.is_varargs() && only.type_params.is_empty());
        let reference = Reference { receiver, name, name_range: token.text_range(), type_args, candidates, is_exact };
        self.function(Source::Reference(reference), range)
    }

    /// The parameterization of `target` that the function implements (JLS 15.27.3, 18.5.3).
    fn ground_target(&self, function: &Function, target: Ty) -> Ty {
        let (Source::Lambda { explicit: Some(params), .. }, Some(class)) = (&function.source, target.class_id()) else {
            return self.env.ground(target);
        };
        let own_type = self.env.shape(class).this_type();
        let declared = target.has_wildcard_args().then(|| self.env.function_type(own_type)).flatten();
        let written = |var: Ty| declared.iter().flat_map(|it| it.params.iter().zip(params)).find(|it| *it.0 == var);
        let argument = |(&arg, &var): (&Ty, &Ty)| written(var).filter(|_| arg.is_wildcard()).map_or(arg, |it| *it.1);
        self.env.ground(Ty::class(class, target.args().iter().zip(own_type.args()).map(argument)))
    }

    pub(super) fn constrain_function(
        &mut self,
        bounds: &mut Bounds,
        id: ExprId,
        function: &Function,
        target: Ty,
        defers: bool,
    ) -> bool {
        if target.is_error() || (defers && bounds.has(target)) {
            return true;
        }
        let target = bounds.apply(target);
        let ground = self.ground_target(function, target);
        let Some(signature) = self.env.function_type(ground) else { return bounds.has(target) };
        if !function.may_fit(&signature) || (defers && !function.is_explicit()) {
            return function.may_fit(&signature);
        }
        let env = &self.env;
        let params = match &function.source {
            Source::Reference(reference) if reference.is_exact => {
                let method = &reference.candidates[0];
                let (receiver, args) = signature.params.split_at(reference.skipped(method));
                return receiver
                    .iter()
                    .zip(reference.named_type())
                    .all(|(&given, ty)| bounds.compatible(env, given, ty))
                    && args.iter().zip(&method.params).all(|(&given, &param)| bounds.compatible(env, given, param))
                    && (signature.result == Ty::VOID
                        || bounds.compatible(env, env.capture(method.result), signature.result));
            }
            Source::Lambda { explicit: Some(params), .. } => {
                let fits =
                    params.iter().zip(&signature.params).all(|(&written, &param)| bounds.equal(env, written, param));
                if !fits || !bounds.subtype(env, ground, target) {
                    return false;
                }
                params
            }
            _ if !signature.params.iter().all(|param| param.is_proper()) => return true,
            _ => &signature.params,
        };
        self.check_function_body(id, function, params);
        let was_unchecked = bounds.is_unchecked;
        let holds = signature.result == Ty::VOID
            || function.results().iter().all(|result| self.constrain_returned(bounds, result, signature.result));
        bounds.is_unchecked = was_unchecked;
        holds
    }

    /// A returned value is in an assignment context, so constants may be narrowed.
    fn constrain_returned(&mut self, bounds: &mut Bounds, value: &Operand, target: Ty) -> bool {
        let expr = &self.body[value.id];
        match value.poly.as_deref() {
            None if bounds.apply(target).is_proper() => {
                self.env.is_assignable(expr.ty, expr.constant.as_ref(), bounds.apply(target))
            }
            Some(Poly::Branches(values)) => values.iter().all(|value| self.constrain_returned(bounds, value, target)),
            _ => self.constrain(bounds, value, target, Phase::Loose, true),
        }
    }

    pub(super) fn check_function_body(&mut self, id: ExprId, function: &Function, params: &[Ty]) {
        if function.results.get().is_some() {
            return;
        }
        let (slot, range) = (self.results.len(), self.body[id].range);
        self.results.push(Vec::new());
        let (params, bound, body) = self.in_scope(function.scope, |this| {
            this.push(Entry::Lambda(slot));
            match &function.source {
                Source::Lambda { syntax, explicit, .. } => {
                    let types =
                        explicit.as_deref().unwrap_or(params).iter().copied().chain(std::iter::repeat(Ty::ERROR));
                    let written = syntax.param_list().into_iter().flat_map(|list| list.params());
                    let locals = written.zip(types).map(|(param, ty)| this.parameter(&param, ty)).collect();
                    let body = match syntax.block() {
                        Some(block) => this.block(Some(block), range),
                        None => {
                            let value = this.operand(syntax.expr());
                            this.returning(slot, value)
                        }
                    };
                    (locals, None, body)
                }
                Source::Reference(reference) => {
                    let locals: Vec<_> = params.iter().map(|&ty| this.hidden_local(ty, range)).collect();
                    let (bound, call) = this.referenced_call(reference, &locals, range);
                    (locals, bound, this.returning(slot, call))
                }
            }
        });
        let is_reference = matches!(function.source, Source::Reference(_));
        let lambda =
            Lambda { is_reference, bound, params, body, result: Ty::ERROR, throws: smallvec::smallvec![Ty::ERROR] };
        self.body[id].kind = ExprKind::Lambda(Box::new(lambda));
        _ = function.results.set(std::mem::take(&mut self.results[slot]));
    }

    fn returning(&mut self, slot: usize, value: Operand) -> Stmt {
        let stmt = Stmt { kind: StmtKind::Return(Some(value.id)), range: self.body[value.id].range };
        self.results[slot].push(value);
        stmt
    }

    pub(super) fn hidden_local(&mut self, ty: Ty, range: TextRange) -> LocalId {
        self.new_local(Name::new("_"), ty, LocalKind::Parameter, TextRange::empty(range.start()))
    }

    pub(super) fn read(&mut self, local: LocalId) -> ExprId {
        let range = TextRange::empty(self.body[local].range.start());
        self.add(ExprKind::Local(local), self.env.capture(self.body[local].ty), range)
    }

    /// The call that a method reference stands for, and the local that holds its receiver (JLS 15.13.1).
    fn referenced_call(
        &mut self,
        reference: &Reference,
        params: &[LocalId],
        range: TextRange,
    ) -> (Option<(LocalId, ExprId)>, Operand) {
        let &Reference { name, name_range, .. } = reference;
        let args: Vec<_> = params.iter().map(|&param| Operand::from(self.read(param))).collect();
        let mut call =
            Invocation { name, name_range, range, type_args: reference.type_args.clone(), args, anonymous: None };
        let ty = match reference.receiver {
            Receiver::Name(Qualifier::Type(ty)) if !params.iter().any(|&param| self.body[param].ty.is_error()) => ty,
            Receiver::Value(value) => {
                let local = self.hidden_local(self.ty(value), range);
                let receiver = self.read(local);
                let result = self.instance_call(receiver, call);
                return (Some((local, value)), result);
            }
            Receiver::Super(..) => return (None, self.call_on(reference.receiver, call)),
            Receiver::Name(_) => return (None, self.invalid([], range).into()),
        };
        if name == known().init {
            let result = match (ty.element(), &call.args[..]) {
                (Some(_), [length]) => {
                    self.check_array_creation(ty, range);
                    let lengths = vec![self.assign(length, Ty::INT)];
                    self.add(ExprKind::NewArray(lengths), ty, range).into()
                }
                _ => self.instantiate(ty, self.env.is_raw(ty), None, call),
            };
            return (None, result);
        }
        let first = call.args.first().map(|first| (first.id, self.ty(first.id)));
        let instance =
            first.filter(|&(_, given)| given.is_reference() && self.env.is_subtype(given, self.env.erasure(ty)));
        let site =
            instance.and_then(|(_, given)| self.env.as_super(given, ty.class_id()?)).filter(|_| self.env.is_raw(ty));
        let site = self.env.capture(site.unwrap_or(ty));
        let mut finds = |candidates: &[Signature], args: &[Operand], is_static: bool| {
            matches!(self.resolve(candidates, &reference.type_args, args),
                Resolution::Found(found) if found.signature.method.flags.is_static() == is_static)
        };
        let is_array_method = ty.element().is_some();
        let as_static = !is_array_method && finds(&reference.candidates, &call.args, true);
        let is_plain_instance = instance.is_some() && finds(&reference.candidates, &call.args[1..], false);
        let Some((receiver, _)) = instance.filter(|_| is_plain_instance || !as_static) else {
            if as_static && !ty.args().is_empty() {
                self.error(
                    "wrong-type-arguments",
                    name_range,
                    format!("`{name}` is static, so its class takes no type arguments here"),
                );
            }
            return (None, self.call_on(reference.receiver, call));
        };
        if as_static {
            let message = format!("`{ty}::{name}` could be the static method or the instance method");
            self.error_with_help("ambiguous-call", name_range, message, "write a lambda");
        }
        self.body[receiver].ty = site;
        call.args.remove(0);
        (None, self.instance_call(receiver, call))
    }

    fn instance_call(&mut self, receiver: ExprId, call: Invocation) -> Operand {
        let (name, name_range) = (call.name, call.name_range);
        let result = self.call_on(Receiver::Value(receiver), call);
        if matches!(&self.body[result.id].kind, ExprKind::Call(call) if call.method.flags.is_static()) {
            self.error("static-context", name_range, format!("`{name}` is static, so it takes no receiver"));
        }
        result
    }

    pub(super) fn finish_function(&mut self, id: ExprId, function: &Function, target: Option<Ty>, solved: &Bounds) {
        let range = self.body[id].range;
        let ground = target.map(|target| self.ground_target(function, target));
        let signature = ground.and_then(|ground| self.env.function_type(ground));
        let problem = match (target, &signature, &function.source) {
            (None, ..) => Some("a lambda or method reference needs a functional interface as its target".to_owned()),
            (Some(target), None, _) => Some(format!("`{target}` is not a functional interface")),
            (Some(target), Some(signature), Source::Lambda { arity, explicit, .. }) => {
                let count = signature.params.len();
                let differs = |(written, param): (&Ty, &Ty)| written != param && !written.has_error();
                if *arity != count || explicit.as_ref().is_some_and(|it| it.iter().zip(&signature.params).any(differs))
                {
                    Some(format!("`{target}` takes ({})", itertools::join(&signature.params, ", ")))
                } else if !signature.type_params.is_empty() {
                    Some(format!("the method of `{target}` is generic, so a lambda cannot implement it"))
                } else if !function.may_fit(signature) && signature.result == Ty::VOID {
                    Some(format!("`{target}` gives no value, but this lambda does"))
                } else {
                    (!function.may_fit(signature)).then(|| format!("this lambda must return `{}`", signature.result))
                }
            }
            _ => None,
        };
        let signature = signature.filter(|_| problem.is_none());
        ground.filter(|_| signature.is_some()).into_iter().for_each(|ground| self.check_site_access(ground, range));
        if let Some(problem) = problem.filter(|_| !target.is_some_and(Ty::has_error)) {
            self.error("invalid-lambda", range, problem);
        }
        let params = signature.as_ref().map_or_else(|| smallvec::smallvec![Ty::ERROR], |it| it.params.clone());
        if signature.is_some() || matches!(function.source, Source::Lambda { .. }) {
            self.check_function_body(id, function, &params);
        }
        let result = signature.as_ref().map_or(Ty::ERROR, |signature| signature.result);
        for value in function.results() {
            if result == Ty::VOID { _ = self.finish(value, None) } else { self.assign_within(value, result, solved) }
        }
        let expr = &mut self.body[id];
        if let (ExprKind::Lambda(lambda), Some(signature), Some(ground)) = (&mut expr.kind, signature, ground) {
            (lambda.result, lambda.throws, expr.ty) = (result, signature.throws, ground);
        }
    }
}
