//! Lowers `mir` to `lir`: layouts, barriers, allocation, checks and boxes become loads, stores and branches.

mod allocation;
mod arithmetic;
mod boxes;
mod classes;
mod dependencies;
mod live_ranges;
mod memory;
mod number_tests;
mod payloads;

use std::mem::offset_of;

use abi::ThreadHead;
use cranelift_entity::SecondaryMap;
use ir::cfg::Cfg;
use ir::dynamic::DynamicOp;
use ir::{Access, Binary, Block, Builder, Compare, Constant, Effects, Function, Level, Op, Order, Storage, Symbol};
use ir::{Terminator, Ty, Unary, Value};

pub(crate) use self::dependencies::{Dependencies, dependencies};
use crate::edit::{self, Cursor, Expanded, Join, when};
use crate::layout::{Layout, data_name};
use crate::passes::{dead_code, sink, tidy};
use crate::{Profile, Program, builtin};

/// What lowering needs besides the function.
#[derive(Clone, Copy)]
pub struct Lowering<'a> {
    pub program: &'a Program,
    pub layout: &'a Layout,
    pub profile: Profile,
    pub target: ir::Target,
}

pub fn lower(function: &Function, context: Lowering<'_>) -> Function {
    let mut function = function.clone();
    tidy::run(&mut function, context.program);
    if context.profile == Profile::Release {
        number_tests::fuse(&mut function);
        sink::run(&mut function);
        payloads::access_directly(&mut function);
    }
    crate::stale_roots::clear_before_calls(&mut function, &context.layout.needs_clear_stack);
    if context.program.has_threads {
        insert_safepoints(&mut function);
    }
    let barriers = memory::choose_barriers(&function);
    let scattered = boxes::scattered_numbers(&function);
    edit::expand(
        &mut function,
        |function, inst| !matches!(function[inst].op, Op::Compare(_) | Op::Select | Op::Call(_) | Op::CallRuntime(..)),
        |cursor, inst, _| Lowerer { cursor, context, barriers: &barriers, scattered: &scattered }.lower(inst),
    );
    if context.layout.checks_stack.contains(&function.name) {
        check_stack(&mut function);
    }
    erase_types(&mut function, context);
    tidy::run(&mut function, context.program);
    dead_code::run(&mut function, context.program);
    if context.profile == Profile::Release {
        live_ranges::split_at_loops(&mut function);
    }
    isolate_cold_edges(&mut function);
    edit::compact(&mut function);
    if cfg!(debug_assertions)
        && let Err(invalid) = ir::verify(&function)
    {
        panic!("after lowering: {invalid}\n{function}");
    }
    function
}

/// Polls at the head of every loop, so that no thread can put off a pause for long.
fn insert_safepoints(function: &mut Function) {
    let cfg = Cfg::new(function);
    for &block in &cfg.order {
        if cfg.predecessors[block].iter().any(|&from| cfg.is_retreating(from, block)) {
            let safepoint = function.add_inst(Op::Safepoint, Ty::Void, &[], None);
            let after_caught = function[block]
                .insts
                .iter()
                .position(|&inst| function[inst].op == Op::Caught)
                .map_or(0, |index| index + 1);
            function[block].insts.insert(after_caught, safepoint);
        }
    }
}

/// Makes cold what only cold blocks lead to, and gives a cold block to each edge that needs one for its moves.
/// Cranelift would lay those out among the hot blocks.
fn isolate_cold_edges(function: &mut Function) {
    let cfg = Cfg::new(function);
    for &block in &cfg.order[1..] {
        function[block].cold |= cfg.predecessors[block].iter().all(|&from| function[from].cold);
    }
    for block in cfg.order {
        for index in 0..function[block].terminator.edges().len() {
            let (data, edge) = (&function[block], &function[block].terminator.edges()[index]);
            let enters = !data.cold && function[edge.block].cold && !edge.args.is_empty();
            let leaves = data.cold && !function[edge.block].cold && data.terminator.edges().len() > 1;
            if (enters || leaves) && !matches!(data.terminator, Terminator::Try(_)) {
                function.split_edge(block, index);
            }
        }
    }
}

fn check_stack(function: &mut Function) {
    let pos =
        function.insts().find_map(|inst| function[inst].pos.filter(|&pos| function.positions[pos].caller.is_none()));
    let body = function.split_block(Function::ENTRY, 0);
    let cursor = &mut Builder::at_end_of(function, Function::ENTRY);
    cursor.set_pos(pos);
    let (thread, stack_pointer) = (cursor.thread(), cursor.emit(Op::StackPointer, Ty::I64, &[]));
    let limit = cursor.load(thread_field(offset_of!(ThreadHead, stack_limit)), &[thread]);
    let has_room = cursor.compare(Compare::UnsignedGe, stack_pointer, limit);
    fail_unless(cursor, has_room, builtin::STACK_OVERFLOW.into(), &[]);
    cursor.jump(body);
}

fn fail_unless(cursor: &mut Cursor<'_>, condition: Value, failure: Symbol, args: &[Value]) {
    let (passed, failed) = (cursor.new_block_as_cold_as_this(), cursor.new_cold_block());
    cursor.branch(condition, passed, failed);
    cursor.switch_to(failed);
    cursor.call(failure, Ty::Void, args);
    cursor.unreachable();
    cursor.switch_to(passed);
}

/// Makes references and dynamic values `i64`s. In a release, addresses become numbers; otherwise they
/// stay names, so that code does not change when the data moves.
fn erase_types(function: &mut Function, context: Lowering<'_>) {
    let erased = |ty: Ty| if matches!(ty, Ty::Ref | Ty::Val) { Ty::I64 } else { ty };
    function.level = Level::Lir;
    function.result = erased(function.result);
    let mut tagged: SecondaryMap<Value, Option<(Symbol, u64)>> = SecondaryMap::new();
    for (value, inst) in function.values.iter_mut() {
        inst.ty = erased(inst.ty);
        let Op::Const(constant) = &mut inst.op else { continue };
        match (*constant, data_name(*constant).filter(|_| context.profile == Profile::Dev)) {
            (Constant::Val(_), Some(name)) => {
                tagged[value] = Some((name, context.layout.bits(*constant) & !u64::from(u32::MAX)))
            }
            (_, Some(name)) => *constant = Constant::Address(name),
            (Constant::Function(_), _) => {}
            _ if inst.ty == Ty::I64 => *constant = Constant::I64(context.layout.bits(*constant) as i64),
            _ => {}
        }
    }
    for block in function.blocks.keys().filter(|_| context.profile == Profile::Dev) {
        tag_addresses(function, block, &tagged);
    }
}

fn tag_addresses(function: &mut Function, block: Block, tagged: &SecondaryMap<Value, Option<(Symbol, u64)>>) {
    let used: Vec<(Value, (Symbol, u64))> =
        function.uses_in(block).filter_map(|value| Some((value, tagged[value]?))).collect();
    let mut made = indexmap::IndexMap::new();
    for (value, (name, tag)) in used {
        let operands = [function.constant(Constant::Address(name)), function.constant(tag as i64)];
        made.entry(value).or_insert_with(|| function.add_inst(Op::Binary(Binary::Or), Ty::I64, &operands, None));
    }
    function.map_uses_in(block, |value| made.get(&value).copied().unwrap_or(value));
    function[block].insts.splice(0..0, made.into_values());
}

fn thread_field(offset: usize) -> Access {
    Access::raw(offset as i32, Storage::I64)
}

struct Lowerer<'a, 'f> {
    cursor: &'a mut Cursor<'f>,
    context: Lowering<'a>,
    barriers: &'a SecondaryMap<Value, memory::Barrier>,
    scattered: &'a SecondaryMap<Value, bool>,
}

impl Lowerer<'_, '_> {
    fn lower(&mut self, inst: Value) -> Expanded {
        let ir::Inst { op, ty, args, .. } = self.cursor.function()[inst].clone();
        let value = match op {
            Op::Binary(op) => return self.binary(op, ty, args[0], args[1]),
            Op::Unary(Unary::Convert) if ty == Ty::I64 && self.is_natural_int(args[0]) => {
                self.cursor.zero_extend(args[0])
            }
            Op::Unary(Unary::Canonical) => self.canonical(args[0]),
            Op::Is(kind) => self.is(kind, args[0]),
            Op::Box(kind) => self.boxed(kind, args[0]),
            Op::Unbox(kind) => self.unbox(kind, args[0]),
            Op::FitsWhole => self.fits_whole(&args),
            Op::Dynamic(DynamicOp::Untouched) => self.is_untouched(args[0]),
            Op::New(class) => self.new_object(class),
            Op::NewArray => self.new_array(args[0], args[1]),
            Op::Length => self.load_at(args[0], abi::array::LENGTH, Storage::I32),
            Op::Load(access)
            | Op::Store(access)
            | Op::CompareSwap(access)
            | Op::FetchAdd(access)
            | Op::AddressOf(access) => self.access(inst, access),
            Op::CopyElements(storage) => self.copy_elements(storage, &args),
            Op::ClassOf => self.class_of(args[0]),
            Op::IsInstance(class) => self.is_instance(args[0], class),
            Op::IsSubclass => self.is_subclass(args[0], args[1]),
            Op::CanHold => self.can_hold(args[0], args[1]),
            Op::Flatten => self.flatten(args[0]),
            Op::Mirror => self.load_at(args[0], offset_of!(abi::ClassDescriptor, mirror) as i32, Storage::Ref),
            Op::CallVirtual { selector, .. } => self.call_virtual(selector, ty, &args),
            Op::Caught => self.caught(),
            Op::Lock if self.context.program.has_locks => {
                let thread = self.cursor.thread();
                self.cursor.call_runtime("ark_lock", Effects::Writes, Ty::Bool, &[thread, args[0]])
            }
            Op::Lock => self.cursor.constant(false),
            _ => return self.lower_effect(op, &args),
        };
        value.into()
    }

    fn lower_effect(&mut self, op: Op, args: &[Value]) -> Expanded {
        match op {
            Op::Check(failure) => fail_unless(self.cursor, args[0], failure, &args[1..]),
            Op::Throw => self.throw(args[0]),
            Op::Initialize(class) => self.initialize(class),
            Op::Unlock if self.context.program.has_locks => when(self.cursor, args[1], false, |cursor| {
                let thread = cursor.thread();
                cursor.call_runtime("ark_unlock", Effects::Writes, Ty::Void, &[thread, args[0]]);
            }),
            Op::Unlock => {}
            Op::Safepoint => {
                let thread = self.cursor.thread();
                let poll = Access::raw(offset_of!(ThreadHead, poll) as i32, Storage::I32).with(Order::Volatile);
                let request = self.cursor.load(poll, &[thread]);
                let is_wanted = self.cursor.compare_with(Compare::Ne, request, 0);
                when(self.cursor, is_wanted, true, |cursor| call_without_handler(cursor, builtin::SAFEPOINT, &[]));
            }
            _ => return Expanded::Kept,
        }
        Expanded::Removed
    }

    /// Whether an `i32` is plainly not negative. Extending it with zeros then costs no instruction.
    fn is_natural_int(&self, value: Value) -> bool {
        let function = self.cursor.function();
        let right = function[value].args.get(1).and_then(|&right| function.as_int(right));
        function[value].ty == Ty::I32
            && match function[value].op {
                Op::Binary(Binary::And) => right.is_some_and(|mask| mask >= 0),
                Op::Binary(Binary::UnsignedShr) => right.is_some_and(|count| count % 32 != 0),
                Op::Load(access) => matches!(access.storage, Storage::U8 | Storage::U16),
                _ => false,
            }
    }

    fn word(&mut self, value: Value) -> Value {
        self.cursor.bitcast(value, Ty::I64)
    }

    fn load_at(&mut self, base: Value, offset: i32, storage: Storage) -> Value {
        let address = self.word(base);
        self.cursor.load(Access::raw(offset, storage), &[address])
    }

    /// A throw that is caught in the same function is only a jump.
    fn throw(&mut self, exception: Value) {
        let thread = self.cursor.thread();
        if let Some(handler) = self.cursor.handler_edge() {
            self.cursor.store(thread_field(offset_of!(ThreadHead, exception)), &[thread], exception);
            self.cursor.jump(handler);
        } else {
            self.cursor.call_runtime("ark_throw", Effects::Writes, Ty::Void, &[thread, exception]);
        }
    }

    fn caught(&mut self) -> Value {
        let (thread, field) = (self.cursor.thread(), thread_field(offset_of!(ThreadHead, exception)));
        let (exception, none) = (self.cursor.load(field, &[thread]), self.cursor.constant(0i64));
        self.cursor.store(field, &[thread], none);
        self.cursor.bitcast(exception, Ty::Ref)
    }

    fn is_untouched(&mut self, key: Value) -> Value {
        let key = self.unbox(ir::Kind::String, key);
        let high_state = self.load_at(key, abi::header::STATE + 1, Storage::U8);
        let touched = self.cursor.binary_with(Binary::And, high_state, (abi::header::TOUCHED >> 8).into());
        self.cursor.compare_with(Compare::Eq, touched, 0)
    }

    fn flatten(&mut self, text: Value) -> Value {
        let (join, layout) = (Join::new(self.cursor, Ty::Ref), self.context.layout);
        let class = self.class_of(text);
        let is_rope = self.cursor.compare_with(Compare::Eq, class, Constant::Class(ir::dynamic::ROPE.into()));
        self.cursor.require(is_rope, join.edge(text));
        let [left, right] = rope_offsets(layout);
        let right = self.load_at(text, right, Storage::Ref);
        let is_split = self.cursor.compare_with(Compare::Ne, right, Constant::Null);
        when(self.cursor, is_split, true, |cursor| call_without_handler(cursor, builtin::FLATTEN, &[text]));
        let whole = self.load_at(text, left, Storage::Ref);
        join.finish(self.cursor, whole)
    }
}

fn rope_offsets(layout: &Layout) -> [i32; 2] {
    ["left", "right"]
        .map(|name| layout.field_offset(ir::FieldRef { class: ir::dynamic::ROPE.into(), name: name.into() }))
}

/// Calls a preserving helper that never throws.
fn call_without_handler(cursor: &mut Cursor<'_>, helper: &str, args: &[Value]) {
    let handler = cursor.handler_edge();
    cursor.set_handler_edge(None);
    cursor.emit(Op::CallPreserving(helper.into()), Ty::Void, args);
    cursor.set_handler_edge(handler);
}
