//! Generators and async functions, as state machines.
//!
//! The function object only copies its arguments to a frame and hands that to the library. The body
//! becomes the frame's `resume` method. It is lowered as if it never stopped; then each suspension
//! is cut, and the values that are live across it are kept in the frame.

use ir::cfg::Cfg;
use ir::{
    Access, Block, Builder, Class, Compare, Field, Function, Item, Op, Storage, Symbol, Terminator, Ty, Value,
    Variable, liveness, ssa,
};
use rustc_hash::FxHashMap;
use ts_syntax::Flags;

use super::Lowerer;
use super::functions::{Call, Exit};
use crate::layout::{self, Signal, function_kind, resume};
use crate::program::FunctionRef;

/// The parameters of `resume`.
const FRAME: usize = 0;
const MODE: usize = 1;
const SENT: usize = 2;

#[derive(Default)]
pub(super) struct Coroutine {
    /// Each block that stops, which jumps to the block that goes on. That takes the value that is given out.
    suspensions: Vec<Block>,
}

fn state_field(name: &str) -> Access {
    Access::field(layout::COROUTINE, name, Storage::I32)
}

/// Lowers the callable of a generator or an async function, and defines its frame and body.
pub(super) fn start(outer: &mut Lowerer<'_, '_>, name: Symbol, has_rest: bool) {
    let (program, function) = (outer.program, FunctionRef(outer.module, outer.function));
    let class = Symbol::from(format!("{name}$frame").as_str());
    let params = outer.b.function().params().to_vec();
    let argument =
        |(index, &param): (usize, &Value)| Field::new(format!("argument{index}").as_str(), outer.b.ty(param).storage());
    let mut fields: Vec<Field> = params.iter().enumerate().map(argument).collect();
    let access = |field: &Field| Access::field(class, field.name, field.storage);

    let body = Builder::new(format!("{name}$resume").as_str(), &[Ty::Ref, Ty::I32, Ty::Val], Ty::Val);
    let mut inner = Lowerer::new(program, function, body);
    (inner.exit, inner.coroutine) = (Exit::Coroutine, Some(Coroutine::default()));
    let (frame, first) = (inner.b.param(FRAME), inner.b.new_block());
    inner.b.switch_to(first);
    let arguments: Vec<Value> = fields.iter().map(|field| inner.b.load(access(field), &[frame])).collect();
    inner.function_body(Call::new(&arguments, has_rest));
    let suspensions = inner.coroutine.take().unwrap_or_default().suspensions;
    let mut body = inner.finish();

    let frame = outer.b.new_object(class);
    fields.iter().zip(&params).for_each(|(field, &value)| outer.b.store(access(field), &[frame], value));
    let kind = program.function_kind(function);
    let driver = match (kind & function_kind::ASYNC != 0, kind & function_kind::GENERATOR != 0) {
        (true, true) => "startAsyncGenerator",
        (true, false) => "startAsync",
        (false, _) => "startGenerator",
    };
    let result = outer.helper(driver, &[frame, params[0]]);
    outer.b.ret(Some(result));

    fields.extend(split(&mut body, class, &suspensions));
    let methods = vec![("resume".into(), program.define_item(Item::Function(body)))];
    program.define_item(Item::Class(Class {
        name: class,
        parent: Some(layout::COROUTINE.into()),
        fields,
        methods,
        ..Class::default()
    }));
}

/// Makes each suspension a return and an entry, and gives the fields that carry values between them.
fn split(function: &mut Function, class: Symbol, suspensions: &[Block]) -> Vec<Field> {
    ssa::construct(function);
    let (cfg, params) = (Cfg::new(function), function.params().to_vec());
    let mut live = liveness::live_in(function, &cfg);
    let mut cuts = Vec::new();
    for &stop in suspensions.iter().filter(|&&stop| cfg.is_reachable(stop)) {
        let edge = function[stop].terminator.edges()[0].clone();
        live[edge.block].retain(|value| !params.contains(value));
        function[edge.block].params.clear();
        function[stop].terminator = Terminator::Return(Some(edge.args[0]));
        cuts.push((stop, edge.block));
    }
    let mut variables: FxHashMap<Value, Variable> = FxHashMap::default();
    for &value in cuts.iter().flat_map(|&(_, next)| &live[next]) {
        variables.entry(value).or_insert_with(|| function.variables.push(function.values[value].ty));
    }
    cfg.order.iter().for_each(|&block| demote(function, block, &variables));

    let first = function[Function::ENTRY].terminator.edges()[0].block;
    let (mut fields, mut cases) = (Vec::<Field>::new(), Vec::new());
    for (state, (stop, next)) in (1..).zip(cuts) {
        // Suspensions share the fields of each type.
        let mut used: FxHashMap<Ty, usize> = FxHashMap::default();
        let mut place = |ty: Ty| {
            let index = *used.entry(ty).and_modify(|index| *index += 1).or_default();
            let field = Field::new(format!("{ty}{index}").as_str(), ty.storage());
            fields.extend((!fields.contains(&field)).then_some(field));
            Access::field(class, field.name, field.storage)
        };
        let saved: Vec<(Variable, Access)> =
            live[next].iter().map(|value| (variables[value], place(function[*value].ty))).collect();
        let exit = function[stop].terminator.clone();
        let mut b = Builder::at_end_of(&mut *function, stop);
        for &(variable, access) in &saved {
            let value = b.get(variable);
            b.store(access, &[params[FRAME]], value);
        }
        let number = b.constant(state);
        b.store(state_field("state"), &[params[FRAME]], number);
        b.terminate(exit);
        let entry = b.new_block();
        b.switch_to(entry);
        for &(variable, access) in &saved {
            let value = b.load(access, &[params[FRAME]]);
            b.set(variable, value);
        }
        b.jump(next);
        cases.push((state, entry));
    }
    let mut b = Builder::at_end_of(&mut *function, Function::ENTRY);
    let state = b.load(state_field("state"), &[params[FRAME]]);
    b.switch(state, &cases, first);
    ssa::promote_variables(function);
    fields
}

/// Makes the block pass the given values through their variables.
fn demote(function: &mut Function, block: Block, variables: &FxHashMap<Value, Variable>) {
    let mut insts = Vec::new();
    let read = |function: &mut Function, insts: &mut Vec<Value>, value: &mut Value| {
        if let Some(&variable) = variables.get(value) {
            *value = function.add_inst(Op::Get(variable), function[*value].ty, &[], None);
            insts.push(*value);
        }
    };
    let write = |function: &mut Function, insts: &mut Vec<Value>, value: Value| {
        insts.extend(
            variables.get(&value).map(|&variable| function.add_inst(Op::Set(variable), Ty::Void, &[value], None)),
        );
    };
    function[block].params.clone().into_iter().for_each(|param| write(function, &mut insts, param));
    for inst in std::mem::take(&mut function[block].insts) {
        let mut args = std::mem::take(&mut function[inst].args);
        args.iter_mut().for_each(|arg| read(function, &mut insts, arg));
        function[inst].args = args;
        insts.push(inst);
        write(function, &mut insts, inst);
    }
    let mut terminator = std::mem::take(&mut function[block].terminator);
    terminator.values_mut().for_each(|value| read(function, &mut insts, value));
    (function[block].insts, function[block].terminator) = (insts, terminator);
}

impl Lowerer<'_, '_> {
    pub(super) fn is_async_generator(&self) -> bool {
        self.scopes.functions[self.function].node.flags().contains(Flags::ASYNC | Flags::STAR)
    }

    fn signal(&mut self, signal: Signal) {
        let (frame, signal) = (self.b.param(FRAME), self.b.constant(signal as i32));
        self.b.store(state_field("signal"), &[frame], signal);
    }

    pub(super) fn finish_coroutine(&mut self, value: Value) {
        self.signal(Signal::Finished);
        self.b.ret(Some(value));
    }

    /// Stops with `value`, and gives what the coroutine is resumed with.
    pub(super) fn suspend(&mut self, signal: Signal, value: Value) -> Value {
        let value = self.boxed(value);
        let (stop, next) = (self.b.new_block(), self.b.new_block());
        let Some(coroutine) = &mut self.coroutine else { return self.unsupported("this function cannot be suspended") };
        coroutine.suspensions.push(stop);
        self.b.switch_to(stop);
        self.signal(signal);
        self.b.block_param(next, Ty::Val);
        self.b.jump(ir::Edge::new(next, &[value]));
        self.b.switch_to(next);
        // The parameter means something else after the next suspension, so what is kept must be a copy.
        let mode = self.b.param(MODE);
        let sent = self.b.emit(Op::Unary(ir::Unary::Bitcast), Ty::Val, &[self.b.param(SENT)]);
        let throws = self.b.compare_with(Compare::Eq, mode, resume::THROW);
        self.when(throws, |this| _ = this.helper("rethrow", &[sent]));
        if signal != Signal::Await {
            let returns = self.b.compare_with(Compare::Eq, mode, resume::RETURN);
            self.when(returns, |this| {
                if signal == Signal::Yield { this.return_explicitly(sent) } else { this.return_value(sent) }
            });
        }
        sent
    }

    pub(super) fn await_value(&mut self, value: Value) -> Value {
        self.suspend(Signal::Await, value)
    }
}
