//! Appends instructions to a function, block by block.

use std::borrow::BorrowMut;

use crate::dynamic::DynamicOp;
use crate::{
    Access, Binary, Block, Compare, Constant, Edge, Effects, Function, Kind, Level, Op, Pos, Position, Symbol,
    Terminator, Ty, Unary, Value, Variable,
};

/// Builds a function that it owns, or extends a borrowed one.
///
/// A value may be used wherever its instruction has certainly run, so a handler can use only values
/// from before its `try`. What is emitted after a terminator and before the next
/// [`switch_to`](Builder::switch_to) is unreachable, and is dropped later.
pub struct Builder<F: BorrowMut<Function> = Function> {
    function: F,
    current: Option<Block>,
    handler: Option<Edge>,
    pos: Option<Pos>,
}

impl Builder {
    pub fn new(name: impl Into<Symbol>, params: &[Ty], result: Ty) -> Builder {
        Builder::at_end_of(Function::new(name, params, result), Function::ENTRY)
    }

    pub fn finish(self) -> Function {
        self.function
    }
}

impl<F: BorrowMut<Function>> Builder<F> {
    /// Appends to `block`, whose terminator will be replaced.
    pub fn at_end_of(function: F, block: Block) -> Builder<F> {
        Builder { function, current: Some(block), handler: None, pos: None }
    }

    pub fn function(&self) -> &Function {
        self.function.borrow()
    }

    pub fn function_mut(&mut self) -> &mut Function {
        self.function.borrow_mut()
    }

    pub fn param(&self, index: usize) -> Value {
        self.function().params()[index]
    }

    pub fn ty(&self, value: Value) -> Ty {
        self.function()[value].ty
    }

    /// Sets the source position of the instructions that follow.
    pub fn set_position(&mut self, position: Position) {
        let positions = &mut self.function.borrow_mut().positions;
        if self.pos.is_none_or(|pos| positions[pos] != position) {
            self.pos = Some(positions.push(position));
        }
    }

    pub fn pos(&self) -> Option<Pos> {
        self.pos
    }

    pub fn set_pos(&mut self, pos: Option<Pos>) {
        self.pos = pos;
    }

    /// Sends exceptions from the instructions that follow to `handler`, which starts with
    /// [`caught`](Builder::caught), or with `None` out of the function. Gives the previous setting.
    pub fn set_handler(&mut self, handler: Option<Block>) -> Option<Block> {
        std::mem::replace(&mut self.handler, handler.map(Edge::from)).map(|edge| edge.block)
    }

    /// As [`set_handler`](Builder::set_handler), past `hir`, where the edge can have arguments.
    pub fn set_handler_edge(&mut self, handler: Option<Edge>) {
        self.handler = handler;
    }

    pub fn handler_edge(&self) -> Option<Edge> {
        self.handler.clone()
    }

    pub fn new_block(&mut self) -> Block {
        self.function_mut().add_block()
    }

    pub fn new_cold_block(&mut self) -> Block {
        let block = self.new_block();
        self.function_mut()[block].cold = true;
        block
    }

    pub fn block_param(&mut self, block: Block, ty: Ty) -> Value {
        self.function_mut().add_param(block, ty)
    }

    /// Continues in `block`. If the current block has no terminator, it falls through.
    pub fn switch_to(&mut self, block: Block) {
        self.jump(block);
        self.current = Some(block);
    }

    /// Whether there is a block without a terminator to append to.
    pub fn is_open(&self) -> bool {
        self.current.is_some()
    }

    pub fn current_block(&mut self) -> Block {
        *self.current.get_or_insert_with(|| self.function.borrow_mut().add_block())
    }

    pub fn emit(&mut self, op: Op, ty: Ty, args: &[Value]) -> Value {
        let pos = self.pos;
        let value = self.function_mut().add_inst(op, ty, args, pos);
        self.append(value);
        value
    }

    /// Appends an instruction that is in no block, under the current handler.
    pub fn append(&mut self, inst: Value) {
        let op = self.function()[inst].op;
        if self.function().level != Level::Hir
            && op.may_throw()
            && let Some(handler) = self.handler.clone()
        {
            return self.append_with_exception_edge(inst, handler);
        }
        let mut block = self.current_block();
        let handler = self.handler.as_ref().map(|edge| edge.block);
        if op.may_throw() && self.function()[block].handler != handler {
            if !self.function()[block].insts.is_empty() || block == Function::ENTRY {
                block = self.continue_in_new_block();
            }
            self.function_mut()[block].handler = handler;
        }
        self.function_mut()[block].insts.push(inst);
    }

    fn append_with_exception_edge(&mut self, inst: Value, handler: Edge) {
        if let Op::Check(failure) = self.function()[inst].op {
            // The handler must not learn that the check passed, so the test becomes a branch.
            let (pos, args) = (self.function()[inst].pos, self.function()[inst].args.clone());
            let (passed, failed) = (self.new_block_as_cold_as_this(), self.new_cold_block());
            self.branch(args[0], passed, failed);
            self.switch_to(failed);
            let call = self.function_mut().add_inst(Op::Call(failure), Ty::Void, &args[1..], pos);
            self.append(call);
            self.unreachable();
            return self.switch_to(passed);
        }
        let block = self.continue_in_new_block();
        let next = self.new_block_as_cold_as_this();
        self.function_mut()[block].insts.push(inst);
        self.terminate(Terminator::Try([next.into(), handler]));
        self.switch_to(next);
    }

    pub fn new_block_as_cold_as_this(&mut self) -> Block {
        let (current, block) = (self.current_block(), self.new_block());
        self.function_mut()[block].cold = self.function()[current].cold;
        block
    }

    fn continue_in_new_block(&mut self) -> Block {
        let block = self.new_block_as_cold_as_this();
        self.switch_to(block);
        block
    }

    pub fn terminate(&mut self, terminator: Terminator) {
        if let Some(block) = self.current.take() {
            self.function_mut()[block].terminator = terminator;
        }
    }

    pub fn jump(&mut self, edge: impl Into<Edge>) {
        self.terminate(Terminator::Jump(edge.into()));
    }

    pub fn branch(&mut self, condition: Value, if_true: impl Into<Edge>, if_false: impl Into<Edge>) {
        self.terminate(Terminator::Branch(condition, [if_true.into(), if_false.into()]));
    }

    /// Leaves by `otherwise` unless the condition holds, and continues in a new block.
    pub fn require(&mut self, condition: Value, otherwise: impl Into<Edge>) {
        let next = self.new_block_as_cold_as_this();
        self.branch(condition, next, otherwise);
        self.switch_to(next);
    }

    /// As [`require`](Builder::require), with a [`Terminator::Guard`].
    pub fn guard(&mut self, condition: Value, otherwise: impl Into<Edge>) {
        let next = self.new_block_as_cold_as_this();
        self.terminate(Terminator::Guard(condition, [next.into(), otherwise.into()]));
        self.switch_to(next);
    }

    /// The cases must be distinct.
    pub fn switch(&mut self, value: Value, cases: &[(i32, Block)], default: Block) {
        let edges = cases.iter().map(|&(_, block)| block).chain([default]).map(Edge::from).collect();
        self.terminate(Terminator::Switch(value, cases.iter().map(|&(case, _)| case).collect(), edges));
    }

    pub fn ret(&mut self, value: Option<Value>) {
        self.terminate(Terminator::Return(value));
    }

    pub fn unreachable(&mut self) {
        self.terminate(Terminator::Unreachable);
    }

    pub fn throw(&mut self, exception: Value) {
        self.emit(Op::Throw, Ty::Void, &[exception]);
        self.unreachable();
    }

    pub fn caught(&mut self) -> Value {
        self.emit(Op::Caught, Ty::Ref, &[])
    }

    pub fn variable(&mut self, ty: Ty) -> Variable {
        self.function_mut().variables.push(ty)
    }

    pub fn get(&mut self, variable: Variable) -> Value {
        self.emit(Op::Get(variable), self.function().variables[variable], &[])
    }

    pub fn set(&mut self, variable: Variable, value: Value) {
        self.emit(Op::Set(variable), Ty::Void, &[value]);
    }

    pub fn constant(&mut self, constant: impl Into<Constant>) -> Value {
        self.function_mut().constant(constant)
    }

    pub fn unary(&mut self, op: Unary, operand: Value) -> Value {
        self.emit(Op::Unary(op), self.ty(operand), &[operand])
    }

    /// [`Unary::Convert`], or nothing if the value has that type.
    pub fn convert(&mut self, value: Value, ty: Ty) -> Value {
        if self.ty(value) == ty { value } else { self.emit(Op::Unary(Unary::Convert), ty, &[value]) }
    }

    /// [`Unary::Bitcast`], or nothing if the value has that type.
    pub fn bitcast(&mut self, value: Value, ty: Ty) -> Value {
        if self.ty(value) == ty { value } else { self.emit(Op::Unary(Unary::Bitcast), ty, &[value]) }
    }

    pub fn zero_extend(&mut self, value: Value) -> Value {
        self.emit(Op::Unary(Unary::ZeroExtend), Ty::I64, &[value])
    }

    pub fn binary(&mut self, op: Binary, left: Value, right: Value) -> Value {
        self.emit(Op::Binary(op), self.ty(left), &[left, right])
    }

    /// An integer operation with a constant on the right.
    pub fn binary_with(&mut self, op: Binary, left: Value, right: i64) -> Value {
        let right = self.constant(Constant::int(if op.is_shift() { Ty::I32 } else { self.ty(left) }, right));
        self.binary(op, left, right)
    }

    pub fn compare(&mut self, op: Compare, left: Value, right: Value) -> Value {
        self.emit(Op::Compare(op), Ty::Bool, &[left, right])
    }

    pub fn compare_with(&mut self, op: Compare, left: Value, right: impl Into<Constant>) -> Value {
        let right = self.constant(right);
        self.compare(op, left, right)
    }

    pub fn select(&mut self, condition: Value, if_true: Value, if_false: Value) -> Value {
        self.emit(Op::Select, self.ty(if_true), &[condition, if_true, if_false])
    }

    pub fn check(&mut self, condition: Value, failure: impl Into<Symbol>, args: &[Value]) {
        self.emit(Op::Check(failure.into()), Ty::Void, &[&[condition], args].concat());
    }

    pub fn load(&mut self, access: Access, place: &[Value]) -> Value {
        self.emit(Op::Load(access), access.storage.ty(), place)
    }

    pub fn store(&mut self, access: Access, place: &[Value], value: Value) {
        self.emit(Op::Store(access), Ty::Void, &[place, &[value]].concat());
    }

    pub fn new_object(&mut self, class: impl Into<Symbol>) -> Value {
        self.emit(Op::New(class.into()), Ty::Ref, &[])
    }

    pub fn new_array(&mut self, class: impl Into<Symbol>, length: Value) -> Value {
        let class = self.constant(Constant::Class(class.into()));
        self.emit(Op::NewArray, Ty::Ref, &[class, length])
    }

    pub fn length(&mut self, array: Value) -> Value {
        self.emit(Op::Length, Ty::I32, &[array])
    }

    pub fn is_instance(&mut self, class: impl Into<Symbol>, object: Value) -> Value {
        self.emit(Op::IsInstance(class.into()), Ty::Bool, &[object])
    }

    pub fn call(&mut self, function: impl Into<Symbol>, result: Ty, args: &[Value]) -> Value {
        self.emit(Op::Call(function.into()), result, args)
    }

    pub fn call_runtime(&mut self, name: &str, effects: Effects, result: Ty, args: &[Value]) -> Value {
        self.emit(Op::CallRuntime(name.into(), effects), result, args)
    }

    pub fn thread(&mut self) -> Value {
        self.emit(Op::Thread, Ty::I64, &[])
    }

    pub fn is(&mut self, kind: Kind, value: Value) -> Value {
        self.emit(Op::Is(kind), Ty::Bool, &[value])
    }

    pub fn boxed(&mut self, kind: Kind, payload: Value) -> Value {
        self.emit(Op::Box(kind), Ty::Val, &[payload])
    }

    pub fn unbox(&mut self, kind: Kind, value: Value) -> Value {
        self.emit(Op::Unbox(kind), kind.payload(), &[value])
    }

    pub fn dynamic(&mut self, op: DynamicOp, args: &[Value]) -> Value {
        self.emit(Op::Dynamic(op), op.result(), args)
    }
}
