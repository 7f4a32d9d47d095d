//! Expressions other than calls, lambdas and switches.

use ir::{Access, Binary, Block, Compare, Constant, Op, Unary, Value};
use java_sema::{BinaryOp, ExprId, ExprKind, Prim, Ty, UnaryOp, known};

use crate::captures::Capture;
use crate::conversions::Typed;
use crate::emitter::Emitter;
use crate::names::{self, class_symbol, storage, value_type};

impl Emitter<'_, '_> {
    /// Evaluates an expression and converts it to `target`.
    pub(crate) fn value(&mut self, id: ExprId, target: Ty) -> Value {
        let typed = self.expr(id);
        if let Some(prim) = target.prim().and(self.part.body[id].ty.wrapped()) {
            self.check_implicit_receiver(typed.value, id, &format!("{}Value", prim.keyword()));
        }
        self.convert(typed, self.part.body[id].ty, target)
    }

    /// Evaluates an expression. A generic result is cast only where its use calls for that.
    pub(crate) fn expr(&mut self, id: ExprId) -> Typed {
        let expr = &self.part.body[id];
        if let Some(constant) = &expr.constant {
            return Typed { value: self.b.constant(names::constant(constant)), ty: expr.ty };
        }
        let value = match expr.kind {
            ExprKind::Literal => self.b.constant(Constant::Null),
            ExprKind::This(class) => self.capture(Capture::This(class)),
            ExprKind::Local(_) | ExprKind::Field { .. } | ExprKind::Index { .. } => {
                let place = self.place(id);
                self.at(expr.range);
                self.check_written(id, place, false);
                return self.load(place);
            }
            ExprKind::ArrayLength(source) | ExprKind::ArrayClone(source) => {
                let array = self.array(source);
                self.at(expr.range);
                if expr.ty == Ty::INT {
                    self.check_operand(array.value, source, |_| "read the array length".into());
                }
                self.check_not_null(array.value);
                if expr.ty == Ty::INT { self.b.length(array.value) } else { self.clone_array(array) }
            }
            ExprKind::Call(ref call) => return self.call(call),
            ExprKind::New(ref call) => self.instantiate(call, None),
            ExprKind::ConstructorCall(ref call) => self.constructor_call(call),
            ExprKind::NewArray(ref lengths) => {
                let lengths: Vec<_> = lengths.iter().map(|&length| self.value(length, Ty::INT)).collect();
                self.at(expr.range);
                self.new_checked_arrays(self.env.erasure(expr.ty), &lengths)
            }
            ExprKind::ArrayInit(ref elements) => {
                let element = expr.ty.element().unwrap_or(Ty::ERROR);
                self.array_of(element, elements.len(), |this, index| this.value(elements[index], element))
            }
            ExprKind::ClassLiteral(ty) => self.b.constant(Constant::Object(names::mirror(ty))),
            ExprKind::Lambda(ref lambda) => self.lambda(id, lambda),
            ExprKind::Cast(operand) => {
                let (value, written) = (self.expr(operand), self.part.body[operand].ty);
                self.at(expr.range);
                for &part in &expr.ty.parts()[1..] {
                    self.convert(value, written, part);
                }
                self.convert(value, written, expr.ty)
            }
            ExprKind::InstanceOf(..) | ExprKind::Binary { op: BinaryOp::And | BinaryOp::Or, .. } => {
                let values = [true, false].map(|value| self.b.constant(value));
                self.choose(id, Ty::BOOLEAN, |_, index| values[index])
            }
            ExprKind::Conditional { condition, then_value, else_value } => {
                self.choose(condition, expr.ty, |this, index| this.value([then_value, else_value][index], expr.ty))
            }
            ExprKind::Unary(op, operand) => {
                let value = self.value(operand, expr.ty);
                match op {
                    UnaryOp::Plus => value,
                    UnaryOp::Negate => self.b.unary(Unary::Neg, value),
                    UnaryOp::Complement | UnaryOp::Not => self.b.unary(Unary::Not, value),
                }
            }
            ExprKind::Binary { op: BinaryOp::Concat, .. } => {
                let mut parts = Vec::new();
                self.string_parts(id, &mut parts);
                self.concatenate(parts)
            }
            ExprKind::Binary { op, operands, left, right } => {
                let left = self.value(left, operands.map_or(known().object, Prim::ty));
                self.operate(op, operands, left, right, id)
            }
            ExprKind::Assign { target, value } => {
                let place = self.place(target);
                let ty = if expr.ty.is_reference() && self.part.body[value].ty.is_reference() {
                    self.place_type(place)
                } else {
                    expr.ty
                };
                let value = self.value(value, ty);
                self.at(expr.range);
                self.check_written(target, place, true);
                self.store(place, value);
                return self.typed(value, ty);
            }
            ExprKind::Update { op, operands, target, value, is_postfix } => {
                let place = self.place(target);
                self.at(expr.range);
                self.check_written(target, place, false);
                let old = self.load(place);
                if let Some(prim) = operands.and(expr.ty.wrapped()) {
                    self.check_implicit_receiver(old.value, target, &format!("{}Value", prim.keyword()));
                }
                let new = self.updated(old, (op, operands), value, id);
                self.store(place, new);
                if is_postfix {
                    return old;
                }
                new
            }
            ExprKind::Switch(ref switch) => {
                let result = self.b.variable(value_type(expr.ty));
                self.switch(switch, Some((result, expr.ty)));
                self.b.get(result)
            }
            ExprKind::Annotation(_) => unreachable!("annotations are data"),
            ExprKind::Error(_) => unreachable!("members with errors are not lowered"),
        };
        self.typed(value, expr.ty)
    }

    fn updated(&mut self, old: Typed, (op, operands): (BinaryOp, Option<Prim>), right: ExprId, whole: ExprId) -> Value {
        let ty = self.part.body[whole].ty;
        let Some(prim) = operands else {
            let mut parts = vec![self.stringify(old)];
            self.string_parts(right, &mut parts);
            return self.concatenate(parts);
        };
        let left = self.convert(old, ty, prim.ty());
        let value = self.operate(op, operands, left, right, whole);
        self.convert(Typed { value, ty: prim.ty() }, prim.ty(), ty)
    }

    fn operate(&mut self, op: BinaryOp, operands: Option<Prim>, left: Value, right: ExprId, whole: ExprId) -> Value {
        let operation = match op {
            BinaryOp::Add => Ok(Binary::Add),
            BinaryOp::Subtract => Ok(Binary::Sub),
            BinaryOp::Multiply => Ok(Binary::Mul),
            BinaryOp::Divide => Ok(Binary::Div),
            BinaryOp::Remainder => Ok(Binary::Rem),
            BinaryOp::ShiftLeft => Ok(Binary::Shl),
            BinaryOp::ShiftRight => Ok(Binary::Shr),
            BinaryOp::ShiftRightUnsigned => Ok(Binary::UnsignedShr),
            BinaryOp::BitAnd | BinaryOp::And => Ok(Binary::And),
            BinaryOp::BitOr | BinaryOp::Or => Ok(Binary::Or),
            BinaryOp::BitXor => Ok(Binary::Xor),
            BinaryOp::Equal => Err(Compare::Eq),
            BinaryOp::NotEqual => Err(Compare::Ne),
            BinaryOp::Less => Err(Compare::Lt),
            BinaryOp::LessOrEqual => Err(Compare::Le),
            BinaryOp::Greater => Err(Compare::Gt),
            BinaryOp::GreaterOrEqual => Err(Compare::Ge),
            BinaryOp::Concat => unreachable!("concatenation has no operand type"),
        };
        let is_shift = operation.is_ok_and(Binary::is_shift);
        let right = self.value(right, if is_shift { Ty::INT } else { operands.map_or(known().object, Prim::ty) });
        self.at(self.part.body[whole].range);
        match operation {
            Ok(binary) => self.checked_binary(binary, left, right),
            Err(compare) => self.b.compare(compare, left, right),
        }
    }

    pub(crate) fn checked_binary(&mut self, binary: Binary, left: Value, right: Value) -> Value {
        let is_safe = self.b.function().as_int(right).is_some_and(|divisor| divisor != 0);
        if binary.is_division() && self.b.ty(right).is_int() && !is_safe {
            let is_nonzero = self.b.compare_with(Compare::Ne, right, Constant::zero(self.b.ty(right)));
            self.b.check(is_nonzero, names::support("Checks::divisionByZero()"), &[]);
        }
        self.b.binary(binary, left, right)
    }

    fn string_parts(&mut self, id: ExprId, parts: &mut Vec<Value>) {
        let expr = &self.part.body[id];
        match (&expr.constant, &expr.kind) {
            (Some(constant), _) => {
                let units = constant.text(expr.ty);
                parts.extend((!units.is_empty()).then(|| self.b.constant(ir::Text::from_units(units))));
            }
            (_, &ExprKind::Binary { op: BinaryOp::Concat, left, right, .. }) => {
                self.string_parts(left, parts);
                self.string_parts(right, parts);
            }
            _ => {
                let value = self.expr(id);
                parts.push(self.stringify(value));
            }
        }
    }

    /// The value of `alternative(0)` if `condition` holds, and else of `alternative(1)`.
    fn choose(&mut self, condition: ExprId, ty: Ty, mut alternative: impl FnMut(&mut Self, usize) -> Value) -> Value {
        let (result, after) = (self.b.variable(value_type(ty)), self.b.new_block());
        let otherwise = self.b.new_block();
        self.require(condition, true, otherwise);
        for (index, next) in [otherwise, after].into_iter().enumerate() {
            let value = alternative(self, index);
            self.b.set(result, value);
            self.b.jump(after);
            self.b.switch_to(next);
        }
        self.b.get(result)
    }

    /// Goes on if `condition` is `wanted`, and else jumps to `otherwise`.
    pub(crate) fn require(&mut self, condition: ExprId, wanted: bool, otherwise: Block) {
        let expr = &self.part.body[condition];
        match (&expr.constant, &expr.kind, wanted) {
            (Some(constant), ..) if *constant == java_sema::Constant::Boolean(wanted) => {}
            (Some(_), ..) => self.b.jump(otherwise),
            (_, &ExprKind::Unary(UnaryOp::Not, operand), _) => self.require(operand, !wanted, otherwise),
            (_, &ExprKind::Binary { op: BinaryOp::And, left, right, .. }, true)
            | (_, &ExprKind::Binary { op: BinaryOp::Or, left, right, .. }, false) => {
                self.require(left, wanted, otherwise);
                self.require(right, wanted, otherwise);
            }
            (_, ExprKind::InstanceOf(value, pattern), true) => {
                let value = self.expr(*value);
                let is_present = self.is_not_null(value.value);
                self.b.require(is_present, otherwise);
                self.match_present(value, pattern, otherwise);
            }
            (_, ExprKind::Binary { op: BinaryOp::And | BinaryOp::Or, .. } | ExprKind::InstanceOf(..), _) => {
                let next = self.b.new_block();
                self.require(condition, !wanted, next);
                self.b.jump(otherwise);
                self.b.switch_to(next);
            }
            _ => {
                let (value, next) = (self.value(condition, Ty::BOOLEAN), self.b.new_block());
                if wanted {
                    self.b.branch(value, next, otherwise)
                } else {
                    self.b.branch(value, otherwise, next)
                }
                self.b.switch_to(next);
            }
        }
    }

    pub(crate) fn array_of(
        &mut self,
        element: Ty,
        count: usize,
        mut value: impl FnMut(&mut Self, usize) -> Value,
    ) -> Value {
        let length = self.int(count);
        let array = self.b.new_array(class_symbol(self.env.erasure(element).array()), length);
        for index in 0..count {
            let (value, index) = (value(self, index), self.int(index));
            self.b.store(Access::element(storage(element)), &[array, index], value);
        }
        array
    }

    pub(crate) fn new_checked_arrays(&mut self, ty: Ty, lengths: &[Value]) -> Value {
        for &length in lengths {
            let is_valid = self.b.compare_with(Compare::Ge, length, 0);
            self.b.check(is_valid, names::support("Checks::negativeSize(int)"), &[length]);
        }
        self.new_arrays(ty, lengths)
    }

    fn new_arrays(&mut self, ty: Ty, lengths: &[Value]) -> Value {
        let array = self.b.new_array(class_symbol(ty), lengths[0]);
        if let Some(element) = ty.element().filter(|_| lengths.len() > 1) {
            self.count_up(lengths[0], |this, index, _| {
                let inner = this.new_arrays(element, &lengths[1..]);
                this.b.store(Access::element(ir::Storage::Ref), &[array, index], inner);
            });
        }
        array
    }

    pub(crate) fn clone_array(&mut self, array: Typed) -> Value {
        let (element, length, zero) =
            (array.ty.element().unwrap_or(Ty::ERROR), self.b.length(array.value), self.int(0));
        let copy = if element.is_reference() {
            let class = self.b.emit(Op::ClassOf, ir::Ty::I64, &[array.value]);
            self.b.emit(Op::NewArray, ir::Ty::Ref, &[class, length])
        } else {
            self.b.new_array(class_symbol(array.ty), length)
        };
        self.b.emit(Op::CopyElements(storage(element)), ir::Ty::Void, &[array.value, zero, copy, zero, length]);
        copy
    }
}
