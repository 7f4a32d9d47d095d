//! The type checker. It follows tsc's algorithms, since a program is right exactly when tsc accepts it.
//!
//! A checker is lazy and short-lived. It starts empty, reads other files through their outlines only when a
//! name leads there, and keeps all that it makes in one arena. Checking one file after an edit therefore costs
//! what that file uses, and a batch run gives each thread a checker of its own.
//!
//! Where it cannot decide, it answers with the error type, which fits everywhere and is never reported.

/// The cached value for a key, which is computed on first use.
macro_rules! memo {
    ($checker:ident.$cache:ident[$key:expr], $compute:expr) => {{
        let key = $key;
        match $checker.caches.$cache.get(&key) {
            Some(&known) => known,
            None => {
                let computed = $compute;
                *$checker.caches.$cache.entry(key).or_insert(computed)
            }
        }
    }};
}

/// The value in a cell, which is computed on first use. If computing it fills the cell, that value stays.
macro_rules! lazy {
    ($cell:expr, $compute:expr) => {
        match $cell.get() {
            Some(known) => known,
            None => {
                let computed = $compute;
                let value = $cell.get().unwrap_or(computed);
                $cell.set(Some(value));
                value
            }
        }
    };
}

mod access;
mod assignments;
mod augmentations;
mod call_errors;
mod calls;
mod classes;
mod compound_members;
mod conditional;
mod constants;
mod constraints;
mod declaration_checks;
mod declarations;
mod declared;
mod decorators;
mod display;
mod editor;
mod expectations;
mod explain;
mod expressions;
mod facts;
mod flow;
mod foreign;
mod functions;
mod infer;
mod inference;
mod inheritance;
mod instantiate;
mod iteration;
mod jsx;
mod keys;
mod limits;
mod literals;
mod mapped;
mod members;
mod modules;
mod names;
mod narrow;
mod operators;
mod reachability;
mod relate;
mod signatures;
mod statements;
mod store;
mod symbols;
mod templates;
mod tuples;
mod type_checks;
mod type_nodes;
mod types;
mod unions;
mod widening;

use std::{borrow::Cow, cell::Cell, rc::Rc};

use base_db::{Db, Diagnostic, FileRange, Fix, SourceFile, TextSize, did_you_mean};
use bumpalo::Bump;
use indexmap::{IndexMap, IndexSet};
use itertools::Itertools;
use rustc_hash::{FxBuildHasher, FxHashMap, FxHashSet};
use smallvec::{SmallVec, smallvec};
use ts_syntax::{Flags, Node, SyntaxKind, SyntaxKind::*, Tree, value};

pub use self::editor::{Definition, Entity, documentation_of};
pub use self::foreign::{Form, JAVA_BRAND};
pub use self::types::{Property, Signature, Symbol, Type};
use self::{
    augmentations::*, calls::*, constants::*, declarations::*, expressions::*, facts::*, flow::*, inference::*,
    instantiate::*,
};
use self::{iteration::*, keys::*, members::*, modules::*, reachability::*, relate::*, store::*, symbols::*};
use self::{limits::*, tuples::*, type_nodes::*, types::*};
use crate::binder::{EXPORT_EQUALS, FILE, Flow, FlowId, GLOBALS, Meaning, Module, SymbolId};
use crate::header::file_header;
use crate::outline::file_outline;
use crate::resolve::{Purpose, Resolved, best_match, resolve_module};
use crate::shape::{Shape, Write, template_text};
use crate::{codes, config::Options, library, program::Program};

/// Something that is being computed, and so must not be asked for again until it is done.
#[derive(Clone, Copy, PartialEq)]
enum Goal<'a> {
    Type(Node<'a>),
    Value(Node<'a>),
    Return(Node<'a>),
    Bases(Node<'a>),
    Arguments(Type<'a>),
    Constraint(Type<'a>),
    BaseConstraint(Type<'a>),
    Mapped(Type<'a>, Type<'a>),
}

/// A type that is a function of one other type.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Derived {
    Apparent,
    Awaited,
    Keys,
    MappedConstraint,
    MappedParam,
    MappedTemplate,
    Permissive,
    Reduced,
    Restrictive,
    Simplified,
    SimplifiedForWriting,
    SubtypeReduced,
    Unconstrained,
    Widened,
}

type ByNode<'a, T> = FxHashMap<Node<'a>, T>;

#[derive(Default)]
struct Caches<'a> {
    files: FxHashMap<SourceFile, &'a File<'a>>,
    trees: FxHashMap<*const Tree, &'a File<'a>>,
    globals: FxHashMap<&'a str, Option<Symbol<'a>>>,
    exports: FxHashMap<Symbol<'a>, Rc<Exports<'a>>>,
    references: ByNode<'a, Option<Symbol<'a>>>,
    last_assignments: FxHashMap<Symbol<'a>, Option<u32>>,
    well_known: FxHashMap<&'a str, Node<'a>>,

    types: FxHashMap<Kind<'a>, Type<'a>>,
    lists: FxHashSet<Types<'a>>,
    derived: FxHashMap<(Derived, Type<'a>), Type<'a>>,
    intersections: FxHashMap<Types<'a>, Type<'a>>,
    applications: FxHashMap<(Symbol<'a>, Types<'a>), Type<'a>>,
    applied_signatures: FxHashMap<(*const SignatureData<'a>, Types<'a>), Signature<'a>>,
    evaluated: FxHashMap<Written<'a>, Type<'a>>,
    reversed: FxHashMap<(Type<'a>, Type<'a>), Option<Type<'a>>>,
    base_constraints: FxHashMap<Type<'a>, Option<Type<'a>>>,
    deferred_arguments: FxHashMap<Type<'a>, Types<'a>>,
    this_types: FxHashMap<Symbol<'a>, Type<'a>>,
    union_properties: FxHashMap<(Type<'a>, &'a str), Option<Property<'a>>>,
    discriminants: FxHashMap<(Type<'a>, &'a str), bool>,
    iterations: FxHashMap<(Type<'a>, bool), Option<Iteration<'a>>>,
    relations: FxHashMap<RelationKey<'a>, Verdict>,
    variances: FxHashMap<Type<'a>, Option<&'a [Variance]>>,
    /// The instantiations with which variances are measured.
    marked: FxHashSet<Type<'a>>,

    /// The types of type nodes, and of expressions whose context is settled.
    nodes: ByNode<'a, Type<'a>>,
    declarations: ByNode<'a, Type<'a>>,
    signatures: ByNode<'a, Signature<'a>>,
    literal_members: ByNode<'a, &'a Members<'a>>,
    params_inside: ByNode<'a, Types<'a>>,
    used_params: ByNode<'a, Types<'a>>,
    /// The type parameters that a closure takes from the generic signature that is expected of it.
    adopted_params: ByNode<'a, Types<'a>>,
    /// The closures and object methods whose parameters have their types.
    contextualized: FxHashSet<Node<'a>>,
    /// The values of enum members and of `const`s.
    constants: ByNode<'a, Option<Value<'a>>>,
    calls: ByNode<'a, Call<'a>>,
    /// What each JSX element's attributes must be.
    jsx_props: ByNode<'a, Type<'a>>,
    effects: ByNode<'a, Option<Signature<'a>>>,
    cases: ByNode<'a, &'a [Option<Type<'a>>]>,
    exhaustive: ByNode<'a, bool>,
    loops: FxHashMap<(Node<'a>, FlowId, Subject<'a>), Type<'a>>,
}

/// What checking some code of one file gives.
#[derive(Default)]
pub(crate) struct Findings {
    /// In no particular order.
    pub(crate) diagnostics: Vec<Diagnostic>,
    pub(crate) uses: Vec<Use>,
}

/// A read of something that is declared in the same file.
#[derive(Clone, Copy)]
pub(crate) struct Use {
    pub(crate) user: TextSize,
    pub(crate) declaration: TextSize,
    /// Tells a parameter property's field from its parameter.
    pub(crate) is_member: bool,
}

/// Checks files of one program, and answers the editor's questions about them.
pub struct Checker<'a> {
    db: &'a dyn Db,
    arena: &'a Bump,
    program: &'a Program,
    options: Options,
    t: Builtins<'a>,
    global_this: Symbol<'a>,
    /// `Array` and `ReadonlyArray`.
    arrays: [Option<Symbol<'a>>; 2],
    /// A type parameter, another that extends it, and an unrelated one.
    markers: [Type<'a>; 3],
    no_members: &'a Members<'a>,
    /// Additions to re-exported names, each with the declaration that it merges into.
    redirects: Vec<(Part<'a>, Part<'a>)>,
    caches: Caches<'a>,

    current: Option<&'a File<'a>>,
    /// The statement or expression being checked, where a type that is too complex is reported.
    current_node: Option<Node<'a>>,
    /// Whether faults in other files are worth wording, since this checker may be asked about them next.
    is_batch: bool,
    findings: FxHashMap<SourceFile, Findings>,
    is_quiet: bool,

    /// Each goal in progress, and whether it turned out to depend on itself.
    goals: Vec<(Goal<'a>, bool)>,
    goals_start: usize,
    /// Expressions being checked against a type that the tree around them does not show.
    expectations: Vec<(Node<'a>, Type<'a>, Option<&'a Inference<'a>>)>,
    open_loops: Vec<OpenLoop<'a>>,
    open_loops_start: usize,
    /// The types of expressions under the current guess for an open loop.
    loop_operands: ByNode<'a, Type<'a>>,
    last_reachable: Option<(Node<'a>, FlowId)>,
    budget: Budget,
    constraint_depth: u32,
    saw_unreliable: bool,
    /// An address in the stack where the checker was made.
    stack_start: usize,
}

impl<'a> Checker<'a> {
    pub(crate) fn new(db: &'a dyn Db, arena: &'a Bump, program: &'a Program, is_batch: bool) -> Self {
        let t = Builtins::new(arena, program.config.options);
        let mut checker = Self {
            db,
            arena,
            program,
            options: program.config.options,
            global_this: Id(arena.alloc(SymbolData::new("globalThis", Meaning::VALUE_MODULE, &[]))),
            arrays: [None; 2],
            markers: [t.never; 3],
            t,
            no_members: arena.alloc(Members::default()),
            redirects: Vec::new(),
            caches: Caches::default(),
            current: None,
            current_node: None,
            is_batch,
            findings: FxHashMap::default(),
            is_quiet: false,
            goals: Vec::new(),
            goals_start: 0,
            expectations: Vec::new(),
            open_loops: Vec::new(),
            open_loops_start: 0,
            loop_operands: ByNode::default(),
            last_reachable: None,
            budget: Budget::default(),
            constraint_depth: 0,
            saw_unreliable: false,
            stack_start: stack_position(),
        };
        checker.caches.types.insert(checker.t.boolean.kind, checker.t.boolean);
        checker.redirect_augmentations();
        checker.arrays = ["Array", "ReadonlyArray"].map(|name| checker.global(name));
        checker.markers = ["wide", "narrow", "other"].map(|name| checker.type_param(name, None, digest(name) as u32));
        if let Kind::Param(narrow) = checker.markers[1].kind {
            narrow.constraint.set(Some(Some(checker.markers[0])));
        }
        checker
    }

    pub(crate) fn check_file(&mut self, source: SourceFile) -> Findings {
        let file = self.load(source);
        self.current = Some(file);
        self.visit(file.module.tree.root());
        self.findings.remove(&source).unwrap_or_default()
    }

    /// Checks one function. The findings may include some from other code in its file that it needed.
    pub(crate) fn check_body(&mut self, function: Node<'a>) -> Findings {
        let file = self.file_of(function);
        self.current = Some(file);
        self.visit(function);
        self.findings.remove(&file.source).unwrap_or_default()
    }

    fn note_use(&mut self, user: Node<'a>, symbol: Symbol<'a>) {
        self.note_uses(user, symbol.declarations.get(..1).unwrap_or_default(), false);
    }

    fn note_uses(&mut self, user: Node<'a>, declarations: &[Node<'a>], is_member: bool) {
        let is_wanted = if self.is_batch { self.options.forbids_unused() } else { self.is_current(user) };
        if is_wanted {
            let own = declarations.iter().filter(|it| std::ptr::eq(it.tree(), user.tree()));
            let uses = own.map(|it| Use { user: user.start().into(), declaration: it.start().into(), is_member });
            self.findings.entry(self.file_of(user).source).or_default().uses.extend(uses);
        }
    }

    /// Computes a goal. `None` if that needed the goal itself.
    fn guarded<T>(&mut self, goal: Goal<'a>, compute: impl FnOnce(&mut Self) -> T) -> Option<T> {
        if let Some(place) = self.goals[self.goals_start..].iter().rposition(|open| open.0 == goal) {
            self.goals[self.goals_start + place..].iter_mut().for_each(|open| open.1 = true);
            return None;
        }
        if self.is_too_deep() {
            return None;
        }
        self.goals.push((goal, false));
        let result = self.afresh(compute);
        self.goals.pop().is_some_and(|(_, is_circular)| !is_circular).then_some(result)
    }

    /// Computes something whose result is kept, and so must not see guesses about loops or lose its errors.
    fn afresh<T>(&mut self, compute: impl FnOnce(&mut Self) -> T) -> T {
        let outer = (self.is_quiet, self.open_loops_start);
        (self.is_quiet, self.open_loops_start) = (false, self.open_loops.len());
        let result = compute(self);
        (self.is_quiet, self.open_loops_start) = outer;
        result
    }

    fn quietly<T>(&mut self, compute: impl FnOnce(&mut Self) -> T) -> T {
        let outer = std::mem::replace(&mut self.is_quiet, true);
        let result = compute(self);
        self.is_quiet = outer;
        result
    }

    /// Whether results wait on one another so deeply that the innermost had better be the error type.
    fn is_too_deep(&self) -> bool {
        self.stack_start.abs_diff(stack_position()) > base_db::ANALYSIS_STACK_BYTES / 2
    }

    fn is_in_open_loop(&self) -> bool {
        self.open_loops.len() > self.open_loops_start
    }

    fn is_current(&self, node: Node<'a>) -> bool {
        self.current.is_some_and(|file| std::ptr::eq(&*file.module.tree, node.tree()))
    }

    fn is_reported(&self, node: Node<'a>) -> bool {
        !self.is_quiet && !self.is_in_open_loop() && (self.is_batch || self.is_current(node))
    }

    fn place(&self, node: Node<'a>) -> FileRange {
        FileRange::new(self.file_of(node).source, node.range())
    }

    fn report(
        &mut self,
        node: Node<'a>,
        number: u32,
        message: String,
        amend: impl FnOnce(Diagnostic, FileRange) -> Diagnostic,
    ) -> Type<'a> {
        if self.is_reported(node) {
            let place = self.place(node.headline());
            let diagnostic = amend(codes::error(number, message).at(place), place);
            self.findings.entry(place.file).or_default().diagnostics.push(diagnostic);
        }
        self.t.error
    }

    /// Reports tsc's error `number`, and gives the error type.
    fn error(&mut self, node: Node<'a>, number: u32, message: impl Into<String>) -> Type<'a> {
        self.report(node, number, message.into(), |diagnostic, _| diagnostic)
    }

    fn error_with_fix(&mut self, node: Node<'a>, number: u32, message: String, similar: Option<&str>) {
        let similar = similar.filter(|_| node.kind().is_name());
        self.report(node, number, message, |diagnostic, place| {
            diagnostic.fix(similar.map(|name| Fix::replace(place, name)))
        });
    }

    /// Reports a message in which each `{}` stands for the next of `types`.
    fn error_about(&mut self, node: Node<'a>, number: u32, message: &str, types: &[Type<'a>]) -> Type<'a> {
        if !self.is_reported(node) {
            return self.t.error;
        }
        let shown = types.iter().map(|&ty| format!("`{}`", self.display(ty))).collect_vec();
        self.error(node, number, message.split("{}").map(str::to_owned).interleave(shown).join(""))
    }
}

fn stack_position() -> usize {
    let marker = 0u8;
    std::ptr::from_ref(std::hint::black_box(&marker)).addr()
}

fn plural(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}
