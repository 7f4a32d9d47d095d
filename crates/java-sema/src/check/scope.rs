//! Lexical scopes, and what simple names mean in them (JLS 6.3 to 6.5).
//!
//! Scopes form a tree that only grows, so a lambda that is checked later just remembers an index.

use std::sync::Arc;

use base_db::TextRange;
use java_syntax::SyntaxToken;

use super::Checker;
use crate::{ClassId, ExprId, ExprKind, Field, Local, LocalId, LocalKind, Method, Name, Symbol, Target, Ty, TyKind};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct ScopeId(u32);

impl ScopeId {
    pub(super) const ROOT: ScopeId = ScopeId(0);
}

pub(super) struct Scope {
    pub(super) entry: Entry,
    parent: ScopeId,
    class: Option<ClassId>,
}

impl Scope {
    pub(super) const ROOT: Scope = Scope { entry: Entry::Guard, parent: ScopeId::ROOT, class: None };
}

#[derive(Clone)]
pub(super) enum Entry {
    Class(ClassId),
    /// A class's `extends` clause and its like, which see its type parameters but not its members.
    ClassHeader(ClassId),
    Member {
        is_static: bool,
        kind: MemberKind,
    },
    /// Whether a constructor has yet to call `this(…)` or `super(…)`.
    Construction {
        is_early: bool,
    },
    TypeVar(Ty),
    Local(LocalId),
    LocalClass(Name, ClassId),
    /// With the index of its list of results.
    Lambda(usize),
    SwitchExpr(Target, usize),
    Switch(Target),
    Loop(Target),
    /// With the loop that it labels, if it labels one.
    Label(Name, Target, Option<Target>),
    Guard,
}

#[derive(Clone)]
pub(super) enum MemberKind {
    Method(Arc<Method>),
    /// Code that runs during initialization, and the position of the first field that it precedes.
    Initializer {
        next_field: usize,
    },
    Signature,
}

/// What lies between a use and an entry further out.
#[derive(Clone, Copy, Default)]
pub(super) struct Reach {
    pub(super) is_static: bool,
    is_early: Option<bool>,
    pub(super) is_captured: bool,
    pub(super) left_class: bool,
}

impl Checker<'_> {
    pub(super) fn push(&mut self, entry: Entry) {
        let class = match entry {
            Entry::Class(class) | Entry::ClassHeader(class) => Some(class),
            _ => self.class(),
        };
        self.scopes.push(Scope { entry, parent: self.scope, class });
        self.scope = ScopeId(self.scopes.len() as u32 - 1);
    }

    /// Runs `check`, and then leaves the scopes that it entered.
    pub(super) fn scoped<R>(&mut self, check: impl FnOnce(&mut Self) -> R) -> R {
        self.in_scope(self.scope, check)
    }

    pub(super) fn in_scope<R>(&mut self, scope: ScopeId, check: impl FnOnce(&mut Self) -> R) -> R {
        let outer = std::mem::replace(&mut self.scope, scope);
        let result = check(self);
        self.scope = outer;
        result
    }

    /// Undoes the last `push`.
    pub(super) fn leave(&mut self) {
        self.scope = self.scopes[self.scope.0 as usize].parent;
    }

    pub(super) fn class(&self) -> Option<ClassId> {
        self.scopes[self.scope.0 as usize].class
    }

    /// Enters the classes around the top-level or member class `class`.
    pub(crate) fn enter_outer_classes(&mut self, class: ClassId) {
        let outer: Vec<_> = self.env.enclosing_classes(class).skip(1).collect();
        outer.into_iter().rev().for_each(|class| self.push(Entry::Class(class)));
    }

    /// The entries in scope, innermost first.
    pub(super) fn entries(&self) -> impl Iterator<Item = (&Entry, Reach)> {
        let (mut id, mut next) = (self.scope, Reach::default());
        std::iter::from_fn(move || {
            let scope = (id != ScopeId::ROOT).then(|| &self.scopes[id.0 as usize])?;
            let reach = next;
            match scope.entry {
                Entry::Class(class) | Entry::ClassHeader(class) => {
                    let is_static = reach.is_static || self.env.shape(class).flags.is_static();
                    next = Reach { is_static, is_early: None, is_captured: true, left_class: true };
                }
                Entry::Member { is_static, .. } => next.is_static |= is_static,
                Entry::Construction { is_early } => next.is_early = reach.is_early.or(Some(is_early)),
                Entry::Lambda(_) | Entry::Guard => next.is_captured = true,
                _ => {}
            }
            id = scope.parent;
            Some((&scope.entry, reach))
        })
    }

    pub(super) fn enclosing_classes(&self) -> impl Iterator<Item = (ClassId, Reach)> {
        self.entries().filter_map(|(entry, reach)| if let Entry::Class(id) = entry { Some((*id, reach)) } else { None })
    }

    pub(super) fn member_kind(&self) -> Option<(&MemberKind, bool, Reach)> {
        self.entries().find_map(|(entry, reach)| match entry {
            Entry::Member { is_static, kind } => Some((kind, *is_static, reach)),
            _ => None,
        })
    }

    /// Makes a local without bringing it into scope.
    pub(super) fn new_local(&mut self, name: Name, ty: Ty, kind: LocalKind, range: TextRange) -> LocalId {
        let is_final = matches!(kind, LocalKind::Resource | LocalKind::MultiCatch);
        let local = Local { name, ty, kind, is_final, is_assigned: false, is_read: false, constant: None, range };
        self.body.locals.push(local);
        LocalId(self.body.locals.len() as u32 - 1)
    }

    pub(super) fn named_local(
        &mut self,
        token: Option<SyntaxToken>,
        ty: Ty,
        kind: LocalKind,
        at: TextRange,
    ) -> LocalId {
        let name = token.as_ref().map_or_else(|| Name::new("_"), Name::of);
        let local = self.new_local(name, ty, kind, token.as_ref().map_or(at, SyntaxToken::text_range));
        self.declare(token, Symbol::Local(local));
        local
    }

    /// Whether an entry within the innermost member passes `test`.
    pub(super) fn in_member(&self, test: impl Fn(&Entry) -> bool) -> bool {
        self.entries().map(|(entry, _)| entry).take_while(|entry| !matches!(entry, Entry::Member { .. })).any(test)
    }

    /// Brings a local into scope, where it may not hide another.
    pub(super) fn bind(&mut self, local: LocalId) {
        let Local { name, range, .. } = self.body[local];
        if &*name == "_" {
            return;
        }
        if self.in_member(|entry| matches!(entry, Entry::Local(it) if *it != local && self.body[*it].name == name)) {
            self.duplicate_local(name, range);
        }
        self.push(Entry::Local(local));
    }

    pub(super) fn duplicate_local(&mut self, name: Name, range: TextRange) {
        let place = self.place(range);
        // A pattern's variable is brought into scope once for each place that it reaches.
        if self.body.diagnostics.iter().all(|diagnostic| diagnostic.place() != Some(place)) {
            self.error("duplicate-declaration", range, format!("a variable named `{name}` is already in scope"));
        }
    }

    /// The instance of the enclosing `class`, which `what` needs.
    pub(super) fn this_of(
        &mut self,
        class: ClassId,
        reach: Reach,
        range: TextRange,
        what: &dyn Fn() -> String,
    ) -> ExprId {
        if reach.is_static {
            let message = format!("{} needs an instance of `{class}`, but this code is static", what());
            self.error("static-context", range, message);
        } else if reach.is_early == Some(true) {
            let message = format!("{} cannot be used before the superclass's constructor is called", what());
            self.error("early-construction", range, message);
        }
        self.add(ExprKind::This(class), self.env.shape(class).this_type(), range)
    }

    /// The variable or field that a simple name means.
    pub(super) fn variable(&mut self, name: Name, range: TextRange, is_assigned: bool) -> Option<ExprId> {
        enum Found {
            Local(LocalId),
            Field(ClassId, Vec<Arc<Field>>),
        }
        let mut uninherited = None;
        let found = self.entries().find_map(|(entry, reach)| match *entry {
            Entry::Local(local) if self.body[local].name == name => Some((Found::Local(local), reach)),
            Entry::Class(class) => {
                let mut fields = self.env.fields_named(class, name);
                uninherited = uninherited.take().or_else(|| fields.first().cloned());
                fields.retain(|field| self.env.is_inherited(class, field.class, field.flags));
                (!fields.is_empty()).then_some((Found::Field(class, fields), reach))
            }
            _ => None,
        });
        let (class, fields, reach) = match found {
            Some((Found::Local(local), reach)) => return Some(self.use_local(local, reach, range, is_assigned)),
            Some((Found::Field(class, fields), reach)) => (class, fields, reach),
            None => match self.imported_fields(name) {
                imported if !imported.is_empty() => return Some(self.field_access(None, imported, range, range)),
                _ => {
                    let field = uninherited.filter(|_| !self.env.package_exists(name))?;
                    self.inaccessible(&format!("`{name}`"), field.class, field.flags, range);
                    return Some(self.invalid([], range));
                }
            },
        };
        let field = Arc::clone(&fields[0]);
        if !is_assigned && !reach.left_class {
            self.check_forward_reference(&field, range);
        }
        let receiver = (!field.flags.is_static()).then(|| {
            let reach = if is_assigned { reach.for_assigning(class, &field) } else { reach };
            self.this_of(class, reach, range, &|| format!("the field `{name}`"))
        });
        Some(self.field_access(receiver, fields, range, range))
    }

    fn use_local(&mut self, id: LocalId, reach: Reach, range: TextRange, is_assigned: bool) -> ExprId {
        self.refer(range, Symbol::Local(id));
        self.body.locals[id.0 as usize].is_read |= !is_assigned;
        let Local { name, ty, constant, .. } = self.body[id].clone();
        if reach.is_static {
            self.error(
                "static-context",
                range,
                format!("the local variable `{name}` cannot be used from a static class"),
            );
        } else if reach.is_captured && constant.is_none() {
            self.captures.push((id, range));
        }
        if ty == Ty::VOID {
            self.error("cannot-infer", range, format!("`{name}` is declared with `var`, so its value cannot use it"));
            return self.invalid([], range);
        }
        self.add_with_value(ExprKind::Local(id), self.env.capture(ty), constant, range)
    }

    /// JLS 8.3.3.
    fn check_forward_reference(&mut self, field: &Arc<Field>, range: TextRange) {
        let Some((&MemberKind::Initializer { next_field }, is_static, _)) = self.member_kind() else { return };
        let is_later = || self.env.members(field.class).fields.iter().skip(next_field).any(|it| it.name == field.name);
        if Some(field.class) == self.class() && field.flags.is_static() == is_static && is_later() {
            self.error("forward-reference", range, format!("`{}` is read before its declaration", field.name));
        }
    }

    /// The class or type variable that a simple name means.
    pub(super) fn simple_type(&mut self, name: Name, range: TextRange) -> Option<Ty> {
        let is_named = |var: &&Ty| matches!(var.kind(), TyKind::Var(var) if var.name == name);
        let mut inaccessible = None;
        let lexical = self.entries().find_map(|(entry, reach)| match *entry {
            Entry::TypeVar(var) => Some(&var).filter(is_named).map(|&var| (Ok(var), reach)),
            Entry::LocalClass(local, class) if local == name => Some((Err(vec![class]), reach)),
            Entry::Class(class) | Entry::ClassHeader(class) => {
                let shape = self.env.shape(class);
                let var = shape.own_type_vars().iter().find(is_named).copied();
                let is_body = matches!(entry, Entry::Class(_));
                if let Some(var) = var.filter(|_| !(is_body && shape.member_classes.contains(&name))) {
                    return Some((Ok(var), reach));
                }
                let mut classes = if is_body { self.env.member_classes_named(class, name) } else { Vec::new() };
                inaccessible = inaccessible.or(classes.first().copied());
                classes.retain(|&member| {
                    let member = self.env.shape(member);
                    self.env.is_inherited(class, member.outer.unwrap_or(class), member.flags)
                });
                (!classes.is_empty()).then_some((Err(classes), reach))
            }
            _ => None,
        });
        let classes = match lexical {
            Some((Ok(var), reach)) => {
                if reach.is_static {
                    self.error(
                        "static-context",
                        range,
                        format!("the type parameter `{name}` cannot be used in static code"),
                    );
                }
                self.refer(range, Symbol::TypeVar(var));
                return Some(var);
            }
            Some((Err(classes), _)) => classes,
            None => {
                Some(self.file_type(name)).filter(|it| !it.is_empty()).unwrap_or(inaccessible.into_iter().collect())
            }
        };
        self.one_class(&classes, name, range)
    }

    /// The raw type of the first class, after reporting any ambiguity or lack of access.
    pub(super) fn one_class(&mut self, classes: &[ClassId], name: Name, range: TextRange) -> Option<Ty> {
        let class = *classes.first()?;
        self.refer(range, Symbol::Class(class));
        if let Some(other) = classes.get(1) {
            let message = format!("`{name}` could be `{}` or `{}`", class.name(), other.name());
            self.error_with_help("ambiguous-name", range, message, "write the qualified name, or import one by name");
            return Some(Ty::ERROR);
        }
        if self.checks_bounds && !self.env.is_class_accessible(self.class(), class) {
            let shape = self.env.shape(class);
            self.inaccessible(&format!("`{class}`"), shape.outer.unwrap_or(class), shape.flags, range);
        }
        Some(Ty::raw(class))
    }

    pub(super) fn inaccessible(&mut self, what: &str, owner: ClassId, flags: crate::Flags, range: TextRange) {
        let home = if flags.visibility() == 1 { owner.package().to_owned() } else { owner.to_string() };
        self.error("inaccessible", range, format!("{what} is {} in `{home}`", flags.visibility_name()));
    }

    /// Whether a name that was not found may be inherited from a class that was not found either.
    pub(super) fn may_inherit_anything(&self) -> bool {
        self.enclosing_classes().any(|(class, _)| self.env.has_unknown_ancestor(class))
    }

    /// Notes that the current scope holds from `start` on, until a later call says otherwise.
    pub(super) fn note_scope(&mut self, start: base_db::TextSize) {
        if self.probe.is_some_and(|probe| start <= probe) && self.probed.is_none_or(|(last, _)| last <= start) {
            self.probed = Some((start, self.scope));
        }
    }

    pub(crate) fn probed_symbols(&mut self) -> (Option<ClassId>, Vec<Symbol>) {
        self.scope = self.probed.map_or(self.scope, |(_, scope)| scope);
        let symbols = self.entries().flat_map(|(entry, _)| match *entry {
            Entry::Local(local) => vec![Symbol::Local(local)],
            Entry::TypeVar(var) => vec![Symbol::TypeVar(var)],
            Entry::LocalClass(_, class) => vec![Symbol::Class(class)],
            Entry::Class(class) => {
                let shape = self.env.shape(class);
                let vars = shape.own_type_vars().iter().copied().map(Symbol::TypeVar);
                vars.chain(self.env.visible_members(shape.this_type(), self.class())).collect()
            }
            _ => Vec::new(),
        });
        (self.class(), symbols.collect())
    }

    pub(super) fn variable_names(&self) -> Vec<Name> {
        let names = |(entry, _): (&Entry, Reach)| match *entry {
            Entry::Local(local) => vec![self.body[local].name],
            Entry::Class(class) => self.field_names(class),
            _ => Vec::new(),
        };
        self.entries().flat_map(names).collect()
    }

    pub(super) fn field_names(&self, class: ClassId) -> Vec<Name> {
        let own = |class| self.env.members(class).fields.iter().map(|field| field.name).collect::<Vec<_>>();
        self.env.ancestor_ids(class).flat_map(own).collect()
    }
}

impl Reach {
    /// A constructor may assign its own class's plain fields before it calls another constructor.
    pub(super) fn for_assigning(self, class: ClassId, field: &Field) -> Reach {
        let is_allowed = field.class == class && !self.is_captured && !field.flags.contains(crate::Flags::HAS_VALUE);
        if is_allowed { Reach { is_early: None, ..self } } else { self }
    }
}
