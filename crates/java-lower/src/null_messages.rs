//! The messages of the `NullPointerException`s that the language throws in a program's own sources.
//!
//! Programs print these, so they are worded as HotSpot words them for classes compiled without `-g`.
//! A variable is then known by its slot in the JVM's frame, which is worked out here as `javac` would.

use ir::Value;
use itertools::Itertools;
use java_sema::{
    Body, ClassId, ClassKind, Code, Constant, ExprId, ExprKind, Label, LocalId, Method, Node, Pattern, PatternKind,
    Stmt, StmtKind, Switch, Ty, known,
};
use rustc_hash::FxHashMap;

use crate::captures::Capture;
use crate::emitter::Emitter;
use crate::names;
use crate::places::Place;

/// How many steps of an expression a message shows.
const MAX_DETAIL: usize = 5;

#[derive(Clone, Copy)]
enum Slot {
    /// One that is never assigned, by its position from 1.
    Parameter(usize),
    Local(usize),
}

/// The slots of one method's or lambda's variables.
#[derive(Default)]
pub(crate) struct Slots {
    variables: FxHashMap<LocalId, Slot>,
    /// The hidden variables that hold the array of a `for` and the selector of a `switch`.
    temporaries: FxHashMap<ExprId, usize>,
    next: usize,
}

impl Slots {
    fn new<'b>(body: &'b Body, hidden: usize, params: &[LocalId], roots: impl IntoIterator<Item = Node<'b>>) -> Slots {
        let mut slots = Slots { next: hidden, ..Slots::default() };
        for (position, &param) in (1..).zip(params) {
            slots.declare(body, param);
            if !body[param].is_assigned {
                slots.variables.insert(param, Slot::Parameter(position));
            }
        }
        roots.into_iter().for_each(|root| slots.visit(body, root));
        slots
    }

    fn declare(&mut self, body: &Body, local: LocalId) {
        self.variables.insert(local, Slot::Local(self.next));
        self.next +=
            if matches!(body[local].ty.prim(), Some(java_sema::Prim::Long | java_sema::Prim::Double)) { 2 } else { 1 };
    }

    fn hide(&mut self, value: ExprId, count: usize) {
        self.temporaries.insert(value, self.next);
        self.next += count;
    }

    fn bind(&mut self, body: &Body, pattern: &Pattern) {
        match &pattern.kind {
            PatternKind::Type(local) => local.iter().for_each(|&local| self.declare(body, local)),
            PatternKind::Record(components) => components.iter().for_each(|it| self.bind(body, &it.pattern)),
        }
    }

    fn switch(&mut self, body: &Body, switch: &Switch) {
        self.visit(body, Node::Expr(switch.selector));
        let labels = || switch.cases.iter().flat_map(|case| &case.labels);
        if labels().any(|it| matches!(it, Label::Pattern(_) | Label::Constant(Constant::String(_)))) {
            self.hide(switch.selector, 2);
        }
        for case in &switch.cases {
            for label in &case.labels {
                if let Label::Pattern(pattern) = label {
                    self.bind(body, pattern);
                }
            }
            case.body.iter().for_each(|stmt| self.visit(body, Node::Stmt(stmt)));
        }
    }

    fn visit(&mut self, body: &Body, node: Node<'_>) {
        let outside = self.next;
        match node {
            Node::Stmt(&Stmt { kind: StmtKind::Local(local, value), .. }) => {
                self.declare(body, local);
                return value.into_iter().for_each(|value| self.visit(body, Node::Expr(value)));
            }
            Node::Stmt(Stmt { kind: StmtKind::ForEach { variable, iterable, body: block, .. }, .. }) => {
                self.hide(*iterable, if body[*iterable].ty.element().is_some() { 3 } else { 1 });
                self.declare(body, *variable);
                self.visit(body, Node::Stmt(block));
            }
            Node::Stmt(Stmt { kind: StmtKind::Synchronized(_, block), .. }) => {
                self.next += 1;
                self.visit(body, Node::Stmt(block));
            }
            Node::Stmt(Stmt { kind: StmtKind::Try(stmt), .. }) => {
                stmt.resources.iter().for_each(|resource| self.declare(body, resource.local));
                self.visit(body, Node::Stmt(&stmt.block));
                for catch in &stmt.catches {
                    self.next = outside;
                    self.declare(body, catch.local);
                    self.visit(body, Node::Stmt(&catch.block));
                }
                self.next = outside;
                stmt.finally.iter().for_each(|block| self.visit(body, Node::Stmt(block)));
            }
            Node::Stmt(Stmt { kind: StmtKind::Switch(switch), .. }) => self.switch(body, switch),
            Node::Stmt(_) => body.for_each_child(node, &mut |child| self.visit(body, child)),
            Node::Expr(id) => match &body[id].kind {
                ExprKind::Lambda(_) => {}
                ExprKind::Switch(switch) => self.switch(body, switch),
                // A binding lasts to the end of its statement.
                ExprKind::InstanceOf(_, pattern) => return self.bind(body, pattern),
                _ => return body.for_each_child(node, &mut |child| self.visit(body, child)),
            },
        }
        self.next = outside;
    }
}

fn array_kind(element: Ty) -> &'static str {
    match element.prim().map(java_sema::Prim::keyword) {
        Some("byte" | "boolean") => "byte/boolean",
        keyword => keyword.unwrap_or("object"),
    }
}

impl Emitter<'_, '_> {
    /// Starts on the code of a method or an initializer.
    pub(crate) fn number_variables(&mut self) {
        let (code, shape) = (self.part.code, self.env.shape(self.class));
        let (params, implicit) = match code {
            Code::Method { method, params, .. } if method.is_constructor() && shape.kind == ClassKind::Enum => {
                (&params[..], 2)
            }
            Code::Method { method, params, .. } => {
                (&params[..], usize::from(method.is_constructor() && shape.outer_instance().is_some()))
            }
            _ => (&[][..], 0),
        };
        let hidden = usize::from(!code.is_static()) + implicit;
        self.slots = (!self.cx.is_library).then(|| Slots::new(self.part.body, hidden, params, code.roots()));
    }

    /// `javac` makes a lambda a method that takes the captured variables first.
    pub(crate) fn number_lambda_variables(&mut self, lambda: &java_sema::Lambda, captures: &[Capture]) {
        let captured =
            captures.iter().filter_map(|it| if let Capture::Local(local, _) = it { Some(*local) } else { None });
        let params = captured.chain(lambda.params.iter().copied()).collect_vec();
        let hidden = captures.iter().any(|it| matches!(it, Capture::This(_))).into();
        self.slots = (!self.cx.is_library && !lambda.is_reference)
            .then(|| Slots::new(self.part.body, hidden, &params, [Node::Stmt(&lambda.body)]));
    }

    fn class_text(&self, ty: Ty) -> String {
        let ty = self.env.erasure(ty);
        match (ty.class_id(), ty.element()) {
            _ if ty == known().object || ty == known().string => ty.to_string(),
            (Some(class), _) => self.cx.visible_name(class).to_owned(),
            (_, Some(element)) => self.class_text(element) + "[]",
            _ => ty.to_string(),
        }
    }

    fn method_text(&self, method: &Method, receiver: Option<ExprId>) -> String {
        let written = receiver.map(|it| self.env.erasure(self.part.body[it].ty)).filter(|it| it.class_id().is_some());
        let owner = written.filter(|_| Ty::raw(method.class) != known().object).unwrap_or(Ty::raw(method.class));
        let params = method.params.iter().map(|&ty| self.class_text(ty)).join(", ");
        format!("{}.{}({params})", self.class_text(owner), method.name)
    }

    /// The way from `this` to the enclosing instance of `class`.
    fn instance_text(&self, class: ClassId) -> String {
        let inner = self.env.enclosing_classes(self.class).take_while(|&it| it != class);
        let depth = |it| self.env.enclosing_classes(it).take_while(|&it| !self.env.shape(it).flags.is_static()).count();
        inner.fold("this".to_owned(), |text, it| {
            let is_static_top = self.env.enclosing_classes(it).any(|it| self.env.shape(it).flags.is_static());
            format!("{text}.this${}", (depth(it) + usize::from(is_static_top)).saturating_sub(2))
        })
    }

    fn source_text(&self, id: ExprId, detail: usize) -> Option<String> {
        let (expr, inner) =
            (&self.part.body[id], |id| self.source_text(id, detail.checked_sub(1).filter(|&it| it > 0)?));
        if let Some(Constant::Int(value)) = expr.constant {
            return Some(value.to_string());
        }
        Some(match &expr.kind {
            ExprKind::Literal => "null".to_owned(),
            ExprKind::Cast(operand) => return self.source_text(*operand, detail),
            ExprKind::This(class) => self.instance_text(*class),
            ExprKind::Local(local) => match self.slots.as_ref()?.variables.get(local) {
                Some(Slot::Parameter(position)) => format!("<parameter{position}>"),
                Some(Slot::Local(slot)) => format!("<local{slot}>"),
                None => format!("this.val${}", self.part.body[*local].name),
            },
            ExprKind::Field { field, .. } if field.flags.is_static() => {
                format!("{}.{}", self.class_text(Ty::raw(field.class)), field.name)
            }
            ExprKind::Field { receiver, field } => {
                receiver.and_then(inner).into_iter().chain([field.name.to_string()]).join(".")
            }
            ExprKind::Index { array, index } => {
                let [array, index] =
                    [inner(*array), self.source_text(*index, detail)].map(|it| it.unwrap_or("...".into()));
                format!("{array}[{index}]")
            }
            ExprKind::Call(call) => self.method_text(&call.method, call.receiver),
            _ => return None,
        })
    }

    fn cause(&self, mut id: ExprId) -> Option<String> {
        while let ExprKind::Cast(operand) = self.part.body[id].kind {
            id = operand;
        }
        let prefix = if matches!(self.part.body[id].kind, ExprKind::Call(_)) { "the return value of " } else { "" };
        Some(format!("{prefix}\"{}\"", self.source_text(id, MAX_DETAIL)?))
    }

    fn check_with_message(&mut self, value: Value, action: &str, cause: Option<String>) {
        let cause = cause.map(|it| format!(" because {it} is null")).unwrap_or_default();
        let (holds, message) = (self.is_not_null(value), self.text(&format!("Cannot {action}{cause}")));
        self.b.check(holds, names::support("Checks::nullPointer(java.lang.String)"), &[message]);
        self.last_checked = Some((self.b.current_block(), value));
    }

    /// Checks the value of `source` before doing what `action` says. The plain check that follows is then left out.
    pub(crate) fn check_operand(&mut self, value: Value, source: ExprId, action: impl FnOnce(&Self) -> String) {
        if self.slots.is_some() && self.may_be_null(value) {
            self.check_with_message(value, &action(self), self.cause(source));
        }
    }

    pub(crate) fn check_receiver(&mut self, value: Value, source: ExprId, method: &Method) {
        self.check_operand(value, source, |this| format!("invoke \"{}\"", this.method_text(method, Some(source))));
    }

    /// Before calling a method that the source does not show.
    pub(crate) fn check_implicit_receiver(&mut self, value: Value, source: ExprId, method: &str) {
        let ty = self.part.body[source].ty;
        self.check_operand(value, source, |this| format!("invoke \"{}.{method}()\"", this.class_text(ty)));
    }

    /// Before using the hidden variable that holds the value of `source`.
    pub(crate) fn check_temporary(&mut self, value: Value, source: ExprId, action: &str) {
        if let Some(slot) = self.slots.as_ref().and_then(|it| it.temporaries.get(&source)) {
            self.check_with_message(value, action, Some(format!("\"<local{slot}>\"")));
        }
    }

    /// As [`check`](Self::check), for the place that `id` names.
    pub(crate) fn check_written(&mut self, id: ExprId, place: Place<'_>, is_store: bool) {
        match (place, &self.part.body[id].kind) {
            (Place::Field(object, field), &ExprKind::Field { receiver: Some(receiver), .. }) => {
                let verb = if is_store { "assign" } else { "read" };
                self.check_operand(object, receiver, |_| format!("{verb} field \"{}\"", field.name));
            }
            (Place::Element { array: value, ty, .. }, &ExprKind::Index { array, .. }) => {
                let verb = if is_store { "store to" } else { "load from" };
                self.check_operand(value, array, |_| format!("{verb} {} array", array_kind(ty)));
            }
            _ => {}
        }
        self.check(place);
    }
}
