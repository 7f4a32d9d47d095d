//! Checked code: names are resolved, calls are bound and every expression has its type.
//!
//! Conversions stay implicit, since each follows from the types of a value and of its place.
//! Ranges are relative to the member that was checked, so edits elsewhere leave a body valid.

use std::sync::Arc;

use base_db::{Diagnostic, SourceFile, TextRange};

use crate::{ClassId, Constant, Field, Header, Members, Method, Name, Prim, Shape, Ty, Types};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ExprId(pub(crate) u32);

impl ExprId {
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct LocalId(pub u32);

/// A statement or switch expression that can be left by `break`, `continue` or `yield`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Target(pub(crate) u32);

/// One checked member of a class, with the lambdas and local classes inside it.
#[derive(Debug, Default)]
pub struct Body {
    pub code: Code,
    pub exprs: Vec<Expr>,
    pub locals: Vec<Local>,
    /// Each after the class that it is a member of.
    pub classes: Vec<LocalClass>,
    /// Those that are kept until run time.
    pub annotations: Vec<(Symbol, ExprId)>,
    /// The parameters of each method, whose annotations are those of these variables.
    pub parameters: Vec<(Arc<Method>, Vec<LocalId>)>,
    pub element_defaults: Vec<(Symbol, ExprId)>,
    /// Every name that was resolved or declared.
    pub references: Vec<Reference>,
    pub diagnostics: Vec<Diagnostic>,
    /// The other source files whose classes it uses.
    pub uses: Vec<SourceFile>,
}

impl std::ops::Index<ExprId> for Body {
    type Output = Expr;

    fn index(&self, id: ExprId) -> &Expr {
        &self.exprs[id.0 as usize]
    }
}

impl std::ops::IndexMut<ExprId> for Body {
    fn index_mut(&mut self, id: ExprId) -> &mut Expr {
        &mut self.exprs[id.0 as usize]
    }
}

impl std::ops::Index<LocalId> for Body {
    type Output = Local;

    fn index(&self, id: LocalId) -> &Local {
        &self.locals[id.0 as usize]
    }
}

impl Body {
    pub fn local_class(&self, id: ClassId) -> Option<&LocalClass> {
        self.classes.iter().find(|class| class.shape.id == id)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Symbol {
    Class(ClassId),
    TypeVar(Ty),
    Field(Arc<Field>),
    Method(Arc<Method>),
    Local(LocalId),
}

#[derive(Clone, Debug)]
pub struct Reference {
    pub range: TextRange,
    pub symbol: Symbol,
    pub is_declaration: bool,
}

#[derive(Debug, Default)]
pub enum Code {
    #[default]
    None,
    /// A constructor's block always holds a [`ExprKind::ConstructorCall`] statement, but for `Object`'s.
    Method {
        method: Arc<Method>,
        params: Vec<LocalId>,
        block: Stmt,
    },
    /// Field initializers, or an enum constant.
    Fields(Vec<(Arc<Field>, ExprId)>),
    Initializer {
        is_static: bool,
        block: Stmt,
    },
}

#[derive(Debug)]
pub struct LocalClass {
    pub shape: Arc<Shape>,
    pub header: Arc<Header>,
    pub members: Arc<Members>,
    pub code: Vec<Code>,
    pub name_range: TextRange,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LocalKind {
    Variable,
    Parameter,
    Binding,
    Resource,
    MultiCatch,
}

#[derive(Clone, Debug)]
pub struct Local {
    pub name: Name,
    pub ty: Ty,
    pub kind: LocalKind,
    pub is_final: bool,
    /// Whether an assignment or `++` anywhere targets it.
    pub is_assigned: bool,
    pub is_read: bool,
    pub constant: Option<Constant>,
    pub range: TextRange,
}

#[derive(Debug)]
pub struct Expr {
    pub kind: ExprKind,
    pub ty: Ty,
    pub constant: Option<Constant>,
    pub range: TextRange,
}

#[derive(Debug)]
pub enum ExprKind {
    /// Holds what could be checked of it.
    Error(Vec<ExprId>),
    /// The value is in [`Expr::constant`], or it is `null`.
    Literal,
    Local(LocalId),
    /// The current instance of this class, which is the innermost class or encloses it.
    This(ClassId),
    /// A static field has a receiver only if one is written, and it is then evaluated and dropped.
    Field {
        receiver: Option<ExprId>,
        field: Arc<Field>,
    },
    ArrayLength(ExprId),
    ArrayClone(ExprId),
    Index {
        array: ExprId,
        index: ExprId,
    },
    Call(Box<Call>),
    /// The receiver is the enclosing instance: the superclass's, if the class is anonymous.
    New(Box<Call>),
    /// `this(…)` or `super(…)`. The receiver is the enclosing instance.
    ConstructorCall(Box<Call>),
    NewArray(Vec<ExprId>),
    ArrayInit(Vec<ExprId>),
    ClassLiteral(Ty),
    /// Also a method reference, as the lambda that it stands for.
    Lambda(Box<Lambda>),
    Cast(ExprId),
    InstanceOf(ExprId, Box<Pattern>),
    Unary(UnaryOp, ExprId),
    /// `operands` is the type that both are converted to, or `None` for references.
    Binary {
        op: BinaryOp,
        operands: Option<Prim>,
        left: ExprId,
        right: ExprId,
    },
    Assign {
        target: ExprId,
        value: ExprId,
    },
    /// A compound assignment, `++` or `--`.
    Update {
        op: BinaryOp,
        operands: Option<Prim>,
        target: ExprId,
        value: ExprId,
        is_postfix: bool,
    },
    Conditional {
        condition: ExprId,
        then_value: ExprId,
        else_value: ExprId,
    },
    Switch(Box<Switch>),
    Annotation(Vec<(Arc<Method>, ExprId)>),
}

#[derive(Debug)]
pub struct Call {
    pub method: Arc<Method>,
    pub receiver: Option<ExprId>,
    /// One for each parameter: variable arguments are gathered into an [`ExprKind::ArrayInit`].
    pub args: Vec<ExprId>,
    pub throws: Types,
    pub is_super: bool,
    /// The constructor that an anonymous class's own passes its arguments on to.
    pub inherited: Option<Arc<Method>>,
    /// Where the name is, which is the line that stack traces show.
    pub name_range: TextRange,
}

#[derive(Debug)]
pub struct Lambda {
    /// A method reference's receiver, which is evaluated once and must not be null.
    pub bound: Option<(LocalId, ExprId)>,
    pub params: Vec<LocalId>,
    /// An expression body is a `return`, whose value is dropped if `result` is `void`.
    pub body: Stmt,
    pub result: Ty,
    pub throws: Types,
    pub is_reference: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum UnaryOp {
    Plus,
    Negate,
    Complement,
    Not,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BinaryOp {
    Add,
    Subtract,
    Multiply,
    Divide,
    Remainder,
    ShiftLeft,
    ShiftRight,
    ShiftRightUnsigned,
    BitAnd,
    BitOr,
    BitXor,
    And,
    Or,
    Equal,
    NotEqual,
    Less,
    LessOrEqual,
    Greater,
    GreaterOrEqual,
    Concat,
}

#[derive(Debug)]
pub struct Pattern {
    pub ty: Ty,
    pub kind: PatternKind,
    /// Whether every value of the matched type has this pattern's type.
    pub is_unconditional: bool,
    pub range: TextRange,
}

#[derive(Debug)]
pub enum PatternKind {
    Type(Option<LocalId>),
    Record(Vec<Component>),
}

#[derive(Debug)]
pub struct Component {
    pub accessor: Arc<Method>,
    pub ty: Ty,
    pub pattern: Pattern,
}

#[derive(Debug)]
pub struct Switch {
    pub target: Target,
    pub selector: ExprId,
    /// Each falls through to the next; an arrow's statements end with a jump.
    pub cases: Vec<Case>,
    /// Whether some case must match, so that matching none throws `MatchException`.
    pub is_exhaustive: bool,
}

#[derive(Debug)]
pub struct Case {
    pub labels: Vec<Label>,
    pub guard: Option<ExprId>,
    pub body: Vec<Stmt>,
    pub range: TextRange,
}

#[derive(Debug)]
pub enum Label {
    Default,
    Null,
    Constant(Constant),
    Enum(Arc<Field>),
    Pattern(Pattern),
}

#[derive(Debug)]
pub struct Stmt {
    pub kind: StmtKind,
    pub range: TextRange,
}

#[derive(Debug)]
pub enum StmtKind {
    Block(Vec<Stmt>),
    Local(LocalId, Option<ExprId>),
    Class(ClassId),
    Expr(ExprId),
    If {
        condition: ExprId,
        then_branch: Box<Stmt>,
        else_branch: Option<Box<Stmt>>,
    },
    /// `while`, `do` and `for`, whose initializers come before it in a block.
    Loop {
        target: Target,
        condition: Option<ExprId>,
        tests_first: bool,
        body: Box<Stmt>,
        update: Vec<Stmt>,
    },
    ForEach {
        target: Target,
        variable: LocalId,
        iterable: ExprId,
        element: Ty,
        body: Box<Stmt>,
    },
    Labeled(Target, Box<Stmt>),
    Switch(Box<Switch>),
    Break(Target),
    /// The end of a switch statement's arrow case, which may well be unreachable.
    EndCase(Target),
    Continue(Target),
    Yield(Target, ExprId),
    Return(Option<ExprId>),
    Throw(ExprId),
    Assert {
        condition: ExprId,
        message: Option<ExprId>,
    },
    Synchronized(ExprId, Box<Stmt>),
    Try(Box<Try>),
}

#[derive(Debug)]
pub struct Try {
    pub resources: Vec<Resource>,
    pub block: Stmt,
    pub catches: Vec<Catch>,
    pub finally: Option<Stmt>,
}

#[derive(Debug)]
pub struct Resource {
    pub local: LocalId,
    pub value: ExprId,
    /// The call of `close()` on the local.
    pub close: ExprId,
}

#[derive(Debug)]
pub struct Catch {
    pub types: Vec<(Ty, TextRange)>,
    pub local: LocalId,
    pub block: Stmt,
}

/// A direct part of an expression or a statement.
#[derive(Clone, Copy)]
pub enum Node<'a> {
    Expr(ExprId),
    Stmt(&'a Stmt),
}

impl Code {
    pub fn roots(&self) -> Vec<Node<'_>> {
        match self {
            Code::None => Vec::new(),
            Code::Method { block, .. } | Code::Initializer { block, .. } => vec![Node::Stmt(block)],
            Code::Fields(fields) => fields.iter().map(|(_, value)| Node::Expr(*value)).collect(),
        }
    }

    pub fn is_static(&self) -> bool {
        match self {
            Code::None => false,
            Code::Method { method, .. } => method.flags.is_static(),
            Code::Fields(fields) => fields.iter().any(|(field, _)| field.flags.is_static()),
            Code::Initializer { is_static, .. } => *is_static,
        }
    }
}

impl Body {
    /// Calls `visit` on the direct parts of `node` in evaluation order, without entering local classes.
    pub fn for_each_child<'a>(&'a self, node: Node<'a>, visit: &mut dyn FnMut(Node<'a>)) {
        let mut exprs = |ids: &[ExprId]| ids.iter().for_each(|&id| visit(Node::Expr(id)));
        let kind = match node {
            Node::Expr(id) => &self[id].kind,
            Node::Stmt(stmt) => return stmt.for_each_child(visit),
        };
        match *kind {
            ExprKind::Literal | ExprKind::Local(_) | ExprKind::This(_) | ExprKind::ClassLiteral(_) => {}
            ExprKind::Error(ref ids) | ExprKind::NewArray(ref ids) | ExprKind::ArrayInit(ref ids) => exprs(ids),
            ExprKind::Field { receiver, .. } => exprs(receiver.as_slice()),
            ExprKind::ArrayLength(id)
            | ExprKind::ArrayClone(id)
            | ExprKind::Cast(id)
            | ExprKind::InstanceOf(id, _)
            | ExprKind::Unary(_, id) => exprs(&[id]),
            ExprKind::Index { array: left, index: right }
            | ExprKind::Binary { left, right, .. }
            | ExprKind::Assign { target: left, value: right }
            | ExprKind::Update { target: left, value: right, .. } => exprs(&[left, right]),
            ExprKind::Call(ref call) | ExprKind::New(ref call) | ExprKind::ConstructorCall(ref call) => {
                exprs(call.receiver.as_slice());
                exprs(&call.args);
            }
            ExprKind::Lambda(ref lambda) => {
                exprs(lambda.bound.map(|(_, value)| value).as_slice());
                visit(Node::Stmt(&lambda.body));
            }
            ExprKind::Conditional { condition, then_value, else_value } => exprs(&[condition, then_value, else_value]),
            ExprKind::Switch(ref switch) => switch.for_each_child(visit),
            ExprKind::Annotation(ref values) => values.iter().for_each(|&(_, value)| exprs(&[value])),
        }
    }
}

impl Switch {
    fn for_each_child<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
        visit(Node::Expr(self.selector));
        for case in &self.cases {
            case.guard.map(Node::Expr).into_iter().chain(case.body.iter().map(Node::Stmt)).for_each(&mut *visit);
        }
    }
}

impl Stmt {
    fn for_each_child<'a>(&'a self, visit: &mut dyn FnMut(Node<'a>)) {
        let (value, first, rest): (_, Option<&Stmt>, &[Stmt]) = match &self.kind {
            StmtKind::Class(_) | StmtKind::Break(_) | StmtKind::EndCase(_) | StmtKind::Continue(_) => return,
            StmtKind::Block(stmts) => (None, None, stmts),
            StmtKind::Local(_, value) | StmtKind::Return(value) => (*value, None, &[]),
            StmtKind::Expr(value) | StmtKind::Yield(_, value) | StmtKind::Throw(value) => (Some(*value), None, &[]),
            StmtKind::If { condition, then_branch, else_branch } => {
                (Some(*condition), Some(then_branch), else_branch.as_deref().map_or(&[], std::slice::from_ref))
            }
            StmtKind::Loop { condition, body, update, .. } => (*condition, Some(body), update),
            StmtKind::ForEach { iterable: value, body, .. } | StmtKind::Synchronized(value, body) => {
                (Some(*value), Some(body), &[])
            }
            StmtKind::Labeled(_, body) => (None, Some(body), &[]),
            StmtKind::Switch(switch) => return switch.for_each_child(visit),
            StmtKind::Assert { condition, message } => {
                visit(Node::Expr(*condition));
                (*message, None, &[])
            }
            StmtKind::Try(stmt) => {
                stmt.resources.iter().flat_map(|it| [it.value, it.close]).map(Node::Expr).for_each(&mut *visit);
                visit(Node::Stmt(&stmt.block));
                stmt.catches.iter().for_each(|catch| visit(Node::Stmt(&catch.block)));
                (None, stmt.finally.as_ref(), &[])
            }
        };
        value.map(Node::Expr).into_iter().chain(first.into_iter().chain(rest).map(Node::Stmt)).for_each(visit);
    }
}
