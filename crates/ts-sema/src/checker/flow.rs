//! The type of a reference at a point, found by walking the flow graph backwards from it.

use super::*;

/// How deeply the walk may branch before it gives up and answers with the error type.
const MAX_DEPTH: u32 = 2_000;

/// A variable or `this`, and a path of properties from it.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Path<'a> {
    root: Root<'a>,
    names: SmallVec<[Step<'a>; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Root<'a> {
    Variable(Symbol<'a>),
    Keyword(SyntaxKind),
    /// The value that a pattern takes apart.
    Pattern(Node<'a>),
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Step<'a> {
    Name(&'a str),
    /// An element whose key is a variable that is never assigned.
    Keyed(Symbol<'a>),
}

/// What a walk is for.
#[derive(Clone, PartialEq, Eq, Hash)]
pub(super) struct Subject<'a> {
    pub(super) path: Path<'a>,
    pub(super) declared: Type<'a>,
    initial: Type<'a>,
    /// The walk goes on from the start of any closure inside this one.
    container: Option<Node<'a>>,
}

/// A loop whose head is being computed, with the types that have reached it so far.
pub(super) struct OpenLoop<'a> {
    key: (Node<'a>, FlowId, Subject<'a>),
    types: TypeVec<'a>,
}

pub(super) struct Walk<'c, 'a> {
    pub(super) c: &'c mut Checker<'a>,
    pub(super) subject: Subject<'a>,
    pub(super) reference: Node<'a>,
    module: &'a Module,
    /// The types at the branching points passed so far.
    known: FxHashMap<FlowId, Type<'a>>,
    reductions: Vec<(FlowId, FlowId)>,
    /// The answer so far rests on a loop that is not finished.
    is_incomplete: bool,
    depth: u32,
    /// How many `const` conditions have been expanded into their initialisers.
    pub(super) inlined: u8,
}

impl<'a> Path<'a> {
    pub(super) fn of_pattern(pattern: Node<'a>) -> Self {
        Self { root: Root::Pattern(pattern), names: SmallVec::new() }
    }

    pub(super) fn pattern(&self) -> Option<Node<'a>> {
        if let Root::Pattern(pattern) = self.root { Some(pattern) } else { None }
    }

    /// Its last property, and how long the path before that is.
    pub(super) fn split_last(&self) -> Option<(&'a str, usize)> {
        if let Step::Name(name) = self.names.last()? { Some((name, self.names.len() - 1)) } else { None }
    }
}

/// The part of an expression whose value it has.
pub(super) fn value_part(node: Node<'_>) -> Node<'_> {
    match node.kind() {
        PAREN_EXPR | NON_NULL_EXPR | ASSIGN_EXPR | SATISFIES_EXPR => value_part(node.nth(0)),
        SEQUENCE_EXPR => value_part(node.last()),
        _ => node,
    }
}

impl<'a> Checker<'a> {
    fn root_of(&mut self, node: Node<'a>) -> Option<Root<'a>> {
        match node.kind() {
            NAME_REF => self.referenced_value(node).map(Root::Variable),
            VAR_DECL | BINDING_ELEMENT | PARAM => self.symbol_of(node).map(Root::Variable),
            THIS_EXPR | SUPER_EXPR | META_PROPERTY => Some(Root::Keyword(node.operator())),
            _ => None,
        }
    }

    fn step_of(&mut self, access: Node<'a>) -> Option<Step<'a>> {
        self.accessed_name(access).map(Step::Name).or_else(|| {
            let key = self.referenced_value(Some(access.last()).filter(|key| key.is(NAME_REF))?)?;
            (key.is(Meaning::VARIABLE) && self.last_assignment(key).is_none()).then_some(Step::Keyed(key))
        })
    }

    pub(super) fn path_of(&mut self, node: Node<'a>) -> Option<Path<'a>> {
        let node = value_part(node);
        if !node.is_access() {
            return Some(Path { root: self.root_of(node)?, names: SmallVec::new() });
        }
        let mut path = self.path_of(node.nth(0))?;
        path.names.push(self.step_of(node)?);
        Some(path)
    }

    pub(super) fn flow_type(
        &mut self,
        reference: Node<'a>,
        declared: Type<'a>,
        initial: Type<'a>,
        container: Option<Node<'a>>,
    ) -> Type<'a> {
        let Some(path) = self.path_of(reference) else { return declared };
        let flow = self.file_of(reference).module.flow_at(reference);
        self.walk_flow(reference, flow, Subject { path, declared, initial, container })
    }

    pub(super) fn flow_type_at(
        &mut self,
        reference: Node<'a>,
        flow: FlowId,
        declared: Type<'a>,
        initial: Type<'a>,
    ) -> Type<'a> {
        self.path_of(reference).map_or(declared, |path| self.path_type_at(reference, path, flow, declared, initial))
    }

    pub(super) fn path_type_at(
        &mut self,
        place: Node<'a>,
        path: Path<'a>,
        flow: FlowId,
        declared: Type<'a>,
        initial: Type<'a>,
    ) -> Type<'a> {
        self.walk_flow(place, flow, Subject { path, declared, initial, container: None })
    }

    /// The type of `this.name` when a constructor ends, if it started out undefined.
    pub(super) fn field_type_after(&mut self, constructor: Node<'a>, name: &'a str, declared: Type<'a>) -> Type<'a> {
        let path = Path { root: Root::Keyword(THIS_KW), names: smallvec![Step::Name(name)] };
        let (exit, initial) = (self.file_of(constructor).module.flow_at_exit(constructor), self.or_undefined(declared));
        self.path_type_at(constructor, path, exit, declared, initial)
    }

    /// A destructured property is narrowed as the same access on the initialiser would be.
    pub(super) fn narrow_destructured(&mut self, part: Node<'a>, ty: Type<'a>) -> Type<'a> {
        let Some((path, place)) = self.destructured_path(part) else { return ty };
        self.path_type_at(part, path, self.file_of(place).module.flow_at(place), ty, ty)
    }

    /// The access that a property of a pattern stands for, and where it is read.
    fn destructured_path(&mut self, part: Node<'a>) -> Option<(Path<'a>, Node<'a>)> {
        let (pattern, owner) = (part.parent(), part.parent().parent());
        let key = match part.kind() {
            PROPERTY_ASSIGNMENT | SHORTHAND_PROPERTY => part.nth(0),
            _ if pattern.is(OBJECT_PATTERN) && !part.has(Flags::REST) => part.binding_key()?,
            _ => return None,
        };
        let (mut path, place) = match owner.kind() {
            VAR_DECL => (self.path_of(owner.expr()?)?, owner),
            ASSIGN_EXPR if owner.assigner().is_none() => (self.path_of(owner.nth(1))?, value_part(owner.nth(1))),
            BINDING_ELEMENT if owner.expr().is_none() => self.destructured_path(owner)?,
            PROPERTY_ASSIGNMENT => self.destructured_path(owner)?,
            _ => return None,
        };
        path.names.push(Step::Name(self.key_of(key)?));
        Some((path, place))
    }

    pub(super) fn subject_for(&mut self, reference: Node<'a>, declared: Type<'a>) -> Option<Subject<'a>> {
        Some(Subject { path: self.path_of(reference)?, declared, initial: declared, container: None })
    }

    pub(super) fn walker_for(&mut self, reference: Node<'a>, subject: Subject<'a>) -> Walk<'_, 'a> {
        let (module, (known, reductions)) = (self.file_of(reference).module, Default::default());
        Walk { c: self, subject, reference, module, known, reductions, is_incomplete: false, depth: 0, inlined: 0 }
    }

    fn walk_flow(&mut self, reference: Node<'a>, flow: FlowId, subject: Subject<'a>) -> Type<'a> {
        let declared = subject.declared;
        let ty = self.walker_for(reference, subject).type_at(flow);
        if matches!(ty.kind, Kind::Evolving(_)) && self.grows_array(reference) {
            return self.array_of(self.t.any);
        }
        let ty = self.finish_array(ty);
        let is_asserted_away =
            reference.parent().is(NON_NULL_EXPR) && !ty.is(Is::NEVER) && !self.has_facts(ty, Facts::PRESENT);
        if ty == self.t.unreachable || is_asserted_away { declared } else { ty }
    }

    /// Whether this use of an array only adds to it or asks for its length.
    pub(super) fn grows_array(&self, reference: Node<'a>) -> bool {
        let parent = reference.with_parens().parent();
        match parent.kind() {
            MEMBER_EXPR => matches!(parent.last().text(), "length" | "push" | "unshift"),
            INDEX_EXPR => parent.nth(0).contains(reference) && parent.write_kind() == Write::Plain,
            _ => false,
        }
    }

    fn evolving(&mut self, element: Type<'a>) -> Type<'a> {
        self.intern(Is::OBJECT, Kind::Evolving(element))
    }

    fn finish_array(&mut self, ty: Type<'a>) -> Type<'a> {
        let Kind::Evolving(element) = ty.kind else { return ty };
        let element = if element.is(Is::NEVER) { self.t.auto } else { self.best_union(&[element]) };
        let element = self.widen(element);
        self.array_of(element)
    }

    /// Whether a variable's type follows its assignments.
    pub(super) fn is_auto(&mut self, ty: Type<'a>) -> bool {
        ty == self.t.auto || ty.is(Is::NON_INFERRABLE) && self.element_of_array(ty) == Some(self.t.auto)
    }

    pub(super) fn without_auto(&mut self, ty: Type<'a>) -> Type<'a> {
        if ty == self.t.auto {
            self.t.any
        } else if self.is_auto(ty) {
            self.array_of(self.t.any)
        } else {
            ty
        }
    }

    /// The variants of `declared` that an assigned value can be.
    pub(super) fn narrow_by_assignment(&mut self, declared: Type<'a>, assigned: Type<'a>) -> Type<'a> {
        if declared == assigned || assigned.is(Is::NEVER) {
            return assigned;
        }
        let mut kept =
            self.filter(declared, |c, variant| assigned.variants().any(|value| c.is_assignable(value, variant)));
        if assigned.is(Is::BOOLEAN_LITERAL) && assigned.is(Is::FRESH) {
            kept = self.map(kept, |c, variant| c.fresh(variant));
        }
        if self.is_assignable(assigned, kept) { kept } else { declared }
    }

    /// The value that a declaration or an assignment's target receives.
    fn assigned_type(&mut self, target: Node<'a>) -> Type<'a> {
        let parent = target.with_parens().parent();
        match (target.kind(), parent.kind()) {
            (VAR_DECL, _) => match (target.expr(), target.declaring_loop()) {
                (Some(value), _) => self.flow_operand(value),
                (None, statement) => statement.map_or(self.t.error, |statement| self.loop_variable_type(statement)),
            },
            (BINDING_ELEMENT, _) => {
                let whole = self.assigned_type(parent.parent());
                self.quietly(|c| c.binding_element_type_in(target, whole))
            }
            (_, ASSIGN_EXPR) if parent.assigner().is_none() => self.flow_operand(parent.nth(1)),
            (_, FOR_INIT) => self.loop_variable_type(parent.parent()),
            (_, PREFIX_EXPR) => self.t.undefined,
            (_, NON_NULL_EXPR) => self.assigned_type(parent),
            _ => self.quietly(|c| c.destructured_value(target)),
        }
    }
}

impl<'a> Walk<'_, 'a> {
    /// Whether `node` is the reference, or its first `length` steps.
    pub(super) fn matches_prefix(&mut self, node: Node<'a>, length: usize) -> bool {
        let node = value_part(node);
        match length.checked_sub(1) {
            None => match self.subject.path.root {
                Root::Variable(symbol)
                    if node.is(NAME_REF)
                        && node.text() != symbol.name
                        && !node.has(Flags::ESCAPED)
                        && symbol.name != "default" =>
                {
                    false
                }
                root => self.c.root_of(node) == Some(root),
            },
            Some(last) => {
                let step = self.subject.path.names[last];
                node.is_access() && self.matches_prefix(node.nth(0), last) && self.c.step_of(node) == Some(step)
            }
        }
    }

    pub(super) fn matches(&mut self, node: Node<'a>) -> bool {
        self.matches_prefix(node, self.subject.path.names.len())
    }

    fn node(&self, index: u32) -> Node<'a> {
        self.module.tree.node(index)
    }

    pub(super) fn type_at(&mut self, mut flow: FlowId) -> Type<'a> {
        loop {
            let module = self.module;
            flow = match module.flows[flow as usize] {
                Flow::Unreachable => return self.c.without_auto(self.subject.declared),
                Flow::Start(closure) => {
                    match closure.map(|it| self.node(it)).filter(|&it| self.continues_outside(it)) {
                        Some(closure) => module.flow_at(closure),
                        None => return self.subject.initial,
                    }
                }
                Flow::Assignment { target, before } => match self.after_assignment(self.node(target), flow, before) {
                    Some(ty) => return ty,
                    None => before,
                },
                Flow::Call { call, before } if self.c.effect_of(self.node(call)).is_none() => before,
                Flow::Mutation { change, before } if !self.is_mutation_of_subject(self.node(change)) => before,
                _ => return self.at_branching(flow),
            };
        }
    }

    fn continues_outside(&self, closure: Node<'a>) -> bool {
        let path = &self.subject.path;
        path.names.is_empty()
            && match path.root {
                Root::Keyword(_) => closure.is(ARROW_FUNCTION),
                _ => Some(closure) != self.subject.container,
            }
    }

    fn is_mutation_of_subject(&mut self, change: Node<'a>) -> bool {
        self.c.is_auto(self.subject.declared) && self.matches(change.nth(0).nth(0))
    }

    fn at_branching(&mut self, flow: FlowId) -> Type<'a> {
        if let Some(&ty) = self.known.get(&flow) {
            return ty;
        }
        if self.depth == MAX_DEPTH || self.c.is_too_deep() {
            return self.c.t.error;
        }
        self.depth += 1;
        let (outer, module) = (std::mem::take(&mut self.is_incomplete), self.module);
        let ty = match module.flows[flow as usize] {
            Flow::Condition { test, holds, before } => {
                self.narrowed(before, |walk, ty| walk.narrow(ty, walk.node(test), holds))
            }
            Flow::Switch { statement, start, end, before } => self.narrowed(before, |walk, ty| {
                walk.narrow_by_switch(ty, walk.node(statement), start as usize..end as usize)
            }),
            Flow::Call { call, before } => self.narrowed(before, |walk, ty| walk.narrow_by_effect(ty, walk.node(call))),
            Flow::Mutation { change, before } => self.after_mutation(self.node(change), before),
            Flow::Reduce { join, edges, before } => {
                self.reductions.push((join, edges));
                let outer = std::mem::take(&mut self.known);
                let ty = self.type_at(before);
                self.known = outer;
                self.reductions.pop();
                ty
            }
            Flow::Join(_) => {
                let reduced = self.reductions.iter().rfind(|it| it.0 == flow).map_or(flow, |it| it.1);
                self.at_join(module.edges(reduced))
            }
            _ => self.at_loop(flow),
        };
        self.depth -= 1;
        if !matches!(module.flows[flow as usize], Flow::Condition { .. }) {
            self.known.insert(flow, ty);
        }
        self.is_incomplete |= outer;
        ty
    }

    fn narrowed(&mut self, before: FlowId, narrow: impl FnOnce(&mut Self, Type<'a>) -> Type<'a>) -> Type<'a> {
        let ty = self.type_at(before);
        if ty.is(Is::NEVER) {
            return ty;
        }
        let finished = self.c.finish_array(ty);
        match narrow(self, finished) {
            narrowed if narrowed == finished => ty,
            narrowed if narrowed == self.c.t.never && self.is_incomplete => self.c.t.pending,
            narrowed => narrowed,
        }
    }

    fn after_assignment(&mut self, target: Node<'a>, flow: FlowId, before: FlowId) -> Option<Type<'a>> {
        let (declared, length) = (self.subject.declared, self.subject.path.names.len());
        if !self.matches(target) {
            if (0..length).any(|length| self.matches_prefix(target, length)) {
                return Some(declared);
            }
            // The body of `for (const key in value)` runs only if there is a value.
            let statement = target.declaring_loop().filter(|it| it.is(FOR_IN_STMT))?;
            let subject = statement.expr()?;
            return (self.matches(subject) || self.is_in_chain(subject))
                .then(|| self.narrowed(before, |walk, ty| walk.c.non_nullable(ty)));
        }
        if !self.c.is_reachable(target, flow) {
            return Some(self.c.t.unreachable);
        }
        if target.kind().is_expr() && target.write_kind() == Write::Compound {
            let ty = self.type_at(before);
            return Some(self.c.base_of_literals(ty));
        }
        if self.c.is_auto(declared) {
            let value = if target.is(VAR_DECL) { target.expr() } else { target.assigner().map(Node::last) };
            if value.is_some_and(|value| value.is(ARRAY_EXPR) && value.first().is_none()) {
                return Some(self.c.evolving(self.c.t.never));
            }
            let assigned = self.c.assigned_type(target);
            let assigned = self.c.widen_literals(assigned);
            return Some(if self.c.is_assignable(assigned, declared) {
                self.c.widen(assigned)
            } else {
                self.c.without_auto(declared)
            });
        }
        if !declared.is(Is::UNION) {
            return Some(declared);
        }
        let assigned = self.c.assigned_type(target);
        let assigned = self.c.narrowable(assigned, self.reference, Mode::empty());
        Some(self.c.narrow_by_assignment(declared, assigned))
    }

    fn after_mutation(&mut self, change: Node<'a>, before: FlowId) -> Type<'a> {
        let ty = self.type_at(before);
        let Kind::Evolving(element) = ty.kind else { return ty };
        let mut elements: TypeVec<'a> = smallvec![element];
        for value in if change.is(CALL_EXPR) { change.last().children().collect() } else { vec![change.nth(1)] } {
            let ty = self.c.check_expecting(value, self.c.t.any, None, Mode::empty());
            let ty = self.c.base_of_literals(ty);
            elements.push(self.c.stale(ty));
        }
        let element = self.c.union(&elements);
        self.c.evolving(element)
    }

    /// Whether no edge can add anything to `ty`.
    fn is_widest(&self, ty: Type<'a>) -> bool {
        ty == self.subject.declared && ty == self.subject.initial
    }

    fn at_join(&mut self, edges: &[FlowId]) -> Type<'a> {
        let mut types = TypeVec::new();
        for &edge in edges {
            let ty = self.type_at(edge);
            if let Flow::Switch { statement, start, end, .. } = self.module.flows[edge as usize]
                && start == end
                && !types.contains(&ty)
                && self.c.is_exhaustive(self.node(statement))
            {
                continue;
            }
            if self.is_widest(ty) {
                return ty;
            }
            types.push(ty);
        }
        self.joined(&types)
    }

    fn joined(&mut self, types: &[Type<'a>]) -> Type<'a> {
        let element = |ty: &Type<'a>| {
            if let Kind::Evolving(element) = ty.kind { Some(element) } else { ty.is(Is::NEVER).then_some(*ty) }
        };
        if let Some(elements) = types
            .iter()
            .map(element)
            .collect::<Option<TypeVec<'a>>>()
            .filter(|_| types.iter().any(|it| !it.is(Is::NEVER)))
        {
            let element = self.c.union(&elements);
            return self.c.evolving(element);
        }
        let (initial, declared) = (self.subject.initial, self.subject.declared);
        let types: TypeVec<'a> = types
            .iter()
            .map(|&ty| match ty.kind {
                Kind::Evolving(element) if element.is(Is::NEVER) => self.c.array_of(self.c.t.any),
                _ => self.c.finish_array(ty),
            })
            .collect();
        let is_subset = types.iter().flat_map(|ty| ty.variants()).all(|variant| initial.includes(variant.plain()));
        let ty = if is_subset { self.c.union(&types) } else { self.c.best_union(&types) };
        let is_all_of =
            |ty: Type<'a>, whole: Type<'a>| whole.is(Is::UNION) && ty.variants().map(Type::plain).eq(whole.variants());
        if is_all_of(ty, declared) || declared.is(Is::UNKNOWN) && ty == self.c.unknown_union() { declared } else { ty }
    }

    fn at_loop(&mut self, flow: FlowId) -> Type<'a> {
        let edges = self.module.edges(flow);
        let entering = self.type_at(edges[0]);
        if entering == self.subject.declared && !self.c.is_auto(entering) || edges.len() == 1 {
            return entering;
        }
        let key = (self.module.tree.root(), flow, self.subject.clone());
        if let Some(&ty) = self.c.caches.loops.get(&key) {
            return ty;
        }
        if let Some(open) = self.c.open_loops[self.c.open_loops_start..].iter().find(|open| open.key == key) {
            self.is_incomplete = true;
            return self.joined(&open.types.clone());
        }
        let (is_incomplete, outer_known) = (self.is_incomplete, self.known.clone());
        let mut types: TypeVec<'a> = smallvec![entering];
        for &edge in &edges[1..] {
            self.c.open_loops.push(OpenLoop { key: key.clone(), types: types.clone() });
            let outer_operands = std::mem::take(&mut self.c.loop_operands);
            types.push(self.type_at(edge));
            self.c.loop_operands = outer_operands;
            self.c.open_loops.pop();
            self.known.clone_from(&outer_known);
            if types.last() == Some(&self.subject.declared) {
                break;
            }
        }
        let ty = self.joined(&types);
        self.is_incomplete = is_incomplete;
        if !is_incomplete {
            self.c.caches.loops.insert(key, ty);
        }
        ty
    }
}
