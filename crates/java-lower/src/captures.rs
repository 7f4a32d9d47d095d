//! Lambdas and local classes, and the variables and enclosing instances that they capture.
//!
//! Each captures exactly what its code uses, in fields of its own. A member class instead has one
//! link to its enclosing instance, and reaches everything further out through that.

use indexmap::IndexSet;
use ir::{Access, Constant, Item, Order, Storage, Value};
use itertools::Itertools;
use java_sema::{ClassId, Code, ExprId, ExprKind, Lambda, LocalId, Method, Nesting, Node, StmtKind, Ty, known};

use crate::conversions::Typed;
use crate::emitter::{Emitter, Part, Prototype};
use crate::names::{self, storage};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Capture {
    Local(LocalId, Ty),
    This(ClassId),
}

impl Capture {
    pub(crate) fn field(self) -> ir::Field {
        match self {
            Capture::Local(local, ty) => ir::Field::new(format!("val${}", local.0).as_str(), storage(ty)),
            Capture::This(class) => ir::Field::new(format!("this${}", class.without_package()).as_str(), Storage::Ref),
        }
    }

    fn access(self, owner: ClassId) -> Access {
        let field = self.field();
        Access::field(owner.name(), field.name, field.storage)
    }
}

impl<'a> Emitter<'a, '_> {
    /// The value of something that is not one of this function's own variables.
    pub(crate) fn capture(&mut self, capture: Capture) -> Value {
        if let Capture::Local(local, _) = capture
            && let Some(&variable) = self.variables.get(&local)
        {
            return self.b.get(variable);
        } else if let Some(&value) = self.captured.get(&capture) {
            return value;
        }
        let (mut class, mut object) = (self.class, self.this.expect("only instance code uses captures"));
        while capture != Capture::This(class) {
            let Some(outer) = self.env.shape(class).outer_instance() else {
                return self.b.load(capture.access(class), &[object]);
            };
            object = self.b.load(Access::field(class.name(), names::OUTER, Storage::Ref), &[object]);
            class = outer;
        }
        object
    }

    /// Gives a new object what its class `class` needs from around it.
    pub(crate) fn bind_environment(&mut self, object: Value, class: ClassId, outer: Option<Value>) {
        if let Some(outer) =
            outer.filter(|_| self.env.shape(class).outer_instance().is_some() && self.env.class_file(class).is_none())
        {
            self.b.store(Access::field(class.name(), names::OUTER, Storage::Ref), &[object], outer);
        }
        for capture in self.cx.captures.get(&class).cloned().unwrap_or_default() {
            let value = self.capture(capture);
            self.b.store(capture.access(class), &[object], value);
        }
    }

    fn is_visible(&self, capture: Capture) -> bool {
        let mut around = self.env.enclosing_classes(self.class);
        match capture {
            Capture::This(class) => around.contains(&class),
            Capture::Local(local, _) => {
                self.variables.contains_key(&local)
                    || self.captured.contains_key(&capture)
                    || around.any(|class| self.cx.captures.get(&class).is_some_and(|it| it.contains(&capture)))
            }
        }
    }

    fn uses_in_class(&self, class: ClassId, found: &mut IndexSet<Capture>) {
        for inner in &self.part.body.classes {
            if inner.shape.id == class {
                inner.code.iter().flat_map(Code::roots).for_each(|root| self.uses(root, found));
            } else if inner.shape.nesting == Nesting::Member && inner.shape.outer == Some(class) {
                self.uses_in_class(inner.shape.id, found);
            }
        }
    }

    fn uses(&self, node: Node<'a>, found: &mut IndexSet<Capture>) {
        let body = self.part.body;
        match node {
            Node::Expr(id) if body[id].constant.is_some() => return,
            Node::Expr(id) => match &body[id].kind {
                &ExprKind::Local(local) => _ = found.insert(Capture::Local(local, body[local].ty)),
                &ExprKind::This(class) => _ = found.insert(Capture::This(class)),
                ExprKind::New(call) | ExprKind::ConstructorCall(call) => {
                    let created = call.inherited.as_ref().unwrap_or(&call.method).class;
                    found.extend(self.cx.captures.get(&created).into_iter().flatten());
                    call.inherited.iter().for_each(|_| self.uses_in_class(call.method.class, found));
                }
                _ => {}
            },
            Node::Stmt(stmt) => {
                if let StmtKind::Class(class) = stmt.kind {
                    self.uses_in_class(class, found);
                }
            }
        }
        body.for_each_child(node, &mut |child| self.uses(child, found));
    }

    /// Records what `class` captures, and tells whether this is the first time: `finally` blocks are lowered repeatedly.
    fn decide_captures(&mut self, class: ClassId, find: impl FnOnce(&Self, &mut IndexSet<Capture>)) -> bool {
        if self.cx.captures.contains_key(&class) {
            return false;
        }
        let mut used = IndexSet::new();
        find(self, &mut used);
        let captures = used.into_iter().filter(|&capture| self.is_visible(capture)).collect();
        self.cx.captures.insert(class, captures);
        true
    }

    /// Lowers a local or anonymous class where it is declared.
    pub(crate) fn local_class(&mut self, class: ClassId, inherited: Option<&Method>) {
        if self.decide_captures(class, |this, used| this.uses_in_class(class, used)) {
            self.cx.local_class(class, self.part, inherited);
        }
    }

    pub(crate) fn lambda(&mut self, id: ExprId, lambda: &'a Lambda) -> Value {
        let expr = &self.part.body[id];
        if let Some((local, receiver)) = lambda.bound {
            let value = self.value(receiver, self.part.body[local].ty);
            self.at(expr.range);
            self.check_not_null(value);
            self.define(local, value);
        }
        let class = ClassId::new(&format!("{}-lambda{}", self.part.prefix, id.index()));
        let is_new = self.decide_captures(class, |this, used| this.uses(Node::Stmt(&lambda.body), used));
        let (instance, captures) = (names::member(class.name(), "instance"), self.cx.captures[&class].clone());
        if is_new {
            self.lambda_class(class, expr.ty, lambda, &captures);
            let object = ir::Object { name: instance, class: class.name().into(), ..Default::default() };
            self.cx.items.extend(captures.is_empty().then_some(Item::Object(object)));
        }
        if captures.is_empty() {
            return self.b.constant(Constant::Object(instance));
        }
        self.at(expr.range);
        let object = self.b.new_object(class.name());
        self.bind_environment(object, class, None);
        object
    }

    fn lambda_class(&mut self, class: ClassId, ty: Ty, lambda: &'a Lambda, captures: &[Capture]) {
        let (env, part) = (self.env, self.part);
        let interfaces = env.member_sources(ty).into_iter().filter(|&it| env.shape(it).is_interface()).collect_vec();
        let implemented = interfaces.iter().filter_map(|&it| Some((it, env.functional_method(it)?))).collect_vec();
        let method = &implemented[0].1;
        let selectors = implemented.iter().flat_map(|(interface, method)| env.overridden(*interface, method));
        let selectors = selectors.chain([method.clone()]).map(|it| names::selector(env, &it)).unique().collect_vec();
        let prototype = Prototype {
            name: names::member(class.name(), &method.name),
            has_receiver: true,
            params: &method.params,
            result: method.result,
        };
        let is_reference = lambda.is_reference;
        let frame =
            if is_reference { "" } else { java_sema::Name::new(&format!("lambda${}", self.method_name)).as_str() };
        let function = self.cx.function((self.class, part), frame, prototype, |this, args| {
            let closure = this.this.take().expect("it has a receiver");
            this.at(lambda.body.range);
            this.number_lambda_variables(lambda, captures);
            for &capture in captures {
                let value = this.b.load(capture.access(class).with(Order::Stable), &[closure]);
                this.captured.insert(capture, value);
            }
            for ((&local, &value), &declared) in lambda.params.iter().zip(args).zip(&method.params) {
                let is_bridged = selectors.len() > 1 && declared.is_reference();
                let given: Typed = this.typed(value, if is_bridged { known().object } else { declared });
                let value = this.convert(given, declared, part.body[local].ty);
                this.define(local, value);
            }
            this.result = env.erasure(lambda.result);
            this.stmt(&lambda.body);
        });
        let name = format!("{}$$Lambda", self.cx.visible_name(self.class));
        let item = ir::Class {
            name: class.name().into(),
            parent: Some(names::OBJECT.into()),
            interfaces: interfaces.iter().map(|it| it.name().into()).collect(),
            fields: captures.iter().map(|capture| capture.field()).collect(),
            methods: selectors.into_iter().map(|selector| (selector, function)).collect(),
            mirror: Some(names::mirror(Ty::raw(class))),
            ..Default::default()
        };
        self.cx.items.extend([Item::Class(item), Item::Object(crate::mirrors::synthetic(Ty::raw(class), &name))]);
    }
}

impl<'a> crate::emitter::Context<'a> {
    fn local_class(&mut self, class: ClassId, around: Part<'a>, inherited: Option<&Method>) {
        for inner in &around.body.classes {
            if inner.shape.id == class {
                let parts: Vec<_> = inner.code.iter().map(|code| Part { code, ..around }).collect();
                self.class(class, around, &parts, inherited);
            } else if inner.shape.nesting == Nesting::Member && inner.shape.outer == Some(class) {
                self.local_class(inner.shape.id, around, None);
            }
        }
    }
}
