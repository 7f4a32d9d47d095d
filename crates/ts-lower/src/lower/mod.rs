//! Lowers one function's syntax to `hir`.

mod bindings;
mod calls;
mod classes;
mod containers;
mod control;
mod conversions;
mod coroutines;
mod expressions;
mod functions;
mod iteration;
mod literals;
mod missing;
mod modules;
mod native;
mod operators;
mod places;
mod sloppy;
mod statements;

use ir::dynamic::DynamicOp;
use ir::{Block, Builder, Dynamic, Function, Kind, Position, Symbol, Value, Variable};
use rustc_hash::FxHashMap;
use ts_syntax::Node;

pub(crate) use conversions::constant_as;
pub(crate) use functions::{callable, direct};
pub(crate) use modules::{export_reader, namespace_reader, run_program};

use crate::program::{BindingRef, FunctionRef, ModuleId, Program};
use crate::scope::{BindingId, FunctionId, MODULE_FUNCTION, Scopes};
use crate::syntax;
use crate::types::{RefType, Type};

struct Lowerer<'p, 'a> {
    program: &'p Program<'a>,
    module: ModuleId,
    scopes: &'p Scopes<'a>,
    function: FunctionId,
    b: Builder,
    /// What is being lowered, for positions and errors.
    node: Node<'a>,
    /// The function's name in stack traces.
    trace_name: Symbol,
    /// Each holds the binding's value, or its cell.
    variables: FxHashMap<BindingId, Variable>,
    /// The structs that references are known to be.
    reference_types: FxHashMap<Value, RefType>,
    /// What the conditions around the current code say of the library's bindings.
    narrowed: Vec<(BindingId, Type)>,
    controls: Vec<control::Control>,
    /// The lists of the `using` declarations in the blocks around the current code.
    resources: Vec<Value>,
    /// Where the current optional chain goes if it is cut short.
    chain_exit: Option<Block>,
    /// What a function object was called with.
    call: Option<functions::Call>,
    exit: functions::Exit,
    coroutine: Option<coroutines::Coroutine>,
}

/// Branches that each end with a value, which is converted once all their types are known.
#[derive(Default)]
struct Arms(Vec<(Block, Value)>);

impl<'p, 'a> Lowerer<'p, 'a> {
    fn new(program: &'p Program<'a>, FunctionRef(module, function): FunctionRef, mut b: Builder) -> Self {
        let scopes = program.scopes(module);
        let data = &scopes.functions[function];
        b.function_mut().hints.library = program.is_library();
        b.function_mut().hints.lenient = data.is_sloppy;
        let shown = match data.node.kind() {
            _ if program.is_library() => String::new(),
            kind if kind.is_class() => format!("new {}", syntax::function_name(data.node)),
            kind if kind.is_member() && data.node.parent().kind().is_class() => {
                format!("{}.{}", syntax::function_name(data.node.parent()), syntax::function_name(data.node))
            }
            _ => Some(syntax::function_name(data.node)).filter(|name| !name.is_empty()).unwrap_or("<anonymous>".into()),
        };
        let mut lowerer = Lowerer {
            program,
            module,
            scopes,
            function,
            b,
            node: data.node,
            trace_name: shown.as_str().into(),
            variables: FxHashMap::default(),
            reference_types: FxHashMap::default(),
            narrowed: Vec::new(),
            controls: Vec::new(),
            resources: Vec::new(),
            chain_exit: None,
            call: None,
            exit: functions::Exit::Return(Type::VAL),
            coroutine: None,
        };
        lowerer.move_to(data.node);
        lowerer
    }

    /// For code that no source function stands for.
    fn synthetic(program: &'p Program<'a>, module: ModuleId, b: Builder) -> Self {
        let mut lowerer = Lowerer::new(program, FunctionRef(module, MODULE_FUNCTION), b);
        lowerer.b.set_pos(None);
        lowerer
    }

    fn finish(self) -> Function {
        self.b.finish()
    }

    fn position_of(&self, node: Node<'a>) -> Position {
        let module = &self.program.modules[self.module];
        // A chain of calls over several lines is reported at the line of the name being called.
        let callee = node.first().filter(|first| first.kind() == ts_syntax::SyntaxKind::MEMBER_EXPR);
        let line = module.line(callee.map_or(node, Node::last));
        let (start, end) = (node.start(), node.end());
        Position { scope: self.trace_name, file: module.path, line, start, end, caller: None }
    }

    fn move_to(&mut self, node: Node<'a>) {
        self.b.set_position(self.position_of(node));
        self.node = node;
    }

    /// Runs `lower` with the position at `node`.
    fn at<T>(&mut self, node: Node<'a>, lower: impl FnOnce(&mut Self) -> T) -> T {
        let (outer, pos) = (self.node, self.b.pos());
        self.move_to(node);
        let result = lower(self);
        self.node = outer;
        self.b.set_pos(pos);
        result
    }

    fn own(&self, binding: BindingId) -> BindingRef {
        BindingRef(self.module, binding)
    }

    /// Calls a function of the library's scripts.
    fn helper(&mut self, name: &str, args: &[Value]) -> Value {
        let Some(signature) = self.program.helper(name) else {
            return self.unbuildable(&format!("the library has no function `{name}`"));
        };
        let args: Vec<Value> = args.iter().zip(&signature.params).map(|(&arg, &ty)| self.cast(arg, ty)).collect();
        self.invoke(&signature, &args)
    }

    /// Calls a library function that throws, unless the condition holds.
    fn require(&mut self, condition: Value, failure: &str, args: &[Value]) {
        self.b.check(condition, format!("js.{failure}").as_str(), args);
    }

    fn dynamic(&mut self, op: DynamicOp, args: &[Value]) -> Value {
        let args: Vec<Value> = args.iter().map(|&arg| self.boxed(arg)).collect();
        self.b.dynamic(op, &args)
    }

    fn undefined(&mut self) -> Value {
        self.b.constant(Dynamic::Undefined)
    }

    fn string(&mut self, text: &str) -> Value {
        self.b.constant(syntax::string(text))
    }

    fn not(&mut self, condition: Value) -> Value {
        self.b.unary(ir::Unary::Not, condition)
    }

    fn is_not(&mut self, kind: Kind, value: Value) -> Value {
        let is = self.b.is(kind, value);
        self.not(is)
    }

    /// Runs `lower` in a branch that is taken if the condition holds.
    fn when(&mut self, condition: Value, lower: impl FnOnce(&mut Self)) {
        let after = self.b.new_block();
        self.b.require(condition, after);
        lower(self);
        self.b.switch_to(after);
    }

    /// The value of one of two branches.
    fn choose(
        &mut self,
        condition: Value,
        if_true: impl FnOnce(&mut Self) -> Value,
        if_false: impl FnOnce(&mut Self) -> Value,
    ) -> Value {
        let (otherwise, mut arms) = (self.b.new_block(), Arms::default());
        self.b.require(condition, otherwise);
        let value = if_true(self);
        self.end_arm(&mut arms, value);
        self.b.switch_to(otherwise);
        let value = if_false(self);
        self.end_arm(&mut arms, value);
        self.join(arms)
    }

    fn end_arm(&mut self, arms: &mut Arms, value: Value) {
        if self.b.is_open() {
            arms.0.push((self.b.current_block(), value));
            self.b.unreachable();
        }
    }

    fn join(&mut self, Arms(arms): Arms) -> Value {
        let values: Vec<Value> = arms.iter().map(|&(_, value)| value).collect();
        let is_int = |&value: &Value| matches!(self.as_dynamic(value), Some(Dynamic::Int(_)));
        let ty =
            if self.program.is_library() && values.iter().all(is_int) { Type::I32 } else { self.common_type(&values) };
        let after = self.b.new_block();
        let result = self.b.block_param(after, ty.ty());
        for (block, value) in arms {
            self.b.switch_to(block);
            let value = self.coerce(value, ty);
            self.b.jump(ir::Edge::new(after, &[value]));
        }
        self.b.switch_to(after);
        self.typed(result, ty)
    }
}
