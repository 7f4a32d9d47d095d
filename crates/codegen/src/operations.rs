//! Translates `lir`'s arithmetic and memory accesses to Cranelift's IR.

use cranelift_codegen::ir::condcodes::{CondCode, FloatCC, IntCC};
use cranelift_codegen::ir::{self as clif, AtomicRmwOp, InstBuilder, InstructionData, MemFlagsData, types};
use ir::{Access, Binary, Compare, Lanes, Op, Order, Place, Storage, Ty, Unary, Value};

use crate::translate::{Translator, clif_type};

const ACCESS: MemFlagsData = MemFlagsData::new().with_notrap();

fn stored_integer(storage: Storage) -> clif::Type {
    clif::Type::int_with_byte_size(storage.size() as u16).expect("storage has the size of an integer")
}

impl Translator<'_> {
    pub(crate) fn operation(&mut self, inst: Value, args: &[clif::Value]) -> Option<clif::Value> {
        let ir::Inst { op, ty, .. } = self.source[inst];
        let operand_type = self.source[inst].args.first().map_or(ty, |&first| self.source[first].ty);
        Some(match op {
            Op::Unary(op) => self.unary(op, operand_type, ty, args[0]),
            Op::Binary(op) if ty.is_float() => self.float_binary(op, args[0], args[1]),
            Op::Binary(op) => self.int_binary(op, args[0], args[1]),
            Op::Compare(op) => self.compare(op, operand_type, args[0], args[1]),
            Op::Vector(op, lane) => self.vector(op, lane, args),
            Op::Select => self.builder.ins().select(args[0], args[1], args[2]),
            Op::MultiplyAdd => self.builder.ins().fma(args[0], args[1], args[2]),
            Op::Thread => self.builder.ins().get_pinned_reg(types::I64),
            Op::StackPointer => self.builder.ins().get_stack_pointer(types::I64),
            Op::StackArea(_) => self.builder.ins().stack_addr(types::I64, self.stack_area?, 0),
            Op::Fence => {
                self.builder.ins().fence();
                return None;
            }
            _ => match op.access() {
                Some(access @ Access { place: Place::Raw(offset), .. }) => {
                    return self.access(op, access, offset, args);
                }
                _ => unreachable!("`{op}` is not lir"),
            },
        })
    }

    fn unary(&mut self, op: Unary, from: Ty, to: Ty, operand: clif::Value) -> clif::Value {
        let (ins, result) = (self.builder.ins(), clif_type(to));
        match op {
            Unary::Neg if to.is_float() => ins.fneg(operand),
            Unary::Neg => ins.ineg(operand),
            Unary::Not if to == Ty::Bool => ins.icmp_imm_u(IntCC::Equal, operand, 0),
            Unary::Not => ins.bnot(operand),
            Unary::Abs if to.is_float() => ins.fabs(operand),
            Unary::Abs => ins.iabs(operand),
            Unary::Sqrt => ins.sqrt(operand),
            Unary::Floor => ins.floor(operand),
            Unary::Ceil => ins.ceil(operand),
            Unary::Trunc => ins.trunc(operand),
            Unary::Nearest => ins.nearest(operand),
            Unary::Copy => self.pinned_copy(operand),
            Unary::Canonical => unreachable!("`canonical` is not lir"),
            Unary::LeadingZeros => ins.clz(operand),
            Unary::TrailingZeros => ins.ctz(operand),
            Unary::CountOnes => ins.popcnt(operand),
            Unary::SwapBytes => ins.bswap(operand),
            Unary::Extend8 | Unary::Extend16 => {
                let narrow = ins.ireduce(if op == Unary::Extend8 { types::I8 } else { types::I16 }, operand);
                self.builder.ins().sextend(result, narrow)
            }
            Unary::Bitcast | Unary::Convert if from == to => operand,
            Unary::Bitcast => ins.bitcast(result, MemFlagsData::new(), operand),
            Unary::ZeroExtend => ins.uextend(result, operand),
            Unary::Convert => match (from, to) {
                (Ty::Bool, Ty::I32 | Ty::I64) => ins.uextend(result, operand),
                (Ty::I32, Ty::I64) => ins.sextend(result, operand),
                (Ty::I64, Ty::I32) => ins.ireduce(result, operand),
                (Ty::F32, Ty::F64) => ins.fpromote(result, operand),
                (Ty::F64, Ty::F32) => ins.fdemote(result, operand),
                (Ty::F32 | Ty::F64, _) => ins.fcvt_to_sint_sat(result, operand),
                _ => ins.fcvt_from_sint(result, operand),
            },
        }
    }

    fn float_binary(&mut self, op: Binary, left: clif::Value, right: clif::Value) -> clif::Value {
        let ins = self.builder.ins();
        match op {
            Binary::Add => ins.fadd(left, right),
            Binary::Sub => ins.fsub(left, right),
            Binary::Mul => ins.fmul(left, right),
            Binary::Div => ins.fdiv(left, right),
            Binary::Min => ins.fmin(left, right),
            Binary::Max => ins.fmax(left, right),
            Binary::CopySign => ins.fcopysign(left, right),
            Binary::And => ins.band(left, right),
            Binary::Or => ins.bor(left, right),
            _ => unreachable!("`{op}` takes no floats in lir"),
        }
    }

    fn int_binary(&mut self, op: Binary, left: clif::Value, right: clif::Value) -> clif::Value {
        let ins = self.builder.ins();
        match op {
            Binary::Add => ins.iadd(left, right),
            Binary::Sub => ins.isub(left, right),
            Binary::Mul => ins.imul(left, right),
            Binary::Div => ins.sdiv(left, right),
            Binary::Rem => ins.srem(left, right),
            Binary::UnsignedDiv => ins.udiv(left, right),
            Binary::UnsignedRem => ins.urem(left, right),
            Binary::MulHigh => ins.smulhi(left, right),
            Binary::UnsignedMulHigh => ins.umulhi(left, right),
            Binary::And => ins.band(left, right),
            Binary::Or => ins.bor(left, right),
            Binary::Xor => ins.bxor(left, right),
            Binary::Shl => ins.ishl(left, right),
            Binary::Shr => ins.sshr(left, right),
            Binary::UnsignedShr => ins.ushr(left, right),
            Binary::RotateLeft => ins.rotl(left, right),
            Binary::Min => ins.smin(left, right),
            Binary::Max => ins.smax(left, right),
            Binary::CopySign => unreachable!("`copysign` takes floats"),
        }
    }

    /// Vectors are bytes between instructions, and lanes only within one.
    fn vector(&mut self, op: Lanes, lane: Storage, args: &[clif::Value]) -> clif::Value {
        const LANE_ORDER: MemFlagsData = MemFlagsData::new().with_endianness(clif::Endianness::Little);
        let scalar = if lane.ty().is_float() { clif_type(lane.ty()) } else { stored_integer(lane) };
        let lanes = scalar.by(Storage::Vector.size() / lane.size()).expect("lanes fill a vector");
        let operand = |&arg: &clif::Value| {
            if op == Lanes::Splat {
                self.retype(arg, scalar, false)
            } else {
                self.builder.ins().bitcast(lanes, LANE_ORDER, arg)
            }
        };
        let args: Vec<clif::Value> = args.iter().map(operand).collect();
        let result = match op {
            Lanes::Splat => self.builder.ins().splat(lanes, args[0]),
            Lanes::Extract(index) => return self.builder.ins().extractlane(args[0], index),
            Lanes::Binary(op) if lane.ty().is_float() => self.float_binary(op, args[0], args[1]),
            Lanes::Binary(op) => self.int_binary(op, args[0], args[1]),
            Lanes::Sqrt => self.builder.ins().sqrt(args[0]),
            Lanes::Mask(compare) => {
                let holds = self.compare(compare, lane.ty(), args[0], args[1]);
                return self.builder.ins().vhigh_bits(types::I32, holds);
            }
            Lanes::Total => return self.total(args[0], lane),
            Lanes::Ordered => {
                let unordered = self.builder.ins().fcmp(FloatCC::Unordered, args[0], args[1]);
                let mask = self.builder.ins().vhigh_bits(types::I32, unordered);
                return self.builder.ins().icmp_imm_u(IntCC::Equal, mask, 0);
            }
        };
        self.builder.ins().bitcast(types::I8X16, LANE_ORDER, result)
    }

    fn total(&mut self, mut vector: clif::Value, lane: Storage) -> clif::Value {
        while self.builder.func.dfg.value_type(vector) != types::I32X4 {
            let halves = match lane {
                Storage::I8 | Storage::I16 => {
                    [self.builder.ins().swiden_low(vector), self.builder.ins().swiden_high(vector)]
                }
                _ => [self.builder.ins().uwiden_low(vector), self.builder.ins().uwiden_high(vector)],
            };
            vector = self.builder.ins().iadd_pairwise(halves[0], halves[1]);
        }
        let pairs = self.builder.ins().iadd_pairwise(vector, vector);
        let [first, second] = [0, 1].map(|index| self.builder.ins().extractlane(pairs, index));
        self.builder.ins().iadd(first, second)
    }

    fn compare(&mut self, op: Compare, ty: Ty, left: clif::Value, right: clif::Value) -> clif::Value {
        let (int, float) = match op {
            Compare::Eq if left == right => (IntCC::Equal, FloatCC::Ordered),
            Compare::Eq => (IntCC::Equal, FloatCC::Equal),
            Compare::Ne => (IntCC::NotEqual, FloatCC::NotEqual),
            Compare::Lt => (IntCC::SignedLessThan, FloatCC::LessThan),
            Compare::Le => (IntCC::SignedLessThanOrEqual, FloatCC::LessThanOrEqual),
            Compare::Gt => (IntCC::SignedGreaterThan, FloatCC::GreaterThan),
            Compare::Ge => (IntCC::SignedGreaterThanOrEqual, FloatCC::GreaterThanOrEqual),
            Compare::UnsignedLt => (IntCC::UnsignedLessThan, FloatCC::LessThan),
            Compare::UnsignedLe => (IntCC::UnsignedLessThanOrEqual, FloatCC::LessThanOrEqual),
            Compare::UnsignedGt => (IntCC::UnsignedGreaterThan, FloatCC::GreaterThan),
            Compare::UnsignedGe => (IntCC::UnsignedGreaterThanOrEqual, FloatCC::GreaterThanOrEqual),
        };
        if ty.is_float() {
            self.builder.ins().fcmp(float, left, right)
        } else {
            self.builder.ins().icmp(int, left, right)
        }
    }

    pub(crate) fn negate(&mut self, condition: clif::Value) -> clif::Value {
        let graph = &self.builder.func.dfg;
        match graph.value_def(condition).inst().map(|inst| graph.insts[inst]) {
            Some(InstructionData::IntCompare { cond, args: [left, right], .. }) => {
                self.builder.ins().icmp(cond.complement(), left, right)
            }
            Some(InstructionData::FloatCompare { cond, args: [left, right], .. }) => {
                self.builder.ins().fcmp(cond.complement(), left, right)
            }
            _ => self.builder.ins().icmp_imm_u(IntCC::Equal, condition, 0),
        }
    }

    fn access(&mut self, op: Op, access: Access, offset: i32, args: &[clif::Value]) -> Option<clif::Value> {
        let (storage, is_plain) = (access.storage, access.order != Order::Volatile);
        // Atomic instructions work on integers only, and take no offset.
        let is_atomic = !(is_plain && matches!(op, Op::Load(_) | Op::Store(_)));
        let stored = if (storage.ty().is_float() || storage == Storage::Vector) && !is_atomic {
            clif_type(storage.ty())
        } else {
            stored_integer(storage)
        };
        let address = if is_atomic { self.builder.ins().iadd_imm_s(args[0], i64::from(offset)) } else { args[0] };
        let values: Vec<clif::Value> = args[1..].iter().map(|&value| self.retype(value, stored, false)).collect();
        let ins = self.builder.ins();
        let loaded = match op {
            Op::Store(_) => {
                if is_atomic {
                    ins.atomic_store(ACCESS, values[0], address)
                } else {
                    ins.store(ACCESS, values[0], address, offset)
                };
                return None;
            }
            Op::Load(_) if is_atomic => ins.atomic_load(stored, ACCESS, address),
            // As one instruction, or Cranelift would keep both the narrow and the wide value in registers.
            Op::Load(_) if storage == Storage::Ref => return Some(ins.uload32(ACCESS, address, offset)),
            Op::Load(_) if storage == Storage::U8 => return Some(ins.uload8(types::I32, ACCESS, address, offset)),
            Op::Load(_) if storage == Storage::I8 => return Some(ins.sload8(types::I32, ACCESS, address, offset)),
            Op::Load(_) if storage == Storage::U16 => return Some(ins.uload16(types::I32, ACCESS, address, offset)),
            Op::Load(_) if storage == Storage::I16 => return Some(ins.sload16(types::I32, ACCESS, address, offset)),
            Op::Load(_) => ins.load(stored, ACCESS, address, offset),
            Op::CompareSwap(_) => ins.atomic_cas(ACCESS, address, values[0], values[1]),
            _ => ins.atomic_rmw(stored, ACCESS, AtomicRmwOp::Add, address, values[0]),
        };
        Some(self.retype(loaded, clif_type(storage.ty()), matches!(storage, Storage::I8 | Storage::I16)))
    }

    /// Converts between a value's type in a register and in memory.
    fn retype(&mut self, value: clif::Value, to: clif::Type, is_signed: bool) -> clif::Value {
        let from = self.builder.func.dfg.value_type(value);
        let ins = self.builder.ins();
        match from.bits().cmp(&to.bits()) {
            _ if from == to => value,
            std::cmp::Ordering::Equal => ins.bitcast(to, MemFlagsData::new(), value),
            std::cmp::Ordering::Greater => ins.ireduce(to, value),
            std::cmp::Ordering::Less if is_signed => ins.sextend(to, value),
            std::cmp::Ordering::Less => ins.uextend(to, value),
        }
    }
}
