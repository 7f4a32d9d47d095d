//! Expressions other than calls, lambdas and operators: names, literals, fields, arrays and casts.

use std::rc::Rc;
use std::sync::Arc;

use base_db::TextRange;
use java_syntax::ast::{self, AstNode};
use java_syntax::literal::{self, Number};
use java_syntax::{SyntaxKind, SyntaxToken, T};

use super::scope::{MemberKind, Reach};
use super::type_names::Qualifier;
use super::{Checker, Operand, Poly, range_of};
use crate::{ClassId, ClassKind, Constant, ExprId, ExprKind, Field, Name, Prim, Symbol, Ty, TyKind, known};

/// What stands before a `.` or a `::`.
#[derive(Clone, Copy)]
pub(super) enum Receiver {
    Value(ExprId),
    /// `super`, as the instance and the type whose members are meant.
    Super(ExprId, Ty),
    Name(Qualifier),
}

pub(super) fn without_parens(mut expr: ast::Expr) -> ast::Expr {
    while let ast::Expr::ParenExpr(paren) = &expr
        && let Some(inner) = paren.expr()
    {
        expr = inner;
    }
    expr
}

impl Checker<'_> {
    /// An expression that has no target type.
    pub(super) fn expr(&mut self, syntax: Option<ast::Expr>) -> ExprId {
        let operand = self.operand(syntax);
        self.finish(&operand, None)
    }

    /// The same, where `void` will not do.
    pub(super) fn value(&mut self, syntax: Option<ast::Expr>) -> ExprId {
        let id = self.expr(syntax);
        if self.ty(id) != Ty::VOID {
            return id;
        }
        self.error("type-mismatch", self.body[id].range, "this method is `void`, so it gives no value");
        self.invalid([id], self.body[id].range)
    }

    /// An expression, or an array initializer, that must be assignable to `target`.
    pub(super) fn assigned(&mut self, syntax: Option<ast::Expr>, target: Ty) -> ExprId {
        if let Some(ast::Expr::ArrayInit(init)) = &syntax {
            return self.array_init(init, target);
        }
        let operand = self.operand(syntax);
        self.assign(&operand, target)
    }

    pub(super) fn assign(&mut self, operand: &Operand, target: Ty) -> ExprId {
        let id = self.finish(operand, Some(target));
        let expr = &self.body[id];
        if !self.env.is_assignable(expr.ty, expr.constant.as_ref(), target) {
            let (ty, range) = (expr.ty, expr.range);
            let message = format!("expected `{target}`, but this is `{ty}`");
            match ty != Ty::VOID && self.env.is_castable(ty, target) {
                true => self.error_with_help(
                    "type-mismatch",
                    range,
                    message,
                    format!("if that is meant, cast it: `({target})`"),
                ),
                false => self.error("type-mismatch", range, message),
            }
        }
        id
    }

    /// The constant that a variable of type `ty` has once `value` is assigned to it.
    pub(super) fn constant_as(&self, value: ExprId, ty: Ty) -> Option<Constant> {
        let constant = self.body[value].constant.as_ref()?;
        match ty.prim() {
            Some(prim) => constant.convert(prim),
            None => (ty == known().string && self.ty(value) == ty).then(|| constant.clone()),
        }
    }

    pub(super) fn operand(&mut self, syntax: Option<ast::Expr>) -> Operand {
        let Some(syntax) = syntax else { return self.invalid([], TextRange::default()).into() };
        let range = range_of(&syntax);
        self.note_scope(range.start());
        Operand::from(match &syntax {
            ast::Expr::ParenExpr(paren) => return self.operand(paren.expr()),
            ast::Expr::CallExpr(call) => return self.method_call(call),
            ast::Expr::NewExpr(new) => return self.new_expr(new),
            ast::Expr::LambdaExpr(lambda) => return self.lambda(lambda),
            ast::Expr::MethodRef(reference) => return self.method_reference(reference),
            ast::Expr::ConditionalExpr(conditional) => return self.conditional(conditional),
            ast::Expr::SwitchExpr(switch) => return self.switch_expr(switch),
            ast::Expr::Literal(literal) => self.literal(literal, false),
            ast::Expr::NameExpr(_) | ast::Expr::FieldExpr(_) | ast::Expr::SuperExpr(_) | ast::Expr::TypeExpr(_) => {
                self.named_value(&syntax, false)
            }
            ast::Expr::ThisExpr(this) => self.this_expr(this.qualifier(), range, |reach, _| reach),
            ast::Expr::NewArrayExpr(new) => self.new_array(new),
            ast::Expr::IndexExpr(index) => self.index(index),
            ast::Expr::ClassLiteral(literal) => self.class_literal(literal),
            ast::Expr::CastExpr(cast) => self.cast(cast),
            ast::Expr::InstanceOfExpr(test) => self.instance_of(test),
            ast::Expr::BinaryExpr(binary) => self.binary(binary),
            ast::Expr::AssignExpr(assign) => self.assignment(assign),
            ast::Expr::PrefixExpr(prefix) => self.prefix(prefix),
            ast::Expr::PostfixExpr(postfix) => self.increment(postfix.operator(), postfix.expr(), true, range),
            ast::Expr::ConstructorCall(_) => {
                self.misplaced(range, "a constructor can call another only once, directly in its body")
            }
            ast::Expr::ArrayInit(_) => self.misplaced(range, "`{…}` needs an array type; write `new T[] {…}`"),
            ast::Expr::Annotation(_) => self.misplaced(range, "an annotation is not an expression"),
        })
    }

    pub(super) fn misplaced(&mut self, range: TextRange, message: impl Into<String>) -> ExprId {
        self.error("invalid-expression", range, message);
        self.invalid([], range)
    }

    pub(super) fn literal(&mut self, syntax: &ast::Literal, is_negated: bool) -> ExprId {
        let range = range_of(syntax);
        let Some(token) = syntax.token() else { return self.invalid([], range) };
        let number = |number| match number {
            Number::Int(value) => (Constant::Int(value), Ty::INT),
            Number::Long(value) => (Constant::Long(value), Prim::Long.ty()),
            Number::Float(value) => (Constant::Float(f32::to_bits(value)), Prim::Float.ty()),
            Number::Double(value) => (Constant::Double(f64::to_bits(value)), Prim::Double.ty()),
        };
        let string = |units: Vec<u16>| (Constant::String(units.into()), known().string);
        let value = match token.kind() {
            SyntaxKind::INTEGER => literal::integer(token.text(), is_negated).map(number),
            SyntaxKind::FLOATING => literal::floating(token.text()).map(number),
            SyntaxKind::CHARACTER => {
                literal::character(token.text()).map(|it| (Constant::Int(it.into()), Prim::Char.ty()))
            }
            SyntaxKind::STRING => literal::string(token.text()).map(string),
            SyntaxKind::TEXT_BLOCK => literal::text_block(token.text()).map(string),
            T![null] => return self.add(ExprKind::Literal, Ty::NULL, range),
            kind => Ok((Constant::Boolean(kind == T![true]), Ty::BOOLEAN)),
        };
        match value {
            Ok((constant, ty)) => self.add_with_value(ExprKind::Literal, ty, Some(constant), range),
            Err(message) => {
                self.error("invalid-literal", range, message);
                self.invalid([], range)
            }
        }
    }

    pub(super) fn named_value(&mut self, syntax: &ast::Expr, is_assigned: bool) -> ExprId {
        let range = range_of(syntax);
        match self.name(syntax, is_assigned) {
            Receiver::Value(id) => id,
            Receiver::Super(..) => self.misplaced(range, "`super` must be followed by a member"),
            Receiver::Name(Qualifier::Type(ty)) if ty.is_error() => self.invalid([], range),
            Receiver::Name(Qualifier::Type(ty)) => {
                self.misplaced(range, format!("`{ty}` is a type, but a value is needed"))
            }
            Receiver::Name(Qualifier::Package(path)) => self.unknown_value(path, range),
        }
    }

    /// Reports a dotted name of which no part is a variable or a class.
    pub(super) fn unknown_value(&mut self, path: Name, range: TextRange) -> ExprId {
        let first = Name::new(path.split('.').next().unwrap_or_default());
        let first_range = TextRange::at(range.start(), base_db::TextSize::of(&*first).min(range.len()));
        if first != path && self.env.package_exists(first) {
            self.require_type(Qualifier::Package(path), range);
        } else if !self.env.importable_classes(first).is_empty() {
            self.require_type(Qualifier::Package(first), first_range);
        } else if !self.has_broken_import(first) && !self.may_inherit_anything() {
            let mut candidates = self.variable_names();
            candidates.extend(self.env.top_level_classes(Name::new("java.lang")));
            self.unknown_name("unknown-name", first_range, first, format!("cannot find `{first}`"), &candidates);
        }
        self.invalid([], range)
    }

    pub(super) fn receiver(&mut self, syntax: Option<ast::Expr>) -> Receiver {
        match syntax {
            Some(syntax) => self.name(&syntax, false),
            None => Receiver::Name(Qualifier::Type(Ty::ERROR)),
        }
    }

    /// A receiver's value if it has one, and the type whose members are meant.
    pub(super) fn site_of(&self, receiver: Receiver) -> (Option<ExprId>, Ty) {
        match receiver {
            Receiver::Value(id) => (Some(id), self.ty(id)),
            Receiver::Super(id, ty) => (Some(id), ty),
            Receiver::Name(Qualifier::Type(ty)) => (None, ty),
            Receiver::Name(Qualifier::Package(_)) => (None, Ty::ERROR),
        }
    }

    fn name(&mut self, syntax: &ast::Expr, is_assigned: bool) -> Receiver {
        let range = range_of(syntax);
        match syntax {
            ast::Expr::NameExpr(expr) => {
                let name = expr.name().as_ref().map_or(Name::new(""), Name::of);
                match self.variable(name, range, is_assigned) {
                    Some(id) => Receiver::Value(id),
                    None => Receiver::Name(self.type_or_package(None, name, range)),
                }
            }
            ast::Expr::FieldExpr(expr) => {
                let receiver = match (expr.receiver(), expr.name()) {
                    (Some(ast::Expr::ThisExpr(this)), Some(name)) if is_assigned => {
                        let fields = self.class().map(|class| self.env.fields_named(class, Name::of(&name)));
                        let field = fields.unwrap_or_default().pop();
                        let relax =
                            |reach: Reach, class| field.map_or(reach, |field| reach.for_assigning(class, &field));
                        Receiver::Value(self.this_expr(this.qualifier(), range_of(&this), relax))
                    }
                    (receiver, _) => self.receiver(receiver),
                };
                self.select(receiver, expr.name(), range)
            }
            ast::Expr::SuperExpr(expr) => self.super_expr(expr),
            ast::Expr::TypeExpr(expr) => Receiver::Name(Qualifier::Type(self.value_type(expr.ty()))),
            _ => Receiver::Value(self.value(Some(syntax.clone()))),
        }
    }

    fn select(&mut self, receiver: Receiver, token: Option<SyntaxToken>, range: TextRange) -> Receiver {
        let (value, site) = self.site_of(receiver);
        let Some(token) = token else { return Receiver::Value(self.invalid(value, range)) };
        let (name, name_range) = (Name::of(&token), token.text_range());
        let sources = self.env.member_sources(site);
        let fields = sources.iter().map(|&class| self.env.fields_named(class, name)).find(|it| !it.is_empty());
        let is_class = |&class: &ClassId| !self.env.member_classes_named(class, name).is_empty();
        match (receiver, fields) {
            (Receiver::Value(array), _) if &*name == "length" && self.env.upper_bound(site).element().is_some() => {
                Receiver::Value(self.add(ExprKind::ArrayLength(array), Ty::INT, range))
            }
            (_, Some(mut fields)) => {
                let through = Some(site).filter(|_| matches!(receiver, Receiver::Value(_)));
                let is_accessible = |it: &Arc<Field>| self.env.is_accessible(self.class(), it.class, it.flags, through);
                let first = Arc::clone(&fields[0]);
                fields.retain(is_accessible);
                through.into_iter().for_each(|site| self.check_site_access(site, name_range));
                if fields.is_empty() || (first.flags.is_private() && site.class_id() != Some(first.class)) {
                    self.inaccessible(&format!("`{name}`"), first.class, first.flags, name_range);
                    fields = vec![first];
                } else if value.is_none() && !first.flags.is_static() {
                    self.error(
                        "static-context",
                        name_range,
                        format!("`{name}` is not static, so it needs an instance"),
                    );
                }
                Receiver::Value(self.field_access(value, fields, name_range, range))
            }
            (Receiver::Name(qualifier), None) if site.is_error() || sources.iter().any(is_class) => {
                Receiver::Name(self.type_or_package(Some(qualifier), name, name_range))
            }
            _ => {
                if !site.is_error() && !sources.iter().any(|&class| self.env.has_unknown_ancestor(class)) {
                    let candidates: Vec<_> = sources.iter().flat_map(|&class| self.field_names(class)).collect();
                    let message = format!("`{site}` has no field `{name}`");
                    match sources.iter().any(|&class| !self.env.methods_named(class, name).is_empty()) {
                        true => self.error_with_help(
                            "unknown-field",
                            name_range,
                            message,
                            format!("call the method: `{name}()`"),
                        ),
                        false => self.unknown_name("unknown-field", name_range, name, message, &candidates),
                    }
                }
                Receiver::Value(self.invalid(value, range))
            }
        }
    }

    /// A value can have a type that this code could not name, and then its members are closed to it too.
    pub(super) fn check_site_access(&mut self, site: Ty, range: TextRange) {
        let is_closed =
            |&class: &ClassId| !self.env.is_class_accessible(self.class(), class) && self.env.origin(class).is_some();
        if let Some(class) = site.class_id().filter(is_closed) {
            let shape = self.env.shape(class);
            self.inaccessible(
                &format!("this member's class, `{class}`,"),
                shape.outer.unwrap_or(class),
                shape.flags,
                range,
            );
        }
    }

    pub(super) fn field_access(
        &mut self,
        receiver: Option<ExprId>,
        fields: Vec<Arc<Field>>,
        name_range: TextRange,
        range: TextRange,
    ) -> ExprId {
        let field = Arc::clone(&fields[0]);
        self.refer(name_range, Symbol::Field(Arc::clone(&field)));
        if let Some(other) = fields.get(1) {
            let message = format!("`{}` could be the field of `{}` or of `{}`", field.name, field.class, other.class);
            self.error("ambiguous-name", name_range, message);
        }
        let constant = self.env.field_constant(&field);
        if field.flags.is_static() && constant.is_none() && self.is_constructing_enum(field.class) {
            let message =
                format!("the static field `{}` has no value yet while the enum's constants are made", field.name);
            self.error("early-construction", name_range, message);
        }
        let ty = receiver.map_or(field.ty, |receiver| self.env.field_type(self.ty(receiver), &field));
        let constant = constant.filter(|_| receiver.is_none() || range == name_range);
        let ty = self.member_use_type(ty, name_range);
        self.add_with_value(ExprKind::Field { receiver, field }, ty, constant, range)
    }

    fn is_constructing_enum(&self, class: ClassId) -> bool {
        self.env.shape(class).kind == ClassKind::Enum
            && self.class().is_some_and(|current| self.env.is_subclass(current, class))
            && match self.member_kind() {
                Some((MemberKind::Method(method), ..)) => method.is_constructor(),
                Some((MemberKind::Initializer { .. }, is_static, _)) => !is_static,
                _ => false,
            }
    }

    /// The class that an expression such as `a.B` names.
    pub(super) fn named_class(&mut self, syntax: ast::Expr) -> Ty {
        fn meaning(this: &mut Checker<'_>, syntax: Option<ast::Expr>) -> Qualifier {
            let (qualifier, name) = match syntax {
                Some(ast::Expr::NameExpr(expr)) => (None, expr.name()),
                Some(ast::Expr::FieldExpr(expr)) => (Some(meaning(this, expr.receiver())), expr.name()),
                _ => return Qualifier::Package(Name::new("…")),
            };
            name.map_or(Qualifier::Type(Ty::ERROR), |it| {
                this.type_or_package(qualifier, Name::of(&it), it.text_range())
            })
        }
        let range = range_of(&syntax);
        let meaning = meaning(self, Some(syntax));
        self.require_type(meaning, range)
    }

    fn this_expr(
        &mut self,
        qualifier: Option<ast::Expr>,
        range: TextRange,
        relax: impl FnOnce(Reach, ClassId) -> Reach,
    ) -> ExprId {
        let wanted = qualifier.map(|qualifier| self.named_class(qualifier));
        self.enclosing_instance(wanted, range, relax)
    }

    fn enclosing_instance(
        &mut self,
        wanted: Option<Ty>,
        range: TextRange,
        relax: impl FnOnce(Reach, ClassId) -> Reach,
    ) -> ExprId {
        let found = self.enclosing_classes().find(|(class, _)| wanted.is_none_or(|ty| ty.class_id() == Some(*class)));
        match (found, wanted) {
            (Some((class, reach)), _) => self.this_of(class, relax(reach, class), range, &|| "`this`".to_owned()),
            (None, Some(ty)) if !ty.is_error() => {
                self.misplaced(range, format!("`{ty}` is not a class around this code"))
            }
            (None, _) => self.invalid([], range),
        }
    }

    fn super_expr(&mut self, syntax: &ast::SuperExpr) -> Receiver {
        let range = range_of(syntax);
        let qualifier = syntax.qualifier().map(|qualifier| self.named_class(qualifier));
        let interfaces = self.class().map(|class| self.env.header(class).interfaces.clone()).unwrap_or_default();
        let interface =
            qualifier.and_then(|named| interfaces.iter().copied().find(|it| it.class_id() == named.class_id()));
        let this = self.enclosing_instance(qualifier.filter(|_| interface.is_none()), range, |reach, _| reach);
        let Some(header) = self.ty(this).class_id().map(|class| self.env.header(class)) else {
            return Receiver::Value(this);
        };
        if let Some(interface) = interface.and_then(Ty::class_id)
            && let Some(other) = (header.supertypes().filter_map(Ty::class_id))
                .find(|&other| other != interface && self.env.is_subclass(other, interface))
        {
            self.misplaced(range, format!("`{interface}.super` would bypass `{other}`, which extends it"));
        }
        match interface.or(header.superclass) {
            Some(ty) => Receiver::Super(this, ty),
            None => Receiver::Value(self.misplaced(range, "this type has no superclass")),
        }
    }

    fn index(&mut self, syntax: &ast::IndexExpr) -> ExprId {
        let (array, range) = (self.value(syntax.array()), range_of(syntax));
        let index = self.assigned(syntax.index(), Ty::INT);
        let ty = self.ty(array);
        let Some(element) = self.env.upper_bound(ty).element() else {
            if !ty.is_error() {
                self.error("type-mismatch", self.body[array].range, format!("`{ty}` is not an array"));
            }
            return self.invalid([array, index], range);
        };
        self.add(ExprKind::Index { array, index }, self.env.capture(element), range)
    }

    fn new_array(&mut self, syntax: &ast::NewArrayExpr) -> ExprId {
        let (element, range) = (self.value_type(syntax.ty()), range_of(syntax));
        self.type_annotations(syntax.syntax());
        if syntax.syntax().children().any(|child| child.kind() == SyntaxKind::TYPE_ARGS) {
            return self.misplaced(range, "a new array takes no type arguments");
        }
        let lengths: Vec<_> = syntax.dim_exprs().map(|length| self.assigned(length.expr(), Ty::INT)).collect();
        let ty = self.with_dims(element, syntax.dims()).array_of_depth(lengths.len());
        match syntax.array_init() {
            Some(init) if lengths.is_empty() => self.array_init(&init, ty),
            None if !lengths.is_empty() => {
                self.check_array_creation(ty, range);
                self.add(ExprKind::NewArray(lengths), ty, range)
            }
            _ => self.misplaced(range, "a new array needs either a length or its elements"),
        }
    }

    pub(super) fn check_array_creation(&mut self, ty: Ty, range: TextRange) {
        if !ty.is_reifiable() {
            let help = format!("create `{}` and cast it", self.env.erasure(ty));
            self.error_with_help(
                "generic-array",
                range,
                format!("cannot create an array of generic type `{ty}`"),
                help,
            );
        }
    }

    fn array_init(&mut self, syntax: &ast::ArrayInit, ty: Ty) -> ExprId {
        let range = range_of(syntax);
        match ty.element() {
            Some(_) => self.check_array_creation(ty, range),
            None if ty.is_error() => {}
            None => self.error("type-mismatch", range, format!("expected `{ty}`, but this is an array")),
        }
        let elements = syntax.elements().map(|it| self.assigned(Some(it), ty.element().unwrap_or(Ty::ERROR))).collect();
        self.add(ExprKind::ArrayInit(elements), ty, range)
    }

    fn class_literal(&mut self, syntax: &ast::ClassLiteral) -> ExprId {
        let range = range_of(syntax);
        let ty = syntax.ty().map_or(Ty::ERROR, |ty| self.result_type(&ty));
        let element = std::iter::successors(Some(ty), |ty| ty.element()).last().unwrap_or(ty);
        if matches!(element.kind(), TyKind::Var(_)) {
            return self.misplaced(range, format!("the type parameter `{element}` has no class at run time"));
        }
        let ty = self.env.erasure(ty);
        self.add(ExprKind::ClassLiteral(ty), class_of(if ty == Ty::VOID { known().void } else { ty.boxed() }), range)
    }

    fn cast(&mut self, syntax: &ast::CastExpr) -> ExprId {
        let (target, range) = (self.value_type(syntax.ty()), range_of(syntax));
        let operand = self.operand(syntax.expr());
        let value = self.finish(&operand, has_function(&operand).then_some(target));
        let source = self.ty(value);
        if !self.env.is_castable(source, target) {
            self.error("invalid-cast", range, format!("`{source}` cannot be cast to `{target}`"));
        }
        let constant = self.constant_as(value, target);
        self.add_with_value(ExprKind::Cast(value), self.env.capture(target), constant, range)
    }

    fn conditional(&mut self, syntax: &ast::ConditionalExpr) -> Operand {
        let condition = self.assigned(syntax.condition(), Ty::BOOLEAN);
        let values = [(true, syntax.then_value()), (false, syntax.else_value())]
            .map(|(sense, value)| self.assuming(condition, sense, |this| this.operand(value)));
        let kind = ExprKind::Conditional { condition, then_value: values[0].id, else_value: values[1].id };
        let id = self.add(kind, Ty::ERROR, range_of(syntax));
        let is_simple = |value: &Operand| value.poly.is_none() && self.env.unboxed(self.ty(value.id)).is_some();
        let is_string = |value: &Operand| self.body[value.id].constant.is_some() && self.ty(value.id) == known().string;
        if !values.iter().all(is_simple) && !values.iter().all(is_string) {
            return Operand { id, poly: Some(Rc::new(Poly::Branches(values.into()))) };
        }
        let ty = self.common_type(&[values[0].id, values[1].id]);
        self.body[id].ty = ty;
        if let Some(Constant::Boolean(holds)) = self.body[condition].constant
            && self.body[values[usize::from(holds)].id].constant.is_some()
        {
            self.body[id].constant = self.constant_as(values[usize::from(!holds)].id, ty);
        }
        id.into()
    }

    /// The type of a conditional or switch that has no target (JLS 15.25, 15.28.1).
    pub(super) fn common_type(&self, values: &[ExprId]) -> Ty {
        let types: Vec<_> = values.iter().map(|&value| self.ty(value)).collect();
        if types.windows(2).all(|pair| pair[0] == pair[1]) {
            return types.first().copied().unwrap_or(Ty::ERROR);
        }
        let prims: Option<Vec<_>> = types.iter().map(|&ty| self.env.unboxed(ty)).collect();
        let fits = |candidate: &Prim| {
            values.iter().zip(prims.iter().flatten()).all(|(&value, prim)| {
                let constant = self.body[value].constant.as_ref().filter(|_| *prim == Prim::Int);
                self.env.is_assignable(prim.ty(), constant, candidate.ty())
            })
        };
        let candidates =
            Prim::ALL.into_iter().filter(|it| prims.as_ref().is_some_and(|all| *it == Prim::Int || all.contains(it)));
        let primitive = candidates.into_iter().find(fits).map(Prim::ty);
        primitive
            .unwrap_or_else(|| self.env.capture(self.env.lub(&types.iter().map(|ty| ty.boxed()).collect::<Vec<_>>())))
    }
}

/// `Class<argument>`.
pub(super) fn class_of(argument: Ty) -> Ty {
    known().class.class_id().map_or(Ty::ERROR, |class| Ty::class(class, [argument]))
}

fn has_function(operand: &Operand) -> bool {
    match operand.poly.as_deref() {
        Some(Poly::Function(_)) => true,
        Some(Poly::Branches(values)) => values.iter().any(has_function),
        _ => false,
    }
}
