//! Turns a method's stack code into `hir`.
//!
//! The stack holds IR values, which pass through variables only where paths join. An instruction
//! that makes no sense is a build error, and the IR's verifier finds a number that is used as a reference.

use classfile::{Code, Condition, Dispatch, Instruction, Operand, Operator, Reference};
use ir::{Binary, Block, Compare, Constant, Op, Unary, Value, Variable};
use itertools::Itertools;
use java_sema::{Prim, Ty, known};
use rustc_hash::{FxHashMap, FxHashSet};

use super::Owner;
use super::dynamic::Site;
use super::linking::{find_field, primitive, signature, type_of};
use crate::conversions::Typed;
use crate::emitter::Emitter;
use crate::names::{self, class_symbol};
use crate::places::{Place, field_access};

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Slot {
    Local(usize),
    Stack(usize),
    /// What locking the object in this local gave, which unlocking it needs.
    Lock(usize),
}

pub(super) struct Frame<'f, 'a, 'cx> {
    emitter: &'f mut Emitter<'a, 'cx>,
    owner: Owner<'a>,
    code: &'a Code,
    stack: Vec<Value>,
    variables: FxHashMap<(Slot, ir::Ty), Variable>,
    blocks: FxHashMap<usize, Block>,
    /// The places that are jumped to but not yet lowered, with the types on the stack there.
    pending: Vec<(usize, Vec<ir::Ty>)>,
    /// The block that chooses among each set of handlers.
    dispatchers: FxHashMap<Vec<usize>, Block>,
    /// The operands of each three-way comparison, and its result if they are unordered.
    comparisons: FxHashMap<Value, (Value, Value, i32)>,
    /// A compiler names a lock's object by a local, just before locking and unlocking it.
    last_local: usize,
}

fn words(ty: ir::Ty) -> usize {
    if matches!(ty, ir::Ty::I64 | ir::Ty::F64) { 2 } else { 1 }
}

fn type_for(letter: char) -> Ty {
    primitive(letter).map_or(known().object, Prim::ty)
}

impl<'a, 'cx> Frame<'_, 'a, 'cx> {
    pub(super) fn lower(emitter: &mut Emitter<'a, 'cx>, owner: Owner<'a>, code: &'a Code, args: &[Value]) {
        let (stack, variables, blocks, pending, dispatchers, comparisons) = Default::default();
        let mut frame =
            Frame { emitter, owner, code, stack, variables, blocks, pending, dispatchers, comparisons, last_local: 0 };
        let mut local = 0;
        for value in frame.emitter.this.into_iter().chain(args.iter().copied()) {
            let value = frame.widen(value);
            frame.set(Slot::Local(local), value);
            local += words(frame.emitter.b.ty(value));
        }
        let jumps = code.instructions.iter().flat_map(|it| it.1.targets());
        let joins: FxHashSet<_> = jumps.chain(code.handlers.iter().map(|it| it.target)).collect();
        frame.jump(0);
        while let Some((offset, types)) = frame.pending.pop() {
            frame.emitter.b.switch_to(frame.blocks[&offset]);
            frame.emitter.b.set_handler(None);
            frame.stack = types.into_iter().enumerate().map(|(depth, ty)| frame.get(Slot::Stack(depth), ty)).collect();
            if frame.run(offset, &joins).is_none() {
                frame.emitter.unsupported(&format!("`{}` has bytecode that cannot be compiled", owner.class.name()));
            }
        }
        frame.emitter.b.set_handler(None);
    }

    /// Lowers the instructions from `start` until one leaves or reaches a join.
    fn run(&mut self, start: usize, joins: &FxHashSet<usize>) -> Option<()> {
        let code = self.code;
        let first = code.instructions.binary_search_by_key(&start, |it| it.0).ok()?;
        for (offset, instruction) in &code.instructions[first..] {
            if *offset != start && joins.contains(offset) {
                self.jump(*offset);
                return Some(());
            }
            let lines = &code.lines[..code.lines.partition_point(|it| it.0 <= *offset)];
            self.emitter.at_line(lines.last().map_or(0, |it| it.1 as u32));
            self.cover(*offset)?;
            self.instruction(instruction)?;
            if !self.emitter.b.is_open() {
                return Some(());
            }
        }
        None
    }

    fn variable(&mut self, slot: Slot, ty: ir::Ty) -> Variable {
        *self.variables.entry((slot, ty)).or_insert_with(|| self.emitter.b.variable(ty))
    }

    fn get(&mut self, slot: Slot, ty: ir::Ty) -> Value {
        let variable = self.variable(slot, ty);
        self.emitter.b.get(variable)
    }

    fn set(&mut self, slot: Slot, value: Value) {
        let variable = self.variable(slot, self.emitter.b.ty(value));
        self.emitter.b.set(variable, value);
    }

    fn widen(&mut self, value: Value) -> Value {
        if self.emitter.b.ty(value) == ir::Ty::Bool { self.emitter.b.convert(value, ir::Ty::I32) } else { value }
    }

    fn push(&mut self, value: Value) {
        let value = self.widen(value);
        self.stack.push(value);
    }

    fn pop_many(&mut self, count: usize) -> Option<Vec<Value>> {
        Some(self.stack.split_off(self.stack.len().checked_sub(count)?))
    }

    fn pop<const COUNT: usize>(&mut self) -> Option<[Value; COUNT]> {
        self.pop_many(COUNT)?.try_into().ok()
    }

    fn pop_words(&mut self, mut count: usize) -> Option<Vec<Value>> {
        let mut values = Vec::new();
        while count > 0 {
            values.insert(0, self.stack.pop()?);
            count = count.checked_sub(words(self.emitter.b.ty(values[0])))?;
        }
        Some(values)
    }

    /// The block at `offset`, to which the present stack is handed.
    fn edge(&mut self, offset: usize) -> Block {
        for (depth, value) in self.stack.clone().into_iter().enumerate() {
            self.set(Slot::Stack(depth), value);
        }
        *self.blocks.entry(offset).or_insert_with(|| {
            self.pending.push((offset, self.stack.iter().map(|&value| self.emitter.b.ty(value)).collect()));
            self.emitter.b.new_block()
        })
    }

    fn jump(&mut self, offset: usize) {
        let block = self.edge(offset);
        self.emitter.b.jump(block);
    }

    /// Sends what the instruction at `offset` throws to its handlers.
    fn cover(&mut self, offset: usize) -> Option<()> {
        let handlers = &self.code.handlers;
        let active = handlers.iter().positions(|it| it.range.contains(&offset)).collect_vec();
        if !active.is_empty() && !self.dispatchers.contains_key(&active) {
            let (dispatcher, resume) = (self.emitter.b.new_cold_block(), self.emitter.b.new_block());
            self.emitter.b.jump(resume);
            self.emitter.b.set_handler(None);
            self.emitter.b.switch_to(dispatcher);
            let exception = self.emitter.b.caught();
            let stack = std::mem::replace(&mut self.stack, vec![exception]);
            for handler in active.iter().map(|&index| &handlers[index]) {
                let (target, next) = (self.edge(handler.target), self.emitter.b.new_cold_block());
                let is_match = match &handler.caught {
                    Some(class) => {
                        let class = class_symbol(self.class(class)?);
                        self.emitter.b.is_instance(class, exception)
                    }
                    None => self.emitter.b.constant(true),
                };
                self.emitter.b.branch(is_match, target, next);
                self.emitter.b.switch_to(next);
            }
            self.emitter.b.throw(exception);
            self.emitter.b.switch_to(resume);
            self.stack = stack;
            self.dispatchers.insert(active.clone(), dispatcher);
        }
        self.emitter.b.set_handler(self.dispatchers.get(&active).copied());
        Some(())
    }

    /// A type that the IR will name.
    fn class(&self, descriptor: &str) -> Option<Ty> {
        type_of(descriptor).inspect(|&ty| _ = self.owner.absent.note(self.emitter.env, ty))
    }

    fn instruction(&mut self, instruction: &Instruction) -> Option<()> {
        match *instruction {
            Instruction::Nothing => {}
            Instruction::Push(ref operand) => self.constant(operand)?,
            Instruction::Load(letter, local) => {
                let value = self.get(Slot::Local(local), names::value_type(type_for(letter)));
                self.last_local = local;
                self.push(value);
            }
            Instruction::Store(local) => {
                let [value] = self.pop()?;
                self.last_local = local;
                self.set(Slot::Local(local), value);
            }
            Instruction::Increment(local, amount) => {
                let old = self.get(Slot::Local(local), ir::Ty::I32);
                let new = self.emitter.b.binary_with(Binary::Add, old, amount.into());
                self.set(Slot::Local(local), new);
            }
            Instruction::LoadElement(letter) => self.element(letter, None)?,
            Instruction::StoreElement(letter) => {
                let [value] = self.pop()?;
                self.element(letter, Some(value))?;
            }
            Instruction::Pop { words } => _ = self.pop_words(words)?,
            Instruction::Duplicate { words, below } => {
                let (top, rest) = (self.pop_words(words)?, self.pop_words(below)?);
                self.stack.extend([&top[..], &rest, &top].concat());
            }
            Instruction::Swap => {
                let [below, top] = self.pop()?;
                self.stack.extend([top, below]);
            }
            Instruction::If { condition, with_zero, target } => self.branch(condition, with_zero, target)?,
            Instruction::Goto(target) => self.jump(target),
            Instruction::Switch { ref cases, default } => {
                let [value] = self.pop()?;
                let cases = cases.iter().unique_by(|it| it.0).map(|&(case, to)| (case, self.edge(to))).collect_vec();
                let default = self.edge(default);
                self.emitter.b.switch(value, &cases, default);
            }
            Instruction::Return => {
                let ty = self.emitter.result;
                let value = self.pop_many((ty != Ty::VOID).into())?.pop().map(|value| self.emitter.narrow(value, ty));
                self.emitter.b.ret(value);
            }
            Instruction::Field { ref field, is_static, is_store } => self.field(field, is_static, is_store)?,
            Instruction::Invoke(dispatch, ref target) => self.invoke(dispatch, target)?,
            Instruction::InvokeDynamic { bootstrap, ref name, ref descriptor } => {
                let (params, result) = signature(descriptor)?;
                let args = self.pop_many(params.len())?.into_iter().zip(params);
                let args = args.map(|(value, ty)| Typed { value: self.emitter.narrow(value, ty), ty }).collect();
                match self.emitter.invoke_dynamic(self.owner, &Site { bootstrap, name, args, result }) {
                    Some(value) => self.push(value),
                    None => self.emitter.fail_to_link("Linkage", &format!("invokedynamic {name} is not supported")),
                }
            }
            Instruction::New(ref descriptor) => self.new_object(type_of(descriptor)?)?,
            Instruction::Throw | Instruction::Lock => {
                let [object] = self.pop()?;
                self.emitter.check_not_null(object);
                if let Instruction::Throw = instruction {
                    self.emitter.b.throw(object);
                } else {
                    let token = self.emitter.b.emit(Op::Lock, ir::Ty::Bool, &[object]);
                    self.set(Slot::Lock(self.last_local), token);
                }
            }
            Instruction::Unlock => {
                let ([object], token) = (self.pop()?, self.get(Slot::Lock(self.last_local), ir::Ty::Bool));
                self.emitter.b.emit(Op::Unlock, ir::Ty::Void, &[object, token]);
            }
            _ => {
                let value = self.compute(instruction)?;
                self.push(value);
            }
        }
        Some(())
    }

    /// The instructions that take values off the stack and give one.
    fn compute(&mut self, instruction: &Instruction) -> Option<Value> {
        Some(match *instruction {
            Instruction::Operate(operator) => self.operate(operator)?,
            Instruction::Convert(letter) => {
                let [value] = self.pop()?;
                self.emitter.convert_number(value, Prim::Double, primitive(letter)?)
            }
            Instruction::Compare { if_unordered } => {
                let ([left, right], b) = (self.pop()?, &mut self.emitter.b);
                let mut result = b.constant(if_unordered);
                for (compare, outcome) in [(Compare::Lt, -1), (Compare::Eq, 0), (Compare::Gt, 1)] {
                    let (holds, outcome) = (b.compare(compare, left, right), b.constant(Constant::I32(outcome)));
                    result = b.select(holds, outcome, result);
                }
                self.comparisons.insert(result, (left, right, if_unordered));
                result
            }
            Instruction::NewArray { ref ty, dimensions } => {
                let (lengths, ty) = (self.pop_many(dimensions)?, self.class(ty)?);
                self.emitter.new_checked_arrays(ty, &lengths)
            }
            Instruction::Length => {
                let [array] = self.pop()?;
                self.emitter.check_not_null(array);
                self.emitter.b.length(array)
            }
            Instruction::Cast(ref descriptor) => {
                let ([value], ty) = (self.pop()?, type_of(descriptor)?);
                match self.owner.absent.note(self.emitter.env, ty) {
                    true => value,
                    false => self.emitter.cast(Typed { value, ty: known().object }, ty),
                }
            }
            Instruction::InstanceOf(ref descriptor) => {
                let ([value], ty, no) = (self.pop()?, self.class(descriptor)?, self.emitter.b.constant(false));
                self.emitter.unless_null(Typed { value, ty }, no, |this| this.b.is_instance(class_symbol(ty), value))
            }
            _ => return None,
        })
    }

    fn constant(&mut self, operand: &Operand) -> Option<()> {
        let constant = match *operand {
            Operand::Null => Constant::Null,
            Operand::Value(ref value) => super::constant(value),
            Operand::Class(ref descriptor) => Constant::Object(names::mirror(self.class(descriptor)?)),
            _ => {
                self.emitter.fail_to_link("Linkage", "method handles and computed constants are not supported");
                return Some(());
            }
        };
        self.stack.push(self.emitter.b.constant(constant));
        Some(())
    }

    fn operate(&mut self, operator: Operator) -> Option<Value> {
        let binary = match operator {
            Operator::Negate => return self.pop().map(|[value]| self.emitter.b.unary(Unary::Neg, value)),
            Operator::Add => Binary::Add,
            Operator::Subtract => Binary::Sub,
            Operator::Multiply => Binary::Mul,
            Operator::Divide => Binary::Div,
            Operator::Remainder => Binary::Rem,
            Operator::ShiftLeft => Binary::Shl,
            Operator::ShiftRight => Binary::Shr,
            Operator::ShiftRightUnsigned => Binary::UnsignedShr,
            Operator::And => Binary::And,
            Operator::Or => Binary::Or,
            Operator::Xor => Binary::Xor,
        };
        self.pop().map(|[left, right]| self.emitter.checked_binary(binary, left, right))
    }

    fn branch(&mut self, condition: Condition, with_zero: bool, target: usize) -> Option<()> {
        let (left, right, if_unordered) = match with_zero {
            false => self.pop().map(|[left, right]| (left, right, 0))?,
            true => {
                let ([value], b) = (self.pop()?, &mut self.emitter.b);
                self.comparisons
                    .get(&value)
                    .copied()
                    .unwrap_or_else(|| (value, b.constant(Constant::zero(b.ty(value))), 0))
            }
        };
        // An ordering that holds for NaN is the opposite one, negated.
        let (compare, is_negated) = match (condition, if_unordered) {
            (Condition::Equal, _) => (Compare::Eq, false),
            (Condition::NotEqual, _) => (Compare::Ne, false),
            (Condition::Less, -1) => (Compare::Ge, true),
            (Condition::LessOrEqual, -1) => (Compare::Gt, true),
            (Condition::Greater, 1) => (Compare::Le, true),
            (Condition::GreaterOrEqual, 1) => (Compare::Lt, true),
            (Condition::Less, _) => (Compare::Lt, false),
            (Condition::LessOrEqual, _) => (Compare::Le, false),
            (Condition::Greater, _) => (Compare::Gt, false),
            (Condition::GreaterOrEqual, _) => (Compare::Ge, false),
        };
        let (holds, taken, next) =
            (self.emitter.b.compare(compare, left, right), self.edge(target), self.emitter.b.new_block());
        let (if_true, if_false) = if is_negated { (next, taken) } else { (taken, next) };
        self.emitter.b.branch(holds, if_true, if_false);
        self.emitter.b.switch_to(next);
        Some(())
    }

    /// Loads an element, or stores `replacement`. One opcode serves arrays of `byte` and of `boolean`.
    fn element(&mut self, letter: char, replacement: Option<Value>) -> Option<()> {
        let ([array, index], ty) = (self.pop()?, type_for(letter));
        self.emitter.check(Place::Element { array, index, ty });
        let (slot, after) = (Slot::Stack(self.stack.len()), self.emitter.b.new_block());
        let access = |frame: &mut Self, ty| match (Place::Element { array, index, ty }, replacement) {
            (place, Some(value)) => {
                let value = frame.emitter.narrow(value, ty);
                frame.emitter.store(place, value);
            }
            (place, None) => {
                let value = frame.emitter.load(place).value;
                let value = frame.widen(value);
                frame.set(slot, value);
            }
        };
        if letter == 'B' {
            let bytes = self.emitter.b.new_block();
            let holds_booleans = self.emitter.b.is_instance(class_symbol(Ty::BOOLEAN.array()), array);
            self.emitter.b.require(holds_booleans, bytes);
            access(self, Ty::BOOLEAN);
            self.emitter.b.jump(after);
            self.emitter.b.switch_to(bytes);
        }
        access(self, ty);
        self.emitter.b.switch_to(after);
        let loaded = replacement.is_none().then(|| self.get(slot, names::value_type(ty)));
        self.stack.extend(loaded);
        Some(())
    }

    fn field(&mut self, wanted: &Reference, is_static: bool, is_store: bool) -> Option<()> {
        let (replacement, object) = (self.pop_many(is_store.into())?.pop(), self.pop_many((!is_static).into())?);
        let Some(field) = find_field(self.emitter.env, wanted).filter(|it| it.flags.is_static() == is_static) else {
            self.emitter.fail_to_find("NoSuchField", wanted);
            return Some(());
        };
        match object[..] {
            [object] => self.emitter.check_not_null(object),
            _ => self.emitter.initialize(field.class),
        }
        if let Some(value) = replacement {
            let value = self.emitter.narrow(value, field.ty);
            self.emitter.b.store(field_access(&field), &object, value);
        } else {
            let value = self.emitter.b.load(field_access(&field), &object);
            self.push(value);
        }
        Some(())
    }

    /// A string is made by its constructor, so until then a null stands for it.
    fn new_object(&mut self, ty: Ty) -> Option<()> {
        let (class, env) = (ty.class_id()?, self.emitter.env);
        if !env.exists(class) || env.shape(class).flags.is_abstract() {
            self.emitter.fail_to_link("NoClassDefFound", class.name());
        } else if ty == known().string {
            self.constant(&Operand::Null)?;
        } else {
            self.emitter.initialize(class);
            self.stack.push(self.emitter.b.new_object(class.name()));
        }
        Some(())
    }

    fn invoke(&mut self, dispatch: Dispatch, target: &Reference) -> Option<()> {
        let (params, result) = signature(&target.descriptor)?;
        let operands = self.pop_many(params.len() + usize::from(dispatch != Dispatch::Static))?;
        match self.emitter.call_compiled(dispatch, target, &operands) {
            Some(value) if result != Ty::VOID => self.push(value),
            Some(string) if target.name == "<init>" && type_of(&target.owner)? == known().string => {
                *self.stack.last_mut()? = string;
            }
            _ => {}
        }
        Some(())
    }
}
